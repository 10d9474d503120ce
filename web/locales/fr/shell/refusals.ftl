refused = Le serveur a refusé cette demande ({ $code }).

refusal-bad_host = Ce serveur ne répond pas à ce nom. Son administrateur peut l’ajouter avec --public-url.
refusal-bad_origin = Les pages d’autres sites ne peuvent pas utiliser ce serveur.
refusal-bad_request = Le serveur n’a pas compris la requête ({ $message }).
refusal-request_cut_short = La requête est arrivée incomplète.
refusal-no_such_route = Le serveur ne connaît pas cette requête. Rechargez la page.
refusal-body_too_large = Cette requête est limitée à { $most } octets.
refusal-too_many_chunks = Le corps d’une requête est limité à { $most } fragments.
refusal-head_too_large = L’adresse et les en-têtes d’une requête sont limités à { $most } octets.
refusal-needs_object = Le corps de cette requête doit être un objet JSON.
refusal-not_json = Ce JSON est illisible : { $message }.
refusal-json_too_large = Ce JSON est trop volumineux. Il est limité à { $keys } clés, et à { $most } caractères hors chaînes et espaces.
refusal-needs_hello = La connexion a mis trop de temps à s’établir.
refusal-only_pings = Le serveur n’a pas compris cette page. Rechargez-la.

refusal-needs_player = Cet appareil n’est pas connecté à un profil.
refusal-needs_table_token = Vous n’avez pas de place à cette table.
refusal-signed_out = Cet appareil a été déconnecté, ou son profil supprimé.
refusal-used_link = Ce lien a déjà servi, ou un plus récent l’a remplacé.
refusal-wrong_code = Ce code est incorrect, a déjà servi ou a expiré. Demandez-en un nouveau.
refusal-no_such_device = Cet appareil n’est pas l’un des vôtres.
refusal-not_your_table = Cette table n’est pas l’une des vôtres.
refusal-early_hiding = Une table ne peut être retirée de la liste qu’une fois la partie terminée.
refusal-bad_push_service = Ce serveur n’utilise que les services push de Google, Mozilla, Apple et Microsoft.
refusal-bad_push_keys = Les clés de notification de ce navigateur sont inutilisables.

refusal-no_such_game = Ce jeu n’existe pas.
refusal-needs_game = Indiquez un jeu, ou bien un enregistrement ou une rediffusion à reprendre.
refusal-unknown_game = Le jeu « { $name } » n’existe pas. Jeux disponibles : { $choices }.
refusal-unknown_bot = Le bot « { $name } » n’existe pas. Bots disponibles : { $choices }.
refusal-unsupported_bot = Le bot « { $name } » ne joue pas avec ces options.
refusal-deadline_alone = En solo, on ne fait attendre personne : les coups n’ont donc pas de limite de temps.
refusal-record_and_replay = Indiquez un enregistrement ou une rediffusion, pas les deux.
refusal-setup_differs = Une partie reprise garde son jeu, ses options et son matériel.
refusal-seats_differ = { $expected ->
    [one] Cette partie compte { $expected } place, et non { $found }.
   *[other] Cette partie compte { $expected } places, et non { $found }.
}
refusal-step_without_record = Un numéro d’étape n’a de sens qu’avec un enregistrement ou une rediffusion.
refusal-step_past_end = { $most ->
    [one] Cette partie ne compte que { $most } étape.
   *[other] Cette partie ne compte que { $most } étapes.
}
refusal-bad_setup = Impossible de mettre la partie en place. { $message }
refusal-bad_components =
    Le fichier de matériel est inutilisable.
    { $message }
refusal-bad_record = Ce n’est pas un enregistrement de partie que l’on puisse rejouer. { $message }

refusal-no_such_table = Cette table n’existe pas. Son hôte l’a peut-être supprimée.
refusal-no_such_seat = Cette place n’existe pas dans cette partie.
refusal-no_seat = Vous n’avez pas de place à cette table.
refusal-host_has_no_seat = Être l’hôte ne donne pas de place. Rejoignez d’abord la table.
refusal-not_your_seat = Cette place n’est pas la vôtre.
refusal-not_the_host = Cette action est réservée à l’hôte de la table.
refusal-needs_name = Indiquez un nom pour prendre place.
refusal-table_full = Toutes les places sont prises. Vous pouvez tout de même regarder.
refusal-seat_taken = Cette place n’est pas libre.
refusal-wait_for_deadline = C’est à l’hôte de faire appel à un bot pour cette personne. Une fois son temps écoulé, un bot jouera le tour.
refusal-wait_for_host = C’est à l’hôte de faire appel à un bot pour cette personne. En l’absence de l’hôte, vous le pourrez dès qu’elle aura fait attendre la table deux minutes.
refusal-present_not_replaced = Cette personne est là, et fait attendre la table depuis moins de deux minutes.
refusal-present_not_freed = Cette personne est là : impossible de libérer sa place.
refusal-bot_from_start = Un bot occupe cette place depuis le début.
refusal-bot_to_end = Un bot occupe cette place jusqu’à la fin de la partie.
refusal-seat_resigned = Après un abandon, un bot occupe cette place jusqu’à la fin.
refusal-early_resignation = La partie n’a pas commencé. Quittez plutôt votre place.
refusal-early_rematch = La revanche pourra commencer à la fin de cette partie.
refusal-nobody_to_nudge = La table n’attend personne d’autre.
refusal-just_nudged = Cette personne a déjà été relancée il y a moins d’une heure.

refusal-not_started = La partie commence quand toutes les places sont prises.
refusal-not_your_turn = Ce n’est pas votre tour.
refusal-no_more_turns = La partie est terminée.
refusal-game_is_over = Cette partie est terminée.
refusal-bot_has_your_seat = Un bot occupe votre place. Reprenez-la d’abord.
refusal-stale = La partie avait avancé entre-temps : ce coup n’a pas été joué.
refusal-illegal_action = Ce coup n’est pas permis. { $message }
refusal-then_too_far = Ces étapes ne peuvent pas être jouées d’un seul coup.
refusal-nothing_to_undo = On ne peut pas annuler au-delà d’un tirage, d’une révélation ou du coup d’une autre personne.
refusal-too_long = Une partie est limitée à { $most } étapes : celle-ci s’arrête donc là.
refusal-no_hints = Cette table joue sans indices.
refusal-analysis_failed = Le coach n’a pas pu analyser cette position. Réessayez.
refusal-hint_failed = Le coach n’a pas pu trouver d’indice. Réessayez.
refusal-bot_stuck = Un bot est bloqué. Il va réessayer.
refusal-bot_substituted = Le bot « { $name } » ne répond pas : « { $substitute } » joue à sa place.

refusal-game_is_live = Cette partie est encore en cours : elle reste donc secrète.
refusal-no_such_replay = Cette partie n’existe pas. Elle a peut-être été supprimée.
refusal-no_such_upload = Cette partie importée n’existe pas.
refusal-no_such_step = Les étapes de cette partie vont de 0 à { $most }.

refusal-no_such_puzzle = Ce problème n’existe pas sur ce serveur.
refusal-no_puzzles = Ce jeu ne propose pas de problèmes.
refusal-no_such_crew = Cet équipage n’existe pas sur ce serveur.
refusal-no_book = { $game } n’a pas de livre des trophées.
refusal-not_a_book = Ce n’est pas un livre des trophées, comme en produit « Exporter » sur la page d’un équipage.
refusal-newer_book = Ce livre vient d’une version plus récente de Wayfare. Mettez Wayfare à jour pour l’ouvrir.
refusal-unknown_trophy = Le trophée « { $name } » n’existe pas. Trophées possibles : { $choices }.
refusal-other_games_crew = Le livre de cet équipage n’est pas fait pour { $game }.
refusal-player_crews_full = Un profil est limité à { $most } équipages. Retirez-en un d’abord.

refusal-not_a_member = L’accès est réservé aux membres d’un club. Demandez l’invitation à ses responsables.
refusal-not_an_organiser = Cette action est réservée aux responsables du club.
refusal-no_such_invitation = Elle est incorrecte ou a été remplacée. Demandez-en une nouvelle aux responsables.
refusal-no_such_member = Cette personne n’est plus membre du club.
refusal-last_organiser = Un club ne peut pas rester sans responsable. Nommez d’abord quelqu’un d’autre.
refusal-club_full = Ce club est complet : il est limité à { $most } membres.
refusal-player_clubs_full = Un profil est limité à { $most } clubs. Quittez-en un d’abord.
refusal-needs_club = Les règles maison et les défis sont réservés aux tables d’un club.
refusal-bad_challenge = Chaque défi doit s’adresser à un membre différent.
refusal-too_many_waiting = Vous avez { $most } tables en attente de joueurs. Supprimez-en une d’abord.
refusal-seat_kept = Les places libres sont réservées aux personnes défiées.
refusal-club_seat = Dans un club, la place d’un membre ne peut pas passer à quelqu’un d’autre.
refusal-rated_table = Une partie classée se joue jusqu’au bout. Vous pouvez abandonner.
refusal-rated_wait = Dans une partie classée, un bot ne remplace quelqu’un d’autre qu’à l’expiration de son délai ou, sans limite de temps, après une semaine d’attente.
refusal-own_rated_game = Dans votre propre partie, vous ne pouvez abandonner au nom d’une autre personne que si elle a dépassé son dernier délai ou fait attendre la table depuis une semaine.

refusal-no_such_house_rules = Ces règles maison ne sont plus enregistrées pour ce jeu.
refusal-house_rules_need_game = Des règles maison ne se combinent ni avec un enregistrement ni avec un autre fichier de matériel.
refusal-house_rules_full = Un club est limité à { $most } fichiers de règles maison. Supprimez-en d’abord.
refusal-house_rules_in_use = La saison « { $name } » les utilise encore.

refusal-no_such_season = Cette saison n’existe pas dans ce club. Elle a peut-être été supprimée.
refusal-no_seasons = { $game } est un jeu coopératif : il n’a donc pas de saisons.
refusal-season_alone = Il faut au moins deux membres pour une saison.
refusal-seasons_full = Un club est limité à { $most } saisons. Supprimez-en d’abord une ancienne.
refusal-too_many_seasons = Un club est limité à { $most } saisons en même temps.
refusal-schedule_failed = Impossible d’établir les manches de la saison. Réessayez.
refusal-no_such_fixture = Cette partie n’existe pas dans la saison. Elle a peut-être été supprimée.
refusal-fixture_not_open = Cette partie de la saison n’est pas ouverte.
refusal-fixture_played = Cette partie de la saison a déjà un résultat. Il figure sur la page de la saison.
refusal-result_changed = Quelqu’un a corrigé ce résultat entre-temps. Rechargez la page pour le voir.
refusal-club_tables_full = Un club est limité à { $most } tables en cours.
refusal-fixture_needs_organiser = C’est aux responsables d’inscrire ce résultat. Les joueurs concernés le peuvent aussi, tant que leur partie en ligne n’est pas engagée.
refusal-other_fixture = Un résultat de saison doit avoir la mise en place et les joueurs prévus.

refusal-no_such_result = Ce résultat n’existe pas dans ce club. Il a peut-être été supprimé.
refusal-not_your_result = Un résultat ne peut être modifié que par les responsables ou, pendant un jour, par la personne qui l’a inscrit.
refusal-not_a_box_result = Cette partie a été jouée en ligne : elle n’a donc pas de bloc de score.
refusal-has_no_places = Les rangs ne se corrigent que pour une partie en ligne entre adversaires.
refusal-results_full = Un club peut inscrire des parties jouées avec la boîte tant qu’il a moins de { $most } résultats.
refusal-no_score_pad = { $game } n’a pas de bloc de score.
refusal-bad_pad = Aucune partie ne peut finir ainsi. Corrigez les champs signalés.
refusal-no_trophy = Cette partie ne rapporte aucun trophée.
refusal-member_or_guest = Chaque joueur doit être un membre ou un invité.
refusal-member_twice = Un membre ne peut occuper qu’une place.
refusal-needs_a_member = Il faut au moins un membre parmi les joueurs.

refusal-too_many_challenges = Trop de défis. Patientez un peu, puis réessayez.
refusal-too_many_exports = Trop d’exports. Patientez un peu, puis réessayez.
refusal-too_many_requests = Trop de requêtes. Patientez un peu, puis réessayez.
refusal-too_many_messages = Trop de messages. Patientez un peu, puis réessayez.
refusal-too_many_creations = Trop de nouveaux clubs, équipages, tables et imports. Patientez un peu, puis réessayez.
refusal-too_many_sign_ins = Trop de nouveaux profils et appareils. Patientez un peu, puis réessayez.
refusal-too_many_wrong_codes = Trop de codes incorrects. Patientez un peu, puis réessayez.
refusal-too_many_player_changes = Trop de modifications de votre profil. Patientez un peu, puis réessayez.
refusal-too_many_seat_changes = Trop de changements de nom ou de place. Patientez un peu, puis réessayez.
refusal-too_many_replays = Trop de demandes de coups passés. Patientez un peu, puis réessayez.

refusal-tables_full = Ce serveur a atteint son maximum de tables. Supprimez-en quelques-unes.
refusal-crews_full = Ce serveur a atteint son maximum d’équipages.
refusal-clubs_full = Ce serveur a atteint son maximum de clubs.
refusal-players_full = Ce serveur a atteint son maximum de profils.
refusal-uploads_full = Ce serveur a atteint son maximum de parties importées.
refusal-sockets_full = Le serveur a trop de connexions. Fermez quelques onglets.
refusal-audience_full = Trop de connexions suivent cette table.
refusal-fell_behind = Cette connexion a pris trop de retard.
refusal-files_busy = Trop de fichiers arrivent en même temps. Réessayez dans un instant.
refusal-games_busy = Le serveur a trop de parties à traiter. Réessayez dans un instant.
refusal-custom_games_busy = Trop de parties avec du matériel modifié sont ouvertes. Réessayez dans un instant.
refusal-bots_busy = Les bots ne peuvent pas jouer à une table de plus. Réessayez plus tard.
refusal-set_ups_busy = Les bots ont trop de mises en place à examiner. Réessayez dans un instant.
refusal-hints_busy = Le coach est très sollicité en ce moment. Réessayez dans un instant.
refusal-reviews_busy = Le coach a trop de bilans à faire. Réessayez dans un instant.

refusal-damaged_game = Cette partie enregistrée est illisible. Le journal du serveur en donne la raison, et les autres parties ne sont pas touchées.
refusal-missing_game = Ce serveur a été lancé sans ce jeu. Rien n’est perdu : demandez à son administrateur de le proposer de nouveau.
refusal-damaged_store = Le serveur ne peut pas lire ces données. Son journal en donne la raison.
refusal-internal = Le serveur a rencontré une erreur. Les détails sont dans son journal.
refusal-not_saved = Le serveur ne peut pas enregistrer ({ $message }) : rien n’a donc changé. Demandez à son administrateur de vérifier le disque.
refusal-last_save_failed = La dernière sauvegarde du serveur a échoué. Demandez à son administrateur de vérifier le disque.
refusal-database_gone = La base de données du serveur a disparu ou est vide. Demandez à son administrateur de vérifier le disque.
refusal-disk_full = Le disque du serveur est plein. Demandez à son administrateur de le vérifier.

## What is wrong with one field of a request. $field is one of the labels below, or else a code.

field-name = Nom
field-own_name = Votre nom
field-title = Titre
field-text = Texte
field-code = Code
fault-missing = Le champ « { $field } » est obligatoire.
fault-bool_type = Le champ « { $field } » doit être vrai ou faux.
fault-int_type = Le champ « { $field } » doit être un nombre entier.
fault-int_parsing = Le champ « { $field } » doit être un nombre entier.
fault-float_type = Le champ « { $field } » doit être un nombre.
fault-string_type = Le champ « { $field } » doit être du texte.
fault-list_type = Le champ « { $field } » doit être une liste.
fault-tuple_type = Le champ « { $field } » doit être une liste.
fault-model_type = Le champ « { $field } » doit contenir des clés et des valeurs.
fault-model_attributes_type = Le champ « { $field } » doit contenir des clés et des valeurs.
fault-dict_type = Le champ « { $field } » doit contenir des clés et des valeurs.
fault-literal_error = Le champ « { $field } » doit valoir { $expected }.
fault-greater_than = Le champ « { $field } » doit être supérieur à { $gt }.
fault-greater_than_equal = Le champ « { $field } » doit valoir au moins { $ge }.
fault-less_than = Le champ « { $field } » doit être inférieur à { $lt }.
fault-less_than_equal = Le champ « { $field } » doit valoir au plus { $le }.
fault-string_too_short = Le champ « { $field } » ne peut pas être vide.
fault-string_too_long = Le champ « { $field } » est limité à { $max_length } caractères.
fault-string_pattern_mismatch = Le champ « { $field } » doit respecter le motif { $pattern }.
fault-too_short = Le champ « { $field } » doit avoir une longueur d’au moins { $min_length }.
fault-too_long = Le champ « { $field } » doit avoir une longueur d’au plus { $max_length }.
fault-control_characters = Le champ « { $field } » ne peut pas contenir de caractères de contrôle.
fault-extra_forbidden = Le champ « { $field } » est inconnu ici. Vérifiez son orthographe.
fault-value_error = Le champ « { $field } » est incorrect ({ $error }).
fault-other = Le champ « { $field } » est incorrect ({ $error }).
