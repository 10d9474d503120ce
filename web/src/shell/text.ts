// The shell's part of the text catalogue. Each game's folder has its own `text.ts`.
import type { GameListing, Schemas } from '../api/types';
import { sentenceCase } from '../i18n/format';

const LOCALE = 'en';
const BOT_HELP: Record<string, string> = {
  random: 'Plays any move',
  easy: 'A sensible beginner',
  normal: 'A seasoned player',
  expert: 'The strongest bot',
};
const DEFAULT_NAMES = { player: 'Player', former_player: 'Former player', bot: 'Bot' };
const TIME_UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

type Side = { name: string; points: number };

const list = new Intl.ListFormat(LOCALE);
const relative = new Intl.RelativeTimeFormat(LOCALE, { numeric: 'auto' });
export const count = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
const number = (points: number) => String(points).replace('-', '−');
export function percent(share: number): string {
  if (share > 0.99 && share < 1) return 'over 99%';
  return share > 0 && share < 0.01 ? 'under 1%' : `${Math.round(share * 100)}%`;
}
function when(seconds: number): string {
  const ago = Date.now() / 1000 - seconds;
  const unit = TIME_UNITS.find(([, length]) => ago >= length);
  return unit ? relative.format(-Math.floor(ago / unit[1]), unit[0]) : 'just now';
}
const botLabel = (bot: string) => (bot in BOT_HELP ? `${sentenceCase(bot)} bot` : `Bot: ${bot}`);

export const text = {
  product: 'Wayfare',
  allGames: 'All games',
  loading: 'Setting the table…',
  tryAgain: 'Try again',
  cancel: 'Cancel',
  yourTurn: 'Your turn',
  rules: 'Rules',
  rulesOf: (title: string) => `Rules of ${title}`,
  percent,
  number,
  when,
  timeLeft(until: number): string {
    const left = until - Date.now() / 1000;
    const [unit, length] = TIME_UNITS.find(([, length]) => left >= 1.9 * length) ?? TIME_UNITS[2];
    // Rounded down, but a fresh three days should not read as two.
    return `${count(Math.max(0, Math.floor(left / length + 0.1)), unit)} left`;
  },

  home: {
    tagline: 'Journeys for the table, with friends or bots.',
    games: 'Games',
    facts: ({ min_players: min, max_players: max, ...listing }: GameListing) =>
      [
        min === max ? count(min, 'player') : `${min}–${max} players`,
        listing.cooperative && 'Cooperative',
        listing.designers,
      ]
        .filter(Boolean)
        .join(' · '),
    solo: ({ opponent }: GameListing) => `Solo against ${opponent}`,
    expansionRules: (name: string) => `${name}: rules`,
    play: 'Play',
    playGame: (title: string) => `Play ${title}`,
    learn: 'Learn',
    learnGame: (title: string) => `Learn ${title} in a guided game`,
    tables: 'Your tables',
    turns: (tables: number) => (tables > 1 ? `Your turn at ${tables} tables` : 'Your turn'),
    turnOf: (name: string) => `${name} to play`,
    botPlays: 'A bot is playing for you',
    gathering: 'Waiting for players',
    finished: 'Finished',
    forget: 'Remove from this list',
    winners: (names: string[]) => (names.length ? `${list.format(names)} won` : 'Nobody won'),
    teamWon: 'The team won',
    teamLost: 'The team lost',
    lost: (name: string) => `${name} lost`,
    score: (name: string, points: number, resigned: boolean) =>
      `${name}\u00a0${resigned ? 'resigned' : number(points)}`,
    teamScore: (names: string[], points: number) =>
      `${names.join(', ')}: ${count(points, 'point')}`,
    showMore: 'Show more',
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
    byDefault: ({ kind, number }: Schemas['DefaultName']) =>
      DEFAULT_NAMES[kind] + (number === null ? '' : ` ${number}`),
    bot: botLabel,
  },

  setup: {
    title: (game: string) => `New game of ${game}`,
    game: 'Game',
    seat: (seat: number) => `Seat ${seat + 1}`,
    nameAt: (seat: number) => `Name of player ${seat + 1}`,
    solo: 'Solo',
    here: 'Person here',
    friend: 'Friend by link',
    friendHelp: 'You get a link to send',
    botHelp: (bot: string) => BOT_HELP[bot] ?? 'Added by the host',
    botUnfit: (bot: string) => `“${bot}” does not play this set-up`,
    options: 'Set-up',
    none: 'none',
    chosen: (option: string, choice: string) => `${option}: ${choice}`,
    table: 'At the table',
    hints: 'Allow hints',
    hintsHelp: 'Everyone is told when a player asks for one.',
    hintsNeed: (option: string) => `There are hints only with “${option}” on.`,
    components: 'Use your own component file',
    usingFile: (name: string) => `Components: ${name}`,
    standard: 'Use the standard set',
    custom: 'Custom components',
    noTrophies: 'A game with custom components wins no trophy.',
    time: 'Time for each move',
    noLimit: 'No limit',
    days: (days: number) => count(days, 'day'),
    timeHelp: 'When the time runs out, a bot plays that turn.',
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
    time: (days: number) => `${count(days, 'day')} for each move`,
  },

  title: { label: 'Name of the table', optional: 'Optional', change: 'Name this table' },

  player: {
    unnamed: 'Player',
    page: (name: string) => `${name}: your devices and preferences`,
    signedOut: 'This device is signed out. To get back in, choose “Enter a code” on the home page.',
    data: 'Your data',
    dataHelp:
      'This server keeps your name, preferences, devices, tables, crews, clubs, results, puzzles and chat. Nothing else.',
    delete: 'Delete my player',
    deleteTitle: 'Delete your player?',
    deleteHelp:
      'Your devices are signed out, your chat is erased, and tables with no other person are deleted. At the rest you resign and your name is removed, as it is from your clubs’ results. This cannot be undone.',
    deleted: 'Your player is deleted.',
  },

  devices: {
    title: 'Your devices',
    label: (browser?: string, system?: string) =>
      browser && system ? `${browser} on ${system}` : browser || system || 'A program',
    facts: ({ current, seen_at, created_at, notified }: Schemas['DeviceListing']) =>
      [
        current ? 'This device' : `Seen ${when(seen_at)}`,
        `added ${when(created_at)}`,
        notified && 'gets notices',
      ]
        .filter(Boolean)
        .join(' · '),
    signOut: 'Sign out',
    question: (device: string, last: boolean) => ({
      title: `Sign out ${device}?`,
      help: last
        ? 'This is your only device, and you have no recovery link. Only the server’s owner could let you back in.'
        : 'It loses your games at once. They stay yours, and you can add it again.',
      confirm: 'Sign it out',
    }),
  },

  pairing: {
    add: 'Add a device',
    help: (address: string) =>
      `Scan this with the other device, or open ${address} there and type:`,
    code: 'Pairing code',
    link: 'Pairing link',
    limit: (minutes: number) =>
      `It works once, for ${count(minutes, 'minute')}. Whoever uses it can play as you, so keep it to yourself.`,
    expired: 'That code has run out.',
    another: 'Get a new code',
    added: 'The device is added.',
    enter: 'Enter a code',
    title: 'Play here too',
    enterHelp:
      'On a device that has your games, choose your name on the home page and then “Add a device”. Type its code here, or paste your recovery link.',
    lockedOut:
      'With neither, a table’s host can free your seat for you, and the server’s owner can send you a new link.',
    next: 'Continue',
    confirmTitle: (name: string) => `Play here as ${name}?`,
    confirmHelp: (name: string) =>
      `This device gets the games, crews and preferences of ${name}. Go on only if you made this code yourself.`,
    confirm: (name: string) => `I am ${name}`,
    hasGames: (name: string) => `${name} has games, crews or clubs on this device.`,
    previous: { merge: 'Bring them along', sign_out: 'Leave them behind' },
    previousHelp: {
      merge: 'They move for good. That player’s other devices and recovery link stop working.',
      sign_out:
        'This device is signed out of them. Without another device or a recovery link, they are out of reach.',
    },
    done: (name: string) => `You are playing as ${name}.`,
  },

  recovery: {
    title: 'Recovery link',
    offer: 'If this browser’s data is cleared, a recovery link gets your games back.',
    none: 'If you lose every device, or clear this browser’s data, a recovery link gets your games back.',
    made: (at: number) =>
      `Your link was made ${when(at)}. The server has no copy, so it cannot show it again.`,
    make: 'Get a recovery link',
    replace: 'Replace the link',
    question: {
      title: 'Replace your recovery link?',
      help: 'The one that you have stops working.',
      confirm: 'Replace it',
    },
    sharing: {
      title: 'Keep this link',
      help: 'Save it away from this browser: in a password manager, or a note to yourself. Anyone who has it can play as you.',
      link: 'Recovery link',
    },
  },

  rejoin: {
    offer: (name: string) => `${name}’s seat is free to rejoin.`,
    action: 'Rejoin',
    question: (name: string) => ({
      title: `Are you ${name}?`,
      help: 'You will see that seat’s cards, and the whole table is told.',
      confirm: `I am ${name}`,
    }),
    freeing: (name: string) => ({
      title: `Free ${name}’s seat?`,
      help: `This is for when ${name} is locked out. Their devices lose the seat, and whoever opens this table’s link can take it and see its cards. The whole table is told.`,
      confirm: 'Free it',
    }),
  },

  resign: {
    own: 'Resign',
    of: (name: string) => `Resign for ${name}`,
    question: (name: string) => ({
      title: `Resign as ${name}?`,
      help: 'You lose this game, and cannot come back to it. If others can play on, a bot takes your seat.',
      confirm: 'Resign',
      cancel: 'Play on',
    }),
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
  transfer: (name: string) => ({
    title: `Move ${name} to their own device`,
    help: `${name} opens this link there. It works once, and whoever opens it takes that seat from this device.`,
    link: 'Private link',
  }),

  table: {
    undo: 'Undo',
    undoTurn: 'Undo turn',
    undoing: (name: string, scope: 'step' | 'turn') => ({
      title: `Take back ${name}’s ${scope === 'turn' ? 'turn' : 'move'}?`,
      help: `${name} will choose again.`,
      confirm: 'Take it back',
      cancel: 'Keep it',
    }),
    wasted: (why: string) => ({
      title: 'Play it anyway?',
      help: why,
      confirm: 'Play it anyway',
      cancel: 'Choose again',
    }),
    mute: 'Mute',
    unmute: 'Turn the sound on',
    skip: 'Skip ahead',
    nextGame: 'Next game',
    unsent: 'You left before your move was answered, so it may not have been played.',
    sending: 'Sending your move…',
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
    sequel: (move: string) => `Then: ${move.charAt(0).toLowerCase()}${move.slice(1)}.`,
    asked: (name: string) => `${name} asked for a hint.`,
    used: (hints: number) => count(hints, 'hint'),
    usedBy: (name: string, hints: number) => `${name} took ${count(hints, 'hint')}.`,
  },

  guide: {
    label: 'Tip',
    offer: 'Explain things as they come up',
    next: 'Got it',
    again: 'Hear it again',
    stop: 'No more tips',
  },

  chat: {
    empty: 'Nobody has said anything yet.',
    message: 'Message',
    send: 'Send',
    said: (name: string, line: string) => `${name}: ${line}`,
    fresh: 'While you were away',
    unread: (lines: number) => count(lines, 'unread message'),
    notices: {
      left: (name: string) => `${name} left their seat.`,
      freed: (name: string) => `The host freed ${name}’s seat.`,
      rejoined: (name: string) => `${name} rejoined, and can see that seat’s cards.`,
      resigned: (name: string) => `${name} resigned.`,
      late: (name: string) => `${name} ran out of time, so a bot played the turn.`,
      replaced: (name: string) => `A bot was called in for ${name}.`,
      nudged: (name: string) => `${name} was nudged.`,
      declined: (name: string) => `${name} declined the challenge.`,
      bot_removed: () => 'The host removed a bot, so the game will be dealt again.',
    },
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
    resigned: 'Resigned',
    freed: 'Free to rejoin',
    nudge: 'Nudge',
    leave: 'Leave the seat',
    free: 'Free the seat',
    removeBot: 'Remove the bot',
    botSeated: 'A bot has the seat. Until someone moves, you can remove it under Menu, Players.',
  },

  menu: {
    title: 'Menu',
    invite: 'Invite',
    rename: 'Change my name',
    save: 'Save',
    handedOver: (name: string) => `${name} is now on their own device.`,
    handOver: (name: string) => `Move ${name} to their own device`,
    delete: 'Delete this table',
    deleteTitle: 'Delete this table?',
    deleteHelp: 'The game, its chat and its replay go for everyone, and cannot be brought back.',
    deleteConfirm: 'Delete it',
    keep: 'Keep it',
    deleted: 'The table is deleted.',
  },

  preferences: {
    title: 'Preferences',
    effects: 'Sounds and spoken tips',
    sound: 'Chime on my turn',
    notify: 'Notify me on my turn',
    notifyHelp: 'On this device, even while Wayfare is closed.',
    tabOnly:
      'This browser’s push service cannot be used, so notices come only while a tab is open.',
    needsHttps: 'Notices need an https address. The chime and the tab title work.',
    needsInstalling: 'On an iPhone or iPad, add Wayfare to the Home Screen and open it from there.',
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
    beats: (winner: Side, loser: Side) =>
      `${winner.name} beats ${loser.name}, ${number(winner.points)}\u00a0to\u00a0${number(loser.points)}`,
    teamWon: 'You did it!',
    teamLost: 'Not this time',
    tieBroken: 'Level on points, so the tie-break decides.',
    conceded: 'The game ended by resignation',
    resigned: (names: string[], early: boolean) =>
      `${list.format(names)} resigned.${early ? ' These are the scores so far.' : ''}`,
    winner: 'Winner',
    unit: 'Points for',
    sheet: 'Final scores, and where the points came from',
    review: 'Replay and review',
    rematch: 'Rematch',
    playAgain: 'Play again',
    nextMission: 'Next mission',
    nextOpponent: (label: string) => `Next: ${label}`,
    noCrew: 'A game with no crew keeps no trophy.',
    continued: 'A game played on from a replay wins no trophy.',
    /** Spoken at the end of a guided game. */
    press: (headline: string, button: string) => `${headline}. Tap “${button}”.`.replace('!.', '!'),
    joinNext: 'Join the rematch',
    watchNext: 'Watch the rematch',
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
    rename: 'Rename',
    remove: 'Remove',
    deleteTitle: 'Remove this crew?',
    deleteHelp:
      'It leaves your list on every device. Others who play for it keep it, and its link brings it back.',
    deleteConfirm: 'Remove it',
    deleted: 'The crew is removed.',
    sharing: {
      title: 'Share this crew',
      help: 'Anyone with this link can see the book, rename the crew and play for it.',
      link: 'Link to the crew',
    },
  },

  replay: {
    title: 'Replay',
    panel: { log: 'Log', review: 'Review' },
    toPlay: (name: string) => `${name} to play`,
    next: (name: string, move: string) => `${name} plays next: ${move}`,
    unfinished: 'The record ends here',
    first: 'First move',
    previous: 'Previous move',
    play: 'Play the replay',
    pause: 'Pause',
    forward: 'Next move',
    last: 'Last move',
    slider: 'Position in the game',
    perspective: 'Seen by',
    spectator: 'Spectator',
    perspectiveOf: (name: string) => `As ${name}`,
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

  errors: {
    unreachable: 'The server cannot be reached. Check the connection and try again.',
    unanswered:
      'The server has not answered, so this may not have been done. It is safe to try again.',
    retrying: 'No answer yet. Trying again…',
    noCookies:
      'This browser is blocking cookies for this site. Wayfare needs one to keep your seats.',
    unreachableTitle: 'No answer from the server',
    status: (status: number) => `The server could not answer (error ${status}). Try again soon.`,
    file: (name: string, why: string) => `${name} could not be opened. ${why}`,
    fileTooLarge: 'A file may have up to 1 MB.',
    fileEmpty: 'It is empty.',
    blank: 'Type something that can be seen.',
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
