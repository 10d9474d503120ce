## Gains. These also follow the verb “gains”.

gain-vp =
    { $amount ->
        [one] { $amount } Punkt
       *[other] { $amount } Punkte
    }
gain-coins =
    { $amount ->
        [one] { $amount } Münze
       *[other] { $amount } Münzen
    }
gain-knowledge = { $amount } Wissen
gain-evolution =
    { $amount ->
        [one] { $amount } Evolutions{"\u00ad"}schritt
       *[other] { $amount } Evolutions{"\u00ad"}schritte
    }
gain-free_scrolls = ab sofort kostenlose Schriftrollen
gain-book =
    { $amount ->
        [one] { $amount } Buch mehr am Ende
       *[other] { $amount } Bücher mehr am Ende
    }
gain-fifth_worker = Arbeiter Nr. 5
gain-penalty_cut =
    { $amount ->
        [one] { $amount } Münze Nachlass auf jede Strafe
       *[other] { $amount } Münzen Nachlass auf jede Strafe
    }
gain-lag_cap =
    { $amount ->
        [one] höchstens { $amount } Punkt Abzug je Rückstandsmarker
       *[other] höchstens { $amount } Punkte Abzug je Rückstandsmarker
    }
gain-bonus =
    { $amount ->
        [one] { $amount } Bonusschritt
       *[other] { $amount } Bonusschritte
    }
nothing = nichts

## Actions

action-specimen = ein Exemplar erforschen
research-named = { $specimen } erforschen
action-turn_order = in der Zugreihenfolge vorrücken
action-explore =
    { $flexible ->
        [true]
            { $amount ->
                [one] { $amount } Feld mit Zwischenhalt erkunden
               *[other] { $amount } Felder mit Zwischenhalt erkunden
            }
       *[false]
            { $amount ->
                [one] { $amount } Feld erkunden
               *[other] { $amount } Felder erkunden
            }
    }
action-navigate =
    { $flexible ->
        [true]
            { $amount ->
                [one] { $amount } Feld mit Zwischenhalt segeln
               *[other] { $amount } Felder mit Zwischenhalt segeln
            }
       *[false]
            { $amount ->
                [one] { $amount } Feld segeln
               *[other] { $amount } Felder segeln
            }
    }
action-ship_to_beagle = zum Feld der Beagle segeln
action-stamps =
    { $amount ->
        [one] { $amount } Briefmarke verschicken
       *[other]
            { $flexible ->
                [true] { $amount } Briefmarken beliebig verteilen
               *[false] { $amount } Briefmarken verschicken
            }
    }
action-academy =
    { $amount ->
        [0] ein Siegel kaufen
        [one] ein Siegel mit { $amount } Münze Rabatt kaufen
       *[other] ein Siegel mit { $amount } Münzen Rabatt kaufen
    }
action-free_seal = gratis ein Siegel von den Schriftrollen nehmen
action-purple_seal = gratis ein violettes Siegel nehmen
action-unlock = ein Aktionsfeld freischalten
action-free_unlock = gratis ein Aktionsfeld freischalten
action-locked_action = eine gesperrte Aktion ausführen
action-camp = ein Zelt aufstellen
pitch-for =
    { $coins ->
        [0] gratis ein Zelt aufstellen
        [one] für { $coins } Münze ein Zelt aufstellen
       *[other] für { $coins } Münzen ein Zelt aufstellen
    }
action-tent_anywhere = ein Zelt in einem beliebigen Lager aufstellen
action-repeat_camp = ein Lager erneut nutzen
action-place_explorer = einen Entdecker auf einer neuen Insel absetzen
land-on = einen Entdecker auf Insel { $island } absetzen
action-deliver = ein Exemplar liefern
action-repeat_delivery = eine Lieferung wiederholen
action-research_museum = ein ausgestelltes Exemplar erforschen
action-research_island = ein Exemplar auf einer Insel erforschen
action-research_any = ein beliebiges Exemplar erforschen
action-objective = ein Ziel nehmen
action-waive_objective = ein unerfülltes Ziel einlösen
action-copy_crew = eine offene Crewkarte kopieren
action-prolific = eine Briefmarke auf jeden Umschlag legen

## The two moves spelled out, for tooltips

deed-explore =
    { $flexible ->
        [true]
            { $amount ->
                [one] einen Entdecker { $amount } Feld mit Zwischenhalt bewegen
               *[other] einen Entdecker bis zu { $amount } Felder mit Zwischenhalt bewegen
            }
       *[false]
            { $amount ->
                [one] einen Entdecker { $amount } Feld bewegen
               *[other] einen Entdecker bis zu { $amount } Felder bewegen
            }
    }
deed-navigate =
    { $flexible ->
        [true]
            { $amount ->
                [one] { $amount } Feld mit Zwischenhalt segeln
               *[other] bis zu { $amount } Felder mit Zwischenhalt segeln
            }
       *[false]
            { $amount ->
                [one] { $amount } Feld segeln
               *[other] bis zu { $amount } Felder segeln
            }
    }

## Labels made of labels. $action, $first and $next are actions; $gains and $price are quantities.

take-gains = { $gains } erhalten
trade = { $price } gegen { $gains } tauschen
priced = { $action } (kostet { $price })
then = { $first }, dann { $next }
then-again = { $first }, dann noch einmal für { $price }
repeated = { $action } ({ $times }×)
one-of = wahlweise { $options }
quoted = „{ $label }“

## Captions beside a glass: at most two lines of about 11 letters. "\u00a0" keeps a figure on its word’s line.

caption-explore = Erkunden{"\u00a0"}{ $amount }
caption-navigate = Segeln{"\u00a0"}{ $amount }
caption-evolution = Evolution{"\u00a0"}{ $amount }
caption-stamps =
    { $amount ->
        [one] { $amount } Marke
       *[other] { $amount } Marken
    }
caption-free_seal = Siegel gratis
caption-purple_seal = Violettes Siegel
caption-unlock = Freischalten
caption-free_unlock = Linse gratis
caption-locked_action = Gesperrte Aktion
caption-tent_anywhere = Zelt überall
caption-place_explorer = Neuer Entdecker
caption-repeat_delivery = Erneut liefern
caption-research_any = Frei forschen
brief-seals = { $count } Siegel
brief-trade = Wissen tauschen
brief-choice = Auswahl
brief-instant-objective = Sofortziel

## Help

help-knowledge = Temporäres Wissen ersetzt einmalig ein Siegel, das einem Arbeiter fehlt.
help-evolution = Evolutionsschritte führen zu Büchern, die am Ende je nach Museum Punkte bringen.
help-specimen = Ein erforschtes Exemplar zählt für Ziele und Beagle-Ziele und kann geliefert werden.
help-turn_order = Sind alle Arbeiter eingesetzt, rückt nach vorn, wer hier steht, in der Reihenfolge der Ankunft.
help-free_scrolls = Mit kostenlosen Schriftrollen zahlst du für ein Siegel nur den Siegelplatz des Arbeiters.
help-explore = Ein Entdecker zieht vorwärts und erhält nur, was auf seinem letzten Feld liegt.
help-navigate = Segle, um mit der Beagle mitzuhalten und neue Inseln zu erreichen.
help-stamps = Wer die meisten Briefmarken auf einem Umschlag hat, erhält jede Runde dessen Belohnung. Auch ein geleerter Stapel bringt etwas.
help-academy = Ein Siegel von den Schriftrollen bildet einen Arbeiter dauerhaft aus und öffnet ihm bessere Aktionsfelder.
help-purple_seal = Ein violettes Siegel ist ein Joker für Aktionsfelder und Crew, aber nicht für Ziele und Beagle-Ziele.
help-unlock = Zahle, lege deine Linse auf ein gesperrtes Aktionsfeld und führe seine Aktion sofort ohne Siegel aus.
help-free_unlock = Lege deine Linse auf ein gesperrtes Aktionsfeld und führe seine Aktion sofort ohne Siegel aus.
help-locked_action = Eine gesperrte Aktion braucht keine Siegel, und das Aktionsfeld bleibt gesperrt.
help-camp = Bezahle den nächsten freien Zeltplatz. Dann erhältst du die Belohnung des Lagers und die deines Zelts.
help-tent_anywhere = Weder Entdecker noch Schiff müssen dort sein, aber den Zeltplatz bezahlst du trotzdem.
help-repeat_camp = Nimm kostenlos die Belohnung eines Lagers, in dem du ein Zelt hast.
help-deliver = Gib dem Museum ein Exemplar, das du erforscht hast, für Münzen und Evolutionsschritte.
help-repeat_delivery = Werte ein Exemplar, das du erforscht hast und das schon geliefert wurde, als würdest du es jetzt liefern. Was seit dem Aufbau ausgestellt ist, zählt nicht.
help-research_island = Das Exemplar darf irgendwo auf einer Insel liegen, auf der du einen Entdecker hast.
help-objective = Erfülle ein Ziel und löse es dann für die Belohnung und die Punkte eines Fachs ein.
help-waive_objective = Ein Ziel aus deiner Reserve darf in ein leeres Fach beliebiger Farbe, zum Preis dieses Fachs.

## What a worker’s distinction adds

bonus-steps =
    { $count ->
        [one] { $count } Schritt mehr
       *[other] { $count } Schritte mehr
    }
bonus-stamps =
    { $count ->
        [one] { $count } Briefmarke mehr
       *[other] { $count } Briefmarken mehr
    }
bonus-discount =
    { $coins ->
        [one] { $coins } Münze Rabatt je Siegel
       *[other] { $coins } Münzen Rabatt je Siegel
    }
bonus-split = freie Verteilung der Briefmarken
bonus-stop = ein Zwischenhalt
bonus-action = eine Zusatzaktion ({ $action })
brief-split = teilen
brief-stop = Halt

## Prices. $price and $total are quantities; $amount is a quantity or a bare figure.

costs = Kostet { $price }.
costs-nothing = Kostenlos.
charge-penalty = { $amount } für das besetzte Tagebuch
charge-unlock = { $amount } fürs Freischalten
charge-scroll = { $amount } für die Schriftrolle
charge-seal_slot = { $amount } für den Siegelplatz
charge-camp = { $amount } für den Zeltplatz
charge-slot = { $amount } für das Fach
itemised =
    { $discount ->
        [0] { $total } ({ $charges })
       *[other] { $total } ({ $charges }, abzüglich { $discount } Rabatt)
    }
