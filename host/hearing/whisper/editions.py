"""The two Whisper models that can hear the table. Letter weights and an adapter each suit only one."""

from dataclasses import dataclass
from pathlib import Path

from host.storage import paths


@dataclass(frozen=True, slots=True)
class Edition:
    model: str
    """Its name in the manifest."""
    aligning_heads: tuple[tuple[int, int], ...]
    """The layer and the number of each head whose attention follows the speech through time."""
    shipped: Path

    @property
    def letter_weights(self) -> Path:
        return self.shipped / "letters.npz"

    @property
    def adapter(self) -> Path:
        return self.shipped / "adapter.npz"


ENGLISH = Edition("whisper", ((3, 3), (4, 7), (5, 1), (5, 5), (5, 7)), paths.bundled("models"))
EARLIER = Edition(
    "whisper-base",
    ((3, 1), (4, 2), (4, 3), (4, 7), (5, 1), (5, 2), (5, 4), (5, 6)),
    paths.bundled("models") / "whisper-base",
)
"""What earlier releases fetched. It serves their letter weights, and a computer that has not been online since."""
