"""What the server thinks about in its workers: the bots' moves, hints and reviews."""
