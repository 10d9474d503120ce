"""The achievements: one for each panorama, and four contests that are settled at the end."""

from mypy_extensions import i64

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.loaded import Components, ids
from wayfare.games.tokaido.rules import events, travelers
from wayfare.games.tokaido.rules.pawn import FINISHED_FIRST, WON, Pawn
from wayfare.games.tokaido.rules.position import Position


def points(components: Components, pawn: Pawn) -> i64:
    return components.achievement_points + travelers.spring_and_achievement_bonus(pawn)


def held(components: Components, pawn: Pawn) -> list[str]:
    contests = [terms.CONTESTS[contest] for contest in pawn.noted(WON)]
    return ids(components.panoramas, pawn.noted(FINISHED_FIRST)) + contests


def award_panorama(position: Position, panorama: terms.Panorama) -> None:
    position.pawn.note(FINISHED_FIRST, panorama)
    _award(position, position.pawn, position.components.panoramas[panorama].id)


def tally(components: Components, pawn: Pawn, contest: terms.Contest) -> i64:
    if contest == terms.BATHER:
        return pawn.baths
    if contest == terms.CHATTERBOX:
        return pawn.meetings
    if contest == terms.COLLECTOR:
        return pawn.keepsakes
    # The gourmet counts printed costs, whatever was paid.
    total: i64 = 0
    for meal in pawn.meals:
        total += components.meals[meal].cost
    return total


def tally_to_win(position: Position, contest: terms.Contest) -> i64:
    """The best tally, but at least 1: nobody wins with nothing."""
    best: i64 = 1
    for pawn in position.pawns:
        best = max(best, tally(position.components, pawn, contest))
    return best


def award_contests(position: Position) -> None:
    for contest in range(len(terms.CONTESTS)):
        best = tally_to_win(position, contest)
        for pawn in position.pawns:
            if tally(position.components, pawn, contest) == best:
                pawn.note(WON, contest)
                _award(position, pawn, terms.CONTESTS[contest])


def _award(position: Position, pawn: Pawn, name: str) -> None:
    events.gain(position, pawn, "achievement", name, points=points(position.components, pawn))
