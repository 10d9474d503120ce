## The names of moves

move-tool = { $tool ->
    [rake] Prendre un râteau ×{ $digs }
    [shovel] Prendre une pelle ×{ $digs }
   *[pickaxe] Prendre une pioche ×{ $digs }
}
move-tool-special = { $tool ->
    [rake] Prendre un râteau ×{ $digs } ({ $special })
    [shovel] Prendre une pelle ×{ $digs } ({ $special })
   *[pickaxe] Prendre une pioche ×{ $digs } ({ $special })
}
move-dig = { $zone ->
    [beach] Fouiller le trou { $number } de la plage
    [jungle] Fouiller le trou { $number } de la jungle
   *[mountains] Fouiller le trou { $number } de la montagne
}
move-count = { $zone ->
    [beach] Prendre le jeton visible du trou { $number } de la plage
    [jungle] Prendre le jeton visible du trou { $number } de la jungle
   *[mountains] Prendre le jeton visible du trou { $number } de la montagne
}
move-serve = { $extra ->
    [true] L’attribuer à la carte bonus
   *[false] L’attribuer à la carte du dessus
}
move-place = Le ranger ligne { $row }, colonne { $column }
move-on = { $extra ->
    [true] Récupérer la carte bonus
   *[false] Récupérer la carte du dessus
}
move-stop = Finir le tour

## What a move does

explain-tool-beach = { $digs ->
    [one] { $digs } fouille sur la plage.
   *[other] { $digs } fouilles sur la plage.
}
explain-tool-jungle = { $digs ->
    [one] { $digs } fouille dans la jungle.
   *[other] { $digs } fouilles dans la jungle.
}
explain-tool-mountains = { $digs ->
    [one] { $digs } fouille dans la montagne.
   *[other] { $digs } fouilles dans la montagne.
}
explain-unseen = { $size ->
    [small] Un petit jeton.
    [medium] Un jeton moyen.
   *[large] Un grand jeton.
}
explain-seen = Un jeton connu : { $piece }.
explain-worth = { $points ->
    [one] Il vaut { $points } point.
   *[other] Il vaut { $points } points.
}
explain-match = Il correspond à la carte.
explain-serve = Pour la carte qui demande : { $treasures }.
explain-move-on = Récupère la carte sans le reste : { $treasures }.
explain-place = { $points ->
    [0] Ne complète encore ni ligne ni colonne.
    [one] Rapporte { $points } point.
   *[other] Rapporte { $points } points.
}
explain-stop = { $unused ->
    [0] Met fin au tour.
    [one] Met fin au tour en renonçant à { $unused } fouille.
   *[other] Met fin au tour en renonçant à { $unused } fouilles.
}

## Why a move is good. “It” is the move.

reason-seen_match = { $treasure ->
    [tiki] On a vu un tiki à cet endroit, et la carte en demande un.
    [mask] On a vu un masque à cet endroit, et la carte en demande un.
    [jade] On a vu une pierre de jade à cet endroit, et la carte en demande une.
    [necklace] On a vu un collier à cet endroit, et la carte en demande un.
    [fossil] On a vu un fossile à cet endroit, et la carte en demande un.
   *[comb] On a vu un peigne à plumes à cet endroit, et la carte en demande un.
}
reason-reaches_match = { $treasure ->
    [tiki] Ce coup permet d’atteindre un tiki déjà vu, et la carte en demande un.
    [mask] Ce coup permet d’atteindre un masque déjà vu, et la carte en demande un.
    [jade] Ce coup permet d’atteindre une pierre de jade déjà vue, et la carte en demande une.
    [necklace] Ce coup permet d’atteindre un collier déjà vu, et la carte en demande un.
    [fossil] Ce coup permet d’atteindre un fossile déjà vu, et la carte en demande un.
   *[comb] Ce coup permet d’atteindre un peigne à plumes déjà vu, et la carte en demande un.
}
reason-face_up_match = { $treasure ->
    [tiki] Le tiki déjà visible correspond à la carte.
    [mask] Le masque déjà visible correspond à la carte.
    [jade] La pierre de jade déjà visible correspond à la carte.
    [necklace] Le collier déjà visible correspond à la carte.
    [fossil] Le fossile déjà visible correspond à la carte.
   *[comb] Le peigne à plumes déjà visible correspond à la carte.
}
reason-odds = Un jeton inconnu de cette taille est le bon environ { $times } fois sur 100.
reason-look = Ce coup révèle un nouveau jeton, qui pourra servir pour une autre carte.
reason-uncover = Ce coup donne accès au jeton du dessous.
reason-fresh-beach = { $tokens ->
    [one] Ce coup peut révéler { $tokens } jeton inconnu sur la plage.
   *[other] Ce coup peut révéler { $tokens } jetons inconnus sur la plage.
}
reason-fresh-jungle = { $tokens ->
    [one] Ce coup peut révéler { $tokens } jeton inconnu dans la jungle.
   *[other] Ce coup peut révéler { $tokens } jetons inconnus dans la jungle.
}
reason-fresh-mountains = { $tokens ->
    [one] Ce coup peut révéler { $tokens } jeton inconnu dans la montagne.
   *[other] Ce coup peut révéler { $tokens } jetons inconnus dans la montagne.
}
reason-bank_card = Ce coup assure la carte.
reason-line = { $points ->
    [one] Ce coup rapporte { $points } point dans la vitrine.
   *[other] Ce coup rapporte { $points } points dans la vitrine.
}
reminder = { $matches ->
    [true] { $piece } (jeton déjà vu, qui correspond)
   *[false] { $piece } (jeton déjà vu, qui ne correspond pas)
}

## Habits: the names of mistakes that a player often makes

habit-forgot_match = Oublier un bon jeton déjà vu
habit-known_miss = Retourner un jeton que l’on sait inutile
habit-hasty_find = Prendre un bon jeton quand il valait mieux attendre
habit-poor_odds = Fouiller un trou moins prometteur
habit-wrong_zone = Chercher dans une zone moins prometteuse de l’île
habit-wrong_tool = Prendre un outil trop faible ou trop puissant
habit-special_early = Utiliser le jeton spécial trop tôt
habit-special_late = Garder le jeton spécial trop longtemps
habit-stopped_early = S’arrêter alors qu’il reste des fouilles utiles
habit-moved_on_early = Passer trop tôt à la carte suivante
habit-moved_on_late = S’attarder sur une carte
habit-wrong_card = Attribuer un trésor à la mauvaise carte
habit-wrong_space = Ranger un trésor dans une moins bonne case

## Where points come from

source-cards = Cartes
source-small = Petits trésors
source-medium = Trésors moyens
source-large = Grands trésors
source-rows = Lignes
source-columns = Colonnes
source-lines = Lignes et colonnes
source-treasures = Trésors
bonus = Résultat légendaire
