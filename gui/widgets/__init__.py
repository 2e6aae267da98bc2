"""The few widgets. Each draws itself into a box and declares its controls."""
