"""Alfred, the opponent of a one-player game: a file for each heading of his procedure.

He moves his pieces with the same functions as a player. What is his own is how he chooses.
"""
