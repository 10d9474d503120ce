## How to play

rules-goal = Objetivo
rules-goal-crew = { $cards ->
    [one] Toda la tripulación gana o pierde en equipo. Para ganar, hay que conseguir { $cards } carta de tesoro antes de que se acaben las herramientas.
   *[other] Toda la tripulación gana o pierde en equipo. Para ganar, hay que conseguir las { $cards } cartas de tesoro antes de que se acaben las herramientas.
}
rules-goal-tools = { $tools ->
    [one] El barco lleva { $tools } herramienta.
   *[other] El barco lleva { $tools } herramientas.
}
rules-goal-trophy = La misión decide si la victoria merece además un trofeo.
rules-turn = Tu turno
rules-step-tool = Elige una herramienta. Su bodega indica cuántas excavaciones tienes. El rastrillo excava en la playa; la pala, en la selva; y el pico, en la montaña.
rules-step-dig = Cada excavación destapa la primera ficha boca abajo de un hoyo. Sigue excavando en el mismo hoyo o prueba en otro.
rules-step-find = Si la ficha muestra algún tesoro de la carta, te llevas la ficha y la carta, y sale una carta nueva. Una ficha que siga destapada de este turno puede servir para la nueva carta, a cambio de una excavación.
rules-step-stop = Termina tu turno. Las demás fichas vuelven boca abajo a su sitio y la herramienta se descarta. Acuérdate de lo que viste: aquí nada te lo recordará, salvo que juegues con la ayuda de memoria.
rules-missions = Las cuatro misiones
mission-rule-lamarck = Basta con conseguir las cartas. La herramienta que tienes en la mano cuenta como usada.
mission-rule-kablik = Un tesoro pequeño vale { $small }; uno mediano, { $medium }; y uno grande, { $large }.
mission-rule-herschel = Pon cada tesoro en una casilla libre de su tamaño; ya no podrás moverlo. Las filas y columnas completas dan puntos. Si no hay casilla, el tesoro se aparta, pero la carta cuenta igual.
mission-rule-darwin = Cada tesoro distinto de una carta vale 1. Tras el primero, puedes seguir buscando o llevarte la carta sin gastar nada. Si se acaban las herramientas, una carta con algún hallazgo cuenta como conseguida.
rules-specials = Fichas especiales
rules-specials-text = Cada fila o columna completa del libro de trofeos da una ficha para siempre. Lleva una a la misión y úsala una sola vez, junto con una herramienta.
rules-treasures = Los tesoros
rules-components = Sobre los componentes
rules-components-text = Toko Island es un juego de Marie y Wilfried Fort. Esta edición no oficial tiene ilustraciones propias, y sus componentes estándar son una reconstrucción: el surtido de fichas y herramientas, los hoyos, las cartas y la vitrina de Herschel cuadran con las cifras del reglamento, pero pueden diferir de los de la caja. Nosotros elegimos qué instrumento va en cada trofeo, y también el reloj de arena y el globo terráqueo. Quien tenga el juego puede cargar las listas reales en un archivo de componentes.

## The scholars, explained to a child. Kablik and Herschel are women.

scholar-name-lamarck = Jean-Baptiste Lamarck
scholar-note-lamarck = Naturalista francés que clasificó los animales sin columna vertebral: gusanos, caracoles, cangrejos y muchos más.
scholar-name-kablik = Josefina Kablik
scholar-note-kablik = Botánica checa que recorría los montes, con sol o con lluvia, en busca de plantas y fósiles. Varios llevan su nombre.
scholar-name-herschel = Caroline Herschel
scholar-note-herschel = Astrónoma alemana que exploraba el cielo noche tras noche y descubrió ocho cometas.
scholar-name-darwin = Charles Darwin
scholar-note-darwin = Naturalista inglés que dio la vuelta al mundo en barco y luego explicó cómo cambian los seres vivos con el tiempo.

## The treasures, explained to a child. Each note follows the treasure’s name.

treasure-note-tiki = Una figurita tallada. En muchos relatos del Pacífico, Tiki es la primera persona del mundo.
treasure-note-mask = Los maoríes tallan en madera caras como esta para que cuiden una casa o una canoa.
treasure-note-jade = Una piedra de río, verde y muy dura. Los maoríes la llaman pounamu y la pasan de padres a hijos.
treasure-note-necklace = Está hecho de pāua, un caracol marino de Nueva Zelanda que por dentro tiene brillos azules y morados.
treasure-note-fossil = El caparazón en espiral de un animal marino del tiempo de los dinosaurios, convertido en piedra.
treasure-note-comb = Sus plumas son de kea, un loro travieso que vive en lo alto, entre cumbres nevadas.
