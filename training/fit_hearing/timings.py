"""What the host remembers when a move or a remark begins, at a simulated table."""

import random
from itertools import islice

from corpus import table_timing
from host.understanding.attention import Attention, Features, Timing
from host.understanding.readings import Hearing, Understanding

_TURNS = 4000
_REMARK, _MOVE = Understanding(for_host=0.03), Understanding(for_host=0.97)


def contexts() -> dict[bool, list[Features]]:
    """Return the contexts of moves, under True, and of remarks, under False."""
    rng, attention, now = random.Random(0), Attention(), 0.0
    found: dict[bool, list[Features]] = {True: [], False: []}
    for gaps in islice(table_timing.turns(rng), _TURNS):
        prompted = now
        for number, gap in enumerate(gaps, 1):
            is_move, start = number == len(gaps), now + gap
            now = start + rng.uniform(0.3, 3)
            timing = Timing(start, now, prompted)
            found[is_move].append(attention.context(timing))
            attention = attention.after(timing, Hearing(), _MOVE if is_move else _REMARK, answered=is_move)
        now += rng.uniform(0, 4)  # the host replies
    return found
