"""Fits models/attention.json, on the speakers, rooms, noises and conversations that are set aside for fitting."""

import argparse
import random
from pathlib import Path

import msgspec
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from corpus.recordings import read_clips
from corpus.remembering import Memory
from host.understanding.attention import WEIGHTS_FILE
from training.fit_attention.examples import Example, gather
from training.fit_attention.timings import contexts

_REMARKS_TO_A_MOVE = 5
_TO_THE_HOST = {"letter": 50, "move": 30, "request": 13, "solution": 25, "blurt": 3}
_TO_THE_TABLE = {"talk": 43, "short talk": 12, "recorded": 22, "chatter": 23}
"""How much of each is of each sort, in per cent. Solutions are extra, since the table hushes while one is owed."""
_LIKE_A_MOVE = 0.001
"""The share of talk that is taken to be a move word for word, as when a neighbour urges a letter."""
_TIMINGS_EACH = 40


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.fit_attention", description=__doc__)
    parser.add_argument("talk", type=Path, help="lines of real talk, with the columns conversation and line")
    parser.add_argument("requests", type=Path, help="loose requests and chatter, with the columns line and meaning")
    parser.add_argument("folders", type=Path, nargs="+", help="real and synthetic recordings, with manifests")
    parser.add_argument("--work", type=Path, default=Path("build/fit/attention.pickle"), help="keeps what was heard")
    options = parser.parse_args()
    memory = Memory(options.work)
    try:
        examples = gather(read_clips(options.folders), options.talk, options.requests, memory)
    finally:
        memory.save()
    WEIGHTS_FILE.write_bytes(msgspec.json.format(msgspec.json.encode(fit(examples), order="sorted")) + b"\n")


def fit(examples: dict[str, list[Example]]) -> dict[str, float]:
    rng, timings = random.Random(0), contexts()
    shares: list[tuple[str, bool, float]] = [(group, True, share) for group, share in _TO_THE_HOST.items()]
    shares += [(group, False, share * _REMARKS_TO_A_MOVE) for group, share in _TO_THE_TABLE.items()]
    shares += [(group, False, 50 * _REMARKS_TO_A_MOVE * _LIKE_A_MOVE) for group in ("letter", "move")]
    rows = [
        ({**features, **context}, for_host, share / len(examples[group]) / _TIMINGS_EACH)
        for group, for_host, share in shares
        for example in examples[group]
        for features in example.candidates
        for context in rng.sample(timings[for_host], _TIMINGS_EACH)
    ]
    features, labels, importance = zip(*rows, strict=True)
    vectorizer = DictVectorizer()
    model = LogisticRegression(C=30, fit_intercept=False, max_iter=1000)
    model.fit(vectorizer.fit_transform(features), labels, sample_weight=importance)
    return dict(zip(vectorizer.feature_names_, model.coef_[0].round(3).tolist(), strict=True))


if __name__ == "__main__":
    main()
