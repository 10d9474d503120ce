## The club

club-label = Club
club-none = Nessun club
club-cannot-open = Impossibile aprire questo club
club-reconnecting = Connessione persa: i dati potrebbero non essere aggiornati. Riconnessione…
club-members =
    { $members ->
        [one] { $members } membro
       *[other] { $members } membri
    }
club-notify = Avvisami per le sfide e quando tocca a me

## Its tabs. All five share a phone’s width.

club-parts = Sezioni del club
club-tab-play = Gioca
club-tab-standings = Classifica
club-tab-seasons = Stagioni
club-tab-members = Membri
club-tab-rules = Regole

## Whether a game counts for the ratings

club-rated = Con Elo
unrated-cooperative = Cooperativo, quindi senza Elo
unrated-alone = Senza Elo: in solitario
unrated-position = Senza Elo: posizione impostata
unrated-components = Senza Elo: altri componenti
unrated-hints = Senza Elo: con suggerimenti
unrated-bots = Senza Elo: gioca un bot
unrated-guests = Senza Elo: stesso dispositivo

## On the home page

club-home-title = Club
club-home-help = Un ritrovo privato per giocare, con classifica, stagioni e le tue partite dal vivo.
club-home-more =
    { $tables ->
        [one] Ancora { $tables } tavolo
       *[other] Ancora { $tables } tavoli
    }

## Starting a club

founding-start = Fonda un club
founding-name = Nome del club
founding-own-name = Il tuo nome nel club
founding-confirm = Fonda il club

## Joining one

joining-title = Entrare nel club «{ $club }»?
joining-help =
    { $members ->
        [one] Ha { $members } membro, che vedrà il tuo nome e le partite che giochi nel club.
       *[other] Ha { $members } membri, che vedranno il tuo nome e le partite che giochi nel club.
    }
joining-confirm = Entra nel club
joining-cannot = Questo invito non funziona
joining-incomplete = Il link è incompleto. Fattelo mandare di nuovo.
joining-known = Sei già membro su un altro dispositivo?

## Inviting people

inviting-invite = Invita
inviting-title = Invita qualcuno nel club
inviting-help = Chi ha questo link può entrare nel club e vederne ogni parte.
inviting-link = Invito
inviting-replace = Cambia il link
inviting-question-title = Cambiare l’invito?
inviting-question-help = Il link che hai mandato smetterà di funzionare. I membri restano.
inviting-question-confirm = Cambia
inviting-alone = Per ora ci sei solo tu. Manda l’invito agli altri.

## The list of tables

club-tables-new = Nuovo tavolo
club-tables-which = Quale gioco?
club-group-waiting = Tavoli aperti
club-tables-none-waiting = Nessun tavolo cerca giocatori. Aprine uno o sfida un membro.
club-group-own = Le tue partite
club-group-playing = Partite da guardare
club-tables-challenged = Hai ricevuto una sfida
club-tables-join = Partecipa
club-tables-yours = In corso
club-tables-declined = La sfida è stata rifiutata
club-tables-watch = Guarda
club-tables-kept-for = In attesa di { $names }
club-tables-manage = Gestisci tavolo
club-tables-manage-briefly = Gestisci
club-tables-own-help = In questa partita giochi anche tu. Puoi abbandonare per conto di chi ha lasciato passare l’ultima scadenza o, se non c’è limite di tempo, si fa attendere da una settimana.
club-tables-forfeit-title = Abbandonare per { $name }?
club-tables-forfeit-help = Serve se { $name } ha smesso di giocare. Conta come una sua sconfitta.
club-tables-forfeit-confirm = Abbandona
club-tables-closing-title = Chiudere questo tavolo?
club-tables-closing-help = La partita e la sua chat spariranno per tutti, senza alcun risultato.
club-tables-closing-confirm = Chiudi tavolo

## At a club’s table

club-table-any-member = Aperto a tutti
club-table-any-member-help = Compare nel club
club-table-challenge = Sfida
club-table-challenge-help = Il posto è riservato
club-table-you = Tu
club-table-rated-help = La partita vale per l’Elo, purché non ci siano suggerimenti, bot, due persone allo stesso dispositivo o un file dei componenti che non è del club. Senza limite di tempo, si può chiamare un bot dopo una settimana di attesa.
club-table-challenged-by = { $name } ti sfida
club-table-seat-kept = C’è un posto riservato a te
club-table-accept = Accetta
club-table-decline = Rifiuta
club-table-declined = Hai rifiutato.
club-table-declined-by = { $name } ha rifiutato
club-table-kept-for = Riservato a { $name }
club-table-all-kept = I posti liberi sono riservati a chi ha ricevuto la sfida. Puoi restare a guardare.
club-table-open-seat = Apri a tutti i membri
club-table-sharing-title = Il link a questo tavolo
club-table-sharing-help = Funziona solo per i membri del club.
club-table-sharing-link = Link al tavolo
club-table-to-club = Vai al club
club-table-to-season = Classifica
club-table-lending-title = Far giocare un bot per te?
club-table-lending-help = Questa partita vale per l’Elo. Se i bot fanno più di un terzo delle tue mosse, conta come un abbandono.
club-table-lending-confirm = Fallo giocare
club-table-forfeit-help = In una partita con Elo, lasciare ai bot più di un terzo delle tue mosse conta come un abbandono.

## Results

result-title = Ultimi risultati
result-history = Storico
result-none = Ancora nessuna partita conclusa.
result-export = Esporta in CSV
result-log-box = Registra partita
result-box = Dal vivo
result-kind-guest = ospite
result-kind-bot = bot
result-corrected = Corretto
result-logged-by = Registrato da { $name }
result-round = { $season }, round { $round }
result-rating-change = Variazione Elo
result-resigned = abbandono
result-replay = Replay
result-correct = Correggi
result-correcting = Correggi risultato
result-correct-help = L’Elo dipende dai piazzamenti, quindi verrà ricalcolato.
result-place = Pos.
result-score = Punti
result-place-of = Piazzamento di { $name }
result-score-of = Punti di { $name }
result-delete = Elimina
result-deleting-title = Eliminare il risultato?
result-deleting-help = Sparirà dallo storico e l’Elo verrà ricalcolato senza tenerne conto.
result-deleting-confirm = Elimina

## Standings

standings-none = Ancora nessuna partita con Elo.
standings-place = Pos.
standings-name = Nome
standings-rating = Elo
standings-games = Partite
standings-wins = Vinte
standings-help = Tutti partono da 1500. Un Elo con il segno ? si basa su meno di cinque partite e compare dopo gli altri.
standings-recomputing = È in corso il ricalcolo dell’Elo dopo una correzione.
standings-show-all = Mostra tutti
standings-books = Libri dei trofei
standings-no-crews = Nessun equipaggio ha ancora giocato nel club.
standings-crew-games =
    { $games ->
        [one] { $games } partita qui
       *[other] { $games } partite qui
    }

## The members

roster-search = Cerca un membro
roster-organiser = Organizzatore
roster-since = Iscrizione: { $date }
roster-rename = Cambia il nome
roster-promote = Nomina organizzatore
roster-demote = Rendi membro semplice
roster-remove = Rimuovi dal club
roster-removing-title = Rimuovere { $name }?
roster-removing-help = Le sue partite nel club conteranno come abbandonate, ma i risultati restano. L’invito verrà cambiato, così non potrà usarlo per rientrare.
roster-removing-confirm = Rimuovi
roster-leave = Lascia il club
roster-leaving-title = Lasciare questo club?
roster-leaving-last = Sei l’ultimo membro, quindi il club e tutti i suoi risultati saranno eliminati.
roster-leaving-heir = Non ci sono altri organizzatori, quindi ti subentrerà { $name }.
roster-leaving-help = Abbandoni le tue partite nel club, ma i risultati restano. Per tornare ti servirà l’invito.
roster-leaving-confirm = Lascia
roster-leaving-cancel = Resta
roster-left = Hai lasciato il club.
roster-rename-club = Rinomina club
roster-delete = Elimina il club
roster-delete-title = Eliminare il club?
roster-delete-help = Tavoli, risultati, stagioni e regole della casa spariranno per tutti, e per sempre. Se vuoi tenere i risultati, prima esportali.
roster-deleted = Club eliminato.

## One member

profile-gone = Questa persona non fa più parte del club.
profile-challenge = Sfida
profile-none = Ancora nessuna partita con Elo.
profile-provisional = Il segno ? sparisce dopo cinque partite.
profile-chart = Andamento dell’Elo, da { $first } a { $last }
profile-rivals = Scontri diretti
profile-rivals-help = I piazzamenti di { $name } rispetto a ogni rivale, nelle partite con Elo.
profile-against = Contro
profile-ahead = Sopra
profile-level = Pari
profile-behind = Sotto

## Seasons

season-new = Nuova stagione
season-none = Una stagione è un campionato in più round. Un organizzatore sceglie il gioco e i membri, e Wayfare apre i tavoli.
season-naming = Nome della stagione
season-size = Per tavolo
season-rounds = Round
season-usual-rounds = Automatico
season-who = Membri ({ $chosen })
season-how-many = Scegli da 2 a { $most } membri.
season-start = Avvia stagione
season-finished = Conclusa
season-round-of = Round { $round } di { $rounds }
season-starting = In partenza
season-final-table = Classifica finale
season-league-table = Classifica
season-champions =
    { $count ->
        [one] { $names } vince la stagione
       *[other] { $names } vincono a pari merito
    }
season-points = Punti
season-points-help = Il primo posto vale 6 punti e l’ultimo 0, con scarti uguali nel mezzo. Un riposo ne vale 3. In caso di parità contano le vittorie.
season-round = Round { $round }
season-status-upcoming = Da giocare
season-status-playing = In corso
season-status-played = Giocata
season-status-walkover = A tavolino
season-status-void = Senza esito
season-status-bye = Riposo
season-absent = ex membro
season-void-help = Un organizzatore può registrare il risultato.
season-held-up = Il prossimo round non può ancora iniziare. { $why }
season-to-table = Vai al tavolo
season-on-the-box = Gioca dal vivo
season-next = Apri il prossimo round
season-opening-title = Aprire ora il prossimo round?
season-opening-help = Si aprirebbe da solo al termine delle partite di questo round, che comunque proseguono.
season-opening-confirm = Apri
season-delete = Elimina stagione
season-deleting-title = Eliminare la stagione?
season-deleting-help = La sua classifica e i round futuri spariranno. I risultati restano e i tavoli aperti proseguono.
season-deleting-confirm = Elimina

## House rules

house-rules-title = Regole della casa
house-rules-help = Un file dei componenti cambia le carte e i valori di un gioco. Quelli salvati dal club si possono scegliere nel setup, e le partite che li usano valgono per l’Elo.
house-rules-making = Per crearne uno, modifica il file generato da questo comando:
house-rules-none = Il club non ne ha ancora.
house-rules-standard = Set standard
house-rules-add = Aggiungi un file
house-rules-name = Nome di queste regole
house-rules-keep = Salva
house-rules-download = Scarica { $name }
house-rules-delete = Elimina { $name }
house-rules-deleting-title = Eliminare le regole «{ $name }»?
house-rules-deleting-help = I tavoli che le usano proseguono. I risultati restano, ma quelli delle partite dal vivo non si potranno più correggere.
house-rules-deleting-confirm = Elimina
