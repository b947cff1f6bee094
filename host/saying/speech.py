"""What the host says, kept apart from what it shows."""

from dataclasses import dataclass

LETTER_MARK = "\ue000"
"""Stands before a capital that is said by its name, since a voice reads "A", "Is" and "Us" as words."""

SPIN_SECONDS = 1.3
"""How long the screen's wheel turns, and so how long the host keeps the result to itself."""


def named(letter: str, plural: bool = False) -> str:
    return LETTER_MARK + letter + ("s" if plural else "")


@dataclass(frozen=True)
class Sentence:
    text: str
    """May hold marked letters, digits, amounts such as $1,200 and a solved answer in capitals."""
    pause: float = 0.0
    """Seconds of quiet after it, for drawing."""

    @property
    def shown(self) -> str:
        return self.text.replace(LETTER_MARK, "")


@dataclass(frozen=True)
class Speech:
    sentences: tuple[Sentence, ...] = ()
    sound: str | None = None
    """The name of a tune, played first."""
    delay: float = 0.0
    """Seconds of quiet before it all."""

    @property
    def shown(self) -> str:
        return " ".join(sentence.shown for sentence in self.sentences)
