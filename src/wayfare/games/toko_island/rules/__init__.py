"""A position, and a file for each heading of the rulebook."""
