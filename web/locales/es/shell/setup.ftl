## Who sits where

seat-host = Anfitrión
seat-free = Asiento libre
unnumbered-player = Jugador
numbered-player = Jugador { $number }
unnumbered-former_player = Exjugador
numbered-former_player = Exjugador { $number }
unnumbered-bot = Bot
numbered-bot = Bot { $number }
the-game = El juego
bot-level-random = Bot aleatorio
bot-level-easy = Bot fácil
bot-level-normal = Bot normal
bot-level-expert = Bot experto
bot-added = Bot: { $bot }

## A new table

setup-title = Nueva partida: { $game }
setup-game = Juego
setup-seat = Asiento { $number }
setup-name-at = Nombre del jugador { $number }
setup-solo = Solo
setup-here = Alguien aquí
setup-friend = Amigo por enlace
setup-friend-help = Te damos un enlace
bot-help-random = Juega al azar
bot-help-easy = Un novato sensato
bot-help-normal = Un jugador veterano
bot-help-expert = El bot más fuerte
bot-added-help = Propio del servidor
setup-bot-unfit = «{ $bot }» no juega con esta preparación
setup-options = Preparación
setup-none = nada
setup-chosen = { $option }: { $choice }
setup-table = En la mesa
setup-hints = Permitir pistas
setup-hints-help = Toda la mesa se entera cuando alguien pide una.
setup-hints-need = Solo hay pistas con la opción «{ $option }» activada.
setup-components = Usar tu archivo de componentes
setup-using-file = Componentes: { $name }
setup-standard = Usar componentes estándar
setup-custom = Componentes propios
setup-no-trophies = Una partida con componentes propios no da trofeo.
setup-time = Tiempo por jugada
setup-no-limit = Sin límite
setup-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
setup-time-help = Si se agota el tiempo, un bot juega ese turno.
setup-start = Empezar partida
setup-invite = Abrir la mesa

## A table that waits for its players

lobby-waiting =
    { $seats ->
        [one] Falta { $seats } jugador.
       *[other] Faltan { $seats } jugadores.
    }
lobby-join = ¿Te unes?
lobby-name = Tu nombre
lobby-sit = Sentarme
lobby-watch = O quédate a mirar. La partida empezará cuando se ocupen todos los asientos.
lobby-add-here = Añadir jugador aquí
lobby-time =
    { $days ->
        [one] { $days } día por jugada
       *[other] { $days } días por jugada
    }

## A table’s own name

table-name-label = Nombre de la mesa
table-name-optional = Opcional
table-name-change = Nombrar la mesa

## Passing on a link

share-qr = Código QR del enlace
share-copy = Copiar
share-copied = Copiado
share-local-only = Este enlace solo funciona en este equipo. Para otros dispositivos, inicia el servidor con:
invite-title = Invita a tus amigos
invite-help = Cualquiera con este enlace puede ocupar un asiento libre o mirar.
invite-link = Invitación
watch-title = Invitar a mirar
watch-help = Cualquiera con este enlace puede mirar. Los espectadores nunca ven las cartas secretas.
watch-link = Invitación
transfer-title = Pasar a { $name } a su dispositivo
transfer-help = { $name } debe abrir allí este enlace. Sirve una sola vez, y quien lo abra se lleva ese asiento de este dispositivo.
transfer-link = Enlace privado
