## His name and levels

alfred = Alfred
level = Niveau d’Alfred
level-help = En solo, vous affrontez Alfred, qui obéit à un paquet de cartes. Marquez plus que lui pour gagner.
level-white = Facile (plateau blanc)
level-blue = Moyen (plateau bleu)
level-yellow = Difficile (plateau jaune)
level-green = Redoutable (plateau vert)
alfred-level = Alfred : { $level }
alfred-about = Il obéit à ses cartes et ouvre chaque manche

## His board

his-coins-help = Il en garde { $most } au plus, et chaque pièce en trop devient un pas bonus
his-tent-reward = Quand il la plante : { $reward }
his-stack-reward = Quand il la vide : { $reward }
rows = Rangées de sceaux
row-resting = Au repos pour cette manche
row-lead = { $seal } : la couleur dominante de la rangée, sa préférée
row-slot = Rangée { $row }, case de sceau { $slot }
row-bracket = Il remplit chaque rangée jusqu’à son crochet, de haut en bas, avant d’en dépasser un
row-slot-reward = Une fois remplie : { $reward }
row-scores =
    { $seals ->
        [one]
            Une rangée de { $seals } sceau rapporte { $points ->
                [one] { $points } point
               *[other] { $points } points
            } à la fin
       *[other]
            Une rangée de { $seals } sceaux rapporte { $points ->
                [one] { $points } point
               *[other] { $points } points
            } à la fin
    }
loop-space = Case bonus { $space }
loop-here = Son marqueur est ici
loop-reward = Quand il y entre : { $reward }
loop-card = La carte bonus de la case { $space }
loop-card-round =
    { $now ->
        [true] Manche { $round }, en cours : { $reward }
       *[false] Manche { $round } : { $reward }
    }

## His cards

his-cards = Ses cartes
card-in-deck =
    { $up ->
        [true] Carte { $card }, face visible
       *[false] Carte { $card }, encore dans la pioche
    }
card-drawn = Il a pioché la carte { $card }
card-next = Sa prochaine carte
cards-return = Toutes les cartes de livraison sont sorties : il remélange tout avant de piocher
card-line =
    { $outcome ->
        [failed] { $number }. { $option } (impossible)
        [done] { $number }. { $option } (fait)
       *[open] { $number }. { $option }
    }
card-option-main =
    { $count ->
        [one] Utiliser les grands carnets, en essayant l’ouvrier { $workers }
       *[other] Utiliser les grands carnets, en essayant dans l’ordre les ouvriers { $workers }
    }
card-option-unlock = Débloquer un emplacement
card-option-left = Prendre la tuile en haut à gauche du carnet spécial
card-option-right = Prendre la tuile en haut à droite du carnet spécial
card-option-deliver = Livrer un spécimen
card-option-rest = Se reposer

## The same as printed on a card: one or two words of about 8 letters

card-brief-main = Carnets
card-brief-unlock = Lentille
card-brief-left = Spécial gauche
card-brief-right = Spécial droite
card-brief-deliver = Livrer
card-brief-rest = Repos

## Watching him

alfred-playing = Alfred joue
ask-why = Pourquoi ?
pause = Pause
resume = Reprendre
next-step = Étape suivante
skip-alfred = Passer les coups d’Alfred
skip-alfred-brief = Passer
last-turn = Son dernier tour
last-turn-brief = Dernier tour
last-turn-in-log = Le journal en détaille chaque étape, avec ses raisons.
alfred-went =
    { $option ->
        [rest] Alfred s’est reposé.
        [special] Alfred est allé sur une tuile spéciale.
       *[other] Alfred est allé sur « { $spot } ».
    }

## What he does

alfred-shuffles = Alfred mélange toutes ses cartes.
alfred-shuffles-why = Toutes les cartes de livraison étaient face visible.
alfred-draws = Alfred pioche la carte { $card }.
alfred-will =
    { $option ->
        [main] Alfred va utiliser les grands carnets, avec l’ouvrier { $worker }.
        [unlock] Alfred va débloquer un emplacement.
        [left] Alfred va prendre la tuile en haut à gauche du carnet spécial.
        [right] Alfred va prendre la tuile en haut à droite du carnet spécial.
        [deliver] Alfred va livrer un spécimen.
       *[rest] Alfred va se reposer.
    }
alfred-cannot =
    { $option ->
        [main] Alfred ne peut pas utiliser les grands carnets.
        [unlock] Alfred ne peut pas débloquer d’emplacement.
        [left] Alfred ne peut pas prendre la tuile en haut à gauche du carnet spécial.
        [right] Alfred ne peut pas prendre la tuile en haut à droite du carnet spécial.
        [deliver] Alfred ne peut pas livrer de spécimen.
       *[rest] Alfred ne peut pas se reposer.
    }
alfred-picks =
    { $what ->
        [spot] Alfred choisit un emplacement.
        [unlock] Alfred choisit un emplacement bloqué.
        [row] Alfred choisit une rangée.
        [seal] Alfred choisit un sceau.
        [envelope] Alfred choisit une enveloppe.
        [specimen] Alfred choisit un spécimen.
        [explorer] Alfred choisit un explorateur.
        [spaces] Alfred choisit où agir.
       *[camp] Alfred choisit un campement.
    }
alfred-acts-on =
    { $count ->
        [one] Alfred agit sur la case { $spaces } de l’île { $island }.
       *[other] Alfred agit sur les cases { $spaces } de l’île { $island }.
    }
alfred-rests = Alfred met l’ouvrier { $worker } au repos.
alfred-discards = Alfred défausse une tuile : { $objective }.
alfred-discards-why = Il ne garde aucun objectif, et retire d’abord les objectifs or.
alfred-discards-none = Alfred ne trouve aucun objectif à défausser.
alfred-exchanges =
    { $knowledge ->
        [one] Il prend { $coins } au lieu de { $knowledge } connaissance.
       *[other] Il prend { $coins } au lieu de { $knowledge } connaissances.
    }
alfred-overflows =
    { $coins ->
        [one] Sa bourse est pleine : il fait { $steps } pour { $coins } pièce en trop.
       *[other] Sa bourse est pleine : il fait { $steps } pour { $coins } pièces en trop.
    }
alfred-advances = Alfred fait { $count } pas bonus, jusqu’à la case { $space } de sa boucle.
alfred-uses-card = Alfred utilise la carte bonus de la case { $space }.
alfred-uses-card-why = Pour cette manche, elle indique « { $effects } ».

## Why he takes an option of his card, or cannot

first-on-card = C’est la première option de sa carte, et { $worker } est son ouvrier disponible le plus bas.
first-possible = C’est la première option possible de sa carte, et { $worker } est son ouvrier disponible le plus bas.
worker-first = Sa carte désigne d’abord l’ouvrier { $worker }.
passed-used =
    { $count ->
        [one] L’ouvrier { $workers } a déjà servi.
       *[other] Les ouvriers { $workers } ont déjà servi.
    }
passed-no_spot =
    { $count ->
        [one] L’ouvrier { $workers } n’a aucun emplacement où aller.
       *[other] Les ouvriers { $workers } n’ont aucun emplacement où aller.
    }
passed-coins =
    { $count ->
        [one] L’ouvrier { $workers } lui coûterait trop cher.
       *[other] Les ouvriers { $workers } lui coûteraient trop cher.
    }
worker-next = Sa carte désigne donc l’ouvrier { $worker }.
failed-diary_occupied =
    { $option ->
        [unlock] Il y a déjà un ouvrier sur le petit carnet.
       *[other] Il y a déjà un ouvrier sur le carnet spécial.
    }
failed-no_seal_to_buy = L’ouvrier { $worker } irait à l’académie, où Alfred ne pourrait rien acheter.
failed-no_lens = Il n’a plus de lentille.
failed-all_unlocked = Tous les emplacements des grands carnets sont débloqués.
failed-coins = Il n’a pas assez de pièces.
failed-no_specimen = Il n’a rien étudié qui manque au musée.
failed-no_spot = Cet emplacement n’existe pas sur ce plateau.

## Why he chooses as he does

why-only =
    { $what ->
        [spot] C’est le seul emplacement accessible à l’ouvrier { $row }.
        [unlock] Il ne peut payer qu’un seul emplacement bloqué.
        [specimen] Un seul de ses spécimens manque au musée.
        [explorer] Un seul de ses explorateurs peut avancer.
       *[camp] Un seul campement convient.
    }
only-matching-lock = La rangée { $row } est la plus haute à avoir la couleur d’un emplacement bloqué dans ses moyens, et seul celui-ci lui correspond.
why-lowest_spot = Il prend, sur une page, l’emplacement le plus bas accessible à l’ouvrier { $row }.
why-fewest_missing = Parmi les emplacements les plus bas accessibles à l’ouvrier { $row }, il prend celui où il manque le moins de sceaux.
why-leftmost_colour = À égalité, il prend la couleur la plus à gauche dans la rangée { $row }.
why-highest_spot = Parmi les emplacements bloqués aux couleurs de la rangée { $row }, il prend le plus haut sur sa page.
why-lead_colour =
    { $what ->
        [seal] Il préfère la couleur dominante de la rangée : { $colour }.
       *[unlock] À égalité, il prend la couleur dominante de la rangée { $row }.
    }
why-most_seals = À égalité, il débloque l’emplacement qui utilise le plus de sceaux de la rangée { $row }.
why-cheapest =
    { $what ->
        [camp] Il prend le campement le moins cher.
       *[unlock] Aucune rangée n’a la couleur d’un emplacement bloqué dans ses moyens : il prend le moins cher.
    }
why-leftmost_page = Aucune rangée n’a la couleur d’un emplacement bloqué dans ses moyens : il prend le plus à gauche des moins chers.
why-before_bracket = La rangée { $row } est la plus haute à avoir de la place avant son crochet.
why-has_room = Tout est plein avant les crochets, et la rangée { $row } est la plus haute à avoir encore de la place.
why-leftmost_allowed = Faute de couleur dominante, il prend sur le parchemin { $scroll } le premier sceau qui convient en partant de la gauche.
why-takes_majority = L’enveloppe { $envelope } est la plus haute où il peut ravir la majorité à son adversaire.
why-none_of_his = Sans majorité à ravir, il choisit la plus haute enveloppe où il n’a aucun timbre.
why-fewest_stamps = Sans majorité à ravir, il choisit l’enveloppe où il a le moins de timbres.
why-both_researched = Il préfère un spécimen que son adversaire pourrait aussi livrer.
why-most_coins = Il préfère le spécimen qui rapporte le plus de pièces.
why-top_left = À égalité, il prend le spécimen le plus proche du coin supérieur gauche.
why-rightmost = Parmi ses explorateurs qui peuvent avancer, il déplace le plus à droite.
why-last_two = Des actions de son trajet, il ne fait que les deux dernières.
pays-for-missing =
    { $count ->
        [one] Il doit payer pour { $count } sceau manquant.
       *[other] Il doit payer pour { $count } sceaux manquants.
    }
