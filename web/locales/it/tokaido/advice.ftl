## The tips of a guided game. $town is "Edo" or "Kyoto".

tip-title-traveler = Scegli un viaggiatore
tip-text-traveler = Ognuno ha la sua borsa di monete e un’abilità che vale per tutto il viaggio.
tip-title-move = Vai su una casella accesa
tip-text-move = Avanza verso { $town }, senza superare la prossima locanda. Punta una casella, o toccala una volta, per vedere cosa offre.
tip-title-order = Muove chi è più indietro
tip-text-order = A piccoli passi giochi più turni. Un passo lungo ti assicura una casella, ma ti fa perdere quelle in mezzo.
tip-title-again =
    { $named ->
        [true] Ancora { $name }
       *[false] Ancora tu
    }
tip-text-again = Chi resta più indietro di tutti muove di nuovo.
tip-title-neutral = Muovi la pedina neutrale
tip-text-neutral = Quando è ultima, la muove chi è in testa. Occupa una casella che fa gola all’avversario.
tip-title-purse = Risparmia per la cena
tip-text-purse =
    { $power ->
        [cheaper_meals] { $named ->
            [true] Un pasto alla locanda vale { $meal } e { $name } lo paga 1 moneta in meno del suo prezzo. Una fattoria frutta { $coins }.
           *[false] Un pasto alla locanda vale { $meal } e tu lo paghi 1 moneta in meno del suo prezzo. Una fattoria frutta { $coins }.
        }
       *[other] Un pasto alla locanda vale { $meal }, ma va pagato. Una fattoria frutta { $coins }.
    }
tip-title-fed = La cena può essere gratis
tip-text-fed =
    { $named ->
        [true] A ogni locanda il viaggiatore di { $name } si vede offrire un piatto gratis, ma non può mangiare due volte lo stesso.
       *[false] A ogni locanda il tuo viaggiatore si vede offrire un piatto gratis, ma non può mangiare due volte lo stesso.
    }
tip-title-buy = Colleziona tipi diversi
tip-text-buy = Un souvenir per tipo forma una serie, le cui carte valgono { $scores }. Scegli quelli che vuoi, poi compra.
tip-title-donate = Fai un’offerta
tip-text-donate =
    { $power ->
        [extra_gift] { $named ->
            [true] Ogni moneta vale 1 punto, e la banca ne aggiunge una per { $name }. Alla fine chi ha donato di più ottiene un bonus di { $best }.
           *[false] Ogni moneta vale 1 punto, e la banca ne aggiunge una per te. Alla fine chi ha donato di più ottiene un bonus di { $best }.
        }
       *[other] Ogni moneta vale 1 punto. Alla fine chi ha donato di più ottiene un bonus di { $best }.
    }
tip-title-eat = A cena in locanda
tip-text-eat = Ogni piatto vale { $meal }, qualunque sia il prezzo. Nessuno può mangiare due volte lo stesso.
tip-title-keep = Due sconosciuti
tip-text-keep = Tienine uno. Nessun altro vedrà quello che scarti.
tip-title-paint = Un panorama a scelta
tip-text-paint = Dipingi la prossima parte di quello che vuoi. Più vai avanti, più le parti valgono.
tip-title-offer = Un piatto gratis
tip-text-offer = Come pasto di stasera vale { $meal }. Rifiutalo se vuoi ordinare dal menu.
tip-title-had-offer = Mai lo stesso piatto
tip-text-had-offer = Rifiutalo: poi arriva il menu.
tip-title-options = Ogni sosta ha due opzioni
tip-text-options = Lo stemma piccolo è la seconda. Punta o tocca una casella accesa, poi premi l’opzione che vuoi.
tip-title-choose = Ancora una scelta
tip-text-choose = Ogni risposta mostra quanto costa e cosa dà.
tip-title-legend = Oggetti leggendari
tip-text-legend = Puoi comprarne uno. Alcuni danno punti subito, altri crescono con la collezione di souvenir.
tip-title-amulet = Un amuleto, un solo uso
tip-text-amulet = Comprane uno in segreto. Dal turno dopo ti sarà proposto ogni volta che si può usare.
tip-title-calligraphy = Calligrafie: punti alla fine
tip-text-calligraphy =
    { $named ->
        [true] Comprane una in segreto, poi gioca per farla fruttare. La plancia di { $name } mostra quanto varrebbe finora.
       *[false] Comprane una in segreto, poi gioca per farla fruttare. La tua plancia mostra quanto varrebbe finora.
    }
tip-title-use = Vitalità, sì o no?
tip-text-use = Lo si chiede a chiunque passi in testa con un amuleto, così la domanda non svela nulla.
tip-title-amulet-ready = Un amuleto è pronto
tip-text-amulet-ready = Lo trovi dove può servire: sulla strada, tra le opzioni di una sosta, accanto a una bottega o a un menu.
tip-title-supply = Le scorte finiscono
tip-text-supply = Ogni seconda opzione mostra quante carte le restano. Solo gli amuleti ritornano, dopo l’uso.
tip-title-panorama =
    { $named ->
        [true] { $name } inizia un dipinto
       *[false] Hai iniziato un dipinto
    }
tip-text-panorama = Ogni parte vale 1 punto più della precedente. Chi lo completa prima degli altri ottiene un bonus di { $prize }.
tip-title-achievements = Traguardi finali
tip-text-achievements =
    { $named ->
        [true] Ognuno degli ultimi quattro varrebbe { $prize } per { $name }. I segni vuoti indicano chi è in testa ora.
       *[false] Ognuno degli ultimi quattro varrebbe { $prize } per te. I segni vuoti indicano chi è in testa ora.
    }
tip-title-last = L’ultima tappa verso { $town }
tip-text-last =
    { $crossroads ->
        [true] Alla fine le monete non valgono nulla, a meno che una calligrafia non le conti.
       *[false] Alla fine le monete non valgono nulla.
    }
last-meal-tip =
    { $power ->
        [offered_meal] { $named ->
            [true] L’ultimo pasto di { $name } è gratis, se non è un piatto già mangiato.
           *[false] Il tuo ultimo pasto è gratis, se non è un piatto già mangiato.
        }
       *[other] Tieni quanto basta per l’ultimo pasto e spendi il resto.
    }

## Why the coach likes a move. "It" is the move.

reason-block = Lì la pedina neutrale intralcia il tuo avversario.
reason-first_to_menu = Hai la prima scelta sul menu.
reason-earlier_to_menu = Scegli il piatto prima di chi è ancora per strada.
reason-meal_money = Ti servono monete per il prossimo pasto.
reason-spending_money = Ti riempie la borsa per botteghe e templi.
reason-save_coins = Conservi le monete per dopo.
reason-first_to_finish =
    { $view ->
        [paddy] Completi la risaia prima degli altri e ne ottieni il traguardo.
        [mountain] Completi la montagna prima degli altri e ne ottieni il traguardo.
        [sea] Completi il mare prima degli altri e ne ottieni il traguardo.
       *[other] Completi il panorama «{ $panorama }» prima degli altri e ne ottieni il traguardo.
    }
reason-panorama_part =
    { $view ->
        [paddy] Dipingi la parte { $part } della risaia, e ogni parte vale più della precedente.
        [mountain] Dipingi la parte { $part } della montagna, e ogni parte vale più della precedente.
        [sea] Dipingi la parte { $part } del mare, e ogni parte vale più della precedente.
       *[other] Dipingi la parte { $part } del panorama «{ $panorama }», e ogni parte vale più della precedente.
    }
reason-move_again = Resti in coda, quindi muovi di nuovo.
reason-contest = Ti porta in testa, almeno a pari merito, per il traguardo «{ $achievement }».
reason-sure_points = Ti assicura almeno { $points }.
reason-free_gift = Ogni incontro dà qualcosa e non costa nulla.
reason-temple_rank = Puoi salire di rango al tempio: per ora vale { $points } in più.
reason-gifts_score = Ogni moneta che doni vale un punto.
reason-shopping = Hai { $coins } da spendere in souvenir.
reason-souvenir_sets = Aggiunge { $points } ai tuoi souvenir.
reason-cheapest_meal = Vale { $points } e nessun piatto costa meno.
reason-meal = Un pasto vale { $points }.
reason-cherry = Un ciliegio dà punti e monete insieme.
reason-gamble = Un tiro fortunato ti riempie la borsa.
reason-legend = Scegli un oggetto leggendario, che dà punti da solo o con i tuoi souvenir.
reason-amulet = Scegli un amuleto, da usare quando serve di più.
reason-calligraphy = Scegli la calligrafia adatta al tuo viaggio, che darà punti alla fine.

## Mistakes that a review finds more than once. Each is a label that stands alone.

habit-no_meal_money = Tenere troppo poco per quasi tutti i pasti
habit-hurried = Saltare di corsa più soste libere
habit-thin_purse = Fare acquisti con poche monete
habit-passed_farm = Trascurare una fattoria
habit-passed_panorama = Trascurare un panorama
habit-passed_spring = Trascurare una sorgente
habit-passed_encounter = Trascurare un incontro
habit-passed_temple = Trascurare un tempio
habit-passed_village = Trascurare un villaggio
habit-late_to_inn = Attardarsi per strada quando conveniva la locanda
habit-neutral_pawn = Non vedere una casella migliore per la pedina neutrale
habit-skipped_meal = Saltare un pasto alla propria portata
habit-dear_meal = Pagare troppo un pasto
habit-overspent = Spendere troppo in souvenir
habit-underbought = Lasciare buoni souvenir in bottega
habit-gave_much = Donare troppo al tempio
habit-gave_little = Donare troppo poco al tempio
habit-wrong_option = Scegliere l’opzione peggiore di una sosta
habit-wrong_card = Scegliere la carta peggiore
habit-amulet_timing = Usare un amuleto al momento sbagliato
