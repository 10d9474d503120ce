### Hints and reviews. $piece is a treasure with its size: “small mask”.

## The names of moves

move-tool = { $tool ->
    [rake] Take a rake ×{ $digs }
    [shovel] Take a shovel ×{ $digs }
   *[pickaxe] Take a pickaxe ×{ $digs }
}
# $special is a special token’s name: “+2 token”.
move-tool-special = { $tool ->
    [rake] Take a rake ×{ $digs } ({ $special })
    [shovel] Take a shovel ×{ $digs } ({ $special })
   *[pickaxe] Take a pickaxe ×{ $digs } ({ $special })
}
move-dig = { $zone ->
    [beach] Dig at beach hole { $number }
    [jungle] Dig at jungle hole { $number }
   *[mountains] Dig at mountain hole { $number }
}
move-count = { $zone ->
    [beach] Count the face-up token at beach hole { $number }
    [jungle] Count the face-up token at jungle hole { $number }
   *[mountains] Count the face-up token at mountain hole { $number }
}
# In these two, “it” is the treasure just found.
move-serve = { $extra ->
    [true] Give it to the extra card
   *[false] Give it to the top card
}
move-place = Put it in row { $row }, column { $column }
# To collect a card before all its treasures are found.
move-on = { $extra ->
    [true] Move on from the extra card
   *[false] Move on from the top card
}
move-stop = End the turn

## What a move does

explain-tool-beach = { $digs ->
    [one] { $digs } action on the beach.
   *[other] { $digs } actions on the beach.
}
explain-tool-jungle = { $digs ->
    [one] { $digs } action in the jungle.
   *[other] { $digs } actions in the jungle.
}
explain-tool-mountains = { $digs ->
    [one] { $digs } action in the mountains.
   *[other] { $digs } actions in the mountains.
}
explain-unseen = { $size ->
    [small] A small token.
    [medium] A medium token.
   *[large] A large token.
}
explain-seen = A known token: { $piece }.
# In these two, “it” is the token.
explain-worth = { $points ->
    [one] It is worth { $points } point.
   *[other] It is worth { $points } points.
}
explain-match = It matches.
# In these two, $treasures is a list: “tiki or mask”.
explain-serve = For the card that wants: { $treasures }.
explain-move-on = Collects the card without the rest: { $treasures }.
# A line is a row or column of the cabinet.
explain-place = { $points ->
    [0] Completes no line yet.
    [one] Scores { $points } point.
   *[other] Scores { $points } points.
}
explain-stop = { $unused ->
    [0] Ends the turn.
    [one] Ends the turn, leaving { $unused } action unused.
   *[other] Ends the turn, leaving { $unused } actions unused.
}

## Why a move is good. “It” is the move.

reason-seen_match = { $treasure ->
    [tiki] A tiki was seen there, and the card wants one.
    [mask] A mask was seen there, and the card wants one.
    [jade] A jade stone was seen there, and the card wants one.
    [necklace] A necklace was seen there, and the card wants one.
    [fossil] A fossil was seen there, and the card wants one.
   *[comb] A feather comb was seen there, and the card wants one.
}
reason-reaches_match = { $treasure ->
    [tiki] It reaches a tiki that was seen, and the card wants one.
    [mask] It reaches a mask that was seen, and the card wants one.
    [jade] It reaches a jade stone that was seen, and the card wants one.
    [necklace] It reaches a necklace that was seen, and the card wants one.
    [fossil] It reaches a fossil that was seen, and the card wants one.
   *[comb] It reaches a feather comb that was seen, and the card wants one.
}
reason-face_up_match = { $treasure ->
    [tiki] The tiki that is already face up matches.
    [mask] The mask that is already face up matches.
    [jade] The jade stone that is already face up matches.
    [necklace] The necklace that is already face up matches.
    [fossil] The fossil that is already face up matches.
   *[comb] The feather comb that is already face up matches.
}
reason-odds = { $times ->
    [one] An unseen token of that size matches about { $times } time in 100.
   *[other] An unseen token of that size matches about { $times } times in 100.
}
reason-look = It shows a new token, which may match a later card.
reason-uncover = It opens the way to the token underneath.
reason-fresh-beach = { $tokens ->
    [one] It can turn up { $tokens } unseen token on the beach.
   *[other] It can turn up { $tokens } unseen tokens on the beach.
}
reason-fresh-jungle = { $tokens ->
    [one] It can turn up { $tokens } unseen token in the jungle.
   *[other] It can turn up { $tokens } unseen tokens in the jungle.
}
reason-fresh-mountains = { $tokens ->
    [one] It can turn up { $tokens } unseen token in the mountains.
   *[other] It can turn up { $tokens } unseen tokens in the mountains.
}
reason-bank_card = It makes sure of this card.
reason-line = { $points ->
    [one] It scores { $points } point in the collection.
   *[other] It scores { $points } points in the collection.
}
# A label for the token that a move goes for. It stands after a colon.
reminder = { $matches ->
    [true] { $piece } (seen earlier, a match)
   *[false] { $piece } (seen earlier, no match)
}

## Habits: the names of mistakes that a player often makes

habit-forgot_match = Passing over a match that was seen
habit-known_miss = Turning a token known not to match
habit-hasty_find = Taking a match when waiting was better
habit-poor_odds = Digging in a less promising hole
habit-wrong_zone = Searching the less promising part of the island
habit-wrong_tool = Taking a tool of the wrong size
habit-special_early = Spending the special token too soon
habit-special_late = Holding the special token back
habit-stopped_early = Stopping with useful digs left
habit-moved_on_early = Moving on from a card too soon
habit-moved_on_late = Staying on a card too long
habit-wrong_card = Giving a find to the wrong card
habit-wrong_space = Putting a find on a weaker space

## Where points come from

source-cards = Cards
source-small = Small treasures
source-medium = Medium treasures
source-large = Large treasures
source-rows = Full rows
source-columns = Full columns
source-lines = Full rows and columns
source-treasures = Treasures
# The best result, which wins a shiny trophy.
bonus = Legendary result
