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
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import Runtime
from wayfare.server.store import queries, results, seasons
from wayfare.server.store.clubs import Member, person_of
from wayfare.server.store.database import Row, Write
from wayfare.server.store.results import NewResult, SeatResult
from wayfare.server.store.rows import TableRow
from wayfare.server.tables.club_play import has_everyone_moved, places_by, unrated_setup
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
            if stored is None:
                await self._add(club, member, result, wanted.fixture)
            else:
                await self._replace(club, member, result, *stored)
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

    async def _add(
        self, club: Club, member: Member, result: NewResult, fixture: str | None
    ) -> None:
        database, most = self.runtime.database, self.runtime.limits.club_results
        # A table's result will need the table's id.
        if await database.read(queries.table_rows, [result.id]):
            raise Refusal("not_a_box_result")
        if await database.read(results.count_results, club.id) >= most:
            raise Refusal("results_full", most=most)
        addition = partial(results.add_result, result, member.id, fixture)
        if fixture is None:
            await database.write(addition)
        else:
            await self._settle_fixture(club, member, result, fixture, addition)

    async def _settle_fixture(
        self, club: Club, member: Member, result: NewResult, fixture: str, addition: Write
    ) -> None:
        """The result takes the place of the fixture's table, so a losing player may not send it."""
        seats = await self.runtime.database.read(seasons.load_fixture, club.id, fixture)
        if not seats:
            raise Refusal("no_such_fixture")
        first = seats[0]
        if first.has_result or not first.is_open:
            raise Refusal("fixture_not_open")
        _check_same_match(result, first.game, seats)
        table = first.table_id and await self.registry.find(first.table_id)
        playing = table if table and table.row.status != "over" else None
        is_untouched = playing and not has_everyone_moved(playing.row, playing.history)
        if not member.is_organiser and not (is_untouched and member.id in _ids(seats)):
            raise Refusal("fixture_needs_organiser")
        if playing is None:
            await self.runtime.database.write(addition)
        else:
            await self.registry.delete(playing.row.id, _check_unfinished, addition)

    async def _replace(
        self, club: Club, member: Member, result: NewResult, old: Row, seats: Rows
    ) -> None:
        if old.pad is None:
            raise Refusal("not_a_box_result")
        self._check_may_change(member, old)
        if old.game == result.game:
            result = replace(result, crew_id=result.crew_id or old.crew_id)
        if old.fixture_id is not None:
            _check_same_match(result, old.game, seats)
        people = [(one.member_id, one.name) for one in result.seats]
        is_resent = (result.pad, result.crew_id) == (old.pad, old.crew_id)
        if not is_resent or people != [(one.member_id, one.name) for one in seats]:
            await self.runtime.database.write(partial(results.replace_result, old.number, result))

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
            pad=FilledPad.model_validate_json(result.pad), people=people, fixture=result.fixture_id
        )

    async def correct(self, club: Club, caller: Caller, result_id: str, wanted: Correction) -> None:
        async with club.lock:
            club.organiser(caller.player)
            result, seats = await self._find(club, result_id)
            if result.pad is not None or result.unrated in ("cooperative", "alone"):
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


def _check_same_match(result: NewResult, game: str, seats: Rows) -> None:
    same_people = {one.member_id for one in result.seats} == _ids(seats)
    if not same_people or result.game != game:
        raise Refusal("other_fixture")


def _ids(seats: Rows) -> set[int | None]:
    return {one.member_id for one in seats}


def _check_unfinished(row: TableRow) -> None:
    if row.status == "over":
        raise Refusal("fixture_not_open")
