import type { TargetOptions } from '../../../ui/target';
import { t } from '../messages';
import { secondOptionOf } from '../supply';
import { activePawn, addressee, kindOf, offer, optionFor, pawnName } from '../table';
import { namedPower, optionEffect, POWER_STOPS, stopEffect, termsOf } from '../text/effects';
import { aboutPlace, nameOf } from '../text/names';
import type { Controls, Frame } from '../types';

/** A space's name, what it does, and what else there is to know of stopping there now. */
export function describeSpace(frame: Frame, number: number) {
  const { board, view, seats } = frame;
  const space = board.spaces[number];
  const action = `move ${number}`;
  const option = optionFor(frame, action);
  const inn = space.stop === 'inn';
  const guests = view.pawns
    .map((pawn, index) => ({ ...pawn, name: pawnName(seats, index) }))
    .filter((pawn) => pawn.space === number)
    .sort((a, b) => a.slot - b.slot)
    .map(({ name }) => name);

  let effect = number === board.start ? t('starting-inn') : stopEffect(board, kindOf(space));
  const mover = activePawn(frame);
  if (option && mover?.neutral) effect = t('neutral-stop', { stop: space.stop });
  const traveler = option && mover?.traveler;
  const amended = traveler && POWER_STOPS[board.travelers[traveler].power] === space.stop;
  const second = option && mover?.neutral ? undefined : secondOptionOf(board, space);
  const drawsCard = !second && (space.stop === 'spring' || space.stop === 'encounter');
  return {
    label: t('space', { label: aboutPlace(board, number).label, number }),
    effects: [
      effect,
      second
        ? t('other-option', { option: nameOf(second), effect: optionEffect(board, second) })
        : '',
    ],
    notes: [
      number === board.end ? t('last-inn') : '',
      amended ? namedPower(board, traveler) : '',
      option ? termsOf(option, addressee(frame), drawsCard) : '',
      !inn && space.slots > 1 ? t('room-for-two') : '',
      guests.length ? t(inn ? 'waiting-here' : 'standing-here', { names: guests }) : '',
    ].filter(Boolean),
  };
}

/** What a space says when it is pointed at, and does when it is chosen. */
export function spaceTarget(controls: Controls, number: number): TargetOptions {
  const { label, effects, notes } = describeSpace(controls.frame, number);
  return { ...offer(controls, `move ${number}`), label, detail: [...effects, ...notes] };
}
