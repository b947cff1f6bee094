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
    """Best first."""
    caption: str = ""
    """What to show as heard. Always fit for children."""
    doubtful: bool = False
    """Never act unasked, however likely the best reading: two voices at once, or a word that may be clipped."""
    garbled: bool = False
    """It sounded like a move and was not understood, so it deserves a prompt rather than silence."""
    clear: bool = False
    """It is a solution whose words were plain and fit the board, so they are worth reading back."""
    match: float | None = None
    """The judge's log-odds that it is the answer, if it was judged. Never to be shown."""
    solved: bool = False
    """The judge has accepted it as the answer."""
    alternatives: tuple[str, ...] = ()
    """Other ways to write it, when it is probably no move."""

    @property
    def talk(self) -> float:
        """The chance that it was not meant for the host."""
        return max(0.0, 1 - sum(reading.probability for reading in self.readings))
