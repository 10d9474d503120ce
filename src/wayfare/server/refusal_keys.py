"""Every way in which the server says no: by `code` and status, then by the finer `key`.

The English here is the `detail` that programs get. The browser words each key for itself.
"""

CODES: dict[tuple[str, int], dict[str, str]] = {
    ("bad_host", 400): {
        "bad_host": "This server does not answer to that name. Its host can add it with "
        "--public-url.",
    },
    ("bad_request", 400): {
        "bad_request": "{message}.",
        "request_cut_short": "The request did not arrive in full.",
    },
    ("bad_token", 401): {
        "needs_player": "This needs a player's token, and none was given.",
        "needs_table_token": "This needs a token of this table, and none was given.",
        "signed_out": "This device has been signed out, or its player deleted.",
        "used_link": "This link has been used, or a newer one has replaced it.",
        "wrong_code": "This code is wrong, has been used or has run out. Get a new one.",
    },
    ("bad_origin", 403): {"bad_origin": "Pages from other sites may not use this server."},
    ("game_is_live", 403): {"game_is_live": "This game is still being played, so it stays secret."},
    ("no_hints", 403): {"no_hints": "This table plays without hints."},
    ("not_a_member", 403): {
        "not_a_member": "This is for the members of a club. Ask one of its organisers for the "
        "invitation.",
    },
    ("not_an_organiser", 403): {
        "not_an_organiser": "Only the club's organisers can do this.",
        "not_your_result": "Only an organiser can change a result, or for a day whoever logged it.",
        "fixture_needs_organiser": "Only an organiser can log this. Its own players can until the "
        "game at its table has got going.",
    },
    ("not_a_player", 403): {
        "no_seat": "You have no seat at this table.",
        "host_has_no_seat": "Being the host gives no seat. Join the table first.",
        "not_your_seat": "That seat is not yours.",
    },
    ("not_the_host", 403): {
        "not_the_host": "Only the table's host can do this.",
        "wait_for_deadline": "Only the host can call in a bot for them. When their time runs out, "
        "a bot plays the turn.",
        "wait_for_host": "Only the host can call in a bot for them. If the host is away, you can "
        "once they have kept the table waiting two minutes.",
    },
    ("not_your_turn", 403): {
        "not_your_turn": "It is not your turn.",
        "no_more_turns": "The game is over.",
        "bot_has_your_seat": "A bot is playing your seat. Take it back first.",
    },
    ("not_found", 404): {
        "no_such_route": "There is no such route.",
        "no_such_game": "There is no such game.",
        "no_such_table": "There is no such table. Its host may have deleted it.",
        "no_such_seat": "This game has no such seat.",
        "no_such_step": "This game has steps 0 to {most}.",
        "no_such_replay": "There is no such game. It may have been deleted.",
        "no_such_upload": "There is no such upload.",
        "no_such_puzzle": "There is no such puzzle on this server.",
        "no_puzzles": "This game has no puzzles.",
        "no_such_crew": "There is no such crew on this server.",
        "no_such_device": "You have no such device.",
        "no_such_invitation": "This invitation is wrong, or has been replaced. Ask for a new one.",
        "no_such_member": "The club has no such member.",
        "no_such_result": "The club has no such result.",
        "no_such_season": "The club has no such season.",
        "no_such_fixture": "The club's seasons have no such game.",
        "no_such_house_rules": "There are no such house rules for this game.",
        "not_your_table": "This is not one of your tables.",
    },
    ("bot_seat", 409): {
        "bot_from_start": "This seat has been a bot's from the start.",
        "bot_to_end": "This seat is a bot's for the rest of the game.",
        "seat_resigned": "This seat was resigned, so a bot plays it to the end.",
    },
    ("club_conflict", 409): {
        "last_organiser": "A club needs an organiser. Make someone else one first.",
        "house_rules_in_use": "The season {name!r} is still being played with these house rules.",
        "fixture_not_open": "This game of the season is not open to be played.",
        "fixture_played": "This game of the season has a result already.",
        "result_changed": "Someone has corrected this result since. Read it again.",
        "not_a_box_result": "This id is that of a table, which has no score pad.",
        "has_no_places": "Only a table's result between rivals has places to correct.",
    },
    ("club_limit", 409): {
        "club_full": "A club may have {most:,} members.",
        "player_clubs_full": "A player may be in {most} clubs. Leave one first.",
        "club_tables_full": "A club may have {most:,} unfinished tables.",
        "results_full": "A club may log games on the box until it has {most:,} results.",
        "house_rules_full": "A club may keep {most} house rules. Delete some first.",
        "seasons_full": "A club may keep {most} seasons. Delete an old one first.",
        "too_many_seasons": "A club may run {most} seasons at once.",
        "too_many_waiting": "A member may have {most} tables waiting for players.",
    },
    ("game_is_over", 409): {"game_is_over": "This game is over."},
    ("nobody_to_nudge", 409): {"nobody_to_nudge": "The table is not waiting for another person."},
    ("not_over", 409): {
        "early_rematch": "A rematch can start once this game is over.",
        "early_hiding": "Only a finished table can be left out of the list.",
    },
    ("not_started", 409): {
        "not_started": "The game starts when every seat is taken.",
        "early_resignation": "The game has not started. Leave the seat instead.",
    },
    ("nothing_to_undo", 409): {
        "nothing_to_undo": "Undo stops at a draw, a reveal or another person's move.",
    },
    ("player_present", 409): {
        "present_not_replaced": "This player is here, and has not kept the table waiting two "
        "minutes.",
        "present_not_freed": "This player is here, so their seat cannot be freed.",
    },
    ("rated_game", 409): {
        "rated_table": "A rated game is played to its end. You can resign.",
        "club_seat": "At a club, a member's seat cannot pass to someone else.",
        "rated_wait": "In a rated game, a bot plays for someone else only at their deadline or, "
        "with none, once they have kept the table waiting a week.",
        "own_rated_game": "In your own game, you can resign only for someone who has missed their "
        "last deadline, or has kept the table waiting a week.",
    },
    ("stale", 409): {"stale": "The table has moved on to revision {revision}."},
    ("table_full", 409): {
        "table_full": "Every seat is taken. You can still watch.",
        "seat_taken": "That seat is not free.",
        "seat_kept": "The free seats are kept for those who were challenged.",
    },
    ("too_long", 409): {"too_long": "A game may have {most:,} steps, so this one stops."},
    ("too_large", 413): {
        "body_too_large": "This request may have {most:,} bytes.",
        "too_many_chunks": "A body may come in {most:,} chunks.",
    },
    ("too_large", 431): {
        "head_too_large": "A request's address and headers may have {most:,} bytes.",
    },
    ("illegal_action", 422): {
        "illegal_action": "{message}",
        "then_too_far": "then: nothing can follow {name!r}, which ends the turn, draws, or shows "
        "you something hidden.",
    },
    ("invalid", 422): {
        "bad_record": "{message}",
        "bad_components": "{message}",
        "bad_setup": "{message}",
        "bad_fields": "{problems}",
        "needs_object": "This request needs a JSON object as its body.",
        "not_json": "This is not JSON that can be read: {message}.",
        "json_too_large": "This JSON holds too much. It may have {keys:,} keys, and {most:,} "
        "characters apart from its strings and white space.",
        "needs_hello": 'This socket starts with the message {{"type": "hello", "tokens": [...]}}.',
        "only_pings": 'The only message for this socket is {{"type": "ping"}}. Moves go by POST.',
        "needs_name": "name: give one, or a player's token.",
        "needs_game": "Name a game, or give a record or a replay to play on from.",
        "unknown_game": "There is no game {name!r}. The games are: {choices}.",
        "unknown_bot": "There is no bot {name!r}. There are: {choices}.",
        "unsupported_bot": "The bot {name!r} does not play this set-up.",
        "unknown_trophy": "There is no trophy {name!r}. The trophies are: {choices}.",
        "deadline_alone": "days_per_move: someone who plays alone keeps nobody waiting.",
        "record_and_replay": "Give a record or a replay, not both.",
        "setup_differs": "A continued game keeps its own game, options and components.",
        "seats_differ": "seats: this game has {expected}, not {found}.",
        "step_without_record": "step: this needs a record or a replay to count in.",
        "step_past_end": "step: this game has only {most} steps.",
        "no_book": "{game} has no trophy book.",
        "not_a_book": "This is not a trophy book, such as Export saves on a crew's page.",
        "newer_book": "This book is from a newer Wayfare. Upgrade Wayfare to open it.",
        "other_games_crew": "crew: this crew's book is not for {game}.",
        "player_crews_full": "A player may have {most} crews. Remove one first.",
        "needs_club": "Only a club's table has house_rules, or members who are invited.",
        "house_rules_need_game": "house_rules: name a game with them, and no components.",
        "bad_challenge": "invited: each must be another member, named once, for a human seat.",
        "no_seasons": "{game} is cooperative, so it has no seasons.",
        "season_alone": "members: a season needs two different ones.",
        "no_score_pad": "{game} has no score pad.",
        "bad_pad": "No game could end like this. Look at: {choices}.",
        "no_trophy": "This game wins no trophy.",
        "member_or_guest": "people: each has either a player or a guest.",
        "member_twice": "A member can have only one seat.",
        "needs_a_member": "At least one of the players must be a member.",
        "other_fixture": "A season's result must have its set-up and its players.",
        "bad_push_service": "endpoint: this server posts only to the push services of Google, "
        "Mozilla, Apple and Microsoft.",
        "bad_push_keys": "keys: these are not the keys of a push subscription.",
    },
    ("too_fast", 429): {
        "just_nudged": "They have been nudged in the last hour.",
        **{
            f"too_many_{key}": f"Too many {what}. Wait a little and try again."
            for key, what in {
                "requests": "requests",
                "messages": "messages",
                "creations": "new tables, crews, clubs and uploads",
                "sign_ins": "new players and devices",
                "wrong_codes": "wrong codes",
                "player_changes": "changes to your player",
                "seat_changes": "changes of name or seat",
                "challenges": "challenges",
                "exports": "exports",
                "replays": "requests for past moves",
            }.items()
        },
    },
    ("damaged", 500): {
        "damaged_game": "This saved game cannot be read. The server's log says why, and other "
        "games are not affected.",
        "missing_game": "This server was started without this game. Nothing is lost: ask its "
        "host to offer the game again.",
        "damaged_store": "The server cannot read this. Its log says why.",
    },
    ("internal", 500): {"internal": "The server failed at this. Its log has the details."},
    # Only ever told to a table's sockets.
    ("bot_failed", 500): {
        "bot_stuck": "A bot is stuck. It will try again.",
        "bot_substituted": "The bot '{name}' is not answering, so '{substitute}' plays for it.",
    },
    ("busy", 503): {
        "tables_full": "This server holds all the tables that it may. Delete some.",
        "crews_full": "This server holds all the crews that it may.",
        "clubs_full": "This server holds all the clubs that it may.",
        "players_full": "This server holds all the players that it may.",
        "uploads_full": "This server holds all the uploads that it may.",
        "sockets_full": "The server has too many connections. Close some tabs.",
        "audience_full": "Too many connections are watching this table.",
        "fell_behind": "This connection fell too far behind.",
        "files_busy": "Too many files are arriving. Try again soon.",
        "games_busy": "The server has too many games to work through. Try again soon.",
        "custom_games_busy": "Too many games with custom components are open. Try again soon.",
        "bots_busy": "The bots have all the tables that they can play. Try later.",
        "set_ups_busy": "The bots are being asked about too many set-ups. Try again soon.",
        "hints_busy": "The coach has too many questions just now. Try again soon.",
        "reviews_busy": "The coach has too many games to review. Try again soon.",
        "analysis_failed": "The coach could not analyse this position. Try again.",
        "schedule_failed": "The season's rounds could not be made. Try again.",
        "hint_failed": "The coach could not work out a hint. Try again.",
    },
    ("storage", 503): {
        "not_saved": "The server cannot save this ({message}), so nothing has changed. Ask its "
        "host to check the disk.",
        "last_save_failed": "The server's last attempt to save failed. Ask its host to check the "
        "disk.",
        "database_gone": "The server's database file is gone or empty. Ask its host to check the "
        "disk.",
        "disk_full": "The server's disk is full. Ask its host to check the disk.",
    },
}
