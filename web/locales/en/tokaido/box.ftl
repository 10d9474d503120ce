### For a game that is played on the real box, and for the club. $coins is a quantity: "3 coins".

## Dealing a set-up

deal-travelers = Travelers for { $name }
deal-travelers-help = Keep one.
deal-line = Starting line
deal-line-help = In the order that they set out.
deal-neutral = The neutral pawn
# Under a player’s name: the change to their starting purse.
deal-more = Takes { $coins } more
deal-less = Takes { $coins } less

## The score pad’s sections

pad-section-traveler = Traveler
pad-section-meals = Meals
pad-meals-help = By the price printed on the card.
pad-section-souvenirs = Souvenirs
pad-section-panoramas = Panorama parts
pad-section-springs = Hot springs
pad-section-encounters = Encounters
pad-section-temple = Temple
pad-section-crossroads = Crossroads
pad-section-first = First to finish a panorama

## Its fields

pad-meals-at = Meals at { $coins }
pad-springs-of =
    { $score ->
        [one] Springs of { $score } point
       *[other] Springs of { $score } points
    }
pad-other-encounters = Other encounters
pad-field-traveler-tile = Traveler
pad-field-temple-gift = Coins at the temple
pad-field-temple-neutral = The neutral pawn’s coins
pad-field-crossroads-stops = Stops at encounter spaces
pad-field-crossroads-cherry_trees = Cherry trees
pad-field-crossroads-bathhouses = Bathhouses
pad-field-crossroads-legends = Legendary objects
pad-field-crossroads-calligraphy = Calligraphy
pad-field-crossroads-coins = Coins left
# The next three are its answers.
pad-field-crossroads-arrival = Into the final inn
pad-arrival-last = Last
pad-arrival-last_but_one = Last but one
pad-arrival-earlier = Earlier

## The club

favourite-travelers = Favourite travelers
