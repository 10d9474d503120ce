### The labels and tooltips on the table’s parts, and the game on the box. $reward and $effects are labels from effects.ftl; $seals is a quantity, such as “2 green seals”, unless a plural is chosen by it.

## Tabs. Six share a phone’s width, so about 8 letters each.

tabs = Parts of the table
section-diaries = Diaries
section-supplies = Supplies
section-chart = Chart
section-museum = Museum
section-sheet = Rewards
section-board = Board
own-board = My board
sheet-tab-draft = Draft
sheet-tab-starting_objectives = Pairs
sheet-tab-copy_crew = Crew
# For a screen reader, after a tab’s name.
move-here = there is a move here
# For a screen reader: a control’s name, and what is printed on it.
name-and-print = { $name }: { $printed }

## The diaries

always-open = Always open
needs-seals = Needs a worker with { $seals }.
needs-no-seals = Needs no seals.
glass-round = Holds any number of workers.
glass-square = Holds any number of workers, with no penalty.
glass-lens = Holds one worker.
locked =
    { $coins ->
        [one] Locked: { $coins } coin to unlock from the small diary
       *[other] Locked: { $coins } coins to unlock from the small diary
    }
# $fee is a quantity.
lens-owner = { $name }’s lens: it earns { $fee } when a rival comes
here = Here: { $names }
worker-of = { $name }’s worker { $worker }
distinction =
    { $metal ->
        [silver]
            { $seals ->
                [one] Silver distinction: a worker with { $seals } seal
               *[other] Silver distinction: a worker with { $seals } seals
            }
       *[gold]
            { $seals ->
                [one] Gold distinction: a worker with { $seals } seal
               *[other] Gold distinction: a worker with { $seals } seals
            }
    }
# $bonus is a label, such as “1 more step”.
distinction-here =
    { $metal ->
        [silver] Bonus here: { $bonus }
       *[gold] Bonus here, on top of silver: { $bonus }
    }
crowded = Crowded
# $penalty is a quantity.
crowded-help =
    { $discount ->
        [0] A worker is already in this section, so another pays a penalty of { $penalty }
       *[other] A worker is already in this section, so another pays a penalty of { $penalty }, less your discount of { $discount }
    }

## Captions of the square glasses. About 9 letters.

square-deliver = Deliver
square-research = Research
square-objective = Objective
square-turn-order = Go first

## Scrolls and envelopes

scrolls = Scrolls
scroll = Scroll { $scroll }
# $seal is “Green seal”.
seal-on-scroll = { $seal } on scroll { $scroll }
scroll-price =
    { $coins ->
        [one] A seal from this scroll costs { $coins } coin, plus the worker’s next slot
       *[other] A seal from this scroll costs { $coins } coins, plus the worker’s next slot
    }
scroll-cleanup = After each round the top scroll is cleared and the rest slide up
purple-left =
    { $count ->
        [one] { $count } purple seal left
       *[other] { $count } purple seals left
    }
envelopes = Envelopes
envelope = Envelope { $number }
# First or second place. At most 3 letters.
envelope-place =
    { $place ->
        [1] 1st
       *[other] 2nd
    }
envelope-reward =
    { $place ->
        [1] First place: { $reward }
       *[other] Second place: { $reward }
    }
envelope-stamps =
    { $count ->
        [one] { $name }: { $count } stamp
       *[other] { $name }: { $count } stamps
    }
envelope-help = The most stamps take first place. Paid after every round. Those rewarded lose half their stamps here.

## Objectives

objectives = Objectives
objective-stack =
    { $metal ->
        [silver] Silver objectives: { $count } left in the stack
       *[gold] Gold objectives: { $count } left in the stack
    }
objectives-refresh = New ones are laid out after each round
objective-tile =
    { $metal ->
        [silver] Silver objective
       *[gold] Gold objective
    }
# $need is a quantity, such as “2 placed lenses”.
need-met = { $need }: met
need-progress = { $need }: { $have } of { $count }
claimed = Claimed
# About 8 letters.
reserve = Reserve
reserve-help = Objectives wait here until you meet and claim them
slot-scores =
    { $points ->
        [one] An objective claimed here scores { $points } point at the end
       *[other] An objective claimed here scores { $points } points at the end
    }
slot-reward = The slot’s reward: { $reward }
slot-cost =
    { $coins ->
        [one] Putting a tile here costs { $coins } coin
       *[other] Putting a tile here costs { $coins } coins
    }
last-slots =
    { $points ->
        [one] The last silver and gold slots together add { $points } point
       *[other] The last silver and gold slots together add { $points } points
    }

## The sea chart

sea-chart = Sea chart
chart-title = The Galápagos
# About 30 letters.
chart-subtitle = surveyed by H.M.S. Beagle, 1835
island = Island { $island }
ocean = Ocean
# $track is one of those two.
move-on-track = { $track }: there is a move here
chart-controls = Move about the chart
zoom-in = Zoom in
zoom-out = Zoom out
zoom-whole = Show the whole chart
chart-keys = The arrow keys pan, plus and minus zoom, and 0 shows the whole chart.
stop-reward = For stopping here: { $reward }
stop-nothing = Stopping here gives nothing
stop-start = The start
stop-end =
    { $points ->
        [one] The end: the first to arrive gains { $points } more point
       *[other] The end: the first to arrive gains { $points } more points
    }
stop-specimen = Stopping here researches the { $specimen }
stop-banner = Reaching or passing this banner lands your explorer on island { $island }
beagle-here = The Beagle lies here, and sails on once this round’s goal is scored
beagle-stop = The Beagle lies here in round { $round }
ribbon =
    { $points ->
        [one] Ribbon: { $points } point for the first explorer across
       *[other] Ribbon: { $points } points for the first explorer across
    }
taken-by = Taken by { $name }
lag-marker =
    { $points ->
        [one] Lag marker: { $points } point
       *[other] Lag marker: { $points } points
    }
lag-help = Comes off your Beagle goal whenever it lies between your ship and the Beagle
campsite = Campsite at { $space }
# A pitch is the place for one tent.
pitch-taken = Pitch { $number }: { $name }’s tent
pitch-empty =
    { $coins ->
        [0] Pitch { $number }: free
        [one] Pitch { $number }: { $coins } coin
       *[other] Pitch { $number }: { $coins } coins
    }

## Beagle goals

beagle-goal = Beagle goal
goal = Beagle goal of round { $round }
# $goal is “6 points for each researched bird”.
goal-line = This round’s goal: { $goal }
goal-standing =
    { $lag ->
        [0] { $name } would score { $total }
       *[other] { $name } would score { $total } ({ $points }, less { $lag } for lagging)
    }
goal-scored = Already scored
goal-so-far =
    { $lag ->
        [0] Goal so far: { $total }
       *[other] Goal so far: { $total } (−{ $lag } for lagging)
    }
goal-so-far-brief = so far { $total }
# In a narrow cell.
goal-sum =
    { $lag ->
        [0] { $count }×{ $each }
       *[other] { $count }×{ $each } −{ $lag } lag
    }

## The museum

cell-displayed = On display since the set-up
cell-delivered = On display, delivered by a player
cell-missing = Not yet delivered
cell-researched = You have researched it
found-at = Found at { $space }
row-coin =
    { $colour ->
        [green] A coin for the first delivery to the green row
        [blue] A coin for the first delivery to the blue row
        [yellow] A coin for the first delivery to the yellow row
       *[red] A coin for the first delivery to the red row
    }
multiplier =
    { $points ->
        [one] Each book scores { $points } point at the end
       *[other] Each book scores { $points } points at the end
    }
multiplier-help = Every full row of the museum adds 1
evolution-step =
    { $book ->
        [0] Evolution step { $step }
       *[other] Evolution step { $step }: book { $book }
    }
evolution-help = At the end, your last book’s number × the museum’s { $times } is scored

## The players

players = Players in turn order
in-turn-order =
    { $place ->
        [1] { $name }, 1st in turn order
        [2] { $name }, 2nd in turn order
        [3] { $name }, 3rd in turn order
       *[other] { $name }, { $place }th in turn order
    }
summary-score =
    { $points ->
        [one] { $points } point, projected { $projected }
       *[other] { $points } points, projected { $projected }
    }
summary-bonus-space = on bonus space { $space }
summary-workers =
    { $count ->
        [one] { $count } worker to place
       *[other] { $count } workers to place
    }
reserved-place =
    { $place ->
        [1] Has reserved 1st place in the next order
        [2] Has reserved 2nd place in the next order
        [3] Has reserved 3rd place in the next order
       *[other] Has reserved { $place }th place in the next order
    }
show-board = Choose to see this board

## A player’s board

board-of = { $name }’s board
points-so-far =
    { $points ->
        [one] { $points } point so far
       *[other] { $points } points so far
    }
# A small button. About 10 letters before the figure.
projected = Projected: { $score }
final = Final: { $score }
projected-help = The score if this round’s goal and the end of the game were scored now.
coins-help =
    { $coins ->
        [one] Every { $coins } coin left at the end scores a point
       *[other] Every { $coins } coins left at the end score a point
    }
lenses-left =
    { $count ->
        [one] { $count } lens left to place
       *[other] { $count } lenses left to place
    }
explorers-aboard =
    { $count ->
        [one] { $count } explorer still aboard
       *[other] { $count } explorers still aboard
    }
explorers-help = Sail past a banner to land one
books =
    { $count ->
        [one] { $count } book on the evolution track
       *[other] { $count } books on the evolution track
    }
workers = Workers
worker = Worker { $worker }: { $seals }
worker-away = At the { $spot }
worker-unearned = Joins you when you claim an objective on the first gold slot
worker-distinction =
    { $metal ->
        [silver] Has the silver distinction
       *[gold] Has the gold distinction
    }
worker-crew = Has claimed the { $crew }
seal-slot = Worker { $worker }, seal slot { $slot }
seal-slot-cost =
    { $coins ->
        [one] Filling it costs { $coins } coin more
       *[other] Filling it costs { $coins } coins more
    }
seal-slot-silver = It earns the silver distinction: bonuses in the diaries
seal-slot-gold = It earns the gold distinction: more bonuses in the diaries
seal-slot-scores =
    { $seals ->
        [one] A worker with { $seals } seal scores { $points } at the end
       *[other] A worker with { $seals } seals scores { $points } at the end
    }
nth-seal =
    { $number ->
        [1] A worker’s 1st seal
        [2] A worker’s 2nd seal
        [3] A worker’s 3rd seal
       *[other] A worker’s { $number }th seal
    }
tents = Tents
tent =
    { $pitched ->
        [true] Tent { $number }, pitched
       *[false] Tent { $number }
    }
tent-reward = Extra reward for pitching it: { $reward }
tent-no-reward = It has no reward of its own
all-tents =
    { $points ->
        [one] Pitching every tent scores { $points } point at the end
       *[other] Pitching every tent scores { $points } points at the end
    }
stamps = Stamps
stack =
    { $count ->
        [one] Stack { $number }: { $count } stamp
       *[other] Stack { $number }: { $count } stamps
    }
stack-reward = For emptying it: { $reward }
# Under the pile of used stamps. About 6 letters.
used = used
used-stamps =
    { $count ->
        [one] { $count } used stamp
       *[other] { $count } used stamps
    }
used-stamps-help = They can be sent again once your stacks run out
# About 9 letters.
specimens = Specimens
researched = Researched
not-researched = Not researched

## Crew cards

crew = Crew
crew-card = The { $crew }, crew card { $id }
crew-needs = Needs one worker with { $seals }.
crew-starts =
    { $colour ->
        [green] Starts one of your workers with a green seal.
        [blue] Starts one of your workers with a blue seal.
        [yellow] Starts one of your workers with a yellow seal.
       *[red] Starts one of your workers with a red seal.
    }
crew-claimed = Claimed by worker { $worker }.
crew-out-of-reach = No worker can claim it any more.
crew-claimable = Worker { $worker } can claim it.
crew-short =
    { $count ->
        [one] Worker { $worker } is { $count } seal short. It lacks { $seals }.
       *[other] Worker { $worker } is { $count } seals short. It lacks { $seals }.
    }
# How many seals are still missing. About 8 letters.
crew-to-go =
    { $count ->
        [0] ready
       *[other] { $count } to go
    }
crew-hidden = A crew card, face down

## The strip for this turn, where room is tight

this-turn = This turn
round = Round
round-of = Round { $round } of { $rounds }
now = Now
step-now = Now: { $effect }
step-to-come = Still to come: { $effect }
step-source = Source: { $source }
more-steps = and { $count } more
latest-move = Latest move:
# A heading before the things that can be claimed.
claims = Claim
claim-objective =
    { $metal ->
        [silver] Claim the silver objective
       *[gold] Claim the gold objective
    }
claim-crew = Claim the { $crew }
back = Back
leave =
    { $how ->
        [stop] Stop here
        [turn] End turn
        [rewards] Go on
       *[skip] Skip
    }
leave-anyway =
    { $how ->
        [turn] End turn anyway
        [rewards] Go on anyway
       *[skip] Skip anyway
    }
keep-playing = Keep playing
skip-warning = You would give up: { $effects }.
unclaimed-objective = You can still claim an objective.
unclaimed-crew =
    { $count ->
        [one] You can still claim the { $crew }.
       *[other] You can still claim these crew cards: { $crew }.
    }
last-chance = This is your last chance.
last-rewards = Last rewards

## Loose sheets

draft-title = Crew draft: card { $pick } of 3
draft-help = Keep one; the rest pass on. Its corner seal starts a worker.
draft-help-solo = Keep three, one at a time. A corner seal starts a worker.
is-choosing = { $name } is choosing.
pairs-title = Starting objectives
pairs-help = Take a pair. The last in turn order chooses first.
pairs-help-solo = Take one of the pairs.
pair = Pair { $number }
# For choosing the crew card whose effect is copied.
borrow-title = Borrow a talent
rewards-title = Rewards of round { $round }
turn-order = Turn order
rewards-halving = Those rewarded lose half their stamps on that envelope.
rewards-cleanup = Workers come home, and the Beagle sails on.
rewards-no-stamps = no stamps
rewards-earlier = see the log
rewards-to-come = still to come
close = Close
next-round = On to round { $round }

## Scores

scores-projected = Projected final score
scores-final = Final scoring
scores-source = Points from
scores-in-play = Scored on the voyage
scores-in-the-end = Scored at the end
scores-total = Total
scores-books =
    { $count ->
        [one] { $count } book × { $times }
       *[other] { $count } books × { $times }
    }

## A new game, and a member’s profile

first-game = First-game set-up
first-game-help = The tiles and crews suggested for learning, with no draft.
provenance = Some standard components are reported by players or designed by us, as Alfred’s cards and boards are, so they may differ from the box. The rules page says which.
favourite-crew = Favourite crew

## A set-up dealt for the box

dealt-order = Turn order
dealt-specials = Special tiles
dealt-specials-help = Two to a row, from the top left.
dealt-correspondence = Correspondence tiles
dealt-goals = Beagle goals
dealt-map = Specimens on the map
dealt-museum = Specimens in the museum
dealt-display = Objectives on display
dealt-scrolls = Seals on the scrolls
dealt-pair = A pair of starting objectives
dealt-bonus = Alfred’s bonus cards
dealt-draft-help = The hand to draft from.
box-crew-for = Crew for { $name }
box-tile = Tile { $id }.
box-special = Tile { $id }. Needs { $seals }.
box-correspondence = Tile { $id }. Second place: { $reward }.
box-round = Round { $round }
box-card = Card { $id }
box-space = Space { $space }
box-deal-note = Some objectives and specimen spaces are our design, and the crew’s names are ours. Where your box differs, draw that part by hand.

## The score pad

pad-track = Tracks
pad-track-help = After the last Beagle goal, and before the final scoring.
pad-seals = Seals
pad-seals-help = Purple ones too.
pad-left = Tents and purse
pad-objectives = Objectives
pad-crew = Crew
pad-crew-help = Optional, for a club’s profiles.
pad-museum = Museum
field-track-points = Victory points so far
field-track-evolution = Steps on the evolution track
field-track-books = Extra books, not from objectives
field-left-tents = Tents pitched
field-left-coins = Coins left
field-left-knowledge = Temporary knowledge left
field-objectives-slots = Slots with a claimed objective
field-crew-cards = Crew cards
field-museum-rows = Full rows
box-worker = Worker { $worker }
