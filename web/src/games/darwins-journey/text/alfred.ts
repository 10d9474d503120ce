// What Alfred does, and why.
import { number } from '../../../i18n/format';
import { t } from '../messages';
import type { AlfredOption, Board, EventOf, GameEvent } from '../types';
import { effectsText } from './effects';
import { coinsText, objectiveName, rowName, sentences } from './names';

/** One step of his, in whole sentences. */
export interface Account {
  deed?: string;
  why?: string;
}

/** The special diary's two tiles are each an option of their own. */
export const optionCode = ({ kind, spot }: AlfredOption) =>
  kind !== 'special' ? kind : spot === 'special-1' ? 'left' : 'right';

const group = (workers: number[]) => ({ workers: workers.map(rowName), count: workers.length });

/** One line of a card of his. */
export function cardLine(option: AlfredOption, index: number, outcome?: 'failed' | 'done') {
  const label = t(`card-option-${optionCode(option)}`, group(option.workers ?? []));
  return t('card-line', { number: index + 1, option: label, outcome: outcome ?? 'open' });
}

function passedOver({ passed }: EventOf<'alfred_tried'>): string {
  const reasons = (['used', 'no_spot', 'coins'] as const).map((reason) => {
    const some = passed.filter((each) => each.reason === reason).map(({ worker }) => worker);
    return some.length > 0 && t(`passed-${reason}`, group(some));
  });
  return sentences(...reasons);
}

function tried(event: EventOf<'alfred_tried'>): Account {
  const { failed, index } = event;
  const values = { option: optionCode(event.option), worker: rowName(event.worker ?? 1) };
  const passed = passedOver(event);
  if (failed) {
    const why = failed === 'no_worker' ? passed : t(`failed-${failed}`, values);
    return { deed: t('alfred-cannot', values), why };
  }
  const deed = t('alfred-will', values);
  if (values.option !== 'main')
    return { deed, why: t(index ? 'first-possible' : 'first-on-card', values) };
  return { deed, why: sentences(passed, t(passed ? 'worker-next' : 'worker-first', values)) };
}

function reason({ what, why, target }: EventOf<'alfred_chose'>): string {
  const { worker, seal, scroll = 0, envelope = 0, missing = 0 } = target;
  const colour = seal ? t(`colour-${seal}`) : '';
  const values = { what, row: rowName(worker ?? 1), colour, scroll, envelope };
  const matched = why === 'only' && what === 'unlock' && worker;
  return sentences(
    matched ? t('only-matching-lock', values) : t(`why-${why}`, values),
    missing > 0 && t('pays-for-missing', { count: missing }),
  );
}

function actsOn(ids: string[] | undefined, { tracks }: Board): string | undefined {
  const track = ids && tracks.find(({ spaces }) => spaces.some(({ id }) => id === ids[0]));
  if (!track) return;
  const spaces = track.spaces.flatMap((one) => (ids.includes(one.id) ? number(one.number) : []));
  return t('alfred-acts-on', { spaces, count: spaces.length, island: track.id });
}

/** The events that only he has. */
export function account(event: GameEvent, board: Board): Account | undefined {
  switch (event.kind) {
    case 'alfred_reshuffled':
      return { deed: t('alfred-shuffles'), why: t('alfred-shuffles-why') };
    case 'alfred_drew':
      return { deed: t('alfred-draws', { card: event.card }) };
    case 'alfred_tried':
      return tried(event);
    case 'alfred_chose':
      return { deed: actsOn(event.target.spaces, board), why: reason(event) };
    case 'alfred_rested':
      return { deed: t('alfred-rests', { worker: rowName(event.worker) }) };
    case 'alfred_discarded':
      if (!event.objective) return { deed: t('alfred-discards-none') };
      return {
        deed: t('alfred-discards', { objective: objectiveName(event.objective, board) }),
        why: t('alfred-discards-why'),
      };
    case 'alfred_exchanged': {
      const { what, amount, into } = event;
      return {
        why:
          what === 'knowledge'
            ? t('alfred-exchanges', { coins: coinsText(into), knowledge: amount })
            : t('alfred-overflows', { steps: t('gain-bonus', { amount: into }), coins: amount }),
      };
    }
    case 'alfred_advanced': {
      const { path } = event;
      return { deed: t('alfred-advances', { count: path.length, space: path.at(-1) ?? 0 }) };
    }
    case 'alfred_bonus_card':
      return {
        deed: t('alfred-uses-card', { space: event.space }),
        why: t('alfred-uses-card-why', { effects: effectsText(event.effects) }),
      };
  }
}
