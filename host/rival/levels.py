"""How well the host plays."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Level:
    vocabulary: int
    """How many of the commonest words it knows."""
    focus: float | None
    """A letter is drawn with its chance raised to this power. None always takes the likeliest."""
    whims: float
    """The share of its letters for which it does not look at the board."""
    solves_at: float
    """The share of the letters that must be showing before it solves."""
    sure: float
    """The chance of being right that it wants to solve, when being wrong costs only the turn."""
    buys_at: float
    """The chance that it wants of a vowel, to pay for it."""


LEVELS = {
    "easy": Level(vocabulary=12_000, focus=2, whims=0.5, solves_at=0.95, sure=0.8, buys_at=0.8),
    "medium": Level(vocabulary=25_000, focus=5, whims=0.15, solves_at=0.65, sure=0.55, buys_at=0.7),
    "hard": Level(vocabulary=1_000_000, focus=None, whims=0, solves_at=0, sure=0.45, buys_at=0.7),
}
