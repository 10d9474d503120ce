"""Analysis, hints, reviews and puzzles, from only what a player had seen."""

from wayfare.bots.coach.analysis import Analysis, RatedMove, analyse
from wayfare.bots.coach.english import in_english
from wayfare.bots.coach.hints import Advice, hint
from wayfare.bots.coach.lessons import summarise
from wayfare.bots.coach.reviews import decisions, review

__all__ = [
    "Advice",
    "Analysis",
    "RatedMove",
    "analyse",
    "decisions",
    "hint",
    "in_english",
    "review",
    "summarise",
]
