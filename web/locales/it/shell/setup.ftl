## Who sits where

seat-host = Host
seat-free = Posto libero
unnumbered-player = Giocatore
numbered-player = Giocatore { $number }
unnumbered-former_player = Ex giocatore
numbered-former_player = Ex giocatore { $number }
unnumbered-bot = Bot
numbered-bot = Bot { $number }
the-game = Automa
bot-level-random = Bot casuale
bot-level-easy = Bot facile
bot-level-normal = Bot normale
bot-level-expert = Bot esperto
bot-added = Bot: { $bot }

## A new table

setup-title = Nuova partita a { $game }
setup-game = Gioco
setup-seat = Posto { $number }
setup-name-at = Nome del giocatore { $number }
setup-solo = Solo
setup-here = Persona qui
setup-friend = Amico via link
setup-friend-help = Ti diamo un link
bot-help-random = Muove a caso
bot-help-easy = Un buon principiante
bot-help-normal = Un giocatore navigato
bot-help-expert = Il bot più forte
bot-added-help = Aggiunto dal gestore
setup-bot-unfit = «{ $bot }» non gioca con questo setup
setup-options = Setup
setup-none = niente
setup-chosen = { $option }: { $choice }
setup-table = Al tavolo
setup-hints = Suggerimenti
setup-hints-help = Quando qualcuno ne chiede uno, lo sanno tutti.
setup-hints-need = Per i suggerimenti serve l’opzione «{ $option }».
setup-components = Usa un tuo file dei componenti
setup-using-file = Componenti: { $name }
setup-standard = Usa il set standard
setup-custom = Componenti modificati
setup-no-trophies = Una partita con componenti modificati non dà trofei.
setup-time = Tempo per mossa
setup-no-limit = Illimitato
setup-days =
    { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
setup-time-help = Allo scadere del tempo, quel turno lo gioca un bot.
setup-start = Inizia partita
setup-invite = Apri il tavolo

## A table that waits for its players

lobby-waiting =
    { $seats ->
        [one] Manca ancora { $seats } giocatore.
       *[other] Mancano ancora { $seats } giocatori.
    }
lobby-join = Partecipa
lobby-name = Il tuo nome
lobby-sit = Prendi posto
lobby-watch = Oppure resta a guardare. La partita inizia quando tutti i posti sono occupati.
lobby-add-here = Altra persona qui
lobby-time =
    { $days ->
        [one] { $days } giorno per mossa
       *[other] { $days } giorni per mossa
    }

## A table’s own name

table-name-label = Nome del tavolo
table-name-optional = Facoltativo
table-name-change = Rinomina tavolo

## Passing on a link

share-qr = Codice QR del link
share-copy = Copia
share-copied = Copiato
share-local-only = Questo link funziona solo su questo computer. Per gli altri dispositivi, avvia il server con:
invite-title = Invita i tuoi amici
invite-help = Chi ha questo link può prendere un posto libero o guardare.
invite-link = Link di invito
watch-title = Invita a guardare
watch-help = Chi ha questo link può guardare. Gli spettatori non vedono mai le carte segrete.
watch-link = Link di invito
transfer-title = Sposta { $name } sul suo dispositivo
transfer-help = { $name } deve aprire lì questo link. Vale una sola volta, e chi lo apre prende il posto che ora è su questo dispositivo.
transfer-link = Link privato
