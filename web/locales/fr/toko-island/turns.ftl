## The turn line: one short line above the table

prompt-over = L’expédition est terminée.
prompt-dealing = On charge le bateau…
prompt-picking = { $name } choisit un outil.
prompt-digging = { $zone ->
    [beach] { $name } fouille la plage.
    [jungle] { $name } fouille la jungle.
   *[mountains] { $name } fouille la montagne.
}
prompt-tool = { $name } : prenez un outil sur le bateau.
prompt-armed = { $name } : prenez un outil.
prompt-dig = { $zone ->
    [beach] { $name } : fouillez la plage (encore { $left } fois).
    [jungle] { $name } : fouillez la jungle (encore { $left } fois).
   *[mountains] { $name } : fouillez la montagne (encore { $left } fois).
}
prompt-count = { $name } : un bon jeton est visible. Prenez-le !
prompt-stop = { $name } : regardez bien, puis finissez le tour.
prompt-serve = { $name } : choisissez la carte de ce trésor.
prompt-place = { $name } : choisissez sa case dans la vitrine.

## Tips, read aloud to a six-year-old: short, simple, and with no signs or abbreviations

tip-title = Que faire
find-first = { $treasure ->
    [tiki] Trouve le tiki !
    [mask] Trouve le masque !
    [jade] Trouve la pierre de jade !
    [necklace] Trouve le collier !
    [fossil] Trouve le fossile !
   *[comb] Trouve le peigne à plumes !
}
find-or = { $treasure ->
    [tiki] Ou le tiki !
    [mask] Ou le masque !
    [jade] Ou la pierre de jade !
    [necklace] Ou le collier !
    [fossil] Ou le fossile !
   *[comb] Ou le peigne à plumes !
}
tip-goal = { $cards ->
    [one] Récupère { $cards } carte pour gagner !
   *[other] Récupère les { $cards } cartes pour gagner !
}
tip-special = Appuie ici pour avoir un coup de pouce !
tip-remember = Retiens bien où est ce trésor !
tip-watch = Regarde ce que trouve { $name } !
tip-hunt = Cherche aussi les autres trésors !

## The tip for the next step. It is $named where several people share the device.

step-tool = { $named ->
    [true] { $name }, choisis un outil !
   *[false] Choisis un outil !
}
step-dig = { $named ->
    [true] { $name }, appuie sur un jeton pour le retourner !
   *[false] Appuie sur un jeton pour le retourner !
}
step-count = { $named ->
    [true] { $name }, c’est le bon trésor, prends-le !
   *[false] C’est le bon trésor, prends-le !
}
step-stop = { $named ->
    [true] { $name }, appuie ici pour finir ton tour !
   *[false] Appuie ici pour finir ton tour !
}
step-place = { $named ->
    [true] { $name }, range le trésor dans une case à sa taille !
   *[false] Range le trésor dans une case à sa taille !
}
step-serve = { $named ->
    [true] { $name }, choisis une carte pour ce trésor !
   *[false] Choisis une carte pour ce trésor !
}
step-move-on = { $named ->
    [true] { $name }, appuie sur la flèche pour prendre la carte !
   *[false] Appuie sur la flèche pour prendre la carte !
}

## The log. $piece is a treasure with its size: “small mask”.

log-card = { $extra ->
    [true] Une carte bonus est révélée : { $treasures }.
   *[false] Une nouvelle carte est révélée : { $treasures }.
}
log-tool = { $tool ->
    [rake] { $name } prend un râteau.
    [shovel] { $name } prend une pelle.
   *[pickaxe] { $name } prend une pioche.
}
log-special = { $token ->
    [plus2] Le jeton +2 s’y ajoute.
    [times2] Le jeton ×2 s’y ajoute.
    [plus3] Le jeton +3 s’y ajoute.
    [extra_card] Le jeton Carte bonus s’y ajoute.
    [rake] Le jeton Râteau s’y ajoute.
    [shovel] Le jeton Pelle s’y ajoute.
   *[pickaxe] Le jeton Pioche s’y ajoute.
}
log-digs-beach = { $digs ->
    [one] Cela donne { $digs } fouille sur la plage.
   *[other] Cela donne { $digs } fouilles sur la plage.
}
log-digs-jungle = { $digs ->
    [one] Cela donne { $digs } fouille dans la jungle.
   *[other] Cela donne { $digs } fouilles dans la jungle.
}
log-digs-mountains = { $digs ->
    [one] Cela donne { $digs } fouille dans la montagne.
   *[other] Cela donne { $digs } fouilles dans la montagne.
}
log-turned = { $zone ->
    [beach] { $name } retourne un jeton au trou { $number } de la plage : { $piece }.
    [jungle] { $name } retourne un jeton au trou { $number } de la jungle : { $piece }.
   *[mountains] { $name } retourne un jeton au trou { $number } de la montagne : { $piece }.
}
log-hidden-beach = { $size ->
    [small] { $name } retourne un petit jeton au trou { $number } de la plage.
    [medium] { $name } retourne un jeton moyen au trou { $number } de la plage.
   *[large] { $name } retourne un grand jeton au trou { $number } de la plage.
}
log-hidden-jungle = { $size ->
    [small] { $name } retourne un petit jeton au trou { $number } de la jungle.
    [medium] { $name } retourne un jeton moyen au trou { $number } de la jungle.
   *[large] { $name } retourne un grand jeton au trou { $number } de la jungle.
}
log-hidden-mountains = { $size ->
    [small] { $name } retourne un petit jeton au trou { $number } de la montagne.
    [medium] { $name } retourne un jeton moyen au trou { $number } de la montagne.
   *[large] { $name } retourne un grand jeton au trou { $number } de la montagne.
}
log-match = C’est le bon trésor : { $piece } !
log-counted = { $name } dépense une fouille pour prendre un jeton visible : { $piece } !
log-placed = { $treasure ->
    [tiki] { $name } range le tiki ligne { $row }, colonne { $column }.
    [mask] { $name } range le masque ligne { $row }, colonne { $column }.
    [jade] { $name } range la pierre de jade ligne { $row }, colonne { $column }.
    [necklace] { $name } range le collier ligne { $row }, colonne { $column }.
    [fossil] { $name } range le fossile ligne { $row }, colonne { $column }.
   *[comb] { $name } range le peigne à plumes ligne { $row }, colonne { $column }.
}
log-line-scored = { $points ->
    [one] Cela rapporte { $points } point.
   *[other] Cela rapporte { $points } points.
}
log-scored = { $treasure ->
    [tiki] Le tiki rapporte { $points }.
    [mask] Le masque rapporte { $points }.
    [jade] La pierre de jade rapporte { $points }.
    [necklace] Le collier rapporte { $points }.
    [fossil] Le fossile rapporte { $points }.
   *[comb] Le peigne à plumes rapporte { $points }.
}
log-no-space = { $size ->
    [small] La vitrine n’a plus de petite case libre.
    [medium] La vitrine n’a plus de case moyenne libre.
   *[large] La vitrine n’a plus de grande case libre.
}
log-set-aside = { $treasure ->
    [tiki] Le tiki est mis de côté.
    [mask] Le masque est mis de côté.
    [jade] La pierre de jade est mise de côté.
    [necklace] Le collier est mis de côté.
    [fossil] Le fossile est mis de côté.
   *[comb] Le peigne à plumes est mis de côté.
}
log-moved-on = { $name } récupère la carte sans chercher le reste.
log-collected = { $total ->
    [one] Cela fait { $total } carte sur { $cards }.
   *[other] Cela fait { $total } cartes sur { $cards }.
}
log-unfinished = La carte en cours a déjà un trésor : elle compte donc comme la carte { $total } sur { $cards }.
log-stopped = { $tokens ->
    [0] { $name } finit son tour.
    [one] { $name } remet { $tokens } jeton en place.
   *[other] { $name } remet { $tokens } jetons en place.
}
log-tools-left = { $tools ->
    [one] Il reste { $tools } outil à bord.
   *[other] Il reste { $tools } outils à bord.
}
log-ended-lost = Les outils sont épuisés : l’expédition a échoué.
log-ended-completed = L’équipage gagne, mais sans atteindre l’objectif de la mission.
log-ended-trophy = L’équipage gagne et atteint l’objectif de la mission !
log-ended-legendary = L’équipage gagne, avec un résultat légendaire !
