## The tips of a guided game

tip-title-traveler = Choisissez un voyageur
tip-text-traveler = Chacun a sa bourse, et un pouvoir pour tout le voyage.
tip-title-move = Allez sur une case qui brille
tip-text-move = Marchez vers { $town }, sans dépasser le prochain relais. Survolez une case, ou touchez-la une fois, pour voir ce qu’elle offre.
tip-title-order = Au dernier pion de jouer
tip-text-order = À petits pas, on joue plus souvent. Un grand pas assure une case, mais sacrifie celles d’avant.
tip-title-again =
    { $named ->
        [true] { $name } rejoue
       *[false] Encore à vous
    }
tip-text-again = Tant qu’on ferme la marche, on rejoue.
tip-title-neutral = Déplacez le pion neutre
tip-text-neutral = Quand il est dernier, la personne en tête le déplace. Bloquez une case que convoite l’adversaire.
tip-title-purse = Gardez de quoi dîner
tip-text-purse =
    { $power ->
        [cheaper_meals]
            { $named ->
                [true]
                    Au relais, un repas rapporte { $meal ->
                        [one] { $meal } point
                       *[other] { $meal } points
                    }, et { $name } le paie 1 pièce de moins. Une ferme donne { $coins }.
               *[false]
                    Au relais, un repas rapporte { $meal ->
                        [one] { $meal } point
                       *[other] { $meal } points
                    }, et vous le payez 1 pièce de moins. Une ferme donne { $coins }.
            }
       *[other]
            Au relais, un repas rapporte { $meal ->
                [one] { $meal } point
               *[other] { $meal } points
            }, mais il faut le payer. Une ferme donne { $coins }.
    }
tip-title-fed = Un dîner parfois offert
tip-text-fed =
    { $named ->
        [true] { $name } se voit offrir un plat à chaque relais, mais ne peut pas manger deux fois le même.
       *[false] Votre voyageur se voit offrir un plat à chaque relais, mais ne peut pas manger deux fois le même.
    }
tip-title-buy = Variez les familles
tip-text-buy = Un souvenir de chaque famille forme une série, dont les cartes valent { $scores } points. Choisissez, puis achetez.
tip-title-donate = Faites une offrande
tip-text-donate =
    { $power ->
        [extra_gift]
            { $named ->
                [true]
                    Chaque pièce rapporte 1 point, et la banque en ajoute une pour { $name }. À la fin, la plus grosse offrande vaut { $best ->
                        [one] { $best } point
                       *[other] { $best } points
                    } de plus.
               *[false]
                    Chaque pièce rapporte 1 point, et la banque en ajoute une pour vous. À la fin, la plus grosse offrande vaut { $best ->
                        [one] { $best } point
                       *[other] { $best } points
                    } de plus.
            }
       *[other]
            Chaque pièce rapporte 1 point. À la fin, la plus grosse offrande vaut { $best ->
                [one] { $best } point
               *[other] { $best } points
            } de plus.
    }
tip-title-eat = Dîner au relais
tip-text-eat =
    { $meal ->
        [one] Tout plat rapporte { $meal } point, quel que soit son prix. On ne mange jamais deux fois le même.
       *[other] Tout plat rapporte { $meal } points, quel que soit son prix. On ne mange jamais deux fois le même.
    }
tip-title-keep = Deux inconnus
tip-text-keep = Gardez-en un. Personne d’autre ne verra le second.
tip-title-paint = Un panorama au choix
tip-text-paint = Peignez le volet suivant de celui qui vous plaît. Les derniers volets rapportent plus.
tip-title-offer = Un plat offert
tip-text-offer =
    { $meal ->
        [one] C’est le repas du soir, et il rapporte { $meal } point. Refusez-le pour commander au menu.
       *[other] C’est le repas du soir, et il rapporte { $meal } points. Refusez-le pour commander au menu.
    }
tip-title-had-offer = Jamais deux fois le même plat
tip-text-had-offer = Refusez-le. Le menu vient ensuite.
tip-title-options = Deux options à chaque halte
tip-text-options = Le petit emblème indique la seconde. Survolez ou touchez une case qui brille, puis appuyez sur l’option voulue.
tip-title-choose = Encore un choix
tip-text-choose = Chaque réponse indique ce qu’elle coûte et ce qu’elle rapporte.
tip-title-legend = Objets légendaires
tip-text-legend = Achetez-en un, ou aucun. Certains rapportent aussitôt, d’autres prennent de la valeur avec vos souvenirs.
tip-title-amulet = Une amulette sert une fois
tip-text-amulet = Achetez-en une en secret. Dès le tour suivant, elle est proposée partout où elle peut servir.
tip-title-calligraphy = La calligraphie compte à la fin
tip-text-calligraphy =
    { $named ->
        [true] Achetez-en une en secret, puis jouez en conséquence. { $name } voit sur son plateau ce qu’elle vaut pour l’instant.
       *[false] Achetez-en une en secret, puis jouez en conséquence. Votre plateau indique ce qu’elle vaut pour l’instant.
    }
tip-title-use = Vitalité, ou pas
tip-text-use = La question est posée à quiconque passe en tête avec une amulette : elle ne trahit donc rien.
tip-title-amulet-ready = Une amulette est prête
tip-text-amulet-ready = Elle est proposée là où elle sert : sur la route, parmi les options d’une halte, à côté d’une échoppe ou d’un menu.
tip-title-supply = Les secondes options s’épuisent
tip-text-supply = Chacune indique combien il lui reste de cartes. Seules les amulettes reviennent, une fois utilisées.
tip-title-panorama =
    { $named ->
        [true] { $name } commence à peindre
       *[false] Votre panorama prend forme
    }
tip-text-panorama =
    { $prize ->
        [one] Chaque volet rapporte 1 point de plus que le précédent. Finir avant les autres vaut { $prize } point de plus.
       *[other] Chaque volet rapporte 1 point de plus que le précédent. Finir avant les autres vaut { $prize } points de plus.
    }
tip-title-achievements = Des titres à l’arrivée
tip-text-achievements =
    { $named ->
        [true]
            { $prize ->
                [one] { $name } marquerait { $prize } point pour chacun des quatre derniers titres. Les marques creuses montrent qui mène.
               *[other] { $name } marquerait { $prize } points pour chacun des quatre derniers titres. Les marques creuses montrent qui mène.
            }
       *[false]
            { $prize ->
                [one] Chacun des quatre derniers titres vous rapporterait { $prize } point. Les marques creuses montrent qui mène.
               *[other] Chacun des quatre derniers titres vous rapporterait { $prize } points. Les marques creuses montrent qui mène.
            }
    }
tip-title-last = Dernière étape vers { $town }
tip-text-last =
    { $crossroads ->
        [true] Les pièces ne valent rien à la fin, sauf si une calligraphie les compte.
       *[false] Les pièces ne valent rien à la fin.
    }
last-meal-tip =
    { $power ->
        [offered_meal]
            { $named ->
                [true] { $name } aura son dernier repas gratuitement, sauf si le plat a déjà été goûté.
               *[false] Votre dernier repas est offert, sauf si vous avez déjà goûté le plat.
            }
       *[other] Gardez de quoi payer un dernier repas et dépensez le reste.
    }

## Why the coach likes a move

reason-block = Le pion neutre y gêne votre adversaire.
reason-first_to_menu = Vous avez la primeur du menu.
reason-earlier_to_menu = Vous choisissez un plat avant ceux qui sont encore en route.
reason-meal_money = Il vous faut des pièces pour le prochain repas.
reason-spending_money = Vous regarnissez votre bourse pour les échoppes et les temples.
reason-save_coins = Vous gardez vos pièces pour plus tard.
reason-first_to_finish =
    { $view ->
        [paddy] Vous achevez la rizière avant les autres et remportez son titre.
        [mountain] Vous achevez la montagne avant les autres et remportez son titre.
        [sea] Vous achevez la mer avant les autres et remportez son titre.
       *[other] Vous achevez le panorama « { $panorama } » avant les autres et remportez son titre.
    }
reason-panorama_part =
    { $view ->
        [paddy] Vous peignez le volet { $part } de la rizière, et chaque volet rapporte davantage.
        [mountain] Vous peignez le volet { $part } de la montagne, et chaque volet rapporte davantage.
        [sea] Vous peignez le volet { $part } de la mer, et chaque volet rapporte davantage.
       *[other] Vous peignez le volet { $part } du panorama « { $panorama } », et chaque volet rapporte davantage.
    }
reason-move_again = Vous fermez encore la marche, donc vous rejouez.
reason-contest = Vous voilà en tête, au moins à égalité, pour le titre « { $achievement } ».
reason-sure_points = Ce coup vous assure au moins { $points }.
reason-free_gift = Une rencontre apporte toujours quelque chose, et ne coûte rien.
reason-temple_rank = Vous pouvez monter au classement du temple, et gagner { $points } en l’état.
reason-gifts_score = Chaque pièce offerte rapporte un point.
reason-shopping = Vous avez { $coins } à dépenser en souvenirs.
reason-souvenir_sets = Vos souvenirs valent { $points } de plus.
reason-cheapest_meal = Ce plat rapporte { $points }, et aucun n’est moins cher.
reason-meal = Un repas rapporte { $points }.
reason-cherry = Un cerisier donne à la fois des points et de l’argent.
reason-gamble = Un bon lancer remplit votre bourse.
reason-legend = Vous choisissez un objet légendaire, qui rapporte seul ou avec vos souvenirs.
reason-amulet = Vous choisissez une amulette, à utiliser au meilleur moment.
reason-calligraphy = Vous choisissez la calligraphie qui convient à votre voyage, pour marquer à la fin.

## Mistakes that a review finds more than once

habit-no_meal_money = Garder trop peu pour la plupart des repas
habit-hurried = Sauter plusieurs haltes libres
habit-thin_purse = Faire ses achats avec peu de pièces
habit-passed_farm = Négliger une ferme
habit-passed_panorama = Négliger un panorama
habit-passed_spring = Négliger une source chaude
habit-passed_encounter = Négliger une rencontre
habit-passed_temple = Négliger un temple
habit-passed_village = Négliger un village
habit-late_to_inn = Flâner quand le relais valait mieux
habit-neutral_pawn = Manquer une meilleure case pour le pion neutre
habit-skipped_meal = Sauter un repas abordable
habit-dear_meal = Payer un repas trop cher
habit-overspent = Trop dépenser en souvenirs
habit-underbought = Laisser de bons souvenirs à l’échoppe
habit-gave_much = Trop offrir au temple
habit-gave_little = Offrir trop peu au temple
habit-wrong_option = Prendre la moins bonne option d’une halte
habit-wrong_card = Choisir la moins bonne carte
habit-amulet_timing = Utiliser une amulette à contretemps
