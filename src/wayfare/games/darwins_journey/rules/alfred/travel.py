"""Alfred's ship, explorers and tents. He always goes the full distance, by the longest route."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.printed import Space, Track
from wayfare.games.darwins_journey.rules import campsites, exploration, movement, navigation
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred, Ranking
from wayfare.games.darwins_journey.rules.gains import grant, research
from wayfare.kit.sets import has, listed, lowest
from wayfare.kit.types import NONE, BitSet

SPACES_THAT_ACT: Final = 2


def _path(alfred: Alfred, track: Track, steps: i64, jumped: BitSet, stop: i64) -> list[Space]:
    """The spaces after his start, jumped ones included."""
    path: list[Space] = []
    space = track.spaces[alfred.own.at[track.index]]
    while steps and space.number != track.end and space.number != stop:
        space = track.spaces[space.long_way]
        path.append(space)
        if not has(jumped, space.number):
            steps -= 1
    return path


def _arrive(alfred: Alfred, track: Track, goal: Space, acting: list[Space]) -> None:
    if movement.is_first_to_the_end(alfred.position, alfred.own, track, goal):
        grant(alfred.position, alfred.own, track.finish)
    for space in reversed(acting):
        alfred.do_next(space.effects)


def navigate(alfred: Alfred, effect: fx.Effect) -> None:
    """Every space that he enters acts."""
    position, ocean = alfred.position, alfred.position.components.tracks[-1]
    if effect.kind == fx.SHIP_TO_BEAGLE:
        path = _path(alfred, ocean, ocean.end, 0, navigation.beagle_space(position))
    else:
        path = _path(alfred, ocean, effect.amount, 0, NONE)
    navigation.sail(position, alfred.own, path)
    _arrive(alfred, ocean, path[-1], path)


def explore(alfred: Alfred, steps: i64) -> None:
    """He researches every specimen that he enters. Of the spaces with an action, two act."""
    position, own = alfred.position, alfred.own
    islands = position.components.tracks[:-1]
    able = [track for track in islands if 0 <= own.at[track.index] < track.end]
    island = able[-1]
    if alfred.is_watched():
        alfred.explain("explorer", "rightmost" if len(able) > 1 else "only", {"track": island.name})
    jumped = exploration.jumped_spaces(position, own, island)
    path = _path(alfred, island, steps, jumped, NONE)
    movement.move_piece(position, own, island, path)
    acting: list[Space] = []
    for space in path:
        exploration.cross_ribbon(position, own, space)
        if space.effects and not has(jumped, space.number):
            acting.append(space)
            if space.site != NONE:
                research(position, own, position.site_specimens[space.site])
    if len(acting) > SPACES_THAT_ACT:
        acting = acting[-SPACES_THAT_ACT:]
        if alfred.is_watched():
            alfred.explain("spaces", "last_two", {"spaces": [space.name for space in acting]})
    _arrive(alfred, island, path[-1], acting)


def add_explorer(alfred: Alfred) -> None:
    leftmost = lowest(exploration.unvisited_islands(alfred.position, alfred.own))
    exploration.land(alfred.position, alfred.own, leftmost)


def _pick_camp(alfred: Alfred, camps: BitSet) -> terms.CampIndex:
    position, ranking = alfred.position, Ranking(("cheapest",))
    for camp in listed(camps):
        ranking.add(camp, [campsites.spot_cost(position, camp)])
    alfred.explain("camp", ranking.why(), {"space": position.components.camps[ranking.best].name})
    return ranking.best


def pitch(alfred: Alfred, effect: fx.Effect) -> None:
    """The campsite's actions, and then the tent's reward."""
    position, own, camp = alfred.position, alfred.own, effect.item
    if effect.kind == fx.TENT_ANYWHERE:
        camps = campsites.in_reach(position, effect)
        camp = _pick_camp(alfred, campsites.pitchable(position, own, camps, own.coins))
    alfred.do_next(alfred.parts.tent_rewards[-own.tents_left])
    campsites.put_tent(position, own, camp)
    alfred.do_next(position.components.camps[camp].effects)


def revisit(alfred: Alfred) -> None:
    """The last of his campsites on the map, as those further on tend to give more."""
    alfred.do_next(campsites.revisit(alfred.position, alfred.own, listed(alfred.own.camps)[-1]))
