## The log

log-lined-up =
    { $change ->
        [gain] { $name } rejoint la ligne de départ et gagne { $coins }.
        [loss] { $name } rejoint la ligne de départ et rend { $coins }.
       *[none] { $name } rejoint la ligne de départ.
    }
log-neutral-lined-up = Le pion neutre rejoint la ligne de départ.
log-moved =
    { $place ->
        [town] { $name } arrive à { $label }.
        [inn] { $name } arrive au relais.
        [village] { $name } arrive dans un village.
        [temple] { $name } arrive à un temple.
        [encounter] { $name } s’arrête pour une rencontre.
        [spring] { $name } arrive à une source chaude.
        [farm] { $name } arrive à une ferme.
        [paddy] { $name } s’arrête devant la rizière.
        [mountain] { $name } s’arrête devant la montagne.
        [sea] { $name } s’arrête devant la mer.
       *[other] { $name } s’arrête devant le panorama « { $label } ».
    }
log-moved-neutral =
    { $place ->
        [town] { $name } envoie le pion neutre à { $label }.
        [inn] { $name } envoie le pion neutre au relais.
        [village] { $name } envoie le pion neutre dans un village.
        [temple] { $name } envoie le pion neutre à un temple.
        [encounter] { $name } envoie le pion neutre sur une rencontre.
        [spring] { $name } envoie le pion neutre à une source chaude.
        [farm] { $name } envoie le pion neutre à une ferme.
        [paddy] { $name } envoie le pion neutre devant la rizière.
        [mountain] { $name } envoie le pion neutre devant la montagne.
        [sea] { $name } envoie le pion neutre devant la mer.
       *[other] { $name } envoie le pion neutre devant le panorama « { $label } ».
    }
log-shop = L’échoppe propose : { $cards }.
log-dealt-amulets = { $name } regarde les amulettes.
log-dealt-calligraphy = { $name } regarde les calligraphies.
log-passed-shop = { $name } n’achète rien.
log-passed-meal = { $name } se passe de repas.
log-passed-offer = { $name } refuse le plat offert.
log-passed-discard = Le pion neutre retire un plat du menu.
log-passed-empty_deck = { $name } n’a plus de carte à piocher.
log-passed-option = { $name } renonce à l’option.
log-passed-stack = { $name } n’achète aucune carte.
log-used = { $name } utilise l’amulette « { $card } ».
log-traveler = { $name } incarne { $cards } et part avec { $coins }.
log-farm = { $name } gagne { $coins }.
log-panorama =
    { $view ->
        [paddy] { $name } peint le volet { $part } de la rizière et marque { $points }.
        [mountain] { $name } peint le volet { $part } de la montagne et marque { $points }.
        [sea] { $name } peint le volet { $part } de la mer et marque { $points }.
       *[other] { $name } peint le volet { $part } du panorama « { $panorama } » et marque { $points }.
    }
log-spring = { $name } se baigne et marque { $points }.
log-gift = { $name } offre { $coins } au temple et marque { $points }.
log-gift-with-bank = { $name } offre { $coins } au temple et la banque en ajoute { $added }, ce qui rapporte { $points }.
log-gift-from-bank = La banque offre { $coins } au temple pour { $name }, qui marque { $points }.
log-gift-neutral = La banque offre { $coins } au temple au nom du pion neutre.
log-souvenirs = { $name } achète { $cards } pour { $cost } et marque { $points }.
log-free_souvenir = { $name } reçoit un souvenir, { $cards }, et marque { $points }.
log-encounter =
    { $stranger ->
        [shokunin] { $name } rencontre un colporteur.
        [samurai] { $name } rencontre un samouraï.
        [kuge] { $name } rencontre un noble.
        [miko] { $name } rencontre une prêtresse.
        [guide-paddy] { $name } rencontre un guide des rizières.
        [guide-mountain] { $name } rencontre un guide des monts.
        [guide-sea] { $name } rencontre un guide des mers.
       *[other] { $name } fait une rencontre : { $card }.
    }
log-brings = Cela rapporte { $gains }.
log-meal =
    { $free ->
        [true] { $name } déguste le plat « { $cards } » sans payer et marque { $points }.
       *[false] { $name } déguste le plat « { $cards } » pour { $cost } et marque { $points }.
    }
log-achievement = { $name } remporte le titre « { $cards } » et marque { $points }.
log-temple_rank =
    { $rank ->
        [1] { $name } prend le premier rang des donateurs du temple et marque { $points }.
        [2] { $name } prend le deuxième rang des donateurs du temple et marque { $points }.
        [3] { $name } prend le troisième rang des donateurs du temple et marque { $points }.
        [4] { $name } prend le quatrième rang des donateurs du temple et marque { $points }.
       *[5] { $name } prend le cinquième rang des donateurs du temple et marque { $points }.
    }
log-cherry = { $name } admire un cerisier et gagne { $gains }.
log-bathhouse = { $name } va au bain public pour { $cost } et marque { $points }.
log-stake = { $name } mise { $cost }.
log-roll =
    { $won ->
        [true] { $name } fait { $roll } au dé et gagne { $coins }.
       *[false] { $name } fait { $roll } au dé et ne gagne rien.
    }
log-legend = { $name } achète l’objet légendaire « { $cards } » pour { $cost }.
log-amulet =
    { $secret ->
        [true] { $name } achète une amulette pour { $cost }.
       *[false] { $name } achète l’amulette « { $cards } » pour { $cost }.
    }
log-calligraphy =
    { $secret ->
        [true] { $name } achète une calligraphie pour { $cost }.
       *[false] { $name } achète la calligraphie « { $cards } » pour { $cost }.
    }
log-devotion = Grâce à la Dévotion, { $name } offre { $coins } au temple et marque { $points }.
log-bonus = { $name } s’arrête ici et gagne { $gains } grâce à son pouvoir.
log-calligraphy_score = { $name } révèle la calligraphie « { $cards } » et marque { $points }.

## The captions of scenes

skip = Passer
skip-scene = Passer la scène
scene-arrived =
    { $kind ->
        [inn] { $name } arrive au relais
        [temple] { $name } visite le temple
        [village] { $name } entre au village
        [encounter] { $name } s’arrête pour causer
        [farm] { $name } arrive à la ferme
        [spring] { $name } arrive à la source
        [legend] { $name } regarde les objets légendaires
        [amulet] { $name } regarde les amulettes
        [calligraphy] { $name } regarde les calligraphies
       *[other] { $name } admire la vue
    }
scene-finished =
    { $view ->
        [paddy] { $name } achève la rizière
        [mountain] { $name } achève la montagne
        [sea] { $name } achève la mer
       *[other] { $name } achève « { $panorama } »
    }
scene-finished-first =
    { $view ->
        [paddy] { $name } achève la rizière en premier
        [mountain] { $name } achève la montagne en premier
        [sea] { $name } achève la mer en premier
       *[other] { $name } achève « { $panorama } » en premier
    }
scene-rolled =
    { $roll ->
        [0] { $name } fait chou blanc
       *[other] { $name } fait { $roll } au dé
    }
scene-used =
    { $amulet ->
        [friendship] { $name } partage une case
        [health] { $name } a droit aux deux options
        [hospitality] { $name } dîne aux frais du relais
        [devotion] { $name } offrira le prix au temple
        [vitality] { $name } se remet en route
       *[fortune] { $name } tente sa chance
    }
scene-passed =
    { $what ->
        [shop] { $name } n’achète rien
        [stack] { $name } regarde sans acheter
        [meal] { $name } se passe de repas
        [offer] { $name } refuse le plat offert
        [empty_deck] { $name } trouve la pioche vide
       *[other] { $name } en reste là
    }
scene-too-dear = { $name } ne peut rien s’offrir
scene-no-coin = { $name } n’a pas de quoi dîner
scene-panorama = { $name } peint le volet { $part } sur { $parts }
scene-encounter =
    { $stranger ->
        [shokunin] { $name } croise un colporteur
        [samurai] { $name } croise un samouraï
        [kuge] { $name } croise un noble
        [miko] { $name } croise une prêtresse
        [guide-paddy] { $name } croise un guide des rizières
        [guide-mountain] { $name } croise un guide des monts
        [guide-sea] { $name } croise un guide des mers
       *[other] { $name } fait une rencontre : { $card }
    }
scene-meal = { $name } se régale : { $card }
scene-souvenirs =
    { $count ->
        [one] { $name } achète { $count } souvenir
       *[other] { $name } achète { $count } souvenirs
    }
scene-legend = { $name } achète « { $card } »
scene-stake = { $name } mise { $coins }
scene-gained =
    { $what ->
        [spring] { $name } se baigne à la source
        [farm] { $name } travaille à la ferme
        [free_souvenir] { $name } reçoit un souvenir
        [cherry] { $name } admire un cerisier
        [bathhouse] { $name } va au bain public
        [amulet] { $name } achète une amulette
        [calligraphy] { $name } achète une calligraphie
       *[other] { $name } fait une offrande
    }

## The finale

finale-arrival = { $town }, enfin !
finale-arrival-line = Tout ce qui a été vu, dégusté et acheté en chemin.
temple-thanks = La gratitude du temple
temple-thanks-line = { $name } marque { $score }.
awarded-gourmet =
    { $winners ->
        [1]
            { $count ->
                [one] { $names }, pour une addition de { $count } pièce.
               *[other] { $names }, pour une addition de { $count } pièces.
            }
       *[other]
            { $count ->
                [one] { $names }, ex æquo avec une addition de { $count } pièce.
               *[other] { $names }, ex æquo avec une addition de { $count } pièces.
            }
    }
awarded-bather =
    { $winners ->
        [1]
            { $count ->
                [one] { $names }, pour { $count } source chaude.
               *[other] { $names }, pour { $count } sources chaudes.
            }
       *[other]
            { $count ->
                [one] { $names }, ex æquo avec { $count } source chaude.
               *[other] { $names }, ex æquo avec { $count } sources chaudes.
            }
    }
awarded-chatterbox =
    { $winners ->
        [1]
            { $count ->
                [one] { $names }, pour { $count } rencontre.
               *[other] { $names }, pour { $count } rencontres.
            }
       *[other]
            { $count ->
                [one] { $names }, ex æquo avec { $count } rencontre.
               *[other] { $names }, ex æquo avec { $count } rencontres.
            }
    }
awarded-collector =
    { $winners ->
        [1]
            { $count ->
                [one] { $names }, pour { $count } souvenir.
               *[other] { $names }, pour { $count } souvenirs.
            }
       *[other]
            { $count ->
                [one] { $names }, ex æquo avec { $count } souvenir.
               *[other] { $names }, ex æquo avec { $count } souvenirs.
            }
    }
calligraphy-revealed = { $points } pour { $name }.
calligraphy-unrevealed = Une calligraphie, encore secrète
winner = { $name } gagne
winner-line = Le plus beau voyage vaut { $points }.
winner-line-level =
    { $score ->
        [one] Égalité à { $score } point, mais avec plus de titres.
       *[other] Égalité à { $score } points, mais avec plus de titres.
    }
winners = { $names } gagnent ex æquo
winners-line = Avec le même score : { $points }.
results = Résultats

## Each journey, painted on a hand scroll

unroll = Dérouler les voyages
journeys = Les voyages
journey-of = { $name } : son voyage
scroll-of =
    { $parts ->
        [1] { $name } : son rouleau
       *[other] { $name } : son rouleau, { $part } sur { $parts }
    }
prize = { $prize } : { $points }
first-view =
    { $view ->
        [paddy] Rizière achevée en premier
        [mountain] Montagne achevée en premier
        [sea] Mer achevée en premier
       *[other] Panorama « { $panorama } » achevé en premier
    }
earned-gourmet =
    { $count ->
        [one] Pour une addition de { $count } pièce.
       *[other] Pour une addition de { $count } pièces.
    }
earned-bather =
    { $count ->
        [one] Pour { $count } source chaude.
       *[other] Pour { $count } sources chaudes.
    }
earned-chatterbox =
    { $count ->
        [one] Pour { $count } rencontre.
       *[other] Pour { $count } rencontres.
    }
earned-collector =
    { $count ->
        [one] Pour { $count } souvenir.
       *[other] Pour { $count } souvenirs.
    }
earned-temple =
    { $count ->
        [one] Pour une offrande de { $count } pièce.
       *[other] Pour une offrande de { $count } pièces.
    }

## Under a picture on the scroll

caption-guide = Guide
caption-spring = Source
caption-roll = Dé : { $roll }
caption-no-meal = À jeun

## What a picture on the scroll shows that the player did

sight-met =
    { $stranger ->
        [shokunin] A rencontré un colporteur
        [samurai] A rencontré un samouraï
        [kuge] A rencontré un noble
        [miko] A rencontré une prêtresse
        [guide-paddy] A rencontré un guide des rizières
        [guide-mountain] A rencontré un guide des monts
        [guide-sea] A rencontré un guide des mers
       *[other] A fait une rencontre : { $card }
    }
sight-bought = A acheté : { $card }
sight-given = A reçu : { $card }
sight-ate = A dégusté : { $card }
sight-painted =
    { $view ->
        [paddy] A peint la rizière, volet { $part } sur { $parts }
        [mountain] A peint la montagne, volet { $part } sur { $parts }
        [sea] A peint la mer, volet { $part } sur { $parts }
       *[other] A peint le panorama « { $panorama } », volet { $part } sur { $parts }
    }
sight-spring = A pris un bain dans une source chaude
sight-cherry = A admiré un cerisier
sight-bathhouse = A profité d’un bain public
sight-amulet = A acheté une amulette
sight-calligraphy = A acheté une calligraphie
sight-gambled = A parié, et fait { $roll } au dé
sight-used = A utilisé l’amulette « { $card } »
sight-farm = A travaillé à la ferme
sight-looked = A jeté un œil, sans rien prendre
sight-hungry = A sauté un repas
