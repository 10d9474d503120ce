"""Starts a season, and opens each round's tables when the round before is done."""

import logging
import secrets
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from wayfare import catalog
from wayfare.core.errors import WayfareError
from wayfare.server import tokens
from wayfare.server.api.answers import Created
from wayfare.server.api.club_bodies import MAX_ROUNDS, NewSeason
from wayfare.server.caller import Caller
from wayfare.server.clubs import house_rules, schedule, tables
from wayfare.server.clubs.club import Club
from wayfare.server.clubs.directory import Directory
from wayfare.server.offered import offered_game
from wayfare.server.refusals import Problem, Refusal
from wayfare.server.runtime import JobFailed, Priority, Runtime
from wayfare.server.store import seasons
from wayfare.server.store.database import Row, Write
from wayfare.server.tables.lobby import AtClub, Lobby

logger = logging.getLogger(__name__)


@dataclass
class Seasons:
    runtime: Runtime
    directory: Directory
    lobby: Lobby

    async def start(self, club: Club, caller: Caller, wanted: NewSeason) -> Created:
        club.organiser(caller.player)
        await self._check_room(club)
        players = [club.named(player).player for player in dict.fromkeys(wanted.members)]
        await self._check_game(club, wanted, len(players))
        count = wanted.rounds or min(
            schedule.rounds_to_meet(len(players), wanted.players), MAX_ROUNDS
        )
        make = partial(
            schedule.make_rounds, len(players), wanted.players, count, secrets.randbits(48)
        )
        try:
            plan = await self.runtime.coach.run(Priority.ANALYSIS, make)
        except JobFailed as error:
            logger.warning("A season's rounds could not be made. %s", error)
            raise Refusal("schedule_failed") from None
        async with club.lock:
            # Much may have changed meanwhile.
            club.organiser(caller.player)
            await self._check_room(club)
            await self._at_club(club, wanted.house_rules, wanted.game)
            ids = [club.named(player).id for player in players]
            rounds = [[[ids[one] for one in table] for table in groups] for groups in plan]
            answer = Created(id=tokens.new_id())
            addition = partial(seasons.add_season, club.id, answer["id"], wanted, rounds)
            await self.runtime.database.write(addition, caller.remembering(answer))
        await self.advance(club.id, answer["id"])
        return answer

    async def _check_room(self, club: Club) -> None:
        limits = self.runtime.limits
        kept = await self.runtime.database.read(seasons.seasons_of, club.id)
        if len(kept) >= limits.seasons:
            raise Refusal("seasons_full", most=limits.seasons)
        if sum(not seasons.listing_of(one)["over"] for one in kept) >= limits.running_seasons:
            raise Refusal("too_many_seasons", most=limits.running_seasons)

    async def _check_game(self, club: Club, wanted: NewSeason, people: int) -> None:
        kind = offered_game(wanted.game)
        if kind.info.cooperative:
            raise Refusal("no_seasons", game=kind.info.title)
        if people < 2:
            raise Refusal("season_alone")
        components = (await self._at_club(club, wanted.house_rules, wanted.game)).components
        thread = self.runtime.threads.replaying(components)
        for size in {wanted.players, *schedule.table_sizes(people, wanted.players)} - {1}:
            await thread.run(catalog.build, kind, size, dict(wanted.options), components)

    async def _at_club(
        self, club: Club, rules_id: str | None, game: str, season: str | None = None
    ) -> AtClub:
        if rules_id is None:
            return AtClub(club.id, season=season)
        rules = await house_rules.find(self.runtime, club, rules_id, game)
        return AtClub(club.id, rules.name, rules.text, season=season)

    async def find(self, club: Club, season_id: str) -> Row:
        season = await self.runtime.database.read(seasons.load_season, club.id, season_id)
        if season is None:
            raise Refusal("no_such_season")
        return season

    async def advance(self, club_id: str, season_id: str) -> Problem | None:
        """Opens the next round if it is due, or says why it cannot. `advance_all` tries again."""
        try:
            club = await self.directory.find(club_id)
            async with club.lock:
                season = await self.find(club, season_id)
                # A round may be all byes.
                while not season.playing and season.round < season.rounds:
                    await self._open_round(club, season)
                    season = await self.find(club, season_id)
        except Refusal as refusal:
            return refusal.problem()
        except WayfareError as error:
            return Refusal("bad_setup", message=str(error)).problem()
        return None

    async def advance_all(self) -> None:
        for club_id, season_id in await self.runtime.database.read(seasons.between_rounds):
            await self.advance(club_id, season_id)

    async def open_early(self, club: Club, caller: Caller, season_id: str, number: int) -> None:
        async with club.lock:
            club.organiser(caller.player)
            season = await self.find(club, season_id)
            if number == season.round + 1 <= season.rounds:
                await self._open_round(club, season)

    async def _open_round(self, club: Club, season: Row) -> None:
        await tables.check_room(self.runtime, club)
        number, kind = season.round + 1, offered_game(season.game)
        at_club = await self._at_club(club, season.house_rules_id, season.game, season.id)
        seats = await self.runtime.database.read(seasons.seats_of, season.id)
        openings = []
        writes: list[Write] = [seasons.set_round(season.id, number)]
        due = [one for one in seats if one.round == number]
        for fixture, rows in groupby(due, lambda one: one.id):
            people = [club.members[one.player_id] for one in rows if one.player_id in club.members]
            table_id = None
            if len(people) >= max(2, kind.info.min_players):
                names = {one.player: one.name for one in people}
                pace = season.name, season.days_per_move
                openings.append(
                    await self.lobby.seated(kind, season.options, names, at_club, *pace)
                )
                table_id = openings[-1].row.id
            writes.append(seasons.open_fixture(fixture, [one.id for one in people], table_id))
        await self.lobby.registry.add(openings, writes)
        club.changed("tables", "results")

    async def delete(self, club: Club, caller: Caller, season_id: str) -> None:
        """Its results stay, and its open tables go on as any other."""
        async with club.lock:
            club.organiser(caller.player)
            await self.find(club, season_id)
            await self.runtime.database.write(seasons.delete_season(season_id))
            club.changed("results")
