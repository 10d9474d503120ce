"""The order of the blocks."""

from wayfare.games.darwins_journey.rules.position import Position
from wayfare.games.darwins_journey.view.features import aims, travel, turn, workers
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.types import Seat


def write_features(position: Position, writer: ObservationWriter, seat: Seat) -> None:
    own = position.players[seat]
    counted = aims.counts(position, own)
    turn.write_time(position, writer, own)
    turn.write_supplies(position, writer, own)
    turn.write_tasks(position, writer, own)
    workers.write_workers(position, writer, own)
    workers.write_spots(position, writer, own)
    workers.write_crew(position, writer, own)
    wanted = aims.write_objectives(position, writer, own, counted)
    wanted |= aims.write_goals(position, writer, own, counted)
    aims.write_stamps(position, writer, own)
    travel.write_map(position, writer, own, wanted)
    travel.write_museum(position, writer, own, wanted)
    turn.write_rivals(position, writer, own)
