"""The steps worth trying from a position, and the forecast after each, with draws at their odds."""

from wayfare.games.toko_island.bot import queries
from wayfare.games.toko_island.bot.features import FeatureExtractor
from wayfare.games.toko_island.bot.network import Forecast, Network, ending
from wayfare.games.toko_island.bot.plain_win import PlainWin
from wayfare.games.toko_island.bot.rules_of_thumb import Policy
from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.components.printed import Recess, top_down
from wayfare.games.toko_island.rules import actions as verbs
from wayfare.games.toko_island.rules import digging, flow, legality, treasure_cards
from wayfare.games.toko_island.rules.position import DIG, DRAW, FACE, OVER, TOOL, Position
from wayfare.kit import deck, sets
from wayfare.kit.types import NONE, Action


def is_evaluated(position: Position) -> bool:
    """Whether the network evaluates this position. Any other is looked through."""
    if position.phase == DIG:
        return position.actions_left > 0
    if position.phase == DRAW:
        return position.actions_left > 0 or position.tools_left > 0
    return position.phase == TOOL


def distinct_outcomes(position: Position) -> list[tuple[int, float]]:
    """Cards that show the same are alike, and so are the faces that no card wants."""
    if position.phase == DRAW:
        return _distinct_cards(position)
    if position.phase != FACE:
        return legality.chance_outcomes(position)
    unseen, of_use = position.unseen[position.held_token().size], queries.treasures_of_use(position)
    counts = {face: count for face, count in enumerate(unseen) if count}
    useless = [face for face in counts if not sets.has(of_use, face)]
    if useless:
        together = sum([counts.pop(face) for face in useless])
        counts[useless[-1]] = together
    first, total = position.action(verbs.GIVE_FACE), float(deck.total_weight(unseen))
    return [(first + face, float(count) / total) for face, count in counts.items()]


def _distinct_cards(position: Position) -> list[tuple[int, float]]:
    shown = [card.treasures for card in position.deck]
    return [
        (position.action(verbs.DRAW_CARD, card.number), shown.count(shown[at]) / len(shown))
        for at, card in enumerate(position.deck)
        if shown.index(shown[at]) == at
    ]


class Lookahead:
    def __init__(
        self, components: Components, network: Network, policy: Policy, plain_win: PlainWin | None
    ) -> None:
        self.network = network
        self.plain_win = plain_win
        self.extractor = FeatureExtractor(components)
        # It chooses a find's card and space inside a forecast.
        self.policy = policy
        # The search's last estimate, which its rewards and the coach read.
        self.latest = Forecast(0.0, 0.0, 0.0)

    def evaluate(self, position: Position) -> Forecast:
        """May play on in `position`, whose tools must have been dealt."""
        while position.phase != OVER and not is_evaluated(position):
            if position.phase == FACE or position.phase == DRAW:
                return self.mean_of_outcomes(position)
            flow.step(position, self.policy.best_action(position))
        is_over = position.phase == OVER
        value = ending(position) if is_over else self.network.evaluate(position, self.extractor)
        if self.plain_win is not None:
            self.plain_win.amend(value, position)
        return value

    def after(self, position: Position, action: Action) -> Forecast:
        later = position.clone()
        flow.step(later, action)
        return self.evaluate(later)

    def mean_of_outcomes(self, position: Position) -> Forecast:
        mean = Forecast(0.0, 0.0, 0.0)
        for outcome, odds in distinct_outcomes(position):
            mean.add(self.after(position, outcome), odds)
        return mean

    def candidates(self, position: Position) -> list[int]:
        if position.phase == TOOL:
            found = _tools(position)
        elif position.phase != DIG:
            return [action for _, action in sorted(self.policy.rate(position), reverse=True)[:3]]
        elif position.actions_left == 0:
            # Moving on can wait until the next player has seen the tokens.
            return [position.action(verbs.STOP)]
        else:
            found = self._digs(position)
        for slot in range(terms.SLOT_COUNT):
            if treasure_cards.has_find(position, slot):
                found.append(position.action(verbs.MOVE_ON, slot))
        return found

    def _digs(self, position: Position) -> list[int]:
        found: list[int] = []
        for token in position.face_up:
            if treasure_cards.matches(position, token):
                found.append(position.action(verbs.COUNT_TOKEN, token.place))
        of_use = queries.treasures_of_use(position)
        recesses = position.components.zone_recesses[position.zone]
        tried: list[object] = []
        idle: Action = position.action(verbs.STOP) if digging.may_stop(position) else NONE
        for number in range(len(recesses)):
            # Taking turns among equals keeps a forgetful bot from trying one recess for ever.
            recess = recesses[(number + len(position.sightings)) % len(recesses)]
            turn = position.action(verbs.TURN_TOKEN, recess.number)
            if _is_worth_digging(position, recess):
                contents = _contents(position, recess, of_use)
                if contents not in tried:
                    tried.append(contents)
                    found.append(turn)
            elif idle == NONE and digging.has_face_down(position, recess):
                idle = turn
        # Where sizes count, no find at all may be better than the one on offer.
        if idle != NONE and (not found or self.extractor.weighs_sizes):
            found.append(idle)
        return found


def _tools(position: Position) -> list[int]:
    found: list[int] = []
    for tool in position.components.tools:
        if position.stock[tool.number]:
            found.append(position.action(verbs.CHOOSE_TOOL, tool.number))
            if queries.special_helps(position, tool):
                found.append(position.action(verbs.CHOOSE_WITH_SPECIAL, tool.number))
    return found


def _is_worth_digging(position: Position, recess: Recess) -> bool:
    """Whether this turn could reach an unseen token or a match there."""
    in_reach = top_down(position.tops[recess.number])[: position.actions_left]
    return any(token.face == NONE or treasure_cards.matches(position, token) for token in in_reach)


def _contents(position: Position, recess: Recess, of_use: terms.Treasures) -> object:
    """Equal for two recesses of a zone only if digging in them is the same."""
    tokens = [
        (token.layer, token.face if token.face == NONE or sets.has(of_use, token.face) else None)
        for token in digging.tokens_of(position, recess)
    ]
    return recess.sizes, queries.face_up_in(position, recess.number), tokens
