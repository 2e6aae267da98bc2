"""The computer at tic-tac-toe: evaluators, levels and advice."""
