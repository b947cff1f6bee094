"""The likely transcripts of an utterance: those that the host could be meant to hear, and the best of the rest."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from host.hearing.decoder import Tree
from host.hearing.grammar import Grammar, Standing, plain_words
from host.hearing.usual import garbled_openings, usual_wordings
from host.hearing.whisper import Floats
from host.language.moment import Moment
from host.language.parser import parse


class _Pool(NamedTuple):
    width: int
    """How many transcripts of one standing are followed at once."""
    behind_all: float
    behind_its_kind: float
    """How far one may fall behind the best of all, and the best of its standing."""


_POOLS = {
    Standing.USUAL: _Pool(9, 13.0, 7.0),
    Standing.LISTED: _Pool(3, 6.0, 4.0),
    Standing.OPEN: _Pool(2, 7.0, 2.5),
    Standing.OUTSIDE: _Pool(2, 2.5, 2.5),
}
# How far a finished transcript must be ahead to end the search. Common wordings get a head start later.
_DECISIVE_LEAD, _DECISIVE_OVER_A_WORDING = 4.0, 10.0
_DECISIVE_STOP = 1.5
_ONE_NOISE_OF_MANY = 2.0
_RAN_ON = 5.0
_NODES_AT_ONCE = 48  # each takes 150 kB of scores
_SHORT_CHARACTERS = 18
_MOST_TRIED = 120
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
        beam = _extended(beam, nodes, scores, finished, tree, grammar)
        finished += [replace(t, score=t.score - _ONE_NOISE_OF_MANY) for t in beam if not is_speech(t.text)]
        beam = [transcript for transcript in beam if is_speech(transcript.text)]
        if not _can_matter(beam, finished, grammar):
            break
        nodes = tree.grow([t.nodes[-1] for t in beam], [t.tokens[-1] for t in beam])
    # What is left at a full stop is as good as finished.
    finished += [
        t if t.text[-1] in ".!?" else replace(t, score=t.score - _RAN_ON)
        for t in beam
        if t.text[-1] in ".!?" or len(t.tokens) == most_tokens
    ]
    return [replace(t, text=t.text.strip()) for t in sorted(finished, key=lambda transcript: -transcript.score)]


def scored(tree: Tree, texts: Sequence[str]) -> list[Transcript]:
    """Each text, exactly as it is written, and then the end or any full stop."""
    written = [tree.tokens(f" {text}") for text in texts]
    paths = [tree.path(tokens) for tokens in written]
    stops = [tree.end, *tree.written_as(".!?")]
    steps = [
        dict(zip(path, [*([token] for token in tokens), stops], strict=True))
        for path, tokens in zip(paths, written, strict=True)
    ]
    nodes = sorted({node for path in paths for node in path})
    totals = [0.0] * len(texts)
    for start in range(0, len(nodes), _NODES_AT_ONCE):
        batch = nodes[start : start + _NODES_AT_ONCE]
        for node, after in zip(batch, tree.after(batch), strict=True):
            for index, step in enumerate(steps):
                totals[index] += float(np.logaddexp.reduce(after[step[node]])) if node in step else 0
    return [
        Transcript(text, total, tuple(tokens), tuple(path[:-1]))
        for text, total, tokens, path in zip(texts, totals, written, paths, strict=True)
    ]


def with_lost_moves(tree: Tree, transcripts: list[Transcript], moment: Moment) -> list[Transcript]:
    """Scores outright the wordings that sound like the best transcript and, if it is short, the plainest moves.

    Whisper so prefers "this therapy" to "is there a P" that the search loses sight of the move.
    """
    heard = next((transcript.text for transcript in transcripts if is_speech(transcript.text)), "")
    if Grammar(moment).is_usual(heard) and any(i.kind in moment.awaited for i in parse(heard, moment, True)):
        return transcripts
    wordings = usual_wordings(moment)
    texts = wordings.like(heard) + (wordings.plainest(moment.awaited) if len(heard) <= _SHORT_CHARACTERS else [])
    if not parse(heard, moment, True):
        repaired = [f"{opening} {rest}" for opening, rest in garbled_openings(heard, moment)]
        texts += [text for text in repaired if parse(text, moment, True)]
    known = {tuple(plain_words(transcript.text)) for transcript in transcripts}
    fresh = [text for text in dict.fromkeys(texts) if tuple(plain_words(text)) not in known]
    return sorted([*transcripts, *scored(tree, fresh)], key=lambda transcript: -transcript.score)


def is_speech(text: str) -> bool:
    """Not how Whisper writes a noise: (laughs), [Music], *sigh* or a row of dots."""
    return bool(_SPEECH.match(text))


def _can_matter(beam: list[Transcript], finished: list[Transcript], grammar: Grammar) -> bool:
    best = max(finished, key=lambda transcript: transcript.score, default=None)
    if best is None or not beam:
        return bool(beam)
    for transcript in beam:
        if grammar.standing(transcript.text) is Standing.USUAL and not grammar.is_usual(best.text):
            lead = _DECISIVE_OVER_A_WORDING
        else:
            lead = _DECISIVE_LEAD
        if transcript.score > best.score - (_DECISIVE_STOP if transcript.text[-1] in ".!?" else lead):
            return True
    return False


def _extended(
    beam: list[Transcript],
    nodes: list[int],
    scores: Floats,
    finished: list[Transcript],
    tree: Tree,
    grammar: Grammar,
) -> list[Transcript]:
    best = max([float(scores.max()), *(transcript.score for transcript in finished)])
    usual = np.zeros(scores.shape, bool)
    for row, transcript in enumerate(beam):
        usual[row, tree.written_as(grammar.usual_pieces(transcript.text))] = True
    # The tokens of common wordings are tried apart, since they may be far down the list of all.
    tried = _likeliest(scores, scores > best - _POOLS[Standing.OPEN].behind_all)
    tried |= _likeliest(scores, usual & (scores > best - _POOLS[Standing.USUAL].behind_all))
    pools: dict[Standing, dict[tuple[str, ...], Transcript]] = {standing: {} for standing in Standing}
    floors = {standing: best - pool.behind_all for standing, pool in _POOLS.items()}
    parents = [_same_words(transcript.text) for transcript in beam]
    for row, token in sorted(tried, key=lambda place: -scores[place]):
        parent, score = beam[row], float(scores[row, token])
        text = parent.text + tree.pieces[token]
        key = _same_words(text)
        if key == parents[row] or key == ("-",):  # a dash at the start only marks a new speaker
            continue
        standing = grammar.standing(text) if is_speech(text) else Standing.OUTSIDE
        pool = pools[standing]
        if key in pool:
            pool[key] = replace(pool[key], score=float(np.logaddexp(pool[key].score, score)))
        elif len(pool) < _POOLS[standing].width and score > floors[standing]:
            pool[key] = Transcript(text, score, (*parent.tokens, token), (*parent.nodes, nodes[row]))
            floors[standing] = max(floors[standing], score - _POOLS[standing].behind_its_kind)
    return [transcript for pool in pools.values() for transcript in pool.values()]


def _likeliest(scores: Floats, among: NDArray[np.bool_]) -> set[tuple[int, int]]:
    places = np.flatnonzero(among)
    best = places[np.argsort(-scores.ravel()[places])[:_MOST_TRIED]]
    return {divmod(place, scores.shape[1]) for place in best.tolist()}


def _same_words(text: str) -> tuple[str, ...]:
    """Transcripts that differ only in case and punctuation are followed as one."""
    last = text[-1:]
    return (*plain_words(text), "." if last and last in ".!?" else "" if last.isalnum() else last)
