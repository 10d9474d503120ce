"""The shapes of the events, and of the parts that the view shares with them."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from wayfare.games.toko_island.components import terms

CollectReason = Literal["met", "moved_on", "tools_out"]


class TokoPlace(TypedDict):
    recess: str
    layer: int


class TokoHeld(TokoPlace):
    """A token off the island that waits for its card (`serve`) or its space (`place`)."""

    treasure: terms.TokoTreasure
    size: terms.TokoSize


class TokoSpace(TypedDict):
    """A space of the collection board, numbered from 1."""

    row: int
    column: int


class TokoToolInUse(TypedDict):
    tool: terms.TokoTool
    bay: int
    special: terms.TokoSpecial | None
    zone: terms.TokoZone
    actions: int


class TokoToolDealt(TypedDict):
    kind: Literal["tool_dealt"]
    tool: terms.TokoTool
    bay: int


class TokoCardDrawn(TypedDict):
    kind: Literal["card_drawn"]
    card: str
    treasures: list[terms.TokoTreasure]
    slot: terms.TokoSlot


class TokoToolChosen(TokoToolInUse):
    kind: Literal["tool_chosen"]
    seat: int


class TokoTurned(TokoPlace):
    """`face` is null without the memory aid: only the view shows it, while the token is up."""

    kind: Literal["turned"]
    seat: int
    zone: terms.TokoZone
    size: terms.TokoSize
    face: terms.TokoTreasure | None


class TokoFound(TokoHeld):
    """A token leaves the island. `counted` is true if it was already face up."""

    kind: Literal["found"]
    seat: int
    counted: bool


class TokoPlaced(TypedDict):
    """A found token reaches the collection, and scores `points`."""

    kind: Literal["placed"]
    seat: int
    size: terms.TokoSize
    treasure: terms.TokoTreasure
    space: TokoSpace | None
    points: int


class TokoCardCollected(TypedDict):
    """`total` counts the cards collected, this one included."""

    kind: Literal["card_collected"]
    seat: int
    card: str
    slot: terms.TokoSlot
    reason: CollectReason
    total: int


class TokoStopped(TypedDict):
    kind: Literal["stopped"]
    seat: int
    put_back: list[TokoPlace]
    tools_left: int


class TokoEnded(TypedDict):
    kind: Literal["ended"]
    result: terms.TokoResult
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
