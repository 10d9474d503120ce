## The turn line

over = Fin del viaje
setting-up = Preparando la mesa
your-turn = Tu turno: { $task }
named-turn = Turno de { $name }: { $task }

## Tasks. Each follows the colon above, and also stands alone with a capital. About 45 letters.

task-draft = quédate con una carta y pasa el resto
task-solo-draft = quédate con una carta de tripulación
task-starting_objectives = elige tu par de objetivos iniciales
task-place = elige un trabajador y luego un espacio
task-order = elige qué hacer ahora
task-blocked = reclama algo para aprovechar esto, u omítelo
task-end_turn = reclama ahora o termina tu turno
task-reward_claims = reclama ahora o sigue con los premios
task-explore = elige dónde se detiene un explorador
task-navigate = elige dónde se detiene tu barco
task-ship_to_beagle = navega hasta la casilla del Beagle
task-stamps = elige una pila de estampillas y un sobre
task-academy = elige un sello de los pergaminos
task-free_seal = elige un sello gratis de los pergaminos
task-purple_seal = elige qué trabajador recibe un sello morado
task-unlock = elige un espacio bloqueado para tu lente
task-free_unlock = elige qué espacio desbloquear gratis
task-locked_action = elige un espacio bloqueado y haz su acción
task-camp = monta una tienda en el campamento
task-tent_anywhere = elige cualquier campamento para una tienda
task-repeat_camp = elige cuál de tus campamentos volver a usar
task-place_explorer = elige una isla para un nuevo explorador
task-deliver = elige qué espécimen entregar al museo
task-repeat_delivery = elige qué espécimen volver a entregar
task-research_museum = elige qué espécimen del museo investigar
task-research_island = elige qué espécimen de tus islas investigar
task-research_any = investiga cualquier espécimen de la vitrina
task-objective = elige un objetivo
task-waive_objective = elige qué objetivo reclamar sin cumplirlo
task-copy_crew = elige qué carta de tripulación copiar
task-either = elige una de las dos opciones
first-stop = elige una parada y sigue si te quedan pasos
second-stop = sigue hasta una segunda parada o quédate
next-stamp = elige la pila de tu próxima estampilla
or-skip = puedes { $action } u omitir
must-skip = no es posible «{ $actions }», así que omítelo

## What to pick second, by what was picked first

picked-worker = Elige un espacio iluminado para este trabajador
picked-spot = Elige qué trabajador enviar allí
picked-stack = Elige un sobre para la estampilla
picked-envelope = Elige de qué pila sale la estampilla
picked-seal = Elige qué trabajador recibe este sello
picked-offer = Tu reserva está llena: elige un hueco para este objetivo
picked-claim = Elige un hueco para este objetivo
picked-waive = { picked-claim }
picked-crew = Elige qué trabajador reclama esta carta

## What another player is doing

doing-draft = { $name } está eligiendo tripulación
doing-starting_objectives = { $name } está eligiendo objetivos
doing-place = { $name } está colocando un trabajador
doing-order = { $name } está decidiendo qué hacer
doing-blocked = { $name } está pensando si reclamar algo
doing-end_turn = { $name } está pensando si reclamar algo
doing-reward_claims = { $name } está pensando si reclamar algo
doing-explore = { $name } está explorando
doing-navigate = { $name } está navegando
doing-ship_to_beagle = { $name } está navegando
doing-stamps = { $name } está escribiendo cartas
doing-academy = { $name } está en la academia
doing-free_seal = { $name } está en la academia
doing-purple_seal = { $name } está tomando un sello morado
doing-unlock = { $name } está desbloqueando un espacio
doing-free_unlock = { $name } está desbloqueando un espacio
doing-locked_action = { $name } está eligiendo una acción bloqueada
doing-camp = { $name } está acampando
doing-tent_anywhere = { $name } está acampando
doing-repeat_camp = { $name } ha vuelto a un campamento
doing-place_explorer = { $name } está desembarcando un explorador
doing-deliver = { $name } está en el museo
doing-repeat_delivery = { $name } está en el museo
doing-research_museum = { $name } está en el museo
doing-research_island = { $name } está investigando
doing-research_any = { $name } está investigando
doing-objective = { $name } está eligiendo un objetivo
doing-waive_objective = { $name } está reclamando un objetivo
doing-copy_crew = { $name } está eligiendo una carta de tripulación
doing-either = { $name } está eligiendo un premio

## Moves, as the names of controls and in hints. $worker is a number.

option-skip = Omitir «{ $effects }»
option-done = Seguir sin reclamar
option-keep = Quedarse con la carta «{ $crew }»
option-pair = Tomar el par { $pair } de objetivos iniciales
option-place = Colocar el trabajador { $worker }: { $spot }
option-move =
    { $ocean ->
        [true] Navegar hasta la { $space }
       *[false] Avanzar hasta la { $space }
    }
option-stamp =
    { $stack ->
        [0] Enviar una de tus estampillas usadas al sobre { $envelope }
       *[other] Enviar una estampilla de la pila { $stack } al sobre { $envelope }
    }
option-seal =
    { $colour ->
        [green] Dar al trabajador { $worker } el sello verde del pergamino { $scroll }
        [blue] Dar al trabajador { $worker } el sello azul del pergamino { $scroll }
        [yellow] Dar al trabajador { $worker } el sello amarillo del pergamino { $scroll }
       *[red] Dar al trabajador { $worker } el sello rojo del pergamino { $scroll }
    }
option-purple = Dar al trabajador { $worker } un sello morado
option-unlock = Desbloquear: { $spot }
option-borrow = Hacer la acción: { $spot }
option-tent = Montar una tienda en la { $space }
option-revisit = Volver a usar el campamento de la { $space }
option-land = Desembarcar un explorador en la isla { $island }
option-deliver = Entregar: { $specimen }
option-research = Investigar: { $specimen }
option-take =
    { $slotted ->
        [true] Tomar el { $objective } y ponerlo en el { $slot }
       *[false] Tomar el { $objective }
    }
option-waive =
    { $slotted ->
        [true] Reclamar el { $objective } en el { $slot } sin cumplirlo
       *[false] Reclamar el { $objective } sin cumplirlo
    }
option-claim =
    { $slotted ->
        [true] Reclamar el { $objective } en el { $slot }
       *[false] Reclamar el { $objective }
    }
option-copy = Usar el efecto de la carta «{ $crew }»
option-crew = Reclamar la carta «{ $crew }» con el trabajador { $worker }

## What a move gives. $reward is a label: “4 coins”, or “take an objective and gain 2 coins”.

promise-gain = Da { $reward }.
promise-action = Acción: { $reward }.
promise-keep = Al reclamarla: { $reward }.
promise-stamp = Por vaciar la pila: { $reward }.
promise-tent = Por la tienda: { $reward }.
claim-helps = Reclamar algo podría cambiarlo.
passes-markers =
    { $count ->
        [one] Deja atrás { $count } marcador de retraso.
       *[other] Deja atrás { $count } marcadores de retraso.
    }
nothing-here = Aquí no se obtiene nada.
scores-at-end =
    { $points ->
        [one] Da { $points } punto al final.
       *[other] Da { $points } puntos al final.
    }
includes-distinction =
    { $metal ->
        [silver] Incluye la distinción de plata del trabajador.
       *[gold] Incluye la distinción de oro del trabajador.
    }
lens-is-paid = Esta lente es de { $name }, que cobra del banco.
wasted =
    { $verb ->
        [place] Este trabajador no haría nada.
        [move] Detenerse aquí no daría nada.
        [crew] La carta se gastaría en vano.
       *[other] Esto no daría nada.
    }
wasted-price = Aun así pagarías { $price }.
camp-price =
    { $coins ->
        [0] Aquí una tienda es gratis.
        [one] Aquí una tienda cuesta { $coins } moneda.
       *[other] Aquí una tienda cuesta { $coins } monedas.
    }
camp-reward = Premio del campamento: { $reward }.

## Why an effect cannot be used. The reasons follow the first sentence.

not-possible = No es posible: { $action }.
short-of-knowledge =
    { $has ->
        [0] No te quedaría conocimiento.
       *[other] Solo tendrías { $has } de conocimiento.
    }
short-of-coins =
    { $needs ->
        [one]
            { $has ->
                [0] Cuesta al menos { $needs } moneda, y no tendrías ninguna.
               *[other] Cuesta al menos { $needs } moneda, y solo tendrías { $has }.
            }
       *[other]
            { $has ->
                [0] Cuesta al menos { $needs } monedas, y no tendrías ninguna.
               *[other] Cuesta al menos { $needs } monedas, y solo tendrías { $has }.
            }
    }
short-for-pitch =
    { $needs ->
        [one]
            { $has ->
                [0] La parcela cuesta { $needs } moneda, y no tendrías ninguna.
               *[other] La parcela cuesta { $needs } moneda, y solo tendrías { $has }.
            }
       *[other]
            { $has ->
                [0] La parcela cuesta { $needs } monedas, y no tendrías ninguna.
               *[other] La parcela cuesta { $needs } monedas, y solo tendrías { $has }.
            }
    }
because-evolution-no_target = Estás al final de la escala de evolución.
because-specimen-already = Este ya lo has investigado.
because-turn_order-already = Aquí solo cuenta tu primer trabajador.
because-free_scrolls-already = Tus pergaminos ya son gratis.
because-fifth_worker-already = Ya lo tienes.
because-explore-no_target = No se puede ir más lejos.
because-navigate-no_target = Tu barco está al final del océano.
because-ship_to_beagle-no_target = Tu barco ya está a su altura o por delante.
because-stamps-no_pieces = No te quedan estampillas.
because-academy-no_room = Ningún trabajador tiene sitio para un sello.
because-academy-no_target = Los pergaminos están vacíos.
because-purple_seal-no_room = { because-academy-no_room }
because-purple_seal-no_target = Ya no quedan.
because-unlock-no_pieces = No te quedan lentes.
because-unlock-no_target = Todos los espacios están desbloqueados.
because-locked_action-no_target = No queda ninguno que elegir.
because-camp-already = { barred-own_tent }
because-camp-no_room = Aquí todas las parcelas están ocupadas.
because-camp-no_pieces = No te quedan tiendas.
because-tent_anywhere-no_room = Todos los campamentos están llenos o ya tienen una tienda tuya.
because-tent_anywhere-no_pieces = { because-camp-no_pieces }
because-repeat_camp-no_target = No has montado ninguna tienda.
because-place_explorer-no_target = Ya tienes uno en cada isla.
because-deliver-no_target = No has investigado ninguno que le falte al museo.
because-repeat_delivery-no_target = No se ha entregado ningún espécimen que hayas investigado.
because-research_museum-no_target = En el museo no hay ninguno nuevo para ti.
because-research_island-no_target = En tus islas no hay ninguno nuevo para ti.
because-research_any-no_target = Ya los has investigado todos.
because-objective-no_target = No queda ninguno en esta ronda.
because-objective-no_room = Tu reserva está llena, y también los huecos para los disponibles.
because-waive_objective-no_target = No tienes ninguno que reclamar.
because-waive_objective-no_room = No tienes ningún hueco libre donde ponerlo.
because-copy_crew-no_target = No queda ninguna que copiar.

## Why something cannot be chosen

barred-locked = Bloqueado: desbloquéalo antes desde el diario pequeño.
barred-occupied = En una lente solo cabe un trabajador, y esta está ocupada.
barred-unlock_order = Antes hay que desbloquear el espacio de arriba.
barred-own_tent = Ya tienes una tienda aquí.
barred-no_slot = Tu reserva está llena y no tienes huecos libres de este color.
barred-full_row = El trabajador { $worker } no tiene sitio para otro sello.
barred-borrows_again = Una acción bloqueada no puede llevar a otra acción bloqueada.
coins-held =
    { $has ->
        [0] No tienes monedas.
        [one] Solo tienes { $has } moneda.
       *[other] Solo tienes { $has } monedas.
    }
lacks-seals = El trabajador { $worker } aún necesita { $seals }.
wild-stands-in =
    { $count ->
        [one] Su sello comodín suple { $count }.
       *[other] Sus sellos comodín suplen { $count }.
    }
takes-knowledge =
    { $rest ->
        [true]
            { $has ->
                [0] El resto costaría { $needs } de conocimiento temporal, y no tienes.
               *[other] El resto costaría { $needs } de conocimiento temporal, y solo tienes { $has }.
            }
       *[false]
            { $has ->
                [0] Eso costaría { $needs } de conocimiento temporal, y no tienes.
               *[other] Eso costaría { $needs } de conocimiento temporal, y solo tienes { $has }.
            }
    }

## The coach’s reasons. “It” is the move.

reason-crew = Te permite reclamar una carta de tripulación en este turno.
reason-objective = Te permite reclamar un objetivo en este turno.
reason-deliver = Lleva un espécimen al museo: { $specimen }.
reason-beagle = Tu barco se acerca al Beagle, así que pierdes menos puntos en sus metas.
reason-goal =
    { $points ->
        [one] Suma { $points } punto en la meta del Beagle de esta ronda.
       *[other] Suma { $points } puntos en la meta del Beagle de esta ronda.
    }
reason-land = Te permite desembarcar un explorador en una isla nueva en este turno.
reason-tent = Te da un campamento y su premio.
reason-research = Así investigas un espécimen: { $specimen }.
reason-stack = Te permite vaciar una pila de estampillas en este turno y ganar el premio que hay debajo.
reason-envelope = Te pone en cabeza en el sobre { $envelope }.
reason-unlock = Abre una acción más potente, por la que cobras cuando la usa un rival.
reason-seal =
    { $colour ->
        [green] Instruye a un trabajador con un sello verde.
        [blue] Instruye a un trabajador con un sello azul.
        [yellow] Instruye a un trabajador con un sello amarillo.
        [red] Instruye a un trabajador con un sello rojo.
       *[purple] Instruye a un trabajador con un sello morado.
    }
reason-new-objective = Te da otro objetivo que perseguir.
reason-turn-order = Te hace subir en el orden de turno de la próxima ronda.
reason-points =
    { $points ->
        [one] Suma de inmediato { $points } punto a tu puntuación final.
       *[other] Suma de inmediato { $points } puntos a tu puntuación final.
    }
reason-coins =
    { $coins ->
        [one] Te da { $coins } moneda.
       *[other] Te da { $coins } monedas.
    }
reason-save = Te ahorra el precio.

## Habits that a review names, as standalone labels

habit-paid-penalty = Pagar la penalización cuando convenía un espacio gratis
habit-spent-knowledge = Gastar conocimiento en un espacio que no lo valía
habit-wrong-worker = Enviar al trabajador equivocado
habit-passed-exploration = Dejar pasar la exploración
habit-passed-navigation = Dejar pasar la navegación
habit-passed-correspondence = Dejar pasar la correspondencia
habit-passed-academy = Dejar pasar la academia
habit-passed-special = Pasar por alto una acción especial
habit-passed-unlocking = Dejar pasar un desbloqueo
habit-passed-museum = Dejar pasar el museo
habit-passed-objective = Dejar pasar un nuevo objetivo
habit-passed-turn-order = Descuidar el orden de turno
habit-late-claim = Tardar en reclamar algo que ya estaba listo
habit-declined = Omitir algo que valía la pena
habit-overpaid = Aceptar algo que convenía omitir
habit-wrong-stop = Detenerse en una casilla peor
habit-wrong-seal = Equivocarse de sello o de trabajador
habit-wrong-stamp = Enviar la estampilla equivocada
habit-wrong-lens = Desbloquear la peor acción
habit-wrong-specimen = Elegir el peor espécimen
habit-wrong-objective = Elegir el peor objetivo o hueco
