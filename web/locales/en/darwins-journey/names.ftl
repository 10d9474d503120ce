### What things are called. These are bare labels, with no article. They start as they would in mid-sentence, and get a capital where they stand alone.
### A sentence that holds one cannot know its gender or case: where English has “the { $spot }”, put the label after a colon or in quotes if need be.

## Colours

colour-green = green
colour-blue = blue
colour-yellow = yellow
colour-red = red
colour-purple = purple
colour-white = white

## Specimens

kind-green-reptile = green reptile
kind-green-plant = green plant
kind-green-bird = green bird
kind-green-fossil = green fossil
kind-blue-reptile = blue reptile
kind-blue-plant = blue plant
kind-blue-bird = blue bird
kind-blue-fossil = blue fossil
kind-red-reptile = red reptile
kind-red-plant = red plant
kind-red-bird = red bird
kind-red-fossil = red fossil
kind-yellow-reptile = yellow reptile
kind-yellow-plant = yellow plant
kind-yellow-bird = yellow bird
kind-yellow-fossil = yellow fossil
specimen-green-reptile = giant tortoise ({ kind-green-reptile })
specimen-green-plant = prickly pear ({ kind-green-plant })
specimen-green-bird = ground finch ({ kind-green-bird })
specimen-green-fossil = fossil fern ({ kind-green-fossil })
specimen-blue-reptile = sea turtle ({ kind-blue-reptile })
specimen-blue-plant = passion flower ({ kind-blue-plant })
specimen-blue-bird = blue-footed booby ({ kind-blue-bird })
specimen-blue-fossil = ammonite ({ kind-blue-fossil })
specimen-red-reptile = marine iguana ({ kind-red-reptile })
specimen-red-plant = red mangrove ({ kind-red-plant })
specimen-red-bird = frigatebird ({ kind-red-bird })
specimen-red-fossil = trilobite ({ kind-red-fossil })
specimen-yellow-reptile = racer snake ({ kind-yellow-reptile })
specimen-yellow-plant = Galápagos cotton ({ kind-yellow-plant })
specimen-yellow-bird = Galápagos penguin ({ kind-yellow-bird })
specimen-yellow-fossil = Toxodon skull ({ kind-yellow-fossil })

## The crew’s trades. A card has room for about 11 letters.

crew-name-1 = Purser
crew-name-2 = Guide
crew-name-3 = Naturalist
crew-name-4 = Scout
crew-name-5 = Optician
crew-name-6 = Clerk
crew-name-7 = Artist
crew-name-8 = Helmsman
crew-name-9 = Armourer
crew-name-10 = Sailmaker
crew-name-11 = Chaplain
crew-name-12 = Collector
crew-name-13 = Surgeon
crew-name-14 = Captain
crew-name-15 = Lieutenant
crew-name-16 = Geologist
# A crew card that a component file has added.
crew-unnamed = Hand { $id }

## The diaries’ pages, as titles of about 14 letters

area-exploration = Exploration
area-navigation = Navigation
area-correspondence = Correspondence
area-academy = Academy
area-special = Special diary
area-small = Small diary
# One title in two halves, which runs across the spine of the open book.
special-diary-left = Special
special-diary-right = diary

## Spots, where workers are placed. Each is drawn as a magnifying glass.

spot-exploration =
    { $number ->
        [1] top exploration spot
        [2] middle exploration spot
        [3] bottom exploration spot
       *[other] { $number }th exploration spot
    }
spot-navigation =
    { $number ->
        [1] top navigation spot
        [2] middle navigation spot
        [3] bottom navigation spot
       *[other] { $number }th navigation spot
    }
spot-correspondence =
    { $number ->
        [1] top correspondence spot
        [2] middle correspondence spot
        [3] bottom correspondence spot
       *[other] { $number }th correspondence spot
    }
spot-academy =
    { $number ->
        [1] top academy spot
        [2] middle academy spot
        [3] bottom academy spot
       *[other] { $number }th academy spot
    }
spot-special =
    { $number ->
        [1] 1st special tile
        [2] 2nd special tile
        [3] 3rd special tile
       *[other] { $number }th special tile
    }
spot-unlock =
    { $number ->
        [1] small diary’s left glass
       *[other] small diary’s right glass
    }
spot-deliver = delivery spot
spot-research = research spot
spot-objective = objective spot
spot-turn-order = turn order spot
# Stands wherever a spot’s name can. $effects is a label, such as “take a free purple seal”.
special-tile = special tile “{ $effects }”

## Other places and things

# On the sea chart. $island is a letter.
space =
    { $ocean ->
        [true] space { $number } of the ocean
       *[false] space { $number } of island { $island }
    }
# Where a claimed objective lies, on a player’s board.
slot =
    { $metal ->
        [silver] silver slot { $number }
       *[gold] gold slot { $number }
    }
# $needs is a list of the quantities below.
objective =
    { $metal ->
        [silver] silver objective ({ $needs })
       *[gold] gold objective ({ $needs })
    }
no-requirements = no requirements
no-seals = no seals
seal =
    { $colour ->
        [green] Green seal
        [blue] Blue seal
        [yellow] Yellow seal
        [red] Red seal
       *[purple] Purple seal
    }
purple-seal = Purple seal: counts as any colour
temporary-knowledge = { $count } temporary knowledge

## Quantities that objectives and Beagle goals count

count-green_seals =
    { $count ->
        [one] { $count } green seal
       *[other] { $count } green seals
    }
count-blue_seals =
    { $count ->
        [one] { $count } blue seal
       *[other] { $count } blue seals
    }
count-yellow_seals =
    { $count ->
        [one] { $count } yellow seal
       *[other] { $count } yellow seals
    }
count-red_seals =
    { $count ->
        [one] { $count } red seal
       *[other] { $count } red seals
    }
count-purple_seals =
    { $count ->
        [one] { $count } purple seal
       *[other] { $count } purple seals
    }
count-green_specimens =
    { $count ->
        [one] { $count } green specimen
       *[other] { $count } green specimens
    }
count-blue_specimens =
    { $count ->
        [one] { $count } blue specimen
       *[other] { $count } blue specimens
    }
count-yellow_specimens =
    { $count ->
        [one] { $count } yellow specimen
       *[other] { $count } yellow specimens
    }
count-red_specimens =
    { $count ->
        [one] { $count } red specimen
       *[other] { $count } red specimens
    }
count-reptiles =
    { $count ->
        [one] { $count } researched reptile
       *[other] { $count } researched reptiles
    }
count-plants =
    { $count ->
        [one] { $count } researched plant
       *[other] { $count } researched plants
    }
count-birds =
    { $count ->
        [one] { $count } researched bird
       *[other] { $count } researched birds
    }
count-fossils =
    { $count ->
        [one] { $count } researched fossil
       *[other] { $count } researched fossils
    }
count-empty_stacks =
    { $count ->
        [one] { $count } empty stamp stack
       *[other] { $count } empty stamp stacks
    }
count-lenses =
    { $count ->
        [one] { $count } placed lens
       *[other] { $count } placed lenses
    }
count-tents =
    { $count ->
        [one] { $count } pitched tent
       *[other] { $count } pitched tents
    }
count-objectives =
    { $count ->
        [one] { $count } claimed objective
       *[other] { $count } claimed objectives
    }
count-evolution =
    { $count ->
        [one] { $count } evolution step
       *[other] { $count } evolution steps
    }
# $count is 0 or 1.
count-ship =
    { $count ->
        [0] no ship that has kept up with the Beagle
       *[other] a ship that has kept up with the Beagle
    }
count-coins =
    { $count ->
        [one] { $count } coin in hand
       *[other] { $count } coins in hand
    }
count-vp =
    { $count ->
        [one] { $count } point scored
       *[other] { $count } points scored
    }
count-knowledge = { $count } temporary knowledge in hand
# What a Beagle goal pays. $points is a quantity, such as “6 points”.
goal-pays =
    { $what ->
        [green_seals] { $points } for each green seal
        [blue_seals] { $points } for each blue seal
        [yellow_seals] { $points } for each yellow seal
        [red_seals] { $points } for each red seal
        [green_specimens] { $points } for each green specimen
        [blue_specimens] { $points } for each blue specimen
        [yellow_specimens] { $points } for each yellow specimen
        [red_specimens] { $points } for each red specimen
        [reptiles] { $points } for each researched reptile
        [plants] { $points } for each researched plant
        [birds] { $points } for each researched bird
        [fossils] { $points } for each researched fossil
        [empty_stacks] { $points } for each empty stamp stack
        [lenses] { $points } for each placed lens
        [tents] { $points } for each pitched tent
        [objectives] { $points } for each claimed objective
        [evolution] { $points } for each evolution step
       *[ship] { $points } for a ship that has kept up with the Beagle
    }

## Where a gain came from. It stands in brackets, or after a colon.

source-special = special tile
source-space = space on the chart
source-ribbon = ribbon
source-finish = first to the end
source-camp = campsite
source-tent = tent
source-stack = emptied stack
source-correspondence = envelope
source-museum = museum
source-lens = a rival’s use of a lens
source-option =
    { $option ->
        [rest] resting
        [special] special diary
       *[objective] discarded objective
    }
source-bonus_card = bonus card
source-lap = lap of his bonus loop
source-row = seals of row { $row }

## Sources of points, as headings. On a phone a word of over 13 letters needs a soft hyphen, "\u00ad".

score-track = Points so far
score-islands = Islands
score-ocean = Ocean
score-campsites = Campsites
score-diary = Special diary
score-crew = Crew
score-correspondence = Envelopes
score-goals = Beagle goals
score-bonus = Bonus loop
score-objectives = Objectives
score-seals = Workers’ seals
score-tents = All tents pitched
score-evolution = Theory of evolution
score-coins = Coins
score-knowledge = Temporary knowledge
