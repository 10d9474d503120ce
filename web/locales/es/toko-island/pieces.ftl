## Treasures, as written inside a sentence. The first letter is raised where one starts a line.

treasure-name-tiki = tiki
treasure-name-mask = máscara
treasure-name-jade = piedra de jade
treasure-name-necklace = collar
treasure-name-fossil = fósil
treasure-name-comb = peine de plumas

## Treasures with their size, written in the same way

piece-tiki = { $size ->
    [small] tiki pequeño
    [medium] tiki mediano
   *[large] tiki grande
}
piece-mask = { $size ->
    [small] máscara pequeña
    [medium] máscara mediana
   *[large] máscara grande
}
piece-jade = { $size ->
    [small] piedra de jade pequeña
    [medium] piedra de jade mediana
   *[large] piedra de jade grande
}
piece-necklace = { $size ->
    [small] collar pequeño
    [medium] collar mediano
   *[large] collar grande
}
piece-fossil = { $size ->
    [small] fósil pequeño
    [medium] fósil mediano
   *[large] fósil grande
}
piece-comb = { $size ->
    [small] peine de plumas pequeño
    [medium] peine de plumas mediano
   *[large] peine de plumas grande
}

## The sizes of tokens, for a list in brackets and for the score pad’s grid (about 7 letters)

size-name-small = pequeña
size-name-medium = mediana
size-name-large = grande

## Holes: each holds a stack of round treasure tokens

hole-name = { $zone ->
    [beach] Hoyo { $number } de la playa
    [jungle] Hoyo { $number } de la selva
   *[mountains] Hoyo { $number } de la montaña
}

## Tools

tool-name-rake = Rastrillo
tool-name-shovel = Pala
tool-name-pickaxe = Pico

## Special tokens: a crew earns them, and takes one along on a mission

special-name-plus2 = Ficha +2
special-name-times2 = Ficha ×2
special-name-plus3 = Ficha +3
special-name-extra_card = Ficha de carta extra
special-name-rake = Ficha de rastrillo
special-name-shovel = Ficha de pala
special-name-pickaxe = Ficha de pico
special-effect-plus2 = Dos excavaciones más este turno.
special-effect-times2 = El doble de excavaciones este turno.
special-effect-plus3 = Tres excavaciones más este turno.
special-effect-extra_card = Saca una segunda carta y busca para las dos.
special-effect-rake = Cualquier herramienta excava en la playa.
special-effect-shovel = Cualquier herramienta excava en la selva.
special-effect-pickaxe = Cualquier herramienta excava en la montaña.

## Missions, each named after a scholar

mission-name-lamarck = Lamarck
mission-name-kablik = Kablik
mission-name-herschel = Herschel
mission-name-darwin = Darwin
mission-wish-lamarck = Vale cualquier tesoro, de cualquier tamaño. Date prisa y el trofeo será brillante.
mission-wish-kablik = Los tesoros pequeños dan más puntos.
mission-wish-herschel = Completa filas y columnas de la vitrina con tesoros del tamaño justo.
mission-wish-darwin = Encuentra todos los tesoros que puedas de cada carta.

## Levels (about 9 letters)

level-name-easy = Fácil
level-name-medium = Medio
level-name-hard = Difícil
expedition = { $level ->
    [easy] { $mission }, fácil
    [medium] { $mission }, medio
   *[hard] { $mission }, difícil
}

## The goal

cards = { $count ->
    [one] { $count } carta
   *[other] { $count } cartas
}
cards-collected = { $cards ->
    [one] { $collected } de { $cards } carta conseguida
   *[other] { $collected } de { $cards } cartas conseguidas
}
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
tools-left = { $count ->
    [one] { $count } herramienta sin usar
   *[other] { $count } herramientas sin usar
}
needs-cards = { $shiny ->
    [true] El trofeo brillante pide { $cards }.
   *[false] El trofeo pide { $cards }.
}
needs-points = { $shiny ->
    [true] El trofeo brillante pide { $cards } y { $points }.
   *[false] El trofeo pide { $cards } y { $points }.
}
needs-tools = { $shiny ->
    [true] { $tools ->
        [one] El trofeo brillante pide { $cards } y { $tools } herramienta sin usar.
       *[other] El trofeo brillante pide { $cards } y { $tools } herramientas sin usar.
    }
   *[false] { $tools ->
        [one] El trofeo pide { $cards } y { $tools } herramienta sin usar.
       *[other] El trofeo pide { $cards } y { $tools } herramientas sin usar.
    }
}
