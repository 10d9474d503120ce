## Getting a lost seat back

rejoin-offer = Il posto di { $name } è libero per il rientro.
rejoin-action = Rientra
rejoin-question-title = Sei { $name }?
rejoin-question-help = Vedrai le carte di quel posto, e tutto il tavolo lo saprà.
rejoin-question-confirm = Sono { $name }
rejoin-freeing-title = Liberare il posto di { $name }?
rejoin-freeing-help = Serve se { $name } non riesce più a entrare. I suoi dispositivi perdono il posto, e chi apre il link di questo tavolo può prenderlo e vederne le carte. Tutto il tavolo lo saprà.
rejoin-freeing-confirm = Libera

## Resigning

resign-own = Abbandona
resign-of = Abbandona per { $name }
resign-question-title = Abbandonare come { $name }?
resign-question-help = Perdi la partita e non potrai rientrare. Se gli altri possono continuare, un bot prende il tuo posto.
resign-question-confirm = Abbandona
resign-question-cancel = Continua

## During a game

table-undo = Annulla
table-undo-turn = Annulla turno
table-undoing-title-step = Annullare la mossa di { $name }?
table-undoing-title-turn = Annullare il turno di { $name }?
table-undoing-help = { $name } sceglierà di nuovo.
table-undoing-confirm = Sì, annulla
table-undoing-cancel = Mantieni
table-wasted-title = Giocarla comunque?
table-wasted-confirm = Gioca comunque
table-wasted-cancel = Cambia mossa
table-mute = Togli l’audio
table-unmute = Attiva l’audio
table-skip = Salta
table-next-game = Altra partita
table-unsent = Hai lasciato il tavolo prima della conferma: la tua mossa potrebbe non essere stata giocata.
table-sending = Invio della mossa…
table-watching = Osservi
table-missed = Dal tuo ultimo turno
table-empty-log = Non è ancora successo niente.
table-reconnecting = Connessione persa. La tua partita è al sicuro. Riconnessione…

## The side panel’s tabs. About 10 letters.

panel-log = Registro
panel-chat = Chat
panel-players = Giocatori

## Passing a shared device on

curtain-title = Solo per { $name }
curtain-help = Passa il dispositivo. Gli altri non guardino!
curtain-lift = Sono { $name }

## Hints, which suggest a move

hints-ask = Aiuto
hints-title = Mosse suggerite
hints-sequel = Poi: { $move }.
hints-asked = { $name } ha chiesto un suggerimento.
hints-used =
    { $hints ->
        [one] { $hints } suggerimento
       *[other] { $hints } suggerimenti
    }
hints-used-by =
    { $hints ->
        [one] { $name } ha chiesto { $hints } suggerimento.
       *[other] { $name } ha chiesto { $hints } suggerimenti.
    }

## A guided game’s tips, which explain the rules

guide-label = Consiglio
guide-offer = Spiega le regole giocando
guide-next = Ho capito
guide-again = Riascolta
guide-stop = Basta consigli

## The chat

chat-empty = Nessuno ha ancora scritto niente.
chat-message = Messaggio
chat-send = Invia
chat-said = { $name }: { $line }
chat-fresh = Mentre non c’eri
chat-unread =
    { $lines ->
        [one] { $lines } messaggio non letto
       *[other] { $lines } messaggi non letti
    }
chat-notice-left = { $name } ha lasciato il suo posto.
chat-notice-freed = L’host ha liberato il posto di { $name }.
chat-notice-rejoined = { $name } è di nuovo al tavolo e può vedere le carte di quel posto.
chat-notice-resigned = { $name } ha abbandonato.
chat-notice-late = { $name } ha esaurito il tempo, quindi il turno l’ha giocato un bot.
chat-notice-replaced = È stato chiamato un bot al posto di { $name }.
chat-notice-nudged = { $name } ha ricevuto un sollecito.
chat-notice-declined = { $name } ha rifiutato la sfida.
chat-notice-bot_removed = L’host ha rimosso un bot, quindi la partita sarà preparata da capo.
chat-players-only = Qui possono scrivere solo i giocatori e l’host.

## The list of players

players-here = Presente qui
players-online = Online
players-away = Assente
players-awaited = In attesa
players-stand-in = Al suo posto: { $bot }
players-watching =
    { $people ->
        [one] { $people } spettatore
       *[other] { $people } spettatori
    }
players-is-away = { $name } è assente.
players-manage = Gestisci i posti
players-bot-has-seat = Un bot gioca per { $name }.
players-to-bot = Fai giocare un bot
players-take-back = Riprendi il posto
players-give-back = Ridai il posto
players-resigned = Ha abbandonato
players-freed = Libero per il rientro
players-nudge = Sollecita
players-leave = Lascia il posto
players-free = Libera il posto
players-remove-bot = Rimuovi il bot
players-bot-seated = Il posto è di un bot. Finché nessuno muove, puoi rimuoverlo da Menu, Giocatori.

## A table’s menu

menu-title = Menu
menu-invite = Invita
menu-rename = Cambia il mio nome
save = Salva
menu-handed-over = Ora { $name } gioca dal suo dispositivo.
menu-hand-over = Sposta { $name } sul suo dispositivo
menu-delete = Elimina il tavolo
menu-delete-title = Eliminare il tavolo?
menu-delete-help = La partita, la sua chat e il suo replay spariranno per tutti, e per sempre.
delete-confirm = Elimina
delete-cancel = Mantieni
menu-deleted = Tavolo eliminato.

## The end of a game

end-results = Risultati
end-winners =
    { $count ->
        [0] Non vince nessuno
        [one] Vince { $names }
       *[other] { $names } vincono a pari merito
    }
end-beats = { $winner } batte { $loser } per { $high }{ "\u00a0" }a{ "\u00a0" }{ $low }
end-team-won = Evviva!
end-team-lost = Stavolta no
end-tie-broken = Parità di punti: decide il criterio di spareggio.
end-conceded = Partita finita per abbandono
end-resigned =
    { $count ->
        [one] { $names } ha abbandonato.
       *[other] { $names } hanno abbandonato.
    }
end-scores-so-far = Questi sono i punteggi parziali.
end-winner = Vittoria
end-unit = Punti per
end-sheet = Punteggi finali e provenienza dei punti
end-review = Rivedi la partita
end-rematch = Rivincita
end-play-again = Rigioca
end-next-mission = Nuova missione
end-next-opponent = Avanti: { $label }
end-no-crew = Senza un equipaggio, il trofeo non viene conservato.
end-continued = Una partita ripresa da un replay non dà trofei.
end-spoken-won = Evviva! Tocca «{ $button }».
end-spoken-lost = Stavolta è andata male. Tocca «{ $button }».
end-join-next = Gioca la rivincita
end-watch-next = Segui la rivincita
