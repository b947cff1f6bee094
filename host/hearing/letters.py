"""Which letter a short sound is, whether it is a letter at all, and whether two people spoke."""

import os
import zipfile
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_uppercase

import numpy as np
import soxr

from host.audio.files import RATE, Audio
from host.errors import UserError
from host.hearing.letter_learning import Voice
from host.hearing.letter_network import LETTERS, NOT_A_LETTER, OVERLAP, Network
from host.hearing.letter_sound import WINDOW, encoder_input, focus, spectrogram_input
from host.hearing.whisper import Floats, Whisper, log_mel
from host.storage import paths
from host.text import harmless

VERSION = 1

_LONGEST_SECONDS = 2.6
_LEAST_SHARE = 0.85
# A letter in doubt is heard again, slower and faster, and the three hearings are averaged.
_MAYBE_A_LETTER, _CERTAIN = 0.1, 0.98
_OTHER_SPEEDS = (0.9, 1.1)


@dataclass(frozen=True, slots=True, eq=False)
class LetterGuess:
    letters: Floats
    """The probability of A to Z, given that the sound is one letter."""
    lone: float
    """The probability that it is one letter, and not a word, several letters or a noise."""
    overlap: float
    """The probability that a second voice speaks over it."""


_NO_LETTER = LetterGuess(np.full(LETTERS, 1 / LETTERS, np.float32), 0.0, 0.0)


class LetterModel:
    """One network reads Whisper's encoder and one reads the spectrogram. They make different mistakes."""

    def __init__(self, whisper: Whisper, weights: Path | None = None) -> None:
        self._whisper = whisper
        self._voices: dict[str | None, Voice] = {}
        path = weights or Path(os.environ.get("WOFHOST_LETTERS") or paths.bundled("models") / "letters.npz")
        try:
            arrays = _read(path)
            self._on_spectrogram, self._on_encoder = Network(arrays, "spectrogram"), Network(arrays, "encoder")
            self._centre, self._scale = arrays["centre"][:, None], arrays["scale"][:, None]
            self._calibration = {name: arrays[f"calibration.{name}"] for name in ("letters", "lone", "overlap")}
        except (OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile):
            raise UserError(
                f"The letter model {harmless(str(path))} is missing or damaged. "
                "Unset WOFHOST_LETTERS if it is set, or else install wofhost again."
            ) from None

    def hear(self, audio: Audio, player: str | None = None) -> LetterGuess:
        guess, summary = self._hear(audio)
        if summary is None or player not in self._voices:
            return guess
        scores = np.log(guess.letters + 1e-9) + self._voices[player].correction(summary)
        return replace(guess, letters=_softmax(scores))

    def learn(self, player: str, audio: Audio, letter: str) -> None:
        """Takes note of a confirmed letter, unless it came in a sentence or under another voice."""
        guess, summary = self._hear(audio)
        if summary is not None and guess.lone > 0.5 and guess.overlap < 0.5:
            self._voices.setdefault(player, Voice()).confirm(summary, guess.letters, ascii_uppercase.index(letter))

    def _hear(self, audio: Audio) -> tuple[LetterGuess, Floats | None]:
        """The guess for a stranger, and the networks' summary of the sound."""
        if len(audio) > _LONGEST_SECONDS * RATE:
            return _NO_LETTER, None
        window, share = focus(audio)
        if share < _LEAST_SHARE:
            return _NO_LETTER, None
        outputs, summary = self._run(window)
        guess = self._guess(outputs)
        if guess.lone > _MAYBE_A_LETTER and guess.letters.max() < _CERTAIN:
            others = [self._run(focus(soxr.resample(audio, RATE * speed, RATE))[0])[0] for speed in _OTHER_SPEEDS]
            guess = self._guess(np.mean([outputs, *others], axis=0))
        return guess, summary

    def _run(self, window: Audio) -> tuple[Floats, Floats]:
        mels = log_mel(window, WINDOW)[None]
        frames = (encoder_input(mels, self._whisper)[0] - self._centre) / self._scale
        outputs, summaries = zip(
            self._on_spectrogram(spectrogram_input(mels)[0]), self._on_encoder(frames), strict=True
        )
        return np.stack(outputs), _unit(np.concatenate([_unit(summary) for summary in summaries]))

    def _guess(self, outputs: Floats) -> LetterGuess:
        return LetterGuess(
            _softmax(self._calibration["letters"] @ outputs[:, :LETTERS]),
            _logistic(self._calibration["lone"], lone_odds(outputs)),
            _logistic(self._calibration["overlap"], outputs[:, OVERLAP]),
        )


def lone_odds(outputs: Floats) -> Floats:
    """The log-odds of a letter against anything else, along the last axis of networks' outputs."""
    return np.asarray(np.logaddexp.reduce(outputs[..., :LETTERS], axis=-1) - outputs[..., NOT_A_LETTER])


def _softmax(scores: Floats) -> Floats:
    return np.asarray(np.exp(scores - np.logaddexp.reduce(scores)), np.float32)


def _unit(vector: Floats) -> Floats:
    return np.asarray(vector / (np.linalg.norm(vector) + 1e-9), np.float32)


def _logistic(weights_and_bias: Floats, evidence: Floats) -> float:
    return float((1 + np.tanh((weights_and_bias[:-1] @ evidence + weights_and_bias[-1]) / 2)) / 2)


def _read(path: Path) -> dict[str, Floats]:
    with np.load(path) as saved:
        if int(saved["version"]) != VERSION:
            raise UserError(
                f"The letter model {harmless(str(path))} has format {int(saved['version'])}, and this wofhost reads "
                f"format {VERSION}. Train it again, or unset WOFHOST_LETTERS."
            )
        return {name: saved[name].astype(np.float32) for name in saved.files if name != "speakers"}
