"""Games on cardboard: a random set-up, and a score pad's sums. Neither needs a club or a player."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from wayfare import catalog
from wayfare.core.box import Box, Totals
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.score_pad import ScorePad
from wayfare.server.api.club_answers import Deal, PadSums
from wayfare.server.api.club_bodies import BoxGame, FilledPad
from wayfare.server.caller import Caller
from wayfare.server.clubs import house_rules
from wayfare.server.clubs.directory import Directory
from wayfare.server.offered import offered_game
from wayfare.server.refusals import Refusal, ignoring
from wayfare.server.runtime import Runtime
from wayfare.server.store import clubs
from wayfare.server.tables.frames import trophy_of

T = TypeVar("T")
NAMED_FIELDS = 10


class Scored(NamedTuple):
    game: Game
    pad: ScorePad
    totals: Totals

    def sums(self) -> PadSums:
        totals = self.totals
        return PadSums(
            shared=list(self.pad.shared.fields.values()),
            seats=[list(sheet.fields.values()) for sheet in self.pad.sheets],
            blank=[sheet.is_blank for sheet in self.pad.sheets],
            complete=not self.pad.refused_keys(),
            scores=totals.scores,
            opponent_score=totals.opponent_score,
            winners=totals.winners,
            sources=totals.sources,
            awards=totals.awards,
            trophy=trophy_of(totals.trophy) if totals.trophy else None,
        )


@dataclass
class Boxes:
    runtime: Runtime
    directory: Directory

    async def deal(self, caller: Caller, wanted: BoxGame) -> Deal:
        def deal(game: Game, box: Box) -> Deal:
            dealt = box.deal(game.new_state(), Rng(secrets.randbits(64)))
            return Deal(board=dict(game.board()), dealt=dealt)

        return await self._with_game(caller, wanted, deal)

    async def add_up(self, caller: Caller, filled: FilledPad) -> Scored:
        def add_up(game: Game, box: Box) -> Scored:
            pad = ScorePad(filled.shared, filled.seats)
            return Scored(game, pad, box.add_up(game.new_state(), pad))

        return await self._with_game(caller, filled, add_up)

    async def result_of(self, caller: Caller, filled: FilledPad) -> Scored:
        """Refuses a pad that no game could have given."""
        scored = await self.add_up(caller, filled)
        if keys := scored.pad.refused_keys():
            raise Refusal("bad_pad", choices=keys[:NAMED_FIELDS])
        return scored

    async def _with_game(
        self, caller: Caller, wanted: BoxGame, work: Callable[[Game, Box], T]
    ) -> T:
        kind = offered_game(wanted.game)
        if (box := kind.box()) is None:
            raise Refusal("no_score_pad", game=kind.info.title)
        components = await self._components(caller, wanted)
        setup = kind, wanted.players, dict(wanted.options), components
        thread = self.runtime.threads.replaying(components)
        return await thread.run(lambda: work(catalog.build(*setup), box))

    async def _components(self, caller: Caller, wanted: BoxGame) -> str | None:
        if wanted.house_rules is None:
            return None
        found = await self.runtime.database.read(clubs.load_house_rules, wanted.house_rules)
        if found is not None:
            with ignoring("not_a_member"):
                club = await self.directory.own(found.club_id, caller)
                return str(house_rules.checked(found, club, wanted.game).text)
        raise Refusal("no_such_house_rules")
