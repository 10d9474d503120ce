## Colours

colour-green = vert
colour-blue = bleu
colour-yellow = jaune
colour-red = rouge
colour-purple = violet
colour-white = blanc

## Specimens

kind-green-reptile = reptile vert
kind-green-plant = plante verte
kind-green-bird = oiseau vert
kind-green-fossil = fossile vert
kind-blue-reptile = reptile bleu
kind-blue-plant = plante bleue
kind-blue-bird = oiseau bleu
kind-blue-fossil = fossile bleu
kind-red-reptile = reptile rouge
kind-red-plant = plante rouge
kind-red-bird = oiseau rouge
kind-red-fossil = fossile rouge
kind-yellow-reptile = reptile jaune
kind-yellow-plant = plante jaune
kind-yellow-bird = oiseau jaune
kind-yellow-fossil = fossile jaune
specimen-green-reptile = tortue géante ({ kind-green-reptile })
specimen-green-plant = figuier de Barbarie ({ kind-green-plant })
specimen-green-bird = pinson terrestre ({ kind-green-bird })
specimen-green-fossil = fougère fossile ({ kind-green-fossil })
specimen-blue-reptile = tortue marine ({ kind-blue-reptile })
specimen-blue-plant = passiflore ({ kind-blue-plant })
specimen-blue-bird = fou à pieds bleus ({ kind-blue-bird })
specimen-blue-fossil = ammonite ({ kind-blue-fossil })
specimen-red-reptile = iguane marin ({ kind-red-reptile })
specimen-red-plant = palétuvier rouge ({ kind-red-plant })
specimen-red-bird = frégate ({ kind-red-bird })
specimen-red-fossil = trilobite ({ kind-red-fossil })
specimen-yellow-reptile = couleuvre des Galápagos ({ kind-yellow-reptile })
specimen-yellow-plant = cotonnier des Galápagos ({ kind-yellow-plant })
specimen-yellow-bird = manchot des Galápagos ({ kind-yellow-bird })
specimen-yellow-fossil = crâne de toxodon ({ kind-yellow-fossil })

## The crew’s trades

crew-name-1 = Intendant
crew-name-2 = Guide
crew-name-3 = Naturaliste
crew-name-4 = Éclaireur
crew-name-5 = Opticien
crew-name-6 = Secrétaire
crew-name-7 = Artiste
crew-name-8 = Timonier
crew-name-9 = Armurier
crew-name-10 = Gabier
crew-name-11 = Aumônier
crew-name-12 = Collecteur
crew-name-13 = Chirurgien
crew-name-14 = Capitaine
crew-name-15 = Lieutenant
crew-name-16 = Géologue
crew-unnamed = Matelot { $id }

## The diaries’ pages, as titles of about 14 letters

area-exploration = Exploration
area-navigation = Navigation
area-correspondence = Correspondance
area-academy = Académie
area-special = Carnet spécial
area-small = Petit carnet
special-diary-left = Carnet
special-diary-right = spécial

## Spots, where workers are placed

spot-exploration =
    { $number ->
        [1] Exploration (haut)
        [2] Exploration (milieu)
        [3] Exploration (bas)
       *[other] Exploration { $number }
    }
spot-navigation =
    { $number ->
        [1] Navigation (haut)
        [2] Navigation (milieu)
        [3] Navigation (bas)
       *[other] Navigation { $number }
    }
spot-correspondence =
    { $number ->
        [1] Correspondance (haut)
        [2] Correspondance (milieu)
        [3] Correspondance (bas)
       *[other] Correspondance { $number }
    }
spot-academy =
    { $number ->
        [1] Académie (haut)
        [2] Académie (milieu)
        [3] Académie (bas)
       *[other] Académie { $number }
    }
spot-special = Tuile spéciale { $number }
spot-unlock =
    { $number ->
        [1] Petit carnet (gauche)
       *[other] Petit carnet (droite)
    }
spot-deliver = Livraison
spot-research = Étude
spot-objective = Objectif
spot-turn-order = Ordre du tour
special-tile = Tuile spéciale ({ $effects })

## Other places and things

space =
    { $ocean ->
        [true] case { $number } de l’océan
       *[false] case { $number } de l’île { $island }
    }
slot =
    { $metal ->
        [silver] casier argent { $number }
       *[gold] casier or { $number }
    }
objective =
    { $metal ->
        [silver] objectif argent ({ $needs })
       *[gold] objectif or ({ $needs })
    }
no-requirements = aucune condition
no-seals = aucun sceau
seal =
    { $colour ->
        [green] Sceau vert
        [blue] Sceau bleu
        [yellow] Sceau jaune
        [red] Sceau rouge
       *[purple] Sceau violet
    }
purple-seal = Sceau violet : remplace toute couleur
temporary-knowledge =
    { $count ->
        [one] { $count } connaissance temporaire
       *[other] { $count } connaissances temporaires
    }

## Quantities that objectives and Beagle goals count

count-green_seals =
    { $count ->
        [one] { $count } sceau vert
       *[other] { $count } sceaux verts
    }
count-blue_seals =
    { $count ->
        [one] { $count } sceau bleu
       *[other] { $count } sceaux bleus
    }
count-yellow_seals =
    { $count ->
        [one] { $count } sceau jaune
       *[other] { $count } sceaux jaunes
    }
count-red_seals =
    { $count ->
        [one] { $count } sceau rouge
       *[other] { $count } sceaux rouges
    }
count-purple_seals =
    { $count ->
        [one] { $count } sceau violet
       *[other] { $count } sceaux violets
    }
count-green_specimens =
    { $count ->
        [one] { $count } spécimen vert
       *[other] { $count } spécimens verts
    }
count-blue_specimens =
    { $count ->
        [one] { $count } spécimen bleu
       *[other] { $count } spécimens bleus
    }
count-yellow_specimens =
    { $count ->
        [one] { $count } spécimen jaune
       *[other] { $count } spécimens jaunes
    }
count-red_specimens =
    { $count ->
        [one] { $count } spécimen rouge
       *[other] { $count } spécimens rouges
    }
count-reptiles =
    { $count ->
        [one] { $count } reptile étudié
       *[other] { $count } reptiles étudiés
    }
count-plants =
    { $count ->
        [one] { $count } plante étudiée
       *[other] { $count } plantes étudiées
    }
count-birds =
    { $count ->
        [one] { $count } oiseau étudié
       *[other] { $count } oiseaux étudiés
    }
count-fossils =
    { $count ->
        [one] { $count } fossile étudié
       *[other] { $count } fossiles étudiés
    }
count-empty_stacks =
    { $count ->
        [one] { $count } pile de timbres vide
       *[other] { $count } piles de timbres vides
    }
count-lenses =
    { $count ->
        [one] { $count } lentille posée
       *[other] { $count } lentilles posées
    }
count-tents =
    { $count ->
        [one] { $count } tente plantée
       *[other] { $count } tentes plantées
    }
count-objectives =
    { $count ->
        [one] { $count } objectif validé
       *[other] { $count } objectifs validés
    }
count-evolution =
    { $count ->
        [one] { $count } cran d’évolution
       *[other] { $count } crans d’évolution
    }
count-ship =
    { $count ->
        [0] un navire distancé par le Beagle
       *[other] un navire qui tient l’allure du Beagle
    }
count-coins =
    { $count ->
        [one] { $count } pièce en poche
       *[other] { $count } pièces en poche
    }
count-vp =
    { $count ->
        [one] { $count } point marqué
       *[other] { $count } points marqués
    }
count-knowledge =
    { $count ->
        [one] { $count } connaissance temporaire en stock
       *[other] { $count } connaissances temporaires en stock
    }
goal-pays =
    { $what ->
        [green_seals] { $points } par sceau vert
        [blue_seals] { $points } par sceau bleu
        [yellow_seals] { $points } par sceau jaune
        [red_seals] { $points } par sceau rouge
        [green_specimens] { $points } par spécimen vert
        [blue_specimens] { $points } par spécimen bleu
        [yellow_specimens] { $points } par spécimen jaune
        [red_specimens] { $points } par spécimen rouge
        [reptiles] { $points } par reptile étudié
        [plants] { $points } par plante étudiée
        [birds] { $points } par oiseau étudié
        [fossils] { $points } par fossile étudié
        [empty_stacks] { $points } par pile de timbres vide
        [lenses] { $points } par lentille posée
        [tents] { $points } par tente plantée
        [objectives] { $points } par objectif validé
        [evolution] { $points } par cran d’évolution
       *[ship] { $points } si le navire tient l’allure du Beagle
    }

## Where a gain came from

source-special = tuile spéciale
source-space = case de la carte marine
source-ribbon = ruban
source-finish = première arrivée
source-camp = campement
source-tent = tente
source-stack = pile vidée
source-correspondence = enveloppe
source-museum = musée
source-lens = lentille utilisée par un adversaire
source-option =
    { $option ->
        [rest] repos
        [special] carnet spécial
       *[objective] objectif défaussé
    }
source-bonus_card = carte bonus
source-lap = tour de sa boucle bonus
source-row = sceaux de la rangée { $row }

## Sources of points, as headings

score-track = Points acquis
score-islands = Îles
score-ocean = Océan
score-campsites = Campements
score-diary = Carnet spécial
score-crew = Équipage
score-correspondence = Enveloppes
score-goals = Buts du Beagle
score-bonus = Boucle bonus
score-objectives = Objectifs
score-seals = Sceaux des ouvriers
score-tents = Toutes les tentes
score-evolution = Théorie de l’évolution
score-coins = Pièces
score-knowledge = Connaissances
