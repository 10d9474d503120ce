## Dealing a set-up

deal-travelers = Reisende für { $name }
deal-travelers-help = Behalte einen.
deal-line = Startreihenfolge
deal-line-help = In dieser Reihenfolge brechen sie auf.
deal-neutral = Die neutrale Figur
deal-more = Nimmt { $coins } mehr
deal-less = Nimmt { $coins } weniger

## The score pad’s sections

pad-section-traveler = Reisender
pad-section-meals = Mahlzeiten
pad-meals-help = Nach dem aufgedruckten Preis.
pad-section-souvenirs = Souvenirs
pad-section-panoramas = Panoramateile
pad-section-springs = Heiße Quellen
pad-section-encounters = Begegnungen
pad-section-temple = Tempel
pad-section-crossroads = Crossroads
pad-section-first = Panorama zuerst vollendet

## Its fields

pad-meals-at = Mahlzeiten für { $coins }
pad-springs-of =
    { $score ->
        [one] Quellen mit { $score } Punkt
       *[other] Quellen mit { $score } Punkten
    }
pad-other-encounters = Andere Begegnungen
pad-field-traveler-tile = Reisender
pad-field-temple-gift = Münzen im Tempel
pad-field-temple-neutral = Münzen der neutralen Figur
pad-field-crossroads-stops = Halte auf Begegnungsfeldern
pad-field-crossroads-cherry_trees = Kirschbäume
pad-field-crossroads-bathhouses = Badehäuser
pad-field-crossroads-legends = Legendäre Objekte
pad-field-crossroads-calligraphy = Kalligrafien
pad-field-crossroads-coins = Übrige Münzen
pad-field-crossroads-arrival = Ankunft im letzten Gasthaus
pad-arrival-last = Letzte
pad-arrival-last_but_one = Vorletzte
pad-arrival-earlier = Früher

## The club

favourite-travelers = Lieblingsreisende
