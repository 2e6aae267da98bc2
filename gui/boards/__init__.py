"""The boards of both games, as views that any scene can use."""
