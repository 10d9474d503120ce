// The log's sentences.
import type { SeatInfo } from '../../contract';
import { isAlfred } from '../owners';
import type { Board, Effect, EventOf, GameEvent } from '../types';
import { account, type Account } from './alfred';
import { effectsText, priceText, spotText, verbText } from './effects';
import {
  ALFRED,
  capital,
  count,
  countedName,
  crewName,
  list,
  objectiveName,
  ownerNames,
  sealsNoun,
  slotName,
  sourceLabel,
  sourceName,
  spaceName,
  spotName,
  theSpecimen,
  trackName,
  workerName,
} from './names';

const paying = (coins: number, knowledge = 0) =>
  coins + knowledge ? `, paying ${priceText(coins, knowledge)}` : '';

const PICKS: Record<EventOf<'alfred_chose'>['what'], string> = {
  spot: 'a spot',
  unlock: 'a lock',
  row: 'a row',
  seal: 'a seal',
  envelope: 'an envelope',
  specimen: 'a specimen',
  explorer: 'an explorer',
  spaces: 'where to act',
  camp: 'a campsite',
};

export const TIE_BREAKS = {
  evolution: 'The tie goes to the player furthest along the evolution track.',
  coins: 'The tie goes to the player with the most coins.',
  shared: 'The win is shared.',
  alfred: `With everything level, the tie goes to ${ALFRED}.`,
};

const SCORED_FOR: Record<string, string> = {
  seals: 'workers’ seals',
  tents: 'pitching every tent',
  evolution: 'the theory of evolution',
};

/** `more` are further gains from the same source. */
function gained(
  who: string,
  { effect, source, seat }: EventOf<'gained'>,
  board: Board,
  more: Effect[] = [],
): string {
  const gain = effectsText([effect, ...more]);
  if (effect.kind === 'turn_order') return `${who} will move up the turn order.`;
  // Alfred also takes what he passes.
  if (source.kind === 'space')
    return `${who} gains ${gain} ${isAlfred(seat, board) ? `on ${spaceName(source.id, board)}` : 'there'}.`;
  if (source.kind === 'lens') return `${who} owns the lens there, and gains ${gain}.`;
  if (source.kind === 'finish')
    return `${who} is first to the end of ${trackName(source.id, board)}, and gains ${gain}.`;
  // A lasting gain has a phrase of its own after it, which "from" would run into.
  return ['vp', 'coins', 'knowledge', 'evolution'].includes(effect.kind)
    ? `${who} gains ${gain} from ${sourceName(source)}.`
    : `${capital(sourceName(source))} gives ${who} ${gain}.`;
}

function skipped(
  who: string,
  { effect, forced, seat }: EventOf<'skipped'>,
  board: Board,
): string | null {
  if (effect.price_coins && isAlfred(seat, board))
    return `${who} cannot go on to ${verbText(effect)} for ${priceText(effect.price_coins)}.`;
  // A second go at a price is only an offer, and most are left.
  if (effect.price_coins && effect.kind !== 'either') return null;
  return `${who} ${forced ? 'cannot' : 'passes up a chance to'} ${verbText(effect)}.`;
}

function placedByAlfred({ seat, worker, spot, tile, penalty }: EventOf<'placed'>, board: Board) {
  const where = tile ? 'a special tile, and ignores its action' : spotName(spot);
  const crowded = penalty ? `${paying(penalty)} for the crowded diary` : '';
  return `${ALFRED} sends ${workerName(seat, worker, board)} to ${where}${crowded}.`;
}

function goalScored(who: string, event: EventOf<'goal_scored'>, board: Board): string {
  if (isAlfred(event.seat, board)) {
    const lag = event.lag ? `: ${event.points}, less ${event.lag} for lagging` : '';
    return `${who} scores ${event.total ? count(event.total, 'point') : 'nothing'} for round ${event.round}${lag}.`;
  }
  const things = `${event.count || 'no'} ${countedName(board.goals[event.goal].what, event.count)}`;
  const scores = `${who} scores ${event.total ? count(event.total, 'point') : 'nothing'} on the Beagle goal`;
  return event.lag && event.count
    ? `${scores}: ${event.points} for ${things}, less ${event.lag} for lagging.`
    : `${scores}, with ${things}.`;
}

export function narrate(event: GameEvent, board: Board, seats: SeatInfo[]): string | null {
  const owners = ownerNames(seats, board);
  const names = (some: number[]) => list(some.map((seat) => owners[seat]));
  /** "Ada loses 2 stamps and Ben loses 1 stamp". */
  const each = (verb: string, figures: number[], unit: string) =>
    list(figures.map((n, seat) => n > 0 && `${owners[seat]} ${verb} ${count(n, unit)}`));
  const spot = (id: string, tile: string | null) => spotText(id, tile, board);
  const who = 'seat' in event ? owners[event.seat] : '';

  switch (event.kind) {
    case 'dealt':
    case 'crew_dealt':
    case 'hand_received':
    case 'turn_started':
    case 'out_of_workers':
    case 'rewarded':
      return null;
    case 'crew_kept':
      return `${who} keeps a crew card.`;
    case 'crew_revealed':
      return `${who} sails with the ${list(event.cards.map(crewName))}, and starts with ${sealsNoun(event.seals)}.`;
    case 'pair_taken':
      return `${who} takes a pair of starting objectives.`;
    case 'round_started':
      return `Round ${event.round} begins.${board.alfred ? '' : ` The turn order is ${names(event.order)}.`}`;
    case 'rewards_started':
      return `All workers are out, and the rewards of round ${event.round} begin.`;
    case 'cleaned_up':
      return 'The Beagle sails on, workers come home, and new seals and objectives are laid out.';
    case 'placed':
      if (isAlfred(event.seat, board)) return placedByAlfred(event, board);
      return `${who} sends worker ${event.worker} to ${spot(event.spot, event.tile)}${paying(event.penalty, event.knowledge)}.`;
    case 'gained':
      return gained(who, event, board);
    case 'paid':
      return `${who} pays ${priceText(event.coins, event.knowledge)}.`;
    case 'skipped':
      return skipped(who, event, board);
    case 'moved': {
      const ocean = board.tracks.find(({ id }) => id === event.track)?.ocean;
      return `${who} ${ocean ? 'sails' : 'moves an explorer'} to ${spaceName(event.path.at(-1) ?? event.start, board)}.`;
    }
    case 'landed':
      return `${who} lands an explorer on island ${event.track}.`;
    case 'researched':
      return `${who} researches ${theSpecimen(event.specimen)}.`;
    case 'delivered':
      return `${who} delivers ${theSpecimen(event.specimen)} to the museum.`;
    case 'delivery_repeated':
      return `${who} repeats the delivery of ${theSpecimen(event.specimen)}.`;
    case 'seal_taken':
      return `${who} gives ${workerName(event.seat, event.worker, board)} a ${event.seal} seal${paying(event.coins)}.`;
    case 'stamp_sent':
      return `${who} puts a stamp on envelope ${event.envelope}${event.emptied ? ', emptying a stack' : ''}.`;
    case 'tent_pitched':
      return `${who} pitches a tent on ${spaceName(event.space, board)}${paying(event.coins)}.`;
    case 'camp_revisited':
      return `${who} uses the campsite on ${spaceName(event.space, board)} again.`;
    case 'unlocked':
      return `${who} unlocks ${spot(event.spot, event.tile)}${paying(event.coins)}.`;
    case 'borrowed':
      return `${who} uses ${spot(event.spot, event.tile)} while it is locked.`;
    case 'objective_taken':
    case 'objective_claimed':
    case 'objective_waived': {
      const tile = `the ${objectiveName(event.objective, board)}`;
      const onto = event.slot ? ` on ${slotName(event.slot)}` : '';
      const deeds = {
        objective_taken: `takes ${tile}${onto && ` and puts it${onto} to claim later`}`,
        objective_claimed: `claims ${tile}${onto}`,
        objective_waived: `claims ${tile}${onto} without meeting it`,
      };
      return `${who} ${deeds[event.kind]}${paying(event.coins)}.`;
    }
    case 'crew_claimed':
      return `${who} claims the ${crewName(event.card)} with worker ${event.worker}.`;
    case 'crew_copied':
      return `${who} uses the ${crewName(event.card)}’s effect.`;
    case 'envelope_opened': {
      const envelope = `envelope ${event.envelope}`;
      if (!event.first.length) return `There are no stamps on ${envelope}.`;
      const come = (some: number[]) => `${names(some)} ${some.length > 1 ? 'tie for' : 'comes'}`;
      const second = event.second.length ? `, and ${come(event.second)} second` : '';
      return `${come(event.first)} first on ${envelope}${second}.`;
    }
    case 'stamps_halved':
      return event.lost.some(Boolean)
        ? `On envelope ${event.envelope}, ${each('loses', event.lost, 'stamp')}.`
        : null;
    case 'goal_scored':
      return goalScored(who, event, board);
    case 'final_scored': {
      const source = SCORED_FOR[event.source] ?? sourceLabel(event.source).toLowerCase();
      const scores = each('scores', event.points, 'point');
      return scores ? `For ${source}, ${scores}.` : `Nobody scores for ${source}.`;
    }
    case 'game_over': {
      const shared = event.winners.length > 1;
      // No seat wins when Alfred does.
      const winners = event.winners.length ? event.winners : [seats.length];
      const wins = `${names(winners)} ${shared ? 'share the win' : 'wins'}`;
      const tie = event.tie_break && !shared ? ` ${TIE_BREAKS[event.tie_break]}` : '';
      return `${wins} with ${count(event.scores[winners[0]], 'point')}.${tie}`;
    }
    default: {
      const { deed, why } = account(event, board) ?? {};
      // A choice's reason comes before the deed, so it must say what it is about.
      const lead = event.kind === 'alfred_chose' ? `${ALFRED} picks ${PICKS[event.what]}.` : '';
      return [deed ?? lead, why].filter(Boolean).join(' ');
    }
  }
}

/** One step of an update against Alfred. Its stamps, and his gains, are each told together. */
export function accountOf(events: GameEvent[], board: Board, seats: SeatInfo[]): Required<Account> {
  const stamps = events.filter((event) => event.kind === 'stamp_sent');
  const gains = events
    .filter((event) => event.kind === 'gained')
    .filter(({ seat }) => isAlfred(seat, board));
  const accounts = events.map((event): Account => {
    if ([...stamps.slice(1), ...gains.slice(1)].some((other) => other === event)) return {};
    if (event === gains[0])
      return {
        deed: gained(
          ALFRED,
          event,
          board,
          gains.slice(1).map(({ effect }) => effect),
        ),
      };
    if (event !== stamps[0] || stamps.length < 2)
      return account(event, board) ?? { deed: narrate(event, board, seats) ?? undefined };
    const emptying = stamps.some(({ emptied }) => emptied) ? ', emptying a stack' : '';
    return {
      deed: `${ALFRED} puts ${stamps.length} stamps on envelope ${event.envelope}${emptying}.`,
    };
  });
  const all = (part: keyof Account) => accounts.flatMap((one) => one[part] ?? []).join(' ');
  return { deed: all('deed'), why: all('why') };
}
