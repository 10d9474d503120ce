## Quantities

coins =
    { $count ->
        [one] { $count } Münze
       *[other] { $count } Münzen
    }
points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }

## Ways to put labels together

stated = { $label }.
headed = { $label }. { $text }
labelled = { $label }: { $text }
glossed = { $name } ({ $gloss })
priced = { $name }, { $coins }

## Stops on the road

name-kyoto = Kyoto
name-edo = Edo
name-inn = Gasthaus
name-village = Dorf
name-temple = Tempel
name-encounter = Begegnung
name-spring = Heiße Quelle
name-farm = Bauernhof
name-panorama = Panorama
name-paddy = Reisfeld
name-mountain = Gebirge
name-sea = Meer

## Achievements

name-gourmet = Gourmet
name-bather = Badegast
name-chatterbox = Plauderer
name-collector = Sammler

## Encounters

name-shokunin = Shokunin
name-samurai = Samurai
name-kuge = Kuge
name-miko = Miko
name-guide-paddy = Reisfeld­führer
name-guide-mountain = Berg­führer
name-guide-sea = Küsten­führer

## Travelers

name-hiroshige = Hiroshige
name-chuubei = Chuubei
name-kinko = Kinko
name-yoshiyasu = Yoshiyasu
name-satsuki = Satsuki
name-mitsukuni = Mitsukuni
name-sasayakko = Sasayakko
name-hirotada = Hirotada
name-umegae = Umegae
name-zenemon = Zen-emon
name-jirocho = Jirocho
name-daigoro = Daigoro
name-nampo = Nampo
name-gotozaemon = Gotozaemon
name-miyataka = Miyataka
name-kita = Kita

## Dishes

name-dango = Dango
name-nigirimeshi = Nigirimeshi
name-misoshiru = Miso shiru
name-tempura = Tempura
name-yakitori = Yakitori
name-tofu = Tofu
name-sushi = Sushi
name-soba = Soba
name-unagi = Unagi
name-fugu = Fugu
name-donburi = Donburi
name-udon = Udon
name-taimeshi = Tai meshi
name-sashimi = Sashimi

## Souvenirs

name-koma = Koma
name-gofu = Gofu
name-washi = Washi
name-hashi = Hashi
name-uchiwa = Uchiwa
name-yunomi = Yunomi
name-manju = Manju
name-konpeito = Konpeito
name-kamaboko = Kamaboko
name-daifuku = Daifuku
name-ocha = Ocha
name-sake = Sake
name-haori = Haori
name-yukata = Yukata
name-geta = Geta
name-kanzashi = Kanzashi
name-sandogasa = Sando-gasa
name-furoshiki = Furoshiki
name-netsuke = Netsuke
name-jubako = Jubako
name-shikki = Shikki
name-shamisen = Shamisen
name-sumie = Sumi-e
name-ukiyoe = Ukiyo-e

## Kinds of souvenir

kind-object = Kleinigkeit
kind-food = Leckerei
kind-clothing = Kleidung
kind-art = Kunst
kind-legend = Legendäres Objekt

## Crossroads’ second options

name-cherry = Kirsch­baum
name-bathhouse = Badehaus
name-gamble = Spielsalon
name-legend = Legendäres Objekt
name-amulet = Amulett
name-calligraphy = Kalligrafie

## Legendary objects

name-shodo = Shodo
name-emaki = Emaki
name-buppatsu = Buppatsu
name-ema = Ema
name-murasame = Murasame
name-masamune = Masamune

## Amulets

name-fortune = Glück
name-friendship = Freund­schaft
name-health = Gesund­heit
name-hospitality = Gast­lichkeit
name-devotion = Hingabe
name-vitality = Vitalität

## Calligraphy

name-foresight = Voraus­sicht
name-fasting = Fasten
name-contemplation = Besinnung
name-nostalgia = Nostalgie
name-patience = Geduld
name-perfection = Perfektion

## What the Japanese names mean

gloss-dango = Reisklößchen
gloss-nigirimeshi = Reisbällchen
gloss-misoshiru = Misosuppe
gloss-tempura = Frittierte Garnelen
gloss-yakitori = Grillhuhn
gloss-tofu = Sojaquark
gloss-sushi = Fisch auf Reis
gloss-soba = Kalte Nudeln
gloss-unagi = Gegrillter Aal
gloss-fugu = Kugelfisch
gloss-donburi = Reisschale
gloss-udon = Dicke Nudeln
gloss-taimeshi = Brasse mit Reis
gloss-sashimi = Roher Fisch
gloss-koma = Kreisel
gloss-gofu = Glücksbringer
gloss-washi = Feines Papier
gloss-hashi = Essstäbchen
gloss-uchiwa = Runder Fächer
gloss-yunomi = Teebecher
gloss-manju = Dampfküchlein
gloss-konpeito = Zuckersterne
gloss-kamaboko = Fischpastete
gloss-daifuku = Reiskuchen
gloss-ocha = Grüner Tee
gloss-sake = Reiswein
gloss-haori = Jacke
gloss-yukata = Sommer­kimono
gloss-geta = Holzsandalen
gloss-kanzashi = Haarnadel
gloss-sandogasa = Binsenhut
gloss-furoshiki = Einschlagtuch
gloss-netsuke = Schnitzfigur
gloss-jubako = Stapeldose
gloss-shikki = Lackarbeit
gloss-shamisen = Laute
gloss-sumie = Tuschebild
gloss-ukiyoe = Holzschnitt
gloss-shodo = Pinsel und Tusche
gloss-emaki = Bildrolle
gloss-buppatsu = Heilige Schale
gloss-ema = Gebetstafel
gloss-murasame = Regenschwert
gloss-masamune = Meisterschwert
gloss-shokunin = Händler
gloss-kuge = Adliger
gloss-miko = Schreindienerin

## Who the travelers are

gloss-hiroshige = Der Maler
gloss-chuubei = Der Bote
gloss-kinko = Der Ronin
gloss-yoshiyasu = Der Beamte
gloss-satsuki = Die Waise
gloss-mitsukuni = Der Alte
gloss-sasayakko = Die Geisha
gloss-hirotada = Der Priester
gloss-umegae = Die Straßenmusikantin
gloss-zenemon = Der Kaufmann
gloss-jirocho = Der Glücksspieler
gloss-daigoro = Der Junge
gloss-nampo = Der Feinschmecker
gloss-gotozaemon = Der Souvenirhändler
gloss-miyataka = Die Abergläubische
gloss-kita = Die alte Dame

## Where points come from, and the shelves of a collection

source-meals = Mahlzeiten
source-panoramas = Panoramen
source-souvenirs = Souvenirs
source-springs = Heiße Quellen
source-encounters = Begegnungen
source-gifts = Tempelspenden
source-temple = Tempelrang
source-achievements = Auszeichnungen
source-traveler = Fähigkeit
source-cherry_trees = Kirschbäume
source-bathhouses = Badehäuser
source-legends = Legendäre Objekte
source-calligraphy = Kalligrafien
source-amulets = Amulette
