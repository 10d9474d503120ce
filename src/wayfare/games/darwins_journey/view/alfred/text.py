"""Alfred's board as text."""

from wayfare.core.events import Json
from wayfare.games.darwins_journey.components.terms import ROW_LETTERS
from wayfare.games.darwins_journey.view import words
from wayfare.games.darwins_journey.view.words import count, listing, seal_letters


def option_words(option: Json) -> str:
    if option["kind"] == "main":
        return f"a main action ({', '.join(ROW_LETTERS[n - 1] for n in option['workers'])})"
    if option["kind"] == "special":
        return f"the {option['spot']} spot"
    return {"unlock": "an unlock", "deliver": "a delivery", "rest": "a rest"}[option["kind"]]


def _row(worker: Json, printed: Json, resting: list[int]) -> str:
    seals = seal_letters(worker["seals"]).ljust(worker["capacity"], "-")
    used = "*" if worker["spot"] or worker["number"] in resting else ""
    cut = printed["bracket"]
    return f"{ROW_LETTERS[worker['number'] - 1]}:{seals[:cut]}]{seals[cut:]}{used}"


def describe_alfred(board: Json, alfred: Json, round_: int) -> list[str]:
    """What he has that a player has not. `board` is his own."""
    pairs = zip(alfred["workers"], board["rows"], strict=True)
    rows = [_row(worker, printed, alfred["resting"]) for worker, printed in pairs]
    stops = [
        f"{space}: {words.effects(board['bonus_cards'][card][round_ - 1]) or 'nothing'}"
        for card, space in alfred["bonus_cards"].items()
    ]
    stops.append(f"{board['bonus_spaces']}: {board['lap_points']} VP")
    lines = [
        f"  {alfred['level']} board, rows {' '.join(rows)} (* used)",
        f"  bonus space {alfred['bonus_space']} ({'; '.join(stops)})",
    ]
    if alfred["card"] is not None:
        options = [option_words(option) for option in board["cards"][alfred["card"]]]
        lines += [
            f"  {count(len(alfred['face_up']), 'card')} face up: {', '.join(alfred['face_up'])}",
            f"  last card: {listing(options, 'or')}; he chose {options[alfred['option']]}",
        ]
    return lines
