"""Joins what Whisper and the letter model each make of a letter, said by itself or as in "six hundred, T"."""

import math
from collections.abc import Callable, Sequence
from string import ascii_uppercase

import numpy as np

from host.audio.files import RATE, Audio
from host.hearing.decoder import Tree
from host.hearing.grammar import plain_words
from host.hearing.letters import LetterGuess
from host.hearing.search import Transcript
from host.hearing.whisper import FRAMES_PER_SECOND, Floats
from host.language.intents import Intent, Kind
from host.language.moment import Moment
from host.language.numbers import NUMBER_WORDS
from host.language.slots import spellings

# Which letter: the weights of each one's log-probabilities
_AFTER_A_PAUSE = 0.35, 0.8  # Whisper's, and the letter model's
_RUN_TOGETHER = 0.7, 0.3  # "a U" cannot be cut cleanly, and then sounds like W
_TOO_LONG_FOR_THE_LETTER_MODEL = 0.6
_LEAST_SCORE = -10.0
_VOWEL_IS_BOUGHT = 3.0
# Whether it is a letter by itself: log-odds
_WHISPERS_LEAD, _MOST_LEAD = 0.65, 7.0
_NO_OPINION = -2.0
_NOT_AWAITED = -2.0
_SAID_TO_ANY_NOISE = {"you": -2.0, "i": -2.0}

LIKE_A_HESITATION = frozenset("MNR")
"""The letter model takes "um", "and..." and "ah" for these, so it does not hear them without Whisper."""
_HESITATIONS = frozenset({"um", "umm", "erm", "hmm", "mm", "and", "ah", "uh", "er"})

_FRAME = RATE // FRAMES_PER_SECOND
_ONSET_FRAMES = 14  # how long before Whisper's attention settles on a letter it may have begun


class LetterWeigher:
    def __init__(self, pieces: Sequence[str]) -> None:
        self._letters = {token: letter for token, piece in enumerate(pieces) if (letter := named_letter(piece))}
        self._tokens = [[token for token, name in self._letters.items() if name == c] for c in ascii_uppercase]

    def by_itself(self, guess: LetterGuess, tree: Tree) -> Floats:
        """The chance of A to Z. The letter model knows better, but has no opinion of a long sound."""
        return guess.letters if guess.lone else _chances(_TOO_LONG_FOR_THE_LETTER_MODEL * self._scores(tree, tree.root))

    def in_sentence(
        self, intent: Intent, transcript: Transcript, tree: Tree, audio: Audio, hear: Callable[[Audio], LetterGuess]
    ) -> Floats | None:
        """The chance of A to Z in the letter's place. None if a word gave the letter, which is better evidence."""
        places = [at for at, token in enumerate(transcript.tokens) if self._letters.get(token) == intent.letter]
        if not places or has_a_word_for(str(intent.letter), transcript.text):
            return None
        node, pieces = transcript.nodes[places[-1]], [tree.pieces[token] for token in transcript.tokens]
        before, after = "".join(pieces[: places[-1]]), "".join(pieces[places[-1] + 1 :])
        if after[:1].isalpha() and plain_words(after)[0] != "s":  # only the start of a word
            return None
        words = plain_words(before)
        last = bool(words) and not plain_words(after)
        paused = last and (not before[-1].isalpha() or words[-1] in NUMBER_WORDS)
        if words and before[-1].isdigit():  # straight after a number, Whisper expects a unit, as in 500g
            (node,) = tree.grow([node], tree.tokens(","))
        in_whisper, in_the_model = _AFTER_A_PAUSE if paused else _RUN_TOGETHER
        odds = in_whisper * self._scores(tree, node)
        if last:
            odds += in_the_model * np.log(hear(audio[_onset(tree.attention(node), audio) :]).letters + 1e-3)
        if intent.kind is Kind.BUY:
            odds += _VOWEL_IS_BOUGHT * np.array([letter in "AEIOU" for letter in ascii_uppercase])
        return _chances(odds)

    def _scores(self, tree: Tree, node: int) -> Floats:
        after = tree.after([node])[0]
        scores = np.array([np.logaddexp.reduce(after[tokens]) for tokens in self._tokens], np.float32)
        return np.asarray(np.maximum(scores - scores.max(), _LEAST_SCORE))


def named_letter(text: str) -> str | None:
    """B for "B.", "bee" or "be", but not for "bravo"."""
    letter, style = spellings().get(tuple(plain_words(text)), (None, ""))
    return letter if style != "nato" else None


def chance_of_lone_letter(
    guess: LetterGuess, letters: list[Transcript], words: list[Transcript], moment: Moment
) -> float:
    """`letters` are the transcripts that are one letter's name, and `words` the rest, best first."""
    scores = [t.score + _SAID_TO_ANY_NOISE.get("".join(plain_words(t.text)), 0) for t in letters]
    lead = float(np.logaddexp.reduce([-30, *scores])) - (words[0].score if words else -30)
    lone = min(max(guess.lone, 0.002), 0.999)
    odds = math.log(lone / (1 - lone)) if guess.lone else _NO_OPINION
    odds += _WHISPERS_LEAD * min(max(lead, -_MOST_LEAD), _MOST_LEAD)
    odds += _NOT_AWAITED * (Kind.LETTER not in moment.awaited)
    return 1 / (1 + math.exp(-odds))


def is_hesitation(text: str) -> bool:
    words = plain_words(text)
    return bool(words) and _HESITATIONS.issuperset(words)


def has_a_word_for(letter: str, text: str) -> bool:
    """Whether the text names the letter as "bravo" or "B as in boy" does."""
    words = plain_words(text)
    for index, word in enumerate(words):
        if (letter, "nato") in (spellings().get((word,)), spellings().get(tuple(words[index : index + 2]))):
            return True
        linked = not {"in", "for", "like"}.isdisjoint(words[max(0, index - 2) : index])
        if linked and word[0] == letter.lower() and named_letter(word) != letter:
            return True
    return False


def _chances(odds: Floats) -> Floats:
    return np.asarray(np.exp(odds - np.logaddexp.reduce(odds)), np.float32)


def _onset(attention: Floats, audio: Audio) -> int:
    """The quietest sample shortly before the attention's peak."""
    frames = min(len(audio) // _FRAME, len(attention))
    if frames < _ONSET_FRAMES:
        return 0
    power = (audio[: frames * _FRAME].reshape(frames, _FRAME) ** 2).mean(axis=1)
    peak = int(np.convolve(attention[:frames], np.ones(3), "same").argmax())
    first = max(0, peak - _ONSET_FRAMES)
    return (first + int(power[first : peak + 1].argmin())) * _FRAME
