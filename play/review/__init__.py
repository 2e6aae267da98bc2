"""The review of a game: one way in, for a game played here or a file."""
