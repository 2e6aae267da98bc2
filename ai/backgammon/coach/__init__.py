"""Backgammon advice in plain words."""
