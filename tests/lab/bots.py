"""Bots that misbehave. Most do so only from the first seat, so other games finish."""

import os
import random
import signal
import sys
import time
from pathlib import Path

import wayfare


class Dice:
    """Draws on the global generator."""

    def choose(self, state):
        return random.choice(state.legal_actions())


class Unruly(Dice):
    def __init__(self):
        self.decisions = 0

    def choose(self, state):
        self.decisions += 1
        if state.to_move() == 0 and self.decisions == 3:
            return self.misbehave(state)
        return super().choose(state)


class Chatters(Unruly):
    def misbehave(self, state):
        print("thinking", sys.stdin.read())
        os.write(1, b"aloud\n")
        return state.legal_actions()[0]


class Raises(Unruly):
    def misbehave(self, state):
        raise KeyError("lost my notes")


class Exits(Unruly):
    def misbehave(self, state):
        sys.exit(1)


class Hangs(Unruly):
    def misbehave(self, state):
        while True:
            time.sleep(1)


class Dies(Unruly):
    def misbehave(self, state):
        os._exit(7)


class Cheats(Unruly):
    def misbehave(self, state):
        return state.game.parse_action("move 54")


class Mumbles(Unruly):
    def misbehave(self, state):
        return None


class Invents(Unruly):
    def misbehave(self, state):
        return "fly to Edo"


class Unbuildable(Dice):
    def __init__(self):
        raise RuntimeError("no model")


class Reader:
    """Takes the action at the place in the list that its file holds."""

    def __init__(self, game, weights, iterations=None):
        self.place = int(Path(weights).read_text())
        if game.options.get("gastronomy"):
            raise wayfare.OptionError("It never learnt to cook.")

    def choose(self, state):
        return state.legal_actions()[self.place]


class KilledOnce(Unruly):
    """Stands for the system ending a process that was doing nothing wrong."""

    def misbehave(self, state):
        marker = Path("killed")
        if not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return super(Unruly, self).choose(state)


class Gated(Dice):
    """Once four games have begun, waits for a file named `go`, and says who is waiting."""

    has_begun = False

    def choose(self, state):
        if not self.has_begun:
            self.has_begun = True
            self.begin()
        return super().choose(state)

    def begin(self):
        with Path("begun").open("a") as begun:
            begun.write(".")
        while Path("begun").stat().st_size > 4 and not Path("go").exists():
            Path(f"waiting-{os.getppid()}-{os.getpid()}").touch()
            time.sleep(0.02)
