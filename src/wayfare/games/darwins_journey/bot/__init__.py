"""How the built-in bots value a position, and the strategy that the search calls."""
