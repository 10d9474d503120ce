"""The shapes of the board, the view and the events, as the browser receives them.

Seats count from 0. Workers, scrolls, stacks, envelopes, pairs and rounds count from 1, as in
action names. Everything else is named by its id in the component file.
"""

from wayfare.games.darwins_journey.rules.event_types import DarwinEvent
from wayfare.games.darwins_journey.view.schema.board import DarwinBoard
from wayfare.games.darwins_journey.view.schema.view import DarwinView

__all__ = ["DarwinBoard", "DarwinEvent", "DarwinView"]
