### Replays, and the coach: the program that rates moves.
### $move is a move’s label, such as “Go to the temple”. It stays after a colon or in quotes.
### $chance is a figure such as “45%” or “over 99%”. $result is a label such as “Legendary result”.

## Replays

replay-title = Replay
replay-panel-log = Log
replay-panel-review = Review
replay-to-play = { $name } to play
# $name is a player.
replay-next = { $name } plays next: { $move }
replay-unfinished = The record ends here
replay-first = First move
replay-previous = Previous move
replay-play = Play the replay
replay-pause = Pause
replay-forward = Next move
replay-last = Last move
replay-slider = Position in the game
# Whose cards are shown.
replay-perspective = Seen by
replay-spectator = Spectator
# Seen as that player saw it.
replay-perspective-of = As { $name }
replay-download = Download the record
replay-delete = Delete this upload
replay-delete-title = Delete this upload?
replay-delete-help = The server’s copy and its review go, and its link stops working. You can open the file again at any time.
replay-deleted = The upload is deleted.
# About 20 letters.
replay-play-on = Play on from here
replay-play-on-help = A new table starts from this position, with fresh draws.
replay-no-trophy = It wins no trophy.
replay-sharing-title = Link to this move
replay-sharing-help = This link opens the replay at this position.
replay-sharing-link = Link to the move

## Analysis: every move of one position, rated

analysis-title = Analysis
# A button over the board. About 10 letters.
analysis-tool = Analyse
analysis-thinking = Weighing the moves…
analysis-depth = How far the coach has thought
analysis-over = The game is over here.
# This and the next share a phone’s width.
analysis-back = Take back
analysis-to-game = Back to the game
analysis-invitation = Try any move.
# Marks the move that was made in the game.
analysis-played = played
# $score is $points with one decimal, such as “71.0”.
analysis-score =
    { $points ->
        [one] { $score } point
       *[other] { $score } points
    }
analysis-score-spread =
    { $points ->
        [one] { $score } ± { $spread } point
       *[other] { $score } ± { $spread } points
    }
analysis-win = { $chance } to win
analysis-trophy = { $chance } for the trophy
analysis-bonus = { $chance } for “{ $result }”

## Chances

# $percent is “99%”.
chance-over = over { $percent }
chance-under = under { $percent }
special-result = Special result

## Remarks on a move, in hints and reviews. Any of them may follow another.

remark-equal = As good as the best.
remark-score =
    { $points ->
        [one] About { $points } point in the end.
       *[other] About { $points } points in the end.
    }
remark-place =
    { $place ->
        [1] Likely in first place.
        [2] Likely in second place.
        [3] Likely in third place.
        [4] Likely in fourth place.
        [5] Likely in fifth place.
       *[other] Likely in place { $place }.
    }
remark-chance-win = { $chance } to win.
remark-chance-trophy = { $chance } for the trophy.
remark-bonus = { $chance } for “{ $result }”.
# $better and $played are the two moves’ chances.
remark-loss-win = { $better } to win with the better move, against { $played }.
remark-loss-trophy = { $better } for the trophy with the better move, against { $played }.
remark-bonus-loss = { $better } for “{ $result }” with the better move, against { $played }.
# The margin is the lead over the best rival, or the gap behind them.
remark-margin-lead-better =
    { $points ->
        [one] The better move gives a margin about { $points } point better.
       *[other] The better move gives a margin about { $points } points better.
    }
remark-margin-lead-worse =
    { $points ->
        [one] The better move gives a margin about { $points } point worse.
       *[other] The better move gives a margin about { $points } points worse.
    }
remark-margin-score-better =
    { $points ->
        [one] The better move gives a score about { $points } point better.
       *[other] The better move gives a score about { $points } points better.
    }
remark-margin-score-worse =
    { $points ->
        [one] The better move gives a score about { $points } point worse.
       *[other] The better move gives a score about { $points } points worse.
    }
# $points may be 1.5. $source is a row of the score sheet, such as “Panoramas”.
remark-source =
    { $points ->
        [one] About { $points } more point from “{ $source }”.
       *[other] About { $points } more points from “{ $source }”.
    }
# To score is to find a treasure. $times is from 0 to 10.
remark-odds-better =
    { $times ->
        [0] The better move scores hardly ever.
        [1] The better move scores about once in 10.
        [10] The better move scores almost always.
       *[other] The better move scores about { $times } times in 10.
    }
remark-odds-this-turn =
    { $times ->
        [0] The better move scores hardly ever before the turn passes.
        [1] The better move scores about once in 10 before the turn passes.
        [10] The better move scores almost always before the turn passes.
       *[other] The better move scores about { $times } times in 10 before the turn passes.
    }
remark-odds-played =
    { $times ->
        [0] The one played scores hardly ever.
        [1] The one played scores about once in 10.
        [10] The one played scores almost always.
       *[other] The one played scores about { $times } times in 10.
    }
# $target is a label such as “Large pearl (seen earlier, a match)”.
remark-target-better = The better move goes for: { $target }.
remark-target-played = The move played goes for: { $target }.

## What a move lost. $loss, further down, is one of these, “3 points”, or “3 points and 6% of a win”.

# Percentage points of the chance to win.
amount-of-win = { $percent } of a win
amount-of-trophy = { $percent } of a trophy
amount-of-bonus = { $percent } towards “{ $result }”

## Questions on a game’s mistakes

question-learn = Learn from your mistakes
question-learn-from = Learn from { $name }’s mistakes
question-title = Question { $number }{ "\u00a0" }of{ "\u00a0" }{ $total }
question-ask = In the game: { $move }. Find a better move.
question-judging = Weighing that move…
question-best = That is the best move.
question-right = That is about as good as the best, which is: { $move }.
question-again = That is the move from the game. Try another.
question-wrong = “{ $move }” gives up about { $loss }. Try another.
question-wrong-small = “{ $move }” gives up a little. Try another.
question-cost = The move in the game gave up about { $loss }.
question-cost-small = The move in the game gave up a little.
question-solution = Best: { $move }.
question-show = Show the answer
# Opens the analysis of this position.
question-explore = Explore
question-next = Next
# Goes on without answering.
question-skip = Pass
question-finish = Finish
question-done = You solved { $found } of { $total } questions.
question-away = The question is at another move.
question-back = Back to the question

## The review of a whole game

review-working = Weighing move { $move } of { $total }…
review-starting = Starting…
review-meanwhile = You can step through the game, or leave and come back.
review-failed = The review stopped before it was done.
review-old = An earlier coach made this review, so it has no accuracy, luck or habits.
review-renew = Review it again
review-measure = What the chart shows
review-trophy-chance = Chance of the trophy
review-win-chance = Chance to win
review-scores = Expected score
review-team = The team
# Four narrow columns. About 10 letters each.
review-column-player = Player
review-column-accuracy = Accuracy
# What the player’s own choices cost.
review-column-play = Play
review-column-luck = Luck
review-play-help = Play adds up the marked moves’ costs, so a chance missed twice counts twice.
review-luck-team = Luck is what the draws gave beyond their odds, in chances of the trophy.
review-luck-rivals = Luck is what the draws gave a player over the others, in points.
# Heads what there is to learn from the game.
review-lesson = Lesson
review-whose = Whose moves
# Whom the lesson is for.
review-everyone = For anyone
review-made-by = For { $name }
# $habit is a label such as “Spending coins too early”. It stays after a colon or in quotes.
habit-own =
    { $times ->
        [1] Once: { $habit }.
        [2] Twice: { $habit }.
       *[other] { $times } times: { $habit }.
    }
habit-of =
    { $times ->
        [1] { $name }, once: { $habit }.
        [2] { $name }, twice: { $habit }.
       *[other] { $name }, { $times } times: { $habit }.
    }
# Follows one of the two above.
habit-cost = That cost about { $loss }.
habit-cost-each = That cost about { $loss } each time.
review-progress = See your habits across games
review-best-move = Best move of the game
review-marked = Costliest moves
# More of the costliest moves.
review-more =
    { $moves ->
        [one] Show { $moves } more
       *[other] Show { $moves } more
    }
review-no-decisions = Nobody has made a decision yet, so there is nothing to review.
review-no-mistakes = The coach found no move that was clearly better than the one played.
review-method = Each decision is judged only by what its player had seen, and close calls do not count. The figures suppose that everyone plays on well and forgets nothing.
review-decision = { $name }, move { $number }
# What a marked move cost.
review-cost = Cost about { $loss }.
# Such as “Mistake: Ada plays next: Go to the temple”.
review-graded = { $grade }: { $line }
review-better = Better: { $move }
review-try-better = Try it on the board
review-find = Find a better move
review-show = Show on the board

## Puzzles

puzzle-title = Puzzle
puzzle-puzzles = Puzzles
puzzle-help = One position, and one move that is clearly best.
# $game is a game’s title.
puzzle-daily = Today’s puzzle: { $game }
puzzle-ask = You are { $name }. Find the best move.
puzzle-difficulty = Difficulty { $difficulty }
puzzle-rating = Your rating { $rating }
puzzle-rating-changed = Your rating { $rating } ({ $change })
puzzle-right = Right!
puzzle-over = The answer is marked on the board
puzzle-wrong = There is a better move than “{ $move }”. Try another.
puzzle-lead = The next best gives up about { $loss }.
puzzle-lead-small = The next best gives up a little.
puzzle-next = Next puzzle
puzzle-missing = This puzzle cannot be opened
puzzle-sharing-title = Link to this puzzle
puzzle-sharing-help = Whoever opens it gets the same position, without the answer.
puzzle-sharing-link = Link to the puzzle

## Progress over many games

progress-title = Your progress
progress-link = More puzzles, and your progress
progress-game = Game
progress-puzzles =
    { $solved ->
        [one] Your rating is { $rating }, with { $solved } of { $tried } solved at the first try.
       *[other] Your rating is { $rating }, with { $solved } of { $tried } solved at the first try.
    }
# “They” is the puzzles.
progress-no-puzzles = They grow harder as you solve them.
progress-solve = Solve a puzzle
progress-games = Your latest games
progress-no-games = Finish a game, and the coach will show what you do well and what keeps costing you.
progress-unreviewed = Not reviewed
progress-summary =
    { $marked ->
        [one] { $accuracy } accuracy, { $marked } marked move
       *[other] { $accuracy } accuracy, { $marked } marked moves
    }
# A button.
progress-review =
    { $games ->
        [one] Review { $games } game
       *[other] Review { $games } games
    }
progress-reviewing = Reviewing…
progress-habits = Habits
progress-across =
    { $games ->
        [one] In { $games } reviewed game:
       *[other] In { $games } reviewed games:
    }
progress-no-habits = No mistake has come up twice.
# $times is how often the habit came up in each game: “2, 0 and 1”.
progress-by-game = Game by game: { $times }.
progress-accuracy-trend-rising = Your accuracy is rising.
progress-accuracy-trend-falling = Your accuracy is falling.
progress-accuracy-trend-unclear = Your accuracy shows no clear change yet.
progress-accuracy-trend-unknown = It takes six reviewed games to tell whether you are improving.
# “It” and “this” are one bad habit.
progress-habit-trend-rising = It is happening more often.
progress-habit-trend-falling = You are doing this less.
progress-habit-trend-unclear = No clear change yet.
