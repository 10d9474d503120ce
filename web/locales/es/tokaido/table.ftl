## The turn line, for the player who must decide. About 45 letters.

task-traveler =
    { $named ->
        [true] { $name }: elige tu viajero
       *[false] Elige tu viajero
    }
task-move =
    { $named ->
        [true] { $name }: ve a una casilla iluminada
       *[false] Tu turno: ve a una casilla iluminada
    }
task-neutral =
    { $named ->
        [true] { $name }: mueve el peón neutral gris
       *[false] Vas en cabeza: mueve el peón neutral gris
    }
task-buy =
    { $named ->
        [true] { $name }: compra recuerdos o sigue tu camino
       *[false] Compra recuerdos o sigue tu camino
    }
task-donate =
    { $named ->
        [true] { $name }: dona monedas al templo
       *[false] Dona monedas al templo
    }
task-keep =
    { $named ->
        [true] { $name }: elige uno de los dos encuentros
       *[false] Elige uno de los dos encuentros
    }
task-paint =
    { $named ->
        [true] { $name }: elige qué panorama pintar
       *[false] Elige qué panorama pintar
    }
task-offer =
    { $named ->
        [true] { $name }: acepta el plato gratis o recházalo
       *[false] Acepta el plato gratis o recházalo
    }
task-had-offer =
    { $named ->
        [true] { $name }: rechaza el plato, ya lo probaste
       *[false] Rechaza el plato, ya lo probaste
    }
task-eat =
    { $named ->
        [true] { $name }: elige un plato o no comas
       *[false] Elige un plato o no comas
    }
task-choose =
    { $named ->
        [true] { $name }: elige una opción
       *[false] Elige una opción
    }
task-second =
    { $named ->
        [true] { $name }: usa también la otra opción o pasa
       *[false] Usa también la otra opción o pasa
    }
task-gamble =
    { $named ->
        [true] { $name }: apuesta antes de cenar o pasa
       *[false] Apuesta antes de cenar o pasa
    }
task-take =
    { $named ->
        [true] { $name }: compra una carta o ninguna
       *[false] Compra una carta o ninguna
    }
task-use =
    { $named ->
        [true] { $name }: sigue con «Vitalidad» o termina el turno
       *[false] Sigue con «Vitalidad» o termina el turno
    }
task-fortune =
    { $named ->
        [true] { $name }: avanza o usa antes «Fortuna»
       *[false] Tu turno: avanza o usa antes «Fortuna»
    }
task-hospitality =
    { $named ->
        [true] { $name }: elige un plato gratis
       *[false] Elige un plato gratis
    }
task-devotion =
    { $named ->
        [true] { $name }: elige qué vas a pagar
       *[false] Elige qué vas a pagar
    }
task-go-on =
    { $named ->
        [true] { $name }: termina el turno
       *[false] Termina el turno
    }

## The turn line, for everyone else

busy-traveler = { $name } está eligiendo viajero
busy-move = { $name } está eligiendo adónde ir
busy-neutral = { $name } está moviendo el peón neutral
busy-buy = { $name } está de compras
busy-donate = { $name } está en el templo
busy-keep = { $name } está con dos desconocidos
busy-paint = { $name } está eligiendo panorama
busy-offer = A { $name } le ofrecen un plato gratis
busy-eat = { $name } está leyendo el menú
busy-choose = { $name } está eligiendo una opción
busy-take = { $name } está eligiendo una carta
busy-use = { $name } va en cabeza y quizá tenga «Vitalidad»
busy-legend = { $name } está mirando los objetos legendarios
busy-amulet = { $name } está mirando los amuletos
busy-calligraphy = { $name } está mirando las caligrafías
drawing = Robando una carta…
journey-over = Fin del viaje
journey-over-tied = Empate a puntos: gana quien tiene más logros

## The road

road = El camino
legs = Etapas del camino
leg = Etapa { $number }
space = { $label }, casilla { $number }
neutral-pawn = Peón neutral
standing-here = Aquí: { $names }.
waiting-here = Por orden de llegada: { $names }.
room-for-two = Caben dos.
starting-inn = Aquí empieza el viaje.
last-inn = Aquí termina el viaje.
neutral-stop =
    { $stop ->
        [temple] El banco dona una moneda al templo en nombre del peón neutral.
        [inn] El peón neutral retira del menú un plato al azar.
       *[other] El peón neutral no gana nada, pero ocupa la casilla.
    }
other-option = Segunda opción: { $option }. { $effect }
option-key = Tecla { $key }: { $option }.
spends-friendship = Parar aquí gasta «Amistad».

## What a choice costs and gives. $gains is "2 points and 1 coin", or one of the two.

terms-cost = Cuesta { $cost }.
terms-gain =
    { $named ->
        [true] { $name } gana { $gains }.
       *[false] Ganas { $gains }.
    }
terms-least-gain =
    { $named ->
        [true] { $name } gana al menos { $gains }.
       *[false] Ganas al menos { $gains }.
    }
terms-alone = Por sí solo cuesta { $cost } y da { $points }.
free = Gratis

## Why a choice is barred

bar-full = Esta casilla está ocupada.
bar-no_coins =
    { $named ->
        [true] { $name } necesita al menos 1 moneda para parar aquí.
       *[false] Necesitas al menos 1 moneda para parar aquí.
    }
bar-finished =
    { $named ->
        [true] { $name } ya completó este panorama.
       *[false] Ya completaste este panorama.
    }
bar-past_inn = Todos deben parar antes en la posada.
bar-too_dear =
    { $named ->
        [true] { $name } no tiene suficientes monedas.
       *[false] No tienes suficientes monedas.
    }
bar-already_eaten =
    { $named ->
        [true] { $name } ya probó este plato.
       *[false] Ya probaste este plato.
    }
bar-none_left = Ya no quedan.
bar-costs_nothing = «Devoción» requiere algo que tenga precio.
bar-must_eat = El amuleto ya se gastó, así que hay que elegir un plato.
empty-purse =
    { $named ->
        [true] { $name } no tiene monedas.
       *[false] No tienes monedas.
    }
health-wasted = «Salud» no daría aquí ninguna opción más, y el amuleto se gastaría.

## Stamped across a barred card. About 10 letters.

stamp-too_dear = Muy caro
stamp-already_eaten = Repetido
stamp-finished = Completo

## The titles of choices. About 22 letters.

tray-traveler =
    { $named ->
        [true] ¿Quién será { $name }?
       *[false] ¿Quién serás?
    }
tray-traveler-soon =
    { $named ->
        [true] ¿Quién será { $name }?
       *[false] ¿Quién serás? Ya casi te toca
    }
tray-buy = La tienda
tray-donate =
    { $named ->
        [true] Donación de { $name }
       *[false] Tu donación al templo
    }
tray-keep =
    { $named ->
        [true] ¿A quién conoce { $name }?
       *[false] ¿A quién conocerás?
    }
tray-paint =
    { $named ->
        [true] ¿Qué panorama pinta { $name }?
       *[false] ¿Qué panorama pintarás?
    }
tray-offer = Invita la casa
tray-eat = El menú de hoy
tray-choose = ¿Qué prefieres?
tray-both = ¿Qué va primero?
tray-second = ¿También la otra?
tray-gamble = ¿Tiras el dado?
tray-use = En cabeza
tray-legend = Objetos legendarios
tray-amulet = Amuleto por { $cost }
tray-calligraphy = Caligrafía por { $cost }

## Inside a choice

fold = Plegar para ver el camino
unfold = Volver a las opciones
purse = Bolsa
sold-out = La tienda lo ha vendido todo.
hidden-menu =
    { $count ->
        [one] { $count } plato boca abajo
       *[other] { $count } platos boca abajo
    }
or-menu = O pide del menú:
buy-nothing = No comprar
buy-picked =
    { $count ->
        [0] Elige recuerdos
        [1] Comprar
        [2] Comprar 2
       *[other] Comprar 3
    }
go-without = No comer
turn-down = Rechazar
give-count = Donar { $count }
decline-choose = Pasar
decline-take = No comprar
decline-use = Fin de turno
answer-souvenirs = Recuerdos
answer-temple = Donación
answer-farm = Trabajo
answer-at-inn = Apuesta
just-rest = Descansar
just-rest-effect = No hay ninguna opción disponible, pero se puede ocupar la casilla.
with-devotion = { $option }, con «Devoción»
cards-left =
    { $count ->
        [one] Queda { $count }.
       *[other] Quedan { $count }.
    }
in-use-hospitality = Hospitalidad: cualquier plato nuevo es gratis.
in-use-devotion = Devoción: el precio cuenta como donación.
no-vitality = «Vitalidad» no está disponible. Se pregunta a todo el que tenga un amuleto, para que nadie sepa quién la tiene.

## Moves, as hints, reviews and screen readers name them

action-move =
    { $place ->
        [town] Ir a { $label } (casilla { $number })
        [inn] Ir a la posada (casilla { $number })
        [village] Ir a una aldea (casilla { $number })
        [temple] Ir a un templo (casilla { $number })
        [encounter] Ir a un encuentro (casilla { $number })
        [spring] Ir a unas termas (casilla { $number })
        [farm] Ir a una granja (casilla { $number })
        [paddy] Ir a un panorama del arrozal (casilla { $number })
        [mountain] Ir a un panorama de la montaña (casilla { $number })
        [sea] Ir a un panorama del mar (casilla { $number })
       *[other] Ir al panorama «{ $label }» (casilla { $number })
    }
action-move-neutral =
    { $place ->
        [town] Llevar el peón neutral a { $label } (casilla { $number })
        [inn] Llevar el peón neutral a la posada (casilla { $number })
        [village] Llevar el peón neutral a una aldea (casilla { $number })
        [temple] Llevar el peón neutral a un templo (casilla { $number })
        [encounter] Llevar el peón neutral a un encuentro (casilla { $number })
        [spring] Llevar el peón neutral a unas termas (casilla { $number })
        [farm] Llevar el peón neutral a una granja (casilla { $number })
        [paddy] Llevar el peón neutral a un panorama del arrozal (casilla { $number })
        [mountain] Llevar el peón neutral a un panorama de la montaña (casilla { $number })
        [sea] Llevar el peón neutral a un panorama del mar (casilla { $number })
       *[other] Llevar el peón neutral al panorama «{ $label }» (casilla { $number })
    }
action-traveler = Viajar como { $traveler }
action-buy = Comprar { $cards }
action-buy-nothing = No comprar nada
action-donate = Donar { $coins }
action-keep =
    { $stranger ->
        [shokunin] Conocer al shokunin
        [samurai] Conocer al samurái
        [kuge] Conocer al kuge
        [miko] Conocer a la miko
        [guide-paddy] Conocer al guía del arrozal
        [guide-mountain] Conocer al guía de montaña
        [guide-sea] Conocer al guía del mar
       *[other] Conocer a «{ $card }»
    }
action-paint =
    { $view ->
        [paddy] Pintar el arrozal
        [mountain] Pintar la montaña
        [sea] Pintar el mar
       *[other] Pintar «{ $panorama }»
    }
action-eat = Comer { $dish }
action-eat-nothing = Quedarse sin comer
action-accept = Aceptar el plato gratis
action-refuse = Rechazar el plato gratis
action-take-none = No comprar nada
action-use = Usar «{ $amulet }»
action-use-none = Terminar turno
action-choose-souvenirs = Comprar recuerdos
action-choose-temple = Donar monedas
action-choose-encounter = Conocer a alguien
action-choose-spring = Bañarse en las termas
action-choose-farm = Trabajar
action-choose-panorama = Pintar
action-choose-legend = Mirar los objetos legendarios
action-choose-amulet = Mirar los amuletos
action-choose-calligraphy = Mirar las caligrafías
action-choose-bathhouse = Ir a la casa de baños
action-choose-gamble = Apostar
action-choose-cherry = Admirar un cerezo
action-choose-none = No usar ninguna opción

## A player’s mat and collection

you = tú
collection-of = Colección de { $name }
mat-of = Tapete de { $name }
player-summary = { $name }: { $points }, { $coins }
open-collection = Selecciona para ver toda la colección.
painted =
    { $painted ->
        [one] { $panorama }: { $painted } parte pintada de { $parts }
       *[other] { $panorama }: { $painted } partes pintadas de { $parts }
    }
paintings = Ha pintado: { $panoramas }.
paintings-item = { $panorama } { $painted } de { $parts }
missing-kind = Falta en esta serie: { $kind }
in-set = { $kind }, en la serie { $number }
no-meal-yet = Un sitio libre para una comida
printed-price = Precio impreso: { $coins }
held-souvenirs =
    { $count ->
        [0] Recuerdos: ninguno.
       *[other] Recuerdos: { $cards }.
    }
held-meals =
    { $count ->
        [0] Comidas: ninguna.
       *[other] Comidas: { $cards }.
    }
spring-scores = Puntos impresos: { $scores }.
strangers-met = Encuentros: { $cards }.
tally-spring =
    { $count ->
        [one] { $count } visita a las termas
       *[other] { $count } visitas a las termas
    }
tally-encounter =
    { $count ->
        [one] { $count } encuentro
       *[other] { $count } encuentros
    }
tally-temple =
    { $count ->
        [one] { $count } moneda donada al templo
       *[other] { $count } monedas donadas al templo
    }
tally-bathhouse =
    { $count ->
        [one] { $count } casa de baños
       *[other] { $count } casas de baños
    }
tally-cherry =
    { $count ->
        [one] { $count } cerezo
       *[other] { $count } cerezos
    }
nothing-yet = Aún nada
face-down =
    { $stack ->
        [amulet] Amuleto boca abajo
       *[calligraphy] Caligrafía boca abajo
    }
how-to-peek = Quien la tiene puede pulsar su propio nombre para verla.
peek = Soy { $name }: ver mis cartas
calligraphy-worth =
    { $over ->
        [true] Dio { $points }.
       *[false] Ahora daría { $points }.
    }

## The temple and the achievements

achievements = Logros
temple-gifts = Dona­ciones
temple-ranks = Puestos, al final: { $scores }
donor =
    { $neutral ->
        [true] El peón neutral ha donado { $coins }
       *[false] { $name } ha donado { $coins }
    }
rank-worth =
    { $over ->
        [true] Ese puesto da { $points }.
       *[false] Ese puesto daría { $points } si el viaje terminara ahora.
    }
won-by = En manos de { $names }.
led-by =
    { $count ->
        [0] Aún no lo tiene nadie.
       *[other] En cabeza: { $names }.
    }

## Crossroads’ supply

supply = En la reserva
supply-short = Quedan
supply-legends = Objetos legendarios: { $cards }.
left-cherry =
    { $count ->
        [one] Queda { $count } cerezo
       *[other] Quedan { $count } cerezos
    }
left-bathhouse =
    { $count ->
        [one] Queda { $count } casa de baños
       *[other] Quedan { $count } casas de baños
    }
left-legend =
    { $count ->
        [one] Queda { $count } objeto legendario
       *[other] Quedan { $count } objetos legendarios
    }
left-amulet =
    { $count ->
        [one] Queda { $count } amuleto
       *[other] Quedan { $count } amuletos
    }
left-calligraphy =
    { $count ->
        [one] Queda { $count } caligrafía
       *[other] Quedan { $count } caligrafías
    }
