"""Founding a club, joining it, leaving it and closing it."""

import asyncio
from dataclasses import dataclass

from wayfare.server import tokens
from wayfare.server.api.answers import Named
from wayfare.server.api.club_answers import ClubCreated, Invitation, InvitedTo
from wayfare.server.api.club_bodies import ChangeMember, JoinClub, NewClub
from wayfare.server.caller import Caller
from wayfare.server.clubs import tables
from wayfare.server.clubs.club import Club
from wayfare.server.clubs.directory import Directory
from wayfare.server.refusals import Refusal, ignoring
from wayfare.server.runtime import Runtime
from wayfare.server.store import clubs, players, ratings, results
from wayfare.server.store.clubs import FORMER, MEMBER, ORGANISER, Member
from wayfare.server.store.database import PAUSE_SECONDS, Write
from wayfare.server.tables.registry import Registry

ERASED_AT_ONCE = 100


@dataclass
class Membership:
    """To add, remove or merge a player, the caller holds that player's lock."""

    runtime: Runtime
    directory: Directory
    registry: Registry

    async def found(self, caller: Caller, wanted: NewClub) -> ClubCreated:
        name = await self._name_with_room(caller, wanted.own_name)
        if self.runtime.stored.clubs >= self.runtime.limits.stored_clubs:
            raise Refusal("clubs_full")
        answer = ClubCreated(id=tokens.new_id(), invitation=tokens.new_token())
        await self.runtime.database.write(
            clubs.add_club(answer["id"], wanted.name, answer["invitation"]),
            clubs.add_member(answer["id"], caller.signed_in.player, name, ORGANISER),
            caller.remembering(answer),
        )
        self.runtime.stored.clubs += 1
        return answer

    async def _name_with_room(self, caller: Caller, wanted: str | None) -> str:
        player, database, most = (
            caller.signed_in.player,
            self.runtime.database,
            self.runtime.limits.clubs_per_player,
        )
        if len(await database.read(clubs.clubs_of, player)) >= most:
            raise Refusal("player_clubs_full", most=most)
        return wanted or str((await database.read(players.load_player, player)).name)

    async def _inviting(self, invitation: str) -> Club:
        if club_id := await self.runtime.database.read(clubs.club_inviting, invitation):
            with ignoring("not_a_member"):
                return await self.directory.find(club_id)
        raise Refusal("no_such_invitation")

    async def preview(self, caller: Caller, invitation: str) -> InvitedTo:
        club = await self._inviting(invitation)
        joined = caller.player in club.members
        return InvitedTo(id=club.id, name=club.name, members=len(club.members), joined=joined)

    async def join(self, caller: Caller, wanted: JoinClub) -> Named:
        player, database = caller.signed_in.player, self.runtime.database
        club = await self._inviting(wanted.invitation)
        async with club.lock:
            if club.invitation != wanted.invitation:
                raise Refusal("no_such_invitation")
            if player not in club.members:
                name = await club.free_name(await self._name_with_room(caller, wanted.name), player)
                if len(club.members) >= self.runtime.limits.club_members:
                    raise Refusal("club_full", most=self.runtime.limits.club_members)
                await database.write(clubs.add_member(club.id, player, name, MEMBER))
                if member := await database.read(clubs.find_member, club.id, player):
                    club.members[player] = member
                club.changed("club", "results")
        return Named(id=club.id, name=club.name)

    async def rename(self, club: Club, caller: Caller, name: str) -> None:
        async with club.lock:
            club.organiser(caller.player)
            await self.runtime.database.write(clubs.change_club(club.id, name=name))
            club.name = name
            club.changed("club")

    async def replace_invitation(self, club: Club, caller: Caller) -> Invitation:
        async with club.lock:
            club.organiser(caller.player)
            answer = Invitation(invitation=tokens.new_token())
            change = clubs.change_club(club.id, **answer)
            await self.runtime.database.write(change, caller.remembering(answer))
            club.invitation = answer["invitation"]
            club.changed("club")
            return answer

    async def change(self, club: Club, caller: Caller, player: str, wanted: ChangeMember) -> None:
        async with club.lock:
            if player != caller.player or wanted.organiser is not None:
                club.organiser(caller.player)
            member = club.named(player)
            if wanted.name is not None:
                member = member._replace(name=await club.free_name(wanted.name, player))
            if wanted.organiser is not None:
                member = member._replace(role=ORGANISER if wanted.organiser else MEMBER)
            if not member.is_organiser and not _other_organisers(club, player):
                raise Refusal("last_organiser")
            await self.runtime.database.write(clubs.save_member(member))
            club.members[player] = member
            club.changed("club", "results")

    async def remove(self, club: Club, by: str, player: str) -> None:
        """Someone who is put out has the invitation, so that is replaced."""
        async with club.lock:
            if player != by:
                club.organiser(by)
            member = club.named(player)
            if len(club.members) == 1:
                await self._close(club)
                return
            await tables.withdraw(self.runtime, self.registry, club, player)
            invitation = club.invitation if player == by else tokens.new_token()
            heirs = _heirs(club, player)
            await self.runtime.database.write(
                [clubs.save_member(one) for one in (member._replace(role=FORMER), *heirs)],
                clubs.change_club(club.id, invitation=invitation),
            )
            club.invitation = invitation
            club.members.update({heir.player: heir for heir in heirs})
            club.drop(player)
            club.changed("club", "tables", "results")

    async def leave_all(self, player: str) -> None:
        for listed in await self.runtime.database.read(clubs.clubs_of, player):
            with ignoring("not_a_member", "not_found"):
                await self.remove(await self.directory.find(listed["id"]), player, player)

    async def merge(self, old: str, new: str) -> None:
        for club_id in await self.runtime.database.read(clubs.clubs_known_to, old):
            with ignoring("not_a_member"):
                club = await self.directory.find(club_id)
                async with club.lock:
                    await self._merge(club, old, new)

    async def _merge(self, club: Club, old: str, new: str) -> None:
        """Two members become one, with both histories and the higher of the two roles."""
        database = self.runtime.database
        gone, kept = [await database.read(clubs.find_member, club.id, one) for one in (old, new)]
        if gone is None:
            return
        await tables.pass_invitations(self.runtime, self.registry, club, old, new)
        writes: list[Write] = []
        if kept is None:
            kept = gone._replace(player=new)
        else:
            name = gone.name if kept.role == FORMER else kept.name
            role = min(gone.role, kept.role, key=[ORGANISER, MEMBER, FORMER].index)
            kept = kept._replace(name=name, role=role)
            writes += [
                ratings.rate_member_again(club.id, gone.id),
                clubs.merge_members(club.id, gone.id, kept.id),
            ]
        await database.write(writes, clubs.save_member(kept))
        club.members.pop(old, None)
        if kept.role != FORMER:
            club.members[new] = kept
        club.changed("club", "results")

    async def close(self, club: Club, caller: Caller) -> None:
        async with club.lock:
            club.organiser(caller.player)
            await self._close(club)

    async def _close(self, club: Club) -> None:
        await self.runtime.database.write(clubs.close_club(club.id))
        club.invitation = ""
        for player in list(club.members):
            club.drop(player)

    async def erase_closed(self) -> None:
        """In small commits, since moves wait behind each."""
        database = self.runtime.database
        while club_id := await database.read(clubs.closed_club):
            while ids := await database.read(clubs.some_tables, club_id, ERASED_AT_ONCE):
                await self.registry.discard(ids)
                await asyncio.sleep(PAUSE_SECONDS)
            while await database.read(results.usual_game, club_id):
                await database.write_apart(results.erase_some(club_id, ERASED_AT_ONCE))
                await asyncio.sleep(PAUSE_SECONDS)
            await database.write(clubs.delete_club(club_id))
            self.runtime.stored.clubs -= 1


def _other_organisers(club: Club, player: str) -> bool:
    return any(one.is_organiser and one.player != player for one in club.members.values())


def _heirs(club: Club, leaving: str) -> list[Member]:
    """The longest-standing member takes over from the last organiser."""
    if _other_organisers(club, leaving):
        return []
    others = (one for one in club.members.values() if one.player != leaving)
    return [min(others, key=lambda one: one.joined_at)._replace(role=ORGANISER)]
