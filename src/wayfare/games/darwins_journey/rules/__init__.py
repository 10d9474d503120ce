"""The rules, as functions over a position, with a file for each heading of the rulebook."""
