## The turn line

over = Le voyage est terminé
setting-up = Mise en place
your-turn = À vous : { $task }
named-turn = { $name }, à vous : { $task }

## Tasks

task-draft = gardez une carte Équipage, passez le reste
task-solo-draft = gardez une carte Équipage
task-starting_objectives = choisissez vos deux objectifs de départ
task-place = choisissez un ouvrier, puis un emplacement
task-order = choisissez la suite
task-blocked = validez pour utiliser cet effet, ou passez
task-end_turn = validez maintenant, ou finissez le tour
task-reward_claims = validez maintenant, ou continuez
task-explore = choisissez où s’arrête un explorateur
task-navigate = choisissez où s’arrête votre navire
task-ship_to_beagle = rejoignez le Beagle
task-stamps = choisissez une pile, puis une enveloppe
task-academy = choisissez un sceau sur les parchemins
task-free_seal = prenez un sceau gratuit sur les parchemins
task-purple_seal = donnez un sceau violet à un ouvrier
task-unlock = choisissez un emplacement à débloquer
task-free_unlock = débloquez un emplacement sans payer
task-locked_action = faites l’action d’un emplacement bloqué
task-camp = plantez une tente au campement
task-tent_anywhere = choisissez un campement pour une tente
task-repeat_camp = réutilisez un de vos campements
task-place_explorer = choisissez l’île d’un nouvel explorateur
task-deliver = choisissez un spécimen à livrer au musée
task-repeat_delivery = choisissez un spécimen à livrer de nouveau
task-research_museum = étudiez un spécimen du musée
task-research_island = étudiez un spécimen de vos îles
task-research_any = étudiez un spécimen au choix dans la vitrine
task-objective = choisissez un objectif
task-waive_objective = validez un objectif sans le remplir
task-copy_crew = choisissez la carte Équipage à copier
task-either = choisissez l’un ou l’autre
first-stop = choisissez un arrêt ; s’il reste des pas, repartez
second-stop = allez à un second arrêt, ou restez là
next-stamp = choisissez la pile du prochain timbre
or-skip = { $action }, ou passer
must-skip = « { $actions } » est impossible : passez

## What to pick second, by what was picked first

picked-worker = Envoyez-le sur un emplacement qui brille
picked-spot = Choisissez l’ouvrier à y envoyer
picked-stack = Choisissez une enveloppe pour ce timbre
picked-envelope = Choisissez la pile où prendre un timbre
picked-seal = Choisissez l’ouvrier qui reçoit ce sceau
picked-offer = Réserve pleine : choisissez un casier pour cet objectif
picked-claim = Choisissez un casier pour cet objectif
picked-waive = { picked-claim }
picked-crew = Choisissez l’ouvrier qui valide cette carte

## What another player is doing

doing-draft = { $name } recrute son équipage
doing-starting_objectives = { $name } choisit ses objectifs
doing-place = { $name } place un ouvrier
doing-order = { $name } choisit la suite
doing-blocked = { $name } songe à une validation
doing-end_turn = { $name } songe à une validation
doing-reward_claims = { $name } songe à une validation
doing-explore = { $name } explore
doing-navigate = { $name } navigue
doing-ship_to_beagle = { $name } navigue
doing-stamps = { $name } fait son courrier
doing-academy = { $name } est à l’académie
doing-free_seal = { $name } est à l’académie
doing-purple_seal = { $name } prend un sceau violet
doing-unlock = { $name } débloque un emplacement
doing-free_unlock = { $name } débloque un emplacement
doing-locked_action = { $name } choisit une action bloquée
doing-camp = { $name } plante sa tente
doing-tent_anywhere = { $name } plante sa tente
doing-repeat_camp = { $name } retourne à un campement
doing-place_explorer = { $name } débarque un explorateur
doing-deliver = { $name } est au musée
doing-repeat_delivery = { $name } est au musée
doing-research_museum = { $name } est au musée
doing-research_island = { $name } étudie un spécimen
doing-research_any = { $name } étudie un spécimen
doing-objective = { $name } choisit un objectif
doing-waive_objective = { $name } valide un objectif
doing-copy_crew = { $name } choisit une carte Équipage
doing-either = { $name } choisit une récompense

## Moves, as the names of controls and in hints

option-skip = Passer « { $effects } »
option-done = Continuer sans valider
option-keep = Garder la carte « { $crew } »
option-pair = Prendre la paire { $pair } d’objectifs de départ
option-place = Envoyer l’ouvrier { $worker } sur « { $spot } »
option-move =
    { $ocean ->
        [true] Mener le navire en { $space }
       *[false] Avancer en { $space }
    }
option-stamp =
    { $stack ->
        [0] Mettre un timbre usagé sur l’enveloppe { $envelope }
       *[other] Mettre un timbre de la pile { $stack } sur l’enveloppe { $envelope }
    }
option-seal =
    { $colour ->
        [green] Donner à l’ouvrier { $worker } le sceau vert du parchemin { $scroll }
        [blue] Donner à l’ouvrier { $worker } le sceau bleu du parchemin { $scroll }
        [yellow] Donner à l’ouvrier { $worker } le sceau jaune du parchemin { $scroll }
       *[red] Donner à l’ouvrier { $worker } le sceau rouge du parchemin { $scroll }
    }
option-purple = Donner un sceau violet à l’ouvrier { $worker }
option-unlock = Débloquer « { $spot } »
option-borrow = Faire l’action de l’emplacement « { $spot } »
option-tent = Planter une tente en { $space }
option-revisit = Réutiliser le campement en { $space }
option-land = Débarquer un explorateur sur l’île { $island }
option-deliver = Livrer « { $specimen } »
option-research = Étudier « { $specimen } »
option-take =
    { $slotted ->
        [true] Prendre et poser la tuile « { $objective } », { $slot }
       *[false] Prendre la tuile « { $objective } »
    }
option-waive =
    { $slotted ->
        [true] Valider sans condition la tuile « { $objective } », { $slot }
       *[false] Valider sans condition la tuile « { $objective } »
    }
option-claim =
    { $slotted ->
        [true] Valider la tuile « { $objective } », { $slot }
       *[false] Valider la tuile « { $objective } »
    }
option-copy = Utiliser l’effet de la carte « { $crew } »
option-crew = Valider la carte « { $crew } » avec l’ouvrier { $worker }

## What a move gives

promise-gain = Donne { $reward }.
promise-action = Action : { $reward }.
promise-keep = Une fois validée : { $reward }.
promise-stamp = Pour la pile vidée : { $reward }.
promise-tent = Pour la tente : { $reward }.
claim-helps = Une validation pourrait y remédier.
passes-markers =
    { $count ->
        [one] Franchit { $count } marqueur de retard.
       *[other] Franchit { $count } marqueurs de retard.
    }
nothing-here = Il n’y a rien à prendre ici.
scores-at-end =
    { $points ->
        [one] Rapporte { $points } point à la fin.
       *[other] Rapporte { $points } points à la fin.
    }
includes-distinction =
    { $metal ->
        [silver] La distinction d’argent de l’ouvrier est comprise.
       *[gold] La distinction d’or de l’ouvrier est comprise.
    }
lens-is-paid = { $name } possède cette lentille, et la banque lui verse son dû.
wasted =
    { $verb ->
        [place] Cet ouvrier ne ferait rien.
        [move] S’arrêter ici ne donnerait rien.
        [crew] La carte serait dépensée pour rien.
       *[other] Cela ne donnerait rien.
    }
wasted-price = Vous paieriez quand même { $price }.
camp-price =
    { $coins ->
        [0] Ici, la parcelle est gratuite.
        [one] Ici, la parcelle coûte { $coins } pièce.
       *[other] Ici, la parcelle coûte { $coins } pièces.
    }
camp-reward = Récompense du campement : { $reward }.

## Why an effect cannot be used

not-possible = Impossible : { $action }.
short-of-knowledge =
    { $has ->
        [0] Vous n’auriez plus de connaissance temporaire.
        [one] Il ne vous resterait que { $has } connaissance.
       *[other] Il ne vous resterait que { $has } connaissances.
    }
short-of-coins =
    { $needs ->
        [one]
            { $has ->
                [0] Il faut au moins { $needs } pièce, et vous n’en auriez aucune.
               *[other] Il faut au moins { $needs } pièce, et vous n’en auriez que { $has }.
            }
       *[other]
            { $has ->
                [0] Il faut au moins { $needs } pièces, et vous n’en auriez aucune.
               *[other] Il faut au moins { $needs } pièces, et vous n’en auriez que { $has }.
            }
    }
short-for-pitch =
    { $needs ->
        [one]
            { $has ->
                [0] La parcelle coûte { $needs } pièce, et vous n’en auriez aucune.
               *[other] La parcelle coûte { $needs } pièce, et vous n’en auriez que { $has }.
            }
       *[other]
            { $has ->
                [0] La parcelle coûte { $needs } pièces, et vous n’en auriez aucune.
               *[other] La parcelle coûte { $needs } pièces, et vous n’en auriez que { $has }.
            }
    }
because-evolution-no_target = Vous êtes au bout de la piste d’évolution.
because-specimen-already = Vous l’avez déjà étudié.
because-turn_order-already = Seul votre premier ouvrier compte ici.
because-free_scrolls-already = Vos parchemins sont déjà gratuits.
because-fifth_worker-already = Vous l’avez déjà.
because-explore-no_target = On ne peut pas aller plus loin.
because-navigate-no_target = Votre navire est au bout de l’océan.
because-ship_to_beagle-no_target = Votre navire est déjà à sa hauteur, ou devant.
because-stamps-no_pieces = Vous n’avez plus de timbres.
because-academy-no_room = Aucun ouvrier n’a de place pour un sceau.
because-academy-no_target = Les parchemins sont vides.
because-purple_seal-no_room = { because-academy-no_room }
because-purple_seal-no_target = Il n’en reste plus.
because-unlock-no_pieces = Vous n’avez plus de lentilles.
because-unlock-no_target = Tous les emplacements sont débloqués.
because-locked_action-no_target = Il n’en reste aucun à choisir.
because-camp-already = { barred-own_tent }
because-camp-no_room = Toutes les parcelles sont prises ici.
because-camp-no_pieces = Vous n’avez plus de tentes.
because-tent_anywhere-no_room = Chaque campement est complet ou abrite déjà une de vos tentes.
because-tent_anywhere-no_pieces = { because-camp-no_pieces }
because-repeat_camp-no_target = Vous n’avez planté aucune tente.
because-place_explorer-no_target = Vous en avez déjà un sur chaque île.
because-deliver-no_target = Vous n’en avez étudié aucun qui manque au musée.
because-repeat_delivery-no_target = Aucun des spécimens que vous avez étudiés n’a été livré.
because-research_museum-no_target = Le musée n’a rien de nouveau pour vous.
because-research_island-no_target = Vos îles n’ont rien de nouveau pour vous.
because-research_any-no_target = Vous les avez tous étudiés.
because-objective-no_target = Il n’en reste plus pour cette manche.
because-objective-no_room = Votre réserve est pleine, tout comme les casiers des objectifs proposés.
because-waive_objective-no_target = Vous n’en avez aucun à valider.
because-waive_objective-no_room = Vous n’avez plus de casier libre.
because-copy_crew-no_target = Il n’en reste aucune à copier.

## Why something cannot be chosen

barred-locked = Bloqué : débloquez-le d’abord depuis le petit carnet.
barred-occupied = Une lentille n’accueille qu’un ouvrier, et celle-ci est prise.
barred-unlock_order = Il faut d’abord débloquer l’emplacement du dessus.
barred-own_tent = Vous avez déjà une tente ici.
barred-no_slot = Votre réserve est pleine, et vous n’avez plus de casier libre de cette couleur.
barred-full_row = L’ouvrier { $worker } n’a plus de place pour un sceau.
barred-borrows_again = Une action bloquée ne peut pas mener à une autre action bloquée.
coins-held =
    { $has ->
        [0] Vous n’avez aucune pièce.
        [one] Vous n’avez que { $has } pièce.
       *[other] Vous n’avez que { $has } pièces.
    }
lacks-seals = Il manque { $seals } à l’ouvrier { $worker }.
wild-stands-in =
    { $count ->
        [one] Son joker en remplace { $count }.
       *[other] Ses jokers en remplacent { $count }.
    }
takes-knowledge =
    { $rest ->
        [true]
            { $has ->
                [0]
                    Pour le reste, il faudrait { $needs ->
                        [one] { $needs } connaissance temporaire
                       *[other] { $needs } connaissances temporaires
                    }, et vous n’en avez aucune.
               *[other]
                    Pour le reste, il faudrait { $needs ->
                        [one] { $needs } connaissance temporaire
                       *[other] { $needs } connaissances temporaires
                    }, et vous n’en avez que { $has }.
            }
       *[false]
            { $has ->
                [0]
                    Il faudrait { $needs ->
                        [one] { $needs } connaissance temporaire
                       *[other] { $needs } connaissances temporaires
                    }, et vous n’en avez aucune.
               *[other]
                    Il faudrait { $needs ->
                        [one] { $needs } connaissance temporaire
                       *[other] { $needs } connaissances temporaires
                    }, et vous n’en avez que { $has }.
            }
    }

## The coach’s reasons

reason-crew = Vous pouvez valider une carte Équipage dès ce tour.
reason-objective = Vous pouvez valider un objectif dès ce tour.
reason-deliver = Vous faites entrer un spécimen au musée : { $specimen }.
reason-beagle = Votre navire se rapproche du Beagle : vous perdrez moins sur ses buts.
reason-goal =
    { $points ->
        [one] Le but du Beagle de cette manche vous rapporte { $points } point de plus.
       *[other] Le but du Beagle de cette manche vous rapporte { $points } points de plus.
    }
reason-land = Vous pouvez débarquer un explorateur sur une nouvelle île dès ce tour.
reason-tent = Vous obtenez un campement et sa récompense.
reason-research = Vous étudiez un spécimen : { $specimen }.
reason-stack = Vous pouvez vider une pile de timbres dès ce tour, et prendre la récompense qu’elle cache.
reason-envelope = Vous passez en tête sur l’enveloppe { $envelope }.
reason-unlock = Vous ouvrez une action plus forte, qui vous rapporte quand un adversaire l’utilise.
reason-seal =
    { $colour ->
        [green] Vous formez un ouvrier avec un sceau vert.
        [blue] Vous formez un ouvrier avec un sceau bleu.
        [yellow] Vous formez un ouvrier avec un sceau jaune.
        [red] Vous formez un ouvrier avec un sceau rouge.
       *[purple] Vous formez un ouvrier avec un sceau violet.
    }
reason-new-objective = Vous avez un objectif de plus à viser.
reason-turn-order = Vous jouerez plus tôt à la prochaine manche.
reason-points =
    { $points ->
        [one] Votre score final gagne aussitôt { $points } point.
       *[other] Votre score final gagne aussitôt { $points } points.
    }
reason-coins =
    { $coins ->
        [one] Ce coup rapporte { $coins } pièce.
       *[other] Ce coup rapporte { $coins } pièces.
    }
reason-save = Vous évitez la dépense.

## Habits that a review names, as standalone labels

habit-paid-penalty = Payer la pénalité quand un emplacement gratuit valait mieux
habit-spent-knowledge = Dépenser des connaissances pour un emplacement trop faible
habit-wrong-worker = Envoyer le mauvais ouvrier
habit-passed-exploration = Négliger l’exploration
habit-passed-navigation = Négliger la navigation
habit-passed-correspondence = Négliger la correspondance
habit-passed-academy = Négliger l’académie
habit-passed-special = Oublier une action spéciale
habit-passed-unlocking = Négliger de débloquer une action
habit-passed-museum = Négliger le musée
habit-passed-objective = Négliger un nouvel objectif
habit-passed-turn-order = Négliger l’ordre du tour
habit-late-claim = Remettre à plus tard une validation possible
habit-declined = Laisser filer une occasion
habit-overpaid = Prendre ce qu’il valait mieux laisser
habit-wrong-stop = S’arrêter sur une moins bonne case
habit-wrong-seal = Se tromper de sceau, ou d’ouvrier pour le recevoir
habit-wrong-stamp = Envoyer le mauvais timbre
habit-wrong-lens = Débloquer la moins bonne action
habit-wrong-specimen = Choisir le moins bon spécimen
habit-wrong-objective = Choisir le moins bon objectif ou casier
