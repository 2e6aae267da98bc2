"""The boards of both games, as views that any scene can use."""

BOARD = "Board"
"""The label of either board, as a control that can have the keyboard."""
