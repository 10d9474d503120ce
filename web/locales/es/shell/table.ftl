## Getting a lost seat back

rejoin-offer = El asiento de { $name } se puede recuperar.
rejoin-action = Recuperar
rejoin-question-title = ¿Eres { $name }?
rejoin-question-help = Verás las cartas de ese asiento, y toda la mesa lo sabrá.
rejoin-question-confirm = Soy { $name }
rejoin-freeing-title = ¿Liberar el asiento de { $name }?
rejoin-freeing-help = Hazlo solo si { $name } no puede entrar. Sus dispositivos perderán el asiento, y quien abra el enlace de esta mesa podrá ocuparlo y ver sus cartas. Toda la mesa lo sabrá.
rejoin-freeing-confirm = Liberar

## Resigning

resign-own = Abandonar
resign-of = Abandonar por { $name }
resign-question-title = ¿Abandonar como { $name }?
resign-question-help = Perderás esta partida y no podrás volver a ella. Si los demás pueden seguir, un bot ocupará tu asiento.
resign-question-confirm = Abandonar
resign-question-cancel = Seguir

## During a game

table-undo = Deshacer
table-undo-turn = Turno atrás
table-undoing-title-step = ¿Deshacer la jugada de { $name }?
table-undoing-title-turn = ¿Deshacer el turno de { $name }?
table-undoing-help = { $name } volverá a elegir.
table-undoing-confirm = Deshacer
table-undoing-cancel = Dejar así
table-wasted-title = ¿Jugarla aun así?
table-wasted-confirm = Jugarla aun así
table-wasted-cancel = Elegir otra
table-mute = Silenciar
table-unmute = Activar el sonido
table-skip = Adelantar
table-next-game = Otra partida
table-unsent = Saliste antes de que se confirmara tu jugada, así que puede que no se haya hecho.
table-sending = Enviando tu jugada…
table-watching = Estás mirando
table-missed = Desde tu último turno
table-empty-log = Aún no ha pasado nada.
table-reconnecting = Se perdió la conexión. Tu partida está a salvo. Reconectando…

## The side panel’s tabs. About 10 letters.

panel-log = Registro
panel-chat = Chat
panel-players = Jugadores

## Passing a shared device on

curtain-title = Solo para { $name }
curtain-help = Pasa el dispositivo. Que nadie más mire.
curtain-lift = Soy { $name }

## Hints, which suggest a move

hints-ask = Pista
hints-title = Sugerencias
hints-sequel = Después: { $move }.
hints-asked = { $name } pidió una pista.
hints-used =
    { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
hints-used-by =
    { $hints ->
        [one] { $name } pidió { $hints } pista.
       *[other] { $name } pidió { $hints } pistas.
    }

## A guided game’s tips, which explain the rules

guide-label = Consejo
guide-offer = Explicar sobre la marcha
guide-next = Entendido
guide-again = Oír de nuevo
guide-stop = Sin consejos

## The chat

chat-empty = Nadie ha dicho nada todavía.
chat-message = Mensaje
chat-send = Enviar
chat-said = { $name }: { $line }
chat-fresh = Mientras no estabas
chat-unread =
    { $lines ->
        [one] { $lines } mensaje sin leer
       *[other] { $lines } mensajes sin leer
    }
chat-notice-left = { $name } dejó su asiento.
chat-notice-freed = El anfitrión liberó el asiento de { $name }.
chat-notice-rejoined = { $name } volvió y puede ver las cartas de ese asiento.
chat-notice-resigned = { $name } abandonó.
chat-notice-late = { $name } se quedó sin tiempo y un bot jugó su turno.
chat-notice-replaced = Entró un bot en lugar de { $name }.
chat-notice-nudged = { $name } recibió un aviso para jugar.
chat-notice-declined = { $name } rechazó el reto.
chat-notice-bot_removed = El anfitrión quitó un bot, así que la partida se preparará de nuevo.
chat-players-only = Aquí solo pueden escribir los jugadores y el anfitrión.

## The list of players

players-here = Juega aquí
players-online = En línea
players-away = Ausente
players-awaited = Esperando a alguien
players-stand-in = Suplente: { $bot }
players-watching = { $people } mirando
players-is-away = { $name } está ausente.
players-manage = Editar asientos
players-bot-has-seat = Un bot juega por { $name }.
players-to-bot = Que juegue un bot
players-take-back = Recuperar asiento
players-give-back = Devolver asiento
players-resigned = Abandonó
players-freed = Se puede recuperar
players-nudge = Avisar
players-leave = Dejar el asiento
players-free = Liberar asiento
players-remove-bot = Quitar el bot
players-bot-seated = Un bot ocupa el asiento. Mientras nadie haya jugado, puedes quitarlo en Menú, Jugadores.

## A table’s menu

menu-title = Menú
menu-invite = Invitar
menu-rename = Cambiar mi nombre
save = Guardar
menu-handed-over = { $name } ya juega en su propio dispositivo.
menu-hand-over = Pasar a { $name } a su dispositivo
menu-delete = Borrar esta mesa
menu-delete-title = ¿Borrar esta mesa?
menu-delete-help = La partida, su chat y su repetición desaparecerán para todos, sin vuelta atrás.
delete-confirm = Borrar
delete-cancel = Mantener
menu-deleted = Mesa borrada.

## The end of a game

end-results = Resultado
end-winners =
    { $count ->
        [0] No gana nadie
        [one] Gana { $names }
       *[other] { $names } comparten la victoria
    }
end-beats = { $winner } gana a { $loser } por { $high }{ "\u00a0" }a{ "\u00a0" }{ $low }
end-team-won = ¡Conseguido!
end-team-lost = Otra vez será
end-tie-broken = Empate a puntos: se aplica el desempate.
end-conceded = La partida terminó por abandono
end-resigned =
    { $count ->
        [one] { $names } abandonó.
       *[other] { $names } abandonaron.
    }
end-scores-so-far = Así iba la puntuación.
end-winner = Victoria
end-unit = Puntos por
end-sheet = Puntuación final y de dónde salieron los puntos
end-review = Ver y revisar
end-rematch = Revancha
end-play-again = Jugar otra
end-next-mission = Próxima misión
end-next-opponent = Sigue: { $label }
end-no-crew = Sin tripulación no se guarda ningún trofeo.
end-continued = Una partida retomada desde una repetición no da trofeo.
end-spoken-won = ¡Conseguido! Toca «{ $button }».
end-spoken-lost = Otra vez será. Toca «{ $button }».
end-join-next = Ir a la revancha
end-watch-next = Mirar la revancha
