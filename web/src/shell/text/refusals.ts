// The words for each key of a refusal. The server's list of keys and values is the type of this.
import type { Schemas } from '../../api/types';

type Catalogue<Values> = {
  [Key in keyof Values]: string | ((values: Values[Key]) => string);
};

const grouped = (amount: number | string) => amount.toLocaleString('en');
const tooMany = (what: string) => `Too many ${what}. Wait a little and try again.`;
const storage = (fault: string) => `${fault} Ask its host to check the disk.`;
const hostOnly = (until: string) => `Only the host can call in a bot for them. ${until}`;

/** What a field lacks, in words that can follow its name. */
const demands: Catalogue<Schemas['ValuesByKind']> = {
  missing: 'must be given',
  bool_type: 'must be true or false',
  int_type: 'must be a whole number',
  int_parsing: 'must be a whole number',
  float_type: 'must be a number',
  string_type: 'must be text',
  list_type: 'must be a list',
  tuple_type: 'must be a list',
  dict_type: 'must hold keys and values',
  model_type: 'must hold keys and values',
  model_attributes_type: 'must hold keys and values',
  literal_error: ({ expected }) => `must be ${expected}`,
  greater_than: ({ gt }) => `must be over ${gt}`,
  greater_than_equal: ({ ge }) => `must be at least ${ge}`,
  less_than: ({ lt }) => `must be under ${lt}`,
  less_than_equal: ({ le }) => `must be at most ${le}`,
  string_too_short: 'may not be blank',
  string_too_long: ({ max_length }) => `may have at most ${grouped(max_length)} characters`,
  string_pattern_mismatch: ({ pattern }) => `must match ${pattern}`,
  too_short: ({ min_length }) => `must have a length of at least ${min_length}`,
  too_long: ({ max_length }) => `may have a length of at most ${grouped(max_length)}`,
  control_characters: 'may not hold control characters',
  extra_forbidden: 'is not known here. Check its spelling',
  value_error: ({ error }) => `is wrong (${error})`,
  other: ({ error }) => `is wrong (${error})`,
};

/** The fields that people type into. Any other goes by its key. */
const fields = new Map([
  ['name', 'The name'],
  ['own_name', 'Your name'],
  ['title', 'The title'],
  ['text', 'The text'],
  ['code', 'The code'],
]);

function fieldProblems(problems: Schemas['FieldProblem'][]): string {
  const lines = [...new Set(problems.map(({ key }) => key))].map((field) => {
    const ways = problems
      .filter(({ key }) => key === field)
      .map(({ kind, values }) => word(demands, kind, values) ?? 'is wrong');
    return `${fields.get(field) ?? `The value of ${field}`} ${ways.join(', or ')}.`;
  });
  return lines.join('\n');
}

// A `message` is the engine's or a library's own, and is in English whatever stands around it.
const refusals: Catalogue<Schemas['ValuesByKey']> = {
  bad_host: 'This server does not answer to that name. Its host can add it with --public-url.',
  bad_origin: 'Pages from other sites may not use this server.',
  bad_request: ({ message }) => `The server did not understand the request (${message}).`,
  request_cut_short: 'The request did not arrive in full.',
  no_such_route: 'The server does not know this request. Reload the page.',
  body_too_large: ({ most }) => `This request may have ${grouped(most)} bytes.`,
  too_many_chunks: ({ most }) => `A body may come in ${grouped(most)} chunks.`,
  head_too_large: ({ most }) => `A request’s address and headers may have ${grouped(most)} bytes.`,
  bad_fields: ({ problems }) => fieldProblems(problems),
  needs_object: 'This request needs a JSON object as its body.',
  not_json: ({ message }) => `This is not JSON that can be read: ${message}.`,
  json_too_large: ({ keys, most }) =>
    `This JSON holds too much. It may have ${grouped(keys)} keys, and ${grouped(most)} characters apart from its strings and white space.`,
  needs_hello: 'The connection was too slow to start.',
  only_pings: 'The server did not understand this page. Reload it.',

  needs_player: 'This device is not signed in.',
  needs_table_token: 'You have no seat at this table.',
  signed_out: 'This device has been signed out, or its player deleted.',
  used_link: 'This link has been used, or a newer one has replaced it.',
  wrong_code: 'This code is wrong, has been used or has run out. Get a new one.',
  no_such_device: 'You have no such device.',
  not_your_table: 'This is not one of your tables.',
  early_hiding: 'Only a finished table can be left out of the list.',
  bad_push_service:
    'This server posts only to the push services of Google, Mozilla, Apple and Microsoft.',
  bad_push_keys: 'This browser’s keys for notices cannot be used.',

  no_such_game: 'There is no such game.',
  needs_game: 'Name a game, or give a record or a replay to play on from.',
  unknown_game: ({ name, choices }) =>
    `There is no game “${name}”. The games are: ${choices.join(', ')}.`,
  unknown_bot: ({ name, choices }) =>
    `There is no bot “${name}”. There are: ${choices.join(', ')}.`,
  unsupported_bot: ({ name }) => `The bot “${name}” does not play this set-up.`,
  deadline_alone: 'Someone who plays alone keeps nobody waiting, so moves have no time limit.',
  record_and_replay: 'Give a record or a replay, not both.',
  setup_differs: 'A continued game keeps its own game, options and components.',
  seats_differ: ({ expected, found }) => `This game has ${expected} seats, not ${found}.`,
  step_without_record: 'A step needs a record or a replay to count in.',
  step_past_end: ({ most }) => `This game has only ${most} steps.`,
  bad_setup: ({ message }) => `The game cannot be set up. ${message}`,
  bad_components: ({ message }) => `The component file cannot be used.\n${message}`,
  // It follows the name of the file that could not be opened, and says itself what a record needs.
  bad_record: ({ message }) => message,

  no_such_table: 'There is no such table. Its host may have deleted it.',
  no_such_seat: 'This game has no such seat.',
  no_seat: 'You have no seat at this table.',
  host_has_no_seat: 'Being the host gives no seat. Join the table first.',
  not_your_seat: 'That seat is not yours.',
  not_the_host: 'Only the table’s host can do this.',
  needs_name: 'Give a name to sit under.',
  table_full: 'Every seat is taken. You can still watch.',
  seat_taken: 'That seat is not free.',
  wait_for_deadline: hostOnly('When their time runs out, a bot plays the turn.'),
  wait_for_host: hostOnly(
    'If the host is away, you can once they have kept the table waiting two minutes.',
  ),
  present_not_replaced: 'This player is here, and has not kept the table waiting two minutes.',
  present_not_freed: 'This player is here, so their seat cannot be freed.',
  bot_from_start: 'This seat has been a bot’s from the start.',
  bot_to_end: 'This seat is a bot’s for the rest of the game.',
  seat_resigned: 'This seat was resigned, so a bot plays it to the end.',
  early_resignation: 'The game has not started. Leave the seat instead.',
  early_rematch: 'A rematch can start once this game is over.',
  nobody_to_nudge: 'The table is not waiting for another person.',
  just_nudged: 'They have been nudged in the last hour.',

  not_started: 'The game starts when every seat is taken.',
  not_your_turn: 'It is not your turn.',
  no_more_turns: 'The game is over.',
  game_is_over: 'This game is over.',
  bot_has_your_seat: 'A bot is playing your seat. Take it back first.',
  stale: 'The table had moved on, so that was not played.',
  illegal_action: ({ message }) => `That move is not allowed. ${message}`,
  then_too_far: 'Those steps cannot be taken together.',
  nothing_to_undo: 'Undo stops at a draw, a reveal or another person’s move.',
  too_long: ({ most }) => `A game may have ${grouped(most)} steps, so this one stops.`,
  no_hints: 'This table plays without hints.',
  analysis_failed: 'The coach could not analyse this position. Try again.',
  hint_failed: 'The coach could not work out a hint. Try again.',
  bot_stuck: 'A bot is stuck. It will try again.',
  bot_substituted: ({ name, substitute }) =>
    `The bot “${name}” is not answering, so “${substitute}” plays for it.`,

  game_is_live: 'This game is still being played, so it stays secret.',
  no_such_replay: 'There is no such game. It may have been deleted.',
  no_such_upload: 'There is no such upload.',
  no_such_step: ({ most }) => `This game has steps 0 to ${most}.`,

  no_such_puzzle: 'There is no such puzzle on this server.',
  no_puzzles: 'This game has no puzzles.',
  no_such_crew: 'There is no such crew on this server.',
  no_book: ({ game }) => `${game} has no trophy book.`,
  not_a_book: 'This is not a trophy book, such as Export saves on a crew’s page.',
  newer_book: 'This book is from a newer Wayfare. Upgrade Wayfare to open it.',
  unknown_trophy: ({ name, choices }) =>
    `There is no trophy “${name}”. The trophies are: ${choices.join(', ')}.`,
  other_games_crew: ({ game }) => `This crew’s book is not for ${game}.`,
  player_crews_full: ({ most }) => `A player may have ${most} crews. Remove one first.`,

  not_a_member: 'This is for the members of a club. Ask one of its organisers for the invitation.',
  not_an_organiser: 'Only the club’s organisers can do this.',
  no_such_invitation: 'It is wrong, or has been replaced. Ask an organiser for a new one.',
  no_such_member: 'That person is not a member of the club now.',
  last_organiser: 'A club needs an organiser. Make someone else one first.',
  club_full: ({ most }) => `This club is full: it may have ${grouped(most)} members.`,
  player_clubs_full: ({ most }) => `A player may be in ${most} clubs. Leave one first.`,
  needs_club: 'Only a club’s table has house rules or challenges.',
  bad_challenge: 'Each challenge must go to a different member.',
  too_many_waiting: ({ most }) => `You have ${most} tables waiting for players. Delete one first.`,
  seat_kept: 'The free seats are kept for those who were challenged.',
  club_seat: 'At a club, a member’s seat cannot pass to someone else.',
  rated_table: 'A rated game is played to its end. You can resign.',
  rated_wait:
    'In a rated game, a bot plays for someone else only at their deadline or, with none, once they have kept the table waiting a week.',
  own_rated_game:
    'In your own game, you can resign only for someone who has missed their last deadline, or has kept the table waiting a week.',

  no_such_house_rules: 'Those house rules are not kept for this game now.',
  house_rules_need_game: 'House rules cannot go with a record or another component file.',
  house_rules_full: ({ most }) => `A club may keep ${most} house rules. Delete some first.`,
  house_rules_in_use: ({ name }) => `The season “${name}” is still being played with them.`,

  no_such_season: 'The club has no such season. It may have been deleted.',
  no_seasons: ({ game }) => `${game} is cooperative, so it has no seasons.`,
  season_alone: 'A season needs at least two members.',
  seasons_full: ({ most }) => `A club may keep ${most} seasons. Delete an old one first.`,
  too_many_seasons: ({ most }) => `A club may run ${most} seasons at once.`,
  schedule_failed: 'The season’s rounds could not be made. Try again.',
  no_such_fixture: 'The season has no such game. It may have been deleted.',
  fixture_not_open: 'This game of the season is not open to be played.',
  fixture_played: 'This game of the season has a result already. It is on the season’s page.',
  result_changed: 'Someone has corrected this result since. Reload the page to see it.',
  club_tables_full: ({ most }) => `A club may have ${grouped(most)} unfinished tables.`,
  fixture_needs_organiser:
    'Only an organiser can log this. Its own players can until the game at its table has got going.',
  other_fixture: 'A season’s result must have its set-up and its players.',

  no_such_result: 'The club has no such result. It may have been deleted.',
  not_your_result: 'Only an organiser can change a result, or for a day whoever logged it.',
  not_a_box_result: 'This game was played at a table here, so it has no score pad.',
  has_no_places: 'Only a table’s result between rivals has places to correct.',
  results_full: ({ most }) =>
    `A club may log games on the box until it has ${grouped(most)} results.`,
  no_score_pad: ({ game }) => `${game} has no score pad.`,
  bad_pad: 'No game could end like this. Mend the marked fields.',
  no_trophy: 'This game wins no trophy.',
  member_or_guest: 'Each player must be a member or a guest.',
  member_twice: 'A member can have only one seat.',
  needs_a_member: 'At least one of the players must be a member.',

  too_many_challenges: tooMany('challenges'),
  too_many_exports: tooMany('exports'),
  too_many_requests: tooMany('requests'),
  too_many_messages: tooMany('messages'),
  too_many_creations: tooMany('new tables, crews, clubs and uploads'),
  too_many_sign_ins: tooMany('new players and devices'),
  too_many_wrong_codes: tooMany('wrong codes'),
  too_many_player_changes: tooMany('changes to your player'),
  too_many_seat_changes: tooMany('changes of name or seat'),
  too_many_replays: tooMany('requests for past moves'),

  tables_full: 'This server holds all the tables that it may. Delete some.',
  crews_full: 'This server holds all the crews that it may.',
  clubs_full: 'This server holds all the clubs that it may.',
  players_full: 'This server holds all the players that it may.',
  uploads_full: 'This server holds all the uploads that it may.',
  sockets_full: 'The server has too many connections. Close some tabs.',
  audience_full: 'Too many connections are watching this table.',
  fell_behind: 'This connection fell too far behind.',
  files_busy: 'Too many files are arriving. Try again soon.',
  games_busy: 'The server has too many games to work through. Try again soon.',
  custom_games_busy: 'Too many games with custom components are open. Try again soon.',
  bots_busy: 'The bots have all the tables that they can play. Try later.',
  set_ups_busy: 'The bots are being asked about too many set-ups. Try again soon.',
  hints_busy: 'The coach has too many questions just now. Try again soon.',
  reviews_busy: 'The coach has too many games to review. Try again soon.',

  damaged_game:
    'This saved game cannot be read. The server’s log says why, and other games are not affected.',
  missing_game:
    'This server was started without this game. Nothing is lost: ask its host to offer the game again.',
  damaged_store: 'The server cannot read this. Its log says why.',
  internal: 'The server failed at this. Its log has the details.',
  not_saved: ({ message }) =>
    storage(`The server cannot save this (${message}), so nothing has changed.`),
  last_save_failed: storage('The server’s last attempt to save failed.'),
  database_gone: storage('The server’s database file is gone or empty.'),
  disk_full: storage('The server’s disk is full.'),
};

function word<Values>(catalogue: Catalogue<Values>, key: string, values: object) {
  const entry: Catalogue<Values>[keyof Values] | undefined = catalogue[key as keyof Values];
  return typeof entry === 'function' ? entry(values as never) : (entry as string | undefined);
}

/** Only a newer server has keys that this page lacks, and the page is then about to reload. */
export function refusalText({ key, values, code }: Schemas['Problem']): string {
  return word(refusals, key, values) ?? `The server refused this (${code}).`;
}
