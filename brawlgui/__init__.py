"""A desktop combat board for tavern brawls. The public surface is the command line."""

__version__ = "1.0.0"
