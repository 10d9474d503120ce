## The turn line: one short line above the table

prompt-over = Die Expedition ist zu Ende.
prompt-dealing = Das Schiff wird beladen …
prompt-picking = { $name } wählt ein Werkzeug.
prompt-digging = { $zone ->
    [beach] { $name } gräbt am Strand.
    [jungle] { $name } gräbt im Dschungel.
   *[mountains] { $name } gräbt in den Bergen.
}
prompt-tool = { $name }: Wähle ein Werkzeug auf dem Schiff.
prompt-armed = { $name }: Jetzt ein Werkzeug.
prompt-dig = { $zone ->
    [beach] { $name }: Grabe am Strand (noch { $left }-mal).
    [jungle] { $name }: Grabe im Dschungel (noch { $left }-mal).
   *[mountains] { $name }: Grabe in den Bergen (noch { $left }-mal).
}
prompt-count = { $name }: Ein offenes Plättchen passt. Nimm es!
prompt-stop = { $name }: Schau gut hin und beende dann den Zug.
prompt-serve = { $name }: Wähle eine Karte für diesen Schatz.
prompt-place = { $name }: Wähle ein Fach in der Vitrine.

## Tips, read aloud to a six-year-old: short, simple, and with no signs or abbreviations

tip-title = So geht’s
find-first = { $treasure ->
    [tiki] Finde den Tiki!
    [mask] Finde die Maske!
    [jade] Finde den Jadestein!
    [necklace] Finde die Halskette!
    [fossil] Finde das Fossil!
   *[comb] Finde den Federkamm!
}
find-or = { $treasure ->
    [tiki] Oder den Tiki!
    [mask] Oder die Maske!
    [jade] Oder den Jadestein!
    [necklace] Oder die Halskette!
    [fossil] Oder das Fossil!
   *[comb] Oder den Federkamm!
}
tip-goal = { $cards ->
    [one] Sammelt { $cards } Karte, dann gewinnt ihr!
   *[other] Sammelt alle { $cards } Karten, dann gewinnt ihr!
}
tip-special = Tippe hier, dann kann dein Werkzeug mehr!
tip-remember = Merk dir, wo dieser Schatz liegt!
tip-watch = Schau, was { $name } findet!
tip-hunt = Such auch die anderen Schätze!

## The tip for the next step. It is $named where several people share the device.

step-tool = { $named ->
    [true] { $name }, such dir ein Werkzeug aus!
   *[false] Such dir ein Werkzeug aus!
}
step-dig = { $named ->
    [true] { $name }, tippe auf ein Plättchen und dreh es um!
   *[false] Tippe auf ein Plättchen und dreh es um!
}
step-count = { $named ->
    [true] { $name }, dieser Schatz passt. Nimm ihn!
   *[false] Dieser Schatz passt. Nimm ihn!
}
step-stop = { $named ->
    [true] { $name }, tippe hier, dann bist du fertig!
   *[false] Tippe hier, dann bist du fertig!
}
step-place = { $named ->
    [true] { $name }, leg den Schatz in ein passendes Fach!
   *[false] Leg den Schatz in ein passendes Fach!
}
step-serve = { $named ->
    [true] { $name }, such eine Karte für den Schatz aus!
   *[false] Such eine Karte für den Schatz aus!
}
step-move-on = { $named ->
    [true] { $name }, tippe auf den Pfeil und nimm die Karte!
   *[false] Tippe auf den Pfeil und nimm die Karte!
}

## The log. $piece is a treasure with its size: “small mask”.

log-card = { $extra ->
    [true] Die Extrakarte zeigt: { $treasures }.
   *[false] Die neue Karte zeigt: { $treasures }.
}
log-tool = { $tool ->
    [rake] { $name } nimmt einen Rechen.
    [shovel] { $name } nimmt eine Schaufel.
   *[pickaxe] { $name } nimmt eine Spitzhacke.
}
log-special = { $token ->
    [plus2] Dazu kommt das Plättchen „+2“.
    [times2] Dazu kommt das Plättchen „×2“.
    [plus3] Dazu kommt das Plättchen „+3“.
    [extra_card] Dazu kommt das Plättchen „Extrakarte“.
    [rake] Dazu kommt das Plättchen „Rechen“.
    [shovel] Dazu kommt das Plättchen „Schaufel“.
   *[pickaxe] Dazu kommt das Plättchen „Spitzhacke“.
}
log-digs-beach = { $digs ->
    [one] Das reicht für { $digs } Grabung am Strand.
   *[other] Das reicht für { $digs } Grabungen am Strand.
}
log-digs-jungle = { $digs ->
    [one] Das reicht für { $digs } Grabung im Dschungel.
   *[other] Das reicht für { $digs } Grabungen im Dschungel.
}
log-digs-mountains = { $digs ->
    [one] Das reicht für { $digs } Grabung in den Bergen.
   *[other] Das reicht für { $digs } Grabungen in den Bergen.
}
log-turned = { $zone ->
    [beach] { $name } deckt in Strandloch { $number } auf: { $piece }.
    [jungle] { $name } deckt in Dschungelloch { $number } auf: { $piece }.
   *[mountains] { $name } deckt in Bergloch { $number } auf: { $piece }.
}
log-hidden-beach = { $size ->
    [small] { $name } deckt in Strandloch { $number } ein kleines Plättchen auf.
    [medium] { $name } deckt in Strandloch { $number } ein mittelgroßes Plättchen auf.
   *[large] { $name } deckt in Strandloch { $number } ein großes Plättchen auf.
}
log-hidden-jungle = { $size ->
    [small] { $name } deckt in Dschungelloch { $number } ein kleines Plättchen auf.
    [medium] { $name } deckt in Dschungelloch { $number } ein mittelgroßes Plättchen auf.
   *[large] { $name } deckt in Dschungelloch { $number } ein großes Plättchen auf.
}
log-hidden-mountains = { $size ->
    [small] { $name } deckt in Bergloch { $number } ein kleines Plättchen auf.
    [medium] { $name } deckt in Bergloch { $number } ein mittelgroßes Plättchen auf.
   *[large] { $name } deckt in Bergloch { $number } ein großes Plättchen auf.
}
log-match = Das passt: { $piece }!
log-counted = { $name } verbraucht eine Grabung und nimmt ein offenes Plättchen: { $piece }!
log-placed = { $treasure ->
    [tiki] { $name } legt den Tiki in Reihe { $row }, Spalte { $column }.
    [mask] { $name } legt die Maske in Reihe { $row }, Spalte { $column }.
    [jade] { $name } legt den Jadestein in Reihe { $row }, Spalte { $column }.
    [necklace] { $name } legt die Halskette in Reihe { $row }, Spalte { $column }.
    [fossil] { $name } legt das Fossil in Reihe { $row }, Spalte { $column }.
   *[comb] { $name } legt den Federkamm in Reihe { $row }, Spalte { $column }.
}
log-line-scored = { $points ->
    [one] Das bringt { $points } Punkt.
   *[other] Das bringt { $points } Punkte.
}
log-scored = { $treasure ->
    [tiki] Der Tiki bringt { $points }.
    [mask] Die Maske bringt { $points }.
    [jade] Der Jadestein bringt { $points }.
    [necklace] Die Halskette bringt { $points }.
    [fossil] Das Fossil bringt { $points }.
   *[comb] Der Federkamm bringt { $points }.
}
log-no-space = { $size ->
    [small] In der Vitrine ist kein kleines Fach mehr frei.
    [medium] In der Vitrine ist kein mittelgroßes Fach mehr frei.
   *[large] In der Vitrine ist kein großes Fach mehr frei.
}
log-set-aside = { $treasure ->
    [tiki] Der Tiki wird beiseitegelegt.
    [mask] Die Maske wird beiseitegelegt.
    [jade] Der Jadestein wird beiseitegelegt.
    [necklace] Die Halskette wird beiseitegelegt.
    [fossil] Das Fossil wird beiseitegelegt.
   *[comb] Der Federkamm wird beiseitegelegt.
}
log-moved-on = { $name } sammelt die Karte ein, ohne weiterzusuchen.
log-collected = Das ist Karte { $total } von { $cards }.
log-unfinished = Die angefangene Karte hat einen Fund und zählt als Karte { $total } von { $cards }.
log-stopped = { $tokens ->
    [0] { $name } beendet den Zug.
   *[other] { $name } legt { $tokens } Plättchen zurück.
}
log-tools-left = { $tools ->
    [one] Auf dem Schiff liegt noch { $tools } Werkzeug.
   *[other] Auf dem Schiff liegen noch { $tools } Werkzeuge.
}
log-ended-lost = Die Werkzeuge sind aufgebraucht, die Expedition ist gescheitert.
log-ended-completed = Die Crew gewinnt, verfehlt aber das Ziel der Mission.
log-ended-trophy = Die Crew gewinnt und erreicht das Ziel der Mission!
log-ended-legendary = Die Crew gewinnt mit einem legendären Ergebnis!
