"""What a recognizer made of one utterance."""

from dataclasses import dataclass

from host.language.intents import Intent


@dataclass(frozen=True, slots=True)
class Reading:
    intent: Intent
    probability: float


@dataclass(frozen=True, slots=True)
class Hearing:
    readings: tuple[Reading, ...] = ()
    """Best first. What their probabilities leave of 1 is the chance that this was not meant for the host."""
    caption: str = ""
    """What to show as heard. Always fit for children."""
    doubtful: bool = False
    """Never act unasked, however likely the best reading: two voices at once, or a bare "oh" or "why"."""
    garbled: bool = False
    """It sounded like a move and was not understood, so it deserves a prompt rather than silence."""
