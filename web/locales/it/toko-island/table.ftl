## Parts of the table

island = L’isola
pane = La nave e la collezione
ship = La nave
cabinet = La vetrina
mission = La missione
crew = L’equipaggio
playing = Tocca a { $name }
memory-aid-on = Promemoria: i gettoni già visti mostrano la loro figura.

## The island

hole = { $count ->
    [0] { $hole }: nessun gettone coperto
    [one] { $hole }: { $count } gettone coperto ({ $sizes })
   *[other] { $hole }: { $count } gettoni coperti ({ $sizes })
}
seen-here = Tesoro visto qui: { $piece }
face-up = { $hole }, gettone scoperto: { $piece }
count-detail = Prendi questo gettone per la carta. Costa uno scavo.
barred-empty = Questa buca è vuota.
barred-all_turned = Qui è già tutto scoperto.
barred-no_tool = Prima scegli un attrezzo sulla nave.
barred-other_zone = Con questo attrezzo non puoi scavare qui.
barred-no_actions = Non hai più scavi. Finisci il turno.
barred-busy = Prima pensa al tesoro appena trovato.
barred-over = La partita è finita.
hand = { $left ->
    [one] { $tool }: resta { $left } scavo su { $digs }
   *[other] { $tool }: restano { $left } scavi su { $digs }
}
end-turn = Fine turno
end-turn-detail = I gettoni scoperti tornano coperti: prima guardali bene.
end-turn-wait = Prima lascia che tutti guardino.

## The ship

bay = { $digs ->
    [one] Attrezzi da { $digs } scavo
   *[other] Attrezzi da { $digs } scavi
}
tool = { $tool } ×{ $digs }
tool-turns-beach = { $digs ->
    [one] Gira { $digs } gettone sulla spiaggia.
   *[other] Gira { $digs } gettoni sulla spiaggia.
}
tool-turns-jungle = { $digs ->
    [one] Gira { $digs } gettone nella giungla.
   *[other] Gira { $digs } gettoni nella giungla.
}
tool-turns-mountains = { $digs ->
    [one] Gira { $digs } gettone in montagna.
   *[other] Gira { $digs } gettoni in montagna.
}
tool-out = Un solo attrezzo per turno. Prima finisci questo turno.
special-detail = Una volta per partita. Sceglilo, poi scegli un attrezzo.
special-idle = Si usa con un attrezzo, all’inizio del turno.
special-useless = Adesso non serve a niente.

## Cards

card-wanted = Si cerca: { $treasures }
card-found = Tesori trovati: { $treasures }
card-collected = Tesori raccolti: { $treasures }
card-to-find = Ancora da trovare: { $treasures }
serve-detail = Usa il tesoro per questa carta.
collect-card = Raccogli questa carta
collect-card-detail = Non costa scavi, ma gli altri suoi tesori non daranno punti.
pile = { $count ->
    [one] { $count } carta coperta
   *[other] { $count } carte coperte
}

## The cabinet

size-scores = { $size ->
    [small] Un tesoro piccolo vale { $points }
    [medium] Un tesoro medio vale { $points }
   *[large] Un tesoro grande vale { $points }
}
shelf = { $found ->
    [0] { $treasure }: { $found } su { $all } in vetrina
   *[other] { $treasure }: { $found } su { $all } in vetrina (formato { $sizes })
}
space-filled = Riga { $row }, colonna { $column }: { $piece }
space-free = { $size ->
    [small] Riga { $row }, colonna { $column }: casella piccola, libera
    [medium] Riga { $row }, colonna { $column }: casella media, libera
   *[large] Riga { $row }, colonna { $column }: casella grande, libera
}
scores-now = { $points ->
    [one] Dà subito { $points } punto.
   *[other] Dà subito { $points } punti.
}
wrong-size = Questa casella è per un’altra misura.
line-row = { $full ->
    [true] Riga { $number }: completa, { $points }
   *[false] Riga { $number }: { $points } quando è completa
}
line-column = { $full ->
    [true] Colonna { $number }: completa, { $points }
   *[false] Colonna { $number }: { $points } quando è completa
}
set-aside = Da parte: { $piece }
