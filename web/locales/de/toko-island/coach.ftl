## The names of moves

move-tool = { $tool ->
    [rake] Rechen ×{ $digs } nehmen
    [shovel] Schaufel ×{ $digs } nehmen
   *[pickaxe] Spitzhacke ×{ $digs } nehmen
}
move-tool-special = { $tool ->
    [rake] Rechen ×{ $digs } nehmen ({ $special })
    [shovel] Schaufel ×{ $digs } nehmen ({ $special })
   *[pickaxe] Spitzhacke ×{ $digs } nehmen ({ $special })
}
move-dig = { $zone ->
    [beach] In Strandloch { $number } graben
    [jungle] In Dschungelloch { $number } graben
   *[mountains] In Bergloch { $number } graben
}
move-count = { $zone ->
    [beach] Das offene Plättchen aus Strandloch { $number } nehmen
    [jungle] Das offene Plättchen aus Dschungelloch { $number } nehmen
   *[mountains] Das offene Plättchen aus Bergloch { $number } nehmen
}
move-serve = { $extra ->
    [true] Für die Extrakarte nehmen
   *[false] Für die oberste Karte nehmen
}
move-place = In Reihe { $row }, Spalte { $column } legen
move-on = { $extra ->
    [true] Die Extrakarte schon einsammeln
   *[false] Die oberste Karte schon einsammeln
}
move-stop = Den Zug beenden

## What a move does

explain-tool-beach = { $digs ->
    [one] { $digs } Grabung am Strand.
   *[other] { $digs } Grabungen am Strand.
}
explain-tool-jungle = { $digs ->
    [one] { $digs } Grabung im Dschungel.
   *[other] { $digs } Grabungen im Dschungel.
}
explain-tool-mountains = { $digs ->
    [one] { $digs } Grabung in den Bergen.
   *[other] { $digs } Grabungen in den Bergen.
}
explain-unseen = { $size ->
    [small] Ein kleines Plättchen.
    [medium] Ein mittelgroßes Plättchen.
   *[large] Ein großes Plättchen.
}
explain-seen = Ein bekanntes Plättchen: { $piece }.
explain-worth = { $points ->
    [one] Es bringt { $points } Punkt.
   *[other] Es bringt { $points } Punkte.
}
explain-match = Es passt.
explain-serve = Für die Karte, der noch fehlt: { $treasures }.
explain-move-on = Sammelt die Karte ohne den Rest ein: { $treasures }.
explain-place = { $points ->
    [0] Füllt noch keine Reihe oder Spalte.
    [one] Bringt { $points } Punkt.
   *[other] Bringt { $points } Punkte.
}
explain-stop = { $unused ->
    [0] Beendet den Zug.
    [one] Beendet den Zug und lässt { $unused } Grabung verfallen.
   *[other] Beendet den Zug und lässt { $unused } Grabungen verfallen.
}

## Why a move is good. “It” is the move.

reason-seen_match = { $treasure ->
    [tiki] Dort war ein Tiki zu sehen, und die Karte verlangt einen.
    [mask] Dort war eine Maske zu sehen, und die Karte verlangt eine.
    [jade] Dort war ein Jadestein zu sehen, und die Karte verlangt einen.
    [necklace] Dort war eine Halskette zu sehen, und die Karte verlangt eine.
    [fossil] Dort war ein Fossil zu sehen, und die Karte verlangt eins.
   *[comb] Dort war ein Federkamm zu sehen, und die Karte verlangt einen.
}
reason-reaches_match = { $treasure ->
    [tiki] Das reicht bis zu einem Tiki, der schon zu sehen war und zur Karte passt.
    [mask] Das reicht bis zu einer Maske, die schon zu sehen war und zur Karte passt.
    [jade] Das reicht bis zu einem Jadestein, der schon zu sehen war und zur Karte passt.
    [necklace] Das reicht bis zu einer Halskette, die schon zu sehen war und zur Karte passt.
    [fossil] Das reicht bis zu einem Fossil, das schon zu sehen war und zur Karte passt.
   *[comb] Das reicht bis zu einem Federkamm, der schon zu sehen war und zur Karte passt.
}
reason-face_up_match = { $treasure ->
    [tiki] Der Tiki liegt schon offen und passt.
    [mask] Die Maske liegt schon offen und passt.
    [jade] Der Jadestein liegt schon offen und passt.
    [necklace] Die Halskette liegt schon offen und passt.
    [fossil] Das Fossil liegt schon offen und passt.
   *[comb] Der Federkamm liegt schon offen und passt.
}
reason-odds = Ein unbekanntes Plättchen dieser Größe passt in etwa { $times } von 100 Fällen.
reason-look = Das zeigt ein neues Plättchen, das zu einer späteren Karte passen kann.
reason-uncover = Das legt das Plättchen darunter frei.
reason-fresh-beach = { $tokens ->
    [one] Das kann am Strand { $tokens } unbekanntes Plättchen aufdecken.
   *[other] Das kann am Strand { $tokens } unbekannte Plättchen aufdecken.
}
reason-fresh-jungle = { $tokens ->
    [one] Das kann im Dschungel { $tokens } unbekanntes Plättchen aufdecken.
   *[other] Das kann im Dschungel { $tokens } unbekannte Plättchen aufdecken.
}
reason-fresh-mountains = { $tokens ->
    [one] Das kann in den Bergen { $tokens } unbekanntes Plättchen aufdecken.
   *[other] Das kann in den Bergen { $tokens } unbekannte Plättchen aufdecken.
}
reason-bank_card = Damit ist diese Karte sicher.
reason-line = { $points ->
    [one] Das bringt { $points } Punkt in der Vitrine.
   *[other] Das bringt { $points } Punkte in der Vitrine.
}
reminder = { $matches ->
    [true] { $piece } (schon gesehen, passt)
   *[false] { $piece } (schon gesehen, passt nicht)
}

## Habits: the names of mistakes that a player often makes

habit-forgot_match = Einen schon gesehenen Treffer ausgelassen
habit-known_miss = Ein Plättchen aufgedeckt, das erkennbar nicht passte
habit-hasty_find = Einen Treffer genommen, obwohl Warten besser war
habit-poor_odds = Im Loch mit schlechteren Chancen gegraben
habit-wrong_zone = Im Inselteil mit schlechteren Chancen gesucht
habit-wrong_tool = Ein Werkzeug der falschen Stärke gewählt
habit-special_early = Das Sonderplättchen zu früh genutzt
habit-special_late = Das Sonderplättchen zu lange aufgespart
habit-stopped_early = Nützliche Grabungen verfallen lassen
habit-moved_on_early = Eine Karte zu früh eingesammelt
habit-moved_on_late = Zu lange bei einer Karte geblieben
habit-wrong_card = Einen Fund für die falsche Karte genommen
habit-wrong_space = Einen Fund in ein schwächeres Fach gelegt

## Where points come from

source-cards = Karten
source-small = Kleine Schätze
source-medium = Mittelgroße Schätze
source-large = Große Schätze
source-rows = Volle Reihen
source-columns = Volle Spalten
source-lines = Volle Reihen und Spalten
source-treasures = Schätze
bonus = Legendäres Ergebnis
