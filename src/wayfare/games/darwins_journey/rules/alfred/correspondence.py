"""Where Alfred's stamps go."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import Effects
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.rules.correspondence import put_stamp
from wayfare.games.darwins_journey.rules.event_types import DarwinAlfredWhy


def stamps_left(alfred: Alfred) -> i64:
    return sum(alfred.own.stacks)


def _pick_envelope(alfred: Alfred, stamps: i64) -> tuple[terms.Envelope, DarwinAlfredWhy]:
    his, theirs = alfred.own.sent, alfred.rival.sent
    for envelope in range(i64(terms.ENVELOPES)):
        if theirs[envelope] and his[envelope] <= theirs[envelope] < his[envelope] + stamps:
            return envelope, "takes_majority"
    return his.index(min(his)), "fewest_stamps" if min(his) else "none_of_his"


def send(alfred: Alfred, amount: i64) -> None:
    stamps = min(amount, stamps_left(alfred))
    envelope, why = _pick_envelope(alfred, stamps)
    if alfred.is_watched():
        alfred.explain("envelope", why, {"envelope": envelope + 1})
    _put_stamps(alfred, [envelope] * stamps)


def send_one_to_each(alfred: Alfred) -> None:
    _put_stamps(alfred, list(range(min(terms.ENVELOPES, stamps_left(alfred)))))


def _put_stamps(alfred: Alfred, envelopes: list[terms.Envelope]) -> None:
    """From his top stack down, and then the used ones. The stacks that he empties then pay."""
    rewards: Effects = ()
    stack: terms.Stack = 0
    for envelope in envelopes:
        while not alfred.own.stacks[stack]:
            stack += 1
        if put_stamp(alfred.position, alfred.own, stack, envelope):
            rewards += alfred.parts.stack_rewards[stack]
    alfred.do_next(rewards)
