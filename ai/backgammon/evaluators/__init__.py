"""Three historical ways to judge a backgammon position, and the choice among evaluators."""
