// A guided game, for a child who cannot read: what to press now, and a few things to look at once.
import type { Component } from 'svelte';
import type { Tip } from '../contract';
import Picture, { type Scene } from './pictures/Picture.svelte';
import { mustMoveOn, suggestedHole, suggestedSpace, suggestedTool } from './suggestions';
import { tipTexts as words } from './text';
import type { Frame } from './types';

export const faceUpAnchor = (recess: string, layer: number) => `face ${recess} ${layer}`;

function tip(scene: Scene, text: string, anchor?: string): Tip {
  const picture: Component = (internals) => Picture(internals, { scene });
  return { id: scene.kind, title: words.label, text, anchor, picture };
}

export function tips(frame: Frame): Tip[] {
  const { view, seats, shared } = frame;
  if (frame.over) return [];
  const { name } = seats[view.seat];
  if (!frame.actions.length) {
    return [{ ...tip({ kind: 'watch' }, words.watch(name)), repeats: true }];
  }
  const step = { ...nextStep(frame), repeats: true };
  const named = { ...step, id: `${step.id} ${view.seat}`, text: words.to(name, step.text) };
  return [...sights(frame), shared ? named : step];
}

function faceUp({ view }: Frame) {
  return view.recesses.flatMap(({ id, tokens }) =>
    tokens
      .filter((token) => token.up)
      .map((token) => ({ ...token, anchor: faceUpAnchor(id, token.layer) })),
  );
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
    choosing && tip({ kind: 'card', card }, words.card(card.treasures), 'card'),
    choosing &&
      view.collected_cards.length > 0 &&
      tip({ kind: 'goal' }, words.goal(view.goal.cards), 'goal'),
    token && tip({ kind: 'special', token }, words.special, 'special'),
    miss && tip({ kind: 'remember', size: miss.size }, words.remember, miss.anchor),
    begun && tip({ kind: 'hunt', card: begun }, words.hunt, 'card'),
  ].flatMap((sight) => sight || []);
}

/** There is always one, so that the hand leads through a whole game. */
function nextStep(frame: Frame): Tip {
  const { view, board, actions } = frame;
  const { held, cards } = view;
  if (held) {
    const space = suggestedSpace(view);
    return space
      ? tip({ kind: 'place', held }, words.place, space.action)
      : tip({ kind: 'serve', held, cards }, words.serve, cards[0].serve_action);
  }
  const fit = faceUp(frame).find((token) => token.count_action);
  if (fit?.face) {
    const held = { size: fit.size, treasure: fit.face };
    const card = cards.find(({ treasures }) => treasures.includes(held.treasure)) ?? cards[0];
    return tip({ kind: 'count', held, card }, words.count, fit.anchor);
  }
  const card = mustMoveOn(view) && cards.find((one) => actions.includes(one.move_on_action));
  if (card) return tip({ kind: 'moveOn', card }, words.moveOn, card.move_on_action);
  const tool = view.phase === 'tool' && suggestedTool(view, board);
  if (tool) return tip({ kind: 'tool', ...tool }, words.tool, tool.action);
  const hole = suggestedHole(view);
  const size = hole?.tokens.find((token) => !token.up)?.size;
  if (hole && size) return tip({ kind: 'dig', size }, words.dig, hole.action);
  return tip({ kind: 'stop' }, words.stop, 'stop');
}
