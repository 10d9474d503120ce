## Set-up

option-mission = Mission
option-level = Niveau
option-token = Jeton spécial
no-token = Aucun jeton
tokens-need-crew = Un équipage gagne des jetons en complétant les lignes et les colonnes de son livre des trophées.
option-memory-aid = Aide-mémoire
option-memory-aid-help = Les jetons déjà vus gardent leur image, et les indices sont permis. Un trophée gagné ainsi porte une marque.
provenance = Les jetons, outils et cartes standard sont reconstitués par nos soins et peuvent différer de ceux de la boîte.

## The trophy book

book-title = Livre des trophées
book-tally = { $shiny ->
    [0] Trophées : { $won } sur { $places }
    [one] Trophées : { $won } sur { $places }, dont { $shiny } brillant
   *[other] Trophées : { $won } sur { $places }, dont { $shiny } brillants
}
place-empty = { $place } : trophée à gagner
place-trophy = { $how ->
    [aided] { $place } : trophée gagné avec l’aide-mémoire
    [box] { $place } : trophée gagné avec la boîte
    [both] { $place } : trophée gagné avec la boîte et l’aide-mémoire
   *[plain] { $place } : trophée
}
place-shiny = { $how ->
    [aided] { $place } : trophée brillant gagné avec l’aide-mémoire
    [box] { $place } : trophée brillant gagné avec la boîte
    [both] { $place } : trophée brillant gagné avec la boîte et l’aide-mémoire
   *[plain] { $place } : trophée brillant
}
token-earned = { $token } : à vous
token-locked = { $token } : encore à gagner
earn-by-mission = Pour l’obtenir, gagnez tous les trophées de la mission { $mission }.
earn-by-level = { $level ->
    [easy] Pour l’obtenir, gagnez tous les trophées du niveau facile.
    [medium] Pour l’obtenir, gagnez tous les trophées du niveau moyen.
   *[hard] Pour l’obtenir, gagnez tous les trophées du niveau difficile.
}
play-mission = Jouer cette mission

## The result. A title has room for about 20 letters.

result-title-lost = À court d’outils !
result-line-lost = L’île garde ses secrets pour cette fois. Retentez votre chance !
result-title-completed = L’équipage gagne !
result-line-completed = Toutes les cartes sont récupérées, mais pas de trophée cette fois.
result-title-trophy = Un trophée !
result-line-trophy = L’équipage gagne. Le trophée rejoint son livre.
result-title-legendary = Légendaire !
result-line-legendary = L’équipage gagne. Le trophée brillant rejoint son livre.
unkept-title = { $shiny ->
    [true] Victoire légendaire !
   *[false] L’équipage gagne !
}
unkept-line = { $shiny ->
    [true] Toutes les cartes sont récupérées, et le plus haut objectif de la mission est atteint.
   *[false] Toutes les cartes sont récupérées, et l’objectif de la mission est atteint.
}
token-just-earned = { $token } : à vous !
short-of-points = { $needed ->
    [one] Pour le trophée, il faut { $needed } point : il en manque { $missing }.
   *[other] Pour le trophée, il faut { $needed } points : il en manque { $missing }.
}
short-of-tools = { $needed ->
    [one] Pour le trophée, il doit rester { $needed } outil : il en manque { $missing }.
   *[other] Pour le trophée, il doit rester { $needed } outils : il en manque { $missing }.
}

## The instrument on each trophy, explained to a child

instrument-name-magnifier = Loupe
instrument-note-magnifier = Sous son verre bombé, une patte de scarabée paraît énorme.
instrument-name-vials = Fioles
instrument-note-vials = De petits flacons bien bouchés, pour rapporter des graines ou l’eau d’une mare.
instrument-name-microscope = Microscope
instrument-note-microscope = Ses lentilles révèlent tout un zoo dans une goutte d’eau.
instrument-name-hourglass = Sablier
instrument-note-hourglass = Les marins le retournaient toutes les demi-heures pour savoir l’heure à bord.
instrument-name-lyre = Lyre
instrument-note-lyre = Une petite harpe de l’Antiquité, restée le symbole des belles idées.
instrument-name-camera = Appareil photo
instrument-note-camera = Les premiers étaient si lents qu’il fallait poser plusieurs minutes sans bouger.
instrument-name-sundial = Cadran solaire
instrument-note-sundial = Une horloge sans rouages : c’est une ombre qui montre l’heure.
instrument-name-graphometer = Graphomètre
instrument-note-graphometer = Pour dessiner une carte, on visait deux repères et on lisait l’angle entre eux.
instrument-name-telescope = Longue-vue
instrument-note-telescope = Une lentille à chaque bout du tube, et voilà les cratères de la Lune tout près.
instrument-name-compass = Boussole
instrument-note-compass = Son aiguille est un aimant qui montre le nord, même en plein brouillard.
instrument-name-globe = Globe
instrument-note-globe = La seule carte où toutes les mers et toutes les terres ont leur vraie forme.
instrument-name-sextant = Sextant
instrument-note-sextant = Il mesure la hauteur d’une étoile, et les marins savent alors où ils sont.
