// Decisions and their options in words.
import type { Barred, Decision, Frame, Option, Player, Verb, View } from '../types';
import { costText, effectsText, spotText } from './effects';
import {
  capital,
  count,
  crewName,
  objectiveName,
  sealsNoun,
  slotName,
  spaceName,
  specimenName,
} from './names';

/** What to do, and then what another player is doing. */
const DECISIONS: Record<Decision['kind'], [string, string]> = {
  draft: ['Keep one crew card and pass the rest', 'is drafting crew'],
  starting_objectives: ['Choose your pair of starting objectives', 'is choosing objectives'],
  place: ['Pick a worker, then a spot for it', 'is placing a worker'],
  order: ['Choose what to do next', 'is choosing what to do next'],
  blocked: ['You cannot use this, so skip it', 'is thinking about a claim'],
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
  waive_objective: ['Pick one of your objectives to claim unmet', 'is claiming an objective'],
  copy_crew: ['Pick the crew card whose effect you want', 'is choosing a crew card'],
  either: ['Choose one or the other', 'is choosing a reward'],
};

export function prompt({ view, seat, seats, over }: Frame): string {
  if (over) return 'The voyage is over';
  if (!view.decision) return 'Setting the table';
  const mine = decisionPrompt(view.decision, view);
  const [, theirs] = DECISIONS[view.decision.kind];
  if (view.decision.seat === seat)
    return `Your turn: ${mine.charAt(0).toLowerCase()}${mine.slice(1)}`;
  return `${seats[view.decision.seat].name} ${theirs}`;
}

export function decisionPrompt({ kind, claim_helps }: Decision, { pending }: View): string {
  if (claim_helps) return 'Claim something to make use of this, or skip it';
  const inHand = pending.find(({ active }) => active);
  const moving = kind === 'explore' || kind === 'navigate';
  if (inHand?.bound_to && moving) return 'Go on to a second stop, or stay';
  if (inHand?.bound_to && kind === 'stamps') return 'Pick the stack for your next stamp';
  if (inHand?.effect.flexible && moving) return 'Pick a stop: spare steps can go on from it';
  if (inHand?.effect.price_coins && kind !== 'either')
    return `${DECISIONS[kind][0]} for ${count(inHand.effect.price_coins, 'coin')}, or skip`;
  return DECISIONS[kind][0];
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
  const stack = target.stack ? `stack ${target.stack}` : 'your used stamps';
  const sentences: Record<Verb, () => string> = {
    skip: () => `Skip: ${effectsText(effects)}`,
    done: () => 'Go on without claiming',
    keep: () => `Keep the ${crewName(crew)}`,
    pair: () => `Take pair ${target.pair} of the starting objectives`,
    place: () => `Send worker ${worker} to ${where()}`,
    use: () => capital(effectsText(effects)),
    move: () => `Move to ${spaceName(space, board)}`,
    stamp: () => `Send a stamp from ${stack} to envelope ${target.envelope}`,
    seal: () => `Give worker ${worker} the ${target.seal} seal from scroll ${target.scroll}`,
    purple: () => `Give worker ${worker} a purple seal`,
    unlock: () => `Unlock ${where()}`,
    borrow: () => `Do the action of ${where()}`,
    tent: () => `Pitch a tent at ${spaceName(space, board)}`,
    revisit: () => `Use the campsite at ${spaceName(space, board)} again`,
    land: () => `Land an explorer on island ${target.track}`,
    deliver: () => `Deliver ${specimenName(specimen)}`,
    research: () => `Research ${specimenName(specimen)}`,
    take: () => `Take the ${objectiveName(objective, board)}${onto}`,
    waive: () => `Claim the unmet ${objectiveName(objective, board)}${onto}`,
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

export function explainAction(action: string, { view }: Frame): string {
  const option = view.decision?.options.find((candidate) => candidate.action === action);
  if (!option) return '';
  const { verb, cost, effects, target } = option;
  // These are already named for their effects.
  const named = verb === 'use' || verb === 'skip' || Boolean(view.spots[target.spot ?? '']?.tile);
  const gain = verb === 'keep' ? 'Once claimed' : 'Gives';
  const price = [
    cost.coins > 0 && count(cost.coins, 'coin'),
    cost.knowledge > 0 && `${cost.knowledge} temporary knowledge`,
  ].filter((part) => part !== false);
  return [
    !named && effects.length > 0 && `${gain}: ${effectsText(effects)}.`,
    price.length > 0 && `Costs ${price.join(' and ')}.`,
  ]
    .filter((sentence) => sentence !== false)
    .join(' ');
}

/** The price and the gain, a line each. */
export function optionLines(option: Option, names: string[]): string[] {
  const { verb, cost, effects, distinction = 'none', lens_owner: owner } = option;
  const priced = cost.coins + cost.knowledge > 0 || ['place', 'seal', 'tent'].includes(verb);
  const medal = distinction === 'none' ? '' : ` (with its ${distinction} distinction)`;
  return [
    priced && costText(cost),
    effects.length > 0 && `Gives: ${effectsText(effects)}${medal}`,
    owner !== undefined && `${names[owner]} owns this lens and earns from the bank`,
    option.wasted === true && 'Careful: as things stand you could not use this action',
  ].filter((line) => line !== false);
}

export function barredText({ reason, missing, cost, target }: Barred, player: Player): string {
  const sentences: Record<Barred['reason'], string> = {
    locked: 'Locked: unlock it from the small diary first',
    occupied: target.space
      ? 'Every pitch here is taken'
      : 'A lens holds one worker, and it is taken',
    seals: `Worker ${target.worker} lacks ${sealsNoun(missing)}. That would take ${cost.knowledge} temporary knowledge, and you have ${player.knowledge}`,
    coins: `${costText(cost)}, and you have ${count(player.coins, 'coin')}`,
    unlock_order: 'The spot above it must be unlocked first',
    own_tent: 'You already have a tent here',
    no_slot: 'Your reserve is full, and you have no free slot of this colour',
  };
  return sentences[reason];
}
