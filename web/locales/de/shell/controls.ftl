close = Schließen
tap-again = Zum Wählen erneut tippen

## The badges that mark moves on a board

hint-rank =
    { $rank ->
        [1] Bester Zug
       *[other] Vorschlag { $rank }
    }
verdict-better = Ein guter Zug
verdict-played = Ein schwächerer Zug
grade-best = Bester Zug
grade-equal = So gut wie der beste
grade-good = Guter Zug
grade-inaccuracy = Ungenauigkeit
grade-mistake = Fehler
grade-blunder = Grober Fehler

## The language switch

language = Sprache
language-automatic = Automatisch ({ $language })
language-model-made = Von einem Sprachmodell übersetzt und nicht von Muttersprachlern geprüft.
