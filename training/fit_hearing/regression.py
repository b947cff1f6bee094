"""Multinomial regression over choices that each have named features."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

_SHRINKAGE = 0.3
"""The pull of each weight towards zero, against one choice of average importance."""
_FOR = ("gap", "gap to a clear one")
_AGAINST = ("unlike, by share", "unlike")
"""Features whose sign is known. Left free, they may come to favour words that fit the sound worse."""


class Option(NamedTuple):
    features: Mapping[str, float]
    offset: float
    right: float
    """The log of the share of this option that is right: 0 for all of it, and minus infinity for none."""


class Choice(NamedTuple):
    options: Sequence[Option]
    importance: float


def fit(choices: Sequence[Choice]) -> dict[str, float]:
    names = sorted({name for choice in choices for option in choice.options for name in option.features})
    shape = len(choices), max(len(choice.options) for choice in choices)
    features, offsets, right = np.zeros((*shape, len(names))), np.full(shape, -1e9), np.full(shape, -1e9)
    for row, choice in enumerate(choices):
        for column, option in enumerate(choice.options):
            features[row, column] = [option.features.get(name, 0) for name in names]
            offsets[row, column], right[row, column] = option.offset, max(option.right, -1e9)
    importance = np.array([choice.importance for choice in choices])
    importance /= importance.mean()

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = features @ weights + offsets
        missed = special.logsumexp(scores, axis=1) - special.logsumexp(scores + right, axis=1)
        slope = (special.softmax(scores, axis=1) - special.softmax(scores + right, axis=1)) * importance[:, None]
        return importance @ missed + _SHRINKAGE * weights @ weights / 2, np.tensordot(
            slope, features
        ) + _SHRINKAGE * weights

    bounds = [(0 if name in _FOR else None, 0 if name in _AGAINST else None) for name in names]
    weights = optimize.minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", bounds=bounds).x
    return dict(zip(names, weights.round(3).tolist(), strict=True))
