from wayfare.kit import pending
from wayfare.kit.pending import Pending


def test_a_nested_choice_goes_before_those_that_wait():
    stack = [Pending(0), Pending(0)]
    inner = [Pending(pending.next_level(stack)) for _ in range(2)]
    stack += inner
    assert (pending.top_group(stack), pending.group_below(stack, 2)) == (2, 0)
    assert [pending.take(stack, 3), pending.take(stack, 2)] == inner[::-1]
    assert pending.top_group(stack) == 0
    pending.take(stack, 0)
    pending.take(stack, 0)
    assert (stack, pending.next_level(stack)) == ([], 0)
