<<<<<<< Updated upstream
"""Everything that thinks: bots, hints and reviews, and the processes that they run in."""
=======
"""What the server thinks about in its workers: the bots' moves, hints and reviews."""
>>>>>>> Stashed changes
