## Who sits where

seat-host = Hôte
seat-free = Place libre
unnumbered-player = Joueur
numbered-player = Joueur { $number }
unnumbered-former_player = Ancien joueur
numbered-former_player = Ancien joueur { $number }
unnumbered-bot = Bot
numbered-bot = Bot { $number }
the-game = Le jeu
bot-level-random = Bot (Hasard)
bot-level-easy = Bot (Facile)
bot-level-normal = Bot (Normal)
bot-level-expert = Bot (Expert)
bot-added = Bot : { $bot }

## A new table

setup-title = Nouvelle partie : { $game }
setup-game = Jeu
setup-seat = Place { $number }
setup-name-at = Nom du joueur { $number }
setup-solo = Solo
setup-here = Joueur ici
setup-friend = Ami par lien
setup-friend-help = Un lien à lui envoyer
bot-help-random = Joue au hasard
bot-help-easy = Un débutant sensé
bot-help-normal = Un joueur aguerri
bot-help-expert = Le bot le plus fort
bot-added-help = Propre à ce serveur
setup-bot-unfit = « { $bot } » ne joue pas avec ces options
setup-options = Options
setup-none = sans
setup-chosen = { $option } : { $choice }
setup-table = À la table
setup-hints = Indices permis
setup-hints-help = Toute la table est prévenue quand quelqu’un en demande un.
setup-hints-need = Les indices ne sont possibles qu’avec l’option « { $option } ».
setup-components = Utiliser un fichier de matériel
setup-using-file = Matériel : { $name }
setup-standard = Matériel standard
setup-custom = Matériel modifié
setup-no-trophies = Une partie avec du matériel modifié ne rapporte aucun trophée.
setup-time = Temps par coup
setup-no-limit = Illimité
setup-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
setup-time-help = Une fois le temps écoulé, un bot joue ce tour.
setup-start = Commencer
setup-invite = Ouvrir la table

## A table that waits for its players

lobby-waiting = { $seats ->
    [one] Il manque encore { $seats } personne.
   *[other] Il manque encore { $seats } personnes.
}
lobby-join = Rejoindre
lobby-name = Votre nom
lobby-sit = Prendre place
lobby-watch = Ou restez ici pour regarder. La partie commence quand toutes les places sont prises.
lobby-add-here = Autre joueur ici
lobby-time = { $days ->
    [one] { $days } jour par coup
   *[other] { $days } jours par coup
}

## A table’s own name

table-name-label = Nom de la table
table-name-optional = Facultatif
table-name-change = Nommer la table

## Passing on a link

share-qr = Code QR du lien
share-copy = Copier
share-copied = Copié
share-local-only = Ce lien ne fonctionne que sur cet ordinateur. Pour d’autres appareils, lancez le serveur avec :
invite-title = Invitez vos amis
invite-help = Toute personne qui a ce lien peut prendre une place libre ou regarder.
invite-link = Lien à partager
watch-title = Inviter à regarder
watch-help = Toute personne qui a ce lien peut regarder. Les spectateurs ne voient jamais les cartes secrètes.
watch-link = Lien à partager
transfer-title = Transférer { $name } sur son appareil
transfer-help = { $name } y ouvre ce lien. Il ne sert qu’une fois : la personne qui l’ouvre reprend la place, qui quitte cet appareil.
transfer-link = Lien privé
