## The player’s own page

player-page = { $name }: i tuoi dispositivi e le tue preferenze
player-signed-out = Questo dispositivo è scollegato. Per rientrare, scegli «Usa un codice» nella pagina iniziale.
player-data = I tuoi dati
player-data-help = Questo server conserva il tuo nome, le preferenze, i dispositivi, i tavoli, gli equipaggi, i club, i risultati, i problemi e la chat. Nient’altro.
player-delete = Elimina il profilo
player-delete-title = Eliminare il profilo?
player-delete-help = I tuoi dispositivi saranno scollegati, i tuoi messaggi cancellati e i tavoli senza altre persone eliminati. Agli altri tavoli abbandoni la partita, e il tuo nome viene rimosso sia da lì sia dai risultati dei tuoi club. Non si può tornare indietro.
player-deleted = Il tuo profilo è stato eliminato.

## Their devices

device-title = I tuoi dispositivi
device-label = { $browser } su { $system }
device-program = Un programma
device-current = Questo dispositivo
device-seen = Attivo { $when }
device-added = aggiunto { $when }
device-notified = riceve le notifiche
device-sign-out = Scollega
device-question-title = Scollegare { $device }?
device-question-last = È il tuo unico dispositivo e non hai un link di recupero. Solo chi gestisce il server potrebbe farti rientrare.
device-question-help = Perderà subito l’accesso alle tue partite. Le partite restano tue, e potrai aggiungerlo di nuovo.
device-question-confirm = Scollega

## Adding a device

pairing-add = Nuovo dispositivo
pairing-help = Inquadra il codice QR con l’altro dispositivo, oppure apri lì { $address } e digita:
pairing-code = Codice
pairing-link = Link di accesso
pairing-limit =
    { $minutes ->
        [one] Vale una sola volta, per { $minutes } minuto. Chi lo usa può giocare a tuo nome, quindi tienilo per te.
       *[other] Vale una sola volta, per { $minutes } minuti. Chi lo usa può giocare a tuo nome, quindi tienilo per te.
    }
pairing-expired = Il codice è scaduto.
pairing-another = Nuovo codice
pairing-added = Dispositivo aggiunto.
pairing-enter = Usa un codice
pairing-title = Gioca anche qui
pairing-enter-help = Su un dispositivo che ha le tue partite, scegli il tuo nome nella pagina iniziale e poi «Nuovo dispositivo». Digita qui il codice, oppure incolla il tuo link di recupero.
pairing-locked-out = Se non hai né l’uno né l’altro, l’host di un tavolo può liberare il tuo posto e chi gestisce il server può mandarti un nuovo link.
pairing-next = Continua
pairing-confirm-title = Giocare qui come { $name }?
pairing-confirm-help = Questo dispositivo riceverà le partite, gli equipaggi e le preferenze di { $name }. Continua solo se il codice l’hai generato tu.
pairing-confirm = Sono { $name }
pairing-has-games = { $name } ha partite, equipaggi o club su questo dispositivo.
pairing-previous-merge = Portali con te
pairing-previous-sign_out = Lasciali
pairing-previous-help-merge = Il trasferimento è definitivo. Gli altri dispositivi e il link di recupero di quel profilo smetteranno di funzionare.
pairing-previous-help-sign_out = Questo dispositivo non vi avrà più accesso. Senza un altro dispositivo o un link di recupero, non potrai più raggiungerli.
pairing-done = Stai giocando come { $name }.

## The recovery link

recovery-title = Link di recupero
recovery-offer = Se i dati di questo browser vengono cancellati, un link di recupero ti restituisce le partite.
recovery-none = Se perdi tutti i dispositivi o cancelli i dati di questo browser, un link di recupero ti restituisce le partite.
recovery-made = Il tuo link è stato creato { $when }. Il server non ne ha una copia, quindi non può mostrarlo di nuovo.
recovery-make = Crea link di recupero
recovery-replace = Cambia il link
recovery-question-title = Cambiare il link di recupero?
recovery-question-help = Quello che hai smetterà di funzionare.
recovery-question-confirm = Cambia
recovery-sharing-title = Conserva questo link
recovery-sharing-help = Salvalo fuori da questo browser: in un gestore di password o in una nota personale. Chi lo ha può giocare a tuo nome.
recovery-sharing-link = Link di recupero

## Preferences

preferences-title = Preferenze
preferences-effects = Suoni e consigli a voce
preferences-sound = Suona quando tocca a me
preferences-notify = Notifica quando tocca a me
preferences-notify-help = Su questo dispositivo, anche quando Wayfare è chiuso.
preferences-tab-only = Il servizio push di questo browser non è utilizzabile, quindi le notifiche arrivano solo finché c’è una scheda aperta.
preferences-needs-https = Per le notifiche serve un indirizzo https. Il suono e il titolo della scheda funzionano.
preferences-needs-installing = Su iPhone o iPad, aggiungi Wayfare alla schermata Home e aprilo da lì.
preferences-blocked = Questo browser ha bloccato le notifiche. Consentile nelle sue impostazioni per questo sito.
preferences-pace = Ritmo di gioco
preferences-slow = Lento
preferences-normal = Normale
preferences-quick = Veloce
