"""Black-and-white vector pictures for exam papers: a drawing, and three ways to write it."""
