"""The bots that this server offers, and the set-ups that each of them plays."""

import asyncio
import hashlib
import logging
from collections.abc import Collection
from functools import partial

from cachetools import TTLCache

from wayfare.bots import LEVELS
from wayfare.core.game import Game
from wayfare.server.quotas import Quota
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import JobFailed, Priority, Runtime
from wayfare.server.thinking import jobs

KEPT_ANSWERS = 2_000
# An answer may depend on a file, which the host can replace.
ANSWER_SECONDS = 600

logger = logging.getLogger(__name__)


class Roster:
    """A name is looked up and never loaded, so no request or stored row can choose what runs."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self.sources = {level: level for level in LEVELS} | dict(runtime.settings.bots)
        self._answers: TTLCache[object, asyncio.Task[bool]]
        self._answers = TTLCache(KEPT_ANSWERS, ANSWER_SECONDS)
        self._queue = Quota(runtime.limits.queued_set_ups, "set_ups_busy")
        self._explained: set[tuple[str, str]] = set()

    @property
    def names(self) -> list[str]:
        return list(self.sources)

    def check_known(self, names: Collection[str]) -> None:
        for name in names:
            if name not in self.sources:
                raise Refusal("unknown_bot", name=name, choices=self.names)

    async def check_supported(self, names: Collection[str], game: Game) -> None:
        for name in dict.fromkeys(names):
            if not await self._supports(name, game):
                raise Refusal("unsupported_bot", name=name)

    async def offered_for(self, game: Game) -> list[str]:
        return [name for name in self.sources if await self._supports(name, game)]

    async def _supports(self, name: str, game: Game) -> bool:
        if name in LEVELS:
            return True
        # Neither the game nor its file, which would stay in memory.
        custom = game.custom_components
        digest = custom and hashlib.sha256(custom.encode(errors="surrogatepass")).digest()
        key = name, type(game), game.players, tuple(game.options.items()), digest
        answer = self._answers.get(key)
        if answer is None:
            give_back = self._queue.take()
            answer = self._answers[key] = self._runtime.tasks.start(self._ask(name, game))
            answer.add_done_callback(lambda _: give_back())
        return await asyncio.shield(answer)

    async def _ask(self, name: str, game: Game) -> bool:
        """One that fails has not said no. At a table it gets a substitute, like any that fails."""
        call = partial(jobs.objection, self.sources[name], game, self._runtime.settings.think_ms)
        try:
            objection = await self._runtime.jobs.run(Priority.MOVE, call)
        except JobFailed as error:
            logger.warning("The bot %r failed as it was made. %s", name, error)
            return True
        # Only the log has the reason, which may name the host's files.
        if objection is not None and (name, game.info.name) not in self._explained:
            self._explained.add((name, game.info.name))
            logger.warning("The bot %r is not offered for every set-up. %s", name, objection)
        return objection is None
