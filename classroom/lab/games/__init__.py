"""What the lab must know about each game. `registry.py` lists them; the rest of the lab asks."""
