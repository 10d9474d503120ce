"""Learns the value network from self-play, by TD(λ). `wayfare train` calls `train`."""

from wayfare.games.darwins_journey.bot.training.recipe import train

__all__ = ["train"]
