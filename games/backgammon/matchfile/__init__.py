"""The .mat and .txt match files that backgammon programs exchange."""
