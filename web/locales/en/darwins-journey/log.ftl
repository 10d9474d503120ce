### The log, which everyone reads, so it never says “you”. $name may be Alfred. $worker is a number, or a letter for one of his.
### $spot, $space, $specimen, $crew, $objective, $slot and $source are bare labels from names.ftl. $gain, $price, $seals and $things are quantities.

## Set-up and rounds

event-crew_kept = { $name } keeps a crew card.
# $crew is a list of three.
event-crew_revealed = { $name } sails with the { $crew }, and starts with { $seals }.
event-pair_taken = { $name } takes a pair of starting objectives.
event-round_started = Round { $round } begins.
log-turn-order = The turn order is { $names }.
event-rewards_started = All workers are out, and the rewards of round { $round } begin.
event-cleaned_up = The Beagle sails on, workers come home, and new seals and objectives are laid out.

## Actions

log-placed = { $name } sends worker { $worker } to the { $spot }.
# Follows any deed that had a price.
log-price = This costs { $price }.
log-ignores-tile = Alfred sends worker { $worker } to a special tile, and ignores its action.
log-crowded = He pays { $price } for the crowded diary.
event-paid = { $name } pays { $price }.
event-moved =
    { $ocean ->
        [true] { $name } sails to { $space }.
       *[false] { $name } moves an explorer to { $space }.
    }
event-landed = { $name } lands an explorer on island { $island }.
event-researched = { $name } researches the { $specimen }.
event-delivered = { $name } delivers the { $specimen } to the museum.
event-delivery_repeated = { $name } repeats the delivery of the { $specimen }.
event-seal_taken =
    { $colour ->
        [green] { $name } gives worker { $worker } a green seal.
        [blue] { $name } gives worker { $worker } a blue seal.
        [yellow] { $name } gives worker { $worker } a yellow seal.
        [red] { $name } gives worker { $worker } a red seal.
       *[purple] { $name } gives worker { $worker } a purple seal.
    }
event-stamp_sent =
    { $count ->
        [1]
            { $emptied ->
                [true] { $name } puts a stamp on envelope { $envelope }, emptying a stack.
               *[false] { $name } puts a stamp on envelope { $envelope }.
            }
       *[other]
            { $emptied ->
                [true] { $name } puts { $count } stamps on envelope { $envelope }, emptying a stack.
               *[false] { $name } puts { $count } stamps on envelope { $envelope }.
            }
    }
event-tent_pitched = { $name } pitches a tent on { $space }.
event-camp_revisited = { $name } uses the campsite on { $space } again.
event-unlocked = { $name } unlocks the { $spot }.
event-borrowed = { $name } uses the { $spot } while it is locked.
event-objective_taken =
    { $slotted ->
        [true] { $name } takes the { $objective } and puts it on { $slot } to claim later.
       *[false] { $name } takes the { $objective }.
    }
event-objective_claimed =
    { $slotted ->
        [true] { $name } claims the { $objective } on { $slot }.
       *[false] { $name } claims the { $objective }.
    }
event-objective_waived =
    { $slotted ->
        [true] { $name } claims the { $objective } on { $slot } without meeting it.
       *[false] { $name } claims the { $objective } without meeting it.
    }
event-crew_claimed = { $name } claims the { $crew } with worker { $worker }.
event-crew_copied = { $name } uses the { $crew }’s effect.

## Gains

log-gains = { $name } gains { $gain } ({ $source }).
log-gains-there = { $name } gains { $gain } there.
log-gains-on = { $name } gains { $gain } on { $space }.
log-gains-fee = { $name } owns the lens there, and gains { $gain }.
log-finishes =
    { $ocean ->
        [true] { $name } is first to the end of the ocean, and gains { $gain }.
       *[false] { $name } is first to the end of island { $island }, and gains { $gain }.
    }
log-moves-up = { $name } will move up the turn order.

## Effects left unused. $action is an action’s label, such as “explore 2”.

log-passes-up = { $name } passes up “{ $action }”.
log-cannot-use = { $name } cannot use “{ $action }”.
log-cannot-go-on = Alfred cannot go on with “{ $action }” for { $price }.

## Rewards. $count is how many are in $names, unless it counts stamps.

log-no-stamps = There are no stamps on envelope { $envelope }.
log-first =
    { $count ->
        [one] { $names } comes first on envelope { $envelope }.
       *[other] { $names } tie for first on envelope { $envelope }.
    }
log-second =
    { $count ->
        [one] { $names } comes second.
       *[other] { $names } tie for second.
    }
log-loses =
    { $count ->
        [one] { $name } loses { $count } stamp on envelope { $envelope }.
       *[other] { $name } loses { $count } stamps on envelope { $envelope }.
    }
log-goal =
    { $total ->
        [0] { $name } scores nothing on the Beagle goal, with { $things }.
        [one] { $name } scores { $total } point on the Beagle goal, with { $things }.
       *[other] { $name } scores { $total } points on the Beagle goal, with { $things }.
    }
log-alfred-goal =
    { $total ->
        [0] Alfred scores nothing for round { $round }.
        [one] Alfred scores { $total } point for round { $round }.
       *[other] Alfred scores { $total } points for round { $round }.
    }
# Follows either of those.
log-goal-lag = That is { $points }, less { $lag } for lagging.

## The end. Here $source is a heading, such as “Objectives”.

# $scores is a list of the shares below.
log-final = { $source }: { $scores }.
# $points is a quantity.
log-share = { $points } for { $name }
log-final-none = { $source }: nobody scores.
event-game_over =
    { $count ->
        [one]
            { $points ->
                [one] { $names } wins with { $points } point.
               *[other] { $names } wins with { $points } points.
            }
       *[other]
            { $points ->
                [one] { $names } share the win with { $points } point.
               *[other] { $names } share the win with { $points } points.
            }
    }
tie-evolution = The tie goes to the player furthest along the evolution track.
tie-coins = The tie goes to the player with the most coins.
tie-shared = The win is shared.
tie-alfred = With everything level, the tie goes to Alfred.
