"""Hints and reviews, from the bots' own search and only what the player could know."""

from wayfare.bots.coach.english import in_english
from wayfare.bots.coach.hints import Advice, hint
from wayfare.bots.coach.reviews import REVIEW_ITERATIONS, decisions, review, summarise

__all__ = ["REVIEW_ITERATIONS", "Advice", "decisions", "hint", "in_english", "review", "summarise"]
