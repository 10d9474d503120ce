// A game's options in words: its folder's if it has them, and otherwise the server's.
import type { GameListing } from '../../api/types';
import type { OptionValue } from '../../games/contract';
import type { AnyGame } from '../../games/registry';
import { t } from '../../i18n';
import { sentenceCase } from '../../i18n/format';

export type Options = Record<string, OptionValue>;

export type OptionControl = ReturnType<typeof optionControls>[number];

/** A solo option starts at its first opponent. */
export function defaultOptions(listing: GameListing): Options {
  return Object.fromEntries(
    listing.options.map((option) => [
      option.name,
      option.solo ? option.choices[1] : option.default,
    ]),
  );
}

/** What to ask the server for: only a lone player has an opponent. */
export function optionsFor(listing: GameListing, players: number, options: Options): Options {
  const unused = listing.options.filter(({ solo }) => solo && players > 1);
  return { ...options, ...Object.fromEntries(unused.map(({ name }) => [name, null])) };
}

/** The options with the opponent who comes after this one, if there is one, and his label. */
export function nextOpponent(listing: GameListing, game: AnyGame, options: Options) {
  const control = optionControls(listing, game).find(({ solo, name }) => solo && options[name]);
  if (!control) return null;
  const { name, choices } = control;
  const next = choices.at(choices.findIndex(({ value }) => value === options[name]) + 1);
  return next ? { options: { ...options, [name]: next.value }, label: next.label } : null;
}

/** Expansions come first: they are what an owner of the box looks for. */
export function optionControls(listing: GameListing, game: AnyGame) {
  const ordered = [...listing.options].sort((a, b) => Number(!a.expansion) - Number(!b.expansion));
  return ordered.map((option) => {
    const words = game.optionTexts[option.name];
    const labelOf = (value: OptionValue) =>
      words?.choices?.[String(value)] ?? sentenceCase(String(value ?? t('setup-none')));
    return {
      name: option.name,
      label: words?.label ?? sentenceCase(option.name),
      help: words ? words.help : option.description,
      isSwitch: option.choices.every((value) => typeof value === 'boolean'),
      solo: option.solo,
      choices: option.choices
        .slice(option.solo ? 1 : 0)
        .map((value) => ({ value, label: labelOf(value) })),
      labelOf,
    };
  });
}

/** The switches that are on, and the choices that have been made. */
export function describeOptions(listing: GameListing, game: AnyGame, options: Options): string[] {
  return optionControls(listing, game)
    .filter(({ name }) => options[name])
    .map(({ name, label, isSwitch, labelOf }) =>
      isSwitch ? label : t('setup-chosen', { option: label, choice: labelOf(options[name]) }),
    );
}
