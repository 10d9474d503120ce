"""Clubs: their members, tables, results, ratings and seasons."""
