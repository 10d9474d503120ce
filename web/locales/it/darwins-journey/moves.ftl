## The turn line

over = Il viaggio è finito
setting-up = Si prepara il tavolo
your-turn = Tocca a te: { $task }
named-turn = Tocca a { $name }: { $task }

## Tasks. Each follows the colon above, and also stands alone with a capital. About 45 letters.

task-draft = tieni una carta equipaggio e passa le altre
task-solo-draft = tieni una carta equipaggio
task-starting_objectives = scegli la tua coppia di obiettivi iniziali
task-place = scegli un lavoratore, poi uno spazio
task-order = scegli cosa fare adesso
task-blocked = riscatta qualcosa per usare l’azione, o salta
task-end_turn = riscatta ora o chiudi il turno
task-reward_claims = riscatta ora o prosegui con i premi
task-explore = scegli dove fermare un esploratore
task-navigate = scegli dove fermare la nave
task-ship_to_beagle = naviga fino alla casella del Beagle
task-stamps = scegli una pila di francobolli, poi una busta
task-academy = scegli un sigillo dalle pergamene
task-free_seal = scegli un sigillo gratis dalle pergamene
task-purple_seal = scegli a chi dare un sigillo viola
task-unlock = scegli uno spazio bloccato per la tua lente
task-free_unlock = scegli uno spazio da sbloccare gratis
task-locked_action = scegli uno spazio bloccato e usane l’azione
task-camp = pianta una tenda nell’accampamento
task-tent_anywhere = scegli un accampamento per una tenda
task-repeat_camp = scegli un tuo accampamento da riusare
task-place_explorer = scegli un’isola per un nuovo esploratore
task-deliver = scegli un esemplare da consegnare al museo
task-repeat_delivery = scegli un esemplare da consegnare di nuovo
task-research_museum = scegli un esemplare del museo da studiare
task-research_island = studia un esemplare delle tue isole
task-research_any = scegli un esemplare qualsiasi da studiare
task-objective = scegli un obiettivo da prendere
task-waive_objective = riscatta un obiettivo senza soddisfarlo
task-copy_crew = scegli la carta equipaggio da copiare
task-either = scegli una delle due opzioni
first-stop = scegli una sosta e, se restano passi, riparti
second-stop = prosegui fino a una seconda sosta, o resta
next-stamp = scegli la pila del prossimo francobollo
or-skip = puoi { $action }, o saltare
must-skip = non puoi «{ $actions }», quindi salta

## What to pick second, by what was picked first

picked-worker = Scegli uno spazio acceso per questo lavoratore
picked-spot = Scegli il lavoratore da mandare lì
picked-stack = Scegli una busta per il francobollo
picked-envelope = Scegli da quale pila prendere il francobollo
picked-seal = Scegli il lavoratore che riceve il sigillo
picked-offer = Riserva piena: scegli uno slot per l’obiettivo
picked-claim = Scegli uno slot per questo obiettivo
picked-waive = { picked-claim }
picked-crew = Scegli il lavoratore che riscatta la carta

## What another player is doing

doing-draft = { $name } sceglie l’equipaggio
doing-starting_objectives = { $name } sceglie gli obiettivi
doing-place = { $name } piazza un lavoratore
doing-order = { $name } decide cosa fare
doing-blocked = { $name } valuta se riscattare
doing-end_turn = { $name } valuta se riscattare
doing-reward_claims = { $name } valuta se riscattare
doing-explore = { $name } sta esplorando
doing-navigate = { $name } sta navigando
doing-ship_to_beagle = { $name } sta navigando
doing-stamps = { $name } scrive lettere
doing-academy = { $name } è all’accademia
doing-free_seal = { $name } è all’accademia
doing-purple_seal = { $name } prende un sigillo viola
doing-unlock = { $name } sblocca uno spazio
doing-free_unlock = { $name } sblocca uno spazio
doing-locked_action = { $name } sceglie un’azione bloccata
doing-camp = { $name } si accampa
doing-tent_anywhere = { $name } si accampa
doing-repeat_camp = { $name } torna a un accampamento
doing-place_explorer = { $name } sbarca un esploratore
doing-deliver = { $name } è al museo
doing-repeat_delivery = { $name } è al museo
doing-research_museum = { $name } è al museo
doing-research_island = { $name } studia un esemplare
doing-research_any = { $name } studia un esemplare
doing-objective = { $name } sceglie un obiettivo
doing-waive_objective = { $name } riscatta un obiettivo
doing-copy_crew = { $name } sceglie una carta equipaggio
doing-either = { $name } sceglie un premio

## Moves, as the names of controls and in hints. $worker is a number.

option-skip = Salta «{ $effects }»
option-done = Prosegui senza riscattare
option-keep = Tieni la carta «{ $crew }»
option-pair = Prendi la coppia { $pair } di obiettivi iniziali
option-place = Manda il lavoratore { $worker } sullo spazio «{ $spot }»
option-move =
    { $ocean ->
        [true] Porta la nave sulla { $space }
       *[false] Vai sulla { $space }
    }
option-stamp =
    { $stack ->
        [0] Metti un francobollo usato sulla busta { $envelope }
       *[other] Metti un francobollo della pila { $stack } sulla busta { $envelope }
    }
option-seal =
    { $colour ->
        [green] Dai al lavoratore { $worker } il sigillo verde della pergamena { $scroll }
        [blue] Dai al lavoratore { $worker } il sigillo blu della pergamena { $scroll }
        [yellow] Dai al lavoratore { $worker } il sigillo giallo della pergamena { $scroll }
       *[red] Dai al lavoratore { $worker } il sigillo rosso della pergamena { $scroll }
    }
option-purple = Dai al lavoratore { $worker } un sigillo viola
option-unlock = Sblocca lo spazio «{ $spot }»
option-borrow = Esegui l’azione dello spazio «{ $spot }»
option-tent = Pianta una tenda sulla { $space }
option-revisit = Riusa l’accampamento sulla { $space }
option-land = Sbarca un esploratore sull’isola { $island }
option-deliver = Consegna: { $specimen }
option-research = Studia: { $specimen }
option-take =
    { $slotted ->
        [true] Prendi { $objective } e piazzalo sullo { $slot }
       *[false] Prendi { $objective }
    }
option-waive =
    { $slotted ->
        [true] Riscatta { $objective } sullo { $slot } senza soddisfarlo
       *[false] Riscatta { $objective } senza soddisfarlo
    }
option-claim =
    { $slotted ->
        [true] Riscatta { $objective } sullo { $slot }
       *[false] Riscatta { $objective }
    }
option-copy = Usa l’effetto della carta «{ $crew }»
option-crew = Riscatta la carta «{ $crew }» con il lavoratore { $worker }

## What a move gives. $reward is a label: “4 coins”, or “take an objective and gain 2 coins”.

promise-gain = Dà { $reward }.
promise-action = Azione: { $reward }.
promise-keep = Una volta riscattata: { $reward }.
promise-stamp = Svuotando la pila: { $reward }.
promise-tent = Per la tenda: { $reward }.
claim-helps = Riscattando qualcosa potresti rimediare.
passes-markers =
    { $count ->
        [one] Supera { $count } segnalino ritardo.
       *[other] Supera { $count } segnalini ritardo.
    }
nothing-here = Qui non c’è nulla da prendere.
scores-at-end =
    { $points ->
        [one] Vale { $points } punto alla fine.
       *[other] Vale { $points } punti alla fine.
    }
includes-distinction =
    { $metal ->
        [silver] È inclusa la distinzione d’argento del lavoratore.
       *[gold] È inclusa la distinzione d’oro del lavoratore.
    }
lens-is-paid = Questa lente è di { $name }, che incassa dalla banca.
wasted =
    { $verb ->
        [place] Questo lavoratore non farebbe nulla.
        [move] Fermarsi qui non darebbe nulla.
        [crew] La carta andrebbe sprecata.
       *[other] Non darebbe nulla.
    }
wasted-price = Pagheresti comunque { $price }.
camp-price =
    { $coins ->
        [0] Qui una tenda è gratis.
        [one] Qui una tenda costa { $coins } moneta.
       *[other] Qui una tenda costa { $coins } monete.
    }
camp-reward = Premio dell’accampamento: { $reward }.

## Why an effect cannot be used. The reasons follow the first sentence.

not-possible = Non è possibile: { $action }.
short-of-knowledge =
    { $has ->
        [0] Non ti resterebbero conoscenze.
        [one] Ti resterebbe solo { $has } conoscenza.
       *[other] Ti resterebbero solo { $has } conoscenze.
    }
short-of-coins =
    { $needs ->
        [one]
            { $has ->
                [0] Serve almeno { $needs } moneta, e non ne avresti.
               *[other] Serve almeno { $needs } moneta, e ne avresti solo { $has }.
            }
       *[other]
            { $has ->
                [0] Servono almeno { $needs } monete, e non ne avresti.
               *[other] Servono almeno { $needs } monete, e ne avresti solo { $has }.
            }
    }
short-for-pitch =
    { $needs ->
        [one]
            { $has ->
                [0] La piazzola costa { $needs } moneta, e non ne avresti.
               *[other] La piazzola costa { $needs } moneta, e ne avresti solo { $has }.
            }
       *[other]
            { $has ->
                [0] La piazzola costa { $needs } monete, e non ne avresti.
               *[other] La piazzola costa { $needs } monete, e ne avresti solo { $has }.
            }
    }
because-evolution-no_target = Sei in fondo al tracciato dell’evoluzione.
because-specimen-already = L’hai già studiato.
because-turn_order-already = Qui conta solo il tuo primo lavoratore.
because-free_scrolls-already = Per te le pergamene sono già gratis.
because-fifth_worker-already = Ce l’hai già.
because-explore-no_target = Non si può andare oltre.
because-navigate-no_target = La tua nave è alla fine dell’oceano.
because-ship_to_beagle-no_target = La tua nave lo ha già raggiunto o superato.
because-stamps-no_pieces = Non hai più francobolli.
because-academy-no_room = Nessun lavoratore ha posto per un sigillo.
because-academy-no_target = Le pergamene sono vuote.
because-purple_seal-no_room = { because-academy-no_room }
because-purple_seal-no_target = Sono finiti.
because-unlock-no_pieces = Non hai più lenti.
because-unlock-no_target = Tutti gli spazi sono sbloccati.
because-locked_action-no_target = Non ne restano da scegliere.
because-camp-already = { barred-own_tent }
because-camp-no_room = Qui tutte le piazzole sono occupate.
because-camp-no_pieces = Non hai più tende.
because-tent_anywhere-no_room = Ogni accampamento è pieno o ha già una tua tenda.
because-tent_anywhere-no_pieces = { because-camp-no_pieces }
because-repeat_camp-no_target = Non hai piantato nessuna tenda.
because-place_explorer-no_target = Ne hai già uno su ogni isola.
because-deliver-no_target = Non ne hai studiato nessuno che manchi al museo.
because-repeat_delivery-no_target = Nessuno degli esemplari che hai studiato è stato consegnato.
because-research_museum-no_target = Il museo non ne ha di nuovi per te.
because-research_island-no_target = Le tue isole non ne hanno di nuovi per te.
because-research_any-no_target = Li hai studiati tutti.
because-objective-no_target = Per questo round sono finiti.
because-objective-no_room = La tua riserva è piena, come gli slot per quelli disponibili.
because-waive_objective-no_target = Non ne hai da riscattare.
because-waive_objective-no_room = Non hai uno slot libero in cui metterlo.
because-copy_crew-no_target = Non ne restano da copiare.

## Why something cannot be chosen

barred-locked = Bloccato: prima sbloccalo dal diario piccolo.
barred-occupied = Una lente ospita un solo lavoratore, e questa è occupata.
barred-unlock_order = Prima va sbloccato lo spazio sopra.
barred-own_tent = Qui hai già una tenda.
barred-no_slot = La tua riserva è piena e non hai slot liberi di questo colore.
barred-full_row = Il lavoratore { $worker } non ha posto per un altro sigillo.
barred-borrows_again = Un’azione bloccata non può portare a un’altra azione bloccata.
coins-held =
    { $has ->
        [0] Non hai monete.
        [one] Hai solo { $has } moneta.
       *[other] Hai solo { $has } monete.
    }
lacks-seals = Il lavoratore { $worker } ha ancora bisogno di { $seals }.
wild-stands-in =
    { $count ->
        [one] Il suo sigillo jolly ne sostituisce { $count }.
       *[other] I suoi sigilli jolly ne sostituiscono { $count }.
    }
takes-knowledge =
    { $rest ->
        [true] Per il resto dovresti spendere
       *[false] Dovresti spendere
    } { $needs ->
        [one] { $needs } conoscenza temporanea
       *[other] { $needs } conoscenze temporanee
    }, ma { $has ->
        [0] non ne hai
       *[other] ne hai solo { $has }
    }.

## The coach’s reasons. “It” is the move.

reason-crew = Ti fa riscattare una carta equipaggio in questo turno.
reason-objective = Ti fa riscattare un obiettivo in questo turno.
reason-deliver = Porta al museo un esemplare: { $specimen }.
reason-beagle = La tua nave recupera sul Beagle, così perdi meno punti sulle sue mete.
reason-goal =
    { $points ->
        [one] Aggiunge { $points } punto alla meta del Beagle di questo round.
       *[other] Aggiunge { $points } punti alla meta del Beagle di questo round.
    }
reason-land = Ti fa sbarcare un esploratore su una nuova isola in questo turno.
reason-tent = Ti dà un accampamento e il suo premio.
reason-research = Ti fa studiare un esemplare: { $specimen }.
reason-stack = Ti fa svuotare una pila di francobolli in questo turno, per il premio che c’è sotto.
reason-envelope = Ti porta in testa sulla busta { $envelope }.
reason-unlock = Apre un’azione più forte, che ti frutta un compenso quando la usa un avversario.
reason-seal =
    { $colour ->
        [green] Istruisce un lavoratore con un sigillo verde.
        [blue] Istruisce un lavoratore con un sigillo blu.
        [yellow] Istruisce un lavoratore con un sigillo giallo.
        [red] Istruisce un lavoratore con un sigillo rosso.
       *[purple] Istruisce un lavoratore con un sigillo viola.
    }
reason-new-objective = Ti dà un altro obiettivo a cui puntare.
reason-turn-order = Ti fa avanzare nell’ordine di turno del prossimo round.
reason-points =
    { $points ->
        [one] Aggiunge subito { $points } punto al tuo punteggio finale.
       *[other] Aggiunge subito { $points } punti al tuo punteggio finale.
    }
reason-coins =
    { $coins ->
        [one] Frutta { $coins } moneta.
       *[other] Frutta { $coins } monete.
    }
reason-save = Ti risparmia la spesa.

## Habits that a review names, as standalone labels

habit-paid-penalty = Pagare la penalità quando conveniva uno spazio gratuito
habit-spent-knowledge = Spendere conoscenze per uno spazio che non le valeva
habit-wrong-worker = Mandare il lavoratore sbagliato
habit-passed-exploration = Trascurare l’esplorazione
habit-passed-navigation = Trascurare la navigazione
habit-passed-correspondence = Trascurare la corrispondenza
habit-passed-academy = Trascurare l’accademia
habit-passed-special = Non notare un’azione speciale
habit-passed-unlocking = Trascurare lo sblocco di un’azione
habit-passed-museum = Trascurare il museo
habit-passed-objective = Trascurare un nuovo obiettivo
habit-passed-turn-order = Trascurare l’ordine di turno
habit-late-claim = Tardare a riscattare ciò che era pronto
habit-declined = Saltare qualcosa che conveniva prendere
habit-overpaid = Prendere qualcosa che conveniva saltare
habit-wrong-stop = Fermarsi su una casella peggiore
habit-wrong-seal = Prendere il sigillo sbagliato, o darlo al lavoratore sbagliato
habit-wrong-stamp = Spedire il francobollo sbagliato
habit-wrong-lens = Sbloccare l’azione peggiore
habit-wrong-specimen = Scegliere l’esemplare peggiore
habit-wrong-objective = Scegliere l’obiettivo o lo slot peggiore
