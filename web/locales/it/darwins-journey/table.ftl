## Tabs. Six share a phone’s width, so about 8 letters each.

tabs = Parti del tavolo
section-diaries = Diari
section-supplies = Scorte
section-chart = Mappa
section-museum = Museo
section-sheet = Premi
section-board = Plancia
own-board = Mia plancia
sheet-tab-draft = Draft
sheet-tab-starting_objectives = Coppie
sheet-tab-copy_crew = Talenti
move-here = qui c’è una mossa
name-and-print = { $name }: { $printed }

## The diaries

always-open = Sempre aperti
needs-seals = Richiede un lavoratore con { $seals }.
needs-no-seals = Non richiede sigilli.
glass-round = Ospita un numero qualsiasi di lavoratori.
glass-square = Ospita un numero qualsiasi di lavoratori, senza penalità.
glass-lens = Ospita un solo lavoratore.
locked =
    { $coins ->
        [one] Bloccato: si sblocca dal diario piccolo per { $coins } moneta
       *[other] Bloccato: si sblocca dal diario piccolo per { $coins } monete
    }
lens-owner = Lente di { $name }: frutta { $fee } quando la usa un avversario
here = Qui: { $names }
worker-of = Lavoratore { $worker } di { $name }
distinction =
    { $metal ->
        [silver]
            { $seals ->
                [one] Distinzione d’argento: un lavoratore con { $seals } sigillo
               *[other] Distinzione d’argento: un lavoratore con { $seals } sigilli
            }
       *[gold]
            { $seals ->
                [one] Distinzione d’oro: un lavoratore con { $seals } sigillo
               *[other] Distinzione d’oro: un lavoratore con { $seals } sigilli
            }
    }
distinction-here =
    { $metal ->
        [silver] Bonus qui: { $bonus }
       *[gold] Bonus qui, oltre a quello d’argento: { $bonus }
    }
crowded = Affollato
crowded-help =
    { $discount ->
        [0] In questa sezione c’è già un lavoratore, quindi il prossimo paga una penalità di { $penalty }
       *[other] In questa sezione c’è già un lavoratore, quindi il prossimo paga una penalità di { $penalty }, meno il tuo sconto di { $discount }
    }

## Captions of the square glasses. About 9 letters.

square-deliver = Consegna
square-research = Studio
square-objective = Obiettivo
square-turn-order = Priorità

## Scrolls and envelopes

scrolls = Pergamene
scroll = Pergamena { $scroll }
seal-on-scroll = { $seal } sulla pergamena { $scroll }
scroll-price =
    { $coins ->
        [one] Un sigillo di questa pergamena costa { $coins } moneta, più il prossimo slot del lavoratore
       *[other] Un sigillo di questa pergamena costa { $coins } monete, più il prossimo slot del lavoratore
    }
scroll-cleanup = Dopo ogni round la pergamena in alto si svuota e gli altri sigilli salgono
purple-left =
    { $count ->
        [one] Resta { $count } sigillo viola
       *[other] Restano { $count } sigilli viola
    }
envelopes = Buste
envelope = Busta { $number }
envelope-place =
    { $place ->
        [1] 1º
       *[other] 2º
    }
envelope-reward =
    { $place ->
        [1] Primo posto: { $reward }
       *[other] Secondo posto: { $reward }
    }
envelope-stamps =
    { $count ->
        [one] { $name }: { $count } francobollo
       *[other] { $name }: { $count } francobolli
    }
envelope-help = Il primo posto va a chi ha più francobolli. I premi si assegnano dopo ogni round, e chi ne riceve uno perde qui metà dei suoi francobolli.

## Objectives

objectives = Obiettivi
objective-stack =
    { $metal ->
        [silver] Obiettivi d’argento: ancora { $count } nella pila
       *[gold] Obiettivi d’oro: ancora { $count } nella pila
    }
objectives-refresh = Dopo ogni round se ne scoprono di nuovi
objective-tile =
    { $metal ->
        [silver] Obiettivo d’argento
       *[gold] Obiettivo d’oro
    }
need-met = { $need }: fatto
need-progress = { $need }: { $have } su { $count }
claimed = Riscattato
reserve = Riserva
reserve-help = Gli obiettivi aspettano qui finché non li soddisfi e li riscatti
slot-scores =
    { $points ->
        [one] Un obiettivo riscattato qui vale { $points } punto alla fine
       *[other] Un obiettivo riscattato qui vale { $points } punti alla fine
    }
slot-reward = Premio dello slot: { $reward }
slot-cost =
    { $coins ->
        [one] Mettere qui una tessera costa { $coins } moneta
       *[other] Mettere qui una tessera costa { $coins } monete
    }
last-slots =
    { $points ->
        [one] L’ultimo slot d’argento e l’ultimo d’oro, insieme, danno { $points } punto in più
       *[other] L’ultimo slot d’argento e l’ultimo d’oro, insieme, danno { $points } punti in più
    }

## The sea chart

sea-chart = Mappa
chart-title = Le Galápagos
chart-subtitle = rilievi dell’H.M.S. Beagle, 1835
island = Isola { $island }
ocean = Oceano
move-on-track = { $track }: qui c’è una mossa
chart-controls = Spostati sulla mappa
zoom-in = Ingrandisci
zoom-out = Riduci
zoom-whole = Mostra tutta la mappa
chart-keys = Le frecce spostano la vista, più e meno regolano lo zoom, 0 mostra tutta la mappa.
stop-reward = Fermandosi qui: { $reward }
stop-nothing = Fermarsi qui non dà nulla
stop-start = La partenza
stop-end =
    { $points ->
        [one] L’arrivo: chi lo raggiunge prima di tutti ottiene { $points } punto in più
       *[other] L’arrivo: chi lo raggiunge prima di tutti ottiene { $points } punti in più
    }
stop-specimen = Fermandosi qui si studia: { $specimen }
stop-banner = Se raggiungi o superi questo stendardo, un tuo esploratore sbarca sull’isola { $island }
beagle-here = Il Beagle è all’ancora qui, e riparte dopo il conteggio della meta di questo round
beagle-stop = Il Beagle getta l’ancora qui nel round { $round }
ribbon =
    { $points ->
        [one] Nastro: { $points } punto al primo esploratore che lo supera
       *[other] Nastro: { $points } punti al primo esploratore che lo supera
    }
taken-by = Già di { $name }
lag-marker =
    { $points ->
        [one] Segnalino ritardo: { $points } punto
       *[other] Segnalino ritardo: { $points } punti
    }
lag-help = Si sottrae dalla tua meta del Beagle ogni volta che si trova tra la tua nave e il Beagle
campsite = Accampamento sulla { $space }
pitch-taken = Piazzola { $number }: tenda di { $name }
pitch-empty =
    { $coins ->
        [0] Piazzola { $number }: gratis
        [one] Piazzola { $number }: { $coins } moneta
       *[other] Piazzola { $number }: { $coins } monete
    }

## Beagle goals

beagle-goal = Meta Beagle
goal = Meta del Beagle, round { $round }
goal-line = Meta del round: { $goal }
goal-standing =
    { $lag ->
        [0] { $name } otterrebbe { $total }
       *[other] { $name } otterrebbe { $total } ({ $points }, meno { $lag } per il ritardo)
    }
goal-scored = Già conteggiata
goal-so-far =
    { $lag ->
        [0] Meta finora: { $total }
       *[other] Meta finora: { $total } (−{ $lag } di ritardo)
    }
goal-so-far-brief = finora { $total }
goal-sum =
    { $lag ->
        [0] { $count }×{ $each }
       *[other] { $count }×{ $each } −{ $lag }
    }

## The museum

cell-displayed = Esposto dall’inizio
cell-delivered = Esposto, consegnato durante la partita
cell-missing = Non ancora consegnato
cell-researched = L’hai studiato
found-at = Si trova sulla { $space }
row-coin =
    { $colour ->
        [green] Una moneta per la prima consegna nella fila verde
        [blue] Una moneta per la prima consegna nella fila blu
        [yellow] Una moneta per la prima consegna nella fila gialla
       *[red] Una moneta per la prima consegna nella fila rossa
    }
multiplier =
    { $points ->
        [one] Ogni libro vale { $points } punto alla fine
       *[other] Ogni libro vale { $points } punti alla fine
    }
multiplier-help = Ogni fila completa del museo aggiunge 1
evolution-step =
    { $book ->
        [0] Passo evoluzione { $step }
       *[other] Passo evoluzione { $step }: libro { $book }
    }
evolution-help = Alla fine ottieni il numero del tuo ultimo libro × { $times }, il valore del museo

## The players

players = Giocatori in ordine di turno
in-turn-order = { $name }, { $place }º posto nell’ordine di turno
summary-score =
    { $points ->
        [one] { $points } punto, stima { $projected }
       *[other] { $points } punti, stima { $projected }
    }
summary-bonus-space = sulla casella bonus { $space }
summary-workers =
    { $count ->
        [one] { $count } lavoratore libero
       *[other] { $count } lavoratori liberi
    }
reserved-place = Ha prenotato il { $place }º posto nel prossimo ordine di turno
show-board = Seleziona per vedere questa plancia

## A player’s board

board-of = Plancia di { $name }
points-so-far =
    { $points ->
        [one] { $points } punto finora
       *[other] { $points } punti finora
    }
projected = Stima: { $score }
final = Finale: { $score }
projected-help = Il punteggio, se la meta di questo round e la fine della partita si conteggiassero ora.
coins-help =
    { $coins ->
        [one] Alla fine, { $coins } moneta rimasta vale un punto
       *[other] Alla fine ottieni un punto ogni { $coins } monete rimaste
    }
lenses-left =
    { $count ->
        [one] { $count } lente ancora da piazzare
       *[other] { $count } lenti ancora da piazzare
    }
explorers-aboard =
    { $count ->
        [one] { $count } esploratore ancora a bordo
       *[other] { $count } esploratori ancora a bordo
    }
explorers-help = Supera uno stendardo con la nave per sbarcarne uno
books =
    { $count ->
        [one] { $count } libro sul tracciato dell’evoluzione
       *[other] { $count } libri sul tracciato dell’evoluzione
    }
workers = Lavoratori
worker = Lavoratore { $worker }: { $seals }
worker-away = Sullo spazio «{ $spot }»
worker-unearned = Arriva quando riscatti un obiettivo sul primo slot d’oro
worker-distinction =
    { $metal ->
        [silver] Ha la distinzione d’argento
       *[gold] Ha la distinzione d’oro
    }
worker-crew = Ha riscattato la carta «{ $crew }»
seal-slot = Lavoratore { $worker }, slot sigillo { $slot }
seal-slot-cost =
    { $coins ->
        [one] Riempirlo costa { $coins } moneta in più
       *[other] Riempirlo costa { $coins } monete in più
    }
seal-slot-silver = Dà la distinzione d’argento: bonus nei diari
seal-slot-gold = Dà la distinzione d’oro: altri bonus nei diari
seal-slot-scores =
    { $seals ->
        [one] Un lavoratore con { $seals } sigillo vale { $points } alla fine
       *[other] Un lavoratore con { $seals } sigilli vale { $points } alla fine
    }
nth-seal = { $number }º sigillo di un lavoratore
tents = Tende
tent =
    { $pitched ->
        [true] Tenda { $number }, piantata
       *[false] Tenda { $number }
    }
tent-reward = Premio extra quando la pianti: { $reward }
tent-no-reward = Non ha un premio proprio
all-tents =
    { $points ->
        [one] Piantare tutte le tende vale { $points } punto alla fine
       *[other] Piantare tutte le tende vale { $points } punti alla fine
    }
stamps = Francobolli
stack =
    { $count ->
        [one] Pila { $number }: { $count } francobollo
       *[other] Pila { $number }: { $count } francobolli
    }
stack-reward = Svuotandola: { $reward }
used = usati
used-stamps =
    { $count ->
        [one] { $count } francobollo usato
       *[other] { $count } francobolli usati
    }
used-stamps-help = Puoi rispedirli quando le tue pile sono finite
specimens = Esemplari
researched = Studiato
not-researched = Non studiato

## Crew cards

crew = Equipaggio
crew-card = { $crew }, carta equipaggio { $id }
crew-needs = Richiede un lavoratore con { $seals }.
crew-starts =
    { $colour ->
        [green] Un tuo lavoratore comincia con un sigillo verde.
        [blue] Un tuo lavoratore comincia con un sigillo blu.
        [yellow] Un tuo lavoratore comincia con un sigillo giallo.
       *[red] Un tuo lavoratore comincia con un sigillo rosso.
    }
crew-claimed = Riscattata dal lavoratore { $worker }.
crew-out-of-reach = Nessun lavoratore può più riscattarla.
crew-claimable = Il lavoratore { $worker } può riscattarla.
crew-short =
    { $count ->
        [one] Al lavoratore { $worker } manca { $count } sigillo. Ha bisogno di { $seals }.
       *[other] Al lavoratore { $worker } mancano { $count } sigilli. Ha bisogno di { $seals }.
    }
crew-to-go =
    { $count ->
        [0] pronta
       *[other] ancora { $count }
    }
crew-hidden = Una carta equipaggio coperta

## The strip for this turn, where room is tight

this-turn = Questo turno
round = Round
round-of = Round { $round } di { $rounds }
now = Ora
step-now = Ora: { $effect }
step-to-come = Poi: { $effect }
step-source = Fonte: { $source }
more-steps = e { $count } in più
latest-move = Ultima mossa:
claims = Riscatta
claim-objective =
    { $metal ->
        [silver] Riscatta obiettivo d’argento
       *[gold] Riscatta obiettivo d’oro
    }
claim-crew = Riscatta «{ $crew }»
back = Indietro
leave =
    { $how ->
        [stop] Resta qui
        [turn] Fine turno
        [rewards] Avanti
       *[skip] Salta
    }
leave-anyway =
    { $how ->
        [turn] Chiudi comunque
        [rewards] Avanti comunque
       *[skip] Salta comunque
    }
keep-playing = Gioca ancora
skip-warning = Rinunceresti a: { $effects }.
unclaimed-objective = Puoi ancora riscattare un obiettivo.
unclaimed-crew =
    { $count ->
        [one] Puoi ancora riscattare la carta «{ $crew }».
       *[other] Puoi ancora riscattare queste carte equipaggio: { $crew }.
    }
last-chance = È la tua ultima occasione.
last-rewards = Ultimi premi

## Loose sheets

draft-title = Equipaggio: carta { $pick } di 3
draft-help = Tienine una e passa le altre. Il sigillo d’angolo va a un lavoratore.
draft-help-solo = Tienine tre, una alla volta. Il sigillo d’angolo va a un lavoratore.
is-choosing = { $name } sceglie.
pairs-title = Obiettivi iniziali
pairs-help = Prendi una coppia. Si sceglie in ordine di turno inverso.
pairs-help-solo = Prendi una delle coppie.
pair = Coppia { $number }
borrow-title = Copia un talento
rewards-title = Premi del round { $round }
turn-order = Ordine di turno
rewards-halving = Chi riceve un premio perde metà dei francobolli su quella busta.
rewards-cleanup = I lavoratori rientrano e il Beagle riparte.
rewards-no-stamps = nessun francobollo
rewards-earlier = vedi registro
rewards-to-come = in arrivo
close = Chiudi
next-round = Vai al round { $round }

## Scores

scores-projected = Punteggio finale stimato
scores-final = Conteggio finale
scores-source = Punti da
scores-in-play = Durante il viaggio
scores-in-the-end = A fine partita
scores-total = Totale
scores-books =
    { $count ->
        [one] { $count } libro × { $times }
       *[other] { $count } libri × { $times }
    }

## A new game, and a member’s profile

first-game = Prima partita
first-game-help = Le tessere e gli equipaggi consigliati per imparare, senza draft.
provenance = Alcuni componenti standard sono riportati da giocatori o ideati da noi, come le carte e le plance di Alfred, e possono differire da quelli della scatola. La pagina delle regole dice quali.
favourite-crew = Equipaggio preferito

## A set-up dealt for the box

dealt-order = Ordine di turno
dealt-specials = Tessere speciali
dealt-specials-help = Due per fila, partendo in alto a sinistra.
dealt-correspondence = Tessere corrispondenza
dealt-goals = Mete Beagle
dealt-map = Esemplari sulla mappa
dealt-museum = Esemplari nel museo
dealt-display = Obiettivi scoperti
dealt-scrolls = Sigilli sulle pergamene
dealt-pair = Coppia di obiettivi iniziali
dealt-bonus = Carte bonus di Alfred
dealt-draft-help = La mano iniziale del draft.
box-crew-for = Equipaggio per { $name }
box-tile = Tessera { $id }.
box-special = Tessera { $id }. Richiede { $seals }.
box-correspondence = Tessera { $id }. Secondo posto: { $reward }.
box-round = Round { $round }
box-card = Carta { $id }
box-space = Casella { $space }
box-deal-note = Alcuni obiettivi e alcune caselle degli esemplari sono ideati da noi, come i nomi dell’equipaggio. Dove la tua scatola è diversa, sorteggia quella parte a mano.

## The score pad

pad-track = Tracciati
pad-track-help = Dopo l’ultima meta del Beagle e prima del conteggio finale.
pad-seals = Sigilli
pad-seals-help = Anche quelli viola.
pad-left = Tende e borsa
pad-objectives = Obiettivi
pad-crew = Equipaggio
pad-crew-help = Facoltativo, per i profili del club.
pad-museum = Museo
field-track-points = Punti vittoria finora
field-track-evolution = Passi evoluzione
field-track-books = Libri extra, non da obiettivi
field-left-tents = Tende piantate
field-left-coins = Monete rimaste
field-left-knowledge = Conoscenze rimaste
field-objectives-slots = Slot con obiettivo riscattato
field-crew-cards = Carte equipaggio
field-museum-rows = File complete
box-worker = Lavoratore { $worker }
