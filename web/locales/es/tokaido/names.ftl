## Quantities, which other messages hold as $coins, $points, $cost or $stake

coins =
    { $count ->
        [one] { $count } moneda
       *[other] { $count } monedas
    }
points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }

## Ways to put labels together

stated = { $label }.
headed = { $label }. { $text }
labelled = { $label }: { $text }
glossed = { $name } ({ $gloss })
priced = { $name }, { $coins }

## Stops on the road. At most 12 letters: each is written under its space.

name-kyoto = Kioto
name-edo = Edo
name-inn = Posada
name-village = Aldea
name-temple = Templo
name-encounter = Encuentro
name-spring = Termas
name-farm = Granja
name-panorama = Panorama
name-paddy = Arrozal
name-mountain = Montaña
name-sea = Mar

## Achievements. Seven stand in a row: give a word of more than 10 letters a soft hyphen.

name-gourmet = Gourmet
name-bather = Bañista
name-chatterbox = Parlanchín
name-collector = Coleccio­nista

## Encounters

name-shokunin = Shokunin
name-samurai = Samurái
name-kuge = Kuge
name-miko = Miko
name-guide-paddy = Guía del arrozal
name-guide-mountain = Guía de montaña
name-guide-sea = Guía del mar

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

kind-object = Detalle
kind-food = Manjar
kind-clothing = Ropa
kind-art = Arte
kind-legend = Objeto legendario

## Crossroads’ second options

name-cherry = Cerezo
name-bathhouse = Casa de baños
name-gamble = Sala de juego
name-legend = Objeto legendario
name-amulet = Amuleto
name-calligraphy = Caligrafía

## Legendary objects

name-shodo = Shodo
name-emaki = Emaki
name-buppatsu = Buppatsu
name-ema = Ema
name-murasame = Murasame
name-masamune = Masamune

## Amulets. Give a word of more than 10 letters a soft hyphen.

name-fortune = Fortuna
name-friendship = Amistad
name-health = Salud
name-hospitality = Hospita­lidad
name-devotion = Devoción
name-vitality = Vitalidad

## Calligraphy

name-foresight = Previsión
name-fasting = Ayuno
name-contemplation = Contem­plación
name-nostalgia = Nostalgia
name-patience = Paciencia
name-perfection = Perfección

## What the Japanese names mean. Two short lines at most, under the name on a card.

gloss-dango = Bolitas dulces
gloss-nigirimeshi = Bolas de arroz
gloss-misoshiru = Sopa de miso
gloss-tempura = Langostinos fritos
gloss-yakitori = Pollo a la brasa
gloss-tofu = Queso de soja
gloss-sushi = Pescado y arroz
gloss-soba = Fideos fríos
gloss-unagi = Anguila asada
gloss-fugu = Pez globo
gloss-donburi = Bol de arroz
gloss-udon = Fideos gruesos
gloss-taimeshi = Arroz con besugo
gloss-sashimi = Pescado crudo
gloss-koma = Trompo
gloss-gofu = Talismán
gloss-washi = Papel fino
gloss-hashi = Palillos
gloss-uchiwa = Abanico redondo
gloss-yunomi = Taza de té
gloss-manju = Bollos al vapor
gloss-konpeito = Confites
gloss-kamaboko = Pastel de pescado
gloss-daifuku = Dulce de arroz
gloss-ocha = Té verde
gloss-sake = Vino de arroz
gloss-haori = Chaqueta
gloss-yukata = Kimono ligero
gloss-geta = Zuecos
gloss-kanzashi = Horquilla
gloss-sandogasa = Sombrero de junco
gloss-furoshiki = Tela de envolver
gloss-netsuke = Figurita tallada
gloss-jubako = Caja de pisos
gloss-shikki = Pieza lacada
gloss-shamisen = Laúd
gloss-sumie = Pintura a tinta
gloss-ukiyoe = Xilografía
gloss-shodo = Pincel y tinta
gloss-emaki = Rollo ilustrado
gloss-buppatsu = Cuenco sagrado
gloss-ema = Tablilla votiva
gloss-murasame = Espada de lluvia
gloss-masamune = Espada maestra
gloss-shokunin = Buhonero
gloss-kuge = Noble
gloss-miko = Sacerdotisa

## Who the travelers are. Satsuki, Sasayakko, Umegae, Miyataka and Kita are women.

gloss-hiroshige = El pintor
gloss-chuubei = El mensajero
gloss-kinko = El ronin
gloss-yoshiyasu = El funcionario
gloss-satsuki = La huérfana
gloss-mitsukuni = El anciano
gloss-sasayakko = La geisha
gloss-hirotada = El sacerdote
gloss-umegae = La artista callejera
gloss-zenemon = El mercader
gloss-jirocho = El tahúr
gloss-daigoro = El niño
gloss-nampo = El sibarita
gloss-gotozaemon = El vendedor de recuerdos
gloss-miyataka = La supersticiosa
gloss-kita = La anciana

## Where points come from, and the shelves of a collection

source-meals = Comidas
source-panoramas = Panoramas
source-souvenirs = Recuerdos
source-springs = Termas
source-encounters = Encuentros
source-gifts = Donaciones
source-temple = Templo
source-achievements = Logros
source-traveler = Habilidad
source-cherry_trees = Cerezos
source-bathhouses = Casas de baños
source-legends = Objetos legendarios
source-calligraphy = Caligrafías
source-amulets = Amuletos
