### The names of places, cards and people. Each stands alone, on a card or in a list.

## Quantities, which other messages hold as $coins, $points, $cost or $stake

coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## Ways to put labels together

# A label or a list of labels, read out as a sentence.
stated = { $label }.
# $text is one or more whole sentences.
headed = { $label }. { $text }
labelled = { $label }: { $text }
# "Koma (Spinning top)".
glossed = { $name } ({ $gloss })
# "Hiroshige, 3 coins".
priced = { $name }, { $coins }

## Stops on the road. At most 12 letters: each is written under its space.

name-kyoto = Kyoto
name-edo = Edo
name-inn = Inn
name-village = Village
name-temple = Temple
name-encounter = Encounter
name-spring = Hot spring
name-farm = Farm
name-panorama = Panorama
# A rice field. This and the next two also name a panorama and its achievement.
name-paddy = Paddy
name-mountain = Mountain
name-sea = Sea

## Achievements. Seven stand in a row: give a word of more than 10 letters a soft hyphen.

name-gourmet = Gourmet
name-bather = Bather
name-chatterbox = Chatterbox
name-collector = Collector

## Encounters

name-shokunin = Shokunin
name-samurai = Samurai
name-kuge = Kuge
name-miko = Miko
# Someone who shows the traveler that view.
name-guide-paddy = Paddy guide
name-guide-mountain = Mountain guide
name-guide-sea = Sea guide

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

kind-object = Small object
kind-food = Food
kind-clothing = Clothing
kind-art = Art
kind-legend = Legendary object

## Crossroads’ second options

name-cherry = Cherry tree
name-bathhouse = Bathhouse
name-gamble = Gaming room
name-legend = Legendary object
name-amulet = Amulet
name-calligraphy = Calligraphy

## Legendary objects

name-shodo = Shodo
name-emaki = Emaki
name-buppatsu = Buppatsu
name-ema = Ema
name-murasame = Murasame
name-masamune = Masamune

## Amulets. Give a word of more than 10 letters a soft hyphen.

# Good luck.
name-fortune = Fortune
name-friendship = Friendship
name-health = Health
name-hospitality = Hospitality
name-devotion = Devotion
name-vitality = Vitality

## Calligraphy

name-foresight = Foresight
name-fasting = Fasting
name-contemplation = Contemplation
name-nostalgia = Nostalgia
name-patience = Patience
name-perfection = Perfection

## What the Japanese names mean. Two short lines at most, under the name on a card.

gloss-dango = Dumplings
gloss-nigirimeshi = Rice balls
gloss-misoshiru = Miso soup
gloss-tempura = Fried prawns
gloss-yakitori = Grilled chicken
gloss-tofu = Bean curd
gloss-sushi = Fish on rice
gloss-soba = Cold noodles
gloss-unagi = Grilled eel
gloss-fugu = Pufferfish
gloss-donburi = Rice bowl
gloss-udon = Thick noodles
gloss-taimeshi = Bream and rice
gloss-sashimi = Sliced raw fish
gloss-koma = Spinning top
gloss-gofu = Lucky charm
gloss-washi = Fine paper
gloss-hashi = Chopsticks
gloss-uchiwa = Round fan
gloss-yunomi = Teacup
gloss-manju = Steamed buns
gloss-konpeito = Sugar stars
gloss-kamaboko = Fish cake
gloss-daifuku = Sweet rice cake
gloss-ocha = Green tea
gloss-sake = Rice wine
gloss-haori = Jacket
gloss-yukata = Summer robe
gloss-geta = Wooden clogs
gloss-kanzashi = Hairpin
gloss-sandogasa = Sedge hat
gloss-furoshiki = Wrapping cloth
gloss-netsuke = Carved toggle
gloss-jubako = Tiered box
gloss-shikki = Lacquerware
gloss-shamisen = Lute
gloss-sumie = Ink painting
gloss-ukiyoe = Woodblock print
gloss-shodo = Brush and ink
gloss-emaki = Picture scroll
gloss-buppatsu = Sacred bowl
gloss-ema = Prayer plaque
gloss-murasame = Sword of rain
gloss-masamune = Master’s sword
gloss-shokunin = Pedlar
gloss-kuge = Noble
gloss-miko = Shrine maiden

## Who the travelers are. Satsuki, Sasayakko, Umegae, Miyataka and Kita are women.

gloss-hiroshige = The painter
gloss-chuubei = The courier
gloss-kinko = The ronin
gloss-yoshiyasu = The official
gloss-satsuki = The orphan
gloss-mitsukuni = The elder
gloss-sasayakko = The geisha
gloss-hirotada = The priest
gloss-umegae = The street musician
gloss-zenemon = The merchant
gloss-jirocho = The gambler
gloss-daigoro = The boy
gloss-nampo = The gourmet
gloss-gotozaemon = The souvenir seller
gloss-miyataka = The superstitious woman
gloss-kita = The old woman

## Where points come from, and the shelves of a collection

source-meals = Meals
source-panoramas = Panoramas
source-souvenirs = Souvenirs
source-springs = Hot springs
source-encounters = Encounters
source-gifts = Temple gifts
source-temple = Temple rank
source-achievements = Achievements
source-traveler = Traveler’s power
source-cherry_trees = Cherry trees
source-bathhouses = Bathhouses
source-legends = Legendary objects
source-calligraphy = Calligraphy
source-amulets = Amulets
