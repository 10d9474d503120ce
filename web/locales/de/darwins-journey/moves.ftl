## The turn line

over = Die Reise ist zu Ende
setting-up = Der Tisch wird aufgebaut
your-turn = Dein Zug: { $task }
named-turn = { $name } ist dran: { $task }

## Tasks. Each follows the colon above, and also stands alone with a capital. About 45 letters.

task-draft = Behalte eine Crewkarte, gib den Rest weiter
task-solo-draft = Behalte eine Crewkarte
task-starting_objectives = Wähle dein Paar Startziele
task-place = Wähle Arbeiter und Aktionsfeld
task-order = Wähle, was du als Nächstes tust
task-blocked = Löse erst etwas ein oder verzichte
task-end_turn = Löse jetzt ein oder beende den Zug
task-reward_claims = Löse jetzt ein oder mach weiter
task-explore = Wähle, wo ein Entdecker hält
task-navigate = Wähle, wo dein Schiff hält
task-ship_to_beagle = Segle zum Feld der Beagle
task-stamps = Wähle Markenstapel und Umschlag
task-academy = Wähle ein Siegel von den Schriftrollen
task-free_seal = Nimm gratis ein Siegel von den Schriftrollen
task-purple_seal = Wähle den Arbeiter für das violette Siegel
task-unlock = Wähle ein gesperrtes Feld für deine Linse
task-free_unlock = Schalte gratis ein Aktionsfeld frei
task-locked_action = Wähle eine gesperrte Aktion
task-camp = Stell im Lager ein Zelt auf
task-tent_anywhere = Wähle ein beliebiges Lager für ein Zelt
task-repeat_camp = Nutze eines deiner Lager erneut
task-place_explorer = Wähle eine Insel für einen neuen Entdecker
task-deliver = Liefere dem Museum ein Exemplar
task-repeat_delivery = Liefere ein Exemplar erneut
task-research_museum = Erforsche ein Exemplar im Museum
task-research_island = Erforsche ein Exemplar auf deinen Inseln
task-research_any = Erforsche ein beliebiges Exemplar der Vitrine
task-objective = Nimm ein Ziel
task-waive_objective = Löse ein Ziel ein, ohne es zu erfüllen
task-copy_crew = Wähle die Crewkarte, deren Effekt du willst
task-either = Wähle das eine oder das andere
first-stop = Wähle einen Halt; übrige Schritte folgen danach
second-stop = Zieh zu einem zweiten Halt oder bleib
next-stamp = Wähle den Stapel für die nächste Marke
or-skip = { $action } oder verzichten
must-skip = „{ $actions }“ geht nicht, also verzichte

## What to pick second, by what was picked first

picked-worker = Wähle ein leuchtendes Feld für diesen Arbeiter
picked-spot = Wähle den Arbeiter für dieses Feld
picked-stack = Wähle einen Umschlag für die Marke
picked-envelope = Wähle den Stapel, von dem die Marke kommt
picked-seal = Wähle den Arbeiter für dieses Siegel
picked-offer = Deine Reserve ist voll: Wähle ein Fach für das Ziel
picked-claim = Wähle ein Fach für dieses Ziel
picked-waive = { picked-claim }
picked-crew = Wähle den Arbeiter, der diese Karte einlöst

## What another player is doing

doing-draft = { $name } wählt die Crew
doing-starting_objectives = { $name } wählt Ziele
doing-place = { $name } setzt einen Arbeiter ein
doing-order = { $name } wählt den nächsten Schritt
doing-blocked = { $name } überlegt, etwas einzulösen
doing-end_turn = { $name } überlegt, etwas einzulösen
doing-reward_claims = { $name } überlegt, etwas einzulösen
doing-explore = { $name } erkundet
doing-navigate = { $name } segelt
doing-ship_to_beagle = { $name } segelt
doing-stamps = { $name } schreibt Briefe
doing-academy = { $name } ist in der Akademie
doing-free_seal = { $name } ist in der Akademie
doing-purple_seal = { $name } nimmt ein violettes Siegel
doing-unlock = { $name } schaltet ein Aktionsfeld frei
doing-free_unlock = { $name } schaltet ein Aktionsfeld frei
doing-locked_action = { $name } wählt eine gesperrte Aktion
doing-camp = { $name } schlägt ein Lager auf
doing-tent_anywhere = { $name } schlägt ein Lager auf
doing-repeat_camp = { $name } ist zurück in einem Lager
doing-place_explorer = { $name } setzt einen Entdecker ab
doing-deliver = { $name } ist im Museum
doing-repeat_delivery = { $name } ist im Museum
doing-research_museum = { $name } ist im Museum
doing-research_island = { $name } forscht
doing-research_any = { $name } forscht
doing-objective = { $name } wählt ein Ziel
doing-waive_objective = { $name } löst ein Ziel ein
doing-copy_crew = { $name } wählt eine Crewkarte
doing-either = { $name } wählt eine Belohnung

## Moves, as the names of controls and in hints. $worker is a number.

option-skip = Verzichten: { $effects }
option-done = Ohne Einlösen weitermachen
option-keep = Crewkarte { $crew } behalten
option-pair = Paar { $pair } der Startziele nehmen
option-place = Arbeiter { $worker } einsetzen: { $spot }
option-move =
    { $ocean ->
        [true] Zu { $space } segeln
       *[false] Auf { $space } ziehen
    }
option-stamp =
    { $stack ->
        [0] Benutzte Briefmarke auf Umschlag { $envelope } legen
       *[other] Briefmarke von Stapel { $stack } auf Umschlag { $envelope } legen
    }
option-seal =
    { $colour ->
        [green] Arbeiter { $worker } das grüne Siegel von Schriftrolle { $scroll } geben
        [blue] Arbeiter { $worker } das blaue Siegel von Schriftrolle { $scroll } geben
        [yellow] Arbeiter { $worker } das gelbe Siegel von Schriftrolle { $scroll } geben
       *[red] Arbeiter { $worker } das rote Siegel von Schriftrolle { $scroll } geben
    }
option-purple = Arbeiter { $worker } ein violettes Siegel geben
option-unlock = Freischalten: { $spot }
option-borrow = Aktion ausführen: { $spot }
option-tent = Ein Zelt auf { $space } aufstellen
option-revisit = Das Lager auf { $space } erneut nutzen
option-land = Einen Entdecker auf Insel { $island } absetzen
option-deliver = { $specimen } liefern
option-research = { $specimen } erforschen
option-take =
    { $slotted ->
        [true] { $objective } nehmen und in { $slot } legen
       *[false] { $objective } nehmen
    }
option-waive =
    { $slotted ->
        [true] { $objective } unerfüllt in { $slot } einlösen
       *[false] { $objective } unerfüllt einlösen
    }
option-claim =
    { $slotted ->
        [true] { $objective } in { $slot } einlösen
       *[false] { $objective } einlösen
    }
option-copy = Den Effekt der Crewkarte { $crew } nutzen
option-crew = Crewkarte { $crew } mit Arbeiter { $worker } einlösen

## What a move gives. $reward is a label: “4 coins”, or “take an objective and gain 2 coins”.

promise-gain = Bringt { $reward }.
promise-action = Aktion: { $reward }.
promise-keep = Beim Einlösen: { $reward }.
promise-stamp = Für den geleerten Stapel: { $reward }.
promise-tent = Für das Zelt: { $reward }.
claim-helps = Etwas einzulösen könnte das ändern.
passes-markers =
    { $count ->
        [one] Führt an { $count } Rückstandsmarker vorbei.
       *[other] Führt an { $count } Rückstandsmarkern vorbei.
    }
nothing-here = Hier gibt es nichts zu holen.
scores-at-end =
    { $points ->
        [one] Bringt am Ende { $points } Punkt.
       *[other] Bringt am Ende { $points } Punkte.
    }
includes-distinction =
    { $metal ->
        [silver] Die Silberauszeichnung des Arbeiters ist eingerechnet.
       *[gold] Die Goldauszeichnung des Arbeiters ist eingerechnet.
    }
lens-is-paid = Diese Linse gehört { $name }; die Gebühr zahlt die Bank.
wasted =
    { $verb ->
        [place] Dieser Arbeiter würde nichts tun.
        [move] Ein Halt hier würde nichts bringen.
        [crew] Die Karte wäre ohne Nutzen verbraucht.
       *[other] Das würde nichts bringen.
    }
wasted-price = Du würdest trotzdem { $price } zahlen.
camp-price =
    { $coins ->
        [0] Ein Zelt ist hier kostenlos.
        [one] Ein Zelt kostet hier { $coins } Münze.
       *[other] Ein Zelt kostet hier { $coins } Münzen.
    }
camp-reward = Belohnung des Lagers: { $reward }.

## Why an effect cannot be used. The reasons follow the first sentence.

not-possible = Nicht möglich: { $action }.
short-of-knowledge =
    { $has ->
        [0] Du hättest kein Wissen mehr.
       *[other] Du hättest nur noch { $has } Wissen.
    }
short-of-coins =
    { $needs ->
        [one]
            { $has ->
                [0] Das kostet mindestens { $needs } Münze, und du hättest keine.
               *[other] Das kostet mindestens { $needs } Münze, und du hättest nur { $has }.
            }
       *[other]
            { $has ->
                [0] Das kostet mindestens { $needs } Münzen, und du hättest keine.
               *[other] Das kostet mindestens { $needs } Münzen, und du hättest nur { $has }.
            }
    }
short-for-pitch =
    { $needs ->
        [one]
            { $has ->
                [0] Der Zeltplatz kostet { $needs } Münze, und du hättest keine.
               *[other] Der Zeltplatz kostet { $needs } Münze, und du hättest nur { $has }.
            }
       *[other]
            { $has ->
                [0] Der Zeltplatz kostet { $needs } Münzen, und du hättest keine.
               *[other] Der Zeltplatz kostet { $needs } Münzen, und du hättest nur { $has }.
            }
    }
because-evolution-no_target = Du bist am Ende der Evolutionsleiste.
because-specimen-already = Das hast du schon erforscht.
because-turn_order-already = Hier zählt nur dein erster Arbeiter.
because-free_scrolls-already = Deine Schriftrollen sind schon kostenlos.
because-fifth_worker-already = Den hast du schon.
because-explore-no_target = Es geht nicht mehr weiter.
because-navigate-no_target = Dein Schiff ist am Ende des Ozeans.
because-ship_to_beagle-no_target = Dein Schiff ist schon gleichauf oder voraus.
because-stamps-no_pieces = Du hast keine Briefmarken mehr.
because-academy-no_room = Kein Arbeiter hat Platz für ein Siegel.
because-academy-no_target = Die Schriftrollen sind leer.
because-purple_seal-no_room = { because-academy-no_room }
because-purple_seal-no_target = Es sind keine mehr übrig.
because-unlock-no_pieces = Du hast keine Linsen mehr.
because-unlock-no_target = Alle Aktionsfelder sind freigeschaltet.
because-locked_action-no_target = Es steht keine mehr zur Wahl.
because-camp-already = { barred-own_tent }
because-camp-no_room = Hier sind alle Zeltplätze belegt.
because-camp-no_pieces = Du hast keine Zelte mehr.
because-tent_anywhere-no_room = Jedes Lager ist voll oder hat schon ein Zelt von dir.
because-tent_anywhere-no_pieces = { because-camp-no_pieces }
because-repeat_camp-no_target = Du hast noch kein Zelt aufgestellt.
because-place_explorer-no_target = Du hast schon auf jeder Insel einen.
because-deliver-no_target = Du hast keines erforscht, das dem Museum fehlt.
because-repeat_delivery-no_target = Keines deiner erforschten Exemplare wurde geliefert.
because-research_museum-no_target = Das Museum hat keines, das dir neu ist.
because-research_island-no_target = Auf deinen Inseln gibt es keines, das dir neu ist.
because-research_any-no_target = Du hast schon alle erforscht.
because-objective-no_target = In dieser Runde ist keines mehr übrig.
because-objective-no_room = Deine Reserve ist voll, ebenso die Fächer für die ausliegenden Ziele.
because-waive_objective-no_target = Du hast keines zum Einlösen.
because-waive_objective-no_room = Du hast kein leeres Fach dafür.
because-copy_crew-no_target = Es ist keine mehr zum Kopieren übrig.

## Why something cannot be chosen

barred-locked = Gesperrt: Schalte es erst über das kleine Tagebuch frei.
barred-occupied = Auf eine Linse passt nur ein Arbeiter, und diese ist besetzt.
barred-unlock_order = Das Aktionsfeld darüber muss zuerst freigeschaltet werden.
barred-own_tent = Du hast hier schon ein Zelt.
barred-no_slot = Deine Reserve ist voll, und du hast kein leeres Fach dieser Farbe.
barred-full_row = Arbeiter { $worker } hat keinen Platz für ein weiteres Siegel.
barred-borrows_again = Eine gesperrte Aktion darf nicht zu einer weiteren führen.
coins-held =
    { $has ->
        [0] Du hast keine Münzen.
        [one] Du hast nur { $has } Münze.
       *[other] Du hast nur { $has } Münzen.
    }
lacks-seals = Arbeiter { $worker } braucht noch { $seals }.
wild-stands-in =
    { $count ->
        [one] Sein Joker ersetzt { $count } davon.
       *[other] Seine Joker ersetzen { $count } davon.
    }
takes-knowledge =
    { $rest ->
        [true]
            { $has ->
                [0] Der Rest würde { $needs } temporäres Wissen kosten, und du hast keines.
               *[other] Der Rest würde { $needs } temporäres Wissen kosten, und du hast nur { $has }.
            }
       *[false]
            { $has ->
                [0] Das würde { $needs } temporäres Wissen kosten, und du hast keines.
               *[other] Das würde { $needs } temporäres Wissen kosten, und du hast nur { $has }.
            }
    }

## The coach’s reasons. “It” is the move.

reason-crew = Damit kannst du in diesem Zug eine Crewkarte einlösen.
reason-objective = Damit kannst du in diesem Zug ein Ziel einlösen.
reason-deliver = Das bringt ein Exemplar ins Museum: { $specimen }.
reason-beagle = Dein Schiff holt zur Beagle auf, also verlierst du bei ihren Zielen weniger.
reason-goal =
    { $points ->
        [one] Das bringt { $points } Punkt mehr beim Beagle-Ziel dieser Runde.
       *[other] Das bringt { $points } Punkte mehr beim Beagle-Ziel dieser Runde.
    }
reason-land = Damit kannst du in diesem Zug einen Entdecker auf einer neuen Insel absetzen.
reason-tent = Das bringt dir ein Lager und seine Belohnung.
reason-research = Damit erforschst du ein Exemplar: { $specimen }.
reason-stack = Damit kannst du in diesem Zug einen Markenstapel leeren und erhältst die Belohnung darunter.
reason-envelope = Damit liegst du auf Umschlag { $envelope } vorn.
reason-unlock = Das öffnet eine stärkere Aktion, die dir eine Gebühr bringt, wenn andere sie nutzen.
reason-seal =
    { $colour ->
        [green] Das bildet einen Arbeiter mit einem grünen Siegel aus.
        [blue] Das bildet einen Arbeiter mit einem blauen Siegel aus.
        [yellow] Das bildet einen Arbeiter mit einem gelben Siegel aus.
        [red] Das bildet einen Arbeiter mit einem roten Siegel aus.
       *[purple] Das bildet einen Arbeiter mit einem violetten Siegel aus.
    }
reason-new-objective = Das gibt dir ein weiteres Ziel, auf das du hinarbeiten kannst.
reason-turn-order = Damit bist du nächste Runde früher am Zug.
reason-points =
    { $points ->
        [one] Das bringt sofort { $points } Punkt für dein Endergebnis.
       *[other] Das bringt sofort { $points } Punkte für dein Endergebnis.
    }
reason-coins =
    { $coins ->
        [one] Das bringt { $coins } Münze ein.
       *[other] Das bringt { $coins } Münzen ein.
    }
reason-save = So sparst du dir die Kosten.

## Habits that a review names, as standalone labels

habit-paid-penalty = Strafe gezahlt, obwohl ein freies Feld besser war
habit-spent-knowledge = Wissen für ein zu schwaches Feld ausgegeben
habit-wrong-worker = Den falschen Arbeiter eingesetzt
habit-passed-exploration = Das Erkunden ausgelassen
habit-passed-navigation = Das Segeln ausgelassen
habit-passed-correspondence = Die Briefe ausgelassen
habit-passed-academy = Die Akademie ausgelassen
habit-passed-special = Eine Spezialaktion übersehen
habit-passed-unlocking = Das Freischalten ausgelassen
habit-passed-museum = Das Museum ausgelassen
habit-passed-objective = Ein neues Ziel ausgelassen
habit-passed-turn-order = Die Zugreihenfolge vernachlässigt
habit-late-claim = Zu spät eingelöst
habit-declined = Auf etwas Lohnendes verzichtet
habit-overpaid = Etwas genommen, das sich nicht lohnte
habit-wrong-stop = Auf einem schwächeren Feld gehalten
habit-wrong-seal = Das falsche Siegel oder den falschen Arbeiter dafür gewählt
habit-wrong-stamp = Die falsche Briefmarke verschickt
habit-wrong-lens = Die schwächere Aktion freigeschaltet
habit-wrong-specimen = Das schwächere Exemplar gewählt
habit-wrong-objective = Das schwächere Ziel oder Fach gewählt
