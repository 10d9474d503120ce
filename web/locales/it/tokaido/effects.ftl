## Stops

stop-inn = Qui si fermano tutti. Un pasto vale { $score }, e chi arriva prima ha più scelta.
stop-village = Sono in vendita fino a tre souvenir. I tipi diversi di una serie valgono { $scores }.
stop-temple = Dona da 1 a 3 monete, per un punto ciascuna. Alla fine i più generosi ottengono altri punti.
stop-encounter = Incontra uno sconosciuto: porta monete, punti, un souvenir, un panorama o un’offerta al tempio.
stop-spring =
    { $most ->
        [one] Immergiti nella sorgente termale: vale { $scores } punto.
       *[other] Immergiti nella sorgente termale: vale { $scores } punti.
    }
stop-farm = Lavora e guadagna { $coins }.
stop-panorama =
    { $parts ->
        [one] È in { $parts } parte: dipingila. Ogni parte vale 1 punto più della precedente.
       *[other] È in { $parts } parti: dipingi la prossima. Ognuna vale 1 punto più della precedente.
    }

## Encounter cards. The stranger is the subject.

encounter-souvenir = Regala un souvenir.
encounter-points = Dà { $points }.
encounter-coins = Dà { $coins }.
encounter-gift = Dona { $coins } al tempio a nome del viaggiatore.
encounter-panorama =
    { $view ->
        [paddy] Mostra la prossima parte della risaia.
        [mountain] Mostra la prossima parte della montagna.
        [sea] Mostra la prossima parte del mare.
       *[other] Mostra la prossima parte del panorama «{ $panorama }».
    }

## Travelers’ powers. The traveler, a man or a woman, is the subject.

power-none = Nessuna abilità speciale.
power-inn_panorama = Dipinge una parte di panorama a ogni locanda, tranne l’ultima.
power-inn_encounter = Fa un incontro a ogni locanda, tranne l’ultima.
power-cheaper_meals = Paga ogni pasto 1 moneta in meno.
power-two_encounters = Pesca due incontri e ne tiene uno.
power-offered_meal = A ogni locanda può accettare un piatto gratis anziché comprarne uno.
power-spring_and_achievement_bonus = Ottiene 1 punto in più per ogni sorgente e traguardo.
power-cheapest_souvenir_free = Su due o tre souvenir ha gratis il meno caro, se può pagarli tutti.
power-extra_gift = La banca aggiunge 1 moneta a ogni sua offerta in un tempio.
power-encounter_bonus = Ottiene 1 punto e 1 moneta a ogni incontro.
power-dearest_souvenir_for_one = Paga 1 moneta il souvenir più caro di ogni acquisto.
power-inn_gamble = Può scommettere a ogni locanda, tranne l’ultima.
power-inn_souvenir = Pesca un souvenir gratis a ogni locanda, tranne l’ultima.
power-meal_bonus = Ogni pasto vale anche punti pari al prezzo stampato.
power-panorama_coin = Ottiene 1 moneta a ogni sosta su un panorama.
power-both_at_temple = In un tempio può sia donare sia comprare un amuleto.
power-both_at_encounter = Può fare un incontro e comprare una calligrafia nella stessa sosta.

## Achievements

contest-panorama = Vale { $score } per chi completa questo panorama prima degli altri.
contest-gourmet = Alla fine vale { $score } per chi ha i pasti più cari, sommando i prezzi stampati.
contest-bather = Alla fine vale { $score } per chi ha più sorgenti.
contest-chatterbox = Alla fine vale { $score } per chi ha più incontri.
contest-collector = Alla fine vale { $score } per chi ha più souvenir.

## Crossroads’ second options

second-legend = Guarda gli oggetti leggendari e comprane uno.
second-amulet = Compra per { $cost } un amuleto segreto, da usare una volta più avanti.
second-calligraphy = Compra per { $cost } una calligrafia segreta, che dà punti alla fine.
second-bathhouse = Paga { $cost } e ottieni { $points }. Conta come una sorgente.
second-cherry = Dà { $points } e { $coins }.
wager =
    { $payout ->
        [0] Punta { $stake } e non vinci nulla: da { $least } a { $coins }.
        [1] Punta { $stake } e vinci il valore del dado: da { $least } a { $coins }.
        [2] Punta { $stake } e vinci il doppio del dado: da { $least } a { $coins }.
       *[other] Punta { $stake } e vinci { $payout } volte il valore del dado: da { $least } a { $coins }.
    }

## Legendary objects

legend-per_souvenir = Vale { $score } per ogni altro oggetto o souvenir, anche futuro.
legend-family = Un quinto tipo per le serie. La quinta carta vale { $score }.
legend-points = Vale { $points }.

## Amulets

amulet-effect-fortune = Prima di muovere, tira il dado e prendi altrettante monete.
amulet-effect-friendship = Condividi una casella singola con una pedina e riparti prima di lei.
amulet-effect-health = Usa entrambe le opzioni di una sosta.
amulet-effect-hospitality = Consuma un pasto gratis.
amulet-effect-devotion = Il prezzo di un acquisto vale anche come offerta al tempio.
amulet-effect-vitality = Se dopo una sosta sei in testa, muovi subito di nuovo.

## Calligraphy

calligraphy-scores = Vale { $measures }.
calligraphy-scores-nothing = Non vale nulla.
measure-coin = { $score } per ogni moneta rimasta
measure-missed_meal = { $score } per ogni pasto saltato
measure-panorama = { $score } per ogni panorama completo
measure-cherry_tree = { $score } per ogni ciliegio
measure-legend = { $score } per ogni oggetto leggendario
measure-souvenir = { $score } per ogni souvenir
measure-last = { $score } per l’ultimo arrivo alla locanda finale
measure-last_but_one = { $score } per il penultimo
measure-earlier = { $score } per i precedenti
measure-achievement = { $score } per ogni traguardo
measure-calligraphy = { $score } per ogni calligrafia
