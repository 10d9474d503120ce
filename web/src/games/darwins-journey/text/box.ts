// Darwin's Journey's words for a game on the box.
import { capital, list, number } from '../../../i18n/format';
import type { BoxWords, DealtLine } from '../../contract';
import { t } from '../messages';
import type { Board, Effect } from '../types';
import { captions } from './effects';
import { crewName, goalText, objectiveName, sealsText, slotName, spaceName } from './names';

const caption = (effects: Effect[]) => captions(effects).join(' · ');

/** The box's specimens have a colour and a species, but not our names. */
const kindOf = (specimen: string) => capital(t.find(`kind-${specimen}`) ?? specimen);

function lineOf(what: string, id: string, at: number, detail: string, board: Board): DealtLine {
  const label = number(at + 1);
  switch (what) {
    case 'specials': {
      const { needs, effects } = board.specials[id];
      const note = t('box-special', { id, seals: sealsText(needs) });
      return { label, text: caption(effects), note };
    }
    case 'correspondence': {
      const { first, second } = board.correspondence[id];
      const note = t('box-correspondence', { id, reward: caption(second) });
      return { label, text: caption(first), note };
    }
    case 'goals':
      return {
        label: t('box-round', { round: at + 1 }),
        text: goalText(board.goals[id]),
        note: t('box-tile', { id }),
      };
    case 'map':
      return { label: capital(spaceName(detail, board)), text: kindOf(id) };
    case 'display':
    case 'pair':
      return { text: capital(objectiveName(id, board)) };
    case 'draft':
    case 'crew':
      return {
        label: t('box-card', { id }),
        text: crewName(id),
        note: caption(board.crew[id].effects),
      };
    case 'bonus':
      return { label: t('box-space', { space: detail }), text: t('box-card', { id }) };
    default:
      return { text: kindOf(id) };
  }
}

function scrollLines(seals: string[], places: string[]): DealtLine[] {
  const scrolls = [...new Set(places.map((place) => parseInt(place)))];
  return scrolls.map((scroll) => {
    const own = seals.filter((_, at) => parseInt(places[at]) === scroll);
    const colours = own.map((colour) => t.find(`colour-${colour}`));
    return { label: t('scroll', { scroll }), text: capital(list(colours)) };
  });
}

export const boxWords: BoxWords<Board> = {
  dealt({ what, items, details = [], seat }, board, names) {
    const heading = {
      title: t.find(`dealt-${what}`) ?? t('box-crew-for', { name: names[seat ?? 0] }),
      help: t.find(`dealt-${what}-help`),
    };
    if (what === 'scrolls') return { ...heading, lines: scrollLines(items, details) };
    const lines = items.map((id, at) =>
      what === 'order'
        ? { label: number(at + 1), text: names[Number(id)] ?? t('alfred') }
        : lineOf(what, id, at, details[at], board),
    );
    return { ...heading, lines };
  },
  dealNote: t('box-deal-note'),
  section: (section) => ({
    title: t.find(`pad-${section}`) ?? section,
    help: t.find(`pad-${section}-help`),
  }),
  field: ({ section, subject }) =>
    t.find(`field-${section}-${subject}`) ?? t('box-worker', { worker: subject }),
  choice: ({ section }, choice) =>
    section === 'crew' ? `${choice} ${crewName(choice)}` : capital(slotName(choice)),
};

export const characters = { favourites: t('favourite-crew'), name: crewName };
