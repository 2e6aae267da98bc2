"""A class's marks, and the ways in which they go back: a table, a gradebook and feedback."""
