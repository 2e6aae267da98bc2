"""The rules of backgammon, and the ways to write positions and matches down."""
