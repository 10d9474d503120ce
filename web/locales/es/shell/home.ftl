## On many pages

all-games = Ver juegos
loading = Poniendo la mesa…
try-again = Reintentar
cancel = Cancelar
your-turn = Tu turno
rules = Reglas
rules-of = Reglas de { $title }
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
just-now = hace un momento
time-left-day =
    { $count ->
        [one] queda { $count } día
       *[other] quedan { $count } días
    }
time-left-hour =
    { $count ->
        [one] queda { $count } hora
       *[other] quedan { $count } horas
    }
time-left-minute =
    { $count ->
        [one] queda { $count } minuto
       *[other] quedan { $count } minutos
    }

## The names of downloaded files, without their endings. $game is a code such as “toko-island”.

file-record = { $game }-partida
file-crew = { $game }-tripulacion
file-player = wayfare-perfil
file-results = Resultados de { $club }

## The home page

home-tagline = Viajes sobre la mesa, con amigos o con bots.
home-games = Juegos
home-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
home-player-range = { $least }–{ $most } jugadores
home-cooperative = Cooperativo
home-solo = Solo contra { $opponent }
home-expansion-rules = { $name }: reglas
home-play = Jugar
home-play-game = Jugar a { $title }
home-learn = Aprender
home-learn-game = { $title }: aprender con una partida guiada
home-tables = Tus mesas
home-turns =
    { $tables ->
        [1] Tu turno
       *[other] Tu turno en { $tables } mesas
    }
home-turn-of = Juega { $name }
home-bot-plays = Un bot juega por ti
home-gathering = Esperando jugadores
home-finished = Terminada
home-forget = Quitar de esta lista
home-winners =
    { $count ->
        [0] No ganó nadie
        [one] Ganó { $names }
       *[other] Ganaron { $names }
    }
home-team-won = El equipo ganó
home-team-lost = El equipo perdió
home-lost = { $name } perdió
home-score = { $name }{ "\u00a0" }{ $points }
home-resigned = { $name }{ "\u00a0" }abandonó
home-team-score =
    { $points ->
        [one] { $names }: { $points } punto
       *[other] { $names }: { $points } puntos
    }
show-more = Ver más
home-replays = Repeticiones
home-replays-help = Recorre una partida guardada, pide su revisión o sigue jugando desde cualquier jugada.
home-open-record = Abrir una grabación
home-credit = Wayfare { $version } es una adaptación no oficial con ilustraciones propias. Los juegos pertenecen a sus autores y editoriales.

## Crews: teams that collect trophies over many cooperative games

crew-label = Tripulación
crew-heading = Tripulaciones de { $game }
crew-about = Una tripulación llena su libro de trofeos partida a partida, en cualquier dispositivo.
crew-new = Nueva tripulación
crew-none = Ninguna
crew-none-help = No guarda trofeos
crew-name = Nombre de la tripulación
crew-default-name = Los Exploradores
crew-create = Crear
crew-trophies =
    { $trophies ->
        [one] { $trophies } trofeo
       *[other] { $trophies } trofeos
    }
crew-book = Libro de trofeos
crew-share = Compartir
crew-export = Exportar
crew-import = Importar una
crew-rename = Renombrar
crew-remove = Quitar
crew-delete-title = ¿Quitar la tripulación?
crew-delete-help = Saldrá de tu lista en todos tus dispositivos. Quienes juegan en ella la conservan, y puedes recuperarla con su enlace.
crew-delete-confirm = Quitar
crew-deleted = La tripulación ya no está en tu lista.
crew-sharing-title = Compartir tripulación
crew-sharing-help = Cualquiera con este enlace puede ver el libro, renombrar la tripulación y jugar en ella.
crew-sharing-link = Enlace a la tripulación

## What went wrong

error-unreachable = No se puede conectar con el servidor. Comprueba la conexión e inténtalo de nuevo.
error-unanswered = El servidor no ha respondido, así que puede que esto no se haya hecho. Puedes reintentarlo sin riesgo.
error-retrying = Aún no hay respuesta. Reintentando…
error-no-cookies = Este navegador bloquea las cookies de este sitio. Wayfare necesita una para recordar tus asientos.
error-unreachable-title = El servidor no responde
error-status = El servidor no pudo responder (error { $status }). Inténtalo de nuevo en un momento.
error-file = No se pudo abrir { $name }. { $why }
error-file-too-large = Un archivo puede ocupar 1 MB como máximo.
error-file-empty = El archivo está vacío.
error-blank = Escribe algo que se vea.
error-unknown-game = Este servidor no tiene el juego { $game }.
error-no-page-title = Fuera del mapa
error-no-page = No hay ninguna página en esta dirección.
error-no-table-title = Esa mesa no existe
error-no-table = La mesa no está en este servidor. Puede que su anfitrión la haya borrado o que el enlace esté incompleto. Si reaparece, tu asiento seguirá ahí.
error-table-title = No se puede abrir esta mesa
error-replay-title = No se puede abrir esta repetición
error-crew-title = No se puede abrir esta tripulación
error-crash-title = No se pudo mostrar esta página
