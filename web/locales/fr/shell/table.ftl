## Getting a lost seat back

rejoin-offer = { $name } peut reprendre sa place.
rejoin-action = Revenir
rejoin-question-title = Êtes-vous { $name } ?
rejoin-question-help = Vous verrez les cartes de cette place, et toute la table sera prévenue.
rejoin-question-confirm = Je suis { $name }
rejoin-freeing-title = { $name } : libérer sa place ?
rejoin-freeing-help = À utiliser quand { $name } n’a plus accès à la partie. Ses appareils perdront la place, et toute personne qui ouvre le lien de cette table pourra la prendre et en voir les cartes. Toute la table sera prévenue.
rejoin-freeing-confirm = Libérer

## Resigning

resign-own = Abandonner
resign-of = Abandonner pour { $name }
resign-question-title = { $name } : abandonner ?
resign-question-help = Vous perdrez cette partie, sans pouvoir y revenir. Si les autres peuvent continuer, un bot prendra votre place.
resign-question-confirm = Abandonner
resign-question-cancel = Continuer

## During a game

table-undo = Annuler
table-undo-turn = Annuler tour
table-undoing-title-step = Annuler le coup joué par { $name } ?
table-undoing-title-turn = Annuler le tour joué par { $name } ?
table-undoing-help = { $name } choisira de nouveau.
table-undoing-confirm = Oui, annuler
table-undoing-cancel = Garder
table-wasted-title = Jouer quand même ?
table-wasted-confirm = Jouer quand même
table-wasted-cancel = Autre choix
table-mute = Couper le son
table-unmute = Activer le son
table-skip = Avancer
table-next-game = Autre partie
table-unsent = Vous avez quitté la table avant la confirmation de votre coup : il n’a peut-être pas été joué.
table-sending = Envoi de votre coup…
table-watching = Vous regardez
table-missed = Depuis votre dernier tour
table-empty-log = Il ne s’est encore rien passé.
table-reconnecting = Connexion perdue. Votre partie ne risque rien. Reconnexion…

## The side panel’s tabs. About 10 letters.

panel-log = Journal
panel-chat = Tchat
panel-players = Joueurs

## Passing a shared device on

curtain-title = Pour { $name } seulement
curtain-help = Passez l’appareil. Les autres, regardez ailleurs.
curtain-lift = Je suis { $name }

## Hints, which suggest a move

hints-ask = Indice
hints-title = Coups suggérés
hints-sequel = Ensuite : { $move }.
hints-asked = { $name } a demandé un indice.
hints-used = { $hints ->
    [one] { $hints } indice
   *[other] { $hints } indices
}
hints-used-by = { $hints ->
    [one] { $name } a demandé { $hints } indice.
   *[other] { $name } a demandé { $hints } indices.
}

## A guided game’s tips, which explain the rules

guide-label = Conseil
guide-offer = Expliquer au fil de la partie
guide-next = Compris
guide-again = Réécouter
guide-stop = Sans conseils

## The chat

chat-empty = Personne n’a encore rien dit.
chat-message = Message
chat-send = Envoyer
chat-said = { $name } : { $line }
chat-fresh = En votre absence
chat-unread = { $lines ->
    [one] { $lines } message non lu
   *[other] { $lines } messages non lus
}
chat-notice-left = { $name } a quitté sa place.
chat-notice-freed = L’hôte a libéré la place qu’occupait { $name }.
chat-notice-rejoined = { $name } est de retour et voit les cartes de cette place.
chat-notice-resigned = { $name } a abandonné.
chat-notice-late = { $name } a dépassé son délai : un bot a joué le tour.
chat-notice-replaced = Un bot a été appelé pour remplacer { $name }.
chat-notice-nudged = { $name } a reçu une relance.
chat-notice-declined = { $name } a refusé le défi.
chat-notice-bot_removed = L’hôte a retiré un bot : la mise en place sera refaite.
chat-players-only = Seuls les joueurs et l’hôte peuvent écrire ici.

## The list of players

players-here = Sur cet appareil
players-online = En ligne
players-away = Hors ligne
players-awaited = On attend quelqu’un
players-stand-in = { $bot } remplaçant
players-watching = { $people ->
    [one] { $people } spectateur
   *[other] { $people } spectateurs
}
players-is-away = { $name } est hors ligne.
players-manage = Gérer les places
players-bot-has-seat = Un bot joue pour { $name }.
players-to-bot = Confier à un bot
players-take-back = Reprendre la place
players-give-back = Rendre la place
players-resigned = A abandonné
players-freed = Place à reprendre
players-nudge = Relancer
players-leave = Quitter la place
players-free = Libérer la place
players-remove-bot = Retirer le bot
players-bot-seated = Un bot occupe la place. Tant que personne n’a joué, vous pouvez le retirer dans Menu, puis Joueurs.

## A table’s menu

menu-title = Menu
menu-invite = Inviter
menu-rename = Changer de nom
save = Valider
menu-handed-over = { $name } joue maintenant sur son appareil.
menu-hand-over = Transférer { $name } sur son appareil
menu-delete = Supprimer la table
menu-delete-title = Supprimer la table ?
menu-delete-help = La partie, son tchat et sa rediffusion disparaîtront définitivement, pour tout le monde.
delete-confirm = Supprimer
delete-cancel = Garder
menu-deleted = La table a été supprimée.

## The end of a game

end-results = Résultats
end-winners = { $count ->
    [0] Personne ne gagne
    [one] { $names } gagne
   *[other] { $names } se partagent la victoire
}
end-beats = { $winner } bat { $loser } par { $high } à { $low }
end-team-won = Bravo !
end-team-lost = Pas cette fois
end-tie-broken = Égalité aux points : la règle de départage tranche.
end-conceded = Partie terminée par abandon
end-resigned = { $count ->
    [one] { $names } a abandonné.
   *[other] { $names } ont abandonné.
}
end-scores-so-far = Voici les scores à ce stade.
end-winner = Victoire
end-unit = Points
end-sheet = Scores finaux et détail des points
end-review = Voir le bilan
end-rematch = Revanche
end-play-again = Rejouer
end-next-mission = Mission suivante
end-next-opponent = Suite : { $label }
end-no-crew = Sans équipage, aucun trophée n’est conservé.
end-continued = Une partie reprise d’une rediffusion ne rapporte aucun trophée.
end-spoken-won = Bravo, c’est gagné ! Appuie sur « { $button } ».
end-spoken-lost = Ce sera pour une autre fois. Appuie sur « { $button } ».
end-join-next = Jouer la revanche
end-watch-next = Voir la revanche
