// Toko Island's part of the text catalogue.
import type { OptionText, Trophy } from '../contract';
import type { InstrumentName } from './trophies';
import type {
  Goal,
  Level,
  Mission,
  Outcome,
  Size,
  Special,
  Token,
  Tool,
  Treasure,
  Zone,
} from './types';

export const count = (amount: number, thing: string) =>
  `${amount} ${thing}${amount === 1 ? '' : 's'}`;
const capital = (words: string) => words[0].toUpperCase() + words.slice(1);
const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const both = new Intl.ListFormat('en-GB', { type: 'conjunction' });

export const TREASURES: Record<Treasure, string> = {
  tiki: 'tiki',
  mask: 'mask',
  jade: 'jade stone',
  necklace: 'necklace',
  fossil: 'fossil',
  comb: 'feather comb',
};
export const WHERE: Record<Zone, string> = {
  beach: 'on the beach',
  jungle: 'in the jungle',
  mountains: 'in the mountains',
};
const piece = (size: Size, treasure: Treasure) => `${size} ${TREASURES[treasure]}`;
const anyOf = (treasures: Treasure[]) => either.format(treasures.map((one) => TREASURES[one]));
const oneOf = (treasures: Treasure[]) =>
  either.format(treasures.map((one) => `a ${TREASURES[one]}`));
const space = (row: number, column: number) => `row ${row}, column ${column}`;

export const names = {
  treasure: (treasure: Treasure) => capital(TREASURES[treasure]),
  piece: (size: Size, treasure: Treasure) => capital(piece(size, treasure)),
  hole: (zone: Zone, number: number) =>
    `${{ beach: 'Beach', jungle: 'Jungle', mountains: 'Mountain' }[zone]} hole ${number}`,
  missions: {
    lamarck: 'Lamarck',
    kablik: 'Kablik',
    herschel: 'Herschel',
    darwin: 'Darwin',
  } satisfies Record<Mission, string>,
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' } satisfies Record<Level, string>,
  specials: {
    plus2: '+2 token',
    times2: '×2 token',
    plus3: '+3 token',
    extra_card: 'Extra card token',
    rake: 'Rake token',
    shovel: 'Shovel token',
    pickaxe: 'Pickaxe token',
  } satisfies Record<Special, string>,
  expedition: (mission: Mission, level: Level): string => `${names.missions[mission]}, ${level}`,
};

export const specialEffects: Record<Special, string> = {
  plus2: 'Two more digs this turn.',
  times2: 'Twice as many digs this turn.',
  plus3: 'Three more digs this turn.',
  extra_card: 'Turn up a second card, and hunt for both.',
  rake: 'Any tool digs on the beach.',
  shovel: 'Any tool digs in the jungle.',
  pickaxe: 'Any tool digs in the mountains.',
};

export const missionWishes: Record<Mission, string> = {
  lamarck: 'Any treasure of any size will do. Be quick for a shiny trophy.',
  kablik: 'Small treasures score the most.',
  herschel: 'Fill whole rows and columns of the cabinet with the right sizes.',
  darwin: 'Find as many of the treasures on each card as possible.',
};

export const table = {
  island: 'The island',
  pane: 'The ship and the collection',
  ship: 'The ship',
  cabinet: 'The collection cabinet',
  mission: 'The mission',
  crew: 'The crew',
  hole: (hole: string, sizes: Size[]) =>
    `${hole}: ${sizes.length ? `${both.format(sizes)} ${sizes.length > 1 ? 'tokens' : 'token'}, face down` : 'nothing face down'}`,
  remembered: (size: Size, treasure: Treasure) => `Seen here: ${piece(size, treasure)}`,
  faceUp: (size: Size, treasure: Treasure, hole: string) =>
    `${capital(piece(size, treasure))}, from ${hole.toLowerCase()}`,
  count: 'Count it for the card. That takes one dig.',
  barred: {
    empty: 'This hole is empty.',
    all_turned: 'Everything here is already face up.',
    no_tool: 'Pick a tool on the ship first.',
    other_zone: 'This tool cannot dig here.',
    no_actions: 'No digs are left. End the turn.',
    busy: 'The treasure that was just found comes first.',
    over: 'The game is over.',
  },
  hand: (tool: Tool, left: number, digs: number) =>
    `${capital(tool)}: ${left} of ${count(digs, 'dig')} left`,
  stop: 'End turn',
  look: 'Let everyone have a look first.',
  stopDetail: 'Face-up tokens go back, so take a good look first.',
  bay: (digs: number) => `Tools with ${count(digs, 'dig')}`,
  times: (digs: number) => `×${digs}`,
  tool: (tool: Tool, digs: number) => `${capital(tool)} ×${digs}`,
  toolDetail: (zone: Zone, digs: number) => `Turns ${count(digs, 'token')} ${WHERE[zone]}.`,
  toolOut: 'One tool a turn. End this turn first.',
  specialDetail: 'Once a game. Choose it, then a tool.',
  specialIdle: 'It goes with a tool, at the start of a turn.',
  specialUseless: 'It can do nothing now.',
  wanted: (treasures: Treasure[]) => `Wanted: ${anyOf(treasures)}`,
  alreadyFound: (treasures: Treasure[]) =>
    `Found: ${both.format(treasures.map((one) => TREASURES[one]))}`,
  serve: 'Give the treasure to this card.',
  moveOn: 'Collect this card',
  moveOnDetail: 'It costs no dig, but its other treasures will not score.',
  pile: (cards: number) => `${count(cards, 'card')} face down`,
  cardsCollected: (collected: number, cards: number) => `${collected} of ${cards} cards collected`,
  card: (treasures: Treasure[], collected: boolean) =>
    `${collected ? 'Collected' : 'Still to find'}: ${anyOf(treasures)}`,
  measure: (goal: Goal, progress: number) =>
    goal.measure === 'points' ? count(progress, 'point') : `${count(progress, 'tool')} left`,
  needs: (goal: Goal, shiny: boolean): string => {
    const amount = shiny ? goal.legendary : goal.trophy;
    const more = amount ? ` and ${table.measure(goal, amount)}` : '';
    return `A ${shiny ? 'shiny ' : ''}trophy needs ${count(goal.cards, 'card')}${more}`;
  },
  sizePoints: (size: Size, points: number) => `A ${size} treasure scores ${count(points, 'point')}`,
  shelf: (treasure: Treasure, found: Size[], all: number) =>
    `${capital(TREASURES[treasure])}: ${found.length} of ${all} collected` +
    (found.length ? ` (${both.format(found)})` : ''),
  space: (row: number, column: number, size: Size, treasure: Treasure | null) =>
    `${capital(space(row, column))}: ${treasure ? piece(size, treasure) : `free, ${size}`}`,
  scoresNow: (points: number) => `Scores ${count(points, 'point')} now.`,
  wrongSize: 'This space is for another size.',
  line: (line: 'row' | 'column', number: number, points: number, full: boolean) =>
    `${capital(line)} ${number}: ${count(points, 'point')}${full ? ', scored' : ' when full'}`,
  setAside: (size: Size, treasure: Treasure) => `Set aside: ${piece(size, treasure)}`,
  playing: ' is playing',
  aid: 'Memory aid: tokens that have been seen show their picture.',
};

export const prompts = {
  over: 'The expedition is over.',
  dealing: 'Loading the ship…',
  theirs: (name: string, zone: Zone | null) =>
    zone ? `${name} is digging ${WHERE[zone]}.` : `${name} is picking a tool.`,
  tool: (name: string) => `${name}: pick a tool on the ship.`,
  armed: (name: string, token: Special) => `${name}: now pick a tool. ${specialEffects[token]}`,
  dig: (name: string, zone: Zone, left: number) =>
    `${name}: turn a token ${WHERE[zone]} (${left}\u00a0left).`,
  count: (name: string) => `${name}: a face-up token fits the card. Take it!`,
  stop: (name: string) => `${name}: take a good look, then end your turn.`,
  serve: (name: string) => `${name}: choose a card for this treasure.`,
  place: (name: string) => `${name}: choose its space in the cabinet.`,
};

export const log = {
  cardDrawn: (treasures: Treasure[], extra: boolean) =>
    `The ${extra ? 'extra card' : 'card now'} asks for ${oneOf(treasures)}.`,
  toolChosen: (name: string, tool: Tool, digs: number, zone: Zone, token: Special | null) =>
    `${name} takes a ${tool}${token ? ` with the ${names.specials[token].toLowerCase()}` : ''},` +
    ` and has ${count(digs, 'dig')} ${WHERE[zone]}.`,
  turned: (name: string, size: Size, hole: string, face: Treasure | null) =>
    `${name} turns over a ${face ? piece(size, face) : `${size} token`} at ${hole.toLowerCase().replace(/ (?=\d)/, '\u00a0')}.`,
  found: (name: string, size: Size, treasure: Treasure, counted: boolean) =>
    counted
      ? `${name} spends a dig to take the ${piece(size, treasure)} that is face up!`
      : `The ${piece(size, treasure)} is a match!`,
  placed: (name: string, treasure: Treasure, at: { row: number; column: number }, points: number) =>
    `${name} puts the ${TREASURES[treasure]} in ${space(at.row, at.column)}` +
    `${points ? `, and scores ${count(points, 'point')}` : ''}.`,
  scored: (treasure: Treasure, points: number) =>
    `The ${TREASURES[treasure]} scores ${count(points, 'point')}.`,
  setAside: (size: Size, treasure: Treasure) =>
    `The cabinet has no ${size} space left, so the ${TREASURES[treasure]} is set aside.`,
  collected: (total: number, cards: number, unfinished: boolean) =>
    unfinished
      ? `The unfinished card has a find, so it counts as card ${total} of ${cards}.`
      : `That makes ${total} of the ${cards} cards.`,
  movedOn: (name: string, total: number, cards: number) =>
    `${name} collects the card and moves on. That makes ${total} of the ${cards} cards.`,
  stopped: (name: string, tokens: number, tools: number) =>
    `${name} ${tokens ? `puts back ${count(tokens, 'token')}` : 'ends the turn'}.` +
    (tools ? ` The ship has ${count(tools, 'tool')} left.` : ''),
  ended: {
    lost: 'The tools have run out, so the expedition is lost.',
    completed: 'The crew wins, but falls short of the mission’s goal.',
    trophy: 'The crew wins, and meets the mission’s goal!',
    legendary: 'The crew wins, with a legendary result!',
  } satisfies Record<Outcome, string>,
};

export const moves = {
  tool: (tool: Tool, digs: number, token: Special | null) =>
    `Take a ${tool} ×${digs}${token ? ` with the ${names.specials[token].toLowerCase()}` : ''}`,
  turn: (hole: string) => `Dig at ${hole.toLowerCase()}`,
  count: (hole: string) => `Count the face-up token at ${hole.toLowerCase()}`,
  serve: (extra: boolean) => `Give it to the ${extra ? 'extra' : 'top'} card`,
  place: (row: number, column: number) => `Put it in ${space(row, column)}`,
  moveOn: (extra: boolean) => `Move on from the ${extra ? 'extra' : 'top'} card`,
  stop: 'End the turn',
};

/** For hints and reviews. */
export const coach = {
  bonus: 'a legendary result',
  reminder: (size: Size, treasure: Treasure, matches: boolean) =>
    `a ${piece(size, treasure)} seen earlier, which ${matches ? 'matches' : 'does not match'}`,
  tool: (digs: number, zone: Zone, token: Special | null) =>
    `${count(digs, 'action')} ${WHERE[zone]}.${token ? ` ${specialEffects[token]}` : ''}`,
  token: ({ size, face, matches }: Token, worth: number | null) =>
    `A ${face ? piece(size, face) : `${size} token`}` +
    `${worth === null ? '' : ` worth ${count(worth, 'point')}`}${matches ? ', which matches' : ''}.`,
  serve: (wanted: Treasure[]) => `For the card that wants ${oneOf(wanted)}.`,
  moveOn: (wanted: Treasure[]) => `Collects the card without ${oneOf(wanted)}.`,
  place: (points: number) =>
    points ? `Scores ${count(points, 'point')}.` : 'Completes no line yet.',
  stop: (unused: number) =>
    `Ends the turn${unused ? `, leaving ${count(unused, 'action')} unused` : ''}.`,
};

export const sources: Record<string, string> = {
  cards: 'Cards',
  small: 'Small treasures',
  medium: 'Medium treasures',
  large: 'Large treasures',
  rows: 'Full rows',
  columns: 'Full columns',
  treasures: 'Treasures',
};

export const optionTexts = {
  mission: { label: 'Mission', choices: names.missions },
  level: { label: 'Level', choices: names.levels },
  token: { label: 'Special token', choices: { null: 'No token', ...names.specials } },
  memory_aid: {
    label: 'Memory aid',
    help: 'Tokens that have been seen keep their picture, and hints are allowed. A trophy won this way is marked.',
  },
} satisfies Record<string, OptionText>;

export const provenance =
  'The standard tokens, tools and cards are our reconstruction, and may differ from the box.';

export const book = {
  title: 'Trophy book',
  tally: (won: number, places: number, shiny: number) =>
    `${won} of ${places} trophies${shiny ? `, ${shiny} shiny` : ''}`,
  status: (trophy: Omit<Trophy, 'id'> | null) =>
    trophy
      ? `${trophy.shiny ? 'Shiny trophy' : 'Trophy'}${trophy.aided ? ', won with the memory aid' : ''}${trophy.box ? ', played on the box' : ''}`
      : 'Not won yet',
  place: (expedition: string, status: string) => `${expedition}: ${status}`,
  earned: (token: Special) => `${names.specials[token]}: earned`,
  locked: (token: Special) => `${names.specials[token]}: not earned yet`,
  earnBy: (line: string) => `Win every ${line} trophy to earn it.`,
  needsCrew: 'A crew earns tokens by filling rows and columns of its trophy book.',
  play: 'Play this mission',
};

export const outcomes: Record<Outcome, { title: string; line: string }> = {
  lost: { title: 'Out of tools!', line: 'The island keeps its secrets this time. Try again!' },
  completed: {
    title: 'The crew wins!',
    line: 'Every card is collected, but there is no trophy this time.',
  },
  trophy: { title: 'A trophy!', line: 'The crew wins. The trophy is in its book.' },
  legendary: { title: 'Legendary!', line: 'The crew wins. The shiny trophy is in its book.' },
};

export const result = {
  /** For a result that put nothing in a book. */
  unkept: (shiny: boolean) => ({
    title: shiny ? 'A legendary win!' : 'The crew wins!',
    line: `Every card is collected, and the mission’s ${shiny ? 'highest ' : ''}goal is met.`,
  }),
  short: (goal: Goal, progress: number) =>
    `The trophy needs ${table.measure(goal, goal.trophy)}: ${goal.trophy - progress} more.`,
};

/** Each is spoken to a small child, so it is one short sentence. */
export const tipTexts = {
  label: 'What to do',
  card: (treasures: Treasure[]) => `Find the ${anyOf(treasures)}!`,
  goal: (cards: number) => `Collect all ${cards} cards to win!`,
  special: 'Tap this for a stronger turn!',
  tool: 'Pick a tool!',
  dig: 'Tap a token to turn it!',
  remember: 'Remember where this one is!',
  count: 'This one fits, so take it!',
  stop: 'Tap here to end the turn!',
  watch: (name: string) => `Watch what ${name} finds!`,
  place: 'Put it in a space of its size!',
  serve: 'Choose a card for it!',
  hunt: 'Look for the others too!',
  moveOn: 'Tap the arrow to take the card!',
  /** Where several people share the device. */
  to: (name: string, tip: string) => `${name}, ${tip[0].toLowerCase()}${tip.slice(1)}`,
};

export const treasureNotes: Record<Treasure, string> = {
  tiki: 'A small carved figure. In many Pacific stories, Tiki is the very first person.',
  mask: 'Māori carvers cut faces like this in wood, to watch over a house or a canoe.',
  jade: 'A tough green river stone. Māori call it pounamu, and hand it down in families.',
  necklace: 'Made of pāua, a New Zealand sea snail whose shell shimmers blue and purple inside.',
  fossil: 'The coiled shell of a sea creature that lived with the dinosaurs, turned to stone.',
  comb: 'Its feathers come from the kea, a cheeky parrot that lives high among snowy peaks.',
};

export const scholarNotes: Record<Mission, { name: string; note: string }> = {
  lamarck: {
    name: 'Jean-Baptiste Lamarck',
    note: 'A French naturalist who sorted out the animals with no backbone: worms, snails, crabs and more.',
  },
  kablik: {
    name: 'Josefina Kablik',
    note: 'A Czech botanist who tramped the hills in all weathers for plants and fossils. Several carry her name.',
  },
  herschel: {
    name: 'Caroline Herschel',
    note: 'A German astronomer who swept the sky night after night, and spotted eight comets.',
  },
  darwin: {
    name: 'Charles Darwin',
    note: 'An English naturalist who sailed round the world, then worked out how living things change over the ages.',
  },
};

export const instrumentNotes: Record<InstrumentName, { name: string; note: string }> = {
  magnifier: {
    name: 'Magnifying glass',
    note: 'Its curved glass makes a beetle’s foot look huge.',
  },
  vials: {
    name: 'Vials',
    note: 'Little corked bottles that bring pond water and seeds safely home.',
  },
  microscope: { name: 'Microscope', note: 'Its lenses show a whole zoo in one drop of water.' },
  hourglass: {
    name: 'Hourglass',
    note: 'Sailors turned one every half hour to keep the ship’s time.',
  },
  lyre: {
    name: 'Lyre',
    note: 'A small harp from ancient times, and still a sign for bright ideas.',
  },
  camera: {
    name: 'Camera',
    note: 'The first ones were so slow that people had to sit still for minutes.',
  },
  sundial: { name: 'Sundial', note: 'A clock with no moving parts: a shadow points at the hour.' },
  graphometer: {
    name: 'Graphometer',
    note: 'Map makers aimed it at two landmarks to read the angle between.',
  },
  telescope: {
    name: 'Telescope',
    note: 'A lens at each end of the tube brings the Moon’s craters close.',
  },
  compass: {
    name: 'Compass',
    note: 'Its needle is a magnet that swings to north, even in thick fog.',
  },
  globe: { name: 'Globe', note: 'The only map on which every sea and land has its true shape.' },
  sextant: {
    name: 'Sextant',
    note: 'It measures the height of a star, which tells a ship where it is.',
  },
};

export const rules = {
  goal: 'The goal',
  goalText: (cards: number, tools: number) =>
    `You are one crew, and you win or lose together. Collect all ${cards} treasure cards before the ship’s ${tools} tools run out, and you win. The mission decides whether your win also earns a trophy.`,
  turn: 'Your turn',
  steps: {
    tool: 'Pick a tool. Its bay says how many digs you get. A rake digs on the beach, a shovel in the jungle, a pickaxe in the mountains.',
    dig: 'Each dig turns the top face-down token of one hole. Dig deeper in the same hole, or try another.',
    find: 'If the token shows any treasure on the card, you collect both, and a new card turns up. A token still face up from this turn can count for the new card, for one dig.',
    stop: 'End your turn. The other tokens go back face down where they were, and the tool is gone. Remember what you saw: nothing here will remind you, unless the memory aid is on.',
  },
  missions: 'The four missions',
  missionRules: (mission: Mission, points: Record<string, number>): string =>
    ({
      lamarck: 'Just collect the cards. The tool in your hand counts as used.',
      kablik: `A small treasure scores ${points.small}, a medium one ${points.medium} and a large one ${points.large}.`,
      herschel:
        'Put each treasure on a free space of its size, for good. Full rows and columns score. With no such space it is set aside, and the card still counts.',
      darwin:
        'Each different treasure on a card scores 1. After the first, you may hunt on or move on for free. If the tools run out, a card with a find counts as collected.',
    })[mission],
  specials: 'Special tokens',
  specialsText:
    'A full row or column of the trophy book earns a token for good. Take one along on a mission, and use it once, together with a tool.',
  treasures: 'The treasures',
  components: 'About these pieces',
  componentsText:
    'Toko Island is by Marie and Wilfried Fort. This unofficial edition has its own art, and its standard components are a reconstruction: the mix of tokens and tools, the holes, the cards and Herschel’s cabinet fit the rulebook’s numbers, but may differ from the box. Which instrument is on which trophy is our choice, as are the hourglass and the globe. An owner can load the real lists as a component file.',
};
