close = Cerrar
tap-again = Toca de nuevo para elegir

## The badges that mark moves on a board

hint-rank =
    { $rank ->
        [1] Mejor jugada
       *[other] Sugerencia { $rank }
    }
verdict-better = Buena jugada
verdict-played = Una jugada peor
grade-best = Mejor jugada
grade-equal = Igual que la mejor
grade-good = Buena jugada
grade-inaccuracy = Imprecisión
grade-mistake = Error
grade-blunder = Error grave

## The language switch

language = Idioma
language-automatic = Automático ({ $language })
language-model-made = Traducción hecha por un modelo de lenguaje, sin revisión de hablantes nativos.
