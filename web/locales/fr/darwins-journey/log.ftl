## Set-up and rounds

event-crew_kept = { $name } garde une carte Équipage.
event-crew_revealed = { $name } embarque son équipage ({ $crew }) et commence avec { $seals }.
event-pair_taken = { $name } prend une paire d’objectifs de départ.
event-round_started = La manche { $round } commence.
log-turn-order = Ordre du tour : { $names }.
event-rewards_started = Tous les ouvriers sont placés : voici les récompenses de la manche { $round }.
event-cleaned_up = Le Beagle poursuit sa route, les ouvriers rentrent, et de nouveaux sceaux et objectifs sont révélés.

## Actions

log-placed = { $name } envoie l’ouvrier { $worker } sur « { $spot } ».
log-price = Cela coûte { $price }.
log-ignores-tile = Alfred envoie l’ouvrier { $worker } sur une tuile spéciale, dont il ignore l’action.
log-crowded = Il paie { $price } pour le carnet occupé.
event-paid = { $name } paie { $price }.
event-moved =
    { $ocean ->
        [true] { $name } mène son navire en { $space }.
       *[false] { $name } avance un explorateur en { $space }.
    }
event-landed = { $name } débarque un explorateur sur l’île { $island }.
event-researched = { $name } étudie un spécimen : { $specimen }.
event-delivered = { $name } livre un spécimen au musée : { $specimen }.
event-delivery_repeated = { $name } répète une livraison : { $specimen }.
event-seal_taken =
    { $colour ->
        [green] { $name } donne un sceau vert à l’ouvrier { $worker }.
        [blue] { $name } donne un sceau bleu à l’ouvrier { $worker }.
        [yellow] { $name } donne un sceau jaune à l’ouvrier { $worker }.
        [red] { $name } donne un sceau rouge à l’ouvrier { $worker }.
       *[purple] { $name } donne un sceau violet à l’ouvrier { $worker }.
    }
event-stamp_sent =
    { $count ->
        [1]
            { $emptied ->
                [true] { $name } met un timbre sur l’enveloppe { $envelope } et vide une pile.
               *[false] { $name } met un timbre sur l’enveloppe { $envelope }.
            }
       *[other]
            { $emptied ->
                [true] { $name } met { $count } timbres sur l’enveloppe { $envelope } et vide une pile.
               *[false] { $name } met { $count } timbres sur l’enveloppe { $envelope }.
            }
    }
event-tent_pitched = { $name } plante une tente en { $space }.
event-camp_revisited = { $name } réutilise le campement en { $space }.
event-unlocked = { $name } débloque l’emplacement « { $spot } ».
event-borrowed = { $name } utilise l’emplacement bloqué « { $spot } ».
event-objective_taken =
    { $slotted ->
        [true] { $name } prend une tuile à valider plus tard ({ $slot }) : { $objective }.
       *[false] { $name } prend une tuile : { $objective }.
    }
event-objective_claimed =
    { $slotted ->
        [true] { $name } valide une tuile ({ $slot }) : { $objective }.
       *[false] { $name } valide une tuile : { $objective }.
    }
event-objective_waived =
    { $slotted ->
        [true] { $name } valide une tuile sans en remplir les conditions ({ $slot }) : { $objective }.
       *[false] { $name } valide une tuile sans en remplir les conditions : { $objective }.
    }
event-crew_claimed = { $name } valide la carte « { $crew } » avec l’ouvrier { $worker }.
event-crew_copied = { $name } utilise l’effet de la carte « { $crew } ».

## Gains

log-gains = { $name } gagne { $gain } ({ $source }).
log-gains-there = { $name } y gagne { $gain }.
log-gains-on = { $name } gagne { $gain } en { $space }.
log-gains-fee = { $name } possède cette lentille et gagne { $gain }.
log-finishes =
    { $ocean ->
        [true] { $name } atteint le bout de l’océan avant les autres et gagne { $gain }.
       *[false] { $name } atteint le bout de l’île { $island } avant les autres et gagne { $gain }.
    }
log-moves-up = { $name } avancera dans l’ordre du tour.

## Effects left unused

log-passes-up = { $name } renonce à l’action « { $action } ».
log-cannot-use = { $name } ne peut pas faire l’action « { $action } ».
log-cannot-go-on = Alfred ne peut pas enchaîner avec « { $action } » pour { $price }.

## Rewards

log-no-stamps = Aucun timbre sur l’enveloppe { $envelope }.
log-first =
    { $count ->
        [one] { $names } prend la première place sur l’enveloppe { $envelope }.
       *[other] { $names } se partagent la première place sur l’enveloppe { $envelope }.
    }
log-second =
    { $count ->
        [one] { $names } prend la deuxième place.
       *[other] { $names } se partagent la deuxième place.
    }
log-loses =
    { $count ->
        [one] { $name } perd { $count } timbre sur l’enveloppe { $envelope }.
       *[other] { $name } perd { $count } timbres sur l’enveloppe { $envelope }.
    }
log-goal =
    { $total ->
        [0] But du Beagle : { $name } ne marque rien, avec { $things }.
        [one] But du Beagle : { $name } marque { $total } point, avec { $things }.
       *[other] But du Beagle : { $name } marque { $total } points, avec { $things }.
    }
log-alfred-goal =
    { $total ->
        [0] Alfred ne marque rien pour la manche { $round }.
        [one] Alfred marque { $total } point pour la manche { $round }.
       *[other] Alfred marque { $total } points pour la manche { $round }.
    }
log-goal-lag = Soit { $points }, moins { $lag } pour le retard.

## The end

log-final = { $source } : { $scores }.
log-share = { $points } pour { $name }
log-final-none = { $source } : personne ne marque.
event-game_over =
    { $count ->
        [one]
            { $points ->
                [one] { $names } l’emporte avec { $points } point.
               *[other] { $names } l’emporte avec { $points } points.
            }
       *[other]
            { $points ->
                [one] { $names } se partagent la victoire avec { $points } point.
               *[other] { $names } se partagent la victoire avec { $points } points.
            }
    }
tie-evolution = L’avance sur la piste d’évolution départage les ex æquo.
tie-coins = Le nombre de pièces départage les ex æquo.
tie-shared = La victoire est partagée.
tie-alfred = L’égalité est parfaite : Alfred l’emporte.
