// Where a guided game's hand points. It goes by what is on the table, and remembers nothing.
import type { Board, Recess, View } from './types';

const top = ({ tokens }: Recess) => tokens.find((token) => !token.up);

/** Takes the choices in rotation, so that whoever follows the hand gets to see the whole island. */
function inTurn<Choice>(choices: Choice[], number: number): Choice | undefined {
  return choices[number % choices.length];
}

/** The tool that can turn the most tokens, or one that reaches a match shown by the memory aid. */
export function suggestedTool(view: View, board: Board) {
  const tools = view.bays.flatMap(({ actions: digs, slots }) =>
    slots.flatMap(({ tool, status, action }) => {
      const zone = board.tool_zones[tool];
      const holes = view.recesses.filter((recess) => recess.zone === zone);
      const reach = Math.min(digs, holes.flatMap(({ tokens }) => tokens).length);
      // A token that shows this very tool may be about to go with it, and would add nothing.
      const plain = view.special?.usable && view.special.token === tool ? reach / 2 : reach;
      const worth = holes.some((hole) => top(hole)?.matches) ? Infinity : plain;
      return status === 'ready' ? [{ tool, zone, digs, action, worth }] : [];
    }),
  );
  const most = Math.max(...tools.map(({ worth }) => worth));
  return inTurn(
    tools.filter(({ worth }) => worth === most),
    view.turn_number,
  );
}

export function suggestedHole(view: View): Recess | undefined {
  const open = view.recesses.filter((recess) => !recess.barred);
  const untouched = open.filter(({ tokens }) => !tokens.some((token) => token.up));
  return (
    open.find((hole) => top(hole)?.matches) ??
    inTurn(untouched.length ? untouched : open, view.turn_number + view.collection.length)
  );
}

/** The space that scores the most at once. */
export function suggestedSpace({ placements }: View) {
  return placements.toSorted((a, b) => b.points - a.points).at(0);
}

/** Whether the tools are too few to spend more of them on a card that has a find. */
export function mustMoveOn({ deck, tools_left }: View): boolean {
  return deck.length + 4 >= tools_left;
}
