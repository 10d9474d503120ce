"""Crews and their trophy books."""

from collections.abc import Sequence
from typing import Literal

from wayfare.core.campaign import Trophy
from wayfare.core.game import Game
from wayfare.core.names import unlike
from wayfare.server import tokens
from wayfare.server.api.answers import Crew, CrewListing
from wayfare.server.api.bodies import BookEntry, CrewFile
from wayfare.server.caller import Caller
from wayfare.server.offered import offered_game, offered_games
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import Runtime
from wayfare.server.store import crews
from wayfare.server.store.rows import CrewRow
from wayfare.server.tables.frames import trophy_of


class Crews:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def create(
        self, caller: Caller, game: str, name: str, entries: Sequence[BookEntry] = ()
    ) -> str:
        """Its name gets a number if the player has such a crew already."""
        kind = offered_game(game)
        if (campaign := kind.campaign()) is None:
            raise Refusal("no_book", game=kind.info.title)
        places = campaign.trophy_ids()
        for entry in entries:
            if entry.id not in places:
                raise Refusal("unknown_trophy", name=entry.id, choices=list(places))
        if self._runtime.stored.crews >= self._runtime.limits.stored_crews:
            raise Refusal("crews_full")
        trophies = tuple(Trophy(**entry.model_dump()) for entry in entries)
        crew_id = tokens.new_id()
        also = caller.remembering(crew_id)
        if caller.player is not None:
            listed = await self._listed_with_room(caller.player, crew_id)
            name = unlike(name, [one["name"] for one in listed if one["game"] == game])
            also.append(crews.add_member(crew_id, caller.player, False))
        crew = CrewRow(crew_id, game, name, trophies)
        await self._runtime.database.write(crews.add_crew(crew), also)
        self._runtime.stored.crews += 1
        return crew_id

    async def add_member(self, crew_id: str, player: str, played: bool = False) -> None:
        await self.get(crew_id)
        await self._listed_with_room(player, crew_id)
        await self._runtime.database.write(crews.add_member(crew_id, player, played))

    async def _listed_with_room(self, player: str, crew_id: str) -> list[CrewListing]:
        listed = await self._runtime.database.read(crews.crews_of, player)
        most = self._runtime.limits.crews_per_player
        if sum(crew["id"] != crew_id for crew in listed) >= most:
            raise Refusal("player_crews_full", most=most)
        return listed

    async def rename(self, crew_id: str, name: str) -> CrewRow:
        await self._runtime.database.write(crews.rename_crew(crew_id, name))
        return await self.get(crew_id)

    async def award(self, crew_id: str, game: Game, trophy: Trophy | None) -> CrewRow:
        await self.check_table(game, crew_id, rewards=False)
        if trophy is None:
            raise Refusal("no_trophy")
        await self._runtime.database.write(crews.award(crew_id, trophy))
        return await self.get(crew_id)

    async def get(self, crew_id: str) -> CrewRow:
        crew = await self._runtime.database.read(crews.load_crew, crew_id)
        if crew is None:
            raise Refusal("no_such_crew")
        return crew

    async def check_table(self, game: Game, crew_id: str | None, rewards: bool) -> None:
        """With `rewards`, refuses any that the crew has not earned. No crew has earned none."""
        crew = None if crew_id is None else await self.get(crew_id)
        if crew is not None and crew.game != game.info.name:
            raise Refusal("other_games_crew", game=game.info.title)
        campaign = game.campaign()
        if campaign is not None and rewards:
            campaign.check_options(game.options, crew.held if crew else ())


def book_of(crew: CrewRow) -> Crew:
    """It opens, with nothing unlocked, while the server does not offer its game."""
    kind = offered_games().get(crew.game)
    campaign = kind.campaign() if kind else None
    return Crew(
        id=crew.id,
        game=crew.game,
        name=crew.name,
        trophies=[trophy_of(trophy) for trophy in crew.trophies],
        unlocked=campaign.unlocked(crew.held) if campaign else [],
    )


def file_of(crew: CrewRow) -> CrewFile:
    entries = [BookEntry(**trophy_of(trophy)) for trophy in crew.trophies]
    version: Literal[1, 2] = 2 if any(entry.box for entry in entries) else 1
    return CrewFile(
        format="wayfare-crew", version=version, game=crew.game, name=crew.name, trophies=entries
    )
