## Gains. These also follow the verb “gains”.

gain-vp =
    { $amount ->
        [one] { $amount } punto
       *[other] { $amount } punti
    }
gain-coins =
    { $amount ->
        [one] { $amount } moneta
       *[other] { $amount } monete
    }
gain-knowledge =
    { $amount ->
        [one] { $amount } conoscenza
       *[other] { $amount } conoscenze
    }
gain-evolution =
    { $amount ->
        [one] { $amount } passo evoluzione
       *[other] { $amount } passi evoluzione
    }
gain-free_scrolls = pergamene gratis d’ora in poi
gain-book =
    { $amount ->
        [one] { $amount } libro in più alla fine
       *[other] { $amount } libri in più alla fine
    }
gain-fifth_worker = un quinto lavoratore
gain-penalty_cut =
    { $amount ->
        [one] { $amount } moneta di sconto su ogni penalità di affollamento
       *[other] { $amount } monete di sconto su ogni penalità di affollamento
    }
gain-lag_cap =
    { $amount ->
        [one] un limite di { $amount } punto per ogni segnalino ritardo
       *[other] un limite di { $amount } punti per ogni segnalino ritardo
    }
gain-bonus =
    { $amount ->
        [one] { $amount } passo bonus
       *[other] { $amount } passi bonus
    }
nothing = nulla

## Actions

action-specimen = studiare un esemplare
research-named = studiare l’esemplare «{ $specimen }»
action-turn_order = avanzare nell’ordine di turno
action-explore =
    { $flexible ->
        [true] esplorare di { $amount } con una sosta extra
       *[false] esplorare di { $amount }
    }
action-navigate =
    { $flexible ->
        [true] navigare di { $amount } con una sosta extra
       *[false] navigare di { $amount }
    }
action-ship_to_beagle = navigare fino alla casella del Beagle
action-stamps =
    { $amount ->
        [one] spedire { $amount } francobollo
       *[other]
            { $flexible ->
                [true] spedire { $amount } francobolli su buste a scelta
               *[false] spedire { $amount } francobolli
            }
    }
action-academy =
    { $amount ->
        [0] comprare un sigillo
        [one] comprare un sigillo con { $amount } moneta di sconto
       *[other] comprare un sigillo con { $amount } monete di sconto
    }
action-free_seal = prendere gratis un sigillo dalle pergamene
action-purple_seal = prendere gratis un sigillo viola
action-unlock = sbloccare uno spazio
action-free_unlock = sbloccare gratis uno spazio
action-locked_action = eseguire l’azione di uno spazio bloccato
action-camp = piantare una tenda
pitch-for =
    { $coins ->
        [0] piantare gratis una tenda
        [one] piantare una tenda per { $coins } moneta
       *[other] piantare una tenda per { $coins } monete
    }
action-tent_anywhere = piantare una tenda in qualsiasi accampamento
action-repeat_camp = riusare un accampamento
action-place_explorer = sbarcare un esploratore su una nuova isola
land-on = sbarcare un esploratore sull’isola { $island }
action-deliver = consegnare un esemplare
action-repeat_delivery = ripetere una consegna
action-research_museum = studiare un esemplare esposto
action-research_island = studiare un esemplare su un’isola
action-research_any = studiare un esemplare qualsiasi
action-objective = prendere un obiettivo
action-waive_objective = riscattare un obiettivo senza soddisfarlo
action-copy_crew = copiare una carta equipaggio non riscattata
action-prolific = mettere un francobollo su ogni busta

## The two moves spelled out, for tooltips

deed-explore =
    { $flexible ->
        [true]
            { $amount ->
                [one] muovere un esploratore di { $amount } casella con una sosta extra
               *[other] muovere un esploratore fino a { $amount } caselle con una sosta extra
            }
       *[false]
            { $amount ->
                [one] muovere un esploratore di { $amount } casella
               *[other] muovere un esploratore fino a { $amount } caselle
            }
    }
deed-navigate =
    { $flexible ->
        [true]
            { $amount ->
                [one] navigare di { $amount } casella con una sosta extra
               *[other] navigare fino a { $amount } caselle con una sosta extra
            }
       *[false]
            { $amount ->
                [one] navigare di { $amount } casella
               *[other] navigare fino a { $amount } caselle
            }
    }

## Labels made of labels. $action, $first and $next are actions; $gains and $price are quantities.

take-gains = ottenere { $gains }
trade = scambiare { $price } con { $gains }
priced = { $action } (costa { $price })
then = { $first }, poi { $next }
then-again = { $first }, poi di nuovo per { $price }
repeated = { $action } ×{ $times }
one-of = a scelta { $options }
quoted = «{ $label }»

## Captions beside a glass: at most two lines of about 11 letters. "\u00a0" keeps a figure on its word’s line.

caption-explore = Esplora{"\u00a0"}{ $amount }
caption-navigate = Naviga{"\u00a0"}{ $amount }
caption-evolution = Evoluzione{"\u00a0"}{ $amount }
caption-stamps = Spedisci{"\u00a0"}{ $amount }
caption-free_seal = Sigillo gratis
caption-purple_seal = Sigillo viola
caption-unlock = Sblocca
caption-free_unlock = Sblocca gratis
caption-locked_action = Azione bloccata
caption-tent_anywhere = Tenda ovunque
caption-place_explorer = Nuovo esploratore
caption-repeat_delivery = Ripeti consegna
caption-research_any = Studio libero
brief-seals =
    { $count ->
        [one] { $count } sigillo
       *[other] { $count } sigilli
    }
brief-trade = Cedi conoscenze
brief-choice = A scelta
brief-instant-objective = Obiettivo subito

## Help

help-knowledge = Una conoscenza temporanea sostituisce, per una volta, un sigillo che manca a un lavoratore.
help-evolution = I passi evoluzione portano ai libri, che alla fine il museo moltiplica e trasforma in punti.
help-specimen = Un esemplare studiato conta per obiettivi e mete del Beagle, e si può consegnare.
help-turn_order = Piazzati tutti i lavoratori, chi è venuto qui passa in testa, in ordine di arrivo.
help-free_scrolls = Con le pergamene gratis, per un sigillo si paga solo lo slot del lavoratore.
help-explore = Un esploratore avanza e ottiene solo ciò che trova dove si ferma.
help-navigate = Naviga per stare al passo con il Beagle e raggiungere nuove isole.
help-stamps = A ogni round, chi ha più francobolli su una busta ne vince il premio. Anche una pila svuotata dà un premio.
help-academy = Un sigillo delle pergamene istruisce un lavoratore per sempre e gli apre spazi migliori.
help-purple_seal = Un sigillo viola è un jolly per spazi ed equipaggio, ma non per obiettivi e mete del Beagle.
help-unlock = Paga per mettere una tua lente su uno spazio bloccato ed eseguine subito l’azione, senza sigilli.
help-free_unlock = Metti una tua lente su uno spazio bloccato ed eseguine subito l’azione, senza sigilli.
help-locked_action = Un’azione bloccata non richiede sigilli, e lo spazio resta bloccato.
help-camp = Paga la prossima piazzola libera, poi prendi il premio dell’accampamento e quello della tua tenda.
help-tent_anywhere = Non serve avere lì un esploratore o la nave, ma la piazzola va pagata comunque.
help-repeat_camp = Prendi, senza pagare, il premio di un accampamento in cui hai una tenda.
help-deliver = Dai al museo un esemplare che hai studiato, in cambio di monete e passi evoluzione.
help-repeat_delivery = Scegli un esemplare che hai studiato e che qualcuno ha già consegnato: frutta come se lo consegnassi ora. Quelli esposti dall’inizio non contano.
help-research_island = L’esemplare può trovarsi in qualsiasi punto di un’isola su cui hai un esploratore.
help-objective = Soddisfa un obiettivo, poi riscattalo per avere il premio e i punti di uno slot.
help-waive_objective = Una tessera della tua riserva può occupare uno slot libero di qualsiasi colore, al prezzo di quello slot.

## What a worker’s distinction adds

bonus-steps =
    { $count ->
        [one] { $count } passo in più
       *[other] { $count } passi in più
    }
bonus-stamps =
    { $count ->
        [one] { $count } francobollo in più
       *[other] { $count } francobolli in più
    }
bonus-discount =
    { $coins ->
        [one] { $coins } moneta di sconto su ogni sigillo
       *[other] { $coins } monete di sconto su ogni sigillo
    }
bonus-split = la facoltà di dividere i francobolli tra più buste
bonus-stop = una sosta extra
bonus-action = un’azione extra ({ $action })
brief-split = dividi
brief-stop = sosta

## Prices. $price and $total are quantities; $amount is a quantity or a bare figure.

costs = Costa { $price }.
costs-nothing = Gratis.
charge-penalty = { $amount } per il diario affollato
charge-unlock = { $amount } per lo sblocco
charge-scroll = { $amount } per la pergamena
charge-seal_slot = { $amount } per lo slot del lavoratore
charge-camp = { $amount } per la piazzola
charge-slot = { $amount } per lo slot
itemised =
    { $discount ->
        [0] { $total } ({ $charges })
       *[other] { $total } ({ $charges }, meno uno sconto di { $discount })
    }
