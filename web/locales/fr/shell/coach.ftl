## Replays

replay-title = Rediffusion
replay-panel-log = Journal
replay-panel-review = Bilan
replay-to-play = À { $name } de jouer
replay-next = { $name } va jouer : { $move }
replay-unfinished = Fin de l’enregistrement
replay-first = Premier coup
replay-previous = Coup précédent
replay-play = Lancer la rediffusion
replay-pause = Pause
replay-forward = Coup suivant
replay-last = Dernier coup
replay-slider = Position dans la partie
replay-perspective = Vu par
replay-spectator = Spectateur
replay-perspective-of = Côté { $name }
replay-download = Télécharger la partie
replay-delete = Supprimer cet import
replay-delete-title = Supprimer cet import ?
replay-delete-help = La copie du serveur et son bilan disparaîtront, et son lien ne fonctionnera plus. Vous pourrez rouvrir le fichier à tout moment.
replay-deleted = La partie importée a été supprimée.
replay-play-on = Reprendre d’ici
replay-play-on-help = Une nouvelle partie commence à cette position, avec de nouveaux tirages.
replay-no-trophy = Elle ne rapporte aucun trophée.
replay-sharing-title = Lien vers ce coup
replay-sharing-help = Ce lien ouvre la rediffusion à cette position.
replay-sharing-link = Lien du coup

## Analysis: every move of one position, rated

analysis-title = Analyse
analysis-tool = Analyse
analysis-thinking = Examen des coups…
analysis-depth = Profondeur de réflexion du coach
analysis-over = Ici, la partie est terminée.
analysis-back = Annuler
analysis-to-game = Voir la partie
analysis-invitation = Essayez un coup.
analysis-played = joué
analysis-score = { $points ->
    [one] { $score } point
   *[other] { $score } points
}
analysis-score-spread = { $points ->
    [one] { $score } ± { $spread } point
   *[other] { $score } ± { $spread } points
}
analysis-win = victoire : { $chance }
analysis-trophy = trophée : { $chance }
analysis-bonus = « { $result } » : { $chance }

## Chances

chance-over = plus de { $percent }
chance-under = moins de { $percent }
special-result = Résultat spécial

## Remarks on a move, in hints and reviews. Any of them may follow another.

remark-equal = Aussi bon que le meilleur coup.
remark-score = { $points ->
    [one] Environ { $points } point à l’arrivée.
   *[other] Environ { $points } points à l’arrivée.
}
remark-place = { $place ->
    [1] Sans doute en tête à la fin.
    [2] Sans doute au deuxième rang.
    [3] Sans doute au troisième rang.
    [4] Sans doute au quatrième rang.
    [5] Sans doute au cinquième rang.
   *[other] Sans doute au rang { $place }.
}
remark-chance-win = Chances de victoire : { $chance }.
remark-chance-trophy = Chances de trophée : { $chance }.
remark-bonus = Chances d’obtenir « { $result } » : { $chance }.
remark-loss-win = Chances de victoire : { $better } avec le meilleur coup, contre { $played }.
remark-loss-trophy = Chances de trophée : { $better } avec le meilleur coup, contre { $played }.
remark-bonus-loss = Chances d’obtenir « { $result } » : { $better } avec le meilleur coup, contre { $played }.
remark-margin-lead-better = { $points ->
    [one] Avec le meilleur coup, l’écart est plus favorable d’environ { $points } point.
   *[other] Avec le meilleur coup, l’écart est plus favorable d’environ { $points } points.
}
remark-margin-lead-worse = { $points ->
    [one] Avec le meilleur coup, l’écart est moins favorable d’environ { $points } point.
   *[other] Avec le meilleur coup, l’écart est moins favorable d’environ { $points } points.
}
remark-margin-score-better = { $points ->
    [one] Le meilleur coup rapporte environ { $points } point de plus.
   *[other] Le meilleur coup rapporte environ { $points } points de plus.
}
remark-margin-score-worse = { $points ->
    [one] Le meilleur coup rapporte environ { $points } point de moins.
   *[other] Le meilleur coup rapporte environ { $points } points de moins.
}
remark-source = { $points ->
    [one] Environ { $points } point de plus dans la catégorie « { $source } ».
   *[other] Environ { $points } points de plus dans la catégorie « { $source } ».
}
remark-odds-better = { $times ->
    [0] Le meilleur coup ne fait presque jamais mouche.
    [1] Le meilleur coup fait mouche environ une fois sur 10.
    [10] Le meilleur coup fait presque toujours mouche.
   *[other] Le meilleur coup fait mouche environ { $times } fois sur 10.
}
remark-odds-this-turn = { $times ->
    [0] Le meilleur coup ne fait presque jamais mouche avant la fin du tour.
    [1] Le meilleur coup fait mouche environ une fois sur 10 avant la fin du tour.
    [10] Le meilleur coup fait presque toujours mouche avant la fin du tour.
   *[other] Le meilleur coup fait mouche environ { $times } fois sur 10 avant la fin du tour.
}
remark-odds-played = { $times ->
    [0] Le coup joué ne fait presque jamais mouche.
    [1] Le coup joué fait mouche environ une fois sur 10.
    [10] Le coup joué fait presque toujours mouche.
   *[other] Le coup joué fait mouche environ { $times } fois sur 10.
}
remark-target-better = Le meilleur coup vise : { $target }.
remark-target-played = Le coup joué vise : { $target }.

## What a move lost. $loss, further down, is one of these, “3 points”, or “3 points and 6% of a win”.

amount-of-win = { $percent } de chances de victoire
amount-of-trophy = { $percent } de chances de trophée
amount-of-bonus = { $percent } de chances d’obtenir « { $result } »

## Questions on a game’s mistakes

question-learn = Apprendre de vos erreurs
question-learn-from = { $name } : apprendre de ses erreurs
question-title = Question { $number } sur { $total }
question-ask = Dans la partie : { $move }. Trouvez un meilleur coup.
question-judging = Examen de ce coup…
question-best = C’est le meilleur coup.
question-right = Ce coup vaut à peu près le meilleur, qui est : { $move }.
question-again = C’est le coup joué dans la partie. Essayez-en un autre.
question-wrong = « { $move } » coûte environ { $loss }. Essayez un autre coup.
question-wrong-small = Le coup « { $move } » est un peu moins bon. Essayez-en un autre.
question-cost = Le coup de la partie a coûté environ { $loss }.
question-cost-small = Le coup de la partie était un peu moins bon.
question-solution = Meilleur coup : { $move }.
question-show = Voir la solution
question-explore = Explorer
question-next = Suite
question-skip = Passer
question-finish = Finir
question-done = { $found ->
    [one] Vous avez résolu { $found } question sur { $total }.
   *[other] Vous avez résolu { $found } questions sur { $total }.
}
question-away = La question porte sur un autre coup.
question-back = Retour à la question

## The review of a whole game

review-working = Examen du coup { $move } sur { $total }…
review-starting = Démarrage…
review-meanwhile = Vous pouvez parcourir la partie, ou revenir plus tard.
review-failed = Le bilan s’est interrompu avant la fin.
review-old = Ce bilan vient d’un ancien coach : il n’indique ni précision, ni hasard, ni habitudes.
review-renew = Refaire le bilan
review-measure = Ce que montre le graphique
review-trophy-chance = Trophée (%)
review-win-chance = Victoire (%)
review-scores = Score attendu
review-team = L’équipe
review-column-player = Joueur
review-column-accuracy = Précision
review-column-play = Choix
review-column-luck = Hasard
review-play-help = « Choix » additionne le coût des coups signalés : une occasion manquée deux fois compte donc double.
review-luck-team = « Hasard » mesure ce que les tirages ont apporté de plus que prévu, en chances de trophée.
review-luck-rivals = « Hasard » mesure ce que les tirages ont apporté à un joueur de plus qu’aux autres, en points.
review-lesson = Leçon
review-whose = Coups affichés
review-everyone = Pour tous
review-made-by = Pour { $name }
habit-own = { $times ->
    [1] Une fois : { $habit }.
    [2] Deux fois : { $habit }.
   *[other] { $times } fois : { $habit }.
}
habit-of = { $times ->
    [1] { $name }, une fois : { $habit }.
    [2] { $name }, deux fois : { $habit }.
   *[other] { $name }, { $times } fois : { $habit }.
}
habit-cost = Cela a coûté environ { $loss }.
habit-cost-each = Cela a coûté chaque fois environ { $loss }.
review-progress = Vos habitudes au fil des parties
review-best-move = Le plus beau coup
review-marked = Coups coûteux
review-more = { $moves ->
    [one] Voir { $moves } autre
   *[other] Voir { $moves } autres
}
review-no-decisions = Personne n’a encore pris de décision : il n’y a pas de bilan à faire.
review-no-mistakes = Le coach n’a trouvé aucun coup nettement meilleur que ceux qui ont été joués.
review-method = Chaque décision n’est jugée que sur ce que son joueur avait vu, et les cas serrés ne comptent pas. Les chiffres supposent que tout le monde joue bien ensuite et n’oublie rien.
review-decision = { $name }, coup { $number }
review-cost = Coût : environ { $loss }.
review-graded = { $grade } – { $line }
review-better = Mieux : { $move }
review-try-better = Essayer sur le plateau
review-find = Trouver mieux
review-show = Voir sur le plateau

## Puzzles

puzzle-title = Problème
puzzle-puzzles = Problèmes
puzzle-help = Une position, et un coup nettement meilleur que les autres.
puzzle-daily = Problème du jour : { $game }
puzzle-ask = Vous êtes { $name }. Trouvez le meilleur coup.
puzzle-difficulty = Difficulté : { $difficulty }
puzzle-rating = Votre cote : { $rating }
puzzle-rating-changed = Votre cote : { $rating } ({ $change })
puzzle-right = Bien vu !
puzzle-over = La solution est indiquée sur le plateau
puzzle-wrong = Il y a mieux que « { $move } ». Essayez un autre coup.
puzzle-lead = Le deuxième meilleur coup coûte environ { $loss }.
puzzle-lead-small = Le deuxième meilleur coup est un peu moins bon.
puzzle-next = Problème suivant
puzzle-missing = Impossible d’ouvrir ce problème
puzzle-sharing-title = Lien vers ce problème
puzzle-sharing-help = Il ouvre la même position, sans la solution.
puzzle-sharing-link = Lien du problème

## Progress over many games

progress-title = Vos progrès
progress-link = Plus de problèmes, et vos progrès
progress-game = Jeu
progress-puzzles = { $solved ->
    [one] Votre cote est de { $rating }, avec { $solved } problème résolu du premier coup sur { $tried }.
   *[other] Votre cote est de { $rating }, avec { $solved } problèmes résolus du premier coup sur { $tried }.
}
progress-no-puzzles = Plus vous en résolvez, plus ils se corsent.
progress-solve = Faire un problème
progress-games = Vos dernières parties
progress-no-games = Terminez une partie, et le coach vous montrera vos points forts et les erreurs qui reviennent.
progress-unreviewed = Sans bilan
progress-summary = { $marked ->
    [one] { $accuracy } de précision, { $marked } coup signalé
   *[other] { $accuracy } de précision, { $marked } coups signalés
}
progress-review = { $games ->
    [one] Bilan de { $games } partie
   *[other] Bilan de { $games } parties
}
progress-reviewing = Bilan en cours…
progress-habits = Habitudes
progress-across = { $games ->
    [one] Sur { $games } partie avec bilan :
   *[other] Sur { $games } parties avec bilan :
}
progress-no-habits = Aucune erreur ne s’est répétée.
progress-by-game = Partie par partie : { $times }.
progress-accuracy-trend-rising = Votre précision augmente.
progress-accuracy-trend-falling = Votre précision baisse.
progress-accuracy-trend-unclear = Votre précision n’évolue pas encore nettement.
progress-accuracy-trend-unknown = Il faut le bilan de six parties pour savoir si vous progressez.
progress-habit-trend-rising = Cela vous arrive plus souvent.
progress-habit-trend-falling = Cela vous arrive moins souvent.
progress-habit-trend-unclear = Pas encore de tendance nette.
