"""The letter model's small convolutional networks, run in NumPy."""

from collections.abc import Mapping

import numpy as np

from host.hearing.engine import Floats

LETTERS = 26
ANYTHING_ELSE = 26
OVERLAP = 27
"""A network's outputs are a score for each letter, one for anything else, one for a second voice, and then
one for each other word that it listens for."""


class Network:
    """Convolutions over frequency and time, residual ones over time, and attention over the whole sound."""

    def __init__(self, weights: Mapping[str, Floats], name: str) -> None:
        prefix = f"{name}."
        self._weights = {k.removeprefix(prefix): v for k, v in weights.items() if k.startswith(prefix)}
        self._strides = self._weights["strides"].astype(int).reshape(-1, 2)
        self._blocks = sum(key.startswith("block") and key.endswith(".bias") for key in self._weights)

    def __call__(self, sound: Floats) -> Floats:
        """Return the outputs for a sound of shape [features, time]."""
        x = sound[:, :, None]
        for index, strides in enumerate(self._strides):
            x = self._convolve(x, f"front{index}", *strides)
        x = self._convolve(x.transpose(1, 2, 0).reshape(1, x.shape[1], -1), "merge")
        for index in range(self._blocks):
            x = x + self._convolve(x, f"block{index}")
        attention = x[0] @ self._weights["attention"].T
        attention = np.exp(attention - attention.max(axis=0))
        summary = ((attention / attention.sum(axis=0)).T @ x[0]).ravel()
        return np.asarray(self._weights["output.weight"] @ summary + self._weights["output.bias"])

    def _convolve(self, x: Floats, layer: str, down: int = 1, across: int = 1) -> Floats:
        kernel = self._weights[f"{layer}.weight"]
        height, width = kernel.shape[2:]
        padded = np.pad(x, ((height // 2, height // 2), (width // 2, width // 2), (0, 0)))
        patches = np.lib.stride_tricks.sliding_window_view(padded, (height, width), axis=(0, 1))[::down, ::across]
        summed = patches.reshape(*patches.shape[:2], -1) @ kernel.reshape(len(kernel), -1).T
        return np.asarray(np.maximum(summed + self._weights[f"{layer}.bias"], 0), np.float32)
