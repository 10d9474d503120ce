## The turn line: one short line above the table

prompt-over = La spedizione è finita.
prompt-dealing = Si carica la nave…
prompt-picking = { $name } sceglie un attrezzo.
prompt-digging = { $zone ->
    [beach] { $name } scava sulla spiaggia.
    [jungle] { $name } scava nella giungla.
   *[mountains] { $name } scava in montagna.
}
prompt-tool = { $name }: scegli un attrezzo sulla nave.
prompt-armed = { $name }: ora un attrezzo.
prompt-dig = { $left ->
    [one] { $zone ->
        [beach] { $name }: scava sulla spiaggia (ancora { $left } volta).
        [jungle] { $name }: scava nella giungla (ancora { $left } volta).
       *[mountains] { $name }: scava in montagna (ancora { $left } volta).
    }
   *[other] { $zone ->
        [beach] { $name }: scava sulla spiaggia (ancora { $left } volte).
        [jungle] { $name }: scava nella giungla (ancora { $left } volte).
       *[mountains] { $name }: scava in montagna (ancora { $left } volte).
    }
}
prompt-count = { $name }: un gettone scoperto va bene. Prendilo!
prompt-stop = { $name }: guarda bene, poi finisci il turno.
prompt-serve = { $name }: scegli una carta per questo tesoro.
prompt-place = { $name }: scegli una casella della vetrina.

## Tips, read aloud to a six-year-old: short, simple, and with no signs or abbreviations

tip-title = Cosa fare
find-first = { $treasure ->
    [tiki] Trova il tiki!
    [mask] Trova la maschera!
    [jade] Trova la pietra di giada!
    [necklace] Trova la collana!
    [fossil] Trova il fossile!
   *[comb] Trova il pettine piumato!
}
find-or = { $treasure ->
    [tiki] Oppure il tiki!
    [mask] Oppure la maschera!
    [jade] Oppure la pietra di giada!
    [necklace] Oppure la collana!
    [fossil] Oppure il fossile!
   *[comb] Oppure il pettine piumato!
}
tip-goal = { $cards ->
    [one] Raccogli { $cards } carta per vincere!
   *[other] Raccogli { $cards } carte per vincere!
}
tip-special = Tocca qui per fare un super turno!
tip-remember = Ricorda dov’è questo tesoro!
tip-watch = Guarda che cosa trova { $name }!
tip-hunt = Cerca anche gli altri tesori!

## The tip for the next step. It is $named where several people share the device.

step-tool = { $named ->
    [true] { $name }, scegli un attrezzo!
   *[false] Scegli un attrezzo!
}
step-dig = { $named ->
    [true] { $name }, tocca un gettone per girarlo!
   *[false] Tocca un gettone per girarlo!
}
step-count = { $named ->
    [true] { $name }, questo è giusto. Prendilo!
   *[false] Questo è giusto. Prendilo!
}
step-stop = { $named ->
    [true] { $name }, tocca qui per finire il turno!
   *[false] Tocca qui per finire il turno!
}
step-place = { $named ->
    [true] { $name }, metti il tesoro in una casella della sua misura!
   *[false] Metti il tesoro in una casella della sua misura!
}
step-serve = { $named ->
    [true] { $name }, scegli una carta per il tesoro!
   *[false] Scegli una carta per il tesoro!
}
step-move-on = { $named ->
    [true] { $name }, tocca la freccia e prendi la carta!
   *[false] Tocca la freccia e prendi la carta!
}

## The log. $piece is a treasure with its size: “small mask”.

log-card = { $extra ->
    [true] Si scopre una carta extra: { $treasures }.
   *[false] Si scopre una nuova carta: { $treasures }.
}
log-tool = { $tool ->
    [rake] { $name } prende un rastrello.
    [shovel] { $name } prende una pala.
   *[pickaxe] { $name } prende un piccone.
}
log-special = { $token ->
    [plus2] Usa anche il gettone +2.
    [times2] Usa anche il gettone ×2.
    [plus3] Usa anche il gettone +3.
    [extra_card] Usa anche il gettone carta extra.
    [rake] Usa anche il gettone rastrello.
    [shovel] Usa anche il gettone pala.
   *[pickaxe] Usa anche il gettone piccone.
}
log-digs-beach = { $digs ->
    [one] Può fare { $digs } scavo sulla spiaggia.
   *[other] Può fare { $digs } scavi sulla spiaggia.
}
log-digs-jungle = { $digs ->
    [one] Può fare { $digs } scavo nella giungla.
   *[other] Può fare { $digs } scavi nella giungla.
}
log-digs-mountains = { $digs ->
    [one] Può fare { $digs } scavo in montagna.
   *[other] Può fare { $digs } scavi in montagna.
}
log-turned = { $zone ->
    [beach] { $name } gira un gettone nella buca { $number } della spiaggia: { $piece }.
    [jungle] { $name } gira un gettone nella buca { $number } della giungla: { $piece }.
   *[mountains] { $name } gira un gettone nella buca { $number } della montagna: { $piece }.
}
log-hidden-beach = { $size ->
    [small] { $name } gira un gettone piccolo nella buca { $number } della spiaggia.
    [medium] { $name } gira un gettone medio nella buca { $number } della spiaggia.
   *[large] { $name } gira un gettone grande nella buca { $number } della spiaggia.
}
log-hidden-jungle = { $size ->
    [small] { $name } gira un gettone piccolo nella buca { $number } della giungla.
    [medium] { $name } gira un gettone medio nella buca { $number } della giungla.
   *[large] { $name } gira un gettone grande nella buca { $number } della giungla.
}
log-hidden-mountains = { $size ->
    [small] { $name } gira un gettone piccolo nella buca { $number } della montagna.
    [medium] { $name } gira un gettone medio nella buca { $number } della montagna.
   *[large] { $name } gira un gettone grande nella buca { $number } della montagna.
}
log-match = È il tesoro giusto: { $piece }!
log-counted = { $name } spende uno scavo per prendere un gettone scoperto: { $piece }!
log-placed = { $treasure ->
    [tiki] { $name } mette il tiki in riga { $row }, colonna { $column }.
    [mask] { $name } mette la maschera in riga { $row }, colonna { $column }.
    [jade] { $name } mette la pietra di giada in riga { $row }, colonna { $column }.
    [necklace] { $name } mette la collana in riga { $row }, colonna { $column }.
    [fossil] { $name } mette il fossile in riga { $row }, colonna { $column }.
   *[comb] { $name } mette il pettine piumato in riga { $row }, colonna { $column }.
}
log-line-scored = { $points ->
    [one] Così fa { $points } punto.
   *[other] Così fa { $points } punti.
}
log-scored = { $treasure ->
    [tiki] Il tiki vale { $points }.
    [mask] La maschera vale { $points }.
    [jade] La pietra di giada vale { $points }.
    [necklace] La collana vale { $points }.
    [fossil] Il fossile vale { $points }.
   *[comb] Il pettine piumato vale { $points }.
}
log-no-space = { $size ->
    [small] Nella vetrina non restano caselle piccole.
    [medium] Nella vetrina non restano caselle medie.
   *[large] Nella vetrina non restano caselle grandi.
}
log-set-aside = { $treasure ->
    [tiki] Il tiki viene messo da parte.
    [mask] La maschera viene messa da parte.
    [jade] La pietra di giada viene messa da parte.
    [necklace] La collana viene messa da parte.
    [fossil] Il fossile viene messo da parte.
   *[comb] Il pettine piumato viene messo da parte.
}
log-moved-on = { $name } raccoglie la carta e passa oltre.
log-collected = { $total ->
    [one] Siamo a { $total } carta su { $cards }.
   *[other] Siamo a { $total } carte su { $cards }.
}
log-unfinished = La carta incompleta ha già un tesoro, quindi conta come carta { $total } di { $cards }.
log-stopped = { $tokens ->
    [0] { $name } finisce il turno.
    [one] { $name } rimette a posto { $tokens } gettone.
   *[other] { $name } rimette a posto { $tokens } gettoni.
}
log-tools-left = { $tools ->
    [one] Sulla nave resta { $tools } attrezzo.
   *[other] Sulla nave restano { $tools } attrezzi.
}
log-ended-lost = Gli attrezzi sono finiti: la spedizione è fallita.
log-ended-completed = L’equipaggio vince, ma non raggiunge l’obiettivo della missione.
log-ended-trophy = L’equipaggio vince e raggiunge l’obiettivo della missione!
log-ended-legendary = L’equipaggio vince con un risultato leggendario!
