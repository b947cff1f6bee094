"""When people speak at a simulated table. These figures are assumed: no family has been timed."""

import math
import random

_QUIET_TURNS = 0.4
_REMARKS_IN_OTHERS = 8.3  # which makes five to a move
_LULLS = 0.15


def gaps_in_a_turn(rng: random.Random) -> list[float]:
    """The silence before each remark, from the host's prompt on, and lastly that before the move."""
    remarks = 0 if rng.random() < _QUIET_TURNS else 1 + round(rng.expovariate(1 / (_REMARKS_IN_OTHERS - 1)))
    after_a_prompt = _gap(rng, 2.0)
    return [after_a_prompt, *(_gap(rng, 1.1) for _ in range(remarks - 1)), *[_gap(rng, 3.0)] * bool(remarks)]


def _gap(rng: random.Random, median: float) -> float:
    return rng.uniform(6, 25) if rng.random() < _LULLS else max(0.4, rng.lognormvariate(math.log(median), 0.6))
