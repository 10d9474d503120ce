"""What a new game asks of a component file, beyond what reading the file checks."""

from typing import Final

from wayfare.core.errors import ComponentError
from wayfare.games.darwins_journey.components.effects import EITHER, parse_effect
from wayfare.games.darwins_journey.components.length import Lengths
from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.components.schema.walk import effect_lists

MAX_JOINED: Final = 8
MAX_CHAIN_STEPS: Final = 100
MAX_WORDINGS: Final = 1000


def check_limits(components: Components, lengths: Lengths) -> None:
    for key, texts in effect_lists(components.file):
        effects = tuple(parse_effect(text) for text in texts)
        for index, effect in enumerate(effects):
            joined = len([part for part in effect.parts() if part.kind != EITHER])
            if joined > MAX_JOINED:
                raise ComponentError(
                    f"{key}[{index}]: expected at most {MAX_JOINED} effects joined by 'then' "
                    f"and 'or'; found {joined}"
                )
        steps = lengths.chain(effects)
        if steps > MAX_CHAIN_STEPS:
            raise ComponentError(
                f"{key}: these effects could take {steps:,} decisions, with all that they repeat, "
                f"borrow or copy; the limit is {MAX_CHAIN_STEPS}"
            )
    if len(components.wordings) > MAX_WORDINGS:
        raise ComponentError(
            f"The file's effects make {len(components.wordings):,} different `use` actions; "
            f"the limit is {MAX_WORDINGS:,}."
        )
