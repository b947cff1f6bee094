"""Which letter or common word a short sound is, if any, and whether two people spoke."""

import zipfile
from pathlib import Path
from string import ascii_uppercase

import numpy as np
import soxr

from host.audio.files import RATE, Audio
from host.bundled import bundled
from host.errors import UserError
from host.hearing.engine import OTHER, Floats, OneWord
from host.hearing.whisper.letter_network import OVERLAP, Network
from host.hearing.whisper.letter_window import WINDOW, encoder_input, focus, spectrogram_input
from host.hearing.whisper.model import Whisper, log_mel
from host.text import sanitize

SHIPPED_LETTERS = bundled("models") / "letters.npz"
VERSION = 3
"""Earlier versions read the encoder of another Whisper."""

_LEAST_SHARE = 0.7
# A letter in doubt is heard again, slower and faster. That trebles the time, so the rest are not.
_MAYBE_A_LETTER, _SURE = 0.2, 0.9
_OTHER_SPEEDS = (0.9, 1.1)


class LetterWeights:
    def __init__(self, path: Path) -> None:
        try:
            arrays, words = _read(path)
            self.on_spectrogram, self.on_encoder = Network(arrays, "spectrogram"), Network(arrays, "encoder")
            self.centre, self.scale = arrays["centre"][:, None], arrays["scale"][:, None]
            self.trust, self.overlap = arrays["calibration.letters"], arrays["calibration.overlap"]
        except (OSError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile):
            raise UserError(
                f"The letter model {sanitize(str(path))} is missing or damaged. "
                "Unset WOFHOST_LETTERS if it is set, or else install wofhost again."
            ) from None
        self.classes = [*ascii_uppercase, OTHER, *words]


class LetterModel:
    """One network reads Whisper's encoder and one reads the spectrogram. They make different mistakes."""

    def __init__(self, whisper: Whisper, weights: LetterWeights) -> None:
        self._whisper, self._weights = whisper, weights

    def hear(self, audio: Audio, again_in_doubt: bool = True) -> OneWord | None:
        window, share = focus(audio)
        if share < _LEAST_SHARE:
            return None
        outputs = self._run([window])
        word = self._opinion(outputs)
        lone = word.letters.sum()
        if again_in_doubt and lone > _MAYBE_A_LETTER and word.letters.max() < _SURE * lone:
            windows = [focus(soxr.resample(audio, RATE * speed, RATE))[0] for speed in _OTHER_SPEEDS]
            return self._opinion(np.concatenate([outputs, self._run(windows)]))
        return word

    def _run(self, windows: list[Audio]) -> Floats:
        """Return the scores, [windows, networks, outputs]."""
        mels, weights = np.stack([log_mel(window, WINDOW) for window in windows]), self._weights
        frames = (encoder_input(mels, self._whisper) - weights.centre) / weights.scale
        pairs = zip(spectrogram_input(mels), frames, strict=True)
        return np.array([[weights.on_spectrogram(mel), weights.on_encoder(frame)] for mel, frame in pairs])

    def _opinion(self, outputs: Floats) -> OneWord:
        mean, weights = outputs.mean(axis=0), self._weights
        scores = np.delete(weights.trust @ mean, OVERLAP)
        chances = np.exp(scores - np.logaddexp.reduce(scores))
        overlap = (1 + np.tanh((weights.overlap[:-1] @ mean[:, OVERLAP] + weights.overlap[-1]) / 2)) / 2
        return OneWord(dict(zip(weights.classes, chances.tolist(), strict=True)), float(overlap))


def _read(path: Path) -> tuple[dict[str, Floats], list[str]]:
    with np.load(path) as saved:
        if (version := int(saved["version"])) > VERSION:
            raise UserError(
                f"The letter model {sanitize(str(path))} has format {version}, and this wofhost reads "
                f"up to {VERSION}. Upgrade wofhost, or unset WOFHOST_LETTERS."
            )
        if version < VERSION:
            raise UserError(
                f"The letter model {sanitize(str(path))} was trained for the Whisper of an earlier release. "
                "Unset WOFHOST_LETTERS to use the built-in one, or train yours again with `python -m training`."
            )
        arrays = {name: saved[name].astype(np.float32) for name in saved.files if name not in ("speakers", "words")}
        return arrays, saved["words"].tolist()
