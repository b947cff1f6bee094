"""Puts an engine, the interpreter and the judge together."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from host.audio.files import RATE, Audio
from host.hearing import board, judge
from host.hearing.engine import Engine
from host.hearing.interpreter import interpret
from host.hearing.loudness import faintness
from host.hearing.weights import Weights, fitted
from host.requests import Intent, Kind
from host.storage.settings import Settings
from host.understanding import phonetics
from host.understanding.decency import decent
from host.understanding.moment import Moment
from host.understanding.phrasebook import phrasebook
from host.understanding.readings import Hearing, Reading

_ANY_WORDS = ("solution", "players")
_WORTH_JUDGING = 0.1
_ONLY_BACKGROUND = 0.7  # Whisper hears "you" in any noise
_CLEAR_SCORE = -3.0  # words with a lower score are seldom quite what was said


class Recognizer:
    def __init__(self, engine: Engine, weights: Weights | None = None) -> None:
        self._engine = engine
        self._weights = weights or fitted()

    def hear(self, audio: Audio, moment: Moment, answer: str | None = None, earlier: Sequence[float] = ()) -> Hearing:
        """Return what the audio may mean. Given the answer, judge any attempt, with the `earlier` tries' matches."""
        if not np.any(audio):
            return Hearing()
        owed = moment.expecting == "solution"
        thorough = moment.expecting in _ANY_WORDS or moment.needs_host_name
        evidence = self._engine.listen(audio, thorough)
        faint = faintness(audio)
        hearing = interpret(evidence, faint, moment, self._weights)
        attempts = [r for r in hearing.readings if r.intent.kind is Kind.SOLVE and r.intent.text]
        attempted = owed or sum(reading.probability for reading in attempts) > _WORTH_JUDGING
        if faint > _ONLY_BACKGROUND:
            return hearing if hearing.talk < 0.5 else Hearing()
        has_words = not {*phonetics.spoken_words(hearing.caption)} <= phrasebook().lists["noises"]
        if hearing.transcripts and has_words and not attempted and hearing.talk > _WORTH_JUDGING:
            hearing = replace(hearing, fitting_words=decent(board.blurted(evidence, moment) or ""))
        if answer is None or not (attempted or hearing.fitting_words):
            return hearing
        evidence = evidence if thorough else self._engine.listen(audio, thorough=True)
        match = judge.log_odds(evidence, len(audio) / RATE, answer, moment, self._weights)
        words = attempts[0].intent.text or "" if attempts else ""
        plain = evidence.transcripts[0].score > _CLEAR_SCORE and phonetics.is_english(words)
        solved = judge.accepts([*earlier, match], self._weights)
        if solved and owed and not attempts:  # too unclear to write down, and yet the answer fits the sound
            hearing = replace(hearing, readings=(Reading(Intent(Kind.SOLVE, text=answer), 1.0),), caption=answer)
        return replace(hearing, match=match, solved=solved, clear=plain and board.fits(words, moment))


def load_recognizer(settings: Settings) -> Recognizer:
    """Return the recognizer that the settings name. Its model is fetched on first use."""
    if settings.engine == "vosk":
        from host.hearing.vosk.engine import load_vosk

        return Recognizer(load_vosk(settings))
    from host.hearing.whisper.engine import WhisperEngine

    return Recognizer(WhisperEngine())
