"""Alfred's coins and his bonus track."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.effects import Effect, Source
from wayfare.games.darwins_journey.components.terms import ALFRED, BONUS_CARDS
from wayfare.games.darwins_journey.rules import gains
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.rules.events import printed_effects, source_data


def gain(alfred: Alfred, effect: Effect) -> None:
    """He holds no temporary knowledge, and has no fifth worker to earn."""
    position = alfred.position
    if effect.kind == fx.KNOWLEDGE:
        amount, coins = effect.amount, effect.amount * alfred.parts.knowledge_coins
        position.announce(
            {
                "kind": "alfred_exchanged",
                "seat": ALFRED,
                "what": "knowledge",
                "amount": amount,
                "into": coins,
            }
        )
        gains.gain(position, alfred.own, fx.COINS, coins, effect.source)
    elif effect.kind != fx.FIFTH_WORKER:
        gains.apply_gain(position, alfred.own, effect)


def spill_coins(alfred: Alfred, source: Source) -> None:
    """Each coin over his limit is a bonus step."""
    over = alfred.own.coins - alfred.parts.max_coins
    if over > 0:
        alfred.own.coins -= over
        alfred.do_next((Effect(fx.BONUS, over, source),))
        if alfred.is_watched():
            alfred.position.announce(
                {
                    "kind": "alfred_exchanged",
                    "seat": ALFRED,
                    "what": "coins",
                    "amount": over,
                    "into": over,
                }
            )


def advance(alfred: Alfred, steps: i64, source: Source) -> None:
    """As far as the first space that does something. The other steps wait until that is done."""
    position, parts = alfred.position, alfred.parts
    space = position.bonus_space
    path: list[int] = []
    while len(path) < steps:
        space = space % parts.bonus_spaces + 1
        path.append(space)
        if space == parts.bonus_spaces or space in parts.card_spaces:
            break
    position.bonus_space = space
    if alfred.is_watched():
        position.announce(
            {"kind": "alfred_advanced", "seat": ALFRED, "path": path, "source": source_data(source)}
        )
    if len(path) < steps:
        alfred.do_next((Effect(fx.BONUS, steps - len(path), source),))
    if space == parts.bonus_spaces:
        alfred.do_next(parts.lap)
    if space in parts.card_spaces:
        _use_card(alfred, space)


def _use_card(alfred: Alfred, space: i64) -> None:
    position, parts = alfred.position, alfred.parts
    card = (position.first_bonus + parts.card_spaces.index(space)) % BONUS_CARDS
    effects = parts.bonus_cards[card][position.round - 1]
    alfred.do_next(effects)
    if alfred.is_watched():
        name, shown = parts.bonus_names[card], printed_effects(effects)
        position.announce(
            {
                "kind": "alfred_bonus_card",
                "seat": ALFRED,
                "card": name,
                "space": space,
                "effects": shown,
            }
        )
