## The player’s own page

player-page = { $name } : vos appareils et préférences
player-signed-out = Cet appareil est déconnecté. Pour vous reconnecter, choisissez « Saisir un code » sur la page d’accueil.
player-data = Vos données
player-data-help = Ce serveur conserve votre nom, vos préférences, appareils, tables, équipages, clubs, résultats, problèmes et messages. Rien d’autre.
player-delete = Supprimer mon profil
player-delete-title = Supprimer le profil ?
player-delete-help = Vos appareils seront déconnectés, vos messages effacés et les tables sans autre personne supprimées. Aux autres tables, vous abandonnerez et votre nom sera retiré. Il disparaîtra aussi des résultats de vos clubs. C’est irréversible.
player-deleted = Votre profil a été supprimé.

## Their devices

device-title = Vos appareils
device-label = { $browser } sous { $system }
device-program = Un programme
device-current = Cet appareil
device-seen = Vu { $when }
device-added = ajouté { $when }
device-notified = reçoit les notifications
device-sign-out = Déconnecter
device-question-title = Déconnecter « { $device } » ?
device-question-last = C’est votre seul appareil, et vous n’avez pas de lien de secours. Seul l’administrateur du serveur pourrait vous rendre l’accès.
device-question-help = Il perdra aussitôt l’accès à vos parties. Elles restent à vous, et vous pourrez l’ajouter de nouveau.
device-question-confirm = Déconnecter

## Adding a device

pairing-add = Nouvel appareil
pairing-help = Scannez ce code QR avec l’autre appareil, ou ouvrez-y { $address } et saisissez :
pairing-code = Code de liaison
pairing-link = Lien pour l’appareil
pairing-limit = { $minutes ->
    [one] Il sert une seule fois et reste valable { $minutes } minute. Il permet de jouer en votre nom : gardez-le pour vous.
   *[other] Il sert une seule fois et reste valable { $minutes } minutes. Il permet de jouer en votre nom : gardez-le pour vous.
}
pairing-expired = Ce code a expiré.
pairing-another = Nouveau code
pairing-added = L’appareil a été ajouté.
pairing-enter = Saisir un code
pairing-title = Jouer ici aussi
pairing-enter-help = Sur un appareil qui a vos parties, choisissez votre nom sur la page d’accueil, puis « Nouvel appareil ». Saisissez ici son code, ou collez votre lien de secours.
pairing-locked-out = À défaut, l’hôte d’une table peut libérer votre place pour vous, et l’administrateur du serveur peut vous envoyer un nouveau lien.
pairing-next = Continuer
pairing-confirm-title = { $name } : jouer ici ?
pairing-confirm-help = Cet appareil recevra les parties, équipages et préférences du profil « { $name } ». Ne continuez que si vous avez créé ce code vous-même.
pairing-confirm = Je suis { $name }
pairing-has-games = { $name } a des parties, des équipages ou des clubs sur cet appareil.
pairing-previous-merge = Les emporter
pairing-previous-sign_out = Les laisser
pairing-previous-help-merge = Le transfert est définitif. Les autres appareils et le lien de secours de cet ancien profil ne fonctionneront plus.
pairing-previous-help-sign_out = Cet appareil n’y aura plus accès. Sans autre appareil ni lien de secours, ils seront hors d’atteinte.
pairing-done = Vous jouez sous le nom « { $name } ».

## The recovery link

recovery-title = Lien de secours
recovery-offer = Si les données de ce navigateur sont effacées, un lien de secours vous rendra vos parties.
recovery-none = Si vous perdez tous vos appareils ou effacez les données de ce navigateur, un lien de secours vous rendra vos parties.
recovery-made = Votre lien a été créé { $when }. Le serveur n’en garde pas de copie et ne peut donc plus l’afficher.
recovery-make = Créer un lien de secours
recovery-replace = Changer de lien
recovery-question-title = Remplacer le lien de secours ?
recovery-question-help = Votre lien actuel ne fonctionnera plus.
recovery-question-confirm = Remplacer
recovery-sharing-title = Conservez ce lien
recovery-sharing-help = Gardez-le hors de ce navigateur : dans un gestionnaire de mots de passe ou une note personnelle. Toute personne qui l’a peut jouer en votre nom.
recovery-sharing-link = Lien de secours

## Preferences

preferences-title = Préférences
preferences-effects = Sons et conseils parlés
preferences-sound = Signal sonore à mon tour
preferences-notify = Notification à mon tour
preferences-notify-help = Sur cet appareil, même quand Wayfare est fermé.
preferences-tab-only = Le service push de ce navigateur est inutilisable : les notifications n’arrivent que si un onglet est ouvert.
preferences-needs-https = Les notifications exigent une adresse https. Le signal sonore et le titre de l’onglet fonctionnent.
preferences-needs-installing = Sur iPhone ou iPad, ajoutez Wayfare à l’écran d’accueil et ouvrez-le depuis celui-ci.
preferences-blocked = Ce navigateur bloque les notifications. Autorisez-les dans ses réglages pour ce site.
preferences-pace = Rythme de jeu
preferences-slow = Lent
preferences-normal = Normal
preferences-quick = Rapide
