// The log's sentences.
import type { SeatInfo } from '../../contract';
import { t } from '../messages';
import { isAlfred } from '../owners';
import type { Board, Effect, EventOf, GameEvent } from '../types';
import { account, type Account } from './alfred';
import { actionText, effectsText, priceText, spotText } from './effects';
import {
  coinsText,
  countedText,
  crewName,
  isOcean,
  objectiveName,
  ownerNames,
  pointsText,
  sealsText,
  sentences,
  slotName,
  sourceLabel,
  sourceName,
  spaceName,
  specimenName,
  spotName,
  workerMark,
} from './names';

/** A deed, and then its price if it had one. */
const paid = (deed: string, coins: number, knowledge = 0) =>
  sentences(deed, coins + knowledge > 0 && t('log-price', { price: priceText(coins, knowledge) }));

/** `more` are further gains from the same source. */
function gained(
  name: string,
  { effect, source, seat }: EventOf<'gained'>,
  board: Board,
  more: Effect[] = [],
): string {
  if (effect.kind === 'turn_order') return t('log-moves-up', { name });
  const gain = effectsText([effect, ...more]);
  switch (source.kind) {
    case 'space':
      // Alfred also takes what he passes.
      return isAlfred(seat, board)
        ? t('log-gains-on', { name, gain, space: spaceName(source.id, board) })
        : t('log-gains-there', { name, gain });
    case 'lens':
      return t('log-gains-fee', { name, gain });
    case 'finish':
      return t('log-finishes', { name, gain, ocean: isOcean(source.id, board), island: source.id });
    default:
      return t('log-gains', { name, gain, source: sourceName(source) });
  }
}

function skipped(name: string, event: EventOf<'skipped'>, board: Board): string | null {
  const { effect, forced, seat } = event;
  const action = actionText(effect);
  if (effect.price_coins && isAlfred(seat, board))
    return t('log-cannot-go-on', { action, price: coinsText(effect.price_coins) });
  // A second go at a price is only an offer, and most are left.
  if (effect.price_coins && effect.kind !== 'either') return null;
  return t(forced ? 'log-cannot-use' : 'log-passes-up', { name, action });
}

function placed(name: string, event: EventOf<'placed'>, board: Board): string {
  const { seat, spot, tile, penalty, knowledge } = event;
  const worker = workerMark(seat, event.worker, board);
  if (!isAlfred(seat, board)) {
    const deed = t('log-placed', { name, worker, spot: spotText(spot, tile, board) });
    return paid(deed, penalty, knowledge);
  }
  return sentences(
    tile
      ? t('log-ignores-tile', { worker })
      : t('log-placed', { name, worker, spot: spotName(spot) }),
    penalty > 0 && t('log-crowded', { price: coinsText(penalty) }),
  );
}

function goalScored(name: string, event: EventOf<'goal_scored'>, board: Board): string {
  const { seat, round, goal, count, points, lag, total } = event;
  const his = isAlfred(seat, board);
  return sentences(
    his
      ? t('log-alfred-goal', { total, round })
      : t('log-goal', { name, total, things: countedText(board.goals[goal].what, count) }),
    lag > 0 && (his || count > 0) && t('log-goal-lag', { points, lag }),
  );
}

export function narrate(event: GameEvent, board: Board, seats: SeatInfo[]): string | null {
  const owners = ownerNames(seats, board);
  const group = (some: number[]) => ({
    names: some.map((seat) => owners[seat]),
    count: some.length,
  });
  const name = 'seat' in event ? owners[event.seat] : '';

  switch (event.kind) {
    case 'dealt':
    case 'crew_dealt':
    case 'hand_received':
    case 'turn_started':
    case 'out_of_workers':
    case 'rewarded':
      return null;
    case 'crew_kept':
    case 'pair_taken':
    case 'cleaned_up':
      return t(`event-${event.kind}`, { name });
    case 'crew_revealed': {
      const crew = event.cards.map(crewName);
      return t('event-crew_revealed', { name, crew, seals: sealsText(event.seals) });
    }
    case 'round_started':
      return sentences(
        t('event-round_started', { round: event.round }),
        !board.alfred && t('log-turn-order', group(event.order)),
      );
    case 'rewards_started':
      return t('event-rewards_started', { round: event.round });
    case 'placed':
      return placed(name, event, board);
    case 'gained':
      return gained(name, event, board);
    case 'paid':
      return t('event-paid', { name, price: priceText(event.coins, event.knowledge) });
    case 'skipped':
      return skipped(name, event, board);
    case 'moved': {
      const space = spaceName(event.path.at(-1) ?? event.start, board);
      return t('event-moved', { name, space, ocean: isOcean(event.track, board) });
    }
    case 'landed':
      return t('event-landed', { name, island: event.track });
    case 'researched':
    case 'delivered':
    case 'delivery_repeated':
      return t(`event-${event.kind}`, { name, specimen: specimenName(event.specimen) });
    case 'seal_taken': {
      const worker = workerMark(event.seat, event.worker, board);
      return paid(t('event-seal_taken', { name, worker, colour: event.seal }), event.coins);
    }
    case 'stamp_sent':
      return t('event-stamp_sent', {
        name,
        count: 1,
        envelope: event.envelope,
        emptied: event.emptied,
      });
    case 'tent_pitched':
    case 'camp_revisited': {
      const space = spaceName(event.space, board);
      return paid(t(`event-${event.kind}`, { name, space }), event.coins);
    }
    case 'unlocked':
    case 'borrowed': {
      const spot = spotText(event.spot, event.tile, board);
      return paid(t(`event-${event.kind}`, { name, spot }), event.coins);
    }
    case 'objective_taken':
    case 'objective_claimed':
    case 'objective_waived': {
      const deed = t(`event-${event.kind}`, {
        name,
        objective: objectiveName(event.objective, board),
        slotted: Boolean(event.slot),
        slot: event.slot ? slotName(event.slot) : '',
      });
      return paid(deed, event.coins);
    }
    case 'crew_claimed':
    case 'crew_copied':
      return t(`event-${event.kind}`, {
        name,
        crew: crewName(event.card),
        worker: event.worker ?? 0,
      });
    case 'envelope_opened': {
      const { envelope, first, second } = event;
      if (!first.length) return t('log-no-stamps', { envelope });
      return sentences(
        t('log-first', { ...group(first), envelope }),
        second.length > 0 && t('log-second', group(second)),
      );
    }
    case 'stamps_halved': {
      const { envelope, lost } = event;
      const losses = lost.map(
        (count, seat) => count > 0 && t('log-loses', { name: owners[seat], count, envelope }),
      );
      return sentences(...losses) || null;
    }
    case 'goal_scored':
      return goalScored(name, event, board);
    case 'final_scored': {
      const source = sourceLabel(event.source);
      const scores = event.points.flatMap((points, seat) =>
        points > 0 ? t('log-share', { name: owners[seat], points: pointsText(points) }) : [],
      );
      return scores.length ? t('log-final', { source, scores }) : t('log-final-none', { source });
    }
    case 'game_over': {
      // No seat wins when Alfred does.
      const winners = event.winners.length ? event.winners : [seats.length];
      return sentences(
        t('event-game_over', { ...group(winners), points: event.scores[winners[0]] }),
        winners.length === 1 && event.tie_break && t(`tie-${event.tie_break}`),
      );
    }
    default: {
      const { deed, why } = account(event, board) ?? {};
      // A choice's reason comes before the deed, so it must say what it is about.
      const lead = event.kind === 'alfred_chose' && t('alfred-picks', { what: event.what });
      return sentences(deed ?? lead, why);
    }
  }
}

/** One step of an update against Alfred. Its stamps, and his gains, are each told together. */
export function accountOf(events: GameEvent[], board: Board, seats: SeatInfo[]): Required<Account> {
  const name = t('alfred');
  const stamps = events.filter((event) => event.kind === 'stamp_sent');
  const gains = events
    .filter((event) => event.kind === 'gained')
    .filter(({ seat }) => isAlfred(seat, board));
  const accounts = events.map((event): Account => {
    if ([...stamps.slice(1), ...gains.slice(1)].some((other) => other === event)) return {};
    if (event === gains[0]) {
      const more = gains.slice(1).map(({ effect }) => effect);
      return { deed: gained(name, event, board, more) };
    }
    if (event !== stamps[0] || stamps.length < 2)
      return account(event, board) ?? { deed: narrate(event, board, seats) ?? undefined };
    const emptied = stamps.some((stamp) => stamp.emptied);
    const { envelope } = event;
    return { deed: t('event-stamp_sent', { name, count: stamps.length, envelope, emptied }) };
  });
  const all = (part: keyof Account) => sentences(...accounts.map((one) => one[part]));
  return { deed: all('deed'), why: all('why') };
}
