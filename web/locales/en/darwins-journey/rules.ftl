### The guided game’s tips and the rules page. $penalty, $fee, $price, $points and $exchange are quantities, such as “3 coins”, unless a note says otherwise or a plural is chosen by them.

## Tips. Each has room for about 230 letters.

tip-welcome-title = Welcome aboard
tip-welcome =
    You have { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    } to earn the most points. Each turn you send one worker to a magnifying glass and do what it shows. Point at or tap anything on the table to learn what it does.
tip-draft-title = Choose your crew
tip-draft = A crew card pays once, when one worker has all the seals that it shows. Its corner seal starts one of your workers, so three different colours keep most spots open to you.
tip-pairs-title = Starting objectives
tip-pairs = These are your first two aims. Meet all that one asks for, and you can claim it for a reward and points. Any pair will do for a first game.
tip-workers-title = Workers and their seals
tip-workers = The wax seals beside a worker are what it knows: green explores, blue sails, yellow writes letters, red studies, and purple is any of them. Pick a worker to see where it can go.
tip-diaries-title = The diaries
tip-diaries = Each glass shows an action and the seals it needs. A good start is to explore, to sail, and to buy a seal at the academy.
tip-penalty-title = A crowded diary costs coins
tip-penalty = Once any worker is in a section, even your own, each one that follows pays { $penalty }. The price on a glowing spot includes this. Square glasses never charge it.
tip-knowledge-title = Temporary knowledge
tip-knowledge = A purple quill stands in once for a seal that a worker lacks. When a spot needs one, its price shows it.
tip-goal-title = Keep up with the Beagle
tip-goal = A Beagle goal scores at the end of every round. Each lag marker between your ship and the Beagle takes its number off those points.
tip-explore-title = Exploring
tip-explore = You take only what you stop on, so a short step is often best. A space with a rival on it is jumped and not counted, and the first explorer across a ribbon scores it.
tip-navigate-title = Sailing
tip-navigate = Your ship takes only what it stops on. Reaching or passing a banner lands one of your explorers on a new island.
tip-stamps-title = Letters home
tip-stamps = After every round, the most and second most stamps on an envelope win its rewards. Emptying one of your stacks gives an extra action, so take from one stack at a time.
tip-academy-title = The academy
tip-academy =
    You pay for the scroll and for the worker’s next slot. A worker with { $seals ->
        [one] { $seals } seal
       *[other] { $seals } seals
    } earns bonuses in the large diaries, and your crew cards show which colours to collect.
tip-unlock-title = Lenses
tip-unlock = Unlocking lets you do the spot’s action at once, with no seals. From then on one worker a round may go there, and the bank pays you { $fee } if it is a rival’s.
tip-camp-title = Campsites
tip-camp = Pay for the next empty pitch to put up a tent. You take the campsite’s reward, and then any reward under that tent on your board. With no tent, you get neither.
tip-specimen-title = Your first specimen
tip-specimen = You keep a researched specimen for good. If the museum lacks it, send a worker to the Deliver glass before a rival does.
tip-deliver-title = Delivering
tip-deliver = Each other empty cell in the specimen’s row and column pays a coin, and each filled one an evolution step. So early deliveries pay money and late ones pay points.
tip-evolution-title = The theory of evolution
tip-evolution = At the end, the number on the last book that you reached is multiplied by { $base }, plus 1 for each full row of the museum. It is often the largest part of a score.
tip-objective-title = Objectives
tip-objective =
    Your reserve holds { $count ->
        [one] { $count } objective
       *[other] { $count } objectives
    }. When it is full, a new one goes straight onto a slot: you pay for the slot now, and take its reward once you meet the objective.
tip-claim-title = You have met an objective
tip-claim = Claiming takes no worker and can be done at any point of your turn. You choose the slot, and so the reward.
tip-crew-title = A crew card is ready
tip-crew = One of your workers has all the seals that a card needs. Claim the card at any point of your turn. Each worker can claim only one.
tip-chain-title = One thing leads to another
tip-chain = Here is what is left of your turn. Where there is a choice, you set the order, so one action can pay for the next.
tip-distinction-title = A distinguished worker
tip-distinction = One of your workers has enough seals for a bonus on each page of the large diaries. What a spot offers that worker already includes it.
tip-rewards-title = The end of a round
tip-rewards =
    { $solo ->
        [true] The envelopes pay from the top, and the Beagle goal is scored. Then your workers come home.
       *[false] Anyone who chose to go first moves up the turn order, the envelopes pay from the top, and the Beagle goal is scored. Then your workers come home.
    }
tip-projected-title = How you are doing
tip-projected = Many points come only at the end. This is what you would score if the game ended with this round, as things stand. Choose it to see every source.
tip-last-round-title = The last round
tip-last-round =
    { $coins ->
        [one] Spend freely: { $coins } coin is worth only a point. Look for a last book, a fifth or sixth seal, and objectives that you can still meet.
       *[other] Spend freely: { $coins } coins are worth only a point. Look for a last book, a fifth or sixth seal, and objectives that you can still meet.
    }
tip-alfred-title = Your rival is Alfred
tip-alfred = You win by ending with more points than he has. He goes first in every round, and the table says what he does and why. You can pause him, step on, or skip to your turn.
tip-alfred-card-title = Alfred’s card
tip-alfred-card = Each turn he draws a card, and does the first thing on it that he can. The letters are the order in which he tries his workers. “Last turn” tells it again.
tip-alfred-rows-title = Alfred’s workers
tip-alfred-rows = A row’s colours show where its worker can go, and he pays { $price } for each seal that it lacks. He crowds diaries as any rival does. Press his name to see his board.
tip-alfred-loop-title = The bonus loop
# $most is a figure, and $spaces a list of two.
tip-alfred-loop = Resting, special tiles and coins over { $most } move his marker. On spaces { $spaces } he gets what a bonus card shows for the round, and each lap scores { $points }.
tip-alfred-score-title = Beating Alfred
tip-alfred-score = In place of a Beagle goal he scores { $rate } × the round, less lag, and his books count at the end. So compare projected scores. A tie goes by evolution steps, then coins, and then to him.

## The voyage

chapter-voyage = The voyage
rule-aim =
    { $rounds ->
        [one] You follow the Beagle through the Galápagos for { $rounds } round. Whoever has the most points at the end wins.
       *[other] You follow the Beagle through the Galápagos for { $rounds } rounds. Whoever has the most points at the end wins.
    }
rule-start = First you draft three crew cards, keeping one and passing the rest each time. Their corner seals start three of your workers. Then, in reverse turn order, each player takes a pair of starting objectives.
rule-start-solo = First you keep three of five crew cards, whose corner seals start three of your workers, and take one of two pairs of starting objectives. Your rival is Alfred, whose own rules are further down this page.
rule-round = In a round, players take turns to place one worker and do its spot’s actions, until every worker is out. Actions come in any order, any may be skipped, and one may pay for the next.

## Placing a worker

chapter-placing = Placing a worker
rule-seals = The worker itself must have the seals shown at the spot. Seals are never spent. A purple seal is wild here and for crew cards, but never counts for an objective or a Beagle goal.
rule-knowledge = Each temporary knowledge that you spend stands in for one missing seal.
rule-penalty = If the section already holds any worker, even yours, pay { $penalty }. With two or three players each diary is a section; with four, each page of the large diaries is. Square glasses never charge.
rule-penalty-solo = If the section already holds any worker, even yours, pay { $penalty }. Each diary is a section. Square glasses never charge.
rule-glasses = A round or square glass holds any number of workers. A lens holds one, and its owner earns { $fee } from the bank when a rival uses it.
rule-distinctions =
    A worker with at least { $silver ->
        [one] { $silver } seal
       *[other] { $silver } seals
    } has the silver distinction, and with { $gold } the gold one as well. They count only where that worker is placed.
# $area is a page’s title. $silver and $gold are labels, such as “1 more step”.
rule-bonuses = { $area }, with silver: { $silver }. Gold adds: { $gold }.

## The actions

chapter-actions = The actions
rule-explore =
    Explore: move one explorer forward by up to the number shown, and take what it stops on. A space with a rival is jumped and not counted, except an island’s last. A ribbon pays only the first explorer across it, and the first to the end of an island or the ocean gains { $points ->
        [one] { $points } more point
       *[other] { $points } more points
    }.
rule-sail = Sail: move your ship in the same way, though ships share spaces. Reaching or passing a banner lands one of your explorers on its island, if you have none there.
rule-camp = Make camp: when you stop at a campsite, you may pay for its cheapest empty pitch and put a tent there. Take the campsite’s reward, then any reward under that tent. With no tent you get neither, and you may have only one at each campsite.
rule-letters = Write letters: move up to the number of stamps shown from any of your stacks to one envelope. An emptied stack gives its reward. Once the stacks run out, your used stamps can go again.
# $scrolls and $slots are lists of prices.
rule-study = Study: take a seal from a scroll for any worker with room. Pay for the scroll ({ $scrolls } from the top) and the worker’s next slot ({ $slots } from the left).
rule-unlock = Unlock: pay, put your lens on a locked spot, and do its action at once with no seals and no penalty for its diary. The spots of a main page unlock from the top down, and special tiles in any order.
rule-research = Research: stop on a specimen, or study one that the museum displays, to note it on your board for good.
rule-deliver = Deliver: give the museum a specimen that you have researched and that it lacks. Each other empty cell in its row and column gives a coin, and each filled one an evolution step. A row’s first delivery takes its coin, and completing a row gives one more step.
rule-order = Go first: once all workers are out, those who came here move to the front of the turn order, in order of arrival. The new order already holds for this round’s rewards.
rule-order-solo = Alfred always goes first, so the turn order spot does not change the order.
rule-square = { $spot }: { $reward }.

## Objectives and crew

chapter-claims = Objectives and crew
rule-objectives =
    Your reserve holds { $count ->
        [one] { $count } objective
       *[other] { $count } objectives
    }. Claim one that you meet at any point of your turn or in the reward phase: put it on any empty slot of its colour, pay for the slot and take its reward. You spend nothing that it asks for. With a full reserve, a new tile goes straight onto a slot: you pay now, and claim it there later.
rule-crew = Claim a crew card at the same moments, once one worker has all the seals that it shows. Purple is wild, knowledge does not count, and each worker claims one card at most.

## After each round

chapter-rewards = After each round
rule-envelopes = The envelopes pay from the top: the most stamps take the first reward and the next most the second. You need a stamp there to take either. Tied players all take their place’s reward, and a tie for first does not cancel second. Everyone in first or second place then loses half their stamps there, rounded up.
rule-goal = Everyone scores the round’s Beagle goal, less the number on each lag marker between their ship and the Beagle. A goal never scores less than nothing.
rule-cleanup = Workers come home and the Beagle sails on. New objectives are laid out, the top scroll is cleared, the other seals slide up, and the gaps are filled while the supply lasts.

## Final scoring

chapter-scoring = Final scoring
rule-slots = Each claimed objective scores the points on its slot. Claiming both the last silver and the last gold slot adds { $points }.
rule-seal-points =
    { $seals ->
        [one] Each worker with { $seals } seal scores { $points }.
       *[other] Each worker with { $seals } seals scores { $points }.
    }
rule-tents = Pitching every tent scores { $points }.
rule-books = Take the number on the last book that you reached on the evolution track. Each book scores { $points }, and 1 more for every full row of the museum.
# $points is a figure.
rule-leftovers =
    You score 1 point for every { $coins ->
        [one] { $coins } coin
       *[other] { $coins } coins
    }, and { $points } for each temporary knowledge. A tie goes to the player furthest along the evolution track, then to the one with the most coins.

## Alone against Alfred

chapter-solo = Alone against Alfred
solo-who = Alfred is an opponent who needs nobody to play him: a card and a fixed procedure settle all that he does.
solo-board =
    { $level ->
        [white] This game uses his white board.
        [blue] This game uses his blue board.
        [yellow] This game uses his yellow board.
       *[green] This game uses his green board.
    }
solo-changes = The rules for two players hold, but he always goes first, and the special diary has no bottom row.
# The quoted words are a button of the home page, in the shell’s catalogue.
solo-elsewhere = His rules in full are on the home page, beside “Solo against Alfred”, and here in a game for one.
solo-ours = His procedure is the printed one, with a few gaps filled by us. We found no copy of his cards or boards, so those are designed by us, and will differ from the box.
solo-goal = In place of each Beagle goal he scores { $points } × the number of the round, less his lag markers. Envelopes and the final scoring treat him as a player.
solo-winning = You win with more points than he has. If you are level you need more evolution steps, and failing that more coins. If all is level, he wins.
# $most is a quantity of coins.
solo-purse = He holds at most { $most }, and each one over is a bonus step. He has no crew, objectives or distinctions, and takes { $exchange } in place of each temporary knowledge. A lens pays its owner { $fee } as usual.
# $spaces is a list of two figures.
solo-loop =
    Bonus steps move his marker round a loop of { $length ->
        [one] { $length } space
       *[other] { $length } spaces
    }. Bonus cards lie on spaces { $spaces }: on entering one he does what it shows for the round. Entering the last space scores { $points }.
# $rewards is a list of labels in quotes.
solo-bonus-card = Bonus card { $id } shows, round by round: { $rewards }.

## Alfred’s turn. $reward is a label from effects.ftl.

chapter-solo-turn = Alfred’s turn
solo-cards =
    He draws one of his { $cards } cards, and does the first thing on it that he can. It then stays face up, even into the next round. Once the { $deliveries ->
        [one] { $deliveries } card with a delivery is
       *[other] { $deliveries } cards with a delivery are
    } up, they all return. Outside the main diaries he uses his lowest unused worker.
solo-diaries = Diaries: he tries his unused workers in the card’s order. One can go to an open main spot of a colour in its row, if he can pay { $penalty } for a crowded diary and { $price } for each missing seal. He prefers the lowest spot on a page, then the fewest missing seals, then the colour furthest left in the row. He leaves out a spot where he has nothing to move or send, and gives up the option if it leads to an academy where he could buy nothing.
solo-unlock = Unlock: only while the small diary is empty. He looks at each main page’s next lock that he can afford, and at his top row with one of their colours. He prefers the highest spot, then the row’s lead colour, then the spot that uses most of its seals, then its leftmost colour. With no such row he takes the cheapest, from the left. He pays, and does the spot’s action.
solo-special = Special: only while the special diary is empty. He stands on the tile that his card names, and for its action takes “{ $reward }”.
solo-deliver = Deliver: he gives the museum a specimen, and a second if he can pay for it. He prefers one that you have researched too, then the one that pays most coins, then the one nearest the top left.
solo-rest = Rest: if nothing else is possible, he takes “{ $reward }”.

## Alfred’s actions

chapter-solo-actions = Alfred’s actions
solo-explore = Explore: his rightmost explorer that can move goes the whole distance, by the longest route. He researches every specimen on the way and takes its ribbons, but does only the last two actions that he passes, of which a specimen is one. A new explorer lands on the leftmost island without one of his.
solo-sail = Sail: his ship goes the whole distance by the longest route, and he does the action of every space that it enters. At a campsite he pitches a tent whenever he can.
solo-letters = Write letters: all the stamps go on one envelope. It is the top one where they take the majority from you, or else the top one with none of his, or else the one where he has fewest.
solo-prolific = Prolific: he puts one stamp on every envelope.
# $brackets is a list of the message below.
solo-study =
    Study: the seal goes to his top row with room before its bracket ({ $brackets }), or else to his top row with room. A row holds at most { $most ->
        [one] { $most } seal
       *[other] { $most } seals
    } of one colour. From the cheapest scroll with a seal that fits he takes the row’s lead colour, which is its first seal’s, or else the leftmost. He pays only for the scroll. A free seal is the lead colour from any scroll, if there is one.
solo-bracket = after slot { $slot } in row { $row }
solo-objective = In place of taking an objective he discards one, gold first, and takes “{ $reward }”.
# $rewards is a list of the three below.
solo-rewards = His board gives { $rewards }.
solo-for-stack = “{ $reward }” for stack { $number }
solo-for-tent = “{ $reward }” for tent { $number }
solo-for-seal = “{ $reward }” for seal { $number } of a row
solo-no-rewards = His board gives no rewards.
solo-choices = Given a choice he takes the first that he can, and he skips what he cannot do.

## Icons and origins

chapter-icons = Other icons
# An action’s label as a sentence. Its help follows.
rule-icon = { $action }.
chapter-origins = Where the figures come from
origins-authors = This is an unofficial version of the game by Simone Luciani and Nestore Mangone, with its own art and wording. The names of the crew and the specimens are ours.
origins-reported = Reported, from one public transcription that we could not check against a picture: the map, the diaries’ spots, half of the objective tiles, the scrolls’ and slots’ prices, the tents’ and stacks’ rewards, the seals that crew cards and special tiles need, the museum’s layout and the evolution track.
origins-designed = Designed by us, where nothing was found: the other objective tiles, the lag markers, the bottom spots’ unlock price, the square glasses’ layout, the map’s use for four players, where the extra specimens and pitches for larger tables lie, and Alfred’s cards and boards.
origins-file = If your box differs, a component file corrects any of these.
