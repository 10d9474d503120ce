"""Policy and value networks, as `wayfare train` makes them. They run on NumPy alone."""
