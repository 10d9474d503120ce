## The names of moves

move-tool = { $tool ->
    [rake] Tomar un rastrillo ×{ $digs }
    [shovel] Tomar una pala ×{ $digs }
   *[pickaxe] Tomar un pico ×{ $digs }
}
move-tool-special = { $tool ->
    [rake] Tomar un rastrillo ×{ $digs } ({ $special })
    [shovel] Tomar una pala ×{ $digs } ({ $special })
   *[pickaxe] Tomar un pico ×{ $digs } ({ $special })
}
move-dig = { $zone ->
    [beach] Excavar en el hoyo { $number } de la playa
    [jungle] Excavar en el hoyo { $number } de la selva
   *[mountains] Excavar en el hoyo { $number } de la montaña
}
move-count = { $zone ->
    [beach] Usar la ficha destapada del hoyo { $number } de la playa
    [jungle] Usar la ficha destapada del hoyo { $number } de la selva
   *[mountains] Usar la ficha destapada del hoyo { $number } de la montaña
}
move-serve = { $extra ->
    [true] Asignarlo a la carta extra
   *[false] Asignarlo a la carta de arriba
}
move-place = Ponerlo en la fila { $row }, columna { $column }
move-on = { $extra ->
    [true] Llevarse ya la carta extra
   *[false] Llevarse ya la carta de arriba
}
move-stop = Terminar turno

## What a move does

explain-tool-beach = { $digs ->
    [one] { $digs } acción en la playa.
   *[other] { $digs } acciones en la playa.
}
explain-tool-jungle = { $digs ->
    [one] { $digs } acción en la selva.
   *[other] { $digs } acciones en la selva.
}
explain-tool-mountains = { $digs ->
    [one] { $digs } acción en la montaña.
   *[other] { $digs } acciones en la montaña.
}
explain-unseen = { $size ->
    [small] Una ficha pequeña.
    [medium] Una ficha mediana.
   *[large] Una ficha grande.
}
explain-seen = Una ficha conocida: { $piece }.
explain-worth = { $points ->
    [one] Vale { $points } punto.
   *[other] Vale { $points } puntos.
}
explain-match = Sirve para la carta.
explain-serve = Para la carta que pide: { $treasures }.
explain-move-on = Consigue la carta sin buscar el resto: { $treasures }.
explain-place = { $points ->
    [0] Aún no completa ninguna línea.
    [one] Da { $points } punto.
   *[other] Da { $points } puntos.
}
explain-stop = { $unused ->
    [0] Termina el turno.
    [one] Termina el turno con { $unused } acción sin usar.
   *[other] Termina el turno con { $unused } acciones sin usar.
}

## Why a move is good. “It” is the move.

reason-seen_match = { $treasure ->
    [tiki] Ahí se vio un tiki, y la carta pide uno.
    [mask] Ahí se vio una máscara, y la carta pide una.
    [jade] Ahí se vio una piedra de jade, y la carta pide una.
    [necklace] Ahí se vio un collar, y la carta pide uno.
    [fossil] Ahí se vio un fósil, y la carta pide uno.
   *[comb] Ahí se vio un peine de plumas, y la carta pide uno.
}
reason-reaches_match = { $treasure ->
    [tiki] Llega hasta un tiki ya visto, y la carta pide uno.
    [mask] Llega hasta una máscara ya vista, y la carta pide una.
    [jade] Llega hasta una piedra de jade ya vista, y la carta pide una.
    [necklace] Llega hasta un collar ya visto, y la carta pide uno.
    [fossil] Llega hasta un fósil ya visto, y la carta pide uno.
   *[comb] Llega hasta un peine de plumas ya visto, y la carta pide uno.
}
reason-face_up_match = { $treasure ->
    [tiki] Sirve el tiki que ya está destapado.
    [mask] Sirve la máscara que ya está destapada.
    [jade] Sirve la piedra de jade que ya está destapada.
    [necklace] Sirve el collar que ya está destapado.
    [fossil] Sirve el fósil que ya está destapado.
   *[comb] Sirve el peine de plumas que ya está destapado.
}
reason-odds = { $times ->
    [one] Una ficha desconocida de ese tamaño sirve más o menos { $times } vez de cada 100.
   *[other] Una ficha desconocida de ese tamaño sirve unas { $times } veces de cada 100.
}
reason-look = Muestra una ficha nueva, que quizá sirva para otra carta.
reason-uncover = Abre camino hasta la ficha de debajo.
reason-fresh-beach = { $tokens ->
    [one] Permite destapar { $tokens } ficha desconocida en la playa.
   *[other] Permite destapar { $tokens } fichas desconocidas en la playa.
}
reason-fresh-jungle = { $tokens ->
    [one] Permite destapar { $tokens } ficha desconocida en la selva.
   *[other] Permite destapar { $tokens } fichas desconocidas en la selva.
}
reason-fresh-mountains = { $tokens ->
    [one] Permite destapar { $tokens } ficha desconocida en la montaña.
   *[other] Permite destapar { $tokens } fichas desconocidas en la montaña.
}
reason-bank_card = Asegura esta carta.
reason-line = { $points ->
    [one] Da { $points } punto en la colección.
   *[other] Da { $points } puntos en la colección.
}
reminder = { $matches ->
    [true] { $piece } (se vio antes y sirve)
   *[false] { $piece } (se vio antes y no sirve)
}

## Habits: the names of mistakes that a player often makes

habit-forgot_match = Pasar por alto una ficha ya vista que servía
habit-known_miss = Destapar una ficha sabiendo que no sirve
habit-hasty_find = Llevarse un tesoro cuando convenía esperar
habit-poor_odds = Excavar en un hoyo menos prometedor
habit-wrong_zone = Buscar en la zona menos prometedora de la isla
habit-wrong_tool = Tomar una herramienta del tamaño equivocado
habit-special_early = Gastar la ficha especial antes de tiempo
habit-special_late = Guardarse demasiado la ficha especial
habit-stopped_early = Parar cuando quedaban excavaciones útiles
habit-moved_on_early = Cambiar de carta antes de tiempo
habit-moved_on_late = Insistir demasiado en una carta
habit-wrong_card = Asignar un hallazgo a la carta equivocada
habit-wrong_space = Poner un hallazgo en una casilla peor

## Where points come from

source-cards = Cartas
source-small = Tesoros pequeños
source-medium = Tesoros medianos
source-large = Tesoros grandes
source-rows = Filas completas
source-columns = Columnas completas
source-lines = Filas y columnas completas
source-treasures = Tesoros
bonus = Resultado legendario
