## The tips of a guided game

tip-title-traveler = Wähle einen Reisenden
tip-text-traveler = Jeder hat sein Startgeld und eine Fähigkeit für die ganze Reise.
tip-title-move = Geh auf ein leuchtendes Feld
tip-text-move = Geh Richtung { $town }, höchstens bis zum nächsten Gasthaus. Zeig auf ein Feld oder tippe es einmal an, um zu sehen, was es bringt.
tip-title-order = Die hinterste Figur zieht
tip-text-order = Kurze Schritte bringen mehr Züge. Ein langer sichert ein Feld, lässt aber die dazwischen aus.
tip-title-again =
    { $named ->
        [true] Noch einmal { $name }
       *[false] Noch einmal du
    }
tip-text-again = Wer immer noch ganz hinten steht, zieht gleich wieder.
tip-title-neutral = Zieh die neutrale Figur
tip-text-neutral = Wer vorn liegt, zieht sie, sobald sie hinten steht. Besetze ein Feld, das dein Gegenüber haben will.
tip-title-purse = Spare fürs Abendessen
tip-text-purse =
    { $power ->
        [cheaper_meals] Eine Mahlzeit im Gasthaus bringt { $meal ->
            [one] { $meal } Punkt
           *[other] { $meal } Punkte
        } und kostet { $named ->
            [true] { $name }
           *[false] dich
        } 1 Münze weniger als aufgedruckt. Ein Bauernhof zahlt { $coins }.
       *[other] { $meal ->
            [one] Eine Mahlzeit im Gasthaus bringt { $meal } Punkt, kostet aber Geld. Ein Bauernhof zahlt { $coins }.
           *[other] Eine Mahlzeit im Gasthaus bringt { $meal } Punkte, kostet aber Geld. Ein Bauernhof zahlt { $coins }.
        }
    }
tip-title-fed = Das Essen kann gratis sein
tip-text-fed =
    { $named ->
        [true] { $name } bekommt in jedem Gasthaus ein Gratisgericht angeboten. Dasselbe gibt es aber nie zweimal.
       *[false] Du bekommst in jedem Gasthaus ein Gratisgericht angeboten. Dasselbe gibt es aber nie zweimal.
    }
tip-title-buy = Sammle verschiedene Arten
tip-text-buy = Eins von jeder Art ergibt ein Set. Seine Karten bringen { $scores } Punkte. Wähle aus und kaufe dann.
tip-title-donate = Spende dem Tempel
tip-text-donate =
    { $power ->
        [extra_gift] { $named ->
            [true] Jede Münze bringt 1 Punkt, und die Bank legt für { $name } eine dazu.
           *[false] Jede Münze bringt 1 Punkt, und die Bank legt für dich eine dazu.
        }
       *[other] Jede Münze bringt 1 Punkt.
    } Wer am meisten spendet, erhält am Ende noch { $best ->
        [one] { $best } Punkt
       *[other] { $best } Punkte
    }.
tip-title-eat = Abendessen im Gasthaus
tip-text-eat =
    { $meal ->
        [one] Jedes Gericht bringt { $meal } Punkt, egal was es kostet. Niemand darf dasselbe zweimal essen.
       *[other] Jedes Gericht bringt { $meal } Punkte, egal was es kostet. Niemand darf dasselbe zweimal essen.
    }
tip-title-keep = Zwei Fremde
tip-text-keep = Behalte eine Karte. Die andere sieht sonst niemand.
tip-title-paint = Freie Wahl der Aussicht
tip-text-paint = Male an einem beliebigen Panorama weiter. Spätere Teile bringen mehr.
tip-title-offer = Ein Gratisgericht
tip-text-offer =
    { $meal ->
        [one] Es bringt als heutige Mahlzeit { $meal } Punkt. Lehne ab, um von der Speisekarte zu bestellen.
       *[other] Es bringt als heutige Mahlzeit { $meal } Punkte. Lehne ab, um von der Speisekarte zu bestellen.
    }
tip-title-had-offer = Kein Gericht zweimal
tip-text-had-offer = Lehne es ab. Danach kommt die Speisekarte.
tip-title-options = Jede Station hat zwei Optionen
tip-text-options = Das kleine Wappen ist die zweite. Zeig auf ein leuchtendes Feld oder tippe es an, und wähle dann die Option.
tip-title-choose = Noch eine Wahl
tip-text-choose = Jede Antwort zeigt, was sie kostet und bringt.
tip-title-legend = Legendäre Objekte
tip-text-legend = Kaufe eines oder keines. Manche punkten sofort, andere wachsen mit der Souvenirsammlung.
tip-title-amulet = Amulette wirken einmal
tip-text-amulet = Kaufe heimlich eines. Ab dem nächsten Zug wird es überall angeboten, wo es passt.
tip-title-calligraphy = Kalligrafien punkten am Ende
tip-text-calligraphy =
    { $named ->
        [true] Kaufe heimlich eine und spiele darauf hin. Die Auslage von { $name } zeigt, was sie bisher brächte.
       *[false] Kaufe heimlich eine und spiele darauf hin. Deine Auslage zeigt, was sie bisher brächte.
    }
tip-title-use = Vitalität oder nicht
tip-text-use = Wer mit einem Amulett nach vorn zieht, wird immer gefragt. So verrät die Frage nichts.
tip-title-amulet-ready = Ein Amulett ist bereit
tip-text-amulet-ready = Es wird angeboten, wo es passt: auf der Straße, bei den Optionen, im Laden oder neben der Speisekarte.
tip-title-supply = Der Vorrat ist begrenzt
tip-text-supply = Jede zweite Option zeigt, wie viele Karten übrig sind. Nur Amulette kommen nach Gebrauch zurück.
tip-title-panorama =
    { $named ->
        [true] Das Bild von { $name } ist begonnen
       *[false] Dein Bild ist begonnen
    }
tip-text-panorama =
    { $prize ->
        [one] Jeder Teil bringt 1 Punkt mehr als der vorige. Wer es zuerst vollendet, erhält { $prize } Punkt extra.
       *[other] Jeder Teil bringt 1 Punkt mehr als der vorige. Wer es zuerst vollendet, erhält { $prize } Punkte extra.
    }
tip-title-achievements = Preise am Ende
tip-text-achievements =
    Jede der letzten vier Auszeichnungen brächte { $named ->
        [true] { $name }
       *[false] dir
    } { $prize ->
        [one] { $prize } Punkt
       *[other] { $prize } Punkte
    }. Hohle Marken zeigen, wer gerade führt.
tip-title-last = Die letzte Etappe nach { $town }
tip-text-last =
    { $crossroads ->
        [true] Münzen bringen am Ende nichts, außer eine Kalligrafie zählt sie.
       *[false] Münzen bringen am Ende nichts.
    }
last-meal-tip =
    { $power ->
        [offered_meal] { $named ->
            [true] Die letzte Mahlzeit von { $name } ist gratis, wenn das Gericht neu ist.
           *[false] Deine letzte Mahlzeit ist gratis, wenn das Gericht neu ist.
        }
       *[other] Behalte genug für die letzte Mahlzeit und gib den Rest aus.
    }

## Why the coach likes a move

reason-block = Dort steht die neutrale Figur deinem Gegenüber im Weg.
reason-first_to_menu = Du wählst zuerst von der Speisekarte.
reason-earlier_to_menu = Du wählst dein Gericht vor allen, die noch unterwegs sind.
reason-meal_money = Du brauchst Münzen für die nächste Mahlzeit.
reason-spending_money = Das füllt deine Börse für Läden und Tempel.
reason-save_coins = So sparst du deine Münzen für später.
reason-first_to_finish =
    { $view ->
        [paddy] Du vollendest das Reisfeld zuerst und gewinnst die Auszeichnung dafür.
        [mountain] Du vollendest das Gebirge zuerst und gewinnst die Auszeichnung dafür.
        [sea] Du vollendest das Meer zuerst und gewinnst die Auszeichnung dafür.
       *[other] Du vollendest „{ $panorama }“ zuerst und gewinnst die Auszeichnung dafür.
    }
reason-panorama_part =
    { $view ->
        [paddy] Dein Reisfeld-Panorama wächst um Teil { $part }, und jeder Teil bringt mehr.
        [mountain] Dein Gebirgspanorama wächst um Teil { $part }, und jeder Teil bringt mehr.
        [sea] Dein Meerespanorama wächst um Teil { $part }, und jeder Teil bringt mehr.
       *[other] Dein Panorama „{ $panorama }“ wächst um Teil { $part }, und jeder Teil bringt mehr.
    }
reason-move_again = Du bleibst ganz hinten und ziehst gleich noch einmal.
reason-contest = Damit liegst du bei der Auszeichnung „{ $achievement }“ vorn oder gleichauf.
reason-sure_points = Das bringt sicher mindestens { $points }.
reason-free_gift = Jede Begegnung bringt etwas und kostet nichts.
reason-temple_rank = Du kannst im Tempelrang aufsteigen, nach jetzigem Stand um { $points }.
reason-gifts_score = Jede gespendete Münze bringt einen Punkt.
reason-shopping = Du hast { $coins } für Souvenirs.
reason-souvenir_sets = Deine Souvenirs bringen damit { $points } mehr.
reason-cheapest_meal = Das bringt { $points }, und kein Gericht ist billiger.
reason-meal = Eine Mahlzeit bringt { $points }.
reason-cherry = Ein Kirschbaum bringt Punkte und Geld zugleich.
reason-gamble = Ein guter Wurf füllt deine Börse.
reason-legend = Du wählst ein legendäres Objekt, das mit deinen Souvenirs oder für sich allein punktet.
reason-amulet = Du wählst ein Amulett und nutzt es, wenn es am meisten hilft.
reason-calligraphy = Du wählst die Kalligrafie, die zu deiner Reise passt und am Ende punktet.

## Mistakes that a review finds more than once

habit-no_meal_money = Zu wenig Geld für die meisten Gerichte behalten
habit-hurried = An mehreren freien Stationen vorbeigeeilt
habit-thin_purse = Mit wenigen Münzen einkaufen gegangen
habit-passed_farm = Einen Bauernhof ausgelassen
habit-passed_panorama = Ein Panorama ausgelassen
habit-passed_spring = Eine heiße Quelle ausgelassen
habit-passed_encounter = Eine Begegnung ausgelassen
habit-passed_temple = Einen Tempel ausgelassen
habit-passed_village = Ein Dorf ausgelassen
habit-late_to_inn = Getrödelt, statt ins Gasthaus zu gehen
habit-neutral_pawn = Ein besseres Feld für die neutrale Figur übersehen
habit-skipped_meal = Auf eine bezahlbare Mahlzeit verzichtet
habit-dear_meal = Zu viel für eine Mahlzeit bezahlt
habit-overspent = Zu viel für Souvenirs ausgegeben
habit-underbought = Gute Souvenirs im Laden gelassen
habit-gave_much = Dem Tempel zu viel gespendet
habit-gave_little = Dem Tempel zu wenig gespendet
habit-wrong_option = Die schwächere Option einer Station genutzt
habit-wrong_card = Die schwächere Karte gewählt
habit-amulet_timing = Ein Amulett zur falschen Zeit genutzt
