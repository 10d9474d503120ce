"""The steps worth trying from a position, and the forecast after each, with draws at their odds."""

from mypy_extensions import i64

from wayfare.games.toko_island import legality, turn
from wayfare.games.toko_island.actions import FIRST_TOOL, MOVE_ON, STOP
from wayfare.games.toko_island.components import Components
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.teammate import forecast
from wayfare.games.toko_island.teammate.forecast import Forecast, Network
from wayfare.games.toko_island.teammate.plain_win import PlainWin
from wayfare.games.toko_island.teammate.policy import Policy
from wayfare.games.toko_island.teammate.reading import Reader
from wayfare.games.toko_island.terms import (
    AS_RAKE,
    DIG,
    DRAW,
    EXTRA,
    FACE,
    OVER,
    PILE,
    SIZE_COUNT,
    TOOL,
    TREASURE_COUNT,
)
from wayfare.kit import sets
from wayfare.kit.types import NONE


def is_judged(state: TokoState) -> bool:
    """Whether the network speaks for this position. Any other is looked through."""
    if state.phase == DIG:
        return state.actions_left > 0
    if state.phase == DRAW:
        return state.actions_left > 0 or state.tools_left > 0
    return state.phase == TOOL


def _of_use(state: TokoState) -> i64:
    """The treasures that any card still wants."""
    treasures = state.sought
    for card in state.deck:
        treasures |= state.parts.card_treasures[card]
    return treasures


def distinct_outcomes(state: TokoState) -> list[tuple[int, float]]:
    """Cards that show the same are alike, and so are the faces that no card wants."""
    if state.phase == DRAW:
        return _distinct_cards(state)
    if state.phase != FACE:
        return state.chance_outcomes()
    size: i64 = state.parts.cell_size[state.held]
    first = size * TREASURE_COUNT
    total: i64 = 0
    for index in range(first, first + TREASURE_COUNT):
        total += state.unseen[index]
    of_use = _of_use(state)
    outcomes: list[tuple[int, float]] = []
    useless: i64 = NONE
    useless_count: i64 = 0
    for treasure in range(i64(TREASURE_COUNT)):
        count: i64 = state.unseen[first + treasure]
        if count and sets.has(of_use, treasure):
            outcomes.append((state.actions.face + treasure, float(count) / float(total)))
        elif count:
            useless = treasure
            useless_count += count
    if useless_count:
        outcomes.append((state.actions.face + useless, float(useless_count) / float(total)))
    return outcomes


def _distinct_cards(state: TokoState) -> list[tuple[int, float]]:
    shown = [state.parts.card_treasures[card] for card in state.deck]
    return [
        (state.actions.draw + card, shown.count(shown[at]) / len(shown))
        for at, card in enumerate(state.deck)
        if shown.index(shown[at]) == at
    ]


class Lookahead:
    def __init__(
        self,
        parts: Components,
        network: Network,
        policy: Policy,
        plain_win: PlainWin | None = None,
    ) -> None:
        self.network = network
        self.plain_win = plain_win
        self.reader = Reader(parts)
        # It chooses a find's card and space inside a forecast.
        self.policy = policy

    def foresee(self, state: TokoState) -> Forecast:
        """May play on in `state`, whose tools must have been dealt."""
        while not is_judged(state):
            if state.phase == OVER:
                return self._amended(forecast.ending(state), state)
            if state.phase == FACE or state.phase == DRAW:
                return self.mean_of_outcomes(state)
            turn.step(state, STOP if state.phase == DIG else self.policy.best_action(state))
        return self._amended(forecast.judge(state, self.reader, self.network), state)

    def _amended(self, foreseen: Forecast, state: TokoState) -> Forecast:
        if self.plain_win is not None:
            self.plain_win.amend(foreseen, state)
        return foreseen

    def after(self, state: TokoState, action: i64) -> Forecast:
        later = state.clone()
        turn.step(later, action)
        return self.foresee(later)

    def mean_of_outcomes(self, state: TokoState) -> Forecast:
        mean = Forecast(0.0, 0.0, 0.0)
        for outcome, odds in distinct_outcomes(state):
            mean.add(self.after(state, outcome), odds)
        return mean

    def candidates(self, state: TokoState) -> list[int]:
        if state.phase == TOOL:
            actions = _tools(state)
        elif state.phase != DIG:
            return [action for _, action in sorted(self.policy.rate(state), reverse=True)[:3]]
        elif state.actions_left == 0:
            # Moving on can wait until the next player has seen the tokens.
            return [STOP]
        else:
            actions = self._digs(state)
        for slot in range(i64(PILE), EXTRA + 1):
            if legality.may_move_on(state, slot):
                actions.append(MOVE_ON + slot)
        return actions

    def _digs(self, state: TokoState) -> list[int]:
        actions: list[int] = []
        for cell in state.up:
            if legality.matches(state, cell):
                actions.append(state.actions.count + cell)
        of_use = _of_use(state)
        recesses = state.parts.zone_recesses[state.zone]
        tried: list[int] = []
        idle: i64 = STOP if legality.may_stop(state) else NONE
        for number in range(i64(len(recesses))):
            # Taking turns among equals keeps a forgetful bot from trying one recess for ever.
            recess: i64 = recesses[(number + len(state.sightings)) % len(recesses)]
            if not legality.has_face_down(state, recess):
                continue
            if _is_worth_digging(state, recess):
                contents = _contents(state, recess, of_use)
                if contents not in tried:
                    tried.append(contents)
                    actions.append(state.actions.turn + recess)
            elif idle == NONE:
                idle = state.actions.turn + recess
        # Where sizes count, no find at all may be better than the one on offer.
        if idle != NONE and (not actions or self.reader.weighs_sizes):
            actions.append(idle)
        return actions


def _tools(state: TokoState) -> list[int]:
    parts = state.parts
    special = legality.special_is_usable(state)
    actions: list[int] = []
    for stack in range(i64(len(state.stock))):
        if state.stock[stack]:
            actions.append(FIRST_TOOL + stack)
            if special and parts.special != AS_RAKE + parts.stack_tool[stack]:
                actions.append(state.actions.special_tool + stack)
    return actions


def _is_worth_digging(state: TokoState, recess: i64) -> bool:
    """Whether this turn could reach an unseen token or a match there."""
    cell: i64 = state.top[recess]
    end: i64 = state.parts.end_cell[recess]
    for _ in range(state.actions_left):
        if cell == end:
            return False
        if state.faces[cell] == NONE or legality.matches(state, cell):
            return True
        cell = turn.next_below(state, cell, end)
    return False


def _contents(state: TokoState, recess: i64, of_use: i64) -> i64:
    """A number that two recesses of a zone share only if digging in them is the same."""
    first: i64 = state.parts.first_cell[recess]
    contents: i64 = 1 + state.top[recess] - first
    for cell in range(first, i64(state.parts.end_cell[recess])):
        face: i64 = state.faces[cell]
        if state.gone[cell]:
            face = TREASURE_COUNT + 1
        elif face != NONE and not sets.has(of_use, face):
            face = TREASURE_COUNT
        contents = contents * (TREASURE_COUNT + 3) + face + 1
        contents = contents * SIZE_COUNT + state.parts.cell_size[cell]
    return contents
