## Dealing a set-up

deal-travelers = Viaggiatori per { $name }
deal-travelers-help = Tienine uno.
deal-line = Fila di partenza
deal-line-help = Nell’ordine in cui si parte.
deal-neutral = La pedina neutrale
deal-more = Prende { $coins } in più
deal-less = Prende { $coins } in meno

## The score pad’s sections

pad-section-traveler = Viaggiatore
pad-section-meals = Pasti
pad-meals-help = In base al prezzo stampato sulla carta.
pad-section-souvenirs = Souvenir
pad-section-panoramas = Parti dipinte
pad-section-springs = Sorgenti
pad-section-encounters = Incontri
pad-section-temple = Tempio
pad-section-crossroads = Crossroads
pad-section-first = Panorami finiti per primi

## Its fields

pad-meals-at = Pasti da { $coins }
pad-springs-of =
    { $score ->
        [one] Sorgenti da { $score } punto
       *[other] Sorgenti da { $score } punti
    }
pad-other-encounters = Altri incontri
pad-field-traveler-tile = Viaggiatore
pad-field-temple-gift = Monete al tempio
pad-field-temple-neutral = Monete della pedina neutrale
pad-field-crossroads-stops = Soste su caselle Incontro
pad-field-crossroads-cherry_trees = Ciliegi
pad-field-crossroads-bathhouses = Case da bagno
pad-field-crossroads-legends = Oggetti leggendari
pad-field-crossroads-calligraphy = Calligrafie
pad-field-crossroads-coins = Monete rimaste
pad-field-crossroads-arrival = Arrivo all’ultima locanda
pad-arrival-last = Ultimo
pad-arrival-last_but_one = Penultimo
pad-arrival-earlier = Altro

## The club

favourite-travelers = Viaggiatori preferiti
