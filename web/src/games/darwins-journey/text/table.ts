// The labels and explanations on the table's parts.
import type {
  Alfred,
  Board,
  Counted,
  Decision,
  Effect,
  HeldCrew,
  Need,
  Player,
  Seal,
  Spot,
  Worker,
} from '../types';
import { effectsText, givesText } from './effects';
import {
  capital,
  count,
  countedName,
  crewName,
  list,
  needText,
  ordinal,
  sealsNoun,
  sealsText,
} from './names';

export const sectionText = {
  tabs: 'Parts of the table',
  names: {
    diaries: 'Diaries',
    supplies: 'Supplies',
    chart: 'Chart',
    museum: 'Museum',
    sheet: 'Rewards',
    board: 'Board',
  },
  ownBoard: 'My board',
  sheets: { draft: 'Draft', starting_objectives: 'Pairs', copy_crew: 'Crew' } as Partial<
    Record<Decision['kind'], string>
  >,
  moves: 'there is a move here',
};

export const diaryText = {
  region: 'Diaries',
  squares: 'Always open',
  needs: (seals: Seal[]) =>
    seals.length ? `Needs a worker with ${sealsNoun(seals)}` : 'Needs no seals',
  glass: (glass: Spot['glass']) =>
    ({
      round: 'Holds any number of workers',
      square: 'Holds any number of workers, with no penalty',
      lens: 'Holds one worker',
    })[glass],
  locked: (cost: number) => `Locked: ${count(cost, 'coin')} to unlock from the small diary`,
  lens: (owner: string, fee: number) =>
    `${owner}’s lens: it earns ${count(fee, 'coin')} when a rival comes`,
  here: (names: string[]) => `Here: ${list(names)}`,
  distinction: (metal: string, seals: number) =>
    `${capital(metal)} distinction: a worker with ${seals} seals`,
  distinctionHere: (bonus: string, gold: boolean) =>
    `Here it gives ${bonus}${gold ? ', on top of silver' : ''}`,
  worker: (name: string, worker: string) => `${name}’s ${worker}`,
  crowded: 'Crowded',
  crowdedHelp: (penalty: number, cut: number) =>
    `A worker is already in this section, so another pays a penalty of ${count(penalty, 'coin')}${cut ? `, less your discount of ${cut}` : ''}`,

  split: 'split',
  stop: 'stop',
};

export const academyText = {
  title: 'Scrolls',
  seal: (seal: Seal, scroll: number) => `${capital(seal)} seal on scroll ${scroll}`,
  scroll: (scroll: number) => `Scroll ${scroll}`,
  price: (coins: number) =>
    `A seal from this scroll costs ${count(coins, 'coin')}, plus the worker’s next slot`,
  cleanup: 'After each round the top scroll is cleared and the rest slide up',
  purple: (left: number) => `${count(left, 'purple seal')} left`,
};

export const envelopeText = {
  title: 'Envelopes',
  name: (number: number) => `Envelope ${number}`,
  reward: (place: number, effects: Effect[]) =>
    `${place === 1 ? 'First' : 'Second'} place ${givesText(effects)}`,
  stamps: (name: string, stamps: number) => `${name}: ${count(stamps, 'stamp')}`,
  help: 'The most stamps take first place. Paid after every round. Those rewarded lose half their stamps here',
};

export const objectiveText = {
  title: 'Objectives',
  deck: (metal: string, left: number) => `${capital(metal)} objectives: ${left} left in the stack`,
  refresh: 'New ones are laid out after each round',
  tile: (metal: string) => `${capital(metal)} objective`,
  need: (need: Need, have: number | undefined) =>
    capital(needText(need)) +
    (have === undefined ? '' : `: ${have >= need.count ? 'met' : `${have} of ${need.count}`}`),
  claimed: 'Claimed',
  reserve: 'Reserve',
  reserveHelp: 'Objectives wait here until you meet and claim them',
  slot: (points: number, effects: Effect[]) =>
    `An objective claimed here scores ${count(points, 'point')} at the end${effects.length ? `. It also ${givesText(effects)}` : ''}`,
  slotCost: (coins: number) => `Putting a tile here costs ${count(coins, 'coin')}`,
  lastSlots: (points: number) =>
    `The last silver and gold slots together add ${count(points, 'point')}`,
};

export const chartText = {
  region: 'Sea chart',
  title: 'The Galápagos',
  subtitle: 'surveyed by H.M.S. Beagle, 1835',
  island: (id: string) => `Island ${id}`,
  ocean: 'Ocean',
  controls: 'Move about the chart',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  whole: 'Show the whole chart',
  keys: 'The arrow keys pan, plus and minus zoom, and 0 shows the whole chart.',
  gives: (effects: Effect[]) => `Stopping here ${givesText(effects)}`,
  nothing: 'Stopping here gives nothing',
  start: 'The start',
  end: (points: number) => `The end: the first to arrive gains ${count(points, 'more point')}`,
  specimen: (name: string) => `Stopping here researches ${name}`,
  beagleHere: 'The Beagle lies here, and sails on once this round’s goal is scored',
  banner: (island: string) =>
    `Reaching or passing this banner lands your explorer on island ${island}`,
  beagleStop: (round: number) => `The Beagle lies here in round ${round}`,
  ribbon: (points: number) => `Ribbon: ${count(points, 'point')} for the first explorer across`,
  ribbonTaken: (name: string) => `Taken by ${name}`,
  lag: (points: number) => `Lag marker: ${count(points, 'point')}`,
  lagHelp: 'Comes off your Beagle goal whenever it lies between your ship and the Beagle',
  camp: (space: string) => `Campsite at ${space}`,
  pitch: (number: number, coins: number, owner: string | undefined) =>
    `Pitch ${number}: ${owner ? `${owner}’s tent` : coins ? count(coins, 'coin') : 'free'}`,
  goal: (round: number) => `Beagle goal of round ${round}`,
  goalPays: (points: number, what: Counted) =>
    `${count(points, 'point')} for each ${countedName(what, 1)}`,
  goalLine: (points: number, what: Counted) =>
    `This round’s goal: ${count(points, 'point')} for each ${countedName(what, 1)}`,
  goalStanding: (name: string, { points, lag, total }: NonNullable<Player['goal']>) =>
    `${name} would score ${total}${lag ? ` (${points}, less ${lag} for lagging)` : ''}`,
  goalScored: 'Already scored',
};

export const museumText = {
  title: 'Museum',
  displayed: 'On display since the set-up',
  delivered: 'On display, delivered by a player',
  missing: 'Not yet delivered',
  researched: 'You have researched it',
  liesAt: (space: string) => `Found at ${space}`,
  rowCoin: (colour: string) => `A coin for the first delivery to the ${colour} row`,
  multiplier: (times: number) => `Each book scores ${count(times, 'point')} at the end`,
  multiplierHelp: 'Every full row of the museum adds 1',
  evolution: 'Theory of evolution',
  step: (step: number, books: number) => `Evolution step ${step}${books ? `: book ${books}` : ''}`,
  stepHelp: (times: number) =>
    `At the end, your last book’s number × the museum’s ${times} is scored`,
};

export const playerText = {
  board: (name: string) => `${name}’s board`,
  points: (score: number) => `${count(score, 'point')} so far`,
  projected: (score: number, over: boolean) => `${over ? 'Final' : 'Projected'}: ${score}`,
  projectedHelp: 'The score if this round’s goal and the end of the game were scored now',
  coinsHelp: (per: number) => `Every ${per} left at the end score a point`,
  knowledge: (n: number) => `${n} temporary knowledge`,
  lenses: (n: number) => `${count(n, 'lens', 'lenses')} left to place`,
  explorers: (n: number) => `${count(n, 'explorer')} still aboard`,
  explorersHelp: 'Sail past a banner to land one',
  books: (n: number) => `${count(n, 'book')} on the evolution track`,
  workers: 'Workers',
  worker: ({ number, seals }: Worker) =>
    `Worker ${number}: ${seals.length ? sealsText(seals) : 'no seals'}`,
  away: (spot: string) => `At ${spot}`,
  unearned: 'Joins you when you claim an objective on the first gold slot',
  medal: (metal: string) => `Has the ${metal} distinction`,
  sealSlot: (worker: number, slot: number) => `Worker ${worker}, seal slot ${slot}`,
  sealSlotHelp: (board: Board, slot: number) =>
    [
      board.seal_costs[slot - 1] > 0 &&
        `Filling it costs ${count(board.seal_costs[slot - 1], 'coin')} more`,
      slot === board.silver_seals && 'It earns the silver distinction: bonuses in the diaries',
      slot === board.gold_seals && 'It earns the gold distinction: more bonuses in the diaries',
      board.scoring.seal_points[slot] > 0 &&
        `A worker with ${slot} seals scores ${board.scoring.seal_points[slot]} at the end`,
    ].filter((line) => line !== false),
  honours: (seals: number) => `A worker’s ${seals}th seal`,
  seal: (seal: Seal) => `${capital(seal)} seal${seal === 'purple' ? ': counts as any colour' : ''}`,
  crew: 'Crew',
  tents: 'Tents',
  tent: (number: number, pitched: boolean) => `Tent ${number}${pitched ? ', pitched' : ''}`,
  tentGives: (effects: Effect[]) =>
    effects.length ? `Pitching it also ${givesText(effects)}` : 'It has no reward of its own',
  allTents: (points: number) => `Pitching every tent scores ${count(points, 'point')} at the end`,
  stamps: 'Stamps',
  stack: (number: number, left: number) => `Stack ${number}: ${count(left, 'stamp')}`,
  stackGives: (effects: Effect[]) => `Emptying it ${givesText(effects)}`,
  used: 'used',
  usedStamps: (n: number) => count(n, 'used stamp'),
  usedHelp: 'They can be sent again once your stacks run out',
  specimens: 'Specimens',
  researched: (done: boolean) => (done ? 'Researched' : 'Not researched'),
  summary: (name: string, place: number) => `${name}, ${ordinal(place)} in turn order`,
  summaryLines: (player: Player, workers: number, alfred: Alfred | null) => [
    `${count(player.score, 'point')}, projected ${player.projected}`,
    `${count(player.coins, 'coin')}, ${alfred ? `on bonus space ${alfred.bonus_space}` : `${player.knowledge} knowledge`}, ${count(workers, 'worker')} to place`,
  ],
  reserved: (place: number) => `Has reserved ${ordinal(place)} place in the next order`,
  showBoard: 'Choose to see this board',
  players: 'Players in turn order',
};

export const crewText = {
  card: (id: string) => `The ${crewName(id)}, crew card ${id}`,
  needs: (seals: Seal[]) => `Needs one worker with ${sealsNoun(seals)}`,
  gives: (effects: Effect[]) => `Claiming it ${givesText(effects)}`,
  starts: (seal: Seal) => `Starts one of your workers with a ${seal} seal`,
  standing: ({ claimed_by, closest_worker, short, missing }: HeldCrew) => {
    if (claimed_by !== null) return `Claimed by worker ${claimed_by}`;
    if (closest_worker === null) return 'No worker can claim it any more';
    if (!short) return `Worker ${closest_worker} can claim it`;
    const wild = missing.length - short;
    const standIn =
      wild > 0 ? `, and its wild ${wild > 1 ? 'seals stand' : 'seal stands'} in for ${wild}` : '';
    return `Worker ${closest_worker} is ${count(short, 'seal')} short. It lacks ${sealsText(missing)}${standIn}`;
  },
  hosted: (id: string) => `Has claimed the ${crewName(id)}`,
  toGo: (short: number) => (short ? `${short} to go` : 'ready'),
  hidden: 'A crew card, face down',
};

export const trayText = {
  region: 'This turn',
  round: 'Round',
  roundOf: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  from: (source: string) => `From ${source}`,
  now: 'Now',
  toCome: 'Still to come',
  latest: 'Latest move:',
  more: (steps: number) => `and ${steps} more`,
  objective: (metal: string) => `${metal} objective`,
  claims: 'Claim',
  claim: (what: string) => `Claim the ${what}`,
  goal: ({ total, lag }: NonNullable<Player['goal']>) =>
    `Goal so far: ${total}${lag ? ` (−${lag} for lagging)` : ''}`,
  goalBrief: ({ total }: NonNullable<Player['goal']>) => `so far ${total}`,
  back: 'Back',
  skip: 'Skip',
  stop: 'Stop here',
  endTurn: 'End turn',
  goOn: 'Go on',
  keepPlaying: 'Keep playing',
  anyway: (what: string) => `${what} anyway`,
  skipWarning: (effects: Effect[]) => `You would give up: ${effectsText(effects)}.`,
  claimWarning: (things: string[], last: boolean) =>
    `You can still claim ${list(things)}.${last ? ' This is your last chance.' : ''}`,
  anObjective: 'an objective',
  crewCard: (id: string) => `the ${crewName(id)}`,
  reopen: 'Last rewards',
};

export const sheetText = {
  draft: (pick: number) => `Crew draft: card ${pick} of 3`,
  draftHelp: 'Keep one; the rest pass on. Its corner seal starts a worker.',
  soloDraftHelp: 'Keep three, one at a time. A corner seal starts a worker.',
  waitingFor: (name: string) => `${name} is choosing.`,
  pairs: 'Starting objectives',
  pairsHelp: 'Take a pair. The last in turn order chooses first.',
  soloPairsHelp: 'Take one of the pairs.',
  pair: (number: number) => `Pair ${number}`,
  takenBy: (name: string) => `Taken by ${name}`,
  copy: 'Borrow a talent',
  rewards: (round: number) => `Rewards of round ${round}`,
  order: 'Turn order',
  goal: 'Beagle goal',
  goalSum: (things: number, each: number, lag: number) =>
    `${things}×${each}${lag ? ` −${lag} lag` : ''}`,
  halving: 'Those rewarded lose half their stamps on that envelope.',
  cleanup: 'Workers come home, and the Beagle sails on.',
  noStamps: 'no stamps',
  earlier: 'see the log',
  toCome: 'still to come',
  close: 'Close',
  nextRound: (round: number) => `On to round ${round}`,
};

export const scoreText = {
  projected: 'Projected final score',
  final: 'Final scoring',
  source: 'Points from',
  inPlay: 'Scored on the voyage',
  total: 'Total',
  atTheEnd: 'Scored at the end',
  books: (books: number, times: number) => `${count(books, 'book')} × ${times}`,
};
