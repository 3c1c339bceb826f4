"""The command language of the command bar and of `brawlgui play`."""
