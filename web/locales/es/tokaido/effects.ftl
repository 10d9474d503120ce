## Stops

stop-inn =
    { $score ->
        [one] Aquí paran todos. Una comida da { $score } punto, y quien llega antes tiene más para elegir.
       *[other] Aquí paran todos. Una comida da { $score } puntos, y quien llega antes tiene más para elegir.
    }
stop-village = Se venden hasta tres recuerdos. Los tipos distintos de una serie dan { $scores } puntos.
stop-temple = Dona de 1 a 3 monedas, a un punto cada una. Quienes más donen vuelven a puntuar al final.
stop-encounter = Conoce a alguien que trae monedas, puntos, un recuerdo, un panorama o una donación al templo.
stop-spring =
    { $most ->
        [one] Báñate y suma { $scores } punto.
       *[other] Báñate y suma { $scores } puntos.
    }
stop-farm = Trabaja y gana { $coins }.
stop-panorama =
    { $parts ->
        [one] Pinta la siguiente parte (tiene { $parts }). Cada una da 1 punto más que la anterior.
       *[other] Pinta la siguiente parte (tiene { $parts }). Cada una da 1 punto más que la anterior.
    }

## Encounter cards. The stranger is the subject.

encounter-souvenir = Regala un recuerdo.
encounter-points = Da { $points }.
encounter-coins = Da { $coins }.
encounter-gift = Dona { $coins } al templo en nombre del viajero.
encounter-panorama =
    { $view ->
        [paddy] Muestra la siguiente parte del arrozal.
        [mountain] Muestra la siguiente parte de la montaña.
        [sea] Muestra la siguiente parte del mar.
       *[other] Muestra la siguiente parte del panorama «{ $panorama }».
    }

## Travelers’ powers. The traveler, a man or a woman, is the subject.

power-none = Sin habilidad especial.
power-inn_panorama = Pinta una parte de panorama en cada posada, salvo la última.
power-inn_encounter = Tiene un encuentro en cada posada, salvo la última.
power-cheaper_meals = Paga 1 moneda menos por cada comida.
power-two_encounters = Roba dos encuentros y se queda con uno.
power-offered_meal = En cada posada puede aceptar un plato gratis en vez de comprar uno.
power-spring_and_achievement_bonus = Suma 1 punto más por visita a las termas y por logro.
power-cheapest_souvenir_free = Se lleva gratis el más barato de dos o tres recuerdos, si puede pagarlos todos.
power-extra_gift = Cada vez que dona en un templo, el banco añade 1 moneda.
power-encounter_bonus = Gana 1 punto y 1 moneda en cada encuentro.
power-dearest_souvenir_for_one = Paga 1 moneda por el recuerdo más caro de cada compra.
power-inn_gamble = Puede apostar en cada posada, salvo la última.
power-inn_souvenir = Roba un recuerdo gratis en cada posada, salvo la última.
power-meal_bonus = Cada comida le da además su precio impreso en puntos.
power-panorama_coin = Gana 1 moneda en cada parada de panorama.
power-both_at_temple = En un templo puede donar y además comprar un amuleto.
power-both_at_encounter = En un encuentro puede conocer a alguien y además comprar una caligrafía.

## Achievements

contest-panorama =
    { $score ->
        [one] Quien complete primero este panorama suma { $score } punto.
       *[other] Quien complete primero este panorama suma { $score } puntos.
    }
contest-gourmet =
    { $score ->
        [one] Quien tenga el mayor total de precios impresos en sus comidas suma { $score } punto al final.
       *[other] Quien tenga el mayor total de precios impresos en sus comidas suma { $score } puntos al final.
    }
contest-bather =
    { $score ->
        [one] Quien tenga más visitas a las termas suma { $score } punto al final.
       *[other] Quien tenga más visitas a las termas suma { $score } puntos al final.
    }
contest-chatterbox =
    { $score ->
        [one] Quien tenga más encuentros suma { $score } punto al final.
       *[other] Quien tenga más encuentros suma { $score } puntos al final.
    }
contest-collector =
    { $score ->
        [one] Quien tenga más recuerdos suma { $score } punto al final.
       *[other] Quien tenga más recuerdos suma { $score } puntos al final.
    }

## Crossroads’ second options

second-legend = Mira los objetos legendarios y compra uno.
second-amulet = Compra por { $cost } un amuleto secreto, de un solo uso, para más tarde.
second-calligraphy = Compra por { $cost } una caligrafía secreta que puntúa al final.
second-bathhouse = Paga { $cost } y suma { $points }. Cuenta como visita a las termas.
second-cherry = Da { $points } y { $coins }.
wager =
    { $payout ->
        [0] Apuesta { $stake } sin ganar nada: de { $least } a { $coins }.
        [1] Apuesta { $stake } y gana lo que salga en el dado: de { $least } a { $coins }.
        [2] Apuesta { $stake } y gana el doble de la tirada: de { $least } a { $coins }.
       *[other] Apuesta { $stake } y gana { $payout } veces la tirada: de { $least } a { $coins }.
    }

## Legendary objects

legend-per_souvenir =
    { $score ->
        [one] Da { $score } punto por cada uno de tus otros recuerdos u objetos, presentes o futuros.
       *[other] Da { $score } puntos por cada uno de tus otros recuerdos u objetos, presentes o futuros.
    }
legend-family =
    { $score ->
        [one] Un quinto tipo para las series. La quinta carta da { $score } punto.
       *[other] Un quinto tipo para las series. La quinta carta da { $score } puntos.
    }
legend-points = Da { $points }.

## Amulets

amulet-effect-fortune = Antes de mover, tira el dado y gana esa cantidad de monedas.
amulet-effect-friendship = Comparte una casilla individual con otro peón y sal antes que él.
amulet-effect-health = Usa las dos opciones de una parada.
amulet-effect-hospitality = Come gratis una vez.
amulet-effect-devotion = El precio de una compra cuenta también como donación.
amulet-effect-vitality = Si vas en cabeza tras una parada, vuelve a mover enseguida.

## Calligraphy

calligraphy-scores = Da { $measures }.
calligraphy-scores-nothing = No da puntos.
measure-coin =
    { $score ->
        [one] { $score } punto por moneda restante
       *[other] { $score } puntos por moneda restante
    }
measure-missed_meal =
    { $score ->
        [one] { $score } punto por posada sin comer
       *[other] { $score } puntos por posada sin comer
    }
measure-panorama =
    { $score ->
        [one] { $score } punto por panorama completo
       *[other] { $score } puntos por panorama completo
    }
measure-cherry_tree =
    { $score ->
        [one] { $score } punto por cerezo
       *[other] { $score } puntos por cerezo
    }
measure-legend =
    { $score ->
        [one] { $score } punto por objeto legendario
       *[other] { $score } puntos por objeto legendario
    }
measure-souvenir =
    { $score ->
        [one] { $score } punto por recuerdo
       *[other] { $score } puntos por recuerdo
    }
measure-last =
    { $score ->
        [one] { $score } punto por llegar a la posada final en último lugar
       *[other] { $score } puntos por llegar a la posada final en último lugar
    }
measure-last_but_one = { $score } por llegar en penúltimo lugar
measure-earlier = { $score } por llegar antes
measure-achievement =
    { $score ->
        [one] { $score } punto por logro
       *[other] { $score } puntos por logro
    }
measure-calligraphy =
    { $score ->
        [one] { $score } punto por caligrafía
       *[other] { $score } puntos por caligrafía
    }
