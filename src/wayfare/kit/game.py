"""A `Game` and a `State` with the parts filled in that most games share."""

import copy
import inspect
from collections.abc import Mapping
from operator import methodcaller
from pathlib import Path
from typing import Any, ClassVar, Final, cast

from mypy_extensions import i64, mypyc_attr

from wayfare.core.errors import ComponentError, MissingMethod, OptionError
from wayfare.core.events import Event, Json
from wayfare.core.game import Game
from wayfare.core.pickling import Recipe, blank, fields_of
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State
from wayfare.kit.actions import ActionTable
from wayfare.kit.component_file import FileT, read_components
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.types import Seat

# A state may keep these of its game's at hand. Copies share them, and pickles leave them out.
SHARED_FIELDS: Final = ("actions", "components")
SAME_LENGTH: Final = "An observation must have the same length in every position."


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class BaseGame(Game):
    # The id of the component file that it plays with, in `components/sets` beside its module.
    standard_set: ClassVar[str] = ""

    def __init__(
        self,
        players: object = None,
        options: Mapping[str, object] | None = None,
        components: str | None = None,
    ) -> None:
        super().__init__(players, options, components)
        self.actions = ActionTable()
        self._observation_size: i64 = 0
        self.set_up()
        self.name_actions(*self.actions.names())

    def set_up(self) -> None:
        """Loads the components, if there are any, and fills `actions`."""
        raise MissingMethod.of(self, "set_up")

    def read_components(self, model: type[FileT]) -> FileT:
        """The custom component file, or else the standard one, checked against its schema."""
        custom = self.custom_components
        text = self.standard_components() if custom is None else custom
        file = cast(FileT, read_components(text, model, self.info.name))
        self.components_id = file.id
        for option in self.info.options:
            if not (option.expansion and self.options[option.name]):
                continue
            if getattr(file, option.name) is None:
                instead = "with more players" if option.solo else "without the option"
                raise ComponentError(
                    f"{option.name}: this component file has no [{option.name}] tables, which the "
                    f"option {option.name!r} needs. Copy them from the standard file "
                    f"(wayfare components export {self.info.name}), or play {instead}."
                )
            if custom is None:
                self.components_id += f"+{option.expansion}"
        return file

    @classmethod
    def standard_components(cls) -> str:
        if not cls.standard_set:
            raise OptionError(f"{cls.info.title} has no component file.")
        expansions = [option.expansion for option in cls.info.options if option.expansion]
        return "\n".join([_released_set(cls, set_id) for set_id in [cls.standard_set, *expansions]])

    def observation_layout(self) -> list[tuple[str, int]]:
        writer = ObservationWriter(names_blocks=True)
        cast(BaseState, self.new_state()).write_observation(writer, 0)
        return writer.layout()

    def feature_layout(self) -> list[tuple[str, int]]:
        writer = ObservationWriter(names_blocks=True)
        state = cast(BaseState, self.new_state())
        if not _has_own_features(state):
            return self.observation_layout()
        state.write_features(writer, 0)
        return writer.layout()

    def observation_size(self) -> i64:
        if not self._observation_size:
            self._observation_size = sum([length for _, length in self.observation_layout()])
        return self._observation_size


def _has_own_features(state: Any) -> bool:
    return type(state).write_features is not BaseState.write_features


def _released_set(game: type, set_id: str) -> str:
    folder = Path(inspect.getfile(game)).parent / "components" / "sets"
    return (folder / f"{set_id}.toml").read_text(encoding="utf-8")


@mypyc_attr(allow_interpreted_subclasses=True)
class BaseState(State):
    """To have its events checked, a game overrides `announce` and `confide` with their type.

    It is not `Generic`, which would give each compiled state a `__dict__` and slow every call.
    """

    def announce(self, event: Any) -> None:
        """Tells everyone. Where building the event costs, check `journal` first."""
        if self.journal is not None:
            self.journal.append(Event(event))

    def confide(self, seat: Seat, private: Any, public: Any) -> None:
        """Tells one seat `private`, and everyone else `public`."""
        if self.journal is not None:
            self.journal.append(Event(public, private, (seat,)))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Every legal draw is as likely as any other."""
        draws = self.legal_actions() if self.to_move() == CHANCE else []
        return [(draw, 1 / len(draws)) for draw in draws]

    def clone(self) -> State:
        """Copies every field deeply. Writing it out is many times quicker."""
        twin: State = blank(type(self))
        shared = {id(value): value for value in self._shared_fields().values()}
        for name, value in copy.deepcopy({**fields_of(self), "journal": None}, shared).items():
            setattr(twin, name, value)
        return twin

    def resample(self, seat: i64, rng: Rng) -> State:
        self.game.check_seat(seat)
        twin = cast(BaseState, self.clone())
        twin.redeal(seat, rng)
        return twin

    def redeal(self, seat: Seat, rng: Rng) -> None:
        """Deals afresh, in place, all that `seat` has not seen, without reading any of it."""
        raise MissingMethod.of(self, "redeal")

    def view(self, seat: int | None = None) -> Json:
        self.check_viewers([seat])
        return self.build_view(seat)

    def check_viewers(self, seats: list[int | None]) -> None:
        """Each must be a seat of this game, or None for a spectator."""
        for seat in seats:
            if seat is not None:
                self.game.check_seat(seat)

    def build_view(self, seat: int | None) -> Json:
        """`view`, for a seat that is known to exist."""
        raise MissingMethod.of(self, "build_view")

    def describe(self, seat: int | None = None) -> str:
        return "\n".join([f"{key}: {value}" for key, value in self.view(seat).items()])

    def observe(self, seat: int) -> list[float]:
        self.game.check_seat(seat)
        writer = ObservationWriter()
        self.write_observation(writer, seat)
        if writer.written != cast(BaseGame, self.game).observation_size():
            raise ValueError(SAME_LENGTH)
        return writer.numbers()

    def features(self, seat: int) -> list[float]:
        if not _has_own_features(self):
            return self.observe(seat)
        self.game.check_seat(seat)
        writer = ObservationWriter()
        self.write_features(writer, seat)
        return writer.numbers()

    def write_observation(self, writer: ObservationWriter, seat: Seat) -> None:
        raise MissingMethod.of(self, "write_observation")

    def write_features(self, writer: ObservationWriter, seat: Seat) -> None:
        self.write_observation(writer, seat)

    def winners(self) -> list[int]:
        """Those with the most points. An opponent that is no seat must be beaten outright."""
        scores = self.scores() if self.is_over() else []
        opponent = self.opponent_score()
        if scores and opponent is not None and opponent >= max(scores):
            return []
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def _shared_fields(self) -> dict[str, object]:
        kept = {name: getattr(self.game, name, None) for name in SHARED_FIELDS}
        kept["game"] = self.game
        return {name: part for name, part in kept.items() if getattr(self, name, self) is part}

    def __reduce__(self) -> Recipe:
        shared = self._shared_fields()
        fields = {name: value for name, value in fields_of(self).items() if name not in shared}
        return methodcaller("new_state"), (self.game,), fields
