### A club’s pages. An organiser is a member who runs the club.

## The club

club-label = Club
club-none = No club
club-cannot-open = This club cannot be opened
club-reconnecting = The connection is lost, so this may be out of date. Reconnecting…
club-members =
    { $members ->
        [one] { $members } member
       *[other] { $members } members
    }
club-notify = Notify me of challenges and my turn

## Its tabs. All five share a phone’s width.

club-parts = Parts of the club
club-tab-play = Play
# The ranking of the members by rating.
club-tab-standings = Standings
club-tab-seasons = Seasons
club-tab-members = Members
club-tab-rules = Rules

## Whether a game counts for the ratings

club-rated = Rated
unrated-cooperative = Cooperative, so not rated
unrated-alone = Not rated: played alone
unrated-position = Not rated: a custom position
unrated-components = Not rated: custom components
unrated-hints = Not rated: hints allowed
unrated-bots = Not rated: a bot has a seat
unrated-guests = Not rated: a shared device

## On the home page

club-home-title = Clubs
club-home-help = A private place to find a game, with standings, seasons and your games on the box.
club-home-more =
    { $tables ->
        [one] { $tables } more table
       *[other] { $tables } more tables
    }

## Starting a club

founding-start = Start a club
founding-name = Name of the club
founding-own-name = Your name in the club
founding-confirm = Start the club

## Joining one

joining-title = Join { $club }?
joining-help =
    { $members ->
        [one] It has { $members } member. They will see your name, and the games that you play there.
       *[other] It has { $members } members. They will see your name, and the games that you play there.
    }
joining-confirm = Join the club
joining-cannot = This invitation does not work
joining-incomplete = The link is incomplete. Ask for it again.
joining-known = Already a member on another device?

## Inviting people

inviting-invite = Invite
inviting-title = Invite people to the club
inviting-help = Anyone with this link can join, and then see all of the club.
inviting-link = Invitation
inviting-replace = Replace the link
inviting-question-title = Replace the invitation?
inviting-question-help = The link that you have sent out stops working. Members stay.
inviting-question-confirm = Replace it
inviting-alone = You are the only member so far. Send the invitation to the others.

## The list of tables

club-tables-new = New table
club-tables-which = Which game?
club-group-waiting = Open tables
club-tables-none-waiting = No table is waiting for players. Open one, or challenge a member.
club-group-own = Your games
club-group-playing = Games to watch
club-tables-challenged = You are challenged
club-tables-join = Join
# The state of one’s own game.
club-tables-yours = In play
club-tables-declined = The challenge was declined
# A verb, as is Join.
club-tables-watch = Watch
club-tables-kept-for = Waiting for { $names }
club-tables-manage = Manage this table
club-tables-manage-briefly = Manage
club-tables-own-help = This is your own game. You can resign for someone who has missed their last deadline or, with no time limit, has kept it waiting a week.
club-tables-forfeit-title = Resign for { $name }?
club-tables-forfeit-help = This is for when { $name } has stopped playing. It counts as their loss.
club-tables-forfeit-confirm = Resign for them
club-tables-closing-title = Close this table?
club-tables-closing-help = The game and its chat go for everyone, and it has no result.
club-tables-closing-confirm = Close the table

## At a club’s table

club-table-any-member = Any member
club-table-any-member-help = Shown on the club’s page
# Heads the list of members who can be challenged.
club-table-challenge = Challenge
club-table-challenge-help = The seat is kept for them
# Marks one’s own seat.
club-table-you = You
club-table-rated-help = It is rated unless it has hints, a bot, two people at one device, or a component file that is not the club’s. With no time limit, a bot can be called in after a week’s wait.
club-table-challenged-by = { $name } challenges you
club-table-seat-kept = A seat is kept for you
club-table-accept = Accept
club-table-decline = Decline
club-table-declined = You have declined.
club-table-declined-by = { $name } declined
club-table-kept-for = Kept for { $name }
club-table-all-kept = The free seats are kept for those who were challenged. You can stay to watch.
club-table-open-seat = Open it to any member
club-table-sharing-title = The link to this table
club-table-sharing-help = It works for the club’s members only.
club-table-sharing-link = Link to the table
club-table-to-club = To the club
club-table-to-season = League table
club-table-lending-title = Let a bot play for you?
club-table-lending-help = This game is rated. If bots make over a third of your moves, it counts as resigning.
club-table-lending-confirm = Let it play
club-table-forfeit-help = In a rated game, leaving over a third of your moves to bots counts as resigning.

## Results

result-title = Recent results
result-history = History
result-none = No game has been finished yet.
result-export = Export as CSV
# Enters the result of a game that was played on cardboard.
result-log-box = Log a box game
# Marks a game that was played on cardboard.
result-box = On the box
result-kind-guest = guest
result-kind-bot = bot
result-corrected = Corrected
result-logged-by = Logged by { $name }
# $season is its name.
result-round = { $season }, round { $round }
result-rating-change = Change of rating
# In place of a score. About 10 letters.
result-resigned = resigned
result-replay = Replay
# A verb.
result-correct = Correct
result-correcting = Correct this result
result-correct-help = The places decide the ratings, which are then worked out again.
# First, second and so on.
result-place = Place
result-score = Score
result-place-of = Place of { $name }
result-score-of = Score of { $name }
result-delete = Delete
result-deleting-title = Delete this result?
result-deleting-help = It leaves the history, and the ratings are worked out again without it.
result-deleting-confirm = Delete it

## Standings

standings-none = No rated game has been played yet.
standings-place = Place
standings-name = Name
# Narrow columns. About 8 letters each.
standings-rating = Rating
# Games played.
standings-games = Games
standings-wins = Wins
standings-help = Everyone starts at 1500. A rating marked ? rests on fewer than five games, and is listed after the rest.
standings-recomputing = The ratings are being worked out again after a correction.
standings-show-all = Show everyone
standings-books = Trophy books
standings-no-crews = No crew has played at the club yet.
standings-crew-games =
    { $games ->
        [one] { $games } game here
       *[other] { $games } games here
    }

## The members

roster-search = Find a member
roster-organiser = Organiser
roster-since = Member since { $date }
roster-rename = Change the name
roster-promote = Make an organiser
roster-demote = Make an ordinary member
roster-remove = Remove from the club
roster-removing-title = Remove { $name }?
roster-removing-help = They resign their games here, and their results stay. The invitation is replaced, so that they cannot come back with it.
roster-removing-confirm = Remove them
roster-leave = Leave the club
roster-leaving-title = Leave this club?
roster-leaving-last = You are its last member, so the club and all its results are deleted.
roster-leaving-heir = You are its only organiser, so { $name } takes over.
roster-leaving-help = You resign your games here, and your results stay. To come back you need the invitation.
roster-leaving-confirm = Leave
roster-leaving-cancel = Stay
roster-left = You have left the club.
roster-rename-club = Rename the club
roster-delete = Delete the club
roster-delete-title = Delete this club?
roster-delete-help = Its tables, results, seasons and house rules go for everyone, and cannot be brought back. Export the results first if you want them.
roster-deleted = The club is deleted.

## One member

profile-gone = This person is not a member now.
# A verb.
profile-challenge = Challenge
profile-none = No rated game yet.
profile-provisional = The ? goes after five games.
profile-chart = Rating over time, from { $first } to { $last }
profile-rivals = Head to head
profile-rivals-help = How { $name } finished against each rival, in rated games.
profile-against = Against
# Narrow columns: how often they finished ahead of, level with, or behind a rival.
profile-ahead = Ahead
profile-level = Level
profile-behind = Behind

## Seasons

season-new = New season
season-none = A season is a league in rounds. An organiser picks the game and the members, and Wayfare opens the tables.
season-naming = Name of the season
# How many players sit at each table.
season-size = At each table
season-rounds = Rounds
season-usual-rounds = Automatic
season-who = Members ({ $chosen })
season-how-many = Choose from 2 to { $most } members.
season-start = Start the season
season-finished = Finished
season-round-of = Round { $round } of { $rounds }
season-starting = About to start
season-final-table = Final table
season-league-table = League table
season-champions =
    { $count ->
        [one] { $names } wins the season
       *[other] { $names } share the season
    }
season-points = Points
season-points-help = First place scores 6 and last place 0, with even steps between. A bye scores 3. Wins break a tie.
season-round = Round { $round }
season-status-upcoming = To come
season-status-playing = Being played
season-status-played = Played
# Won without play, because the others left.
season-status-walkover = Walkover
season-status-void = No result
# Sits out this round.
season-status-bye = Bye
# In place of the score of someone who has left the club.
season-absent = left
# “One” is a result.
season-void-help = An organiser can log one.
# $why is a whole sentence.
season-held-up = The next round cannot open yet. { $why }
season-to-table = Go to the table
season-on-the-box = Play it on the box
season-next = Open the next round
season-opening-title = Open the next round now?
season-opening-help = It would open by itself when this round’s games have ended. Those go on.
season-opening-confirm = Open it
season-delete = Delete the season
season-deleting-title = Delete this season?
season-deleting-help = Its league table and the rounds to come go. Its results stay, and its open tables go on.
season-deleting-confirm = Delete it

## House rules

house-rules-title = House rules
house-rules-help = A component file changes a game’s cards and figures. Those that the club keeps are offered at set-up, and games with them are rated.
# A command follows, on the same line.
house-rules-making = To make one, edit the file from this command:
house-rules-none = The club keeps none yet.
house-rules-standard = The standard set
house-rules-add = Add a component file
house-rules-name = Name of these house rules
# Saves the house rules.
house-rules-keep = Keep them
house-rules-download = Download { $name }
house-rules-delete = Delete { $name }
house-rules-deleting-title = Delete the house rules “{ $name }”?
house-rules-deleting-help = Tables that use them go on. Results stay, but those from the box can no longer be corrected.
house-rules-deleting-confirm = Delete them
