## The log

log-lined-up =
    { $change ->
        [gain] { $name } stellt sich zum Start auf und erhält { $coins }.
        [loss] { $name } stellt sich zum Start auf und gibt { $coins } ab.
       *[none] { $name } stellt sich zum Start auf.
    }
log-neutral-lined-up = Die neutrale Figur stellt sich zum Start auf.
log-moved =
    { $place ->
        [town] { $name } geht nach { $label }.
        [inn] { $name } geht zum Gasthaus.
        [village] { $name } geht in ein Dorf.
        [temple] { $name } geht zu einem Tempel.
        [encounter] { $name } geht zu einer Begegnung.
        [spring] { $name } geht zu einer heißen Quelle.
        [farm] { $name } geht zu einem Bauernhof.
        [paddy] { $name } geht zum Reisfeld-Panorama.
        [mountain] { $name } geht zum Gebirgspanorama.
        [sea] { $name } geht zum Meerespanorama.
       *[other] { $name } geht zum Aussichtspunkt „{ $label }“.
    }
log-moved-neutral =
    { $place ->
        [town] { $name } zieht die neutrale Figur nach { $label }.
        [inn] { $name } zieht die neutrale Figur zum Gasthaus.
        [village] { $name } zieht die neutrale Figur in ein Dorf.
        [temple] { $name } zieht die neutrale Figur zu einem Tempel.
        [encounter] { $name } zieht die neutrale Figur zu einer Begegnung.
        [spring] { $name } zieht die neutrale Figur zu einer heißen Quelle.
        [farm] { $name } zieht die neutrale Figur zu einem Bauernhof.
        [paddy] { $name } zieht die neutrale Figur zum Reisfeld-Panorama.
        [mountain] { $name } zieht die neutrale Figur zum Gebirgspanorama.
        [sea] { $name } zieht die neutrale Figur zum Meerespanorama.
       *[other] { $name } zieht die neutrale Figur zum Aussichtspunkt „{ $label }“.
    }
log-shop = Der Laden bietet { $cards } an.
log-dealt-amulets = { $name } sieht die Amulette durch.
log-dealt-calligraphy = { $name } sieht die Kalligrafien durch.
log-passed-shop = { $name } kauft nichts.
log-passed-meal = { $name } verzichtet auf die Mahlzeit.
log-passed-offer = { $name } lehnt das Gratisgericht ab.
log-passed-discard = Die neutrale Figur nimmt ein Gericht von der Speisekarte.
log-passed-empty_deck = { $name } findet keine Karte mehr zum Ziehen.
log-passed-option = { $name } verzichtet auf die Option.
log-passed-stack = { $name } kauft keine Karte.
log-used = { $name } nutzt das Amulett „{ $card }“.
log-traveler = { $name } reist als { $cards } und hat { $coins }.
log-farm = { $name } verdient { $coins }.
log-panorama =
    { $view ->
        [paddy] { $name } malt Teil { $part } des Reisfeld-Panoramas und erhält { $points }.
        [mountain] { $name } malt Teil { $part } des Gebirgspanoramas und erhält { $points }.
        [sea] { $name } malt Teil { $part } des Meerespanoramas und erhält { $points }.
       *[other] { $name } malt Teil { $part } des Panoramas „{ $panorama }“ und erhält { $points }.
    }
log-spring = { $name } badet und erhält { $points }.
log-gift = { $name } spendet dem Tempel { $coins } und erhält { $points }.
log-gift-with-bank = { $name } spendet dem Tempel { $coins }, die Bank legt { $added } dazu. Das bringt { $points }.
log-gift-from-bank = Die Bank spendet dem Tempel { $coins } im Namen von { $name }. Das bringt { $points }.
log-gift-neutral = Die Bank spendet dem Tempel { $coins } im Namen der neutralen Figur.
log-souvenirs = { $name } kauft { $cards } für { $cost } und erhält { $points }.
log-free_souvenir = { $name } bekommt das Souvenir { $cards } geschenkt und erhält { $points }.
log-encounter =
    { $stranger ->
        [shokunin] { $name } trifft einen Händler.
        [samurai] { $name } trifft einen Samurai.
        [kuge] { $name } trifft einen Adligen.
        [miko] { $name } trifft eine Schreindienerin.
        [guide-paddy] { $name } trifft einen Reisfeldführer.
        [guide-mountain] { $name } trifft einen Bergführer.
        [guide-sea] { $name } trifft einen Küstenführer.
       *[other] { $name } trifft „{ $card }“.
    }
log-brings = Das bringt { $gains }.
log-meal =
    { $free ->
        [true] { $name } isst gratis { $cards } und erhält { $points }.
       *[false] { $name } isst { $cards } für { $cost } und erhält { $points }.
    }
log-achievement = { $name } gewinnt die Auszeichnung „{ $cards }“ und erhält { $points }.
log-temple_rank =
    { $rank ->
        [1] { $name } belegt bei den Tempelspenden den ersten Rang und erhält { $points }.
        [2] { $name } belegt bei den Tempelspenden den zweiten Rang und erhält { $points }.
        [3] { $name } belegt bei den Tempelspenden den dritten Rang und erhält { $points }.
        [4] { $name } belegt bei den Tempelspenden den vierten Rang und erhält { $points }.
       *[5] { $name } belegt bei den Tempelspenden den fünften Rang und erhält { $points }.
    }
log-cherry = { $name } bewundert einen Kirschbaum und erhält { $gains }.
log-bathhouse = { $name } besucht für { $cost } das Badehaus und erhält { $points }.
log-stake = { $name } setzt { $cost }.
log-roll =
    { $won ->
        [true] { $name } würfelt eine { $roll } und gewinnt { $coins }.
       *[false] { $name } würfelt eine { $roll } und gewinnt nichts.
    }
log-legend = { $name } kauft für { $cost } das legendäre Objekt { $cards }.
log-amulet =
    { $secret ->
        [true] { $name } kauft ein Amulett für { $cost }.
       *[false] { $name } kauft das Amulett „{ $cards }“ für { $cost }.
    }
log-calligraphy =
    { $secret ->
        [true] { $name } kauft eine Kalligrafie für { $cost }.
       *[false] { $name } kauft die Kalligrafie „{ $cards }“ für { $cost }.
    }
log-devotion = Durch „Hingabe“ spendet { $name } dem Tempel { $coins } und erhält { $points }.
log-bonus = { $name } hält hier und erhält dank der Fähigkeit { $gains }.
log-calligraphy_score = { $name } deckt die Kalligrafie „{ $cards }“ auf und erhält { $points }.

## The captions of scenes

skip = Weiter
skip-scene = Weiter, Szene überspringen
scene-arrived =
    { $kind ->
        [inn] { $name } erreicht das Gasthaus
        [temple] { $name } besucht den Tempel
        [village] { $name } kommt in ein Dorf
        [encounter] { $name } hält zum Plaudern an
        [farm] { $name } kommt zu einem Hof
        [spring] { $name } kommt zu einer Quelle
        [legend] { $name } sieht legendäre Objekte an
        [amulet] { $name } sieht die Amulette durch
        [calligraphy] { $name } sieht die Kalligrafien durch
       *[other] { $name } genießt die Aussicht
    }
scene-finished =
    { $view ->
        [paddy] { $name } vollendet das Reisfeld
        [mountain] { $name } vollendet das Gebirge
        [sea] { $name } vollendet das Meer
       *[other] { $name } vollendet „{ $panorama }“
    }
scene-finished-first =
    { $view ->
        [paddy] { $name } vollendet das Reisfeld zuerst
        [mountain] { $name } vollendet das Gebirge zuerst
        [sea] { $name } vollendet das Meer zuerst
       *[other] { $name } vollendet „{ $panorama }“ zuerst
    }
scene-rolled =
    { $roll ->
        [0] { $name } würfelt eine Null
       *[other] { $name } würfelt eine { $roll }
    }
scene-used =
    { $amulet ->
        [friendship] { $name } teilt ein Feld
        [health] { $name } darf beide Optionen nutzen
        [hospitality] { $name } ist eingeladen
        [devotion] { $name } wird den Preis spenden
        [vitality] { $name } bricht wieder auf
       *[fortune] { $name } versucht das Glück
    }
scene-passed =
    { $what ->
        [shop] { $name } kauft nichts
        [stack] { $name } schaut nur und kauft nichts
        [meal] { $name } verzichtet aufs Essen
        [offer] { $name } lehnt das Gratisgericht ab
        [empty_deck] { $name } findet keine Karte mehr
       *[other] { $name } belässt es dabei
    }
scene-too-dear = { $name } kann sich nichts leisten
scene-no-coin = { $name } hat kein Geld fürs Essen
scene-panorama = { $name } malt Teil { $part } von { $parts }
scene-encounter =
    { $stranger ->
        [shokunin] { $name } trifft einen Händler
        [samurai] { $name } trifft einen Samurai
        [kuge] { $name } trifft einen Adligen
        [miko] { $name } trifft eine Schreindienerin
        [guide-paddy] { $name } trifft einen Reisfeldführer
        [guide-mountain] { $name } trifft einen Bergführer
        [guide-sea] { $name } trifft einen Küstenführer
       *[other] { $name } trifft „{ $card }“
    }
scene-meal = { $name } isst { $card }
scene-souvenirs =
    { $count ->
        [one] { $name } kauft { $count } Souvenir
       *[other] { $name } kauft { $count } Souvenirs
    }
scene-legend = { $name } kauft { $card }
scene-stake = { $name } setzt { $coins }
scene-gained =
    { $what ->
        [spring] { $name } badet in der Quelle
        [farm] { $name } arbeitet auf dem Hof
        [free_souvenir] { $name } bekommt ein Souvenir
        [cherry] { $name } bewundert die Blüten
        [bathhouse] { $name } besucht das Badehaus
        [amulet] { $name } kauft ein Amulett
        [calligraphy] { $name } kauft eine Kalligrafie
       *[other] { $name } spendet dem Tempel
    }

## The finale

finale-arrival = Endlich in { $town }
finale-arrival-line = Was alle unterwegs gesehen, gegessen und gekauft haben.
temple-thanks = Dank des Tempels
temple-thanks-line = { $name } erhält { $score }.
awarded-gourmet =
    { $winners ->
        [1] { $count ->
            [one] { $names }, für Mahlzeiten im Wert von { $count } Münze.
           *[other] { $names }, für Mahlzeiten im Wert von { $count } Münzen.
        }
       *[other] { $count ->
            [one] { $names }, für Mahlzeiten im Wert von je { $count } Münze.
           *[other] { $names }, für Mahlzeiten im Wert von je { $count } Münzen.
        }
    }
awarded-bather =
    { $winners ->
        [1] { $count ->
            [one] { $names }, für { $count } heiße Quelle.
           *[other] { $names }, für { $count } heiße Quellen.
        }
       *[other] { $count ->
            [one] { $names }, für je { $count } heiße Quelle.
           *[other] { $names }, für je { $count } heiße Quellen.
        }
    }
awarded-chatterbox =
    { $winners ->
        [1] { $count ->
            [one] { $names }, für { $count } Begegnung.
           *[other] { $names }, für { $count } Begegnungen.
        }
       *[other] { $count ->
            [one] { $names }, für je { $count } Begegnung.
           *[other] { $names }, für je { $count } Begegnungen.
        }
    }
awarded-collector =
    { $winners ->
        [1] { $count ->
            [one] { $names }, für { $count } Souvenir.
           *[other] { $names }, für { $count } Souvenirs.
        }
       *[other] { $count ->
            [one] { $names }, für je { $count } Souvenir.
           *[other] { $names }, für je { $count } Souvenirs.
        }
    }
calligraphy-revealed = { $points } für { $name }.
calligraphy-unrevealed = Eine Kalligrafie, noch nicht aufgedeckt
winner = { $name } gewinnt
winner-line = Die reichste Reise brachte { $points }.
winner-line-level =
    { $score ->
        [one] Gleichstand bei { $score } Punkt, aber mehr Auszeichnungen.
       *[other] Gleichstand bei { $score } Punkten, aber mehr Auszeichnungen.
    }
winners = { $names } teilen sich den Sieg
winners-line = Sie haben je { $points }.
results = Ergebnis

## Each journey, painted on a hand scroll

unroll = Die Reisen entrollen
journeys = Die Reisen
journey-of = Reise von { $name }
scroll-of =
    { $parts ->
        [1] Bildrolle von { $name }
       *[other] Bildrolle von { $name }, Teil { $part } von { $parts }
    }
prize = { $prize }: { $points }
first-view =
    { $view ->
        [paddy] Reisfeld-Panorama zuerst vollendet
        [mountain] Gebirgspanorama zuerst vollendet
        [sea] Meerespanorama zuerst vollendet
       *[other] Panorama „{ $panorama }“ zuerst vollendet
    }
earned-gourmet =
    { $count ->
        [one] Für Mahlzeiten im Wert von { $count } Münze.
       *[other] Für Mahlzeiten im Wert von { $count } Münzen.
    }
earned-bather =
    { $count ->
        [one] Für { $count } heiße Quelle.
       *[other] Für { $count } heiße Quellen.
    }
earned-chatterbox =
    { $count ->
        [one] Für { $count } Begegnung.
       *[other] Für { $count } Begegnungen.
    }
earned-collector =
    { $count ->
        [one] Für { $count } Souvenir.
       *[other] Für { $count } Souvenirs.
    }
earned-temple =
    { $count ->
        [one] Für eine Spende von { $count } Münze.
       *[other] Für eine Spende von { $count } Münzen.
    }

## Under a picture on the scroll

caption-guide = Begleiter
caption-spring = Quelle
caption-roll = Wurf: { $roll }
caption-no-meal = Kein Essen

## What a picture on the scroll shows that the player did

sight-met =
    { $stranger ->
        [shokunin] Traf einen Händler
        [samurai] Traf einen Samurai
        [kuge] Traf einen Adligen
        [miko] Traf eine Schreindienerin
        [guide-paddy] Traf einen Reisfeldführer
        [guide-mountain] Traf einen Bergführer
        [guide-sea] Traf einen Küstenführer
       *[other] Traf „{ $card }“
    }
sight-bought = Kaufte { $card }
sight-given = Bekam { $card } geschenkt
sight-ate = Aß { $card }
sight-painted =
    { $view ->
        [paddy] Malte das Reisfeld, Teil { $part } von { $parts }
        [mountain] Malte das Gebirge, Teil { $part } von { $parts }
        [sea] Malte das Meer, Teil { $part } von { $parts }
       *[other] Malte „{ $panorama }“, Teil { $part } von { $parts }
    }
sight-spring = Badete in einer heißen Quelle
sight-cherry = Bewunderte einen Kirschbaum
sight-bathhouse = Besuchte ein Badehaus
sight-amulet = Kaufte ein Amulett
sight-calligraphy = Kaufte eine Kalligrafie
sight-gambled = Spielte um Geld und würfelte eine { $roll }
sight-used = Nutzte das Amulett „{ $card }“
sight-farm = Arbeitete auf einem Bauernhof
sight-looked = Sah sich um und nahm nichts mit
sight-hungry = Blieb ohne Mahlzeit
