"""The hot loop in C (`src/`), and the thin layer of Python that calls it."""
