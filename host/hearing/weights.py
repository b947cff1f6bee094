"""The fitted numbers of hearing. `python -m training.fit_hearing` writes them."""

from collections.abc import Mapping
from functools import cache

import msgspec

from host.storage import paths

FILE = paths.bundled("models") / "hearing.json"


class Weights(msgspec.Struct, frozen=True):
    """Each group holds the log-odds for one unit of each feature."""

    letters: dict[str, float]
    one_word: dict[str, float]
    transcripts: dict[str, float]
    said: dict[str, float]
    spelled: dict[str, float]
    """The judge's two groups are shifted so that it accepts at zero."""
    second_try: float
    """What is added to the mean of several tries."""


@cache
def fitted() -> Weights:
    return msgspec.json.decode(FILE.read_bytes(), type=Weights)


def weighed(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum(weights.get(name, 0) * value for name, value in features.items())
