## The turn line: one short line above the table

prompt-over = La expedición ha terminado.
prompt-dealing = Cargando el barco…
prompt-picking = { $name } elige una herramienta.
prompt-digging = { $zone ->
    [beach] { $name } excava en la playa.
    [jungle] { $name } excava en la selva.
   *[mountains] { $name } excava en la montaña.
}
prompt-tool = { $name }: elige una herramienta del barco.
prompt-armed = { $name }: elige herramienta.
prompt-dig = { $zone ->
    [beach] { $name }: excava en la playa ({ $left ->
        [one] queda
       *[other] quedan
    } { $left }).
    [jungle] { $name }: excava en la selva ({ $left ->
        [one] queda
       *[other] quedan
    } { $left }).
   *[mountains] { $name }: excava en la montaña ({ $left ->
        [one] queda
       *[other] quedan
    } { $left }).
}
prompt-count = { $name }: una ficha destapada sirve. ¡Llévatela!
prompt-stop = { $name }: fíjate bien y termina tu turno.
prompt-serve = { $name }: elige una carta para este tesoro.
prompt-place = { $name }: elige su casilla en la vitrina.

## Tips, read aloud to a six-year-old: short, simple, and with no signs or abbreviations

tip-title = Qué hacer
find-first = { $treasure ->
    [tiki] ¡Busca el tiki!
    [mask] ¡Busca la máscara!
    [jade] ¡Busca la piedra de jade!
    [necklace] ¡Busca el collar!
    [fossil] ¡Busca el fósil!
   *[comb] ¡Busca el peine de plumas!
}
find-or = { $treasure ->
    [tiki] ¡O el tiki!
    [mask] ¡O la máscara!
    [jade] ¡O la piedra de jade!
    [necklace] ¡O el collar!
    [fossil] ¡O el fósil!
   *[comb] ¡O el peine de plumas!
}
tip-goal = { $cards ->
    [1] ¡Consigue una carta para ganar!
   *[other] ¡Consigue las { $cards } cartas para ganar!
}
tip-special = ¡Toca aquí y tendrás un superturno!
tip-remember = ¡Recuerda dónde está este tesoro!
tip-watch = ¡Mira lo que encuentra { $name }!
tip-hunt = ¡Busca también los otros tesoros!

## The tip for the next step. It is $named where several people share the device.

step-tool = { $named ->
    [true] { $name }, ¡elige una herramienta!
   *[false] ¡Elige una herramienta!
}
step-dig = { $named ->
    [true] { $name }, ¡toca una ficha para destaparla!
   *[false] ¡Toca una ficha para destaparla!
}
step-count = { $named ->
    [true] { $name }, esta ficha sirve. ¡Llévatela!
   *[false] Esta ficha sirve. ¡Llévatela!
}
step-stop = { $named ->
    [true] { $name }, ¡toca aquí para terminar tu turno!
   *[false] ¡Toca aquí para terminar tu turno!
}
step-place = { $named ->
    [true] { $name }, ¡pon el tesoro en una casilla de su tamaño!
   *[false] ¡Pon el tesoro en una casilla de su tamaño!
}
step-serve = { $named ->
    [true] { $name }, ¡elige una carta para el tesoro!
   *[false] ¡Elige una carta para el tesoro!
}
step-move-on = { $named ->
    [true] { $name }, ¡toca la flecha y llévate la carta!
   *[false] ¡Toca la flecha y llévate la carta!
}

## The log. $piece is a treasure with its size: “small mask”.

log-card = { $extra ->
    [true] Sale una carta extra: { $treasures }.
   *[false] Sale una carta nueva: { $treasures }.
}
log-tool = { $tool ->
    [rake] { $name } toma un rastrillo.
    [shovel] { $name } toma una pala.
   *[pickaxe] { $name } toma un pico.
}
log-special = { $token ->
    [plus2] Usa también la ficha +2.
    [times2] Usa también la ficha ×2.
    [plus3] Usa también la ficha +3.
    [extra_card] Usa también la ficha de carta extra.
    [rake] Usa también la ficha de rastrillo.
    [shovel] Usa también la ficha de pala.
   *[pickaxe] Usa también la ficha de pico.
}
log-digs-beach = { $digs ->
    [one] Tiene { $digs } excavación en la playa.
   *[other] Tiene { $digs } excavaciones en la playa.
}
log-digs-jungle = { $digs ->
    [one] Tiene { $digs } excavación en la selva.
   *[other] Tiene { $digs } excavaciones en la selva.
}
log-digs-mountains = { $digs ->
    [one] Tiene { $digs } excavación en la montaña.
   *[other] Tiene { $digs } excavaciones en la montaña.
}
log-turned = { $zone ->
    [beach] { $name } destapa una ficha en el hoyo { $number } de la playa: { $piece }.
    [jungle] { $name } destapa una ficha en el hoyo { $number } de la selva: { $piece }.
   *[mountains] { $name } destapa una ficha en el hoyo { $number } de la montaña: { $piece }.
}
log-hidden-beach = { $size ->
    [small] { $name } destapa una ficha pequeña en el hoyo { $number } de la playa.
    [medium] { $name } destapa una ficha mediana en el hoyo { $number } de la playa.
   *[large] { $name } destapa una ficha grande en el hoyo { $number } de la playa.
}
log-hidden-jungle = { $size ->
    [small] { $name } destapa una ficha pequeña en el hoyo { $number } de la selva.
    [medium] { $name } destapa una ficha mediana en el hoyo { $number } de la selva.
   *[large] { $name } destapa una ficha grande en el hoyo { $number } de la selva.
}
log-hidden-mountains = { $size ->
    [small] { $name } destapa una ficha pequeña en el hoyo { $number } de la montaña.
    [medium] { $name } destapa una ficha mediana en el hoyo { $number } de la montaña.
   *[large] { $name } destapa una ficha grande en el hoyo { $number } de la montaña.
}
log-match = ¡Sirve: { $piece }!
log-counted = ¡{ $name } gasta una excavación y se lleva una ficha destapada: { $piece }!
log-placed = { $treasure ->
    [tiki] { $name } pone el tiki en la fila { $row }, columna { $column }.
    [mask] { $name } pone la máscara en la fila { $row }, columna { $column }.
    [jade] { $name } pone la piedra de jade en la fila { $row }, columna { $column }.
    [necklace] { $name } pone el collar en la fila { $row }, columna { $column }.
    [fossil] { $name } pone el fósil en la fila { $row }, columna { $column }.
   *[comb] { $name } pone el peine de plumas en la fila { $row }, columna { $column }.
}
log-line-scored = { $points ->
    [one] Eso da { $points } punto.
   *[other] Eso da { $points } puntos.
}
log-scored = { $treasure ->
    [tiki] El tiki da { $points }.
    [mask] La máscara da { $points }.
    [jade] La piedra de jade da { $points }.
    [necklace] El collar da { $points }.
    [fossil] El fósil da { $points }.
   *[comb] El peine de plumas da { $points }.
}
log-no-space = { $size ->
    [small] En la vitrina no quedan casillas pequeñas.
    [medium] En la vitrina no quedan casillas medianas.
   *[large] En la vitrina no quedan casillas grandes.
}
log-set-aside = { $treasure ->
    [tiki] Se aparta el tiki.
    [mask] Se aparta la máscara.
    [jade] Se aparta la piedra de jade.
    [necklace] Se aparta el collar.
    [fossil] Se aparta el fósil.
   *[comb] Se aparta el peine de plumas.
}
log-moved-on = { $name } se lleva la carta sin buscar más.
log-collected = Es la carta { $total } de { $cards }.
log-unfinished = La carta que quedó a medias tiene un hallazgo, así que cuenta como la carta { $total } de { $cards }.
log-stopped = { $tokens ->
    [0] { $name } termina el turno.
    [one] { $name } devuelve { $tokens } ficha a su sitio.
   *[other] { $name } devuelve { $tokens } fichas a su sitio.
}
log-tools-left = { $tools ->
    [one] En el barco queda { $tools } herramienta.
   *[other] En el barco quedan { $tools } herramientas.
}
log-ended-lost = Se acaban las herramientas y la expedición fracasa.
log-ended-completed = La tripulación gana, pero no alcanza el objetivo de la misión.
log-ended-trophy = ¡La tripulación gana y cumple el objetivo de la misión!
log-ended-legendary = ¡La tripulación gana con un resultado legendario!
