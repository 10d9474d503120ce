## Treasures, as written inside a sentence. The first letter is raised where one starts a line.

treasure-name-tiki = Tiki
treasure-name-mask = Maske
treasure-name-jade = Jadestein
treasure-name-necklace = Halskette
treasure-name-fossil = Fossil
treasure-name-comb = Federkamm

## Treasures with their size, written in the same way

piece-tiki = { $size ->
    [small] kleiner Tiki
    [medium] mittelgroßer Tiki
   *[large] großer Tiki
}
piece-mask = { $size ->
    [small] kleine Maske
    [medium] mittelgroße Maske
   *[large] große Maske
}
piece-jade = { $size ->
    [small] kleiner Jadestein
    [medium] mittelgroßer Jadestein
   *[large] großer Jadestein
}
piece-necklace = { $size ->
    [small] kleine Halskette
    [medium] mittelgroße Halskette
   *[large] große Halskette
}
piece-fossil = { $size ->
    [small] kleines Fossil
    [medium] mittelgroßes Fossil
   *[large] großes Fossil
}
piece-comb = { $size ->
    [small] kleiner Federkamm
    [medium] mittelgroßer Federkamm
   *[large] großer Federkamm
}

## The sizes of tokens, for a list in brackets and for the score pad’s grid (about 7 letters)

size-name-small = klein
size-name-medium = mittel
size-name-large = groß

## Holes: each holds a stack of round treasure tokens

hole-name = { $zone ->
    [beach] Strandloch { $number }
    [jungle] Dschungelloch { $number }
   *[mountains] Bergloch { $number }
}

## Tools

tool-name-rake = Rechen
tool-name-shovel = Schaufel
tool-name-pickaxe = Spitzhacke

## Special tokens: a crew earns them, and takes one along on a mission

special-name-plus2 = Plättchen „+2“
special-name-times2 = Plättchen „×2“
special-name-plus3 = Plättchen „+3“
special-name-extra_card = Plättchen „Extrakarte“
special-name-rake = Plättchen „Rechen“
special-name-shovel = Plättchen „Schaufel“
special-name-pickaxe = Plättchen „Spitzhacke“
special-effect-plus2 = Zwei Grabungen mehr in diesem Zug.
special-effect-times2 = Doppelt so viele Grabungen in diesem Zug.
special-effect-plus3 = Drei Grabungen mehr in diesem Zug.
special-effect-extra_card = Deck eine zweite Karte auf. Beide zählen.
special-effect-rake = Jedes Werkzeug gräbt am Strand.
special-effect-shovel = Jedes Werkzeug gräbt im Dschungel.
special-effect-pickaxe = Jedes Werkzeug gräbt in den Bergen.

## Missions, each named after a scholar

mission-name-lamarck = Lamarck
mission-name-kablik = Kablik
mission-name-herschel = Herschel
mission-name-darwin = Darwin
mission-wish-lamarck = Jeder Schatz zählt, egal wie groß. Seid ihr schnell, gibt es eine Glitzertrophäe.
mission-wish-kablik = Kleine Schätze bringen die meisten Punkte.
mission-wish-herschel = Füllt ganze Reihen und Spalten der Vitrine mit den richtigen Größen.
mission-wish-darwin = Findet von jeder Karte so viele Schätze wie möglich.

## Levels (about 9 letters)

level-name-easy = Leicht
level-name-medium = Mittel
level-name-hard = Schwer
expedition = { $level ->
    [easy] { $mission }, leicht
    [medium] { $mission }, mittel
   *[hard] { $mission }, schwer
}

## The goal

cards = { $count ->
    [one] { $count } Karte
   *[other] { $count } Karten
}
cards-collected = { $cards ->
    [one] { $collected } von { $cards } Karte gesammelt
   *[other] { $collected } von { $cards } Karten gesammelt
}
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
tools-left = { $count ->
    [one] { $count } Werkzeug übrig
   *[other] { $count } Werkzeuge übrig
}
needs-cards = { $shiny ->
    [true] Für eine Glitzertrophäe braucht ihr { $cards }.
   *[false] Für eine Trophäe braucht ihr { $cards }.
}
needs-points = { $shiny ->
    [true] Für eine Glitzertrophäe braucht ihr { $cards } und { $points }.
   *[false] Für eine Trophäe braucht ihr { $cards } und { $points }.
}
needs-tools = { $shiny ->
    [true] { $tools ->
        [one] Für eine Glitzertrophäe braucht ihr { $cards }, und { $tools } Werkzeug muss übrig bleiben.
       *[other] Für eine Glitzertrophäe braucht ihr { $cards }, und { $tools } Werkzeuge müssen übrig bleiben.
    }
   *[false] { $tools ->
        [one] Für eine Trophäe braucht ihr { $cards }, und { $tools } Werkzeug muss übrig bleiben.
       *[other] Für eine Trophäe braucht ihr { $cards }, und { $tools } Werkzeuge müssen übrig bleiben.
    }
}
