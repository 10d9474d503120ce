### The plain table for a game that has no drawn board. Its position and moves stay in the game’s own words.

position = The position
moves = Your moves
latest = What happened last
filter = Find a move
your-turn = { $name }, choose a move
waiting = { $name } is choosing
over = The game is over
rules = This game comes without a rulebook or a drawn board. The table shows the position in words, and on your turn every move that the rules allow.
tip-title = Choose a move
tip-text = Every move listed here is allowed. The log tells what the others did.
