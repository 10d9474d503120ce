refused = Der Server hat das abgelehnt ({ $code }).

refusal-bad_host = Dieser Server antwortet nicht auf diesen Namen. Wer ihn betreibt, kann den Namen mit --public-url hinzufügen.
refusal-bad_origin = Seiten anderer Websites dürfen diesen Server nicht nutzen.
refusal-bad_request = Der Server hat die Anfrage nicht verstanden ({ $message }).
refusal-request_cut_short = Die Anfrage ist nicht vollständig angekommen.
refusal-no_such_route = Der Server kennt diese Anfrage nicht. Lade die Seite neu.
refusal-body_too_large = Diese Anfrage darf höchstens { $most } Bytes groß sein.
refusal-too_many_chunks = Der Inhalt einer Anfrage darf in höchstens { $most } Teilen kommen.
refusal-head_too_large = Adresse und Header einer Anfrage dürfen höchstens { $most } Bytes groß sein.
refusal-needs_object = Diese Anfrage braucht ein JSON-Objekt als Inhalt.
refusal-not_json = Das ist kein lesbares JSON: { $message }.
refusal-json_too_large = Dieses JSON ist zu groß. Erlaubt sind { $keys } Schlüssel und, ohne Texte und Leerraum, { $most } Zeichen.
refusal-needs_hello = Der Verbindungsaufbau hat zu lange gedauert.
refusal-only_pings = Der Server hat diese Seite nicht verstanden. Lade sie neu.

refusal-needs_player = Dieses Gerät ist nicht angemeldet.
refusal-needs_table_token = Du hast keinen Platz an diesem Tisch.
refusal-signed_out = Dieses Gerät wurde abgemeldet, oder sein Profil wurde gelöscht.
refusal-used_link = Dieser Link wurde schon benutzt oder durch einen neueren ersetzt.
refusal-wrong_code = Dieser Code ist falsch, schon benutzt oder abgelaufen. Hol dir einen neuen.
refusal-no_such_device = Dieses Gerät gehört nicht zu deinen.
refusal-not_your_table = Das ist keiner deiner Tische.
refusal-early_hiding = Nur eine beendete Partie lässt sich aus der Liste entfernen.
refusal-bad_push_service = Dieser Server sendet nur an die Push-Dienste von Google, Mozilla, Apple und Microsoft.
refusal-bad_push_keys = Die Schlüssel dieses Browsers für Mitteilungen sind nicht verwendbar.

refusal-no_such_game = Dieses Spiel gibt es nicht.
refusal-needs_game = Nenne ein Spiel oder gib eine Aufzeichnung oder Wiederholung zum Weiterspielen an.
refusal-unknown_game = Das Spiel „{ $name }“ gibt es nicht. Zur Wahl stehen: { $choices }.
refusal-unknown_bot = Den Bot „{ $name }“ gibt es nicht. Zur Wahl stehen: { $choices }.
refusal-unsupported_bot = Der Bot „{ $name }“ spielt diesen Aufbau nicht.
refusal-deadline_alone = Wer allein spielt, lässt niemanden warten. Darum gibt es kein Zeitlimit.
refusal-record_and_replay = Gib eine Aufzeichnung oder eine Wiederholung an, nicht beides.
refusal-setup_differs = Eine fortgesetzte Partie behält ihr Spiel, ihre Optionen und ihr Material.
refusal-seats_differ =
    { $expected ->
        [one] Diese Partie hat { $expected } Platz, nicht { $found }.
       *[other] Diese Partie hat { $expected } Plätze, nicht { $found }.
    }
refusal-step_without_record = Ein Schritt braucht eine Aufzeichnung oder Wiederholung, auf die er sich bezieht.
refusal-step_past_end = Diese Partie hat nur { $most } Schritte.
refusal-bad_setup = Die Partie lässt sich nicht aufbauen. { $message }
refusal-bad_components =
    Die Materialdatei ist nicht verwendbar.
    { $message }
refusal-bad_record = Das ist keine Aufzeichnung, die sich abspielen lässt. { $message }

refusal-no_such_table = Diesen Tisch gibt es nicht. Vielleicht hat der Gastgeber ihn gelöscht.
refusal-no_such_seat = Diesen Platz gibt es in dieser Partie nicht.
refusal-no_seat = Du hast keinen Platz an diesem Tisch.
refusal-host_has_no_seat = Als Gastgeber hast du noch keinen Platz. Setz dich erst an den Tisch.
refusal-not_your_seat = Das ist nicht dein Platz.
refusal-not_the_host = Das kann nur der Gastgeber des Tisches.
refusal-needs_name = Gib einen Namen an, unter dem du spielst.
refusal-table_full = Alle Plätze sind besetzt. Du kannst aber zuschauen.
refusal-seat_taken = Dieser Platz ist nicht frei.
refusal-wait_for_deadline = Nur der Gastgeber kann für diese Person einen Bot holen. Läuft ihre Zeit ab, spielt ein Bot den Zug.
refusal-wait_for_host = Nur der Gastgeber kann für diese Person einen Bot holen. Ist er abwesend, kannst du es nach zwei Minuten Wartezeit.
refusal-present_not_replaced = Diese Person ist da und lässt den Tisch noch keine zwei Minuten warten.
refusal-present_not_freed = Diese Person ist da. Ihr Platz lässt sich darum nicht freigeben.
refusal-bot_from_start = Dieser Platz gehört von Anfang an einem Bot.
refusal-bot_to_end = Dieser Platz gehört für den Rest der Partie einem Bot.
refusal-seat_resigned = Auf diesem Platz wurde aufgegeben. Ein Bot spielt ihn zu Ende.
refusal-early_resignation = Die Partie hat noch nicht begonnen. Verlass stattdessen den Platz.
refusal-early_rematch = Eine Revanche kann erst nach dieser Partie beginnen.
refusal-nobody_to_nudge = Der Tisch wartet auf keine andere Person.
refusal-just_nudged = Diese Person wurde in der letzten Stunde schon angestupst.

refusal-not_started = Die Partie beginnt, sobald alle Plätze besetzt sind.
refusal-not_your_turn = Du bist nicht am Zug.
refusal-no_more_turns = Die Partie ist zu Ende.
refusal-game_is_over = Diese Partie ist zu Ende.
refusal-bot_has_your_seat = Ein Bot spielt auf deinem Platz. Übernimm ihn erst wieder.
refusal-stale = Die Partie war schon weiter. Der Zug wurde nicht gespielt.
refusal-illegal_action = Dieser Zug ist nicht erlaubt. { $message }
refusal-then_too_far = Diese Schritte lassen sich nicht zusammen ausführen.
refusal-nothing_to_undo = Nach dem Ziehen, dem Aufdecken oder dem Zug einer anderen Person geht es nicht weiter zurück.
refusal-too_long = Eine Partie darf höchstens { $most } Schritte haben. Darum endet diese hier.
refusal-no_hints = An diesem Tisch gibt es keine Tipps.
refusal-analysis_failed = Der Coach konnte diese Stellung nicht analysieren. Versuch es noch einmal.
refusal-hint_failed = Der Coach hat keinen Tipp gefunden. Versuch es noch einmal.
refusal-bot_stuck = Ein Bot hängt fest. Er versucht es gleich noch einmal.
refusal-bot_substituted = Der Bot „{ $name }“ antwortet nicht. Für ihn spielt „{ $substitute }“.

refusal-game_is_live = Diese Partie läuft noch und bleibt darum geheim.
refusal-no_such_replay = Diese Partie gibt es nicht. Vielleicht wurde sie gelöscht.
refusal-no_such_upload = Diese hochgeladene Partie gibt es nicht.
refusal-no_such_step = Diese Partie hat die Schritte 0 bis { $most }.

refusal-no_such_puzzle = Dieses Rätsel gibt es auf diesem Server nicht.
refusal-no_puzzles = Zu diesem Spiel gibt es keine Rätsel.
refusal-no_such_crew = Diese Crew gibt es auf diesem Server nicht.
refusal-no_book = { $game } hat kein Trophäenbuch.
refusal-not_a_book = Das ist kein Trophäenbuch, wie „Exportieren“ es auf der Seite einer Crew speichert.
refusal-newer_book = Dieses Buch stammt aus einem neueren Wayfare. Aktualisiere Wayfare, um es zu öffnen.
refusal-unknown_trophy = Die Trophäe „{ $name }“ gibt es nicht. Es gibt: { $choices }.
refusal-other_games_crew = Das Buch dieser Crew gehört nicht zu { $game }.
refusal-player_crews_full = Du kannst höchstens { $most } Crews haben. Entferne erst eine.

refusal-not_a_member = Das ist den Mitgliedern eines Clubs vorbehalten. Bitte die Clubleitung um die Einladung.
refusal-not_an_organiser = Das kann nur die Clubleitung.
refusal-no_such_invitation = Sie ist falsch oder wurde ersetzt. Bitte die Clubleitung um eine neue.
refusal-no_such_member = Diese Person ist derzeit nicht Mitglied des Clubs.
refusal-last_organiser = Ein Club braucht eine Leitung. Nimm erst jemand anderen in die Leitung auf.
refusal-club_full = Dieser Club ist voll: Er darf höchstens { $most } Mitglieder haben.
refusal-player_clubs_full = Du kannst in höchstens { $most } Clubs sein. Verlass erst einen.
refusal-needs_club = Hausregeln und Herausforderungen gibt es nur an Clubtischen.
refusal-bad_challenge = Jede Herausforderung muss an ein anderes Mitglied gehen.
refusal-too_many_waiting = Schon { $most } deiner Tische warten auf Mitspieler. Lösche erst einen.
refusal-seat_kept = Die freien Plätze sind für die Herausgeforderten reserviert.
refusal-club_seat = Im Club kann der Platz eines Mitglieds nicht an jemand anderen gehen.
refusal-rated_table = Eine gewertete Partie wird zu Ende gespielt. Du kannst aufgeben.
refusal-rated_wait = In einer gewerteten Partie springt ein Bot für andere erst ein, wenn ihre Zeit abläuft, oder ohne Zeitlimit nach einer Woche Wartezeit.
refusal-own_rated_game = In deiner eigenen Partie kannst du nur für jemanden aufgeben, der seine letzte Frist versäumt hat oder den Tisch seit einer Woche warten lässt.

refusal-no_such_house_rules = Diese Hausregeln sind für dieses Spiel derzeit nicht hinterlegt.
refusal-house_rules_need_game = Hausregeln lassen sich nicht mit einer Aufzeichnung oder einer anderen Materialdatei kombinieren.
refusal-house_rules_full = Ein Club darf höchstens { $most } Hausregeln hinterlegen. Lösche erst welche.
refusal-house_rules_in_use = Die Saison „{ $name }“ wird noch mit ihnen gespielt.

refusal-no_such_season = Diese Saison gibt es im Club nicht. Vielleicht wurde sie gelöscht.
refusal-no_seasons = { $game } ist kooperativ und hat darum keine Saisons.
refusal-season_alone = Eine Saison braucht mindestens zwei Mitglieder.
refusal-seasons_full = Ein Club darf höchstens { $most } Saisons behalten. Lösche erst eine alte.
refusal-too_many_seasons = In einem Club dürfen höchstens { $most } Saisons gleichzeitig laufen.
refusal-schedule_failed = Der Spielplan der Saison konnte nicht erstellt werden. Versuch es noch einmal.
refusal-no_such_fixture = Diese Partie gibt es in der Saison nicht. Vielleicht wurde sie gelöscht.
refusal-fixture_not_open = Diese Partie der Saison kann gerade nicht gespielt werden.
refusal-fixture_played = Diese Partie der Saison hat schon ein Ergebnis. Es steht auf der Seite der Saison.
refusal-result_changed = Jemand hat dieses Ergebnis inzwischen korrigiert. Lade die Seite neu, um es zu sehen.
refusal-club_tables_full = Ein Club darf höchstens { $most } unbeendete Partien haben.
refusal-fixture_needs_organiser = Das kann nur die Clubleitung eintragen. Die Beteiligten können es, bis die Partie an ihrem Tisch in Gang gekommen ist.
refusal-other_fixture = Aufbau und Spieler des Ergebnisses müssen zur Saison passen.

refusal-no_such_result = Dieses Ergebnis gibt es im Club nicht. Vielleicht wurde es gelöscht.
refusal-not_your_result = Ein Ergebnis kann nur die Clubleitung ändern. Wer es eingetragen hat, kann das einen Tag lang auch.
refusal-not_a_box_result = Diese Partie wurde hier online gespielt und hat darum keinen Wertungsblock.
refusal-has_no_places = Platzierungen lassen sich nur bei Partien korrigieren, die hier gegeneinander gespielt wurden.
refusal-results_full = Ein Club kann Partien am Brett eintragen, bis er { $most } Ergebnisse hat.
refusal-no_score_pad = { $game } hat keinen Wertungsblock.
refusal-bad_pad = So kann keine Partie enden. Korrigiere die markierten Felder.
refusal-no_trophy = Diese Partie bringt keine Trophäe.
refusal-member_or_guest = Jeder Spieler muss Mitglied oder Gast sein.
refusal-member_twice = Ein Mitglied kann nur einen Platz haben.
refusal-needs_a_member = Mindestens ein Spieler muss Mitglied sein.

refusal-too_many_challenges = Zu viele Herausforderungen. Warte kurz und versuch es noch einmal.
refusal-too_many_exports = Zu viele Exporte. Warte kurz und versuch es noch einmal.
refusal-too_many_requests = Zu viele Anfragen. Warte kurz und versuch es noch einmal.
refusal-too_many_messages = Zu viele Nachrichten. Warte kurz und versuch es noch einmal.
refusal-too_many_creations = Zu viele neue Tische, Crews, Clubs und Uploads. Warte kurz und versuch es noch einmal.
refusal-too_many_sign_ins = Zu viele neue Profile und Geräte. Warte kurz und versuch es noch einmal.
refusal-too_many_wrong_codes = Zu viele falsche Codes. Warte kurz und versuch es noch einmal.
refusal-too_many_player_changes = Zu viele Änderungen an deinem Profil. Warte kurz und versuch es noch einmal.
refusal-too_many_seat_changes = Zu viele Namens- oder Platzwechsel. Warte kurz und versuch es noch einmal.
refusal-too_many_replays = Zu viele Anfragen nach früheren Zügen. Warte kurz und versuch es noch einmal.

refusal-tables_full = Dieser Server hat keinen Platz für weitere Tische. Lösche einige.
refusal-crews_full = Dieser Server hat keinen Platz für weitere Crews.
refusal-clubs_full = Dieser Server hat keinen Platz für weitere Clubs.
refusal-players_full = Dieser Server hat keinen Platz für weitere Profile.
refusal-uploads_full = Dieser Server hat keinen Platz für weitere Uploads.
refusal-sockets_full = Der Server hat zu viele Verbindungen. Schließe einige Tabs.
refusal-audience_full = An diesem Tisch schauen schon zu viele zu.
refusal-fell_behind = Diese Verbindung ist zu weit zurückgefallen.
refusal-files_busy = Es kommen gerade zu viele Dateien an. Versuch es gleich noch einmal.
refusal-games_busy = Der Server hat gerade zu viele Partien zu verarbeiten. Versuch es gleich noch einmal.
refusal-custom_games_busy = Es sind zu viele Partien mit eigenem Material offen. Versuch es gleich noch einmal.
refusal-bots_busy = Die Bots spielen schon an so vielen Tischen, wie sie können. Versuch es später.
refusal-set_ups_busy = Die Bots bekommen gerade zu viele Anfragen zum Aufbau. Versuch es gleich noch einmal.
refusal-hints_busy = Der Coach bekommt gerade zu viele Fragen. Versuch es gleich noch einmal.
refusal-reviews_busy = Der Coach hat gerade zu viele Partien auszuwerten. Versuch es gleich noch einmal.

refusal-damaged_game = Diese gespeicherte Partie ist nicht lesbar. Der Grund steht im Serverprotokoll. Andere Partien sind nicht betroffen.
refusal-missing_game = Dieser Server wurde ohne dieses Spiel gestartet. Nichts ist verloren: Bitte den Betreiber, es wieder anzubieten.
refusal-damaged_store = Der Server kann das nicht lesen. Der Grund steht in seinem Protokoll.
refusal-internal = Dem Server ist ein Fehler unterlaufen. Näheres steht in seinem Protokoll.
refusal-not_saved = Der Server kann das nicht speichern ({ $message }), also bleibt alles beim Alten. Bitte den Betreiber, den Datenträger zu prüfen.
refusal-last_save_failed = Das letzte Speichern auf dem Server ist fehlgeschlagen. Bitte den Betreiber, den Datenträger zu prüfen.
refusal-database_gone = Die Datenbankdatei des Servers fehlt oder ist leer. Bitte den Betreiber, den Datenträger zu prüfen.
refusal-disk_full = Der Datenträger des Servers ist voll. Bitte den Betreiber, ihn zu prüfen.

## What is wrong with one field of a request. $field is one of the labels below, or else a code.

field-name = Name
field-own_name = Dein Name
field-title = Titel
field-text = Text
field-code = Code
fault-missing = „{ $field }“ muss angegeben werden.
fault-bool_type = „{ $field }“ muss true oder false sein.
fault-int_type = „{ $field }“ muss eine ganze Zahl sein.
fault-int_parsing = „{ $field }“ muss eine ganze Zahl sein.
fault-float_type = „{ $field }“ muss eine Zahl sein.
fault-string_type = „{ $field }“ muss ein Text sein.
fault-list_type = „{ $field }“ muss eine Liste sein.
fault-tuple_type = „{ $field }“ muss eine Liste sein.
fault-model_type = „{ $field }“ muss Schlüssel und Werte enthalten.
fault-model_attributes_type = „{ $field }“ muss Schlüssel und Werte enthalten.
fault-dict_type = „{ $field }“ muss Schlüssel und Werte enthalten.
fault-literal_error = Für „{ $field }“ ist nur erlaubt: { $expected }.
fault-greater_than = „{ $field }“ muss größer als { $gt } sein.
fault-greater_than_equal = „{ $field }“ muss mindestens { $ge } sein.
fault-less_than = „{ $field }“ muss kleiner als { $lt } sein.
fault-less_than_equal = „{ $field }“ darf höchstens { $le } sein.
fault-string_too_short = „{ $field }“ darf nicht leer sein.
fault-string_too_long = „{ $field }“ darf höchstens { $max_length } Zeichen haben.
fault-string_pattern_mismatch = „{ $field }“ muss zum Muster { $pattern } passen.
fault-too_short = „{ $field }“ muss mindestens die Länge { $min_length } haben.
fault-too_long = „{ $field }“ darf höchstens die Länge { $max_length } haben.
fault-control_characters = „{ $field }“ darf keine Steuerzeichen enthalten.
fault-extra_forbidden = „{ $field }“ ist hier unbekannt. Prüfe die Schreibweise.
fault-value_error = „{ $field }“ ist ungültig ({ $error }).
fault-other = „{ $field }“ ist ungültig ({ $error }).
