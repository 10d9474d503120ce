## Colours

colour-green = verde
colour-blue = blu
colour-yellow = giallo
colour-red = rosso
colour-purple = viola
colour-white = bianco

## Specimens

kind-green-reptile = rettile verde
kind-green-plant = pianta verde
kind-green-bird = uccello verde
kind-green-fossil = fossile verde
kind-blue-reptile = rettile blu
kind-blue-plant = pianta blu
kind-blue-bird = uccello blu
kind-blue-fossil = fossile blu
kind-red-reptile = rettile rosso
kind-red-plant = pianta rossa
kind-red-bird = uccello rosso
kind-red-fossil = fossile rosso
kind-yellow-reptile = rettile giallo
kind-yellow-plant = pianta gialla
kind-yellow-bird = uccello giallo
kind-yellow-fossil = fossile giallo
specimen-green-reptile = testuggine gigante ({ kind-green-reptile })
specimen-green-plant = fico d’India ({ kind-green-plant })
specimen-green-bird = fringuello terricolo ({ kind-green-bird })
specimen-green-fossil = felce fossile ({ kind-green-fossil })
specimen-blue-reptile = tartaruga marina ({ kind-blue-reptile })
specimen-blue-plant = passiflora ({ kind-blue-plant })
specimen-blue-bird = sula piediazzurri ({ kind-blue-bird })
specimen-blue-fossil = ammonite ({ kind-blue-fossil })
specimen-red-reptile = iguana marina ({ kind-red-reptile })
specimen-red-plant = mangrovia rossa ({ kind-red-plant })
specimen-red-bird = fregata ({ kind-red-bird })
specimen-red-fossil = trilobite ({ kind-red-fossil })
specimen-yellow-reptile = serpente corridore ({ kind-yellow-reptile })
specimen-yellow-plant = cotone delle Galápagos ({ kind-yellow-plant })
specimen-yellow-bird = pinguino delle Galápagos ({ kind-yellow-bird })
specimen-yellow-fossil = cranio di Toxodon ({ kind-yellow-fossil })

## The crew’s trades. A card has room for about 11 letters.

crew-name-1 = Tesoriere
crew-name-2 = Guida
crew-name-3 = Naturalista
crew-name-4 = Vedetta
crew-name-5 = Ottico
crew-name-6 = Scrivano
crew-name-7 = Artista
crew-name-8 = Timoniere
crew-name-9 = Armaiolo
crew-name-10 = Velaio
crew-name-11 = Cappellano
crew-name-12 = Antiquario
crew-name-13 = Chirurgo
crew-name-14 = Capitano
crew-name-15 = Tenente
crew-name-16 = Geologo
crew-unnamed = Marinaio { $id }

## The diaries’ pages, as titles of about 14 letters

area-exploration = Esplorazione
area-navigation = Navigazione
area-correspondence = Corrispondenza
area-academy = Accademia
area-special = Diario speciale
area-small = Diario piccolo
special-diary-left = Diario
special-diary-right = speciale

## Spots, where workers are placed. Each is drawn as a magnifying glass.

spot-exploration =
    { $number ->
        [1] Esplorazione in alto
        [2] Esplorazione al centro
        [3] Esplorazione in basso
       *[other] Esplorazione { $number }
    }
spot-navigation =
    { $number ->
        [1] Navigazione in alto
        [2] Navigazione al centro
        [3] Navigazione in basso
       *[other] Navigazione { $number }
    }
spot-correspondence =
    { $number ->
        [1] Corrispondenza in alto
        [2] Corrispondenza al centro
        [3] Corrispondenza in basso
       *[other] Corrispondenza { $number }
    }
spot-academy =
    { $number ->
        [1] Accademia in alto
        [2] Accademia al centro
        [3] Accademia in basso
       *[other] Accademia { $number }
    }
spot-special = Tessera speciale { $number }
spot-unlock =
    { $number ->
        [1] Diario piccolo a sinistra
       *[other] Diario piccolo a destra
    }
spot-deliver = Consegna
spot-research = Studio
spot-objective = Obiettivo
spot-turn-order = Ordine di turno
special-tile = Tessera speciale ({ $effects })

## Other places and things

space =
    { $ocean ->
        [true] casella { $number } dell’oceano
       *[false] casella { $number } dell’isola { $island }
    }
slot =
    { $metal ->
        [silver] slot d’argento { $number }
       *[gold] slot d’oro { $number }
    }
objective =
    { $metal ->
        [silver] un obiettivo d’argento ({ $needs })
       *[gold] un obiettivo d’oro ({ $needs })
    }
no-requirements = nessun requisito
no-seals = nessun sigillo
seal =
    { $colour ->
        [green] Sigillo verde
        [blue] Sigillo blu
        [yellow] Sigillo giallo
        [red] Sigillo rosso
       *[purple] Sigillo viola
    }
purple-seal = Sigillo viola: vale come qualsiasi colore
temporary-knowledge =
    { $count ->
        [one] { $count } conoscenza temporanea
       *[other] { $count } conoscenze temporanee
    }

## Quantities that objectives and Beagle goals count

count-green_seals =
    { $count ->
        [one] { $count } sigillo verde
       *[other] { $count } sigilli verdi
    }
count-blue_seals =
    { $count ->
        [one] { $count } sigillo blu
       *[other] { $count } sigilli blu
    }
count-yellow_seals =
    { $count ->
        [one] { $count } sigillo giallo
       *[other] { $count } sigilli gialli
    }
count-red_seals =
    { $count ->
        [one] { $count } sigillo rosso
       *[other] { $count } sigilli rossi
    }
count-purple_seals =
    { $count ->
        [one] { $count } sigillo viola
       *[other] { $count } sigilli viola
    }
count-green_specimens =
    { $count ->
        [one] { $count } esemplare verde
       *[other] { $count } esemplari verdi
    }
count-blue_specimens =
    { $count ->
        [one] { $count } esemplare blu
       *[other] { $count } esemplari blu
    }
count-yellow_specimens =
    { $count ->
        [one] { $count } esemplare giallo
       *[other] { $count } esemplari gialli
    }
count-red_specimens =
    { $count ->
        [one] { $count } esemplare rosso
       *[other] { $count } esemplari rossi
    }
count-reptiles =
    { $count ->
        [one] { $count } rettile studiato
       *[other] { $count } rettili studiati
    }
count-plants =
    { $count ->
        [one] { $count } pianta studiata
       *[other] { $count } piante studiate
    }
count-birds =
    { $count ->
        [one] { $count } uccello studiato
       *[other] { $count } uccelli studiati
    }
count-fossils =
    { $count ->
        [one] { $count } fossile studiato
       *[other] { $count } fossili studiati
    }
count-empty_stacks =
    { $count ->
        [one] { $count } pila di francobolli vuota
       *[other] { $count } pile di francobolli vuote
    }
count-lenses =
    { $count ->
        [one] { $count } lente piazzata
       *[other] { $count } lenti piazzate
    }
count-tents =
    { $count ->
        [one] { $count } tenda piantata
       *[other] { $count } tende piantate
    }
count-objectives =
    { $count ->
        [one] { $count } obiettivo riscattato
       *[other] { $count } obiettivi riscattati
    }
count-evolution =
    { $count ->
        [one] { $count } passo evoluzione
       *[other] { $count } passi evoluzione
    }
count-ship =
    { $count ->
        [0] una nave in ritardo sul Beagle
       *[other] una nave al passo con il Beagle
    }
count-coins =
    { $count ->
        [one] { $count } moneta posseduta
       *[other] { $count } monete possedute
    }
count-vp =
    { $count ->
        [one] { $count } punto ottenuto
       *[other] { $count } punti ottenuti
    }
count-knowledge =
    { $count ->
        [one] { $count } conoscenza temporanea posseduta
       *[other] { $count } conoscenze temporanee possedute
    }
goal-pays =
    { $what ->
        [green_seals] { $points } per ogni sigillo verde
        [blue_seals] { $points } per ogni sigillo blu
        [yellow_seals] { $points } per ogni sigillo giallo
        [red_seals] { $points } per ogni sigillo rosso
        [green_specimens] { $points } per ogni esemplare verde
        [blue_specimens] { $points } per ogni esemplare blu
        [yellow_specimens] { $points } per ogni esemplare giallo
        [red_specimens] { $points } per ogni esemplare rosso
        [reptiles] { $points } per ogni rettile studiato
        [plants] { $points } per ogni pianta studiata
        [birds] { $points } per ogni uccello studiato
        [fossils] { $points } per ogni fossile studiato
        [empty_stacks] { $points } per ogni pila di francobolli vuota
        [lenses] { $points } per ogni lente piazzata
        [tents] { $points } per ogni tenda piantata
        [objectives] { $points } per ogni obiettivo riscattato
        [evolution] { $points } per ogni passo evoluzione
       *[ship] { $points } per una nave al passo con il Beagle
    }

## Where a gain came from. It stands in brackets, or after a colon.

source-special = tessera speciale
source-space = casella della mappa
source-ribbon = nastro
source-finish = primo arrivo in fondo
source-camp = accampamento
source-tent = tenda
source-stack = pila svuotata
source-correspondence = busta
source-museum = museo
source-lens = lente usata da un avversario
source-option =
    { $option ->
        [rest] riposo
        [special] diario speciale
       *[objective] obiettivo scartato
    }
source-bonus_card = carta bonus
source-lap = giro del circuito bonus
source-row = sigilli della fila { $row }

## Sources of points, as headings. On a phone a word of over 13 letters needs a soft hyphen, "\u00ad".

score-track = Punti finora
score-islands = Isole
score-ocean = Oceano
score-campsites = Accampamenti
score-diary = Diario speciale
score-crew = Equipaggio
score-correspondence = Buste
score-goals = Mete Beagle
score-bonus = Circuito bonus
score-objectives = Obiettivi
score-seals = Sigilli
score-tents = Tutte le tende
score-evolution = Evoluzione
score-coins = Monete
score-knowledge = Conoscenze
