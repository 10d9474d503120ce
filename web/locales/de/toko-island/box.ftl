## Dealing a set-up

deal-first = Wer beginnt
deal-tools = Werkzeuge auf dem Schiff
deal-bay = Laderaum ×{ $digs }
deal-count-rake = { $count } Rechen
deal-count-shovel = { $count ->
    [one] { $count } Schaufel
   *[other] { $count } Schaufeln
}
deal-count-pickaxe = { $count ->
    [one] { $count } Spitzhacke
   *[other] { $count } Spitzhacken
}
deal-note = Mischt die Karten der Mission und die Schatzplättchen selbst, und zwar verdeckt. Die Mischung der Werkzeuge haben wir rekonstruiert. Sie kann vom Original abweichen.

## The score pad

pad-section-cards = Karten
pad-section-ship = Das Schiff
pad-section-finds = Schätze
pad-section-side_b = Die Vitrine
pad-help-side_b = Unsere Seite B ist rekonstruiert. Sieht eure anders aus, zählt die vollen Reihen und Spalten selbst zusammen.
pad-field-collected = Gesammelte Karten
pad-field-tools = Übrige Werkzeuge
pad-field-treasures = Gefundene Schätze
pad-field-board = Vitrine
pad-field-spaces = Gefüllte Fächer
pad-field-points = Punkte für volle Reihen und Spalten
pad-board-ours = Wie hier gezeigt
pad-board-own = Unsere ist anders
pad-space = { $size ->
    [small] Reihe { $row }, Spalte { $column }: klein
    [medium] Reihe { $row }, Spalte { $column }: mittel
   *[large] Reihe { $row }, Spalte { $column }: groß
}

## How the crew did

verdict-lost = Die Werkzeuge sind vor der letzten Karte ausgegangen.
verdict-won = { $points ->
    [one] Alle Karten sind gesammelt, mit { $points } Punkt.
   *[other] Alle Karten sind gesammelt, mit { $points } Punkten.
}
verdict-no-trophy = Eine Trophäe gibt es diesmal nicht.
verdict-trophy = { $shiny ->
    [true] Das ist legendär: eine Glitzertrophäe!
   *[false] Dafür gibt es die Trophäe!
}
