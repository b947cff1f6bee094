"""The host's voice: picks an engine from the settings, falls back when it fails, and remembers what it has said."""

import re
import sys
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from host.audio.output.clips import Clip, Synthesizer, VoiceError
from host.audio.output.piper_voice import PiperVoice, piper_installed
from host.audio.output.system_voice import SystemVoice
from host.errors import UserError
from host.saying.pronunciation import pronounce
from host.storage import models
from host.storage.settings import Settings
from host.text import sanitize

SENTENCE_GAP = 0.22
CLAUSE_GAP = 0.1
LIST_GAP = 0.18
RETRY_SECONDS = 5.0
SYSTEM_VOICE_FIX = (
    "Install espeak-ng (on Debian: sudo apt install espeak-ng)"
    if sys.platform == "linux"
    else "Check the text-to-speech voices in your system's settings"
)

_CACHE_BYTES = 10_000_000  # nearly four minutes of Piper's speech
# Piper's delay and memory grow with what it says in one breath. In characters:
_LONGEST_WITH_A_COMMA = 40
_LONGEST_PHRASE = 56
_LONGEST_RETRY_SECONDS = 120.0


@dataclass(frozen=True, slots=True)
class Chunk:
    """What is synthesized in one go."""

    words: str
    gap: float
    """Seconds of quiet before it."""


@dataclass(slots=True)
class _Candidate:
    engine: Synthesizer
    fix: str
    failures: int = 0
    resting_until: float = 0.0


class Voice:
    """Turns words into sound. A wrong setting raises UserError. Later faults, and their ends, go to `on_news`."""

    def __init__(self, settings: Settings, on_news: Callable[[str], None]) -> None:
        self._british = settings.currency == "pounds"
        self._on_news = on_news
        self._lock = threading.Lock()
        self._cache: OrderedDict[str, Clip] = OrderedDict()
        self._cached_bytes = 0
        self._closed = False
        names_a_file = settings.voice.lower().endswith(".onnx")
        piper = self._open_piper(settings, names_a_file)
        system = SystemVoice("" if names_a_file else settings.voice, settings.voice_rate, self._british)
        self._candidates = [_Candidate(system, SYSTEM_VOICE_FIX)]
        if piper:
            self._candidates.insert(0, _Candidate(piper, "If it goes on, set voice_engine to system"))

    @property
    def name(self) -> str:
        return self._candidates[0].engine.name

    def set_rate(self, rate: float) -> None:
        with self._lock:
            if rate != self._candidates[0].engine.rate:
                self._cache.clear()
                self._cached_bytes = 0
            for candidate in self._candidates:
                candidate.engine.rate = rate

    def phrases(self, text: str) -> Iterator[Chunk]:
        """Yield the text of a Sentence as words in pieces short enough to start quickly."""
        for sentence in re.split(r"(?<=[.!?])(?<!\b[md]r\.)(?<!\bmrs\.) ", pronounce(text, self._british), flags=re.I):
            gap = SENTENCE_GAP
            for item in re.split(r"(?<=\d,) (?=\d)", sentence):  # in one breath, "6, 17" is 617
                for words in _breaths(item):
                    if any(map(str.isalnum, words)):
                        yield Chunk(words, gap)
                        gap = CLAUSE_GAP
                gap = LIST_GAP

    def remembered(self, words: str) -> Clip | None:
        with self._lock:
            if (clip := self._cache.get(words)) is None:
                return None
            self._cache.move_to_end(words)
        return Clip(clip.samples.astype(np.float32), clip.rate)

    def speak(self, words: str) -> Clip | None:
        """Return the sound of a phrase's words, or None if no engine works just now."""
        if clip := self.remembered(words):
            return clip
        for candidate in self._candidates:
            if self._closed or time.monotonic() < candidate.resting_until:
                continue
            rate = candidate.engine.rate
            try:
                clip = candidate.engine.speak(words).trimmed()
            except (VoiceError, UserError) as error:
                self._failed(candidate, str(error))
                continue
            failures, candidate.failures = candidate.failures, 0
            if failures:
                self._on_news("My voice is back.")
            if candidate is self._candidates[0] and rate == candidate.engine.rate:
                self._remember(words, clip)
            return clip
        return None

    def synthesize_all(self, text: str) -> Clip | None:
        """Return a whole text as one clip, for a file."""
        parts: list[Clip] = []
        for phrase in self.phrases(text):
            if not (clip := self.speak(phrase.words)):
                return None
            parts += [Clip(np.zeros(round(phrase.gap * clip.rate), np.float32), clip.rate), clip]
        if not parts:
            return None
        return Clip(np.concatenate([part.at(parts[0].rate) for part in (*parts, parts[0])]), parts[0].rate)

    def close(self) -> None:
        self._closed = True
        for candidate in self._candidates:
            candidate.engine.close()

    def _open_piper(self, settings: Settings, names_a_file: bool) -> PiperVoice | None:
        if settings.voice_engine == "system" and names_a_file:
            raise UserError("The setting voice names a Piper file, but voice_engine is system. Change one of them.")
        if settings.voice_engine == "piper" and settings.voice and not names_a_file:
            raise UserError("With voice_engine set to piper, the setting voice must be empty or name an .onnx file.")
        demanded = names_a_file or settings.voice_engine == "piper"
        if not demanded and not wants_piper_model(settings):
            return None
        if not piper_installed():
            raise UserError("The settings ask for Piper, which is not installed. Install wofhost's natural extra.")
        if names_a_file:
            model = Path(settings.voice).expanduser()
            try:
                return PiperVoice(model, settings.voice_rate)
            except VoiceError as error:
                raise UserError(
                    f"The setting voice is {sanitize(str(model))}, but {error}. "
                    "Name a Piper .onnx file that has its .onnx.json beside it."
                ) from None
        try:
            return PiperVoice(next(models.ensure("piper").glob("*.onnx")), settings.voice_rate)
        except UserError as error:
            trouble = str(error)
        except VoiceError as error:
            trouble = f"Its model is damaged: {error}. Delete {models.installed('piper')} to fetch it again."
        if demanded:
            raise UserError(f"The natural voice is not ready. {trouble}")
        self._on_news(f"The natural voice is not ready, so I will use the system's. {trouble}")
        return None

    def _failed(self, candidate: _Candidate, why: str) -> None:
        with self._lock:
            if self._closed or time.monotonic() < candidate.resting_until:
                return
            rest = min(RETRY_SECONDS * 2 ** min(candidate.failures, 10), _LONGEST_RETRY_SECONDS)
            candidate.resting_until = time.monotonic() + rest
            candidate.failures += 1
            if candidate.failures > 1:
                return
        meanwhile = "my words are shown only" if candidate is self._candidates[-1] else "I will use the system's"
        self._on_news(f"My voice is not working ({why}), so for now {meanwhile}. {candidate.fix}.")

    def _remember(self, words: str, clip: Clip) -> None:
        small = Clip(clip.samples.astype(np.float16), clip.rate)
        with self._lock:
            if self._cache.setdefault(words, small) is small:
                self._cached_bytes += small.samples.nbytes
            while self._cached_bytes > _CACHE_BYTES:
                self._cached_bytes -= self._cache.popitem(last=False)[1].samples.nbytes


def wants_piper_model(settings: Settings) -> bool:
    """Return True if these settings use the Piper model that wofhost fetches."""
    return piper_installed() and not settings.voice and settings.voice_engine != "system"


def _breaths(sentence: str) -> Iterator[str]:
    """Splits near the middle, at a comma if there is one, until each part is short."""
    cuts = [match.end() for match in re.finditer(r"[,;:] ", sentence)]
    if len(sentence) + 4 * sum(map(str.isdigit, sentence)) <= (_LONGEST_WITH_A_COMMA if cuts else _LONGEST_PHRASE):
        yield sentence
        return
    middle = len(sentence) // 2
    cuts = cuts or [match.end() for match in re.finditer(r"(?<!\d) ", sentence)] or [middle]
    cut = min(cuts, key=lambda place: abs(place - middle))
    yield from _breaths(sentence[:cut].strip())
    yield from _breaths(sentence[cut:].strip())
