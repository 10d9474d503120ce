## Dealing a set-up

deal-first = Qui commence
deal-tools = Outils à bord
deal-bay = Cale ×{ $digs }
deal-count-rake = { $count ->
    [one] { $count } râteau
   *[other] { $count } râteaux
}
deal-count-shovel = { $count ->
    [one] { $count } pelle
   *[other] { $count } pelles
}
deal-count-pickaxe = { $count ->
    [one] { $count } pioche
   *[other] { $count } pioches
}
deal-note = À vous de mélanger, face cachée, les cartes de la mission et les jetons Trésor. La répartition des outils est reconstituée par nos soins et peut différer de celle de la boîte.

## The score pad

pad-section-cards = Cartes
pad-section-ship = Le bateau
pad-section-finds = Trésors
pad-section-side_b = La vitrine
pad-help-side_b = Notre face B est une reconstitution. Si la vôtre est différente, faites vous-même le total de ses lignes et colonnes complètes.
pad-field-collected = Cartes récupérées
pad-field-tools = Outils restants
pad-field-treasures = Trésors trouvés
pad-field-board = Plateau
pad-field-spaces = Cases remplies
pad-field-points = Points des lignes et colonnes
pad-board-ours = Comme ici
pad-board-own = Le mien diffère
pad-space = { $size ->
    [small] Ligne { $row }, colonne { $column } : petite case
    [medium] Ligne { $row }, colonne { $column } : case moyenne
   *[large] Ligne { $row }, colonne { $column } : grande case
}

## How the crew did

verdict-lost = Les outils se sont épuisés avant la dernière carte.
verdict-won = { $points ->
    [one] Toutes les cartes sont récupérées, avec { $points } point.
   *[other] Toutes les cartes sont récupérées, avec { $points } points.
}
verdict-no-trophy = Pas de trophée cette fois.
verdict-trophy = { $shiny ->
    [true] C’est légendaire : un trophée brillant !
   *[false] Le trophée est à vous !
}
