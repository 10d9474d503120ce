"""The position, and one file for each heading of the rulebook."""
