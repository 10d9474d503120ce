## Colours

colour-green = verde
colour-blue = azul
colour-yellow = amarillo
colour-red = rojo
colour-purple = morado
colour-white = blanco

## Specimens

kind-green-reptile = reptil verde
kind-green-plant = planta verde
kind-green-bird = ave verde
kind-green-fossil = fósil verde
kind-blue-reptile = reptil azul
kind-blue-plant = planta azul
kind-blue-bird = ave azul
kind-blue-fossil = fósil azul
kind-red-reptile = reptil rojo
kind-red-plant = planta roja
kind-red-bird = ave roja
kind-red-fossil = fósil rojo
kind-yellow-reptile = reptil amarillo
kind-yellow-plant = planta amarilla
kind-yellow-bird = ave amarilla
kind-yellow-fossil = fósil amarillo
specimen-green-reptile = tortuga gigante ({ kind-green-reptile })
specimen-green-plant = nopal ({ kind-green-plant })
specimen-green-bird = pinzón terrestre ({ kind-green-bird })
specimen-green-fossil = helecho fósil ({ kind-green-fossil })
specimen-blue-reptile = tortuga marina ({ kind-blue-reptile })
specimen-blue-plant = pasionaria ({ kind-blue-plant })
specimen-blue-bird = piquero patiazul ({ kind-blue-bird })
specimen-blue-fossil = amonites ({ kind-blue-fossil })
specimen-red-reptile = iguana marina ({ kind-red-reptile })
specimen-red-plant = mangle rojo ({ kind-red-plant })
specimen-red-bird = fragata ({ kind-red-bird })
specimen-red-fossil = trilobites ({ kind-red-fossil })
specimen-yellow-reptile = culebra corredora ({ kind-yellow-reptile })
specimen-yellow-plant = algodón de Galápagos ({ kind-yellow-plant })
specimen-yellow-bird = pingüino de Galápagos ({ kind-yellow-bird })
specimen-yellow-fossil = cráneo de toxodonte ({ kind-yellow-fossil })

## The crew’s trades. A card has room for about 11 letters.

crew-name-1 = Tesorero
crew-name-2 = Guía
crew-name-3 = Naturalista
crew-name-4 = Vigía
crew-name-5 = Óptico
crew-name-6 = Escribano
crew-name-7 = Artista
crew-name-8 = Timonel
crew-name-9 = Armero
crew-name-10 = Velero
crew-name-11 = Capellán
crew-name-12 = Recolector
crew-name-13 = Cirujano
crew-name-14 = Capitán
crew-name-15 = Teniente
crew-name-16 = Geólogo
crew-unnamed = Marinero { $id }

## The diaries’ pages, as titles of about 14 letters

area-exploration = Exploración
area-navigation = Navegación
area-correspondence = Correspondencia
area-academy = Academia
area-special = Diario especial
area-small = Diario pequeño
special-diary-left = Diario
special-diary-right = especial

## Spots, where workers are placed. Each is drawn as a magnifying glass.

spot-exploration =
    { $number ->
        [1] espacio superior de exploración
        [2] espacio central de exploración
        [3] espacio inferior de exploración
       *[other] espacio { $number } de exploración
    }
spot-navigation =
    { $number ->
        [1] espacio superior de navegación
        [2] espacio central de navegación
        [3] espacio inferior de navegación
       *[other] espacio { $number } de navegación
    }
spot-correspondence =
    { $number ->
        [1] espacio superior de correspondencia
        [2] espacio central de correspondencia
        [3] espacio inferior de correspondencia
       *[other] espacio { $number } de correspondencia
    }
spot-academy =
    { $number ->
        [1] espacio superior de la academia
        [2] espacio central de la academia
        [3] espacio inferior de la academia
       *[other] espacio { $number } de la academia
    }
spot-special = loseta especial { $number }
spot-unlock =
    { $number ->
        [1] lupa izquierda del diario pequeño
       *[other] lupa derecha del diario pequeño
    }
spot-deliver = espacio de entrega
spot-research = espacio de investigación
spot-objective = espacio de objetivos
spot-turn-order = espacio de orden de turno
special-tile = loseta especial «{ $effects }»

## Other places and things

space =
    { $ocean ->
        [true] casilla { $number } del océano
       *[false] casilla { $number } de la isla { $island }
    }
slot =
    { $metal ->
        [silver] hueco de plata { $number }
       *[gold] hueco de oro { $number }
    }
objective =
    { $metal ->
        [silver] objetivo de plata ({ $needs })
       *[gold] objetivo de oro ({ $needs })
    }
no-requirements = sin requisitos
no-seals = ningún sello
seal =
    { $colour ->
        [green] Sello verde
        [blue] Sello azul
        [yellow] Sello amarillo
        [red] Sello rojo
       *[purple] Sello morado
    }
purple-seal = Sello morado: vale por cualquier color
temporary-knowledge = { $count } de conocimiento temporal

## Quantities that objectives and Beagle goals count

count-green_seals =
    { $count ->
        [one] { $count } sello verde
       *[other] { $count } sellos verdes
    }
count-blue_seals =
    { $count ->
        [one] { $count } sello azul
       *[other] { $count } sellos azules
    }
count-yellow_seals =
    { $count ->
        [one] { $count } sello amarillo
       *[other] { $count } sellos amarillos
    }
count-red_seals =
    { $count ->
        [one] { $count } sello rojo
       *[other] { $count } sellos rojos
    }
count-purple_seals =
    { $count ->
        [one] { $count } sello morado
       *[other] { $count } sellos morados
    }
count-green_specimens =
    { $count ->
        [one] { $count } espécimen verde
       *[other] { $count } especímenes verdes
    }
count-blue_specimens =
    { $count ->
        [one] { $count } espécimen azul
       *[other] { $count } especímenes azules
    }
count-yellow_specimens =
    { $count ->
        [one] { $count } espécimen amarillo
       *[other] { $count } especímenes amarillos
    }
count-red_specimens =
    { $count ->
        [one] { $count } espécimen rojo
       *[other] { $count } especímenes rojos
    }
count-reptiles =
    { $count ->
        [one] { $count } reptil investigado
       *[other] { $count } reptiles investigados
    }
count-plants =
    { $count ->
        [one] { $count } planta investigada
       *[other] { $count } plantas investigadas
    }
count-birds =
    { $count ->
        [one] { $count } ave investigada
       *[other] { $count } aves investigadas
    }
count-fossils =
    { $count ->
        [one] { $count } fósil investigado
       *[other] { $count } fósiles investigados
    }
count-empty_stacks =
    { $count ->
        [one] { $count } pila de estampillas vacía
       *[other] { $count } pilas de estampillas vacías
    }
count-lenses =
    { $count ->
        [one] { $count } lente colocada
       *[other] { $count } lentes colocadas
    }
count-tents =
    { $count ->
        [one] { $count } tienda montada
       *[other] { $count } tiendas montadas
    }
count-objectives =
    { $count ->
        [one] { $count } objetivo reclamado
       *[other] { $count } objetivos reclamados
    }
count-evolution =
    { $count ->
        [one] { $count } paso de evolución
       *[other] { $count } pasos de evolución
    }
count-ship =
    { $count ->
        [0] un barco que no ha seguido el ritmo del Beagle
       *[other] un barco que ha seguido el ritmo del Beagle
    }
count-coins =
    { $count ->
        [one] { $count } moneda sin gastar
       *[other] { $count } monedas sin gastar
    }
count-vp =
    { $count ->
        [one] { $count } punto conseguido
       *[other] { $count } puntos conseguidos
    }
count-knowledge = { $count } de conocimiento temporal sin gastar
goal-pays =
    { $what ->
        [green_seals] { $points } por sello verde
        [blue_seals] { $points } por sello azul
        [yellow_seals] { $points } por sello amarillo
        [red_seals] { $points } por sello rojo
        [green_specimens] { $points } por espécimen verde
        [blue_specimens] { $points } por espécimen azul
        [yellow_specimens] { $points } por espécimen amarillo
        [red_specimens] { $points } por espécimen rojo
        [reptiles] { $points } por reptil investigado
        [plants] { $points } por planta investigada
        [birds] { $points } por ave investigada
        [fossils] { $points } por fósil investigado
        [empty_stacks] { $points } por pila de estampillas vacía
        [lenses] { $points } por lente colocada
        [tents] { $points } por tienda montada
        [objectives] { $points } por objetivo reclamado
        [evolution] { $points } por paso de evolución
       *[ship] { $points } por seguir el ritmo del Beagle
    }

## Where a gain came from. It stands in brackets, or after a colon.

source-special = loseta especial
source-space = casilla del mapa
source-ribbon = cinta
source-finish = primera llegada al final
source-camp = campamento
source-tent = tienda
source-stack = pila vaciada
source-correspondence = sobre
source-museum = museo
source-lens = uso de una lente por un rival
source-option =
    { $option ->
        [rest] descanso
        [special] diario especial
       *[objective] objetivo descartado
    }
source-bonus_card = carta de bonificación
source-lap = vuelta a su circuito de bonificación
source-row = sellos de la fila { $row }

## Sources of points, as headings. On a phone a word of over 13 letters needs a soft hyphen, "\u00ad".

score-track = Puntos actuales
score-islands = Islas
score-ocean = Océano
score-campsites = Campamentos
score-diary = Diario especial
score-crew = Tripulación
score-correspondence = Sobres
score-goals = Metas del Beagle
score-bonus = Circuito
score-objectives = Objetivos
score-seals = Sellos
score-tents = Todas las tiendas
score-evolution = Evolución
score-coins = Monedas
score-knowledge = Conocimiento temporal
