## Who sits where

seat-host = Gastgeber
seat-free = Freier Platz
unnumbered-player = Spieler
numbered-player = Spieler { $number }
unnumbered-former_player = Ehemaliger Spieler
numbered-former_player = Ehemaliger Spieler { $number }
unnumbered-bot = Bot
numbered-bot = Bot { $number }
the-game = Das Spiel
bot-level-random = Bot (Zufall)
bot-level-easy = Bot (Leicht)
bot-level-normal = Bot (Normal)
bot-level-expert = Bot (Experte)
bot-added = Bot: { $bot }

## A new table

setup-title = Neue Partie { $game }
setup-game = Spiel
setup-seat = Platz { $number }
setup-name-at = Name von Spieler { $number }
setup-solo = Solo
setup-here = Person hier
setup-friend = Gast per Link
setup-friend-help = Du erhältst einen Link
bot-help-random = Zieht aufs Geratewohl
bot-help-easy = Ein solider Anfänger
bot-help-normal = Ein erfahrener Spieler
bot-help-expert = Der stärkste Bot
bot-added-help = Vom Betreiber ergänzt
setup-bot-unfit = „{ $bot }“ spielt diesen Aufbau nicht
setup-options = Aufbau
setup-none = ohne
setup-chosen = { $option }: { $choice }
setup-table = Am Tisch
setup-hints = Tipps erlauben
setup-hints-help = Alle erfahren es, wenn jemand einen Tipp holt.
setup-hints-need = Tipps gibt es nur, wenn „{ $option }“ eingeschaltet ist.
setup-components = Eigene Materialdatei verwenden
setup-using-file = Material: { $name }
setup-standard = Standardmaterial verwenden
setup-custom = Eigenes Material
setup-no-trophies = Eine Partie mit eigenem Material bringt keine Trophäe.
setup-time = Zeit pro Zug
setup-no-limit = Unbegrenzt
setup-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
setup-time-help = Läuft die Zeit ab, spielt ein Bot diesen Zug.
setup-start = Partie starten
setup-invite = Tisch eröffnen

## A table that waits for its players

lobby-waiting =
    { $seats ->
        [one] Es fehlt noch { $seats } Person.
       *[other] Es fehlen noch { $seats } Personen.
    }
lobby-join = Mitspielen
lobby-name = Dein Name
lobby-sit = Platz nehmen
lobby-watch = Oder bleib hier und schau zu. Die Partie beginnt, sobald alle Plätze besetzt sind.
lobby-add-here = Weitere Person hier
lobby-time =
    { $days ->
        [one] { $days } Tag pro Zug
       *[other] { $days } Tage pro Zug
    }

## A table’s own name

table-name-label = Name des Tisches
table-name-optional = Optional
table-name-change = Tisch benennen

## Passing on a link

share-qr = QR-Code des Links
share-copy = Kopieren
share-copied = Kopiert
share-local-only = Dieser Link funktioniert nur auf diesem Computer. Für andere Geräte starte den Server mit:
invite-title = Lade deine Freunde ein
invite-help = Wer diesen Link hat, kann einen freien Platz belegen oder zuschauen.
invite-link = Einladungslink
watch-title = Zum Zuschauen einladen
watch-help = Wer diesen Link hat, kann zuschauen. Zuschauer sehen nie geheime Karten.
watch-link = Einladungslink
transfer-title = Eigenes Gerät für { $name }
transfer-help = { $name } öffnet dort diesen Link. Er gilt nur einmal: Wer ihn öffnet, übernimmt den Platz von diesem Gerät.
transfer-link = Privater Link
