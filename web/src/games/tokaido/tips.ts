import type { Messages } from '../../i18n/messages';
import type { Tip } from '../contract';
import { t } from './messages';
import { journey } from './road/journey';
import { supplyOf } from './supply';
import { activePawn, addressee, barFor, isDeciding } from './table';
import { figures, sentences } from './text/effects';
import { coins, town } from './text/names';
import type { Frame } from './types';

type Titled<Id> = Id extends `tip-title-${infer Tip}` ? Tip : never;
type TipId = Titled<keyof Messages['tokaido']>;

const LOW_PURSE = 2;
const FEW_CARDS = 3;

export function tips(frame: Frame): Tip[] {
  const { view, board, seat } = frame;
  const pawn = activePawn(frame);
  if (!pawn || !isDeciding(frame) || view.decision === 'chance' || view.decision === 'over')
    return [];
  const power = pawn.traveler ? board.travelers[pawn.traveler].power : 'none';
  const values = {
    ...addressee(frame),
    power,
    town: town(board.end),
    meal: board.meal_points,
    coins: coins(board.farm_coins),
    scores: figures(board.set_points),
    best: board.temple_points[0],
    prize: board.achievement_points + Number(power === 'spring_and_achievement_bonus'),
    crossroads: Boolean(board.crossroads),
  };
  const tip = (id: TipId, anchor: string): Tip => ({
    id,
    title: t(`tip-title-${id}`, values),
    text: sentences(t(`tip-text-${id}`, values), id === 'last' && t('last-meal-tip', values)),
    anchor,
  });
  if (view.decision === 'offer' && barFor(frame, 'accept')) return [tip('had-offer', 'choice')];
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
    [pawn.amulet_count > 0, 'amulet-ready', 'own-keepsakes'],
    [supplyOf(frame).some(({ left }) => left <= FEW_CARDS), 'supply', 'supply'],
    [racing, 'panorama', 'own-panoramas'],
    [poor, fed ? 'fed' : 'purse', 'own-purse'],
    [pawn.meals.length > 0 && pawn.leading.length > 0, 'achievements', 'achievements'],
    [underWay && legs[current].includes(board.end), 'last', 'leg'],
  ];
  return moments.filter(([now]) => now).map(([, id, anchor]) => tip(id, anchor));
}
