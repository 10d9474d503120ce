"""The English that the description and the narration share."""

from collections.abc import Sequence

ENDINGS = {
    "lost": "The tools have run out. The expedition is lost.",
    "completed": "Every card is collected. The crew wins, but earns no trophy.",
    "trophy": "Every card is collected. The crew wins, and meets the trophy's goal!",
    "legendary": "Every card is collected. The crew wins, with a legendary result!",
}
# Treasures and special tokens whose ids are not their names.
NOUNS = {"jade": "jade stone", "plus2": "+2", "times2": "×2", "plus3": "+3"}
IN_ZONE = {"beach": "on the beach", "jungle": "in the jungle", "mountains": "in the mountains"}


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"


def noun(name: str) -> str:
    return NOUNS.get(name, name.replace("_", " "))


def any_of(treasures: Sequence[str]) -> str:
    words = [f"a {noun(treasure)}" for treasure in treasures]
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} or {words[-1]}"
