## On many pages

all-games = Alle Spiele
loading = Der Tisch wird gedeckt…
try-again = Erneut versuchen
cancel = Abbrechen
your-turn = Du bist am Zug
rules = Regeln
rules-of = Regeln von { $title }
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
just-now = gerade eben
time-left-day =
    { $count ->
        [one] noch { $count } Tag
       *[other] noch { $count } Tage
    }
time-left-hour =
    { $count ->
        [one] noch { $count } Stunde
       *[other] noch { $count } Stunden
    }
time-left-minute =
    { $count ->
        [one] noch { $count } Minute
       *[other] noch { $count } Minuten
    }

## The names of downloaded files, without their endings. $game is a code such as “toko-island”.

file-record = { $game }-aufzeichnung
file-crew = { $game }-crew
file-player = wayfare-profil
file-results = { $club } Ergebnisse

## The home page

home-tagline = Spielereisen mit Freunden oder Bots.
home-games = Spiele
home-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
home-player-range = { $least }–{ $most } Personen
home-cooperative = Kooperativ
home-solo = Solo gegen { $opponent }
home-expansion-rules = { $name }: Regeln
home-play = Spielen
home-play-game = { $title } spielen
home-learn = Lernen
home-learn-game = { $title } in einer geführten Partie lernen
home-tables = Deine Tische
home-turns =
    { $tables ->
        [1] Du bist am Zug
       *[other] Du bist an { $tables } Tischen am Zug
    }
home-turn-of = { $name } ist am Zug
home-bot-plays = Ein Bot spielt für dich
home-gathering = Wartet auf Mitspieler
home-finished = Beendet
home-forget = Aus dieser Liste entfernen
home-winners =
    { $count ->
        [0] Niemand hat gewonnen
        [one] { $names } hat gewonnen
       *[other] { $names } haben gewonnen
    }
home-team-won = Das Team hat gewonnen
home-team-lost = Das Team hat verloren
home-lost = { $name } hat verloren
home-score = { $name }{ "\u00a0" }{ $points }
home-resigned = { $name }{ "\u00a0" }hat aufgegeben
home-team-score =
    { $points ->
        [one] { $names }: { $points } Punkt
       *[other] { $names }: { $points } Punkte
    }
show-more = Mehr anzeigen
home-replays = Wiederholungen
home-replays-help = Geh eine gespeicherte Partie durch, lass sie auswerten oder spiel ab einem beliebigen Zug weiter.
home-open-record = Aufzeichnung öffnen
home-credit = Wayfare { $version } ist eine inoffizielle Umsetzung mit eigener Grafik. Die Spiele gehören ihren Autoren und Verlagen.

## Crews: teams that collect trophies over many cooperative games

crew-label = Crew
crew-heading = Crews für { $game }
crew-about = Eine Crew füllt ihr Trophäenbuch über viele Partien, auf jedem Gerät.
crew-new = Neue Crew
crew-none = Keine Crew
crew-none-help = Ohne Trophäe
crew-name = Name der Crew
crew-default-name = Die Entdecker
crew-create = Crew gründen
crew-trophies =
    { $trophies ->
        [one] { $trophies } Trophäe
       *[other] { $trophies } Trophäen
    }
crew-book = Trophäenbuch
crew-share = Teilen
crew-export = Exportieren
crew-import = Crew importieren
crew-rename = Umbenennen
crew-remove = Entfernen
crew-delete-title = Diese Crew entfernen?
crew-delete-help = Sie verschwindet auf allen Geräten aus deiner Liste. Wer sonst für sie spielt, behält sie, und ihr Link holt sie zurück.
crew-delete-confirm = Entfernen
crew-deleted = Die Crew wurde entfernt.
crew-sharing-title = Diese Crew teilen
crew-sharing-help = Wer diesen Link hat, kann das Buch ansehen, die Crew umbenennen und für sie spielen.
crew-sharing-link = Link zur Crew

## What went wrong

error-unreachable = Der Server ist nicht erreichbar. Prüfe die Verbindung und versuch es noch einmal.
error-unanswered = Der Server hat nicht geantwortet, also hat es vielleicht nicht geklappt. Du kannst es gefahrlos noch einmal versuchen.
error-retrying = Noch keine Antwort. Neuer Versuch…
error-no-cookies = Dieser Browser blockiert Cookies für diese Website. Wayfare braucht eines, um sich deine Plätze zu merken.
error-unreachable-title = Keine Antwort vom Server
error-status = Der Server konnte nicht antworten (Fehler { $status }). Versuch es gleich noch einmal.
error-file = { $name } konnte nicht geöffnet werden. { $why }
error-file-too-large = Eine Datei darf höchstens 1 MB groß sein.
error-file-empty = Die Datei ist leer.
error-blank = Gib etwas Sichtbares ein.
error-unknown-game = Das Spiel { $game } gibt es auf diesem Server nicht.
error-no-page-title = Vom Weg abgekommen
error-no-page = Unter dieser Adresse gibt es keine Seite.
error-no-table-title = Tisch nicht gefunden
error-no-table = Diesen Tisch gibt es auf diesem Server nicht. Vielleicht hat der Gastgeber ihn gelöscht, oder der Link ist unvollständig. Taucht er wieder auf, ist auch dein Platz wieder da.
error-table-title = Dieser Tisch lässt sich nicht öffnen
error-replay-title = Diese Wiederholung lässt sich nicht öffnen
error-crew-title = Diese Crew lässt sich nicht öffnen
error-crash-title = Diese Seite konnte nicht angezeigt werden
