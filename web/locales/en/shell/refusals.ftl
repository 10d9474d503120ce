### Why the server refused something. Each id ends in the key that the server sends.
### $message is the engine’s or a library’s own account of a fault, and is always in English.
### $most is a limit, which is never below two. $choices is a list of codes.

# For a key that this page does not know.
refused = The server refused this ({ $code }).

refusal-bad_host = This server does not answer to that name. Its host can add it with --public-url.
refusal-bad_origin = Pages from other sites may not use this server.
refusal-bad_request = The server did not understand the request ({ $message }).
refusal-request_cut_short = The request did not arrive in full.
refusal-no_such_route = The server does not know this request. Reload the page.
refusal-body_too_large = This request may have { $most } bytes.
refusal-too_many_chunks = A body may come in { $most } chunks.
refusal-head_too_large = A request’s address and headers may have { $most } bytes.
refusal-needs_object = This request needs a JSON object as its body.
refusal-not_json = This is not JSON that can be read: { $message }.
refusal-json_too_large = This JSON holds too much. It may have { $keys } keys, and { $most } characters apart from its strings and white space.
refusal-needs_hello = The connection was too slow to start.
refusal-only_pings = The server did not understand this page. Reload it.

refusal-needs_player = This device is not signed in.
refusal-needs_table_token = You have no seat at this table.
refusal-signed_out = This device has been signed out, or its player deleted.
refusal-used_link = This link has been used, or a newer one has replaced it.
refusal-wrong_code = This code is wrong, has been used or has run out. Get a new one.
refusal-no_such_device = You have no such device.
refusal-not_your_table = This is not one of your tables.
refusal-early_hiding = Only a finished table can be left out of the list.
refusal-bad_push_service = This server posts only to the push services of Google, Mozilla, Apple and Microsoft.
refusal-bad_push_keys = This browser’s keys for notices cannot be used.

refusal-no_such_game = There is no such game.
refusal-needs_game = Name a game, or give a record or a replay to play on from.
refusal-unknown_game = There is no game “{ $name }”. The games are: { $choices }.
refusal-unknown_bot = There is no bot “{ $name }”. There are: { $choices }.
refusal-unsupported_bot = The bot “{ $name }” does not play this set-up.
refusal-deadline_alone = Someone who plays alone keeps nobody waiting, so moves have no time limit.
refusal-record_and_replay = Give a record or a replay, not both.
refusal-setup_differs = A continued game keeps its own game, options and components.
refusal-seats_differ = This game has { $expected } seats, not { $found }.
refusal-step_without_record = A step needs a record or a replay to count in.
refusal-step_past_end = This game has only { $most } steps.
refusal-bad_setup = The game cannot be set up. { $message }
refusal-bad_components =
    The component file cannot be used.
    { $message }
# It follows “game.json could not be opened.” As $message is English, a translation should begin with
# a sentence of its own: that this is not a game record that can be replayed.
refusal-bad_record = { $message }

refusal-no_such_table = There is no such table. Its host may have deleted it.
refusal-no_such_seat = This game has no such seat.
refusal-no_seat = You have no seat at this table.
refusal-host_has_no_seat = Being the host gives no seat. Join the table first.
refusal-not_your_seat = That seat is not yours.
refusal-not_the_host = Only the table’s host can do this.
refusal-needs_name = Give a name to sit under.
refusal-table_full = Every seat is taken. You can still watch.
refusal-seat_taken = That seat is not free.
refusal-wait_for_deadline = Only the host can call in a bot for them. When their time runs out, a bot plays the turn.
refusal-wait_for_host = Only the host can call in a bot for them. If the host is away, you can once they have kept the table waiting two minutes.
refusal-present_not_replaced = This player is here, and has not kept the table waiting two minutes.
refusal-present_not_freed = This player is here, so their seat cannot be freed.
refusal-bot_from_start = This seat has been a bot’s from the start.
refusal-bot_to_end = This seat is a bot’s for the rest of the game.
refusal-seat_resigned = This seat was resigned, so a bot plays it to the end.
refusal-early_resignation = The game has not started. Leave the seat instead.
refusal-early_rematch = A rematch can start once this game is over.
refusal-nobody_to_nudge = The table is not waiting for another person.
refusal-just_nudged = They have been nudged in the last hour.

refusal-not_started = The game starts when every seat is taken.
refusal-not_your_turn = It is not your turn.
refusal-no_more_turns = The game is over.
refusal-game_is_over = This game is over.
refusal-bot_has_your_seat = A bot is playing your seat. Take it back first.
refusal-stale = The table had moved on, so that was not played.
refusal-illegal_action = That move is not allowed. { $message }
refusal-then_too_far = Those steps cannot be taken together.
refusal-nothing_to_undo = Undo stops at a draw, a reveal or another person’s move.
refusal-too_long = A game may have { $most } steps, so this one stops.
refusal-no_hints = This table plays without hints.
refusal-analysis_failed = The coach could not analyse this position. Try again.
refusal-hint_failed = The coach could not work out a hint. Try again.
refusal-bot_stuck = A bot is stuck. It will try again.
refusal-bot_substituted = The bot “{ $name }” is not answering, so “{ $substitute }” plays for it.

refusal-game_is_live = This game is still being played, so it stays secret.
refusal-no_such_replay = There is no such game. It may have been deleted.
refusal-no_such_upload = There is no such upload.
refusal-no_such_step = This game has steps 0 to { $most }.

refusal-no_such_puzzle = There is no such puzzle on this server.
refusal-no_puzzles = This game has no puzzles.
refusal-no_such_crew = There is no such crew on this server.
refusal-no_book = { $game } has no trophy book.
refusal-not_a_book = This is not a trophy book, such as Export saves on a crew’s page.
refusal-newer_book = This book is from a newer Wayfare. Upgrade Wayfare to open it.
refusal-unknown_trophy = There is no trophy “{ $name }”. The trophies are: { $choices }.
refusal-other_games_crew = This crew’s book is not for { $game }.
refusal-player_crews_full = A player may have { $most } crews. Remove one first.

refusal-not_a_member = This is for the members of a club. Ask one of its organisers for the invitation.
refusal-not_an_organiser = Only the club’s organisers can do this.
refusal-no_such_invitation = It is wrong, or has been replaced. Ask an organiser for a new one.
refusal-no_such_member = That person is not a member of the club now.
refusal-last_organiser = A club needs an organiser. Make someone else one first.
refusal-club_full = This club is full: it may have { $most } members.
refusal-player_clubs_full = A player may be in { $most } clubs. Leave one first.
refusal-needs_club = Only a club’s table has house rules or challenges.
refusal-bad_challenge = Each challenge must go to a different member.
refusal-too_many_waiting = You have { $most } tables waiting for players. Delete one first.
refusal-seat_kept = The free seats are kept for those who were challenged.
refusal-club_seat = At a club, a member’s seat cannot pass to someone else.
refusal-rated_table = A rated game is played to its end. You can resign.
refusal-rated_wait = In a rated game, a bot plays for someone else only at their deadline or, with none, once they have kept the table waiting a week.
refusal-own_rated_game = In your own game, you can resign only for someone who has missed their last deadline, or has kept the table waiting a week.

refusal-no_such_house_rules = Those house rules are not kept for this game now.
refusal-house_rules_need_game = House rules cannot go with a record or another component file.
refusal-house_rules_full = A club may keep { $most } house rules. Delete some first.
refusal-house_rules_in_use = The season “{ $name }” is still being played with them.

refusal-no_such_season = The club has no such season. It may have been deleted.
refusal-no_seasons = { $game } is cooperative, so it has no seasons.
refusal-season_alone = A season needs at least two members.
refusal-seasons_full = A club may keep { $most } seasons. Delete an old one first.
refusal-too_many_seasons = A club may run { $most } seasons at once.
refusal-schedule_failed = The season’s rounds could not be made. Try again.
refusal-no_such_fixture = The season has no such game. It may have been deleted.
refusal-fixture_not_open = This game of the season is not open to be played.
refusal-fixture_played = This game of the season has a result already. It is on the season’s page.
refusal-result_changed = Someone has corrected this result since. Reload the page to see it.
refusal-club_tables_full = A club may have { $most } unfinished tables.
refusal-fixture_needs_organiser = Only an organiser can log this. Its own players can until the game at its table has got going.
refusal-other_fixture = A season’s result must have its set-up and its players.

refusal-no_such_result = The club has no such result. It may have been deleted.
refusal-not_your_result = Only an organiser can change a result, or for a day whoever logged it.
refusal-not_a_box_result = This game was played at a table here, so it has no score pad.
refusal-has_no_places = Only a table’s result between rivals has places to correct.
refusal-results_full = A club may log games on the box until it has { $most } results.
refusal-no_score_pad = { $game } has no score pad.
refusal-bad_pad = No game could end like this. Mend the marked fields.
refusal-no_trophy = This game wins no trophy.
refusal-member_or_guest = Each player must be a member or a guest.
refusal-member_twice = A member can have only one seat.
refusal-needs_a_member = At least one of the players must be a member.

refusal-too_many_challenges = Too many challenges. Wait a little and try again.
refusal-too_many_exports = Too many exports. Wait a little and try again.
refusal-too_many_requests = Too many requests. Wait a little and try again.
refusal-too_many_messages = Too many messages. Wait a little and try again.
refusal-too_many_creations = Too many new tables, crews, clubs and uploads. Wait a little and try again.
refusal-too_many_sign_ins = Too many new players and devices. Wait a little and try again.
refusal-too_many_wrong_codes = Too many wrong codes. Wait a little and try again.
refusal-too_many_player_changes = Too many changes to your player. Wait a little and try again.
refusal-too_many_seat_changes = Too many changes of name or seat. Wait a little and try again.
refusal-too_many_replays = Too many requests for past moves. Wait a little and try again.

refusal-tables_full = This server holds all the tables that it may. Delete some.
refusal-crews_full = This server holds all the crews that it may.
refusal-clubs_full = This server holds all the clubs that it may.
refusal-players_full = This server holds all the players that it may.
refusal-uploads_full = This server holds all the uploads that it may.
refusal-sockets_full = The server has too many connections. Close some tabs.
refusal-audience_full = Too many connections are watching this table.
refusal-fell_behind = This connection fell too far behind.
refusal-files_busy = Too many files are arriving. Try again soon.
refusal-games_busy = The server has too many games to work through. Try again soon.
refusal-custom_games_busy = Too many games with custom components are open. Try again soon.
refusal-bots_busy = The bots have all the tables that they can play. Try later.
refusal-set_ups_busy = The bots are being asked about too many set-ups. Try again soon.
refusal-hints_busy = The coach has too many questions just now. Try again soon.
refusal-reviews_busy = The coach has too many games to review. Try again soon.

refusal-damaged_game = This saved game cannot be read. The server’s log says why, and other games are not affected.
refusal-missing_game = This server was started without this game. Nothing is lost: ask its host to offer the game again.
refusal-damaged_store = The server cannot read this. Its log says why.
refusal-internal = The server failed at this. Its log has the details.
refusal-not_saved = The server cannot save this ({ $message }), so nothing has changed. Ask its host to check the disk.
refusal-last_save_failed = The server’s last attempt to save failed. Ask its host to check the disk.
refusal-database_gone = The server’s database file is gone or empty. Ask its host to check the disk.
refusal-disk_full = The server’s disk is full. Ask its host to check the disk.

## What is wrong with one field of a request. $field is one of the labels below, or else a code.

field-name = Name
field-own_name = Your name
field-title = Title
field-text = Text
field-code = Code
fault-missing = “{ $field }” must be given.
fault-bool_type = “{ $field }” must be true or false.
fault-int_type = “{ $field }” must be a whole number.
fault-int_parsing = “{ $field }” must be a whole number.
fault-float_type = “{ $field }” must be a number.
fault-string_type = “{ $field }” must be text.
fault-list_type = “{ $field }” must be a list.
fault-tuple_type = “{ $field }” must be a list.
fault-model_type = “{ $field }” must hold keys and values.
fault-model_attributes_type = “{ $field }” must hold keys and values.
fault-dict_type = “{ $field }” must hold keys and values.
fault-literal_error = “{ $field }” must be { $expected }.
fault-greater_than = “{ $field }” must be over { $gt }.
fault-greater_than_equal = “{ $field }” must be at least { $ge }.
fault-less_than = “{ $field }” must be under { $lt }.
fault-less_than_equal = “{ $field }” must be at most { $le }.
fault-string_too_short = “{ $field }” may not be blank.
fault-string_too_long = “{ $field }” may have at most { $max_length } characters.
fault-string_pattern_mismatch = “{ $field }” must match { $pattern }.
fault-too_short = “{ $field }” must have a length of at least { $min_length }.
fault-too_long = “{ $field }” may have a length of at most { $max_length }.
fault-control_characters = “{ $field }” may not hold control characters.
fault-extra_forbidden = “{ $field }” is not known here. Check its spelling.
fault-value_error = “{ $field }” is wrong ({ $error }).
fault-other = “{ $field }” is wrong ({ $error }).
