"""Wayfare's games in batches, and behind the interfaces of PettingZoo, Gymnasium and OpenSpiel."""
