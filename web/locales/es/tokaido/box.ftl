## Dealing a set-up

deal-travelers = Viajeros para { $name }
deal-travelers-help = Quédate con uno.
deal-line = Orden de salida
deal-line-help = En el orden en que emprenden el viaje.
deal-neutral = El peón neutral
deal-more = Recibe { $coins } más
deal-less = Recibe { $coins } menos

## The score pad’s sections

pad-section-traveler = Viajero
pad-section-meals = Comidas
pad-meals-help = Según el precio impreso en la carta.
pad-section-souvenirs = Recuerdos
pad-section-panoramas = Partes pintadas
pad-section-springs = Termas
pad-section-encounters = Encuentros
pad-section-temple = Templo
pad-section-crossroads = Crossroads
pad-section-first = Primero en cada panorama

## Its fields

pad-meals-at = Comidas de { $coins }
pad-springs-of =
    { $score ->
        [one] Termas de { $score } punto
       *[other] Termas de { $score } puntos
    }
pad-other-encounters = Otros encuentros
pad-field-traveler-tile = Viajero
pad-field-temple-gift = Monedas donadas
pad-field-temple-neutral = Monedas del peón neutral
pad-field-crossroads-stops = Paradas en casillas de encuentro
pad-field-crossroads-cherry_trees = Cerezos
pad-field-crossroads-bathhouses = Casas de baños
pad-field-crossroads-legends = Objetos legendarios
pad-field-crossroads-calligraphy = Caligrafías
pad-field-crossroads-coins = Monedas
pad-field-crossroads-arrival = Llegada a la última posada
pad-arrival-last = Última
pad-arrival-last_but_one = Penúltima
pad-arrival-earlier = Antes

## The club

favourite-travelers = Viajeros favoritos
