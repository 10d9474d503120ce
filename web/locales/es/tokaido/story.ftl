## The log

log-lined-up =
    { $change ->
        [gain] { $name } se coloca en la salida y gana { $coins }.
        [loss] { $name } se coloca en la salida y cede { $coins }.
       *[none] { $name } se coloca en la salida.
    }
log-neutral-lined-up = El peón neutral se coloca en la salida.
log-moved =
    { $place ->
        [town] { $name } llega a { $label }.
        [inn] { $name } va a la posada.
        [village] { $name } va a una aldea.
        [temple] { $name } va a un templo.
        [encounter] { $name } va a un encuentro.
        [spring] { $name } va a unas termas.
        [farm] { $name } va a una granja.
        [paddy] { $name } va a un panorama del arrozal.
        [mountain] { $name } va a un panorama de la montaña.
        [sea] { $name } va a un panorama del mar.
       *[other] { $name } va al panorama «{ $label }».
    }
log-moved-neutral =
    { $place ->
        [town] { $name } lleva el peón neutral a { $label }.
        [inn] { $name } lleva el peón neutral a la posada.
        [village] { $name } lleva el peón neutral a una aldea.
        [temple] { $name } lleva el peón neutral a un templo.
        [encounter] { $name } lleva el peón neutral a un encuentro.
        [spring] { $name } lleva el peón neutral a unas termas.
        [farm] { $name } lleva el peón neutral a una granja.
        [paddy] { $name } lleva el peón neutral a un panorama del arrozal.
        [mountain] { $name } lleva el peón neutral a un panorama de la montaña.
        [sea] { $name } lleva el peón neutral a un panorama del mar.
       *[other] { $name } lleva el peón neutral al panorama «{ $label }».
    }
log-shop = La tienda ofrece { $cards }.
log-dealt-amulets = { $name } mira los amuletos.
log-dealt-calligraphy = { $name } mira las caligrafías.
log-passed-shop = { $name } no compra nada.
log-passed-meal = { $name } se queda sin comer.
log-passed-offer = { $name } rechaza el plato gratis.
log-passed-discard = El peón neutral retira un plato del menú.
log-passed-empty_deck = { $name } no encuentra cartas que robar.
log-passed-option = { $name } renuncia a la opción.
log-passed-stack = { $name } no compra ninguna carta.
log-used = { $name } usa el amuleto «{ $card }».
log-traveler = { $name } viaja como { $cards }, con { $coins }.
log-farm = { $name } gana { $coins }.
log-panorama =
    { $view ->
        [paddy] { $name } pinta la parte { $part } del arrozal y suma { $points }.
        [mountain] { $name } pinta la parte { $part } de la montaña y suma { $points }.
        [sea] { $name } pinta la parte { $part } del mar y suma { $points }.
       *[other] { $name } pinta la parte { $part } del panorama «{ $panorama }» y suma { $points }.
    }
log-spring = { $name } se baña y suma { $points }.
log-gift = { $name } dona { $coins } al templo y suma { $points }.
log-gift-with-bank = { $name } dona { $coins } al templo y, con { $added } más del banco, suma { $points }.
log-gift-from-bank = El banco dona { $coins } al templo en nombre de { $name }, que suma { $points }.
log-gift-neutral = El banco dona { $coins } al templo en nombre del peón neutral.
log-souvenirs = { $name } compra { $cards } por { $cost } y suma { $points }.
log-free_souvenir = { $name } recibe un recuerdo de regalo, { $cards }, y suma { $points }.
log-encounter =
    { $stranger ->
        [shokunin] { $name } conoce a un buhonero.
        [samurai] { $name } conoce a un samurái.
        [kuge] { $name } conoce a un noble.
        [miko] { $name } conoce a una sacerdotisa.
        [guide-paddy] { $name } conoce a un guía del arrozal.
        [guide-mountain] { $name } conoce a un guía de montaña.
        [guide-sea] { $name } conoce a un guía del mar.
       *[other] { $name } conoce a alguien: { $card }.
    }
log-brings = Con ello gana { $gains }.
log-meal =
    { $free ->
        [true] { $name } come { $cards } gratis y suma { $points }.
       *[false] { $name } come { $cards } por { $cost } y suma { $points }.
    }
log-achievement = { $name } gana el logro «{ $cards }» y suma { $points }.
log-temple_rank =
    { $rank ->
        [1] { $name } ocupa el primer puesto entre los donantes del templo y suma { $points }.
        [2] { $name } ocupa el segundo puesto entre los donantes del templo y suma { $points }.
        [3] { $name } ocupa el tercer puesto entre los donantes del templo y suma { $points }.
        [4] { $name } ocupa el cuarto puesto entre los donantes del templo y suma { $points }.
       *[5] { $name } ocupa el quinto puesto entre los donantes del templo y suma { $points }.
    }
log-cherry = { $name } admira un cerezo y gana { $gains }.
log-bathhouse = { $name } visita la casa de baños por { $cost } y suma { $points }.
log-stake = { $name } apuesta { $cost }.
log-roll =
    { $won ->
        [true] { $name } saca un { $roll } y gana { $coins }.
       *[false] { $name } saca un { $roll } y no gana nada.
    }
log-legend = { $name } compra el objeto legendario «{ $cards }» por { $cost }.
log-amulet =
    { $secret ->
        [true] { $name } compra un amuleto por { $cost }.
       *[false] { $name } compra el amuleto «{ $cards }» por { $cost }.
    }
log-calligraphy =
    { $secret ->
        [true] { $name } compra una caligrafía por { $cost }.
       *[false] { $name } compra la caligrafía «{ $cards }» por { $cost }.
    }
log-devotion = Gracias a «Devoción», { $name } dona { $coins } al templo y suma { $points }.
log-bonus = { $name } se detiene aquí y gana { $gains } por la habilidad de su viajero.
log-calligraphy_score = { $name } muestra la caligrafía «{ $cards }» y suma { $points }.

## The captions of scenes. About 30 letters.

skip = Saltar
skip-scene = Saltar la escena
scene-arrived =
    { $kind ->
        [inn] { $name } llega a la posada
        [temple] { $name } visita el templo
        [village] { $name } llega a una aldea
        [encounter] { $name } se para a charlar
        [farm] { $name } llega a una granja
        [spring] { $name } llega a unas termas
        [legend] { $name } mira objetos legendarios
        [amulet] { $name } mira los amuletos
        [calligraphy] { $name } mira las caligrafías
       *[other] { $name } admira el panorama
    }
scene-finished =
    { $view ->
        [paddy] { $name } completa el arrozal
        [mountain] { $name } completa la montaña
        [sea] { $name } completa el mar
       *[other] { $name } completa «{ $panorama }»
    }
scene-finished-first =
    { $view ->
        [paddy] { $name } completa primero el arrozal
        [mountain] { $name } completa primero la montaña
        [sea] { $name } completa primero el mar
       *[other] { $name } completa primero «{ $panorama }»
    }
scene-rolled =
    { $roll ->
        [0] { $name } saca un cero
       *[other] { $name } saca un { $roll }
    }
scene-used =
    { $amulet ->
        [friendship] { $name } comparte casilla
        [health] { $name } puede usar ambas opciones
        [hospitality] { $name } come gratis
        [devotion] { $name } donará el precio al templo
        [vitality] { $name } reanuda la marcha
       *[fortune] { $name } prueba suerte
    }
scene-passed =
    { $what ->
        [shop] { $name } no compra nada
        [stack] { $name } mira, pero no compra
        [meal] { $name } se queda sin comer
        [offer] { $name } rechaza el plato gratis
        [empty_deck] { $name } no encuentra cartas
       *[other] { $name } lo deja así
    }
scene-too-dear = { $name } no puede pagar nada
scene-no-coin = { $name } no tiene para comer
scene-panorama = { $name } pinta la parte { $part } de { $parts }
scene-encounter =
    { $stranger ->
        [shokunin] { $name } conoce a un buhonero
        [samurai] { $name } conoce a un samurái
        [kuge] { $name } conoce a un noble
        [miko] { $name } conoce a una sacerdotisa
        [guide-paddy] { $name } conoce a un guía del arrozal
        [guide-mountain] { $name } conoce a un guía de montaña
        [guide-sea] { $name } conoce a un guía del mar
       *[other] { $name } conoce a alguien: { $card }
    }
scene-meal = { $name } come { $card }
scene-souvenirs =
    { $count ->
        [one] { $name } compra { $count } recuerdo
       *[other] { $name } compra { $count } recuerdos
    }
scene-legend = { $name } compra { $card }
scene-stake = { $name } apuesta { $coins }
scene-gained =
    { $what ->
        [spring] { $name } se baña en las termas
        [farm] { $name } trabaja en una granja
        [free_souvenir] { $name } recibe un recuerdo
        [cherry] { $name } admira un cerezo
        [bathhouse] { $name } va a la casa de baños
        [amulet] { $name } compra un amuleto
        [calligraphy] { $name } compra una caligrafía
       *[other] { $name } dona al templo
    }

## The finale. A title has room for about 22 letters, and its line for 70.

finale-arrival = Por fin, { $town }
finale-arrival-line = Lo que cada cual vio, comió y compró por el camino.
temple-thanks = El templo premia
temple-thanks-line = { $name } suma { $score }.
awarded-gourmet =
    { $winners ->
        [1]
            { $count ->
                [one] { $names }, por comidas que valen { $count } moneda.
               *[other] { $names }, por comidas que valen { $count } monedas.
            }
       *[other]
            { $count ->
                [one] { $names }, con { $count } moneda en comidas por cabeza.
               *[other] { $names }, con { $count } monedas en comidas por cabeza.
            }
    }
awarded-bather =
    { $winners ->
        [1]
            { $count ->
                [one] { $names }, por { $count } visita a las termas.
               *[other] { $names }, por { $count } visitas a las termas.
            }
       *[other]
            { $count ->
                [one] { $names }, con { $count } visita a las termas por cabeza.
               *[other] { $names }, con { $count } visitas a las termas por cabeza.
            }
    }
awarded-chatterbox =
    { $winners ->
        [1]
            { $count ->
                [one] { $names }, por { $count } encuentro.
               *[other] { $names }, por { $count } encuentros.
            }
       *[other]
            { $count ->
                [one] { $names }, con { $count } encuentro por cabeza.
               *[other] { $names }, con { $count } encuentros por cabeza.
            }
    }
awarded-collector =
    { $winners ->
        [1]
            { $count ->
                [one] { $names }, por { $count } recuerdo.
               *[other] { $names }, por { $count } recuerdos.
            }
       *[other]
            { $count ->
                [one] { $names }, con { $count } recuerdo por cabeza.
               *[other] { $names }, con { $count } recuerdos por cabeza.
            }
    }
calligraphy-revealed = { $points } para { $name }.
calligraphy-unrevealed = Una caligrafía aún por mostrar
winner = Gana { $name }
winner-line = El viaje más pleno sumó { $points }.
winner-line-level =
    { $score ->
        [one] Empata a { $score } punto, pero tiene más logros.
       *[other] Empata a { $score } puntos, pero tiene más logros.
    }
winners = Ganan { $names }
winners-line = Empatan a { $points }.
results = Balance

## Each journey, painted on a hand scroll

unroll = Desplegar los viajes
journeys = Los viajes
journey-of = Viaje de { $name }
scroll-of =
    { $parts ->
        [1] Rollo de { $name }
       *[other] Rollo de { $name }, parte { $part } de { $parts }
    }
prize = { $prize }: { $points }
first-view =
    { $view ->
        [paddy] Completó el arrozal antes que nadie
        [mountain] Completó la montaña antes que nadie
        [sea] Completó el mar antes que nadie
       *[other] Completó el panorama «{ $panorama }» antes que nadie
    }
earned-gourmet =
    { $count ->
        [one] Por comidas que valen { $count } moneda.
       *[other] Por comidas que valen { $count } monedas.
    }
earned-bather =
    { $count ->
        [one] Por { $count } visita a las termas.
       *[other] Por { $count } visitas a las termas.
    }
earned-chatterbox =
    { $count ->
        [one] Por { $count } encuentro.
       *[other] Por { $count } encuentros.
    }
earned-collector =
    { $count ->
        [one] Por { $count } recuerdo.
       *[other] Por { $count } recuerdos.
    }
earned-temple =
    { $count ->
        [one] Por donar { $count } moneda.
       *[other] Por donar { $count } monedas.
    }

## Under a picture on the scroll. About 9 letters.

caption-guide = Guía
caption-spring = Termas
caption-roll = Dado: { $roll }
caption-no-meal = Sin comer

## What a picture on the scroll shows that the player did. $card may be "Koma (Spinning top)".

sight-met =
    { $stranger ->
        [shokunin] Conoció a un buhonero
        [samurai] Conoció a un samurái
        [kuge] Conoció a un noble
        [miko] Conoció a una sacerdotisa
        [guide-paddy] Conoció a un guía del arrozal
        [guide-mountain] Conoció a un guía de montaña
        [guide-sea] Conoció a un guía del mar
       *[other] Conoció a alguien: { $card }
    }
sight-bought = Compró { $card }
sight-given = Recibió de regalo { $card }
sight-ate = Comió { $card }
sight-painted =
    { $view ->
        [paddy] Pintó el arrozal, parte { $part } de { $parts }
        [mountain] Pintó la montaña, parte { $part } de { $parts }
        [sea] Pintó el mar, parte { $part } de { $parts }
       *[other] Pintó el panorama «{ $panorama }», parte { $part } de { $parts }
    }
sight-spring = Se bañó en unas termas
sight-cherry = Admiró un cerezo
sight-bathhouse = Visitó una casa de baños
sight-amulet = Compró un amuleto
sight-calligraphy = Compró una caligrafía
sight-gambled = Apostó y sacó un { $roll }
sight-used = Usó el amuleto «{ $card }»
sight-farm = Trabajó en una granja
sight-looked = Echó un vistazo y no se llevó nada
sight-hungry = Se quedó sin comer
