## Tips. Each has room for about 230 letters.

tip-welcome-title = Tutti a bordo!
tip-welcome = Hai { $rounds } round per fare più punti degli altri. A ogni turno mandi un lavoratore su uno spazio, a forma di lente d’ingrandimento, e fai ciò che mostra. Punta o tocca qualsiasi cosa sul tavolo per sapere a che serve.
tip-draft-title = Il tuo equipaggio
tip-draft = Una carta equipaggio ti premia una volta, quando un lavoratore ha tutti i sigilli indicati. Il sigillo nell’angolo va subito a un tuo lavoratore: con tre colori diversi avrai accesso a quasi tutti gli spazi.
tip-pairs-title = Obiettivi iniziali
tip-pairs = Sono i tuoi primi due obiettivi. Quando soddisfi tutti i requisiti di uno, puoi riscattarlo per avere un premio e dei punti. Per la prima partita va bene qualsiasi coppia.
tip-workers-title = Lavoratori e sigilli
tip-workers = I sigilli di cera accanto a un lavoratore dicono cosa sa fare: il verde esplora, il blu naviga, il giallo scrive lettere, il rosso va all’accademia e il viola fa tutto. Scegli un lavoratore per vedere dove può andare.
tip-diaries-title = I diari
tip-diaries = Ogni spazio mostra un’azione e i sigilli che richiede. Per cominciare bene: esplora, naviga e compra un sigillo all’accademia.
tip-penalty-title = Un diario affollato costa
tip-penalty = Se in una sezione c’è già un lavoratore, anche tuo, ognuno dei successivi paga { $penalty }. Il prezzo su uno spazio acceso ne tiene già conto. Sugli spazi quadrati la penalità non si paga mai.
tip-knowledge-title = Conoscenze temporanee
tip-knowledge = Una penna d’oca viola sostituisce, per una volta, un sigillo che manca a un lavoratore. Se uno spazio ne richiede una, lo vedi nel prezzo.
tip-goal-title = Al passo con il Beagle
tip-goal = Alla fine di ogni round si conteggia una meta del Beagle. Ogni segnalino ritardo tra la tua nave e il Beagle sottrae il suo valore da quei punti.
tip-explore-title = Esplorare
tip-explore = Ottieni solo ciò che trovi dove ti fermi, perciò spesso conviene un passo corto. Una casella con un avversario si salta senza contarla, e il primo esploratore che supera un nastro ne prende i punti.
tip-navigate-title = Navigare
tip-navigate = La tua nave ottiene solo ciò che trova dove si ferma. Quando raggiunge o supera uno stendardo, un tuo esploratore sbarca su una nuova isola.
tip-stamps-title = Lettere a casa
tip-stamps = Dopo ogni round, i premi di una busta vanno al primo e al secondo posto per numero di francobolli. Svuotare una tua pila dà un’azione extra, quindi attingi da una pila alla volta.
tip-academy-title = L’accademia
tip-academy =
    Paghi la pergamena e il prossimo slot del lavoratore. Un lavoratore con { $seals ->
        [one] { $seals } sigillo
       *[other] { $seals } sigilli
    } ottiene dei bonus nei diari principali, e le tue carte equipaggio ti dicono quali colori raccogliere.
tip-unlock-title = Le lenti
tip-unlock = Quando sblocchi uno spazio ne esegui subito l’azione, senza sigilli. Da quel momento può andarci un lavoratore a round, e se è di un avversario la banca ti paga { $fee }.
tip-camp-title = Accamparsi
tip-camp = Paga la prossima piazzola libera per piantare una tenda. Prendi il premio dell’accampamento, poi l’eventuale premio sotto quella tenda sulla tua plancia. Senza tenda, niente premi.
tip-specimen-title = Il tuo primo esemplare
tip-specimen = Un esemplare studiato resta tuo per sempre. Se manca al museo, manda un lavoratore sullo spazio Consegna prima che lo faccia un avversario.
tip-deliver-title = Le consegne
tip-deliver = Nella fila e nella colonna dell’esemplare, ogni altra teca vuota dà una moneta e ogni teca piena un passo evoluzione. Così le prime consegne fruttano denaro, le ultime punti.
tip-evolution-title = La teoria dell’evoluzione
tip-evolution = Alla fine, il numero sull’ultimo libro che hai raggiunto si moltiplica per { $base }, più 1 per ogni fila completa del museo. Spesso è la fetta più grossa del punteggio.
tip-objective-title = Obiettivi
tip-objective =
    La tua riserva può contenere { $count ->
        [one] { $count } obiettivo
       *[other] { $count } obiettivi
    }. Se è piena, quello nuovo va direttamente su uno slot: paghi subito lo slot e ne prendi il premio quando soddisfi l’obiettivo.
tip-claim-title = Obiettivo soddisfatto
tip-claim = Per riscattarlo non serve un lavoratore, e puoi farlo in qualsiasi momento del tuo turno. Scegli tu lo slot, e quindi il premio.
tip-crew-title = Equipaggio pronto
tip-crew = Un tuo lavoratore ha tutti i sigilli richiesti da una carta. Riscattala in qualsiasi momento del tuo turno. Ogni lavoratore può riscattarne una sola.
tip-chain-title = Da cosa nasce cosa
tip-chain = Ecco che cosa resta del tuo turno. Quando c’è scelta l’ordine lo decidi tu, così un’azione può pagare la successiva.
tip-distinction-title = Un lavoratore si distingue
tip-distinction = Un tuo lavoratore ha abbastanza sigilli per un bonus su ogni pagina dei diari principali. Ciò che uno spazio gli offre lo include già.
tip-rewards-title = La fine del round
tip-rewards =
    { $solo ->
        [true] Le buste danno i loro premi, a partire dall’alto, e si conteggia la meta del Beagle. Poi i tuoi lavoratori rientrano.
       *[false] Chi ha scelto la priorità avanza nell’ordine di turno, le buste danno i loro premi, a partire dall’alto, e si conteggia la meta del Beagle. Poi i tuoi lavoratori rientrano.
    }
tip-projected-title = Come sta andando
tip-projected = Molti punti arrivano solo alla fine. Questo è il punteggio che avresti, allo stato attuale, se la partita finisse con questo round. Selezionalo per vedere tutte le voci.
tip-last-round-title = L’ultimo round
tip-last-round =
    { $coins ->
        [one] Spendi pure: { $coins } moneta vale un solo punto. Punta a un ultimo libro, a un quinto o sesto sigillo e agli obiettivi che puoi ancora soddisfare.
       *[other] Spendi pure: { $coins } monete valgono un solo punto. Punta a un ultimo libro, a un quinto o sesto sigillo e agli obiettivi che puoi ancora soddisfare.
    }
tip-alfred-title = Sfidi Alfred
tip-alfred = Vinci se chiudi con più punti di lui. Gioca per primo in ogni round, e il tavolo ti dice cosa fa e perché. Puoi metterlo in pausa, seguirlo passo passo o saltare al tuo turno.
tip-alfred-card-title = La sua carta
tip-alfred-card = A ogni turno pesca una carta ed esegue la prima voce possibile. Le lettere indicano in che ordine prova i suoi lavoratori. «Ultimo turno» ti racconta tutto da capo.
tip-alfred-rows-title = I suoi lavoratori
tip-alfred-rows = I colori di una fila indicano dove può andare il suo lavoratore, e Alfred paga { $price } per ogni sigillo mancante. Affolla i diari come ogni avversario. Premi il suo nome per vederne la plancia.
tip-alfred-loop-title = Il circuito bonus
tip-alfred-loop = Il riposo, le tessere speciali e le monete oltre quota { $most } fanno avanzare il suo segnalino. Sulle caselle { $spaces } ottiene ciò che una carta bonus indica per quel round, e ogni giro vale { $points }.
tip-alfred-score-title = Battere Alfred
tip-alfred-score = Al posto della meta del Beagle ottiene { $rate } × il round, meno il ritardo, e alla fine contano anche i suoi libri: confronta quindi le stime. A pari punti decidono i passi evoluzione, poi le monete; altrimenti vince lui.

## The voyage

chapter-voyage = Il viaggio
rule-aim = Segui il Beagle tra le Galápagos per { $rounds } round. Vince chi alla fine ha più punti.
rule-start = Per prima cosa scegli tre carte equipaggio con un draft: ogni volta ne tieni una e passi le altre. I sigilli nei loro angoli vanno a tre dei tuoi lavoratori. Poi, in ordine di turno inverso, ognuno prende una coppia di obiettivi iniziali.
rule-start-solo = Per prima cosa tieni tre carte equipaggio su cinque, i cui sigilli d’angolo vanno a tre dei tuoi lavoratori, e prendi una delle due coppie di obiettivi iniziali. Il tuo avversario è Alfred: trovi le sue regole più in basso in questa pagina.
rule-round = In un round, a turno, ognuno piazza un lavoratore ed esegue le azioni di quello spazio, finché non sono piazzati tutti. Le azioni si eseguono in qualsiasi ordine, si possono saltare, e una può pagare la successiva.

## Placing a worker

chapter-placing = Piazzare un lavoratore
rule-seals = I sigilli indicati sullo spazio deve averli il lavoratore stesso. I sigilli non si spendono mai. Un sigillo viola è un jolly qui e per le carte equipaggio, ma non conta mai per un obiettivo o una meta del Beagle.
rule-knowledge = Ogni conoscenza temporanea che spendi sostituisce un sigillo mancante.
rule-penalty = Se nella sezione c’è già un lavoratore, anche tuo, paghi { $penalty }. In due o in tre, ogni diario è una sezione; in quattro, lo è ogni pagina dei diari principali. Sugli spazi quadrati la penalità non si paga mai.
rule-penalty-solo = Se nella sezione c’è già un lavoratore, anche tuo, paghi { $penalty }. Ogni diario è una sezione. Sugli spazi quadrati la penalità non si paga mai.
rule-glasses = Uno spazio rotondo o quadrato ospita un numero qualsiasi di lavoratori. Una lente ne ospita uno solo, e chi la possiede riceve { $fee } dalla banca quando la usa un avversario.
rule-distinctions =
    Un lavoratore con almeno { $silver ->
        [one] { $silver } sigillo
       *[other] { $silver } sigilli
    } ha la distinzione d’argento, e con { $gold } anche quella d’oro. Valgono solo dove viene piazzato quel lavoratore.
rule-bonuses = { $area }, con l’argento: { $silver }. L’oro aggiunge: { $gold }.

## The actions

chapter-actions = Le azioni
rule-explore =
    Esplorare: fai avanzare un esploratore, al massimo di tante caselle quante ne sono indicate, e ottieni ciò che trova dove si ferma. Una casella con un avversario si salta senza contarla, tranne l’ultima di un’isola. Un nastro premia solo il primo esploratore che lo supera, e chi arriva prima di tutti in fondo a un’isola o all’oceano ottiene { $points ->
        [one] { $points } punto in più
       *[other] { $points } punti in più
    }.
rule-sail = Navigare: muovi la nave allo stesso modo, ma le navi possono condividere le caselle. Quando raggiungi o superi uno stendardo, un tuo esploratore sbarca sulla sua isola, se lì non ne hai già uno.
rule-camp = Accamparsi: quando ti fermi in un accampamento, puoi pagare la piazzola libera meno cara e piantarvi una tenda. Prendi il premio dell’accampamento, poi l’eventuale premio sotto quella tenda. Senza tenda non prendi nessuno dei due, e puoi averne una sola per accampamento.
rule-letters = Scrivere lettere: sposta su una sola busta al massimo il numero di francobolli indicato, dalle pile che vuoi. Una pila svuotata dà il suo premio. Finite le pile, puoi rispedire i francobolli usati.
rule-study = Istruire: prendi un sigillo da una pergamena e dallo a un lavoratore che abbia posto. Paga la pergamena ({ $scrolls }, dall’alto) e il prossimo slot del lavoratore ({ $slots }, da sinistra).
rule-unlock = Sbloccare: paga, metti una tua lente su uno spazio bloccato ed eseguine subito l’azione, senza sigilli e senza penalità per il suo diario. Gli spazi di una pagina principale si sbloccano dall’alto in basso, le tessere speciali in qualsiasi ordine.
rule-research = Studiare: fermati su un esemplare, o esaminane uno esposto al museo, per annotarlo per sempre sulla tua plancia.
rule-deliver = Consegnare: dai al museo un esemplare che hai studiato e che gli manca. Nella sua fila e nella sua colonna, ogni altra teca vuota dà una moneta e ogni teca piena un passo evoluzione. La prima consegna di una fila ne prende la moneta, e completare una fila dà un passo in più.
rule-order = Priorità: piazzati tutti i lavoratori, chi è venuto qui passa in testa all’ordine di turno, in ordine di arrivo. Il nuovo ordine vale già per i premi di questo round.
rule-order-solo = Alfred gioca sempre per primo, quindi lo spazio Ordine di turno non cambia l’ordine.
rule-square = { $spot }: { $reward }.

## Objectives and crew

chapter-claims = Obiettivi e carte
rule-objectives =
    La tua riserva può contenere { $count ->
        [one] { $count } obiettivo
       *[other] { $count } obiettivi
    }. Puoi riscattarne uno che soddisfi in qualsiasi momento del tuo turno o nella fase dei premi: mettilo su uno slot libero del suo colore, paga lo slot e prendine il premio. Non spendi nulla di ciò che richiede. Se la riserva è piena, una nuova tessera va direttamente su uno slot: paghi subito e la riscatti lì in seguito.
rule-crew = Negli stessi momenti puoi riscattare una carta equipaggio, se uno stesso lavoratore ha tutti i sigilli indicati. Il viola è un jolly, le conoscenze non contano e ogni lavoratore riscatta al massimo una carta.

## After each round

chapter-rewards = Dopo ogni round
rule-envelopes = Le buste si risolvono dall’alto: chi ha più francobolli prende il primo premio, chi segue il secondo. Per entrambi serve almeno un francobollo sulla busta. In caso di parità tutti prendono il premio del loro posto, e una parità al primo non annulla il secondo. Poi chi è al primo o al secondo posto perde metà dei suoi francobolli su quella busta, arrotondando per eccesso.
rule-goal = Ognuno ottiene i punti della meta del Beagle del round, meno il valore di ogni segnalino ritardo tra la sua nave e il Beagle. Una meta non vale mai meno di zero.
rule-cleanup = I lavoratori rientrano e il Beagle riparte. Si scoprono nuovi obiettivi, la pergamena in alto si svuota, gli altri sigilli salgono e i vuoti si riempiono finché dura la scorta.

## Final scoring

chapter-scoring = Conteggio finale
rule-slots = Ogni obiettivo riscattato vale i punti del suo slot. Riscattare sia l’ultimo slot d’argento sia l’ultimo d’oro dà { $points } in più.
rule-seal-points =
    { $seals ->
        [one] Ogni lavoratore con { $seals } sigillo vale { $points }.
       *[other] Ogni lavoratore con { $seals } sigilli vale { $points }.
    }
rule-tents = Piantare tutte le tende vale { $points }.
rule-books = Prendi il numero sull’ultimo libro che hai raggiunto sul tracciato dell’evoluzione. Ogni libro vale { $points }, più 1 per ogni fila completa del museo.
rule-leftovers =
    Ottieni 1 punto { $coins ->
        [one] per ogni { $coins } moneta
       *[other] ogni { $coins } monete
    } e { $points } per ogni conoscenza temporanea. In caso di parità vince chi è più avanti sul tracciato dell’evoluzione, poi chi ha più monete.

## Alone against Alfred

chapter-solo = Solo contro Alfred
solo-who = Alfred è un avversario che gioca da sé: una carta e una procedura fissa decidono tutto ciò che fa.
solo-board =
    { $level ->
        [white] In questa partita usa la plancia bianca.
        [blue] In questa partita usa la plancia blu.
        [yellow] In questa partita usa la plancia gialla.
       *[green] In questa partita usa la plancia verde.
    }
solo-changes = Valgono le regole per due giocatori, ma lui gioca sempre per primo e al diario speciale manca la fila in basso.
solo-elsewhere = Le sue regole complete sono nella pagina iniziale, accanto a «Solo contro Alfred», e qui durante una partita in solitario.
solo-ours = La sua procedura è quella stampata, con qualche lacuna colmata da noi. Non abbiamo trovato copie delle sue carte e plance: le abbiamo ideate noi, e saranno diverse da quelle della scatola.
solo-goal = Al posto di ogni meta del Beagle ottiene { $points } × il numero del round, meno i suoi segnalini ritardo. Per le buste e il conteggio finale è un giocatore come gli altri.
solo-winning = Vinci se hai più punti di lui. A pari punti ti servono più passi evoluzione o, a parità anche di questi, più monete. Se tutto è pari, vince lui.
solo-purse = Può avere al massimo { $most }, e ogni moneta in eccesso è un passo bonus. Non ha equipaggio, obiettivi né distinzioni, e prende { $exchange } al posto di ogni conoscenza temporanea. Una lente frutta { $fee } a chi la possiede, come sempre.
solo-loop =
    I passi bonus muovono il suo segnalino lungo un circuito di { $length ->
        [one] { $length } casella
       *[other] { $length } caselle
    }. Sulle caselle { $spaces } ci sono le carte bonus: quando vi entra, fa ciò che la carta indica per quel round. Entrare nell’ultima casella vale { $points }.
solo-bonus-card = La carta bonus { $id } indica, round per round: { $rewards }.

## Alfred’s turn. $reward is a label from effects.ftl.

chapter-solo-turn = Il suo turno
solo-cards =
    Pesca una delle sue { $cards } carte ed esegue la prima voce possibile. La carta resta poi scoperta, anche nel round successivo. Quando { $deliveries ->
        [one] è scoperta { $deliveries } carta con una consegna
       *[other] sono scoperte le { $deliveries } carte con una consegna
    }, tornano tutte nel mazzo. Fuori dai diari principali usa il suo lavoratore libero più in basso.
solo-diaries = Diari: prova i lavoratori liberi nell’ordine della carta. Un lavoratore può andare su uno spazio principale aperto di un colore della sua fila, se Alfred può pagare { $penalty } per un diario affollato e { $price } per ogni sigillo mancante. Preferisce lo spazio più in basso in una pagina, poi quello con meno sigilli mancanti, poi il colore più a sinistra nella fila. Esclude gli spazi in cui non ha nulla da muovere o spedire, e rinuncia all’opzione se lo porta a un’accademia dove non potrebbe comprare nulla.
solo-unlock = Sbloccare: solo se il diario piccolo è vuoto. Considera il prossimo spazio bloccato di ogni pagina principale, se può permetterselo, e la sua fila più alta con uno di quei colori. Preferisce lo spazio più in alto, poi il colore guida della fila, poi lo spazio che ne usa più sigilli, poi il colore più a sinistra. Se nessuna fila è adatta sceglie il meno caro, da sinistra. Paga ed esegue l’azione dello spazio.
solo-special = Speciale: solo se il diario speciale è vuoto. Occupa la tessera indicata dalla sua carta e, al posto della sua azione, applica «{ $reward }».
solo-deliver = Consegnare: dà al museo un esemplare, e un secondo se può pagarlo. Preferisce quello che hai studiato anche tu, poi quello che frutta più monete, poi quello più in alto a sinistra.
solo-rest = Riposare: se non può fare altro, applica «{ $reward }».

## Alfred’s actions

chapter-solo-actions = Le sue azioni
solo-explore = Esplorare: il suo esploratore più a destra che può muoversi copre l’intera distanza, per la via più lunga. Alfred studia ogni esemplare e prende ogni nastro lungo il percorso, ma esegue solo le ultime due azioni che incontra, e un esemplare conta come azione. Un nuovo esploratore sbarca sull’isola più a sinistra tra quelle su cui Alfred non ne ha.
solo-sail = Navigare: la sua nave copre l’intera distanza per la rotta più lunga, e lui esegue l’azione di ogni casella in cui entra. In un accampamento pianta una tenda ogni volta che può.
solo-letters = Scrivere lettere: tutti i francobolli vanno su una sola busta. È la più alta su cui ti strappano la maggioranza, altrimenti la più alta su cui non ne ha, altrimenti quella su cui ne ha meno.
solo-prolific = Prolifico: mette un francobollo su ogni busta.
solo-study =
    Istruire: il sigillo va alla sua fila più alta che ha posto prima della parentesi ({ $brackets }), altrimenti alla più alta che ha posto. Una fila contiene al massimo { $most ->
        [one] { $most } sigillo
       *[other] { $most } sigilli
    } per colore. Dalla pergamena meno cara con un sigillo adatto prende il colore guida della fila, cioè quello del suo primo sigillo, altrimenti il sigillo più a sinistra. Paga solo la pergamena. Un sigillo gratis è del colore guida, da qualsiasi pergamena, se c’è.
solo-bracket = dopo lo slot { $slot } nella fila { $row }
solo-objective = Invece di prendere un obiettivo ne scarta uno, prima quelli d’oro, e applica «{ $reward }».
solo-rewards = La sua plancia dà { $rewards }.
solo-for-stack = «{ $reward }» per la pila { $number }
solo-for-tent = «{ $reward }» per la tenda { $number }
solo-for-seal = «{ $reward }» per il sigillo { $number } di una fila
solo-no-rewards = La sua plancia non dà premi.
solo-choices = Davanti a una scelta prende la prima opzione possibile, e salta ciò che non può fare.

## Icons and origins

chapter-icons = Altre icone
rule-icon = { $action }.
chapter-origins = Da dove vengono i valori
origins-authors = Questa è una versione non ufficiale del gioco di Simone Luciani e Nestore Mangone, con grafica e testi propri. I nomi dell’equipaggio e degli esemplari sono nostri.
origins-reported = Tratti da un’unica trascrizione pubblica, che non abbiamo potuto confrontare con un’immagine: la mappa, gli spazi dei diari, metà delle tessere obiettivo, i prezzi di pergamene e slot, i premi di tende e pile, i sigilli richiesti da carte equipaggio e tessere speciali, la disposizione del museo e il tracciato dell’evoluzione.
origins-designed = Ideati da noi, dove non abbiamo trovato nulla: le altre tessere obiettivo, i segnalini ritardo, il prezzo di sblocco degli spazi in basso, la disposizione degli spazi quadrati, l’uso della mappa in quattro, la posizione di esemplari e piazzole extra per i tavoli più numerosi, le carte e le plance di Alfred.
origins-file = Se la tua scatola è diversa, puoi correggere ognuno di questi dati con un file dei componenti.
