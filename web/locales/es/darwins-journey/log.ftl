## Set-up and rounds

event-crew_kept = { $name } se queda con una carta de tripulación.
event-crew_revealed = { $name } zarpa con su tripulación ({ $crew }) y empieza con { $seals }.
event-pair_taken = { $name } toma un par de objetivos iniciales.
event-round_started = Empieza la ronda { $round }.
log-turn-order = Orden de turno: { $names }.
event-rewards_started = Ya están colocados todos los trabajadores: llegan los premios de la ronda { $round }.
event-cleaned_up = El Beagle sigue su rumbo, los trabajadores regresan y salen nuevos sellos y objetivos.

## Actions

log-placed = { $name } coloca su trabajador { $worker }: { $spot }.
log-price = Le cuesta { $price }.
log-ignores-tile = Alfred coloca su trabajador { $worker } en una loseta especial e ignora su acción.
log-crowded = Paga { $price } por el diario ocupado.
event-paid = { $name } paga { $price }.
event-moved =
    { $ocean ->
        [true] { $name } navega hasta la { $space }.
       *[false] { $name } mueve un explorador a la { $space }.
    }
event-landed = { $name } desembarca un explorador en la isla { $island }.
event-researched = { $name } investiga un espécimen: { $specimen }.
event-delivered = { $name } entrega un espécimen al museo: { $specimen }.
event-delivery_repeated = { $name } repite una entrega: { $specimen }.
event-seal_taken =
    { $colour ->
        [green] { $name } da un sello verde a su trabajador { $worker }.
        [blue] { $name } da un sello azul a su trabajador { $worker }.
        [yellow] { $name } da un sello amarillo a su trabajador { $worker }.
        [red] { $name } da un sello rojo a su trabajador { $worker }.
       *[purple] { $name } da un sello morado a su trabajador { $worker }.
    }
event-stamp_sent =
    { $count ->
        [1]
            { $emptied ->
                [true] { $name } pone una estampilla en el sobre { $envelope } y vacía una pila.
               *[false] { $name } pone una estampilla en el sobre { $envelope }.
            }
       *[other]
            { $emptied ->
                [true] { $name } pone { $count } estampillas en el sobre { $envelope } y vacía una pila.
               *[false] { $name } pone { $count } estampillas en el sobre { $envelope }.
            }
    }
event-tent_pitched = { $name } monta una tienda en la { $space }.
event-camp_revisited = { $name } vuelve a usar el campamento de la { $space }.
event-unlocked = { $name } desbloquea con su lente: { $spot }.
event-borrowed = { $name } hace una acción bloqueada: { $spot }.
event-objective_taken =
    { $slotted ->
        [true] { $name } toma el { $objective } y lo pone en el { $slot } para reclamarlo más tarde.
       *[false] { $name } toma el { $objective }.
    }
event-objective_claimed =
    { $slotted ->
        [true] { $name } reclama el { $objective } en el { $slot }.
       *[false] { $name } reclama el { $objective }.
    }
event-objective_waived =
    { $slotted ->
        [true] { $name } reclama el { $objective } en el { $slot } sin cumplirlo.
       *[false] { $name } reclama el { $objective } sin cumplirlo.
    }
event-crew_claimed = { $name } reclama la carta «{ $crew }» con su trabajador { $worker }.
event-crew_copied = { $name } usa el efecto de la carta «{ $crew }».

## Gains

log-gains = { $name } obtiene { $gain } ({ $source }).
log-gains-there = { $name } obtiene allí { $gain }.
log-gains-on = { $name } obtiene { $gain } en la { $space }.
log-gains-fee = La lente es de { $name }, que obtiene { $gain }.
log-finishes =
    { $ocean ->
        [true] { $name } llega antes que nadie al final del océano y obtiene { $gain }.
       *[false] { $name } llega antes que nadie al final de la isla { $island } y obtiene { $gain }.
    }
log-moves-up = { $name } subirá en el orden de turno.

## Effects left unused. $action is an action’s label, such as “explore 2”.

log-passes-up = { $name } renuncia a «{ $action }».
log-cannot-use = { $name } no puede usar la acción «{ $action }».
log-cannot-go-on = Alfred no puede continuar con «{ $action }» por { $price }.

## Rewards. $count is how many are in $names, unless it counts stamps.

log-no-stamps = No hay estampillas en el sobre { $envelope }.
log-first =
    { $count ->
        [one] { $names } queda en primer lugar en el sobre { $envelope }.
       *[other] { $names } empatan en primer lugar en el sobre { $envelope }.
    }
log-second =
    { $count ->
        [one] { $names } queda en segundo lugar.
       *[other] { $names } empatan en segundo lugar.
    }
log-loses =
    { $count ->
        [one] { $name } pierde { $count } estampilla del sobre { $envelope }.
       *[other] { $name } pierde { $count } estampillas del sobre { $envelope }.
    }
log-goal =
    { $total ->
        [0] { $name } no puntúa en la meta del Beagle, con { $things }.
        [one] { $name } suma { $total } punto en la meta del Beagle, con { $things }.
       *[other] { $name } suma { $total } puntos en la meta del Beagle, con { $things }.
    }
log-alfred-goal =
    { $total ->
        [0] Alfred no puntúa en la ronda { $round }.
        [one] Alfred suma { $total } punto en la ronda { $round }.
       *[other] Alfred suma { $total } puntos en la ronda { $round }.
    }
log-goal-lag = Es decir, { $points } menos { $lag } por retraso.

## The end. Here $source is a heading, such as “Objectives”.

log-final = { $source }: { $scores }.
log-share = { $points } para { $name }
log-final-none = { $source }: nadie puntúa.
event-game_over =
    { $count ->
        [one]
            { $points ->
                [one] { $names } gana con { $points } punto.
               *[other] { $names } gana con { $points } puntos.
            }
       *[other]
            { $points ->
                [one] { $names } comparten la victoria con { $points } punto.
               *[other] { $names } comparten la victoria con { $points } puntos.
            }
    }
tie-evolution = El empate lo gana quien más ha avanzado en la escala de evolución.
tie-coins = El empate lo gana quien tiene más monedas.
tie-shared = La victoria es compartida.
tie-alfred = Con todo igualado, el empate lo gana Alfred.
