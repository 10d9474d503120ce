### The table is nearly all pictures: these are its tooltips, and its names for a screen reader.
### $piece is a treasure with its size (“small mask”), and $hole a hole’s name (“Beach hole 2”).

## Parts of the table

island = The island
pane = The ship and the collection
ship = The ship
# The display cabinet that holds the treasures found.
cabinet = The collection cabinet
mission = The mission
crew = The crew
playing = { $name } is playing
memory-aid-on = Memory aid: tokens that have been seen show their picture.

## The island

# $sizes is a list: “small and large”.
hole = { $count ->
    [0] { $hole }: nothing face down
    [one] { $hole }: { $count } token face down ({ $sizes })
   *[other] { $hole }: { $count } tokens face down ({ $sizes })
}
seen-here = Seen here: { $piece }
face-up = { $hole }, face up: { $piece }
count-detail = Count it for the card. That takes one dig.
barred-empty = This hole is empty.
barred-all_turned = Everything here is already face up.
barred-no_tool = Pick a tool on the ship first.
barred-other_zone = This tool cannot dig here.
barred-no_actions = No digs are left. End the turn.
barred-busy = The treasure that was just found comes first.
barred-over = The game is over.
# $tool is a tool’s name.
hand = { $digs ->
    [one] { $tool }: { $left } of { $digs } dig left
   *[other] { $tool }: { $left } of { $digs } digs left
}
# On a small button: at most two lines of about 7 letters.
end-turn = End turn
end-turn-detail = Face-up tokens go back, so take a good look first.
end-turn-wait = Let everyone have a look first.

## The ship

bay = { $digs ->
    [one] Tools with { $digs } dig
   *[other] Tools with { $digs } digs
}
tool = { $tool } ×{ $digs }
tool-turns-beach = { $digs ->
    [one] Turns { $digs } token on the beach.
   *[other] Turns { $digs } tokens on the beach.
}
tool-turns-jungle = { $digs ->
    [one] Turns { $digs } token in the jungle.
   *[other] Turns { $digs } tokens in the jungle.
}
tool-turns-mountains = { $digs ->
    [one] Turns { $digs } token in the mountains.
   *[other] Turns { $digs } tokens in the mountains.
}
tool-out = One tool a turn. End this turn first.
# In these three, “it” is the special token.
special-detail = Once a game. Choose it, then a tool.
special-idle = It goes with a tool, at the start of a turn.
special-useless = It can do nothing now.

## Cards

# In these four, $treasures is a list: “tiki or mask”, or “tiki and mask” for those found.
card-wanted = Wanted: { $treasures }
card-found = Found: { $treasures }
card-collected = Collected: { $treasures }
card-to-find = Still to find: { $treasures }
serve-detail = Give the treasure to this card.
collect-card = Collect this card
collect-card-detail = It costs no dig, but its other treasures will not score.
pile = { $count ->
    [one] { $count } card face down
   *[other] { $count } cards face down
}

## The cabinet

# $points is a quantity: “3 points”.
size-scores = { $size ->
    [small] A small treasure scores { $points }
    [medium] A medium treasure scores { $points }
   *[large] A large treasure scores { $points }
}
# $treasure is a treasure’s name, and $sizes a list: “small and large”.
shelf = { $found ->
    [0] { $treasure }: { $found } of { $all } collected
   *[other] { $treasure }: { $found } of { $all } collected ({ $sizes })
}
space-filled = Row { $row }, column { $column }: { $piece }
space-free = { $size ->
    [small] Row { $row }, column { $column }: free, small
    [medium] Row { $row }, column { $column }: free, medium
   *[large] Row { $row }, column { $column }: free, large
}
scores-now = { $points ->
    [one] Scores { $points } point now.
   *[other] Scores { $points } points now.
}
wrong-size = This space is for another size.
# In these two, $points is a quantity: “3 points”.
line-row = { $full ->
    [true] Row { $number }: { $points }, scored
   *[false] Row { $number }: { $points } when full
}
line-column = { $full ->
    [true] Column { $number }: { $points }, scored
   *[false] Column { $number }: { $points } when full
}
set-aside = Set aside: { $piece }
