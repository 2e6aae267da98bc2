"""The playing screen, for both games and for demos."""
