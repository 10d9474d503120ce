## Replays

replay-title = Repetición
replay-panel-log = Registro
replay-panel-review = Revisión
replay-to-play = Juega { $name }
replay-next = { $name } va a jugar: { $move }
replay-unfinished = La grabación termina aquí
replay-first = Primera jugada
replay-previous = Jugada anterior
replay-play = Reproducir
replay-pause = Pausa
replay-forward = Jugada siguiente
replay-last = Última jugada
replay-slider = Posición en la partida
replay-perspective = Vista
replay-spectator = Espectador
replay-perspective-of = Como { $name }
replay-download = Descargar la grabación
replay-delete = Borrar la partida subida
replay-delete-title = ¿Borrar la partida subida?
replay-delete-help = Se borrarán la copia del servidor y su revisión, y el enlace dejará de funcionar. Puedes volver a abrir el archivo cuando quieras.
replay-deleted = Se borró la partida subida.
replay-play-on = Jugar desde aquí
replay-play-on-help = Una mesa nueva empieza en esta posición, y el azar se sortea de nuevo.
replay-no-trophy = No da trofeo.
replay-sharing-title = Enlace a la jugada
replay-sharing-help = Este enlace abre la repetición en esta posición.
replay-sharing-link = Enlace a la jugada

## Analysis: every move of one position, rated

analysis-title = Análisis
analysis-tool = Analizar
analysis-thinking = Evaluando las jugadas…
analysis-depth = Hasta dónde ha calculado el entrenador
analysis-over = Aquí la partida ya ha terminado.
analysis-back = Deshacer
analysis-to-game = Ir a la partida
analysis-invitation = Prueba cualquier jugada.
analysis-played = se jugó
analysis-score = { $score } puntos
analysis-score-spread = { $score } ± { $spread } puntos
analysis-win = Victoria: { $chance }
analysis-trophy = Trofeo: { $chance }
analysis-bonus = { $result }: { $chance }

## Chances

chance-over = más del { $percent }
chance-under = menos del { $percent }
special-result = Resultado especial

## Remarks on a move, in hints and reviews. Any of them may follow another.

remark-equal = Tan buena como la mejor.
remark-score =
    { $points ->
        [one] Cerca de { $points } punto al final.
       *[other] Unos { $points } puntos al final.
    }
remark-place =
    { $place ->
        [1] Probable primer puesto.
        [2] Probable segundo puesto.
        [3] Probable tercer puesto.
        [4] Probable cuarto puesto.
        [5] Probable quinto puesto.
       *[other] Puesto probable: { $place }.
    }
remark-chance-win = Probabilidad de ganar: { $chance }.
remark-chance-trophy = Probabilidad de trofeo: { $chance }.
remark-bonus = Probabilidad de «{ $result }»: { $chance }.
remark-loss-win = Probabilidad de ganar: { $better } con la jugada recomendada, frente a { $played }.
remark-loss-trophy = Probabilidad de trofeo: { $better } con la jugada recomendada, frente a { $played }.
remark-bonus-loss = Probabilidad de «{ $result }»: { $better } con la jugada recomendada, frente a { $played }.
remark-margin-lead-better =
    { $points ->
        [one] La jugada recomendada mejora el margen en cerca de { $points } punto.
       *[other] La jugada recomendada mejora el margen en unos { $points } puntos.
    }
remark-margin-lead-worse =
    { $points ->
        [one] La jugada recomendada empeora el margen en cerca de { $points } punto.
       *[other] La jugada recomendada empeora el margen en unos { $points } puntos.
    }
remark-margin-score-better =
    { $points ->
        [one] La jugada recomendada da cerca de { $points } punto más.
       *[other] La jugada recomendada da unos { $points } puntos más.
    }
remark-margin-score-worse =
    { $points ->
        [one] La jugada recomendada da cerca de { $points } punto menos.
       *[other] La jugada recomendada da unos { $points } puntos menos.
    }
remark-source =
    { $points ->
        [one] Cerca de { $points } punto más por «{ $source }».
       *[other] Unos { $points } puntos más por «{ $source }».
    }
remark-odds-better =
    { $times ->
        [0] La jugada recomendada casi nunca acierta.
        [1] La jugada recomendada acierta más o menos una vez de cada 10.
        [10] La jugada recomendada acierta casi siempre.
       *[other] La jugada recomendada acierta unas { $times } veces de cada 10.
    }
remark-odds-this-turn =
    { $times ->
        [0] La jugada recomendada casi nunca acierta antes de que acabe el turno.
        [1] La jugada recomendada acierta más o menos una vez de cada 10 antes de que acabe el turno.
        [10] La jugada recomendada acierta casi siempre antes de que acabe el turno.
       *[other] La jugada recomendada acierta unas { $times } veces de cada 10 antes de que acabe el turno.
    }
remark-odds-played =
    { $times ->
        [0] La de la partida casi nunca acierta.
        [1] La de la partida acierta más o menos una vez de cada 10.
        [10] La de la partida acierta casi siempre.
       *[other] La de la partida acierta unas { $times } veces de cada 10.
    }
remark-target-better = La jugada recomendada busca: { $target }.
remark-target-played = La jugada de la partida busca: { $target }.

## What a move lost. $loss, further down, is one of these, “3 points”, or “3 points and 6% of a win”.

amount-of-win = { $percent } de probabilidad de ganar
amount-of-trophy = { $percent } de probabilidad de trofeo
amount-of-bonus = { $percent } de probabilidad de «{ $result }»

## Questions on a game’s mistakes

question-learn = Aprende de tus errores
question-learn-from = Aprende de los errores de { $name }
question-title = Pregunta { $number }{ "\u00a0" }de{ "\u00a0" }{ $total }
question-ask = En la partida: { $move }. Busca una jugada mejor.
question-judging = Evaluando esa jugada…
question-best = Esa es la mejor jugada.
question-right = Es casi tan buena como la mejor, que es: { $move }.
question-again = Esa es la jugada de la partida. Prueba otra.
question-wrong = «{ $move }» cuesta cerca de { $loss }. Prueba otra jugada.
question-wrong-small = «{ $move }» es un poco peor. Prueba otra jugada.
question-cost = La jugada de la partida costó cerca de { $loss }.
question-cost-small = La jugada de la partida era un poco peor.
question-solution = La mejor: { $move }.
question-show = Ver la solución
question-explore = Explorar
question-next = Seguir
question-skip = Pasar
question-finish = Listo
question-done = Preguntas resueltas: { $found } de { $total }.
question-away = La pregunta está en otra jugada.
question-back = Volver a la pregunta

## The review of a whole game

review-working = Evaluando jugada { $move } de { $total }…
review-starting = Empezando…
review-meanwhile = Mientras tanto, puedes recorrer la partida, o salir y volver luego.
review-failed = La revisión se detuvo antes de terminar.
review-old = Esta revisión es de un entrenador anterior, así que no incluye precisión, suerte ni hábitos.
review-renew = Revisar de nuevo
review-measure = Qué muestra el gráfico
review-trophy-chance = Prob. de trofeo
review-win-chance = Prob. de ganar
review-scores = Puntos previstos
review-team = El equipo
review-column-player = Jugador
review-column-accuracy = Precisión
review-column-play = Juego
review-column-luck = Suerte
review-play-help = «Juego» suma lo que costaron las jugadas marcadas, así que una ocasión perdida dos veces cuenta doble.
review-luck-team = «Suerte» es lo que el azar dio por encima de lo esperable, en probabilidad de trofeo.
review-luck-rivals = «Suerte» es la ventaja en puntos que el azar dio a un jugador sobre los demás.
review-lesson = Lección
review-whose = De quién son las jugadas
review-everyone = Para todos
review-made-by = Para { $name }
habit-own =
    { $times ->
        [1] Una vez: { $habit }.
        [2] Dos veces: { $habit }.
       *[other] { $times } veces: { $habit }.
    }
habit-of =
    { $times ->
        [1] { $name }, una vez: { $habit }.
        [2] { $name }, dos veces: { $habit }.
       *[other] { $name }, { $times } veces: { $habit }.
    }
habit-cost = Eso costó cerca de { $loss }.
habit-cost-each = Eso costó cerca de { $loss } cada vez.
review-progress = Ver tus hábitos en varias partidas
review-best-move = La mejor de la partida
review-marked = Peores jugadas
review-more = Ver { $moves } más
review-no-decisions = Nadie ha tomado aún una decisión, así que no hay nada que revisar.
review-no-mistakes = El entrenador no encontró ninguna jugada claramente mejor que las de la partida.
review-method = Cada decisión se juzga solo por lo que había visto quien la tomó, y los casos dudosos no cuentan. Las cifras suponen que todos siguen jugando bien y no olvidan nada.
review-decision = { $name }, jugada { $number }
review-cost = Costó cerca de { $loss }.
review-graded = { $grade }: { $line }
review-better = Mejor: { $move }
review-try-better = Probarla en el tablero
review-find = Buscar una mejor
review-show = Ver en el tablero

## Puzzles

puzzle-title = Problema
puzzle-puzzles = Problemas
puzzle-help = Una posición y una jugada que es claramente la mejor.
puzzle-daily = Problema del día: { $game }
puzzle-ask = Eres { $name }. Busca la mejor jugada.
puzzle-difficulty = Dificultad { $difficulty }
puzzle-rating = Tu Elo: { $rating }
puzzle-rating-changed = Tu Elo: { $rating } ({ $change })
puzzle-right = ¡Eso es!
puzzle-over = La solución está marcada en el tablero
puzzle-wrong = Hay una jugada mejor que «{ $move }». Prueba otra.
puzzle-lead = La segunda mejor cuesta cerca de { $loss }.
puzzle-lead-small = La segunda mejor es algo peor.
puzzle-next = Otro problema
puzzle-missing = No se puede abrir este problema
puzzle-sharing-title = Enlace al problema
puzzle-sharing-help = Quien lo abra verá la misma posición, sin la solución.
puzzle-sharing-link = Enlace al problema

## Progress over many games

progress-title = Tu progreso
progress-link = Más problemas y tu progreso
progress-game = Juego
progress-puzzles = Tu Elo es { $rating }. Has resuelto { $solved } de { $tried } al primer intento.
progress-no-puzzles = Cuantos más resuelves, más difíciles se vuelven.
progress-solve = Resolver problema
progress-games = Tus últimas partidas
progress-no-games = Termina una partida y el entrenador te dirá qué haces bien y en qué sueles fallar.
progress-unreviewed = Sin revisar
progress-summary =
    { $marked ->
        [one] { $accuracy } de precisión, { $marked } jugada marcada
       *[other] { $accuracy } de precisión, { $marked } jugadas marcadas
    }
progress-review =
    { $games ->
        [one] Revisar { $games } partida
       *[other] Revisar { $games } partidas
    }
progress-reviewing = Revisando…
progress-habits = Hábitos
progress-across =
    { $games ->
        [one] En { $games } partida revisada:
       *[other] En { $games } partidas revisadas:
    }
progress-no-habits = Ningún error se ha repetido.
progress-by-game = Partida a partida: { $times }.
progress-accuracy-trend-rising = Tu precisión está subiendo.
progress-accuracy-trend-falling = Tu precisión está bajando.
progress-accuracy-trend-unclear = Tu precisión aún no muestra un cambio claro.
progress-accuracy-trend-unknown = Hacen falta seis partidas revisadas para saber si estás mejorando.
progress-habit-trend-rising = Te pasa cada vez más.
progress-habit-trend-falling = Te pasa cada vez menos.
progress-habit-trend-unclear = Aún no hay un cambio claro.
