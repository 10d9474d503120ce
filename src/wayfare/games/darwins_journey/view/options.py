"""Explains the open decision: what each option would really give, and which ones are wasted."""

from typing import Final, cast

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.terms import ROUNDS
from wayfare.games.darwins_journey.rules import flow, legality
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.games.darwins_journey.rules.rewards import goals_scored
from wayfare.games.darwins_journey.view.barred import barred_targets
from wayfare.games.darwins_journey.view.preview import Preview
from wayfare.games.darwins_journey.view.promises import are_lost, promised, promised_task
from wayfare.games.darwins_journey.view.schema import view as schema
from wayfare.kit.pending import top_group
from wayfare.kit.types import Action

# These are done for their effects alone. A lens, a tent, a stamp or a tile counts in itself.
FOR_EFFECTS: Final = frozenset(("place", "move", "use", "borrow", "revisit", "copy", "crew"))
BESIDE_THE_CHOICE: Final = frozenset(("skip", "done", "claim", "crew"))
# Claims can set off chains of any length, so one view tries no more steps than this.
MOST_STEPS: Final = 200


def decision_kind(position: Position) -> schema.DarwinDecisionKind:
    asking = position.asking
    if asking == at.ASK_TARGET:
        return cast(fx.DarwinActionKind, fx.KINDS[position.tasks[position.focus].effect.kind])
    if asking == at.ASK_DONE:
        return "end_turn" if position.phase == at.ACTIONS else "reward_claims"
    if asking == at.ASK_PLACE:
        return "place"
    if asking == at.ASK_KEEP or asking == at.ASK_PAIR:
        return "draft" if asking == at.ASK_KEEP else "starting_objectives"
    return "order" if asking == at.ASK_ORDER else "blocked"


class Options:
    """Explains the legal actions of one position."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self._steps_left: int = MOST_STEPS
        # By spot, distinction and knowledge spent, which is all that workers differ in.
        self._placements: dict[str, schema.DarwinOption] = {}

    def explain_all(self) -> list[schema.DarwinOption]:
        return [self.explain(action) for action in legality.legal_actions(self.position)]

    def explain(self, action: Action) -> schema.DarwinOption:
        preview = Preview(self.position, action)
        option = preview.option
        for task in preview.tasks:
            promise = promised_task(self.position, task)
            if option["verb"] == "skip" and task.after_skip() is not None:
                del promise["then"]
            option["effects"].append(promise)
        if option["verb"] == "place":
            key = f"{preview.target['spot']} {option['distinction']} {preview.cost['knowledge']}"
            alike = self._placements.setdefault(key, option)
            if alike is not option:
                return {**alike, "action": option["action"], "target": preview.target}
        if option["verb"] == "place" or preview.grants:
            self._add_outcome(action, option, preview.grants)
        return option

    def _add_outcome(self, action: Action, option: schema.DarwinOption, grants: fx.Effects) -> None:
        """What would come of the effects that an action grants, once it is paid for."""
        after = self.position.copy()
        flow.carry_out(after, after.actions.meanings[action])
        option["effects"] += promised(self.position, after, grants)
        option["wasted"] = False
        is_for_effects = option["verb"] in FOR_EFFECTS and "markers" not in option
        if is_for_effects and are_lost(option["effects"]):
            waits = len(after.tasks) > 0 and after.tasks[-1].effect in grants
            helps = self._claim_would_help(after) if waits else False
            option["wasted"] = helps is False
            if helps:
                option["claim_helps"] = True

    def _claim_would_help(self, waiting: Position) -> bool | None:
        """For effects that are about to be found without a target."""
        if not legality.can_claim(waiting, waiting.players[waiting.mover]):
            return False
        blocked = waiting.copy()
        flow.advance(blocked)
        return self.finds_helpful_claim(blocked) if blocked.asking == at.ASK_BLOCKED else None

    def finds_helpful_claim(self, blocked: Position) -> bool | None:
        """Whether claims would give a target to effects that have none. None if out of steps.

        It tries the shortest ways first, on copies. Nothing is hidden once the draft is over, and a
        try stops short of the next draw.
        """
        stuck = blocked.tasks[top_group(blocked.tasks) :]
        frontier = [blocked]
        while frontier:
            position = frontier.pop(0)
            for action in legality.legal_actions(position):
                if not self._steps_left:
                    return None
                self._steps_left -= 1
                after = position.copy()
                flow.step(after, action)
                has_target = after.asking == at.ASK_TARGET or after.asking == at.ASK_ORDER
                if has_target and after.tasks[-1] in stuck:
                    return True
                if stuck[0] in after.tasks:
                    frontier.append(after)
        return False


def _mark_needless(options: list[schema.DarwinOption], last_chance: bool) -> None:
    """A wasted option is needless if another is not wasted, or if it is a claim that can wait."""
    has_better = any(o["verb"] not in BESIDE_THE_CHOICE and not o.get("wasted") for o in options)
    for option in options:
        if option.get("wasted"):
            option["needless"] = not last_chance if option["verb"] == "crew" else has_better


def _unused_claims(options: list[schema.DarwinOption]) -> list[schema.DarwinTarget]:
    unused: list[schema.DarwinTarget] = []
    for option in options:
        if option["verb"] != "done" and not option.get("wasted"):
            target = option["target"]
            claim: schema.DarwinTarget = (
                {"crew": target["crew"]} if "crew" in target else {"objective": target["objective"]}
            )
            if claim not in unused:
                unused.append(claim)
    return unused


def public_decision(position: Position) -> schema.DarwinDecision | None:
    if position.asking == at.ASK_NOTHING:
        return None
    explainer = Options(position)
    is_blocked = position.asking == at.ASK_BLOCKED
    claim_helps = is_blocked and explainer.finds_helpful_claim(position) is True
    options = [] if position.asking == at.ASK_KEEP else explainer.explain_all()
    last_chance = position.asking == at.ASK_DONE and goals_scored(position) == ROUNDS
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


def movers_decision(position: Position, public: schema.DarwinDecision) -> schema.DarwinDecision:
    """The mover also sees a hand of crew cards, and what is barred."""
    if position.asking == at.ASK_KEEP:
        return {**public, "options": Options(position).explain_all()}
    return {**public, "barred": barred_targets(position)}
