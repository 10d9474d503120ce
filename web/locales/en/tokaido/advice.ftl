### Tips and the coach. $coins and $points are quantities ("3 coins"); other figures are bare numbers of points.
### $named is true where several people share a device: the player is then called $name, not "you".

## The tips of a guided game. $town is "Edo" or "Kyoto".

tip-title-traveler = Choose a traveler
tip-text-traveler = Each has a purse, and a power for the whole journey.
tip-title-move = Walk to any glowing space
tip-text-move = Go towards { $town }, as far as the next inn. Point at a space, or tap it once, to see what it gives.
tip-title-order = The last pawn moves next
tip-text-order = Short steps earn more turns. A long one secures a space, but gives up those between.
tip-title-again =
    { $named ->
        [true] { $name } again
       *[false] You again
    }
tip-text-again = Whoever is still furthest behind moves once more.
tip-title-neutral = Move the neutral pawn
tip-text-neutral = When it is last, the player in front moves it. Block a space that the rival wants.
tip-title-purse = Keep coins for supper
# $power is the code of the player’s power.
tip-text-purse =
    { $power ->
        [cheaper_meals] { $named ->
            [true] A meal at the inn scores { $meal }, and costs { $name } 1 coin less than its price. A farm pays { $coins }.
           *[false] A meal at the inn scores { $meal }, and costs you 1 coin less than its price. A farm pays { $coins }.
        }
       *[other] A meal at the inn scores { $meal }, but must be paid for. A farm pays { $coins }.
    }
tip-title-fed = Supper may be free
tip-text-fed =
    { $named ->
        [true] { $name }’s traveler is offered a free dish at each inn, but cannot eat the same one twice.
       *[false] Your traveler is offered a free dish at each inn, but cannot eat the same one twice.
    }
tip-title-buy = Collect different kinds
# $scores is a list: "1, 3, 5 and 7".
tip-text-buy = One of each kind makes a set, scoring { $scores }. Pick any, then buy.
tip-title-donate = Give to the temple
tip-text-donate =
    { $power ->
        [extra_gift] { $named ->
            [true] Each coin scores 1, and the bank adds one for { $name }. At the end the most generous scores { $best } more.
           *[false] Each coin scores 1, and the bank adds one for you. At the end the most generous scores { $best } more.
        }
       *[other] Each coin scores 1. At the end the most generous scores { $best } more.
    }
tip-title-eat = Supper at the inn
tip-text-eat = Any dish scores { $meal }, whatever it costs. Nobody may have the same one twice.
tip-title-keep = Two strangers
tip-text-keep = Keep one. Nobody else sees the other.
tip-title-paint = A free choice of view
tip-text-paint = Paint the next part of any. Later parts score more.
tip-title-offer = A free dish
tip-text-offer = It scores { $meal } as tonight’s meal. Turn it down to buy from the menu.
tip-title-had-offer = Not the same dish twice
tip-text-had-offer = Turn it down. The menu comes next.
tip-title-options = Every stop has two options
# A crest is a space’s round emblem.
tip-text-options = The small crest is the second. Point at a glowing space, or tap it, then press the option to take.
tip-title-choose = One more choice
tip-text-choose = Each answer shows what it costs and gives.
tip-title-legend = Legendary objects
tip-text-legend = Buy one, or none. Some score at once, and some grow with a collection of souvenirs.
tip-title-amulet = Amulets work once
tip-text-amulet = Buy one in secret. From the next turn on, it is offered wherever it can be used.
tip-title-calligraphy = Calligraphy scores at the end
tip-text-calligraphy =
    { $named ->
        [true] Buy one in secret, then play towards it. { $name }’s mat shows what it would score so far.
       *[false] Buy one in secret, then play towards it. Your mat shows what it would score so far.
    }
tip-title-use = Vitality, or not
tip-text-use = Whoever gets in front with an amulet is asked this, so the question gives nothing away.
tip-title-amulet-ready = An amulet is ready
tip-text-amulet-ready = It is offered on the road, among a stop’s options, or beside a shop or menu, where it applies.
tip-title-supply = Second options run out
tip-text-supply = Each shows how many of its cards are left. Only amulets come back, once they are used.
tip-title-panorama =
    { $named ->
        [true] { $name }’s painting has begun
       *[false] Your painting has begun
    }
tip-text-panorama = Each part scores 1 more than the last. Finishing it first scores { $prize } extra.
tip-title-achievements = Prizes at the end
# The last four in the row of achievements.
tip-text-achievements =
    { $named ->
        [true] Each of the last four would score { $name } { $prize }. Hollow marks show who leads now.
       *[false] Each of the last four would score you { $prize }. Hollow marks show who leads now.
    }
tip-title-last = The last leg to { $town }
tip-text-last =
    { $crossroads ->
        [true] Coins score nothing at the end, unless a calligraphy counts them.
       *[false] Coins score nothing at the end.
    }
# Follows the sentence above.
last-meal-tip =
    { $power ->
        [offered_meal] { $named ->
            [true] { $name }’s last meal is free, unless the dish is a repeat.
           *[false] Your last meal is free, unless the dish is a repeat.
        }
       *[other] Keep enough for a last meal and spend the rest.
    }

## Why the coach likes a move. "It" is the move.

reason-block = The neutral pawn gets in your rival’s way there.
reason-first_to_menu = You get first pick of the menu.
reason-earlier_to_menu = You choose a dish before those who are still on the road.
reason-meal_money = You need coins for the next meal.
reason-spending_money = It refills your purse for shops and temples.
reason-save_coins = It keeps your coins for later.
# $view is a panorama’s code. One from a custom component file is [other], and $panorama names it.
reason-first_to_finish =
    { $view ->
        [paddy] You finish the paddy first, and win its achievement.
        [mountain] You finish the mountain first, and win its achievement.
        [sea] You finish the sea first, and win its achievement.
       *[other] You finish the { $panorama } first, and win its achievement.
    }
reason-panorama_part =
    { $view ->
        [paddy] Your paddy panorama gains part { $part }, and each part scores more.
        [mountain] Your mountain panorama gains part { $part }, and each part scores more.
        [sea] Your sea panorama gains part { $part }, and each part scores more.
       *[other] Your { $panorama } panorama gains part { $part }, and each part scores more.
    }
reason-move_again = You stay last on the road, so you move again.
# $achievement is a name, such as "Gourmet".
reason-contest = It gives you at least a share of the lead for the { $achievement } achievement.
reason-sure_points = It is sure to score at least { $points }.
reason-free_gift = Every encounter gives something, and costs nothing.
reason-temple_rank = You can climb the temple’s ranking, by { $points } as things stand.
reason-gifts_score = Each coin that you give scores a point.
reason-shopping = You have { $coins } to spend on souvenirs.
reason-souvenir_sets = It adds { $points } to your souvenirs.
reason-cheapest_meal = It scores { $points }, and no dish costs less.
reason-meal = A meal scores { $points }.
reason-cherry = A cherry tree gives points and money at once.
reason-gamble = A lucky roll fills your purse.
reason-legend = You pick a legendary object, which scores with your souvenirs or by itself.
reason-amulet = You pick an amulet, to use when it helps most.
reason-calligraphy = You pick the calligraphy that suits your journey, for points at the end.

## Mistakes that a review finds more than once. Each is a label that stands alone.

habit-no_meal_money = Keeping too little for most meals
habit-hurried = Hurrying past several free stops
habit-thin_purse = Shopping with few coins
habit-passed_farm = Passing up a farm
habit-passed_panorama = Passing up a panorama
habit-passed_spring = Passing up a hot spring
habit-passed_encounter = Passing up an encounter
habit-passed_temple = Passing up a temple
habit-passed_village = Passing up a village
habit-late_to_inn = Lingering on the road when the inn was better
habit-neutral_pawn = Missing a better place for the neutral pawn
habit-skipped_meal = Going without an affordable meal
habit-dear_meal = Paying too much for a meal
habit-overspent = Spending too much on souvenirs
habit-underbought = Leaving good souvenirs in the shop
habit-gave_much = Giving too much to the temple
habit-gave_little = Giving too little to the temple
habit-wrong_option = Taking the weaker of a stop’s options
habit-wrong_card = Choosing the weaker card
habit-amulet_timing = Mistiming an amulet
