"""The Learn section: a menu, and short lessons that lead into the labs."""
