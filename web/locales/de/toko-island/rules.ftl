## How to play

rules-goal = Das Ziel
rules-goal-crew = { $cards ->
    [one] Ihr seid eine Crew und gewinnt oder verliert gemeinsam. Sammelt { $cards } Schatzkarte, bevor euch die Werkzeuge ausgehen, dann habt ihr gewonnen.
   *[other] Ihr seid eine Crew und gewinnt oder verliert gemeinsam. Sammelt alle { $cards } Schatzkarten, bevor euch die Werkzeuge ausgehen, dann habt ihr gewonnen.
}
rules-goal-tools = { $tools ->
    [one] Das Schiff hat { $tools } Werkzeug an Bord.
   *[other] Das Schiff hat { $tools } Werkzeuge an Bord.
}
rules-goal-trophy = Die Mission bestimmt, ob euer Sieg auch eine Trophäe bringt.
rules-turn = Dein Zug
rules-step-tool = Wähle ein Werkzeug. Sein Laderaum zeigt, wie oft du graben darfst. Der Rechen gräbt am Strand, die Schaufel im Dschungel, die Spitzhacke in den Bergen.
rules-step-dig = Mit jeder Grabung deckst du das oberste verdeckte Plättchen in einem Loch auf. Grabe im selben Loch tiefer oder versuch es in einem anderen.
rules-step-find = Zeigt das Plättchen einen Schatz von der Karte, sammelst du beides ein, und eine neue Karte wird aufgedeckt. Passt zu ihr ein Plättchen, das aus diesem Zug noch offen liegt, darfst du es nehmen. Das kostet eine Grabung.
rules-step-stop = Beende deinen Zug. Die anderen Plättchen kommen verdeckt an ihren Platz zurück, und das Werkzeug ist verbraucht. Merk dir, was du gesehen hast: Ohne die Merkhilfe erinnert dich hier nichts daran.
rules-missions = Die vier Missionen
mission-rule-lamarck = Sammelt einfach die Karten. Das Werkzeug in der Hand gilt als verbraucht.
mission-rule-kablik = Punkte je Schatz: klein { $small }, mittelgroß { $medium }, groß { $large }.
mission-rule-herschel = Legt jeden Schatz in ein freies Fach seiner Größe. Dort bleibt er. Volle Reihen und Spalten bringen Punkte. Ist kein solches Fach frei, wird er beiseitegelegt, und die Karte zählt trotzdem.
mission-rule-darwin = Jeder Schatz auf einer Karte bringt einmal 1 Punkt. Nach dem ersten dürft ihr weitersuchen oder die Karte kostenlos einsammeln. Gehen die Werkzeuge aus, gilt eine Karte mit einem Fund als gesammelt.
rules-specials = Sonderplättchen
rules-specials-text = Für eine volle Reihe oder Spalte im Trophäenbuch bekommt ihr ein Plättchen, das ihr behaltet. Nehmt eines mit auf die Mission und setzt es einmal ein, zusammen mit einem Werkzeug.
rules-treasures = Die Schätze
rules-components = Über dieses Spielmaterial
rules-components-text = Toko Island ist von Marie und Wilfried Fort. Diese inoffizielle Ausgabe hat eigene Bilder, und ihr Standardmaterial ist rekonstruiert: Die Mischung der Plättchen und Werkzeuge, die Löcher, die Karten und Herschels Vitrine passen zu den Zahlen der Anleitung, können aber vom Original abweichen. Welches Instrument auf welcher Trophäe ist, haben wir gewählt, ebenso die Sanduhr und den Globus. Wer das Spiel besitzt, kann die echten Listen als Materialdatei laden.

## The scholars, explained to a child. Kablik and Herschel are women.

scholar-name-lamarck = Jean-Baptiste Lamarck
scholar-note-lamarck = Ein französischer Naturforscher, der die Tiere ohne Wirbelsäule ordnete: Würmer, Schnecken, Krebse und viele mehr.
scholar-name-kablik = Josephine Kablik
scholar-note-kablik = Eine tschechische Botanikerin, die bei jedem Wetter in den Bergen Pflanzen und Fossilien suchte. Einige tragen ihren Namen.
scholar-name-herschel = Caroline Herschel
scholar-note-herschel = Eine deutsche Astronomin, die Nacht für Nacht den Himmel absuchte und acht Kometen entdeckte.
scholar-name-darwin = Charles Darwin
scholar-note-darwin = Ein englischer Naturforscher, der um die Welt segelte und dann herausfand, wie sich Lebewesen im Lauf der Zeit verändern.

## The treasures, explained to a child. Each note follows the treasure’s name.

treasure-note-tiki = Eine kleine geschnitzte Figur. In vielen Geschichten der Südsee ist Tiki der allererste Mensch.
treasure-note-mask = Die Māori schnitzen solche Gesichter in Holz, damit sie über ein Haus oder ein Kanu wachen.
treasure-note-jade = Ein harter grüner Flussstein. Die Māori nennen ihn Pounamu und vererben ihn in der Familie.
treasure-note-necklace = Aus Pāua, einer Meeresschnecke aus Neuseeland, deren Schale innen blau und violett schimmert.
treasure-note-fossil = Das versteinerte Spiralgehäuse eines Meerestiers, das zur Zeit der Dinosaurier lebte.
treasure-note-comb = Seine Federn stammen vom Kea, einem frechen Papagei, der hoch zwischen verschneiten Gipfeln lebt.
