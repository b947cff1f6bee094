"""Joins what Whisper and the letter model each make of a letter, said by itself or as in "six hundred, T"."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

import numpy as np

from host.audio.files import RATE, Audio
from host.hearing.decoder import Tree
from host.hearing.grammar import plain_words
from host.hearing.letters import LetterGuess
from host.hearing.meanings import strongest_odds
from host.hearing.search import Transcript
from host.hearing.whisper import FRAMES_PER_SECOND, Floats
from host.language.moment import Moment
from host.language.slots import spellings

_FRAME = RATE // FRAMES_PER_SECOND
_EARLIEST_ONSET, _LATEST_ONSET = 14, 0  # frames before Whisper's attention settles on the letter
_TRUST_IN_WHISPER = 0.9
_TRUST_IN_A_CUT = 0.6
_LEAST_SCORE = -10.0
_VOWEL_ODDS = 3.0


@dataclass(frozen=True, slots=True)
class LetterPlace:
    scores: Floats
    """Whisper's log-probability of each letter there."""
    sound: Audio | None
    """The letter by itself, if it ends the sentence."""

    def chances(self, guess: LetterGuess | None, vowel_likely: bool) -> Floats:
        """Of A to Z. `guess` is the letter model's, for `sound`."""
        odds = _TRUST_IN_WHISPER * np.maximum(self.scores - self.scores.max(), _LEAST_SCORE)
        if guess:
            odds += _TRUST_IN_A_CUT * guess.lone * np.log(guess.letters + 1e-4)
        if vowel_likely:
            odds += _VOWEL_ODDS * np.array([letter in "AEIOU" for letter in ascii_uppercase])
        return np.asarray(np.exp(odds - np.logaddexp.reduce(odds)), np.float32)


class LetterFinder:
    def __init__(self, pieces: Sequence[str]) -> None:
        names = {
            words[0]: letter for words, (letter, style) in spellings().items() if style != "nato" and not words[1:]
        }
        self._letters = {
            token: names[p.strip().lower()] for token, p in enumerate(pieces) if p.strip().lower() in names
        }
        self._tokens = [[token for token, name in self._letters.items() if name == c] for c in ascii_uppercase]

    def find(self, letter: str, transcript: Transcript, tree: Tree, audio: Audio) -> LetterPlace | None:
        """None if the letter was given by a word, which is better evidence than its name."""
        places = [index for index, token in enumerate(transcript.tokens) if self._letters.get(token) == letter]
        if not places or has_a_word_for(letter, transcript.text):
            return None
        node = transcript.nodes[places[-1]]
        rest = "".join(tree.pieces[token] for token in transcript.tokens[places[-1] + 1 :])
        return LetterPlace(
            self._scores(tree, node), None if plain_words(rest) else audio[_onset(tree.attention(node), audio) :]
        )

    def lone_letter(self, guess: LetterGuess, tree: Tree) -> Floats:
        """The chance of A to Z. The letter model knows better, but has no opinion of a long sound."""
        return (
            guess.letters if guess.lone else LetterPlace(self._scores(tree, tree.root) * 0.7, None).chances(None, False)
        )

    def _scores(self, tree: Tree, node: int) -> Floats:
        after = tree.after([node])[0]
        return np.array([np.logaddexp.reduce(after[tokens]) for tokens in self._tokens], np.float32)


def letter_by_itself(text: str, moment: Moment) -> bool:
    """B, "bee" or "be", but not "bravo"."""
    return spellings().get(tuple(plain_words(text)), ("", "nato"))[1] != "nato"


def chance_of_lone_letter(
    guess: LetterGuess, letters: list[Transcript], words: list[Transcript], moment: Moment
) -> float:
    by_whisper = np.logaddexp.reduce([-12, *(t.score for t in letters)]) - max(strongest_odds(words, moment), -12)
    lone = np.clip(guess.lone, 0.002, 0.999)
    odds = 0.9 * np.log(lone / (1 - lone)) + 0.5 * by_whisper + 1.0
    return float(1 / (1 + np.exp(-odds)))


def has_a_word_for(letter: str, text: str) -> bool:
    """Whether the text names the letter as "bravo" or "B as in boy" does."""
    words = plain_words(text)
    for index, word in enumerate(words):
        if (letter, "nato") in (spellings().get((word,)), spellings().get(tuple(words[index : index + 2]))):
            return True
        linked = not {"in", "for", "like"}.isdisjoint(words[max(0, index - 2) : index])
        if linked and len(word) > 2 and word[0] == letter.lower():
            return True
    return False


def _onset(attention: Floats, audio: Audio) -> int:
    """The quietest sample shortly before the attention's peak."""
    frames = len(audio) // _FRAME
    power = (audio[: frames * _FRAME].reshape(frames, _FRAME) ** 2).mean(axis=1)
    peak = int(np.convolve(attention[:frames], np.ones(3), "same").argmax())
    first = max(0, peak - _EARLIEST_ONSET)
    return (first + int(power[first : max(peak - _LATEST_ONSET, first) + 1].argmin())) * _FRAME
