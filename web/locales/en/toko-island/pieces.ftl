### The names of things. Unless a comment says otherwise, each stands alone, after a colon or in a list.

## Treasures, as written inside a sentence. The first letter is raised where one starts a line.

treasure-name-tiki = tiki
treasure-name-mask = mask
treasure-name-jade = jade stone
treasure-name-necklace = necklace
treasure-name-fossil = fossil
# An ornamental hair comb with feathers.
treasure-name-comb = feather comb

## Treasures with their size, written in the same way

piece-tiki = { $size ->
    [small] small tiki
    [medium] medium tiki
   *[large] large tiki
}
piece-mask = { $size ->
    [small] small mask
    [medium] medium mask
   *[large] large mask
}
piece-jade = { $size ->
    [small] small jade stone
    [medium] medium jade stone
   *[large] large jade stone
}
piece-necklace = { $size ->
    [small] small necklace
    [medium] medium necklace
   *[large] large necklace
}
piece-fossil = { $size ->
    [small] small fossil
    [medium] medium fossil
   *[large] large fossil
}
piece-comb = { $size ->
    [small] small feather comb
    [medium] medium feather comb
   *[large] large feather comb
}

## The sizes of tokens, for a list in brackets and for the score pad’s grid (about 7 letters)

size-name-small = small
size-name-medium = medium
size-name-large = large

## Holes: each holds a stack of round treasure tokens

hole-name = { $zone ->
    [beach] Beach hole { $number }
    [jungle] Jungle hole { $number }
   *[mountains] Mountain hole { $number }
}

## Tools

tool-name-rake = Rake
tool-name-shovel = Shovel
tool-name-pickaxe = Pickaxe

## Special tokens: a crew earns them, and takes one along on a mission

special-name-plus2 = +2 token
special-name-times2 = ×2 token
special-name-plus3 = +3 token
special-name-extra_card = Extra card token
special-name-rake = Rake token
special-name-shovel = Shovel token
special-name-pickaxe = Pickaxe token
# A dig is one action: it turns over one token.
special-effect-plus2 = Two more digs this turn.
special-effect-times2 = Twice as many digs this turn.
special-effect-plus3 = Three more digs this turn.
special-effect-extra_card = Turn up a second card, and hunt for both.
special-effect-rake = Any tool digs on the beach.
special-effect-shovel = Any tool digs in the jungle.
special-effect-pickaxe = Any tool digs in the mountains.

## Missions, each named after a scholar

mission-name-lamarck = Lamarck
mission-name-kablik = Kablik
mission-name-herschel = Herschel
mission-name-darwin = Darwin
mission-wish-lamarck = Any treasure of any size will do. Be quick for a shiny trophy.
mission-wish-kablik = Small treasures score the most.
mission-wish-herschel = Fill whole rows and columns of the cabinet with the right sizes.
mission-wish-darwin = Find as many of the treasures on each card as possible.

## Levels (about 9 letters)

level-name-easy = Easy
level-name-medium = Medium
level-name-hard = Hard
# $mission is a scholar’s surname.
expedition = { $level ->
    [easy] { $mission }, easy
    [medium] { $mission }, medium
   *[hard] { $mission }, hard
}

## The goal

cards = { $count ->
    [one] { $count } card
   *[other] { $count } cards
}
cards-collected = { $cards ->
    [one] { $collected } of { $cards } card collected
   *[other] { $collected } of { $cards } cards collected
}
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
tools-left = { $count ->
    [one] { $count } tool left
   *[other] { $count } tools left
}
# In these three, $cards is a quantity: “10 cards”. A shiny trophy is the better, golden one.
needs-cards = { $shiny ->
    [true] A shiny trophy needs { $cards }.
   *[false] A trophy needs { $cards }.
}
# $points is a quantity: “24 points”.
needs-points = { $shiny ->
    [true] A shiny trophy needs { $cards } and { $points }.
   *[false] A trophy needs { $cards } and { $points }.
}
needs-tools = { $shiny ->
    [true] { $tools ->
        [one] A shiny trophy needs { $cards } and { $tools } tool left.
       *[other] A shiny trophy needs { $cards } and { $tools } tools left.
    }
   *[false] { $tools ->
        [one] A trophy needs { $cards } and { $tools } tool left.
       *[other] A trophy needs { $cards } and { $tools } tools left.
    }
}
