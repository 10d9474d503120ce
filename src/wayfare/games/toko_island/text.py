"""The game in words, for the terminal. Built on the view and the events, so it tells no more."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from wayfare.core.events import Json
from wayfare.games.toko_island import missions, schema, turn, view
from wayfare.games.toko_island.actions import FIRST_TOOL, MOVE_ON, SERVE_CARD, STOP
from wayfare.games.toko_island.terms import EXTRA_CARD, KABLIK, SIZES, TREASURES, ZONES
from wayfare.kit import sets
from wayfare.kit.types import NONE

if TYPE_CHECKING:
    from wayfare.games.toko_island.state import TokoState

ENDINGS: Final = {
    "lost": "The tools have run out. The expedition is lost.",
    "completed": "Every card is collected. The crew wins, but earns no trophy.",
    "trophy": "Every card is collected. The crew wins, and meets the trophy's goal!",
    "legendary": "Every card is collected. The crew wins, with a legendary result!",
}
SPECIAL_NAMES: Final = {"plus2": "+2", "times2": "×2", "plus3": "+3", "extra_card": "extra card"}
NOUNS: Final = {"jade": "jade stone"}
IN_ZONE: Final = {
    "beach": "on the beach",
    "jungle": "in the jungle",
    "mountains": "in the mountains",
}


def describe(table: schema.TokoView, board: schema.TokoBoard) -> str:
    goal = table["goal"]
    trophy = f"trophy at {goal['trophy']}, " if goal["trophy"] else ""
    lines = [
        f"{board['mission'].title()}, {board['level']}: "
        f"{len(table['collected_cards'])} of {goal['cards']} cards, "
        f"{_measured(goal, table['progress'])} ({trophy}legendary at {goal['legendary']})"
    ]
    for card in table["cards"]:
        shown = [f"{name} (found)" if name in card["found"] else name for name in card["treasures"]]
        lines.append(f"{'Card' if card['slot'] == 'pile' else 'Extra card'}: {', '.join(shown)}")
    lines.append(f"Still in the pile: {', '.join(table['deck']) or 'nothing'}")
    for bay in table["bays"]:
        ready = [slot["tool"] for slot in bay["slots"] if slot["status"] == "ready"]
        lines.append(f"Bay ×{bay['actions']}: {', '.join(ready) or 'empty'}")
    special = table["special"]
    if special is not None:
        used = " (used)" if special["used"] else ""
        lines.append(f"Special token: {_special_name(special['token'])}{used}")
    lines.append("Island, top token first (S, M, L by size; [face up]):")
    for zone in ZONES:
        recesses = [_recess(recess) for recess in table["recesses"] if recess["zone"] == zone]
        lines.append("  " + " | ".join(recesses))
    finds = [f"{find['size']} {find['treasure']}" for find in table["collection"]]
    lines.append(f"Collection: {', '.join(finds) or 'empty'}")
    if board["side"] == "b":
        lines += _side_b(table, board["side_b"])
    return "\n".join([*lines, _status(table)])


def _special_name(special: str) -> str:
    return SPECIAL_NAMES.get(special, special)


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _measured(goal: schema.TokoGoal, amount: int) -> str:
    if goal["measure"] == "tools_left":
        return f"{_counted(amount, 'tool')} left"
    return _counted(amount, "point")


def _noun(treasure: str) -> str:
    return NOUNS.get(treasure, treasure)


def _any_of(treasures: Sequence[str]) -> str:
    words = [f"a {_noun(treasure)}" for treasure in treasures]
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} or {words[-1]}"


def _recess(recess: schema.TokoRecess) -> str:
    tokens = []
    for token in recess["tokens"]:
        shown = token["size"][0].upper() + (f":{token['face']}" if token["face"] else "")
        tokens.append(f"[{shown}]" if token["up"] else shown)
    return f"{recess['id']} {' '.join(tokens) or '-'}"


def _side_b(table: schema.TokoView, side: schema.TokoGrid) -> list[str]:
    marks = [[size[0].upper() for size in row] for row in side["grid"]]
    for find in table["collection"]:
        space = find["space"]
        if space is not None:
            marks[space["row"] - 1][space["column"] - 1] = "#"
    rows = [[*row, str(points)] for row, points in zip(marks, side["row_points"], strict=True)]
    rows.append([str(points) for points in side["column_points"]])
    return ["".join(mark.rjust(4) for mark in row) for row in rows]


def _shortfall(table: schema.TokoView) -> str:
    goal = table["goal"]
    needed = _measured(goal, goal["trophy"])
    return f"The trophy needs {needed}: {goal['trophy'] - table['progress']} more."


def _status(table: schema.TokoView) -> str:
    result, held, current = table["result"], table["held"], table["turn"]
    if result is not None:
        return ENDINGS[result] + (f" {_shortfall(table)}" if result == "completed" else "")
    seat = f"Seat {table['seat']}"
    if held is not None:
        choice = "card" if table["phase"] == "serve" else "space"
        return f"{seat} chooses a {choice} for the {held['size']} {_noun(held['treasure'])}."
    if current is not None:
        left = _counted(current["actions_left"], "action")
        return f"{seat} explores the {current['zone']}, with {left} left."
    return "The tools are being dealt." if table["phase"] == "deal" else f"{seat} chooses a tool."


def explain(state: "TokoState", action: i64) -> str:
    parts, actions = state.parts, state.actions
    if action == STOP:
        left = f", leaving {_counted(state.actions_left, 'action')} unused"
        return f"ends the turn{left if state.actions_left else ''}"
    if action < SERVE_CARD:
        return f"collects the card without {_wanted(state, action - MOVE_ON)}"
    if action < FIRST_TOOL:
        return f"for the card that wants {_wanted(state, action - SERVE_CARD)}"
    if action < actions.turn:
        stack, special = actions.stack_of(action), action >= actions.special_tool
        given = _counted(turn.actions_of(parts, stack, special), "action")
        extra = ", and an extra card" if special and parts.special == EXTRA_CARD else ""
        return f"{given} {IN_ZONE[ZONES[turn.zone_of(parts, stack, special)]]}{extra}"
    if action < actions.count:
        return _token(state, state.top[action - actions.turn])
    if action < actions.place:
        return _token(state, action - actions.count)
    if action < actions.deal:
        points = missions.points_for(state, parts.cell_size[state.held], action - actions.place)
        return f"scores {_counted(points, 'point')}" if points else "completes no line yet"
    return ""


def reminder(state: "TokoState", action: i64) -> schema.TokoReminder | None:
    """For a review, since it names faces that were put back. A tool goes for its nearest match."""
    parts, actions = state.parts, state.actions
    cells: list[int] = []
    if actions.turn <= action < actions.count:
        cells = [state.top[action - actions.turn]]
    elif FIRST_TOOL <= action < actions.turn:
        stack, special = actions.stack_of(action), action >= actions.special_tool
        recesses = parts.zone_recesses[turn.zone_of(parts, stack, special)]
        piles = [_pile(state, recess) for recess in recesses]
        depths = range(turn.actions_of(parts, stack, special))
        reached = [pile[depth] for depth in depths for pile in piles if depth < len(pile)]
        cells = [cell for cell in reached if _is_known_match(state, cell)]
    if not cells or state.faces[cells[0]] == NONE:
        return None
    return {
        "kind": "reminder",
        "size": SIZES[parts.cell_size[cells[0]]],
        "treasure": TREASURES[state.faces[cells[0]]],
        "matches": _is_known_match(state, cells[0]),
    }


def _pile(state: "TokoState", recess: int) -> list[int]:
    cells = range(state.parts.first_cell[recess], state.parts.end_cell[recess])
    return [cell for cell in cells if not state.gone[cell]]


def _is_known_match(state: "TokoState", cell: int) -> bool:
    return state.faces[cell] != NONE and sets.has(state.sought, state.faces[cell])


def _wanted(state: "TokoState", slot: i64) -> str:
    return _any_of(view.treasures(state.wanted[slot]))


def _token(state: "TokoState", cell: i64) -> str:
    size, face = state.parts.cell_size[cell], view.shown_face(state, cell)
    words = f"a {SIZES[size]} {'token' if face == NONE else _noun(TREASURES[face])}"
    if state.parts.mission == KABLIK:
        words += f" worth {_counted(state.parts.size_points[size], 'point')}"
    if face != NONE and sets.has(state.sought, face):
        words += ", which matches"
    return words


def narrate(event: Json, names: Sequence[str]) -> str:
    kind = event["kind"]
    if kind == "card_drawn":
        card = "card now" if event["slot"] == "pile" else "extra card"
        return f"The {card} asks for {_any_of(event['treasures'])}."
    if kind == "ended":
        return ENDINGS[event["result"]]
    if kind == "reminder":
        verdict = "matches" if event["matches"] else "does not match"
        return f"a {event['size']} {_noun(event['treasure'])} seen earlier, which {verdict}"
    if kind == "tool_dealt":
        return ""
    name = names[event["seat"]]
    if kind == "card_collected":
        total = f"That makes {_counted(event['total'], 'card')}."
        if event["reason"] == "tools_out":
            return f"The unfinished card has a find, so it counts. {total}"
        if event["reason"] == "moved_on":
            return f"{name} collects the card and moves on. {total}"
        return total
    if kind == "tool_chosen":
        special = f" with the {_special_name(event['special'])} token" if event["special"] else ""
        given = f"{_counted(event['actions'], 'action')} {IN_ZONE[event['zone']]}"
        return f"{name} takes a {event['tool']}{special}, and has {given}."
    if kind == "turned":
        token = f"{event['size']} {_noun(event['face'] or 'token')}"
        return f"{name} turns over a {token} at {event['recess']}."
    if kind == "found":
        token = f"{event['size']} {_noun(event['treasure'])}"
        if event["counted"]:
            return f"{name} counts the {token} that is face up at {event['recess']}."
        return f"The {token} is a match."
    if kind == "placed":
        find = _noun(event["treasure"])
        if event["space"] is None:
            return f"No {event['size']} space is free, so the {find} is set aside."
        return f"The {find} scores {event['points']} points." if event["points"] > 1 else ""
    if event["put_back"]:
        return f"{name} puts back {_counted(len(event['put_back']), 'token')}."
    return f"{name} ends the turn."
