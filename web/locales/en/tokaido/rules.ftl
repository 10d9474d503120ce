### The rules page and the variants. $coins is a quantity ("3 coins"), and $scores a list ("1, 3, 5 and 7").

## The journey

rules-aim = Walk from { $start } to { $end } and make the most of the way. It is not a race: the traveler with the most points at the last inn wins.
rules-turn-title = Your turn
rules-turn-order = Whoever is furthest behind moves next, even if they have just moved.
rules-turn-walk = Walk forward to any free space, as far as you like, but never past an inn. Then do what the space says.
rules-turn-doubles = With four or five players some spaces have a second place beside the road. Of pawns on one space, the last to arrive moves first.
rules-places-title = Places
rules-powers-first = A traveler’s power comes before any rule here.
rules-place-village = Three souvenirs are shown; buy any you can afford. A set holds one of each of the four kinds, and its cards score { $scores }. You may build several sets. You need a coin to stop here.
rules-place-temple = Give 1, 2 or 3 coins and score a point for each. You need a coin to stop here, and you must give.
rules-place-panorama = Paint the next part of the view: the first part scores 1, the second 2, and so on. You cannot stop at a view that you have finished.
rules-place-inn =
    The first guest draws a menu of { $dishes ->
        [one] { $dishes } dish
       *[other] { $dishes } dishes
    }, and only those who have arrived may see it. Each guest may buy one meal for { $points }, but never a dish they have had before. When all have arrived, the last guest leaves first.
rules-encounters-title = Encounters
rules-guides = A traveler who has finished a guide’s panorama chooses another to paint.
rules-end-title = The end
rules-end-when = The game ends when everyone has had their turn at the last inn.
rules-end-temple = The temple ranks all who gave, and pays { $scores } points by rank; lower ranks get the last figure too. Equal gifts share a rank, and no rank is skipped.
rules-end-achievements = Achievements go to everyone who ties for them, but never for having nothing.
rules-end-winner = The most points wins, then the most achievements; after that the win is shared.
rules-travelers-title = Travelers
rules-travelers = You are dealt two and keep one. It sets your purse and gives you a power.
rules-no-travelers = This game has none. Everyone is given { $coins }.
rules-two-title = Two players
rules-two = A neutral pawn walks with you. When it is furthest behind, the player in front moves it. It may stop on any free space and gains nothing, but at a temple the bank gives a coin in its name, which counts in the ranking, and at an inn it takes a random dish off the menu.

## Fine print, each after the power of the same code in effects.ftl

rules-power-offered_meal = It is the top card of the deck, and scores like any meal. A dish that was had before must be turned down. After a refusal, a meal may be bought as usual.
rules-power-inn_panorama = This comes before the meal.
rules-power-inn_encounter = This comes before the meal, so it may pay for it.
rules-power-cheaper_meals = Gourmet still counts the printed price.
rules-power-extra_gift = That coin scores too.
rules-power-inn_gamble = This comes before the meal.
rules-power-meal_bonus = So does a free one.
rules-power-panorama_coin = A cherry tree counts too.

## Crossroads

rules-crossroads = Every stop but an inn has a second option. Take the usual one or the new one, not both. Where this part differs from the rules above, it wins.
# "Farm: Gaming room". Each note below follows that option’s effect.
rules-stop-option = { $stop }: { $option }
rules-option-gamble = You need the stake in your purse.
rules-option-bathhouse = The supply is { $baths }.
rules-option-cherry = The supply is { $trees }. While one is left, you may stop at a view that you have finished.
rules-option-legend = It counts as a souvenir for Collector, but no traveler gets it cheaper.
rules-option-amulet = The price is no gift to the temple.
rules-option-calligraphy = It counts as an encounter for Chatterbox.
rules-die = The die’s faces
rules-stacks = You need a coin to look through a stack. You may then buy any one card of it, or none; either way the option is spent.
rules-secrets = Everyone knows how many amulets and calligraphies you hold, but not which. Only the player who is choosing from one of those stacks sees what is in it.
rules-both-options = Whoever may take both options finishes one first, and may then take the other or leave it.
rules-paid-once = A power that pays for stopping somewhere pays once, on arrival, whichever option follows.
rules-amulets = An amulet works once, and is then shown and returned to its stack. It cannot be used at the stop where it was bought.
rules-amulet-friendship = Walking there spends it.
rules-amulet-health = Use it before choosing the first.
rules-amulet-hospitality = It must be a dish that you have not had.
rules-amulet-devotion = Use it on a meal, a bathhouse or a card that costs something. Of several souvenirs, the dearest one’s printed price is given.
rules-amulet-vitality = Not at an inn. A leader with any usable amulet is asked, so that the question gives nothing away.
rules-calligraphy = Each is shown and scored at the very end, after the achievements and the temple.
rules-origin-title = Where these rules come from
rules-origin-figures = Crossroads’ standard figures are reported by others. We have not read them from the printed cards.
rules-origin-own = Its rules for two players and for the variants are our own. The neutral pawn takes no option and gets no help from amulets, but counts as a pawn for Friendship, Vitality and the order at the last inn. Preparations takes no purse below 0.
provenance = The figures on Crossroads’ cards are as others report them, and were not read from the printed ones.

## Variants

rules-variants-title = Variants
variant-label-initiation = Initiation
variant-help-initiation = No travelers or powers: everyone starts with the same purse.
variant-label-return_trip = Return trip
variant-help-return_trip = Walk the road backwards, from Edo to Kyoto.
variant-label-gastronomy = Gastronomy
variant-help-gastronomy = Each menu has one dish fewer: only as many as there are pawns.
variant-label-preparations = Preparations
variant-help-preparations = The later you leave the first inn, the more coins you start with.
# The expansion’s title.
variant-label-crossroads = Crossroads
variant-help-crossroads = The expansion: a second option at every stop, secret cards and six more travelers.
