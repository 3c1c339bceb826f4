"""Windows that open over or beside the board."""
