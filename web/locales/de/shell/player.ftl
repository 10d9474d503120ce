## The player’s own page

player-page = { $name }: deine Geräte und Einstellungen
player-signed-out = Dieses Gerät ist abgemeldet. Um dich wieder anzumelden, wähle auf der Startseite „Code eingeben“.
player-data = Deine Daten
player-data-help = Dieser Server speichert deinen Namen, deine Einstellungen, Geräte, Tische, Crews, Clubs, Ergebnisse, Rätsel und Chatnachrichten. Sonst nichts.
player-delete = Mein Profil löschen
player-delete-title = Dein Profil löschen?
player-delete-help = Deine Geräte werden abgemeldet, deine Chatnachrichten und alle Tische ohne weitere Person gelöscht. An den übrigen gibst du auf. Dort und in den Ergebnissen deiner Clubs wird dein Name entfernt. Das lässt sich nicht rückgängig machen.
player-deleted = Dein Profil wurde gelöscht.

## Their devices

device-title = Deine Geräte
device-label = { $browser } auf { $system }
device-program = Ein Programm
device-current = Dieses Gerät
device-seen = Zuletzt aktiv { $when }
device-added = { $when } hinzugefügt
device-notified = erhält Mitteilungen
device-sign-out = Abmelden
device-question-title = { $device } abmelden?
device-question-last = Das ist dein einziges Gerät, und du hast keinen Rettungslink. Nur der Betreiber des Servers könnte dich wieder hereinlassen.
device-question-help = Das Gerät verliert sofort den Zugang zu deinen Partien. Sie bleiben deine, und du kannst es wieder hinzufügen.
device-question-confirm = Abmelden

## Adding a device

pairing-add = Gerät hinzufügen
pairing-help = Scanne den QR-Code mit dem anderen Gerät, oder öffne dort { $address } und gib ein:
pairing-code = Gerätecode
pairing-link = Link für das Gerät
pairing-limit =
    { $minutes ->
        [one] Der Code gilt einmal und { $minutes } Minute lang. Wer ihn benutzt, kann in deinem Namen spielen. Behalte ihn also für dich.
       *[other] Der Code gilt einmal und { $minutes } Minuten lang. Wer ihn benutzt, kann in deinem Namen spielen. Behalte ihn also für dich.
    }
pairing-expired = Dieser Code ist abgelaufen.
pairing-another = Neuen Code holen
pairing-added = Das Gerät wurde hinzugefügt.
pairing-enter = Code eingeben
pairing-title = Auch hier spielen
pairing-enter-help = Wähle auf einem Gerät mit deinen Partien auf der Startseite deinen Namen und dann „Gerät hinzufügen“. Gib den Code hier ein, oder füge deinen Rettungslink ein.
pairing-locked-out = Hast du keins von beiden, kann der Gastgeber eines Tisches deinen Platz für dich freigeben, und der Betreiber des Servers kann dir einen neuen Link schicken.
pairing-next = Weiter
pairing-confirm-title = Hier als { $name } spielen?
pairing-confirm-help = Dieses Gerät erhält die Partien, Crews und Einstellungen von { $name }. Mach nur weiter, wenn du diesen Code selbst erzeugt hast.
pairing-confirm = Ich bin { $name }
pairing-has-games = { $name } hat auf diesem Gerät Partien, Crews oder Clubs.
pairing-previous-merge = Mitnehmen
pairing-previous-sign_out = Zurücklassen
pairing-previous-help-merge = Sie ziehen endgültig um. Die anderen Geräte und der Rettungslink jenes Profils funktionieren dann nicht mehr.
pairing-previous-help-sign_out = Dieses Gerät wird dort abgemeldet. Ohne ein anderes Gerät oder einen Rettungslink kommst du nicht mehr an sie heran.
pairing-done = Du spielst als { $name }.

## The recovery link

recovery-title = Rettungslink
recovery-offer = Werden die Daten dieses Browsers gelöscht, holt ein Rettungslink deine Partien zurück.
recovery-none = Verlierst du alle Geräte oder löschst die Daten dieses Browsers, holt ein Rettungslink deine Partien zurück.
recovery-made = Dein Link wurde { $when } erstellt. Der Server hat keine Kopie und kann ihn nicht noch einmal zeigen.
recovery-make = Rettungslink erstellen
recovery-replace = Link ersetzen
recovery-question-title = Deinen Rettungslink ersetzen?
recovery-question-help = Der bisherige funktioniert dann nicht mehr.
recovery-question-confirm = Ersetzen
recovery-sharing-title = Bewahre diesen Link auf
recovery-sharing-help = Speichere ihn außerhalb dieses Browsers, etwa in einem Passwortmanager oder einer Notiz. Wer ihn hat, kann in deinem Namen spielen.
recovery-sharing-link = Rettungslink

## Preferences

preferences-title = Einstellungen
preferences-effects = Töne und gesprochene Hinweise
preferences-sound = Signalton, wenn ich am Zug bin
preferences-notify = Mitteilung, wenn ich am Zug bin
preferences-notify-help = Auf diesem Gerät, auch wenn Wayfare geschlossen ist.
preferences-tab-only = Der Push-Dienst dieses Browsers ist nicht nutzbar. Mitteilungen kommen nur, solange ein Tab offen ist.
preferences-needs-https = Mitteilungen brauchen eine https-Adresse. Signalton und Tab-Titel funktionieren.
preferences-needs-installing = Füge Wayfare auf dem iPhone oder iPad zum Home-Bildschirm hinzu und öffne es von dort.
preferences-blocked = Dieser Browser blockiert Mitteilungen. Erlaube sie in seinen Einstellungen für diese Website.
preferences-pace = Tempo der Züge
preferences-slow = Langsam
preferences-normal = Normal
preferences-quick = Schnell
