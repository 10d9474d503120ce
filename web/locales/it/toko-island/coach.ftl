## The names of moves

move-tool = { $tool ->
    [rake] Prendi un rastrello ×{ $digs }
    [shovel] Prendi una pala ×{ $digs }
   *[pickaxe] Prendi un piccone ×{ $digs }
}
move-tool-special = { $tool ->
    [rake] Prendi un rastrello ×{ $digs } ({ $special })
    [shovel] Prendi una pala ×{ $digs } ({ $special })
   *[pickaxe] Prendi un piccone ×{ $digs } ({ $special })
}
move-dig = { $zone ->
    [beach] Scava nella buca { $number } della spiaggia
    [jungle] Scava nella buca { $number } della giungla
   *[mountains] Scava nella buca { $number } della montagna
}
move-count = { $zone ->
    [beach] Prendi il gettone scoperto nella buca { $number } della spiaggia
    [jungle] Prendi il gettone scoperto nella buca { $number } della giungla
   *[mountains] Prendi il gettone scoperto nella buca { $number } della montagna
}
move-serve = { $extra ->
    [true] Usa il tesoro per la carta extra
   *[false] Usa il tesoro per la carta in cima
}
move-place = Metti il tesoro in riga { $row }, colonna { $column }
move-on = { $extra ->
    [true] Raccogli subito la carta extra
   *[false] Raccogli subito la carta in cima
}
move-stop = Finisci il turno

## What a move does

explain-tool-beach = { $digs ->
    [one] { $digs } scavo sulla spiaggia.
   *[other] { $digs } scavi sulla spiaggia.
}
explain-tool-jungle = { $digs ->
    [one] { $digs } scavo nella giungla.
   *[other] { $digs } scavi nella giungla.
}
explain-tool-mountains = { $digs ->
    [one] { $digs } scavo in montagna.
   *[other] { $digs } scavi in montagna.
}
explain-unseen = { $size ->
    [small] Un gettone piccolo.
    [medium] Un gettone medio.
   *[large] Un gettone grande.
}
explain-seen = Un gettone già visto: { $piece }.
explain-worth = { $points ->
    [one] Vale { $points } punto.
   *[other] Vale { $points } punti.
}
explain-match = Corrisponde alla carta.
explain-serve = Per la carta che chiede: { $treasures }.
explain-move-on = Raccoglie la carta rinunciando al resto: { $treasures }.
explain-place = { $points ->
    [0] Non completa ancora né righe né colonne.
    [one] Dà { $points } punto.
   *[other] Dà { $points } punti.
}
explain-stop = { $unused ->
    [0] Chiude il turno.
    [one] Chiude il turno rinunciando a { $unused } scavo.
   *[other] Chiude il turno rinunciando a { $unused } scavi.
}

## Why a move is good. “It” is the move.

reason-seen_match = { $treasure ->
    [tiki] Lì si è visto un tiki, e la carta ne chiede uno.
    [mask] Lì si è vista una maschera, e la carta ne chiede una.
    [jade] Lì si è vista una pietra di giada, e la carta ne chiede una.
    [necklace] Lì si è vista una collana, e la carta ne chiede una.
    [fossil] Lì si è visto un fossile, e la carta ne chiede uno.
   *[comb] Lì si è visto un pettine piumato, e la carta ne chiede uno.
}
reason-reaches_match = { $treasure ->
    [tiki] Arriva a un tiki già visto, e la carta ne chiede uno.
    [mask] Arriva a una maschera già vista, e la carta ne chiede una.
    [jade] Arriva a una pietra di giada già vista, e la carta ne chiede una.
    [necklace] Arriva a una collana già vista, e la carta ne chiede una.
    [fossil] Arriva a un fossile già visto, e la carta ne chiede uno.
   *[comb] Arriva a un pettine piumato già visto, e la carta ne chiede uno.
}
reason-face_up_match = { $treasure ->
    [tiki] Il tiki già scoperto corrisponde alla carta.
    [mask] La maschera già scoperta corrisponde alla carta.
    [jade] La pietra di giada già scoperta corrisponde alla carta.
    [necklace] La collana già scoperta corrisponde alla carta.
    [fossil] Il fossile già scoperto corrisponde alla carta.
   *[comb] Il pettine piumato già scoperto corrisponde alla carta.
}
reason-odds = { $times ->
    [one] Un gettone mai visto di quella misura è quello giusto circa { $times } volta su 100.
   *[other] Un gettone mai visto di quella misura è quello giusto circa { $times } volte su 100.
}
reason-look = Mostra un nuovo gettone, che potrebbe servire per una prossima carta.
reason-uncover = Apre la strada al gettone che sta sotto.
reason-fresh-beach = { $tokens ->
    [one] Può scoprire { $tokens } gettone mai visto sulla spiaggia.
   *[other] Può scoprire { $tokens } gettoni mai visti sulla spiaggia.
}
reason-fresh-jungle = { $tokens ->
    [one] Può scoprire { $tokens } gettone mai visto nella giungla.
   *[other] Può scoprire { $tokens } gettoni mai visti nella giungla.
}
reason-fresh-mountains = { $tokens ->
    [one] Può scoprire { $tokens } gettone mai visto in montagna.
   *[other] Può scoprire { $tokens } gettoni mai visti in montagna.
}
reason-bank_card = Mette al sicuro questa carta.
reason-line = { $points ->
    [one] Dà { $points } punto nella vetrina.
   *[other] Dà { $points } punti nella vetrina.
}
reminder = { $matches ->
    [true] { $piece } (gettone già visto, corrisponde)
   *[false] { $piece } (gettone già visto, non corrisponde)
}

## Habits: the names of mistakes that a player often makes

habit-forgot_match = Trascurare un gettone giusto già visto
habit-known_miss = Girare un gettone che si sa essere sbagliato
habit-hasty_find = Prendere un tesoro quando conveniva aspettare
habit-poor_odds = Scavare in una buca meno promettente
habit-wrong_zone = Cercare nella zona meno promettente dell’isola
habit-wrong_tool = Prendere un attrezzo con troppi o troppo pochi scavi
habit-special_early = Usare il gettone speciale troppo presto
habit-special_late = Tenere il gettone speciale troppo a lungo
habit-stopped_early = Fermarsi quando restano scavi utili
habit-moved_on_early = Raccogliere una carta troppo presto
habit-moved_on_late = Insistere troppo su una carta
habit-wrong_card = Usare un tesoro per la carta sbagliata
habit-wrong_space = Mettere un tesoro in una casella meno utile

## Where points come from

source-cards = Carte
source-small = Tesori piccoli
source-medium = Tesori medi
source-large = Tesori grandi
source-rows = Righe piene
source-columns = Colonne piene
source-lines = Righe e colonne piene
source-treasures = Tesori
bonus = Risultato leggendario
