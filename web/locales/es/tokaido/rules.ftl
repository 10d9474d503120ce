## The journey

rules-aim = Camina de { $start } a { $end } y disfruta al máximo del trayecto. No es una carrera: gana el viajero que tenga más puntos en la última posada.
rules-turn-title = Tu turno
rules-turn-order = Siempre mueve quien va más atrás, aunque acabe de hacerlo.
rules-turn-walk = Avanza hasta cualquier casilla libre, tan lejos como quieras, pero sin saltarte ninguna posada. Luego haz lo que indique la casilla.
rules-turn-doubles = Con cuatro o cinco jugadores, algunas casillas tienen un segundo sitio junto al camino. Si hay varios peones en una casilla, sale primero el último en llegar.
rules-places-title = Lugares
rules-powers-first = La habilidad de un viajero prevalece sobre cualquiera de estas reglas.
rules-place-village = Se muestran tres recuerdos: compra los que quieras y puedas pagar. Una serie lleva uno de cada tipo (hay cuatro), y sus cartas dan { $scores } puntos. Puedes formar varias series. Necesitas una moneda para parar aquí.
rules-place-temple = Dona 1, 2 o 3 monedas y suma un punto por cada una. Necesitas una moneda para parar aquí, y donar es obligatorio.
rules-place-panorama = Pinta la siguiente parte del panorama: la primera da 1 punto, la segunda 2, y así sucesivamente. No puedes parar en un panorama que ya hayas completado.
rules-place-inn =
    El primer huésped roba un menú de { $dishes ->
        [one] { $dishes } plato
       *[other] { $dishes } platos
    }, que solo pueden ver quienes ya han llegado. Cada huésped puede comprar una comida, que da { $points }, pero nunca un plato que ya haya probado. Cuando han llegado todos, el último en entrar es el primero en salir.
rules-encounters-title = Encuentros
rules-guides = Si el viajero ya completó el panorama de un guía, elige otro para pintar.
rules-end-title = El final
rules-end-when = La partida termina cuando todos han jugado su turno en la última posada.
rules-end-temple = El templo clasifica a quienes han donado y les da { $scores } puntos según su puesto; los puestos inferiores reciben también la última cifra. Las donaciones iguales comparten puesto, y no se salta ninguno.
rules-end-achievements = En caso de empate, el logro es para todos los empatados, pero nunca se gana sin tener nada.
rules-end-winner = Gana quien tenga más puntos y, en caso de empate, más logros. Si el empate persiste, se comparte la victoria.
rules-travelers-title = Viajeros
rules-travelers = Recibes dos y te quedas con uno, que fija tus monedas iniciales y te da una habilidad.
rules-no-travelers = En esta partida no hay. Todos reciben { $coins }.
rules-two-title = Para dos
rules-two = Un peón neutral se une al viaje. Cuando va último, lo mueve quien va en cabeza. Puede parar en cualquier casilla libre y no gana nada, pero en un templo el banco dona en su nombre una moneda, que cuenta para la clasificación, y en una posada retira del menú un plato al azar.

## Fine print, each after the power of the same code in effects.ftl

rules-power-offered_meal = Es la primera carta del mazo y puntúa como cualquier comida. Un plato ya probado debe rechazarse. Tras rechazarlo, se puede comprar una comida como siempre.
rules-power-inn_panorama = Lo hace antes de comer.
rules-power-inn_encounter = Ocurre antes de la comida, así que puede servir para pagarla.
rules-power-cheaper_meals = Para «Gourmet» sigue contando el precio impreso.
rules-power-extra_gift = Esa moneda también puntúa.
rules-power-inn_gamble = Lo hace antes de comer.
rules-power-meal_bonus = También si es gratis.
rules-power-panorama_coin = Un cerezo también cuenta.

## Crossroads

rules-crossroads = Todas las paradas, salvo las posadas, tienen una segunda opción. Usa la de siempre o la nueva, pero no ambas. Si este apartado contradice las reglas anteriores, prevalece sobre ellas.
rules-stop-option = { $stop }: { $option }
rules-option-gamble = Debes tener en la bolsa lo que apuestas.
rules-option-bathhouse = En la reserva hay { $baths }.
rules-option-cherry = En la reserva hay { $trees }. Mientras quede alguno, puedes parar en un panorama que ya hayas completado.
rules-option-legend = Cuenta como recuerdo para «Coleccionista», pero ningún viajero lo consigue más barato.
rules-option-amulet = Su precio no es una donación al templo.
rules-option-calligraphy = Cuenta como encuentro para «Parlanchín».
rules-die = Las caras del dado
rules-stacks = Necesitas una moneda para mirar un mazo. Después puedes comprar una de sus cartas o ninguna; en ambos casos, la opción queda usada.
rules-secrets = Todos saben cuántos amuletos y caligrafías tienes, pero no cuáles. Solo quien está eligiendo de uno de esos mazos ve lo que contiene.
rules-both-options = Quien pueda usar las dos opciones termina primero una, y luego decide si usa la otra.
rules-paid-once = Una habilidad que premia por parar en un lugar lo hace una sola vez, al llegar, sea cual sea la opción elegida.
rules-amulets = Un amuleto sirve una sola vez; después se muestra y vuelve a su mazo. No se puede usar en la parada donde se compró.
rules-amulet-friendship = Se gasta al ir a esa casilla.
rules-amulet-health = Úsalo antes de elegir la primera.
rules-amulet-hospitality = Debe ser un plato que no hayas probado.
rules-amulet-devotion = Úsalo con una comida, una casa de baños o una carta que cueste algo. Si son varios recuerdos, se dona el precio impreso del más caro.
rules-amulet-vitality = No sirve en una posada. Se pregunta a quien vaya en cabeza con cualquier amuleto utilizable, para que la pregunta no delate nada.
rules-calligraphy = Se muestran y se puntúan al final de todo, después de los logros y del templo.
rules-origin-title = De dónde salen estas reglas
rules-origin-figures = Las cifras estándar de Crossroads proceden de terceros. No las hemos leído en las cartas impresas.
rules-origin-own = Sus reglas para dos jugadores y para las variantes son nuestras. El peón neutral no usa opciones ni se beneficia de amuletos, pero cuenta como peón para «Amistad», «Vitalidad» y el orden en la última posada. «Preparativos» no deja ninguna bolsa por debajo de 0.
provenance = Las cifras de las cartas de Crossroads proceden de terceros y no se han leído en las cartas impresas.

## Variants

rules-variants-title = Variantes
variant-label-initiation = Iniciación
variant-help-initiation = Sin viajeros ni habilidades: todos empiezan con las mismas monedas.
variant-label-return_trip = Regreso
variant-help-return_trip = Recorre el camino al revés, de Edo a Kioto.
variant-label-gastronomy = Gastronomía
variant-help-gastronomy = Cada menú tiene un plato menos: tantos como peones.
variant-label-preparations = Preparativos
variant-help-preparations = Cuanto más tarde sales de la primera posada, con más monedas empiezas.
variant-label-crossroads = Crossroads
variant-help-crossroads = La expansión: una segunda opción en cada parada, cartas secretas y seis viajeros más.
