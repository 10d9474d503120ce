"""The rules that Crossroads adds. Of the base game's files, only the order of play calls them."""
