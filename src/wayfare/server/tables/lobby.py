"""Makes tables: new ones, ones that play on from a record, and rematches."""

import secrets
import time
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import zip_longest

from wayfare import catalog
from wayfare.bots.coach.puzzle_files import ID_PREFIX
from wayfare.core.game import Game
from wayfare.server import tokens
from wayfare.server.api.answers import Created
from wayfare.server.api.bodies import HUMAN, NewTable, Options, PlannedGame, Rematch
from wayfare.server.caller import Access, Caller
from wayfare.server.offered import offered_game
from wayfare.server.refusals import Refusal, ignoring
from wayfare.server.runtime import Runtime
from wayfare.server.store import crews, queries
from wayfare.server.store.rows import Ending, Invited, Key, Occupant, Seating, TableRow, TableSetup
from wayfare.server.tables.club_play import unrated_setup
from wayfare.server.tables.crews import Crews
from wayfare.server.tables.history import History
from wayfare.server.tables.names import record_names
from wayfare.server.tables.puzzles import Puzzles
from wayfare.server.tables.registry import Opening, Registry
from wayfare.server.tables.replays import PastGame
from wayfare.server.tables.results import with_scores
from wayfare.server.tables.table import Table
from wayfare.server.tables.turns import with_turn
from wayfare.server.tables.uploads import Uploads, names_in, read_record


@dataclass(frozen=True)
class AtClub:
    """What a club brings to a new table: its house rules' name and text, and who is `invited`."""

    id: str
    house_rules: str | None = None
    components: str | None = None
    invited: Mapping[int, Invited] = field(default_factory=dict)
    season: str | None = None


@dataclass
class Lobby:
    runtime: Runtime
    registry: Registry
    uploads: Uploads
    puzzles: Puzzles
    crews: Crews
    check_bots: Callable[[Collection[str], Game], Awaitable[None]]
    admit: Callable[[TableRow, Caller], Awaitable[None]]

    async def create(
        self, caller: Caller, wanted: NewTable, club: AtClub | None
    ) -> tuple[str, str]:
        """The table's id and its host token."""
        self.registry.check_room()
        if club is None and (wanted.house_rules is not None or any(wanted.invited)):
            raise Refusal("needs_club")
        if club is not None and club.components is not None:
            wanted = wanted.model_copy(update={"components": club.components})
        if wanted.record is None and wanted.replay is None:
            history, first_step = await self._fresh(wanted), None
            names: list[str] = []
        else:
            history, names = await self._continued(caller, wanted)
            first_step = len(history.actions)
        game = history.game
        await self.check_bots([seat for seat in wanted.seats if seat != HUMAN], game)
        # Other tables may have been made while a bot was asked.
        self.registry.check_room()
        if wanted.days_per_move is not None and game.players == 1:
            raise Refusal("deadline_alone")
        await self.crews.check_table(game, wanted.crew, rewards=first_step is None)
        token, invited = tokens.new_token(), club.invited if club else {}
        seats = tuple(
            Occupant(invited=invited.get(seat))
            if kind == HUMAN
            else Occupant(bot=kind, bot_name=name)
            for seat, (kind, name) in enumerate(zip_longest(wanted.seats, names))
        )
        hints = club is None if wanted.hints is None else wanted.hints
        setup = _setup_of(game, hints, wanted.crew, wanted.days_per_move, club, first_step)
        seating = Seating(caller.key(token), seats)
        opening = await self._opening(setup, seating, history, wanted.title)
        also = caller.remembering((opening.row.id, token))
        if wanted.crew is not None and caller.player is not None:
            also.append(crews.add_member(wanted.crew, caller.player, True))
        await self.registry.add([opening], also)
        return opening.row.id, token

    async def seated(
        self,
        game: type[Game],
        options: Options,
        names: Mapping[str, str],
        club: AtClub,
        title: str,
        days: int | None,
    ) -> Opening:
        """A table with no host, at which these players have their seats already."""
        self.registry.check_room()
        history = await self._new_game(game, len(names), options, club.components)
        seats = tuple(
            Occupant(name, key=Key(None, player=player)) for player, name in names.items()
        )
        setup = _setup_of(history.game, False, None, days, club)
        return await self._opening(setup, Seating(None, seats), history, title)

    async def _fresh(self, wanted: NewTable) -> History:
        if wanted.game is None:
            raise Refusal("needs_game")
        if wanted.step is not None:
            raise Refusal("step_without_record")
        kind = offered_game(wanted.game)
        return await self._new_game(kind, len(wanted.seats), wanted.options, wanted.components)

    async def _new_game(
        self, game: str | type[Game], players: int, options: Options, components: str | None
    ) -> History:
        build = partial(catalog.build, game, players, dict(options), components)
        thread = self.runtime.threads.replaying(components)
        return await thread.run(lambda: History(build().new_state()))

    async def planned(self, caller: Caller, wanted: PlannedGame) -> Game:
        """The game that such a table would have."""
        if wanted.replay is not None:
            return (await self.past_game(caller, wanted.replay)).history.game
        if wanted.game is None:
            raise Refusal("needs_game")
        setup = wanted.players, dict(wanted.options), wanted.components
        thread = self.runtime.threads.replaying(wanted.components)
        return await thread.run(catalog.build, offered_game(wanted.game), *setup)

    async def past_game(self, caller: Caller, game_id: str) -> PastGame:
        """An upload, a puzzle or a finished table."""
        if game_id.startswith(ID_PREFIX):
            return await self.puzzles.past_game(game_id)
        with ignoring("not_found"):
            table = await self.registry.table(game_id)
            await self.admit(table.row, caller)
            if table.row.status != "over":
                raise Refusal("game_is_live")
            return PastGame(game_id, table.history, table.row.seating, table.row.revision)
        return await self.uploads.find(game_id)

    async def _continued(self, caller: Caller, wanted: NewTable) -> tuple[History, list[str]]:
        """The game so far, and what its seats were called."""
        if wanted.record is not None and wanted.replay is not None:
            raise Refusal("record_and_replay")
        if wanted.record is not None:
            record, whole = await self.runtime.threads.files.run(read_record, wanted.record)
            names = names_in(record) if record.names else []
        else:
            past = await self.past_game(caller, str(wanted.replay))
            whole, names = past.history, record_names(past.seating)
        game, length = whole.game, len(whole.actions)
        differs = (
            wanted.game not in (None, game.info.name)
            or wanted.components not in (None, game.custom_components)
            or not wanted.options.items() <= game.options.items()
        )
        if differs:
            raise Refusal("setup_differs")
        if len(wanted.seats) != game.players:
            raise Refusal("seats_differ", expected=game.players, found=len(wanted.seats))
        step = length if wanted.step is None else wanted.step
        if step > length:
            raise Refusal("step_past_end", most=length)
        thread = self.runtime.threads.replaying(game.custom_components)
        await thread.run(catalog.check_limits, game)
        return await thread.run(whole.until, step), names

    async def rematch(
        self, table: Table, caller: Caller, wanted: Rematch, members: Collection[str]
    ) -> Created:
        """Everyone who asks gets the same table. `members` are those of its club, if it has one."""
        async with table.changing():
            old, played = table.row, table.history.game
            asker = caller.member(old.seating)
            if old.ending is None:
                raise Refusal("early_rematch")
            if old.next_table is not None:
                known = await table.database.read(queries.table_rows, [old.next_table])
                if known:
                    return Created(id=old.next_table)
            self.registry.check_room()
            seating = _carried_over(old.seating)
            options = played.options if wanted.options is None else wanted.options
            fresh = await self._new_game(
                old.setup.game, played.players, options, played.custom_components
            )
            await self.check_bots([one.bot for one in seating.seats if one.bot], fresh.game)
            await self.crews.check_table(fresh.game, old.setup.crew, rewards=True)
            hints = old.setup.hints or not played.allows_hints()
            club = None if old.setup.club is None else AtClub(old.setup.club, old.setup.house_rules)
            setup = _setup_of(fresh.game, hints, old.setup.crew, old.setup.days_per_move, club)
            if club is not None:
                seating = _offered_again(seating, asker, members, rated=setup.unrated is None)
            opening = await self._opening(setup, seating, fresh, old.title)
            change = await table.plan("rematch", table.history, old.seating)
            change.row = change.row.with_rematch(opening.row.id)
            change.writes.append(opening.addition)
            answer = await change.answer(caller, Created(id=opening.row.id))
            self.registry.opened([opening])
        return answer

    async def _opening(
        self, setup: TableSetup, seating: Seating, history: History, title: str | None
    ) -> Opening:
        game, threads, ending = history.game, self.runtime.threads, None
        if seating.is_full:
            history = await threads.at_position(game, history.after, ())
        if history.state.is_over():
            ending = await threads.at_position(game, with_scores, Ending(), history.state, seating)
        row = TableRow(tokens.new_id(), 0, time.time(), None, setup, seating, ending, title)
        return Opening(with_turn(row, history, got_further=True), history)


def _setup_of(
    game: Game,
    hints: bool,
    crew: str | None,
    days: int | None,
    club: AtClub | None,
    first_step: int | None = None,
) -> TableSetup:
    setup = TableSetup(
        game=game.info.name,
        players=game.players,
        options=dict(game.options),
        rules_version=game.info.rules_version,
        components_id=game.components_id,
        bot_seed=secrets.randbits(48),
        hints=hints and game.allows_hints(),
        crew=crew,
        first_step=first_step,
        days_per_move=days,
    )
    if club is None:
        return setup
    continued, house_rules = first_step is not None, club.house_rules is not None
    unrated = unrated_setup(game, hints=setup.hints, continued=continued, house_rules=house_rules)
    return replace(
        setup, club=club.id, season=club.season, house_rules=club.house_rules, unrated=unrated
    )


def _carried_over(seating: Seating) -> Seating:
    """Each person has their own seat again, whoever stood in. One that nobody holds is free."""
    seats = tuple(map(_seated_again, seating.seats))
    return Seating(seating.host and replace(seating.host, transfer=None), seats)


def _seated_again(one: Occupant) -> Occupant:
    if one.key is not None:
        return Occupant(one.name, key=replace(one.key, transfer=None))
    return Occupant(bot=one.bot, bot_name=one.bot_name) if one.name is None else Occupant()


def _offered_again(
    seating: Seating, asker: Access, members: Collection[str], rated: bool
) -> Seating:
    """At a club. Nobody is put in a rated game unasked, so the others' seats are kept for them."""
    held = {player: seats for player, seats in seating.players().items() if seats}
    rated &= all(len(seats) == 1 for seats in held.values())
    rated &= not any(one.is_bot for one in seating.seats)
    host = seating.host if asker.host else seating.seats[asker.seats[0]].key
    for player, seats in held.items():
        for seat in seats:
            one = replace(seating.seats[seat], guest=seat != seats[0])
            if player not in members:
                one = Occupant()
            elif rated and seat not in asker.seats:
                one = Occupant(invited=Invited(player, str(one.name)))
            seating = seating.with_occupant(seat, one)
    return replace(seating, host=host)
