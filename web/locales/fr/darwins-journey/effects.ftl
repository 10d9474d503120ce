## Gains

gain-vp =
    { $amount ->
        [one] { $amount } point
       *[other] { $amount } points
    }
gain-coins =
    { $amount ->
        [one] { $amount } pièce
       *[other] { $amount } pièces
    }
gain-knowledge =
    { $amount ->
        [one] { $amount } connaissance
       *[other] { $amount } connaissances
    }
gain-evolution =
    { $amount ->
        [one] { $amount } cran d’évolution
       *[other] { $amount } crans d’évolution
    }
gain-free_scrolls = la gratuité des parchemins
gain-book =
    { $amount ->
        [one] { $amount } livre de plus à la fin
       *[other] { $amount } livres de plus à la fin
    }
gain-fifth_worker = un cinquième ouvrier
gain-penalty_cut =
    { $amount ->
        [one] { $amount } pièce de remise sur chaque pénalité
       *[other] { $amount } pièces de remise sur chaque pénalité
    }
gain-lag_cap =
    { $amount ->
        [one] un plafond de { $amount } point par marqueur de retard
       *[other] un plafond de { $amount } points par marqueur de retard
    }
gain-bonus = { $amount } pas bonus
nothing = rien

## Actions

action-specimen = étudier un spécimen
research-named = étudier « { $specimen } »
action-turn_order = avancer dans l’ordre du tour
action-explore =
    { $flexible ->
        [true] explorer { $amount } avec un arrêt de plus
       *[false] explorer { $amount }
    }
action-navigate =
    { $flexible ->
        [true] naviguer { $amount } avec un arrêt de plus
       *[false] naviguer { $amount }
    }
action-ship_to_beagle = rejoindre le Beagle
action-stamps =
    { $amount ->
        [one] envoyer { $amount } timbre
       *[other]
            { $flexible ->
                [true] répartir { $amount } timbres entre les enveloppes
               *[false] envoyer { $amount } timbres
            }
    }
action-academy =
    { $amount ->
        [0] acheter un sceau
        [one] acheter un sceau avec { $amount } pièce de remise
       *[other] acheter un sceau avec { $amount } pièces de remise
    }
action-free_seal = prendre un sceau gratuit sur les parchemins
action-purple_seal = prendre un sceau violet gratuit
action-unlock = débloquer un emplacement
action-free_unlock = débloquer un emplacement sans payer
action-locked_action = faire l’action d’un emplacement bloqué
action-camp = planter une tente
pitch-for =
    { $coins ->
        [0] planter une tente sans payer
        [one] planter une tente pour { $coins } pièce
       *[other] planter une tente pour { $coins } pièces
    }
action-tent_anywhere = planter une tente dans un campement au choix
action-repeat_camp = réutiliser un campement
action-place_explorer = débarquer un explorateur sur une nouvelle île
land-on = débarquer un explorateur sur l’île { $island }
action-deliver = livrer un spécimen
action-repeat_delivery = répéter une livraison
action-research_museum = étudier un spécimen exposé
action-research_island = étudier un spécimen sur une île
action-research_any = étudier un spécimen au choix
action-objective = prendre un objectif
action-waive_objective = valider un objectif sans le remplir
action-copy_crew = copier une carte Équipage non validée
action-prolific = mettre un timbre sur chaque enveloppe

## The two moves spelled out, for tooltips

deed-explore =
    { $flexible ->
        [true]
            { $amount ->
                [one] avancer un explorateur de { $amount } case, avec un arrêt supplémentaire
               *[other] avancer un explorateur de { $amount } cases au plus, avec un arrêt supplémentaire
            }
       *[false]
            { $amount ->
                [one] avancer un explorateur de { $amount } case
               *[other] avancer un explorateur de { $amount } cases au plus
            }
    }
deed-navigate =
    { $flexible ->
        [true]
            { $amount ->
                [one] avancer le navire de { $amount } case, avec un arrêt supplémentaire
               *[other] avancer le navire de { $amount } cases au plus, avec un arrêt supplémentaire
            }
       *[false]
            { $amount ->
                [one] avancer le navire de { $amount } case
               *[other] avancer le navire de { $amount } cases au plus
            }
    }

## Labels made of labels

take-gains = gagner { $gains }
trade = échanger { $price } contre { $gains }
priced = { $action } (pour { $price })
then = { $first }, puis { $next }
then-again = { $first }, puis recommencer pour { $price }
repeated = { $action } ×{ $times }
one-of = au choix { $options }
quoted = « { $label } »

## Captions beside a glass: at most two lines of about 11 letters

caption-explore = Explorer{"\u00a0"}{ $amount }
caption-navigate = Naviguer{"\u00a0"}{ $amount }
caption-evolution = Évolution{"\u00a0"}{ $amount }
caption-stamps =
    { $amount ->
        [one] { $amount } timbre
       *[other] { $amount } timbres
    }
caption-free_seal = Sceau gratuit
caption-purple_seal = Sceau violet
caption-unlock = Débloquer
caption-free_unlock = Déblocage gratuit
caption-locked_action = Action bloquée
caption-tent_anywhere = Tente au choix
caption-place_explorer = Nouvel explorateur
caption-repeat_delivery = Livrer à nouveau
caption-research_any = Étude au choix
brief-seals =
    { $count ->
        [one] { $count } sceau
       *[other] { $count } sceaux
    }
brief-trade = Échange
brief-choice = Au choix
brief-instant-objective = Objectif immédiat

## Help

help-knowledge = Une connaissance temporaire remplace, une seule fois, un sceau qui manque à un ouvrier.
help-evolution = Les crans d’évolution mènent aux livres, que le musée multiplie en points à la fin.
help-specimen = Un spécimen étudié compte pour les objectifs et les buts du Beagle, et peut être livré.
help-turn_order = Une fois tous les ouvriers placés, les joueurs venus ici passent en tête, par ordre d’arrivée.
help-free_scrolls = Quand les parchemins sont gratuits, un sceau ne coûte que le prix de la case de l’ouvrier.
help-explore = Un explorateur avance toujours, et ne prend que ce qu’offre la case où il s’arrête.
help-navigate = Naviguez pour suivre le Beagle et atteindre de nouvelles îles.
help-stamps = À chaque manche, qui a le plus de timbres sur une enveloppe gagne sa récompense. Vider une pile rapporte aussi.
help-academy = Un sceau pris sur un parchemin forme un ouvrier pour de bon et lui ouvre de meilleurs emplacements.
help-purple_seal = Un sceau violet est un joker pour les emplacements et l’équipage, mais pas pour les objectifs ni les buts du Beagle.
help-unlock = Payez pour poser votre lentille sur un emplacement bloqué, et faites aussitôt son action, sans sceau.
help-free_unlock = Posez votre lentille sur un emplacement bloqué, et faites aussitôt son action, sans sceau.
help-locked_action = Une action bloquée ne demande aucun sceau, et l’emplacement reste bloqué.
help-camp = Payez la prochaine parcelle libre, puis prenez la récompense du campement et celle de votre tente.
help-tent_anywhere = Inutile d’y avoir un explorateur ou un navire, mais la parcelle reste à payer.
help-repeat_camp = Prenez, sans payer, la récompense d’un campement où vous avez une tente.
help-deliver = Donnez au musée un spécimen que vous avez étudié, contre des pièces et des crans d’évolution.
help-repeat_delivery = Comptez un spécimen que vous avez étudié et que quelqu’un a déjà livré, comme si vous le livriez maintenant. Ceux qui sont exposés depuis la mise en place sont exclus.
help-research_island = Le spécimen peut se trouver n’importe où sur une île où vous avez un explorateur.
help-objective = Remplissez un objectif, puis validez-le pour gagner la récompense et les points d’un casier.
help-waive_objective = Une tuile de votre réserve peut occuper un casier libre, or ou argent, au prix de ce casier.

## What a worker’s distinction adds

bonus-steps = { $count } pas de plus
bonus-stamps =
    { $count ->
        [one] { $count } timbre de plus
       *[other] { $count } timbres de plus
    }
bonus-discount =
    { $coins ->
        [one] { $coins } pièce de remise par sceau
       *[other] { $coins } pièces de remise par sceau
    }
bonus-split = le droit de répartir les timbres entre les enveloppes
bonus-stop = un arrêt de plus
bonus-action = une action de plus ({ $action })
brief-split = répartir
brief-stop = arrêt

## Prices

costs = Coûte { $price }.
costs-nothing = Gratuit.
charge-penalty = { $amount } pour le carnet occupé
charge-unlock = { $amount } pour débloquer
charge-scroll = { $amount } pour le parchemin
charge-seal_slot = { $amount } pour la case de l’ouvrier
charge-camp = { $amount } pour la parcelle
charge-slot = { $amount } pour le casier
itemised =
    { $discount ->
        [0] { $total } ({ $charges })
       *[other] { $total } ({ $charges }, moins { $discount } de remise)
    }
