"""The view and the actions in words, for the terminal. They tell no more than the view does."""

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.printed import Token
from wayfare.games.toko_island.rules import actions as verbs
from wayfare.games.toko_island.rules import digging, missions, special_tokens
from wayfare.games.toko_island.rules.position import Position
from wayfare.games.toko_island.view import schema
from wayfare.games.toko_island.view.view import token_view
from wayfare.games.toko_island.view.words import ENDINGS, IN_ZONE, any_of, counted, noun
from wayfare.kit.types import Action


def describe(board: schema.TokoBoard, view: schema.TokoView) -> str:
    goal = view["goal"]
    trophy = f"trophy at {goal['trophy']}, " if goal["trophy"] else ""
    lines = [
        f"{board['mission'].title()}, {board['level']}: "
        f"{len(view['collected_cards'])} of {goal['cards']} cards, "
        f"{_measured(goal, view['progress'])} ({trophy}legendary at {goal['legendary']})"
    ]
    for card in view["cards"]:
        shown = [f"{name} (found)" if name in card["found"] else name for name in card["treasures"]]
        lines.append(f"{'Card' if card['slot'] == 'pile' else 'Extra card'}: {', '.join(shown)}")
    lines.append(f"Still in the pile: {', '.join(view['deck']) or 'nothing'}")
    for bay in view["bays"]:
        ready = [slot["tool"] for slot in bay["slots"] if slot["status"] == "ready"]
        lines.append(f"Bay ×{bay['actions']}: {', '.join(ready) or 'empty'}")
    if special := view["special"]:
        used = " (used)" if special["used"] else ""
        lines.append(f"Special token: {noun(special['token'])}{used}")
    lines.append("Island, top token first (S, M, L by size; [face up]):")
    for zone in terms.ZONES:
        recesses = [_recess(recess) for recess in view["recesses"] if recess["zone"] == zone]
        lines.append("  " + " | ".join(recesses))
    finds = [f"{find['size']} {find['treasure']}" for find in view["collection"]]
    lines.append(f"Collection: {', '.join(finds) or 'empty'}")
    if board["side"] == "b":
        lines += _side_b(view, board["side_b"])
    return "\n".join([*lines, _status(view)])


def _measured(goal: schema.TokoGoal, amount: int) -> str:
    if goal["measure"] == "tools_left":
        return f"{counted(amount, 'tool')} left"
    return counted(amount, "point")


def _recess(recess: schema.TokoRecess) -> str:
    tokens = []
    for token in recess["tokens"]:
        shown = token["size"][0].upper() + (f":{token['face']}" if token["face"] else "")
        tokens.append(f"[{shown}]" if token["up"] else shown)
    return f"{recess['id']} {' '.join(tokens) or '-'}"


def _side_b(view: schema.TokoView, side: schema.TokoGrid) -> list[str]:
    marks = [[size[0].upper() for size in row] for row in side["grid"]]
    for find in view["collection"]:
        if space := find["space"]:
            marks[space["row"] - 1][space["column"] - 1] = "#"
    rows = [[*row, str(points)] for row, points in zip(marks, side["row_points"], strict=True)]
    rows.append([str(points) for points in side["column_points"]])
    return ["".join(mark.rjust(4) for mark in row) for row in rows]


def _status(view: schema.TokoView) -> str:
    result, held, current = view["result"], view["held"], view["turn"]
    if result == "completed":
        goal = view["goal"]
        needed, short = _measured(goal, goal["trophy"]), goal["trophy"] - view["progress"]
        return f"{ENDINGS[result]} The trophy needs {needed}: {short} more."
    if result is not None:
        return ENDINGS[result]
    seat = f"Seat {view['seat']}"
    if held is not None:
        choice = "card" if view["phase"] == "serve" else "space"
        return f"{seat} chooses a {choice} for the {held['size']} {noun(held['treasure'])}."
    if current is not None:
        left = counted(current["actions_left"], "action")
        return f"{seat} explores the {current['zone']}, with {left} left."
    return "The tools are being dealt." if view["phase"] == "deal" else f"{seat} chooses a tool."


def explain(position: Position, action: Action) -> str:
    meaning = position.actions.meanings[action]
    subject = meaning.subject
    match meaning.verb:
        case verbs.STOP:
            left = f", leaving {counted(position.actions_left, 'action')} unused"
            return f"ends the turn{left if position.actions_left else ''}"
        case verbs.MOVE_ON:
            return f"collects the card without {_wanted(position, subject)}"
        case verbs.SERVE_CARD:
            return f"for the card that wants {_wanted(position, subject)}"
        case verbs.CHOOSE_TOOL | verbs.CHOOSE_WITH_SPECIAL:
            tool, special = position.components.tools[subject], meaning.detail
            given = counted(special_tokens.actions_of(tool, special), "action")
            zone = terms.ZONES[special_tokens.zone_of(tool, special)]
            extra = ", and an extra card" if special == terms.EXTRA_CARD else ""
            return f"{given} {IN_ZONE[zone]}{extra}"
        case verbs.TURN_TOKEN:
            return _token(position, position.tops[subject])
        case verbs.COUNT_TOKEN:
            return _token(position, digging.face_up_at(position, subject))
        case verbs.PLACE_TOKEN:
            points = missions.points_for(position, subject)
            return f"scores {counted(points, 'point')}" if points else "completes no line yet"
    return ""


def _wanted(position: Position, slot: terms.Slot) -> str:
    return any_of(terms.treasure_names(position.live_card(slot).wanted))


def _token(position: Position, token: Token | None) -> str:
    if token is None:
        return ""
    shown = token_view(position, token)
    words = f"a {shown['size']} {noun(shown['face'] or 'token')}"
    if position.components.mission == terms.KABLIK:
        words += f" worth {counted(position.components.size_points[token.size], 'point')}"
    return f"{words}, which matches" if shown["matches"] else words
