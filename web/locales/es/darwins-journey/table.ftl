## Tabs. Six share a phone’s width, so about 8 letters each.

tabs = Partes de la mesa
section-diaries = Diarios
section-supplies = Oferta
section-chart = Mapa
section-museum = Museo
section-sheet = Premios
section-board = Tablero
own-board = Mi tablero
sheet-tab-draft = Draft
sheet-tab-starting_objectives = Pares
sheet-tab-copy_crew = Cartas
move-here = aquí hay una jugada
name-and-print = { $name }: { $printed }

## The diaries

always-open = Acceso libre
needs-seals = Requiere un trabajador con { $seals }.
needs-no-seals = No requiere sellos.
glass-round = Admite cualquier número de trabajadores.
glass-square = Admite cualquier número de trabajadores, sin penalización.
glass-lens = Admite un solo trabajador.
locked =
    { $coins ->
        [one] Bloqueado: se desbloquea por { $coins } moneda desde el diario pequeño
       *[other] Bloqueado: se desbloquea por { $coins } monedas desde el diario pequeño
    }
lens-owner = Lente de { $name }: le da { $fee } cuando viene un rival
here = Aquí: { $names }
worker-of = Trabajador { $worker } de { $name }
distinction =
    { $metal ->
        [silver]
            { $seals ->
                [one] Distinción de plata: un trabajador con { $seals } sello
               *[other] Distinción de plata: un trabajador con { $seals } sellos
            }
       *[gold]
            { $seals ->
                [one] Distinción de oro: un trabajador con { $seals } sello
               *[other] Distinción de oro: un trabajador con { $seals } sellos
            }
    }
distinction-here =
    { $metal ->
        [silver] Bonificación aquí: { $bonus }
       *[gold] Bonificación aquí, además de la de plata: { $bonus }
    }
crowded = Ocupado
crowded-help =
    { $discount ->
        [0] Ya hay un trabajador en esta sección, así que el siguiente paga una penalización de { $penalty }
       *[other] Ya hay un trabajador en esta sección, así que el siguiente paga una penalización de { $penalty }, menos tu descuento de { $discount }
    }

## Captions of the square glasses. About 9 letters.

square-deliver = Entregar
square-research = Investigar
square-objective = Objetivo
square-turn-order = Adelantar

## Scrolls and envelopes

scrolls = Pergaminos
scroll = Pergamino { $scroll }
seal-on-scroll = { $seal } en el pergamino { $scroll }
scroll-price =
    { $coins ->
        [one] Un sello de este pergamino cuesta { $coins } moneda, más el siguiente hueco del trabajador
       *[other] Un sello de este pergamino cuesta { $coins } monedas, más el siguiente hueco del trabajador
    }
scroll-cleanup = Tras cada ronda se vacía el pergamino superior y los demás sellos suben
purple-left =
    { $count ->
        [one] Queda { $count } sello morado
       *[other] Quedan { $count } sellos morados
    }
envelopes = Sobres
envelope = Sobre { $number }
envelope-place =
    { $place ->
        [1] 1.º
       *[other] 2.º
    }
envelope-reward =
    { $place ->
        [1] Primer puesto: { $reward }
       *[other] Segundo puesto: { $reward }
    }
envelope-stamps =
    { $count ->
        [one] { $name }: { $count } estampilla
       *[other] { $name }: { $count } estampillas
    }
envelope-help = El primer puesto es de quien tiene más estampillas. Se resuelve tras cada ronda. Quien recibe premio pierde la mitad de sus estampillas de aquí.

## Objectives

objectives = Objetivos
objective-stack =
    { $metal ->
        [silver] Objetivos de plata: { $count } en la pila
       *[gold] Objetivos de oro: { $count } en la pila
    }
objectives-refresh = Salen otros nuevos tras cada ronda
objective-tile =
    { $metal ->
        [silver] Objetivo de plata
       *[gold] Objetivo de oro
    }
need-met = { $need }: requisito cumplido
need-progress = { $need }: { $have } de { $count }
claimed = Reclamado
reserve = Reserva
reserve-help = Los objetivos esperan aquí hasta que los cumplas y los reclames
slot-scores =
    { $points ->
        [one] Un objetivo reclamado aquí da { $points } punto al final
       *[other] Un objetivo reclamado aquí da { $points } puntos al final
    }
slot-reward = Premio del hueco: { $reward }
slot-cost =
    { $coins ->
        [one] Poner aquí una loseta cuesta { $coins } moneda
       *[other] Poner aquí una loseta cuesta { $coins } monedas
    }
last-slots =
    { $points ->
        [one] Juntos, el último hueco de plata y el último de oro dan { $points } punto más
       *[other] Juntos, el último hueco de plata y el último de oro dan { $points } puntos más
    }

## The sea chart

sea-chart = Mapa
chart-title = Las Galápagos
chart-subtitle = según el H.M.S. Beagle, 1835
island = Isla { $island }
ocean = Océano
move-on-track = { $track }: aquí hay una jugada
chart-controls = Moverse por el mapa
zoom-in = Acercar
zoom-out = Alejar
zoom-whole = Ver todo el mapa
chart-keys = Las flechas desplazan el mapa, más y menos acercan y alejan, y 0 lo muestra entero.
stop-reward = Por detenerse aquí: { $reward }
stop-nothing = Detenerse aquí no da nada
stop-start = La salida
stop-end =
    { $points ->
        [one] El final: quien llegue primero gana { $points } punto más
       *[other] El final: quien llegue primero gana { $points } puntos más
    }
stop-specimen = Al detenerse aquí se investiga: { $specimen }
stop-banner = Al alcanzar o pasar este estandarte, tu explorador desembarca en la isla { $island }
beagle-here = El Beagle fondea aquí, y zarpará cuando se puntúe la meta de esta ronda
beagle-stop = El Beagle fondea aquí en la ronda { $round }
ribbon =
    { $points ->
        [one] Cinta: { $points } punto para el primer explorador que la cruce
       *[other] Cinta: { $points } puntos para el primer explorador que la cruce
    }
taken-by = En manos de { $name }
lag-marker =
    { $points ->
        [one] Marcador de retraso: { $points } punto
       *[other] Marcador de retraso: { $points } puntos
    }
lag-help = Se resta de tu meta del Beagle siempre que quede entre tu barco y el Beagle
campsite = Campamento de la { $space }
pitch-taken = Parcela { $number }: tienda de { $name }
pitch-empty =
    { $coins ->
        [0] Parcela { $number }: gratis
        [one] Parcela { $number }: { $coins } moneda
       *[other] Parcela { $number }: { $coins } monedas
    }

## Beagle goals

beagle-goal = Meta del Beagle
goal = Meta del Beagle de la ronda { $round }
goal-line = Meta de la ronda: { $goal }
goal-standing =
    { $lag ->
        [0] { $name } sumaría { $total }
       *[other] { $name } sumaría { $total } ({ $points } menos { $lag } por retraso)
    }
goal-scored = Ya puntuada
goal-so-far =
    { $lag ->
        [0] Por ahora: { $total }
       *[other] Por ahora: { $total } (−{ $lag } por retraso)
    }
goal-so-far-brief = ahora { $total }
goal-sum =
    { $lag ->
        [0] { $count }×{ $each }
       *[other] { $count }×{ $each } −{ $lag }
    }

## The museum

cell-displayed = Expuesto desde la preparación
cell-delivered = Expuesto, entregado durante la partida
cell-missing = Aún sin entregar
cell-researched = Ya lo has investigado
found-at = Se encuentra en la { $space }
row-coin =
    { $colour ->
        [green] Una moneda por la primera entrega en la fila verde
        [blue] Una moneda por la primera entrega en la fila azul
        [yellow] Una moneda por la primera entrega en la fila amarilla
       *[red] Una moneda por la primera entrega en la fila roja
    }
multiplier =
    { $points ->
        [one] Cada libro da { $points } punto al final
       *[other] Cada libro da { $points } puntos al final
    }
multiplier-help = Cada fila completa del museo añade 1
evolution-step =
    { $book ->
        [0] Paso de evolución { $step }
       *[other] Paso de evolución { $step }: libro { $book }
    }
evolution-help = Al final sumas el número de tu último libro × { $times }, el valor del museo

## The players

players = Jugadores por orden de turno
in-turn-order = { $name }, puesto { $place } en el orden de turno
summary-score =
    { $points ->
        [one] { $points } punto, previsión de { $projected }
       *[other] { $points } puntos, previsión de { $projected }
    }
summary-bonus-space = en la casilla de bonificación { $space }
summary-workers =
    { $count ->
        [one] { $count } trabajador por colocar
       *[other] { $count } trabajadores por colocar
    }
reserved-place = Ha reservado el puesto { $place } en el próximo orden de turno
show-board = Selecciona para ver este tablero

## A player’s board

board-of = Tablero de { $name }
points-so-far =
    { $points ->
        [one] { $points } punto por ahora
       *[other] { $points } puntos por ahora
    }
projected = Previsión: { $score }
final = Final: { $score }
projected-help = La puntuación si se contaran ahora la meta de esta ronda y el final de la partida.
coins-help =
    { $coins ->
        [one] Al final sumas un punto por cada { $coins } moneda que te quede
       *[other] Al final sumas un punto por cada { $coins } monedas que te queden
    }
lenses-left =
    { $count ->
        [one] { $count } lente por colocar
       *[other] { $count } lentes por colocar
    }
explorers-aboard =
    { $count ->
        [one] { $count } explorador aún a bordo
       *[other] { $count } exploradores aún a bordo
    }
explorers-help = Pasa un estandarte con tu barco para desembarcar uno
books =
    { $count ->
        [one] { $count } libro en la escala de evolución
       *[other] { $count } libros en la escala de evolución
    }
workers = Trabajadores
worker = Trabajador { $worker }: { $seals }
worker-away = Colocado: { $spot }
worker-unearned = Se une a ti cuando reclamas un objetivo en el primer hueco de oro
worker-distinction =
    { $metal ->
        [silver] Tiene la distinción de plata
       *[gold] Tiene la distinción de oro
    }
worker-crew = Ha reclamado la carta «{ $crew }»
seal-slot = Trabajador { $worker }, hueco de sello { $slot }
seal-slot-cost =
    { $coins ->
        [one] Llenarlo cuesta { $coins } moneda más
       *[other] Llenarlo cuesta { $coins } monedas más
    }
seal-slot-silver = Da la distinción de plata: bonificaciones en los diarios
seal-slot-gold = Da la distinción de oro: más bonificaciones en los diarios
seal-slot-scores =
    { $seals ->
        [one] Un trabajador con { $seals } sello da { $points } al final
       *[other] Un trabajador con { $seals } sellos da { $points } al final
    }
nth-seal = Sello n.º { $number } de un trabajador
tents = Tiendas
tent =
    { $pitched ->
        [true] Tienda { $number }, montada
       *[false] Tienda { $number }
    }
tent-reward = Premio extra por montarla: { $reward }
tent-no-reward = No tiene premio propio
all-tents =
    { $points ->
        [one] Montar todas las tiendas da { $points } punto al final
       *[other] Montar todas las tiendas da { $points } puntos al final
    }
stamps = Estampillas
stack =
    { $count ->
        [one] Pila { $number }: { $count } estampilla
       *[other] Pila { $number }: { $count } estampillas
    }
stack-reward = Por vaciarla: { $reward }
used = usadas
used-stamps =
    { $count ->
        [one] { $count } estampilla usada
       *[other] { $count } estampillas usadas
    }
used-stamps-help = Se pueden volver a enviar cuando se agoten tus pilas
specimens = Especímenes
researched = Investigado
not-researched = Sin investigar

## Crew cards

crew = Tripulación
crew-card = { $crew }, carta de tripulación { $id }
crew-needs = Requiere un trabajador con { $seals }.
crew-starts =
    { $colour ->
        [green] Uno de tus trabajadores empieza con un sello verde.
        [blue] Uno de tus trabajadores empieza con un sello azul.
        [yellow] Uno de tus trabajadores empieza con un sello amarillo.
       *[red] Uno de tus trabajadores empieza con un sello rojo.
    }
crew-claimed = Reclamada por el trabajador { $worker }.
crew-out-of-reach = Ya no puede reclamarla ningún trabajador.
crew-claimable = El trabajador { $worker } puede reclamarla.
crew-short =
    { $count ->
        [one] Al trabajador { $worker } le falta { $count } sello. Necesita { $seals }.
       *[other] Al trabajador { $worker } le faltan { $count } sellos. Necesita { $seals }.
    }
crew-to-go =
    { $count ->
        [0] lista
        [one] falta { $count }
       *[other] faltan { $count }
    }
crew-hidden = Una carta de tripulación boca abajo

## The strip for this turn, where room is tight

this-turn = Este turno
round = Ronda
round-of = Ronda { $round } de { $rounds }
now = Ahora
step-now = Ahora: { $effect }
step-to-come = Después: { $effect }
step-source = Origen: { $source }
more-steps = y { $count } más
latest-move = Lo último:
claims = Reclamar
claim-objective =
    { $metal ->
        [silver] Reclamar objetivo de plata
       *[gold] Reclamar objetivo de oro
    }
claim-crew = Reclamar: { $crew }
back = Volver
leave =
    { $how ->
        [stop] Parar
        [turn] Terminar
        [rewards] Seguir
       *[skip] Omitir
    }
leave-anyway =
    { $how ->
        [turn] Sí, terminar
        [rewards] Sí, seguir
       *[skip] Sí, omitir
    }
keep-playing = Volver
skip-warning = Renunciarías a esto: { $effects }.
unclaimed-objective = Aún puedes reclamar un objetivo.
unclaimed-crew =
    { $count ->
        [one] Aún puedes reclamar la carta «{ $crew }».
       *[other] Aún puedes reclamar estas cartas de tripulación: { $crew }.
    }
last-chance = Es tu última oportunidad.
last-rewards = Últimos premios

## Loose sheets

draft-title = Tripulación: carta { $pick } de 3
draft-help = Elige una y pasa el resto. El sello de su esquina va a un trabajador.
draft-help-solo = Elige tres, de una en una. El sello de la esquina va a un trabajador.
is-choosing = { $name } está eligiendo.
pairs-title = Objetivos iniciales
pairs-help = Toma un par. Se elige en orden de turno inverso.
pairs-help-solo = Toma uno de los pares.
pair = Par { $number }
borrow-title = Copia un talento
rewards-title = Premios: ronda { $round }
turn-order = Orden de turno
rewards-halving = Quien recibe premio pierde la mitad de sus estampillas del sobre.
rewards-cleanup = Los trabajadores regresan y el Beagle sigue su rumbo.
rewards-no-stamps = sin estampillas
rewards-earlier = ver registro
rewards-to-come = pendiente
close = Cerrar
next-round = A la ronda { $round }

## Scores

scores-projected = Previsión de puntos
scores-final = Recuento final
scores-source = Puntos por
scores-in-play = Durante el viaje
scores-in-the-end = Al final
scores-total = Total
scores-books =
    { $count ->
        [one] { $count } libro × { $times }
       *[other] { $count } libros × { $times }
    }

## A new game, and a member’s profile

first-game = Preparación para principiantes
first-game-help = Las losetas y tripulaciones recomendadas para aprender, sin draft.
provenance = Algunos componentes estándar proceden de lo que cuentan otros jugadores o son de diseño propio, como las cartas y los tableros de Alfred, así que pueden diferir de la caja. La página de reglas indica cuáles.
favourite-crew = Tripulación favorita

## A set-up dealt for the box

dealt-order = Orden de turno
dealt-specials = Losetas especiales
dealt-specials-help = Dos por fila, desde arriba a la izquierda.
dealt-correspondence = Losetas de correspondencia
dealt-goals = Metas del Beagle
dealt-map = Especímenes en el mapa
dealt-museum = Especímenes en el museo
dealt-display = Objetivos disponibles
dealt-scrolls = Sellos en los pergaminos
dealt-pair = Un par de objetivos iniciales
dealt-bonus = Cartas del circuito
dealt-draft-help = La mano inicial del draft.
box-crew-for = Tripulación de { $name }
box-tile = Loseta { $id }.
box-special = Loseta { $id }. Requiere { $seals }.
box-correspondence = Loseta { $id }. Segundo puesto: { $reward }.
box-round = Ronda { $round }
box-card = Carta { $id }
box-space = Casilla { $space }
box-deal-note = Algunos objetivos y casillas de espécimen son de diseño propio, igual que los nombres de la tripulación. Si tu caja es distinta, sortea esa parte a mano.

## The score pad

pad-track = Escalas
pad-track-help = Tras la última meta del Beagle y antes del recuento final.
pad-seals = Sellos
pad-seals-help = También los morados.
pad-left = Tiendas y bolsa
pad-objectives = Objetivos
pad-crew = Tripulación
pad-crew-help = Opcional, para los perfiles del club.
pad-museum = Museo
field-track-points = Puntos acumulados
field-track-evolution = Pasos en la escala de evolución
field-track-books = Libros extra, sin los de objetivos
field-left-tents = Tiendas montadas
field-left-coins = Monedas
field-left-knowledge = Conocimiento temporal
field-objectives-slots = Huecos con objetivo reclamado
field-crew-cards = Cartas
field-museum-rows = Filas completas
box-worker = Trabajador { $worker }
