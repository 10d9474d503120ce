"""Bots for a host to list."""

import os
import time

import wayfare


class Chatty:
    def choose(self, state):
        print("Thinking aloud")
        return state.legal_actions()[-1]


class Picky(Chatty):
    def __init__(self, game, players, weights="none.npz"):
        if game.players != players:
            raise wayfare.OptionError(f"{weights} is for {players} players.")

    @staticmethod
    def supports(game):
        is_plain = not any(game.options.values()) and game.custom_components is None
        return game.info.name == "tokaido" and is_plain


class Timed:
    def __init__(self, think_ms):
        self.think_ms = think_ms

    def choose(self, state):
        return self.think_ms


class Crasher:
    def choose(self, state):
        os._exit(3)


class Raiser:
    def choose(self, state):
        raise KeyError("oops")


class Cheat:
    def choose(self, state):
        return 10**30


class Sleeper:
    def choose(self, state):
        time.sleep(600)
