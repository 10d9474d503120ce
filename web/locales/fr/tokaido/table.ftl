## The turn line, for the player who must decide

task-traveler =
    { $named ->
        [true] { $name } : choisissez un voyageur
       *[false] Choisissez un voyageur
    }
task-move =
    { $named ->
        [true] { $name } : allez sur une case qui brille
       *[false] À vous : allez sur une case qui brille
    }
task-neutral =
    { $named ->
        [true] { $name } : déplacez le pion neutre gris
       *[false] Vous menez : déplacez le pion neutre gris
    }
task-buy =
    { $named ->
        [true] { $name } : achetez des souvenirs, ou passez
       *[false] Achetez des souvenirs, ou passez
    }
task-donate =
    { $named ->
        [true] { $name } : offrez des pièces au temple
       *[false] Offrez des pièces au temple
    }
task-keep =
    { $named ->
        [true] { $name } : gardez une des deux rencontres
       *[false] Gardez une des deux rencontres
    }
task-paint =
    { $named ->
        [true] { $name } : choisissez un panorama à peindre
       *[false] Choisissez un panorama à peindre
    }
task-offer =
    { $named ->
        [true] { $name } : acceptez ou refusez le plat offert
       *[false] Acceptez ou refusez le plat offert
    }
task-had-offer =
    { $named ->
        [true] { $name } : refusez ce plat, déjà goûté
       *[false] Refusez ce plat, déjà goûté
    }
task-eat =
    { $named ->
        [true] { $name } : choisissez un repas, ou jeûnez
       *[false] Choisissez un repas, ou jeûnez
    }
task-choose =
    { $named ->
        [true] { $name } : choisissez une option
       *[false] Choisissez une option
    }
task-second =
    { $named ->
        [true] { $name } : prenez aussi l’autre option, ou passez
       *[false] Prenez aussi l’autre option, ou passez
    }
task-gamble =
    { $named ->
        [true] { $name } : pariez avant le dîner, ou passez
       *[false] Pariez avant le dîner, ou passez
    }
task-take =
    { $named ->
        [true] { $name } : achetez une carte, ou aucune
       *[false] Achetez une carte, ou aucune
    }
task-use =
    { $named ->
        [true] { $name } : utilisez la Vitalité, ou finissez le tour
       *[false] Utilisez la Vitalité, ou finissez le tour
    }
task-fortune =
    { $named ->
        [true] { $name } : avancez, ou tentez d’abord la Fortune
       *[false] À vous : avancez, ou tentez d’abord la Fortune
    }
task-hospitality =
    { $named ->
        [true] { $name } : choisissez un plat offert
       *[false] Choisissez un plat offert
    }
task-devotion =
    { $named ->
        [true] { $name } : choisissez votre achat
       *[false] Choisissez votre achat
    }
task-go-on =
    { $named ->
        [true] { $name } : finissez le tour
       *[false] Finissez le tour
    }

## The turn line, for everyone else

busy-traveler = { $name } choisit un voyageur
busy-move = { $name } choisit où aller
busy-neutral = { $name } déplace le pion neutre
busy-buy = { $name } fait ses achats
busy-donate = { $name } est au temple
busy-keep = { $name } croise deux inconnus
busy-paint = { $name } choisit un panorama
busy-offer = { $name } se voit offrir un plat
busy-eat = { $name } lit le menu
busy-choose = { $name } choisit une option
busy-take = { $name } choisit une carte
busy-use = { $name } mène, et a peut-être la Vitalité
busy-legend = { $name } regarde les objets légendaires
busy-amulet = { $name } regarde les amulettes
busy-calligraphy = { $name } regarde les calligraphies
drawing = On pioche une carte…
journey-over = Le voyage est terminé
journey-over-tied = Égalité : le nombre de titres départage

## The road

road = La route
legs = Étapes de la route
leg = Étape { $number }
space = { $label }, case { $number }
neutral-pawn = Pion neutre
standing-here = Ici : { $names }.
waiting-here = Par ordre d’arrivée : { $names }.
room-for-two = Deux places.
starting-inn = Le voyage commence ici.
last-inn = Le voyage s’achève ici.
neutral-stop =
    { $stop ->
        [temple] La banque offre une pièce au temple au nom du pion neutre.
        [inn] Le pion neutre retire du menu un plat au hasard.
       *[other] Le pion neutre ne gagne rien, mais occupe la case.
    }
other-option = Seconde option : { $option }. { $effect }
option-key = Touche { $key } : { $option }.
spends-friendship = S’arrêter ici dépense l’Amitié.

## What a choice costs and gives

terms-cost = Coûte { $cost }.
terms-gain =
    { $named ->
        [true] { $name } gagne { $gains }.
       *[false] Vous gagnez { $gains }.
    }
terms-least-gain =
    { $named ->
        [true] { $name } gagne au moins { $gains }.
       *[false] Vous gagnez au moins { $gains }.
    }
terms-alone = Seul, ce souvenir coûte { $cost } et rapporte { $points }.
free = Offert

## Why a choice is barred

bar-full = Cette case est occupée.
bar-no_coins =
    { $named ->
        [true] { $name } doit avoir au moins 1 pièce pour s’arrêter ici.
       *[false] Il vous faut au moins 1 pièce pour vous arrêter ici.
    }
bar-finished =
    { $named ->
        [true] { $name } a déjà achevé ce panorama.
       *[false] Vous avez déjà achevé ce panorama.
    }
bar-past_inn = Tout le monde doit d’abord s’arrêter au relais.
bar-too_dear =
    { $named ->
        [true] { $name } n’a pas assez de pièces.
       *[false] Vous n’avez pas assez de pièces.
    }
bar-already_eaten =
    { $named ->
        [true] { $name } a déjà goûté ce plat.
       *[false] Vous avez déjà goûté ce plat.
    }
bar-none_left = Il n’en reste plus.
bar-costs_nothing = La Dévotion exige une dépense.
bar-must_eat = L’amulette est dépensée : il faut choisir un plat.
empty-purse =
    { $named ->
        [true] { $name } n’a aucune pièce.
       *[false] Vous n’avez aucune pièce.
    }
health-wasted = Ici, la Santé n’ouvrirait aucune autre option, et l’amulette serait dépensée.

## Stamped across a barred card

stamp-too_dear = Trop cher
stamp-already_eaten = Déjà goûté
stamp-finished = Achevé

## The titles of choices

tray-traveler =
    { $named ->
        [true] Qui sera { $name } ?
       *[false] Qui serez-vous ?
    }
tray-traveler-soon =
    { $named ->
        [true] Qui sera { $name } ?
       *[false] Qui serez-vous ? C’est bientôt à vous
    }
tray-buy = L’échoppe
tray-donate =
    { $named ->
        [true] { $name } : votre offrande
       *[false] Votre offrande
    }
tray-keep =
    { $named ->
        [true] { $name } : qui rencontrer ?
       *[false] Qui rencontrer ?
    }
tray-paint =
    { $named ->
        [true] { $name } : que peindre ?
       *[false] Quel panorama peindre ?
    }
tray-offer = Offert par la maison
tray-eat = Le menu du soir
tray-choose = Quelle option ?
tray-both = Laquelle d’abord ?
tray-second = L’autre option aussi ?
tray-gamble = Un coup de dé ?
tray-use = En tête
tray-legend = Objets légendaires
tray-amulet = Amulette à { $cost }
tray-calligraphy = Calligraphie à { $cost }

## Inside a choice

fold = Replier pour voir la route
unfold = Réafficher le choix
purse = Bourse
sold-out = L’échoppe a tout vendu.
hidden-menu =
    { $count ->
        [one] { $count } plat face cachée
       *[other] { $count } plats face cachée
    }
or-menu = Ou commandez au menu :
buy-nothing = Aucun achat
buy-picked =
    { $count ->
        [0] Choisissez
        [1] L’acheter
        [2] Acheter les 2
       *[other] Acheter les 3
    }
go-without = Jeûner
turn-down = Refuser
give-count = Offrir { $count }
decline-choose = Passer
decline-take = Aucun achat
decline-use = Fin du tour
answer-souvenirs = Souvenirs
answer-temple = Offrande
answer-farm = Travail
answer-at-inn = Pari
just-rest = Se reposer
just-rest-effect = Aucune option n’est possible, mais on peut occuper la case.
with-devotion = { $option }, avec Dévotion
cards-left = Reste { $count }.
in-use-hospitality = Hospitalité : tout nouveau plat est offert.
in-use-devotion = Dévotion : le prix sert aussi d’offrande.
no-vitality = Pas de Vitalité disponible. La question est posée à quiconque a une amulette, pour qu’on ne sache pas qui détient la Vitalité.

## Moves, as hints, reviews and screen readers name them

action-move =
    { $place ->
        [town] Aller à { $label } (case { $number })
        [inn] Aller au relais (case { $number })
        [village] Aller au village (case { $number })
        [temple] Aller au temple (case { $number })
        [encounter] Aller faire une rencontre (case { $number })
        [spring] Aller à la source chaude (case { $number })
        [farm] Aller à la ferme (case { $number })
        [paddy] Aller voir la rizière (case { $number })
        [mountain] Aller voir la montagne (case { $number })
        [sea] Aller voir la mer (case { $number })
       *[other] Aller voir le panorama « { $label } » (case { $number })
    }
action-move-neutral =
    { $place ->
        [town] Envoyer le pion neutre à { $label } (case { $number })
        [inn] Envoyer le pion neutre au relais (case { $number })
        [village] Envoyer le pion neutre au village (case { $number })
        [temple] Envoyer le pion neutre au temple (case { $number })
        [encounter] Envoyer le pion neutre sur une rencontre (case { $number })
        [spring] Envoyer le pion neutre à la source chaude (case { $number })
        [farm] Envoyer le pion neutre à la ferme (case { $number })
        [paddy] Envoyer le pion neutre devant la rizière (case { $number })
        [mountain] Envoyer le pion neutre devant la montagne (case { $number })
        [sea] Envoyer le pion neutre devant la mer (case { $number })
       *[other] Envoyer le pion neutre devant le panorama « { $label } » (case { $number })
    }
action-traveler = Incarner { $traveler }
action-buy = Acheter { $cards }
action-buy-nothing = Ne rien acheter
action-donate = Offrir { $coins }
action-keep =
    { $stranger ->
        [shokunin] Rencontrer le Shokunin
        [samurai] Rencontrer le Samouraï
        [kuge] Rencontrer le Kuge
        [miko] Rencontrer la Miko
        [guide-paddy] Rencontrer le guide des rizières
        [guide-mountain] Rencontrer le guide des monts
        [guide-sea] Rencontrer le guide des mers
       *[other] Rencontrer « { $card } »
    }
action-paint =
    { $view ->
        [paddy] Peindre la rizière
        [mountain] Peindre la montagne
        [sea] Peindre la mer
       *[other] Peindre « { $panorama } »
    }
action-eat = Déguster « { $dish } »
action-eat-nothing = Se passer de repas
action-accept = Accepter le plat offert
action-refuse = Refuser le plat offert
action-take-none = Ne rien acheter
action-use = Utiliser « { $amulet } »
action-use-none = Finir le tour
action-choose-souvenirs = Acheter des souvenirs
action-choose-temple = Faire une offrande
action-choose-encounter = Faire une rencontre
action-choose-spring = Se baigner à la source
action-choose-farm = Travailler
action-choose-panorama = Peindre
action-choose-legend = Regarder les objets légendaires
action-choose-amulet = Regarder les amulettes
action-choose-calligraphy = Regarder les calligraphies
action-choose-bathhouse = Aller au bain public
action-choose-gamble = Parier
action-choose-cherry = Admirer un cerisier
action-choose-none = Ne prendre aucune option

## A player’s mat and collection

you = vous
collection-of = { $name } : sa collection
mat-of = { $name } : son plateau
player-summary = { $name } : { $points }, { $coins }
open-collection = Sélectionnez pour voir toute la collection.
painted =
    { $painted ->
        [one] { $panorama } : { $painted } volet sur { $parts }
       *[other] { $panorama } : { $painted } volets sur { $parts }
    }
paintings = Volets peints : { $panoramas }.
paintings-item = { $panorama } { $painted } sur { $parts }
missing-kind = Il manque à cette série : { $kind }
in-set = { $kind }, série { $number }
no-meal-yet = Une place libre pour un repas
printed-price = Prix imprimé : { $coins }
held-souvenirs =
    { $count ->
        [0] Souvenirs : aucun.
       *[other] Souvenirs : { $cards }.
    }
held-meals =
    { $count ->
        [0] Repas : aucun.
       *[other] Repas : { $cards }.
    }
spring-scores = Points imprimés : { $scores }.
strangers-met = Rencontres : { $cards }.
tally-spring =
    { $count ->
        [one] { $count } source chaude
       *[other] { $count } sources chaudes
    }
tally-encounter =
    { $count ->
        [one] { $count } rencontre
       *[other] { $count } rencontres
    }
tally-temple =
    { $count ->
        [one] { $count } pièce offerte au temple
       *[other] { $count } pièces offertes au temple
    }
tally-bathhouse =
    { $count ->
        [one] { $count } bain public
       *[other] { $count } bains publics
    }
tally-cherry =
    { $count ->
        [one] { $count } cerisier
       *[other] { $count } cerisiers
    }
nothing-yet = Rien encore
face-down =
    { $stack ->
        [amulet] Amulette, face cachée
       *[calligraphy] Calligraphie, face cachée
    }
how-to-peek = Qui la possède peut la retourner en appuyant sur son propre nom.
peek = Je suis { $name } : voir mes cartes
calligraphy-worth =
    { $over ->
        [true] Elle a rapporté { $points }.
       *[false] Pour l’instant, elle vaut { $points }.
    }

## The temple and the achievements

achievements = Titres
temple-gifts = Offrandes
temple-ranks = À la fin, par rang : { $scores }
donor =
    { $neutral ->
        [true] Le pion neutre a offert { $coins }
       *[false] { $name } a offert { $coins }
    }
rank-worth =
    { $over ->
        [true] Ce rang vaut { $points }.
       *[false] Ce rang vaudrait { $points } si le voyage s’achevait maintenant.
    }
won-by = Remporté par { $names }.
led-by =
    { $count ->
        [0] Personne ne l’a encore.
       *[other] En tête : { $names }.
    }

## Crossroads’ supply

supply = Encore en réserve
supply-short = Reste
supply-legends = Objets légendaires : { $cards }.
left-cherry =
    { $count ->
        [one] Il reste { $count } cerisier
       *[other] Il reste { $count } cerisiers
    }
left-bathhouse =
    { $count ->
        [one] Il reste { $count } bain public
       *[other] Il reste { $count } bains publics
    }
left-legend =
    { $count ->
        [one] Il reste { $count } objet légendaire
       *[other] Il reste { $count } objets légendaires
    }
left-amulet =
    { $count ->
        [one] Il reste { $count } amulette
       *[other] Il reste { $count } amulettes
    }
left-calligraphy =
    { $count ->
        [one] Il reste { $count } calligraphie
       *[other] Il reste { $count } calligraphies
    }
