### What happens on the journey: the log, the scenes’ captions and the finale. $name is a player.
### $coins, $points and $cost are quantities ("3 coins"), and $gains is "2 points and 1 coin" or one of the two.
### $card and $cards are the names of cards: "Dango", "Koma and Haori", "Fortune".
### $view, $stranger and $place are codes. [other] is something from a custom component file.

## The log

log-lined-up =
    { $change ->
        [gain] { $name } joins the starting line and gains { $coins }.
        [loss] { $name } joins the starting line and gives up { $coins }.
       *[none] { $name } joins the starting line.
    }
log-neutral-lined-up = The neutral pawn joins the starting line.
# $label names a town ("Edo"), or a custom panorama.
log-moved =
    { $place ->
        [town] { $name } walks to { $label }.
        [inn] { $name } walks to the inn.
        [village] { $name } walks to a village.
        [temple] { $name } walks to a temple.
        [encounter] { $name } walks to an encounter.
        [spring] { $name } walks to a hot spring.
        [farm] { $name } walks to a farm.
        [paddy] { $name } walks to a view of the paddy.
        [mountain] { $name } walks to a view of the mountain.
        [sea] { $name } walks to a view of the sea.
       *[other] { $name } walks to a view of the { $label }.
    }
log-moved-neutral =
    { $place ->
        [town] { $name } sends the neutral pawn to { $label }.
        [inn] { $name } sends the neutral pawn to the inn.
        [village] { $name } sends the neutral pawn to a village.
        [temple] { $name } sends the neutral pawn to a temple.
        [encounter] { $name } sends the neutral pawn to an encounter.
        [spring] { $name } sends the neutral pawn to a hot spring.
        [farm] { $name } sends the neutral pawn to a farm.
        [paddy] { $name } sends the neutral pawn to a view of the paddy.
        [mountain] { $name } sends the neutral pawn to a view of the mountain.
        [sea] { $name } sends the neutral pawn to a view of the sea.
       *[other] { $name } sends the neutral pawn to a view of the { $label }.
    }
log-shop = The shop offers { $cards }.
log-dealt-amulets = { $name } looks through the amulets.
log-dealt-calligraphy = { $name } looks through the calligraphy.
log-passed-shop = { $name } buys nothing.
log-passed-meal = { $name } goes without a meal.
log-passed-offer = { $name } turns down the free dish.
log-passed-discard = The neutral pawn takes a dish off the menu.
log-passed-empty_deck = { $name } finds no card left to draw.
log-passed-option = { $name } passes up the option.
log-passed-stack = { $name } buys no card.
log-used = { $name } uses the { $card } amulet.
log-traveler = { $name } travels as { $cards }, with { $coins }.
log-farm = { $name } earns { $coins }.
log-panorama =
    { $view ->
        [paddy] { $name } paints part { $part } of the paddy panorama and scores { $points }.
        [mountain] { $name } paints part { $part } of the mountain panorama and scores { $points }.
        [sea] { $name } paints part { $part } of the sea panorama and scores { $points }.
       *[other] { $name } paints part { $part } of the { $panorama } panorama and scores { $points }.
    }
log-spring = { $name } bathes and scores { $points }.
log-gift = { $name } gives the temple { $coins } and scores { $points }.
# $added is a number of coins.
log-gift-with-bank = { $name } gives the temple { $coins } and the bank adds { $added }, for { $points }.
log-gift-from-bank = The bank gives the temple { $coins } in { $name }’s name, for { $points }.
log-gift-neutral = The bank gives the temple { $coins } in the neutral pawn’s name.
log-souvenirs = { $name } buys { $cards } for { $cost } and scores { $points }.
log-free_souvenir = { $name } is given a souvenir, { $cards }, and scores { $points }.
log-encounter =
    { $stranger ->
        [shokunin] { $name } meets a pedlar.
        [samurai] { $name } meets a samurai.
        [kuge] { $name } meets a noble.
        [miko] { $name } meets a shrine maiden.
        [guide-paddy] { $name } meets a paddy guide.
        [guide-mountain] { $name } meets a mountain guide.
        [guide-sea] { $name } meets a sea guide.
       *[other] { $name } meets a stranger: { $card }.
    }
# Follows an encounter, or the purchase of a legendary object.
log-brings = That brings { $gains }.
log-meal =
    { $free ->
        [true] { $name } dines on { $cards } for free and scores { $points }.
       *[false] { $name } dines on { $cards } for { $cost } and scores { $points }.
    }
log-achievement = { $name } wins the { $cards } achievement and scores { $points }.
log-temple_rank =
    { $rank ->
        [1] { $name } ranks first among the temple’s donors and scores { $points }.
        [2] { $name } ranks second among the temple’s donors and scores { $points }.
        [3] { $name } ranks third among the temple’s donors and scores { $points }.
        [4] { $name } ranks fourth among the temple’s donors and scores { $points }.
       *[5] { $name } ranks fifth among the temple’s donors and scores { $points }.
    }
log-cherry = { $name } admires a cherry tree and gains { $gains }.
log-bathhouse = { $name } visits the bathhouse for { $cost } and scores { $points }.
log-stake = { $name } stakes { $cost }.
log-roll =
    { $won ->
        [true] { $name } rolls { $roll } and wins { $coins }.
       *[false] { $name } rolls { $roll } and wins nothing.
    }
log-legend = { $name } buys the legendary { $cards } for { $cost }.
log-amulet =
    { $secret ->
        [true] { $name } buys an amulet for { $cost }.
       *[false] { $name } buys the amulet { $cards } for { $cost }.
    }
log-calligraphy =
    { $secret ->
        [true] { $name } buys a calligraphy for { $cost }.
       *[false] { $name } buys the calligraphy { $cards } for { $cost }.
    }
log-devotion = By Devotion, { $name } gives the temple { $coins } and scores { $points }.
log-bonus = { $name } stops here and gains { $gains } by the traveler’s power.
log-calligraphy_score = { $name } shows the calligraphy { $cards }, for { $points }.

## The captions of scenes. About 30 letters.

# About 7 letters.
skip = Skip
skip-scene = Skip the scene
scene-arrived =
    { $kind ->
        [inn] { $name } reaches the inn
        [temple] { $name } visits the temple
        [village] { $name } comes to a village
        [encounter] { $name } stops to talk
        [farm] { $name } comes to a farm
        [spring] { $name } comes to a hot spring
        [legend] { $name } looks at legendary objects
        [amulet] { $name } looks through the amulets
        [calligraphy] { $name } looks through the calligraphy
       *[other] { $name } stops at a view
    }
scene-finished =
    { $view ->
        [paddy] { $name } finishes the paddy
        [mountain] { $name } finishes the mountain
        [sea] { $name } finishes the sea
       *[other] { $name } finishes the { $panorama }
    }
scene-finished-first =
    { $view ->
        [paddy] { $name } finishes the paddy first
        [mountain] { $name } finishes the mountain first
        [sea] { $name } finishes the sea first
       *[other] { $name } finishes the { $panorama } first
    }
scene-rolled =
    { $roll ->
        [0] { $name } rolls a nought
       *[other] { $name } rolls { $roll }
    }
scene-used =
    { $amulet ->
        [friendship] { $name } shares a space
        [health] { $name } may take both options
        [hospitality] { $name } is the inn’s guest
        [devotion] { $name } will give the price to the temple
        [vitality] { $name } sets off again
       *[fortune] { $name } tries for luck
    }
scene-passed =
    { $what ->
        [shop] { $name } buys nothing
        [stack] { $name } looks, but buys nothing
        [meal] { $name } goes without a meal
        [offer] { $name } turns down the free dish
        [empty_deck] { $name } finds no card left
       *[other] { $name } leaves it at that
    }
scene-too-dear = { $name } can afford none of these
scene-no-coin = { $name } has no coin for a meal
scene-panorama = { $name } paints part { $part } of { $parts }
scene-encounter =
    { $stranger ->
        [shokunin] { $name } meets a pedlar
        [samurai] { $name } meets a samurai
        [kuge] { $name } meets a noble
        [miko] { $name } meets a shrine maiden
        [guide-paddy] { $name } meets a paddy guide
        [guide-mountain] { $name } meets a mountain guide
        [guide-sea] { $name } meets a sea guide
       *[other] { $name } meets a stranger: { $card }
    }
scene-meal = { $name } dines on { $card }
scene-souvenirs =
    { $count ->
        [one] { $name } buys { $count } souvenir
       *[other] { $name } buys { $count } souvenirs
    }
scene-legend = { $name } buys { $card }
scene-stake = { $name } stakes { $coins }
scene-gained =
    { $what ->
        [spring] { $name } soaks in a hot spring
        [farm] { $name } works on a farm
        [free_souvenir] { $name } is given a souvenir
        [cherry] { $name } admires the blossom
        [bathhouse] { $name } visits the bathhouse
        [amulet] { $name } buys an amulet
        [calligraphy] { $name } buys a calligraphy
       *[other] { $name } gives to the temple
    }

## The finale. A title has room for about 22 letters, and its line for 70.

finale-arrival = { $town } at last
finale-arrival-line = What everyone saw, ate and bought on the way.
temple-thanks = The temple’s thanks
temple-thanks-line = { $name } scores { $score }.
# Under the achievement’s name. It goes to $names, who are $winners in number.
awarded-gourmet =
    { $winners ->
        [1] { $count ->
            [one] { $names }, for meals worth { $count } coin.
           *[other] { $names }, for meals worth { $count } coins.
        }
       *[other] { $count ->
            [one] { $names }, for meals worth { $count } coin each.
           *[other] { $names }, for meals worth { $count } coins each.
        }
    }
awarded-bather =
    { $winners ->
        [1] { $count ->
            [one] { $names }, for { $count } hot spring.
           *[other] { $names }, for { $count } hot springs.
        }
       *[other] { $count ->
            [one] { $names }, for { $count } hot spring each.
           *[other] { $names }, for { $count } hot springs each.
        }
    }
awarded-chatterbox =
    { $winners ->
        [1] { $count ->
            [one] { $names }, for { $count } encounter.
           *[other] { $names }, for { $count } encounters.
        }
       *[other] { $count ->
            [one] { $names }, for { $count } encounter each.
           *[other] { $names }, for { $count } encounters each.
        }
    }
awarded-collector =
    { $winners ->
        [1] { $count ->
            [one] { $names }, for { $count } souvenir.
           *[other] { $names }, for { $count } souvenirs.
        }
       *[other] { $count ->
            [one] { $names }, for { $count } souvenir each.
           *[other] { $names }, for { $count } souvenirs each.
        }
    }
calligraphy-revealed = { $points } to { $name }.
calligraphy-unrevealed = A calligraphy, still to be shown
winner = { $name } wins
winner-line = The richest journey scored { $points }.
winner-line-level =
    { $score ->
        [one] Level on { $score } point, but with more achievements.
       *[other] Level on { $score } points, but with more achievements.
    }
winners = { $names } share the win
winners-line = They have { $points } each.
# About 10 letters.
results = Results

## Each journey, painted on a hand scroll

unroll = Unroll the journeys
journeys = The journeys
journey-of = { $name }’s journey
scroll-of =
    { $parts ->
        [1] { $name }’s scroll
       *[other] { $name }’s scroll, part { $part } of { $parts }
    }
# "Gourmet: 3 points".
prize = { $prize }: { $points }
first-view =
    { $view ->
        [paddy] First to finish the paddy panorama
        [mountain] First to finish the mountain panorama
        [sea] First to finish the sea panorama
       *[other] First to finish the { $panorama } panorama
    }
earned-gourmet =
    { $count ->
        [one] For meals worth { $count } coin.
       *[other] For meals worth { $count } coins.
    }
earned-bather =
    { $count ->
        [one] For { $count } hot spring.
       *[other] For { $count } hot springs.
    }
earned-chatterbox =
    { $count ->
        [one] For { $count } encounter.
       *[other] For { $count } encounters.
    }
earned-collector =
    { $count ->
        [one] For { $count } souvenir.
       *[other] For { $count } souvenirs.
    }
earned-temple =
    { $count ->
        [one] For a gift of { $count } coin.
       *[other] For a gift of { $count } coins.
    }

## Under a picture on the scroll. About 9 letters.

caption-guide = Guide
caption-spring = Hot spring
caption-roll = Rolled { $roll }
caption-no-meal = No meal

## What a picture on the scroll shows that the player did. $card may be "Koma (Spinning top)".

sight-met =
    { $stranger ->
        [shokunin] Met a pedlar
        [samurai] Met a samurai
        [kuge] Met a noble
        [miko] Met a shrine maiden
        [guide-paddy] Met a paddy guide
        [guide-mountain] Met a mountain guide
        [guide-sea] Met a sea guide
       *[other] Met a stranger: { $card }
    }
sight-bought = Bought { $card }
sight-given = Was given { $card }
sight-ate = Ate { $card }
sight-painted =
    { $view ->
        [paddy] Painted the paddy, part { $part } of { $parts }
        [mountain] Painted the mountain, part { $part } of { $parts }
        [sea] Painted the sea, part { $part } of { $parts }
       *[other] Painted the { $panorama }, part { $part } of { $parts }
    }
sight-spring = Bathed in a hot spring
sight-cherry = Admired a cherry tree
sight-bathhouse = Bathed in a bathhouse
sight-amulet = Bought an amulet
sight-calligraphy = Bought a calligraphy
sight-gambled = Gambled, and rolled { $roll }
sight-used = Used the amulet of { $card }
sight-farm = Worked on a farm
sight-looked = Looked round, and took nothing
sight-hungry = Went without a meal
