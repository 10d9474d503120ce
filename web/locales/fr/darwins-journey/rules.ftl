## Tips

tip-welcome-title = Bienvenue à bord
tip-welcome =
    Vous avez { $rounds ->
        [one] { $rounds } manche
       *[other] { $rounds } manches
    } pour marquer le plus de points. À chaque tour, envoyez un ouvrier sur une loupe et faites ce qu’elle indique. Survolez ou touchez n’importe quel élément de la table pour savoir à quoi il sert.
tip-draft-title = Choisissez votre équipage
tip-draft = Une carte Équipage rapporte une fois, quand un ouvrier a tous les sceaux indiqués. Son sceau de coin équipe un de vos ouvriers au départ : trois couleurs différentes vous ouvrent la plupart des emplacements.
tip-pairs-title = Objectifs de départ
tip-pairs = Voici vos deux premiers objectifs. Remplissez toutes les conditions de l’un d’eux pour le valider et gagner une récompense et des points. Pour une première partie, toutes les paires conviennent.
tip-workers-title = Les ouvriers et leurs sceaux
tip-workers = Les sceaux de cire d’un ouvrier sont ses talents : vert pour explorer, bleu pour naviguer, jaune pour écrire, rouge pour se former, violet pour tout. Choisissez un ouvrier pour voir où il peut aller.
tip-diaries-title = Les carnets
tip-diaries = Chaque loupe indique une action et les sceaux requis. Pour bien débuter, explorez, naviguez et achetez un sceau à l’académie.
tip-penalty-title = Un carnet occupé se paie
tip-penalty = Dès qu’un ouvrier occupe une section, même l’un des vôtres, chacun des suivants paie { $penalty }. Le prix d’un emplacement qui brille en tient compte. Les loupes carrées sont toujours sans pénalité.
tip-knowledge-title = Connaissance temporaire
tip-knowledge = Une plume violette remplace, une seule fois, un sceau qui manque à un ouvrier. Quand un emplacement en demande une, son prix l’indique.
tip-goal-title = Suivez le Beagle
tip-goal = Un but du Beagle est compté à la fin de chaque manche. Chaque marqueur de retard entre votre navire et le Beagle retranche sa valeur de ces points.
tip-explore-title = Explorer
tip-explore = Seule la case d’arrivée rapporte : un petit pas vaut donc souvent mieux. Une case occupée par un adversaire se saute et ne compte pas, et le premier explorateur à franchir un ruban en marque les points.
tip-navigate-title = Naviguer
tip-navigate = Votre navire ne prend que ce qu’offre sa case d’arrivée. Atteindre ou dépasser une bannière fait débarquer un de vos explorateurs sur une nouvelle île.
tip-stamps-title = Des lettres au pays
tip-stamps = Après chaque manche, les enveloppes récompensent le premier et le deuxième en nombre de timbres. Vider une de vos piles donne une action de plus : puisez dans une seule à la fois.
tip-academy-title = L’académie
tip-academy =
    Vous payez le parchemin et la prochaine case de l’ouvrier. Avec { $seals ->
        [one] { $seals } sceau
       *[other] { $seals } sceaux
    }, un ouvrier gagne des bonus dans les grands carnets. Vos cartes Équipage indiquent les couleurs à réunir.
tip-unlock-title = Les lentilles
tip-unlock = Débloquer un emplacement permet d’en faire aussitôt l’action, sans sceau. Ensuite, un seul ouvrier par manche peut s’y rendre, et la banque vous verse { $fee } si c’est celui d’un adversaire.
tip-camp-title = Les campements
tip-camp = Payez la prochaine parcelle libre pour planter une tente. Vous prenez la récompense du campement, puis celle que cette tente cachait sur votre plateau, s’il y en a une. Sans tente, vous n’avez ni l’une ni l’autre.
tip-specimen-title = Votre premier spécimen
tip-specimen = Un spécimen étudié vous reste acquis. S’il manque au musée, envoyez un ouvrier sur la loupe Livrer avant vos adversaires.
tip-deliver-title = Livrer
tip-deliver = Dans la rangée et la colonne du spécimen, chaque autre case vide rapporte une pièce, et chaque case pleine un cran d’évolution. Livrer tôt rapporte donc de l’argent, et livrer tard, des points.
tip-evolution-title = La théorie de l’évolution
tip-evolution = À la fin, la valeur du dernier livre atteint est multipliée par { $base }, plus 1 par rangée complète du musée. C’est souvent la plus grosse part du score.
tip-objective-title = Les objectifs
tip-objective =
    Votre réserve peut contenir { $count ->
        [one] { $count } objectif
       *[other] { $count } objectifs
    }. Quand elle est pleine, le suivant va directement dans un casier : vous payez le casier tout de suite, et prenez sa récompense une fois l’objectif rempli.
tip-claim-title = Un objectif est rempli
tip-claim = Valider ne demande aucun ouvrier et se fait à tout moment de votre tour. Vous choisissez le casier, et donc la récompense.
tip-crew-title = Une carte Équipage est prête
tip-crew = Un de vos ouvriers a tous les sceaux que demande une carte. Validez-la à tout moment de votre tour. Chaque ouvrier ne peut en valider qu’une.
tip-chain-title = De fil en aiguille
tip-chain = Voici ce qu’il reste de votre tour. Quand vous avez le choix, l’ordre est libre : une action peut ainsi payer la suivante.
tip-distinction-title = Un ouvrier distingué
tip-distinction = Un de vos ouvriers a assez de sceaux pour gagner un bonus sur chaque page des grands carnets. Ce qu’un emplacement lui propose en tient déjà compte.
tip-rewards-title = La fin d’une manche
tip-rewards =
    { $solo ->
        [true] Les enveloppes sont résolues de haut en bas, et le but du Beagle est compté. Puis vos ouvriers rentrent.
       *[false] Qui a pris la priorité avance dans l’ordre du tour, les enveloppes sont résolues de haut en bas, et le but du Beagle est compté. Puis vos ouvriers rentrent.
    }
tip-projected-title = Où vous en êtes
tip-projected = Beaucoup de points ne tombent qu’à la fin. Voici votre score si la partie s’achevait, en l’état, avec cette manche. Sélectionnez-le pour en voir le détail.
tip-last-round-title = La dernière manche
tip-last-round =
    { $coins ->
        [one] Dépensez sans compter : { $coins } pièce ne vaut qu’un point. Visez un dernier livre, un cinquième ou sixième sceau, et les objectifs encore à votre portée.
       *[other] Dépensez sans compter : { $coins } pièces ne valent qu’un point. Visez un dernier livre, un cinquième ou sixième sceau, et les objectifs encore à votre portée.
    }
tip-alfred-title = Vous affrontez Alfred
tip-alfred = Pour gagner, finissez avec plus de points que lui. Il ouvre chaque manche, et la table explique ce qu’il fait et pourquoi. Vous pouvez le mettre en pause, avancer pas à pas ou passer directement à votre tour.
tip-alfred-card-title = La carte d’Alfred
tip-alfred-card = À chaque tour, il pioche une carte et en applique la première option possible. Les lettres donnent l’ordre dans lequel il essaie ses ouvriers. « Dernier tour » vous le rappelle.
tip-alfred-rows-title = Les ouvriers d’Alfred
tip-alfred-rows = Les couleurs d’une rangée montrent où son ouvrier peut aller, et Alfred paie { $price } par sceau manquant. Il occupe les carnets comme tout adversaire. Appuyez sur son nom pour voir son plateau.
tip-alfred-loop-title = La boucle bonus
tip-alfred-loop = Le repos, les tuiles spéciales et les pièces au-delà de { $most } font avancer son marqueur. Sur les cases { $spaces }, il reçoit ce qu’une carte bonus indique pour la manche, et chaque tour de boucle rapporte { $points }.
tip-alfred-score-title = Battre Alfred
tip-alfred-score = Au lieu d’un but du Beagle, il marque { $rate } × la manche, moins son retard, et ses livres comptent à la fin : comparez donc les scores prévus. À égalité, l’évolution départage, puis les pièces ; sinon, il gagne.

## The voyage

chapter-voyage = Le voyage
rule-aim =
    { $rounds ->
        [one] Vous suivez le Beagle à travers les Galápagos pendant { $rounds } manche. Qui a le plus de points à la fin l’emporte.
       *[other] Vous suivez le Beagle à travers les Galápagos pendant { $rounds } manches. Qui a le plus de points à la fin l’emporte.
    }
rule-start = Recrutez d’abord trois cartes Équipage : à chaque fois, gardez-en une et faites passer les autres. Leurs sceaux de coin équipent trois de vos ouvriers. Puis, dans l’ordre inverse du tour, chacun prend une paire d’objectifs de départ.
rule-start-solo = Gardez d’abord trois cartes Équipage sur cinq, dont les sceaux de coin équipent trois de vos ouvriers, puis prenez l’une des deux paires d’objectifs de départ. Vous affrontez Alfred, dont les règles figurent plus bas.
rule-round = Pendant une manche, chacun à son tour place un ouvrier et fait les actions de son emplacement, jusqu’à ce que tous les ouvriers soient placés. Les actions se font dans n’importe quel ordre, toutes sont facultatives, et l’une peut payer la suivante.

## Placing a worker

chapter-placing = Placer un ouvrier
rule-seals = L’ouvrier doit posséder lui-même les sceaux indiqués sur l’emplacement. Les sceaux ne se dépensent jamais. Un sceau violet sert de joker ici et pour les cartes Équipage, mais ne compte jamais pour un objectif ni pour un but du Beagle.
rule-knowledge = Chaque connaissance temporaire dépensée remplace un sceau manquant.
rule-penalty = Si un ouvrier occupe déjà la section, même l’un des vôtres, payez { $penalty }. À deux ou trois, chaque carnet forme une section ; à quatre, chaque page des grands carnets en est une. Les loupes carrées sont toujours sans pénalité.
rule-penalty-solo = Si un ouvrier occupe déjà la section, même l’un des vôtres, payez { $penalty }. Chaque carnet forme une section. Les loupes carrées sont toujours sans pénalité.
rule-glasses = Une loupe ronde ou carrée accueille autant d’ouvriers qu’on veut. Une lentille n’en accueille qu’un, et la banque verse { $fee } à qui la possède quand un adversaire l’utilise.
rule-distinctions =
    Un ouvrier qui a au moins { $silver ->
        [one] { $silver } sceau
       *[other] { $silver } sceaux
    } reçoit la distinction d’argent ; s’il en a { $gold }, il y ajoute celle d’or. Elles ne valent que là où cet ouvrier est placé.
rule-bonuses = { $area }, avec la distinction d’argent : { $silver }. Celle d’or ajoute : { $gold }.

## The actions

chapter-actions = Les actions
rule-explore =
    Explorer : avancez un explorateur, au plus du nombre de cases indiqué, et prenez ce qu’offre sa case d’arrivée. Une case occupée par un adversaire se saute et ne compte pas, sauf la dernière d’une île. Un ruban ne récompense que le premier explorateur à le franchir, et atteindre avant les autres le bout d’une île ou de l’océan rapporte { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de plus.
rule-sail = Naviguer : avancez votre navire de la même façon, à ceci près que les navires partagent les cases. Atteindre ou dépasser une bannière fait débarquer un de vos explorateurs sur son île, si vous n’y en avez aucun.
rule-camp = Camper : quand vous vous arrêtez à un campement, vous pouvez payer sa parcelle libre la moins chère et y planter une tente. Prenez la récompense du campement, puis celle que cachait cette tente, s’il y en a une. Sans tente, vous n’avez ni l’une ni l’autre, et vous ne pouvez en planter qu’une par campement.
rule-letters = Écrire : prenez dans vos piles, au choix, jusqu’au nombre de timbres indiqué et mettez-les sur une même enveloppe. Une pile vidée donne sa récompense. Une fois les piles épuisées, vos timbres usagés peuvent resservir.
rule-study = Se former : prenez un sceau sur un parchemin pour un ouvrier qui a de la place. Payez le parchemin ({ $scrolls }, de haut en bas) et la prochaine case de l’ouvrier ({ $slots }, de gauche à droite).
rule-unlock = Débloquer : payez, posez votre lentille sur un emplacement bloqué et faites aussitôt son action, sans sceau ni pénalité pour son carnet. Les emplacements d’une page de grand carnet se débloquent de haut en bas, et les tuiles spéciales dans n’importe quel ordre.
rule-research = Étudier : arrêtez-vous sur un spécimen, ou examinez-en un exposé au musée, pour l’inscrire définitivement sur votre plateau.
rule-deliver = Livrer : donnez au musée un spécimen que vous avez étudié et qui lui manque. Dans sa rangée et sa colonne, chaque autre case vide rapporte une pièce, et chaque case pleine un cran d’évolution. La première livraison d’une rangée en rapporte la pièce, et compléter une rangée donne un cran de plus.
rule-order = Priorité : une fois tous les ouvriers placés, les joueurs venus ici passent en tête de l’ordre du tour, par ordre d’arrivée. Le nouvel ordre vaut dès les récompenses de cette manche.
rule-order-solo = Alfred joue toujours en premier : l’emplacement Ordre du tour ne change donc pas l’ordre.
rule-square = { $spot } : { $reward }.

## Objectives and crew

chapter-claims = Objectifs et équipage
rule-objectives =
    Votre réserve peut contenir { $count ->
        [one] { $count } objectif
       *[other] { $count } objectifs
    }. Validez un objectif rempli à tout moment de votre tour ou pendant les récompenses : posez-le dans un casier libre de sa couleur, payez ce casier et prenez sa récompense. Vous ne dépensez rien de ce que l’objectif demande. Si la réserve est pleine, une nouvelle tuile va directement dans un casier : vous payez tout de suite, et l’y validerez plus tard.
rule-crew = Une carte Équipage se valide aux mêmes moments, dès qu’un ouvrier a tous les sceaux indiqués. Le violet sert de joker, les connaissances ne comptent pas, et chaque ouvrier valide au plus une carte.

## After each round

chapter-rewards = Après chaque manche
rule-envelopes = Les enveloppes sont résolues de haut en bas : le joueur qui a le plus de timbres gagne la première récompense, et le suivant la seconde. Il faut au moins un timbre sur l’enveloppe pour y prétendre. Les ex æquo reçoivent tous la récompense de leur rang, et une égalité en tête n’annule pas la deuxième place. Aux deux premières places, chacun perd ensuite la moitié de ses timbres sur l’enveloppe, arrondie au supérieur.
rule-goal = Chacun marque le but du Beagle de la manche, moins la valeur de chaque marqueur de retard entre son navire et le Beagle. Un but ne rapporte jamais moins de zéro.
rule-cleanup = Les ouvriers rentrent et le Beagle poursuit sa route. De nouveaux objectifs sont révélés, le parchemin du haut est vidé, les autres sceaux remontent, et les vides sont comblés tant qu’il reste des sceaux.

## Final scoring

chapter-scoring = Décompte final
rule-slots = Chaque objectif validé rapporte les points de son casier. Valider à la fois le dernier casier argent et le dernier casier or ajoute { $points }.
rule-seal-points =
    { $seals ->
        [one] Chaque ouvrier à { $seals } sceau rapporte { $points }.
       *[other] Chaque ouvrier à { $seals } sceaux rapporte { $points }.
    }
rule-tents = Avoir planté toutes ses tentes rapporte { $points }.
rule-books = Relevez le nombre inscrit sur le dernier livre atteint sur la piste d’évolution. Chaque livre rapporte { $points }, plus 1 par rangée complète du musée.
rule-leftovers =
    Vous marquez 1 point par lot de { $coins ->
        [one] { $coins } pièce
       *[other] { $coins } pièces
    }, et { $points } par connaissance temporaire. En cas d’égalité, l’avance sur la piste d’évolution départage, puis le nombre de pièces.

## Alone against Alfred

chapter-solo = En solo contre Alfred
solo-who = Alfred est un adversaire qui joue tout seul : une carte et une procédure fixe décident de tout ce qu’il fait.
solo-board =
    { $level ->
        [white] Cette partie utilise son plateau blanc.
        [blue] Cette partie utilise son plateau bleu.
        [yellow] Cette partie utilise son plateau jaune.
       *[green] Cette partie utilise son plateau vert.
    }
solo-changes = Les règles à deux s’appliquent, mais il joue toujours en premier, et le carnet spécial n’a pas de rangée du bas.
solo-elsewhere = Ses règles complètes figurent sur la page d’accueil, à côté de « Solo contre Alfred », et ici même dans une partie en solo.
solo-ours = Sa procédure est celle du livret, dont nous avons comblé quelques lacunes. Faute d’avoir trouvé ses cartes et ses plateaux, nous les avons conçus nous-mêmes : ils diffèrent donc de ceux de la boîte.
solo-goal = Au lieu de chaque but du Beagle, il marque { $points } × le numéro de la manche, moins ses marqueurs de retard. Pour les enveloppes et le décompte final, il compte comme un joueur.
solo-winning = Vous gagnez si vous avez plus de points que lui. À égalité, il vous faut plus de crans d’évolution ou, à défaut, plus de pièces. Si l’égalité est parfaite, il l’emporte.
solo-purse = Il garde au plus { $most }, et chaque pièce en trop devient un pas bonus. Il n’a ni équipage, ni objectifs, ni distinctions, et prend { $exchange } au lieu de chaque connaissance temporaire. Une lentille rapporte { $fee } à qui la possède, comme d’habitude.
solo-loop =
    Les pas bonus font avancer son marqueur sur une boucle de { $length ->
        [one] { $length } case
       *[other] { $length } cases
    }. Des cartes bonus occupent les cases { $spaces } : quand il y entre, il fait ce que la carte indique pour la manche. Entrer sur la dernière case rapporte { $points }.
solo-bonus-card = La carte bonus { $id } indique, manche après manche : { $rewards }.

## Alfred’s turn

chapter-solo-turn = Le tour d’Alfred
solo-cards =
    Il pioche une de ses { $cards } cartes et en applique la première option possible. Elle reste ensuite face visible, même à la manche suivante. Dès qu’il a révélé { $deliveries ->
        [one] { $deliveries } carte
       *[other] { $deliveries } cartes
    } de livraison, il remélange tout son paquet. Hors des grands carnets, il utilise son ouvrier disponible le plus bas.
solo-diaries = Carnets : il essaie ses ouvriers disponibles dans l’ordre de la carte. Un ouvrier peut aller sur un emplacement ouvert des grands carnets dont la couleur figure dans sa rangée, si Alfred peut payer { $penalty } pour un carnet occupé et { $price } par sceau manquant. Il préfère l’emplacement le plus bas d’une page, puis celui où il manque le moins de sceaux, puis la couleur la plus à gauche dans la rangée. Il écarte un emplacement où il n’a rien à déplacer ni à envoyer, et renonce à l’option si elle le mène à l’académie sans qu’il puisse rien y acheter.
solo-unlock = Débloquer : seulement si le petit carnet est vide. Il considère, sur chaque page des grands carnets, le prochain emplacement bloqué qu’il peut payer, puis sa plus haute rangée qui porte une de leurs couleurs. Il préfère l’emplacement le plus haut, puis la couleur dominante de la rangée, puis l’emplacement qui utilise le plus de sceaux de cette rangée, puis sa couleur la plus à gauche. Si aucune rangée ne convient, il prend le moins cher, en partant de la gauche. Il paie, puis fait l’action de l’emplacement.
solo-special = Spécial : seulement si le carnet spécial est vide. Il se place sur la tuile que désigne sa carte et en remplace l’action par « { $reward } ».
solo-deliver = Livrer : il donne un spécimen au musée, et un second s’il peut payer. Il préfère un spécimen que vous avez aussi étudié, puis celui qui rapporte le plus de pièces, puis le plus proche du coin supérieur gauche.
solo-rest = Repos : si rien d’autre n’est possible, il obtient « { $reward } ».

## Alfred’s actions

chapter-solo-actions = Les actions d’Alfred
solo-explore = Explorer : parmi ses explorateurs qui peuvent avancer, le plus à droite parcourt toute la distance, par le chemin le plus long. Alfred étudie tous les spécimens du trajet et en prend les rubans, mais ne fait que les deux dernières actions rencontrées, un spécimen comptant pour une action. Un nouvel explorateur débarque sur l’île la plus à gauche où il n’en a pas.
solo-sail = Naviguer : son navire parcourt toute la distance par la route la plus longue, et il fait l’action de chaque case traversée ou atteinte. À un campement, il plante une tente chaque fois qu’il le peut.
solo-letters = Écrire : tous les timbres vont sur une même enveloppe. C’est la plus haute où ils vous ravissent la majorité, sinon la plus haute où il n’en a aucun, sinon celle où il en a le moins.
solo-prolific = Prolifique : il met un timbre sur chaque enveloppe.
solo-study =
    Se former : le sceau va dans sa plus haute rangée qui a de la place avant son crochet ({ $brackets }), sinon dans la plus haute qui a de la place. Une rangée contient au plus { $most ->
        [one] { $most } sceau
       *[other] { $most } sceaux
    } d’une même couleur. Sur le parchemin le moins cher qui offre un sceau autorisé, il prend la couleur dominante de la rangée (celle de son premier sceau) ou, à défaut, le sceau le plus à gauche. Il ne paie que le parchemin. Pour un sceau gratuit, il prend la couleur dominante sur n’importe quel parchemin, si elle s’y trouve.
solo-bracket = après la case { $slot } dans la rangée { $row }
solo-objective = Au lieu de prendre un objectif, il en défausse un, or de préférence, et obtient « { $reward } ».
solo-rewards = Son plateau donne { $rewards }.
solo-for-stack = « { $reward } » pour la pile { $number }
solo-for-tent = « { $reward } » pour la tente { $number }
solo-for-seal = « { $reward } » pour le sceau { $number } d’une rangée
solo-no-rewards = Son plateau ne donne aucune récompense.
solo-choices = Face à un choix, il prend la première option possible, et il passe ce qu’il ne peut pas faire.

## Icons and origins

chapter-icons = Autres icônes
rule-icon = { $action }.
chapter-origins = D’où viennent les valeurs
origins-authors = Ceci est une version non officielle du jeu de Simone Luciani et Nestore Mangone, avec ses propres illustrations et ses propres textes. Les noms de l’équipage et des spécimens sont de nous.
origins-reported = De seconde main, d’après une seule transcription publique que nous n’avons pu comparer à aucune image : la carte marine, les emplacements des carnets, la moitié des tuiles Objectif, le prix des parchemins, des cases et des casiers, les récompenses des tentes et des piles, les sceaux que demandent les cartes Équipage et les tuiles spéciales, la disposition du musée et la piste d’évolution.
origins-designed = Conçus par nous, faute de source : les autres tuiles Objectif, les marqueurs de retard, le prix de déblocage des emplacements du bas, la disposition des loupes carrées, l’usage de la carte marine à quatre, la position des spécimens et des parcelles ajoutés pour les grandes tables, ainsi que les cartes et les plateaux d’Alfred.
origins-file = Si votre boîte diffère, un fichier de matériel permet de corriger tout cela.
