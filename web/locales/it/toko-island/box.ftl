## Dealing a set-up

deal-first = Chi comincia
deal-tools = Attrezzi sulla nave
deal-bay = Stiva ×{ $digs }
deal-count-rake = { $count ->
    [one] { $count } rastrello
   *[other] { $count } rastrelli
}
deal-count-shovel = { $count ->
    [one] { $count } pala
   *[other] { $count } pale
}
deal-count-pickaxe = { $count ->
    [one] { $count } piccone
   *[other] { $count } picconi
}
deal-note = Mescola tu, a faccia in giù, le carte della missione e i gettoni tesoro. L’assortimento degli attrezzi è una nostra ricostruzione e può differire da quello della scatola.

## The score pad

pad-section-cards = Carte
pad-section-ship = La nave
pad-section-finds = Tesori
pad-section-side_b = La vetrina
pad-help-side_b = Il nostro lato B è una ricostruzione. Se il tuo è diverso, somma tu i punti delle righe e delle colonne complete.
pad-field-collected = Carte raccolte
pad-field-tools = Attrezzi rimasti
pad-field-treasures = Tesori trovati
pad-field-board = Plancia
pad-field-spaces = Caselle piene
pad-field-points = Punti per righe e colonne piene
pad-board-ours = Come questa
pad-board-own = La mia è diversa
pad-space = { $size ->
    [small] Riga { $row }, colonna { $column }: casella piccola
    [medium] Riga { $row }, colonna { $column }: casella media
   *[large] Riga { $row }, colonna { $column }: casella grande
}

## How the crew did

verdict-lost = Gli attrezzi sono finiti prima dell’ultima carta.
verdict-won = { $points ->
    [one] Tutte le carte sono state raccolte, con { $points } punto.
   *[other] Tutte le carte sono state raccolte, con { $points } punti.
}
verdict-no-trophy = Stavolta niente trofeo.
verdict-trophy = { $shiny ->
    [true] Leggendario: un trofeo scintillante!
   *[false] Trofeo vinto!
}
