## Quantities, which other messages hold as $coins, $points, $cost or $stake

coins =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## Ways to put labels together

stated = { $label }.
headed = { $label }. { $text }
labelled = { $label } : { $text }
glossed = { $name } ({ $gloss })
priced = { $name }, { $coins }

## Stops on the road

name-kyoto = Kyoto
name-edo = Edo
name-inn = Relais
name-village = Village
name-temple = Temple
name-encounter = Rencontre
name-spring = Source
name-farm = Ferme
name-panorama = Panorama
name-paddy = Rizière
name-mountain = Montagne
name-sea = Mer

## Achievements

name-gourmet = Gourmet
name-bather = Baigneur
name-chatterbox = Bavard
name-collector = Collec­tionneur

## Encounters

name-shokunin = Shokunin
name-samurai = Samouraï
name-kuge = Kuge
name-miko = Miko
name-guide-paddy = Guide des rizières
name-guide-mountain = Guide des monts
name-guide-sea = Guide des mers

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
name-sake = Saké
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

kind-object = Petit objet
kind-food = Nourriture
kind-clothing = Vêtement
kind-art = Art
kind-legend = Objet légendaire

## Crossroads’ second options

name-cherry = Cerisier
name-bathhouse = Bain public
name-gamble = Salle de jeu
name-legend = Objet légendaire
name-amulet = Amulette
name-calligraphy = Calli­graphie

## Legendary objects

name-shodo = Shodo
name-emaki = Emaki
name-buppatsu = Buppatsu
name-ema = Ema
name-murasame = Murasame
name-masamune = Masamune

## Amulets

name-fortune = Fortune
name-friendship = Amitié
name-health = Santé
name-hospitality = Hospi­talité
name-devotion = Dévotion
name-vitality = Vitalité

## Calligraphy

name-foresight = Prévoyance
name-fasting = Jeûne
name-contemplation = Contem­plation
name-nostalgia = Nostalgie
name-patience = Patience
name-perfection = Perfection

## What the Japanese names mean

gloss-dango = Mochis en brochette
gloss-nigirimeshi = Boulettes de riz
gloss-misoshiru = Soupe miso
gloss-tempura = Crevettes frites
gloss-yakitori = Poulet grillé
gloss-tofu = Caillé de soja
gloss-sushi = Riz et poisson
gloss-soba = Nouilles froides
gloss-unagi = Anguille grillée
gloss-fugu = Poisson-globe
gloss-donburi = Bol de riz
gloss-udon = Nouilles épaisses
gloss-taimeshi = Riz à la daurade
gloss-sashimi = Poisson cru
gloss-koma = Toupie
gloss-gofu = Porte-bonheur
gloss-washi = Papier fin
gloss-hashi = Baguettes
gloss-uchiwa = Éventail rond
gloss-yunomi = Tasse à thé
gloss-manju = Brioches vapeur
gloss-konpeito = Étoiles de sucre
gloss-kamaboko = Pâté de poisson
gloss-daifuku = Gâteau de riz
gloss-ocha = Thé vert
gloss-sake = Vin de riz
gloss-haori = Veste
gloss-yukata = Kimono d’été
gloss-geta = Socques de bois
gloss-kanzashi = Épingle à cheveux
gloss-sandogasa = Chapeau de jonc
gloss-furoshiki = Carré de tissu
gloss-netsuke = Figurine sculptée
gloss-jubako = Boîte à étages
gloss-shikki = Objet laqué
gloss-shamisen = Luth
gloss-sumie = Lavis d’encre
gloss-ukiyoe = Estampe
gloss-shodo = Encre et pinceau
gloss-emaki = Rouleau peint
gloss-buppatsu = Bol sacré
gloss-ema = Plaque votive
gloss-murasame = Sabre de pluie
gloss-masamune = Sabre de maître
gloss-shokunin = Colporteur
gloss-kuge = Noble
gloss-miko = Prêtresse

## Who the travelers are

gloss-hiroshige = Le peintre
gloss-chuubei = Le messager
gloss-kinko = Le ronin
gloss-yoshiyasu = Le fonctionnaire
gloss-satsuki = L’orpheline
gloss-mitsukuni = Le vieillard
gloss-sasayakko = La geisha
gloss-hirotada = Le prêtre
gloss-umegae = La musicienne des rues
gloss-zenemon = Le marchand
gloss-jirocho = Le parieur
gloss-daigoro = Le gamin
gloss-nampo = Le gourmet
gloss-gotozaemon = Le vendeur de souvenirs
gloss-miyataka = La superstitieuse
gloss-kita = La vieille dame

## Where points come from, and the shelves of a collection

source-meals = Repas
source-panoramas = Panoramas
source-souvenirs = Souvenirs
source-springs = Sources
source-encounters = Rencontres
source-gifts = Offrandes
source-temple = Rang au temple
source-achievements = Titres
source-traveler = Pouvoir
source-cherry_trees = Cerisiers
source-bathhouses = Bains publics
source-legends = Objets légendaires
source-calligraphy = Calligraphies
source-amulets = Amulettes
