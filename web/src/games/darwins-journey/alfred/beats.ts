// Cuts an update in which Alfred acts into steps that can be followed one at a time.
import { sceneOf } from '../layout/places';
import { isAlfred } from '../owners';
import { type Account, accountOf } from '../text';
import type { Frame, GameEvent } from '../types';

type Kind = GameEvent['kind'];

export interface Beat extends Required<Account> {
  events: GameEvent[];
  /** Whether it is something that he does, and not the player's step or the round's end. */
  his: boolean;
  /** What to have in sight. With none, the view stays. */
  places: string[];
  ms: number;
}

const UNTOLD: Kind[] = ['dealt', 'turn_started', 'out_of_workers', 'rewarded'];
const ROUND_STEPS: Kind[] = ['rewards_started', 'envelope_opened', 'goal_scored', 'cleaned_up'];
const MS = { own: 650, least: 650, perLetter: 20, most: 4200 };

const isDeed = (event: GameEvent, { board }: Frame) =>
  'seat' in event &&
  isAlfred(event.seat, board) &&
  ![...UNTOLD, ...ROUND_STEPS].includes(event.kind);

export const alfredActs = (frame: Frame) => frame.events.some((event) => isDeed(event, frame));

/** Coins over his limit belong with the gain that brought them. */
const spills = (event: GameEvent) => event.kind === 'alfred_exchanged' && event.what === 'coins';

/** Whether it gives the reason for the event after it, or pays for that. */
function leadsIn(event: GameEvent, run: GameEvent[]): boolean {
  if (event.kind === 'alfred_chose') return !event.target.spaces;
  if (event.kind === 'alfred_exchanged') return !spills(event);
  return event.kind === 'rewards_started' || (event.kind === 'paid' && event === run[0]);
}

function continues(run: GameEvent[], event: GameEvent, frame: Frame): boolean {
  const last = run.findLast(({ kind }) => !UNTOLD.includes(kind));
  if (!last || UNTOLD.includes(event.kind)) return true;
  if (isDeed(last, frame) !== isDeed(event, frame)) return false;
  if (spills(event) || leadsIn(last, run)) return true;
  if (!isDeed(event, frame))
    return !ROUND_STEPS.includes(event.kind) || [last, event].every(isGoal);
  if (event.kind === 'stamp_sent' && last.kind === 'stamp_sent')
    return event.envelope === last.envelope;
  if (event.kind === 'gained' && last.kind === 'gained')
    return event.source.kind === last.source.kind && event.source.id === last.source.id;
  return event.kind === 'paid' && last.kind === 'placed';
}

export const isGoal = ({ kind }: GameEvent) => kind === 'goal_scored';

function placesOf(event: GameEvent, { board, view }: Frame): string[] {
  const seat = board.players;
  const area = (name: string) =>
    board.spots.filter((spot) => spot.area === name).map(({ id }) => `spot:${id}`);
  switch (event.kind) {
    case 'alfred_reshuffled':
      return ['alfred:cards'];
    case 'alfred_drew':
      return ['alfred:card'];
    case 'alfred_tried': {
      if (event.failed === 'no_specimen') return ['museum'];
      if (event.failed !== 'diary_occupied') return ['alfred:card'];
      return area(event.option.kind === 'unlock' ? 'small' : 'special');
    }
    case 'alfred_chose':
      return (event.target.spaces ?? []).map((id) => `space:${id}`);
    case 'alfred_rested':
      return [`home:${seat}-${event.worker}`];
    case 'alfred_discarded':
      return ['display'];
    case 'alfred_advanced':
      return [`alfred:space-${event.path.at(-1)}`];
    case 'alfred_bonus_card':
      return [`alfred:bonus-${event.card}`];
    case 'landed':
      return board.tracks.flatMap(({ id, spaces }) =>
        id === event.track ? `space:${spaces[0].id}` : [],
      );
    case 'researched': {
      const space = Object.keys(view.specimens).find((id) => view.specimens[id] === event.specimen);
      return [space ? `space:${space}` : `cell:${event.specimen}`];
    }
    case 'gained': {
      const { kind, id } = event.source;
      if (event.effect.kind === 'evolution') return [`evolution:${event.seat}`];
      if (kind === 'lap') return [`alfred:space-${board.alfred?.bonus_spaces}`];
      return kind === 'space' || kind === 'ribbon' ? [`space:${id}`] : [];
    }
    case 'envelope_opened':
    case 'stamps_halved':
      return [`envelope:${event.envelope}`];
    case 'goal_scored':
      return ['sheet'];
    default:
      return [sceneOf(event) ?? []].flat();
  }
}

export function beatsOf(frame: Frame): Beat[] {
  const runs: GameEvent[][] = [];
  for (const event of frame.events) {
    // The results count the final scores up.
    if (event.kind === 'final_scored') break;
    const run = runs.at(-1);
    if (run && continues(run, event, frame)) run.push(event);
    else runs.push([event]);
  }
  return runs.map((events, index) => {
    const his = events.some((event) => isDeed(event, frame));
    const { deed, why } = accountOf(events, frame.board, frame.seats);
    // The player knows what they have just done, and is looking at it.
    const own = index === 0 && !his && !events.some(({ kind }) => ROUND_STEPS.includes(kind));
    // The goal comes with the whole sheet of rewards.
    const letters = events.some(isGoal) ? Infinity : deed.length + why.length;
    const reading = Math.min(MS.most, MS.least + letters * MS.perLetter);
    const places = own ? [] : events.flatMap((event) => placesOf(event, frame));
    return { events, his, deed, why, places, ms: own ? MS.own : reading };
  });
}
