## The club

club-label = Club
club-none = Kein Club
club-cannot-open = Dieser Club lässt sich nicht öffnen
club-reconnecting = Die Verbindung ist unterbrochen, die Anzeige vielleicht veraltet. Neuer Versuch…
club-members =
    { $members ->
        [one] { $members } Mitglied
       *[other] { $members } Mitglieder
    }
club-notify = Mitteilung bei Herausforderungen und wenn ich am Zug bin

## Its tabs. All five share a phone’s width.

club-parts = Bereiche des Clubs
club-tab-play = Spielen
club-tab-standings = Rangliste
club-tab-seasons = Saisons
club-tab-members = Mitglieder
club-tab-rules = Regeln

## Whether a game counts for the ratings

club-rated = Gewertet
unrated-cooperative = Kooperativ, daher ungewertet
unrated-alone = Ungewertet: allein gespielt
unrated-position = Ungewertet: eigene Startstellung
unrated-components = Ungewertet: eigenes Material
unrated-hints = Ungewertet: Tipps erlaubt
unrated-bots = Ungewertet: Ein Bot spielt mit
unrated-guests = Ungewertet: geteiltes Gerät

## On the home page

club-home-title = Clubs
club-home-help = Ein privater Treffpunkt zum Spielen, mit Rangliste, Saisons und euren Partien am Brett.
club-home-more =
    { $tables ->
        [one] { $tables } weiterer Tisch
       *[other] { $tables } weitere Tische
    }

## Starting a club

founding-start = Club gründen
founding-name = Name des Clubs
founding-own-name = Dein Name im Club
founding-confirm = Club gründen

## Joining one

joining-title = Dem Club „{ $club }“ beitreten?
joining-help =
    { $members ->
        [one] Der Club hat { $members } Mitglied. Alle dort sehen deinen Namen und die Partien, die du im Club spielst.
       *[other] Der Club hat { $members } Mitglieder. Alle dort sehen deinen Namen und die Partien, die du im Club spielst.
    }
joining-confirm = Beitreten
joining-cannot = Diese Einladung funktioniert nicht
joining-incomplete = Der Link ist unvollständig. Lass ihn dir noch einmal schicken.
joining-known = Schon Mitglied auf einem anderen Gerät?

## Inviting people

inviting-invite = Einladen
inviting-title = In den Club einladen
inviting-help = Wer diesen Link hat, kann beitreten und sieht dann alles im Club.
inviting-link = Einladung
inviting-replace = Link ersetzen
inviting-question-title = Die Einladung ersetzen?
inviting-question-help = Der verschickte Link funktioniert dann nicht mehr. Die Mitglieder bleiben.
inviting-question-confirm = Ersetzen
inviting-alone = Du bist bisher das einzige Mitglied. Schick den anderen die Einladung.

## The list of tables

club-tables-new = Neuer Tisch
club-tables-which = Welches Spiel?
club-group-waiting = Offene Tische
club-tables-none-waiting = Kein Tisch wartet auf Mitspieler. Eröffne einen oder fordere ein Mitglied heraus.
club-group-own = Deine Partien
club-group-playing = Partien zum Zuschauen
club-tables-challenged = Du wirst herausgefordert
club-tables-join = Mitspielen
club-tables-yours = Läuft
club-tables-declined = Die Herausforderung wurde abgelehnt
club-tables-watch = Zuschauen
club-tables-kept-for = Wartet auf { $names }
club-tables-manage = Tisch verwalten
club-tables-manage-briefly = Verwalten
club-tables-own-help = Das ist deine eigene Partie. Du kannst für jemanden aufgeben, der seine letzte Frist versäumt hat oder, ohne Zeitlimit, seit einer Woche auf sich warten lässt.
club-tables-forfeit-title = Für { $name } aufgeben?
club-tables-forfeit-help = Das ist für den Fall, dass { $name } nicht mehr weiterspielt. Es zählt als Niederlage.
club-tables-forfeit-confirm = Aufgeben
club-tables-closing-title = Diesen Tisch schließen?
club-tables-closing-help = Die Partie und ihr Chat werden für alle gelöscht. Es gibt kein Ergebnis.
club-tables-closing-confirm = Tisch schließen

## At a club’s table

club-table-any-member = Offen für alle
club-table-any-member-help = Steht auf der Clubseite
club-table-challenge = Herausfordern
club-table-challenge-help = Der Platz ist reserviert
club-table-you = Du
club-table-rated-help = Die Partie wird gewertet, außer mit Tipps, einem Bot, zwei Personen an einem Gerät oder einer Materialdatei, die nicht vom Club stammt. Ohne Zeitlimit kann nach einer Woche Wartezeit ein Bot einspringen.
club-table-challenged-by = { $name } fordert dich heraus
club-table-seat-kept = Ein Platz ist für dich reserviert
club-table-accept = Annehmen
club-table-decline = Ablehnen
club-table-declined = Du hast abgelehnt.
club-table-declined-by = { $name } hat abgelehnt
club-table-kept-for = Reserviert für { $name }
club-table-all-kept = Die freien Plätze sind für die Herausgeforderten reserviert. Du kannst zuschauen.
club-table-open-seat = Für alle öffnen
club-table-sharing-title = Der Link zu diesem Tisch
club-table-sharing-help = Er funktioniert nur für Mitglieder des Clubs.
club-table-sharing-link = Link zum Tisch
club-table-to-club = Zum Club
club-table-to-season = Zur Tabelle
club-table-lending-title = Einen Bot für dich spielen lassen?
club-table-lending-help = Diese Partie wird gewertet. Machen Bots mehr als ein Drittel deiner Züge, gilt das als Aufgabe.
club-table-lending-confirm = Spielen lassen
club-table-forfeit-help = Wer in einer gewerteten Partie mehr als ein Drittel der Züge Bots überlässt, hat damit aufgegeben.

## Results

result-title = Letzte Ergebnisse
result-history = Bisherige Partien
result-none = Noch wurde keine Partie beendet.
result-export = Als CSV exportieren
result-log-box = Partie eintragen
result-box = Am Brett
result-kind-guest = Gast
result-kind-bot = Bot
result-corrected = Korrigiert
result-logged-by = Eingetragen von { $name }
result-round = { $season }, Runde { $round }
result-rating-change = Änderung der Wertung
result-resigned = aufgegeben
result-replay = Wiederholung
result-correct = Korrigieren
result-correcting = Ergebnis korrigieren
result-correct-help = Die Platzierungen bestimmen die Wertungen. Diese werden danach neu berechnet.
result-place = Platz
result-score = Punkte
result-place-of = Platzierung von { $name }
result-score-of = Punkte von { $name }
result-delete = Löschen
result-deleting-title = Dieses Ergebnis löschen?
result-deleting-help = Es verschwindet aus der Liste, und die Wertungen werden neu berechnet.
result-deleting-confirm = Löschen

## Standings

standings-none = Noch wurde keine gewertete Partie gespielt.
standings-place = Platz
standings-name = Name
standings-rating = Wertung
standings-games = Partien
standings-wins = Siege
standings-help = Alle beginnen bei 1500. Eine Wertung mit ? beruht auf weniger als fünf Partien und steht hinter den übrigen.
standings-recomputing = Die Wertungen werden nach einer Korrektur neu berechnet.
standings-show-all = Alle anzeigen
standings-books = Trophäenbücher
standings-no-crews = Noch hat keine Crew im Club gespielt.
standings-crew-games =
    { $games ->
        [one] { $games } Partie hier
       *[other] { $games } Partien hier
    }

## The members

roster-search = Mitglied suchen
roster-organiser = Clubleitung
roster-since = Mitglied seit { $date }
roster-rename = Namen ändern
roster-promote = In die Leitung aufnehmen
roster-demote = Aus der Leitung nehmen
roster-remove = Aus dem Club entfernen
roster-removing-title = { $name } entfernen?
roster-removing-help = Die laufenden Partien dieser Person im Club gelten als aufgegeben, ihre Ergebnisse bleiben. Die Einladung wird ersetzt, damit die Person nicht mit ihr zurückkommen kann.
roster-removing-confirm = Entfernen
roster-leave = Club verlassen
roster-leaving-title = Diesen Club verlassen?
roster-leaving-last = Du bist das letzte Mitglied. Der Club und alle seine Ergebnisse werden gelöscht.
roster-leaving-heir = Du leitest den Club allein, darum übernimmt { $name }.
roster-leaving-help = Du gibst deine Partien hier auf, deine Ergebnisse bleiben. Für eine Rückkehr brauchst du die Einladung.
roster-leaving-confirm = Verlassen
roster-leaving-cancel = Bleiben
roster-left = Du hast den Club verlassen.
roster-rename-club = Club umbenennen
roster-delete = Club löschen
roster-delete-title = Diesen Club löschen?
roster-delete-help = Seine Tische, Ergebnisse, Saisons und Hausregeln werden für alle endgültig gelöscht. Exportiere die Ergebnisse vorher, wenn du sie behalten willst.
roster-deleted = Der Club wurde gelöscht.

## One member

profile-gone = Diese Person ist nicht mehr Mitglied.
profile-challenge = Herausfordern
profile-none = Noch keine gewertete Partie.
profile-provisional = Das ? verschwindet nach fünf Partien.
profile-chart = Entwicklung der Wertung, von { $first } auf { $last }
profile-rivals = Direkter Vergleich
profile-rivals-help = So hat { $name } in gewerteten Partien gegen die anderen abgeschnitten.
profile-against = Gegen
profile-ahead = Besser
profile-level = Gleich
profile-behind = Schlechter

## Seasons

season-new = Neue Saison
season-none = Eine Saison ist eine Liga in Runden. Die Clubleitung wählt das Spiel und die Mitglieder, und Wayfare eröffnet die Tische.
season-naming = Name der Saison
season-size = Pro Tisch
season-rounds = Runden
season-usual-rounds = Automatisch
season-who = Mitglieder ({ $chosen })
season-how-many = Wähle 2 bis { $most } Mitglieder.
season-start = Saison starten
season-finished = Beendet
season-round-of = Runde { $round } von { $rounds }
season-starting = Beginnt gleich
season-final-table = Abschlusstabelle
season-league-table = Tabelle
season-champions =
    { $count ->
        [one] { $names } gewinnt die Saison
       *[other] { $names } teilen sich den Saisonsieg
    }
season-points = Punkte
season-points-help = Der erste Platz bringt 6 Punkte, der letzte 0, dazwischen wird gleichmäßig abgestuft. Ein Freilos bringt 3. Bei Gleichstand zählen die Siege.
season-round = Runde { $round }
season-status-upcoming = Steht aus
season-status-playing = Läuft
season-status-played = Gespielt
season-status-walkover = Kampflos
season-status-void = Kein Ergebnis
season-status-bye = Freilos
season-absent = ausgetreten
season-void-help = Die Clubleitung kann eines eintragen.
season-held-up = Die nächste Runde kann noch nicht beginnen. { $why }
season-to-table = Zum Tisch
season-on-the-box = Am Brett spielen
season-next = Nächste Runde eröffnen
season-opening-title = Die nächste Runde jetzt eröffnen?
season-opening-help = Sie würde von selbst beginnen, sobald die Partien dieser Runde beendet sind. Diese laufen weiter.
season-opening-confirm = Eröffnen
season-delete = Saison löschen
season-deleting-title = Diese Saison löschen?
season-deleting-help = Ihre Tabelle und die kommenden Runden werden gelöscht. Die Ergebnisse bleiben, und offene Partien laufen weiter.
season-deleting-confirm = Löschen

## House rules

house-rules-title = Hausregeln
house-rules-help = Eine Materialdatei ändert die Karten und Zahlen eines Spiels. Was der Club hinterlegt, steht beim Aufbau zur Wahl, und Partien damit werden gewertet.
house-rules-making = Um eine zu erstellen, bearbeite die Datei aus diesem Befehl:
house-rules-none = Der Club hat noch keine hinterlegt.
house-rules-standard = Standardmaterial
house-rules-add = Materialdatei hinzufügen
house-rules-name = Name dieser Hausregeln
house-rules-keep = Hinterlegen
house-rules-download = { $name } herunterladen
house-rules-delete = { $name } löschen
house-rules-deleting-title = Die Hausregeln „{ $name }“ löschen?
house-rules-deleting-help = Partien mit ihnen laufen weiter. Die Ergebnisse bleiben, aber die vom Brett lassen sich nicht mehr korrigieren.
house-rules-deleting-confirm = Löschen
