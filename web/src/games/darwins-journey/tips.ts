// When each tip of the guided game first matters.
import type { Tip } from '../contract';
import { isUntold } from './alfred/telling.svelte';
import { alfredTipTexts, tipTexts } from './text';
import type { Frame, Verb } from './types';

function dueOf<Id extends string>(texts: Record<Id, Omit<Tip, 'id'>>, due: Record<Id, boolean>) {
  return (Object.keys(due) as Id[]).filter((id) => due[id]).map((id) => ({ id, ...texts[id] }));
}

export function tips(frame: Frame): Tip[] {
  const { board, view, seat, events, over } = frame;
  if (seat === null || over || isUntold(frame)) return [];
  const me = view.players[seat];
  const decision = view.decision?.seat === seat ? view.decision : null;
  const options = decision?.options ?? [];
  const kind = decision?.kind;
  const offers = (verb: Verb) => options.some((option) => option.verb === verb);
  // General advice is spread over the first turns, so that no turn opens with a lecture.
  const turn =
    kind === 'place' ? (view.round - 1) * 4 + me.workers.filter(({ spot }) => spot).length : -1;
  const usual = dueOf(tipTexts(board), {
    welcome: decision !== null,
    draft: kind === 'draft',
    pairs: kind === 'starting_objectives',
    rewards: events.some((event) => event.kind === 'rewards_started'),
    workers: turn >= 0,
    diaries: turn >= 0,
    explore: kind === 'explore',
    navigate: kind === 'navigate',
    stamps: kind === 'stamps',
    academy: kind === 'academy',
    unlock: kind === 'unlock' || kind === 'free_unlock',
    camp: offers('tent'),
    deliver: kind === 'deliver',
    objective: kind === 'objective',
    claim: offers('claim'),
    crew: options.some(({ verb, wasted }) => verb === 'crew' && !wasted),
    chain: decision !== null && view.pending.length > 1,
    penalty: turn >= 1 && options.some(({ verb, cost }) => verb === 'place' && cost.coins > 0),
    goal: turn >= 2,
    knowledge: turn >= 3 && options.some(({ cost }) => cost.knowledge > 0),
    specimen: turn >= 0 && me.researched.length > 0,
    evolution: turn >= 0 && me.evolution > 0,
    distinction: turn >= 0 && me.workers.some(({ distinction }) => distinction !== 'none'),
    projected: turn >= 5,
    lastRound: turn >= 0 && view.round === board.rounds,
  });
  if (!board.alfred || !view.alfred) return usual;
  const his = dueOf(alfredTipTexts(board.alfred), {
    alfred: decision !== null && kind !== 'draft',
    alfredCard: turn >= 0,
    alfredRows: turn >= 2,
    alfredLoop: turn >= 6 || (turn >= 1 && view.alfred.bonus_space > 1),
    alfredScore: turn >= 4,
  });
  // What he has just done comes before what the player will do.
  return turn >= 0 ? [...his, ...usual] : [...usual, ...his];
}
