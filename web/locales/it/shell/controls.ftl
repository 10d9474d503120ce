close = Chiudi
tap-again = Tocca per confermare

## The badges that mark moves on a board

hint-rank =
    { $rank ->
        [1] Mossa migliore
       *[other] Proposta { $rank }
    }
verdict-better = Una buona mossa
verdict-played = Una mossa più debole
grade-best = Mossa migliore
grade-equal = Pari alla migliore
grade-good = Buona mossa
grade-inaccuracy = Imprecisione
grade-mistake = Errore
grade-blunder = Errore grave

## The language switch

language = Lingua
language-automatic = Automatica ({ $language })
language-model-made = Traduzione di un modello linguistico, non verificata da madrelingua.
