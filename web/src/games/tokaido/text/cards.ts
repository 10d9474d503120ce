// The names of places and cards, and what each does.
import type { Board, Power, SouvenirKind } from '../types';

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
export const coins = (count: number) => counted(count, 'coin');
export const points = (count: number) => counted(count, 'point');
export const listed = (things: string[]) => new Intl.ListFormat('en-GB').format(things);

const names: Record<string, string> = {
  spring: 'Hot spring',
  zenemon: 'Zen-emon',
  misoshiru: 'Miso shiru',
  taimeshi: 'Tai meshi',
  sandogasa: 'Sando-gasa',
  sumie: 'Sumi-e',
  ukiyoe: 'Ukiyo-e',
  'guide-paddy': 'Paddy guide',
  'guide-mountain': 'Mountain guide',
  'guide-sea': 'Sea guide',
  legend: 'Legendary object',
  cherry: 'Cherry tree',
  gamble: 'Gaming room',
};

/** Most ids are their own name, as are those that a custom component file adds. */
export const nameOf = (id: string) =>
  names[id] ?? id[0].toUpperCase() + id.slice(1).replace(/[-_]/g, ' ');

const STRANGERS: Record<string, string | undefined> = {
  shokunin: 'a pedlar',
  kuge: 'a noble',
  miko: 'a shrine maiden',
};

/** Someone met on the road, as a sentence calls them. */
export const stranger = (id: string) =>
  STRANGERS[id] ?? `${/^[aeiou]/i.test(nameOf(id)) ? 'an' : 'a'} ${nameOf(id).toLowerCase()}`;

/** The two ends of the road have names. */
export const town = (board: Board, space: number) =>
  space === 0 ? 'Kyoto' : space === board.spaces.length - 1 ? 'Edo' : null;

export const glosses: Record<string, string | undefined> = {
  dango: 'Dumplings',
  nigirimeshi: 'Rice balls',
  misoshiru: 'Miso soup',
  tempura: 'Fried prawns',
  yakitori: 'Grilled chicken',
  tofu: 'Bean curd',
  sushi: 'Fish on rice',
  soba: 'Cold noodles',
  unagi: 'Grilled eel',
  fugu: 'Pufferfish',
  donburi: 'Rice bowl',
  udon: 'Thick noodles',
  taimeshi: 'Bream and rice',
  sashimi: 'Sliced raw fish',
  koma: 'Spinning top',
  gofu: 'Lucky charm',
  washi: 'Fine paper',
  hashi: 'Chopsticks',
  uchiwa: 'Round fan',
  yunomi: 'Teacup',
  manju: 'Steamed buns',
  konpeito: 'Sugar stars',
  kamaboko: 'Fish cake',
  daifuku: 'Sweet rice cake',
  ocha: 'Green tea',
  sake: 'Rice wine',
  haori: 'Jacket',
  yukata: 'Summer robe',
  geta: 'Wooden clogs',
  kanzashi: 'Hairpin',
  sandogasa: 'Sedge hat',
  furoshiki: 'Wrapping cloth',
  netsuke: 'Carved toggle',
  jubako: 'Tiered box',
  shikki: 'Lacquerware',
  shamisen: 'Lute',
  sumie: 'Ink painting',
  ukiyoe: 'Woodblock print',
  hiroshige: 'The painter',
  chuubei: 'The courier',
  kinko: 'The ronin',
  yoshiyasu: 'The official',
  satsuki: 'The orphan',
  mitsukuni: 'The elder',
  sasayakko: 'The geisha',
  hirotada: 'The priest',
  umegae: 'The street musician',
  zenemon: 'The merchant',
  jirocho: 'The gambler',
  daigoro: 'The boy',
  nampo: 'The gourmet',
  gotozaemon: 'The souvenir seller',
  miyataka: 'The superstitious woman',
  kita: 'The old woman',
  shodo: 'Brush and ink',
  emaki: 'Picture scroll',
  buppatsu: 'Sacred bowl',
  ema: 'Prayer plaque',
  murasame: 'Sword of rain',
  masamune: 'Master’s sword',
  shokunin: 'A pedlar',
  samurai: 'A warrior',
  kuge: 'A noble',
  miko: 'A shrine maiden',
};

export const souvenirKinds: Record<SouvenirKind | 'legend', string> = {
  object: 'Small object',
  food: 'Food',
  clothing: 'Clothing',
  art: 'Art',
  legend: 'Legendary object',
};

export const powers: Record<Power, string> = {
  none: 'No special power.',
  inn_panorama: 'Paints a panorama part at each inn but the last.',
  inn_encounter: 'Has an encounter at each inn but the last.',
  cheaper_meals: 'Pays 1 coin less for every meal.',
  two_encounters: 'Draws two encounters and keeps one.',
  offered_meal: 'At each inn, is offered a free dish in place of buying one.',
  spring_and_achievement_bonus: 'Scores 1 more for each hot spring and achievement.',
  cheapest_souvenir_free:
    'Gets the cheapest of two or three souvenirs free, if able to pay for all.',
  extra_gift: 'The bank adds 1 coin to each gift made at a temple.',
  encounter_bonus: 'Gains 1 point and 1 coin at every encounter.',
  dearest_souvenir_for_one: 'Pays 1 coin for the dearest souvenir of each purchase.',
  inn_gamble: 'May gamble at each inn but the last.',
  inn_souvenir: 'Draws a free souvenir at each inn but the last.',
  meal_bonus: 'Each meal also scores its printed price.',
  panorama_coin: 'Gains 1 coin at every panorama stop.',
  both_at_temple: 'May both give and buy an amulet at a temple.',
  both_at_encounter: 'May both meet a stranger and buy a calligraphy at an encounter.',
};

export const powerOf = (board: Board, traveler: string) =>
  `${nameOf(traveler)}: ${powers[board.travelers[traveler].power]}`;

/** The stop whose description a power amends. */
export const powerStops: Partial<Record<Power, string>> = {
  inn_panorama: 'inn',
  inn_encounter: 'inn',
  cheaper_meals: 'inn',
  offered_meal: 'inn',
  two_encounters: 'encounter',
  encounter_bonus: 'encounter',
  spring_and_achievement_bonus: 'spring',
  cheapest_souvenir_free: 'village',
  dearest_souvenir_for_one: 'village',
  extra_gift: 'temple',
  inn_gamble: 'inn',
  inn_souvenir: 'inn',
  meal_bonus: 'inn',
  panorama_coin: 'panorama',
  both_at_temple: 'temple',
  both_at_encounter: 'encounter',
};

export function encounterEffect(board: Board, id: string): string {
  const { gives, amount, panorama } = board.encounters[id];
  return {
    souvenir: 'Gives a souvenir.',
    points: `Gives ${points(amount)}.`,
    coins: `Gives ${coins(amount)}.`,
    gift: `Gives the temple ${coins(amount)} in the traveler’s name.`,
    panorama: `Shows the next part of the ${nameOf(panorama ?? id).toLowerCase()}.`,
  }[gives];
}

export function stopEffect(board: Board, kind: string): string {
  const springs = [...new Set(Object.values(board.springs))].sort((a, b) => a - b);
  const effects: Record<string, string | undefined> = {
    inn: `Everyone stops here. A meal scores ${board.meal_points}, and early guests have more choice.`,
    village: `Up to three souvenirs are for sale. Different kinds in a set score ${board.set_points.join(', ')}.`,
    temple: 'Give 1 to 3 coins for a point each. The most generous score again at the end.',
    encounter: 'Meet a stranger, who brings coins, points, a souvenir, a view or a temple gift.',
    spring: `Bathe for ${springs.join(' or ')} points.`,
    farm: `Work for ${coins(board.farm_coins)}.`,
  };
  return (
    effects[kind] ??
    `Paint the next of its ${counted(board.panoramas[kind], 'part')}. Each scores 1 more than the last.`
  );
}

export const contests: Record<string, string> = {
  gourmet: 'The highest total of printed meal prices',
  bather: 'The most hot springs',
  chatterbox: 'The most encounters',
  collector: 'The most souvenirs',
};

export const achievementTerms = (board: Board, id: string) =>
  id in board.panoramas
    ? `The first to finish this panorama scores ${board.achievement_points}.`
    : `${contests[id]} scores ${board.achievement_points} at the end.`;
