## Dealing a set-up

deal-first = Quién empieza
deal-tools = Herramientas del barco
deal-bay = Bodega ×{ $digs }
deal-count-rake = { $count ->
    [one] { $count } rastrillo
   *[other] { $count } rastrillos
}
deal-count-shovel = { $count ->
    [one] { $count } pala
   *[other] { $count } palas
}
deal-count-pickaxe = { $count ->
    [one] { $count } pico
   *[other] { $count } picos
}
deal-note = Mezcla tú, boca abajo, las cartas de la misión y las fichas de tesoro. El surtido de herramientas es una reconstrucción nuestra y puede diferir del de la caja.

## The score pad

pad-section-cards = Cartas
pad-section-ship = El barco
pad-section-finds = Tesoros
pad-section-side_b = La vitrina
pad-help-side_b = Nuestra cara B es una reconstrucción. Si la tuya es distinta, suma tú sus filas y columnas completas.
pad-field-collected = Cartas conseguidas
pad-field-tools = Herramientas sin usar
pad-field-treasures = Tesoros hallados
pad-field-board = Tablero
pad-field-spaces = Casillas llenas
pad-field-points = Puntos por filas y columnas completas
pad-board-ours = Como el de aquí
pad-board-own = El mío es distinto
pad-space = { $size ->
    [small] Fila { $row }, columna { $column }: pequeña
    [medium] Fila { $row }, columna { $column }: mediana
   *[large] Fila { $row }, columna { $column }: grande
}

## How the crew did

verdict-lost = Las herramientas se acabaron antes de la última carta.
verdict-won = { $points ->
    [one] Todas las cartas conseguidas, con { $points } punto.
   *[other] Todas las cartas conseguidas, con { $points } puntos.
}
verdict-no-trophy = Esta vez no hay trofeo.
verdict-trophy = { $shiny ->
    [true] ¡Un resultado legendario: trofeo brillante!
   *[false] ¡Eso vale un trofeo!
}
