// The shell's part of the text catalogue. Each game's folder has its own `text.ts`.
import type { GameListing } from '../api/types';
import { sentenceCase } from '../ui/text';

const LOCALE = 'en';
const BOT_NAMES = [
  'Pixel',
  'Bolt',
  'Gizmo',
  'Cog',
  'Widget',
  'Rivet',
  'Dynamo',
  'Sprocket',
  'Chip',
  'Gauge',
];
const BOT_HELP: Record<string, string> = {
  random: 'Plays any move',
  easy: 'A sensible beginner',
  normal: 'A seasoned player',
  expert: 'The strongest bot',
};
const TIME_UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const list = new Intl.ListFormat(LOCALE);
const relative = new Intl.RelativeTimeFormat(LOCALE, { numeric: 'auto' });
const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
function percent(share: number): string {
  if (share > 0.99 && share < 1) return 'over 99%';
  return share > 0 && share < 0.01 ? 'under 1%' : `${Math.round(share * 100)}%`;
}
const botLabel = (bot: string) => (bot in BOT_HELP ? `${sentenceCase(bot)} bot` : `Bot: ${bot}`);

export const text = {
  product: 'Wayfare',
  allGames: 'All games',
  loading: 'Setting the table…',
  tryAgain: 'Try again',
  yourTurn: 'Your turn',
  rules: 'Rules',
  rulesOf: (title: string) => `Rules of ${title}`,
  percent,
  number: (points: number) => String(points).replace('-', '−'),
  when(seconds: number): string {
    const ago = Date.now() / 1000 - seconds;
    const unit = TIME_UNITS.find(([, length]) => ago >= length);
    return unit ? relative.format(-Math.floor(ago / unit[1]), unit[0]) : 'just now';
  },

  home: {
    tagline: 'Journeys for the table, with friends or bots.',
    games: 'Games',
    facts: ({ min_players: min, max_players: max, cooperative, designers }: GameListing) =>
      [`${min === max ? min : `${min}–${max}`} players`, cooperative && 'Cooperative', designers]
        .filter(Boolean)
        .join(' · '),
    play: 'Play',
    playGame: (title: string) => `Play ${title}`,
    learn: 'Learn',
    learnGame: (title: string) => `Learn ${title} in a guided game`,
    tables: 'Your tables',
    turns: (tables: number) => (tables > 1 ? `Your turn at ${tables} tables` : 'Your turn'),
    turnOf: (name: string) => `${name} to play`,
    gathering: 'Waiting for players',
    finished: 'Finished',
    forget: 'Remove from this list',
    showAll: (tables: number) => `Show all ${tables}`,
    replays: 'Replays',
    replaysHelp: 'Step through a saved game, have it reviewed, or play on from any move.',
    openRecord: 'Open a game record',
    credit: (version: string) =>
      `Wayfare ${version} is an unofficial implementation with its own art. ` +
      'The games belong to their designers and publishers.',
  },

  seats: {
    host: 'Host',
    free: 'Free seat',
    unnamed: (seat: number) => `Player ${seat + 1}`,
    botName: (seat: number) => BOT_NAMES[seat] ?? `Bot ${seat + 1}`,
    bot: botLabel,
  },

  setup: {
    title: (game: string) => `New game of ${game}`,
    seat: (seat: number) => `Seat ${seat + 1}`,
    nameAt: (seat: number) => `Name of player ${seat + 1}`,
    here: 'Person here',
    friend: 'Friend by link',
    friendHelp: 'You get a link to send',
    botHelp: (bot: string) => BOT_HELP[bot] ?? 'Added by the host',
    options: 'Set-up',
    none: 'none',
    chosen: (option: string, choice: string) => `${option}: ${choice}`,
    table: 'At the table',
    hints: 'Allow hints',
    hintsHelp: 'Everyone is told when a player asks for one.',
    components: 'Use your own component file',
    usingFile: (name: string) => `Components: ${name}`,
    standard: 'Use the standard set',
    custom: 'Custom components',
    noTrophies: 'A game with custom components wins no trophy.',
    start: 'Start the game',
    invite: 'Open the table',
  },

  lobby: {
    waiting: (seats: number) => `Waiting for ${count(seats, 'more player')}.`,
    join: 'Join this game',
    name: 'Your name',
    sit: 'Take a seat',
    watch: 'Or stay here to watch. The game starts when every seat is taken.',
    addHere: 'Add a player here',
  },

  share: {
    qr: 'QR code of the link',
    copy: 'Copy',
    copied: 'Copied',
    localOnly: 'This link works only on this computer. For other devices, start the server with',
    lanCommand: 'wayfare serve --lan',
  },
  invite: {
    title: 'Invite your friends',
    help: 'Anyone with this link can take a free seat or watch.',
    link: 'Invite link',
  },
  watch: {
    title: 'Invite someone to watch',
    help: 'Anyone with this link can watch. Spectators never see private cards.',
    link: 'Invite link',
  },
  transfer: {
    title: 'Move to another device',
    help: 'Open this link on the other device. It works once, and whoever opens it takes your place, so keep it to yourself.',
    link: 'Private link',
    moved: 'Your place at this table has moved to another device.',
  },

  table: {
    undo: 'Undo',
    undoTurn: 'Undo turn',
    skip: 'Skip ahead',
    watching: 'Watching',
    missed: 'Since your last turn',
    emptyLog: 'Nothing has happened yet.',
    reconnecting: 'The connection is lost. Your game is safe. Reconnecting…',
  },
  panel: { log: 'Log', chat: 'Chat', players: 'Players' },

  curtain: {
    title: (name: string) => `For ${name}’s eyes only`,
    help: 'Pass the device. Everyone else, look away.',
    lift: (name: string) => `I am ${name}`,
  },

  hints: {
    ask: 'Hint',
    title: 'Suggested moves',
    // Where scores are small, whole numbers would make every move look alike.
    expected: (score: number) => `Final score ≈ ${score.toFixed(score < 30 ? 1 : 0)}.`,
    sequel: (move: string) => `Then: ${move.charAt(0).toLowerCase()}${move.slice(1)}.`,
    asked: (name: string) => `${name} asked for a hint.`,
    used: (hints: number) => count(hints, 'hint'),
    usedBy: (name: string, hints: number) => `${name} took ${count(hints, 'hint')}.`,
  },

  guide: {
    label: 'Tip',
    offer: 'Explain things as they come up',
    next: 'Got it',
    stop: 'No more tips',
  },

  chat: {
    empty: 'Nobody has said anything yet.',
    message: 'Message',
    send: 'Send',
    said: (name: string, line: string) => `${name}: ${line}`,
    playersOnly: 'Only the players and the host can write here.',
  },

  players: {
    here: 'At this device',
    online: 'Online',
    away: 'Away',
    awaited: 'Waiting for someone',
    standIn: (bot: string) => `${botLabel(bot)} is standing in`,
    watching: (people: number) => `${people} watching`,
    isAway: (name: string) => `${name} is away.`,
    manage: 'Manage seats',
    botHasSeat: (name: string) => `A bot is playing for ${name}.`,
    toBot: 'Let a bot play',
    takeBack: 'Take the seat back',
    giveBack: 'Give the seat back',
  },

  menu: {
    title: 'Menu',
    invite: 'Invite',
    rename: 'Change my name',
    save: 'Save',
    moveSeat: 'Move my seat to another device',
    moveSeatOf: (name: string) => `Move ${name} to another device`,
    moveHost: 'Host from another device',
    delete: 'Delete this table',
    deleteTitle: 'Delete this table?',
    deleteHelp: 'The game, its chat and its replay go for everyone, and cannot be brought back.',
    deleteConfirm: 'Delete it',
    keep: 'Keep it',
    deleted: 'The table is deleted.',
    thisDevice: 'On this device',
  },

  preferences: {
    sound: 'Chime on my turn',
    notify: 'Notify me on my turn',
    needsHttps: 'This browser or address has no notifications. The chime and the tab title work.',
    blocked: 'This browser has blocked notifications. Allow them in its settings for this site.',
    pace: 'Pace of moves',
    slow: 'Slow',
    normal: 'Normal',
    quick: 'Quick',
  },

  end: {
    results: 'Results',
    winners(names: string[]): string {
      if (!names.length) return 'Nobody wins';
      return names.length === 1 ? `${names[0]} wins` : `${list.format(names)} share the win`;
    },
    teamWon: 'You did it!',
    teamLost: 'Not this time',
    tieBroken: 'Level on points, so the tie-break decides.',
    winner: 'Winner',
    sheet: 'Final scores, and where the points came from',
    review: 'Replay and review',
    rematch: 'Rematch',
    playAgain: 'Play again',
    nextMission: 'Next mission',
    joinNext: 'Join the next game',
    watchNext: 'Watch the next game',
  },

  crew: {
    label: 'Crew',
    heading: (game: string) => `${game} crews`,
    about: 'A crew fills its trophy book over many games, on any device.',
    new: 'New crew',
    none: 'No crew',
    noneHelp: 'No trophy is kept',
    name: 'Name of the crew',
    defaultName: 'The Explorers',
    create: 'Make the crew',
    trophies: (trophies: number) => count(trophies, 'trophy', 'trophies'),
    book: 'Trophy book',
    share: 'Share',
    export: 'Export',
    import: 'Import a crew',
    sharing: {
      title: 'Open this crew on another device',
      help: 'Anyone with this link can see the book and play for the crew.',
      link: 'Link to the crew',
    },
  },

  replay: {
    title: 'Replay',
    panel: { log: 'Log', review: 'Review' },
    toPlay: (name: string) => `${name} to play`,
    next: (name: string, move: string) => `${name} plays next: ${move}`,
    unfinished: 'The record ends here',
    readOnly: 'This is a replay. To try a move, choose “Play on from here”.',
    first: 'First move',
    previous: 'Previous move',
    play: 'Play the replay',
    pause: 'Pause',
    forward: 'Next move',
    last: 'Last move',
    slider: 'Position in the game',
    eyes: 'Seen by',
    spectator: 'Spectator',
    eyesOf: (name: string) => `As ${name}`,
    download: 'Download the record',
    delete: 'Delete this upload',
    deleteTitle: 'Delete this upload?',
    deleteHelp:
      'The server’s copy and its review go, and its link stops working. You can open the file again at any time.',
    deleted: 'The upload is deleted.',
    playOn: 'Play on from here',
    playOnHelp: 'A new table starts from this position, with fresh draws.',
    noTrophy: 'It wins no trophy.',
    sharing: {
      title: 'Link to this move',
      help: 'This link opens the replay at this position.',
      link: 'Link to the move',
    },
  },

  review: {
    working: (done: number, total: number) =>
      total ? `Weighing decision ${Math.min(done + 1, total)} of ${total}…` : 'Starting…',
    meanwhile: 'You can step through the game, or leave and come back.',
    failed: 'The review stopped before it was done.',
    chances: (trophy: boolean) => (trophy ? 'Chance of the trophy' : 'Chance to win'),
    chart: (trophy: boolean) =>
      `Chart of the chance ${trophy ? 'of the trophy' : 'to win'} through the game`,
    team: 'The team',
    mistakes: 'Costliest decisions',
    whose: 'Whose decisions',
    everyone: 'By anyone',
    madeBy: (name: string) => `By ${name}`,
    noDecisions: 'Nobody has made a decision yet, so there is nothing to review.',
    noMistakes: 'The coach found no move that was clearly better than the one played.',
    method:
      'Each decision is judged only by what its player had seen, and close calls do not count. The chances suppose that everyone plays on well and forgets nothing.',
    decision: (name: string, move: number) => `${name}, move ${move}`,
    cost: (chance: number, points: number, trophy: boolean) =>
      `Cost ${
        list.format(
          [
            chance >= 0.01 && `${percent(chance)} of a ${trophy ? 'trophy' : 'win'}`,
            points >= 0.5 && `about ${count(Math.round(points), 'point')}`,
          ].filter((part) => part !== false),
        ) || 'a little'
      }.`,
    played: 'Played',
    better: 'Better',
    betterWas: (better: string, played: string) => `Better: ${better}. Played: ${played}`,
    show: 'Show on the board',
  },

  errors: {
    unreachable: 'The server cannot be reached. Check the connection and try again.',
    unreachableTitle: 'No answer from the server',
    status: (status: number) => `The server could not answer (error ${status}). Try again soon.`,
    stale: 'The table had moved on, so that was not played.',
    fileTooLarge: (name: string) => `${name} is too large. A file may have up to 1 MB.`,
    gameFile: 'The game could not be loaded. Check the connection, and reload the page.',
    unknownGame: (game: string) => `This server does not have the game ${game}.`,
    noPageTitle: 'Off the map',
    noPage: 'There is no page at this address.',
    noTableTitle: 'No such table',
    noTable:
      'This server does not have the table. Its host may have deleted it, or the link is incomplete. If it comes back, so does your seat.',
    tableTitle: 'This table cannot be opened',
    replayTitle: 'This replay cannot be opened',
    crewTitle: 'This crew cannot be opened',
    crashTitle: 'This page could not be drawn',
  },
};
