## The club

club-label = Club
club-none = Sin club
club-cannot-open = No se puede abrir este club
club-reconnecting = Se perdió la conexión y puede que esto no esté al día. Reconectando…
club-members =
    { $members ->
        [one] { $members } miembro
       *[other] { $members } miembros
    }
club-notify = Notificarme los retos y mi turno

## Its tabs. All five share a phone’s width.

club-parts = Secciones del club
club-tab-play = Jugar
club-tab-standings = Ranking
club-tab-seasons = Temporadas
club-tab-members = Miembros
club-tab-rules = Reglas

## Whether a game counts for the ratings

club-rated = Con Elo
unrated-cooperative = Sin Elo: juego cooperativo
unrated-alone = Sin Elo: en solitario
unrated-position = Sin Elo: posición personalizada
unrated-components = Sin Elo: componentes propios
unrated-hints = Sin Elo: pistas permitidas
unrated-bots = Sin Elo: juega un bot
unrated-guests = Sin Elo: dispositivo compartido

## On the home page

club-home-title = Clubes
club-home-help = Un lugar privado donde encontrar partida, con ranking, temporadas y tus partidas en físico.
club-home-more =
    { $tables ->
        [one] { $tables } mesa más
       *[other] { $tables } mesas más
    }

## Starting a club

founding-start = Crear un club
founding-name = Nombre del club
founding-own-name = Tu nombre en el club
founding-confirm = Crear el club

## Joining one

joining-title = ¿Unirte al club «{ $club }»?
joining-help =
    { $members ->
        [one] Tiene { $members } miembro, que verá tu nombre y las partidas que juegues allí.
       *[other] Tiene { $members } miembros, que verán tu nombre y las partidas que juegues allí.
    }
joining-confirm = Unirme
joining-cannot = Esta invitación no funciona
joining-incomplete = El enlace está incompleto. Pídelo de nuevo.
joining-known = ¿Ya eres miembro en otro dispositivo?

## Inviting people

inviting-invite = Invitar
inviting-title = Invitar al club
inviting-help = Cualquiera con este enlace puede unirse y ver todo el club.
inviting-link = Invitación
inviting-replace = Cambiar enlace
inviting-question-title = ¿Cambiar la invitación?
inviting-question-help = El enlace que enviaste dejará de funcionar. Los miembros se quedan.
inviting-question-confirm = Cambiar
inviting-alone = Por ahora solo estás tú. Envía la invitación a los demás.

## The list of tables

club-tables-new = Nueva mesa
club-tables-which = ¿Qué juego?
club-group-waiting = Mesas abiertas
club-tables-none-waiting = Ninguna mesa espera jugadores. Abre una o reta a alguien del club.
club-group-own = Tus partidas
club-group-playing = Partidas para mirar
club-tables-challenged = Tienes un reto
club-tables-join = Unirme
club-tables-yours = En curso
club-tables-declined = Reto rechazado
club-tables-watch = Mirar
club-tables-kept-for = Esperando a { $names }
club-tables-manage = Gestionar mesa
club-tables-manage-briefly = Gestionar
club-tables-own-help = Tú juegas en esta partida. Puedes abandonar en nombre de quien haya incumplido su último plazo o, si no hay límite de tiempo, lleve una semana sin jugar su turno.
club-tables-forfeit-title = ¿Abandonar por { $name }?
club-tables-forfeit-help = Hazlo solo si { $name } ha dejado de jugar. Le contará como derrota.
club-tables-forfeit-confirm = Abandonar
club-tables-closing-title = ¿Cerrar esta mesa?
club-tables-closing-help = La partida y su chat desaparecerán para todos, y no habrá resultado.
club-tables-closing-confirm = Cerrar la mesa

## At a club’s table

club-table-any-member = Para el club
club-table-any-member-help = Visible en el club
club-table-challenge = Retar
club-table-challenge-help = Se le reserva el asiento
club-table-you = Tú
club-table-rated-help = Cuenta para el Elo, salvo que haya pistas, un bot, dos personas en un mismo dispositivo o un archivo de componentes ajeno al club. Sin límite de tiempo, se puede llamar a un bot tras una semana de espera.
club-table-challenged-by = { $name } te reta
club-table-seat-kept = Tienes un asiento reservado
club-table-accept = Aceptar
club-table-decline = Rechazar
club-table-declined = Rechazaste el reto.
club-table-declined-by = { $name } lo rechazó
club-table-kept-for = Reservado para { $name }
club-table-all-kept = Los asientos libres están reservados para quienes recibieron el reto. Puedes quedarte a mirar.
club-table-open-seat = Abrirlo a todo el club
club-table-sharing-title = El enlace a esta mesa
club-table-sharing-help = Solo funciona para los miembros del club.
club-table-sharing-link = Enlace a la mesa
club-table-to-club = Ir al club
club-table-to-season = Ver la tabla
club-table-lending-title = ¿Dejar que un bot juegue por ti?
club-table-lending-help = Esta partida es con Elo. Si los bots hacen más de un tercio de tus jugadas, cuenta como abandono.
club-table-lending-confirm = Que juegue
club-table-forfeit-help = En una partida con Elo, dejar a los bots más de un tercio de tus jugadas cuenta como abandono.

## Results

result-title = Últimos resultados
result-history = Historial
result-none = Aún no ha terminado ninguna partida.
result-export = Exportar a CSV
result-log-box = Anotar partida
result-box = En físico
result-kind-guest = invitado
result-kind-bot = bot
result-corrected = Corregido
result-logged-by = Anotado por { $name }
result-round = { $season }, ronda { $round }
result-rating-change = Cambio de Elo
result-resigned = abandonó
result-replay = Repetición
result-correct = Corregir
result-correcting = Corregir resultado
result-correct-help = Los puestos deciden el Elo, que se calculará de nuevo.
result-place = Puesto
result-score = Puntos
result-place-of = Puesto de { $name }
result-score-of = Puntos de { $name }
result-delete = Borrar
result-deleting-title = ¿Borrar este resultado?
result-deleting-help = Saldrá del historial y el Elo se calculará de nuevo sin él.
result-deleting-confirm = Borrar

## Standings

standings-none = Aún no se ha jugado ninguna partida con Elo.
standings-place = Pos.
standings-name = Nombre
standings-rating = Elo
standings-games = Partidas
standings-wins = Ganadas
standings-help = Todo el mundo empieza con 1500. Un Elo marcado con «?» se basa en menos de cinco partidas y aparece después de los demás.
standings-recomputing = El Elo se está calculando de nuevo tras una corrección.
standings-show-all = Ver a todos
standings-books = Libros de trofeos
standings-no-crews = Aún no ha jugado ninguna tripulación en el club.
standings-crew-games =
    { $games ->
        [one] { $games } partida aquí
       *[other] { $games } partidas aquí
    }

## The members

roster-search = Buscar miembro
roster-organiser = Organizador
roster-since = Miembro desde: { $date }
roster-rename = Cambiar nombre
roster-promote = Nombrar organizador
roster-demote = Retirarle el cargo
roster-remove = Expulsar del club
roster-removing-title = ¿Expulsar a { $name }?
roster-removing-help = Abandonará sus partidas del club, y sus resultados se conservarán. La invitación se cambiará para que no pueda volver con ella.
roster-removing-confirm = Expulsar
roster-leave = Salir del club
roster-leaving-title = ¿Salir de este club?
roster-leaving-last = Solo quedas tú, así que se borrarán el club y todos sus resultados.
roster-leaving-heir = Solo tú organizas el club, así que { $name } tomará el relevo.
roster-leaving-help = Abandonarás tus partidas del club, y tus resultados se conservarán. Para volver necesitarás la invitación.
roster-leaving-confirm = Salir
roster-leaving-cancel = Quedarme
roster-left = Ya no estás en el club.
roster-rename-club = Renombrar club
roster-delete = Borrar el club
roster-delete-title = ¿Borrar este club?
roster-delete-help = Sus mesas, resultados, temporadas y reglas caseras desaparecerán para todos, sin vuelta atrás. Si quieres los resultados, expórtalos antes.
roster-deleted = Club borrado.

## One member

profile-gone = Esta persona ya no es miembro.
profile-challenge = Retar
profile-none = Aún no tiene partidas con Elo.
profile-provisional = El «?» desaparece tras cinco partidas.
profile-chart = Evolución del Elo, de { $first } a { $last }
profile-rivals = Cara a cara
profile-rivals-help = Cómo quedó { $name } frente a cada rival en partidas con Elo.
profile-against = Rival
profile-ahead = Mejor
profile-level = Igual
profile-behind = Peor

## Seasons

season-new = Nueva temporada
season-none = Una temporada es una liga por rondas. Un organizador elige el juego y los miembros, y Wayfare abre las mesas.
season-naming = Nombre de temporada
season-size = Por mesa
season-rounds = Rondas
season-usual-rounds = Automático
season-who = Miembros ({ $chosen })
season-how-many = Elige entre 2 y { $most } miembros.
season-start = Abrir temporada
season-finished = Terminada
season-round-of = Ronda { $round } de { $rounds }
season-starting = Por empezar
season-final-table = Tabla final
season-league-table = Tabla
season-champions =
    { $count ->
        [one] { $names } gana la temporada
       *[other] { $names } comparten el título
    }
season-points = Puntos
season-points-help = El primer puesto da 6 puntos y el último, 0, con saltos iguales entre ambos. Descansar da 3. Las victorias desempatan.
season-round = Ronda { $round }
season-status-upcoming = Pendiente
season-status-playing = En curso
season-status-played = Jugada
season-status-walkover = Sin rival
season-status-void = Sin resultado
season-status-bye = Descansa
season-absent = se fue
season-void-help = Un organizador puede anotar uno.
season-held-up = La siguiente ronda aún no puede abrirse. { $why }
season-to-table = Ir a la mesa
season-on-the-box = Jugar en físico
season-next = Abrir siguiente ronda
season-opening-title = ¿Abrir ya la siguiente ronda?
season-opening-help = Se abriría sola al terminar las partidas de esta ronda, que seguirán en curso.
season-opening-confirm = Abrir
season-delete = Borrar temporada
season-deleting-title = ¿Borrar esta temporada?
season-deleting-help = Desaparecerán su tabla y las rondas pendientes. Sus resultados se conservan y sus mesas abiertas siguen en juego.
season-deleting-confirm = Borrar

## House rules

house-rules-title = Reglas caseras
house-rules-help = Un archivo de componentes cambia las cartas y las cifras de un juego. Los que guarda el club se ofrecen en la preparación, y sus partidas cuentan para el Elo.
house-rules-making = Para crear uno, edita el archivo que genera este comando:
house-rules-none = El club aún no guarda ninguno.
house-rules-standard = Juego estándar
house-rules-add = Añadir archivo
house-rules-name = Nombre de estas reglas
house-rules-keep = Guardar
house-rules-download = Descargar { $name }
house-rules-delete = Borrar { $name }
house-rules-deleting-title = ¿Borrar las reglas caseras «{ $name }»?
house-rules-deleting-help = Las mesas que las usan siguen en juego. Los resultados se conservan, pero los de partidas en físico ya no se podrán corregir.
house-rules-deleting-confirm = Borrar
