"""The action table, which gives every action and draw its number and its lasting name."""

from collections.abc import Iterable
from typing import final

from mypy_extensions import i64

from wayfare.kit.types import NONE, Action, Verb


@final
class Meaning:
    """An action taken apart: its verb, what it acts on, and with or onto what."""

    def __init__(self, verb: Verb, name: str, subject: i64, detail: i64) -> None:
        self.verb = verb
        self.name = name
        self.subject = subject
        self.detail = detail


@final
class ActionTable:
    """A game's verbs are ints from 0, and each has one run of actions. Add them in that order."""

    def __init__(self) -> None:
        self.meanings: list[Meaning] = []
        self._firsts: list[Action] = []
        self._first_draw: Action = NONE

    def add(self, verb: Verb, name: str, subject: i64 = 0, detail: i64 = 0) -> None:
        self._start_run(verb)
        self.meanings.append(Meaning(verb, name, subject, detail))

    def add_each(self, verb: Verb, word: str, subjects: Iterable[object]) -> None:
        """An action named "word subject" for each. Its `Meaning.subject` counts from 0."""
        self._start_run(verb)
        for index, subject in enumerate(subjects):
            self.add(verb, f"{word} {subject}", index)

    def start_draws(self) -> None:
        """All that is added from here on is an outcome of chance."""
        self._first_draw = len(self.meanings)

    def _start_run(self, verb: Verb) -> None:
        if verb < len(self._firsts) - 1:
            raise ValueError(f"Verb {verb} must be added before verb {len(self._firsts) - 1}.")
        while len(self._firsts) <= verb:
            self._firsts.append(len(self.meanings))

    def first(self, verb: Verb) -> Action:
        return self._firsts[verb]

    def number(self, verb: Verb, index: i64) -> Action:
        """The action at this place in a verb's run, which after `add_each` is its subject."""
        return self.first(verb) + index

    def names(self) -> tuple[list[str], list[str]]:
        """The seats' actions, and the draws."""
        names = [meaning.name for meaning in self.meanings]
        cut: int = len(names) if self._first_draw == NONE else self._first_draw
        return names[:cut], names[cut:]
