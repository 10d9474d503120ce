## His name and levels

alfred = Alfred
level = Livello di Alfred
level-help = In solitario sfidi Alfred, che segue un mazzo di carte. Vinci se fai più punti di lui.
level-white = Facile (plancia bianca)
level-blue = Medio (plancia blu)
level-yellow = Difficile (plancia gialla)
level-green = Estremo (plancia verde)
alfred-level = Alfred: { $level }
alfred-about = Segue le sue carte e gioca per primo in ogni round

## His board. $reward is a label from effects.ftl.

his-coins-help = Può averne al massimo { $most }, e ognuna in eccesso è un passo bonus
his-tent-reward = Quando la pianta: { $reward }
his-stack-reward = Quando la svuota: { $reward }
rows = File di sigilli
row-resting = A riposo in questo round
row-lead = { $seal }: è il colore guida della fila, quello che preferisce
row-slot = Fila { $row }, slot sigillo { $slot }
row-bracket = Riempie ogni fila fino alla parentesi, partendo dall’alto, prima di superarne una
row-slot-reward = Quando lo riempie: { $reward }
row-scores =
    { $seals ->
        [one] Una fila con { $seals } sigillo vale { $points } alla fine
       *[other] Una fila con { $seals } sigilli vale { $points } alla fine
    }
loop-space = Casella bonus { $space }
loop-here = Il suo segnalino è qui
loop-reward = Quando ci entra: { $reward }
loop-card = La carta bonus sulla casella { $space }
loop-card-round =
    { $now ->
        [true] Round { $round }, in corso: { $reward }
       *[false] Round { $round }: { $reward }
    }

## His cards

his-cards = Le sue carte
card-in-deck =
    { $up ->
        [true] Carta { $card }, scoperta
       *[false] Carta { $card }, ancora da pescare
    }
card-drawn = Ha pescato la carta { $card }
card-next = Prossima carta
cards-return = Le carte con una consegna sono tutte scoperte: il mazzo si ricompone prima della prossima pescata
card-line =
    { $outcome ->
        [failed] { $number }. { $option } (impossibile)
        [done] { $number }. { $option } (fatto)
       *[open] { $number }. { $option }
    }
card-option-main =
    { $count ->
        [one] Usare i diari principali, provando il lavoratore { $workers }
       *[other] Usare i diari principali, provando nell’ordine i lavoratori { $workers }
    }
card-option-unlock = Sbloccare uno spazio
card-option-left = Occupare la tessera in alto a sinistra del diario speciale
card-option-right = Occupare la tessera in alto a destra del diario speciale
card-option-deliver = Consegnare un esemplare
card-option-rest = Riposare

## The same as printed on a card: one or two words of about 8 letters

card-brief-main = Diari
card-brief-unlock = Sblocca
card-brief-left = Speciale sx
card-brief-right = Speciale dx
card-brief-deliver = Consegna
card-brief-rest = Riposa

## Watching him

alfred-playing = Gioca Alfred
ask-why = Perché?
pause = Pausa
resume = Riprendi
next-step = Prossimo passo
skip-alfred = Salta le mosse di Alfred
skip-alfred-brief = Salta
last-turn = Ultimo turno di Alfred
last-turn-brief = Ultimo turno
last-turn-in-log = Il registro ne racconta ogni passo, con le sue ragioni.
alfred-went =
    { $option ->
        [rest] Alfred ha riposato.
        [special] Alfred è andato su una tessera speciale.
       *[other] Alfred è andato sullo spazio «{ $spot }».
    }

## What he does

alfred-shuffles = Alfred rimescola tutte le sue carte.
alfred-shuffles-why = Le carte con una consegna erano tutte scoperte.
alfred-draws = Alfred pesca la carta { $card }.
alfred-will =
    { $option ->
        [main] Alfred userà i diari principali, con il lavoratore { $worker }.
        [unlock] Alfred sbloccherà uno spazio.
        [left] Alfred occuperà la tessera in alto a sinistra del diario speciale.
        [right] Alfred occuperà la tessera in alto a destra del diario speciale.
        [deliver] Alfred consegnerà un esemplare.
       *[rest] Alfred riposerà.
    }
alfred-cannot =
    { $option ->
        [main] Alfred non può usare i diari principali.
        [unlock] Alfred non può sbloccare spazi.
        [left] Alfred non può occupare la tessera in alto a sinistra del diario speciale.
        [right] Alfred non può occupare la tessera in alto a destra del diario speciale.
        [deliver] Alfred non può consegnare esemplari.
       *[rest] Alfred non può riposare.
    }
alfred-picks =
    { $what ->
        [spot] Alfred sceglie uno spazio.
        [unlock] Alfred sceglie uno spazio bloccato.
        [row] Alfred sceglie una fila.
        [seal] Alfred sceglie un sigillo.
        [envelope] Alfred sceglie una busta.
        [specimen] Alfred sceglie un esemplare.
        [explorer] Alfred sceglie un esploratore.
        [spaces] Alfred sceglie dove agire.
       *[camp] Alfred sceglie un accampamento.
    }
alfred-acts-on =
    { $count ->
        [one] Alfred agisce sulla casella { $spaces } dell’isola { $island }.
       *[other] Alfred agisce sulle caselle { $spaces } dell’isola { $island }.
    }
alfred-rests = Alfred fa riposare il lavoratore { $worker }.
alfred-discards = Alfred scarta { $objective }.
alfred-discards-why = Non tiene obiettivi, e toglie per primi quelli d’oro.
alfred-discards-none = Alfred non trova obiettivi da scartare.
alfred-exchanges =
    { $knowledge ->
        [one] Prende { $coins } al posto di { $knowledge } conoscenza.
       *[other] Prende { $coins } al posto di { $knowledge } conoscenze.
    }
alfred-overflows =
    { $coins ->
        [one] Ha la borsa piena, quindi fa { $steps } per { $coins } moneta in eccesso.
       *[other] Ha la borsa piena, quindi fa { $steps } per { $coins } monete in eccesso.
    }
alfred-advances =
    { $count ->
        [one] Alfred fa { $count } passo bonus, fino alla casella { $space } del suo circuito.
       *[other] Alfred fa { $count } passi bonus, fino alla casella { $space } del suo circuito.
    }
alfred-uses-card = Alfred usa la carta bonus sulla casella { $space }.
alfred-uses-card-why = Per questo round indica «{ $effects }».

## Why he takes an option of his card, or cannot

first-on-card = È la prima voce della sua carta, e { $worker } è il suo lavoratore libero più in basso.
first-possible = È la prima voce della sua carta che può eseguire, e { $worker } è il suo lavoratore libero più in basso.
worker-first = La sua carta indica per primo il lavoratore { $worker }.
passed-used =
    { $count ->
        [one] Il lavoratore { $workers } è già stato usato.
       *[other] I lavoratori { $workers } sono già stati usati.
    }
passed-no_spot =
    { $count ->
        [one] Il lavoratore { $workers } non ha spazi in cui andare.
       *[other] I lavoratori { $workers } non hanno spazi in cui andare.
    }
passed-coins =
    { $count ->
        [one] Il lavoratore { $workers } gli costerebbe più di quanto ha.
       *[other] I lavoratori { $workers } gli costerebbero più di quanto ha.
    }
worker-next = Quindi tocca al lavoratore { $worker }, il successivo sulla carta.
failed-diary_occupied =
    { $option ->
        [unlock] Nel diario piccolo c’è già un lavoratore.
       *[other] Nel diario speciale c’è già un lavoratore.
    }
failed-no_seal_to_buy = Il lavoratore { $worker } andrebbe all’accademia, dove Alfred non potrebbe comprare nulla.
failed-no_lens = Non ha più lenti.
failed-all_unlocked = Tutti gli spazi dei diari principali sono sbloccati.
failed-coins = Non ha abbastanza monete.
failed-no_specimen = Non ha studiato nulla che manchi al museo.
failed-no_spot = Su questo tabellone lo spazio non esiste.

## Why he chooses as he does. “Lowest” and “highest” mean positions on the page.

why-only =
    { $what ->
        [spot] È l’unico spazio che il lavoratore { $row } può usare.
        [unlock] Può permettersi di sbloccare un solo spazio.
        [specimen] Ha un solo esemplare che manca al museo.
        [explorer] Solo uno dei suoi esploratori può muoversi.
       *[camp] C’è un solo accampamento adatto.
    }
only-matching-lock = La fila { $row } è la più alta che corrisponde a uno spazio bloccato alla sua portata, e corrisponde solo a questo.
why-lowest_spot = Sceglie lo spazio più in basso nella pagina tra quelli che il lavoratore { $row } può usare.
why-fewest_missing = Tra gli spazi più in basso aperti al lavoratore { $row }, sceglie quello per cui mancano meno sigilli.
why-leftmost_colour = Tra spazi equivalenti, sceglie il colore più a sinistra nella fila { $row }.
why-highest_spot = Tra gli spazi bloccati nei colori della fila { $row }, sceglie quello più in alto nella sua pagina.
why-lead_colour =
    { $what ->
        [seal] Preferisce il colore guida della fila: { $colour }.
       *[unlock] Tra spazi bloccati equivalenti, sceglie il colore guida della fila { $row }.
    }
why-most_seals = Tra spazi bloccati equivalenti, sceglie quello che usa più sigilli della fila { $row }.
why-cheapest =
    { $what ->
        [camp] Sceglie l’accampamento meno caro.
       *[unlock] Nessuna fila ha il colore di uno spazio bloccato alla sua portata, quindi sceglie il meno caro.
    }
why-leftmost_page = Nessuna fila ha il colore di uno spazio bloccato alla sua portata, quindi sceglie il più a sinistra tra i meno cari.
why-before_bracket = La fila { $row } è la più alta che ha posto prima della parentesi.
why-has_room = Prima delle parentesi è tutto pieno, e la fila { $row } è la più alta che ha ancora posto.
why-leftmost_allowed = Non può avere il colore guida e prende il sigillo adatto più a sinistra sulla pergamena { $scroll }.
why-takes_majority = La busta { $envelope } è la più alta su cui può strappare la maggioranza all’avversario.
why-none_of_his = Non potendo strappare maggioranze all’avversario, sceglie la busta più alta su cui non ha francobolli.
why-fewest_stamps = Non potendo strappare maggioranze all’avversario, sceglie la busta su cui ha meno francobolli.
why-both_researched = Preferisce un esemplare che anche l’avversario potrebbe consegnare.
why-most_coins = Preferisce l’esemplare che frutta più monete.
why-top_left = Tra esemplari equivalenti, sceglie quello più in alto a sinistra.
why-rightmost = Muove l’esploratore più a destra tra quelli che possono avanzare.
why-last_two = Delle azioni che incontra, esegue solo le ultime due.
pays-for-missing =
    { $count ->
        [one] Deve pagare per { $count } sigillo mancante.
       *[other] Deve pagare per { $count } sigilli mancanti.
    }
