"""The foot of the window: a message line over the command line, a question or a blow's options."""
