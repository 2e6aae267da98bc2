"""What only backgammon has in Past games: match files, summed-up reviews and progress."""
