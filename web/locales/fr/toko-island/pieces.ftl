## Treasures, as written inside a sentence. The first letter is raised where one starts a line.

treasure-name-tiki = tiki
treasure-name-mask = masque
treasure-name-jade = pierre de jade
treasure-name-necklace = collier
treasure-name-fossil = fossile
treasure-name-comb = peigne à plumes

## Treasures with their size, written in the same way

piece-tiki = { $size ->
    [small] petit tiki
    [medium] tiki moyen
   *[large] grand tiki
}
piece-mask = { $size ->
    [small] petit masque
    [medium] masque moyen
   *[large] grand masque
}
piece-jade = { $size ->
    [small] petite pierre de jade
    [medium] pierre de jade moyenne
   *[large] grande pierre de jade
}
piece-necklace = { $size ->
    [small] petit collier
    [medium] collier moyen
   *[large] grand collier
}
piece-fossil = { $size ->
    [small] petit fossile
    [medium] fossile moyen
   *[large] grand fossile
}
piece-comb = { $size ->
    [small] petit peigne à plumes
    [medium] peigne à plumes moyen
   *[large] grand peigne à plumes
}

## The sizes of tokens, for a list in brackets and for the score pad’s grid (about 7 letters)

size-name-small = petit
size-name-medium = moyen
size-name-large = grand

## Holes: each holds a stack of round treasure tokens

hole-name = { $zone ->
    [beach] Trou { $number } de la plage
    [jungle] Trou { $number } de la jungle
   *[mountains] Trou { $number } de la montagne
}

## Tools

tool-name-rake = Râteau
tool-name-shovel = Pelle
tool-name-pickaxe = Pioche

## Special tokens: a crew earns them, and takes one along on a mission

special-name-plus2 = Jeton +2
special-name-times2 = Jeton ×2
special-name-plus3 = Jeton +3
special-name-extra_card = Jeton Carte bonus
special-name-rake = Jeton Râteau
special-name-shovel = Jeton Pelle
special-name-pickaxe = Jeton Pioche
special-effect-plus2 = Deux fouilles de plus à ce tour.
special-effect-times2 = Deux fois plus de fouilles à ce tour.
special-effect-plus3 = Trois fouilles de plus à ce tour.
special-effect-extra_card = Révélez une autre carte : les deux comptent.
special-effect-rake = Tout outil fouille la plage.
special-effect-shovel = Tout outil fouille la jungle.
special-effect-pickaxe = Tout outil fouille la montagne.

## Missions, each named after a scholar

mission-name-lamarck = Lamarck
mission-name-kablik = Kablik
mission-name-herschel = Herschel
mission-name-darwin = Darwin
mission-wish-lamarck = Tous les trésors sont bons, petits ou grands. Faites vite pour le trophée brillant.
mission-wish-kablik = Les petits trésors rapportent le plus.
mission-wish-herschel = Complétez les lignes et colonnes de la vitrine avec les bonnes tailles.
mission-wish-darwin = Trouvez le plus de trésors possible pour chaque carte.

## Levels (about 9 letters)

level-name-easy = Facile
level-name-medium = Moyen
level-name-hard = Difficile
expedition = { $level ->
    [easy] { $mission }, facile
    [medium] { $mission }, moyen
   *[hard] { $mission }, difficile
}

## The goal

cards = { $count ->
    [one] { $count } carte
   *[other] { $count } cartes
}
cards-collected = { $collected ->
    [one] { $collected } carte récupérée sur { $cards }
   *[other] { $collected } cartes récupérées sur { $cards }
}
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
tools-left = { $count ->
    [one] { $count } outil restant
   *[other] { $count } outils restants
}
needs-cards = { $shiny ->
    [true] Pour un trophée brillant, il faut { $cards }.
   *[false] Pour un trophée, il faut { $cards }.
}
needs-points = { $shiny ->
    [true] Pour un trophée brillant, il faut { $cards } et { $points }.
   *[false] Pour un trophée, il faut { $cards } et { $points }.
}
needs-tools = { $shiny ->
    [true] { $tools ->
        [one] Pour un trophée brillant, il faut { $cards } et { $tools } outil restant.
       *[other] Pour un trophée brillant, il faut { $cards } et { $tools } outils restants.
    }
   *[false] { $tools ->
        [one] Pour un trophée, il faut { $cards } et { $tools } outil restant.
       *[other] Pour un trophée, il faut { $cards } et { $tools } outils restants.
    }
}
