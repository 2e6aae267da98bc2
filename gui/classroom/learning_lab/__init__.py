"""Three ways to make a backgammon evaluator, and a network that learns before your eyes."""
