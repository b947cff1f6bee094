"""One reply of the host: its sentences, and which of them are spoken at once, after a pause, or not at all."""

from dataclasses import dataclass, replace
from enum import Enum, auto

LETTER_MARK = "\ue000"
"""Stands before a capital that is said by its name, since a voice reads "A", "Is" and "Us" as words."""

SPIN_SECONDS = 1.3
"""How long the screen's wheel turns, and so how long the host keeps the result to itself."""


def named(letter: str, plural: bool = False) -> str:
    """Return the letter, marked so that the voice says its name."""
    return LETTER_MARK + letter + ("s" if plural else "")


class When(Enum):
    """When a sentence is spoken. Every sentence is written out at once."""

    NOW = auto()
    LATER = auto()
    """Only if nobody has moved after a pause, because the host cannot hear a move while it talks."""
    NEVER = auto()
    """The screen shows the same thing."""


@dataclass(frozen=True)
class Sentence:
    text: str
    """May hold marked letters, digits, amounts such as $1,200 and a solved answer in capitals."""
    pause: float = 0.0
    """Seconds of quiet after it, for drawing."""
    when: When = When.NOW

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

    def split(self) -> tuple["Speech", "Speech"]:
        """Return the news, which is spoken at once, and the follow-up, which waits for a pause.

        Only the end of a reply can wait, and a reply with no news says its first sentence at once.
        """
        aloud = tuple(sentence for sentence in self.sentences if sentence.when is not When.NEVER)
        news = max((number for number, each in enumerate(aloud, 1) if each.when is When.NOW), default=1)
        return replace(self, sentences=aloud[:news]), Speech(aloud[news:])

    def in_full(self) -> "Speech":
        """Return every sentence, to be spoken at once, for someone who asks to hear it again."""
        return Speech(tuple(replace(sentence, when=When.NOW) for sentence in self.sentences))
