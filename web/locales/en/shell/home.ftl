### The home page, crews, and what any page may say.

## On many pages

all-games = All games
# While a page loads.
loading = Setting the table…
try-again = Try again
cancel = Cancel
your-turn = Your turn
rules = Rules
# $title is a game’s title.
rules-of = Rules of { $title }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# In place of “3 hours ago”, within the first minute.
just-now = just now
time-left-day =
    { $count ->
        [one] { $count } day left
       *[other] { $count } days left
    }
time-left-hour =
    { $count ->
        [one] { $count } hour left
       *[other] { $count } hours left
    }
time-left-minute =
    { $count ->
        [one] { $count } minute left
       *[other] { $count } minutes left
    }

## The names of downloaded files, without their endings. $game is a code such as “toko-island”.

file-record = { $game }-record
file-crew = { $game }-crew
file-player = wayfare-player
file-results = { $club } results

## The home page

home-tagline = Journeys for the table, with friends or bots.
# The titles on offer.
home-games = Games
home-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
home-player-range = { $least }–{ $most } players
home-cooperative = Cooperative
# $opponent is a name, such as “Alfred”.
home-solo = Solo against { $opponent }
# $name is an expansion’s name, or “Solo against Alfred”.
home-expansion-rules = { $name }: rules
# Play, Learn and Rules share one row. About 8 letters each.
home-play = Play
home-play-game = Play { $title }
home-learn = Learn
# $title is a game’s title, an expansion’s name, or “Solo against Alfred”.
home-learn-game = Learn { $title } in a guided game
home-tables = Your tables
home-turns =
    { $tables ->
        [1] Your turn
       *[other] Your turn at { $tables } tables
    }
# It is that person’s turn.
home-turn-of = { $name } to play
home-bot-plays = A bot is playing for you
home-gathering = Waiting for players
home-finished = Finished
home-forget = Remove from this list
# $names is a list, and $count its length.
home-winners =
    { $count ->
        [0] Nobody won
        [one] { $names } won
       *[other] { $names } won
    }
home-team-won = The team won
home-team-lost = The team lost
home-lost = { $name } lost
# One entry in “Ada 71 · Ben 64”. \u00a0 is a space that does not break.
home-score = { $name }{ "\u00a0" }{ $points }
home-resigned = { $name }{ "\u00a0" }resigned
home-team-score =
    { $points ->
        [one] { $names }: { $points } point
       *[other] { $names }: { $points } points
    }
show-more = Show more
# Finished games, to watch again.
home-replays = Replays
home-replays-help = Step through a saved game, have it reviewed, or play on from any move.
# A record is a file with all the moves of one game.
home-open-record = Open a game record
home-credit = Wayfare { $version } is an unofficial implementation with its own art. The games belong to their designers and publishers.

## Crews: teams that collect trophies over many cooperative games

crew-label = Crew
# $game is a game’s title.
crew-heading = { $game } crews
crew-about = A crew fills its trophy book over many games, on any device.
crew-new = New crew
crew-none = No crew
crew-none-help = No trophy is kept
crew-name = Name of the crew
# The name that a new crew starts with.
crew-default-name = The Explorers
crew-create = Make the crew
crew-trophies =
    { $trophies ->
        [one] { $trophies } trophy
       *[other] { $trophies } trophies
    }
crew-book = Trophy book
# A verb.
crew-share = Share
crew-export = Export
crew-import = Import a crew
crew-rename = Rename
crew-remove = Remove
crew-delete-title = Remove this crew?
crew-delete-help = It leaves your list on every device. Others who play for it keep it, and its link brings it back.
crew-delete-confirm = Remove it
crew-deleted = The crew is removed.
crew-sharing-title = Share this crew
crew-sharing-help = Anyone with this link can see the book, rename the crew and play for it.
crew-sharing-link = Link to the crew

## What went wrong

error-unreachable = The server cannot be reached. Check the connection and try again.
error-unanswered = The server has not answered, so this may not have been done. It is safe to try again.
error-retrying = No answer yet. Trying again…
error-no-cookies = This browser is blocking cookies for this site. Wayfare needs one to keep your seats.
error-unreachable-title = No answer from the server
error-status = The server could not answer (error { $status }). Try again soon.
# $name is a file’s name, and $why is a whole sentence.
error-file = { $name } could not be opened. { $why }
error-file-too-large = A file may have up to 1 MB.
error-file-empty = It is empty.
# For a name made only of spaces or invisible characters.
error-blank = Type something that can be seen.
error-unknown-game = This server does not have the game { $game }.
# The title of a page that does not exist.
error-no-page-title = Off the map
error-no-page = There is no page at this address.
error-no-table-title = No such table
error-no-table = This server does not have the table. Its host may have deleted it, or the link is incomplete. If it comes back, so does your seat.
error-table-title = This table cannot be opened
error-replay-title = This replay cannot be opened
error-crew-title = This crew cannot be opened
error-crash-title = This page could not be drawn
