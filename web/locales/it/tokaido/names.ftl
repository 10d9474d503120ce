## Quantities, which other messages hold as $coins, $points, $cost or $stake

coins =
    { $count ->
        [one] { $count } moneta
       *[other] { $count } monete
    }
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }

## Ways to put labels together

stated = { $label }.
headed = { $label }. { $text }
labelled = { $label }: { $text }
glossed = { $name } ({ $gloss })
priced = { $name }, { $coins }

## Stops on the road. At most 12 letters: each is written under its space.

name-kyoto = Kyoto
name-edo = Edo
name-inn = Locanda
name-village = Villaggio
name-temple = Tempio
name-encounter = Incontro
name-spring = Sorgente
name-farm = Fattoria
name-panorama = Panorama
name-paddy = Risaia
name-mountain = Montagna
name-sea = Mare

## Achievements. Seven stand in a row: give a word of more than 10 letters a soft hyphen.

name-gourmet = Gourmet
name-bather = Bagnante
name-chatterbox = Chiac{"\u00ad"}chierone
name-collector = Collezio{"\u00ad"}nista

## Encounters

name-shokunin = Shokunin
name-samurai = Samurai
name-kuge = Kuge
name-miko = Miko
name-guide-paddy = Guida di risaia
name-guide-mountain = Guida di montagna
name-guide-sea = Guida di mare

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

## Kinds of souvenir. About 12 letters: each heads a card.

kind-object = Oggettino
kind-food = Cibo
kind-clothing = Vestiario
kind-art = Arte
kind-legend = Oggetto leggendario

## Crossroads’ second options

name-cherry = Ciliegio
name-bathhouse = Casa da bagno
name-gamble = Bisca
name-legend = Oggetto leggendario
name-amulet = Amuleto
name-calligraphy = Calligrafia

## Legendary objects

name-shodo = Shodo
name-emaki = Emaki
name-buppatsu = Buppatsu
name-ema = Ema
name-murasame = Murasame
name-masamune = Masamune

## Amulets. Give a word of more than 10 letters a soft hyphen.

name-fortune = Fortuna
name-friendship = Amicizia
name-health = Salute
name-hospitality = Ospitalità
name-devotion = Devozione
name-vitality = Vitalità

## Calligraphy

name-foresight = Previdenza
name-fasting = Digiuno
name-contemplation = Contem{"\u00ad"}plazione
name-nostalgia = Nostalgia
name-patience = Pazienza
name-perfection = Perfezione

## What the Japanese names mean. Two short lines at most, under the name on a card.

gloss-dango = Gnocchi di riso
gloss-nigirimeshi = Polpette di riso
gloss-misoshiru = Zuppa di miso
gloss-tempura = Gamberi fritti
gloss-yakitori = Spiedini di pollo
gloss-tofu = Caglio di soia
gloss-sushi = Pesce e riso
gloss-soba = Spaghetti freddi
gloss-unagi = Anguilla ai ferri
gloss-fugu = Pesce palla
gloss-donburi = Ciotola di riso
gloss-udon = Spaghettoni
gloss-taimeshi = Orata e riso
gloss-sashimi = Pesce crudo
gloss-koma = Trottola
gloss-gofu = Portafortuna
gloss-washi = Carta pregiata
gloss-hashi = Bacchette
gloss-uchiwa = Ventaglio tondo
gloss-yunomi = Tazza da tè
gloss-manju = Dolci al vapore
gloss-konpeito = Stelle di zucchero
gloss-kamaboko = Tortino di pesce
gloss-daifuku = Dolce di riso
gloss-ocha = Tè verde
gloss-sake = Vino di riso
gloss-haori = Giacca
gloss-yukata = Kimono estivo
gloss-geta = Zoccoli
gloss-kanzashi = Spillone
gloss-sandogasa = Cappello di paglia
gloss-furoshiki = Telo da fagotto
gloss-netsuke = Fermaglio intagliato
gloss-jubako = Scatola a piani
gloss-shikki = Lacca
gloss-shamisen = Liuto
gloss-sumie = Dipinto a china
gloss-ukiyoe = Xilografia
gloss-shodo = Pennello e china
gloss-emaki = Rotolo dipinto
gloss-buppatsu = Ciotola sacra
gloss-ema = Tavoletta votiva
gloss-murasame = Spada di pioggia
gloss-masamune = Spada del maestro
gloss-shokunin = Ambulante
gloss-kuge = Nobile
gloss-miko = Sacerdotessa

## Who the travelers are. Satsuki, Sasayakko, Umegae, Miyataka and Kita are women.

gloss-hiroshige = Il pittore
gloss-chuubei = Il messaggero
gloss-kinko = Il ronin
gloss-yoshiyasu = Il funzionario
gloss-satsuki = L’orfana
gloss-mitsukuni = L’anziano
gloss-sasayakko = La geisha
gloss-hirotada = Il sacerdote
gloss-umegae = L’artista di strada
gloss-zenemon = Il mercante
gloss-jirocho = Lo scommettitore
gloss-daigoro = Il ragazzino
gloss-nampo = Il buongustaio
gloss-gotozaemon = Il bottegaio
gloss-miyataka = La superstiziosa
gloss-kita = L’anziana

## Where points come from, and the shelves of a collection

source-meals = Pasti
source-panoramas = Panorami
source-souvenirs = Souvenir
source-springs = Sorgenti
source-encounters = Incontri
source-gifts = Offerte
source-temple = Rango al tempio
source-achievements = Traguardi
source-traveler = Abilità
source-cherry_trees = Ciliegi
source-bathhouses = Case da bagno
source-legends = Oggetti leggendari
source-calligraphy = Calligrafie
source-amulets = Amuleti
