refused = El servidor lo rechazó ({ $code }).

refusal-bad_host = Este servidor no responde a ese nombre. Quien lo administra puede añadirlo con --public-url.
refusal-bad_origin = Las páginas de otros sitios no pueden usar este servidor.
refusal-bad_request = El servidor no entendió la solicitud ({ $message }).
refusal-request_cut_short = La solicitud no llegó completa.
refusal-no_such_route = El servidor no conoce esta solicitud. Recarga la página.
refusal-body_too_large = Esta solicitud puede ocupar hasta { $most } bytes.
refusal-too_many_chunks = El cuerpo de una solicitud puede llegar en { $most } fragmentos como máximo.
refusal-head_too_large = La dirección y las cabeceras de una solicitud pueden ocupar hasta { $most } bytes.
refusal-needs_object = El cuerpo de esta solicitud debe ser un objeto JSON.
refusal-not_json = Esto no se puede leer como JSON: { $message }.
refusal-json_too_large = Este JSON es demasiado grande. Puede tener hasta { $keys } claves y { $most } caracteres, sin contar cadenas ni espacios en blanco.
refusal-needs_hello = La conexión tardó demasiado en iniciarse.
refusal-only_pings = El servidor no entendió esta página. Recárgala.

refusal-needs_player = Este dispositivo no ha iniciado sesión.
refusal-needs_table_token = No tienes asiento en esta mesa.
refusal-signed_out = Se cerró la sesión en este dispositivo o se borró su perfil.
refusal-used_link = Este enlace ya se usó o se cambió por uno más reciente.
refusal-wrong_code = Este código es incorrecto, ya se usó o ha caducado. Pide otro.
refusal-no_such_device = No tienes ese dispositivo.
refusal-not_your_table = Esta no es una de tus mesas.
refusal-early_hiding = Solo se pueden quitar de la lista las mesas terminadas.
refusal-bad_push_service = Este servidor solo usa los servicios push de Google, Mozilla, Apple y Microsoft.
refusal-bad_push_keys = No se pueden usar las claves de notificación de este navegador.

refusal-no_such_game = Ese juego no existe.
refusal-needs_game = Indica un juego, o una grabación o repetición desde la que seguir jugando.
refusal-unknown_game = No existe el juego «{ $name }». Los juegos son: { $choices }.
refusal-unknown_bot = No existe el bot «{ $name }». Los bots son: { $choices }.
refusal-unsupported_bot = El bot «{ $name }» no juega con esta preparación.
refusal-deadline_alone = Quien juega a solas no hace esperar a nadie, así que las jugadas no tienen límite de tiempo.
refusal-record_and_replay = Indica una grabación o una repetición, no ambas.
refusal-setup_differs = Una partida retomada conserva su juego, sus opciones y sus componentes.
refusal-seats_differ =
    { $expected ->
        [one] Esta partida tiene { $expected } asiento, no { $found }.
       *[other] Esta partida tiene { $expected } asientos, no { $found }.
    }
refusal-step_without_record = Para indicar un paso hace falta una grabación o una repetición.
refusal-step_past_end = Esta partida solo tiene { $most } pasos.
refusal-bad_setup = No se puede preparar la partida. { $message }
refusal-bad_components =
    No se puede usar el archivo de componentes.
    { $message }
refusal-bad_record = No es una grabación de partida que se pueda reproducir. { $message }

refusal-no_such_table = Esa mesa no existe. Puede que su anfitrión la haya borrado.
refusal-no_such_seat = Esta partida no tiene ese asiento.
refusal-no_seat = No tienes asiento en esta mesa.
refusal-host_has_no_seat = Abrir la mesa no te da asiento. Únete primero a ella.
refusal-not_your_seat = Ese asiento no es tuyo.
refusal-not_the_host = Solo el anfitrión de la mesa puede hacer esto.
refusal-needs_name = Indica un nombre para sentarte.
refusal-table_full = Todos los asientos están ocupados, pero puedes mirar.
refusal-seat_taken = Ese asiento no está libre.
refusal-wait_for_deadline = Solo el anfitrión puede poner un bot en su lugar. Cuando se agote su tiempo, un bot jugará el turno.
refusal-wait_for_host = Solo el anfitrión puede poner un bot en su lugar. Si el anfitrión está ausente, podrás hacerlo tú cuando la mesa lleve dos minutos esperando a esa persona.
refusal-present_not_replaced = Esta persona está presente, y la mesa aún no lleva dos minutos esperando su jugada.
refusal-present_not_freed = Esta persona está presente, así que no se puede liberar su asiento.
refusal-bot_from_start = Este asiento es de un bot desde el principio.
refusal-bot_to_end = Este asiento es de un bot hasta el final de la partida.
refusal-seat_resigned = Quien ocupaba este asiento abandonó, así que un bot jugará hasta el final.
refusal-early_resignation = La partida no ha empezado. Basta con que dejes el asiento.
refusal-early_rematch = La revancha podrá empezar cuando termine esta partida.
refusal-nobody_to_nudge = La mesa no está esperando a otra persona.
refusal-just_nudged = Ya recibió un aviso hace menos de una hora.

refusal-not_started = La partida empezará cuando se ocupen todos los asientos.
refusal-not_your_turn = No es tu turno.
refusal-no_more_turns = La partida ha terminado.
refusal-game_is_over = Esta partida ha terminado.
refusal-bot_has_your_seat = Un bot juega en tu asiento. Recupéralo primero.
refusal-stale = La partida ya había avanzado, así que esa jugada no se hizo.
refusal-illegal_action = Esa jugada no está permitida. { $message }
refusal-then_too_far = Esos pasos no se pueden dar juntos.
refusal-nothing_to_undo = No se puede deshacer un resultado del azar, algo ya revelado ni la jugada de otra persona.
refusal-too_long = Una partida puede tener hasta { $most } pasos, así que esta se detiene.
refusal-no_hints = En esta mesa se juega sin pistas.
refusal-analysis_failed = El entrenador no pudo analizar esta posición. Inténtalo de nuevo.
refusal-hint_failed = El entrenador no pudo dar con una pista. Inténtalo de nuevo.
refusal-bot_stuck = Un bot se ha atascado. Volverá a intentarlo.
refusal-bot_substituted = El bot «{ $name }» no responde, así que «{ $substitute }» juega en su lugar.

refusal-game_is_live = Esta partida sigue en curso, así que aún es secreta.
refusal-no_such_replay = Esa partida no existe. Puede que se haya borrado.
refusal-no_such_upload = Esa partida subida no existe.
refusal-no_such_step = Los pasos de esta partida van de 0 a { $most }.

refusal-no_such_puzzle = Ese problema no existe en este servidor.
refusal-no_puzzles = Este juego no tiene problemas que resolver.
refusal-no_such_crew = Esa tripulación no existe en este servidor.
refusal-no_book = { $game } no tiene libro de trofeos.
refusal-not_a_book = Esto no es un libro de trofeos como los que guarda «Exportar» en la página de una tripulación.
refusal-newer_book = Este libro es de una versión más reciente de Wayfare. Actualiza Wayfare para abrirlo.
refusal-unknown_trophy = No existe el trofeo «{ $name }». Los trofeos son: { $choices }.
refusal-other_games_crew = El libro de esta tripulación no es de { $game }.
refusal-player_crews_full = Puedes tener hasta { $most } tripulaciones. Quita una primero.

refusal-not_a_member = Esto es para los miembros de un club. Pide la invitación a uno de sus organizadores.
refusal-not_an_organiser = Solo los organizadores del club pueden hacer esto.
refusal-no_such_invitation = Es incorrecta o la han cambiado. Pide otra a un organizador.
refusal-no_such_member = Esa persona ya no es miembro del club.
refusal-last_organiser = Un club necesita un organizador. Nombra antes a otra persona.
refusal-club_full = Este club está lleno: admite hasta { $most } miembros.
refusal-player_clubs_full = Puedes estar en { $most } clubes como máximo. Sal de uno primero.
refusal-needs_club = Solo las mesas de un club tienen reglas caseras o retos.
refusal-bad_challenge = Cada reto debe ir a un miembro distinto.
refusal-too_many_waiting = Tienes { $most } mesas esperando jugadores. Borra una primero.
refusal-seat_kept = Los asientos libres están reservados para quienes recibieron el reto.
refusal-club_seat = En un club, el asiento de un miembro no puede pasar a otra persona.
refusal-rated_table = Una partida con Elo se juega hasta el final. Puedes abandonar.
refusal-rated_wait = En una partida con Elo, un bot solo juega por otra persona cuando vence su plazo o, si no hay plazo, tras una semana de espera.
refusal-own_rated_game = En tu propia partida, solo puedes abandonar en nombre de quien haya incumplido su último plazo o lleve una semana sin jugar su turno.

refusal-no_such_house_rules = El club ya no guarda esas reglas caseras para este juego.
refusal-house_rules_need_game = Las reglas caseras no se pueden combinar con una grabación ni con otro archivo de componentes.
refusal-house_rules_full = Un club puede guardar hasta { $most } archivos de reglas caseras. Borra alguno primero.
refusal-house_rules_in_use = La temporada «{ $name }» aún se juega con ellas.

refusal-no_such_season = El club no tiene esa temporada. Puede que se haya borrado.
refusal-no_seasons = { $game } es un juego cooperativo, así que no tiene temporadas.
refusal-season_alone = Una temporada necesita al menos dos miembros.
refusal-seasons_full = Un club puede guardar hasta { $most } temporadas. Borra primero una antigua.
refusal-too_many_seasons = Un club puede tener hasta { $most } temporadas en curso a la vez.
refusal-schedule_failed = No se pudieron crear las rondas de la temporada. Inténtalo de nuevo.
refusal-no_such_fixture = Esa partida no está en la temporada. Puede que se haya borrado.
refusal-fixture_not_open = Esta partida de la temporada no se puede jugar ahora.
refusal-fixture_played = Esta partida ya tiene resultado. Está en la página de la temporada.
refusal-result_changed = Alguien corrigió este resultado mientras tanto. Recarga la página para verlo.
refusal-club_tables_full = Un club puede tener hasta { $most } mesas sin terminar.
refusal-fixture_needs_organiser = Solo un organizador puede anotar esto. Sus jugadores solo pueden hacerlo antes de que arranque la partida en su mesa.
refusal-other_fixture = Un resultado de temporada debe tener la preparación y los jugadores previstos.

refusal-no_such_result = El club no tiene ese resultado. Puede que se haya borrado.
refusal-not_your_result = Solo puede cambiar un resultado un organizador o, durante un día, quien lo anotó.
refusal-not_a_box_result = Esta partida se jugó en una mesa de aquí, así que no tiene bloc de puntuación.
refusal-has_no_places = Solo el resultado de una mesa entre rivales tiene puestos que corregir.
refusal-results_full = Un club puede anotar partidas en físico hasta llegar a { $most } resultados.
refusal-no_score_pad = { $game } no tiene bloc de puntuación.
refusal-bad_pad = Ninguna partida puede terminar así. Corrige los campos marcados.
refusal-no_trophy = Esta partida no da trofeo.
refusal-member_or_guest = Cada jugador debe ser miembro o invitado.
refusal-member_twice = Un miembro solo puede ocupar un asiento.
refusal-needs_a_member = Al menos uno de los jugadores debe ser miembro.

refusal-too_many_challenges = Demasiados retos. Espera un poco e inténtalo de nuevo.
refusal-too_many_exports = Demasiadas exportaciones. Espera un poco e inténtalo de nuevo.
refusal-too_many_requests = Demasiadas solicitudes. Espera un poco e inténtalo de nuevo.
refusal-too_many_messages = Demasiados mensajes. Espera un poco e inténtalo de nuevo.
refusal-too_many_creations = Se han creado demasiadas mesas, tripulaciones, clubes y partidas subidas. Espera un poco e inténtalo de nuevo.
refusal-too_many_sign_ins = Demasiados perfiles y dispositivos nuevos. Espera un poco e inténtalo de nuevo.
refusal-too_many_wrong_codes = Demasiados códigos incorrectos. Espera un poco e inténtalo de nuevo.
refusal-too_many_player_changes = Demasiados cambios en tu perfil. Espera un poco e inténtalo de nuevo.
refusal-too_many_seat_changes = Demasiados cambios de nombre o de asiento. Espera un poco e inténtalo de nuevo.
refusal-too_many_replays = Demasiadas consultas de jugadas pasadas. Espera un poco e inténtalo de nuevo.

refusal-tables_full = En este servidor no caben más mesas. Borra alguna.
refusal-crews_full = En este servidor no caben más tripulaciones.
refusal-clubs_full = En este servidor no caben más clubes.
refusal-players_full = En este servidor no caben más jugadores.
refusal-uploads_full = En este servidor no caben más partidas subidas.
refusal-sockets_full = El servidor tiene demasiadas conexiones. Cierra algunas pestañas.
refusal-audience_full = Hay demasiadas conexiones mirando esta mesa.
refusal-fell_behind = Esta conexión se quedó demasiado atrás.
refusal-files_busy = Están llegando demasiados archivos. Inténtalo de nuevo en un momento.
refusal-games_busy = El servidor tiene demasiadas partidas que procesar. Inténtalo de nuevo en un momento.
refusal-custom_games_busy = Hay demasiadas partidas abiertas con componentes propios. Inténtalo de nuevo en un momento.
refusal-bots_busy = Los bots no pueden jugar en más mesas. Inténtalo más tarde.
refusal-set_ups_busy = Los bots tienen demasiadas preparaciones que comprobar. Inténtalo de nuevo en un momento.
refusal-hints_busy = El entrenador tiene demasiadas consultas ahora mismo. Inténtalo de nuevo en un momento.
refusal-reviews_busy = El entrenador tiene demasiadas partidas que revisar. Inténtalo de nuevo en un momento.

refusal-damaged_game = No se puede leer esta partida guardada. El registro del servidor dice por qué; las demás partidas no se ven afectadas.
refusal-missing_game = Este servidor se inició sin este juego. No se ha perdido nada: pide a quien lo administra que vuelva a ofrecerlo.
refusal-damaged_store = El servidor no puede leer esto. Su registro dice por qué.
refusal-internal = El servidor falló. Los detalles están en su registro.
refusal-not_saved = El servidor no puede guardar esto ({ $message }), así que nada ha cambiado. Pide a quien lo administra que compruebe el disco.
refusal-last_save_failed = El servidor no pudo guardar la última vez. Pide a quien lo administra que compruebe el disco.
refusal-database_gone = El archivo de la base de datos falta o está vacío. Pide a quien administra el servidor que compruebe el disco.
refusal-disk_full = El disco del servidor está lleno. Pide a quien lo administra que lo compruebe.

## What is wrong with one field of a request. $field is one of the labels below, or else a code.

field-name = Nombre
field-own_name = Tu nombre
field-title = Título
field-text = Texto
field-code = Código
fault-missing = Falta el campo «{ $field }».
fault-bool_type = «{ $field }» debe ser true o false.
fault-int_type = «{ $field }» debe ser un número entero.
fault-int_parsing = «{ $field }» debe ser un número entero.
fault-float_type = «{ $field }» debe ser un número.
fault-string_type = «{ $field }» debe ser un texto.
fault-list_type = «{ $field }» debe ser una lista.
fault-tuple_type = «{ $field }» debe ser una lista.
fault-model_type = «{ $field }» debe contener claves y valores.
fault-model_attributes_type = «{ $field }» debe contener claves y valores.
fault-dict_type = «{ $field }» debe contener claves y valores.
fault-literal_error = «{ $field }» debe ser { $expected }.
fault-greater_than = «{ $field }» debe ser mayor que { $gt }.
fault-greater_than_equal = «{ $field }» debe ser como mínimo { $ge }.
fault-less_than = «{ $field }» debe ser menor que { $lt }.
fault-less_than_equal = «{ $field }» debe ser como máximo { $le }.
fault-string_too_short = «{ $field }» no puede quedar en blanco.
fault-string_too_long = «{ $field }» puede tener como máximo { $max_length } caracteres.
fault-string_pattern_mismatch = «{ $field }» debe seguir el patrón { $pattern }.
fault-too_short = «{ $field }» debe tener una longitud mínima de { $min_length }.
fault-too_long = «{ $field }» puede tener una longitud máxima de { $max_length }.
fault-control_characters = «{ $field }» no puede contener caracteres de control.
fault-extra_forbidden = Aquí no existe el campo «{ $field }». Comprueba cómo se escribe.
fault-value_error = Hay un error en «{ $field }» ({ $error }).
fault-other = Hay un error en «{ $field }» ({ $error }).
