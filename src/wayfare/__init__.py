"""Tokaido, Toko Island and Darwin's Journey: one engine for players and for bots."""

from wayfare.adapters.evaluator import EvaluatorBot, search
from wayfare.bots import Bot, make_bot
from wayfare.bots.coach import analyse
from wayfare.catalog import game_names, load, register
from wayfare.core import rng as _rng
from wayfare.core.advisor import Advisor, Reason
from wayfare.core.errors import (
    ComponentError,
    IllegalAction,
    MissingExtra,
    MissingMethod,
    OptionError,
    RecordError,
    WayfareError,
)
from wayfare.core.events import Event
from wayfare.core.game import Game
from wayfare.core.info import GameInfo, Option
from wayfare.core.record import Record
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, NOBODY, State
from wayfare.core.strategy import Strategy
from wayfare.core.training_plan import TrainingPlan
from wayfare.kit.network.model import Network
from wayfare.play import load_record, play_game, replay, save_record

__version__ = "0.10.0"
# The engine is compiled whole or not at all, so one module tells.
COMPILED = not str(_rng.__file__).endswith(".py")

__all__ = [
    "CHANCE",
    "COMPILED",
    "NOBODY",
    "Advisor",
    "Bot",
    "ComponentError",
    "EvaluatorBot",
    "Event",
    "Game",
    "GameInfo",
    "IllegalAction",
    "MissingExtra",
    "MissingMethod",
    "Network",
    "Option",
    "OptionError",
    "Reason",
    "Record",
    "RecordError",
    "Rng",
    "State",
    "Strategy",
    "TrainingPlan",
    "WayfareError",
    "analyse",
    "game_names",
    "load",
    "load_record",
    "make_bot",
    "play_game",
    "register",
    "replay",
    "save_record",
    "search",
]
