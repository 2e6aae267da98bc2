"""Search, evaluation and learning: everything that decides or judges a move."""
