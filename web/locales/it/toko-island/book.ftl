## Set-up

option-mission = Missione
option-level = Livello
option-token = Gettone speciale
no-token = Nessun gettone
tokens-need-crew = Un equipaggio ottiene i gettoni completando righe e colonne del suo libro dei trofei.
option-memory-aid = Promemoria
option-memory-aid-help = I gettoni già visti continuano a mostrare la figura e si possono chiedere suggerimenti. Un trofeo vinto così viene contrassegnato.
provenance = Gettoni, attrezzi e carte standard sono una nostra ricostruzione e possono differire da quelli della scatola.

## The trophy book

book-title = Libro dei trofei
book-tally = { $won ->
    [one] { $shiny ->
        [0] { $won } trofeo su { $places }
       *[other] { $won } trofeo su { $places }, { $shiny } scintillante
    }
   *[other] { $shiny ->
        [0] { $won } trofei su { $places }
        [one] { $won } trofei su { $places }, { $shiny } scintillante
       *[other] { $won } trofei su { $places }, { $shiny } scintillanti
    }
}
place-empty = { $place }: trofeo ancora da vincere
place-trophy = { $how ->
    [aided] { $place }: trofeo, vinto con il promemoria
    [box] { $place }: trofeo, vinto dal vivo
    [both] { $place }: trofeo, vinto dal vivo con il promemoria
   *[plain] { $place }: trofeo
}
place-shiny = { $how ->
    [aided] { $place }: trofeo scintillante, vinto con il promemoria
    [box] { $place }: trofeo scintillante, vinto dal vivo
    [both] { $place }: trofeo scintillante, vinto dal vivo con il promemoria
   *[plain] { $place }: trofeo scintillante
}
token-earned = { $token }: ottenuto
token-locked = { $token }: ancora da ottenere
earn-by-mission = Per ottenerlo, vinci tutti i trofei di { $mission }.
earn-by-level = { $level ->
    [easy] Per ottenerlo, vinci tutti i trofei di livello facile.
    [medium] Per ottenerlo, vinci tutti i trofei di livello medio.
   *[hard] Per ottenerlo, vinci tutti i trofei di livello difficile.
}
play-mission = Gioca questa missione

## The result. A title has room for about 20 letters.

result-title-lost = Attrezzi finiti!
result-line-lost = Stavolta l’isola si tiene i suoi segreti. Riprova!
result-title-completed = Vince l’equipaggio!
result-line-completed = Tutte le carte sono state raccolte, ma stavolta niente trofeo.
result-title-trophy = Un trofeo!
result-line-trophy = L’equipaggio vince e il trofeo entra nel suo libro.
result-title-legendary = Leggendario!
result-line-legendary = L’equipaggio vince e il trofeo scintillante entra nel suo libro.
unkept-title = { $shiny ->
    [true] Vittoria leggendaria!
   *[false] Vince l’equipaggio!
}
unkept-line = { $shiny ->
    [true] Tutte le carte sono state raccolte e l’obiettivo più alto della missione è raggiunto.
   *[false] Tutte le carte sono state raccolte e l’obiettivo della missione è raggiunto.
}
token-just-earned = { $token }: ottenuto!
short-of-points = { $needed ->
    [one] Per il trofeo serve { $needed } punto: { $missing } in più.
   *[other] Per il trofeo servono { $needed } punti: { $missing } in più.
}
short-of-tools = { $needed ->
    [one] Per il trofeo deve avanzare { $needed } attrezzo: { $missing } in più.
   *[other] Per il trofeo devono avanzare { $needed } attrezzi: { $missing } in più.
}

## The instrument on each trophy, explained to a child

instrument-name-magnifier = Lente
instrument-note-magnifier = Sotto il suo vetro curvo, la zampa di uno scarabeo sembra enorme.
instrument-name-vials = Provette
instrument-note-vials = Ben tappate, portano a casa sani e salvi i semi e l’acqua dello stagno.
instrument-name-microscope = Microscopio
instrument-note-microscope = Le sue lenti mostrano un intero zoo in una goccia d’acqua.
instrument-name-hourglass = Clessidra
instrument-note-hourglass = I marinai la giravano ogni mezz’ora per contare le ore a bordo.
instrument-name-lyre = Lira
instrument-note-lyre = Una piccola arpa dei tempi antichi, ancora oggi simbolo delle belle idee.
instrument-name-camera = Fotocamera
instrument-note-camera = Le prime erano così lente che bisognava stare fermi per interi minuti.
instrument-name-sundial = Meridiana
instrument-note-sundial = Un orologio senza ingranaggi: è un’ombra a indicare l’ora.
instrument-name-graphometer = Grafometro
instrument-note-graphometer = Chi disegnava le mappe lo usava per misurare l’angolo tra due punti lontani.
instrument-name-telescope = Telescopio
instrument-note-telescope = Un tubo con due lenti, e i crateri della Luna sembrano vicinissimi.
instrument-name-compass = Bussola
instrument-note-compass = Il suo ago è una calamita che punta a nord, anche nella nebbia fitta.
instrument-name-globe = Mappamondo
instrument-note-globe = L’unica mappa in cui tutti i mari e le terre hanno la loro vera forma.
instrument-name-sextant = Sestante
instrument-note-sextant = Misura l’altezza di una stella, e così la nave sa dove si trova.
