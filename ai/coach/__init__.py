"""Backgammon advice in plain words, and the grades and wording that both games share."""
