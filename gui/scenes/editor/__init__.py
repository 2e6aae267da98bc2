"""Setting up a position by hand, to play or analyse from it."""
