### What each stop, card and power does. $coins, $points, $cost and $stake are quantities: "3 coins".
### Every other figure is a bare number, on which a plural may be selected.
### $view is a panorama’s code. One from a custom component file is [other], and $panorama names it.

## Stops

stop-inn = Everyone stops here. A meal scores { $score }, and early guests have more choice.
# $scores is a list: "1, 3, 5 and 7".
stop-village = Up to three souvenirs are for sale. Different kinds in a set score { $scores }.
stop-temple = Give 1 to 3 coins for a point each. The most generous score again at the end.
stop-encounter = Meet a stranger, who brings coins, points, a souvenir, a view or a temple gift.
# $scores is "2 or 3", and $most is the last of them.
stop-spring =
    { $most ->
        [one] Bathe for { $scores } point.
       *[other] Bathe for { $scores } points.
    }
stop-farm = Work for { $coins }.
stop-panorama =
    { $parts ->
        [one] Paint the next of its { $parts } part. Each scores 1 more than the last.
       *[other] Paint the next of its { $parts } parts. Each scores 1 more than the last.
    }

## Encounter cards. The stranger is the subject.

encounter-souvenir = Gives a souvenir.
encounter-points = Gives { $points }.
encounter-coins = Gives { $coins }.
encounter-gift = Gives the temple { $coins } in the traveler’s name.
encounter-panorama =
    { $view ->
        [paddy] Shows the next part of the paddy.
        [mountain] Shows the next part of the mountain.
        [sea] Shows the next part of the sea.
       *[other] Shows the next part of the { $panorama }.
    }

## Travelers’ powers. The traveler, a man or a woman, is the subject.

power-none = No special power.
power-inn_panorama = Paints a panorama part at each inn but the last.
power-inn_encounter = Has an encounter at each inn but the last.
power-cheaper_meals = Pays 1 coin less for every meal.
power-two_encounters = Draws two encounters and keeps one.
power-offered_meal = At each inn, is offered a free dish in place of buying one.
power-spring_and_achievement_bonus = Scores 1 more for each hot spring and achievement.
power-cheapest_souvenir_free = Gets the cheapest of two or three souvenirs free, if able to pay for all.
power-extra_gift = The bank adds 1 coin to each gift made at a temple.
power-encounter_bonus = Gains 1 point and 1 coin at every encounter.
power-dearest_souvenir_for_one = Pays 1 coin for the dearest souvenir of each purchase.
power-inn_gamble = May gamble at each inn but the last.
power-inn_souvenir = Draws a free souvenir at each inn but the last.
power-meal_bonus = Each meal also scores its printed price.
power-panorama_coin = Gains 1 coin at every panorama stop.
power-both_at_temple = May both give and buy an amulet at a temple.
power-both_at_encounter = May both meet a stranger and buy a calligraphy at an encounter.

## Achievements

contest-panorama = The first to finish this panorama scores { $score }.
contest-gourmet = The highest total of printed meal prices scores { $score } at the end.
contest-bather = The most hot springs scores { $score } at the end.
contest-chatterbox = The most encounters scores { $score } at the end.
contest-collector = The most souvenirs scores { $score } at the end.

## Crossroads’ second options

second-legend = Look through the legendary objects, and buy one.
second-amulet = Buy a secret amulet for { $cost }, to use once later.
second-calligraphy = Buy a secret calligraphy for { $cost }, to score at the end.
second-bathhouse = Pay { $cost } for { $points }. It counts as a hot spring.
second-cherry = Gives { $points } and { $coins }.
# The roll of a die is multiplied by $payout. The prize is from $least (a number) to $coins.
wager =
    { $payout ->
        [0] Stake { $stake }, and win nothing: { $least } to { $coins }.
        [1] Stake { $stake }, and win the roll: { $least } to { $coins }.
        [2] Stake { $stake }, and win twice the roll: { $least } to { $coins }.
       *[other] Stake { $stake }, and win { $payout } times the roll: { $least } to { $coins }.
    }

## Legendary objects

legend-per_souvenir = Scores { $score } for each other souvenir or object, now or later.
legend-family = A fifth kind for sets. A fifth card scores { $score }.
legend-points = Scores { $points }.

## Amulets

amulet-effect-fortune = Before a move, roll the die and take that many coins.
amulet-effect-friendship = Share a single space with another pawn, and leave it first.
amulet-effect-health = Take both options at one stop.
amulet-effect-hospitality = Have one meal for free.
amulet-effect-devotion = The price of one purchase becomes a temple gift too.
amulet-effect-vitality = When in front after a stop, move again at once.

## Calligraphy

# $measures is a list of the items below: "2 for each achievement and 1 for each calligraphy".
calligraphy-scores = Scores { $measures }.
calligraphy-scores-nothing = Scores nothing.
measure-coin = { $score } for each coin left
measure-missed_meal = { $score } for each inn without a meal
measure-panorama = { $score } for each finished panorama
measure-cherry_tree = { $score } for each cherry tree
measure-legend = { $score } for each legendary object
measure-souvenir = { $score } for each souvenir
measure-last = { $score } if last into the final inn
measure-last_but_one = { $score } if last but one
measure-earlier = { $score } if earlier
measure-achievement = { $score } for each achievement
measure-calligraphy = { $score } for each calligraphy
