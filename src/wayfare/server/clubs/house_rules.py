"""The named component files that a club keeps."""

from wayfare import catalog
from wayfare.core.names import unlike
from wayfare.server import tokens
from wayfare.server.api.club_answers import HouseRules
from wayfare.server.api.club_bodies import NewHouseRules
from wayfare.server.caller import Caller
from wayfare.server.clubs.club import Club
from wayfare.server.offered import offered_game
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import Runtime
from wayfare.server.store import clubs, seasons
from wayfare.server.store.database import Row


async def add(runtime: Runtime, club: Club, caller: Caller, wanted: NewHouseRules) -> HouseRules:
    club.organiser(caller.player)
    await runtime.threads.files.run(
        catalog.build, offered_game(wanted.game), None, {}, wanted.components
    )
    async with club.lock:
        club.organiser(caller.player)
        kept = await runtime.database.read(clubs.house_rules_of, club.id)
        if len(kept) >= runtime.limits.house_rules:
            raise Refusal("house_rules_full", most=runtime.limits.house_rules)
        name = unlike(wanted.name, [one["name"] for one in kept if one["game"] == wanted.game])
        answer = HouseRules(id=tokens.new_id(), name=name, game=wanted.game)
        addition = clubs.add_house_rules(club.id, answer, wanted.components)
        await runtime.database.write(addition, caller.remembering(answer))
        club.changed("club")
        return answer


async def find(runtime: Runtime, club: Club, rules_id: str, game: str | None = None) -> Row:
    return checked(await runtime.database.read(clubs.load_house_rules, rules_id), club, game)


def checked(found: Row | None, club: Club, game: str | None) -> Row:
    if found is None or found.club_id != club.id or game not in (None, found.game):
        raise Refusal("no_such_house_rules")
    return found


async def delete(runtime: Runtime, club: Club, caller: Caller, rules_id: str) -> None:
    """A table has a copy of its own, but a season has tables still to open."""
    async with club.lock:
        club.organiser(caller.player)
        await find(runtime, club, rules_id)
        for season in await runtime.database.read(seasons.seasons_of, club.id):
            if season.house_rules_id == rules_id and not seasons.listing_of(season)["over"]:
                raise Refusal("house_rules_in_use", name=season.name)
        await runtime.database.write(clubs.delete_house_rules(rules_id))
        club.changed("club")
