## Treasures, as written inside a sentence. The first letter is raised where one starts a line.

treasure-name-tiki = tiki
treasure-name-mask = maschera
treasure-name-jade = pietra di giada
treasure-name-necklace = collana
treasure-name-fossil = fossile
treasure-name-comb = pettine piumato

## Treasures with their size, written in the same way

piece-tiki = { $size ->
    [small] tiki piccolo
    [medium] tiki medio
   *[large] tiki grande
}
piece-mask = { $size ->
    [small] maschera piccola
    [medium] maschera media
   *[large] maschera grande
}
piece-jade = { $size ->
    [small] pietra di giada piccola
    [medium] pietra di giada media
   *[large] pietra di giada grande
}
piece-necklace = { $size ->
    [small] collana piccola
    [medium] collana media
   *[large] collana grande
}
piece-fossil = { $size ->
    [small] fossile piccolo
    [medium] fossile medio
   *[large] fossile grande
}
piece-comb = { $size ->
    [small] pettine piumato piccolo
    [medium] pettine piumato medio
   *[large] pettine piumato grande
}

## The sizes of tokens, for a list in brackets and for the score pad’s grid (about 7 letters)

size-name-small = piccolo
size-name-medium = medio
size-name-large = grande

## Holes: each holds a stack of round treasure tokens

hole-name = { $zone ->
    [beach] Buca { $number } della spiaggia
    [jungle] Buca { $number } della giungla
   *[mountains] Buca { $number } della montagna
}

## Tools

tool-name-rake = Rastrello
tool-name-shovel = Pala
tool-name-pickaxe = Piccone

## Special tokens: a crew earns them, and takes one along on a mission

special-name-plus2 = Gettone +2
special-name-times2 = Gettone ×2
special-name-plus3 = Gettone +3
special-name-extra_card = Gettone carta extra
special-name-rake = Gettone rastrello
special-name-shovel = Gettone pala
special-name-pickaxe = Gettone piccone
special-effect-plus2 = Due scavi in più in questo turno.
special-effect-times2 = Il doppio degli scavi in questo turno.
special-effect-plus3 = Tre scavi in più in questo turno.
special-effect-extra_card = Scopri un’altra carta: valgono entrambe.
special-effect-rake = Ogni attrezzo scava sulla spiaggia.
special-effect-shovel = Ogni attrezzo scava nella giungla.
special-effect-pickaxe = Ogni attrezzo scava in montagna.

## Missions, each named after a scholar

mission-name-lamarck = Lamarck
mission-name-kablik = Kablik
mission-name-herschel = Herschel
mission-name-darwin = Darwin
mission-wish-lamarck = Va bene ogni tesoro, di ogni misura. Fai presto e il trofeo sarà scintillante.
mission-wish-kablik = I tesori piccoli valgono di più.
mission-wish-herschel = Completa righe e colonne della vetrina con le misure giuste.
mission-wish-darwin = Per ogni carta, trova più tesori che puoi.

## Levels (about 9 letters)

level-name-easy = Facile
level-name-medium = Medio
level-name-hard = Difficile
expedition = { $level ->
    [easy] { $mission }, facile
    [medium] { $mission }, medio
   *[hard] { $mission }, difficile
}

## The goal

cards = { $count ->
    [one] { $count } carta
   *[other] { $count } carte
}
cards-collected = { $collected ->
    [one] { $collected } carta raccolta su { $cards }
   *[other] { $collected } carte raccolte su { $cards }
}
points = { $count ->
    [one] { $count } punto
   *[other] { $count } punti
}
tools-left = { $count ->
    [one] { $count } attrezzo rimasto
   *[other] { $count } attrezzi rimasti
}
needs-cards = { $shiny ->
    [true] Un trofeo scintillante richiede { $cards }.
   *[false] Un trofeo richiede { $cards }.
}
needs-points = { $shiny ->
    [true] Un trofeo scintillante richiede { $cards } e { $points }.
   *[false] Un trofeo richiede { $cards } e { $points }.
}
needs-tools = { $shiny ->
    [true] { $tools ->
        [one] Un trofeo scintillante richiede { $cards }, e deve avanzare { $tools } attrezzo.
       *[other] Un trofeo scintillante richiede { $cards }, e devono avanzare { $tools } attrezzi.
    }
   *[false] { $tools ->
        [one] Un trofeo richiede { $cards }, e deve avanzare { $tools } attrezzo.
       *[other] Un trofeo richiede { $cards }, e devono avanzare { $tools } attrezzi.
    }
}
