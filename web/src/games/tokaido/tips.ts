import type { Tip } from '../contract';
import { journey } from './road/journey';
import { supplyOf } from './supply';
import { activePawn, addressee, barFor, isDeciding } from './table';
import { text } from './text';
import type { Frame } from './types';

type TipId = keyof ReturnType<typeof text.tipTexts>;

const LOW_PURSE = 2;
const FEW_CARDS = 3;

export function tips(frame: Frame): Tip[] {
  const { view, board, seat } = frame;
  const pawn = activePawn(frame);
  if (!pawn || !isDeciding(frame) || view.decision === 'chance' || view.decision === 'over')
    return [];
  const power = pawn.traveler ? board.travelers[pawn.traveler].power : 'none';
  const texts = text.tipTexts(board, power, addressee(frame));
  const tip = (id: TipId, anchor: string): Tip => {
    const [title, words] = texts[id];
    return { id, title, text: words, anchor };
  };
  if (view.decision === 'offer' && barFor(frame, 'accept')) return [tip('hadOffer', 'choice')];
  if (view.decision === 'take') return view.stack ? [tip(view.stack.kind, 'choice')] : [];
  if (view.decision !== 'move') return [tip(view.decision, 'choice')];
  if (pawn.neutral) return [tip('neutral', 'leg')];

  const { legs, current } = journey(frame);
  const underWay = pawn.space !== board.start;
  const poor = underWay && pawn.coins <= LOW_PURSE;
  const fed = power === 'offered_meal';
  const racing = Object.entries(pawn.panoramas).some(
    ([kind, parts]) => parts && !view.pawns.some(({ achievements }) => achievements.includes(kind)),
  );
  const moments: [boolean, TipId, string][] = [
    [true, board.crossroads ? 'options' : 'move', 'leg'],
    [underWay, 'order', 'leg'],
    [frame.events.some((event) => event.kind === 'moved' && event.pawn === seat), 'again', 'leg'],
    [pawn.amulet_count > 0, 'amuletReady', 'own-keepsakes'],
    [supplyOf(frame).some(({ left }) => left <= FEW_CARDS), 'supply', 'supply'],
    [racing, 'panorama', 'own-panoramas'],
    [poor, fed ? 'fed' : 'purse', 'own-purse'],
    [pawn.meals.length > 0 && pawn.leading.length > 0, 'achievements', 'achievements'],
    [underWay && legs[current].includes(board.end), 'last', 'leg'],
  ];
  return moments.filter(([now]) => now).map(([, id, anchor]) => tip(id, anchor));
}
