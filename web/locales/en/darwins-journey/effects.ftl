### What the icons do. Each effect has a label that stands on its own: a quantity (“4 coins”) or an action in the infinitive (“explore 2”).
### Labels start as they would in mid-sentence. They are used alone, in lists, in quotes and after colons, for any player, so they never say “you”.

## Gains. These also follow the verb “gains”.

gain-vp =
    { $amount ->
        [one] { $amount } point
       *[other] { $amount } points
    }
gain-coins =
    { $amount ->
        [one] { $amount } coin
       *[other] { $amount } coins
    }
gain-knowledge = { $amount } knowledge
gain-evolution =
    { $amount ->
        [one] { $amount } evolution step
       *[other] { $amount } evolution steps
    }
gain-free_scrolls = free scrolls from now on
gain-book =
    { $amount ->
        [one] { $amount } more book at the end
       *[other] { $amount } more books at the end
    }
gain-fifth_worker = a fifth worker
gain-penalty_cut =
    { $amount ->
        [one] { $amount } coin off every crowding penalty
       *[other] { $amount } coins off every crowding penalty
    }
gain-lag_cap =
    { $amount ->
        [one] a limit of { $amount } point on each lag marker
       *[other] a limit of { $amount } points on each lag marker
    }
gain-bonus =
    { $amount ->
        [one] { $amount } bonus step
       *[other] { $amount } bonus steps
    }
nothing = nothing

## Actions

action-specimen = research a specimen
research-named = research the { $specimen }
action-turn_order = move up the turn order
# $amount is a number of spaces.
action-explore =
    { $flexible ->
        [true] explore { $amount } with one extra stop
       *[false] explore { $amount }
    }
action-navigate =
    { $flexible ->
        [true] sail { $amount } with one extra stop
       *[false] sail { $amount }
    }
action-ship_to_beagle = sail to the Beagle’s space
action-stamps =
    { $amount ->
        [one] send { $amount } stamp
       *[other]
            { $flexible ->
                [true] send { $amount } stamps to any envelopes
               *[false] send { $amount } stamps
            }
    }
# $amount is a discount.
action-academy =
    { $amount ->
        [0] buy a seal
        [one] buy a seal at { $amount } coin off
       *[other] buy a seal at { $amount } coins off
    }
action-free_seal = take a free seal from the scrolls
action-purple_seal = take a free purple seal
action-unlock = unlock a spot
action-free_unlock = unlock a spot for free
action-locked_action = do a locked spot’s action
action-camp = pitch a tent
pitch-for =
    { $coins ->
        [0] pitch a tent for free
        [one] pitch a tent for { $coins } coin
       *[other] pitch a tent for { $coins } coins
    }
action-tent_anywhere = pitch a tent at any campsite
action-repeat_camp = use a campsite again
action-place_explorer = land an explorer on a new island
land-on = land an explorer on island { $island }
action-deliver = deliver a specimen
action-repeat_delivery = repeat a delivery
action-research_museum = research a specimen on display
action-research_island = research a specimen on an island
action-research_any = research any specimen
action-objective = take an objective
action-waive_objective = claim an objective without meeting it
action-copy_crew = copy an unclaimed crew card
action-prolific = put a stamp on every envelope

## The two moves spelled out, for tooltips

deed-explore =
    { $flexible ->
        [true]
            { $amount ->
                [one] move an explorer { $amount } space with one extra stop
               *[other] move an explorer up to { $amount } spaces with one extra stop
            }
       *[false]
            { $amount ->
                [one] move an explorer { $amount } space
               *[other] move an explorer up to { $amount } spaces
            }
    }
deed-navigate =
    { $flexible ->
        [true]
            { $amount ->
                [one] sail { $amount } space with one extra stop
               *[other] sail up to { $amount } spaces with one extra stop
            }
       *[false]
            { $amount ->
                [one] sail { $amount } space
               *[other] sail up to { $amount } spaces
            }
    }

## Labels made of labels. $action, $first and $next are actions; $gains and $price are quantities.

take-gains = gain { $gains }
trade = trade { $price } for { $gains }
priced = { $action } (costs { $price })
then = { $first }, then { $next }
then-again = { $first }, then once more for { $price }
repeated = { $action } ×{ $times }
# Sets a choice apart within a longer list. $options is “sail 1 or explore 1”.
one-of = either { $options }
quoted = “{ $label }”

## Captions beside a glass: at most two lines of about 11 letters. "\u00a0" keeps a figure on its word’s line.

caption-explore = Explore{"\u00a0"}{ $amount }
caption-navigate = Sail{"\u00a0"}{ $amount }
caption-evolution = Evolution{"\u00a0"}{ $amount }
caption-stamps =
    { $amount ->
        [one] { $amount } stamp
       *[other] { $amount } stamps
    }
caption-free_seal = Free seal
caption-purple_seal = Purple seal
caption-unlock = Unlock
caption-free_unlock = Free unlock
caption-locked_action = Locked action
caption-tent_anywhere = Tent anywhere
caption-place_explorer = New explorer
caption-repeat_delivery = Deliver again
caption-research_any = Research any
brief-seals =
    { $count ->
        [one] { $count } seal
       *[other] { $count } seals
    }
brief-trade = Trade knowledge
brief-choice = A choice
brief-instant-objective = Instant objective

## Help

help-knowledge = Temporary knowledge stands in, once, for a seal that a worker lacks.
help-evolution = Evolution steps lead to books, which the museum multiplies into points at the end.
help-specimen = A researched specimen counts for objectives and goals, and can be delivered.
help-turn_order = Once all workers are out, those who came here go first, in order of arrival.
help-free_scrolls = With free scrolls, a seal costs only the price of the worker’s slot.
help-explore = An explorer moves forward, and takes only what it stops on.
help-navigate = Sail to keep up with the Beagle and to reach new islands.
help-stamps = The most stamps on an envelope win its reward each round. An emptied stack pays too.
help-academy = A seal from the scrolls teaches one worker for good, and opens better spots to it.
help-purple_seal = A purple seal is wild for spots and crew, but not for objectives or goals.
help-unlock = Pay to put your lens on a locked spot, and do its action at once with no seals.
help-free_unlock = Put your lens on a locked spot, and do its action at once with no seals.
help-locked_action = A locked action needs no seals, and the spot stays locked.
help-camp = Pay for the next empty pitch, then take the campsite’s reward and your tent’s own.
help-tent_anywhere = No explorer or ship has to be there, but you still pay for the pitch.
help-repeat_camp = Take the reward of a campsite where you have a tent, without paying.
help-deliver = Give the museum a specimen that you have researched, for coins and evolution steps.
help-repeat_delivery = Score a specimen that you have researched and any player has delivered, as if you delivered it now. Those on display since the set-up do not count.
help-research_island = The specimen may lie anywhere on an island where you have an explorer.
help-objective = Meet an objective, then claim it for a slot’s reward and points.
help-waive_objective = A tile from your reserve may take an empty slot of either colour, at that slot’s price.

## What a worker’s distinction adds

bonus-steps =
    { $count ->
        [one] { $count } more step
       *[other] { $count } more steps
    }
bonus-stamps =
    { $count ->
        [one] { $count } more stamp
       *[other] { $count } more stamps
    }
bonus-discount =
    { $coins ->
        [one] { $coins } coin off each seal
       *[other] { $coins } coins off each seal
    }
bonus-split = the right to split stamps between envelopes
bonus-stop = one extra stop
bonus-action = an extra action ({ $action })
# The same two at the foot of a page. About 6 letters.
brief-split = split
brief-stop = stop

## Prices. $price and $total are quantities; $amount is a quantity or a bare figure.

costs = Costs { $price }.
costs-nothing = Free.
charge-penalty = { $amount } for the crowded diary
charge-unlock = { $amount } to unlock
charge-scroll = { $amount } for the scroll
charge-seal_slot = { $amount } for the worker’s slot
charge-camp = { $amount } for the pitch
charge-slot = { $amount } for the slot
# $charges is a list of the charges above.
itemised =
    { $discount ->
        [0] { $total } ({ $charges })
       *[other] { $total } ({ $charges }, less a discount of { $discount })
    }
