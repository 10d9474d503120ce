"""How a game ends: by its rules, or by resignation."""

from dataclasses import replace

from wayfare.core.game import Game
from wayfare.core.state import State
from wayfare.server.api.answers import Outcome
from wayfare.server.store import crews
from wayfare.server.store.database import Database
from wayfare.server.store.rows import Ending, Seating, TableSetup


def is_conceded(game: Game, seating: Seating) -> bool:
    """Whether resignations have left no person, or nobody to play against."""
    left = [occupant for occupant in seating.seats if not occupant.resigned]
    if len(left) == len(seating.seats):
        return False
    unopposed = len(left) == 1 and not game.info.cooperative
    return unopposed or all(occupant.name is None for occupant in left)


def has_ended(state: State, seating: Seating) -> bool:
    return state.is_over() or is_conceded(Game.of(state), seating)


def outcome_of(state: State, seating: Seating) -> Outcome | None:
    """Someone who resigned never wins, however well the bot did in their place."""
    if not has_ended(state, seating):
        return None
    scores = state.scores()
    left = [seat for seat, occupant in enumerate(seating.seats) if not occupant.resigned]
    winners = [seat for seat in state.winners() if seat in left]
    if not winners and len(left) < len(scores) and not state.game.info.cooperative:
        best = max((scores[seat] for seat in left), default=0)
        winners = [seat for seat in left if scores[seat] == best]
    return Outcome(
        scores=scores,
        opponent_score=state.opponent_score(),
        winners=winners,
        sources=state.score_sources(),
        conceded=not state.is_over(),
    )


def with_scores(ending: Ending, state: State, seating: Seating) -> Ending:
    outcome = outcome_of(state, seating)
    assert outcome is not None
    return replace(
        ending,
        scores=outcome["scores"],
        opponent_score=outcome["opponent_score"],
        winners=outcome["winners"],
    )


async def ending_of(state: State, setup: TableSetup, database: Database) -> Ending:
    """The trophy that the game has won, the rewards that it unlocks, and what to play next."""
    campaign = Game.of(state).campaign()
    if campaign is None or not state.is_over():
        return Ending()
    earned = campaign.award(state)
    held = set() if earned is None else {earned.id}
    if setup.crew is None:
        return Ending(next_options=campaign.next_options(setup.options, held))
    if state.game.custom_components is not None or setup.first_step is not None:
        earned, held = None, set()
    crew = await database.read(crews.load_crew, setup.crew)
    before = crew.held if crew else set()
    held |= before
    had = campaign.unlocked(before)
    unlocked = tuple(reward for reward in campaign.unlocked(held) if reward not in had)
    return Ending(earned, campaign.next_options(setup.options, held, unlocked), unlocked=unlocked)
