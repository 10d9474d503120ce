### Push notices. Each has one of the headlines, and under it the game.

headline-turn = Your turn
headline-nudge = They are waiting for your move
headline-over = The game is over
headline-freed = Your seat was freed
headline-replaced = A bot is playing for you
headline-challenge = You are challenged to a game
headline-round = Your next game of the season has started
challenger = { $name } challenges you
# $title is the name that the host gave the table.
titled-table = { $title } ({ $game })
