## His name and levels

alfred = Alfred
level = Alfreds Stufe
level-help = Allein spielst du gegen Alfred, der einem Kartenstapel folgt. Du gewinnst mit mehr Punkten als er.
level-white = Leicht (weißes Tableau)
level-blue = Mittel (blaues Tableau)
level-yellow = Schwer (gelbes Tableau)
level-green = Sehr schwer (grünes Tableau)
alfred-level = Alfred: { $level }
alfred-about = Er folgt seinen Karten und beginnt jede Runde

## His board. $reward is a label from effects.ftl.

his-coins-help = Er hat höchstens { $most }, jede weitere wird zum Bonusschritt
his-tent-reward = Wenn er es aufstellt: { $reward }
his-stack-reward = Wenn er ihn leert: { $reward }
rows = Siegelreihen
row-resting = Ruht in dieser Runde
row-lead = { $seal }: die Leitfarbe der Reihe, die er bevorzugt
row-slot = Reihe { $row }, Siegelplatz { $slot }
row-bracket = Er füllt von oben jede Reihe bis zu ihrer Klammer, bevor er über eine hinausgeht
row-slot-reward = Beim Belegen: { $reward }
row-scores =
    { $seals ->
        [one] Eine Reihe mit { $seals } Siegel zählt am Ende { $points }
       *[other] Eine Reihe mit { $seals } Siegeln zählt am Ende { $points }
    }
loop-space = Bonusfeld { $space }
loop-here = Hier steht sein Marker
loop-reward = Wenn er es betritt: { $reward }
loop-card = Die Bonuskarte auf Feld { $space }
loop-card-round =
    { $now ->
        [true] Runde { $round }, jetzt: { $reward }
       *[false] Runde { $round }: { $reward }
    }

## His cards

his-cards = Seine Karten
card-in-deck =
    { $up ->
        [true] Karte { $card }, aufgedeckt
       *[false] Karte { $card }, noch im Stapel
    }
card-drawn = Seine gezogene Karte: Karte { $card }
card-next = Seine nächste Karte
cards-return = Alle Lieferkarten liegen offen, also wird vor dem nächsten Ziehen neu gemischt
card-line =
    { $outcome ->
        [failed] { $number }. { $option } (ging nicht)
        [done] { $number }. { $option } (ausgeführt)
       *[open] { $number }. { $option }
    }
card-option-main =
    { $count ->
        [one] Die Haupttagebücher nutzen, mit Arbeiter { $workers }
       *[other] Die Haupttagebücher nutzen, mit den Arbeitern { $workers } in dieser Reihenfolge
    }
card-option-unlock = Ein Aktionsfeld freischalten
card-option-left = Das Spezialplättchen oben links besetzen
card-option-right = Das Spezialplättchen oben rechts besetzen
card-option-deliver = Ein Exemplar liefern
card-option-rest = Ausruhen

## The same as printed on a card: one or two words of about 8 letters

card-brief-main = Tagebuch
card-brief-unlock = Linse
card-brief-left = Spezial links
card-brief-right = Spezial rechts
card-brief-deliver = Liefern
card-brief-rest = Ruhen

## Watching him

alfred-playing = Alfred ist am Zug
ask-why = Warum?
pause = Pause
resume = Fortsetzen
next-step = Nächster Schritt
skip-alfred = Alfreds Züge überspringen
skip-alfred-brief = Überspringen
last-turn = Alfreds letzter Zug
last-turn-brief = Letzter Zug
last-turn-in-log = Der Verlauf nennt jeden Schritt und seine Gründe.
alfred-went =
    { $option ->
        [rest] Alfred hat sich ausgeruht.
        [special] Alfred hat ein Spezialplättchen besetzt.
       *[other] Alfreds Wahl: { $spot }.
    }

## What he does

alfred-shuffles = Alfred mischt alle seine Karten.
alfred-shuffles-why = Alle Lieferkarten lagen offen.
alfred-draws = Alfred zieht Karte { $card }.
alfred-will =
    { $option ->
        [main] Alfred wird mit Arbeiter { $worker } die Haupttagebücher nutzen.
        [unlock] Alfred wird ein Aktionsfeld freischalten.
        [left] Alfred wird das Spezialplättchen oben links besetzen.
        [right] Alfred wird das Spezialplättchen oben rechts besetzen.
        [deliver] Alfred wird ein Exemplar liefern.
       *[rest] Alfred wird sich ausruhen.
    }
alfred-cannot =
    { $option ->
        [main] Alfred kann die Haupttagebücher nicht nutzen.
        [unlock] Alfred kann kein Aktionsfeld freischalten.
        [left] Alfred kann das Spezialplättchen oben links nicht besetzen.
        [right] Alfred kann das Spezialplättchen oben rechts nicht besetzen.
        [deliver] Alfred kann kein Exemplar liefern.
       *[rest] Alfred kann sich nicht ausruhen.
    }
alfred-picks =
    { $what ->
        [spot] Alfred wählt ein Aktionsfeld.
        [unlock] Alfred wählt ein Schloss.
        [row] Alfred wählt eine Reihe.
        [seal] Alfred wählt ein Siegel.
        [envelope] Alfred wählt einen Umschlag.
        [specimen] Alfred wählt ein Exemplar.
        [explorer] Alfred wählt einen Entdecker.
        [spaces] Alfred wählt, wo er handelt.
       *[camp] Alfred wählt ein Lager.
    }
alfred-acts-on =
    { $count ->
        [one] Alfred nutzt Feld { $spaces } von Insel { $island }.
       *[other] Alfred nutzt die Felder { $spaces } von Insel { $island }.
    }
alfred-rests = Alfred lässt Arbeiter { $worker } ruhen.
alfred-discards = Alfred wirft ein { $objective } ab.
alfred-discards-why = Er behält keine Ziele und entfernt goldene zuerst.
alfred-discards-none = Alfred findet kein Ziel zum Abwerfen.
alfred-exchanges = Er nimmt { $coins } statt { $knowledge } Wissen.
alfred-overflows =
    { $coins ->
        [one] Seine Börse ist voll, also erhält er { $steps } für { $coins } überzählige Münze.
       *[other] Seine Börse ist voll, also erhält er { $steps } für { $coins } überzählige Münzen.
    }
alfred-advances =
    { $count ->
        [one] Alfred geht { $count } Bonusschritt bis Feld { $space } seiner Bonusleiste.
       *[other] Alfred geht { $count } Bonusschritte bis Feld { $space } seiner Bonusleiste.
    }
alfred-uses-card = Alfred nutzt die Bonuskarte auf Feld { $space }.
alfred-uses-card-why = In dieser Runde zeigt sie „{ $effects }“.

## Why he takes an option of his card, or cannot

first-on-card = Das steht zuerst auf seiner Karte, und { $worker } ist sein unterster freier Arbeiter.
first-possible = Das ist das erste Mögliche auf seiner Karte, und { $worker } ist sein unterster freier Arbeiter.
worker-first = Seine Karte nennt Arbeiter { $worker } zuerst.
passed-used =
    { $count ->
        [one] Arbeiter { $workers } ist schon eingesetzt.
       *[other] Die Arbeiter { $workers } sind schon eingesetzt.
    }
passed-no_spot =
    { $count ->
        [one] Für Arbeiter { $workers } gibt es kein Aktionsfeld.
       *[other] Für die Arbeiter { $workers } gibt es kein Aktionsfeld.
    }
passed-coins =
    { $count ->
        [one] Arbeiter { $workers } wäre zu teuer.
       *[other] Die Arbeiter { $workers } wären zu teuer.
    }
worker-next = Als Nächstes nennt seine Karte { $worker }.
failed-diary_occupied =
    { $option ->
        [unlock] Im kleinen Tagebuch steht schon ein Arbeiter.
       *[other] Im Spezialtagebuch steht schon ein Arbeiter.
    }
failed-no_seal_to_buy = Arbeiter { $worker } ginge in die Akademie, wo er nichts kaufen könnte.
failed-no_lens = Er hat keine Linse mehr.
failed-all_unlocked = Alle Aktionsfelder der Haupttagebücher sind freigeschaltet.
failed-coins = Er hat zu wenige Münzen.
failed-no_specimen = Er hat nichts erforscht, was dem Museum fehlt.
failed-no_spot = Dieser Spielplan hat kein solches Aktionsfeld.

## Why he chooses as he does. “Lowest” and “highest” mean positions on the page.

why-only =
    { $what ->
        [spot] Es ist das einzige Aktionsfeld, das Arbeiter { $row } nutzen kann.
        [unlock] Er kann sich nur ein Schloss leisten.
        [specimen] Er hat nur ein Exemplar, das dem Museum fehlt.
        [explorer] Nur einer seiner Entdecker kann ziehen.
       *[camp] Nur ein Lager kommt infrage.
    }
only-matching-lock = Reihe { $row } ist seine oberste, die zu einem bezahlbaren Schloss passt, und sie passt nur zu diesem.
why-lowest_spot = Er nimmt das unterste Aktionsfeld einer Seite, das Arbeiter { $row } nutzen kann.
why-fewest_missing = Von den untersten Feldern für Arbeiter { $row } nimmt er das, bei dem die wenigsten Siegel fehlen.
why-leftmost_colour = Bei gleichwertigen Feldern nimmt er die Farbe, die in Reihe { $row } am weitesten links liegt.
why-highest_spot = Von den Schlössern in den Farben von Reihe { $row } nimmt er das oberste seiner Seite.
why-lead_colour =
    { $what ->
        [seal] Er bevorzugt { $colour }, die Leitfarbe der Reihe.
       *[unlock] Bei gleichwertigen Schlössern nimmt er die Leitfarbe von Reihe { $row }.
    }
why-most_seals = Bei gleichwertigen Schlössern nimmt er das, das die meisten Siegel von Reihe { $row } nutzt.
why-cheapest =
    { $what ->
        [camp] Er nimmt das günstigste Lager.
       *[unlock] Keine Reihe hat die Farbe eines bezahlbaren Schlosses, also nimmt er das günstigste.
    }
why-leftmost_page = Keine Reihe hat die Farbe eines bezahlbaren Schlosses, also nimmt er von den günstigsten das linke.
why-before_bracket = Reihe { $row } ist seine oberste mit Platz vor der Klammer.
why-has_room = Vor keiner Klammer ist noch Platz, und Reihe { $row } ist seine oberste, die nicht voll ist.
why-leftmost_allowed = Die Leitfarbe bekommt er nicht, also nimmt er das erste passende Siegel von Schriftrolle { $scroll }.
why-takes_majority = Umschlag { $envelope } ist der oberste, auf dem er seinem Gegenüber die Mehrheit abnehmen kann.
why-none_of_his = Er kann keine Mehrheit erobern und wählt den obersten Umschlag ohne eigene Briefmarken.
why-fewest_stamps = Er kann keine Mehrheit erobern und wählt den Umschlag mit den wenigsten eigenen Briefmarken.
why-both_researched = Er bevorzugt ein Exemplar, das auch sein Gegenüber liefern könnte.
why-most_coins = Er bevorzugt das Exemplar, das die meisten Münzen bringt.
why-top_left = Bei gleichwertigen Exemplaren nimmt er das am weitesten oben links.
why-rightmost = Von seinen Entdeckern, die weiterkönnen, zieht er den am weitesten rechts.
why-last_two = Von den Aktionen auf seinem Weg führt er nur die letzten zwei aus.
pays-for-missing =
    { $count ->
        [one] Er muss für { $count } fehlendes Siegel zahlen.
       *[other] Er muss für { $count } fehlende Siegel zahlen.
    }
