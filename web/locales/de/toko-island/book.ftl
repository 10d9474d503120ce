## Set-up

option-mission = Mission
option-level = Stufe
option-token = Sonderplättchen
no-token = Kein Plättchen
tokens-need-crew = Eine Crew verdient sich Plättchen mit vollen Reihen und Spalten in ihrem Trophäenbuch.
option-memory-aid = Merkhilfe
option-memory-aid-help = Schon gesehene Plättchen behalten ihr Bild, und Tipps sind erlaubt. Eine so gewonnene Trophäe wird markiert.
provenance = Plättchen, Werkzeuge und Karten haben wir rekonstruiert. Sie können vom Original abweichen.

## The trophy book

book-title = Trophäenbuch
book-tally = { $shiny ->
    [0] { $won } von { $places } Trophäen
    [one] { $won } von { $places } Trophäen, { $shiny } glitzert
   *[other] { $won } von { $places } Trophäen, { $shiny } glitzern
}
place-empty = { $place }: Noch nicht gewonnen
place-trophy = { $how ->
    [aided] { $place }: Trophäe, mit Merkhilfe gewonnen
    [box] { $place }: Trophäe, am Brett gewonnen
    [both] { $place }: Trophäe, mit Merkhilfe am Brett gewonnen
   *[plain] { $place }: Trophäe
}
place-shiny = { $how ->
    [aided] { $place }: Glitzertrophäe, mit Merkhilfe gewonnen
    [box] { $place }: Glitzertrophäe, am Brett gewonnen
    [both] { $place }: Glitzertrophäe, mit Merkhilfe am Brett gewonnen
   *[plain] { $place }: Glitzertrophäe
}
token-earned = { $token }: verdient
token-locked = { $token }: noch nicht verdient
earn-by-mission = Ihr bekommt es für alle Trophäen von { $mission }.
earn-by-level = { $level ->
    [easy] Ihr bekommt es für alle Trophäen der Stufe „Leicht“.
    [medium] Ihr bekommt es für alle Trophäen der Stufe „Mittel“.
   *[hard] Ihr bekommt es für alle Trophäen der Stufe „Schwer“.
}
play-mission = Diese Mission spielen

## The result. A title has room for about 20 letters.

result-title-lost = Kein Werkzeug mehr!
result-line-lost = Diesmal behält die Insel ihre Geheimnisse. Versucht es noch mal!
result-title-completed = Die Crew gewinnt!
result-line-completed = Alle Karten sind gesammelt, aber eine Trophäe gibt es diesmal nicht.
result-title-trophy = Eine Trophäe!
result-line-trophy = Die Crew gewinnt. Die Trophäe kommt in ihr Buch.
result-title-legendary = Legendär!
result-line-legendary = Die Crew gewinnt. Die Glitzertrophäe kommt in ihr Buch.
unkept-title = { $shiny ->
    [true] Ein legendärer Sieg!
   *[false] Die Crew gewinnt!
}
unkept-line = { $shiny ->
    [true] Alle Karten sind gesammelt, und das höchste Ziel der Mission ist erreicht.
   *[false] Alle Karten sind gesammelt, und das Ziel der Mission ist erreicht.
}
token-just-earned = { $token } verdient!
short-of-points = { $needed ->
    [one] Für die Trophäe braucht ihr { $needed } Punkt, also { $missing } mehr.
   *[other] Für die Trophäe braucht ihr { $needed } Punkte, also { $missing } mehr.
}
short-of-tools = { $needed ->
    [one] Für die Trophäe muss { $needed } Werkzeug übrig bleiben, also { $missing } mehr.
   *[other] Für die Trophäe müssen { $needed } Werkzeuge übrig bleiben, also { $missing } mehr.
}

## The instrument on each trophy, explained to a child

instrument-name-magnifier = Lupe
instrument-note-magnifier = Durch ihr gewölbtes Glas sieht ein Käferfuß riesig aus.
instrument-name-vials = Fläschchen
instrument-note-vials = Gut verkorkt bringen sie Teichwasser und Samen sicher nach Hause.
instrument-name-microscope = Mikroskop
instrument-note-microscope = Seine Linsen zeigen einen ganzen Zoo in einem Wassertropfen.
instrument-name-hourglass = Sanduhr
instrument-note-hourglass = Seeleute drehten sie jede halbe Stunde um und wussten so, wie spät es war.
instrument-name-lyre = Leier
instrument-note-lyre = Eine kleine Harfe aus alter Zeit und bis heute ein Zeichen für gute Einfälle.
instrument-name-camera = Kamera
instrument-note-camera = Die ersten waren so langsam, dass man minutenlang still sitzen musste.
instrument-name-sundial = Sonnenuhr
instrument-note-sundial = Eine Uhr ganz ohne Räder: Ein Schatten zeigt die Stunde an.
instrument-name-graphometer = Graphometer
instrument-note-graphometer = Wer Landkarten zeichnete, peilte damit zwei Punkte an und las den Winkel dazwischen ab.
instrument-name-telescope = Fernrohr
instrument-note-telescope = Eine Linse an jedem Ende des Rohrs holt die Krater des Mondes ganz nah heran.
instrument-name-compass = Kompass
instrument-note-compass = Seine Nadel ist ein Magnet und zeigt nach Norden, sogar im dichten Nebel.
instrument-name-globe = Globus
instrument-note-globe = Die einzige Karte, auf der alle Meere und Länder ihre wahre Form haben.
instrument-name-sextant = Sextant
instrument-note-sextant = Er misst, wie hoch ein Stern steht. Das verrät einem Schiff, wo es ist.
