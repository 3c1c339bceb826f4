"""Questions put to the engine: odds, tactics and the forecast."""
