## Parts of the table

island = Die Insel
pane = Das Schiff und die Sammlung
ship = Das Schiff
cabinet = Die Vitrine
mission = Die Mission
crew = Die Crew
playing = { $name } ist am Zug
memory-aid-on = Merkhilfe: Schon gesehene Plättchen zeigen ihr Bild.

## The island

hole = { $count ->
    [0] { $hole }: nichts verdeckt
    [one] { $hole }: { $count } verdecktes Plättchen ({ $sizes })
   *[other] { $hole }: { $count } verdeckte Plättchen ({ $sizes })
}
seen-here = Hier gesehen: { $piece }
face-up = { $hole }, aufgedeckt: { $piece }
count-detail = Nimm es für die Karte. Das kostet eine Grabung.
barred-empty = Dieses Loch ist leer.
barred-all_turned = Hier ist schon alles aufgedeckt.
barred-no_tool = Wähle zuerst ein Werkzeug auf dem Schiff.
barred-other_zone = Mit diesem Werkzeug kannst du hier nicht graben.
barred-no_actions = Du hast keine Grabung mehr. Beende den Zug.
barred-busy = Zuerst ist der gerade gefundene Schatz dran.
barred-over = Die Partie ist vorbei.
hand = { $digs ->
    [one] { $tool }: noch { $left } von { $digs } Grabung
   *[other] { $tool }: noch { $left } von { $digs } Grabungen
}
end-turn = Zug beenden
end-turn-detail = Offene Plättchen kommen zurück, also schau sie dir vorher gut an.
end-turn-wait = Lass erst alle hinschauen.

## The ship

bay = { $digs ->
    [one] Werkzeuge mit { $digs } Grabung
   *[other] Werkzeuge mit { $digs } Grabungen
}
tool = { $tool } ×{ $digs }
tool-turns-beach = Deckt { $digs } Plättchen am Strand auf.
tool-turns-jungle = Deckt { $digs } Plättchen im Dschungel auf.
tool-turns-mountains = Deckt { $digs } Plättchen in den Bergen auf.
tool-out = Nur ein Werkzeug pro Zug. Beende erst diesen Zug.
special-detail = Einmal pro Partie. Wähle es und dann ein Werkzeug.
special-idle = Du setzt es zu Beginn eines Zugs mit einem Werkzeug ein.
special-useless = Es bringt gerade nichts.

## Cards

card-wanted = Gesucht: { $treasures }
card-found = Gefunden: { $treasures }
card-collected = Gesammelt: { $treasures }
card-to-find = Noch zu finden: { $treasures }
serve-detail = Nimm den Schatz für diese Karte.
collect-card = Diese Karte einsammeln
collect-card-detail = Das kostet keine Grabung, aber ihre übrigen Schätze bringen keine Punkte.
pile = { $count ->
    [one] { $count } verdeckte Karte
   *[other] { $count } verdeckte Karten
}

## The cabinet

size-scores = { $size ->
    [small] Ein kleiner Schatz bringt { $points }
    [medium] Ein mittelgroßer Schatz bringt { $points }
   *[large] Ein großer Schatz bringt { $points }
}
shelf = { $found ->
    [0] { $treasure }: { $found } von { $all } gesammelt
   *[other] { $treasure }: { $found } von { $all } gesammelt ({ $sizes })
}
space-filled = Reihe { $row }, Spalte { $column }: { $piece }
space-free = { $size ->
    [small] Reihe { $row }, Spalte { $column }: frei, klein
    [medium] Reihe { $row }, Spalte { $column }: frei, mittelgroß
   *[large] Reihe { $row }, Spalte { $column }: frei, groß
}
scores-now = { $points ->
    [one] Bringt sofort { $points } Punkt.
   *[other] Bringt sofort { $points } Punkte.
}
wrong-size = Dieses Fach ist für eine andere Größe.
line-row = { $full ->
    [true] Reihe { $number }: { $points }, gewertet
   *[false] Reihe { $number }: { $points }, sobald sie voll ist
}
line-column = { $full ->
    [true] Spalte { $number }: { $points }, gewertet
   *[false] Spalte { $number }: { $points }, sobald sie voll ist
}
set-aside = Beiseitegelegt: { $piece }
