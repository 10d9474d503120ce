## Stops

stop-inn =
    { $score ->
        [one] Tout le monde s’y arrête. Un repas rapporte { $score } point, et les premiers arrivés ont plus de choix.
       *[other] Tout le monde s’y arrête. Un repas rapporte { $score } points, et les premiers arrivés ont plus de choix.
    }
stop-village = Jusqu’à trois souvenirs sont en vente. Dans une série, les différentes familles rapportent { $scores } points.
stop-temple = Offrez 1 à 3 pièces, pour un point chacune. Les plus généreux marquent encore à la fin.
stop-encounter = Un inconnu vous apporte des pièces, des points, un souvenir, un volet de panorama ou une offrande.
stop-spring =
    { $most ->
        [one] Un bain dans la source chaude rapporte { $scores } point.
       *[other] Un bain dans la source chaude rapporte { $scores } points.
    }
stop-farm = Travaillez pour gagner { $coins }.
stop-panorama = Peignez le volet suivant, sur { $parts } en tout. Chacun rapporte 1 point de plus que le précédent.

## Encounter cards

encounter-souvenir = Donne un souvenir.
encounter-points = Donne { $points }.
encounter-coins = Donne { $coins }.
encounter-gift = Offre { $coins } au temple au nom du voyageur.
encounter-panorama =
    { $view ->
        [paddy] Montre le volet suivant de la rizière.
        [mountain] Montre le volet suivant de la montagne.
        [sea] Montre le volet suivant de la mer.
       *[other] Montre le volet suivant du panorama « { $panorama } ».
    }

## Travelers’ powers

power-none = Aucun pouvoir.
power-inn_panorama = Peint un volet de panorama à chaque relais, sauf le dernier.
power-inn_encounter = Fait une rencontre à chaque relais, sauf le dernier.
power-cheaper_meals = Paie chaque repas 1 pièce de moins.
power-two_encounters = Pioche deux rencontres et en garde une.
power-offered_meal = À chaque relais, se voit offrir un plat au lieu d’en acheter un.
power-spring_and_achievement_bonus = Marque 1 point de plus par source chaude et par titre.
power-cheapest_souvenir_free = Sur deux ou trois souvenirs, ne paie pas le moins cher, à condition de pouvoir tout payer.
power-extra_gift = La banque ajoute 1 pièce à chaque offrande faite au temple.
power-encounter_bonus = Gagne 1 point et 1 pièce à chaque rencontre.
power-dearest_souvenir_for_one = Paie 1 pièce le souvenir le plus cher de chaque achat.
power-inn_gamble = Peut parier à chaque relais, sauf le dernier.
power-inn_souvenir = Pioche un souvenir gratuit à chaque relais, sauf le dernier.
power-meal_bonus = Chaque repas rapporte aussi son prix imprimé en points.
power-panorama_coin = Gagne 1 pièce à chaque halte devant un panorama.
power-both_at_temple = Au temple, peut à la fois faire une offrande et acheter une amulette.
power-both_at_encounter = Peut à la fois faire une rencontre et y acheter une calligraphie.

## Achievements

contest-panorama =
    { $score ->
        [one] Achever ce panorama en premier rapporte { $score } point.
       *[other] Achever ce panorama en premier rapporte { $score } points.
    }
contest-gourmet =
    { $score ->
        [one] Le plus haut total de prix imprimés sur les repas rapporte { $score } point à la fin.
       *[other] Le plus haut total de prix imprimés sur les repas rapporte { $score } points à la fin.
    }
contest-bather =
    { $score ->
        [one] Avoir le plus de sources chaudes rapporte { $score } point à la fin.
       *[other] Avoir le plus de sources chaudes rapporte { $score } points à la fin.
    }
contest-chatterbox =
    { $score ->
        [one] Avoir le plus de rencontres rapporte { $score } point à la fin.
       *[other] Avoir le plus de rencontres rapporte { $score } points à la fin.
    }
contest-collector =
    { $score ->
        [one] Avoir le plus de souvenirs rapporte { $score } point à la fin.
       *[other] Avoir le plus de souvenirs rapporte { $score } points à la fin.
    }

## Crossroads’ second options

second-legend = Regardez les objets légendaires et achetez-en un.
second-amulet = Achetez pour { $cost } une amulette secrète, qui servira une fois.
second-calligraphy = Achetez pour { $cost } une calligraphie secrète, qui comptera à la fin.
second-bathhouse = Payez { $cost } pour { $points }. Compte comme une source chaude.
second-cherry = Donne { $points } et { $coins }.
wager =
    { $payout ->
        [0] Misez { $stake }, sans rien gagner : { $least } à { $coins }.
        [1] Misez { $stake } et gagnez le résultat du dé : { $least } à { $coins }.
        [2] Misez { $stake } et gagnez le double du dé : { $least } à { $coins }.
       *[other] Misez { $stake } et gagnez { $payout } fois le résultat du dé : { $least } à { $coins }.
    }

## Legendary objects

legend-per_souvenir =
    { $score ->
        [one] Rapporte { $score } point par autre souvenir ou objet, présent ou à venir.
       *[other] Rapporte { $score } points par autre souvenir ou objet, présent ou à venir.
    }
legend-family =
    { $score ->
        [one] Cinquième famille des séries. Une cinquième carte vaut { $score } point.
       *[other] Cinquième famille des séries. Une cinquième carte vaut { $score } points.
    }
legend-points = Rapporte { $points }.

## Amulets

amulet-effect-fortune = Avant d’avancer, lancez le dé et prenez autant de pièces.
amulet-effect-friendship = Partagez une case simple avec un autre pion, et repartez avant lui.
amulet-effect-health = Prenez les deux options d’une halte.
amulet-effect-hospitality = Prenez un repas sans payer.
amulet-effect-devotion = Le prix d’un achat devient aussi une offrande.
amulet-effect-vitality = En tête après une halte, rejouez aussitôt.

## Calligraphy

calligraphy-scores = Rapporte { $measures }.
calligraphy-scores-nothing = Ne rapporte rien.
measure-coin =
    { $score ->
        [one] { $score } point par pièce restante
       *[other] { $score } points par pièce restante
    }
measure-missed_meal =
    { $score ->
        [one] { $score } point par relais sans repas
       *[other] { $score } points par relais sans repas
    }
measure-panorama =
    { $score ->
        [one] { $score } point par panorama achevé
       *[other] { $score } points par panorama achevé
    }
measure-cherry_tree =
    { $score ->
        [one] { $score } point par cerisier
       *[other] { $score } points par cerisier
    }
measure-legend =
    { $score ->
        [one] { $score } point par objet légendaire
       *[other] { $score } points par objet légendaire
    }
measure-souvenir =
    { $score ->
        [one] { $score } point par souvenir
       *[other] { $score } points par souvenir
    }
measure-last =
    { $score ->
        [one] { $score } point pour la dernière place à l’arrivée
       *[other] { $score } points pour la dernière place à l’arrivée
    }
measure-last_but_one = { $score } pour l’avant-dernière
measure-earlier = { $score } pour les autres
measure-achievement =
    { $score ->
        [one] { $score } point par titre
       *[other] { $score } points par titre
    }
measure-calligraphy =
    { $score ->
        [one] { $score } point par calligraphie
       *[other] { $score } points par calligraphie
    }
