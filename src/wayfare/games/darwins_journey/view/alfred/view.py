"""Alfred's board as it stands, all of which is public."""

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules.alfred import setup, turns
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.view.schema.view import DarwinAlfred, DarwinPlayer
from wayfare.kit.sets import has
from wayfare.kit.types import NONE


def alfred_view(alfred: Alfred, pieces: DarwinPlayer) -> DarwinAlfred:
    """`pieces` shows him as if he were a player."""
    position, own = alfred.position, alfred.own
    pieces["workers"] = pieces["workers"][: terms.ROWS]
    for worker in pieces["workers"]:
        worker["capacity"] = position.components.seal_room
        worker["distinction"] = "none"
    for colour in range(terms.COLOURS):
        pieces["counts"][terms.COUNTED[colour]] += own.workers[0].count(colour)
    used = [number for number in range(terms.ROWS) if not has(own.ready, number)]
    face_up = [alfred.parts.card_names[card] for card in position.face_up]
    return {
        **pieces,
        "level": alfred.parts.level,
        "resting": [number + 1 for number in used if own.worker_spots[number] == NONE],
        "bonus_space": position.bonus_space,
        "bonus_cards": setup.bonus_cards(alfred),
        "face_up": face_up,
        "card": face_up[-1] if face_up else None,
        "option": int(position.option_done) if face_up else None,
        "reshuffles": turns.must_reshuffle(alfred),
    }
