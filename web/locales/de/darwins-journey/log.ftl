## Set-up and rounds

event-crew_kept = { $name } behält eine Crewkarte.
event-crew_revealed = { $name } heuert { $crew } an und erhält zum Start { $seals }.
event-pair_taken = { $name } nimmt ein Paar Startziele.
event-round_started = Runde { $round } beginnt.
log-turn-order = Zugreihenfolge: { $names }.
event-rewards_started = Alle Arbeiter sind eingesetzt, und es folgen die Erträge der Runde { $round }.
event-cleaned_up = Die Beagle segelt weiter, die Arbeiter kehren zurück, und neue Siegel und Ziele werden ausgelegt.

## Actions

log-placed = { $name } setzt Arbeiter { $worker } ein: { $spot }.
log-price = Das kostet { $price }.
log-ignores-tile = Alfred setzt Arbeiter { $worker } auf ein Spezialplättchen und ignoriert dessen Aktion.
log-crowded = Er zahlt { $price } für das besetzte Tagebuch.
event-paid = { $name } zahlt { $price }.
event-moved =
    { $ocean ->
        [true] { $name } segelt zu { $space }.
       *[false] { $name } zieht einen Entdecker auf { $space }.
    }
event-landed = { $name } setzt einen Entdecker auf Insel { $island } ab.
event-researched = { $name } erforscht ein Exemplar: { $specimen }.
event-delivered = { $name } liefert ans Museum: { $specimen }.
event-delivery_repeated = { $name } wiederholt eine Lieferung: { $specimen }.
event-seal_taken =
    { $colour ->
        [green] { $name } gibt Arbeiter { $worker } ein grünes Siegel.
        [blue] { $name } gibt Arbeiter { $worker } ein blaues Siegel.
        [yellow] { $name } gibt Arbeiter { $worker } ein gelbes Siegel.
        [red] { $name } gibt Arbeiter { $worker } ein rotes Siegel.
       *[purple] { $name } gibt Arbeiter { $worker } ein violettes Siegel.
    }
event-stamp_sent =
    { $count ->
        [1]
            { $emptied ->
                [true] { $name } legt eine Briefmarke auf Umschlag { $envelope } und leert damit einen Stapel.
               *[false] { $name } legt eine Briefmarke auf Umschlag { $envelope }.
            }
       *[other]
            { $emptied ->
                [true] { $name } legt { $count } Briefmarken auf Umschlag { $envelope } und leert damit einen Stapel.
               *[false] { $name } legt { $count } Briefmarken auf Umschlag { $envelope }.
            }
    }
event-tent_pitched = { $name } stellt ein Zelt auf { $space } auf.
event-camp_revisited = { $name } nutzt das Lager auf { $space } erneut.
event-unlocked = { $name } schaltet ein Aktionsfeld frei: { $spot }.
event-borrowed = { $name } nutzt ein gesperrtes Aktionsfeld: { $spot }.
event-objective_taken =
    { $slotted ->
        [true] { $name } nimmt ein { $objective } und legt es zum späteren Einlösen in { $slot }.
       *[false] { $name } nimmt ein { $objective }.
    }
event-objective_claimed =
    { $slotted ->
        [true] { $name } löst ein { $objective } in { $slot } ein.
       *[false] { $name } löst ein { $objective } ein.
    }
event-objective_waived =
    { $slotted ->
        [true] { $name } löst ein { $objective } in { $slot } ein, ohne es zu erfüllen.
       *[false] { $name } löst ein { $objective } ein, ohne es zu erfüllen.
    }
event-crew_claimed = { $name } löst die Crewkarte { $crew } mit Arbeiter { $worker } ein.
event-crew_copied = { $name } nutzt den Effekt der Crewkarte { $crew }.

## Gains

log-gains = { $name } erhält { $gain } ({ $source }).
log-gains-there = { $name } erhält dort { $gain }.
log-gains-on = { $name } erhält { $gain } auf { $space }.
log-gains-fee = { $name } besitzt dort die Linse und erhält { $gain }.
log-finishes =
    { $ocean ->
        [true] { $name } erreicht zuerst das Ende des Ozeans und erhält { $gain }.
       *[false] { $name } erreicht zuerst das Ende von Insel { $island } und erhält { $gain }.
    }
log-moves-up = { $name } wird in der Zugreihenfolge vorrücken.

## Effects left unused. $action is an action’s label, such as “explore 2”.

log-passes-up = { $name } verzichtet auf „{ $action }“.
log-cannot-use = { $name } kann „{ $action }“ nicht nutzen.
log-cannot-go-on = Alfred kann die Zusatzaktion „{ $action }“ für { $price } nicht nutzen.

## Rewards. $count is how many are in $names, unless it counts stamps.

log-no-stamps = Auf Umschlag { $envelope } liegen keine Briefmarken.
log-first =
    { $count ->
        [one] { $names } belegt auf Umschlag { $envelope } den ersten Platz.
       *[other] { $names } teilen sich auf Umschlag { $envelope } den ersten Platz.
    }
log-second =
    { $count ->
        [one] { $names } belegt den zweiten Platz.
       *[other] { $names } teilen sich den zweiten Platz.
    }
log-loses =
    { $count ->
        [one] { $name } verliert { $count } Briefmarke auf Umschlag { $envelope }.
       *[other] { $name } verliert { $count } Briefmarken auf Umschlag { $envelope }.
    }
log-goal =
    { $total ->
        [0] { $name } erhält keine Punkte für das Beagle-Ziel ({ $things }).
        [one] { $name } erhält { $total } Punkt für das Beagle-Ziel ({ $things }).
       *[other] { $name } erhält { $total } Punkte für das Beagle-Ziel ({ $things }).
    }
log-alfred-goal =
    { $total ->
        [0] Alfred erhält keine Punkte für Runde { $round }.
        [one] Alfred erhält { $total } Punkt für Runde { $round }.
       *[other] Alfred erhält { $total } Punkte für Runde { $round }.
    }
log-goal-lag = Das ergibt sich aus { $points } minus { $lag } für den Rückstand.

## The end. Here $source is a heading, such as “Objectives”.

log-final = { $source }: { $scores }.
log-share = { $points } für { $name }
log-final-none = { $source }: Niemand punktet.
event-game_over =
    { $count ->
        [one]
            { $points ->
                [one] { $names } gewinnt mit { $points } Punkt.
               *[other] { $names } gewinnt mit { $points } Punkten.
            }
       *[other]
            { $points ->
                [one] { $names } teilen sich den Sieg mit { $points } Punkt.
               *[other] { $names } teilen sich den Sieg mit { $points } Punkten.
            }
    }
tie-evolution = Den Gleichstand gewinnt, wer auf der Evolutionsleiste am weitesten ist.
tie-coins = Den Gleichstand gewinnt, wer die meisten Münzen hat.
tie-shared = Der Sieg wird geteilt.
tie-alfred = Bei völligem Gleichstand gewinnt Alfred.
