### The turn line, the moves on offer, what they give and why they may be barred. Labels are in names.ftl and effects.ftl.

## The turn line

over = The voyage is over
setting-up = Setting the table
your-turn = Your turn: { $task }
named-turn = { $name }’s turn: { $task }

## Tasks. Each follows the colon above, and also stands alone with a capital. About 45 letters.

task-draft = keep one crew card and pass the rest
task-solo-draft = keep a crew card
task-starting_objectives = choose your pair of starting objectives
task-place = pick a worker, then a spot for it
task-order = choose what to do next
task-blocked = claim something to make use of this, or skip it
task-end_turn = claim now, or end your turn
task-reward_claims = claim now, or go on with the rewards
task-explore = pick where an explorer stops
task-navigate = pick where your ship stops
task-ship_to_beagle = sail to the Beagle’s space
task-stamps = pick a stack of stamps, then an envelope
task-academy = pick a seal from the scrolls
task-free_seal = pick a free seal from the scrolls
task-purple_seal = pick the worker that gets a purple seal
task-unlock = pick a locked spot for your lens
task-free_unlock = pick a spot to unlock for free
task-locked_action = pick a locked spot and do its action
task-camp = pitch a tent at the campsite
task-tent_anywhere = pick any campsite for a tent
task-repeat_camp = pick one of your campsites to use again
task-place_explorer = pick an island for a new explorer
task-deliver = pick a specimen to deliver to the museum
task-repeat_delivery = pick a specimen to deliver again
task-research_museum = pick a specimen in the museum to research
task-research_island = pick a specimen on your islands to research
task-research_any = pick any specimen in the cabinet to research
task-objective = pick an objective to take
task-waive_objective = pick an objective to claim without meeting it
task-copy_crew = pick the crew card whose effect you want
task-either = choose one or the other
first-stop = pick a stop, and go on from it if steps are left
second-stop = go on to a second stop, or stay
next-stamp = pick the stack for your next stamp
# $action is an action’s label.
or-skip = { $action }, or skip
# $actions is one action’s label, or several with “or”.
must-skip = “{ $actions }” is not possible, so skip it

## What to pick second, by what was picked first

picked-worker = Pick a glowing spot for this worker
picked-spot = Pick the worker to send there
picked-stack = Pick an envelope for the stamp
picked-envelope = Pick the stack to take a stamp from
picked-seal = Pick the worker that learns this seal
picked-offer = Your reserve is full: pick a slot for this objective
picked-claim = Pick a slot for this objective
picked-waive = { picked-claim }
picked-crew = Pick the worker that claims this card

## What another player is doing

doing-draft = { $name } is drafting crew
doing-starting_objectives = { $name } is choosing objectives
doing-place = { $name } is placing a worker
doing-order = { $name } is choosing what to do next
doing-blocked = { $name } is thinking about a claim
doing-end_turn = { $name } is thinking about a claim
doing-reward_claims = { $name } is thinking about a claim
doing-explore = { $name } is exploring
doing-navigate = { $name } is sailing
doing-ship_to_beagle = { $name } is sailing
doing-stamps = { $name } is writing letters
doing-academy = { $name } is at the academy
doing-free_seal = { $name } is at the academy
doing-purple_seal = { $name } is taking a purple seal
doing-unlock = { $name } is unlocking a spot
doing-free_unlock = { $name } is unlocking a spot
doing-locked_action = { $name } is choosing a locked action
doing-camp = { $name } is making camp
doing-tent_anywhere = { $name } is making camp
doing-repeat_camp = { $name } is back at a campsite
doing-place_explorer = { $name } is landing an explorer
doing-deliver = { $name } is at the museum
doing-repeat_delivery = { $name } is at the museum
doing-research_museum = { $name } is at the museum
doing-research_island = { $name } is researching
doing-research_any = { $name } is researching
doing-objective = { $name } is choosing an objective
doing-waive_objective = { $name } is claiming an objective
doing-copy_crew = { $name } is choosing a crew card
doing-either = { $name } is choosing a reward

## Moves, as the names of controls and in hints. $worker is a number.

option-skip = Skip “{ $effects }”
option-done = Go on without claiming
option-keep = Keep the { $crew }
option-pair = Take pair { $pair } of the starting objectives
option-place = Send worker { $worker } to the { $spot }
option-move =
    { $ocean ->
        [true] Sail to { $space }
       *[false] Move to { $space }
    }
option-stamp =
    { $stack ->
        [0] Send a stamp from your used stamps to envelope { $envelope }
       *[other] Send a stamp from stack { $stack } to envelope { $envelope }
    }
option-seal =
    { $colour ->
        [green] Give worker { $worker } the green seal from scroll { $scroll }
        [blue] Give worker { $worker } the blue seal from scroll { $scroll }
        [yellow] Give worker { $worker } the yellow seal from scroll { $scroll }
       *[red] Give worker { $worker } the red seal from scroll { $scroll }
    }
option-purple = Give worker { $worker } a purple seal
option-unlock = Unlock the { $spot }
option-borrow = Do the action of the { $spot }
option-tent = Pitch a tent on { $space }
option-revisit = Use the campsite on { $space } again
option-land = Land an explorer on island { $island }
option-deliver = Deliver the { $specimen }
option-research = Research the { $specimen }
option-take =
    { $slotted ->
        [true] Take the { $objective } and put it on { $slot }
       *[false] Take the { $objective }
    }
option-waive =
    { $slotted ->
        [true] Claim the { $objective } on { $slot } without meeting it
       *[false] Claim the { $objective } without meeting it
    }
option-claim =
    { $slotted ->
        [true] Claim the { $objective } on { $slot }
       *[false] Claim the { $objective }
    }
option-copy = Use the { $crew }’s effect
option-crew = Claim the { $crew } with worker { $worker }

## What a move gives. $reward is a label: “4 coins”, or “take an objective and gain 2 coins”.

# Here $reward is only ever quantities.
promise-gain = Gives { $reward }.
promise-action = Action: { $reward }.
# Of a crew card.
promise-keep = Once claimed: { $reward }.
promise-stamp = For emptying the stack: { $reward }.
promise-tent = For the tent: { $reward }.
claim-helps = A claim could change that.
passes-markers =
    { $count ->
        [one] Passes { $count } lag marker.
       *[other] Passes { $count } lag markers.
    }
nothing-here = There is nothing to take here.
scores-at-end =
    { $points ->
        [one] Scores { $points } point at the end.
       *[other] Scores { $points } points at the end.
    }
includes-distinction =
    { $metal ->
        [silver] This includes the worker’s silver distinction.
       *[gold] This includes the worker’s gold distinction.
    }
lens-is-paid = { $name } owns this lens, and is paid by the bank.
wasted =
    { $verb ->
        [place] This worker would do nothing.
        [move] Stopping here would give nothing.
        [crew] The card would be used up for nothing.
       *[other] This would give nothing.
    }
wasted-price = You would still pay { $price }.
camp-price =
    { $coins ->
        [0] A tent here is free.
        [one] A tent here costs { $coins } coin.
       *[other] A tent here costs { $coins } coins.
    }
camp-reward = The campsite’s reward: { $reward }.

## Why an effect cannot be used. The reasons follow the first sentence.

not-possible = Not possible: { $action }.
short-of-knowledge =
    { $has ->
        [0] You would have no knowledge left.
       *[other] You would have only { $has } knowledge left.
    }
short-of-coins =
    { $needs ->
        [one]
            { $has ->
                [0] It takes at least { $needs } coin, and you would have none.
               *[other] It takes at least { $needs } coin, and you would have only { $has }.
            }
       *[other]
            { $has ->
                [0] It takes at least { $needs } coins, and you would have none.
               *[other] It takes at least { $needs } coins, and you would have only { $has }.
            }
    }
short-for-pitch =
    { $needs ->
        [one]
            { $has ->
                [0] The pitch costs { $needs } coin, and you would have none.
               *[other] The pitch costs { $needs } coin, and you would have only { $has }.
            }
       *[other]
            { $has ->
                [0] The pitch costs { $needs } coins, and you would have none.
               *[other] The pitch costs { $needs } coins, and you would have only { $has }.
            }
    }
because-evolution-no_target = You are at the end of the evolution track.
because-specimen-already = You have already researched this one.
because-turn_order-already = Only your first worker here counts.
because-free_scrolls-already = Your scrolls are already free.
because-fifth_worker-already = You already have one.
because-explore-no_target = There is no further to go.
because-navigate-no_target = Your ship is at the end of the ocean.
because-ship_to_beagle-no_target = Your ship is already level with her or ahead.
because-stamps-no_pieces = You have no stamps left.
because-academy-no_room = No worker has room for a seal.
because-academy-no_target = The scrolls are empty.
because-purple_seal-no_room = { because-academy-no_room }
because-purple_seal-no_target = There are none left.
because-unlock-no_pieces = You have no lenses left.
because-unlock-no_target = Every spot is unlocked.
because-locked_action-no_target = There is none left to choose.
because-camp-already = { barred-own_tent }
because-camp-no_room = Every pitch here is taken.
because-camp-no_pieces = You have no tents left.
because-tent_anywhere-no_room = Every campsite is full or has one of yours.
because-tent_anywhere-no_pieces = { because-camp-no_pieces }
because-repeat_camp-no_target = You have not pitched a tent.
because-place_explorer-no_target = You already have one on every island.
because-deliver-no_target = You have researched none that the museum lacks.
because-repeat_delivery-no_target = No specimen that you have researched has been delivered.
because-research_museum-no_target = The museum has none that is new to you.
because-research_island-no_target = Your islands have none that is new to you.
because-research_any-no_target = You have researched them all.
because-objective-no_target = None is left this round.
because-objective-no_room = Your reserve is full, and so are the slots for those on offer.
because-waive_objective-no_target = You have none to claim.
because-waive_objective-no_room = You have no empty slot for one.
because-copy_crew-no_target = There is none left to copy.

## Why something cannot be chosen

barred-locked = Locked: unlock it from the small diary first.
barred-occupied = A lens holds only one worker, and this one is taken.
barred-unlock_order = The spot above it must be unlocked first.
barred-own_tent = You already have a tent here.
barred-no_slot = Your reserve is full, and you have no empty slot of this colour.
barred-full_row = Worker { $worker } has no room for another seal.
barred-borrows_again = A locked action cannot lead to another locked action.
# Follows a price.
coins-held =
    { $has ->
        [0] You have no coins.
        [one] You have only { $has } coin.
       *[other] You have only { $has } coins.
    }
# $seals is “2 green seals and 1 red seal”. The next two sentences follow it.
lacks-seals = Worker { $worker } lacks { $seals }.
wild-stands-in =
    { $count ->
        [one] Its wild seal stands in for { $count }.
       *[other] Its wild seals stand in for { $count }.
    }
takes-knowledge =
    { $rest ->
        [true]
            { $has ->
                [0] The rest would take { $needs } temporary knowledge, and you have none.
               *[other] The rest would take { $needs } temporary knowledge, and you have only { $has }.
            }
       *[false]
            { $has ->
                [0] That would take { $needs } temporary knowledge, and you have none.
               *[other] That would take { $needs } temporary knowledge, and you have only { $has }.
            }
    }

## The coach’s reasons. “It” is the move.

reason-crew = It lets you claim a crew card this turn.
reason-objective = It lets you claim an objective this turn.
reason-deliver = It gets the { $specimen } into the museum.
reason-beagle = Your ship gains on the Beagle, so its goals cost you less.
reason-goal =
    { $points ->
        [one] It adds { $points } point to this round’s Beagle goal.
       *[other] It adds { $points } points to this round’s Beagle goal.
    }
reason-land = It lets you land an explorer on a new island this turn.
reason-tent = It gets you a campsite and its reward.
reason-research = It researches the { $specimen }.
reason-stack = It lets you empty a stack of stamps this turn, for the reward underneath.
reason-envelope = It puts you in front on envelope { $envelope }.
reason-unlock = It opens a stronger action, which earns you a fee when a rival uses it.
reason-seal =
    { $colour ->
        [green] It trains a worker with a green seal.
        [blue] It trains a worker with a blue seal.
        [yellow] It trains a worker with a yellow seal.
        [red] It trains a worker with a red seal.
       *[purple] It trains a worker with a purple seal.
    }
reason-new-objective = It gives you another objective to work towards.
reason-turn-order = It moves you up next round’s turn order.
reason-points =
    { $points ->
        [one] It adds { $points } point to your final score at once.
       *[other] It adds { $points } points to your final score at once.
    }
reason-coins =
    { $coins ->
        [one] It brings in { $coins } coin.
       *[other] It brings in { $coins } coins.
    }
reason-save = It saves you the price.

## Habits that a review names, as standalone labels

habit-paid-penalty = Paying the penalty when a free spot was better
habit-spent-knowledge = Spending knowledge on a spot that was not worth it
habit-wrong-worker = Sending the wrong worker
habit-passed-exploration = Passing up exploring
habit-passed-navigation = Passing up sailing
habit-passed-correspondence = Passing up sending letters
habit-passed-academy = Passing up the academy
habit-passed-special = Overlooking a special action
habit-passed-unlocking = Passing up unlocking an action
habit-passed-museum = Passing up the museum
habit-passed-objective = Passing up a new objective
habit-passed-turn-order = Passing up the turn order
habit-late-claim = Putting off a claim that was ready
habit-declined = Skipping something worth taking
habit-overpaid = Taking something better skipped
habit-wrong-stop = Stopping on a weaker space
habit-wrong-seal = Taking the wrong seal, or giving it to the wrong worker
habit-wrong-stamp = Sending the wrong stamp
habit-wrong-lens = Unlocking the weaker action
habit-wrong-specimen = Choosing the weaker specimen
habit-wrong-objective = Choosing the weaker objective or slot
