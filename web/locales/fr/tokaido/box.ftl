## Dealing a set-up

deal-travelers = Voyageurs pour { $name }
deal-travelers-help = Gardez-en un.
deal-line = Ligne de départ
deal-line-help = Dans l’ordre du départ.
deal-neutral = Le pion neutre
deal-more = Prend { $coins } de plus
deal-less = Prend { $coins } de moins

## The score pad’s sections

pad-section-traveler = Voyageur
pad-section-meals = Repas
pad-meals-help = Selon le prix imprimé sur la carte.
pad-section-souvenirs = Souvenirs
pad-section-panoramas = Panoramas
pad-section-springs = Sources
pad-section-encounters = Rencontres
pad-section-temple = Temple
pad-section-crossroads = Crossroads
pad-section-first = Panorama achevé en premier

## Its fields

pad-meals-at = Repas à { $coins }
pad-springs-of =
    { $score ->
        [one] Sources à { $score } point
       *[other] Sources à { $score } points
    }
pad-other-encounters = Autres rencontres
pad-field-traveler-tile = Voyageur
pad-field-temple-gift = Pièces au temple
pad-field-temple-neutral = Pièces du pion neutre
pad-field-crossroads-stops = Haltes sur une rencontre
pad-field-crossroads-cherry_trees = Cerisiers
pad-field-crossroads-bathhouses = Bains publics
pad-field-crossroads-legends = Objets légendaires
pad-field-crossroads-calligraphy = Calligraphies
pad-field-crossroads-coins = Pièces restantes
pad-field-crossroads-arrival = Arrivée au dernier relais
pad-arrival-last = Dernière
pad-arrival-last_but_one = Avant-dernière
pad-arrival-earlier = Plus tôt

## The club

favourite-travelers = Voyageurs préférés
