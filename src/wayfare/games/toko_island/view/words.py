"""The English that the description and the narration share."""

from collections.abc import Sequence

ENDINGS = {
    "lost": "The tools have run out. The expedition is lost.",
    "completed": "Every card is collected. The crew wins, but earns no trophy.",
    "trophy": "Every card is collected. The crew wins, and meets the trophy's goal!",
    "legendary": "Every card is collected. The crew wins, with a legendary result!",
}
SPECIAL_NAMES = {"plus2": "+2", "times2": "×2", "plus3": "+3", "extra_card": "extra card"}
NOUNS = {"jade": "jade stone"}
IN_ZONE = {
    "beach": "on the beach",
    "jungle": "in the jungle",
    "mountains": "in the mountains",
}


def special_name(special: str) -> str:
    return SPECIAL_NAMES.get(special, special)


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def noun(treasure: str) -> str:
    return NOUNS.get(treasure, treasure)


def any_of(treasures: Sequence[str]) -> str:
    words = [f"a {noun(treasure)}" for treasure in treasures]
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} or {words[-1]}"
