## The club

club-label = Club
club-none = Sans club
club-cannot-open = Impossible d’ouvrir ce club
club-reconnecting = Connexion perdue : cette page n’est peut-être plus à jour. Reconnexion…
club-members = { $members ->
    [one] { $members } membre
   *[other] { $members } membres
}
club-notify = M’avertir des défis et de mon tour

## Its tabs. All five share a phone’s width.

club-parts = Rubriques du club
club-tab-play = Jouer
club-tab-standings = Classement
club-tab-seasons = Saisons
club-tab-members = Membres
club-tab-rules = Règles

## Whether a game counts for the ratings

club-rated = Classée
unrated-cooperative = Coopérative, donc non classée
unrated-alone = Non classée : partie en solo
unrated-position = Non classée : position sur mesure
unrated-components = Non classée : autre matériel
unrated-hints = Non classée : indices permis
unrated-bots = Non classée : un bot joue
unrated-guests = Non classée : appareil partagé

## On the home page

club-home-title = Clubs
club-home-help = Un lieu privé où trouver des partenaires, avec classement, saisons et vos parties jouées avec la boîte.
club-home-more = { $tables ->
    [one] { $tables } autre table
   *[other] { $tables } autres tables
}

## Starting a club

founding-start = Créer un club
founding-name = Nom du club
founding-own-name = Votre nom au club
founding-confirm = Créer le club

## Joining one

joining-title = Rejoindre le club « { $club } » ?
joining-help = { $members ->
    [one] Le club compte { $members } membre, qui verra votre nom et les parties que vous y jouez.
   *[other] Le club compte { $members } membres, qui verront votre nom et les parties que vous y jouez.
}
joining-confirm = Rejoindre
joining-cannot = Cette invitation n’est pas valable
joining-incomplete = Le lien est incomplet. Demandez qu’on vous le renvoie.
joining-known = Déjà membre sur un autre appareil ?

## Inviting people

inviting-invite = Inviter
inviting-title = Inviter au club
inviting-help = Toute personne qui a ce lien peut rejoindre le club et tout y voir.
inviting-link = Invitation
inviting-replace = Changer de lien
inviting-question-title = Remplacer l’invitation ?
inviting-question-help = Le lien que vous avez envoyé ne fonctionnera plus. Les membres restent.
inviting-question-confirm = Remplacer
inviting-alone = Il n’y a que vous pour l’instant. Envoyez l’invitation aux autres.

## The list of tables

club-tables-new = Nouvelle table
club-tables-which = Quel jeu ?
club-group-waiting = Tables ouvertes
club-tables-none-waiting = Aucune table n’attend de joueurs. Ouvrez-en une, ou défiez un membre.
club-group-own = Vos parties
club-group-playing = Parties à regarder
club-tables-challenged = On vous lance un défi
club-tables-join = Rejoindre
club-tables-yours = En cours
club-tables-declined = Le défi a été refusé
club-tables-watch = Regarder
club-tables-kept-for = On attend { $names }
club-tables-manage = Gérer cette table
club-tables-manage-briefly = Gérer
club-tables-own-help = Vous jouez dans cette partie. Vous pouvez abandonner au nom d’une personne qui a dépassé son dernier délai ou, sans limite de temps, qui se fait attendre depuis une semaine.
club-tables-forfeit-title = Abandonner pour { $name } ?
club-tables-forfeit-help = À utiliser quand { $name } ne joue plus. La partie lui sera comptée comme une défaite.
club-tables-forfeit-confirm = Abandonner
club-tables-closing-title = Fermer cette table ?
club-tables-closing-help = La partie et son tchat disparaîtront pour tout le monde, sans résultat.
club-tables-closing-confirm = Fermer la table

## At a club’s table

club-table-any-member = Tout membre
club-table-any-member-help = Sur la page du club
club-table-challenge = Défier
club-table-challenge-help = La place lui est réservée
club-table-you = Vous
club-table-rated-help = La partie est classée, sauf avec des indices, un bot, deux personnes sur un même appareil ou un fichier de matériel étranger au club. Sans limite de temps, on peut faire appel à un bot après une semaine d’attente.
club-table-challenged-by = { $name } vous défie
club-table-seat-kept = Une place vous est réservée
club-table-accept = Accepter
club-table-decline = Refuser
club-table-declined = Vous avez refusé.
club-table-declined-by = { $name } a refusé
club-table-kept-for = Réservée à { $name }
club-table-all-kept = Les places libres sont réservées aux personnes défiées. Vous pouvez rester pour regarder.
club-table-open-seat = Ouvrir à tout membre
club-table-sharing-title = Le lien vers cette table
club-table-sharing-help = Il ne fonctionne que pour les membres du club.
club-table-sharing-link = Lien de la table
club-table-to-club = Voir le club
club-table-to-season = Classement
club-table-lending-title = Laisser un bot jouer pour vous ?
club-table-lending-help = Cette partie est classée. Si des bots jouent plus d’un tiers de vos coups, cela vaut abandon.
club-table-lending-confirm = Laisser jouer
club-table-forfeit-help = Dans une partie classée, laisser plus d’un tiers de vos coups à des bots vaut abandon.

## Results

result-title = Résultats récents
result-history = Historique
result-none = Aucune partie terminée pour l’instant.
result-export = Exporter en CSV
result-log-box = Inscrire un score
result-box = Avec la boîte
result-kind-guest = invité
result-kind-bot = bot
result-corrected = Corrigé
result-logged-by = Inscrit par { $name }
result-round = { $season }, manche { $round }
result-rating-change = Variation de la cote
result-resigned = abandon
result-replay = Rediffusion
result-correct = Corriger
result-correcting = Corriger ce résultat
result-correct-help = Les rangs déterminent les cotes, qui seront recalculées.
result-place = Rang
result-score = Score
result-place-of = Rang : { $name }
result-score-of = Score : { $name }
result-delete = Supprimer
result-deleting-title = Supprimer ce résultat ?
result-deleting-help = Il disparaîtra de l’historique, et les cotes seront recalculées sans lui.
result-deleting-confirm = Supprimer

## Standings

standings-none = Aucune partie classée pour l’instant.
standings-place = Rang
standings-name = Nom
standings-rating = Cote
standings-games = Parties
standings-wins = Gagnées
standings-help = Tout le monde commence à 1500. Une cote suivie de « ? » repose sur moins de cinq parties et figure après les autres.
standings-recomputing = Les cotes sont en cours de recalcul après une correction.
standings-show-all = Tout afficher
standings-books = Livres des trophées
standings-no-crews = Aucun équipage n’a encore joué au club.
standings-crew-games = { $games ->
    [one] { $games } partie ici
   *[other] { $games } parties ici
}

## The members

roster-search = Chercher un membre
roster-organiser = Responsable
roster-since = Membre depuis le { $date }
roster-rename = Changer le nom
roster-promote = Nommer responsable
roster-demote = Rendre simple membre
roster-remove = Exclure du club
roster-removing-title = Exclure { $name } ?
roster-removing-help = Cette personne abandonnera ses parties au club, mais ses résultats resteront. L’invitation sera remplacée, pour qu’elle ne puisse pas s’en resservir.
roster-removing-confirm = Exclure
roster-leave = Quitter le club
roster-leaving-title = Quitter ce club ?
roster-leaving-last = Il ne reste que vous : le club et tous ses résultats seront supprimés.
roster-leaving-heir = Le club n’a pas d’autre responsable : { $name } prendra le relais.
roster-leaving-help = Vous abandonnerez vos parties au club, mais vos résultats resteront. Pour revenir, il vous faudra l’invitation.
roster-leaving-confirm = Quitter
roster-leaving-cancel = Rester
roster-left = Vous avez quitté le club.
roster-rename-club = Renommer le club
roster-delete = Supprimer le club
roster-delete-title = Supprimer ce club ?
roster-delete-help = Ses tables, résultats, saisons et règles maison disparaîtront définitivement, pour tout le monde. Exportez d’abord les résultats si vous y tenez.
roster-deleted = Le club a été supprimé.

## One member

profile-gone = Cette personne n’est plus membre.
profile-challenge = Défier
profile-none = Pas encore de partie classée.
profile-provisional = Le « ? » disparaît après cinq parties.
profile-chart = Évolution de la cote, de { $first } à { $last }
profile-rivals = Face-à-face
profile-rivals-help = { $name } face à chaque adversaire, en parties classées.
profile-against = Contre
profile-ahead = Devant
profile-level = Égalité
profile-behind = Derrière

## Seasons

season-new = Nouvelle saison
season-none = Une saison est un championnat en plusieurs manches. Les responsables choisissent le jeu et les membres, et Wayfare ouvre les tables.
season-naming = Nom de la saison
season-size = Par table
season-rounds = Manches
season-usual-rounds = Automatique
season-who = Membres ({ $chosen })
season-how-many = Choisissez de 2 à { $most } membres.
season-start = Lancer la saison
season-finished = Terminée
season-round-of = Manche { $round } sur { $rounds }
season-starting = Début imminent
season-final-table = Classement final
season-league-table = Classement
season-champions = { $count ->
    [one] { $names } remporte la saison
   *[other] { $names } se partagent le titre
}
season-points = Points
season-points-help = Le premier rang rapporte 6 points et le dernier 0, avec des écarts réguliers entre les deux. Une exemption en rapporte 3. Les victoires départagent les ex æquo.
season-round = Manche { $round }
season-status-upcoming = À venir
season-status-playing = En cours
season-status-played = Jouée
season-status-walkover = Forfait
season-status-void = Sans résultat
season-status-bye = Exemption
season-absent = hors club
season-void-help = Les responsables peuvent en inscrire un.
season-held-up = La manche suivante ne peut pas encore commencer. { $why }
season-to-table = Aller à la table
season-on-the-box = Jouer avec la boîte
season-next = Manche suivante
season-opening-title = Lancer la manche suivante ?
season-opening-help = Sinon, elle commencera d’elle-même à la fin des parties en cours. Celles-ci continuent dans les deux cas.
season-opening-confirm = Lancer
season-delete = Supprimer la saison
season-deleting-title = Supprimer la saison ?
season-deleting-help = Son classement et les manches à venir disparaîtront. Ses résultats restent, et ses parties en cours continuent.
season-deleting-confirm = Supprimer

## House rules

house-rules-title = Règles maison
house-rules-help = Un fichier de matériel modifie les cartes et les valeurs d’un jeu. Ceux que le club conserve sont proposés à la mise en place, et leurs parties sont classées.
house-rules-making = Pour en créer un, modifiez le fichier produit par cette commande :
house-rules-none = Le club n’en a pas encore.
house-rules-standard = Matériel standard
house-rules-add = Ajouter un fichier
house-rules-name = Nom de ces règles maison
house-rules-keep = Enregistrer
house-rules-download = Télécharger « { $name } »
house-rules-delete = Supprimer « { $name } »
house-rules-deleting-title = Supprimer les règles « { $name } » ?
house-rules-deleting-help = Les parties qui les utilisent continuent. Les résultats restent, mais ceux obtenus avec la boîte ne pourront plus être corrigés.
house-rules-deleting-confirm = Supprimer
