## Set-up

option-mission = Misión
option-level = Nivel
option-token = Ficha especial
no-token = Sin ficha
tokens-need-crew = Una tripulación gana fichas al completar filas y columnas de su libro de trofeos.
option-memory-aid = Ayuda de memoria
option-memory-aid-help = Las fichas ya vistas siguen mostrando su dibujo y se permiten las pistas. El trofeo que se gane así lleva una marca.
provenance = Las fichas, herramientas y cartas estándar son una reconstrucción nuestra y pueden diferir de las de la caja.

## The trophy book

book-title = Libro de trofeos
book-tally = { $shiny ->
    [0] { $won } de { $places } trofeos
    [one] { $won } de { $places } trofeos, { $shiny } brillante
   *[other] { $won } de { $places } trofeos, { $shiny } brillantes
}
place-empty = { $place }: aún sin trofeo
place-trophy = { $how ->
    [aided] { $place }: trofeo, ganado con la ayuda de memoria
    [box] { $place }: trofeo, ganado en físico
    [both] { $place }: trofeo, ganado en físico con la ayuda de memoria
   *[plain] { $place }: trofeo
}
place-shiny = { $how ->
    [aided] { $place }: trofeo brillante, ganado con la ayuda de memoria
    [box] { $place }: trofeo brillante, ganado en físico
    [both] { $place }: trofeo brillante, ganado en físico con la ayuda de memoria
   *[plain] { $place }: trofeo brillante
}
token-earned = { $token }: ya la tienes
token-locked = { $token }: aún por ganar
earn-by-mission = Gana todos los trofeos de { $mission } para conseguirla.
earn-by-level = { $level ->
    [easy] Gana todos los trofeos del nivel fácil para conseguirla.
    [medium] Gana todos los trofeos del nivel medio para conseguirla.
   *[hard] Gana todos los trofeos del nivel difícil para conseguirla.
}
play-mission = Jugar esta misión

## The result. A title has room for about 20 letters.

result-title-lost = ¡Sin herramientas!
result-line-lost = Esta vez la isla se guarda sus secretos. ¡Inténtalo de nuevo!
result-title-completed = ¡Victoria!
result-line-completed = La tripulación tiene todas las cartas, pero esta vez no hay trofeo.
result-title-trophy = ¡Un trofeo!
result-line-trophy = La tripulación gana. El trofeo ya está en su libro.
result-title-legendary = ¡Legendario!
result-line-legendary = La tripulación gana. El trofeo brillante ya está en su libro.
unkept-title = { $shiny ->
    [true] ¡Victoria legendaria!
   *[false] ¡Victoria!
}
unkept-line = { $shiny ->
    [true] La tripulación tiene todas las cartas y cumple el objetivo más alto de la misión.
   *[false] La tripulación tiene todas las cartas y cumple el objetivo de la misión.
}
token-just-earned = ¡Premio: { $token }!
short-of-points = { $needed ->
    [one] El trofeo pide { $needed } punto: faltó { $missing }.
   *[other] El trofeo pide { $needed } puntos: { $missing ->
        [one] faltó { $missing }.
       *[other] faltaron { $missing }.
    }
}
short-of-tools = { $needed ->
    [one] El trofeo pide { $needed } herramienta sin usar: faltó { $missing }.
   *[other] El trofeo pide { $needed } herramientas sin usar: { $missing ->
        [one] faltó { $missing }.
       *[other] faltaron { $missing }.
    }
}

## The instrument on each trophy, explained to a child

instrument-name-magnifier = Lupa
instrument-note-magnifier = Con su cristal curvo, la pata de un escarabajo se ve enorme.
instrument-name-vials = Frascos
instrument-note-vials = Botellitas con tapón de corcho para llevar a casa semillas y agua de estanque.
instrument-name-microscope = Microscopio
instrument-note-microscope = Sus lentes descubren todo un zoológico en una gota de agua.
instrument-name-hourglass = Reloj de arena
instrument-note-hourglass = Los marineros le daban la vuelta cada media hora para medir el tiempo a bordo.
instrument-name-lyre = Lira
instrument-note-lyre = Una pequeña arpa muy antigua, que aún hoy es símbolo de las grandes ideas.
instrument-name-camera = Cámara
instrument-note-camera = Las primeras eran tan lentas que había que posar varios minutos sin moverse.
instrument-name-sundial = Reloj de sol
instrument-note-sundial = Un reloj sin piezas que se muevan: una sombra señala la hora.
instrument-name-graphometer = Grafómetro
instrument-note-graphometer = Para hacer mapas, se apuntaba con él a dos lugares y se medía el ángulo entre ellos.
instrument-name-telescope = Telescopio
instrument-note-telescope = Con una lente en cada punta del tubo, acerca los cráteres de la Luna.
instrument-name-compass = Brújula
instrument-note-compass = Su aguja es un imán que señala el norte, hasta en la niebla más espesa.
instrument-name-globe = Globo terráqueo
instrument-note-globe = El único mapa donde cada mar y cada tierra tienen su forma de verdad.
instrument-name-sextant = Sextante
instrument-note-sextant = Mide la altura de una estrella, y así se sabe dónde está el barco.
