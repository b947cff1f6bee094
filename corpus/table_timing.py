"""When people speak at a simulated table. These figures are assumed: no family has been timed."""

import math
import random
from collections.abc import Iterator

_SPELL_ENDS = 0.12  # at each turn. A table is talkative for a while, and then intent on the game
_TURNS_WITH_TALK = {True: 0.85, False: 0.3}
_REMARKS_IN_THOSE = {True: 11.0, False: 2.0}  # which makes five to a move
_LULLS = 0.15


def turns(rng: random.Random) -> Iterator[list[float]]:
    """For each, the silence before each remark, from the host's prompt on, and lastly that before the move."""
    talkative = True
    while True:
        has_talk = rng.random() < _TURNS_WITH_TALK[talkative]
        remarks = has_talk * (1 + round(rng.expovariate(1 / (_REMARKS_IN_THOSE[talkative] - 1))))
        yield [_gap(rng, 2.0), *(_gap(rng, 1.1) for _ in range(remarks - 1)), *[_gap(rng, 2.0)] * has_talk]
        talkative ^= rng.random() < _SPELL_ENDS


def _gap(rng: random.Random, median: float) -> float:
    return rng.uniform(6, 25) if rng.random() < _LULLS else max(0.4, rng.lognormvariate(math.log(median), 0.6))
