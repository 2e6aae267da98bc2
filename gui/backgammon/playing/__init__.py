"""Backgammon's playing screen. Start at `scene.py`, which builds all of its parts."""
