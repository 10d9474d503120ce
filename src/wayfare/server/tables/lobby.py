"""Makes tables: new ones, ones that play on from a record, and rematches."""

import secrets
import time
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from wayfare import catalog
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.server import tokens
from wayfare.server.api.bodies import HUMAN, NewTable, Options
from wayfare.server.crews import Crews
from wayfare.server.offered import offered_game
from wayfare.server.refusals import Refusal
from wayfare.server.store import queries
from wayfare.server.store.rows import Ending, Key, Seating, Setup, Sitter, TableRow
from wayfare.server.tables import access
from wayfare.server.tables.history import History
from wayfare.server.tables.registry import Registry, as_stored
from wayfare.server.tables.replays import PastGame
from wayfare.server.tables.table import Table
from wayfare.server.tables.uploads import Uploads, read_record
from wayfare.server.threads import Threads


class Lobby:
    def __init__(
        self,
        registry: Registry,
        uploads: Uploads,
        crews: Crews,
        threads: Threads,
        check_bots: Callable[[Collection[str]], None],
    ) -> None:
        self._registry = registry
        self._uploads = uploads
        self._crews = crews
        self._threads = threads
        self._check_bots = check_bots

    async def create(self, wanted: NewTable) -> tuple[Table, str]:
        """The table and its host token."""
        self._registry.check_room()
        self._check_bots([seat for seat in wanted.seats if seat != HUMAN])
        if [wanted.game, wanted.record, wanted.replay] == [None] * 3:
            raise OptionError("Name a game, or give a record or a replay to play on from.")
        if wanted.record is None and wanted.replay is None:
            history, first_step = await self._fresh(wanted), None
        else:
            history = await self._continued(wanted)
            first_step = len(history.actions)
        game = history.game
        await self._crews.check_table(game, wanted.crew, rewards=first_step is None)
        token = tokens.new_token()
        seats = tuple(Sitter(bot=None if seat == HUMAN else seat) for seat in wanted.seats)
        setup = replace(
            _setup_of(game, hints=wanted.hints is not False),
            crew=wanted.crew,
            first_step=first_step,
        )
        row, history = await self._opening(
            setup, Seating(Key(tokens.digest(token)), seats), history
        )
        return await self._registry.add(row, history), token

    async def _fresh(self, wanted: NewTable) -> History:
        if wanted.step is not None:
            raise OptionError("step: this needs a record or a replay to count in.")
        name = str(wanted.game)
        offered_game(name)
        return await self._new_game(name, len(wanted.seats), wanted.options, wanted.components)

    async def _new_game(
        self, name: str, players: int, options: Options, components: str | None
    ) -> History:
        build = partial(catalog.build, name, players, dict(options), components)
        return await self._threads.replaying(components).run(lambda: History(build().new_state()))

    async def past_game(self, game_id: str) -> PastGame:
        """An upload, or a finished table."""
        try:
            return await self._registry.finished(game_id)
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
        return await self._uploads.find(game_id)

    async def _continued(self, wanted: NewTable) -> History:
        if wanted.record is not None and wanted.replay is not None:
            raise OptionError("Give a record or a replay, not both.")
        if wanted.record is not None:
            _, whole = await self._threads.files.run(partial(read_record, wanted.record))
        else:
            whole = (await self.past_game(str(wanted.replay))).history
        game, length = whole.game, len(whole.actions)
        differs = (
            wanted.game not in (None, game.info.name)
            or wanted.components not in (None, game.custom_components)
            or not wanted.options.items() <= game.options.items()
        )
        if differs:
            raise OptionError("A continued game keeps its own game, options and components.")
        if len(wanted.seats) != game.players:
            raise OptionError(f"seats: this game has {game.players}, not {len(wanted.seats)}.")
        step = length if wanted.step is None else wanted.step
        if step > length:
            raise OptionError(f"step: this game has only {length} steps.")
        lane = self._threads.replaying(game.custom_components)
        await lane.run(partial(catalog.check_limits, game))
        return await lane.run(partial(whole.without_last, length - step))

    async def rematch(self, table: Table, digest: str | None, options: Options | None) -> str:
        """The next table's id. Everyone who asks gets the same one."""
        async with table.changing():
            old, played = table.row, table.history.game
            access.member(old.seating, digest)
            if old.ending is None:
                raise Refusal("not_over", "A rematch can start once this game is over.")
            if old.ending.next_table is not None:
                known = partial(queries.table_rows, [old.ending.next_table])
                if await table.database.read(known):
                    return old.ending.next_table
            self._registry.check_room()
            self._check_bots([sitter.bot for sitter in old.seating.seats if sitter.bot])
            fresh = await self._new_game(
                old.setup.game,
                played.players,
                played.options if options is None else options,
                played.custom_components,
            )
            game = fresh.game
            await self._crews.check_table(game, old.setup.crew, rewards=True)
            hints = old.setup.hints or not played.allows_hints()
            setup = replace(_setup_of(game, hints), crew=old.setup.crew)
            row, history = await self._opening(setup, _carried_over(old.seating), fresh)
            await table.commit(
                "rematch",
                ending=replace(old.ending, next_table=row.id),
                also=lambda to: queries.add_table(as_stored(row, history), to),
            )
            self._registry.stored += 1
        await self._registry.table(row.id)
        return row.id

    async def _opening(
        self, setup: Setup, seating: Seating, history: History
    ) -> tuple[TableRow, History]:
        if seating.is_full:
            history = await self._threads.at_position(history.game, partial(history.after, ()))
        to_move = history.seat_to_move if seating.is_full else None
        ending = Ending() if history.state.is_over() else None
        return TableRow(tokens.new_id(), 0, time.time(), to_move, setup, seating, ending), history


def _setup_of(game: Game, hints: bool) -> Setup:
    return Setup(
        game=game.info.name,
        players=game.players,
        options=dict(game.options),
        rules_version=game.info.rules_version,
        components_id=game.components_id,
        bot_seed=secrets.randbits(48),
        hints=hints and game.allows_hints(),
    )


def _carried_over(seating: Seating) -> Seating:
    for holder, key in seating.keys().items():
        seating = seating.with_key(holder, Key(key.token))
    return replace(seating, seats=tuple(replace(s, hints_used=0) for s in seating.seats))
