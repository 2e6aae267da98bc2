"""Going over a game again: the graph, the grades, and a second try at each mistake."""
