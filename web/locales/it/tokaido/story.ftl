## The log

log-lined-up =
    { $change ->
        [gain] { $name } si mette in fila alla partenza e ottiene { $coins }.
        [loss] { $name } si mette in fila alla partenza e cede { $coins }.
       *[none] { $name } si mette in fila alla partenza.
    }
log-neutral-lined-up = La pedina neutrale si mette in fila alla partenza.
log-moved =
    { $place ->
        [town] { $name } arriva a { $label }.
        [inn] { $name } va alla locanda.
        [village] { $name } va in un villaggio.
        [temple] { $name } va in un tempio.
        [encounter] { $name } va a fare un incontro.
        [spring] { $name } va a una sorgente termale.
        [farm] { $name } va in una fattoria.
        [paddy] { $name } va ad ammirare la risaia.
        [mountain] { $name } va ad ammirare la montagna.
        [sea] { $name } va ad ammirare il mare.
       *[other] { $name } va ad ammirare il panorama «{ $label }».
    }
log-moved-neutral =
    { $place ->
        [town] { $name } manda la pedina neutrale a { $label }.
        [inn] { $name } manda la pedina neutrale alla locanda.
        [village] { $name } manda la pedina neutrale in un villaggio.
        [temple] { $name } manda la pedina neutrale in un tempio.
        [encounter] { $name } manda la pedina neutrale a un incontro.
        [spring] { $name } manda la pedina neutrale a una sorgente termale.
        [farm] { $name } manda la pedina neutrale in una fattoria.
        [paddy] { $name } manda la pedina neutrale al panorama della risaia.
        [mountain] { $name } manda la pedina neutrale al panorama della montagna.
        [sea] { $name } manda la pedina neutrale al panorama del mare.
       *[other] { $name } manda la pedina neutrale al panorama «{ $label }».
    }
log-shop = La bottega propone { $cards }.
log-dealt-amulets = { $name } guarda gli amuleti.
log-dealt-calligraphy = { $name } guarda le calligrafie.
log-passed-shop = { $name } non compra nulla.
log-passed-meal = { $name } salta il pasto.
log-passed-offer = { $name } rifiuta il piatto gratis.
log-passed-discard = La pedina neutrale toglie un piatto dal menu.
log-passed-empty_deck = { $name } non trova più carte da pescare.
log-passed-option = { $name } rinuncia all’opzione.
log-passed-stack = { $name } non compra nessuna carta.
log-used = { $name } usa l’amuleto «{ $card }».
log-traveler = { $name } viaggia nei panni di { $cards }, con { $coins }.
log-farm = { $name } guadagna { $coins }.
log-panorama =
    { $view ->
        [paddy] { $name } dipinge la parte { $part } della risaia e ottiene { $points }.
        [mountain] { $name } dipinge la parte { $part } della montagna e ottiene { $points }.
        [sea] { $name } dipinge la parte { $part } del mare e ottiene { $points }.
       *[other] { $name } dipinge la parte { $part } del panorama «{ $panorama }» e ottiene { $points }.
    }
log-spring = { $name } fa il bagno e ottiene { $points }.
log-gift = { $name } dona { $coins } al tempio e ottiene { $points }.
log-gift-with-bank = { $name } dona { $coins } al tempio e la banca ne aggiunge { $added }, per un totale di { $points }.
log-gift-from-bank = La banca dona { $coins } al tempio a nome di { $name }, che ottiene { $points }.
log-gift-neutral = La banca dona { $coins } al tempio a nome della pedina neutrale.
log-souvenirs = { $name } compra { $cards } per { $cost } e ottiene { $points }.
log-free_souvenir = { $name } riceve in dono un souvenir, { $cards }, e ottiene { $points }.
log-encounter =
    { $stranger ->
        [shokunin] { $name } incontra un ambulante.
        [samurai] { $name } incontra un samurai.
        [kuge] { $name } incontra un nobile.
        [miko] { $name } incontra una sacerdotessa.
        [guide-paddy] { $name } incontra una guida di risaia.
        [guide-mountain] { $name } incontra una guida di montagna.
        [guide-sea] { $name } incontra una guida di mare.
       *[other] { $name } fa un incontro: { $card }.
    }
log-brings = Ne ricava { $gains }.
log-meal =
    { $free ->
        [true] { $name } mangia { $cards } gratis e ottiene { $points }.
       *[false] { $name } mangia { $cards } per { $cost } e ottiene { $points }.
    }
log-achievement = { $name } conquista il traguardo «{ $cards }» e ottiene { $points }.
log-temple_rank =
    { $rank ->
        [1] { $name } è al primo posto tra i donatori del tempio e ottiene { $points }.
        [2] { $name } è al secondo posto tra i donatori del tempio e ottiene { $points }.
        [3] { $name } è al terzo posto tra i donatori del tempio e ottiene { $points }.
        [4] { $name } è al quarto posto tra i donatori del tempio e ottiene { $points }.
       *[5] { $name } è al quinto posto tra i donatori del tempio e ottiene { $points }.
    }
log-cherry = { $name } ammira un ciliegio e ottiene { $gains }.
log-bathhouse = { $name } va alla casa da bagno per { $cost } e ottiene { $points }.
log-stake = { $name } punta { $cost }.
log-roll =
    { $won ->
        [true] { $name } fa { $roll } con il dado e vince { $coins }.
       *[false] { $name } fa { $roll } con il dado e non vince nulla.
    }
log-legend = { $name } compra l’oggetto leggendario «{ $cards }» per { $cost }.
log-amulet =
    { $secret ->
        [true] { $name } compra un amuleto per { $cost }.
       *[false] { $name } compra l’amuleto «{ $cards }» per { $cost }.
    }
log-calligraphy =
    { $secret ->
        [true] { $name } compra una calligrafia per { $cost }.
       *[false] { $name } compra la calligrafia «{ $cards }» per { $cost }.
    }
log-devotion = Grazie a Devozione, { $name } dona { $coins } al tempio e ottiene { $points }.
log-bonus = { $name } si ferma qui e ottiene { $gains } grazie all’abilità del viaggiatore.
log-calligraphy_score = { $name } rivela la calligrafia «{ $cards }», che vale { $points }.

## The captions of scenes. About 30 letters.

skip = Salta
skip-scene = Salta la scena
scene-arrived =
    { $kind ->
        [inn] { $name } arriva alla locanda
        [temple] { $name } visita il tempio
        [village] { $name } entra in un villaggio
        [encounter] { $name } fa due chiacchiere
        [farm] { $name } arriva in fattoria
        [spring] { $name } arriva a una sorgente
        [legend] { $name } guarda gli oggetti leggendari
        [amulet] { $name } guarda gli amuleti
        [calligraphy] { $name } guarda le calligrafie
       *[other] { $name } ammira un panorama
    }
scene-finished =
    { $view ->
        [paddy] { $name } completa la risaia
        [mountain] { $name } completa la montagna
        [sea] { $name } completa il mare
       *[other] { $name } completa «{ $panorama }»
    }
scene-finished-first =
    { $view ->
        [paddy] Risaia: primato di { $name }
        [mountain] Montagna: primato di { $name }
        [sea] Mare: primato di { $name }
       *[other] { $panorama }: primato di { $name }
    }
scene-rolled =
    { $roll ->
        [0] { $name } fa zero con il dado
       *[other] { $name } fa { $roll } con il dado
    }
scene-used =
    { $amulet ->
        [friendship] { $name } condivide la casella
        [health] { $name } può usare le due opzioni
        [hospitality] { $name } è ospite della locanda
        [devotion] { $name } donerà il prezzo al tempio
        [vitality] { $name } riparte subito
       *[fortune] { $name } tenta la fortuna
    }
scene-passed =
    { $what ->
        [shop] { $name } non compra nulla
        [stack] { $name } guarda, ma non compra
        [meal] { $name } salta il pasto
        [offer] { $name } rifiuta il piatto gratis
        [empty_deck] { $name } non trova più carte
       *[other] { $name } lascia stare
    }
scene-too-dear = { $name } non può permettersi nulla
scene-no-coin = { $name } non ha monete per cenare
scene-panorama = { $name } dipinge la parte { $part } di { $parts }
scene-encounter =
    { $stranger ->
        [shokunin] { $name } incontra un ambulante
        [samurai] { $name } incontra un samurai
        [kuge] { $name } incontra un nobile
        [miko] { $name } incontra una sacerdotessa
        [guide-paddy] { $name } incontra una guida di risaia
        [guide-mountain] { $name } incontra una guida di montagna
        [guide-sea] { $name } incontra una guida di mare
       *[other] { $name } fa un incontro: { $card }
    }
scene-meal = { $name } mangia { $card }
scene-souvenirs = { $name } compra { $count } souvenir
scene-legend = { $name } compra { $card }
scene-stake = { $name } punta { $coins }
scene-gained =
    { $what ->
        [spring] { $name } si gode la sorgente
        [farm] { $name } lavora in fattoria
        [free_souvenir] { $name } riceve un souvenir
        [cherry] { $name } ammira la fioritura
        [bathhouse] { $name } va alla casa da bagno
        [amulet] { $name } compra un amuleto
        [calligraphy] { $name } compra una calligrafia
       *[other] { $name } dona al tempio
    }

## The finale. A title has room for about 22 letters, and its line for 70.

finale-arrival = Finalmente a { $town }
finale-arrival-line = Quel che ognuno ha visto, mangiato e comprato lungo la strada.
temple-thanks = Il tempio ringrazia
temple-thanks-line =
    { $score ->
        [one] { $score } punto a { $name }.
       *[other] { $score } punti a { $name }.
    }
awarded-gourmet =
    { $winners ->
        [1] { $count ->
            [one] { $names }, con { $count } moneta in pasti.
           *[other] { $names }, con { $count } monete in pasti.
        }
       *[other] { $count ->
            [one] { $names }, con { $count } moneta in pasti a testa.
           *[other] { $names }, con { $count } monete in pasti a testa.
        }
    }
awarded-bather =
    { $winners ->
        [1] { $count ->
            [one] { $names }, con { $count } sorgente.
           *[other] { $names }, con { $count } sorgenti.
        }
       *[other] { $count ->
            [one] { $names }, con { $count } sorgente a testa.
           *[other] { $names }, con { $count } sorgenti a testa.
        }
    }
awarded-chatterbox =
    { $winners ->
        [1] { $count ->
            [one] { $names }, con { $count } incontro.
           *[other] { $names }, con { $count } incontri.
        }
       *[other] { $count ->
            [one] { $names }, con { $count } incontro a testa.
           *[other] { $names }, con { $count } incontri a testa.
        }
    }
awarded-collector =
    { $winners ->
        [1] { $names }, con { $count } souvenir.
       *[other] { $names }, con { $count } souvenir a testa.
    }
calligraphy-revealed = { $points } a { $name }.
calligraphy-unrevealed = Una calligrafia ancora da rivelare
winner = Vince { $name }
winner-line = Il viaggio più ricco vale { $points }.
winner-line-level =
    { $score ->
        [one] Parità a { $score } punto, ma con più traguardi.
       *[other] Parità a { $score } punti, ma con più traguardi.
    }
winners = Vincono { $names }
winners-line = A pari merito, con { $points } a testa.
results = Risultati

## Each journey, painted on a hand scroll

unroll = Srotola i viaggi
journeys = I viaggi
journey-of = Viaggio di { $name }
scroll-of =
    { $parts ->
        [1] Il rotolo di { $name }
       *[other] Il rotolo di { $name }, parte { $part } di { $parts }
    }
prize = { $prize }: { $points }
first-view =
    { $view ->
        [paddy] Risaia completata prima di tutti
        [mountain] Montagna completata prima di tutti
        [sea] Mare completato prima di tutti
       *[other] Panorama «{ $panorama }» completato prima di tutti
    }
earned-gourmet =
    { $count ->
        [one] Per { $count } moneta in pasti.
       *[other] Per { $count } monete in pasti.
    }
earned-bather =
    { $count ->
        [one] Per { $count } sorgente.
       *[other] Per { $count } sorgenti.
    }
earned-chatterbox =
    { $count ->
        [one] Per { $count } incontro.
       *[other] Per { $count } incontri.
    }
earned-collector = Per { $count } souvenir.
earned-temple =
    { $count ->
        [one] Per un’offerta di { $count } moneta.
       *[other] Per un’offerta di { $count } monete.
    }

## Under a picture on the scroll. About 9 letters.

caption-guide = Guida
caption-spring = Sorgente
caption-roll = Dado: { $roll }
caption-no-meal = A digiuno

## What a picture on the scroll shows that the player did. $card may be "Koma (Spinning top)".

sight-met =
    { $stranger ->
        [shokunin] Ha incontrato un ambulante
        [samurai] Ha incontrato un samurai
        [kuge] Ha incontrato un nobile
        [miko] Ha incontrato una sacerdotessa
        [guide-paddy] Ha incontrato una guida di risaia
        [guide-mountain] Ha incontrato una guida di montagna
        [guide-sea] Ha incontrato una guida di mare
       *[other] Ha fatto un incontro: { $card }
    }
sight-bought = Ha comprato { $card }
sight-given = Ha ricevuto in dono { $card }
sight-ate = Ha mangiato { $card }
sight-painted =
    { $view ->
        [paddy] Ha dipinto la risaia, parte { $part } di { $parts }
        [mountain] Ha dipinto la montagna, parte { $part } di { $parts }
        [sea] Ha dipinto il mare, parte { $part } di { $parts }
       *[other] Ha dipinto il panorama «{ $panorama }», parte { $part } di { $parts }
    }
sight-spring = Ha fatto il bagno in una sorgente termale
sight-cherry = Ha ammirato un ciliegio
sight-bathhouse = Ha fatto sosta alla casa da bagno
sight-amulet = Ha comprato un amuleto
sight-calligraphy = Ha comprato una calligrafia
sight-gambled = Ha scommesso e ha fatto { $roll } con il dado
sight-used = Ha usato l’amuleto «{ $card }»
sight-farm = Ha lavorato in una fattoria
sight-looked = Ha dato un’occhiata, senza prendere nulla
sight-hungry = Ha saltato il pasto
