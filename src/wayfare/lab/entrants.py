"""The bots of a run: what each is called, and all that a worker needs to make it."""

from collections.abc import Mapping, Sequence
from typing import Self

from pydantic import BaseModel, ConfigDict, PrivateAttr

from wayfare.adapters.budget import repeatable_iterations
from wayfare.bots.arguments import Typed
from wayfare.bots.outside import Maker, bot_names
from wayfare.bots.specs import BotSpec, Factory, split_label
from wayfare.core.errors import OptionError
from wayfare.core.strategy import Strategy
from wayfare.lab.bot_files import BotFile, Copies, file_in
from wayfare.user_code import file_and_class
from wayfare.workers.pickling import OpenedOnce

# In a mapping, the keys are the labels.
Entries = Sequence[str | Factory] | Mapping[str, str | Factory]


class Entrant(BaseModel):
    """`source` is the text of a bot's file: a cluster needs it, and a resumed run checks it.

    `arguments` are as they were typed, and `files` are those that they name.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    label: str
    name: str
    iterations: int | None = None
    think_ms: int | float | None = None
    source: str | None = None
    arguments: dict[str, str] = {}
    files: dict[str, BotFile] = {}
    # For a bot that was given as an object. Not saved: a run's folder holds no pickle.
    _given: OpenedOnce[BotSpec] | None = PrivateAttr(None)

    @classmethod
    def of(
        cls,
        label: str,
        bot: str | Factory,
        strategy: Strategy,
        iterations: int | None,
        think_ms: int | None,
    ) -> Self:
        """It runs none of the bot's code, which only a worker can be trusted to survive."""
        spec = BotSpec.of(bot)
        think_ms, iterations = spec.budget(think_ms, iterations)
        if spec.level == "normal":
            think_ms, iterations = None, iterations and min(iterations, strategy.normal_iterations)
        elif spec.level == "expert" and think_ms is None and iterations is None:
            iterations = repeatable_iterations(spec.level, strategy)
        elif spec.level in ("random", "easy"):
            think_ms = iterations = None
        name, source = spec.name, None
        if isinstance(bot, str) and (named := file_and_class(name)):
            file, class_name = named
            name, source = f"{file.path}:{class_name}", file.source.decode("latin-1")
        arguments = {} if spec.level else spec.arguments
        entrant = cls(
            label=label,
            name=name,
            iterations=iterations,
            think_ms=think_ms,
            source=source,
            arguments={key: one.text for key, one in arguments.items() if isinstance(one, Typed)},
            files={key: found for key, one in arguments.items() if (found := file_in(one))},
        )
        entrant._given = None if isinstance(bot, str) else OpenedOnce(spec)
        return entrant

    def maker(self, copies: Copies) -> Maker:
        spec = self._spec()
        paths = {
            key: file.in_place_of(spec.arguments[key], copies) for key, file in self.files.items()
        }
        code = None if self.source is None else self.source.encode("latin-1")
        return Maker(spec.with_arguments(paths), code, called=self.label)

    @property
    def built_in(self) -> bool:
        return self._spec().level is not None

    @property
    def uses_strategy(self) -> bool:
        return self.built_in and self.name != "random"

    def _spec(self) -> BotSpec:
        if self._given is not None:
            return self._given.value
        return BotSpec(self.name, {key: Typed(text) for key, text in self.arguments.items()})


def labelled(bots: Entries) -> list[tuple[str, str | Factory]]:
    """Entries have the same label only if they are the same bot."""
    if isinstance(bots, str):
        raise OptionError(f"Give a list of bots, as in [{bots!r}].")
    if isinstance(bots, Mapping):
        return [(str(label), bot) for label, bot in bots.items()]
    typed = {bot: _split(bot) for bot in bots if isinstance(bot, str)}
    by_label = dict(typed.values())
    for label, bot in typed.values():
        if by_label[label] != bot:
            raise OptionError(f"Two different bots are named {label!r}.")
    made: dict[int, tuple[str, str | Factory]] = {}
    for bot in bots:
        if not isinstance(bot, str) and id(bot) not in made:
            label = unused(str(BotSpec.of(bot)), list(by_label))
            by_label[label] = bot
            made[id(bot)] = label, bot
    return [typed[bot] if isinstance(bot, str) else made[id(bot)] for bot in bots]


def unused(label: str, taken: Sequence[str]) -> str:
    numbered = (f"{label} {number}" for number in range(2, len(taken) + 2))
    return next(one for one in (label, *numbered) if one not in taken)


def _split(text: str) -> tuple[str, str | Factory]:
    label, bot = split_label(text, bot_names)
    return label or bot, bot
