## Gains. These also follow the verb “gains”.

gain-vp =
    { $amount ->
        [one] { $amount } punto
       *[other] { $amount } puntos
    }
gain-coins =
    { $amount ->
        [one] { $amount } moneda
       *[other] { $amount } monedas
    }
gain-knowledge = { $amount } de conocimiento
gain-evolution =
    { $amount ->
        [one] { $amount } paso de evolución
       *[other] { $amount } pasos de evolución
    }
gain-free_scrolls = pergaminos gratis en adelante
gain-book =
    { $amount ->
        [one] { $amount } libro más al final
       *[other] { $amount } libros más al final
    }
gain-fifth_worker = un quinto trabajador
gain-penalty_cut =
    { $amount ->
        [one] { $amount } moneda de descuento en cada penalización por ocupación
       *[other] { $amount } monedas de descuento en cada penalización por ocupación
    }
gain-lag_cap =
    { $amount ->
        [one] un tope de { $amount } punto por marcador de retraso
       *[other] un tope de { $amount } puntos por marcador de retraso
    }
gain-bonus =
    { $amount ->
        [one] { $amount } paso de bonificación
       *[other] { $amount } pasos de bonificación
    }
nothing = nada

## Actions

action-specimen = investigar un espécimen
research-named = investigar el espécimen «{ $specimen }»
action-turn_order = subir en el orden de turno
action-explore =
    { $flexible ->
        [true] explorar { $amount } con una parada extra
       *[false] explorar { $amount }
    }
action-navigate =
    { $flexible ->
        [true] navegar { $amount } con una parada extra
       *[false] navegar { $amount }
    }
action-ship_to_beagle = navegar hasta la casilla del Beagle
action-stamps =
    { $amount ->
        [one] enviar { $amount } estampilla
       *[other]
            { $flexible ->
                [true] repartir { $amount } estampillas entre los sobres
               *[false] enviar { $amount } estampillas
            }
    }
action-academy =
    { $amount ->
        [0] comprar un sello
        [one] comprar un sello por { $amount } moneda menos
       *[other] comprar un sello por { $amount } monedas menos
    }
action-free_seal = tomar gratis un sello de los pergaminos
action-purple_seal = tomar gratis un sello morado
action-unlock = desbloquear un espacio
action-free_unlock = desbloquear gratis un espacio
action-locked_action = hacer la acción de un espacio bloqueado
action-camp = montar una tienda
pitch-for =
    { $coins ->
        [0] montar gratis una tienda
        [one] montar una tienda por { $coins } moneda
       *[other] montar una tienda por { $coins } monedas
    }
action-tent_anywhere = montar una tienda en cualquier campamento
action-repeat_camp = volver a usar un campamento
action-place_explorer = desembarcar un explorador en una isla nueva
land-on = desembarcar un explorador en la isla { $island }
action-deliver = entregar un espécimen
action-repeat_delivery = repetir una entrega
action-research_museum = investigar un espécimen expuesto
action-research_island = investigar un espécimen de una isla
action-research_any = investigar cualquier espécimen
action-objective = tomar un objetivo
action-waive_objective = reclamar un objetivo sin cumplirlo
action-copy_crew = copiar una carta de tripulación no reclamada
action-prolific = poner una estampilla en cada sobre

## The two moves spelled out, for tooltips

deed-explore =
    { $flexible ->
        [true]
            { $amount ->
                [one] mover un explorador { $amount } casilla con una parada extra
               *[other] mover un explorador hasta { $amount } casillas con una parada extra
            }
       *[false]
            { $amount ->
                [one] mover un explorador { $amount } casilla
               *[other] mover un explorador hasta { $amount } casillas
            }
    }
deed-navigate =
    { $flexible ->
        [true]
            { $amount ->
                [one] navegar { $amount } casilla con una parada extra
               *[other] navegar hasta { $amount } casillas con una parada extra
            }
       *[false]
            { $amount ->
                [one] navegar { $amount } casilla
               *[other] navegar hasta { $amount } casillas
            }
    }

## Labels made of labels. $action, $first and $next are actions; $gains and $price are quantities.

take-gains = obtener { $gains }
trade = cambiar { $price } por { $gains }
priced = { $action } (cuesta { $price })
then = { $first } y luego { $next }
then-again = { $first } y luego otra vez por { $price }
repeated = { $action } ×{ $times }
one-of = elegir entre { $options }
quoted = «{ $label }»

## Captions beside a glass: at most two lines of about 11 letters. "\u00a0" keeps a figure on its word’s line.

caption-explore = Explorar{"\u00a0"}{ $amount }
caption-navigate = Navegar{"\u00a0"}{ $amount }
caption-evolution = Evolución{"\u00a0"}{ $amount }
caption-stamps = Enviar{"\u00a0"}{ $amount }
caption-free_seal = Sello gratis
caption-purple_seal = Sello morado
caption-unlock = Desbloquear
caption-free_unlock = Lente gratis
caption-locked_action = Acción bloqueada
caption-tent_anywhere = Tienda libre
caption-place_explorer = Otro explorador
caption-repeat_delivery = Otra entrega
caption-research_any = Investigar
brief-seals =
    { $count ->
        [one] { $count } sello
       *[other] { $count } sellos
    }
brief-trade = Canje
brief-choice = A elegir
brief-instant-objective = Objetivo directo

## Help

help-knowledge = El conocimiento temporal suple, una vez, un sello que le falte a un trabajador.
help-evolution = Los pasos de evolución llevan a libros, que el museo multiplica al final para dar puntos.
help-specimen = Un espécimen investigado cuenta para objetivos y metas, y se puede entregar.
help-turn_order = Una vez colocados todos los trabajadores, quienes vinieron aquí pasan delante, por orden de llegada.
help-free_scrolls = Con pergaminos gratis, un sello solo cuesta el precio del hueco del trabajador.
help-explore = Un explorador avanza y solo obtiene lo que hay donde se detiene.
help-navigate = Navega para seguir el ritmo del Beagle y llegar a nuevas islas.
help-stamps = En cada ronda, quien tiene más estampillas en un sobre gana su premio. Vaciar una pila también tiene premio.
help-academy = Un sello de los pergaminos instruye a un trabajador para siempre y le abre espacios mejores.
help-purple_seal = Un sello morado es comodín para espacios y tripulación, pero no para objetivos ni metas.
help-unlock = Paga para poner tu lente en un espacio bloqueado y haz su acción al instante, sin necesidad de sellos.
help-free_unlock = Pon tu lente en un espacio bloqueado y haz su acción al instante, sin necesidad de sellos.
help-locked_action = Una acción bloqueada no requiere sellos, y el espacio sigue bloqueado.
help-camp = Paga la siguiente parcela libre y recibe el premio del campamento y el de tu tienda.
help-tent_anywhere = No hace falta tener allí explorador ni barco, pero la parcela se paga igual.
help-repeat_camp = Recibe, sin pagar, el premio de un campamento donde tengas una tienda.
help-deliver = Entrega al museo un espécimen que hayas investigado, a cambio de monedas y pasos de evolución.
help-repeat_delivery = Cobra por un espécimen que hayas investigado y que alguien ya haya entregado, como si lo entregaras ahora. No cuentan los expuestos desde la preparación.
help-research_island = El espécimen puede estar en cualquier lugar de una isla donde tengas un explorador.
help-objective = Cumple un objetivo y reclámalo para ganar el premio y los puntos de un hueco.
help-waive_objective = Una loseta de tu reserva puede ocupar un hueco libre de cualquier color, pagando el precio de ese hueco.

## What a worker’s distinction adds

bonus-steps =
    { $count ->
        [one] { $count } paso más
       *[other] { $count } pasos más
    }
bonus-stamps =
    { $count ->
        [one] { $count } estampilla más
       *[other] { $count } estampillas más
    }
bonus-discount =
    { $coins ->
        [one] { $coins } moneda de descuento por sello
       *[other] { $coins } monedas de descuento por sello
    }
bonus-split = la opción de repartir estampillas entre sobres
bonus-stop = una parada extra
bonus-action = una acción extra ({ $action })
brief-split = partir
brief-stop = parada

## Prices. $price and $total are quantities; $amount is a quantity or a bare figure.

costs = Cuesta { $price }.
costs-nothing = Gratis.
charge-penalty = { $amount } por el diario ocupado
charge-unlock = { $amount } por desbloquear
charge-scroll = { $amount } por el pergamino
charge-seal_slot = { $amount } por el hueco del trabajador
charge-camp = { $amount } por la parcela
charge-slot = { $amount } por el hueco
itemised =
    { $discount ->
        [0] { $total } ({ $charges })
       *[other] { $total } ({ $charges }, menos un descuento de { $discount })
    }
