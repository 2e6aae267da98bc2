"""Goes over a game again and grades every decision."""
