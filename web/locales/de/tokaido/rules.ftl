## The journey

rules-aim = Wandere von { $start } nach { $end } und mach das Beste aus dem Weg. Es ist kein Rennen: Wer im letzten Gasthaus die meisten Punkte hat, gewinnt.
rules-turn-title = Dein Zug
rules-turn-order = Wer am weitesten hinten steht, ist am Zug, auch mehrmals nacheinander.
rules-turn-walk = Geh beliebig weit vor auf ein freies Feld, aber nie an einem Gasthaus vorbei. Führe dann die Aktion des Feldes aus.
rules-turn-doubles = Zu viert oder fünft haben manche Felder einen zweiten Platz neben der Straße. Von Figuren auf demselben Feld zieht zuerst, wer zuletzt ankam.
rules-places-title = Stationen
rules-powers-first = Die Fähigkeit eines Reisenden geht jeder dieser Regeln vor.
rules-place-village = Drei Souvenirs liegen aus; kaufe, was du möchtest und bezahlen kannst. Ein Set enthält jede der vier Arten einmal, und seine Karten bringen { $scores } Punkte. Du darfst mehrere Sets sammeln. Um hier zu halten, brauchst du eine Münze.
rules-place-temple = Spende 1, 2 oder 3 Münzen und erhalte für jede einen Punkt. Um hier zu halten, brauchst du eine Münze, und du musst spenden.
rules-place-panorama = Male den nächsten Teil der Aussicht: Der erste bringt 1 Punkt, der zweite 2 und so weiter. An einer Aussicht, die du vollendet hast, darfst du nicht halten.
rules-place-inn =
    Der erste Gast zieht { $dishes ->
        [one] { $dishes } Gericht
       *[other] { $dishes } Gerichte
    } als Speisekarte, die nur sehen darf, wer schon da ist. Jeder Gast darf eine Mahlzeit kaufen, die { $points } bringt, aber nie dasselbe Gericht zweimal. Sind alle da, bricht der letzte Gast zuerst auf.
rules-encounters-title = Begegnungen
rules-guides = Wer das gezeigte Panorama schon vollendet hat, malt an einem anderen weiter.
rules-end-title = Das Ende
rules-end-when = Die Partie endet, wenn alle im letzten Gasthaus an der Reihe waren.
rules-end-temple = Wer gespendet hat, erhält vom Tempel je nach Rang { $scores } Punkte; für tiefere Ränge gilt der letzte Wert. Gleich hohe Spenden teilen sich einen Rang, und kein Rang entfällt.
rules-end-achievements = Bei Gleichstand erhalten alle Beteiligten die Auszeichnung, aber nie ohne eine passende Karte.
rules-end-winner = Es gewinnt, wer die meisten Punkte hat. Bei Gleichstand zählen die Auszeichnungen, danach wird der Sieg geteilt.
rules-travelers-title = Reisende
rules-travelers = Du bekommst zwei und behältst einen. Er bestimmt dein Startgeld und gibt dir eine Fähigkeit.
rules-no-travelers = In dieser Partie gibt es keine. Alle erhalten { $coins }.
rules-two-title = Zu zweit
rules-two = Eine neutrale Figur reist mit. Wer vorn liegt, zieht sie, sobald sie ganz hinten steht. Sie darf auf jedem freien Feld halten und erhält nichts. Im Tempel spendet die Bank aber in ihrem Namen eine Münze, die für die Rangfolge zählt, und im Gasthaus nimmt die Figur ein zufälliges Gericht von der Speisekarte.

## Fine print, each after the power of the same code in effects.ftl

rules-power-offered_meal = Es ist die oberste Karte des Stapels und punktet wie jede Mahlzeit. Ein schon gegessenes Gericht muss abgelehnt werden. Wer ablehnt, darf wie üblich eine Mahlzeit kaufen.
rules-power-inn_panorama = Das geschieht vor dem Essen.
rules-power-inn_encounter = Das geschieht vor dem Essen und kann daher das Geld dafür einbringen.
rules-power-cheaper_meals = Für „Gourmet“ zählt weiter der aufgedruckte Preis.
rules-power-extra_gift = Auch diese Münze punktet.
rules-power-inn_gamble = Das geschieht vor dem Essen.
rules-power-meal_bonus = Das gilt auch für ein Gratisgericht.
rules-power-panorama_coin = Auch ein Kirschbaum zählt.

## Crossroads

rules-crossroads = Jede Station außer dem Gasthaus hat eine zweite Option. Nutze die übliche oder die neue, nicht beide. Wo dieser Teil von den Regeln oben abweicht, geht er vor.
rules-stop-option = { $stop }: { $option }
rules-option-gamble = Du musst den Einsatz zahlen können.
rules-option-bathhouse =
    { $baths ->
        [one] Im Vorrat liegt { $baths }.
       *[other] Im Vorrat liegen { $baths }.
    }
rules-option-cherry =
    { $trees ->
        [one] Im Vorrat liegt { $trees }. Solange einer übrig ist, darfst du auch an einer vollendeten Aussicht halten.
       *[other] Im Vorrat liegen { $trees }. Solange einer übrig ist, darfst du auch an einer vollendeten Aussicht halten.
    }
rules-option-legend = Es zählt für „Sammler“ als Souvenir, aber kein Reisender bekommt es billiger.
rules-option-amulet = Der Preis ist keine Tempelspende.
rules-option-calligraphy = Sie zählt für „Plauderer“ als Begegnung.
rules-die = Die Seiten des Würfels
rules-stacks = Um einen Stapel durchzusehen, brauchst du eine Münze. Du darfst dann eine Karte daraus kaufen oder keine; die Option ist so oder so verbraucht.
rules-secrets = Alle wissen, wie viele Amulette und Kalligrafien du hast, aber nicht, welche. Nur wer gerade aus einem dieser Stapel wählt, sieht seinen Inhalt.
rules-both-options = Wer beide Optionen nutzen darf, schließt erst eine ab und nutzt dann die andere oder verzichtet.
rules-paid-once = Eine Fähigkeit, die das Halten belohnt, wirkt einmal bei der Ankunft, egal welche Option folgt.
rules-amulets = Ein Amulett wirkt einmal, wird dabei aufgedeckt und kommt zurück in den Stapel. An der Station, an der du es gekauft hast, darfst du es nicht nutzen.
rules-amulet-friendship = Der Zug dorthin verbraucht das Amulett.
rules-amulet-health = Setze es ein, bevor du die erste wählst.
rules-amulet-hospitality = Es muss ein Gericht sein, das du noch nicht hattest.
rules-amulet-devotion = Nutze es für eine Mahlzeit, ein Badehaus oder eine Karte, die etwas kostet. Bei mehreren Souvenirs wird der aufgedruckte Preis des teuersten gespendet.
rules-amulet-vitality = Nicht im Gasthaus. Wer vorn liegt und irgendein nutzbares Amulett hat, wird gefragt, damit die Frage nichts verrät.
rules-calligraphy = Jede wird ganz am Ende aufgedeckt und gewertet, nach den Auszeichnungen und dem Tempel.
rules-origin-title = Woher diese Regeln stammen
rules-origin-figures = Die Standardwerte von Crossroads stammen aus Berichten anderer. Wir haben sie nicht von den gedruckten Karten abgelesen.
rules-origin-own = Die Regeln der Erweiterung für das Spiel zu zweit und für die Varianten stammen von uns. Die neutrale Figur nutzt weder Optionen noch Amulette, zählt aber für „Freundschaft“, „Vitalität“ und die Reihenfolge im letzten Gasthaus als Figur. Durch „Reisevorbereitung“ fällt kein Startgeld unter 0.
provenance = Die Werte der Crossroads-Karten stammen aus Berichten anderer und wurden nicht von den gedruckten Karten abgelesen.

## Variants

rules-variants-title = Varianten
variant-label-initiation = Einführungsreise
variant-help-initiation = Ohne Reisende und Fähigkeiten: Alle haben dasselbe Startgeld.
variant-label-return_trip = Rückreise
variant-help-return_trip = Die Straße in Gegenrichtung, von Edo nach Kyoto.
variant-label-gastronomy = Gastronomie
variant-help-gastronomy = Jede Speisekarte hat ein Gericht weniger: nur so viele, wie es Figuren gibt.
variant-label-preparations = Reisevorbereitung
variant-help-preparations = Je später du das erste Gasthaus verlässt, desto mehr Startgeld hast du.
variant-label-crossroads = Crossroads
variant-help-crossroads = Die Erweiterung: eine zweite Option an jeder Station, geheime Karten und sechs weitere Reisende.
