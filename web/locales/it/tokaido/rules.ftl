## The journey

rules-aim = Cammina da { $start } a { $end } e goditi la strada. Non è una corsa: vince il viaggiatore che all’ultima locanda ha più punti.
rules-turn-title = Il tuo turno
rules-turn-order = Muove sempre chi è più indietro, anche se ha appena mosso.
rules-turn-walk = Avanza fino a una casella libera, lontana quanto vuoi, ma senza mai superare una locanda. Poi fai ciò che la casella indica.
rules-turn-doubles = In quattro o in cinque, alcune caselle hanno un secondo posto a lato della strada. Tra le pedine di una stessa casella, muove per prima l’ultima arrivata.
rules-places-title = Luoghi
rules-powers-first = L’abilità di un viaggiatore prevale su ognuna di queste regole.
rules-place-village = Si scoprono tre souvenir: compra quelli che vuoi, se puoi pagarli. Una serie ne contiene uno per ciascuno dei quattro tipi, e le sue carte valgono { $scores }. Puoi formare più serie. Per fermarti qui ti serve una moneta.
rules-place-temple = Dona 1, 2 o 3 monete e ottieni un punto per ciascuna. Per fermarti qui ti serve una moneta, e l’offerta è obbligatoria.
rules-place-panorama = Dipingi la prossima parte del panorama: la prima vale 1 punto, la seconda 2 e così via. Non puoi fermarti a un panorama che hai già completato.
rules-place-inn =
    Il primo ospite pesca un menu di { $dishes ->
        [one] { $dishes } piatto
       *[other] { $dishes } piatti
    }, che può vedere solo chi è già alla locanda. Ogni ospite può comprare un pasto, che vale { $points }, ma mai un piatto che ha già mangiato. Quando ci sono tutti, l’ultimo ospite riparte per primo.
rules-encounters-title = Incontri
rules-guides = Chi ha già completato il panorama di una guida ne sceglie un altro da dipingere.
rules-end-title = La fine
rules-end-when = La partita finisce quando tutti hanno giocato il loro turno all’ultima locanda.
rules-end-temple = Il tempio mette in classifica chi ha donato e assegna { $scores } punti secondo il rango; l’ultimo valore spetta anche ai ranghi inferiori. A offerte pari corrisponde lo stesso rango, e nessun rango viene saltato.
rules-end-achievements = In caso di parità un traguardo va a tutti i pari merito, ma mai a chi è a zero.
rules-end-winner = Vince chi ha più punti; a parità, chi ha più traguardi; se la parità resta, la vittoria è condivisa.
rules-travelers-title = Viaggiatori
rules-travelers = Ne ricevi due e ne tieni uno, che stabilisce le tue monete iniziali e ti dà un’abilità.
rules-no-travelers = In questa partita non ce ne sono. Tutti ricevono { $coins }.
rules-two-title = Partita a due
rules-two = Sulla strada c’è anche una pedina neutrale. Quando è più indietro di tutti, la muove chi è in testa. Può fermarsi su qualsiasi casella libera e non ottiene nulla, ma in una locanda toglie dal menu un piatto a caso, e in un tempio la banca dona a suo nome una moneta, che conta per il rango.

## Fine print, each after the power of the same code in effects.ftl

rules-power-offered_meal = È la prima carta del mazzo e vale come ogni altro pasto. Un piatto già mangiato va rifiutato. Dopo un rifiuto si può comprare un pasto come al solito.
rules-power-inn_panorama = Avviene prima del pasto.
rules-power-inn_encounter = Avviene prima del pasto, quindi può servire a pagarlo.
rules-power-cheaper_meals = Per Gourmet conta comunque il prezzo stampato.
rules-power-extra_gift = Anche quella moneta vale un punto.
rules-power-inn_gamble = Avviene prima del pasto.
rules-power-meal_bonus = Anche se il pasto è gratis.
rules-power-panorama_coin = Conta anche un ciliegio.

## Crossroads

rules-crossroads = Ogni sosta, tranne le locande, ha una seconda opzione. Scegli quella solita o quella nuova, non entrambe. Dove questa parte si discosta dalle regole precedenti, prevale su di esse.
rules-stop-option = { $stop }: { $option }
rules-option-gamble = Devi avere in borsa le monete da puntare.
rules-option-bathhouse = Carte disponibili: { $baths }.
rules-option-cherry = Carte disponibili: { $trees }. Finché ne resta una, puoi fermarti anche a un panorama che hai già completato.
rules-option-legend = Conta come souvenir per Collezionista, ma nessun viaggiatore lo paga meno.
rules-option-amulet = Il prezzo non vale come offerta al tempio.
rules-option-calligraphy = Conta come incontro per Chiacchierone.
rules-die = Le facce del dado
rules-stacks = Per guardare un mazzetto ti serve una moneta. Poi puoi comprarne una carta a scelta, o nessuna: in ogni caso l’opzione è usata.
rules-secrets = Tutti sanno quanti amuleti e quante calligrafie hai, ma non quali. Solo chi sta scegliendo da uno di quei mazzetti ne vede il contenuto.
rules-both-options = Chi può usare entrambe le opzioni ne conclude prima una, poi può usare l’altra o rinunciarvi.
rules-paid-once = Un’abilità che premia una sosta si applica una volta sola, all’arrivo, qualunque opzione segua.
rules-amulets = Un amuleto funziona una volta sola, poi viene mostrato e torna nel suo mazzetto. Non si può usare nella sosta in cui è stato comprato.
rules-amulet-friendship = Si consuma spostandosi su quella casella.
rules-amulet-health = Usalo prima di scegliere da quale cominciare.
rules-amulet-hospitality = Dev’essere un piatto che non hai ancora mangiato.
rules-amulet-devotion = Usalo per un pasto, una casa da bagno o una carta che abbia un costo. Con più souvenir, si dona il prezzo stampato del più caro.
rules-amulet-vitality = Non vale in una locanda. La domanda si fa a chiunque sia in testa con un amuleto utilizzabile, così non svela nulla.
rules-calligraphy = Si rivelano e si conteggiano per ultime, dopo i traguardi e il tempio.
rules-origin-title = Da dove vengono le regole
rules-origin-figures = I valori standard di Crossroads sono riportati da terzi. Non li abbiamo letti sulle carte stampate.
rules-origin-own = Le sue regole per due giocatori e per le varianti sono nostre. La pedina neutrale non usa opzioni e non beneficia degli amuleti, ma conta come pedina per Amicizia, Vitalità e l’ordine di arrivo all’ultima locanda. Con Preparativi nessuna borsa scende sotto lo 0.
provenance = I valori delle carte di Crossroads sono riportati da terzi e non sono stati letti sulle carte stampate.

## Variants

rules-variants-title = Varianti
variant-label-initiation = Iniziazione
variant-help-initiation = Niente viaggiatori né abilità: tutti partono con le stesse monete.
variant-label-return_trip = Ritorno
variant-help-return_trip = Si percorre la strada al contrario, da Edo a Kyoto.
variant-label-gastronomy = Gastronomia
variant-help-gastronomy = Ogni menu ha un piatto in meno: tanti quante sono le pedine.
variant-label-preparations = Preparativi
variant-help-preparations = Più tardi lasci la prima locanda, più monete hai alla partenza.
variant-label-crossroads = Crossroads
variant-help-crossroads = L’espansione: una seconda opzione a ogni sosta, carte segrete e sei nuovi viaggiatori.
