### What every board and page shares.

close = Close
# On a touch screen, the first tap only shows what a move would cost and gain.
tap-again = Tap again to choose

## The badges that mark moves on a board

hint-rank =
    { $rank ->
        [1] Best move
       *[other] Suggestion { $rank }
    }
verdict-better = A good move
verdict-played = A weaker move
grade-best = Best move
grade-equal = As good as the best
grade-good = Good move
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder

## The language switch

language = Language
# Follows the browser’s own setting. $language is a language’s name for itself, such as “Deutsch”.
language-automatic = Automatic ({ $language })
language-model-made = Translated by a language model, and not checked by native speakers.
