"""Recognizes microphones that harm letters: those with a noise gate, and those that carry only a telephone's band."""

import numpy as np

from host.audio.files import RATE, Audio

SILENT_PEAK = 1e-4
"""Quieter than any live microphone in any room."""
GATED = (
    "This microphone cuts out between words, so I will mishear more letters. Turn off noise suppression, "
    "voice isolation or audio enhancements in your sound settings, or choose another with --input-device."
)
NARROW = (
    "This microphone has a telephone's sound (8 kHz), so I will mishear more letters. A Bluetooth headset does that. "
    "Choose the computer's own microphone with --input-device."
)

_SHORTEST_BURST, _SHORTEST_GAP = 0.15, 0.3
_LONGEST_HOLD = 3.0  # a gate shuts sooner than this after the last word
_BURSTS_OF_A_GATE = 3
_FFT = 512
_HERTZ = np.fft.rfftfreq(_FFT, 1 / RATE)
_LOW_BAND, _HIGH_BAND = (_HERTZ > 2000) & (_HERTZ < 3400), (_HERTZ > 4500) & (_HERTZ < 7000)
_EMPTY_BAND = 1e-4


class Silences:
    """Follows a microphone's dead silences, to tell a noise gate from a microphone that has been muted."""

    def __init__(self) -> None:
        self.seconds = 0.0
        """How long the present silence has lasted."""
        self.bursts = 0
        """How many sounds have ended in dead silence without the room's own noise ever being heard in them."""
        self._sound = self._room_noise = 0.0

    @property
    def is_gated(self) -> bool:
        return self.bursts >= _BURSTS_OF_A_GATE

    def add(self, peak: float, seconds: float, is_speech: bool) -> None:
        """Take the peak and the length of a block. `is_speech` is True while a player or the host is speaking."""
        if peak >= SILENT_PEAK:
            self.seconds, self._sound = 0.0, self._sound + seconds
            self._room_noise += 0 if is_speech else seconds
            return
        self.seconds += seconds
        if self.seconds < _SHORTEST_GAP:
            return
        if self._room_noise < _LONGEST_HOLD:
            self.bursts += self._sound >= _SHORTEST_BURST
        elif not self.is_gated:
            self.bursts = 0
        self._sound = self._room_noise = 0.0


def is_narrow(audio: Audio) -> bool:
    """Return True if this sound, at 16 kHz, has nothing above 4 kHz. A sound server hides the device's own rate."""
    frames = audio[: len(audio) // _FFT * _FFT].reshape(-1, _FFT) * np.hanning(_FFT)
    power = (np.abs(np.fft.rfft(frames)) ** 2).sum(axis=0)
    return bool(power[_HIGH_BAND].mean() < _EMPTY_BAND * power[_LOW_BAND].mean())
