## Tips. Each has room for about 230 letters.

tip-welcome-title = ¡Todos a bordo!
tip-welcome =
    Tienes { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } para sumar más puntos que nadie. En cada turno envías un trabajador a una lupa y haces lo que indica. Señala o toca cualquier cosa de la mesa para saber qué hace.
tip-draft-title = Tu tripulación
tip-draft = Una carta de tripulación da su premio una vez, cuando un trabajador reúne los sellos que pide. El de la esquina es el sello inicial de uno de tus trabajadores: con tres colores distintos tendrás más espacios a tu alcance.
tip-pairs-title = Objetivos iniciales
tip-pairs = Son tus dos primeros objetivos. Cumple todo lo que pide uno y podrás reclamarlo para ganar un premio y puntos. Para una primera partida sirve cualquier par.
tip-workers-title = Trabajadores y sellos
tip-workers = Los sellos de lacre de un trabajador son lo que sabe hacer: el verde explora, el azul navega, el amarillo escribe cartas, el rojo estudia y el morado vale por cualquiera. Elige un trabajador para ver adónde puede ir.
tip-diaries-title = Los diarios
tip-diaries = Cada lupa muestra una acción y los sellos que requiere. Un buen comienzo es explorar, navegar y comprar un sello en la academia.
tip-penalty-title = Un diario ocupado se paga
tip-penalty = En cuanto hay un trabajador en una sección, aunque sea tuyo, cada uno que llegue después paga { $penalty }. El precio de un espacio iluminado ya lo incluye. En las lupas cuadradas nunca se paga.
tip-knowledge-title = Conocimiento temporal
tip-knowledge = Una pluma morada suple una vez un sello que le falte a un trabajador. Si un espacio la requiere, lo verás en su precio.
tip-goal-title = Al ritmo del Beagle
tip-goal = Al final de cada ronda se puntúa una meta del Beagle. Cada marcador de retraso entre tu barco y el Beagle resta su número de esos puntos.
tip-explore-title = Explorar
tip-explore = Solo obtienes lo que hay donde te detienes, así que a menudo conviene un paso corto. Una casilla con un rival se salta sin contarla, y el primer explorador que cruza una cinta gana sus puntos.
tip-navigate-title = Navegar
tip-navigate = Tu barco solo obtiene lo que hay donde se detiene. Al alcanzar o pasar un estandarte, uno de tus exploradores desembarca en una isla nueva.
tip-stamps-title = Cartas a casa
tip-stamps = Tras cada ronda, el primer y el segundo puesto en estampillas de cada sobre ganan sus premios. Vaciar una de tus pilas da una acción extra, así que agota una antes de empezar otra.
tip-academy-title = La academia
tip-academy =
    Pagas el pergamino y el siguiente hueco del trabajador. Un trabajador con { $seals ->
        [one] { $seals } sello
       *[other] { $seals } sellos
    } gana bonificaciones en los diarios grandes, y tus cartas de tripulación te indican qué colores reunir.
tip-unlock-title = Lentes
tip-unlock = Al desbloquear un espacio haces su acción al instante, sin necesidad de sellos. Desde entonces admite un trabajador por ronda, y el banco te paga { $fee } si es de un rival.
tip-camp-title = Campamentos
tip-camp = Paga la siguiente parcela libre para montar una tienda. Recibes el premio del campamento y luego el que haya bajo esa tienda en tu tablero. Sin tienda, no recibes ninguno.
tip-specimen-title = Tu primer espécimen
tip-specimen = Un espécimen investigado es tuyo para siempre. Si le falta al museo, envía un trabajador a la lupa «Entregar» antes de que lo haga un rival.
tip-deliver-title = Entregas
tip-deliver = Las demás celdas de la fila y la columna del espécimen dan una moneda si están vacías y un paso de evolución si están llenas. Por eso las primeras entregas dan dinero, y las últimas, puntos.
tip-evolution-title = Teoría de la evolución
tip-evolution = Al final, el número del último libro que hayas alcanzado se multiplica por { $base }, más 1 por cada fila completa del museo. Suele ser la mayor fuente de puntos.
tip-objective-title = Objetivos
tip-objective =
    Tu reserva admite { $count ->
        [one] { $count } objetivo
       *[other] { $count } objetivos
    }. Si está llena, el nuevo va directo a un hueco: pagas el hueco ahora y recibes su premio cuando cumplas el objetivo.
tip-claim-title = Has cumplido un objetivo
tip-claim = Reclamarlo no requiere trabajador y puedes hacerlo en cualquier momento de tu turno. Tú eliges el hueco y, con él, el premio.
tip-crew-title = Tienes una carta lista
tip-crew = Uno de tus trabajadores tiene todos los sellos que pide una carta de tripulación. Reclámala en cualquier momento de tu turno. Cada trabajador solo puede reclamar una.
tip-chain-title = Una cosa lleva a la otra
tip-chain = Esto es lo que queda de tu turno. Cuando hay varias opciones, tú decides el orden, así que una acción puede pagar la siguiente.
tip-distinction-title = Un trabajador distinguido
tip-distinction = Uno de tus trabajadores tiene sellos suficientes para una bonificación en cada página de los diarios grandes. Lo que le ofrece cada espacio ya la incluye.
tip-rewards-title = Fin de la ronda
tip-rewards =
    { $solo ->
        [true] Los sobres dan sus premios, de arriba abajo, y se puntúa la meta del Beagle. Después regresan tus trabajadores.
       *[false] Quien eligió «Adelantar» sube en el orden de turno, los sobres dan sus premios, de arriba abajo, y se puntúa la meta del Beagle. Después regresan tus trabajadores.
    }
tip-projected-title = Cómo vas
tip-projected = Muchos puntos solo se suman al final. Esto es lo que tendrías si la partida terminara con esta ronda, tal como están las cosas. Selecciónalo para ver el desglose.
tip-last-round-title = La última ronda
tip-last-round =
    { $coins ->
        [one] Gasta sin miedo: { $coins } moneda solo vale un punto. Busca un último libro, un quinto o sexto sello y los objetivos que aún puedas cumplir.
       *[other] Gasta sin miedo: { $coins } monedas solo valen un punto. Busca un último libro, un quinto o sexto sello y los objetivos que aún puedas cumplir.
    }
tip-alfred-title = Tu rival es Alfred
tip-alfred = Ganas si terminas con más puntos que él. Él juega primero en cada ronda, y la mesa te cuenta qué hace y por qué. Puedes ponerlo en pausa, avanzar paso a paso o saltar a tu turno.
tip-alfred-card-title = Su carta
tip-alfred-card = En cada turno roba una carta y hace lo primero que puede de lo que indica. Las letras son el orden en que prueba sus trabajadores. «Último turno» te lo vuelve a contar.
tip-alfred-rows-title = Sus trabajadores
tip-alfred-rows = Los colores de una fila indican adónde puede ir su trabajador, y Alfred paga { $price } por cada sello que le falte. Ocupa los diarios como cualquier rival. Pulsa su nombre para ver su tablero.
tip-alfred-loop-title = El circuito
tip-alfred-loop = Su marcador avanza con los descansos, las losetas especiales y las monedas que pasen de { $most }. En las casillas { $spaces } obtiene lo que indique una carta de bonificación para esa ronda, y cada vuelta le da { $points }.
tip-alfred-score-title = Vencer a Alfred
tip-alfred-score = En vez de la meta del Beagle, suma { $rate } × la ronda, menos el retraso, y sus libros cuentan al final. Compara, pues, las previsiones. Desempatan los pasos de evolución y luego las monedas; si el empate persiste, gana él.

## The voyage

chapter-voyage = El viaje
rule-aim =
    { $rounds ->
        [one] Sigues al Beagle por las Galápagos durante { $rounds } ronda. Gana quien tenga más puntos al final.
       *[other] Sigues al Beagle por las Galápagos durante { $rounds } rondas. Gana quien tenga más puntos al final.
    }
rule-start = Primero eliges tres cartas de tripulación: cada vez te quedas con una y pasas el resto. Los sellos de sus esquinas son los sellos iniciales de tres de tus trabajadores. Después, en orden de turno inverso, cada cual toma un par de objetivos iniciales.
rule-start-solo = Primero te quedas con tres de cinco cartas de tripulación, cuyas esquinas dan el sello inicial a tres de tus trabajadores, y tomas uno de los dos pares de objetivos iniciales. Tu rival es Alfred, cuyas reglas están más abajo.
rule-round = En cada ronda, los jugadores se turnan para colocar un trabajador y hacer las acciones de su espacio, hasta colocarlos todos. Las acciones se hacen en cualquier orden, todas se pueden omitir y una puede pagar la siguiente.

## Placing a worker

chapter-placing = Colocar un trabajador
rule-seals = El propio trabajador debe tener los sellos que indica el espacio. Los sellos nunca se gastan. Un sello morado es comodín aquí y para las cartas de tripulación, pero nunca cuenta para un objetivo ni para una meta del Beagle.
rule-knowledge = Cada conocimiento temporal que gastes suple un sello que falte.
rule-penalty = Si en la sección ya hay algún trabajador, aunque sea tuyo, paga { $penalty }. Con dos o tres jugadores, cada diario es una sección; con cuatro, lo es cada página de los diarios grandes. En las lupas cuadradas nunca se paga.
rule-penalty-solo = Si en la sección ya hay algún trabajador, aunque sea tuyo, paga { $penalty }. Cada diario es una sección. En las lupas cuadradas nunca se paga.
rule-glasses = Una lupa redonda o cuadrada admite cualquier número de trabajadores. Una lente admite solo uno, y quien la puso cobra { $fee } del banco cuando la usa un rival.
rule-distinctions =
    Un trabajador con al menos { $silver ->
        [one] { $silver } sello
       *[other] { $silver } sellos
    } tiene la distinción de plata, y con { $gold }, también la de oro. Solo cuentan allí donde se coloca ese trabajador.
rule-bonuses = { $area }, con plata: { $silver }. El oro añade: { $gold }.

## The actions

chapter-actions = Las acciones
rule-explore =
    Explorar: haz avanzar un explorador, como máximo, tantas casillas como se indique, y obtén lo que haya donde se detenga. Una casilla con un rival se salta sin contarla, salvo la última de una isla. Una cinta solo premia al primer explorador que la cruza, y quien llega primero al final de una isla o del océano gana { $points ->
        [one] { $points } punto más
       *[other] { $points } puntos más
    }.
rule-sail = Navegar: mueve tu barco del mismo modo, aunque los barcos sí comparten casilla. Al alcanzar o pasar un estandarte, uno de tus exploradores desembarca en su isla, si no tienes ya uno allí.
rule-camp = Acampar: al detenerte en un campamento, puedes pagar su parcela libre más barata y montar allí una tienda. Recibe el premio del campamento y luego el que haya bajo esa tienda. Sin tienda no recibes ninguno, y solo puedes tener una en cada campamento.
rule-letters = Escribir cartas: pon en un mismo sobre hasta el número indicado de estampillas, tomadas de las pilas que quieras. Una pila vaciada da su premio. Cuando se agoten las pilas, puedes volver a enviar tus estampillas usadas.
rule-study = Estudiar: toma un sello de un pergamino para cualquier trabajador que tenga sitio. Paga el pergamino ({ $scrolls }, desde arriba) y el siguiente hueco del trabajador ({ $slots }, desde la izquierda).
rule-unlock = Desbloquear: paga, pon tu lente en un espacio bloqueado y haz su acción al instante, sin necesidad de sellos ni penalización por su diario. Los espacios de una página principal se desbloquean de arriba abajo, y las losetas especiales, en cualquier orden.
rule-research = Investigar: detente en un espécimen, o estudia uno expuesto en el museo, para anotarlo para siempre en tu tablero.
rule-deliver = Entregar: da al museo un espécimen que hayas investigado y que le falte. Cada una de las demás celdas de su fila y su columna da una moneda si está vacía, o un paso de evolución si está llena. La primera entrega de una fila se lleva su moneda, y completar una fila da un paso más.
rule-order = Adelantar: una vez colocados todos los trabajadores, quienes vinieron aquí pasan al frente del orden de turno, por orden de llegada. El nuevo orden ya vale para los premios de esta ronda.
rule-order-solo = Alfred siempre empieza, así que el espacio de orden de turno no cambia el orden.
rule-square = { $spot }: { $reward }.

## Objectives and crew

chapter-claims = Objetivos y tripulación
rule-objectives =
    Tu reserva admite { $count ->
        [one] { $count } objetivo
       *[other] { $count } objetivos
    }. Si cumples uno, puedes reclamarlo en cualquier momento de tu turno o en la fase de premios: ponlo en un hueco libre de su color, paga el hueco y recibe su premio. No gastas nada de lo que pide. Con la reserva llena, la loseta nueva va directa a un hueco: pagas ahora y la reclamas allí más tarde.
rule-crew = Reclama una carta de tripulación en esos mismos momentos, cuando un trabajador tenga todos los sellos que indica. El morado es comodín, el conocimiento no cuenta y cada trabajador reclama una carta como máximo.

## After each round

chapter-rewards = Tras cada ronda
rule-envelopes = Los sobres se resuelven de arriba abajo: quien tiene más estampillas recibe el primer premio, y quien le sigue, el segundo. Para recibir cualquiera de los dos necesitas una estampilla allí. Los empatados reciben todos el premio de su puesto, y un empate en el primero no anula el segundo. Después, quienes quedaron en primer o segundo puesto pierden la mitad de sus estampillas de ese sobre, redondeando hacia arriba.
rule-goal = Todos puntúan la meta del Beagle de la ronda y restan el número de cada marcador de retraso que haya entre su barco y el Beagle. Una meta nunca da menos de cero.
rule-cleanup = Los trabajadores regresan y el Beagle sigue su rumbo. Salen nuevos objetivos, se vacía el pergamino superior, los demás sellos suben y se reponen los que falten hasta agotar los disponibles.

## Final scoring

chapter-scoring = Recuento final
rule-slots = Cada objetivo reclamado da los puntos de su hueco. Si reclamas objetivos en el último hueco de plata y en el último de oro, sumas { $points } más.
rule-seal-points =
    { $seals ->
        [one] Cada trabajador con { $seals } sello da { $points }.
       *[other] Cada trabajador con { $seals } sellos da { $points }.
    }
rule-tents = Montar todas las tiendas da { $points }.
rule-books = Mira el número del último libro que hayas alcanzado en la escala de evolución. Cada libro da { $points }, y 1 más por cada fila completa del museo.
rule-leftovers =
    Sumas 1 punto por cada { $coins ->
        [one] { $coins } moneda
       *[other] { $coins } monedas
    }, y { $points } por cada conocimiento temporal. En caso de empate, gana quien más haya avanzado en la escala de evolución y, después, quien tenga más monedas.

## Alone against Alfred

chapter-solo = Solo contra Alfred
solo-who = Alfred es un rival al que nadie tiene que manejar: una carta y un procedimiento fijo deciden todo lo que hace.
solo-board =
    { $level ->
        [white] En esta partida usa su tablero blanco.
        [blue] En esta partida usa su tablero azul.
        [yellow] En esta partida usa su tablero amarillo.
       *[green] En esta partida usa su tablero verde.
    }
solo-changes = Se aplican las reglas para dos jugadores, pero él siempre empieza y el diario especial no tiene fila inferior.
solo-elsewhere = Sus reglas completas están en la página de inicio, junto a «Solo contra Alfred», y aquí mismo en las partidas en solitario.
solo-ours = Su procedimiento es el del reglamento, con algunas lagunas que hemos completado. No encontramos copia de sus cartas ni de sus tableros, así que son de diseño propio y no coincidirán con los de la caja.
solo-goal = En vez de cada meta del Beagle, suma { $points } × el número de la ronda, menos sus marcadores de retraso. En los sobres y en el recuento final cuenta como un jugador más.
solo-winning = Ganas si tienes más puntos que él. En caso de empate necesitas más pasos de evolución o, en su defecto, más monedas. Si todo está igualado, gana él.
solo-purse = Guarda como máximo { $most }, y cada una de más es un paso de bonificación. No tiene tripulación, objetivos ni distinciones, y recibe { $exchange } en lugar de cada conocimiento temporal. Una lente da { $fee } a quien la puso, como siempre.
solo-loop =
    Los pasos de bonificación mueven su marcador por un circuito de { $length ->
        [one] { $length } casilla
       *[other] { $length } casillas
    }. En las casillas { $spaces } hay cartas de bonificación: al entrar en una, hace lo que indique para esa ronda. Entrar en la última casilla le da { $points }.
solo-bonus-card = La carta de bonificación { $id } indica, ronda a ronda: { $rewards }.

## Alfred’s turn. $reward is a label from effects.ftl.

chapter-solo-turn = Turno de Alfred
solo-cards =
    Roba una de sus { $cards } cartas y hace lo primero que puede de lo que indica. La carta queda boca arriba, incluso en la ronda siguiente. Cuando { $deliveries ->
        [one] ha salido { $deliveries } carta con entrega
       *[other] han salido las { $deliveries } cartas con entrega
    }, todas vuelven al mazo. Fuera de los diarios principales usa su trabajador libre situado más abajo.
solo-diaries = Diarios: prueba sus trabajadores libres en el orden de la carta. Cada uno puede ir a un espacio principal abierto de un color de su fila, si Alfred puede pagar { $penalty } por un diario ocupado y { $price } por cada sello que falte. Prefiere el espacio más bajo de una página; luego, aquel para el que le falten menos sellos, y luego, el color situado más a la izquierda en la fila. Descarta los espacios donde no tiene nada que mover o enviar, y renuncia a la opción si lo lleva a una academia donde no podría comprar nada.
solo-unlock = Desbloquear: solo si el diario pequeño está vacío. Mira el siguiente espacio bloqueado de cada página principal, si puede pagarlo, y su fila más alta con alguno de esos colores. Prefiere el espacio más alto; luego, el color principal de la fila; luego, el espacio que use más sellos de ella, y luego, su color situado más a la izquierda. Si no hay tal fila, elige el más barato, empezando por la izquierda. Paga y hace la acción del espacio.
solo-special = Especial: solo si el diario especial está vacío. Ocupa la loseta que nombra su carta, y su acción se sustituye por «{ $reward }».
solo-deliver = Entregar: da al museo un espécimen, y otro más si puede pagarlo. Prefiere uno que tú también hayas investigado; luego, el que dé más monedas, y luego, el más cercano a la esquina superior izquierda.
solo-rest = Descansar: si no puede hacer otra cosa, le corresponde «{ $reward }».

## Alfred’s actions

chapter-solo-actions = Acciones de Alfred
solo-explore = Explorar: de sus exploradores que pueden moverse, el de más a la derecha recorre toda la distancia por la ruta más larga. Investiga todos los especímenes del camino y se lleva sus cintas, pero solo hace las dos últimas acciones por las que pasa, y un espécimen cuenta como una. Un nuevo explorador desembarca en la primera isla por la izquierda donde no tenga ninguno.
solo-sail = Navegar: su barco recorre toda la distancia por la ruta más larga, y hace la acción de cada casilla en la que entra. En un campamento monta una tienda siempre que puede.
solo-letters = Escribir cartas: todas las estampillas van a un mismo sobre. Es el más alto en el que así te quite la mayoría; si no, el más alto sin ninguna suya, y si no, aquel en el que tenga menos.
solo-prolific = Prolífico: pone una estampilla en cada sobre.
solo-study =
    Estudiar: el sello va a su fila más alta con sitio antes del corchete ({ $brackets }) o, si no, a la más alta con sitio. Una fila admite como máximo { $most ->
        [one] { $most } sello
       *[other] { $most } sellos
    } de un mismo color. Del pergamino más barato con un sello que le sirva toma el color principal de la fila, que es el de su primer sello, o si no, el de más a la izquierda. Solo paga el pergamino. Un sello gratis es del color principal, de cualquier pergamino, si lo hay.
solo-bracket = tras el hueco { $slot } en la fila { $row }
solo-objective = En vez de tomar un objetivo descarta uno, primero los de oro, y le corresponde «{ $reward }».
solo-rewards = Su tablero da { $rewards }.
solo-for-stack = «{ $reward }» por la pila { $number }
solo-for-tent = «{ $reward }» por la tienda { $number }
solo-for-seal = «{ $reward }» por el sello { $number } de una fila
solo-no-rewards = Su tablero no da premios.
solo-choices = Si hay varias opciones, elige la primera que puede, y omite lo que no puede hacer.

## Icons and origins

chapter-icons = Otros iconos
rule-icon = { $action }.
chapter-origins = De dónde salen las cifras
origins-authors = Esta es una versión no oficial del juego de Simone Luciani y Nestore Mangone, con ilustraciones y textos propios. Los nombres de la tripulación y de los especímenes son nuestros.
origins-reported = Tomado de una única transcripción pública que no pudimos cotejar con imágenes: el mapa, los espacios de los diarios, la mitad de las losetas de objetivo, los precios de pergaminos y huecos, los premios de tiendas y pilas, los sellos que piden las cartas de tripulación y las losetas especiales, la disposición del museo y la escala de evolución.
origins-designed = De diseño propio, por no haber encontrado datos: las demás losetas de objetivo, los marcadores de retraso, el precio de desbloqueo de los espacios inferiores, la disposición de las lupas cuadradas, el uso del mapa con cuatro jugadores, la ubicación de los especímenes y parcelas adicionales para mesas más grandes, y las cartas y tableros de Alfred.
origins-file = Si tu caja es distinta, un archivo de componentes permite corregir cualquiera de estos datos.
