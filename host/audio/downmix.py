"""Mixes several channels into one."""

import numpy as np
from numpy.typing import NDArray

_OPPOSED = -0.5
"""Two microphones on one table are never so opposed for long, unless one is wired backwards."""


class Downmixer:
    """Averages a stream's channels, inverting any that would cancel the first."""

    def __init__(self) -> None:
        self._covariance: NDArray[np.float64] = np.zeros((1, 1))

    def mono(self, block: NDArray[np.float32]) -> NDArray[np.float32]:
        width = block.shape[1]
        if width == 1 or not len(block):
            return block[:, 0].copy()
        if len(self._covariance) != width:
            self._covariance = np.zeros((width, width))
        centred = np.nan_to_num(block).clip(-1, 1)
        centred -= centred.mean(axis=0)
        self._covariance += centred.T @ centred
        power = self._covariance.diagonal()
        signs = np.where(self._covariance[0] < _OPPOSED * np.sqrt(power[0] * power), -1, 1)
        return np.asarray(block @ signs / width, np.float32)
