## Colours

colour-green = Grün
colour-blue = Blau
colour-yellow = Gelb
colour-red = Rot
colour-purple = Violett
colour-white = Weiß

## Specimens

kind-green-reptile = grünes Reptil
kind-green-plant = grüne Pflanze
kind-green-bird = grüner Vogel
kind-green-fossil = grünes Fossil
kind-blue-reptile = blaues Reptil
kind-blue-plant = blaue Pflanze
kind-blue-bird = blauer Vogel
kind-blue-fossil = blaues Fossil
kind-red-reptile = rotes Reptil
kind-red-plant = rote Pflanze
kind-red-bird = roter Vogel
kind-red-fossil = rotes Fossil
kind-yellow-reptile = gelbes Reptil
kind-yellow-plant = gelbe Pflanze
kind-yellow-bird = gelber Vogel
kind-yellow-fossil = gelbes Fossil
specimen-green-reptile = Riesenschildkröte ({ kind-green-reptile })
specimen-green-plant = Feigenkaktus ({ kind-green-plant })
specimen-green-bird = Grundfink ({ kind-green-bird })
specimen-green-fossil = Farnfossil ({ kind-green-fossil })
specimen-blue-reptile = Meeresschildkröte ({ kind-blue-reptile })
specimen-blue-plant = Passionsblume ({ kind-blue-plant })
specimen-blue-bird = Blaufußtölpel ({ kind-blue-bird })
specimen-blue-fossil = Ammonit ({ kind-blue-fossil })
specimen-red-reptile = Meerechse ({ kind-red-reptile })
specimen-red-plant = Rote Mangrove ({ kind-red-plant })
specimen-red-bird = Fregattvogel ({ kind-red-bird })
specimen-red-fossil = Trilobit ({ kind-red-fossil })
specimen-yellow-reptile = Galápagos-Natter ({ kind-yellow-reptile })
specimen-yellow-plant = Galápagos-Baumwolle ({ kind-yellow-plant })
specimen-yellow-bird = Galápagos-Pinguin ({ kind-yellow-bird })
specimen-yellow-fossil = Toxodon-Schädel ({ kind-yellow-fossil })

## The crew’s trades. A card has room for about 11 letters.

crew-name-1 = Zahlmeister
crew-name-2 = Lotse
crew-name-3 = Biologe
crew-name-4 = Späher
crew-name-5 = Optiker
crew-name-6 = Schreiber
crew-name-7 = Maler
crew-name-8 = Steuermann
crew-name-9 = Schmied
crew-name-10 = Segelmacher
crew-name-11 = Kaplan
crew-name-12 = Sammler
crew-name-13 = Schiffsarzt
crew-name-14 = Kapitän
crew-name-15 = Leutnant
crew-name-16 = Geologe
crew-unnamed = Matrose { $id }

## The diaries’ pages, as titles of about 14 letters

area-exploration = Erkundung
area-navigation = Navigation
area-correspondence = Korrespondenz
area-academy = Akademie
area-special = Spezialtagebuch
area-small = Kleines Tagebuch
special-diary-left = Spezial-
special-diary-right = Tagebuch

## Spots, where workers are placed. Each is drawn as a magnifying glass.

spot-exploration =
    { $number ->
        [1] Erkundung oben
        [2] Erkundung Mitte
        [3] Erkundung unten
       *[other] Erkundung { $number }
    }
spot-navigation =
    { $number ->
        [1] Navigation oben
        [2] Navigation Mitte
        [3] Navigation unten
       *[other] Navigation { $number }
    }
spot-correspondence =
    { $number ->
        [1] Korrespondenz oben
        [2] Korrespondenz Mitte
        [3] Korrespondenz unten
       *[other] Korrespondenz { $number }
    }
spot-academy =
    { $number ->
        [1] Akademie oben
        [2] Akademie Mitte
        [3] Akademie unten
       *[other] Akademie { $number }
    }
spot-special = Spezialplättchen { $number }
spot-unlock =
    { $number ->
        [1] linke Lupe im kleinen Tagebuch
       *[other] rechte Lupe im kleinen Tagebuch
    }
spot-deliver = Lieferfeld
spot-research = Forschungsfeld
spot-objective = Zielfeld
spot-turn-order = Reihenfolgefeld
special-tile = Spezialplättchen „{ $effects }“

## Other places and things

space =
    { $ocean ->
        [true] Ozeanfeld { $number }
       *[false] Feld { $number } von Insel { $island }
    }
slot =
    { $metal ->
        [silver] Silberfach { $number }
       *[gold] Goldfach { $number }
    }
objective =
    { $metal ->
        [silver] Silberziel ({ $needs })
       *[gold] Goldziel ({ $needs })
    }
no-requirements = keine Bedingungen
no-seals = keine Siegel
seal =
    { $colour ->
        [green] Grünes Siegel
        [blue] Blaues Siegel
        [yellow] Gelbes Siegel
        [red] Rotes Siegel
       *[purple] Violettes Siegel
    }
purple-seal = Violettes Siegel: gilt als jede Farbe
temporary-knowledge = { $count } temporäres Wissen

## Quantities that objectives and Beagle goals count

count-green_seals =
    { $count ->
        [one] { $count } grünes Siegel
       *[other] { $count } grüne Siegel
    }
count-blue_seals =
    { $count ->
        [one] { $count } blaues Siegel
       *[other] { $count } blaue Siegel
    }
count-yellow_seals =
    { $count ->
        [one] { $count } gelbes Siegel
       *[other] { $count } gelbe Siegel
    }
count-red_seals =
    { $count ->
        [one] { $count } rotes Siegel
       *[other] { $count } rote Siegel
    }
count-purple_seals =
    { $count ->
        [one] { $count } violettes Siegel
       *[other] { $count } violette Siegel
    }
count-green_specimens =
    { $count ->
        [one] { $count } grünes Exemplar
       *[other] { $count } grüne Exemplare
    }
count-blue_specimens =
    { $count ->
        [one] { $count } blaues Exemplar
       *[other] { $count } blaue Exemplare
    }
count-yellow_specimens =
    { $count ->
        [one] { $count } gelbes Exemplar
       *[other] { $count } gelbe Exemplare
    }
count-red_specimens =
    { $count ->
        [one] { $count } rotes Exemplar
       *[other] { $count } rote Exemplare
    }
count-reptiles =
    { $count ->
        [one] { $count } erforschtes Reptil
       *[other] { $count } erforschte Reptilien
    }
count-plants =
    { $count ->
        [one] { $count } erforschte Pflanze
       *[other] { $count } erforschte Pflanzen
    }
count-birds =
    { $count ->
        [one] { $count } erforschter Vogel
       *[other] { $count } erforschte Vögel
    }
count-fossils =
    { $count ->
        [one] { $count } erforschtes Fossil
       *[other] { $count } erforschte Fossilien
    }
count-empty_stacks =
    { $count ->
        [one] { $count } leerer Markenstapel
       *[other] { $count } leere Markenstapel
    }
count-lenses =
    { $count ->
        [one] { $count } gelegte Linse
       *[other] { $count } gelegte Linsen
    }
count-tents =
    { $count ->
        [one] { $count } aufgestelltes Zelt
       *[other] { $count } aufgestellte Zelte
    }
count-objectives =
    { $count ->
        [one] { $count } eingelöstes Ziel
       *[other] { $count } eingelöste Ziele
    }
count-evolution =
    { $count ->
        [one] { $count } Evolutionsschritt
       *[other] { $count } Evolutionsschritte
    }
count-ship =
    { $count ->
        [0] kein Anschluss an die Beagle
       *[other] Anschluss an die Beagle
    }
count-coins =
    { $count ->
        [one] { $count } Münze im Vorrat
       *[other] { $count } Münzen im Vorrat
    }
count-vp =
    { $count ->
        [one] { $count } erzielter Punkt
       *[other] { $count } erzielte Punkte
    }
count-knowledge = { $count } temporäres Wissen im Vorrat
goal-pays =
    { $what ->
        [green_seals] { $points } je grünes Siegel
        [blue_seals] { $points } je blaues Siegel
        [yellow_seals] { $points } je gelbes Siegel
        [red_seals] { $points } je rotes Siegel
        [green_specimens] { $points } je grünes Exemplar
        [blue_specimens] { $points } je blaues Exemplar
        [yellow_specimens] { $points } je gelbes Exemplar
        [red_specimens] { $points } je rotes Exemplar
        [reptiles] { $points } je erforschtes Reptil
        [plants] { $points } je erforschte Pflanze
        [birds] { $points } je erforschten Vogel
        [fossils] { $points } je erforschtes Fossil
        [empty_stacks] { $points } je leeren Markenstapel
        [lenses] { $points } je gelegte Linse
        [tents] { $points } je aufgestelltes Zelt
        [objectives] { $points } je eingelöstes Ziel
        [evolution] { $points } je Evolutionsschritt
       *[ship] { $points } bei Anschluss an die Beagle
    }

## Where a gain came from. It stands in brackets, or after a colon.

source-special = Spezialplättchen
source-space = Feld der Seekarte
source-ribbon = Band
source-finish = zuerst am Ende
source-camp = Lager
source-tent = Zelt
source-stack = geleerter Stapel
source-correspondence = Umschlag
source-museum = Museum
source-lens = Gebühr für eine Linse
source-option =
    { $option ->
        [rest] Ausruhen
        [special] Spezialtagebuch
       *[objective] abgeworfenes Ziel
    }
source-bonus_card = Bonuskarte
source-lap = Umrundung der Bonusleiste
source-row = Siegel der Reihe { $row }

## Sources of points, as headings. On a phone a word of over 13 letters needs a soft hyphen, "\u00ad".

score-track = Bisherige Punkte
score-islands = Inseln
score-ocean = Ozean
score-campsites = Lager
score-diary = Spezial{"\u00ad"}tagebuch
score-crew = Crew
score-correspondence = Umschläge
score-goals = Beagle-Ziele
score-bonus = Bonusleiste
score-objectives = Ziele
score-seals = Siegel der Arbeiter
score-tents = Alle Zelte aufgestellt
score-evolution = Evolutions{"\u00ad"}theorie
score-coins = Münzen
score-knowledge = Temporäres Wissen
