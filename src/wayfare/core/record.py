"""A game written down: its set-up, then every action and draw by name."""

import json
import reprlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import from_json

from wayfare.core.errors import ComponentError, IllegalAction, RecordError
from wayfare.core.game import Game
from wayfare.core.info import OptionValue
from wayfare.core.names import distinct_names
from wayfare.core.problems import describe_problems
from wayfare.core.state import State

RECORD_FORMAT: Final = "wayfare-record"
RECORD_VERSION: Final = 1
MAX_RECORD_CHARS = 1_000_000
MAX_STEPS = 20_000
MAX_RECORDED_NAME_CHARS = 200
# Of keys, options or seats. Each one that is wrong would cost an error of its own.
MAX_ENTRIES = 100


class Record(BaseModel):
    """`scores` and `winners` are there once the game is over, and a replay checks them."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)

    format: Literal["wayfare-record"] = RECORD_FORMAT
    version: Literal[1] = RECORD_VERSION
    game: str
    rules_version: int | None = None
    components: str | None = None
    custom_components: str | None = None
    players: int
    options: dict[str, OptionValue] = {}
    names: list[Annotated[str, Field(max_length=MAX_RECORDED_NAME_CHARS)]] = []
    actions: list[str] = Field(fail_fast=True)
    scores: list[int] | None = None
    winners: list[int] | None = None

    @classmethod
    def of(cls, state: State, actions: Iterable[int], names: Sequence[str] = ()) -> Self:
        """The record of the game that `actions` took to `state`."""
        game = state.game
        # So that a record of the base game also opens in a release that lacks the expansion.
        unused = {o.name for o in game.info.options if o.expansion and not game.options[o.name]}
        return cls(
            game=game.info.name,
            rules_version=game.info.rules_version,
            components=game.components_id,
            custom_components=game.custom_components,
            players=game.players,
            options={name: value for name, value in game.options.items() if name not in unused},
            names=list(names),
            actions=[game.action_name(action) for action in actions],
            scores=state.scores() if state.is_over() else None,
            winners=state.winners() if state.is_over() else None,
        )

    @classmethod
    def from_json(cls, text: str) -> Self:
        if len(text) > MAX_RECORD_CHARS:
            raise RecordError(f"A record may have {MAX_RECORD_CHARS:,} characters.")
        text = text.removeprefix("\ufeff")
        if not text.strip():
            raise RecordError("This is not a game record: it is empty.")
        try:
            data = from_json(text.encode())
        except ValueError as error:
            problem = str(error).replace("EOF", "it is cut short")
            raise RecordError(f"This is not a game record. Invalid JSON: {problem}.") from None
        if not isinstance(data, dict):
            raise RecordError("This is not a game record: expected a JSON object.")
        if not data.keys() & {"format", "game", "actions"}:
            raise RecordError("This is not a game record: it names no game and has no actions.")
        if data.get("format", RECORD_FORMAT) != RECORD_FORMAT:
            found = reprlib.repr(data["format"])
            raise RecordError(f"This is not a game record: its format is {found}.")
        version = data.get("version")
        if isinstance(version, int) and version > RECORD_VERSION:
            raise RecordError(
                f"This record has format version {version}, and this Wayfare reads up to "
                f"version {RECORD_VERSION}. Upgrade Wayfare to open it."
            )
        _check_sizes(data)
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            match error.errors()[0]["loc"]:
                case ("actions", int(index)):
                    raise RecordError(f"Step {index + 1}: expected an action's name.") from None
            raise RecordError(f"The record is damaged. {describe_problems(error)}") from None

    def to_json(self) -> str:
        """One action a line, so that records read and diff well."""
        return json.dumps(self.model_dump(exclude_none=True), indent=1, ensure_ascii=False) + "\n"

    def seat_names(self) -> list[str]:
        return distinct_names(self.names or [""] * self.players)

    def steps(self, state: State) -> Iterator[int]:
        """Plays the record into a new state, yielding each action just before it is applied."""
        if self.names and len(self.names) != self.players:
            raise RecordError(f"names: expected {self.players}, found {len(self.names)}.")
        for number, name in enumerate(self.actions, start=1):
            try:
                action = state.game.parse_action(name)
                if state.is_legal(action):
                    yield action
                state.apply(action)
            except IllegalAction as error:
                raise RecordError(f"Step {number} of {len(self.actions)}: {error}") from None
        self._check_result(state)

    def _check_result(self, state: State) -> None:
        if self.scores is not None and not state.is_over():
            raise RecordError(
                f"The record has final scores, but its game is not over after step "
                f"{len(self.actions)}, its last."
            )
        # Wayfare 0.1.0 listed no winners for a win without a trophy.
        winners = None if self.winners == state.trophy_winners() else self.winners
        for key, written, played in (
            ("scores", self.scores, state.scores()),
            ("winners", winners, state.winners()),
        ):
            if written is not None and written != played:
                raise RecordError(f"The record's {key} are {written}, but its steps give {played}.")


def _check_sizes(data: dict[str, object]) -> None:
    if len(data) > MAX_ENTRIES:
        raise RecordError(f"This is not a game record: it has {len(data):,} keys.")
    for key, value in data.items():
        most, what = (MAX_STEPS, "steps") if key == "actions" else (MAX_ENTRIES, key[:80])
        if isinstance(value, list | dict) and len(value) > most:
            raise RecordError(f"A record may have {most:,} {what}, not {len(value):,}.")


def check_recordable(game: Game) -> None:
    """Refuses components with which a game could outgrow its record."""
    steps = game.max_steps()
    if steps > MAX_STEPS:
        raise ComponentError(
            f"With these components a game could take {steps:,} steps; the limit is {MAX_STEPS:,}."
        )
    longest = max(game.action_names, key=len)
    empty = Record.of(game.new_state(), [], ["x" * MAX_RECORDED_NAME_CHARS] * game.players)
    if len(empty.to_json()) + steps * len(f'  "{longest}",\n') > MAX_RECORD_CHARS:
        raise ComponentError(
            f"With these components a record could pass {MAX_RECORD_CHARS:,} characters: a game "
            f"may take {steps:,} steps with names as long as {longest!r}. "
            "Shorten the ids or effects."
        )
