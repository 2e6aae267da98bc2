"""The backgammon engine: networks, the cube, the bear-off table and the C kernel."""
