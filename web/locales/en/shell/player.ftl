### A player’s devices and preferences.

## The player’s own page

# For a screen reader: the link to this page.
player-page = { $name }: your devices and preferences
player-signed-out = This device is signed out. To get back in, choose “Enter a code” on the home page.
player-data = Your data
player-data-help = This server keeps your name, preferences, devices, tables, crews, clubs, results, puzzles and chat. Nothing else.
player-delete = Delete my player
player-delete-title = Delete your player?
player-delete-help = Your devices are signed out, your chat is erased, and tables with no other person are deleted. At the rest you resign and your name is removed, as it is from your clubs’ results. This cannot be undone.
player-deleted = Your player is deleted.

## Their devices

device-title = Your devices
# Such as “Firefox on Linux”.
device-label = { $browser } on { $system }
# A device that is not a browser.
device-program = A program
device-current = This device
# $when is “3 hours ago”, “yesterday” or “just now”. These facts are joined by “ · ”.
device-seen = Seen { $when }
device-added = added { $when }
device-notified = gets notices
device-sign-out = Sign out
# $device is “Firefox on Linux”, or the like.
device-question-title = Sign out { $device }?
device-question-last = This is your only device, and you have no recovery link. Only the server’s owner could let you back in.
device-question-help = It loses your games at once. They stay yours, and you can add it again.
device-question-confirm = Sign it out

## Adding a device

pairing-add = Add a device
# It stands over the code and a QR code.
pairing-help = Scan this with the other device, or open { $address } there and type:
pairing-code = Pairing code
pairing-link = Pairing link
pairing-limit =
    { $minutes ->
        [one] It works once, for { $minutes } minute. Whoever uses it can play as you, so keep it to yourself.
       *[other] It works once, for { $minutes } minutes. Whoever uses it can play as you, so keep it to yourself.
    }
pairing-expired = That code has run out.
pairing-another = Get a new code
pairing-added = The device is added.
pairing-enter = Enter a code
pairing-title = Play here too
pairing-enter-help = On a device that has your games, choose your name on the home page and then “Add a device”. Type its code here, or paste your recovery link.
pairing-locked-out = With neither, a table’s host can free your seat for you, and the server’s owner can send you a new link.
pairing-next = Continue
pairing-confirm-title = Play here as { $name }?
pairing-confirm-help = This device gets the games, crews and preferences of { $name }. Go on only if you made this code yourself.
pairing-confirm = I am { $name }
pairing-has-games = { $name } has games, crews or clubs on this device.
# “Them” is those games, crews and clubs.
pairing-previous-merge = Bring them along
pairing-previous-sign_out = Leave them behind
pairing-previous-help-merge = They move for good. That player’s other devices and recovery link stop working.
pairing-previous-help-sign_out = This device is signed out of them. Without another device or a recovery link, they are out of reach.
pairing-done = You are playing as { $name }.

## The recovery link

recovery-title = Recovery link
recovery-offer = If this browser’s data is cleared, a recovery link gets your games back.
recovery-none = If you lose every device, or clear this browser’s data, a recovery link gets your games back.
# $when is “3 hours ago”, “yesterday” or “just now”.
recovery-made = Your link was made { $when }. The server has no copy, so it cannot show it again.
recovery-make = Get a recovery link
recovery-replace = Replace the link
recovery-question-title = Replace your recovery link?
recovery-question-help = The one that you have stops working.
recovery-question-confirm = Replace it
recovery-sharing-title = Keep this link
recovery-sharing-help = Save it away from this browser: in a password manager, or a note to yourself. Anyone who has it can play as you.
recovery-sharing-link = Recovery link

## Preferences

preferences-title = Preferences
preferences-effects = Sounds and spoken tips
preferences-sound = Chime on my turn
preferences-notify = Notify me on my turn
preferences-notify-help = On this device, even while Wayfare is closed.
preferences-tab-only = This browser’s push service cannot be used, so notices come only while a tab is open.
preferences-needs-https = Notices need an https address. The chime and the tab title work.
preferences-needs-installing = On an iPhone or iPad, add Wayfare to the Home Screen and open it from there.
preferences-blocked = This browser has blocked notifications. Allow them in its settings for this site.
preferences-pace = Pace of moves
# These three share one row.
preferences-slow = Slow
preferences-normal = Normal
preferences-quick = Quick
