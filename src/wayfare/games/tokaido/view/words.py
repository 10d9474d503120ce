"""The English that the description and the narration share."""

from wayfare.games.tokaido.view.schema import TokaidoBoard


def space_name(board: TokaidoBoard, number: int) -> str:
    return f"{number} ({stop_name(board, number)})"


def stop_name(board: TokaidoBoard, number: int) -> str:
    space = board["spaces"][number]
    return space["panorama"] or space["stop"]


def counted(number: int, unit: str, sign: str = "") -> str:
    return f"{format(number, sign)} {unit}{'' if abs(number) == 1 else 's'}"


def signed_changes(points: int, coins: int) -> list[str]:
    changes = [(points, "point"), (coins, "coin")]
    return [counted(number, unit, "+") for number, unit in changes if number]
