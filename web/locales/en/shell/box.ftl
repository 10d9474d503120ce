### Games that are played on cardboard, with Wayfare beside them.

## The score pad

box-title = Beside the box
box-help = Playing on cardboard? Deal a random set-up, and let the score pad do the sums.
box-pad-of = Score pad for { $game }
# Three steps, side by side. About 10 letters each.
box-step-players = Players
box-step-deal = Set-up
box-step-pad = Scores
box-cannot-open = This score pad cannot be opened
box-guest = A guest
box-choose = Choose…
box-correcting = Correcting a logged result
box-unreachable = The sums need the server, which cannot be reached. Your entries are kept.
box-for-season = This result takes the place of the season’s table.
# Draws a random set-up to lay out.
box-deal = Deal a set-up
box-deal-again = Deal again
box-dealing-title = Deal again?
box-dealing-help = This set-up is replaced by a new one.
box-dealing-confirm = Deal again
# Uncovers that player’s secret cards, for them to see.
box-show = Show { $name }
box-dealt-before = This was dealt before the players or options changed.
box-hide = Hide
box-secret = For their eyes only.
box-to-pad = Go to the scores
box-only-value = This can only be { $most }.
box-problem-range = Enter a whole number from { $least } to { $most }.
box-problem-missing = Choose one.
box-problem-unknown = That is not in this game.
box-problem-too_few = Choose { $most } of these.
box-problem-too_many = Choose no more than { $most }.
box-problem-together = These can add up to { $most } at most.
box-problem-supply = All the players together can have only { $most }.
box-problem-taken = There is only one of each, and another player has it too.
# For a screen reader. $field is a label such as “Coins”.
box-fewer = Fewer: { $field }
box-more = More: { $field }
# For a screen reader: the row of players, each with a sheet of the pad.
box-sheets = Whose sheet
# For a screen reader: marks a sheet that is blank or has a fault.
box-needs-look = needs a look
# $name is the next player.
box-next = Next: { $name }
# Heads the fields that belong to no one player.
box-shared = The whole table
box-result = Result
box-incomplete = The result shows once the scores are in, and no field is marked.
box-look-at = Look at { $name }’s sheet
# $awards is a list of labels, such as “Gourmet and Bather”.
box-awards = { $name }: { $awards }
# Enters the result. $club is the club’s name.
box-log-at = Log it at { $club }
box-log = Log it at the club
box-no-fixture = The season has no such game.
box-needs-people = Choose who played, under Players.
box-save-correction = Save the correction
box-to-book = Put the trophy in the book
box-logged = The result is logged.
box-in-book = The trophy is in the book.
box-correct = Correct it
box-new-game = New game
box-clearing-title = Start a new game?
box-clearing-help = The set-up and the scores on this pad are cleared. The players stay.
box-clearing-confirm = Clear the pad
