"""The rules that Crossroads adds. Only the order of play, legality and scoring call them."""
