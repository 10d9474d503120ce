## Tabs. Six share a phone’s width, so about 8 letters each.

tabs = Bereiche des Tischs
section-diaries = Tagebücher
section-supplies = Auslage
section-chart = Karte
section-museum = Museum
section-sheet = Erträge
section-board = Tableau
own-board = Mein Tableau
sheet-tab-draft = Draft
sheet-tab-starting_objectives = Paare
sheet-tab-copy_crew = Crew
move-here = hier ist ein Zug möglich
name-and-print = { $name }: { $printed }

## The diaries

always-open = Immer offen
needs-seals = Der Arbeiter braucht { $seals }.
needs-no-seals = Keine Siegel nötig.
glass-round = Platz für beliebig viele Arbeiter.
glass-square = Platz für beliebig viele Arbeiter, ohne Strafe.
glass-lens = Platz für einen Arbeiter.
locked =
    { $coins ->
        [one] Gesperrt: für { $coins } Münze über das kleine Tagebuch freizuschalten
       *[other] Gesperrt: für { $coins } Münzen über das kleine Tagebuch freizuschalten
    }
lens-owner = Linse von { $name }: bringt { $fee }, wenn andere sie nutzen
here = Hier: { $names }
worker-of = Arbeiter { $worker } von { $name }
distinction =
    { $metal ->
        [silver]
            { $seals ->
                [one] Silberauszeichnung: ein Arbeiter mit { $seals } Siegel
               *[other] Silberauszeichnung: ein Arbeiter mit { $seals } Siegeln
            }
       *[gold]
            { $seals ->
                [one] Goldauszeichnung: ein Arbeiter mit { $seals } Siegel
               *[other] Goldauszeichnung: ein Arbeiter mit { $seals } Siegeln
            }
    }
distinction-here =
    { $metal ->
        [silver] Bonus hier: { $bonus }
       *[gold] Bonus hier, zusätzlich zu Silber: { $bonus }
    }
crowded = Besetzt
crowded-help =
    { $discount ->
        [0] In diesem Bereich steht schon ein Arbeiter, also zahlt jeder weitere { $penalty } Strafe
       *[other] In diesem Bereich steht schon ein Arbeiter, also zahlt jeder weitere { $penalty } Strafe, abzüglich deines Nachlasses von { $discount }
    }

## Captions of the square glasses. About 9 letters.

square-deliver = Liefern
square-research = Forschen
square-objective = Ziel
square-turn-order = Vorrücken

## Scrolls and envelopes

scrolls = Schriftrollen
scroll = Schriftrolle { $scroll }
seal-on-scroll = { $seal } auf Schriftrolle { $scroll }
scroll-price =
    { $coins ->
        [one] Ein Siegel dieser Schriftrolle kostet { $coins } Münze, dazu kommt der nächste Siegelplatz des Arbeiters
       *[other] Ein Siegel dieser Schriftrolle kostet { $coins } Münzen, dazu kommt der nächste Siegelplatz des Arbeiters
    }
scroll-cleanup = Nach jeder Runde wird die oberste Schriftrolle geleert, und der Rest rückt auf
purple-left =
    { $count ->
        [one] Noch { $count } violettes Siegel
       *[other] Noch { $count } violette Siegel
    }
envelopes = Umschläge
envelope = Umschlag { $number }
envelope-place =
    { $place ->
        [1] 1.
       *[other] 2.
    }
envelope-reward =
    { $place ->
        [1] Erster Platz: { $reward }
       *[other] Zweiter Platz: { $reward }
    }
envelope-stamps =
    { $count ->
        [one] { $name }: { $count } Briefmarke
       *[other] { $name }: { $count } Briefmarken
    }
envelope-help = Wer die meisten Briefmarken hat, belegt den ersten Platz. Gewertet wird nach jeder Runde. Wer belohnt wird, verliert hier die Hälfte der eigenen Marken.

## Objectives

objectives = Ziele
objective-stack =
    { $metal ->
        [silver] Silberziele: noch { $count } im Stapel
       *[gold] Goldziele: noch { $count } im Stapel
    }
objectives-refresh = Nach jeder Runde werden neue ausgelegt
objective-tile =
    { $metal ->
        [silver] Silberziel
       *[gold] Goldziel
    }
need-met = { $need }: erfüllt
need-progress = { $need }: { $have } von { $count }
claimed = Eingelöst
reserve = Reserve
reserve-help = Hier warten Ziele, bis du sie erfüllst und einlöst
slot-scores =
    { $points ->
        [one] Ein hier eingelöstes Ziel bringt am Ende { $points } Punkt
       *[other] Ein hier eingelöstes Ziel bringt am Ende { $points } Punkte
    }
slot-reward = Belohnung des Fachs: { $reward }
slot-cost =
    { $coins ->
        [one] Ein Ziel hierher zu legen kostet { $coins } Münze
       *[other] Ein Ziel hierher zu legen kostet { $coins } Münzen
    }
last-slots =
    { $points ->
        [one] Das letzte Silber- und das letzte Goldfach bringen zusammen { $points } Punkt mehr
       *[other] Das letzte Silber- und das letzte Goldfach bringen zusammen { $points } Punkte mehr
    }

## The sea chart

sea-chart = Seekarte
chart-title = Galápagos
chart-subtitle = vermessen von der Beagle, 1835
island = Insel { $island }
ocean = Ozean
move-on-track = { $track }: Hier ist ein Zug möglich
chart-controls = Auf der Seekarte bewegen
zoom-in = Vergrößern
zoom-out = Verkleinern
zoom-whole = Ganze Seekarte zeigen
chart-keys = Die Pfeiltasten verschieben, Plus und Minus zoomen, und 0 zeigt die ganze Seekarte.
stop-reward = Für einen Halt hier: { $reward }
stop-nothing = Ein Halt hier bringt nichts
stop-start = Der Start
stop-end =
    { $points ->
        [one] Das Ende: Wer zuerst ankommt, erhält { $points } Punkt mehr
       *[other] Das Ende: Wer zuerst ankommt, erhält { $points } Punkte mehr
    }
stop-specimen = Hier zu erforschen: { $specimen }
stop-banner = Erreichst oder passierst du dieses Banner, landet dein Entdecker auf Insel { $island }
beagle-here = Hier liegt die Beagle. Sie segelt weiter, sobald das Beagle-Ziel dieser Runde gewertet ist.
beagle-stop = Hier liegt die Beagle in Runde { $round }
ribbon =
    { $points ->
        [one] Band: { $points } Punkt für den ersten Entdecker, der es überquert
       *[other] Band: { $points } Punkte für den ersten Entdecker, der es überquert
    }
taken-by = Genommen von { $name }
lag-marker =
    { $points ->
        [one] Rückstandsmarker: { $points } Punkt
       *[other] Rückstandsmarker: { $points } Punkte
    }
lag-help = Wird von deinem Beagle-Ziel abgezogen, wenn er zwischen deinem Schiff und der Beagle liegt
campsite = Lager auf { $space }
pitch-taken = Zeltplatz { $number }: Zelt von { $name }
pitch-empty =
    { $coins ->
        [0] Zeltplatz { $number }: kostenlos
        [one] Zeltplatz { $number }: { $coins } Münze
       *[other] Zeltplatz { $number }: { $coins } Münzen
    }

## Beagle goals

beagle-goal = Beagle-Ziel
goal = Beagle-Ziel der Runde { $round }
goal-line = Beagle-Ziel: { $goal }
goal-standing =
    { $lag ->
        [0] { $name } bekäme { $total }
       *[other] { $name } bekäme { $total } ({ $points } minus { $lag } für Rückstand)
    }
goal-scored = Schon gewertet
goal-so-far =
    { $lag ->
        [0] Bisher: { $total }
       *[other] Bisher: { $total } (−{ $lag } für Rückstand)
    }
goal-so-far-brief = bisher { $total }
goal-sum =
    { $lag ->
        [0] { $count }×{ $each }
       *[other] { $count }×{ $each } −{ $lag }
    }

## The museum

cell-displayed = Seit dem Aufbau ausgestellt
cell-delivered = Ausgestellt, in der Partie geliefert
cell-missing = Noch nicht geliefert
cell-researched = Von dir erforscht
found-at = Zu finden auf { $space }
row-coin =
    { $colour ->
        [green] Eine Münze für die erste Lieferung in die grüne Reihe
        [blue] Eine Münze für die erste Lieferung in die blaue Reihe
        [yellow] Eine Münze für die erste Lieferung in die gelbe Reihe
       *[red] Eine Münze für die erste Lieferung in die rote Reihe
    }
multiplier =
    { $points ->
        [one] Jedes Buch bringt am Ende { $points } Punkt
       *[other] Jedes Buch bringt am Ende { $points } Punkte
    }
multiplier-help = Jede volle Reihe im Museum erhöht das um 1
evolution-step =
    { $book ->
        [0] Evolutionsschritt { $step }
       *[other] Evolutionsschritt { $step }: Buch { $book }
    }
evolution-help = Am Ende zählt die Zahl deines letzten Buchs × Museumswert { $times }

## The players

players = Spieler in Zugreihenfolge
in-turn-order = { $name }, Position { $place } in der Zugreihenfolge
summary-score =
    { $points ->
        [one] { $points } Punkt, Prognose { $projected }
       *[other] { $points } Punkte, Prognose { $projected }
    }
summary-bonus-space = auf Bonusfeld { $space }
summary-workers = { $count } Arbeiter übrig
reserved-place = Hat Position { $place } der nächsten Reihenfolge reserviert
show-board = Wählen, um dieses Tableau zu sehen

## A player’s board

board-of = Tableau von { $name }
points-so-far =
    { $points ->
        [one] Bisher { $points } Punkt
       *[other] Bisher { $points } Punkte
    }
projected = Prognose: { $score }
final = Endstand: { $score }
projected-help = Der Punktestand, wenn das Beagle-Ziel dieser Runde und das Spielende jetzt gewertet würden.
coins-help =
    { $coins ->
        [one] Je { $coins } übrige Münze bringt am Ende einen Punkt
       *[other] Je { $coins } übrige Münzen bringen am Ende einen Punkt
    }
lenses-left =
    { $count ->
        [one] Noch { $count } Linse zu legen
       *[other] Noch { $count } Linsen zu legen
    }
explorers-aboard = Noch { $count } Entdecker an Bord
explorers-help = Passiere ein Banner, um einen abzusetzen
books =
    { $count ->
        [one] { $count } Buch auf der Evolutionsleiste
       *[other] { $count } Bücher auf der Evolutionsleiste
    }
workers = Arbeiter
worker = Arbeiter { $worker }: { $seals }
worker-away = Eingesetzt: { $spot }
worker-unearned = Kommt dazu, wenn du ein Ziel im ersten Goldfach einlöst
worker-distinction =
    { $metal ->
        [silver] Hat die Silberauszeichnung
       *[gold] Hat die Goldauszeichnung
    }
worker-crew = Hat die Crewkarte { $crew } eingelöst
seal-slot = Arbeiter { $worker }, Siegelplatz { $slot }
seal-slot-cost =
    { $coins ->
        [one] Ihn zu belegen kostet { $coins } Münze mehr
       *[other] Ihn zu belegen kostet { $coins } Münzen mehr
    }
seal-slot-silver = Bringt die Silberauszeichnung: Boni in den Tagebüchern
seal-slot-gold = Bringt die Goldauszeichnung: weitere Boni in den Tagebüchern
seal-slot-scores =
    { $seals ->
        [one] Ein Arbeiter mit { $seals } Siegel zählt am Ende { $points }
       *[other] Ein Arbeiter mit { $seals } Siegeln zählt am Ende { $points }
    }
nth-seal = Das { $number }. Siegel eines Arbeiters
tents = Zelte
tent =
    { $pitched ->
        [true] Zelt { $number }, aufgestellt
       *[false] Zelt { $number }
    }
tent-reward = Zusätzlich beim Aufstellen: { $reward }
tent-no-reward = Es hat keine eigene Belohnung
all-tents =
    { $points ->
        [one] Sind alle Zelte aufgestellt, bringt das am Ende { $points } Punkt
       *[other] Sind alle Zelte aufgestellt, bringt das am Ende { $points } Punkte
    }
stamps = Briefmarken
stack =
    { $count ->
        [one] Stapel { $number }: { $count } Briefmarke
       *[other] Stapel { $number }: { $count } Briefmarken
    }
stack-reward = Beim Leeren: { $reward }
used = benutzt
used-stamps =
    { $count ->
        [one] { $count } benutzte Briefmarke
       *[other] { $count } benutzte Briefmarken
    }
used-stamps-help = Sie können erneut verschickt werden, sobald deine Stapel leer sind
specimens = Exemplare
researched = Erforscht
not-researched = Nicht erforscht

## Crew cards

crew = Crew
crew-card = { $crew }, Crewkarte { $id }
crew-needs = Ein einzelner Arbeiter braucht { $seals }.
crew-starts =
    { $colour ->
        [green] Einer deiner Arbeiter beginnt mit einem grünen Siegel.
        [blue] Einer deiner Arbeiter beginnt mit einem blauen Siegel.
        [yellow] Einer deiner Arbeiter beginnt mit einem gelben Siegel.
       *[red] Einer deiner Arbeiter beginnt mit einem roten Siegel.
    }
crew-claimed = Von Arbeiter { $worker } eingelöst.
crew-out-of-reach = Kein Arbeiter kann sie mehr einlösen.
crew-claimable = Arbeiter { $worker } kann sie einlösen.
crew-short =
    { $count ->
        [one] Bei Arbeiter { $worker } fehlt noch { $count } Siegel. Er braucht { $seals }.
       *[other] Bei Arbeiter { $worker } fehlen noch { $count } Siegel. Er braucht { $seals }.
    }
crew-to-go =
    { $count ->
        [0] bereit
       *[other] noch { $count }
    }
crew-hidden = Eine verdeckte Crewkarte

## The strip for this turn, where room is tight

this-turn = Dieser Zug
round = Runde
round-of = Runde { $round } von { $rounds }
now = Jetzt
step-now = Jetzt: { $effect }
step-to-come = Danach: { $effect }
step-source = Quelle: { $source }
more-steps = und { $count } weitere
latest-move = Letzter Zug:
claims = Einlösen
claim-objective =
    { $metal ->
        [silver] Silberziel einlösen
       *[gold] Goldziel einlösen
    }
claim-crew = { $crew } einlösen
back = Zurück
leave =
    { $how ->
        [stop] Anhalten
        [turn] Zug beenden
        [rewards] Weiter
       *[skip] Verzichten
    }
leave-anyway =
    { $how ->
        [turn] Trotzdem beenden
        [rewards] Trotzdem weiter
       *[skip] Trotzdem verzichten
    }
keep-playing = Weiterspielen
skip-warning = Dir würde entgehen: { $effects }.
unclaimed-objective = Du kannst noch ein Ziel einlösen.
unclaimed-crew =
    { $count ->
        [one] Du kannst noch die Crewkarte { $crew } einlösen.
       *[other] Du kannst noch die Crewkarten { $crew } einlösen.
    }
last-chance = Das ist deine letzte Gelegenheit.
last-rewards = Letzte Erträge

## Loose sheets

draft-title = Crew-Draft: Karte { $pick } von 3
draft-help = Behalte eine, der Rest geht weiter. Ein Arbeiter erhält ihr Ecksiegel.
draft-help-solo = Behalte nacheinander drei. Ihre Ecksiegel gehen an Arbeiter.
is-choosing = { $name } wählt.
pairs-title = Startziele
pairs-help = Nimm ein Paar. Wer zuletzt am Zug ist, wählt zuerst.
pairs-help-solo = Nimm eines der Paare.
pair = Paar { $number }
borrow-title = Ein Talent borgen
rewards-title = Erträge der Runde { $round }
turn-order = Reihenfolge
rewards-halving = Wer belohnt wird, verliert dort die Hälfte der eigenen Marken.
rewards-cleanup = Die Arbeiter kehren zurück, und die Beagle segelt weiter.
rewards-no-stamps = keine Briefmarken
rewards-earlier = siehe Verlauf
rewards-to-come = folgt noch
close = Schließen
next-round = Auf zu Runde { $round }

## Scores

scores-projected = Prognose des Endstands
scores-final = Schlusswertung
scores-source = Punkte für
scores-in-play = Während der Reise
scores-in-the-end = Am Spielende
scores-total = Gesamt
scores-books =
    { $count ->
        [one] { $count } Buch × { $times }
       *[other] { $count } Bücher × { $times }
    }

## A new game, and a member’s profile

first-game = Aufbau für die erste Partie
first-game-help = Die zum Lernen empfohlenen Plättchen und Crews, ohne Draft.
provenance = Ein Teil des Standardmaterials beruht auf Spielerberichten oder stammt von uns, etwa Alfreds Karten und Tableaus, und kann vom Original abweichen. Die Regelseite nennt die Einzelheiten.
favourite-crew = Lieblingscrew

## A set-up dealt for the box

dealt-order = Zugreihenfolge
dealt-specials = Spezialplättchen
dealt-specials-help = Zwei je Reihe, von links oben.
dealt-correspondence = Korrespondenzplättchen
dealt-goals = Beagle-Ziele
dealt-map = Exemplare auf der Karte
dealt-museum = Exemplare im Museum
dealt-display = Ausliegende Ziele
dealt-scrolls = Siegel auf den Schriftrollen
dealt-pair = Ein Paar Startziele
dealt-bonus = Alfreds Bonuskarten
dealt-draft-help = Die Starthand für den Draft.
box-crew-for = Crew für { $name }
box-tile = Plättchen { $id }.
box-special = Plättchen { $id }. Verlangt { $seals }.
box-correspondence = Plättchen { $id }. Zweiter Platz: { $reward }.
box-round = Runde { $round }
box-card = Karte { $id }
box-space = Feld { $space }
box-deal-note = Einige Ziele und Exemplarfelder sowie die Namen der Crew stammen von uns. Wo deine Ausgabe abweicht, ziehe diesen Teil von Hand.

## The score pad

pad-track = Leisten
pad-track-help = Nach dem letzten Beagle-Ziel und vor der Schlusswertung.
pad-seals = Siegel
pad-seals-help = Auch violette.
pad-left = Zelte und Vorrat
pad-objectives = Ziele
pad-crew = Crew
pad-crew-help = Optional, für die Profile im Club.
pad-museum = Museum
field-track-points = Bisherige Siegpunkte
field-track-evolution = Schritte auf der Evolutionsleiste
field-track-books = Zusätzliche Bücher, nicht aus Zielen
field-left-tents = Aufgestellte Zelte
field-left-coins = Übrige Münzen
field-left-knowledge = Übriges temporäres Wissen
field-objectives-slots = Fächer mit eingelöstem Ziel
field-crew-cards = Crewkarten
field-museum-rows = Volle Reihen
box-worker = Arbeiter { $worker }
