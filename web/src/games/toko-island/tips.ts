// A guided game, for a child who cannot read: what to press now, and a few things to look at once.
import type { Component } from 'svelte';
import type { Tip } from '../contract';
import { t } from './messages';
import Picture, { type Scene } from './pictures/Picture.svelte';
import { mustMoveOn, suggestedHole, suggestedSpace, suggestedTool } from './suggestions';
import type { Frame, LiveCard } from './types';

export const faceUpAnchor = (recess: string, layer: number) => `face ${recess} ${layer}`;

function tip(scene: Scene, text: string, anchor?: string): Tip {
  const picture: Component = (internals) => Picture(internals, { scene });
  return { id: scene.kind, title: t('tip-title'), text, anchor, picture };
}

export function tips(frame: Frame): Tip[] {
  const { view, seats, shared } = frame;
  if (frame.over) return [];
  const { name } = seats[view.seat];
  if (!frame.actions.length) {
    return [{ ...tip({ kind: 'watch' }, t('tip-watch', { name })), repeats: true }];
  }
  const step = nextStep(frame, { name, named: shared });
  const id = shared ? `${step.id} ${view.seat}` : step.id;
  return [...sights(frame), { ...step, id, repeats: true }];
}

function faceUp({ view }: Frame) {
  return view.recesses.flatMap(({ id, tokens }) =>
    tokens
      .filter((token) => token.up)
      .map((token) => ({ ...token, anchor: faceUpAnchor(id, token.layer) })),
  );
}

/** A sentence for each treasure, so that every language can give each its own article. */
function whatToFind({ treasures }: LiveCard): string {
  return treasures.map((treasure, at) => t(at ? 'find-or' : 'find-first', { treasure })).join(' ');
}

/** What is shown once, before the step. */
function sights(frame: Frame): Tip[] {
  const { view } = frame;
  const [card] = view.cards;
  const choosing = view.phase === 'tool';
  const miss = view.phase === 'dig' && faceUp(frame).find((token) => !token.matches);
  const begun =
    !mustMoveOn(view) && suggestedHole(view) && view.cards.find(({ found }) => found.length > 0);
  const token = choosing && view.special?.usable && view.special.token;
  return [
    choosing && tip({ kind: 'card', card }, whatToFind(card), 'card'),
    choosing &&
      view.collected_cards.length > 0 &&
      tip({ kind: 'goal' }, t('tip-goal', { cards: view.goal.cards }), 'goal'),
    token && tip({ kind: 'special', token }, t('tip-special'), 'special'),
    miss && tip({ kind: 'remember', size: miss.size }, t('tip-remember'), miss.anchor),
    begun && tip({ kind: 'hunt', card: begun }, t('tip-hunt'), 'card'),
  ].flatMap((sight) => sight || []);
}

/** There is always one, so that the hand leads through a whole game. */
function nextStep(frame: Frame, player: { name: string; named: boolean }): Tip {
  const { view, board, actions } = frame;
  const { held, cards } = view;
  if (held) {
    const space = suggestedSpace(view);
    return space
      ? tip({ kind: 'place', held }, t('step-place', player), space.action)
      : tip({ kind: 'serve', held, cards }, t('step-serve', player), cards[0].serve_action);
  }
  const fit = faceUp(frame).find((token) => token.count_action);
  if (fit?.face) {
    const held = { size: fit.size, treasure: fit.face };
    const card = cards.find(({ treasures }) => treasures.includes(held.treasure)) ?? cards[0];
    return tip({ kind: 'count', held, card }, t('step-count', player), fit.anchor);
  }
  const card = mustMoveOn(view) && cards.find((one) => actions.includes(one.move_on_action));
  if (card) return tip({ kind: 'moveOn', card }, t('step-move-on', player), card.move_on_action);
  const tool = view.phase === 'tool' && suggestedTool(view, board);
  if (tool) return tip({ kind: 'tool', ...tool }, t('step-tool', player), tool.action);
  const hole = suggestedHole(view);
  const size = hole?.tokens.find((token) => !token.up)?.size;
  if (hole && size) return tip({ kind: 'dig', size }, t('step-dig', player), hole.action);
  return tip({ kind: 'stop' }, t('step-stop', player), 'stop');
}
