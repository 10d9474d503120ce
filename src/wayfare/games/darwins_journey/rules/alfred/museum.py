"""Which specimen Alfred delivers, or on a custom board researches."""

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.terms import SpecimenIndex
from wayfare.games.darwins_journey.rules import gains, museum
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred, Ranking
from wayfare.kit.sets import has, listed, without
from wayfare.kit.types import BitSet


def _pick(alfred: Alfred, specimens: BitSet) -> SpecimenIndex:
    position, ranking = alfred.position, Ranking(("both_researched", "most_coins", "top_left"))
    for index in listed(specimens):
        shared = has(alfred.rival.researched, index)
        ranking.add(index, [int(not shared), -museum.delivery_coins(position, index), index])
    if alfred.is_watched():
        name = position.components.specimens[ranking.best].name
        alfred.explain("specimen", ranking.why(), {"specimen": name})
    return ranking.best


def deliver(alfred: Alfred, kind: fx.EffectKind) -> None:
    position, own = alfred.position, alfred.own
    if kind == fx.DELIVER:
        specimens = museum.deliverable(position, own)
    else:
        specimens = museum.repeatable(position, own)
    museum.deliver(position, own, _pick(alfred, specimens))


def research(alfred: Alfred, kind: fx.EffectKind) -> None:
    """One that he could go on to deliver, if there is any."""
    position = alfred.position
    specimens = museum.researchable(position, alfred.own, kind)
    specimens = without(specimens, position.museum) or specimens
    gains.research(position, alfred.own, _pick(alfred, specimens))
