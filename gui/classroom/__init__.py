"""The classroom's screens: the lessons, the search lab and the learning lab."""
