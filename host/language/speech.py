"""What the host says, kept apart from what it shows."""

from dataclasses import dataclass

LETTER_MARK = "\ue000"
"""Stands before a capital that is said by its name, since a voice reads "A", "Is" and "Us" as words."""


def named(letter: str, plural: bool = False) -> str:
    return LETTER_MARK + letter + ("s" if plural else "")


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    """May hold marked letters, digits, amounts such as $1,200 and a solved answer in capitals."""
    pause: float = 0.0
    """Seconds of quiet after it, for drawing."""

    @property
    def shown(self) -> str:
        return self.text.replace(LETTER_MARK, "")


@dataclass(frozen=True, slots=True)
class Speech:
    sentences: tuple[Sentence, ...] = ()
    sound: str | None = None
    """`hit`, `miss` or `bankrupt`, played first."""

    @property
    def shown(self) -> str:
        return " ".join(sentence.shown for sentence in self.sentences)
