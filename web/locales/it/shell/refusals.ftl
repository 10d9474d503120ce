refused = Il server ha rifiutato la richiesta ({ $code }).

refusal-bad_host = Questo server non risponde a quel nome. Chi lo gestisce può aggiungerlo con --public-url.
refusal-bad_origin = Le pagine di altri siti non possono usare questo server.
refusal-bad_request = Il server non ha capito la richiesta ({ $message }).
refusal-request_cut_short = La richiesta non è arrivata per intero.
refusal-no_such_route = Il server non conosce questa richiesta. Ricarica la pagina.
refusal-body_too_large = Questa richiesta può avere al massimo { $most } byte.
refusal-too_many_chunks = Il corpo di una richiesta può arrivare al massimo in { $most } blocchi.
refusal-head_too_large = L’indirizzo e le intestazioni di una richiesta possono avere al massimo { $most } byte.
refusal-needs_object = Il corpo di questa richiesta deve essere un oggetto JSON.
refusal-not_json = Questo JSON non è leggibile: { $message }.
refusal-json_too_large = Questo JSON è troppo grande. Può avere al massimo { $keys } chiavi e { $most } caratteri, esclusi stringhe e spazi.
refusal-needs_hello = La connessione ha impiegato troppo ad avviarsi.
refusal-only_pings = Il server non ha capito questa pagina. Ricaricala.

refusal-needs_player = Questo dispositivo non è collegato a un profilo.
refusal-needs_table_token = Non hai un posto a questo tavolo.
refusal-signed_out = Questo dispositivo è stato scollegato, oppure il suo profilo è stato eliminato.
refusal-used_link = Questo link è già stato usato, oppure è stato sostituito da uno più recente.
refusal-wrong_code = Questo codice è errato, già usato o scaduto. Generane uno nuovo.
refusal-no_such_device = Questo dispositivo non è tra i tuoi.
refusal-not_your_table = Questo tavolo non è tra i tuoi.
refusal-early_hiding = Un tavolo si può togliere dall’elenco solo a partita finita.
refusal-bad_push_service = Questo server usa solo i servizi push di Google, Mozilla, Apple e Microsoft.
refusal-bad_push_keys = Le chiavi di questo browser per le notifiche non sono utilizzabili.

refusal-no_such_game = Questo gioco non esiste.
refusal-needs_game = Indica un gioco, oppure una registrazione o un replay da cui riprendere.
refusal-unknown_game = Il gioco «{ $name }» non esiste. I giochi sono: { $choices }.
refusal-unknown_bot = Il bot «{ $name }» non esiste. I bot sono: { $choices }.
refusal-unsupported_bot = Il bot «{ $name }» non gioca con questo setup.
refusal-deadline_alone = Chi gioca in solitario non fa aspettare nessuno, quindi le mosse non hanno limite di tempo.
refusal-record_and_replay = Indica una registrazione o un replay, non entrambi.
refusal-setup_differs = Una partita ripresa mantiene il suo gioco, le sue opzioni e i suoi componenti.
refusal-seats_differ =
    { $expected ->
        [one] Questa partita ha { $expected } posto, non { $found }.
       *[other] Questa partita ha { $expected } posti, non { $found }.
    }
refusal-step_without_record = Per indicare un passo serve una registrazione o un replay.
refusal-step_past_end = Questa partita ha solo { $most } passi.
refusal-bad_setup = Impossibile preparare la partita. { $message }
refusal-bad_components =
    Il file dei componenti non è utilizzabile.
    { $message }
refusal-bad_record = Non è una registrazione di partita che si possa riprodurre. { $message }

refusal-no_such_table = Questo tavolo non esiste. Forse l’host l’ha eliminato.
refusal-no_such_seat = In questa partita quel posto non esiste.
refusal-no_seat = Non hai un posto a questo tavolo.
refusal-host_has_no_seat = L’host non ha un posto di diritto. Prima siediti al tavolo.
refusal-not_your_seat = Quel posto non è tuo.
refusal-not_the_host = Può farlo solo l’host del tavolo.
refusal-needs_name = Indica un nome con cui sederti.
refusal-table_full = Tutti i posti sono occupati. Puoi comunque guardare.
refusal-seat_taken = Quel posto non è libero.
refusal-wait_for_deadline = Solo l’host può chiamare un bot al suo posto. Allo scadere del tempo, un bot giocherà il turno.
refusal-wait_for_host = Solo l’host può chiamare un bot al suo posto. Se l’host è assente, puoi farlo tu quando il tavolo aspetta da due minuti.
refusal-present_not_replaced = Questa persona è presente, e il tavolo la aspetta da meno di due minuti.
refusal-present_not_freed = Questa persona è presente, quindi il suo posto non si può liberare.
refusal-bot_from_start = Questo posto è di un bot fin dall’inizio.
refusal-bot_to_end = Questo posto è di un bot per il resto della partita.
refusal-seat_resigned = Chi aveva questo posto ha abbandonato, quindi un bot gioca fino alla fine.
refusal-early_resignation = La partita non è iniziata. Puoi semplicemente lasciare il posto.
refusal-early_rematch = La rivincita può iniziare solo alla fine di questa partita.
refusal-nobody_to_nudge = Il tavolo non sta aspettando nessun altro.
refusal-just_nudged = Ha già ricevuto un sollecito nell’ultima ora.

refusal-not_started = La partita inizia quando tutti i posti sono occupati.
refusal-not_your_turn = Non è il tuo turno.
refusal-no_more_turns = La partita è finita.
refusal-game_is_over = Questa partita è finita.
refusal-bot_has_your_seat = Un bot sta giocando per te. Prima riprendi il tuo posto.
refusal-stale = Nel frattempo la partita è andata avanti, quindi la mossa non è stata giocata.
refusal-illegal_action = Questa mossa non è consentita. { $message }
refusal-then_too_far = Questi passi non si possono fare insieme.
refusal-nothing_to_undo = Non si può annullare oltre una pescata, un elemento rivelato o la mossa di un’altra persona.
refusal-too_long = Una partita può avere al massimo { $most } passi, quindi questa si ferma qui.
refusal-no_hints = A questo tavolo si gioca senza suggerimenti.
refusal-analysis_failed = Il coach non è riuscito ad analizzare questa posizione. Riprova.
refusal-hint_failed = Il coach non è riuscito a trovare un suggerimento. Riprova.
refusal-bot_stuck = Un bot si è bloccato. Farà un altro tentativo.
refusal-bot_substituted = Il bot «{ $name }» non risponde, quindi al suo posto gioca «{ $substitute }».

refusal-game_is_live = Questa partita è ancora in corso, quindi resta segreta.
refusal-no_such_replay = Questa partita non esiste. Forse è stata eliminata.
refusal-no_such_upload = Questa partita caricata non esiste.
refusal-no_such_step = I passi di questa partita vanno da 0 a { $most }.

refusal-no_such_puzzle = Su questo server quel problema non esiste.
refusal-no_puzzles = Non ci sono problemi da risolvere per questo gioco.
refusal-no_such_crew = Su questo server quell’equipaggio non esiste.
refusal-no_book = { $game } non ha un libro dei trofei.
refusal-not_a_book = Non è un libro dei trofei, come quelli salvati con «Esporta» nella pagina di un equipaggio.
refusal-newer_book = Questo libro viene da una versione più recente di Wayfare. Aggiorna Wayfare per aprirlo.
refusal-unknown_trophy = Il trofeo «{ $name }» non esiste. I trofei sono: { $choices }.
refusal-other_games_crew = Il libro di questo equipaggio non è per { $game }.
refusal-player_crews_full = Puoi avere al massimo { $most } equipaggi. Prima rimuovine uno.

refusal-not_a_member = L’accesso è riservato ai membri di un club. Chiedi l’invito a uno dei suoi organizzatori.
refusal-not_an_organiser = Possono farlo solo gli organizzatori del club.
refusal-no_such_invitation = L’invito è errato o è stato cambiato. Chiedine uno nuovo a un organizzatore.
refusal-no_such_member = Questa persona non fa più parte del club.
refusal-last_organiser = Un club ha bisogno di un organizzatore. Prima nominane un altro.
refusal-club_full = Questo club è al completo: può avere al massimo { $most } membri.
refusal-player_clubs_full = Puoi far parte al massimo di { $most } club. Prima lasciane uno.
refusal-needs_club = Solo i tavoli di un club hanno regole della casa e sfide.
refusal-bad_challenge = Ogni sfida deve essere rivolta a un membro diverso.
refusal-too_many_waiting = Hai { $most } tavoli in attesa di giocatori. Prima eliminane uno.
refusal-seat_kept = I posti liberi sono riservati a chi ha ricevuto la sfida.
refusal-club_seat = In un club, il posto di un membro non può passare a un’altra persona.
refusal-rated_table = Una partita con Elo si gioca fino alla fine. Puoi abbandonare.
refusal-rated_wait = In una partita con Elo, un bot gioca per un’altra persona solo allo scadere del suo tempo o, se non c’è un limite, quando il tavolo la aspetta da una settimana.
refusal-own_rated_game = In una tua partita, puoi abbandonare solo per conto di chi ha lasciato passare l’ultima scadenza o si fa attendere da una settimana.

refusal-no_such_house_rules = Queste regole della casa non sono più disponibili per questo gioco.
refusal-house_rules_need_game = Le regole della casa non si possono usare con una registrazione o con un altro file dei componenti.
refusal-house_rules_full = Un club può conservare al massimo { $most } regole della casa. Prima eliminane qualcuna.
refusal-house_rules_in_use = La stagione «{ $name }» le sta ancora usando.

refusal-no_such_season = Nel club questa stagione non esiste. Forse è stata eliminata.
refusal-no_seasons = { $game } è un gioco cooperativo, quindi non ha stagioni.
refusal-season_alone = Per una stagione servono almeno due membri.
refusal-seasons_full = Un club può conservare al massimo { $most } stagioni. Prima eliminane una vecchia.
refusal-too_many_seasons = Un club può avere al massimo { $most } stagioni in corso.
refusal-schedule_failed = Impossibile creare i round della stagione. Riprova.
refusal-no_such_fixture = Questa partita non fa parte della stagione. Forse è stata eliminata.
refusal-fixture_not_open = Questa partita della stagione al momento non si può giocare.
refusal-fixture_played = Questa partita ha già un risultato. Lo trovi nella pagina della stagione.
refusal-result_changed = Nel frattempo qualcuno ha corretto questo risultato. Ricarica la pagina per vederlo.
refusal-club_tables_full = Un club può avere al massimo { $most } tavoli non conclusi.
refusal-fixture_needs_organiser = Solo un organizzatore può registrare questo risultato. I giocatori possono farlo finché la partita al loro tavolo non è avviata.
refusal-other_fixture = Un risultato di stagione deve avere il setup e i giocatori previsti.

refusal-no_such_result = Nel club questo risultato non esiste. Forse è stato eliminato.
refusal-not_your_result = Può modificare un risultato solo un organizzatore o, entro un giorno, chi l’ha registrato.
refusal-not_a_box_result = Questa partita è stata giocata online, quindi non ha un segnapunti.
refusal-has_no_places = I piazzamenti si possono correggere solo nelle partite online tra rivali.
refusal-results_full = Un club può registrare partite dal vivo finché non arriva a { $most } risultati.
refusal-no_score_pad = { $game } non ha un segnapunti.
refusal-bad_pad = Nessuna partita può finire così. Correggi i campi evidenziati.
refusal-no_trophy = Questa partita non dà trofei.
refusal-member_or_guest = Ogni giocatore deve essere un membro o un ospite.
refusal-member_twice = Un membro può avere un solo posto.
refusal-needs_a_member = Almeno uno dei giocatori deve essere un membro.

refusal-too_many_challenges = Troppe sfide. Aspetta un po’ e riprova.
refusal-too_many_exports = Troppe esportazioni. Aspetta un po’ e riprova.
refusal-too_many_requests = Troppe richieste. Aspetta un po’ e riprova.
refusal-too_many_messages = Troppi messaggi. Aspetta un po’ e riprova.
refusal-too_many_creations = Troppi nuovi tavoli, equipaggi, club e caricamenti. Aspetta un po’ e riprova.
refusal-too_many_sign_ins = Troppi nuovi profili e dispositivi. Aspetta un po’ e riprova.
refusal-too_many_wrong_codes = Troppi codici errati. Aspetta un po’ e riprova.
refusal-too_many_player_changes = Troppe modifiche al tuo profilo. Aspetta un po’ e riprova.
refusal-too_many_seat_changes = Troppi cambi di nome o di posto. Aspetta un po’ e riprova.
refusal-too_many_replays = Troppe richieste di mosse passate. Aspetta un po’ e riprova.

refusal-tables_full = Questo server ha raggiunto il limite di tavoli. Eliminane qualcuno.
refusal-crews_full = Questo server ha raggiunto il limite di equipaggi.
refusal-clubs_full = Questo server ha raggiunto il limite di club.
refusal-players_full = Questo server ha raggiunto il limite di profili.
refusal-uploads_full = Questo server ha raggiunto il limite di partite caricate.
refusal-sockets_full = Il server ha troppe connessioni. Chiudi qualche scheda.
refusal-audience_full = Troppe connessioni stanno seguendo questo tavolo.
refusal-fell_behind = Questa connessione è rimasta troppo indietro.
refusal-files_busy = Stanno arrivando troppi file. Riprova tra poco.
refusal-games_busy = Il server ha troppe partite da elaborare. Riprova tra poco.
refusal-custom_games_busy = Sono aperte troppe partite con componenti modificati. Riprova tra poco.
refusal-bots_busy = I bot non possono giocare ad altri tavoli. Riprova più tardi.
refusal-set_ups_busy = I bot hanno troppi setup da verificare. Riprova tra poco.
refusal-hints_busy = In questo momento il coach ha troppe richieste. Riprova tra poco.
refusal-reviews_busy = Il coach ha troppe partite da rivedere. Riprova tra poco.

refusal-damaged_game = Impossibile leggere questa partita salvata. Il motivo è nel registro del server; le altre partite non ne risentono.
refusal-missing_game = Il server è stato avviato senza questo gioco. Non è andato perso nulla: chiedi a chi lo gestisce di rimettere il gioco.
refusal-damaged_store = Il server non riesce a leggere questi dati. Il motivo è nel suo registro.
refusal-internal = Si è verificato un errore sul server. I dettagli sono nel suo registro.
refusal-not_saved = Il server non riesce a salvare ({ $message }), quindi non è cambiato nulla. Chiedi a chi lo gestisce di controllare il disco.
refusal-last_save_failed = L’ultimo salvataggio del server non è riuscito. Chiedi a chi lo gestisce di controllare il disco.
refusal-database_gone = Il file del database è sparito o è vuoto. Chiedi a chi gestisce il server di controllare il disco.
refusal-disk_full = Il disco del server è pieno. Chiedi a chi lo gestisce di controllarlo.

## What is wrong with one field of a request. $field is one of the labels below, or else a code.

field-name = Nome
field-own_name = Il tuo nome
field-title = Titolo
field-text = Testo
field-code = Codice
fault-missing = Il campo «{ $field }» è obbligatorio.
fault-bool_type = Il campo «{ $field }» deve essere true o false.
fault-int_type = Il campo «{ $field }» deve essere un numero intero.
fault-int_parsing = Il campo «{ $field }» deve essere un numero intero.
fault-float_type = Il campo «{ $field }» deve essere un numero.
fault-string_type = Il campo «{ $field }» deve essere un testo.
fault-list_type = Il campo «{ $field }» deve essere un elenco.
fault-tuple_type = Il campo «{ $field }» deve essere un elenco.
fault-model_type = Il campo «{ $field }» deve contenere chiavi e valori.
fault-model_attributes_type = Il campo «{ $field }» deve contenere chiavi e valori.
fault-dict_type = Il campo «{ $field }» deve contenere chiavi e valori.
fault-literal_error = Il campo «{ $field }» deve essere { $expected }.
fault-greater_than = Il campo «{ $field }» deve essere maggiore di { $gt }.
fault-greater_than_equal = Il campo «{ $field }» deve essere almeno { $ge }.
fault-less_than = Il campo «{ $field }» deve essere minore di { $lt }.
fault-less_than_equal = Il campo «{ $field }» deve essere al massimo { $le }.
fault-string_too_short = Il campo «{ $field }» non può essere vuoto.
fault-string_too_long = Il campo «{ $field }» può avere al massimo { $max_length } caratteri.
fault-string_pattern_mismatch = Il campo «{ $field }» deve corrispondere a { $pattern }.
fault-too_short = Il campo «{ $field }» deve avere una lunghezza di almeno { $min_length }.
fault-too_long = Il campo «{ $field }» può avere una lunghezza massima di { $max_length }.
fault-control_characters = Il campo «{ $field }» non può contenere caratteri di controllo.
fault-extra_forbidden = Il campo «{ $field }» qui non è previsto. Controlla come è scritto.
fault-value_error = Il campo «{ $field }» non è valido ({ $error }).
fault-other = Il campo «{ $field }» non è valido ({ $error }).
