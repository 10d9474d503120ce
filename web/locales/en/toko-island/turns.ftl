## The turn line: one short line above the table

prompt-over = The expedition is over.
prompt-dealing = Loading the ship…
prompt-picking = { $name } is picking a tool.
prompt-digging = { $zone ->
    [beach] { $name } is digging on the beach.
    [jungle] { $name } is digging in the jungle.
   *[mountains] { $name } is digging in the mountains.
}
prompt-tool = { $name }: pick a tool on the ship.
# What the chosen special token does follows this.
prompt-armed = { $name }: now pick a tool.
# $left is a number of digs. A no-break space follows it.
prompt-dig = { $zone ->
    [beach] { $name }: turn a token on the beach ({ $left } left).
    [jungle] { $name }: turn a token in the jungle ({ $left } left).
   *[mountains] { $name }: turn a token in the mountains ({ $left } left).
}
prompt-count = { $name }: a face-up token fits the card. Take it!
prompt-stop = { $name }: take a good look, then end your turn.
prompt-serve = { $name }: choose a card for this treasure.
prompt-place = { $name }: choose its space in the cabinet.

## Tips, read aloud to a six-year-old: short, simple, and with no signs or abbreviations

tip-title = What to do
find-first = { $treasure ->
    [tiki] Find the tiki!
    [mask] Find the mask!
    [jade] Find the jade stone!
    [necklace] Find the necklace!
    [fossil] Find the fossil!
   *[comb] Find the feather comb!
}
# Follows find-first, once for each further treasure on the card.
find-or = { $treasure ->
    [tiki] Or the tiki!
    [mask] Or the mask!
    [jade] Or the jade stone!
    [necklace] Or the necklace!
    [fossil] Or the fossil!
   *[comb] Or the feather comb!
}
tip-goal = { $cards ->
    [one] Collect { $cards } card to win!
   *[other] Collect all { $cards } cards to win!
}
# Points at the special token.
tip-special = Tap this for a stronger turn!
# Points at a token that does not match the card.
tip-remember = Remember where this one is!
tip-watch = Watch what { $name } finds!
# The other treasures on the card.
tip-hunt = Look for the others too!

## The tip for the next step. It is $named where several people share the device.

step-tool = { $named ->
    [true] { $name }, pick a tool!
   *[false] Pick a tool!
}
step-dig = { $named ->
    [true] { $name }, tap a token to turn it!
   *[false] Tap a token to turn it!
}
# Points at a face-up token that matches the card.
step-count = { $named ->
    [true] { $name }, this one fits, so take it!
   *[false] This one fits, so take it!
}
step-stop = { $named ->
    [true] { $name }, tap here to end the turn!
   *[false] Tap here to end the turn!
}
# “It” is the treasure just found.
step-place = { $named ->
    [true] { $name }, put it in a space of its size!
   *[false] Put it in a space of its size!
}
# “It” is the treasure just found.
step-serve = { $named ->
    [true] { $name }, choose a card for it!
   *[false] Choose a card for it!
}
step-move-on = { $named ->
    [true] { $name }, tap the arrow to take the card!
   *[false] Tap the arrow to take the card!
}

## The log. $piece is a treasure with its size: “small mask”.

# $treasures is a list: “tiki or mask”.
log-card = { $extra ->
    [true] An extra card turns up: { $treasures }.
   *[false] A new card turns up: { $treasures }.
}
log-tool = { $tool ->
    [rake] { $name } takes a rake.
    [shovel] { $name } takes a shovel.
   *[pickaxe] { $name } takes a pickaxe.
}
# Follows log-tool.
log-special = { $token ->
    [plus2] The +2 token goes with it.
    [times2] The ×2 token goes with it.
    [plus3] The +3 token goes with it.
    [extra_card] The extra card token goes with it.
    [rake] The rake token goes with it.
    [shovel] The shovel token goes with it.
   *[pickaxe] The pickaxe token goes with it.
}
log-digs-beach = { $digs ->
    [one] That gives { $digs } dig on the beach.
   *[other] That gives { $digs } digs on the beach.
}
log-digs-jungle = { $digs ->
    [one] That gives { $digs } dig in the jungle.
   *[other] That gives { $digs } digs in the jungle.
}
log-digs-mountains = { $digs ->
    [one] That gives { $digs } dig in the mountains.
   *[other] That gives { $digs } digs in the mountains.
}
# A no-break space comes before a hole’s number.
log-turned = { $zone ->
    [beach] { $name } turns over a token at beach hole { $number }: { $piece }.
    [jungle] { $name } turns over a token at jungle hole { $number }: { $piece }.
   *[mountains] { $name } turns over a token at mountain hole { $number }: { $piece }.
}
# The same, once the token is face down again and its picture is secret.
log-hidden-beach = { $size ->
    [small] { $name } turns over a small token at beach hole { $number }.
    [medium] { $name } turns over a medium token at beach hole { $number }.
   *[large] { $name } turns over a large token at beach hole { $number }.
}
log-hidden-jungle = { $size ->
    [small] { $name } turns over a small token at jungle hole { $number }.
    [medium] { $name } turns over a medium token at jungle hole { $number }.
   *[large] { $name } turns over a large token at jungle hole { $number }.
}
log-hidden-mountains = { $size ->
    [small] { $name } turns over a small token at mountain hole { $number }.
    [medium] { $name } turns over a medium token at mountain hole { $number }.
   *[large] { $name } turns over a large token at mountain hole { $number }.
}
log-match = It is a match: { $piece }!
log-counted = { $name } spends a dig to take a token that is face up: { $piece }!
log-placed = { $treasure ->
    [tiki] { $name } puts the tiki in row { $row }, column { $column }.
    [mask] { $name } puts the mask in row { $row }, column { $column }.
    [jade] { $name } puts the jade stone in row { $row }, column { $column }.
    [necklace] { $name } puts the necklace in row { $row }, column { $column }.
    [fossil] { $name } puts the fossil in row { $row }, column { $column }.
   *[comb] { $name } puts the feather comb in row { $row }, column { $column }.
}
# Follows log-placed.
log-line-scored = { $points ->
    [one] That scores { $points } point.
   *[other] That scores { $points } points.
}
# $points is a quantity: “3 points”.
log-scored = { $treasure ->
    [tiki] The tiki scores { $points }.
    [mask] The mask scores { $points }.
    [jade] The jade stone scores { $points }.
    [necklace] The necklace scores { $points }.
    [fossil] The fossil scores { $points }.
   *[comb] The feather comb scores { $points }.
}
log-no-space = { $size ->
    [small] The cabinet has no small space left.
    [medium] The cabinet has no medium space left.
   *[large] The cabinet has no large space left.
}
# Follows log-no-space.
log-set-aside = { $treasure ->
    [tiki] The tiki is set aside.
    [mask] The mask is set aside.
    [jade] The jade stone is set aside.
    [necklace] The necklace is set aside.
    [fossil] The fossil is set aside.
   *[comb] The feather comb is set aside.
}
log-moved-on = { $name } collects the card and moves on.
log-collected = { $cards ->
    [one] That makes { $total } of { $cards } card.
   *[other] That makes { $total } of the { $cards } cards.
}
log-unfinished = The unfinished card has a find, so it counts as card { $total } of { $cards }.
log-stopped = { $tokens ->
    [0] { $name } ends the turn.
    [one] { $name } puts back { $tokens } token.
   *[other] { $name } puts back { $tokens } tokens.
}
log-tools-left = { $tools ->
    [one] The ship has { $tools } tool left.
   *[other] The ship has { $tools } tools left.
}
log-ended-lost = The tools have run out, so the expedition is lost.
log-ended-completed = The crew wins, but falls short of the mission’s goal.
log-ended-trophy = The crew wins, and meets the mission’s goal!
log-ended-legendary = The crew wins, with a legendary result!
