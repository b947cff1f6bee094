"""Whisper's likeliest transcripts of an utterance, and its score for any other."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from host.hearing.engine import Floats, Transcript
from host.hearing.whisper.decoder import Tree

# Limits on the time taken: how many transcripts are followed, and how far they may fall behind the best.
_WIDTH, _TRIED = 4, 32
_BEHIND, _BEHIND_A_FINISHED_ONE = 4.0, 2.5
_PAST_A_NOISE = 15.0
_NODES_AT_ONCE = 48  # each takes 150 kB of scores
_PLAINLY_ENDED = np.log(0.6)  # what would follow is Whisper repeating itself
_LIKELIEST_COMMA = 0.95
_SPEECH = re.compile(r"""\s*["'-]?\s*(\w|\$|$)""")
"""Not how Whisper writes a noise: (laughs), [Music], *sigh* or a row of dots."""
_WORD = re.compile(r"\d+|[a-z']+")


class _Path(NamedTuple):
    text: str
    score: float
    node: int
    token: int = -1


def search(tree: Tree, most_tokens: int, insist: bool) -> list[Transcript]:
    """Return a beam search's transcripts, best first. Those that differ only in case and punctuation count as one.

    With `insist`, words are looked for even where Whisper would write a noise, as it does for a strong accent.
    """
    beam = [_Path("", 0.0, tree.root)]
    finished: list[Transcript] = []
    for _ in range(most_tokens):
        scores = tree.after([path.node for path in beam])
        endings = scores[:, tree.end].copy()
        finished += [Transcript(path.text, path.score + float(end)) for path, end in zip(beam, endings, strict=True)]
        scores[:, tree.end :] = -np.inf
        scores[endings > _PLAINLY_ENDED] = -np.inf
        beam = _extended(beam, scores, tree)
        finished += [Transcript("", path.score) for path in beam if not _SPEECH.match(path.text)]
        floor = max(score - _PAST_A_NOISE * (insist and not text) for text, score in finished) - _BEHIND_A_FINISHED_ONE
        beam = [path for path in beam if _SPEECH.match(path.text) and path.score > floor]
        if not beam:
            break
        nodes = tree.grow([path.node for path in beam], [path.token for path in beam])
        beam = [path._replace(node=node) for path, node in zip(beam, nodes, strict=True)]
    else:
        finished += [Transcript(path.text, path.score) for path in beam]
    merged: dict[tuple[str, ...], Transcript] = {}
    for text, score in sorted(finished, key=lambda transcript: -transcript.score):
        known = merged.get(key := _words(text), Transcript(text.strip(' -"') if key else "", -np.inf))
        merged[key] = known._replace(score=float(np.logaddexp(known.score, score)))
    return sorted(merged.values(), key=lambda transcript: -transcript.score)


def scores(tree: Tree, texts: Sequence[str]) -> list[float]:
    """Return the log-probability of each text, whatever its commas, its last stop and the case of its shorter words."""
    stops = [tree.end, *(token for stop in ".!?" for token in tree.tokens(stop))]
    (comma,) = tree.tokens(",")
    steps = []
    for text in texts:
        tokens = tree.tokens(f" {text}")
        steps.append(dict(zip(tree.path(tokens), [*(_in_any_case(tree, t) for t in tokens), stops], strict=True)))
    nodes = sorted({node for step in steps for node in step})
    totals = [0.0] * len(texts)
    for start in range(0, len(nodes), _NODES_AT_ONCE):
        batch = nodes[start : start + _NODES_AT_ONCE]
        for node, after in zip(batch, tree.after(batch), strict=True):
            no_comma = np.log1p(-min(np.exp(after[comma]), _LIKELIEST_COMMA))
            for index, tokens in ((index, step[node]) for index, step in enumerate(steps) if node in step):
                totals[index] += float(np.logaddexp.reduce(after[tokens]) - no_comma * (comma not in tokens))
    return totals


def _in_any_case(tree: Tree, token: int) -> list[int]:
    piece = tree.pieces[token]
    others = (tree.tokens(way) for way in {piece.lower(), piece.title()} - {piece})
    return [token, *(tokens[0] for tokens in others if len(tokens) == 1)]


def _extended(beam: list[_Path], scores: Floats, tree: Tree) -> list[_Path]:
    totals = (scores + np.array([[path.score] for path in beam], np.float32)).ravel()
    near = np.flatnonzero(totals > totals.max() - _BEHIND)
    paths: dict[tuple[str, ...], _Path] = {}
    for place in near[np.argsort(-totals[near])[:_TRIED]].tolist():
        row, token = divmod(place, scores.shape[1])
        text, score = beam[row].text + tree.pieces[token], float(totals[place])
        # Those that differ only in case and punctuation are followed as one.
        key = (*_words(text), "" if text[-1].isalnum() else "." if text[-1] in ".!?" else ",")
        if key in paths:
            paths[key] = paths[key]._replace(score=float(np.logaddexp(paths[key].score, score)))
        elif len(paths) < _WIDTH:
            paths[key] = _Path(text, score, beam[row].node, token)
    return list(paths.values())


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(text.lower()))
