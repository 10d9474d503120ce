## On many pages

all-games = Tutti i giochi
loading = Prepariamo il tavolo…
try-again = Riprova
cancel = Annulla
your-turn = Tocca a te
rules = Regole
rules-of = Regole di { $title }
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
just-now = poco fa
time-left-day =
    { $count ->
        [one] ancora { $count } giorno
       *[other] ancora { $count } giorni
    }
time-left-hour =
    { $count ->
        [one] ancora { $count } ora
       *[other] ancora { $count } ore
    }
time-left-minute =
    { $count ->
        [one] ancora { $count } minuto
       *[other] ancora { $count } minuti
    }

## The names of downloaded files, without their endings. $game is a code such as “toko-island”.

file-record = { $game }-partita
file-crew = { $game }-equipaggio
file-player = wayfare-profilo
file-results = Risultati { $club }

## The home page

home-tagline = Viaggi da tavolo, con gli amici o con i bot.
home-games = Giochi
home-players =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
home-player-range = { $least }–{ $most } giocatori
home-cooperative = Cooperativo
home-solo = Solo contro { $opponent }
home-expansion-rules = { $name }: regole
home-play = Gioca
home-play-game = Gioca a { $title }
home-learn = Impara
home-learn-game = { $title }: impara con una partita guidata
home-tables = I tuoi tavoli
home-turns =
    { $tables ->
        [1] Tocca a te
       *[other] Tocca a te in { $tables } tavoli
    }
home-turn-of = Tocca a { $name }
home-bot-plays = Un bot gioca per te
home-gathering = In attesa di giocatori
home-finished = Conclusa
home-forget = Togli da questo elenco
home-winners =
    { $count ->
        [0] Non ha vinto nessuno
        [one] Ha vinto { $names }
       *[other] Hanno vinto { $names }
    }
home-team-won = La squadra ha vinto
home-team-lost = La squadra ha perso
home-lost = { $name } ha perso
home-score = { $name }{ "\u00a0" }{ $points }
home-resigned = { $name }{ "\u00a0" }ha abbandonato
home-team-score =
    { $points ->
        [one] { $names }: { $points } punto
       *[other] { $names }: { $points } punti
    }
show-more = Mostra altro
home-replays = Replay
home-replays-help = Scorri una partita salvata, chiedine la revisione o riprendila da una mossa qualsiasi.
home-open-record = Apri registrazione
home-credit = Wayfare { $version } è un adattamento non ufficiale con illustrazioni proprie. I giochi appartengono ai rispettivi autori ed editori.

## Crews: teams that collect trophies over many cooperative games

crew-label = Equipaggio
crew-heading = Equipaggi di { $game }
crew-about = Un equipaggio riempie il suo libro dei trofei partita dopo partita, su qualsiasi dispositivo.
crew-new = Nuovo equipaggio
crew-none = Nessuno
crew-none-help = Senza trofei
crew-name = Nome dell’equipaggio
crew-default-name = Gli Esploratori
crew-create = Crea
crew-trophies =
    { $trophies ->
        [one] { $trophies } trofeo
       *[other] { $trophies } trofei
    }
crew-book = Libro dei trofei
crew-share = Condividi
crew-export = Esporta
crew-import = Importa equipaggio
crew-rename = Rinomina
crew-remove = Rimuovi
crew-delete-title = Rimuovere l’equipaggio?
crew-delete-help = Sparirà dal tuo elenco su tutti i dispositivi. Gli altri che ne fanno parte lo conservano, e con il suo link puoi recuperarlo.
crew-delete-confirm = Rimuovi
crew-deleted = Equipaggio rimosso.
crew-sharing-title = Condividi l’equipaggio
crew-sharing-help = Chi ha questo link può vedere il libro, rinominare l’equipaggio e giocare a suo nome.
crew-sharing-link = Link all’equipaggio

## What went wrong

error-unreachable = Il server non è raggiungibile. Controlla la connessione e riprova.
error-unanswered = Il server non ha risposto, quindi l’operazione potrebbe non essere riuscita. Puoi riprovare senza rischi.
error-retrying = Ancora nessuna risposta. Nuovo tentativo…
error-no-cookies = Questo browser blocca i cookie del sito. A Wayfare ne serve uno per tenerti i posti.
error-unreachable-title = Il server non risponde
error-status = Il server non è riuscito a rispondere (errore { $status }). Riprova tra poco.
error-file = Impossibile aprire { $name }. { $why }
error-file-too-large = Un file non può superare 1 MB.
error-file-empty = Il file è vuoto.
error-blank = Scrivi qualcosa di visibile.
error-unknown-game = Su questo server non c’è il gioco { $game }.
error-no-page-title = Fuori rotta
error-no-page = A questo indirizzo non c’è nessuna pagina.
error-no-table-title = Tavolo non trovato
error-no-table = Su questo server il tavolo non c’è. Forse l’host l’ha eliminato, oppure il link è incompleto. Se ricompare, ritroverai anche il tuo posto.
error-table-title = Impossibile aprire questo tavolo
error-replay-title = Impossibile aprire questo replay
error-crew-title = Impossibile aprire questo equipaggio
error-crash-title = Impossibile mostrare questa pagina
