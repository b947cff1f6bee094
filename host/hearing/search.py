"""The likely transcripts of an utterance: those that the host could be meant to hear, and the best of the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from host.hearing.decoder import Tree
from host.hearing.grammar import Grammar, Standing, plain_words
from host.hearing.whisper import Floats

# How many transcripts of each standing are followed at once, and how far behind the best each may be.
_WIDTHS = {Standing.LISTED: 8, Standing.OPEN: 2, Standing.OUTSIDE: 2}
_BEHIND_ALL = {Standing.LISTED: 9.0, Standing.OPEN: 7.0, Standing.OUTSIDE: 2.5}
_BEHIND_ITS_KIND = {Standing.LISTED: 6.5, Standing.OPEN: 2.5, Standing.OUTSIDE: 2.5}
# How far a finished transcript must be ahead to end the search. Table talk needs more, as moves get a head start.
_DECISIVE_LEAD = {Standing.LISTED: 3.5, Standing.OPEN: 4.0, Standing.OUTSIDE: 6.5}
_DECISIVE_STOP = 1.5
_ONE_NOISE_OF_MANY = 2.0
_MOST_TRIED = 250
_SPEECH = re.compile(r"""\s*["']?\s*(\w|\$|$)""")
_PLAINLY_ENDED = np.log(0.6)


@dataclass(frozen=True, slots=True)
class Transcript:
    text: str
    score: float
    """Its log-probability, with that of the same words in other cases."""
    tokens: tuple[int, ...] = ()
    nodes: tuple[int, ...] = ()
    """For each token, the node of the tree that it follows."""


def search(tree: Tree, grammar: Grammar, most_tokens: int) -> list[Transcript]:
    """A beam search. Best first."""
    beam, nodes = [Transcript("", 0.0)], [tree.root]
    finished: list[Transcript] = []
    for _ in range(most_tokens):
        scores = tree.after(nodes)
        endings = scores[:, tree.end].copy()
        finished += [replace(t, score=t.score + float(end)) for t, end in zip(beam, endings, strict=True) if t.text]
        scores[:, tree.end :] = -np.inf
        scores[endings > _PLAINLY_ENDED] = -np.inf  # what would follow is Whisper repeating itself
        scores += np.array([[transcript.score] for transcript in beam], np.float32)
        beam = _extended(beam, nodes, scores, finished, tree.pieces, grammar)
        finished += [replace(t, score=t.score - _ONE_NOISE_OF_MANY) for t in beam if not is_speech(t.text)]
        beam = [transcript for transcript in beam if is_speech(transcript.text)]
        if not _can_matter(beam, finished, grammar):
            break
        nodes = tree.grow([t.nodes[-1] for t in beam], [t.tokens[-1] for t in beam])
    # What is left at a full stop is as good as finished, and so is all of it if the search ran out of tokens.
    finished += [t for t in beam if t.text[-1] in ".!?" or len(t.tokens) == most_tokens]
    return [replace(t, text=t.text.strip()) for t in sorted(finished, key=lambda transcript: -transcript.score)]


def is_speech(text: str) -> bool:
    """Not how Whisper writes a noise: (laughs), [Music], *sigh* or a row of dots."""
    return bool(_SPEECH.match(text))


def _can_matter(beam: list[Transcript], finished: list[Transcript], grammar: Grammar) -> bool:
    best = max(finished, key=lambda transcript: transcript.score, default=None)
    if best is None or not beam:
        return bool(beam)
    lead = _DECISIVE_LEAD[grammar.standing(best.text)]
    return any(t.score > best.score - (_DECISIVE_STOP if t.text[-1] in ".!?" else lead) for t in beam)


def _extended(
    beam: list[Transcript],
    nodes: list[int],
    scores: Floats,
    finished: list[Transcript],
    pieces: Sequence[str],
    grammar: Grammar,
) -> list[Transcript]:
    best = max([float(scores.max()), *(transcript.score for transcript in finished)])
    rows, tokens = np.nonzero(scores > best - max(_BEHIND_ALL.values()))
    likeliest = np.argsort(-scores[rows, tokens])[:_MOST_TRIED]
    pools: dict[Standing, dict[tuple[str, ...], Transcript]] = {standing: {} for standing in Standing}
    floors = {standing: best - behind for standing, behind in _BEHIND_ALL.items()}
    parents = [_same_words(transcript.text) for transcript in beam]
    for row, token in zip(rows[likeliest].tolist(), tokens[likeliest].tolist(), strict=True):
        parent, score = beam[row], float(scores[row, token])
        text = parent.text + pieces[token]
        key = _same_words(text)
        if key == parents[row] or key == ("-",):  # a dash at the start only marks a new speaker
            continue
        standing = grammar.standing(text) if is_speech(text) else Standing.OUTSIDE
        pool = pools[standing]
        if key in pool:
            pool[key] = replace(pool[key], score=float(np.logaddexp(pool[key].score, score)))
        elif len(pool) < _WIDTHS[standing] and score > floors[standing]:
            pool[key] = Transcript(text, score, (*parent.tokens, token), (*parent.nodes, nodes[row]))
            floors[standing] = max(floors[standing], score - _BEHIND_ITS_KIND[standing])
    return [transcript for pool in pools.values() for transcript in pool.values()]


def _same_words(text: str) -> tuple[str, ...]:
    """Transcripts that differ only in case and punctuation are followed as one."""
    last = text[-1:]
    return (*plain_words(text), "." if last and last in ".!?" else "" if last.isalnum() else last)
