"""The tables and uploads that are in memory, bounded by their size."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Generic, Protocol, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache
from pydantic import ValidationError

from wayfare.catalog import MissingGame
from wayfare.core.errors import WayfareError
from wayfare.server.quotas import current_visitor, fits
from wayfare.server.refusals import Refusal
from wayfare.server.settings import Room
from wayfare.server.tables.history import History

logger = logging.getLogger(__name__)


class HasHistory(Protocol):
    @property
    def history(self) -> History: ...


T = TypeVar("T", bound=HasHistory)


class GameCache(Generic[T]):
    """Loads a game when it is asked for, and forgets it when nothing needs it and room is short."""

    def __init__(
        self, load: Callable[[str], Awaitable[T]], idle_bytes: int, custom_bytes: Room
    ) -> None:
        self._load = load
        self._custom_bytes = custom_bytes
        # A socket, a request or a bot keeps its table alive, so there are never two of one table.
        self._alive: WeakValueDictionary[str, T] = WeakValueDictionary()
        # Games with custom components, by their id and the address that brought them into memory.
        self._custom: WeakValueDictionary[tuple[str, str | None], T] = WeakValueDictionary()
        self._recent: LRUCache[str, T] = LRUCache(idle_bytes, lambda held: held.history.size)
        self._loading: dict[str, asyncio.Task[T]] = {}

    async def find(self, game_id: str) -> T:
        held = self._alive.get(game_id)
        if held is not None:
            return self.keep(game_id, held)
        if game_id not in self._loading:
            self._loading[game_id] = asyncio.create_task(self._load_once(game_id))
        return await asyncio.shield(self._loading[game_id])

    def keep(self, game_id: str, held: T) -> T:
        """Also weighs it again, since a game grows."""
        if game_id not in self._alive and held.history.game.custom_components is not None:
            self._custom[game_id, current_visitor.get()] = held
        self._alive[game_id] = held
        self._recent.pop(game_id, None)
        if held.history.size <= self._recent.maxsize:
            self._recent[game_id] = held
        return held

    def held(self, game_id: str) -> T | None:
        return self._alive.get(game_id)

    def alive(self) -> list[T]:
        return list(self._alive.values())

    def forget(self, game_id: str) -> None:
        self._alive.pop(game_id, None)
        self._recent.pop(game_id, None)

    def check_room(self, history: History) -> None:
        """Games that are in use cannot be forgotten, so those of a visitor's size have a limit."""
        if history.game.custom_components is None or self._has_room(history.size):
            return
        for game_id, _ in list(self._custom):
            self._recent.pop(game_id, None)
        if not self._has_room(history.size):
            raise Refusal("custom_games_busy")

    def _has_room(self, size: int) -> bool:
        sizes = [(visitor, held.history.size) for (_, visitor), held in self._custom.items()]
        own = sum(taken for visitor, taken in sizes if visitor == current_visitor.get())
        return fits(self._custom_bytes, size + sum(taken for _, taken in sizes), size + own)

    async def _load_once(self, game_id: str) -> T:
        try:
            return self.keep(game_id, await self._load(game_id))
        except MissingGame as error:
            logger.warning("Game %s... cannot be opened: %s", game_id[:8], error)
            raise Refusal("missing_game") from None
        except (WayfareError, ValidationError) as error:
            cause = (
                error.errors(include_input=False) if isinstance(error, ValidationError) else error
            )
            # The cause may name hidden cards, so only the host's log has it.
            logger.error("Game %s... cannot be read: %s", game_id[:8], cause)
            raise Refusal("damaged_game") from None
        finally:
            del self._loading[game_id]
