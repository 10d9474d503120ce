### Setting up a table, and waiting for its players.

## Who sits where

# Whoever opened the table.
seat-host = Host
seat-free = Free seat
# These stand in for a name.
unnumbered-player = Player
numbered-player = Player { $number }
unnumbered-former_player = Former player
numbered-former_player = Former player { $number }
unnumbered-bot = Bot
numbered-bot = Bot { $number }
# The opponent in a solo game, if it has no name.
the-game = The game
# A seat’s choices, in a narrow list. About 16 letters.
bot-level-random = Random bot
bot-level-easy = Easy bot
bot-level-normal = Normal bot
bot-level-expert = Expert bot
# $bot is the name of a bot that the server’s owner has added.
bot-added = Bot: { $bot }

## A new table

# $game is a game’s title.
setup-title = New game of { $game }
setup-game = Game
setup-seat = Seat { $number }
setup-name-at = Name of player { $number }
# In place of “1”, as the number of players.
setup-solo = Solo
# A seat’s choices, in a narrow list. About 16 letters.
setup-here = Person here
setup-friend = Friend by link
setup-friend-help = You get a link to send
bot-help-random = Plays any move
bot-help-easy = A sensible beginner
bot-help-normal = A seasoned player
bot-help-expert = The strongest bot
bot-added-help = Added by the host
setup-bot-unfit = “{ $bot }” does not play this set-up
# The heading over a game’s options.
setup-options = Set-up
# An option’s value.
setup-none = none
# An option’s label, and the label of its value.
setup-chosen = { $option }: { $choice }
setup-table = At the table
setup-hints = Allow hints
setup-hints-help = Everyone is told when a player asks for one.
setup-hints-need = There are hints only with “{ $option }” on.
# A component file changes a game’s cards and figures.
setup-components = Use your own component file
# $name is a file’s name.
setup-using-file = Components: { $name }
setup-standard = Use the standard set
setup-custom = Custom components
setup-no-trophies = A game with custom components wins no trophy.
setup-time = Time for each move
setup-no-limit = No limit
setup-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
setup-time-help = When the time runs out, a bot plays that turn.
setup-start = Start the game
# Makes the table, for friends to join.
setup-invite = Open the table

## A table that waits for its players

lobby-waiting =
    { $seats ->
        [one] Waiting for { $seats } more player.
       *[other] Waiting for { $seats } more players.
    }
lobby-join = Join this game
lobby-name = Your name
lobby-sit = Take a seat
lobby-watch = Or stay here to watch. The game starts when every seat is taken.
lobby-add-here = Add a player here
lobby-time =
    { $days ->
        [one] { $days } day for each move
       *[other] { $days } days for each move
    }

## A table’s own name

table-name-label = Name of the table
table-name-optional = Optional
table-name-change = Name this table

## Passing on a link

share-qr = QR code of the link
share-copy = Copy
share-copied = Copied
# A command follows, on the same line.
share-local-only = This link works only on this computer. For other devices, start the server with:
invite-title = Invite your friends
invite-help = Anyone with this link can take a free seat or watch.
invite-link = Invite link
watch-title = Invite someone to watch
watch-help = Anyone with this link can watch. Spectators never see private cards.
watch-link = Invite link
transfer-title = Move { $name } to their own device
transfer-help = { $name } opens this link there. It works once, and whoever opens it takes that seat from this device.
transfer-link = Private link
