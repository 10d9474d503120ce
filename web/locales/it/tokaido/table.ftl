## The turn line, for the player who must decide. About 45 letters.

task-traveler =
    { $named ->
        [true] { $name }: scegli il tuo viaggiatore
       *[false] Scegli il tuo viaggiatore
    }
task-move =
    { $named ->
        [true] { $name }: vai su una casella accesa
       *[false] Tocca a te: vai su una casella accesa
    }
task-neutral =
    { $named ->
        [true] { $name }: muovi la pedina neutrale grigia
       *[false] Sei in testa: muovi la pedina neutrale grigia
    }
task-buy =
    { $named ->
        [true] { $name }: compra dei souvenir o prosegui
       *[false] Compra dei souvenir o prosegui
    }
task-donate =
    { $named ->
        [true] { $name }: dona monete al tempio
       *[false] Dona monete al tempio
    }
task-keep =
    { $named ->
        [true] { $name }: tieni uno dei due incontri
       *[false] Tieni uno dei due incontri
    }
task-paint =
    { $named ->
        [true] { $name }: scegli un panorama da dipingere
       *[false] Scegli un panorama da dipingere
    }
task-offer =
    { $named ->
        [true] { $name }: accetta o rifiuta il piatto gratis
       *[false] Accetta o rifiuta il piatto gratis
    }
task-had-offer =
    { $named ->
        [true] { $name }: rifiuta il piatto, l’hai già mangiato
       *[false] Rifiuta il piatto, l’hai già mangiato
    }
task-eat =
    { $named ->
        [true] { $name }: scegli un pasto o saltalo
       *[false] Scegli un pasto o saltalo
    }
task-choose =
    { $named ->
        [true] { $name }: scegli un’opzione
       *[false] Scegli un’opzione
    }
task-second =
    { $named ->
        [true] { $name }: usa anche l’altra opzione o rinuncia
       *[false] Usa anche l’altra opzione o rinuncia
    }
task-gamble =
    { $named ->
        [true] { $name }: scommetti prima di cena o rinuncia
       *[false] Scommetti prima di cena o rinuncia
    }
task-take =
    { $named ->
        [true] { $name }: compra una carta, o nessuna
       *[false] Compra una carta, o nessuna
    }
task-use =
    { $named ->
        [true] { $name }: riparti con Vitalità o chiudi il turno
       *[false] Riparti con Vitalità o chiudi il turno
    }
task-fortune =
    { $named ->
        [true] { $name }: avanza, o usa prima Fortuna
       *[false] Tocca a te: avanza, o usa prima Fortuna
    }
task-hospitality =
    { $named ->
        [true] { $name }: scegli un piatto gratis
       *[false] Scegli un piatto gratis
    }
task-devotion =
    { $named ->
        [true] { $name }: scegli cosa pagare
       *[false] Scegli cosa pagare
    }
task-go-on =
    { $named ->
        [true] { $name }: chiudi il turno
       *[false] Chiudi il turno
    }

## The turn line, for everyone else

busy-traveler = { $name } sceglie un viaggiatore
busy-move = { $name } decide dove andare
busy-neutral = { $name } muove la pedina neutrale
busy-buy = { $name } fa acquisti
busy-donate = { $name } è al tempio
busy-keep = { $name } incontra due sconosciuti
busy-paint = { $name } sceglie un panorama
busy-offer = { $name } si vede offrire un piatto gratis
busy-eat = { $name } legge il menu
busy-choose = { $name } sceglie un’opzione
busy-take = { $name } sceglie una carta
busy-use = { $name } è in testa e forse ha Vitalità
busy-legend = { $name } guarda gli oggetti leggendari
busy-amulet = { $name } guarda gli amuleti
busy-calligraphy = { $name } guarda le calligrafie
drawing = Si pesca una carta…
journey-over = Il viaggio è finito
journey-over-tied = Parità di punti: vince chi ha più traguardi

## The road

road = La strada
legs = Tappe della strada
leg = Tappa { $number }
space = { $label }, casella { $number }
neutral-pawn = Pedina neutrale
standing-here = Qui: { $names }.
waiting-here = In ordine di arrivo: { $names }.
room-for-two = C’è posto per due.
starting-inn = Il viaggio comincia qui.
last-inn = Il viaggio finisce qui.
neutral-stop =
    { $stop ->
        [temple] La banca dona una moneta al tempio a nome della pedina neutrale.
        [inn] La pedina neutrale toglie dal menu un piatto a caso.
       *[other] La pedina neutrale non ottiene nulla, ma occupa la casella.
    }
other-option = Seconda opzione: { $option }. { $effect }
option-key = Tasto { $key }: { $option }.
spends-friendship = Fermarsi qui consuma Amicizia.

## What a choice costs and gives. $gains is "2 points and 1 coin", or one of the two.

terms-cost = Costa { $cost }.
terms-gain =
    { $named ->
        [true] { $name } ottiene { $gains }.
       *[false] Ottieni { $gains }.
    }
terms-least-gain =
    { $named ->
        [true] { $name } ottiene almeno { $gains }.
       *[false] Ottieni almeno { $gains }.
    }
terms-alone = Da solo costa { $cost } e vale { $points }.
free = Gratis

## Why a choice is barred

bar-full = Questa casella è occupata.
bar-no_coins =
    { $named ->
        [true] { $name } deve avere almeno 1 moneta per fermarsi qui.
       *[false] Devi avere almeno 1 moneta per fermarti qui.
    }
bar-finished =
    { $named ->
        [true] { $name } ha già completato questo panorama.
       *[false] Hai già completato questo panorama.
    }
bar-past_inn = Prima tutti devono fermarsi alla locanda.
bar-too_dear =
    { $named ->
        [true] { $name } non ha abbastanza monete.
       *[false] Non hai abbastanza monete.
    }
bar-already_eaten =
    { $named ->
        [true] { $name } ha già mangiato questo piatto.
       *[false] Hai già mangiato questo piatto.
    }
bar-none_left = La scorta è esaurita.
bar-costs_nothing = Devozione richiede qualcosa che abbia un prezzo.
bar-must_eat = L’amuleto è stato usato: bisogna scegliere un piatto.
empty-purse =
    { $named ->
        [true] { $name } non ha monete.
       *[false] Non hai monete.
    }
health-wasted = Qui Salute non darebbe altre opzioni, e l’amuleto andrebbe sprecato.

## Stamped across a barred card. About 10 letters.

stamp-too_dear = Troppo caro
stamp-already_eaten = Mangiato
stamp-finished = Completo

## The titles of choices. About 22 letters.

tray-traveler =
    { $named ->
        [true] Chi sarà { $name }?
       *[false] Chi vuoi essere?
    }
tray-traveler-soon =
    { $named ->
        [true] Chi sarà { $name }?
       *[false] Chi vuoi essere? Tra poco tocca a te
    }
tray-buy = La bottega
tray-donate =
    { $named ->
        [true] L’offerta di { $name }
       *[false] La tua offerta
    }
tray-keep =
    { $named ->
        [true] { $name }, chi incontri?
       *[false] Chi incontri?
    }
tray-paint =
    { $named ->
        [true] Cosa dipinge { $name }?
       *[false] Quale panorama dipingi?
    }
tray-offer = Offre la casa
tray-eat = Menu della sera
tray-choose = Cosa scegli?
tray-both = Da quale cominci?
tray-second = Anche l’altra opzione?
tray-gamble = Un tiro di dado?
tray-use = Davanti a tutti
tray-legend = Oggetti leggendari
tray-amulet = Un amuleto per { $cost }
tray-calligraphy = Calligrafia per { $cost }

## Inside a choice

fold = Riduci, per vedere la strada
unfold = Riapri la scelta
purse = Borsa
sold-out = La bottega ha venduto tutto.
hidden-menu =
    { $count ->
        [one] { $count } piatto coperto
       *[other] { $count } piatti coperti
    }
or-menu = Oppure ordina dal menu:
buy-nothing = Non comprare
buy-picked =
    { $count ->
        [0] Scegline uno
        [1] Compra
        [2] Compra i due
       *[other] Compra i tre
    }
go-without = Digiuna
turn-down = Rifiuta
give-count = Dona { $count }
decline-choose = Rinuncia
decline-take = Non comprare
decline-use = Fine turno
answer-souvenirs = Souvenir
answer-temple = Offerta
answer-farm = Lavoro
answer-at-inn = Scommessa
just-rest = Riposa
just-rest-effect = Nessuna delle due opzioni è disponibile, ma si può occupare la casella.
with-devotion = { $option }, con Devozione
cards-left =
    { $count ->
        [one] Ne resta { $count }.
       *[other] Ne restano { $count }.
    }
in-use-hospitality = Ospitalità: un piatto nuovo è gratis.
in-use-devotion = Devozione: il prezzo è anche un’offerta.
no-vitality = Vitalità non è disponibile. Lo si chiede a chiunque abbia un amuleto, così nessuno capisce chi ce l’ha.

## Moves, as hints, reviews and screen readers name them

action-move =
    { $place ->
        [town] Vai a { $label } (casella { $number })
        [inn] Vai alla locanda (casella { $number })
        [village] Vai in un villaggio (casella { $number })
        [temple] Vai in un tempio (casella { $number })
        [encounter] Vai a fare un incontro (casella { $number })
        [spring] Vai a una sorgente (casella { $number })
        [farm] Vai in una fattoria (casella { $number })
        [paddy] Vai ad ammirare la risaia (casella { $number })
        [mountain] Vai ad ammirare la montagna (casella { $number })
        [sea] Vai ad ammirare il mare (casella { $number })
       *[other] Vai ad ammirare il panorama «{ $label }» (casella { $number })
    }
action-move-neutral =
    { $place ->
        [town] Manda la pedina neutrale a { $label } (casella { $number })
        [inn] Manda la pedina neutrale alla locanda (casella { $number })
        [village] Manda la pedina neutrale in un villaggio (casella { $number })
        [temple] Manda la pedina neutrale in un tempio (casella { $number })
        [encounter] Manda la pedina neutrale a un incontro (casella { $number })
        [spring] Manda la pedina neutrale a una sorgente (casella { $number })
        [farm] Manda la pedina neutrale in una fattoria (casella { $number })
        [paddy] Manda la pedina neutrale al panorama della risaia (casella { $number })
        [mountain] Manda la pedina neutrale al panorama della montagna (casella { $number })
        [sea] Manda la pedina neutrale al panorama del mare (casella { $number })
       *[other] Manda la pedina neutrale al panorama «{ $label }» (casella { $number })
    }
action-traveler = Viaggia come { $traveler }
action-buy = Compra { $cards }
action-buy-nothing = Non comprare nulla
action-donate = Dona { $coins }
action-keep =
    { $stranger ->
        [shokunin] Incontra lo Shokunin
        [samurai] Incontra il Samurai
        [kuge] Incontra il Kuge
        [miko] Incontra la Miko
        [guide-paddy] Incontra la guida di risaia
        [guide-mountain] Incontra la guida di montagna
        [guide-sea] Incontra la guida di mare
       *[other] Incontra «{ $card }»
    }
action-paint =
    { $view ->
        [paddy] Dipingi la risaia
        [mountain] Dipingi la montagna
        [sea] Dipingi il mare
       *[other] Dipingi «{ $panorama }»
    }
action-eat = Mangia { $dish }
action-eat-nothing = Salta il pasto
action-accept = Accetta il piatto gratis
action-refuse = Rifiuta il piatto gratis
action-take-none = Non comprare carte
action-use = Usa { $amulet }
action-use-none = Chiudi il turno
action-choose-souvenirs = Compra souvenir
action-choose-temple = Dona monete
action-choose-encounter = Fai un incontro
action-choose-spring = Immergiti nella sorgente
action-choose-farm = Lavora
action-choose-panorama = Dipingi
action-choose-legend = Guarda gli oggetti leggendari
action-choose-amulet = Guarda gli amuleti
action-choose-calligraphy = Guarda le calligrafie
action-choose-bathhouse = Vai alla casa da bagno
action-choose-gamble = Scommetti
action-choose-cherry = Ammira un ciliegio
action-choose-none = Non usare opzioni

## A player’s mat and collection

you = tu
collection-of = Collezione di { $name }
mat-of = Plancia di { $name }
player-summary = { $name }: { $points }, { $coins }
open-collection = Seleziona per vedere tutta la collezione.
painted =
    { $painted ->
        [one] { $panorama }: { $painted } parte dipinta su { $parts }
       *[other] { $panorama }: { $painted } parti dipinte su { $parts }
    }
paintings = Dipinti: { $panoramas }.
paintings-item = { $panorama } { $painted } su { $parts }
missing-kind = A questa serie manca: { $kind }
in-set = { $kind }, nella serie { $number }
no-meal-yet = Un posto libero per un pasto
printed-price = Prezzo stampato: { $coins }
held-souvenirs =
    { $count ->
        [0] Souvenir: nessuno.
       *[other] Souvenir: { $cards }.
    }
held-meals =
    { $count ->
        [0] Pasti: nessuno.
       *[other] Pasti: { $cards }.
    }
spring-scores = Punti stampati: { $scores }.
strangers-met = Incontri: { $cards }.
tally-spring =
    { $count ->
        [one] { $count } sorgente
       *[other] { $count } sorgenti
    }
tally-encounter =
    { $count ->
        [one] { $count } incontro
       *[other] { $count } incontri
    }
tally-temple =
    { $count ->
        [one] { $count } moneta donata al tempio
       *[other] { $count } monete donate al tempio
    }
tally-bathhouse =
    { $count ->
        [one] { $count } casa da bagno
       *[other] { $count } case da bagno
    }
tally-cherry =
    { $count ->
        [one] { $count } ciliegio
       *[other] { $count } ciliegi
    }
nothing-yet = Ancora nulla
face-down =
    { $stack ->
        [amulet] Amuleto coperto
       *[calligraphy] Calligrafia coperta
    }
how-to-peek = Chi la possiede può scoprirla premendo il proprio nome.
peek = Sono { $name }: scopri le mie
calligraphy-worth =
    { $over ->
        [true] Ha fruttato { $points }.
       *[false] Ora varrebbe { $points }.
    }

## The temple and the achievements

achievements = Traguardi
temple-gifts = Offerte
temple-ranks = Alla fine, per rango: { $scores }
donor =
    { $neutral ->
        [true] La pedina neutrale ha donato { $coins }
       *[false] { $name } ha donato { $coins }
    }
rank-worth =
    { $over ->
        [true] Questo rango vale { $points }.
       *[false] Se il viaggio finisse ora, questo rango varrebbe { $points }.
    }
won-by = Conquistato da { $names }.
led-by =
    { $count ->
        [0] Non è ancora di nessuno.
       *[other] In testa: { $names }.
    }

## Crossroads’ supply

supply = Disponibili
supply-short = Scorte
supply-legends = Oggetti leggendari: { $cards }.
left-cherry =
    { $count ->
        [one] Resta { $count } ciliegio
       *[other] Restano { $count } ciliegi
    }
left-bathhouse =
    { $count ->
        [one] Resta { $count } casa da bagno
       *[other] Restano { $count } case da bagno
    }
left-legend =
    { $count ->
        [one] Resta { $count } oggetto leggendario
       *[other] Restano { $count } oggetti leggendari
    }
left-amulet =
    { $count ->
        [one] Resta { $count } amuleto
       *[other] Restano { $count } amuleti
    }
left-calligraphy =
    { $count ->
        [one] Resta { $count } calligrafia
       *[other] Restano { $count } calligrafie
    }
