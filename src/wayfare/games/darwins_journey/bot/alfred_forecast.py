"""What Alfred is likely to end with. He follows a procedure, so a few figures say most of it.

They are fitted by least squares to games at all four levels. Each measure is read from the
components, so a custom board gets a fair forecast too.
"""

from typing import Final

from wayfare.games.darwins_journey.bot import rules_of_thumb as thumb
from wayfare.games.darwins_journey.components.terms import ROUNDS, ROWS
from wayfare.games.darwins_journey.rules import museum, rewards, scoring
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.rules.position import OVER, Position
from wayfare.kit.sets import covers, size, union

# Worths in VP.
TURN: Final = 1.1
UNDELIVERED: Final = 3.6
COIN: Final = 0.2
SHIP_SPACE_EARLY: Final = 3.1
BOOK_FOR_A_NEAR_ROW: Final = 0.75
# The bonus steps that a turn brings, with all that they lead to.
STEPS_A_TURN: Final = 4.1
# Shares of what his envelopes are worth now, and of what his lag would take from later goals.
ENVELOPES: Final = 0.8
LAG_MADE_UP: Final = 1.4


def final_score(position: Position) -> float:
    alfred = Alfred(position)
    own = alfred.own
    value = float(scoring.secured_points(position, own))
    if position.phase == OVER:
        return value
    turns = float(scoring.placements_left(position, own))
    value += turns * (TURN + STEPS_A_TURN * _step_worth(alfred))
    value += UNDELIVERED * float(size(museum.deliverable(position, own))) * min(1.0, turns / 6.0)
    value += COIN * float(own.coins) * min(1.0, turns / 4.0)
    value += SHIP_SPACE_EARLY * float(own.at[-1]) * turns / float(ROUNDS * ROWS)
    value += ENVELOPES * thumb.envelope_worth(position, own, min(1.0, turns / 16.0))
    books = float(scoring.books(position, own))
    placements = turns + float(scoring.placements_left(position, alfred.rival))
    value += BOOK_FOR_A_NEAR_ROW * books * float(_near_rows(alfred)) * min(1.0, placements / 3.0)
    for later in range(position.round + 1, ROUNDS + 1):
        lost = later * alfred.parts.goal_rate - rewards.goal_points(position, own, later)
        value += LAG_MADE_UP * float(lost)
    return value


def _near_rows(alfred: Alfred) -> int:
    """The museum's rows that deliveries could fill with what is already researched."""
    displayed = alfred.position.museum
    known = union(displayed, union(alfred.own.researched, alfred.rival.researched))
    rows = alfred.position.components.museum_rows
    return len([row for row in rows if covers(known, row) and not covers(displayed, row)])


def _step_worth(alfred: Alfred) -> float:
    """A lap's VP and bonus cards in the rounds that are left, for each space of the track."""
    parts, round_ = alfred.parts, alfred.position.round
    cards = 0.0
    for card in parts.bonus_cards:
        for effects in card[round_ - 1 :]:
            for effect in effects:
                cards += thumb.worth(effect, effect.amount, 0.5)
    lap = float(parts.lap_points) + cards / float(ROUNDS + 1 - round_)
    return lap / float(parts.bonus_spaces)
