## How to play

rules-goal = Le but
rules-goal-crew = { $cards ->
    [one] Vous formez un équipage : vous gagnez ou perdez ensemble. Pour gagner, récupérez { $cards } carte Trésor avant d’être à court d’outils.
   *[other] Vous formez un équipage : vous gagnez ou perdez ensemble. Pour gagner, récupérez les { $cards } cartes Trésor avant d’être à court d’outils.
}
rules-goal-tools = { $tools ->
    [one] Le bateau transporte { $tools } outil.
   *[other] Le bateau transporte { $tools } outils.
}
rules-goal-trophy = Selon la mission, votre victoire peut aussi vous valoir un trophée.
rules-turn = Votre tour
rules-step-tool = Choisissez un outil. Sa cale indique votre nombre de fouilles. Le râteau sert sur la plage, la pelle dans la jungle, la pioche dans la montagne.
rules-step-dig = Chaque fouille retourne le premier jeton face cachée d’un trou. Creusez plus profond au même endroit, ou essayez ailleurs.
rules-step-find = Si le jeton montre l’un des trésors de la carte, récupérez le jeton et la carte, puis une nouvelle carte est révélée. Un jeton resté visible pendant ce tour peut compter pour elle, au prix d’une fouille.
rules-step-stop = Finissez votre tour. Les autres jetons reprennent leur place, face cachée, et l’outil est défaussé. Retenez bien ce que vous avez vu : sans l’aide-mémoire, rien ici ne vous le rappellera.
rules-missions = Les quatre missions
mission-rule-lamarck = Il suffit de récupérer les cartes. L’outil que vous avez en main compte comme utilisé.
mission-rule-kablik = { $small ->
    [one] Un petit trésor rapporte { $small } point, un moyen { $medium } et un grand { $large }.
   *[other] Un petit trésor rapporte { $small } points, un moyen { $medium } et un grand { $large }.
}
mission-rule-herschel = Rangez chaque trésor dans une case libre à sa taille : il n’en bougera plus. Les lignes et colonnes complètes rapportent des points. Faute de case, il est mis de côté, mais la carte compte quand même.
mission-rule-darwin = Chaque trésor différent d’une carte rapporte 1 point. Après le premier, vous pouvez chercher les autres ou passer gratuitement à la carte suivante. Si les outils sont épuisés, une carte dont vous avez trouvé un trésor compte comme récupérée.
rules-specials = Jetons spéciaux
rules-specials-text = Chaque ligne ou colonne complète du livre des trophées vous offre un jeton pour toujours. Emportez-en un en mission : il sert une fois, avec un outil.
rules-treasures = Les trésors
rules-components = À propos du matériel
rules-components-text = Toko Island est un jeu de Marie et Wilfried Fort. Cette édition non officielle a ses propres illustrations, et son matériel standard est une reconstitution : la répartition des jetons et des outils, les trous, les cartes et la vitrine de Herschel respectent les chiffres de la règle, mais peuvent différer de la boîte. Nous avons choisi quel instrument orne chaque trophée, et le sablier et le globe sont de notre cru. Si vous avez le jeu, vous pouvez charger les vraies listes dans un fichier de matériel.

## The scholars, explained to a child. Kablik and Herschel are women.

scholar-name-lamarck = Jean-Baptiste Lamarck
scholar-note-lamarck = Un naturaliste français qui a classé les animaux sans colonne vertébrale : vers, escargots, crabes et bien d’autres.
scholar-name-kablik = Josefina Kablik
scholar-note-kablik = Une botaniste tchèque qui courait les collines par tous les temps, en quête de plantes et de fossiles. Plusieurs portent son nom.
scholar-name-herschel = Caroline Herschel
scholar-note-herschel = Une astronome allemande qui a scruté le ciel nuit après nuit et repéré huit comètes.
scholar-name-darwin = Charles Darwin
scholar-note-darwin = Un naturaliste anglais qui a fait le tour du monde en bateau, puis compris comment les êtres vivants changent au fil du temps.

## The treasures, explained to a child. Each note follows the treasure’s name.

treasure-note-tiki = Une petite figurine sculptée. Dans bien des légendes du Pacifique, Tiki est le tout premier humain.
treasure-note-mask = Les Maoris sculptent de tels visages dans le bois, pour veiller sur une maison ou une pirogue.
treasure-note-jade = Une pierre de rivière, verte et solide. Les Maoris l’appellent pounamu et se la transmettent en famille.
treasure-note-necklace = Il est en pāua, un coquillage de Nouvelle-Zélande dont l’intérieur a des reflets bleus et violets.
treasure-note-fossil = La coquille en spirale d’un animal marin du temps des dinosaures, changée en pierre.
treasure-note-comb = Ses plumes viennent du kéa, un perroquet farceur qui vit tout là-haut, parmi les sommets enneigés.
