"""The shapes of the view and the board, from which the browser's types are made."""

from typing import Literal

from typing_extensions import TypedDict

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.rules.digging import TokoBarred
from wayfare.games.toko_island.rules.event_types import TokoHeld, TokoSpace, TokoToolInUse
from wayfare.games.toko_island.rules.position import TokoPhase


class TokoBoardRecess(TypedDict):
    """`layers` runs from the top down. Layers are numbered from 1 in that order."""

    id: str
    zone: terms.TokoZone
    layers: list[terms.TokoSize]


class TokoBoardBay(TypedDict):
    actions: int
    slots: int


class TokoCard(TypedDict):
    id: str
    treasures: list[terms.TokoTreasure]


class TokoColumn(TypedDict):
    """A column of side A: one space for each token of a treasure, largest first."""

    treasure: terms.TokoTreasure
    sizes: list[terms.TokoSize]


class TokoGrid(TypedDict):
    grid: list[list[terms.TokoSize]]
    row_points: list[int]
    column_points: list[int]


class TokoGoal(TypedDict):
    """With all `cards` collected, `measure` must reach `trophy` or `legendary`."""

    cards: int
    measure: Literal["tools_left", "points"]
    trophy: int
    legendary: int


class TokoBoard(TypedDict):
    """`cards` is this game's deck. `side` is the side of the collection board in use."""

    mission: terms.TokoMission
    level: terms.TokoLevel
    goal: TokoGoal
    goals: dict[terms.TokoMission, TokoGoal]
    recesses: list[TokoBoardRecess]
    bays: list[TokoBoardBay]
    tool_zones: dict[terms.TokoTool, terms.TokoZone]
    cards: list[TokoCard]
    side: Literal["a", "b"]
    side_a: list[TokoColumn]
    side_b: TokoGrid
    kablik_points: dict[terms.TokoSize, int]


class TokoToken(TypedDict):
    """A token still on the island.

    `face` is set while it is `up`; with the memory aid, also once it has been seen. `matches`
    says whether that face is wanted now. `count_action` is set while it may be counted.
    """

    layer: int
    size: terms.TokoSize
    up: bool
    face: terms.TokoTreasure | None
    matches: bool
    count_action: str | None


class TokoRecess(TypedDict):
    """`tokens` runs from the top down. `action` turns the top face-down one, unless `barred`."""

    id: str
    zone: terms.TokoZone
    tokens: list[TokoToken]
    action: str
    barred: TokoBarred | None


class TokoToolSlot(TypedDict):
    """Equal tools in one bay share their actions, and the first of them goes first."""

    tool: terms.TokoTool
    status: Literal["ready", "in_use", "spent"]
    action: str
    special_action: str


class TokoBay(TypedDict):
    actions: int
    slots: list[TokoToolSlot]


class TokoTurn(TokoToolInUse):
    """`zone` and `actions` include the special token's effect. `bay` is the bay's number."""

    actions_left: int


class TokoLiveCard(TokoCard):
    """`found` is only ever filled in the Darwin mission."""

    slot: terms.TokoSlot
    found: list[terms.TokoTreasure]
    serve_action: str
    move_on_action: str


class TokoFind(TokoHeld):
    """A collected token. `space` is on the side in use; null if it had to be set aside."""

    space: TokoSpace | None


class TokoPlacement(TokoSpace):
    """A free space for the held token, and the points that filling it scores at once."""

    action: str
    points: int


class TokoSpecialState(TypedDict):
    """`usable` says whether it may go with the next tool."""

    token: terms.TokoSpecial
    used: bool
    usable: bool


class TokoView(TypedDict):
    """Every seat and spectator sees the same.

    `progress` is the goal's measure so far. `deck` names the face-down cards in the board's
    order, which is not the order of the pile. `full_rows` and `full_columns` are side B's.
    """

    phase: TokoPhase
    seat: int
    turn_number: int
    memory_aid: bool
    recesses: list[TokoRecess]
    bays: list[TokoBay]
    tools_left: int
    turn: TokoTurn | None
    special: TokoSpecialState | None
    cards: list[TokoLiveCard]
    deck: list[str]
    collected_cards: list[str]
    collection: list[TokoFind]
    held: TokoHeld | None
    placements: list[TokoPlacement]
    full_rows: list[int]
    full_columns: list[int]
    points: int
    progress: int
    goal: TokoGoal
    result: terms.TokoResult | None


class TokoReminder(TypedDict):
    """A token that was seen and put back, which a review recalls."""

    kind: Literal["reminder"]
    size: terms.TokoSize
    treasure: terms.TokoTreasure
    matches: bool
