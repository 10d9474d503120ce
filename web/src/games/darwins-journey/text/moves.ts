// Decisions and their options in words.
import { capital, either } from '../../../i18n/format';
import { t } from '../messages';
import type { Decision, Frame, Option, View } from '../types';
import { actionText, deedText, effectsText, priceText, spotText } from './effects';
import {
  crewName,
  isOcean,
  objectiveName,
  sentences,
  slotName,
  spaceName,
  specimenName,
} from './names';
import { promiseLines } from './promises';

export function prompt({ view, seat, seats, shared, over }: Frame): string {
  const { decision } = view;
  if (over) return t('over');
  if (!decision) return t('setting-up');
  const { name } = seats[decision.seat];
  if (decision.seat !== seat) return t(`doing-${decision.kind}`, { name });
  const task = taskText(decision, view);
  return shared ? t('named-turn', { name, task }) : t('your-turn', { task });
}

/** What the player is asked to do. It may start with a small letter. */
export function taskText(decision: Decision, { pending, alfred }: View): string {
  const { kind, options, claim_helps: claimHelps } = decision;
  if (kind === 'blocked' && !claimHelps) {
    return t('must-skip', { actions: either([...new Set(options[0].effects.map(actionText))]) });
  }
  if (kind === 'draft' && alfred) return t('task-solo-draft');
  const inHand = pending.find(({ active }) => active);
  if (!inHand) return t(`task-${kind}`);
  const { effect, bound_to: bound } = inHand;
  const moving = kind === 'explore' || kind === 'navigate';
  if (bound && moving) return t('second-stop');
  if (bound && kind === 'stamps') return t('next-stamp');
  if (effect.flexible && moving) return t('first-stop');
  const noChoice = kind === 'either' && options.filter(({ verb }) => verb === 'use').length === 1;
  if (kind === 'camp' || noChoice || effect.price_coins || effect.price_knowledge)
    return t('or-skip', { action: deedText({ ...effect, then: undefined }) });
  return t(`task-${kind}`);
}

/** What to point at second, by the kind of thing that was picked first. */
export const secondPick = (family: string) => t.find(`picked-${family}`) ?? null;

export function optionText({ verb, target, effects }: Option, { board, view }: Frame): string {
  const { worker = 0, spot = '', space = '', track = '', slot, objective = '' } = target;
  switch (verb) {
    case 'skip':
      return t('option-skip', { effects: effectsText(effects) });
    case 'use':
      return capital(deedText(effects[0]));
    case 'keep':
    case 'copy':
    case 'crew':
      return t(`option-${verb}`, { crew: crewName(target.crew ?? ''), worker });
    case 'place':
    case 'unlock':
    case 'borrow':
      return t(`option-${verb}`, { spot: spotText(spot, view.spots[spot].tile, board), worker });
    case 'move':
    case 'tent':
    case 'revisit':
      return t(`option-${verb}`, { space: spaceName(space, board), ocean: isOcean(track, board) });
    case 'deliver':
    case 'research':
      return t(`option-${verb}`, { specimen: specimenName(target.specimen ?? '') });
    case 'take':
    case 'waive':
    case 'claim':
      return t(`option-${verb}`, {
        objective: objectiveName(objective, board),
        slotted: Boolean(slot),
        slot: slot ? slotName(slot) : '',
      });
    default: {
      const { pair = 0, stack = 0, envelope = 0, scroll = 0, seal: colour = '' } = target;
      return t(`option-${verb}`, { pair, stack, envelope, scroll, colour, worker, island: track });
    }
  }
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
  return sentences(
    ...(named ? [] : promiseLines(option)),
    slot && t('scores-at-end', { points: slot.points }),
    price && t('costs', { price }),
  );
}
