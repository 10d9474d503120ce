### Alfred, the rival in a game for one. He is “he”. His workers and their rows of seals go by letters: $worker and $row are one letter, and $workers a list of them.

## His name and levels

alfred = Alfred
level = Alfred’s level
level-help = Alone, you play against Alfred, who follows a deck of cards. You win by outscoring him.
level-white = Easy (white board)
level-blue = Medium (blue board)
level-yellow = Hard (yellow board)
level-green = Hardest (green board)
alfred-level = Alfred: { $level }
alfred-about = He follows his cards, and goes first in every round

## His board. $reward is a label from effects.ftl.

his-coins-help = He holds { $most } at most, and each one over is a bonus step
his-tent-reward = When he pitches it: { $reward }
his-stack-reward = When he empties it: { $reward }
rows = Rows of seals
row-resting = Resting this round
# $seal is “Green seal”.
row-lead = { $seal }: the row’s lead colour, which he prefers
row-slot = Row { $row }, seal slot { $slot }
# The bracket is a mark printed part of the way along a row.
row-bracket = He fills every row up to its bracket, from the top, before he goes past one
row-slot-reward = Filling it: { $reward }
row-scores =
    { $seals ->
        [one] A row with { $seals } seal scores { $points } at the end
       *[other] A row with { $seals } seals scores { $points } at the end
    }
loop-space = Bonus space { $space }
loop-here = His marker is here
loop-reward = When he enters it: { $reward }
loop-card = The bonus card on space { $space }
loop-card-round =
    { $now ->
        [true] Round { $round }, now: { $reward }
       *[false] Round { $round }: { $reward }
    }

## His cards

his-cards = His cards
card-in-deck =
    { $up ->
        [true] Card { $card }, face up
       *[false] Card { $card }, still to be drawn
    }
card-drawn = The card that he drew: card { $card }
card-next = His next card
cards-return = Every delivery card is up, so all return before his next draw
# $option is one of the six below.
card-line =
    { $outcome ->
        [failed] { $number }. { $option } (he could not)
        [done] { $number }. { $option } (he did)
       *[open] { $number }. { $option }
    }
card-option-main =
    { $count ->
        [one] Use the main diaries, trying worker { $workers }
       *[other] Use the main diaries, trying workers { $workers } in that order
    }
card-option-unlock = Unlock a spot
card-option-left = Take the special diary’s top left tile
card-option-right = Take the special diary’s top right tile
card-option-deliver = Deliver a specimen
card-option-rest = Rest

## The same as printed on a card: one or two words of about 8 letters

card-brief-main = Diaries
card-brief-unlock = Unlock
card-brief-left = Special left
card-brief-right = Special right
card-brief-deliver = Deliver
card-brief-rest = Rest

## Watching him

alfred-playing = Alfred is playing
ask-why = Why?
pause = Pause
resume = Play on
next-step = Next step
skip-alfred = Skip Alfred’s moves
# Printed on that button, so it should be a word of the name above.
skip-alfred-brief = Skip
last-turn = Alfred’s last turn
# About 11 letters.
last-turn-brief = Last turn
last-turn-in-log = The log tells each step of it, with his reasons.
alfred-went =
    { $option ->
        [rest] Alfred rested.
        [special] Alfred went to a special tile.
       *[other] Alfred went to the { $spot }.
    }

## What he does

alfred-shuffles = Alfred shuffles all his cards together.
alfred-shuffles-why = Every delivery card was face up.
alfred-draws = Alfred draws card { $card }.
alfred-will =
    { $option ->
        [main] Alfred will use the main diaries, with worker { $worker }.
        [unlock] Alfred will unlock a spot.
        [left] Alfred will take the special diary’s top left tile.
        [right] Alfred will take the special diary’s top right tile.
        [deliver] Alfred will deliver a specimen.
       *[rest] Alfred will rest.
    }
alfred-cannot =
    { $option ->
        [main] Alfred cannot use the main diaries.
        [unlock] Alfred cannot unlock a spot.
        [left] Alfred cannot take the special diary’s top left tile.
        [right] Alfred cannot take the special diary’s top right tile.
        [deliver] Alfred cannot deliver a specimen.
       *[rest] Alfred cannot rest.
    }
# A lock is a locked spot.
alfred-picks =
    { $what ->
        [spot] Alfred picks a spot.
        [unlock] Alfred picks a lock.
        [row] Alfred picks a row.
        [seal] Alfred picks a seal.
        [envelope] Alfred picks an envelope.
        [specimen] Alfred picks a specimen.
        [explorer] Alfred picks an explorer.
        [spaces] Alfred picks where to act.
       *[camp] Alfred picks a campsite.
    }
alfred-acts-on =
    { $count ->
        [one] Alfred acts on space { $spaces } of island { $island }.
       *[other] Alfred acts on spaces { $spaces } of island { $island }.
    }
alfred-rests = Alfred rests worker { $worker }.
alfred-discards = Alfred discards the { $objective }.
alfred-discards-why = He keeps no objectives, and removes gold ones first.
alfred-discards-none = Alfred finds no objective to discard.
# $coins is a quantity.
alfred-exchanges = He takes { $coins } in place of { $knowledge } knowledge.
# $steps is “2 bonus steps”.
alfred-overflows =
    { $coins ->
        [one] His purse is full, so he takes { $steps } for the { $coins } coin over.
       *[other] His purse is full, so he takes { $steps } for the { $coins } coins over.
    }
alfred-advances =
    { $count ->
        [one] Alfred takes { $count } bonus step, to space { $space } of his loop.
       *[other] Alfred takes { $count } bonus steps, to space { $space } of his loop.
    }
alfred-uses-card = Alfred uses the bonus card on space { $space }.
alfred-uses-card-why = This round it shows “{ $effects }”.

## Why he takes an option of his card, or cannot

first-on-card = It is first on his card, and { $worker } is his lowest unused worker.
first-possible = It is the first thing on his card that he can do, and { $worker } is his lowest unused worker.
worker-first = His card names worker { $worker } first.
passed-used =
    { $count ->
        [one] Worker { $workers } has been used.
       *[other] Workers { $workers } have been used.
    }
passed-no_spot =
    { $count ->
        [one] Worker { $workers } has no spot to go to.
       *[other] Workers { $workers } have no spot to go to.
    }
passed-coins =
    { $count ->
        [one] Worker { $workers } would cost more than he has.
       *[other] Workers { $workers } would cost more than he has.
    }
# Follows those.
worker-next = So { $worker } is next on his card.
failed-diary_occupied =
    { $option ->
        [unlock] The small diary already holds a worker.
       *[other] The special diary already holds a worker.
    }
failed-no_seal_to_buy = Worker { $worker } would go to the academy, where he could buy nothing.
failed-no_lens = He has no lens left.
failed-all_unlocked = Every spot of the main diaries is unlocked.
failed-coins = He has too few coins.
failed-no_specimen = He has researched nothing that the museum lacks.
failed-no_spot = This board has no such spot.

## Why he chooses as he does. “Lowest” and “highest” mean positions on the page.

why-only =
    { $what ->
        [spot] It is the only spot that worker { $row } can use.
        [unlock] He can afford only one lock.
        [specimen] He has only one specimen that the museum lacks.
        [explorer] Only one of his explorers can move.
       *[camp] Only one campsite will do.
    }
only-matching-lock = Row { $row } is his top row to match a lock that he can afford, and it matches only this one.
why-lowest_spot = He takes the lowest spot on a page that worker { $row } can use.
why-fewest_missing = Of the lowest spots open to worker { $row }, he takes the one with the fewest seals missing.
why-leftmost_colour = Between equal spots, he takes the colour furthest left in row { $row }.
why-highest_spot = Of the locks in row { $row }’s colours, he takes the highest on its page.
# $colour is a colour’s name.
why-lead_colour =
    { $what ->
        [seal] He prefers { $colour }, the row’s lead colour.
       *[unlock] Between equal locks, he takes row { $row }’s lead colour.
    }
why-most_seals = Between equal locks, he takes the one that uses most of row { $row }’s seals.
why-cheapest =
    { $what ->
        [camp] He takes the cheapest campsite.
       *[unlock] No row has the colour of a lock that he can afford, so he takes the cheapest.
    }
why-leftmost_page = No row has the colour of a lock that he can afford, so he takes the leftmost of the cheapest.
why-before_bracket = Row { $row } is his top row with room before its bracket.
why-has_room = With no room left before a bracket, row { $row } is his top row with any.
why-leftmost_allowed = He cannot have the lead colour, and takes the leftmost seal that fits on scroll { $scroll }.
why-takes_majority = Envelope { $envelope } is the top one where he can take the majority from his rival.
why-none_of_his = With no majority to take from his rival, he picks the top envelope with none of his stamps.
why-fewest_stamps = With no majority to take from his rival, he picks the envelope where he has fewest stamps.
why-both_researched = He prefers a specimen that his rival could deliver too.
why-most_coins = He prefers the specimen that pays most coins.
why-top_left = Between equal specimens, he takes the one nearest the top left.
why-rightmost = He moves his rightmost explorer that can go on.
why-last_two = Of the actions that he passes, he does only the last two.
pays-for-missing =
    { $count ->
        [one] He must pay for { $count } missing seal.
       *[other] He must pay for { $count } missing seals.
    }
