"""Logs a game that was played on the box, and corrects any result."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from wayfare.core.names import unlike
from wayfare.server.api.club_bodies import BoxPerson, BoxResult, Correction, FilledPad
from wayfare.server.caller import Caller
from wayfare.server.clubs import house_rules, ratings
from wayfare.server.clubs.box import Boxes, Scored
from wayfare.server.clubs.club import Club
from wayfare.server.offered import offered_game
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import Runtime
from wayfare.server.store import queries, results, seasons
from wayfare.server.store.clubs import Member, person_of
from wayfare.server.store.database import Row, Write
from wayfare.server.store.results import NewResult, SeatResult
from wayfare.server.store.rows import TableRow
from wayfare.server.tables.club_play import has_barely_begun, places_by, unrated_setup
from wayfare.server.tables.crews import Crews
from wayfare.server.tables.registry import Registry

Rows = Sequence[Row]


@dataclass
class Results:
    runtime: Runtime
    registry: Registry
    boxes: Boxes
    crews: Crews

    async def log(self, club: Club, caller: Caller, result_id: str, wanted: BoxResult) -> None:
        """The sender chooses the id, so that no lost answer can log a game twice."""
        scored = await self.boxes.result_of(caller, wanted.pad)
        await self.crews.check_table(scored.game, wanted.crew, rewards=False)
        async with club.lock:
            member = club.member(caller.player)
            stored = await self.runtime.database.read(results.find_result, club.id, result_id)
            result = await self._result(
                club, result_id, wanted, scored, stored[1] if stored else ()
            )
            if stored is not None:
                await self._replace(member, result, wanted.corrects, *stored)
            elif wanted.corrects is None:
                await self._add(club, member, result, wanted)
            else:
                raise Refusal("no_such_result")
        await self._changed(club)

    async def _result(
        self, club: Club, result_id: str, wanted: BoxResult, scored: Scored, earlier: Rows
    ) -> NewResult:
        game, totals, pad = scored.game, scored.totals, wanted.pad
        if len(wanted.people) != game.players:
            raise Refusal("seats_differ", expected=game.players, found=len(wanted.people))
        rules = None
        if pad.house_rules is not None:
            rules = (await house_rules.find(self.runtime, club, pad.house_rules)).name
        won = [seat in totals.winners for seat in range(game.players)]
        places = places_by(list(zip(won, totals.scores, strict=True)))
        seats = [
            SeatResult(
                totals.scores[seat],
                places[seat],
                won[seat],
                totals.characters[seat],
                member_id=member,
                name=name,
            )
            for seat, (member, name) in enumerate(_people(club, wanted.people, earlier))
        ]
        asked = [
            {key: field["value"] for key, field in sheet.fields.items()}
            for sheet in (scored.pad.shared, *scored.pad.sheets)
        ]
        kept = pad.model_copy(update={"shared": asked[0], "seats": asked[1:]})
        return NewResult(
            club.id,
            result_id,
            game.info.name,
            dict(game.options),
            rules,
            unrated_setup(game, house_rules=rules is not None),
            totals.opponent_score,
            wanted.crew,
            seats,
            kept.model_dump_json(),
            totals.trophy,
        )

    async def _add(self, club: Club, member: Member, result: NewResult, wanted: BoxResult) -> None:
        database, most = self.runtime.database, self.runtime.limits.club_results
        # A table's result will need the table's id.
        if await database.read(queries.table_rows, [result.id]):
            raise Refusal("not_a_box_result")
        if await database.read(results.count_results, club.id) >= most:
            raise Refusal("results_full", most=most)
        addition = partial(results.add_result, result, member.id, wanted.fixture)
        if wanted.fixture is None:
            await database.write(addition)
            return
        seats = await database.read(seasons.load_fixture, club.id, wanted.fixture)
        _check_fixture(result, wanted.pad, seats)
        await self._replace_table(member, seats, addition)

    async def _replace_table(self, member: Member, seats: Rows, addition: Write) -> None:
        """Its own players may only before it has got going, or the loser could send this."""
        table = seats[0].table_id and await self.registry.find(seats[0].table_id)
        if not table or table.row.status == "over":
            if not member.is_organiser:
                raise Refusal("fixture_needs_organiser")
            await self.runtime.database.write(addition)
            return

        def check(row: TableRow) -> None:
            if row.status == "over":
                raise Refusal("fixture_played")
            may = member.id in _ids(seats) and has_barely_begun(row, table.history)
            if not may and not member.is_organiser:
                raise Refusal("fixture_needs_organiser")

        await self.registry.delete(table.row.id, check, addition)

    async def _replace(
        self, member: Member, result: NewResult, corrects: float | None, old: Row, seats: Rows
    ) -> None:
        """Whoever corrects a result has logged it from then on."""
        if old.pad is None:
            raise Refusal("not_a_box_result")
        if old.game == result.game:
            result = replace(result, crew_id=result.crew_id or old.crew_id)
        people, before = (
            [(one.member_id, one.name) for one in each] for each in (result.seats, seats)
        )
        if (result.pad, result.crew_id, people) == (old.pad, old.crew_id, before):
            return
        self._check_may_change(member, old)
        # With nothing read, it is a pad that was changed after its answer was lost.
        if corrects != _version(old) and (corrects is not None or old.logged_by != member.id):
            raise Refusal("result_changed")
        same_setup = (result.game, result.options, result.house_rules) == (
            old.game,
            old.options,
            old.house_rules,
        )
        if old.fixture_id is not None and not (same_setup and _ids(result.seats) == _ids(seats)):
            raise Refusal("other_fixture")
        replacement = partial(results.replace_result, old.number, result, member.id)
        await self.runtime.database.write(replacement)

    def _check_may_change(self, member: Member, result: Row) -> None:
        is_fresh = time.time() - result.at < self.runtime.limits.correction_seconds
        if not member.is_organiser and not (is_fresh and result.logged_by == member.id):
            raise Refusal("not_your_result")

    async def _find(self, club: Club, result_id: str) -> tuple[Row, Rows]:
        stored = await self.runtime.database.read(results.find_result, club.id, result_id)
        if stored is None:
            raise Refusal("no_such_result")
        return stored

    async def pad_of(self, club: Club, result_id: str) -> BoxResult:
        result, seats = await self._find(club, result_id)
        if result.pad is None:
            raise Refusal("not_a_box_result")
        people = [BoxPerson(player=person_of(one)["player"], guest=one.name) for one in seats]
        return BoxResult(
            pad=FilledPad.model_validate_json(result.pad),
            people=people,
            fixture=result.fixture_id,
            corrects=_version(result),
        )

    async def correct(self, club: Club, caller: Caller, result_id: str, wanted: Correction) -> None:
        async with club.lock:
            club.organiser(caller.player)
            result, seats = await self._find(club, result_id)
            is_team = offered_game(result.game).info.cooperative
            if result.pad is not None or is_team or len(seats) == 1:
                raise Refusal("has_no_places")
            if len(wanted.seats) != len(seats):
                raise Refusal("seats_differ", expected=len(seats), found=len(wanted.seats))
            places = places_by([(-one.place,) for one in wanted.seats])
            changes = [
                {
                    "score": new.score,
                    "place": place,
                    "won": place == 1,
                    "resigned": old.resigned and place == max(places) > 1,
                }
                for old, new, place in zip(seats, wanted.seats, places, strict=True)
            ]
            await self.runtime.database.write(results.change_seats(club.id, result.number, changes))
        await self._changed(club)

    async def delete(self, club: Club, caller: Caller, result_id: str) -> None:
        async with club.lock:
            result, _ = await self._find(club, result_id)
            member = club.member(caller.player)
            self._check_may_change(member, result)
            if result.fixture_id is not None:
                club.organiser(member.player)
            await self.runtime.database.write(results.delete_result(club.id, result.number))
        await self._changed(club)

    async def _changed(self, club: Club) -> None:
        club.changed("results")
        await ratings.refresh(self.runtime, club)


def _people(
    club: Club, wanted: Sequence[BoxPerson], earlier: Rows
) -> list[tuple[int | None, str | None]]:
    """Each seat's member, or else its guest's name."""
    people: list[tuple[int | None, str | None]] = []
    names = [club.named(one.player).name for one in wanted if one.player is not None]
    for seat, one in enumerate(wanted):
        if one.player is not None and one.guest is None:
            people.append((club.named(one.player).id, None))
        elif one.player is None and one.guest is not None:
            names.append(unlike(one.guest, names))
            people.append((None, names[-1]))
        elif one.player is None and seat < len(earlier):
            people.append((earlier[seat].member_id, earlier[seat].name))
        else:
            raise Refusal("member_or_guest")
    ids = [member for member, _ in people if member is not None]
    if not ids:
        raise Refusal("needs_a_member")
    if len(set(ids)) < len(ids):
        raise Refusal("member_twice")
    return people


def _check_fixture(result: NewResult, pad: FilledPad, seats: Rows) -> None:
    if not seats:
        raise Refusal("no_such_fixture")
    season = seats[0]
    if season.has_result:
        raise Refusal("fixture_played")
    if not season.is_open or len(seats) < 2:
        raise Refusal("fixture_not_open")
    options = offered_game(season.game).info.checked_options(season.options)
    same_setup = (result.game, result.options, pad.house_rules) == (
        season.game,
        options,
        season.house_rules_id,
    )
    if not same_setup or _ids(result.seats) != _ids(seats):
        raise Refusal("other_fixture")


def _ids(seats: Rows | Sequence[SeatResult]) -> set[int | None]:
    return {one.member_id for one in seats}


def _version(result: Row) -> float:
    return float(result.corrected_at or result.at)
