// The table as it lay part of the way through an update, by taking its later events back.
// The events say what changed, so this is book-keeping, and decides nothing.
import { ownersOf } from '../owners';
import type { Alfred, Board, Frame, GameEvent, View } from '../types';

type Solo = View & { alfred: Alfred };

interface Facts {
  board: Board;
  /** The view before the update. */
  before: View;
  /** Those before the event that is being taken back. */
  earlier: GameEvent[];
}

const COUNTERS = {
  vp: 'score',
  coins: 'coins',
  knowledge: 'knowledge',
  evolution: 'evolution',
} as const;

const without = <Item>(items: Item[], gone: Item) => items.filter((item) => item !== gone);

function stand(view: View, seat: number, worker: number, spot: string | null): void {
  ownersOf(view)[seat].workers[worker - 1].spot = spot;
  for (const [id, state] of Object.entries(view.spots)) {
    state.workers = state.workers.filter((one) => one.seat !== seat || one.worker !== worker);
    if (id === spot) state.workers.push({ seat, worker });
  }
}

/** No event lists what a cleanup clears away, so that comes from the view before. */
function undoCleanup(view: Solo, { before, earlier }: Facts): void {
  const { round, beagle, scrolls, display } = structuredClone(before);
  Object.assign(view, { round, beagle, scrolls, display, phase: 'rewards' });
  view.alfred.resting = before.alfred?.resting ?? [];
  for (const { seat, workers } of ownersOf(before))
    for (const { number, spot } of workers) stand(view, seat, number, spot);
  for (const event of earlier) {
    if (event.kind === 'placed') stand(view, event.seat, event.worker, event.spot);
    if (event.kind === 'objective_taken' || event.kind === 'alfred_discarded')
      view.display = view.display.filter((id) => id !== event.objective);
    if (event.kind === 'seal_taken' && event.scroll) {
      const scroll = view.scrolls[event.scroll - 1];
      scroll[scroll.findIndex((seal) => seal === event.seal)] = null;
    }
  }
}

function undoHis(view: Solo, event: GameEvent, { board, before, earlier }: Facts): void {
  const { alfred, museum } = view;
  const { seat } = alfred;
  switch (event.kind) {
    case 'alfred_reshuffled':
      alfred.face_up = before.alfred?.face_up ?? [];
      break;
    case 'alfred_drew':
      alfred.face_up = without(alfred.face_up, event.card);
      alfred.card = null;
      alfred.reshuffles = false;
      break;
    case 'alfred_tried':
      alfred.option = null;
      break;
    case 'alfred_rested':
      alfred.resting = without(alfred.resting, event.worker);
      break;
    case 'alfred_discarded':
      if (event.objective) {
        const offered = [...view.display, event.objective];
        view.display = Object.keys(board.objectives).filter((id) => offered.includes(id));
      }
      break;
    case 'placed':
      stand(view, seat, event.worker, null);
      break;
    case 'unlocked':
      Object.assign(view.spots[event.spot], { locked: true, lens: null });
      alfred.lenses++;
      break;
    case 'moved':
      if (event.track in alfred.explorers) alfred.explorers[event.track] = event.start;
      else alfred.ship = event.start;
      break;
    case 'landed':
      delete alfred.explorers[event.track];
      break;
    case 'gained':
      if (event.source.kind === 'ribbon') delete view.ribbons_taken[event.source.id];
      break;
    case 'researched':
      alfred.researched = without(alfred.researched, event.specimen);
      break;
    case 'delivered':
      museum.displayed = without(museum.displayed, event.specimen);
      museum.delivered = without(museum.delivered, event.specimen);
      if (!earlier.some(({ kind }) => kind === 'delivered'))
        Object.assign(museum, {
          row_coins: before.museum.row_coins,
          multiplier: before.museum.multiplier,
        });
      break;
    case 'seal_taken': {
      alfred.workers[event.worker - 1].seals.pop();
      const place = earlier.findLast((one) => one.kind === 'alfred_chose')?.target.place;
      if (event.seal === 'purple') view.purple_seals++;
      else if (event.scroll && place) view.scrolls[event.scroll - 1][place - 1] = event.seal;
      break;
    }
    case 'stamp_sent':
      view.envelopes[event.envelope - 1].stamps[seat]--;
      view.envelopes[event.envelope - 1].first = before.envelopes[event.envelope - 1].first;
      if (event.stack) alfred.stacks[event.stack - 1]++;
      else alfred.used_stamps++;
      break;
    case 'tent_pitched':
      view.camps[event.space] = without(view.camps[event.space], seat);
      alfred.tents++;
  }
}

function undo(view: Solo, event: GameEvent, facts: Facts): void {
  const [player] = view.players;
  if (event.kind === 'cleaned_up') undoCleanup(view, facts);
  else if (event.kind === 'game_over') view.phase = 'rewards';
  else if (event.kind === 'final_scored') player.score -= event.points[player.seat];
  else if (event.kind === 'stamps_halved')
    for (const owner of ownersOf(view)) {
      view.envelopes[event.envelope - 1].stamps[owner.seat] += event.lost[owner.seat];
      owner.used_stamps -= event.lost[owner.seat];
    }
  else if ('seat' in event && event.seat === view.alfred.seat) undoHis(view, event, facts);
  else if (event.kind === 'goal_scored') {
    player.score -= event.total;
    view.goals_scored = event.round - 1;
  } else if (event.kind === 'gained' && event.effect.kind in COUNTERS)
    player[COUNTERS[event.effect.kind as keyof typeof COUNTERS]] -= event.effect.amount;
}

/** The view once the first `done` of the frame's events have happened. Nobody is to move in it. */
export function rewind({ view: last, events, board }: Frame, done: number, before: View): View {
  if (!last.alfred || !before.alfred) return last;
  const view: Solo = structuredClone({
    ...last,
    alfred: last.alfred,
    to_move: null,
    decision: null,
    pending: [],
  });
  for (let index = events.length - 1; index >= done; index--)
    undo(view, events[index], { board, before, earlier: events.slice(0, index) });

  const { score, coins, evolution, bonus_space } = before.alfred;
  const counted = events.slice(0, done).flatMap((event) => ('after' in event && event.after) || []);
  Object.assign(view.alfred, counted.at(-1) ?? { score, coins, evolution, bonus_space });
  // Figures that are worked out would give the outcome away, so they wait for the end.
  Object.assign(view.alfred, { projected: before.alfred.projected, books: before.alfred.books });
  view.occupied_sections = board.spots.flatMap(({ id, section }) =>
    section && view.spots[id].workers.length ? section : [],
  );
  return view;
}
