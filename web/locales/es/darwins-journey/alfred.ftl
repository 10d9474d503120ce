## His name and levels

alfred = Alfred
level = Nivel de Alfred
level-help = En solitario juegas contra Alfred, que sigue un mazo de cartas. Ganas si lo superas en puntos.
level-white = Fácil (tablero blanco)
level-blue = Medio (tablero azul)
level-yellow = Difícil (tablero amarillo)
level-green = Muy difícil (tablero verde)
alfred-level = Alfred: { $level }
alfred-about = Sigue sus cartas y siempre juega primero

## His board. $reward is a label from effects.ftl.

his-coins-help = Guarda { $most } como máximo, y cada moneda de más es un paso de bonificación
his-tent-reward = Cuando la monta: { $reward }
his-stack-reward = Cuando la vacía: { $reward }
rows = Filas de sellos
row-resting = Descansa esta ronda
row-lead = { $seal }: el color principal de la fila, su preferido
row-slot = Fila { $row }, hueco de sello { $slot }
row-bracket = Llena todas las filas hasta su corchete, desde arriba, antes de pasar de alguno
row-slot-reward = Al llenarlo: { $reward }
row-scores =
    { $seals ->
        [one] Una fila con { $seals } sello da { $points } al final
       *[other] Una fila con { $seals } sellos da { $points } al final
    }
loop-space = Casilla de bonificación { $space }
loop-here = Su marcador está aquí
loop-reward = Cuando entra en ella: { $reward }
loop-card = La carta de bonificación de la casilla { $space }
loop-card-round =
    { $now ->
        [true] Ronda { $round }, la actual: { $reward }
       *[false] Ronda { $round }: { $reward }
    }

## His cards

his-cards = Sus cartas
card-in-deck =
    { $up ->
        [true] Carta { $card }, boca arriba
       *[false] Carta { $card }, aún por robar
    }
card-drawn = La carta que robó: la { $card }
card-next = Su próxima carta
cards-return = Ya salieron todas las cartas con entrega, así que el mazo se rehace antes de que vuelva a robar
card-line =
    { $outcome ->
        [failed] { $number }. { $option } (no pudo)
        [done] { $number }. { $option } (lo hizo)
       *[open] { $number }. { $option }
    }
card-option-main =
    { $count ->
        [one] Usar los diarios principales, probando con el trabajador { $workers }
       *[other] Usar los diarios principales, probando con los trabajadores { $workers }, en ese orden
    }
card-option-unlock = Desbloquear un espacio
card-option-left = Ocupar la loseta superior izquierda del diario especial
card-option-right = Ocupar la loseta superior derecha del diario especial
card-option-deliver = Entregar un espécimen
card-option-rest = Descansar

## The same as printed on a card: one or two words of about 8 letters

card-brief-main = Diarios
card-brief-unlock = Lente
card-brief-left = Especial izq.
card-brief-right = Especial der.
card-brief-deliver = Entrega
card-brief-rest = Descanso

## Watching him

alfred-playing = Juega Alfred
ask-why = Motivo
pause = Pausa
resume = Continuar
next-step = Siguiente paso
skip-alfred = Saltar jugadas de Alfred
skip-alfred-brief = Saltar
last-turn = Último turno de Alfred
last-turn-brief = Último turno
last-turn-in-log = El registro cuenta cada paso y sus motivos.
alfred-went =
    { $option ->
        [rest] Alfred descansó.
        [special] Alfred fue a una loseta especial.
       *[other] Alfred colocó un trabajador: { $spot }.
    }

## What he does

alfred-shuffles = Alfred baraja todas sus cartas.
alfred-shuffles-why = Todas las cartas con entrega estaban boca arriba.
alfred-draws = Alfred roba la carta { $card }.
alfred-will =
    { $option ->
        [main] Alfred usará los diarios principales con el trabajador { $worker }.
        [unlock] Alfred desbloqueará un espacio.
        [left] Alfred ocupará la loseta superior izquierda del diario especial.
        [right] Alfred ocupará la loseta superior derecha del diario especial.
        [deliver] Alfred entregará un espécimen.
       *[rest] Alfred descansará.
    }
alfred-cannot =
    { $option ->
        [main] Alfred no puede usar los diarios principales.
        [unlock] Alfred no puede desbloquear un espacio.
        [left] Alfred no puede ocupar la loseta superior izquierda del diario especial.
        [right] Alfred no puede ocupar la loseta superior derecha del diario especial.
        [deliver] Alfred no puede entregar un espécimen.
       *[rest] Alfred no puede descansar.
    }
alfred-picks =
    { $what ->
        [spot] Alfred elige un espacio.
        [unlock] Alfred elige un espacio bloqueado.
        [row] Alfred elige una fila.
        [seal] Alfred elige un sello.
        [envelope] Alfred elige un sobre.
        [specimen] Alfred elige un espécimen.
        [explorer] Alfred elige un explorador.
        [spaces] Alfred elige dónde actuar.
       *[camp] Alfred elige un campamento.
    }
alfred-acts-on =
    { $count ->
        [one] Alfred actúa en la casilla { $spaces } de la isla { $island }.
       *[other] Alfred actúa en las casillas { $spaces } de la isla { $island }.
    }
alfred-rests = Alfred deja descansar al trabajador { $worker }.
alfred-discards = Alfred descarta el { $objective }.
alfred-discards-why = No guarda objetivos, y retira primero los de oro.
alfred-discards-none = Alfred no encuentra ningún objetivo que descartar.
alfred-exchanges = Recibe { $coins } en lugar de { $knowledge } de conocimiento.
alfred-overflows =
    { $coins ->
        [one] Tiene la bolsa llena, así que obtiene { $steps } por { $coins } moneda de más.
       *[other] Tiene la bolsa llena, así que obtiene { $steps } por { $coins } monedas de más.
    }
alfred-advances =
    { $count ->
        [one] Alfred da { $count } paso de bonificación, hasta la casilla { $space } de su circuito.
       *[other] Alfred da { $count } pasos de bonificación, hasta la casilla { $space } de su circuito.
    }
alfred-uses-card = Alfred usa la carta de bonificación de la casilla { $space }.
alfred-uses-card-why = En esta ronda indica «{ $effects }».

## Why he takes an option of his card, or cannot

first-on-card = Es lo primero de su carta, y { $worker } es su trabajador libre situado más abajo.
first-possible = Es lo primero de su carta que puede hacer, y { $worker } es su trabajador libre situado más abajo.
worker-first = Su carta nombra primero al trabajador { $worker }.
passed-used =
    { $count ->
        [one] Ya usó al trabajador { $workers }.
       *[other] Ya usó a los trabajadores { $workers }.
    }
passed-no_spot =
    { $count ->
        [one] El trabajador { $workers } no tiene ningún espacio al que ir.
       *[other] Los trabajadores { $workers } no tienen ningún espacio al que ir.
    }
passed-coins =
    { $count ->
        [one] El trabajador { $workers } le costaría más de lo que tiene.
       *[other] Los trabajadores { $workers } le costarían más de lo que tiene.
    }
worker-next = Así que pasa al siguiente de su carta: { $worker }.
failed-diary_occupied =
    { $option ->
        [unlock] Ya hay un trabajador en el diario pequeño.
       *[other] Ya hay un trabajador en el diario especial.
    }
failed-no_seal_to_buy = El trabajador { $worker } iría a la academia, donde no podría comprar nada.
failed-no_lens = No le quedan lentes.
failed-all_unlocked = Todos los espacios de los diarios principales están desbloqueados.
failed-coins = No tiene suficientes monedas.
failed-no_specimen = No ha investigado nada que le falte al museo.
failed-no_spot = Este tablero no tiene ese espacio.

## Why he chooses as he does. “Lowest” and “highest” mean positions on the page.

why-only =
    { $what ->
        [spot] Es el único espacio que puede usar el trabajador { $row }.
        [unlock] Solo puede pagar un espacio bloqueado.
        [specimen] Solo tiene un espécimen que le falte al museo.
        [explorer] Solo uno de sus exploradores puede moverse.
       *[camp] Solo le sirve un campamento.
    }
only-matching-lock = La fila { $row } es la más alta que coincide con un espacio bloqueado que puede pagar, y solo coincide con este.
why-lowest_spot = Elige el espacio más bajo de una página que pueda usar el trabajador { $row }.
why-fewest_missing = De los espacios más bajos al alcance del trabajador { $row }, elige aquel para el que le faltan menos sellos.
why-leftmost_colour = Entre espacios iguales, elige el color situado más a la izquierda en la fila { $row }.
why-highest_spot = De los espacios bloqueados con colores de la fila { $row }, elige el más alto en su página.
why-lead_colour =
    { $what ->
        [seal] Prefiere el color { $colour }, el principal de la fila.
       *[unlock] Entre espacios bloqueados iguales, elige el color principal de la fila { $row }.
    }
why-most_seals = Entre espacios bloqueados iguales, elige el que usa más sellos de la fila { $row }.
why-cheapest =
    { $what ->
        [camp] Elige el campamento más barato.
       *[unlock] Ninguna fila tiene el color de un espacio bloqueado que pueda pagar, así que elige el más barato.
    }
why-leftmost_page = Ninguna fila tiene el color de un espacio bloqueado que pueda pagar, así que, de los más baratos, elige el de más a la izquierda.
why-before_bracket = La fila { $row } es la más alta con sitio antes del corchete.
why-has_room = Ya no hay sitio antes de ningún corchete, y la fila { $row } es la más alta con algún hueco.
why-leftmost_allowed = No puede conseguir el color principal, y toma del pergamino { $scroll } el primer sello por la izquierda que le sirve.
why-takes_majority = El sobre { $envelope } es el más alto en el que puede quitarle la mayoría a su rival.
why-none_of_his = Como no puede quitarle ninguna mayoría a su rival, elige el sobre más alto sin estampillas suyas.
why-fewest_stamps = Como no puede quitarle ninguna mayoría a su rival, elige el sobre donde tiene menos estampillas.
why-both_researched = Prefiere un espécimen que su rival también podría entregar.
why-most_coins = Prefiere el espécimen que da más monedas.
why-top_left = Entre especímenes iguales, elige el más cercano a la esquina superior izquierda.
why-rightmost = De sus exploradores que pueden avanzar, mueve el de más a la derecha.
why-last_two = De las acciones por las que pasa, solo hace las dos últimas.
pays-for-missing =
    { $count ->
        [one] Debe pagar por { $count } sello que le falta.
       *[other] Debe pagar por { $count } sellos que le faltan.
    }
