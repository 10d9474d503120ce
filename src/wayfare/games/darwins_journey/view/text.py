"""A view and its options as text, made from the view alone so that it can hide nothing more."""

from wayfare.core.events import Json
from wayfare.games.darwins_journey.components.terms import ALFRED_NAME, ROW_LETTERS
from wayfare.games.darwins_journey.view import words
from wayfare.games.darwins_journey.view.alfred.text import describe_alfred
from wayfare.games.darwins_journey.view.words import count, seal_letters


def _seat(board: Json, seat: int) -> str:
    return ALFRED_NAME if seat == board["players"] else f"P{seat + 1}"


def _seats(board: Json, seats: list[int]) -> str:
    return " ".join(_seat(board, seat) for seat in seats)


def _worker(board: Json, placed: Json) -> str:
    seat, number = placed["seat"], placed["worker"]
    name = ROW_LETTERS[number - 1] if seat == board["players"] else number
    return f"{_seat(board, seat)} worker {name}"


def _objective(board: Json, name: str) -> str:
    tile = board["objectives"][name]
    return f"{name} ({tile['metal']}: {words.needs(tile['needs'])})"


def _crew_card(board: Json, name: str) -> str:
    card = board["crew"][name]
    return f"{name} ({seal_letters(card['needs'])}: {words.effects(card['effects'])})"


def _diaries(board: Json, view: Json) -> list[str]:
    lines = ["Spots"]
    for spot in board["spots"]:
        now = view["spots"][spot["id"]]
        offer = board["specials"][now["tile"]] if now["tile"] else spot
        notes = [_worker(board, placed) for placed in now["workers"]]
        if now["locked"]:
            notes.append(f"locked, {count(spot['unlock_cost'], 'coin')}")
        elif now["lens"] is not None:
            notes.append(f"{_seat(board, now['lens'])}'s lens")
        needs = seal_letters(offer["needs"])
        note = f"  [{'; '.join(notes)}]" if notes else ""
        lines.append(f"  {spot['id']:<17}{needs:<5}{words.effects(offer['effects'])}{note}")
    return lines


def _campsite(board: Json, name: str, campers: list[int]) -> str:
    camp = board["camps"][name]
    if len(campers) == len(camp["costs"]):
        return f"full campsite ({_seats(board, campers)})"
    price = count(camp["costs"][len(campers)], "coin")
    tents = f"; {_seats(board, campers)} here" if campers else ""
    return f"campsite (costs {price}: {words.effects(camp['effects']) or 'nothing'}{tents})"


def _space(board: Json, view: Json, space: Json) -> str:
    name = space["id"]
    notes = [words.effects(space["effects"])] if space["effects"] else []
    if name in view["specimens"]:
        notes.append(view["specimens"][name])
    if space["camp"]:
        notes.append(_campsite(board, name, view["camps"][name]))
    if space["ribbon"] and name not in view["ribbons_taken"]:
        notes.append(f"ribbon {space['ribbon']}")
    if space["banner"]:
        notes.append(f"banner {space['banner']}")
    if name == view["beagle"]:
        notes.append("Beagle")
    if len(space["next"]) > 1:
        notes.append("to " + " or ".join(space["next"]))
    return f"{name} {', '.join(notes)}".strip()


def _ahead(board: Json, view: Json, player: Json) -> list[str]:
    """The next few spaces of each of a player's pieces."""
    lines = []
    for track in board["tracks"]:
        here = player["ship"] if track["ocean"] else player["explorers"].get(track["id"])
        if here is not None:
            start = [space["id"] for space in track["spaces"]].index(here)
            spaces = track["spaces"][start : start + 6]
            lines.append("  " + " | ".join(_space(board, view, space) for space in spaces))
    return lines


def _goal(goal: Json) -> str:
    return f"{goal['points']} VP for each {words.counted(goal['what'], 1)}"


def _main_board(board: Json, view: Json) -> list[str]:
    scrolls = [
        f"{seal_letters([seal or '-' for seal in row])} ({board['scroll_costs'][index]})"
        for index, row in enumerate(view["scrolls"])
    ]
    lines = [f"Scrolls: {'  '.join(scrolls)}; {count(view['purple_seals'], 'purple seal')}"]
    for index, envelope in enumerate(view["envelopes"]):
        if envelope["tile"]:
            tile = board["correspondence"][envelope["tile"]]
            rewards = f"{words.effects(tile['first'])} / {words.effects(tile['second'])}"
            sent = [
                f"{_seat(board, seat)} has {n}" for seat, n in enumerate(envelope["stamps"]) if n
            ]
            stamps = f"stamps: {', '.join(sent)}" if sent else "no stamps"
            lines.append(f"Envelope {index + 1}: {rewards}; {stamps}")
    goals = [
        f"round {index + 1}, {_goal(board['goals'][name])}"
        for index, name in enumerate(view["goals"])
        if index >= view["goals_scored"]
    ]
    museum = view["museum"]
    cabinet = [
        f"{name} (delivered)" if name in museum["delivered"] else name
        for name in museum["displayed"]
    ]
    return [
        *lines,
        f"Beagle at {view['beagle']}. Goals to come: {'; '.join(goals) or 'none'}",
        f"Museum (books x {museum['multiplier']}): {', '.join(cabinet) or 'empty'}",
        "Objectives on offer:",
        *[f"  {_objective(board, name)}" for name in view["display"]],
    ]


def _workers(player: Json) -> str:
    workers = [
        f"{worker['number']}:{seal_letters(worker['seals']) or '-'}{'*' if worker['spot'] else ''}"
        for worker in player["workers"]
        if worker["in_play"]
    ]
    return f"workers {' '.join(workers)} (* placed); "


def _player(board: Json, player: Json) -> list[str]:
    """Alfred has no knowledge, and his workers are shown with his own board."""
    is_seat = player["seat"] < board["players"]
    knowledge = f"{player['knowledge']} knowledge, " if is_seat else ""
    lines = [
        f"{_seat(board, player['seat'])}: {player['score']} VP (projected {player['projected']}), "
        f"{count(player['coins'], 'coin')}, {knowledge}"
        f"evolution {player['evolution']} ({count(player['books'], 'book')})",
        f"  {_workers(player) if is_seat else ''}ship {player['ship']}; "
        f"explorers {' '.join(player['explorers'].values())}",
        f"  left: {count(player['lenses'], 'lens', 'lenses')}, {count(player['tents'], 'tent')}, "
        f"stamps {player['stacks']}; "
        f"researched: {', '.join(player['researched']) or 'nothing'}",
    ]
    claimed = [tile["slot"] for tile in player["objectives"] if tile["claimed"]]
    if claimed:
        lines.append(f"  slots claimed: {', '.join(claimed)}")
    for tile in player["objectives"]:
        if not tile["claimed"]:
            where = f" on {tile['slot']}" if tile["slot"] else ""
            lines.append(f"  objective {_objective(board, tile['id'])}{where}")
    for card in player["crew"]:
        if card["claimed_by"] is None:
            lines.append(f"  crew {_crew_card(board, card['id'])}")
    return lines


def describe_view(board: Json, view: Json) -> str:
    phase = view["phase"].replace("_", " ")
    lines = [f"Round {view['round']}, {phase}. Turn order: {_seats(board, view['turn_order'])}"]
    lines += _diaries(board, view) + _main_board(board, view)
    for player in view["players"]:
        lines += _player(board, player)
    if view["alfred"]:
        lines += _player(board, view["alfred"])
        lines += describe_alfred(board["alfred"], view["alfred"], view["round"])
    if view["seat"] is not None:
        lines += ["Ahead of you", *_ahead(board, view, view["players"][view["seat"]])]
    if view["draft"]:
        lines += [f"Kept: crew {_crew_card(board, name)}" for name in view["draft"]["kept"]]
        lines += [f"In hand: crew {_crew_card(board, name)}" for name in view["draft"]["hand"]]
    if view["pending"]:
        tasks = [words.promise([task["effect"]]) for task in view["pending"]]
        lines.append(f"To do: {'; '.join(tasks)}")
    if view["decision"]:
        decision = view["decision"]
        kind = "skip, or claim first" if decision["kind"] == "blocked" else decision["kind"]
        helps = " (a claim would help)" if decision["claim_helps"] else ""
        lines.append(f"{_seat(board, decision['seat'])} decides: {kind.replace('_', ' ')}{helps}")
    if view["phase"] == "over":
        lines.append(f"Won by {_seats(board, view['winners']) or ALFRED_NAME}")
    return "\n".join(lines)


def explain_option(board: Json, option: Json) -> str:
    verb, target, effects = option["verb"], option["target"], option["effects"]
    gives = words.promise(effects)
    if verb == "done":
        gives = "go on without claiming"
    elif verb == "skip":
        usable = [effect for effect in effects if "obstacle" not in effect]
        gives = f"give up the chance to {words.effects(usable)}" if usable else gives
    elif verb == "keep":
        card = board["crew"][target["crew"]]
        gives = f"a {card['starts']} seal now; with {seal_letters(card['needs'])}: {gives}"
    elif verb == "pair":
        gives = " and ".join(_objective(board, name) for name in target["objectives"])
    elif verb == "take":
        gives = _objective(board, target["objective"])
    elif verb == "claim" or verb == "waive":
        points = next(slot["points"] for slot in board["slots"] if slot["id"] == target["slot"])
        gives = f"{points} VP at the end" + (f"; {gives}" if gives else "")
    elif verb == "seal":
        gives = f"a {target['seal']} seal"
    elif verb == "stamp":
        gives = f"empties the stack: {gives}" if gives else ""
    elif "markers" in option:
        gives += f"{'; ' if gives else ''}passes {count(option['markers'], 'lag marker')}"
    if option.get("claim_helps"):
        gives += "; a claim could change that"
    cost = words.cost(option["cost"]["coins"], option["cost"]["knowledge"])
    return "; ".join(part for part in (gives, f"costs {cost}" if cost else "") if part)


def caption(board: Json, deck: str, name: str) -> str:
    """A card or tile's id with what it does, for a report."""
    part = board[deck][name]
    if deck == "goals":
        return f"{name}: {_goal(part)}"
    return f"{name}: {words.effects(part['first' if deck == 'correspondence' else 'effects'])}"
