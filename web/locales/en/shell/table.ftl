### Around the board, from the first move to the results.

## Getting a lost seat back

rejoin-offer = { $name }’s seat is free to rejoin.
rejoin-action = Rejoin
rejoin-question-title = Are you { $name }?
rejoin-question-help = You will see that seat’s cards, and the whole table is told.
rejoin-question-confirm = I am { $name }
rejoin-freeing-title = Free { $name }’s seat?
rejoin-freeing-help = This is for when { $name } is locked out. Their devices lose the seat, and whoever opens this table’s link can take it and see its cards. The whole table is told.
rejoin-freeing-confirm = Free it

## Resigning

resign-own = Resign
resign-of = Resign for { $name }
resign-question-title = Resign as { $name }?
resign-question-help = You lose this game, and cannot come back to it. If others can play on, a bot takes your seat.
resign-question-confirm = Resign
resign-question-cancel = Play on

## During a game

# The buttons over the board. About 10 letters.
table-undo = Undo
# Takes back all the moves of a turn at once.
table-undo-turn = Undo turn
table-undoing-title-step = Take back { $name }’s move?
table-undoing-title-turn = Take back { $name }’s turn?
table-undoing-help = { $name } will choose again.
table-undoing-confirm = Take it back
table-undoing-cancel = Keep it
# Asked before a move that is known to gain nothing.
table-wasted-title = Play it anyway?
table-wasted-confirm = Play it anyway
table-wasted-cancel = Choose again
table-mute = Mute
table-unmute = Turn the sound on
# Skips the showing of moves that have been played.
table-skip = Skip ahead
# Goes to another table where it is the player’s turn. Two short words.
table-next-game = Next game
table-unsent = You left before your move was answered, so it may not have been played.
table-sending = Sending your move…
# Tells a spectator that they are one.
table-watching = Watching
table-missed = Since your last turn
table-empty-log = Nothing has happened yet.
table-reconnecting = The connection is lost. Your game is safe. Reconnecting…

## The side panel’s tabs. About 10 letters.

panel-log = Log
panel-chat = Chat
panel-players = Players

## Passing a shared device on

curtain-title = For { $name }’s eyes only
curtain-help = Pass the device. Everyone else, look away.
curtain-lift = I am { $name }

## Hints, which suggest a move

hints-ask = Hint
hints-title = Suggested moves
# $move is the label of the move that would follow.
hints-sequel = Then: { $move }.
hints-asked = { $name } asked for a hint.
hints-used =
    { $hints ->
        [one] { $hints } hint
       *[other] { $hints } hints
    }
hints-used-by =
    { $hints ->
        [one] { $name } took { $hints } hint.
       *[other] { $name } took { $hints } hints.
    }

## A guided game’s tips, which explain the rules

guide-label = Tip
guide-offer = Explain things as they come up
guide-next = Got it
guide-again = Hear it again
guide-stop = No more tips

## The chat

chat-empty = Nobody has said anything yet.
chat-message = Message
chat-send = Send
# $line is what they wrote.
chat-said = { $name }: { $line }
chat-fresh = While you were away
chat-unread =
    { $lines ->
        [one] { $lines } unread message
       *[other] { $lines } unread messages
    }
chat-notice-left = { $name } left their seat.
chat-notice-freed = The host freed { $name }’s seat.
chat-notice-rejoined = { $name } rejoined, and can see that seat’s cards.
chat-notice-resigned = { $name } resigned.
chat-notice-late = { $name } ran out of time, so a bot played the turn.
chat-notice-replaced = A bot was called in for { $name }.
chat-notice-nudged = { $name } was nudged.
chat-notice-declined = { $name } declined the challenge.
chat-notice-bot_removed = The host removed a bot, so the game will be dealt again.
chat-players-only = Only the players and the host can write here.

## The list of players

players-here = At this device
players-online = Online
players-away = Away
players-awaited = Waiting for someone
# $bot is a label such as “Normal bot”.
players-stand-in = { $bot } is standing in
players-watching =
    { $people ->
        [one] { $people } watching
       *[other] { $people } watching
    }
players-is-away = { $name } is away.
players-manage = Manage seats
players-bot-has-seat = A bot is playing for { $name }.
players-to-bot = Let a bot play
players-take-back = Take the seat back
players-give-back = Give the seat back
# A player’s state.
players-resigned = Resigned
players-freed = Free to rejoin
# Reminds someone that it is their turn.
players-nudge = Nudge
players-leave = Leave the seat
players-free = Free the seat
players-remove-bot = Remove the bot
players-bot-seated = A bot has the seat. Until someone moves, you can remove it under Menu, Players.

## A table’s menu

menu-title = Menu
menu-invite = Invite
menu-rename = Change my name
save = Save
menu-handed-over = { $name } is now on their own device.
menu-hand-over = Move { $name } to their own device
menu-delete = Delete this table
menu-delete-title = Delete this table?
menu-delete-help = The game, its chat and its replay go for everyone, and cannot be brought back.
# Also for a player, a club or an upload, so these two must suit any noun.
delete-confirm = Delete it
delete-cancel = Keep it
menu-deleted = The table is deleted.

## The end of a game

end-results = Results
# $names is a list, and $count its length.
end-winners =
    { $count ->
        [0] Nobody wins
        [one] { $names } wins
       *[other] { $names } share the win
    }
end-beats = { $winner } beats { $loser }, { $high }{ "\u00a0" }to{ "\u00a0" }{ $low }
# Said to a team, or to someone who plays alone.
end-team-won = You did it!
end-team-lost = Not this time
end-tie-broken = Level on points, so the tie-break decides.
end-conceded = The game ended by resignation
end-resigned =
    { $count ->
        [one] { $names } resigned.
       *[other] { $names } resigned.
    }
end-scores-so-far = These are the scores so far.
# Names the cup beside a winner, for a screen reader.
end-winner = Winner
# Heads the column of what the points were scored for.
end-unit = Points for
end-sheet = Final scores, and where the points came from
end-review = Replay and review
end-rematch = Rematch
end-play-again = Play again
end-next-mission = Next mission
# $label names the next level of a solo opponent.
end-next-opponent = Next: { $label }
end-no-crew = A game with no crew keeps no trophy.
end-continued = A game played on from a replay wins no trophy.
# Read aloud to a child. $button is the label of the button to press.
end-spoken-won = You did it! Tap “{ $button }”.
end-spoken-lost = Not this time. Tap “{ $button }”.
end-join-next = Join the rematch
end-watch-next = Watch the rematch
