"""Marking a whole class in the window."""
