### For a game played with the real, cardboard box.

## Dealing a set-up

deal-first = First player
deal-tools = Tools on the ship
# A compartment of the ship, whose tools give this many digs.
deal-bay = Bay ×{ $digs }
# In these three, a no-break space follows the number.
deal-count-rake = { $count ->
    [one] { $count } rake
   *[other] { $count } rakes
}
deal-count-shovel = { $count ->
    [one] { $count } shovel
   *[other] { $count } shovels
}
deal-count-pickaxe = { $count ->
    [one] { $count } pickaxe
   *[other] { $count } pickaxes
}
deal-note = Shuffle the mission’s cards and the treasure tokens face down yourself. The mix of tools is our reconstruction, and may differ from the box.

## The score pad

pad-section-cards = Cards
pad-section-ship = The ship
pad-section-finds = Treasures
pad-section-side_b = The collection board
pad-help-side_b = Our side B is a reconstruction. If yours differs, add up its full rows and columns yourself.
pad-field-collected = Cards collected
pad-field-tools = Tools left unused
pad-field-treasures = Treasures found
pad-field-board = Board
pad-field-spaces = Filled spaces
pad-field-points = Points for full rows and columns
# These two say which collection board was used. About 18 letters.
pad-board-ours = As drawn here
pad-board-own = Mine differs
pad-space = { $size ->
    [small] Row { $row }, column { $column }: small
    [medium] Row { $row }, column { $column }: medium
   *[large] Row { $row }, column { $column }: large
}

## How the crew did

verdict-lost = The tools ran out before the last card.
verdict-won = { $points ->
    [one] Every card is collected, with { $points } point.
   *[other] Every card is collected, with { $points } points.
}
verdict-no-trophy = There is no trophy this time.
verdict-trophy = { $shiny ->
    [true] That is legendary: a shiny trophy!
   *[false] That wins the trophy!
}
