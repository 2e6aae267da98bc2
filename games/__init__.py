"""Rules and notation, and the one reader and writer of files. Nothing here searches or draws."""
