"""A game in progress and what is stored about it, free of pygame."""
