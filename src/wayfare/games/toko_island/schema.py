"""The shapes of the view, the board and the events, from which the browser's types are made."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

TokoTreasure = Literal["tiki", "mask", "jade", "necklace", "fossil", "comb"]
TokoSize = Literal["small", "medium", "large"]
TokoZone = Literal["beach", "jungle", "mountains"]
TokoTool = Literal["rake", "shovel", "pickaxe"]
TokoMission = Literal["lamarck", "kablik", "herschel", "darwin"]
TokoLevel = Literal["easy", "medium", "hard"]
TokoSpecial = Literal["plus2", "times2", "plus3", "extra_card", "rake", "shovel", "pickaxe"]
TokoResult = Literal["lost", "completed", "trophy", "legendary"]
TokoSlot = Literal["pile", "extra"]
TokoPhase = Literal["deal", "draw", "tool", "dig", "face", "serve", "place", "over"]
TokoBarred = Literal["empty", "all_turned", "no_tool", "other_zone", "no_actions", "busy", "over"]


class TokoBoardRecess(TypedDict):
    """`layers` runs from the top down. Layers are numbered from 1 in that order."""

    id: str
    zone: TokoZone
    layers: list[TokoSize]


class TokoBoardBay(TypedDict):
    actions: int
    slots: int


class TokoCard(TypedDict):
    id: str
    treasures: list[TokoTreasure]


class TokoColumn(TypedDict):
    """A column of side A: one space for each token of a treasure, largest first."""

    treasure: TokoTreasure
    sizes: list[TokoSize]


class TokoGrid(TypedDict):
    grid: list[list[TokoSize]]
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

    mission: TokoMission
    level: TokoLevel
    goal: TokoGoal
    goals: dict[TokoMission, TokoGoal]
    recesses: list[TokoBoardRecess]
    bays: list[TokoBoardBay]
    tool_zones: dict[TokoTool, TokoZone]
    cards: list[TokoCard]
    side: Literal["a", "b"]
    side_a: list[TokoColumn]
    side_b: TokoGrid
    kablik_points: dict[TokoSize, int]


class TokoToken(TypedDict):
    """A token still on the island.

    `face` is set while it is `up`; with the memory aid, also once it has been seen. `matches`
    says whether that face is wanted now. `count_action` is set while it may be counted.
    """

    layer: int
    size: TokoSize
    up: bool
    face: TokoTreasure | None
    matches: bool
    count_action: str | None


class TokoRecess(TypedDict):
    """`tokens` runs from the top down. `action` turns the top face-down one, unless `barred`."""

    id: str
    zone: TokoZone
    tokens: list[TokoToken]
    action: str
    barred: TokoBarred | None


class TokoToolSlot(TypedDict):
    """Equal tools in one bay share their actions, and the first of them goes first."""

    tool: TokoTool
    status: Literal["ready", "in_use", "spent"]
    action: str
    special_action: str


class TokoBay(TypedDict):
    actions: int
    slots: list[TokoToolSlot]


class TokoTurn(TypedDict):
    """`zone` and `actions` include the special token's effect. `bay` is the bay's number."""

    tool: TokoTool
    bay: int
    special: TokoSpecial | None
    zone: TokoZone
    actions: int
    actions_left: int


class TokoLiveCard(TypedDict):
    """`found` is only ever filled in the Darwin mission."""

    slot: TokoSlot
    id: str
    treasures: list[TokoTreasure]
    found: list[TokoTreasure]
    serve_action: str
    move_on_action: str


class TokoSpace(TypedDict):
    """A space of the collection board, numbered from 1."""

    row: int
    column: int


class TokoFind(TypedDict):
    """A collected token. `space` is on the side in use; null if it had to be set aside."""

    treasure: TokoTreasure
    size: TokoSize
    recess: str
    layer: int
    space: TokoSpace | None


class TokoHeld(TypedDict):
    """A token off the island that waits for its card (`serve`) or its space (`place`)."""

    treasure: TokoTreasure
    size: TokoSize
    recess: str
    layer: int


class TokoPlacement(TypedDict):
    """A free space for the held token, and the points that filling it scores at once."""

    row: int
    column: int
    action: str
    points: int


class TokoSpecialState(TypedDict):
    """`usable` says whether it may go with the next tool."""

    token: TokoSpecial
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
    result: TokoResult | None


class TokoToolDealt(TypedDict):
    kind: Literal["tool_dealt"]
    tool: TokoTool
    bay: int


class TokoCardDrawn(TypedDict):
    kind: Literal["card_drawn"]
    card: str
    treasures: list[TokoTreasure]
    slot: TokoSlot


class TokoToolChosen(TypedDict):
    kind: Literal["tool_chosen"]
    seat: int
    tool: TokoTool
    bay: int
    special: TokoSpecial | None
    zone: TokoZone
    actions: int


class TokoTurned(TypedDict):
    """`face` is null without the memory aid: only the view shows it, while the token is up."""

    kind: Literal["turned"]
    seat: int
    recess: str
    zone: TokoZone
    layer: int
    size: TokoSize
    face: TokoTreasure | None


class TokoFound(TypedDict):
    """A token leaves the island. `counted` is true if it was already face up."""

    kind: Literal["found"]
    seat: int
    recess: str
    layer: int
    size: TokoSize
    treasure: TokoTreasure
    counted: bool


class TokoPlaced(TypedDict):
    """A found token reaches the collection, and scores `points`."""

    kind: Literal["placed"]
    seat: int
    size: TokoSize
    treasure: TokoTreasure
    space: TokoSpace | None
    points: int


class TokoCardCollected(TypedDict):
    """`total` counts the cards collected, this one included."""

    kind: Literal["card_collected"]
    seat: int
    card: str
    slot: TokoSlot
    reason: Literal["met", "moved_on", "tools_out"]
    total: int


class TokoPlace(TypedDict):
    recess: str
    layer: int


class TokoStopped(TypedDict):
    kind: Literal["stopped"]
    seat: int
    put_back: list[TokoPlace]
    tools_left: int


class TokoEnded(TypedDict):
    kind: Literal["ended"]
    result: TokoResult
    cards: int
    points: int
    tools_left: int


TokoEvent = TypeAliasType(
    "TokoEvent",
    TokoToolDealt
    | TokoCardDrawn
    | TokoToolChosen
    | TokoTurned
    | TokoFound
    | TokoPlaced
    | TokoCardCollected
    | TokoStopped
    | TokoEnded,
)


class TokoReminder(TypedDict):
    """A token that was seen and put back, which a review recalls."""

    kind: Literal["reminder"]
    size: TokoSize
    treasure: TokoTreasure
    matches: bool
