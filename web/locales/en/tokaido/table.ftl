### The board and its controls. $coins, $points and $cost are quantities: "3 coins".
### $named is true where several people share a device: the player is then called $name, not "you".

## The turn line, for the player who must decide. About 45 letters.

task-traveler =
    { $named ->
        [true] { $name }: choose your traveler
       *[false] Choose your traveler
    }
task-move =
    { $named ->
        [true] { $name }: walk to a glowing space
       *[false] Your turn: walk to a glowing space
    }
task-neutral =
    { $named ->
        [true] { $name }: move the grey neutral pawn
       *[false] You are in front: move the grey neutral pawn
    }
task-buy =
    { $named ->
        [true] { $name }: pick souvenirs to buy, or walk on
       *[false] Pick souvenirs to buy, or walk on
    }
task-donate =
    { $named ->
        [true] { $name }: give coins to the temple
       *[false] Give coins to the temple
    }
task-keep =
    { $named ->
        [true] { $name }: keep one of the two encounters
       *[false] Keep one of the two encounters
    }
task-paint =
    { $named ->
        [true] { $name }: choose a panorama to paint
       *[false] Choose a panorama to paint
    }
task-offer =
    { $named ->
        [true] { $name }: take the free dish, or turn it down
       *[false] Take the free dish, or turn it down
    }
task-had-offer =
    { $named ->
        [true] { $name }: turn down the dish, having had it before
       *[false] Turn down the dish, having had it before
    }
task-eat =
    { $named ->
        [true] { $name }: choose a meal, or go without
       *[false] Choose a meal, or go without
    }
task-choose =
    { $named ->
        [true] { $name }: choose an option
       *[false] Choose an option
    }
task-second =
    { $named ->
        [true] { $name }: take the other option too, or pass it up
       *[false] Take the other option too, or pass it up
    }
task-gamble =
    { $named ->
        [true] { $name }: gamble before supper, or pass it up
       *[false] Gamble before supper, or pass it up
    }
task-take =
    { $named ->
        [true] { $name }: buy one card, or none
       *[false] Buy one card, or none
    }
task-use =
    { $named ->
        [true] { $name }: move again with Vitality, or end the turn
       *[false] Move again with Vitality, or end the turn
    }
task-fortune =
    { $named ->
        [true] { $name }: walk on, or use Fortune first
       *[false] Your turn: walk on, or use Fortune first
    }
task-hospitality =
    { $named ->
        [true] { $name }: choose a free dish
       *[false] Choose a free dish
    }
task-devotion =
    { $named ->
        [true] { $name }: choose what to pay for
       *[false] Choose what to pay for
    }
task-go-on =
    { $named ->
        [true] { $name }: end the turn
       *[false] End the turn
    }

## The turn line, for everyone else

busy-traveler = { $name } is choosing a traveler
busy-move = { $name } is choosing where to walk
busy-neutral = { $name } is moving the neutral pawn
busy-buy = { $name } is shopping
busy-donate = { $name } is at the temple
busy-keep = { $name } is meeting two strangers
busy-paint = { $name } is choosing a view
busy-offer = { $name } is being offered a free dish
busy-eat = { $name } is reading the menu
busy-choose = { $name } is choosing an option
busy-take = { $name } is choosing a card
busy-use = { $name } is in front, and may have Vitality
busy-legend = { $name } is looking at the legendary objects
busy-amulet = { $name } is looking at the amulets
busy-calligraphy = { $name } is looking at the calligraphy
drawing = Drawing a card…
journey-over = The journey is over
journey-over-tied = Level on points: the most achievements wins

## The road

road = The road
legs = Legs of the road
# The stretch between two inns. About 9 letters.
leg = Leg { $number }
# "Farm, space 7".
space = { $label }, space { $number }
neutral-pawn = Neutral pawn
standing-here = Here: { $names }.
waiting-here = In order of arrival: { $names }.
room-for-two = Room for two.
starting-inn = The journey starts here.
last-inn = The journey ends here.
neutral-stop =
    { $stop ->
        [temple] The bank gives the temple a coin in the neutral pawn’s name.
        [inn] The neutral pawn takes a random dish off the menu.
       *[other] The neutral pawn gains nothing, but takes up the space.
    }
# $option is a name, such as "Cherry tree". $effect is what it does, in whole sentences.
other-option = Second option: { $option }. { $effect }
# For a screen reader: the number key that takes an option.
option-key = Key { $key }: { $option }.
spends-friendship = Stopping here spends Friendship.

## What a choice costs and gives. $gains is "2 points and 1 coin", or one of the two.

terms-cost = Costs { $cost }.
terms-gain =
    { $named ->
        [true] { $name } gains { $gains }.
       *[false] You gain { $gains }.
    }
terms-least-gain =
    { $named ->
        [true] { $name } gains at least { $gains }.
       *[false] You gain at least { $gains }.
    }
# About one souvenir in the shop.
terms-alone = By itself it costs { $cost } and scores { $points }.
# It costs nothing.
free = Free

## Why a choice is barred

bar-full = This space is full.
bar-no_coins =
    { $named ->
        [true] { $name } needs at least 1 coin to stop here.
       *[false] You need at least 1 coin to stop here.
    }
bar-finished =
    { $named ->
        [true] { $name } has finished this panorama.
       *[false] You have finished this panorama.
    }
bar-past_inn = Everyone must stop at the inn first.
bar-too_dear =
    { $named ->
        [true] { $name } does not have enough coins.
       *[false] You do not have enough coins.
    }
bar-already_eaten =
    { $named ->
        [true] { $name } has had this dish already.
       *[false] You have had this dish already.
    }
bar-none_left = None is left.
bar-costs_nothing = Devotion needs something with a price.
bar-must_eat = The amulet is spent, so a dish must be chosen.
empty-purse =
    { $named ->
        [true] { $name } has no coins.
       *[false] You have no coins.
    }
health-wasted = Health would give no further option here, and the amulet would be spent.

## Stamped across a barred card. About 10 letters.

stamp-too_dear = Too dear
stamp-already_eaten = Had it
# A panorama.
stamp-finished = Finished

## The titles of choices. About 22 letters.

tray-traveler =
    { $named ->
        [true] Who will { $name } be?
       *[false] Who will you be?
    }
tray-traveler-soon =
    { $named ->
        [true] Who will { $name } be?
       *[false] Who will you be? Your turn is coming
    }
tray-buy = The village shop
tray-donate =
    { $named ->
        [true] { $name }’s gift to the temple
       *[false] Your gift to the temple
    }
tray-keep =
    { $named ->
        [true] Whom will { $name } meet?
       *[false] Whom will you meet?
    }
tray-paint =
    { $named ->
        [true] Which view will { $name } paint?
       *[false] Which view will you paint?
    }
tray-offer = A dish on the house
tray-eat = Tonight’s menu
# Which of a stop’s two options.
tray-choose = Which will it be?
tray-both = Which comes first?
tray-second = The other option too?
tray-gamble = A throw of the die?
tray-use = Ahead of everyone
tray-legend = Legendary objects
tray-amulet = An amulet for { $cost }
tray-calligraphy = Calligraphy for { $cost }

## Inside a choice

fold = Fold away, to see the road
unfold = Show the choice again
# Before the player’s coins. About 7 letters.
purse = Purse
sold-out = The shop is sold out.
hidden-menu =
    { $count ->
        [one] { $count } face-down dish
       *[other] { $count } face-down dishes
    }
or-menu = Or buy from the menu:
buy-nothing = Buy nothing
# $count souvenirs are picked. About 14 letters.
buy-picked =
    { $count ->
        [0] Pick a souvenir
        [1] Buy it
        [2] Buy both
       *[other] Buy all three
    }
# Without a meal.
go-without = Go without
# The free dish.
turn-down = Turn it down
# Coins, to the temple.
give-count = Give { $count }
decline-choose = Pass it up
# No card.
decline-take = Buy none
decline-use = End the turn
answer-souvenirs = Souvenirs
answer-temple = Temple gift
answer-farm = Farm work
# A game of dice at an inn.
answer-at-inn = Gamble
just-rest = Just rest
just-rest-effect = Neither option is open, but the space can be taken.
# $option is a name, such as "Bathhouse".
with-devotion = { $option }, with Devotion
# Cards in an option’s stack.
cards-left = { $count } left.
in-use-hospitality = Hospitality: any new dish is free.
in-use-devotion = Devotion: the price is a temple gift too.
no-vitality = No Vitality is ready. Everyone with an amulet is asked this, so that nobody can tell who has it.

## Moves, as hints, reviews and screen readers name them

# $place is the code of a stop. $label names a town ("Edo"), or a custom panorama ([other]).
action-move =
    { $place ->
        [town] Walk to { $label } (space { $number })
        [inn] Walk to the inn (space { $number })
        [village] Walk to a village (space { $number })
        [temple] Walk to a temple (space { $number })
        [encounter] Walk to an encounter (space { $number })
        [spring] Walk to a hot spring (space { $number })
        [farm] Walk to a farm (space { $number })
        [paddy] Walk to a view of the paddy (space { $number })
        [mountain] Walk to a view of the mountain (space { $number })
        [sea] Walk to a view of the sea (space { $number })
       *[other] Walk to a view of the { $label } (space { $number })
    }
action-move-neutral =
    { $place ->
        [town] Send the neutral pawn to { $label } (space { $number })
        [inn] Send the neutral pawn to the inn (space { $number })
        [village] Send the neutral pawn to a village (space { $number })
        [temple] Send the neutral pawn to a temple (space { $number })
        [encounter] Send the neutral pawn to an encounter (space { $number })
        [spring] Send the neutral pawn to a hot spring (space { $number })
        [farm] Send the neutral pawn to a farm (space { $number })
        [paddy] Send the neutral pawn to a view of the paddy (space { $number })
        [mountain] Send the neutral pawn to a view of the mountain (space { $number })
        [sea] Send the neutral pawn to a view of the sea (space { $number })
       *[other] Send the neutral pawn to a view of the { $label } (space { $number })
    }
action-traveler = Travel as { $traveler }
# One card’s name, or a list: "Koma and Haori".
action-buy = Buy { $cards }
action-buy-nothing = Buy nothing
action-donate = Give { $coins }
# $stranger is an encounter’s code. One from a custom component file is [other], and $card names it.
action-keep =
    { $stranger ->
        [shokunin] Meet the Shokunin
        [samurai] Meet the Samurai
        [kuge] Meet the Kuge
        [miko] Meet the Miko
        [guide-paddy] Meet the paddy guide
        [guide-mountain] Meet the mountain guide
        [guide-sea] Meet the sea guide
       *[other] Meet the { $card }
    }
# $view is a panorama’s code. One from a custom component file is [other], and $panorama names it.
action-paint =
    { $view ->
        [paddy] Paint the paddy
        [mountain] Paint the mountain
        [sea] Paint the sea
       *[other] Paint the { $panorama }
    }
# $dish is a Japanese name, such as "Dango".
action-eat = Eat { $dish }
action-eat-nothing = Go without a meal
action-accept = Accept the free dish
action-refuse = Turn down the free dish
action-take-none = Buy none
# $amulet is a name, such as "Fortune".
action-use = Use { $amulet }
action-use-none = End the turn
action-choose-souvenirs = Shop for souvenirs
action-choose-temple = Give coins
action-choose-encounter = Meet a stranger
action-choose-spring = Bathe in the spring
action-choose-farm = Work
action-choose-panorama = Paint
action-choose-legend = Look at the legendary objects
action-choose-amulet = Look at the amulets
action-choose-calligraphy = Look at the calligraphy
action-choose-bathhouse = Visit the bathhouse
action-choose-gamble = Gamble
action-choose-cherry = Admire a cherry tree
action-choose-none = Take no option

## A player’s mat and collection

# Beside the reader’s own traveler: "Kinko · you".
you = you
collection-of = { $name }’s collection
mat-of = { $name }’s mat
player-summary = { $name }: { $points }, { $coins }
open-collection = Choose to see the whole collection.
# "Sea: 2 of 5 painted".
painted = { $panorama }: { $painted } of { $parts } painted
# $panoramas is a list of the next message.
paintings = Painted: { $panoramas }.
paintings-item = { $panorama } { $painted } of { $parts }
# $kind is a kind of souvenir, such as "Food".
missing-kind = Missing from this set: { $kind }
in-set = { $kind }, in set { $number }
no-meal-yet = An empty place for a meal
printed-price = Printed price: { $coins }
held-souvenirs =
    { $count ->
        [0] Souvenirs: none.
       *[other] Souvenirs: { $cards }.
    }
held-meals =
    { $count ->
        [0] Meals: none.
       *[other] Meals: { $cards }.
    }
spring-scores = Printed points: { $scores }.
# $cards is a list of encounters: "Kuge (Noble) and Sea guide".
strangers-met = Met: { $cards }.
tally-spring =
    { $count ->
        [one] { $count } hot spring
       *[other] { $count } hot springs
    }
tally-encounter =
    { $count ->
        [one] { $count } encounter
       *[other] { $count } encounters
    }
tally-temple =
    { $count ->
        [one] { $count } coin given to the temple
       *[other] { $count } coins given to the temple
    }
tally-bathhouse =
    { $count ->
        [one] { $count } bathhouse
       *[other] { $count } bathhouses
    }
tally-cherry =
    { $count ->
        [one] { $count } cherry tree
       *[other] { $count } cherry trees
    }
# Under the heading of any empty shelf.
nothing-yet = None yet
face-down =
    { $stack ->
        [amulet] Amulet, face down
       *[calligraphy] Calligraphy, face down
    }
# About a face-down calligraphy.
how-to-peek = Its owner can press their own name to turn it over.
peek = I am { $name }: turn mine over
calligraphy-worth =
    { $over ->
        [true] It scored { $points }.
       *[false] It would score { $points } now.
    }

## The temple and the achievements

achievements = Achievements
# Set on two lines of about 8 letters.
temple-gifts = Temple gifts
# $scores is "10 · 7 · 4 · 2".
temple-ranks = At the end, by rank: { $scores }
donor =
    { $neutral ->
        [true] The neutral pawn has given { $coins }
       *[false] { $name } has given { $coins }
    }
rank-worth =
    { $over ->
        [true] That rank is worth { $points }.
       *[false] That rank is worth { $points } if the journey ended now.
    }
# About an achievement.
won-by = Won by { $names }.
led-by =
    { $count ->
        [0] Nobody has it yet.
       *[other] In the lead: { $names }.
    }

## Crossroads’ supply

supply = Left to take
# What remains. About 6 letters.
supply-short = Left
supply-legends = Legendary objects: { $cards }.
left-cherry =
    { $count ->
        [one] { $count } cherry tree left
       *[other] { $count } cherry trees left
    }
left-bathhouse =
    { $count ->
        [one] { $count } bathhouse left
       *[other] { $count } bathhouses left
    }
left-legend =
    { $count ->
        [one] { $count } legendary object left
       *[other] { $count } legendary objects left
    }
left-amulet =
    { $count ->
        [one] { $count } amulet left
       *[other] { $count } amulets left
    }
left-calligraphy =
    { $count ->
        [one] { $count } calligraphy left
       *[other] { $count } calligraphies left
    }
