## The turn line, for the player who must decide

task-traveler =
    { $named ->
        [true] { $name }: Wähle deinen Reisenden
       *[false] Wähle deinen Reisenden
    }
task-move =
    { $named ->
        [true] { $name }: Geh auf ein leuchtendes Feld
       *[false] Dein Zug: Geh auf ein leuchtendes Feld
    }
task-neutral =
    { $named ->
        [true] { $name }: Zieh die graue neutrale Figur
       *[false] Du liegst vorn: Zieh die graue neutrale Figur
    }
task-buy =
    { $named ->
        [true] { $name }: Kaufe Souvenirs oder geh weiter
       *[false] Kaufe Souvenirs oder geh weiter
    }
task-donate =
    { $named ->
        [true] { $name }: Spende dem Tempel Münzen
       *[false] Spende dem Tempel Münzen
    }
task-keep =
    { $named ->
        [true] { $name }: Behalte eine der zwei Begegnungen
       *[false] Behalte eine der zwei Begegnungen
    }
task-paint =
    { $named ->
        [true] { $name }: Wähle ein Panorama zum Malen
       *[false] Wähle ein Panorama zum Malen
    }
task-offer =
    { $named ->
        [true] { $name }: Nimm das Gratisgericht oder lehne ab
       *[false] Nimm das Gratisgericht oder lehne ab
    }
task-had-offer =
    { $named ->
        [true] { $name }: Lehne ab, das Gericht hattest du schon
       *[false] Lehne ab, das Gericht hattest du schon
    }
task-eat =
    { $named ->
        [true] { $name }: Wähle eine Mahlzeit oder verzichte
       *[false] Wähle eine Mahlzeit oder verzichte
    }
task-choose =
    { $named ->
        [true] { $name }: Wähle eine Option
       *[false] Wähle eine Option
    }
task-second =
    { $named ->
        [true] { $name }: Nutze auch die andere Option oder verzichte
       *[false] Nutze auch die andere Option oder verzichte
    }
task-gamble =
    { $named ->
        [true] { $name }: Würfle vor dem Essen oder verzichte
       *[false] Würfle vor dem Essen oder verzichte
    }
task-take =
    { $named ->
        [true] { $name }: Kaufe eine Karte oder keine
       *[false] Kaufe eine Karte oder keine
    }
task-use =
    { $named ->
        [true] { $name }: Nutze „Vitalität“ oder beende den Zug
       *[false] Nutze „Vitalität“ oder beende den Zug
    }
task-fortune =
    { $named ->
        [true] { $name }: Geh weiter oder nutze erst „Glück“
       *[false] Dein Zug: Geh weiter oder nutze erst „Glück“
    }
task-hospitality =
    { $named ->
        [true] { $name }: Wähle ein Gratisgericht
       *[false] Wähle ein Gratisgericht
    }
task-devotion =
    { $named ->
        [true] { $name }: Wähle, wofür du zahlst
       *[false] Wähle, wofür du zahlst
    }
task-go-on =
    { $named ->
        [true] { $name }: Beende den Zug
       *[false] Beende den Zug
    }

## The turn line, for everyone else

busy-traveler = { $name } wählt einen Reisenden
busy-move = { $name } wählt das nächste Ziel
busy-neutral = { $name } zieht die neutrale Figur
busy-buy = { $name } kauft ein
busy-donate = { $name } ist im Tempel
busy-keep = { $name } trifft zwei Fremde
busy-paint = { $name } wählt eine Aussicht
busy-offer = { $name } bekommt ein Gratisgericht angeboten
busy-eat = { $name } liest die Speisekarte
busy-choose = { $name } wählt eine Option
busy-take = { $name } wählt eine Karte
busy-use = { $name } liegt vorn und hat vielleicht „Vitalität“
busy-legend = { $name } sieht die legendären Objekte durch
busy-amulet = { $name } sieht die Amulette durch
busy-calligraphy = { $name } sieht die Kalligrafien durch
drawing = Eine Karte wird gezogen …
journey-over = Die Reise ist zu Ende
journey-over-tied = Gleichstand: Die Auszeichnungen entscheiden

## The road

road = Die Straße
legs = Etappen der Straße
leg = Etappe { $number }
space = { $label }, Feld { $number }
neutral-pawn = Neutrale Figur
standing-here = Hier: { $names }.
waiting-here = In der Reihenfolge der Ankunft: { $names }.
room-for-two = Platz für zwei.
starting-inn = Hier beginnt die Reise.
last-inn = Hier endet die Reise.
neutral-stop =
    { $stop ->
        [temple] Die Bank spendet dem Tempel eine Münze im Namen der neutralen Figur.
        [inn] Die neutrale Figur nimmt ein zufälliges Gericht von der Speisekarte.
       *[other] Die neutrale Figur erhält nichts, besetzt aber das Feld.
    }
other-option = Zweite Option: { $option }. { $effect }
option-key = Taste { $key }: { $option }.
spends-friendship = Hier zu halten verbraucht „Freundschaft“.

## What a choice costs and gives

terms-cost = Kostet { $cost }.
terms-gain =
    { $named ->
        [true] { $name } erhält { $gains }.
       *[false] Du erhältst { $gains }.
    }
terms-least-gain =
    { $named ->
        [true] { $name } erhält mindestens { $gains }.
       *[false] Du erhältst mindestens { $gains }.
    }
terms-alone = Einzeln kostet es { $cost } und bringt { $points }.
free = Gratis

## Why a choice is barred

bar-full = Dieses Feld ist besetzt.
bar-no_coins =
    { $named ->
        [true] { $name } braucht mindestens 1 Münze, um hier zu halten.
       *[false] Du brauchst mindestens 1 Münze, um hier zu halten.
    }
bar-finished =
    { $named ->
        [true] { $name } hat dieses Panorama schon vollendet.
       *[false] Du hast dieses Panorama schon vollendet.
    }
bar-past_inn = Alle müssen zuerst im Gasthaus halten.
bar-too_dear =
    { $named ->
        [true] { $name } hat nicht genug Münzen.
       *[false] Du hast nicht genug Münzen.
    }
bar-already_eaten =
    { $named ->
        [true] { $name } hatte dieses Gericht schon.
       *[false] Du hattest dieses Gericht schon.
    }
bar-none_left = Der Vorrat ist leer.
bar-costs_nothing = „Hingabe“ braucht etwas, das Münzen kostet.
bar-must_eat = Das Amulett ist eingesetzt, also muss ein Gericht gewählt werden.
empty-purse =
    { $named ->
        [true] { $name } hat keine Münzen.
       *[false] Du hast keine Münzen.
    }
health-wasted = „Gesundheit“ brächte hier keine weitere Option, und das Amulett wäre verbraucht.

## Stamped across a barred card

stamp-too_dear = Zu teuer
stamp-already_eaten = Gegessen
stamp-finished = Vollendet

## The titles of choices

tray-traveler =
    { $named ->
        [true] Wen spielt { $name }?
       *[false] Wer willst du sein?
    }
tray-traveler-soon =
    { $named ->
        [true] Wen spielt { $name }?
       *[false] Wer willst du sein? Gleich bist du dran
    }
tray-buy = Der Dorfladen
tray-donate =
    { $named ->
        [true] Spende von { $name }
       *[false] Deine Tempelspende
    }
tray-keep =
    { $named ->
        [true] Wen trifft { $name }?
       *[false] Wen triffst du?
    }
tray-paint =
    { $named ->
        [true] Welche Aussicht malt { $name }?
       *[false] Welche Aussicht malst du?
    }
tray-offer = Ein Gericht aufs Haus
tray-eat = Die Speisekarte
tray-choose = Was darf es sein?
tray-both = Was kommt zuerst?
tray-second = Die andere Option auch?
tray-gamble = Ein Wurf gefällig?
tray-use = Allen voraus
tray-legend = Legendäre Objekte
tray-amulet = Amulett für { $cost }
tray-calligraphy = Kalligrafie für { $cost }

## Inside a choice

fold = Einklappen, um die Straße zu sehen
unfold = Auswahl wieder zeigen
purse = Börse
sold-out = Der Laden ist ausverkauft.
hidden-menu =
    { $count ->
        [one] { $count } verdecktes Gericht
       *[other] { $count } verdeckte Gerichte
    }
or-menu = Oder von der Karte bestellen:
buy-nothing = Nichts kaufen
buy-picked =
    { $count ->
        [0] Souvenir wählen
        [1] Kaufen
        [2] Beide kaufen
       *[other] Alle kaufen
    }
go-without = Verzichten
turn-down = Ablehnen
give-count = { $count } spenden
decline-choose = Verzichten
decline-take = Keine kaufen
decline-use = Zug beenden
answer-souvenirs = Souvenirs
answer-temple = Tempelspende
answer-farm = Feldarbeit
answer-at-inn = Glücksspiel
just-rest = Nur rasten
just-rest-effect = Keine Option ist möglich, aber du darfst das Feld besetzen.
with-devotion = { $option }, mit „Hingabe“
cards-left = Noch { $count }.
in-use-hospitality = Gastlichkeit: Jedes neue Gericht ist gratis.
in-use-devotion = Hingabe: Der Preis zählt auch als Spende.
no-vitality = „Vitalität“ ist nicht verfügbar. Alle mit einem Amulett werden gefragt, damit niemand weiß, wer sie hat.

## Moves, as hints, reviews and screen readers name them

action-move =
    { $place ->
        [town] Geh nach { $label } (Feld { $number })
        [inn] Geh zum Gasthaus (Feld { $number })
        [village] Geh in ein Dorf (Feld { $number })
        [temple] Geh zu einem Tempel (Feld { $number })
        [encounter] Geh zu einer Begegnung (Feld { $number })
        [spring] Geh zu einer heißen Quelle (Feld { $number })
        [farm] Geh zu einem Bauernhof (Feld { $number })
        [paddy] Geh zum Reisfeld-Panorama (Feld { $number })
        [mountain] Geh zum Gebirgspanorama (Feld { $number })
        [sea] Geh zum Meerespanorama (Feld { $number })
       *[other] Geh zum Aussichtspunkt „{ $label }“ (Feld { $number })
    }
action-move-neutral =
    { $place ->
        [town] Zieh die neutrale Figur nach { $label } (Feld { $number })
        [inn] Zieh die neutrale Figur zum Gasthaus (Feld { $number })
        [village] Zieh die neutrale Figur in ein Dorf (Feld { $number })
        [temple] Zieh die neutrale Figur zu einem Tempel (Feld { $number })
        [encounter] Zieh die neutrale Figur zu einer Begegnung (Feld { $number })
        [spring] Zieh die neutrale Figur zu einer heißen Quelle (Feld { $number })
        [farm] Zieh die neutrale Figur zu einem Bauernhof (Feld { $number })
        [paddy] Zieh die neutrale Figur zum Reisfeld-Panorama (Feld { $number })
        [mountain] Zieh die neutrale Figur zum Gebirgspanorama (Feld { $number })
        [sea] Zieh die neutrale Figur zum Meerespanorama (Feld { $number })
       *[other] Zieh die neutrale Figur zum Aussichtspunkt „{ $label }“ (Feld { $number })
    }
action-traveler = Reise als { $traveler }
action-buy = Kaufe { $cards }
action-buy-nothing = Kaufe nichts
action-donate = Spende { $coins }
action-keep =
    { $stranger ->
        [shokunin] Triff den Shokunin
        [samurai] Triff den Samurai
        [kuge] Triff den Kuge
        [miko] Triff die Miko
        [guide-paddy] Triff den Reisfeldführer
        [guide-mountain] Triff den Bergführer
        [guide-sea] Triff den Küstenführer
       *[other] Triff „{ $card }“
    }
action-paint =
    { $view ->
        [paddy] Male das Reisfeld
        [mountain] Male das Gebirge
        [sea] Male das Meer
       *[other] Male „{ $panorama }“
    }
action-eat = Iss { $dish }
action-eat-nothing = Verzichte auf die Mahlzeit
action-accept = Nimm das Gratisgericht an
action-refuse = Lehne das Gratisgericht ab
action-take-none = Kaufe keine Karte
action-use = Nutze „{ $amulet }“
action-use-none = Beende den Zug
action-choose-souvenirs = Kaufe Souvenirs
action-choose-temple = Spende Münzen
action-choose-encounter = Triff jemanden
action-choose-spring = Bade in der Quelle
action-choose-farm = Arbeite
action-choose-panorama = Male
action-choose-legend = Sieh die legendären Objekte durch
action-choose-amulet = Sieh die Amulette durch
action-choose-calligraphy = Sieh die Kalligrafien durch
action-choose-bathhouse = Besuche das Badehaus
action-choose-gamble = Würfle um Geld
action-choose-cherry = Bewundere einen Kirschbaum
action-choose-none = Nutze keine Option

## A player’s mat and collection

you = du
collection-of = Sammlung von { $name }
mat-of = Auslage von { $name }
player-summary = { $name }: { $points }, { $coins }
open-collection = Auswählen, um die ganze Sammlung zu sehen.
painted = { $panorama }: { $painted } von { $parts } gemalt
paintings = Gemalt: { $panoramas }.
paintings-item = { $panorama } { $painted } von { $parts }
missing-kind = In diesem Set fehlt: { $kind }
in-set = { $kind }, in Set { $number }
no-meal-yet = Ein freier Platz für eine Mahlzeit
printed-price = Aufgedruckter Preis: { $coins }
held-souvenirs =
    { $count ->
        [0] Souvenirs: keine.
       *[other] Souvenirs: { $cards }.
    }
held-meals =
    { $count ->
        [0] Mahlzeiten: keine.
       *[other] Mahlzeiten: { $cards }.
    }
spring-scores = Aufgedruckte Punkte: { $scores }.
strangers-met = Getroffen: { $cards }.
tally-spring =
    { $count ->
        [one] { $count } heiße Quelle
       *[other] { $count } heiße Quellen
    }
tally-encounter =
    { $count ->
        [one] { $count } Begegnung
       *[other] { $count } Begegnungen
    }
tally-temple =
    { $count ->
        [one] { $count } Münze gespendet
       *[other] { $count } Münzen gespendet
    }
tally-bathhouse =
    { $count ->
        [one] { $count } Badehaus
       *[other] { $count } Badehäuser
    }
tally-cherry =
    { $count ->
        [one] { $count } Kirschbaum
       *[other] { $count } Kirschbäume
    }
nothing-yet = Noch nichts
face-down =
    { $stack ->
        [amulet] Amulett, verdeckt
       *[calligraphy] Kalligrafie, verdeckt
    }
how-to-peek = Wer sie besitzt, kann sie über den eigenen Namen aufdecken.
peek = Ich bin { $name }: meine aufdecken
calligraphy-worth =
    { $over ->
        [true] Sie hat { $points } gebracht.
       *[false] Sie brächte jetzt { $points }.
    }

## The temple and the achievements

achievements = Auszeichnungen
temple-gifts = Tempel­spenden
temple-ranks = Am Ende, nach Rang: { $scores }
donor =
    { $neutral ->
        [true] Die neutrale Figur hat { $coins } gespendet
       *[false] { $name } hat { $coins } gespendet
    }
rank-worth =
    { $over ->
        [true] Dieser Rang bringt { $points }.
       *[false] Dieser Rang brächte { $points }, wenn die Reise jetzt endete.
    }
won-by = Gewonnen von { $names }.
led-by =
    { $count ->
        [0] Noch nicht vergeben.
       *[other] In Führung: { $names }.
    }

## Crossroads’ supply

supply = Noch im Vorrat
supply-short = Vorrat
supply-legends = Legendäre Objekte: { $cards }.
left-cherry =
    { $count ->
        [one] Noch { $count } Kirschbaum
       *[other] Noch { $count } Kirschbäume
    }
left-bathhouse =
    { $count ->
        [one] Noch { $count } Badehaus
       *[other] Noch { $count } Badehäuser
    }
left-legend =
    { $count ->
        [one] Noch { $count } legendäres Objekt
       *[other] Noch { $count } legendäre Objekte
    }
left-amulet =
    { $count ->
        [one] Noch { $count } Amulett
       *[other] Noch { $count } Amulette
    }
left-calligraphy =
    { $count ->
        [one] Noch { $count } Kalligrafie
       *[other] Noch { $count } Kalligrafien
    }
