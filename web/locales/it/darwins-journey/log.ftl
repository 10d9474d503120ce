## Set-up and rounds

event-crew_kept = { $name } tiene una carta equipaggio.
event-crew_revealed = { $name } salpa con il suo equipaggio ({ $crew }) e comincia con { $seals }.
event-pair_taken = { $name } prende una coppia di obiettivi iniziali.
event-round_started = Inizia il round { $round }.
log-turn-order = Ordine di turno: { $names }.
event-rewards_started = Tutti i lavoratori sono piazzati: si passa ai premi del round { $round }.
event-cleaned_up = Il Beagle riparte, i lavoratori rientrano e arrivano nuovi sigilli e obiettivi.

## Actions

log-placed = { $name } manda il lavoratore { $worker } sullo spazio «{ $spot }».
log-price = Paga { $price }.
log-ignores-tile = Alfred manda il lavoratore { $worker } su una tessera speciale e ne ignora l’azione.
log-crowded = Paga { $price } per il diario affollato.
event-paid = { $name } paga { $price }.
event-moved =
    { $ocean ->
        [true] { $name } porta la nave sulla { $space }.
       *[false] { $name } porta un esploratore sulla { $space }.
    }
event-landed = { $name } sbarca un esploratore sull’isola { $island }.
event-researched = { $name } studia un esemplare: { $specimen }.
event-delivered = { $name } consegna un esemplare al museo: { $specimen }.
event-delivery_repeated = { $name } ripete una consegna: { $specimen }.
event-seal_taken =
    { $colour ->
        [green] { $name } dà un sigillo verde al lavoratore { $worker }.
        [blue] { $name } dà un sigillo blu al lavoratore { $worker }.
        [yellow] { $name } dà un sigillo giallo al lavoratore { $worker }.
        [red] { $name } dà un sigillo rosso al lavoratore { $worker }.
       *[purple] { $name } dà un sigillo viola al lavoratore { $worker }.
    }
event-stamp_sent =
    { $count ->
        [1]
            { $emptied ->
                [true] { $name } mette un francobollo sulla busta { $envelope } e svuota una pila.
               *[false] { $name } mette un francobollo sulla busta { $envelope }.
            }
       *[other]
            { $emptied ->
                [true] { $name } mette { $count } francobolli sulla busta { $envelope } e svuota una pila.
               *[false] { $name } mette { $count } francobolli sulla busta { $envelope }.
            }
    }
event-tent_pitched = { $name } pianta una tenda sulla { $space }.
event-camp_revisited = { $name } riusa l’accampamento sulla { $space }.
event-unlocked = { $name } sblocca lo spazio «{ $spot }».
event-borrowed = { $name } usa lo spazio «{ $spot }», ancora bloccato.
event-objective_taken =
    { $slotted ->
        [true] { $name } prende { $objective } e lo piazza sullo { $slot } per riscattarlo in seguito.
       *[false] { $name } prende { $objective }.
    }
event-objective_claimed =
    { $slotted ->
        [true] { $name } riscatta { $objective } sullo { $slot }.
       *[false] { $name } riscatta { $objective }.
    }
event-objective_waived =
    { $slotted ->
        [true] { $name } riscatta { $objective } sullo { $slot } senza soddisfarlo.
       *[false] { $name } riscatta { $objective } senza soddisfarlo.
    }
event-crew_claimed = { $name } riscatta la carta «{ $crew }» con il lavoratore { $worker }.
event-crew_copied = { $name } usa l’effetto della carta «{ $crew }».

## Gains

log-gains = { $name } ottiene { $gain } ({ $source }).
log-gains-there = Lì { $name } ottiene { $gain }.
log-gains-on = { $name } ottiene { $gain } sulla { $space }.
log-gains-fee = La lente è di { $name }, che ottiene { $gain }.
log-finishes =
    { $ocean ->
        [true] { $name } arriva in fondo all’oceano prima di tutti e ottiene { $gain }.
       *[false] { $name } arriva in fondo all’isola { $island } prima di tutti e ottiene { $gain }.
    }
log-moves-up = { $name } avanzerà nell’ordine di turno.

## Effects left unused. $action is an action’s label, such as “explore 2”.

log-passes-up = { $name } rinuncia all’azione «{ $action }».
log-cannot-use = { $name } non può usare l’azione «{ $action }».
log-cannot-go-on = Alfred non può proseguire con «{ $action }» per { $price }.

## Rewards. $count is how many are in $names, unless it counts stamps.

log-no-stamps = Sulla busta { $envelope } non ci sono francobolli.
log-first =
    { $count ->
        [one] { $names } è al primo posto sulla busta { $envelope }.
       *[other] { $names } si dividono il primo posto sulla busta { $envelope }.
    }
log-second =
    { $count ->
        [one] { $names } è al secondo posto.
       *[other] { $names } si dividono il secondo posto.
    }
log-loses =
    { $count ->
        [one] { $name } perde { $count } francobollo sulla busta { $envelope }.
       *[other] { $name } perde { $count } francobolli sulla busta { $envelope }.
    }
log-goal =
    { $total ->
        [0] { $name } non ottiene punti dalla meta del Beagle, con { $things }.
        [one] { $name } ottiene { $total } punto dalla meta del Beagle, con { $things }.
       *[other] { $name } ottiene { $total } punti dalla meta del Beagle, con { $things }.
    }
log-alfred-goal =
    { $total ->
        [0] Alfred non ottiene punti per il round { $round }.
        [one] Alfred ottiene { $total } punto per il round { $round }.
       *[other] Alfred ottiene { $total } punti per il round { $round }.
    }
log-goal-lag = Ossia { $points }, meno { $lag } per il ritardo.

## The end. Here $source is a heading, such as “Objectives”.

log-final = { $source }: { $scores }.
log-share = { $points } a { $name }
log-final-none = { $source }: nessuno ottiene punti.
event-game_over =
    { $count ->
        [one]
            { $points ->
                [one] Vince { $names } con { $points } punto.
               *[other] Vince { $names } con { $points } punti.
            }
       *[other]
            { $points ->
                [one] { $names } vincono a pari merito con { $points } punto.
               *[other] { $names } vincono a pari merito con { $points } punti.
            }
    }
tie-evolution = A parità di punti vince chi è più avanti sul tracciato dell’evoluzione.
tie-coins = A parità di punti vince chi ha più monete.
tie-shared = La vittoria è condivisa.
tie-alfred = In caso di parità assoluta vince Alfred.
