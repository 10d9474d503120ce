## On many pages

all-games = Tous les jeux
loading = On installe la table…
try-again = Réessayer
cancel = Annuler
your-turn = À vous de jouer
rules = Règles
rules-of = Règles : { $title }
points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
just-now = à l’instant
time-left-day = { $count ->
    [one] encore { $count } jour
   *[other] encore { $count } jours
}
time-left-hour = { $count ->
    [one] encore { $count } heure
   *[other] encore { $count } heures
}
time-left-minute = { $count ->
    [one] encore { $count } minute
   *[other] encore { $count } minutes
}

## The names of downloaded files, without their endings. $game is a code such as “toko-island”.

file-record = { $game }-partie
file-crew = { $game }-equipage
file-player = wayfare-profil
file-results = { $club } résultats

## The home page

home-tagline = Des voyages sur table, entre amis ou avec des bots.
home-games = Jeux
home-players = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
home-player-range = { $least } à { $most } joueurs
home-cooperative = Coopératif
home-solo = Solo contre { $opponent }
home-expansion-rules = { $name } : règles
home-play = Jouer
home-play-game = Jouer à { $title }
home-learn = Tutoriel
home-learn-game = Tutoriel : { $title }, en partie guidée
home-tables = Vos tables
home-turns = { $tables ->
    [1] À vous de jouer
   *[other] À vous de jouer sur { $tables } tables
}
home-turn-of = À { $name } de jouer
home-bot-plays = Un bot joue pour vous
home-gathering = En attente de joueurs
home-finished = Terminée
home-forget = Retirer de cette liste
home-winners = { $count ->
    [0] Personne n’a gagné
    [one] { $names } a gagné
   *[other] { $names } ont gagné
}
home-team-won = L’équipe a gagné
home-team-lost = L’équipe a perdu
home-lost = { $name } a perdu
home-score = { $name } { $points }
home-resigned = { $name } a abandonné
home-team-score = { $points ->
    [one] { $names } : { $points } point
   *[other] { $names } : { $points } points
}
show-more = Voir plus
home-replays = Rediffusions
home-replays-help = Parcourez une partie enregistrée, demandez-en le bilan ou reprenez-la à n’importe quel coup.
home-open-record = Importer une partie
home-credit = Wayfare { $version } est une adaptation non officielle, avec ses propres illustrations. Les jeux appartiennent à leurs auteurs et éditeurs.

## Crews: teams that collect trophies over many cooperative games

crew-label = Équipage
crew-heading = Équipages : { $game }
crew-about = Un équipage remplit son livre des trophées au fil des parties, sur n’importe quel appareil.
crew-new = Nouvel équipage
crew-none = Sans équipage
crew-none-help = Sans trophée
crew-name = Nom de l’équipage
crew-default-name = Les Intrépides
crew-create = Créer
crew-trophies = { $trophies ->
    [one] { $trophies } trophée
   *[other] { $trophies } trophées
}
crew-book = Livre des trophées
crew-share = Partager
crew-export = Exporter
crew-import = Importer un équipage
crew-rename = Renommer
crew-remove = Retirer
crew-delete-title = Retirer cet équipage ?
crew-delete-help = Il quittera votre liste sur tous vos appareils. Les autres membres le gardent, et son lien permet de le retrouver.
crew-delete-confirm = Retirer
crew-deleted = L’équipage a été retiré.
crew-sharing-title = Partager l’équipage
crew-sharing-help = Toute personne qui a ce lien peut voir le livre, renommer l’équipage et jouer pour lui.
crew-sharing-link = Lien de l’équipage

## What went wrong

error-unreachable = Le serveur est injoignable. Vérifiez la connexion et réessayez.
error-unanswered = Le serveur n’a pas répondu : l’opération n’a peut-être pas abouti. Vous pouvez réessayer sans risque.
error-retrying = Pas encore de réponse. Nouvel essai…
error-no-cookies = Ce navigateur bloque les cookies de ce site. Il en faut un à Wayfare pour garder vos places.
error-unreachable-title = Le serveur ne répond pas
error-status = Le serveur n’a pas pu répondre (erreur { $status }). Réessayez dans un instant.
error-file = Impossible d’ouvrir « { $name } ». { $why }
error-file-too-large = Un fichier ne doit pas dépasser 1 Mo.
error-file-empty = Le fichier est vide.
error-blank = Saisissez au moins un caractère visible.
error-unknown-game = Ce serveur ne propose pas le jeu { $game }.
error-no-page-title = Terre inconnue
error-no-page = Il n’y a aucune page à cette adresse.
error-no-table-title = Table introuvable
error-no-table = Cette table n’est pas sur ce serveur. Son hôte l’a peut-être supprimée, ou le lien est incomplet. Si elle réapparaît, vous y retrouverez votre place.
error-table-title = Impossible d’ouvrir cette table
error-replay-title = Impossible d’ouvrir cette rediffusion
error-crew-title = Impossible d’ouvrir cet équipage
error-crash-title = Impossible d’afficher cette page
