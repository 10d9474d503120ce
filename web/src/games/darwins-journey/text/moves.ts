// Decisions and their options in words.
import type { Decision, Frame, Option, Verb, View } from '../types';
import { deedText, effectsText, priceText, spotText } from './effects';
import {
  capital,
  count,
  crewName,
  objectiveName,
  ordinal,
  slotName,
  spaceName,
  theSpecimen,
} from './names';
import { cannotText, promiseLines } from './promises';

export { barredText, campText, obstacleText, optionLines, wasted } from './promises';

/** What to do, and then what another player is doing. */
const DECISIONS: Record<Decision['kind'], [string, string]> = {
  draft: ['Keep one crew card and pass the rest', 'is drafting crew'],
  starting_objectives: ['Choose your pair of starting objectives', 'is choosing objectives'],
  place: ['Pick a worker, then a spot for it', 'is placing a worker'],
  order: ['Choose what to do next', 'is choosing what to do next'],
  blocked: ['Claim something to make use of this, or skip it', 'is thinking about a claim'],
  end_turn: ['Claim now, or end your turn', 'is thinking about a claim'],
  reward_claims: ['Claim now, or go on with the rewards', 'is thinking about a claim'],
  explore: ['Pick where an explorer stops', 'is exploring'],
  navigate: ['Pick where your ship stops', 'is sailing'],
  ship_to_beagle: ['Sail to the Beagle’s space', 'is sailing'],
  stamps: ['Pick a stack of stamps, then an envelope', 'is writing letters'],
  academy: ['Pick a seal from the scrolls', 'is at the academy'],
  free_seal: ['Pick a free seal from the scrolls', 'is at the academy'],
  purple_seal: ['Pick the worker that gets a purple seal', 'is taking a purple seal'],
  unlock: ['Pick a locked spot for your lens', 'is unlocking a spot'],
  free_unlock: ['Pick a spot to unlock for free', 'is unlocking a spot'],
  locked_action: ['Pick a locked spot and do its action', 'is choosing a locked action'],
  camp: ['Pitch a tent at the campsite', 'is making camp'],
  tent_anywhere: ['Pick any campsite for a tent', 'is making camp'],
  repeat_camp: ['Pick one of your campsites to use again', 'is back at a campsite'],
  place_explorer: ['Pick an island for a new explorer', 'is landing an explorer'],
  deliver: ['Pick a specimen to deliver to the museum', 'is at the museum'],
  repeat_delivery: ['Pick a specimen to deliver again', 'is at the museum'],
  research_museum: ['Pick a specimen in the museum to research', 'is at the museum'],
  research_island: ['Pick a specimen on your islands to research', 'is researching'],
  research_any: ['Pick any specimen in the cabinet to research', 'is researching'],
  objective: ['Pick an objective to take', 'is choosing an objective'],
  waive_objective: ['Pick an objective to claim without meeting it', 'is claiming an objective'],
  copy_crew: ['Pick the crew card whose effect you want', 'is choosing a crew card'],
  either: ['Choose one or the other', 'is choosing a reward'],
};

export function prompt({ view, seat, seats, shared, over }: Frame): string {
  if (over) return 'The voyage is over';
  if (!view.decision) return 'Setting the table';
  const { name } = seats[view.decision.seat];
  if (view.decision.seat !== seat) return `${name} ${DECISIONS[view.decision.kind][1]}`;
  const mine = decisionPrompt(view.decision, view);
  return `${shared ? `${name}’s` : 'Your'} turn: ${mine.charAt(0).toLowerCase()}${mine.slice(1)}`;
}

export function decisionPrompt(decision: Decision, { pending, alfred }: View): string {
  const { kind, options, claim_helps: claimHelps } = decision;
  const [ordinary] = DECISIONS[kind];
  if (kind === 'blocked' && !claimHelps) return `${cannotText(options[0].effects)}, so skip it`;
  if (kind === 'draft' && alfred) return 'Keep a crew card';
  const inHand = pending.find(({ active }) => active);
  if (!inHand) return ordinary;
  const { effect, bound_to: bound } = inHand;
  const moving = kind === 'explore' || kind === 'navigate';
  if (bound && moving) return 'Go on to a second stop, or stay';
  if (bound && kind === 'stamps') return 'Pick the stack for your next stamp';
  if (effect.flexible && moving) return 'Pick a stop, and go on from it if steps are left';
  const noChoice = kind === 'either' && options.filter(({ verb }) => verb === 'use').length === 1;
  if (kind === 'camp' || noChoice || effect.price_coins || effect.price_knowledge)
    return `${capital(deedText({ ...effect, then: undefined }))}, or skip`;
  return ordinary;
}

/** What to point at second, by the kind of thing that was picked first. */
export const SECOND_PICK: Record<string, string> = {
  worker: 'Pick a glowing spot for this worker',
  spot: 'Pick the worker to send there',
  stack: 'Pick an envelope for the stamp',
  envelope: 'Pick the stack to take a stamp from',
  seal: 'Pick the worker that learns this seal',
  offer: 'Your reserve is full: pick a slot for this objective',
  claim: 'Pick a slot for this objective',
  waive: 'Pick a slot for this objective',
  crew: 'Pick the worker that claims this card',
};

export function optionText({ verb, target, effects }: Option, { board, view }: Frame): string {
  const { worker, spot = '', space = '', specimen = '', objective = '', crew = '' } = target;
  const where = () => spotText(spot, view.spots[spot].tile, board);
  const onto = target.slot ? ` on ${slotName(target.slot)}` : '';
  const sails = board.tracks.some(({ id, ocean }) => ocean && id === target.track);
  const stack = target.stack ? `the ${ordinal(target.stack)} stack` : 'your used stamps';
  const sentences: Record<Verb, () => string> = {
    skip: () => `Skip “${effectsText(effects)}”`,
    done: () => 'Go on without claiming',
    keep: () => `Keep the ${crewName(crew)}`,
    pair: () => `Take pair ${target.pair} of the starting objectives`,
    place: () => `Send worker ${worker} to ${where()}`,
    use: () => capital(deedText(effects[0])),
    move: () => `${sails ? 'Sail' : 'Move'} to ${spaceName(space, board)}`,
    stamp: () => `Send a stamp from ${stack} to envelope ${target.envelope}`,
    seal: () => `Give worker ${worker} the ${target.seal} seal from scroll ${target.scroll}`,
    purple: () => `Give worker ${worker} a purple seal`,
    unlock: () => `Unlock ${where()}`,
    borrow: () => `Do the action of ${where()}`,
    tent: () => `Pitch a tent on ${spaceName(space, board)}`,
    revisit: () => `Use the campsite on ${spaceName(space, board)} again`,
    land: () => `Land an explorer on island ${target.track}`,
    deliver: () => `Deliver ${theSpecimen(specimen)}`,
    research: () => `Research ${theSpecimen(specimen)}`,
    take: () => `Take the ${objectiveName(objective, board)}${onto && ` and put it${onto}`}`,
    waive: () => `Claim the ${objectiveName(objective, board)}${onto} without meeting it`,
    claim: () => `Claim the ${objectiveName(objective, board)}${onto}`,
    copy: () => `Use the ${crewName(crew)}’s effect`,
    crew: () => `Claim the ${crewName(crew)} with worker ${worker}`,
  };
  return sentences[verb]();
}

export function describeAction(action: string, frame: Frame): string {
  const option = frame.view.decision?.options.find((candidate) => candidate.action === action);
  return option ? optionText(option, frame) : capital(action);
}

export function explainAction(action: string, { board, view }: Frame): string {
  const option = view.decision?.options.find((candidate) => candidate.action === action);
  if (!option) return '';
  const { verb, cost, target } = option;
  const price = priceText(cost.coins, cost.knowledge);
  const slot = verb !== 'take' && board.slots.find(({ id }) => id === target.slot);
  // A `use` is already named for its effect.
  const named = verb === 'use' && !option.effects[0].gives && !option.wasted;
  return [
    ...(named ? [] : promiseLines(option)),
    slot && `Scores ${count(slot.points, 'point')} at the end`,
    price && `Costs ${price}`,
  ]
    .flatMap((sentence) => (sentence ? `${sentence}.` : []))
    .join(' ');
}
