## Getting a lost seat back

rejoin-offer = Der Platz von { $name } ist frei für die Rückkehr.
rejoin-action = Zurückkehren
rejoin-question-title = Bist du { $name }?
rejoin-question-help = Du siehst dann die Karten dieses Platzes, und alle am Tisch erfahren es.
rejoin-question-confirm = Ich bin { $name }
rejoin-freeing-title = Platz von { $name } freigeben?
rejoin-freeing-help = Das ist für den Fall, dass { $name } ausgesperrt ist. Die bisherigen Geräte verlieren den Platz. Wer den Link zu diesem Tisch öffnet, kann ihn übernehmen und seine Karten sehen. Alle am Tisch erfahren es.
rejoin-freeing-confirm = Freigeben

## Resigning

resign-own = Aufgeben
resign-of = Für { $name } aufgeben
resign-question-title = Als { $name } aufgeben?
resign-question-help = Du verlierst diese Partie und kannst nicht zurückkehren. Können andere weiterspielen, übernimmt ein Bot deinen Platz.
resign-question-confirm = Aufgeben
resign-question-cancel = Weiterspielen

## During a game

table-undo = Rückgängig
table-undo-turn = Zug zurück
table-undoing-title-step = Letzten Schritt von { $name } zurücknehmen?
table-undoing-title-turn = Ganzen Zug von { $name } zurücknehmen?
table-undoing-help = { $name } wählt dann neu.
table-undoing-confirm = Zurücknehmen
table-undoing-cancel = So lassen
table-wasted-title = Trotzdem spielen?
table-wasted-confirm = Trotzdem spielen
table-wasted-cancel = Neu wählen
table-mute = Ton ausschalten
table-unmute = Ton einschalten
table-skip = Vorspulen
table-next-game = Nächste Partie
table-unsent = Du hast den Tisch verlassen, bevor dein Zug bestätigt war. Vielleicht wurde er nicht gespielt.
table-sending = Dein Zug wird gesendet…
table-watching = Du schaust zu
table-missed = Seit deinem letzten Zug
table-empty-log = Noch ist nichts passiert.
table-reconnecting = Die Verbindung ist unterbrochen. Deine Partie ist gesichert. Neuer Versuch…

## The side panel’s tabs. About 10 letters.

panel-log = Verlauf
panel-chat = Chat
panel-players = Spieler

## Passing a shared device on

curtain-title = Nur für { $name }
curtain-help = Gebt das Gerät weiter. Alle anderen schauen weg.
curtain-lift = Ich bin { $name }

## Hints, which suggest a move

hints-ask = Tipp
hints-title = Zugvorschläge
hints-sequel = Danach: { $move }.
hints-asked = { $name } hat einen Tipp geholt.
hints-used =
    { $hints ->
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
hints-used-by =
    { $hints ->
        [one] { $name } hat { $hints } Tipp geholt.
       *[other] { $name } hat { $hints } Tipps geholt.
    }

## A guided game’s tips, which explain the rules

guide-label = Hinweis
guide-offer = Beim Spielen alles erklären
guide-next = Verstanden
guide-again = Noch einmal anhören
guide-stop = Hinweise aus

## The chat

chat-empty = Noch hat niemand etwas geschrieben.
chat-message = Nachricht
chat-send = Senden
chat-said = { $name }: { $line }
chat-fresh = Während du weg warst
chat-unread =
    { $lines ->
        [one] { $lines } ungelesene Nachricht
       *[other] { $lines } ungelesene Nachrichten
    }
chat-notice-left = { $name } hat den Platz verlassen.
chat-notice-freed = Der Gastgeber hat den Platz von { $name } freigegeben.
chat-notice-rejoined = { $name } ist zurück und sieht die Karten dieses Platzes.
chat-notice-resigned = { $name } hat aufgegeben.
chat-notice-late = Die Zeit von { $name } ist abgelaufen. Ein Bot hat den Zug gespielt.
chat-notice-replaced = Für { $name } wurde ein Bot geholt.
chat-notice-nudged = { $name } wurde angestupst.
chat-notice-declined = { $name } hat die Herausforderung abgelehnt.
chat-notice-bot_removed = Der Gastgeber hat einen Bot entfernt. Die Partie wird neu aufgebaut.
chat-players-only = Hier können nur die Spieler und der Gastgeber schreiben.

## The list of players

players-here = An diesem Gerät
players-online = Online
players-away = Abwesend
players-awaited = Wartet auf jemanden
players-stand-in = { $bot } springt ein
players-watching =
    { $people ->
        [one] { $people } schaut zu
       *[other] { $people } schauen zu
    }
players-is-away = { $name } ist abwesend.
players-manage = Plätze verwalten
players-bot-has-seat = Ein Bot spielt für { $name }.
players-to-bot = Bot spielen lassen
players-take-back = Wieder übernehmen
players-give-back = Platz zurückgeben
players-resigned = Hat aufgegeben
players-freed = Frei für die Rückkehr
players-nudge = Anstupsen
players-leave = Platz verlassen
players-free = Platz freigeben
players-remove-bot = Bot entfernen
players-bot-seated = Ein Bot hat den Platz. Bis jemand zieht, kannst du ihn im Menü unter „Spieler“ entfernen.

## A table’s menu

menu-title = Menü
menu-invite = Einladen
menu-rename = Meinen Namen ändern
save = Speichern
menu-handed-over = { $name } spielt jetzt am eigenen Gerät.
menu-hand-over = Eigenes Gerät für { $name }
menu-delete = Tisch löschen
menu-delete-title = Diesen Tisch löschen?
menu-delete-help = Die Partie, ihr Chat und ihre Wiederholung werden für alle endgültig gelöscht.
delete-confirm = Löschen
delete-cancel = Behalten
menu-deleted = Der Tisch wurde gelöscht.

## The end of a game

end-results = Ergebnis
end-winners =
    { $count ->
        [0] Niemand gewinnt
        [one] { $names } gewinnt
       *[other] { $names } teilen sich den Sieg
    }
end-beats = { $winner } schlägt { $loser } mit { $high }{ "\u00a0" }zu{ "\u00a0" }{ $low }
end-team-won = Geschafft!
end-team-lost = Diesmal nicht
end-tie-broken = Gleich viele Punkte: Die Regel für Gleichstände entscheidet.
end-conceded = Die Partie endete durch Aufgabe
end-resigned =
    { $count ->
        [one] { $names } hat aufgegeben.
       *[other] { $names } haben aufgegeben.
    }
end-scores-so-far = Das ist der Zwischenstand.
end-winner = Sieg
end-unit = Punkte für
end-sheet = Der Endstand und woher die Punkte kamen
end-review = Zur Auswertung
end-rematch = Revanche
end-play-again = Noch einmal
end-next-mission = Nächste Mission
end-next-opponent = Weiter: { $label }
end-no-crew = Ohne Crew wird keine Trophäe aufbewahrt.
end-continued = Eine aus einer Wiederholung fortgesetzte Partie bringt keine Trophäe.
end-spoken-won = Geschafft! Tippe auf „{ $button }“.
end-spoken-lost = Diesmal nicht. Tippe auf „{ $button }“.
end-join-next = Zur nächsten Partie
end-watch-next = Weiter zuschauen
