## The journey

rules-aim = Reliez { $start } à { $end } en profitant du chemin. Ce n’est pas une course : le voyageur qui a le plus de points au dernier relais l’emporte.
rules-turn-title = Votre tour
rules-turn-order = C’est toujours au voyageur qui ferme la marche de jouer, même plusieurs fois de suite.
rules-turn-walk = Avancez sur une case libre, aussi loin que vous voulez, sans jamais dépasser un relais. Appliquez ensuite l’effet de la case.
rules-turn-doubles = À quatre ou cinq, certaines cases ont une seconde place au bord de la route. Sur une même case, le dernier pion arrivé repart le premier.
rules-places-title = Les lieux
rules-powers-first = Le pouvoir d’un voyageur prime sur toutes ces règles.
rules-place-village = Trois souvenirs sont révélés ; achetez ceux que vous voulez, selon vos moyens. Une série réunit un souvenir de chacune des quatre familles, et ses cartes rapportent { $scores } points. Vous pouvez former plusieurs séries. Il faut une pièce pour s’arrêter ici.
rules-place-temple = Offrez 1, 2 ou 3 pièces et marquez un point pour chacune. Il faut une pièce pour s’arrêter ici, et l’offrande est obligatoire.
rules-place-panorama = Peignez le volet suivant du panorama : le premier rapporte 1 point, le deuxième 2, et ainsi de suite. Vous ne pouvez plus vous arrêter devant un panorama que vous avez achevé.
rules-place-inn =
    Le premier convive pioche un menu de { $dishes ->
        [one] { $dishes } plat
       *[other] { $dishes } plats
    }, que seuls les voyageurs arrivés peuvent voir. Chaque convive peut acheter un repas, qui rapporte { $points }, mais jamais un plat qu’il a déjà goûté. Quand tout le monde est là, le dernier arrivé repart le premier.
rules-encounters-title = Les rencontres
rules-guides = Un voyageur qui a déjà achevé le panorama d’un guide en peint un autre, à son choix.
rules-end-title = La fin
rules-end-when = La partie s’achève quand tout le monde a joué son tour au dernier relais.
rules-end-temple = Le temple classe ses donateurs et leur accorde { $scores } points selon leur rang ; les rangs suivants reçoivent aussi la dernière valeur. À offrandes égales, le rang est partagé, et aucun rang n’est sauté.
rules-end-achievements = Un titre revient à tous les ex æquo, mais jamais à qui n’a rien.
rules-end-winner = Le plus haut score l’emporte, puis le plus grand nombre de titres ; au-delà, la victoire est partagée.
rules-travelers-title = Les voyageurs
rules-travelers = Vous en recevez deux et en gardez un. Il fixe votre bourse et vous donne un pouvoir.
rules-no-travelers = Cette partie se joue sans eux. Tout le monde reçoit { $coins }.
rules-two-title = À deux
rules-two = Un pion neutre fait route avec vous. Quand il ferme la marche, la personne en tête le déplace. Il peut s’arrêter sur toute case libre et ne gagne rien. Au temple, toutefois, la banque offre en son nom une pièce qui compte au classement, et au relais, il retire du menu un plat au hasard.

## Fine print, each after the power of the same code in effects.ftl

rules-power-offered_meal = C’est la première carte de la pioche, et elle rapporte autant qu’un autre repas. Un plat déjà goûté doit être refusé. Après un refus, on peut acheter un repas comme d’habitude.
rules-power-inn_panorama = Cela se fait avant le repas.
rules-power-inn_encounter = Elle a lieu avant le repas, et peut donc aider à le payer.
rules-power-cheaper_meals = Le titre Gourmet compte toujours le prix imprimé.
rules-power-extra_gift = Cette pièce rapporte aussi son point.
rules-power-inn_gamble = Cela se fait avant le repas.
rules-power-meal_bonus = Même s’il est offert.
rules-power-panorama_coin = Un cerisier compte aussi.

## Crossroads

rules-crossroads = Chaque halte, hormis les relais, propose une seconde option. Prenez l’option habituelle ou la nouvelle, pas les deux. En cas de contradiction avec les règles ci-dessus, cette section prévaut.
rules-stop-option = { $stop } : { $option }
rules-option-gamble = Vous devez avoir la mise dans votre bourse.
rules-option-bathhouse = La réserve en compte { $baths }.
rules-option-cherry = La réserve en compte { $trees }. Tant qu’il en reste, vous pouvez vous arrêter devant un panorama que vous avez achevé.
rules-option-legend = Il compte comme un souvenir pour le titre Collectionneur, mais aucun voyageur ne le paie moins cher.
rules-option-amulet = Son prix n’est pas une offrande.
rules-option-calligraphy = Elle compte comme une rencontre pour le titre Bavard.
rules-die = Les faces du dé
rules-stacks = Il faut une pièce pour consulter une pile. Vous pouvez alors y acheter une carte, ou aucune ; dans les deux cas, l’option est utilisée.
rules-secrets = Tout le monde sait combien vous avez d’amulettes et de calligraphies, mais pas lesquelles. Seule la personne qui choisit dans l’une de ces piles en voit le contenu.
rules-both-options = Qui a droit aux deux options termine d’abord la première, puis prend l’autre ou y renonce.
rules-paid-once = Un pouvoir qui récompense une halte agit une seule fois, à l’arrivée, quelle que soit l’option choisie.
rules-amulets = Une amulette sert une fois, puis elle est révélée et remise dans sa pile. Elle ne peut pas servir à la halte où elle a été achetée.
rules-amulet-friendship = Elle est dépensée dès que vous allez sur cette case.
rules-amulet-health = Utilisez-la avant de choisir la première.
rules-amulet-hospitality = Ce doit être un plat que vous n’avez pas encore goûté.
rules-amulet-devotion = Utilisez-la pour un repas, un bain public ou une carte qui a un prix. Pour plusieurs souvenirs, l’offrande est le prix imprimé du plus cher.
rules-amulet-vitality = Sauf au relais. La question est posée à quiconque mène avec une amulette utilisable, afin de ne rien trahir.
rules-calligraphy = Chacune est révélée et comptée tout à la fin, après les titres et le temple.
rules-origin-title = D’où viennent ces règles
rules-origin-figures = Les valeurs standard de Crossroads sont de seconde main. Nous ne les avons pas relevées sur les cartes imprimées.
rules-origin-own = Les règles de l’extension pour deux joueurs et pour les variantes sont de notre cru. Le pion neutre ne prend aucune option et ne profite pas des amulettes, mais il compte comme un pion pour l’Amitié, la Vitalité et l’ordre au dernier relais. Avec les Préparatifs, aucune bourse ne descend sous 0.
provenance = Les valeurs des cartes de Crossroads sont de seconde main et n’ont pas été relevées sur les cartes imprimées.

## Variants

rules-variants-title = Variantes
variant-label-initiation = Initiation
variant-help-initiation = Ni voyageurs ni pouvoirs : tout le monde part avec la même bourse.
variant-label-return_trip = Voyage retour
variant-help-return_trip = Parcourez la route à rebours, d’Edo à Kyoto.
variant-label-gastronomy = Gastronomie
variant-help-gastronomy = Un plat de moins à chaque menu : juste autant que de pions.
variant-label-preparations = Préparatifs
variant-help-preparations = Plus vous quittez tard le premier relais, plus vous avez de pièces au départ.
variant-label-crossroads = Crossroads
variant-help-crossroads = L’extension : une seconde option à chaque halte, des cartes secrètes et six voyageurs de plus.
