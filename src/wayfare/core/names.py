"""Players' names, such that everyone at a table can be seen and told apart."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count

import regex

MAX_NAME_CHARS = 40

# These would act on a terminal, or reverse the text around a name.
_CONTROLS = regex.compile(r"[\p{Control}\p{Bidi_Control}]")
# The last two are blanks that Unicode counts as symbols: Braille's and music's.
_UNSEEN = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Format}\u2800\U0001D159]")
_INK = regex.compile(r"[^\p{Mark}\p{White_Space}\p{Control}]")


def one_line(text: str) -> str:
    return " ".join(_CONTROLS.sub("", " ".join(text.split())).split())


def is_visible(text: str) -> bool:
    return _INK.search(_UNSEEN.sub("", text)) is not None


def _look(name: str) -> str:
    """The same for names that differ only in case, spacing, encoding or unseen characters."""
    return "".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", name)).casefold().split())


def unlike(name: str, others: Iterable[str]) -> str:
    """The name, with a number after it if someone else has it."""
    taken = {_look(other) for other in others}
    if _look(name) not in taken:
        return name
    numbered = (f"{name[: MAX_NAME_CHARS - 1 - len(str(n))]} {n}" for n in count(2))
    return next(choice for choice in numbered if _look(choice) not in taken)


def distinct_names(names: Sequence[str]) -> list[str]:
    """By seat. The first to have a name keeps it, and one that shows nothing is replaced."""
    shown = [
        one_line(name) if is_visible(name) else f"Player {seat + 1}"
        for seat, name in enumerate(names)
    ]
    for seat, name in enumerate(shown):
        if unlike(name, shown[:seat]) != name:
            shown[seat] = unlike(name, shown)
    return shown
