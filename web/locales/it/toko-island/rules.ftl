## How to play

rules-goal = L’obiettivo
rules-goal-crew = { $cards ->
    [one] Siete un solo equipaggio: si vince o si perde insieme. Per vincere, raccogliete { $cards } carta tesoro prima che finiscano gli attrezzi.
   *[other] Siete un solo equipaggio: si vince o si perde insieme. Per vincere, raccogliete { $cards } carte tesoro prima che finiscano gli attrezzi.
}
rules-goal-tools = { $tools ->
    [one] La nave trasporta { $tools } attrezzo.
   *[other] La nave trasporta { $tools } attrezzi.
}
rules-goal-trophy = È la missione a decidere se la vittoria vale anche un trofeo.
rules-turn = Il tuo turno
rules-step-tool = Scegli un attrezzo. La stiva in cui si trova dice quanti scavi hai. Il rastrello scava sulla spiaggia, la pala nella giungla, il piccone in montagna.
rules-step-dig = A ogni scavo giri il primo gettone coperto di una buca. Puoi andare più a fondo nella stessa buca o provarne un’altra.
rules-step-find = Se il gettone mostra uno dei tesori della carta, li raccogli entrambi e si scopre una nuova carta. Un gettone rimasto scoperto in questo turno può valere per la nuova carta, al costo di uno scavo.
rules-step-stop = Finisci il turno. Gli altri gettoni tornano coperti dov’erano e l’attrezzo si scarta. Tieni a mente quello che hai visto: qui niente te lo ricorderà, a meno che il promemoria non sia attivo.
rules-missions = Le quattro missioni
mission-rule-lamarck = Basta raccogliere le carte. L’attrezzo che hai in mano conta come usato.
mission-rule-kablik = { $small ->
    [one] Un tesoro piccolo vale { $small } punto, uno medio { $medium } e uno grande { $large }.
   *[other] Un tesoro piccolo vale { $small } punti, uno medio { $medium } e uno grande { $large }.
}
mission-rule-herschel = Metti ogni tesoro in una casella libera della sua misura: non potrai più spostarlo. Le righe e le colonne complete danno punti. Se non c’è una casella adatta, il tesoro va messo da parte e la carta vale lo stesso.
mission-rule-darwin = Ogni tesoro diverso di una carta vale 1 punto. Dopo il primo puoi cercare ancora, oppure raccogliere la carta senza spendere scavi. Se gli attrezzi finiscono, una carta con un tesoro già trovato conta come raccolta.
rules-specials = Gettoni speciali
rules-specials-text = Ogni riga o colonna completa del libro dei trofei dà un gettone, per sempre. Portane uno in missione e usalo una sola volta, insieme a un attrezzo.
rules-treasures = I tesori
rules-components = Nota sui componenti
rules-components-text = Toko Island è un gioco di Marie e Wilfried Fort. Questa edizione non ufficiale ha illustrazioni proprie e i suoi componenti standard sono una ricostruzione: l’assortimento di gettoni e attrezzi, le buche, le carte e la vetrina di Herschel rispettano i numeri del regolamento, ma possono differire da quelli della scatola. L’abbinamento tra strumenti e trofei è una nostra scelta, come pure la clessidra e il mappamondo. Chi ha il gioco può caricare gli elenchi veri con un file dei componenti.

## The scholars, explained to a child. Kablik and Herschel are women.

scholar-name-lamarck = Jean-Baptiste Lamarck
scholar-note-lamarck = Un naturalista francese che mise ordine tra gli animali senza spina dorsale: vermi, lumache, granchi e tanti altri.
scholar-name-kablik = Josefina Kablik
scholar-note-kablik = Una botanica ceca che girava per i monti con ogni tempo, in cerca di piante e fossili. Alcuni portano il suo nome.
scholar-name-herschel = Caroline Herschel
scholar-note-herschel = Un’astronoma tedesca che scrutò il cielo notte dopo notte e avvistò otto comete.
scholar-name-darwin = Charles Darwin
scholar-note-darwin = Un naturalista inglese che fece il giro del mondo in nave e poi capì come cambiano gli esseri viventi nel corso del tempo.

## The treasures, explained to a child. Each note follows the treasure’s name.

treasure-note-tiki = Una statuetta intagliata. In tante storie del Pacifico, Tiki è il primo essere umano.
treasure-note-mask = I Māori intagliano nel legno volti come questo, per proteggere una casa o una canoa.
treasure-note-jade = Una pietra di fiume verde e durissima. I Māori la chiamano pounamu e la tramandano in famiglia.
treasure-note-necklace = È fatta di pāua, una lumaca di mare della Nuova Zelanda con la conchiglia che dentro brilla di blu e di viola.
treasure-note-fossil = Una conchiglia a spirale diventata pietra: era di un animale marino del tempo dei dinosauri.
treasure-note-comb = Le sue piume sono del kea, un pappagallo birichino che vive in alto, tra le cime innevate.
