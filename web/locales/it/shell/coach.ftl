## Replays

replay-title = Replay
replay-panel-log = Registro
replay-panel-review = Revisione
replay-to-play = Tocca a { $name }
replay-next = { $name } giocherà: { $move }
replay-unfinished = La registrazione finisce qui
replay-first = Prima mossa
replay-previous = Mossa precedente
replay-play = Avvia il replay
replay-pause = Pausa
replay-forward = Mossa successiva
replay-last = Ultima mossa
replay-slider = Punto della partita
replay-perspective = Visuale
replay-spectator = Spettatore
replay-perspective-of = Come { $name }
replay-download = Scarica la registrazione
replay-delete = Elimina partita caricata
replay-delete-title = Eliminare la partita caricata?
replay-delete-help = La copia sul server e la sua revisione spariranno, e il link smetterà di funzionare. Puoi riaprire il file quando vuoi.
replay-deleted = Partita caricata eliminata.
replay-play-on = Gioca da qui
replay-play-on-help = Una nuova partita inizia da questa posizione, rimescolando ciò che resta da pescare.
replay-no-trophy = Non dà trofei.
replay-sharing-title = Link a questa mossa
replay-sharing-help = Questo link apre il replay in questa posizione.
replay-sharing-link = Link alla mossa

## Analysis: every move of one position, rated

analysis-title = Analisi
analysis-tool = Analizza
analysis-thinking = Valuto le mosse…
analysis-depth = Quanto a fondo ha ragionato il coach
analysis-over = Qui la partita è finita.
analysis-back = Indietro
analysis-to-game = Torna in partita
analysis-invitation = Prova una mossa.
analysis-played = giocata
analysis-score = { $score } punti
analysis-score-spread = { $score } ± { $spread } punti
analysis-win = Vittoria: { $chance }
analysis-trophy = Trofeo: { $chance }
analysis-bonus = { $result }: { $chance }

## Chances

chance-over = oltre { $percent }
chance-under = meno di { $percent }
special-result = Risultato speciale

## Remarks on a move, in hints and reviews. Any of them may follow another.

remark-equal = Vale quanto la migliore.
remark-score =
    { $points ->
        [one] Circa { $points } punto a fine partita.
       *[other] Circa { $points } punti a fine partita.
    }
remark-place =
    { $place ->
        [1] Probabile primo posto.
        [2] Probabile secondo posto.
        [3] Probabile terzo posto.
        [4] Probabile quarto posto.
        [5] Probabile quinto posto.
       *[other] Probabile { $place }º posto.
    }
remark-chance-win = Probabilità di vittoria: { $chance }.
remark-chance-trophy = Probabilità di trofeo: { $chance }.
remark-bonus = Probabilità di «{ $result }»: { $chance }.
remark-loss-win = Probabilità di vittoria: { $better } con la mossa migliore, contro { $played }.
remark-loss-trophy = Probabilità di trofeo: { $better } con la mossa migliore, contro { $played }.
remark-bonus-loss = Probabilità di «{ $result }»: { $better } con la mossa migliore, contro { $played }.
remark-margin-lead-better =
    { $points ->
        [one] Con la mossa migliore il margine sale di circa { $points } punto.
       *[other] Con la mossa migliore il margine sale di circa { $points } punti.
    }
remark-margin-lead-worse =
    { $points ->
        [one] Con la mossa migliore il margine scende di circa { $points } punto.
       *[other] Con la mossa migliore il margine scende di circa { $points } punti.
    }
remark-margin-score-better =
    { $points ->
        [one] La mossa migliore dà circa { $points } punto in più.
       *[other] La mossa migliore dà circa { $points } punti in più.
    }
remark-margin-score-worse =
    { $points ->
        [one] La mossa migliore dà circa { $points } punto in meno.
       *[other] La mossa migliore dà circa { $points } punti in meno.
    }
remark-source =
    { $points ->
        [one] Circa { $points } punto in più alla voce «{ $source }».
       *[other] Circa { $points } punti in più alla voce «{ $source }».
    }
remark-odds-better =
    { $times ->
        [0] La mossa migliore non va a segno quasi mai.
        [1] La mossa migliore va a segno circa una volta su 10.
        [10] La mossa migliore va a segno quasi sempre.
       *[other] La mossa migliore va a segno circa { $times } volte su 10.
    }
remark-odds-this-turn =
    { $times ->
        [0] Entro la fine del turno, la mossa migliore non va a segno quasi mai.
        [1] Entro la fine del turno, la mossa migliore va a segno circa una volta su 10.
        [10] Entro la fine del turno, la mossa migliore va a segno quasi sempre.
       *[other] Entro la fine del turno, la mossa migliore va a segno circa { $times } volte su 10.
    }
remark-odds-played =
    { $times ->
        [0] Quella giocata non va a segno quasi mai.
        [1] Quella giocata va a segno circa una volta su 10.
        [10] Quella giocata va a segno quasi sempre.
       *[other] Quella giocata va a segno circa { $times } volte su 10.
    }
remark-target-better = Obiettivo della mossa migliore: { $target }.
remark-target-played = Obiettivo della mossa giocata: { $target }.

## What a move lost. $loss, further down, is one of these, “3 points”, or “3 points and 6% of a win”.

amount-of-win = { $percent } di probabilità di vittoria
amount-of-trophy = { $percent } di probabilità di trofeo
amount-of-bonus = { $percent } di probabilità di «{ $result }»

## Questions on a game’s mistakes

question-learn = Impara dai tuoi errori
question-learn-from = Impara dagli errori di { $name }
question-title = Domanda { $number }{ "\u00a0" }di{ "\u00a0" }{ $total }
question-ask = In partita: { $move }. Trova una mossa migliore.
question-judging = Valuto la mossa…
question-best = È la mossa migliore.
question-right = Vale all’incirca quanto la migliore, che è: { $move }.
question-again = È la mossa giocata in partita. Provane un’altra.
question-wrong = «{ $move }» ha un costo: circa { $loss }. Prova un’altra mossa.
question-wrong-small = «{ $move }» è una mossa un po’ più debole. Provane un’altra.
question-cost = Costo della mossa giocata in partita: circa { $loss }.
question-cost-small = La mossa giocata in partita era un po’ più debole.
question-solution = La migliore: { $move }.
question-show = Vedi soluzione
question-explore = Esplora
question-next = Avanti
question-skip = Salta
question-finish = Fine
question-done =
    { $found ->
        [one] Hai risposto bene a { $found } domanda su { $total }.
       *[other] Hai risposto bene a { $found } domande su { $total }.
    }
question-away = La domanda riguarda un’altra mossa.
question-back = Torna alla domanda

## The review of a whole game

review-working = Valuto la mossa { $move } di { $total }…
review-starting = Si comincia…
review-meanwhile = Intanto puoi scorrere la partita, oppure tornare più tardi.
review-failed = La revisione si è interrotta prima della fine.
review-old = Questa revisione è di un coach precedente, quindi mancano precisione, fortuna e abitudini.
review-renew = Nuova revisione
review-measure = Che cosa mostra il grafico
review-trophy-chance = Prob. trofeo
review-win-chance = Prob. vittoria
review-scores = Punti previsti
review-team = La squadra
review-column-player = Giocatore
review-column-accuracy = Precisione
review-column-play = Scelte
review-column-luck = Fortuna
review-play-help = «Scelte» somma i costi delle mosse segnalate: un’occasione mancata due volte conta due volte.
review-luck-team = «Fortuna» è quanto il caso ha dato oltre le attese, in probabilità di trofeo.
review-luck-rivals = «Fortuna» è quanto il caso ha dato a un giocatore più che agli altri, in punti.
review-lesson = Lezione
review-whose = Mosse di chi
review-everyone = Per tutti
review-made-by = Per { $name }
habit-own =
    { $times ->
        [1] Una volta: { $habit }.
        [2] Due volte: { $habit }.
       *[other] { $times } volte: { $habit }.
    }
habit-of =
    { $times ->
        [1] { $name }, una volta: { $habit }.
        [2] { $name }, due volte: { $habit }.
       *[other] { $name }, { $times } volte: { $habit }.
    }
habit-cost = Costo: circa { $loss }.
habit-cost-each = Costo: circa { $loss } ogni volta.
review-progress = Le tue abitudini su più partite
review-best-move = La mossa migliore
review-marked = Mosse peggiori
review-more =
    { $moves ->
        [1] Mostrane un’altra
       *[other] Mostrane altre { $moves }
    }
review-no-decisions = Nessuno ha ancora preso una decisione, quindi non c’è niente da rivedere.
review-no-mistakes = Il coach non ha trovato mosse nettamente migliori di quelle giocate.
review-method = Ogni decisione è giudicata solo in base a ciò che aveva visto chi l’ha presa, e le differenze minime non contano. I numeri presuppongono che poi tutti giochino bene e non dimentichino nulla.
review-decision = { $name }, mossa { $number }
review-cost = Costo: circa { $loss }.
review-graded = { $grade }. { $line }
review-better = Meglio: { $move }
review-try-better = Provala sul tabellone
review-find = Trova di meglio
review-show = Mostra sul tabellone

## Puzzles

puzzle-title = Problema
puzzle-puzzles = Problemi
puzzle-help = Una posizione, e una mossa nettamente migliore delle altre.
puzzle-daily = Problema di oggi: { $game }
puzzle-ask = Sei { $name }. Trova la mossa migliore.
puzzle-difficulty = Difficoltà { $difficulty }
puzzle-rating = Il tuo Elo: { $rating }
puzzle-rating-changed = Il tuo Elo: { $rating } ({ $change })
puzzle-right = Esatto!
puzzle-over = La soluzione è indicata sul tabellone
puzzle-wrong = C’è una mossa migliore di «{ $move }». Provane un’altra.
puzzle-lead = Costo della seconda mossa migliore: circa { $loss }.
puzzle-lead-small = La seconda mossa migliore è un po’ più debole.
puzzle-next = Altro problema
puzzle-missing = Impossibile aprire questo problema
puzzle-sharing-title = Link a questo problema
puzzle-sharing-help = Chi lo apre trova la stessa posizione, senza la soluzione.
puzzle-sharing-link = Link al problema

## Progress over many games

progress-title = I tuoi progressi
progress-link = Altri problemi e i tuoi progressi
progress-game = Gioco
progress-puzzles =
    { $solved ->
        [one] Il tuo Elo è { $rating }, con { $solved } problema su { $tried } risolto al primo tentativo.
       *[other] Il tuo Elo è { $rating }, con { $solved } problemi su { $tried } risolti al primo tentativo.
    }
progress-no-puzzles = Più ne risolvi, più diventano difficili.
progress-solve = Risolvine uno
progress-games = Le tue ultime partite
progress-no-games = Finisci una partita e il coach ti mostrerà che cosa fai bene e che cosa continua a costarti caro.
progress-unreviewed = Senza revisione
progress-summary =
    { $marked ->
        [one] Precisione { $accuracy }, { $marked } mossa segnalata
       *[other] Precisione { $accuracy }, { $marked } mosse segnalate
    }
progress-review =
    { $games ->
        [one] Rivedi { $games } partita
       *[other] Rivedi { $games } partite
    }
progress-reviewing = Revisione…
progress-habits = Abitudini
progress-across =
    { $games ->
        [one] In { $games } partita rivista:
       *[other] In { $games } partite riviste:
    }
progress-no-habits = Nessun errore si è ripetuto.
progress-by-game = Partita per partita: { $times }.
progress-accuracy-trend-rising = La tua precisione è in crescita.
progress-accuracy-trend-falling = La tua precisione è in calo.
progress-accuracy-trend-unclear = La tua precisione non mostra ancora una tendenza chiara.
progress-accuracy-trend-unknown = Servono sei partite riviste per capire se stai migliorando.
progress-habit-trend-rising = Ti capita più spesso.
progress-habit-trend-falling = Ti capita meno spesso.
progress-habit-trend-unclear = Ancora nessuna tendenza chiara.
