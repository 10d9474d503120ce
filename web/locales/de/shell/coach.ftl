## Replays

replay-title = Wiederholung
replay-panel-log = Verlauf
replay-panel-review = Auswertung
replay-to-play = { $name } ist am Zug
replay-next = { $name } spielt gleich: { $move }
replay-unfinished = Hier endet die Aufzeichnung
replay-first = Erster Zug
replay-previous = Voriger Zug
replay-play = Wiederholung abspielen
replay-pause = Pause
replay-forward = Nächster Zug
replay-last = Letzter Zug
replay-slider = Stelle in der Partie
replay-perspective = Blickwinkel
replay-spectator = Zuschauer
replay-perspective-of = Als { $name }
replay-download = Aufzeichnung herunterladen
replay-delete = Hochgeladene Partie löschen
replay-delete-title = Hochgeladene Partie löschen?
replay-delete-help = Die Kopie auf dem Server und ihre Auswertung werden gelöscht, und ihr Link funktioniert nicht mehr. Die Datei kannst du jederzeit wieder öffnen.
replay-deleted = Die hochgeladene Partie wurde gelöscht.
replay-play-on = Ab hier spielen
replay-play-on-help = Eine neue Partie beginnt in dieser Stellung. Was noch gezogen wird, ist neu gemischt.
replay-no-trophy = Sie bringt keine Trophäe.
replay-sharing-title = Link zu diesem Zug
replay-sharing-help = Dieser Link öffnet die Wiederholung an dieser Stelle.
replay-sharing-link = Link zum Zug

## Analysis: every move of one position, rated

analysis-title = Analyse
analysis-tool = Analyse
analysis-thinking = Die Züge werden geprüft…
analysis-depth = Wie weit der Coach gerechnet hat
analysis-over = Hier ist die Partie zu Ende.
analysis-back = Zug zurück
analysis-to-game = Zur Partie
analysis-invitation = Probiere einen Zug aus.
analysis-played = gespielt
analysis-score = { $score } Punkte
analysis-score-spread = { $score } ± { $spread } Punkte
analysis-win = { $chance } Siegchance
analysis-trophy = { $chance } Chance auf die Trophäe
analysis-bonus = { $chance } Chance auf „{ $result }“

## Chances

chance-over = über { $percent }
chance-under = unter { $percent }
special-result = Besonderes Ergebnis

## Remarks on a move, in hints and reviews. Any of them may follow another.

remark-equal = So gut wie der beste Zug.
remark-score =
    { $points ->
        [one] Am Ende etwa { $points } Punkt.
       *[other] Am Ende etwa { $points } Punkte.
    }
remark-place = Voraussichtlich Platz { $place }.
remark-chance-win = { $chance } Siegchance.
remark-chance-trophy = { $chance } Chance auf die Trophäe.
remark-bonus = { $chance } Chance auf „{ $result }“.
remark-loss-win = { $better } Siegchance mit dem besseren Zug statt { $played }.
remark-loss-trophy = { $better } Chance auf die Trophäe mit dem besseren Zug statt { $played }.
remark-bonus-loss = { $better } Chance auf „{ $result }“ mit dem besseren Zug statt { $played }.
remark-margin-lead-better =
    { $points ->
        [one] Mit dem besseren Zug ist der Abstand um etwa { $points } Punkt günstiger.
       *[other] Mit dem besseren Zug ist der Abstand um etwa { $points } Punkte günstiger.
    }
remark-margin-lead-worse =
    { $points ->
        [one] Mit dem besseren Zug ist der Abstand um etwa { $points } Punkt ungünstiger.
       *[other] Mit dem besseren Zug ist der Abstand um etwa { $points } Punkte ungünstiger.
    }
remark-margin-score-better =
    { $points ->
        [one] Der bessere Zug bringt etwa { $points } Punkt mehr.
       *[other] Der bessere Zug bringt etwa { $points } Punkte mehr.
    }
remark-margin-score-worse =
    { $points ->
        [one] Der bessere Zug bringt etwa { $points } Punkt weniger.
       *[other] Der bessere Zug bringt etwa { $points } Punkte weniger.
    }
remark-source =
    { $points ->
        [one] Etwa { $points } Punkt mehr in der Kategorie „{ $source }“.
       *[other] Etwa { $points } Punkte mehr in der Kategorie „{ $source }“.
    }
remark-odds-better =
    { $times ->
        [0] Der bessere Zug punktet fast nie.
        [1] Der bessere Zug punktet in etwa einem von 10 Fällen.
        [10] Der bessere Zug punktet fast immer.
       *[other] Der bessere Zug punktet in etwa { $times } von 10 Fällen.
    }
remark-odds-this-turn =
    { $times ->
        [0] Der bessere Zug punktet fast nie, bevor der Nächste dran ist.
        [1] Der bessere Zug punktet in etwa einem von 10 Fällen, bevor der Nächste dran ist.
        [10] Der bessere Zug punktet fast immer, bevor der Nächste dran ist.
       *[other] Der bessere Zug punktet in etwa { $times } von 10 Fällen, bevor der Nächste dran ist.
    }
remark-odds-played =
    { $times ->
        [0] Der gespielte Zug punktet fast nie.
        [1] Der gespielte Zug punktet in etwa einem von 10 Fällen.
        [10] Der gespielte Zug punktet fast immer.
       *[other] Der gespielte Zug punktet in etwa { $times } von 10 Fällen.
    }
remark-target-better = Ziel des besseren Zugs: { $target }.
remark-target-played = Ziel des gespielten Zugs: { $target }.

## What a move lost. $loss, further down, is one of these, “3 points”, or “3 points and 6% of a win”.

amount-of-win = { $percent } Siegchance
amount-of-trophy = { $percent } Chance auf die Trophäe
amount-of-bonus = { $percent } Chance auf „{ $result }“

## Questions on a game’s mistakes

question-learn = Aus deinen Fehlern lernen
question-learn-from = Aus den Fehlern von { $name } lernen
question-title = Frage { $number }{ "\u00a0" }von{ "\u00a0" }{ $total }
question-ask = In der Partie: { $move }. Finde einen besseren Zug.
question-judging = Der Zug wird geprüft…
question-best = Das ist der beste Zug.
question-right = Das ist etwa so gut wie der beste Zug: { $move }.
question-again = Das ist der Zug aus der Partie. Versuch einen anderen.
question-wrong = „{ $move }“ kostet etwa { $loss }. Versuch einen anderen Zug.
question-wrong-small = „{ $move }“ ist etwas schwächer. Versuch einen anderen Zug.
question-cost = Der Zug aus der Partie hat etwa { $loss } gekostet.
question-cost-small = Der Zug aus der Partie war etwas schwächer.
question-solution = Am besten: { $move }.
question-show = Lösung zeigen
question-explore = Ausprobieren
question-next = Weiter
question-skip = Auslassen
question-finish = Fertig
question-done = Du hast { $found } von { $total } Fragen gelöst.
question-away = Die Frage gehört zu einem anderen Zug.
question-back = Zurück zur Frage

## The review of a whole game

review-working = Zug { $move } von { $total } wird geprüft…
review-starting = Es geht los…
review-meanwhile = Du kannst solange die Partie durchgehen oder später wiederkommen.
review-failed = Die Auswertung wurde vorzeitig abgebrochen.
review-old = Diese Auswertung stammt von einem früheren Coach. Ihr fehlen Genauigkeit, Glück und Gewohnheiten.
review-renew = Neu auswerten
review-measure = Was das Diagramm zeigt
review-trophy-chance = Trophäenchance
review-win-chance = Siegchance
review-scores = Erwartete Punkte
review-team = Das Team
review-column-player = Spieler
review-column-accuracy = Genauigkeit
review-column-play = Spiel
review-column-luck = Glück
review-play-help = „Spiel“ summiert, was die markierten Züge gekostet haben. Eine zweimal verpasste Chance zählt also doppelt.
review-luck-team = „Glück“ ist, was der Zufall über das Erwartbare hinaus gebracht hat, als Chance auf die Trophäe.
review-luck-rivals = „Glück“ ist, wie viele Punkte der Zufall jemandem mehr gebracht hat als den anderen.
review-lesson = Lektion
review-whose = Wessen Züge
review-everyone = Für alle
review-made-by = Für { $name }
habit-own =
    { $times ->
        [1] Einmal: { $habit }.
        [2] Zweimal: { $habit }.
       *[other] { $times }-mal: { $habit }.
    }
habit-of =
    { $times ->
        [1] { $name }, einmal: { $habit }.
        [2] { $name }, zweimal: { $habit }.
       *[other] { $name }, { $times }-mal: { $habit }.
    }
habit-cost = Das hat etwa { $loss } gekostet.
habit-cost-each = Das hat jedes Mal etwa { $loss } gekostet.
review-progress = Deine Gewohnheiten über mehrere Partien
review-best-move = Bester Zug der Partie
review-marked = Teuerste Züge
review-more =
    { $moves ->
        [one] { $moves } weiteren anzeigen
       *[other] { $moves } weitere anzeigen
    }
review-no-decisions = Noch hat niemand etwas entschieden, also gibt es nichts auszuwerten.
review-no-mistakes = Der Coach hat keinen Zug gefunden, der klar besser war als der gespielte.
review-method = Jede Entscheidung wird nur nach dem beurteilt, was die Person gesehen hatte. Knappe Fälle zählen nicht. Die Zahlen setzen voraus, dass alle gut weiterspielen und nichts vergessen.
review-decision = { $name }, Zug { $number }
review-cost = Hat etwa { $loss } gekostet.
review-graded = { $grade }: { $line }
review-better = Besser: { $move }
review-try-better = Auf dem Spielplan ausprobieren
review-find = Besseren Zug finden
review-show = Auf dem Spielplan zeigen

## Puzzles

puzzle-title = Rätsel
puzzle-puzzles = Rätsel
puzzle-help = Eine Stellung und ein Zug, der klar der beste ist.
puzzle-daily = Rätsel des Tages: { $game }
puzzle-ask = Du bist { $name }. Finde den besten Zug.
puzzle-difficulty = Schwierigkeit { $difficulty }
puzzle-rating = Deine Wertung { $rating }
puzzle-rating-changed = Deine Wertung { $rating } ({ $change })
puzzle-right = Richtig!
puzzle-over = Die Lösung ist auf dem Spielplan markiert
puzzle-wrong = Es gibt einen besseren Zug als „{ $move }“. Versuch einen anderen.
puzzle-lead = Der zweitbeste Zug kostet etwa { $loss }.
puzzle-lead-small = Der zweitbeste Zug ist etwas schwächer.
puzzle-next = Nächstes Rätsel
puzzle-missing = Dieses Rätsel lässt sich nicht öffnen
puzzle-sharing-title = Link zu diesem Rätsel
puzzle-sharing-help = Wer ihn öffnet, bekommt dieselbe Stellung, ohne die Lösung.
puzzle-sharing-link = Link zum Rätsel

## Progress over many games

progress-title = Dein Fortschritt
progress-link = Mehr Rätsel und dein Fortschritt
progress-game = Spiel
progress-puzzles = Deine Wertung ist { $rating }. Du hast { $solved } von { $tried } auf Anhieb gelöst.
progress-no-puzzles = Je mehr du löst, desto schwerer werden sie.
progress-solve = Ein Rätsel lösen
progress-games = Deine letzten Partien
progress-no-games = Beende eine Partie, und der Coach zeigt dir, was du gut machst und was dich immer wieder Punkte kostet.
progress-unreviewed = Nicht ausgewertet
progress-summary =
    { $marked ->
        [one] { $accuracy } Genauigkeit, { $marked } markierter Zug
       *[other] { $accuracy } Genauigkeit, { $marked } markierte Züge
    }
progress-review =
    { $games ->
        [one] { $games } Partie auswerten
       *[other] { $games } Partien auswerten
    }
progress-reviewing = Auswertung läuft…
progress-habits = Gewohnheiten
progress-across =
    { $games ->
        [one] In { $games } ausgewerteten Partie:
       *[other] In { $games } ausgewerteten Partien:
    }
progress-no-habits = Kein Fehler kam zweimal vor.
progress-by-game = Partie für Partie: { $times }.
progress-accuracy-trend-rising = Deine Genauigkeit steigt.
progress-accuracy-trend-falling = Deine Genauigkeit sinkt.
progress-accuracy-trend-unclear = Deine Genauigkeit zeigt noch keinen klaren Trend.
progress-accuracy-trend-unknown = Ob du dich verbesserst, zeigt sich nach sechs ausgewerteten Partien.
progress-habit-trend-rising = Das passiert dir häufiger.
progress-habit-trend-falling = Das passiert dir seltener.
progress-habit-trend-unclear = Noch kein klarer Trend.
