"""The learning lab: three ways to make a backgammon evaluator, and live training."""
