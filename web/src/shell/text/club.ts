// The words of a club's pages.
import type { Schemas } from '../../api/types';
import { count, text } from '../text';

type Unrated = NonNullable<Schemas['ClubResult']['unrated']>;

const list = new Intl.ListFormat('en');
const decimal = new Intl.NumberFormat('en', { maximumFractionDigits: 2 });
const signed = new Intl.NumberFormat('en', { signDisplay: 'always' });
const day = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const UNRATED: Record<Unrated, string> = {
  cooperative: 'Cooperative, so not rated',
  alone: 'Not rated: played alone',
  position: 'Not rated: a custom position',
  components: 'Not rated: custom components',
  hints: 'Not rated: hints allowed',
  bots: 'Not rated: a bot has a seat',
  guests: 'Not rated: a shared device',
};

export const clubText = {
  club: 'Club',
  noClub: 'No club',
  cannotOpen: 'This club cannot be opened',
  reconnecting: 'The connection is lost, so this may be out of date. Reconnecting…',
  members: (members: number) => count(members, 'member'),
  notify: 'Notify me of challenges and my turn',
  tabs: {
    label: 'Parts of the club',
    play: 'Play',
    standings: 'Standings',
    seasons: 'Seasons',
    members: 'Members',
    rules: 'Rules',
  },
  nameOf: ({ name, default_name }: Schemas['Person']) =>
    default_name ? text.seats.byDefault(default_name) : name,
  rated: (unrated: Unrated | null) => (unrated ? UNRATED[unrated] : 'Rated'),
  date: (at: number) => day.format(at * 1000),

  home: {
    title: 'Clubs',
    help: 'A private place to find a game, with standings, seasons and your games on the box.',
    more: (tables: number) => count(tables, 'more table'),
  },

  founding: {
    start: 'Start a club',
    name: 'Name of the club',
    ownName: 'Your name in the club',
    confirm: 'Start the club',
  },

  joining: {
    title: (club: string) => `Join ${club}?`,
    help: (members: number) =>
      `It has ${count(members, 'member')}. They will see your name, and the games that you play there.`,
    confirm: 'Join the club',
    cannot: 'This invitation does not work',
    incomplete: 'The link is incomplete. Ask for it again.',
    known: 'Already a member on another device?',
  },

  inviting: {
    invite: 'Invite',
    title: 'Invite people to the club',
    help: 'Anyone with this link can join, and then see all of the club.',
    link: 'Invitation',
    replace: 'Replace the link',
    question: {
      title: 'Replace the invitation?',
      help: 'The link that you have sent out stops working. Members stay.',
      confirm: 'Replace it',
    },
    alone: 'You are the only member so far. Send the invitation to the others.',
  },

  tables: {
    new: 'New table',
    which: 'Which game?',
    waiting: 'Open tables',
    noneWaiting: 'No table is waiting for players. Open one, or challenge a member.',
    own: 'Your games',
    playing: 'Games to watch',
    challenged: 'You are challenged',
    join: 'Join',
    yours: 'In play',
    declined: 'The challenge was declined',
    watch: 'Watch',
    keptFor: (names: string[]) => `Waiting for ${list.format(names)}`,
    manage: 'Manage this table',
    manageBriefly: 'Manage',
    ownHelp:
      'This is your own game. You can resign for someone who has missed their last deadline or, with no time limit, has kept it waiting a week.',
    forfeit: (name: string) => ({
      title: `Resign for ${name}?`,
      help: `This is for when ${name} has stopped playing. It counts as their loss.`,
      confirm: 'Resign for them',
    }),
    closing: {
      title: 'Close this table?',
      help: 'The game and its chat go for everyone, and it has no result.',
      confirm: 'Close the table',
    },
  },

  table: {
    anyMember: 'Any member',
    anyMemberHelp: 'Shown on the club’s page',
    challenge: 'Challenge',
    challengeHelp: 'The seat is kept for them',
    you: 'You',
    ratedHelp:
      'It is rated unless it has hints, a bot, two people at one device, or a component file that is not the club’s. With no time limit, a bot can be called in after a week’s wait.',
    challenged: (name?: string | null) =>
      name ? `${name} challenges you` : 'A seat is kept for you',
    accept: 'Accept',
    decline: 'Decline',
    declined: 'You have declined.',
    keptFor: ({ name, declined }: Schemas['InvitedPlayer']) =>
      declined ? `${name} declined` : `Kept for ${name}`,
    allKept: 'The free seats are kept for those who were challenged. You can stay to watch.',
    openSeat: 'Open it to any member',
    sharing: {
      title: 'The link to this table',
      help: 'It works for the club’s members only.',
      link: 'Link to the table',
    },
    toClub: 'To the club',
    toSeason: 'League table',
    lending: {
      title: 'Let a bot play for you?',
      help: 'This game is rated. If bots make over a third of your moves, it counts as resigning.',
      confirm: 'Let it play',
    },
    forfeitHelp: 'In a rated game, leaving over a third of your moves to bots counts as resigning.',
  },

  results: {
    title: 'Recent results',
    history: 'History',
    none: 'No game has been finished yet.',
    export: 'Export as CSV',
    logBox: 'Log a box game',
    box: 'On the box',
    guest: 'guest',
    bot: 'bot',
    corrected: 'Corrected',
    loggedBy: (name: string) => `Logged by ${name}`,
    round: (season: string, round: number) => `${season}, round ${round}`,
    change: (points: number) => signed.format(points).replace('-', '−'),
    ratingChange: 'Change of rating',
    resigned: 'resigned',
    replay: 'Replay',
    correct: 'Correct',
    correcting: 'Correct this result',
    correctHelp: 'The places decide the ratings, which are then worked out again.',
    place: 'Place',
    score: 'Score',
    of: (what: string, name: string) => `${what} of ${name}`,
    delete: 'Delete',
    deleting: {
      title: 'Delete this result?',
      help: 'It leaves the history, and the ratings are worked out again without it.',
      confirm: 'Delete it',
    },
  },

  standings: {
    none: 'No rated game has been played yet.',
    place: 'Place',
    name: 'Name',
    rating: 'Rating',
    games: 'Games',
    wins: 'Wins',
    ratingOf: ({ rating, provisional }: Schemas['Standing']) =>
      `${rating}${provisional ? '?' : ''}`,
    help: 'Everyone starts at 1500. A rating marked ? rests on fewer than five games, and is listed after the rest.',
    recomputing: 'The ratings are being worked out again after a correction.',
    showAll: 'Show everyone',
    books: 'Trophy books',
    noCrews: 'No crew has played at the club yet.',
    crew: (trophies: number, games: number) =>
      `${text.crew.trophies(trophies)} · ${count(games, 'game')} here`,
  },

  roster: {
    search: 'Find a member',
    organiser: 'Organiser',
    since: (at: number) => `Member since ${day.format(at * 1000)}`,
    rename: 'Change the name',
    promote: 'Make an organiser',
    demote: 'Make an ordinary member',
    remove: 'Remove from the club',
    removing: (name: string) => ({
      title: `Remove ${name}?`,
      help: 'They resign their games here, and their results stay. The invitation is replaced, so that they cannot come back with it.',
      confirm: 'Remove them',
    }),
    leave: 'Leave the club',
    leaving: (last: boolean, heir?: string) => ({
      deleteTitle: 'Leave this club?',
      deleteHelp: last
        ? 'You are its last member, so the club and all its results are deleted.'
        : `${heir ? `You are its only organiser, so ${heir} takes over. ` : ''}You resign your games here, and your results stay. To come back you need the invitation.`,
      deleteConfirm: 'Leave',
      keep: 'Stay',
      deleted: 'You have left the club.',
    }),
    renameClub: 'Rename the club',
    delete: 'Delete the club',
    deleteTitle: 'Delete this club?',
    deleteHelp:
      'Its tables, results, seasons and house rules go for everyone, and cannot be brought back. Export the results first if you want them.',
    deleted: 'The club is deleted.',
  },

  profile: {
    gone: 'This person is not a member now.',
    challenge: 'Challenge',
    none: 'No rated game yet.',
    provisional: 'The ? goes after five games.',
    chart: (first: number, last: number) => `Rating over time, from ${first} to ${last}`,
    rivals: 'Head to head',
    rivalsHelp: (name: string) => `The rated games in which ${name} finished:`,
    against: 'Against',
    ahead: 'Ahead',
    level: 'Level',
    behind: 'Behind',
  },

  seasons: {
    new: 'New season',
    none: 'A season is a league in rounds. An organiser picks the game and the members, and Wayfare opens the tables.',
    naming: 'Name of the season',
    size: 'At each table',
    rounds: 'Rounds',
    usualRounds: 'Automatic',
    who: (chosen: number) => `Members (${chosen})`,
    howMany: (most: number) => `Choose from 2 to ${most} members.`,
    start: 'Start the season',
    progress: ({ round, rounds, over }: Schemas['SeasonListing']) =>
      over ? 'Finished' : round ? `Round ${round} of ${rounds}` : 'About to start',
    league: (over: boolean) => (over ? 'Final table' : 'League table'),
    champions: (names: string[]) =>
      `${list.format(names)} ${names.length > 1 ? 'share the season' : 'wins the season'}`,
    points: 'Points',
    number: (points: number) => decimal.format(points),
    earned: (points: number) => `${decimal.format(points)} ${points === 1 ? 'point' : 'points'}`,
    pointsHelp:
      'First place scores 6 and last place 0, with even steps between. A bye scores 3. Wins break a tie.',
    round: (round: number) => `Round ${round}`,
    status: {
      upcoming: 'To come',
      playing: 'Being played',
      played: 'Played',
      walkover: 'Walkover',
      void: 'No result',
      bye: 'Bye',
    },
    absent: 'left',
    voidHelp: 'An organiser can log one.',
    heldUp: (why: string) => `The next round cannot open yet. ${why}`,
    toTable: 'Go to the table',
    onTheBox: 'Play it on the box',
    next: 'Open the next round',
    opening: {
      title: 'Open the next round now?',
      help: 'It would open by itself when this round’s games have ended. Those go on.',
      confirm: 'Open it',
    },
    delete: 'Delete the season',
    deleting: {
      title: 'Delete this season?',
      help: 'Its league table and the rounds to come go. Its results stay, and its open tables go on.',
      confirm: 'Delete it',
    },
  },

  rules: {
    title: 'House rules',
    help: 'A component file changes a game’s cards and figures. Those that the club keeps are offered at set-up, and games with them are rated.',
    making: 'To make one, edit the file from this command:',
    command: (game: string) => `wayfare components export ${game} --out house.toml`,
    none: 'The club keeps none yet.',
    standard: 'The standard set',
    add: 'Add a component file',
    name: 'Name of these house rules',
    keep: 'Keep them',
    download: (name: string) => `Download ${name}`,
    delete: (name: string) => `Delete ${name}`,
    deleting: (name: string) => ({
      title: `Delete the house rules “${name}”?`,
      help: 'Tables that use them go on. Results stay, but those from the box can no longer be corrected.',
      confirm: 'Delete them',
    }),
  },
};
