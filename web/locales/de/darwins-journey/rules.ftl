## Tips. Each has room for about 230 letters.

tip-welcome-title = Willkommen an Bord
tip-welcome =
    Du hast { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }, um die meisten Punkte zu sammeln. In jedem Zug setzt du einen Arbeiter auf eine Lupe und tust, was sie zeigt. Zeige oder tippe auf etwas am Tisch, um zu erfahren, was es tut.
tip-draft-title = Wähle deine Crew
tip-draft = Eine Crewkarte zahlt sich einmal aus, sobald ein Arbeiter alle ihre Siegel hat. Mit ihrem Ecksiegel beginnt einer deiner Arbeiter; drei verschiedene Farben halten dir die meisten Aktionsfelder offen.
tip-pairs-title = Startziele
tip-pairs = Das sind deine ersten beiden Ziele. Erfüllst du alles, was eines verlangt, kannst du es für eine Belohnung und Punkte einlösen. Für die erste Partie taugt jedes Paar.
tip-workers-title = Arbeiter und ihre Siegel
tip-workers = Die Wachssiegel eines Arbeiters zeigen, was er kann: Grün erkundet, Blau segelt, Gelb schreibt Briefe, Rot studiert, und Violett kann alles. Wähle einen Arbeiter, um zu sehen, wohin er darf.
tip-diaries-title = Die Tagebücher
tip-diaries = Jede Lupe zeigt eine Aktion und die Siegel, die sie verlangt. Ein guter Anfang: erkunden, segeln und in der Akademie ein Siegel kaufen.
tip-penalty-title = Ein besetztes Tagebuch kostet Münzen
tip-penalty = Steht in einem Bereich schon ein Arbeiter, auch dein eigener, zahlt jeder weitere { $penalty }. Im Preis an einem leuchtenden Feld ist das enthalten. Eckige Lupen kosten nie Strafe.
tip-knowledge-title = Temporäres Wissen
tip-knowledge = Eine violette Feder ersetzt einmalig ein Siegel, das einem Arbeiter fehlt. Braucht ein Aktionsfeld eine, siehst du das an seinem Preis.
tip-goal-title = Halte mit der Beagle mit
tip-goal = Am Ende jeder Runde wird ein Beagle-Ziel gewertet. Jeder Rückstandsmarker zwischen deinem Schiff und der Beagle zieht seine Zahl von diesen Punkten ab.
tip-explore-title = Erkunden
tip-explore = Nur das Feld, auf dem du hältst, bringt etwas, also ist ein kurzer Schritt oft am besten. Felder mit fremden Entdeckern überspringst du, ohne sie zu zählen. Wer ein Band zuerst überquert, erhält seine Punkte.
tip-navigate-title = Segeln
tip-navigate = Nur das Feld, auf dem dein Schiff hält, bringt etwas. Erreichst oder passierst du ein Banner, landet einer deiner Entdecker auf einer neuen Insel.
tip-stamps-title = Briefe in die Heimat
tip-stamps = Nach jeder Runde belohnt jeder Umschlag, wer dort die meisten oder zweitmeisten Briefmarken hat. Leerst du einen deiner Stapel, erhältst du eine Zusatzaktion, also nimm immer vom selben Stapel.
tip-academy-title = Die Akademie
tip-academy =
    Du bezahlst die Schriftrolle und den nächsten Siegelplatz des Arbeiters. Mit { $seals ->
        [one] { $seals } Siegel
       *[other] { $seals } Siegeln
    } erhält er Boni in den großen Tagebüchern, und deine Crewkarten zeigen, welche Farben du sammeln solltest.
tip-unlock-title = Linsen
tip-unlock = Beim Freischalten führst du die Aktion sofort aus, ohne Siegel. Danach darf ein Arbeiter pro Runde dorthin, und ist es ein fremder, zahlt dir die Bank { $fee }.
tip-camp-title = Lager
tip-camp = Bezahle den nächsten freien Zeltplatz, um ein Zelt aufzustellen. Du erhältst die Belohnung des Lagers und dann die unter dem Zelt auf deinem Tableau. Ohne Zelt gibt es keine von beiden.
tip-specimen-title = Dein erstes Exemplar
tip-specimen = Ein erforschtes Exemplar bleibt dir für immer. Fehlt es dem Museum, schicke einen Arbeiter zur Lupe „Liefern“, bevor dir jemand zuvorkommt.
tip-deliver-title = Liefern
tip-deliver = Jedes andere leere Feld in Reihe und Spalte des Exemplars bringt eine Münze, jedes belegte einen Evolutionsschritt. Frühe Lieferungen bringen also Geld, späte Punkte.
tip-evolution-title = Die Evolutionstheorie
tip-evolution = Am Ende zählt die Zahl auf deinem letzten erreichten Buch mal { $base }; jede volle Reihe im Museum erhöht den Faktor um 1. Das ist oft der größte Teil der Punkte.
tip-objective-title = Ziele
tip-objective =
    Deine Reserve fasst { $count ->
        [one] { $count } Ziel
       *[other] { $count } Ziele
    }. Ist sie voll, kommt ein neues direkt in ein Fach: Du bezahlst das Fach sofort und erhältst seine Belohnung, sobald du das Ziel erfüllst.
tip-claim-title = Du hast ein Ziel erfüllt
tip-claim = Das Einlösen braucht keinen Arbeiter und geht jederzeit in deinem Zug. Du wählst das Fach und damit die Belohnung.
tip-crew-title = Eine Crewkarte ist bereit
tip-crew = Einer deiner Arbeiter hat alle Siegel, die eine Karte verlangt. Löse sie jederzeit in deinem Zug ein. Jeder Arbeiter kann nur eine einlösen.
tip-chain-title = Eins führt zum anderen
tip-chain = Hier steht, was von deinem Zug noch übrig ist. Wo du die Wahl hast, bestimmst du die Reihenfolge, sodass eine Aktion die nächste bezahlen kann.
tip-distinction-title = Ein ausgezeichneter Arbeiter
tip-distinction = Einer deiner Arbeiter hat genug Siegel für einen Bonus auf jeder Seite der großen Tagebücher. Was ein Aktionsfeld ihm anbietet, enthält ihn schon.
tip-rewards-title = Das Ende einer Runde
tip-rewards =
    { $solo ->
        [true] Die Umschläge werden von oben nach unten gewertet, dann das Beagle-Ziel. Danach kehren deine Arbeiter zurück.
       *[false] Wer auf dem Reihenfolgefeld steht, rückt vor. Die Umschläge werden von oben nach unten gewertet, dann das Beagle-Ziel. Danach kehren deine Arbeiter zurück.
    }
tip-projected-title = So stehst du da
tip-projected = Viele Punkte gibt es erst am Ende. So viele hättest du nach jetzigem Stand, wenn die Partie mit dieser Runde endete. Wähle die Prognose, um alle Quellen zu sehen.
tip-last-round-title = Die letzte Runde
tip-last-round =
    Gib dein Geld ruhig aus: { $coins ->
        [one] { $coins } Münze ist
       *[other] { $coins } Münzen sind
    } nur einen Punkt wert. Achte auf ein letztes Buch, ein fünftes oder sechstes Siegel und Ziele, die du noch erfüllen kannst.
tip-alfred-title = Dein Gegner ist Alfred
tip-alfred = Du gewinnst, wenn du am Ende mehr Punkte hast als er. Er beginnt jede Runde, und der Tisch sagt, was er tut und warum. Du kannst ihn anhalten, weiterschalten oder zu deinem Zug springen.
tip-alfred-card-title = Alfreds Karte
tip-alfred-card = In jedem Zug zieht er eine Karte und tut das Erste darauf, was er kann. Die Buchstaben geben an, in welcher Reihenfolge er seine Arbeiter prüft. „Letzter Zug“ erzählt es noch einmal.
tip-alfred-rows-title = Alfreds Arbeiter
tip-alfred-rows = Die Farben einer Reihe zeigen, wohin ihr Arbeiter darf; für jedes fehlende Siegel zahlt Alfred { $price }. Er besetzt Tagebücher wie jeder Gegner. Drücke auf seinen Namen, um sein Tableau zu sehen.
tip-alfred-loop-title = Die Bonusleiste
tip-alfred-loop = Ausruhen, Spezialplättchen und Münzen über { $most } bewegen seinen Marker. Auf den Feldern { $spaces } erhält er, was eine Bonuskarte für die Runde zeigt, und jede Umrundung bringt { $points }.
tip-alfred-score-title = Alfred schlagen
tip-alfred-score = Statt eines Beagle-Ziels wertet er { $rate } × die Runde, minus Rückstand, und am Ende zählen seine Bücher. Vergleiche also die Prognosen. Bei Gleichstand zählen Evolutionsschritte, dann Münzen; danach gewinnt er.

## The voyage

chapter-voyage = Die Reise
rule-aim =
    { $rounds ->
        [one] Du folgst der Beagle { $rounds } Runde lang durch die Galápagosinseln. Wer am Ende die meisten Punkte hat, gewinnt.
       *[other] Du folgst der Beagle { $rounds } Runden lang durch die Galápagosinseln. Wer am Ende die meisten Punkte hat, gewinnt.
    }
rule-start = Zuerst draftest du drei Crewkarten: Du behältst jeweils eine und gibst den Rest weiter. Mit ihren Ecksiegeln beginnen drei deiner Arbeiter. Dann nehmen alle in umgekehrter Zugreihenfolge ein Paar Startziele.
rule-start-solo = Zuerst behältst du drei von fünf Crewkarten, mit deren Ecksiegeln drei deiner Arbeiter beginnen, und nimmst eines von zwei Paaren Startziele. Dein Gegner ist Alfred, dessen Regeln weiter unten stehen.
rule-round = In einer Runde setzen alle reihum je einen Arbeiter ein und führen die Aktionen seines Felds aus, bis alle Arbeiter eingesetzt sind. Die Reihenfolge der Aktionen ist frei, auf jede darfst du verzichten, und eine kann die nächste bezahlen.

## Placing a worker

chapter-placing = Einen Arbeiter einsetzen
rule-seals = Der Arbeiter selbst muss die Siegel haben, die das Aktionsfeld zeigt. Siegel werden nie ausgegeben. Ein violettes Siegel ist hier und bei Crewkarten ein Joker, zählt aber nie für ein Ziel oder Beagle-Ziel.
rule-knowledge = Jedes temporäre Wissen, das du ausgibst, ersetzt ein fehlendes Siegel.
rule-penalty = Steht im Bereich schon ein Arbeiter, auch ein eigener, zahlst du { $penalty }. Zu zweit und zu dritt ist jedes Tagebuch ein Bereich, zu viert jede Seite der großen Tagebücher. Eckige Lupen kosten nie Strafe.
rule-penalty-solo = Steht im Bereich schon ein Arbeiter, auch ein eigener, zahlst du { $penalty }. Jedes Tagebuch ist ein Bereich. Eckige Lupen kosten nie Strafe.
rule-glasses = Auf eine runde oder eckige Lupe passen beliebig viele Arbeiter, auf eine Linse nur einer. Nutzen andere deine Linse, erhältst du { $fee } von der Bank.
rule-distinctions =
    Ein Arbeiter mit mindestens { $silver ->
        [one] { $silver } Siegel
       *[other] { $silver } Siegeln
    } hat die Silberauszeichnung, mit { $gold } auch die goldene. Sie gelten nur dort, wo dieser Arbeiter eingesetzt wird.
rule-bonuses = { $area }, mit Silber: { $silver }. Mit Gold zusätzlich: { $gold }.

## The actions

chapter-actions = Die Aktionen
rule-explore =
    Erkunden: Ziehe einen Entdecker höchstens so viele Felder vor wie angegeben und nutze das Feld, auf dem er hält. Felder mit fremden Entdeckern werden übersprungen und nicht gezählt, außer dem letzten einer Insel. Ein Band belohnt nur den ersten Entdecker, der es überquert, und wer zuerst das Ende einer Insel oder des Ozeans erreicht, erhält { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    } mehr.
rule-sail = Segeln: Ziehe dein Schiff ebenso, nur teilen sich Schiffe die Felder. Erreichst oder passierst du ein Banner, landet einer deiner Entdecker auf dessen Insel, falls du dort noch keinen hast.
rule-camp = Lager aufschlagen: Hältst du an einem Lager, darfst du den günstigsten freien Zeltplatz bezahlen und dort ein Zelt aufstellen. Nimm die Belohnung des Lagers, dann die unter dem Zelt. Ohne Zelt gibt es keine von beiden, und in jedem Lager darfst du nur eines haben.
rule-letters = Briefe schreiben: Lege höchstens so viele Briefmarken wie angegeben von beliebigen deiner Stapel auf einen Umschlag. Ein geleerter Stapel bringt seine Belohnung. Sind alle Stapel leer, darfst du benutzte Briefmarken erneut verschicken.
rule-study = Studieren: Nimm ein Siegel von einer Schriftrolle für einen Arbeiter, der noch Platz hat. Bezahle die Schriftrolle (von oben { $scrolls }) und seinen nächsten Siegelplatz (von links { $slots }).
rule-unlock = Freischalten: Zahle, lege deine Linse auf ein gesperrtes Aktionsfeld und führe seine Aktion sofort aus, ohne Siegel und ohne Strafe für sein Tagebuch. Die Felder einer Hauptseite werden von oben nach unten freigeschaltet, Spezialplättchen in beliebiger Reihenfolge.
rule-research = Forschen: Halte auf einem Exemplar oder untersuche eines, das im Museum ausgestellt ist, um es dauerhaft auf deinem Tableau zu vermerken.
rule-deliver = Liefern: Gib dem Museum ein Exemplar, das du erforscht hast und das ihm fehlt. Jedes andere leere Feld in dessen Reihe und Spalte bringt eine Münze, jedes belegte einen Evolutionsschritt. Wer zuerst in eine Reihe liefert, erhält deren Münze, und wer eine Reihe vervollständigt, einen Schritt mehr.
rule-order = Vorrücken: Sind alle Arbeiter eingesetzt, rückt an die Spitze der Zugreihenfolge, wer hier steht, in der Reihenfolge der Ankunft. Die neue Reihenfolge gilt schon für die Erträge dieser Runde.
rule-order-solo = Alfred beginnt immer, also ändert das Reihenfolgefeld die Reihenfolge nicht.
rule-square = { $spot }: { $reward }.

## Objectives and crew

chapter-claims = Ziele und Crew
rule-objectives =
    Deine Reserve fasst { $count ->
        [one] { $count } Ziel
       *[other] { $count } Ziele
    }. Ein erfülltes darfst du jederzeit in deinem Zug oder bei den Erträgen am Rundenende einlösen: Lege es in ein leeres Fach seiner Farbe, bezahle das Fach und nimm dessen Belohnung. Was das Ziel verlangt, gibst du nicht ab. Bei voller Reserve kommt ein neues Ziel direkt in ein Fach: Du zahlst sofort und löst es später dort ein.
rule-crew = Zu denselben Zeitpunkten darfst du eine Crewkarte einlösen, sobald ein Arbeiter alle ihre Siegel hat. Violett ist ein Joker, Wissen zählt nicht, und jeder Arbeiter löst höchstens eine Karte ein.

## After each round

chapter-rewards = Nach jeder Runde
rule-envelopes = Die Umschläge werden von oben nach unten gewertet: Wer die meisten Briefmarken hat, erhält die erste Belohnung, wer die zweitmeisten hat, die zweite. Für beide brauchst du dort mindestens eine Marke. Bei Gleichstand erhalten alle Beteiligten die Belohnung ihres Platzes, und ein geteilter erster Platz hebt den zweiten nicht auf. Wer auf dem ersten oder zweiten Platz liegt, verliert dann dort die Hälfte der eigenen Marken, aufgerundet.
rule-goal = Alle werten das Beagle-Ziel der Runde, abzüglich der Zahl auf jedem Rückstandsmarker zwischen dem eigenen Schiff und der Beagle. Minuspunkte gibt es dabei nie.
rule-cleanup = Die Arbeiter kehren zurück, und die Beagle segelt weiter. Neue Ziele werden ausgelegt, die oberste Schriftrolle wird geleert, die übrigen Siegel rücken auf, und die Lücken werden gefüllt, solange der Vorrat reicht.

## Final scoring

chapter-scoring = Schlusswertung
rule-slots = Jedes eingelöste Ziel bringt die Punkte seines Fachs. Hast du im letzten Silber- und im letzten Goldfach ein Ziel eingelöst, erhältst du { $points } dazu.
rule-seal-points =
    { $seals ->
        [one] Jeder Arbeiter mit { $seals } Siegel bringt { $points }.
       *[other] Jeder Arbeiter mit { $seals } Siegeln bringt { $points }.
    }
rule-tents = Sind alle Zelte aufgestellt, bringt das { $points }.
rule-books = Nimm die Zahl auf dem letzten Buch, das du auf der Evolutionsleiste erreicht hast. Jedes Buch bringt { $points } und 1 weiteren für jede volle Reihe im Museum.
rule-leftovers =
    Du erhältst 1 Punkt für je { $coins ->
        [one] { $coins } Münze
       *[other] { $coins } Münzen
    } und { $points } für jedes temporäre Wissen. Bei Gleichstand gewinnt, wer auf der Evolutionsleiste am weitesten ist, danach, wer die meisten Münzen hat.

## Alone against Alfred

chapter-solo = Allein gegen Alfred
solo-who = Alfred ist ein Gegner, den niemand spielen muss: Eine Karte und ein fester Ablauf bestimmen alles, was er tut.
solo-board =
    { $level ->
        [white] Diese Partie nutzt sein weißes Tableau.
        [blue] Diese Partie nutzt sein blaues Tableau.
        [yellow] Diese Partie nutzt sein gelbes Tableau.
       *[green] Diese Partie nutzt sein grünes Tableau.
    }
solo-changes = Es gelten die Regeln für zwei, aber er beginnt immer, und dem Spezialtagebuch fehlt die unterste Reihe.
solo-elsewhere = Seine vollständigen Regeln findest du auf der Startseite neben „Solo gegen Alfred“ und hier in einer Solopartie.
solo-ours = Sein Ablauf ist der gedruckte; ein paar Lücken haben wir gefüllt. Für seine Karten und Tableaus fanden wir keine Vorlage, daher stammen sie von uns und weichen vom Original ab.
solo-goal = Statt jedes Beagle-Ziels erhält er { $points } × die Nummer der Runde, abzüglich seiner Rückstandsmarker. Bei den Umschlägen und in der Schlusswertung zählt er wie ein Mitspieler.
solo-winning = Du gewinnst mit mehr Punkten als er. Bei Gleichstand brauchst du mehr Evolutionsschritte, danach mehr Münzen. Ist alles gleich, gewinnt er.
solo-purse = Er hat höchstens { $most }; jede weitere wird zum Bonusschritt. Er hat weder Crew noch Ziele oder Auszeichnungen und nimmt { $exchange } statt jedes temporären Wissens. Eine Linse bringt ihrem Besitzer wie üblich { $fee }.
solo-loop =
    Bonusschritte bewegen seinen Marker auf einer ringförmigen Leiste mit { $length ->
        [one] { $length } Feld
       *[other] { $length } Feldern
    }. Auf den Feldern { $spaces } liegen Bonuskarten: Betritt er eines, tut er, was die Karte für die Runde zeigt. Das letzte Feld bringt beim Betreten { $points }.
solo-bonus-card = Bonuskarte { $id } zeigt Runde für Runde: { $rewards }.

## Alfred’s turn. $reward is a label from effects.ftl.

chapter-solo-turn = Alfreds Zug
solo-cards =
    Er zieht eine seiner { $cards } Karten und tut das Erste darauf, was er kann. Sie bleibt dann offen liegen, auch über die Runde hinaus. Sobald { $deliveries ->
        [one] { $deliveries } Karte mit einer Lieferung offen liegt
       *[other] die { $deliveries } Karten mit einer Lieferung offen liegen
    }, kommen alle zurück. Außerhalb der Haupttagebücher nutzt er seinen untersten freien Arbeiter.
solo-diaries = Tagebuch: Er prüft seine freien Arbeiter in der Reihenfolge der Karte. Einer darf auf ein offenes Hauptfeld in einer Farbe seiner Reihe, wenn Alfred { $penalty } für ein besetztes Tagebuch und { $price } je fehlendes Siegel zahlen kann. Er bevorzugt das unterste Feld einer Seite, dann die wenigsten fehlenden Siegel, dann die Farbe, die in der Reihe am weitesten links liegt. Felder, auf denen er nichts bewegen oder verschicken kann, lässt er aus, und er gibt die Option auf, wenn sie in eine Akademie führt, in der er nichts kaufen könnte.
solo-unlock = Linse: nur, solange das kleine Tagebuch leer ist. Er betrachtet auf jeder Hauptseite das nächste Schloss, das er bezahlen kann, und seine oberste Reihe mit einer dieser Farben. Er bevorzugt das oberste Feld, dann die Leitfarbe der Reihe, dann das Feld, das die meisten ihrer Siegel nutzt, dann ihre Farbe am weitesten links. Ohne eine solche Reihe nimmt er das günstigste, von links. Er zahlt, schaltet das Feld frei und führt dessen Aktion aus.
solo-special = Spezial: nur, solange das Spezialtagebuch leer ist. Er besetzt das Plättchen, das seine Karte nennt, und erhält statt dessen Aktion „{ $reward }“.
solo-deliver = Liefern: Er gibt dem Museum ein Exemplar und ein zweites, wenn er es bezahlen kann. Er bevorzugt eines, das auch du erforscht hast, dann eines, das die meisten Münzen bringt, dann das am weitesten oben links.
solo-rest = Ruhen: Ist nichts anderes möglich, erhält er „{ $reward }“.

## Alfred’s actions

chapter-solo-actions = Alfreds Aktionen
solo-explore = Erkunden: Von seinen Entdeckern, die ziehen können, geht der am weitesten rechts die volle Strecke auf dem längsten Weg. Er erforscht unterwegs jedes Exemplar und nimmt die Bänder, führt aber nur die letzten zwei Aktionen auf dem Weg aus, wobei ein Exemplar als Aktion zählt. Ein neuer Entdecker landet auf der ersten Insel von links, auf der er noch keinen hat.
solo-sail = Segeln: Sein Schiff fährt die volle Strecke auf dem längsten Weg, und er führt die Aktion jedes Felds aus, das es befährt. In einem Lager stellt er ein Zelt auf, wann immer er kann.
solo-letters = Briefe schreiben: Alle Briefmarken kommen auf einen Umschlag. Es ist der oberste, auf dem sie dir die Mehrheit abnehmen, sonst der oberste ohne Marken von ihm, sonst der, auf dem er die wenigsten hat.
solo-prolific = Vielschreiber: Er legt eine Briefmarke auf jeden Umschlag.
solo-study = Studieren: Das Siegel kommt in seine oberste Reihe mit Platz vor der Klammer ({ $brackets }), sonst in seine oberste Reihe mit Platz. Eine Reihe fasst höchstens { $most } Siegel einer Farbe. Von der günstigsten Schriftrolle mit einem passenden Siegel nimmt er die Leitfarbe der Reihe, also die ihres ersten Siegels, sonst das erste von links. Er bezahlt nur die Schriftrolle. Als Gratissiegel nimmt er die Leitfarbe von einer beliebigen Schriftrolle, falls vorhanden.
solo-bracket = nach Platz { $slot } in Reihe { $row }
solo-objective = Statt ein Ziel zu nehmen, wirft er eines ab, goldene zuerst, und erhält „{ $reward }“.
solo-rewards = Sein Tableau bietet { $rewards }.
solo-for-stack = „{ $reward }“ für Stapel { $number }
solo-for-tent = „{ $reward }“ für Zelt { $number }
solo-for-seal = „{ $reward }“ für Siegel { $number } einer Reihe
solo-no-rewards = Sein Tableau bietet keine Belohnungen.
solo-choices = Hat er die Wahl, nimmt er das Erste, was geht, und was er nicht kann, lässt er aus.

## Icons and origins

chapter-icons = Weitere Symbole
rule-icon = { $action }.
chapter-origins = Woher die Zahlen stammen
origins-authors = Dies ist eine inoffizielle Fassung des Spiels von Simone Luciani und Nestore Mangone, mit eigener Grafik und eigenen Texten. Die Namen der Crew und der Exemplare stammen von uns.
origins-reported = Übernommen aus einer öffentlichen Abschrift, die wir mit keinem Bild abgleichen konnten: die Seekarte, die Aktionsfelder der Tagebücher, die Hälfte der Ziele, die Preise der Schriftrollen, Siegelplätze und Fächer, die Belohnungen der Zelte und Stapel, die Siegel für Crewkarten und Spezialplättchen, die Anordnung des Museums und die Evolutionsleiste.
origins-designed = Von uns entworfen, wo nichts zu finden war: die übrigen Ziele, die Rückstandsmarker, der Preis zum Freischalten der untersten Felder, die Anordnung der eckigen Lupen, die Nutzung der Seekarte zu viert, die Lage der zusätzlichen Exemplare und Zeltplätze für größere Gruppen sowie Alfreds Karten und Tableaus.
origins-file = Weicht deine Ausgabe ab, lässt sich all das mit einer Materialdatei korrigieren.
