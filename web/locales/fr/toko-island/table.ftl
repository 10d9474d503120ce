## Parts of the table

island = L’île
pane = Le bateau et la collection
ship = Le bateau
cabinet = La vitrine
mission = La mission
crew = L’équipage
playing = { $name } joue
memory-aid-on = Aide-mémoire : les jetons déjà vus montrent leur image.

## The island

hole = { $count ->
    [0] { $hole } : aucun jeton face cachée
    [one] { $hole } : { $count } jeton face cachée ({ $sizes })
   *[other] { $hole } : { $count } jetons face cachée ({ $sizes })
}
seen-here = Vu ici : { $piece }
face-up = { $hole }, face visible : { $piece }
count-detail = Prenez ce jeton pour la carte. Cela coûte une fouille.
barred-empty = Ce trou est vide.
barred-all_turned = Ici, tout est déjà retourné.
barred-no_tool = Choisissez d’abord un outil sur le bateau.
barred-other_zone = Cet outil ne permet pas de fouiller ici.
barred-no_actions = Il ne reste aucune fouille. Finissez le tour.
barred-busy = Occupez-vous d’abord du trésor trouvé.
barred-over = La partie est terminée.
hand = { $left ->
    [one] { $tool } : il reste { $left } fouille sur { $digs }
   *[other] { $tool } : il reste { $left } fouilles sur { $digs }
}
end-turn = Fin du tour
end-turn-detail = Les jetons visibles vont être cachés : regardez-les bien avant.
end-turn-wait = Laissez d’abord tout le monde regarder.

## The ship

bay = { $digs ->
    [one] Outils à { $digs } fouille
   *[other] Outils à { $digs } fouilles
}
tool = { $tool } ×{ $digs }
tool-turns-beach = { $digs ->
    [one] Retourne { $digs } jeton sur la plage.
   *[other] Retourne { $digs } jetons sur la plage.
}
tool-turns-jungle = { $digs ->
    [one] Retourne { $digs } jeton dans la jungle.
   *[other] Retourne { $digs } jetons dans la jungle.
}
tool-turns-mountains = { $digs ->
    [one] Retourne { $digs } jeton dans la montagne.
   *[other] Retourne { $digs } jetons dans la montagne.
}
tool-out = Un seul outil par tour. Finissez d’abord ce tour.
special-detail = Une fois par partie. Choisissez ce jeton, puis un outil.
special-idle = Il se joue avec un outil, au début d’un tour.
special-useless = Il ne sert à rien pour l’instant.

## Cards

card-wanted = À trouver : { $treasures }
card-found = En poche : { $treasures }
card-collected = Carte récupérée : { $treasures }
card-to-find = Encore à trouver : { $treasures }
serve-detail = Attribuez le trésor à cette carte.
collect-card = Récupérer cette carte
collect-card-detail = Cela ne coûte aucune fouille, mais ses autres trésors ne rapporteront rien.
pile = { $count ->
    [one] { $count } carte face cachée
   *[other] { $count } cartes face cachée
}

## The cabinet

size-scores = { $size ->
    [small] Un petit trésor rapporte { $points }
    [medium] Un trésor moyen rapporte { $points }
   *[large] Un grand trésor rapporte { $points }
}
shelf = { $found ->
    [0] { $treasure } : { $found } sur { $all } dans la vitrine
   *[other] { $treasure } : { $found } sur { $all } dans la vitrine (format { $sizes })
}
space-filled = Ligne { $row }, colonne { $column } : { $piece }
space-free = { $size ->
    [small] Ligne { $row }, colonne { $column } : petite case libre
    [medium] Ligne { $row }, colonne { $column } : case moyenne libre
   *[large] Ligne { $row }, colonne { $column } : grande case libre
}
scores-now = { $points ->
    [one] Rapporte aussitôt { $points } point.
   *[other] Rapporte aussitôt { $points } points.
}
wrong-size = Cette case n’est pas à la bonne taille.
line-row = { $full ->
    [true] Ligne { $number } complète : { $points }
   *[false] Ligne { $number } : { $points } une fois complète
}
line-column = { $full ->
    [true] Colonne { $number } complète : { $points }
   *[false] Colonne { $number } : { $points } une fois complète
}
set-aside = De côté : { $piece }
