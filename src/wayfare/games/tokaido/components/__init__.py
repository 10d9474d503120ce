"""The printed parts: their file, and what the rules read of it."""
