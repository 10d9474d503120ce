"""Explains the open decision: what each option would really give, and which ones are wasted."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import flow
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.actions import Meaning
from wayfare.games.darwins_journey.rules.events import Data
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.games.darwins_journey.view.accounts import Account, account_for
from wayfare.games.darwins_journey.view.barred import barred_targets
from wayfare.games.darwins_journey.view.lookahead import ClaimSearch, just_after
from wayfare.games.darwins_journey.view.promises import are_lost, promised, promised_task

# These are done for their effects alone. A lens, a tent, a stamp or a tile counts in itself.
FOR_EFFECTS: Final = frozenset(("place", "move", "use", "borrow", "revisit", "copy", "crew"))
BESIDE_THE_CHOICE: Final = frozenset(("skip", "done", "claim", "crew"))


def decision_kind(position: Position) -> str:
    asking = position.asking
    if asking == at.ASK_TARGET:
        return fx.KINDS[position.tasks[position.focus].effect.kind]
    if asking == at.ASK_DONE:
        return "end_turn" if position.phase == at.ACTIONS else "reward_claims"
    if asking == at.ASK_PLACE:
        return "place"
    if asking == at.ASK_KEEP or asking == at.ASK_PAIR:
        return at.PHASES[position.phase]
    return "order" if asking == at.ASK_ORDER else "blocked"


class Options:
    """Explains the legal actions of one position."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.claims = ClaimSearch()
        # By spot, distinction and knowledge spent, which is all that workers differ in.
        self._placings: dict[str, Data] = {}

    def explain(self, action: i64) -> Data:
        position = self.position
        meaning = position.notation.meanings[action]
        verb = meaning.name.partition(" ")[0]
        account = account_for(position, action)
        option: Data = {
            "action": meaning.name,
            "verb": verb,
            "target": account.target,
            "cost": account.cost(),
            "effects": account.effects,
            **account.details,
        }
        for task in account.tasks:
            promise = promised_task(position, task)
            if verb == "skip" and task.after_skip() is not None:
                del promise["then"]
            account.effects.append(promise)
        if verb == "place":
            key = f"{meaning.subject} {account.details['distinction']} {account.knowledge}"
            if key not in self._placings:
                self._placings[key] = self._outcome(meaning, verb, account)
            option.update(self._placings[key])
        elif account.grants:
            option.update(self._outcome(meaning, verb, account))
        return option

    def _outcome(self, meaning: Meaning, verb: str, account: Account) -> Data:
        """What would come of the effects that the action grants."""
        after = just_after(self.position, meaning)
        effects = account.effects + promised(self.position, after, account.grants)
        outcome: Data = {"effects": effects, "wasted": False}
        if verb in FOR_EFFECTS and "markers" not in account.details and are_lost(effects):
            waits = len(after.tasks) > 0 and after.tasks[-1].effect in account.grants
            helps = self.claims.would_help(after) if waits else False
            outcome["wasted"] = helps is False
            if helps:
                outcome["claim_helps"] = True
        return outcome


def _mark_needless(options: list[Data], last_chance: bool) -> None:
    """A wasted option is needless if another is not wasted, or if it is a claim that can wait."""
    has_better = any(o["verb"] not in BESIDE_THE_CHOICE and not o.get("wasted") for o in options)
    for option in options:
        if option.get("wasted"):
            option["needless"] = not last_chance if option["verb"] == "crew" else has_better


def _unused_claims(options: list[Data]) -> list[Data]:
    unused: list[Data] = []
    for option in options:
        key = "crew" if option["verb"] == "crew" else "objective"
        if option["verb"] == "done" or option.get("wasted"):
            continue
        if {key: option["target"][key]} not in unused:
            unused.append({key: option["target"][key]})
    return unused


def public_decision(position: Position) -> Data | None:
    if position.asking == at.ASK_NOTHING:
        return None
    explainer = Options(position)
    is_blocked = position.asking == at.ASK_BLOCKED
    claim_helps = is_blocked and explainer.claims.finds_help(position) is True
    legal = [] if position.asking == at.ASK_KEEP else flow.legal_actions(position)
    options = [explainer.explain(action) for action in legal]
    last_chance = position.asking == at.ASK_DONE and position.goals_scored() == terms.ROUNDS
    _mark_needless(options, last_chance)
    return {
        "kind": decision_kind(position),
        "seat": position.mover,
        "options": options,
        "barred": [],
        "claim_helps": claim_helps,
        "unused": _unused_claims(options) if position.asking == at.ASK_DONE else [],
        "last_chance": last_chance,
    }


def movers_decision(position: Position, public: Data) -> Data:
    """The mover also sees a hand of crew cards, and what is barred."""
    if position.asking == at.ASK_KEEP:
        explainer = Options(position)
        return {**public, "options": [explainer.explain(a) for a in flow.legal_actions(position)]}
    return {**public, "barred": barred_targets(position)}
