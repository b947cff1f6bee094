"""Rewrites models/requests.msgpack and the list of ordinary words, and scores a fifth of the examples, held out.

Given a file of real talk, it rewrites models/talk.msgpack too.
"""

import argparse
import math
import re
import zlib
from collections import Counter
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from corpus.talk import conversations
from host.bundled import bundled
from host.understanding import classifier
from host.understanding.classifier import CHATTER
from host.understanding.moment import Moment
from host.understanding.phrasebook import ORDINARY_WORDS
from host.understanding.slots import Line
from host.understanding.tokens import fold
from training.train_requests.reading import PLAYERS, Example, digest, examples

_SMALLEST_WEIGHT = 0.03  # leaving out those below it makes the file a fifth of the size


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.train_requests", description=__doc__)
    parser.add_argument("talk", type=Path, nargs="?", help="lines of real talk, with the columns conversation and line")
    options, taught = parser.parse_args(), examples()
    said = [each for each in taught if each.label != classifier.GUESS]  # a solution may hold a name, such as Willow
    ordinary = {fold(word) for each in said for word in re.findall(r"[\w']+", each.text) if word.islower()}
    ORDINARY_WORDS.write_text("\n".join([*sorted(ordinary | {"im", "ill", "id", "ive"}), ""]), encoding="utf-8")
    _train(taught, "requests.msgpack")
    if options.talk:
        # A yes or no is told from talk by its question, and a solution by the board.
        requests = [each for each in taught if each.label not in ("YES", "NO", classifier.GUESS)]
        requests = [each if each.label == CHATTER else each._replace(label=classifier.REQUEST) for each in requests]
        lines = {line for part, talk in conversations(options.talk) if part == "train" for line in talk}
        _train([*requests, *(Example(line, CHATTER, False) for line in sorted(lines))], "talk.msgpack")


def _train(taught: list[Example], file: str) -> None:
    lines = [Line.of(each.text, Moment("wheel", "move", players=PLAYERS), spoken=False) for each in taught]
    sentences = [classifier.masked(line) for line in lines]
    rarities = _rarities(sentences)
    values, meanings = zip(*(classifier.encode(words, rarities) for words in sentences), strict=True)
    vectorizer, dimensions = DictVectorizer(), max(map(len, meanings))
    dense = sparse.csr_matrix([meaning or [0.0] * dimensions for meaning in meanings])
    inputs = sparse.hstack([dense, vectorizer.fit_transform(values)], format="csr")
    labels, wanted = np.unique([each.label for each in taught], return_inverse=True)
    assert len(labels) <= 256, "a label's index is stored in one byte"

    held_out = np.array([not each.sampled and zlib.crc32(each.text.encode()) % 5 == 0 for each in taught])
    coefficients, intercepts = _fit(inputs[~held_out], wanted[~held_out])
    scores = inputs[held_out] @ coefficients.T + intercepts
    sharpness = _sharpness(scores, wanted[held_out])
    right = (scores.argmax(axis=1) == wanted[held_out]).mean()
    print(f"{len(taught)} examples of {len(labels)} labels. Of {held_out.sum()} held out, {right:.1%} got theirs.")

    coefficients, intercepts = _fit(inputs, wanted)
    step = np.abs(coefficients).max() / 127
    steps = np.round(coefficients / step).astype(np.int8)
    features = {}
    for name, column in zip(vectorizer.feature_names_, steps[:, dimensions:].T, strict=True):
        kept = np.flatnonzero(np.abs(column) * step >= _SMALLEST_WEIGHT)
        features[name] = rarities.get(name, b"\0") + np.column_stack([kept, column[kept]]).astype(np.int8).tobytes()
    weights = classifier.ClassifierWeights(
        version=classifier.VERSION,
        trained_on=digest(),
        labels=labels.tolist(),
        biases=(intercepts * sharpness).tolist(),
        unit=float(step * sharpness),
        features=features,
        meanings=[row.tobytes() for row in steps[:, :dimensions]],
    )
    (bundled("models") / file).write_bytes(msgspec.msgpack.encode(weights, order="deterministic"))


def _rarities(sentences: list[list[str]]) -> dict[str, bytes]:
    """Return each feature's inverse document frequency, as a byte. All but words must come twice to be kept."""
    counts = Counter(name for words in sentences for _, group in classifier.feature_groups(words) for name in group)
    most = 1 + math.log(len(sentences))
    return {
        name: bytes([round(127 * (most - math.log(count)) / most)])
        for name, count in counts.items()
        if count > 1 or name.isalnum()
    }


def _fit(inputs: sparse.csr_matrix, wanted: NDArray[np.intp]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return a row of weights and an intercept for each label."""
    inputs.indices, inputs.indptr = inputs.indices.astype(np.int32), inputs.indptr.astype(np.int32)
    model = LinearSVC(C=0.5, tol=0.1, dual=True, random_state=0).fit(inputs, wanted)
    if len(model.classes_) == 2:
        return np.vstack([-model.coef_, model.coef_]), np.hstack([-model.intercept_, model.intercept_])
    return model.coef_, model.intercept_


def _sharpness(scores: NDArray[np.float64], wanted: NDArray[np.intp]) -> float:
    """Return the factor that turns margins into honest log-odds."""

    def loss(factor: float) -> float:
        return float(-log_softmax(scores * factor, axis=1)[np.arange(len(wanted)), wanted].mean())

    return float(minimize_scalar(loss, bounds=(1, 20)).x)


if __name__ == "__main__":
    main()
