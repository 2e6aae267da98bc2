"""Getting better at backgammon: the course, the puzzles, and cards of one's own mistakes."""
