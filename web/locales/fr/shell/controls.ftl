close = Fermer
tap-again = Rappuyez pour choisir

## The badges that mark moves on a board

hint-rank = { $rank ->
    [1] Meilleur coup
   *[other] Suggestion { $rank }
}
verdict-better = Un bon coup
verdict-played = Un coup plus faible
grade-best = Meilleur coup
grade-equal = Égal au meilleur
grade-good = Bon coup
grade-inaccuracy = Imprécision
grade-mistake = Erreur
grade-blunder = Gaffe

## The language switch

language = Langue
language-automatic = Automatique ({ $language })
language-model-made = Traduit par un modèle de langage, sans relecture par des francophones.
