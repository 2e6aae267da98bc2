"""The search lab: a tree to step through, a chart to compare and exercises to practise."""
