## Tabs

tabs = Zones de la table
section-diaries = Carnets
section-supplies = Matériel
section-chart = Carte
section-museum = Musée
section-sheet = Gains
section-board = Plateau
own-board = Mon plateau
sheet-tab-draft = Draft
sheet-tab-starting_objectives = Paires
sheet-tab-copy_crew = Équipage
move-here = un coup est possible ici
name-and-print = { $name } : { $printed }

## The diaries

always-open = Accès libre
needs-seals = Demande un ouvrier avec { $seals }.
needs-no-seals = Aucun sceau requis.
glass-round = Accueille autant d’ouvriers qu’on veut.
glass-square = Accueille autant d’ouvriers qu’on veut, sans pénalité.
glass-lens = Accueille un seul ouvrier.
locked =
    { $coins ->
        [one] Bloqué : { $coins } pièce pour le débloquer depuis le petit carnet
       *[other] Bloqué : { $coins } pièces pour le débloquer depuis le petit carnet
    }
lens-owner = { $name } possède cette lentille, qui rapporte { $fee } quand un adversaire y vient
here = Ici : { $names }
worker-of = ouvrier { $worker } ({ $name })
distinction =
    { $metal ->
        [silver]
            { $seals ->
                [one] Distinction d’argent : un ouvrier à { $seals } sceau
               *[other] Distinction d’argent : un ouvrier à { $seals } sceaux
            }
       *[gold]
            { $seals ->
                [one] Distinction d’or : un ouvrier à { $seals } sceau
               *[other] Distinction d’or : un ouvrier à { $seals } sceaux
            }
    }
distinction-here =
    { $metal ->
        [silver] Bonus ici : { $bonus }
       *[gold] Bonus ici, en plus de celui d’argent : { $bonus }
    }
crowded = Occupé
crowded-help =
    { $discount ->
        [0] Un ouvrier occupe déjà cette section : le suivant paie { $penalty } de pénalité
       *[other] Un ouvrier occupe déjà cette section : le suivant paie { $penalty } de pénalité, moins votre remise de { $discount }
    }

## Captions of the square glasses

square-deliver = Livrer
square-research = Étudier
square-objective = Objectif
square-turn-order = Priorité

## Scrolls and envelopes

scrolls = Parchemins
scroll = Parchemin { $scroll }
seal-on-scroll = { $seal } sur le parchemin { $scroll }
scroll-price =
    { $coins ->
        [one] Un sceau de ce parchemin coûte { $coins } pièce, plus la prochaine case de l’ouvrier
       *[other] Un sceau de ce parchemin coûte { $coins } pièces, plus la prochaine case de l’ouvrier
    }
scroll-cleanup = Après chaque manche, le parchemin du haut est vidé et les autres sceaux remontent
purple-left =
    { $count ->
        [one] Il reste { $count } sceau violet
       *[other] Il reste { $count } sceaux violets
    }
envelopes = Enveloppes
envelope = Enveloppe { $number }
envelope-place =
    { $place ->
        [1] 1re
       *[other] 2e
    }
envelope-reward =
    { $place ->
        [1] Première place : { $reward }
       *[other] Deuxième place : { $reward }
    }
envelope-stamps =
    { $count ->
        [one] { $name } : { $count } timbre
       *[other] { $name } : { $count } timbres
    }
envelope-help = Après chaque manche, la première place va à qui a le plus de timbres. Qui gagne une récompense perd la moitié de ses timbres ici.

## Objectives

objectives = Objectifs
objective-stack =
    { $metal ->
        [silver] Objectifs argent : il en reste { $count } dans la pile
       *[gold] Objectifs or : il en reste { $count } dans la pile
    }
objectives-refresh = De nouveaux sont révélés après chaque manche
objective-tile =
    { $metal ->
        [silver] Objectif argent
       *[gold] Objectif or
    }
need-met = { $need } : condition remplie
need-progress = { $need } : { $have } sur { $count }
claimed = Validé
reserve = Réserve
reserve-help = Les objectifs attendent ici d’être remplis et validés
slot-scores =
    { $points ->
        [one] Un objectif validé ici rapporte { $points } point à la fin
       *[other] Un objectif validé ici rapporte { $points } points à la fin
    }
slot-reward = Récompense du casier : { $reward }
slot-cost =
    { $coins ->
        [one] Poser une tuile ici coûte { $coins } pièce
       *[other] Poser une tuile ici coûte { $coins } pièces
    }
last-slots =
    { $points ->
        [one] Ensemble, les derniers casiers argent et or ajoutent { $points } point
       *[other] Ensemble, les derniers casiers argent et or ajoutent { $points } points
    }

## The sea chart

sea-chart = Carte marine
chart-title = Les Galápagos
chart-subtitle = relevé du H.M.S. Beagle, 1835
island = Île { $island }
ocean = Océan
move-on-track = { $track } : un coup est possible ici
chart-controls = Se déplacer sur la carte
zoom-in = Agrandir
zoom-out = Réduire
zoom-whole = Voir toute la carte
chart-keys = Les flèches déplacent la vue, plus et moins règlent le zoom, et 0 affiche toute la carte.
stop-reward = En s’arrêtant ici : { $reward }
stop-nothing = S’arrêter ici ne donne rien
stop-start = Le départ
stop-end =
    { $points ->
        [one] L’arrivée : l’atteindre en premier rapporte { $points } point de plus
       *[other] L’arrivée : l’atteindre en premier rapporte { $points } points de plus
    }
stop-specimen = À étudier en s’arrêtant ici : { $specimen }
stop-banner = Atteindre ou dépasser cette bannière fait débarquer votre explorateur sur l’île { $island }
beagle-here = Le Beagle mouille ici, et repartira une fois compté le but de cette manche
beagle-stop = Le Beagle mouille ici à la manche { $round }
ribbon =
    { $points ->
        [one] Ruban : { $points } point pour le premier explorateur à le franchir
       *[other] Ruban : { $points } points pour le premier explorateur à le franchir
    }
taken-by = Pris par { $name }
lag-marker =
    { $points ->
        [one] Marqueur de retard : { $points } point
       *[other] Marqueur de retard : { $points } points
    }
lag-help = Déduit de votre but du Beagle tant qu’il se trouve entre votre navire et le Beagle
campsite = Campement, { $space }
pitch-taken = Parcelle { $number } : { $name } y a sa tente
pitch-empty =
    { $coins ->
        [0] Parcelle { $number } : gratuite
        [one] Parcelle { $number } : { $coins } pièce
       *[other] Parcelle { $number } : { $coins } pièces
    }

## Beagle goals

beagle-goal = But du Beagle
goal = But du Beagle, manche { $round }
goal-line = But de la manche : { $goal }
goal-standing =
    { $lag ->
        [0] { $name } marquerait { $total }
       *[other] { $name } marquerait { $total } ({ $points }, moins { $lag } pour le retard)
    }
goal-scored = Déjà compté
goal-so-far =
    { $lag ->
        [0] Pour l’instant : { $total }
       *[other] Pour l’instant : { $total } (retard : −{ $lag })
    }
goal-so-far-brief = actuel { $total }
goal-sum =
    { $lag ->
        [0] { $count }×{ $each }
       *[other] { $count }×{ $each } −{ $lag }
    }

## The museum

cell-displayed = Exposé depuis la mise en place
cell-delivered = Exposé, livré en cours de partie
cell-missing = Pas encore livré
cell-researched = Vous l’avez étudié
found-at = Se trouve en { $space }
row-coin =
    { $colour ->
        [green] Une pièce pour la première livraison de la rangée verte
        [blue] Une pièce pour la première livraison de la rangée bleue
        [yellow] Une pièce pour la première livraison de la rangée jaune
       *[red] Une pièce pour la première livraison de la rangée rouge
    }
multiplier =
    { $points ->
        [one] Chaque livre rapporte { $points } point à la fin
       *[other] Chaque livre rapporte { $points } points à la fin
    }
multiplier-help = Chaque rangée complète du musée ajoute 1
evolution-step =
    { $book ->
        [0] Cran d’évolution { $step }
       *[other] Cran d’évolution { $step } : livre { $book }
    }
evolution-help = À la fin, vous marquez la valeur de votre dernier livre × { $times }, le multiplicateur du musée

## The players

players = Joueurs, dans l’ordre du tour
in-turn-order =
    { $place ->
        [1] { $name }, 1re place dans l’ordre du tour
       *[other] { $name }, { $place }e place dans l’ordre du tour
    }
summary-score =
    { $points ->
        [one] { $points } point, score prévu { $projected }
       *[other] { $points } points, score prévu { $projected }
    }
summary-bonus-space = sur la case bonus { $space }
summary-workers =
    { $count ->
        [one] { $count } ouvrier à placer
       *[other] { $count } ouvriers à placer
    }
reserved-place =
    { $place ->
        [1] A réservé la 1re place du prochain ordre du tour
       *[other] A réservé la { $place }e place du prochain ordre du tour
    }
show-board = Sélectionnez pour voir ce plateau

## A player’s board

board-of = { $name } : son plateau
points-so-far =
    { $points ->
        [one] { $points } point acquis
       *[other] { $points } points acquis
    }
projected = Prévu : { $score }
final = Final : { $score }
projected-help = Le score si l’on comptait maintenant le but de cette manche et la fin de partie.
coins-help =
    { $coins ->
        [one] À la fin, { $coins } pièce rapporte un point
       *[other] À la fin, chaque lot de { $coins } pièces rapporte un point
    }
lenses-left =
    { $count ->
        [one] Il reste { $count } lentille à poser
       *[other] Il reste { $count } lentilles à poser
    }
explorers-aboard =
    { $count ->
        [one] { $count } explorateur encore à bord
       *[other] { $count } explorateurs encore à bord
    }
explorers-help = Passez une bannière pour en débarquer un
books =
    { $count ->
        [one] { $count } livre sur la piste d’évolution
       *[other] { $count } livres sur la piste d’évolution
    }
workers = Ouvriers
worker = Ouvrier { $worker } : { $seals }
worker-away = Placé sur « { $spot } »
worker-unearned = Vous rejoint quand vous validez un objectif dans le premier casier or
worker-distinction =
    { $metal ->
        [silver] Distinction d’argent
       *[gold] Distinction d’or
    }
worker-crew = A validé la carte « { $crew } »
seal-slot = Ouvrier { $worker }, case de sceau { $slot }
seal-slot-cost =
    { $coins ->
        [one] La remplir coûte { $coins } pièce de plus
       *[other] La remplir coûte { $coins } pièces de plus
    }
seal-slot-silver = Donne la distinction d’argent : des bonus dans les carnets
seal-slot-gold = Donne la distinction d’or : d’autres bonus dans les carnets
seal-slot-scores =
    { $seals ->
        [one]
            Un ouvrier à { $seals } sceau rapporte { $points ->
                [one] { $points } point
               *[other] { $points } points
            } à la fin
       *[other]
            Un ouvrier à { $seals } sceaux rapporte { $points ->
                [one] { $points } point
               *[other] { $points } points
            } à la fin
    }
nth-seal =
    { $number ->
        [1] Le 1er sceau d’un ouvrier
       *[other] Le { $number }e sceau d’un ouvrier
    }
tents = Tentes
tent =
    { $pitched ->
        [true] Tente { $number }, plantée
       *[false] Tente { $number }
    }
tent-reward = En plus, quand elle est plantée : { $reward }
tent-no-reward = Elle n’a pas de récompense propre
all-tents =
    { $points ->
        [one] Planter toutes ses tentes rapporte { $points } point à la fin
       *[other] Planter toutes ses tentes rapporte { $points } points à la fin
    }
stamps = Timbres
stack =
    { $count ->
        [one] Pile { $number } : { $count } timbre
       *[other] Pile { $number } : { $count } timbres
    }
stack-reward = Une fois vidée : { $reward }
used = usagés
used-stamps =
    { $count ->
        [one] { $count } timbre usagé
       *[other] { $count } timbres usagés
    }
used-stamps-help = Ils peuvent resservir une fois vos piles épuisées
specimens = Spécimens
researched = Étudié
not-researched = Non étudié

## Crew cards

crew = Équipage
crew-card = { $crew }, carte Équipage { $id }
crew-needs = Demande un ouvrier avec { $seals }.
crew-starts =
    { $colour ->
        [green] Un de vos ouvriers commence avec un sceau vert.
        [blue] Un de vos ouvriers commence avec un sceau bleu.
        [yellow] Un de vos ouvriers commence avec un sceau jaune.
       *[red] Un de vos ouvriers commence avec un sceau rouge.
    }
crew-claimed = Validée par l’ouvrier { $worker }.
crew-out-of-reach = Plus aucun ouvrier ne peut la valider.
crew-claimable = L’ouvrier { $worker } peut la valider.
crew-short =
    { $count ->
        [one] L’ouvrier { $worker } a encore besoin de { $count } sceau. Il lui manque { $seals }.
       *[other] L’ouvrier { $worker } a encore besoin de { $count } sceaux. Il lui manque { $seals }.
    }
crew-to-go =
    { $count ->
        [0] prête
       *[other] encore { $count }
    }
crew-hidden = Une carte Équipage, face cachée

## The strip for this turn, where room is tight

this-turn = Ce tour
round = Manche
round-of = Manche { $round } sur { $rounds }
now = Action
step-now = En cours : { $effect }
step-to-come = À venir : { $effect }
step-source = Origine : { $source }
more-steps = et { $count } de plus
latest-move = Dernier coup :
claims = Valider
claim-objective =
    { $metal ->
        [silver] Valider l’objectif argent
       *[gold] Valider l’objectif or
    }
claim-crew = Valider « { $crew } »
back = Retour
leave =
    { $how ->
        [stop] S’arrêter
        [turn] Fin du tour
        [rewards] Suite
       *[skip] Passer
    }
leave-anyway =
    { $how ->
        [turn] Finir quand même
        [rewards] Passer outre
       *[skip] Passer quand même
    }
keep-playing = Jouer encore
skip-warning = Vous renonceriez à ceci : { $effects }.
unclaimed-objective = Vous pouvez encore valider un objectif.
unclaimed-crew =
    { $count ->
        [one] Vous pouvez encore valider la carte « { $crew } ».
       *[other] Vous pouvez encore valider ces cartes Équipage : { $crew }.
    }
last-chance = C’est votre dernière chance.
last-rewards = Derniers gains

## Loose sheets

draft-title = Équipage : carte { $pick } sur 3
draft-help = Gardez-en une, passez le reste. Son sceau de coin équipe un ouvrier.
draft-help-solo = Gardez-en trois, une à une. Leur sceau de coin équipe un ouvrier.
is-choosing = { $name } choisit.
pairs-title = Objectifs de départ
pairs-help = Prenez une paire. Qui joue en dernier choisit en premier.
pairs-help-solo = Prenez une des paires.
pair = Paire { $number }
borrow-title = Copier un talent
rewards-title = Gains de la manche { $round }
turn-order = Ordre du tour
rewards-halving = Qui gagne une récompense y perd la moitié de ses timbres.
rewards-cleanup = Les ouvriers rentrent, et le Beagle poursuit sa route.
rewards-no-stamps = aucun timbre
rewards-earlier = voir le journal
rewards-to-come = à venir
close = Fermer
next-round = Vers la manche { $round }

## Scores

scores-projected = Score final prévu
scores-final = Décompte final
scores-source = Origine
scores-in-play = Pendant le voyage
scores-in-the-end = En fin de partie
scores-total = Total
scores-books =
    { $count ->
        [one] { $count } livre × { $times }
       *[other] { $count } livres × { $times }
    }

## A new game, and a member’s profile

first-game = Première partie
first-game-help = Les tuiles et les équipages conseillés pour apprendre, sans draft.
provenance = Une partie du matériel standard est rapportée par des joueurs ou conçue par nous, comme les cartes et les plateaux d’Alfred, et peut différer de la boîte. La page des règles donne le détail.
favourite-crew = Équipage favori

## A set-up dealt for the box

dealt-order = Ordre du tour
dealt-specials = Tuiles spéciales
dealt-specials-help = Deux par rangée, depuis le coin supérieur gauche.
dealt-correspondence = Tuiles Correspondance
dealt-goals = Buts du Beagle
dealt-map = Spécimens sur la carte
dealt-museum = Spécimens au musée
dealt-display = Objectifs révélés
dealt-scrolls = Sceaux sur les parchemins
dealt-pair = Une paire d’objectifs de départ
dealt-bonus = Cartes bonus d’Alfred
dealt-draft-help = La main de départ du draft.
box-crew-for = Équipage pour { $name }
box-tile = Tuile { $id }.
box-special = Tuile { $id }. Demande : { $seals }.
box-correspondence = Tuile { $id }. Deuxième place : { $reward }.
box-round = Manche { $round }
box-card = Carte { $id }
box-space = Case { $space }
box-deal-note = Certains objectifs et certaines cases de spécimen sont de notre cru, comme les noms de l’équipage. Là où votre boîte diffère, faites le tirage à la main.

## The score pad

pad-track = Pistes
pad-track-help = Après le dernier but du Beagle, et avant le décompte final.
pad-seals = Sceaux
pad-seals-help = Violets compris.
pad-left = Tentes et bourse
pad-objectives = Objectifs
pad-crew = Équipage
pad-crew-help = Facultatif, pour les profils d’un club.
pad-museum = Musée
field-track-points = Points de victoire acquis
field-track-evolution = Crans sur la piste d’évolution
field-track-books = Livres en plus, hors objectifs
field-left-tents = Tentes plantées
field-left-coins = Pièces restantes
field-left-knowledge = Connaissances restantes
field-objectives-slots = Casiers à objectif validé
field-crew-cards = Cartes Équipage
field-museum-rows = Rangées complètes
box-worker = Ouvrier { $worker }
