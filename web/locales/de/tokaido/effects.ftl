## Stops

stop-inn =
    { $score ->
        [one] Hier halten alle. Eine Mahlzeit bringt { $score } Punkt, und frühe Gäste haben mehr Auswahl.
       *[other] Hier halten alle. Eine Mahlzeit bringt { $score } Punkte, und frühe Gäste haben mehr Auswahl.
    }
stop-village = Es gibt bis zu drei Souvenirs zu kaufen. Verschiedene Arten in einem Set bringen { $scores } Punkte.
stop-temple = Spende 1 bis 3 Münzen für je einen Punkt. Die Großzügigsten punkten am Ende noch einmal.
stop-encounter = Triff jemanden, der dir Münzen, Punkte, ein Souvenir, eine Aussicht oder eine Spende bringt.
stop-spring =
    { $most ->
        [one] Bade für { $scores } Punkt.
       *[other] Bade für { $scores } Punkte.
    }
stop-farm = Arbeite für { $coins }.
stop-panorama =
    { $parts ->
        [one] Male den einzigen Teil.
       *[other] Male den nächsten von { $parts } Teilen. Jeder bringt 1 Punkt mehr als der vorige.
    }

## Encounter cards

encounter-souvenir = Schenkt ein Souvenir.
encounter-points = Bringt { $points }.
encounter-coins = Schenkt { $coins }.
encounter-gift = Spendet dem Tempel { $coins } im Namen des Reisenden.
encounter-panorama =
    { $view ->
        [paddy] Zeigt den nächsten Teil des Reisfeld-Panoramas.
        [mountain] Zeigt den nächsten Teil des Gebirgspanoramas.
        [sea] Zeigt den nächsten Teil des Meerespanoramas.
       *[other] Zeigt den nächsten Teil des Panoramas „{ $panorama }“.
    }

## Travelers’ powers

power-none = Keine besondere Fähigkeit.
power-inn_panorama = Malt in jedem Gasthaus außer dem letzten einen Panoramateil.
power-inn_encounter = Hat in jedem Gasthaus außer dem letzten eine Begegnung.
power-cheaper_meals = Zahlt für jede Mahlzeit 1 Münze weniger.
power-two_encounters = Zieht zwei Begegnungen und behält eine.
power-offered_meal = Darf in jedem Gasthaus ein Gratisgericht nehmen, statt eines zu kaufen.
power-spring_and_achievement_bonus = Erhält 1 Punkt mehr je heißer Quelle und Auszeichnung.
power-cheapest_souvenir_free = Erhält das billigste von zwei oder drei Souvenirs gratis, wenn das Geld für alle reicht.
power-extra_gift = Die Bank legt zu jeder Spende im Tempel 1 Münze dazu.
power-encounter_bonus = Erhält bei jeder Begegnung 1 Punkt und 1 Münze.
power-dearest_souvenir_for_one = Zahlt für das teuerste Souvenir jedes Einkaufs nur 1 Münze.
power-inn_gamble = Darf in jedem Gasthaus außer dem letzten um Geld würfeln.
power-inn_souvenir = Zieht in jedem Gasthaus außer dem letzten gratis ein Souvenir.
power-meal_bonus = Jede Mahlzeit bringt zusätzlich ihren Preis als Punkte.
power-panorama_coin = Erhält an jedem Aussichtspunkt 1 Münze.
power-both_at_temple = Darf im Tempel spenden und auch ein Amulett kaufen.
power-both_at_encounter = Darf bei einer Begegnung zusätzlich eine Kalligrafie kaufen.

## Achievements

contest-panorama =
    { $score ->
        [one] Wer dieses Panorama zuerst vollendet, erhält { $score } Punkt.
       *[other] Wer dieses Panorama zuerst vollendet, erhält { $score } Punkte.
    }
contest-gourmet =
    { $score ->
        [one] Die höchste Summe aufgedruckter Essenspreise bringt am Ende { $score } Punkt.
       *[other] Die höchste Summe aufgedruckter Essenspreise bringt am Ende { $score } Punkte.
    }
contest-bather =
    { $score ->
        [one] Wer die meisten heißen Quellen hat, erhält am Ende { $score } Punkt.
       *[other] Wer die meisten heißen Quellen hat, erhält am Ende { $score } Punkte.
    }
contest-chatterbox =
    { $score ->
        [one] Wer die meisten Begegnungen hat, erhält am Ende { $score } Punkt.
       *[other] Wer die meisten Begegnungen hat, erhält am Ende { $score } Punkte.
    }
contest-collector =
    { $score ->
        [one] Wer die meisten Souvenirs hat, erhält am Ende { $score } Punkt.
       *[other] Wer die meisten Souvenirs hat, erhält am Ende { $score } Punkte.
    }

## Crossroads’ second options

second-legend = Sieh die legendären Objekte durch und kaufe eines.
second-amulet = Kaufe für { $cost } ein geheimes Amulett, das du später einmal einsetzt.
second-calligraphy = Kaufe für { $cost } eine geheime Kalligrafie, die am Ende punktet.
second-bathhouse = Zahle { $cost } für { $points }. Zählt als heiße Quelle.
second-cherry = Bringt { $points } und { $coins }.
wager =
    { $payout ->
        [0] Setze { $stake } und gewinne nichts: { $least } bis { $coins }.
        [1] Setze { $stake } und gewinne die Augenzahl: { $least } bis { $coins }.
        [2] Setze { $stake } und gewinne die doppelte Augenzahl: { $least } bis { $coins }.
       *[other] Setze { $stake } und gewinne das { $payout }-Fache der Augenzahl: { $least } bis { $coins }.
    }

## Legendary objects

legend-per_souvenir =
    { $score ->
        [one] Bringt { $score } Punkt für jedes andere Souvenir oder Objekt, auch für spätere.
       *[other] Bringt { $score } Punkte für jedes andere Souvenir oder Objekt, auch für spätere.
    }
legend-family =
    { $score ->
        [one] Eine fünfte Art für Sets. Die fünfte Karte bringt { $score } Punkt.
       *[other] Eine fünfte Art für Sets. Die fünfte Karte bringt { $score } Punkte.
    }
legend-points = Bringt { $points }.

## Amulets

amulet-effect-fortune = Würfle vor einem Zug und nimm so viele Münzen.
amulet-effect-friendship = Teile ein Einzelfeld mit einer anderen Figur und verlasse es zuerst.
amulet-effect-health = Nutze an einer Station beide Optionen.
amulet-effect-hospitality = Iss eine Mahlzeit gratis.
amulet-effect-devotion = Der Preis eines Kaufs zählt auch als Tempelspende.
amulet-effect-vitality = Liegst du nach einer Station vorn, zieh sofort noch einmal.

## Calligraphy

calligraphy-scores = Bringt { $measures }.
calligraphy-scores-nothing = Bringt keine Punkte.
measure-coin =
    { $score ->
        [one] { $score } Punkt je übriger Münze
       *[other] { $score } Punkte je übriger Münze
    }
measure-missed_meal =
    { $score ->
        [one] { $score } Punkt je Gasthaus ohne Mahlzeit
       *[other] { $score } Punkte je Gasthaus ohne Mahlzeit
    }
measure-panorama =
    { $score ->
        [one] { $score } Punkt je vollendetem Panorama
       *[other] { $score } Punkte je vollendetem Panorama
    }
measure-cherry_tree =
    { $score ->
        [one] { $score } Punkt je Kirschbaum
       *[other] { $score } Punkte je Kirschbaum
    }
measure-legend =
    { $score ->
        [one] { $score } Punkt je legendärem Objekt
       *[other] { $score } Punkte je legendärem Objekt
    }
measure-souvenir =
    { $score ->
        [one] { $score } Punkt je Souvenir
       *[other] { $score } Punkte je Souvenir
    }
measure-last =
    { $score ->
        [one] { $score } Punkt für die letzte Ankunft am Ziel
       *[other] { $score } Punkte für die letzte Ankunft am Ziel
    }
measure-last_but_one = { $score } für die vorletzte
measure-earlier = { $score } für eine frühere
measure-achievement =
    { $score ->
        [one] { $score } Punkt je Auszeichnung
       *[other] { $score } Punkte je Auszeichnung
    }
measure-calligraphy =
    { $score ->
        [one] { $score } Punkt je Kalligrafie
       *[other] { $score } Punkte je Kalligrafie
    }
