"""What every recognizer does, and the choice between them."""

from pathlib import Path
from typing import Protocol

from host.audio.files import Audio
from host.language.moment import Moment
from host.language.readings import Hearing
from host.storage.settings import Settings


class Recognizer(Protocol):
    def hear(self, audio: Audio, moment: Moment) -> Hearing:
        """What one utterance may mean now."""

    def is_answer(self, audio: Audio, answer: str, moment: Moment) -> bool:
        """Whether the utterance is so plainly the answer that the host need not ask."""

    def learn(self, player: str, audio: Audio, letter: str) -> None:
        """Takes note of how this player said a letter that has been confirmed."""


def load_recognizer(settings: Settings, letter_weights: Path | None = None) -> Recognizer:
    """Fetches the engine's model on first use."""
    if settings.engine == "vosk":
        from host.hearing.vosk import load_vosk

        return load_vosk(settings)
    from host.hearing.whisper_recognizer import load_whisper

    return load_whisper(settings, letter_weights)
