"""The default recognizer: the letter model for a letter by itself, and a search with Whisper for all else."""

import os
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from string import ascii_uppercase

import numpy as np

from host.audio.files import RATE, Audio
from host.hearing.decoder import Decoder, Tree
from host.hearing.grammar import Grammar, plain_words
from host.hearing.judge import is_answer
from host.hearing.letter_evidence import (
    LIKE_A_HESITATION,
    LetterWeigher,
    chance_of_lone_letter,
    is_hesitation,
    named_letter,
)
from host.hearing.letters import LetterGuess, LetterModel
from host.hearing.meanings import Meaning, meanings
from host.hearing.search import Transcript, is_speech, search, with_lost_moves
from host.hearing.sounds import sound_alike
from host.hearing.whisper import Floats, Whisper
from host.language.decency import decent
from host.language.intents import Intent, Kind
from host.language.moment import Moment
from host.language.parser import doubtful_letters, near_miss, needs_host_name, parse
from host.language.phrases import nato_word
from host.language.readings import Hearing, Reading
from host.language.slots import spellings
from host.language.tokens import words_of
from host.storage import models
from host.storage.settings import Settings

_PLAINLY_A_LETTER = 0.95
_TWO_VOICES = 0.5
_PLAINLY_A_YES = 0.99  # across a room, Whisper writes some noes as "yeah", and a yes reveals a letter
_WORTH_A_CAPTION = 0.3
_NEGLIGIBLE = 0.001
_TOKENS_PER_SECOND = 6
# Seconds of silence encoded after the speech. More is slower, and hears better across a room.
_QUICK, _CAREFUL = 2, 9
_SURELY_TALK, _SURELY_A_MOVE = 0.08, 0.85
_CLEAR_SCORE = -3.0  # a murkier quick search can be sure of a move that was never said


@dataclass(frozen=True, slots=True)
class _Search:
    audio: Audio
    moment: Moment
    spare_seconds: float
    tree: Tree
    transcripts: list[Transcript]


class WhisperRecognizer:
    def __init__(self, whisper: Whisper, letters: LetterModel, learns: bool = True) -> None:
        self._letters = letters
        self._learns = learns
        self._decoder = Decoder(whisper)
        self._weigher = LetterWeigher(self._decoder.pieces)
        self._latest: _Search | None = None
        Grammar(Moment("wheel", "move"))  # fills the caches, so that the first move is answered as fast as the rest

    def hear(self, audio: Audio, moment: Moment) -> Hearing:
        if not np.any(audio):
            return Hearing()
        takes_a_letter = parse("T", moment, True) == (Intent(Kind.LETTER, letter="T"),) or moment.wants_word
        guess = self._letters.hear(audio, moment.turn)
        only_letters = takes_a_letter and Kind.LETTER in moment.awaited and Kind.YES not in moment.awaited
        needs_whisper = ascii_uppercase[guess.letters.argmax()] in LIKE_A_HESITATION
        if only_letters and guess.lone >= _PLAINLY_A_LETTER and not needs_whisper:
            return _hearing(_letter_readings(guess.letters, guess.lone), "", guess, guess.lone, moment)
        if moment.expecting != "solution":
            quick = self._search(audio, moment, _QUICK)
            hearing = self._hear_words(quick, guess, takes_a_letter)
            # A longer window does nothing for the letter model.
            if _is_settled(hearing, quick.transcripts) or (hearing.caption == hearing.readings[0].intent.letter):
                return hearing
        return self._hear_words(self._search(audio, moment, _CAREFUL), guess, takes_a_letter)

    def is_answer(self, audio: Audio, answer: str, moment: Moment) -> bool:
        if not np.any(audio):
            return False
        found = self._search(audio, moment, _CAREFUL)
        return is_answer(answer, found.tree, found.transcripts, len(audio) / RATE, moment)

    def learn(self, player: str, audio: Audio, letter: str) -> None:
        if self._learns:
            self._letters.learn(player, audio, letter)

    def _search(self, audio: Audio, moment: Moment, spare_seconds: float) -> _Search:
        """The last search is kept, since the judge comes straight after `hear` and needs the same one."""
        latest = self._latest
        if latest and latest.audio is audio and (latest.moment, latest.spare_seconds) == (moment, spare_seconds):
            return latest
        self._latest = latest = None
        tree = self._decoder.tree(audio, spare_seconds)
        most_tokens = round(_TOKENS_PER_SECOND * (1 + min(len(audio) / RATE, 14)))
        transcripts = with_lost_moves(tree, search(tree, Grammar(moment), most_tokens), moment)
        self._latest = latest = _Search(audio, moment, spare_seconds, tree, transcripts)
        return latest

    def _hear_words(self, found: _Search, guess: LetterGuess, takes_a_letter: bool) -> Hearing:
        moment = found.moment
        letters = [t for t in found.transcripts if takes_a_letter and named_letter(t.text)]
        words = [t for t in found.transcripts if t not in letters]
        lone = chance_of_lone_letter(guess, letters, words, moment) if takes_a_letter else 0.0
        meant = meanings(found.transcripts, moment, takes_a_letter)
        readings = [Reading(r.intent, r.probability * (1 - lone)) for r in self._with_every_letter(meant, found)]
        if lone:
            readings += _letter_readings(self._weigher.by_itself(guess, found.tree), lone)
        best = max(readings, key=lambda reading: reading.probability, default=None)
        if best and max(best.probability, lone) > _WORTH_A_CAPTION:
            text = next((m.transcript.text for m in meant if m.intent == best.intent and lone < 0.5), "")
            hearing = _hearing(readings, text, guess, lone, moment)
            hesitated = lone > 0.5 and any(is_hesitation(transcript.text) for transcript in found.transcripts[:1])
            return replace(hearing, doubtful=True) if hesitated and not moment.about_letter else hearing
        text = found.transcripts[0].text if found.transcripts and is_speech(found.transcripts[0].text) else ""
        hearing = _hearing(readings, text, guess, lone, moment)
        garbled = near_miss(text, moment) or _ends_in_a_letters_word(text, moment)
        return replace(hearing, caption=decent(text), garbled=garbled)

    def _with_every_letter(self, meant: list[Meaning], found: _Search) -> list[Reading]:
        """The search follows only a few letters, and is too sure of them. So the best move's letter is weighed anew."""
        readings = [Reading(meaning.intent, meaning.probability) for meaning in meant]
        best = meant[0] if meant else None
        if not best or not best.intent.letter:
            return readings
        hear = partial(self._letters.hear, player=found.moment.turn)
        letters = self._weigher.in_sentence(best.intent, best.transcript, found.tree, found.audio, hear)
        if letters is None:
            return readings
        alike = [r for r in readings if r.intent.letter and replace(r.intent, letter=best.intent.letter) == best.intent]
        chances = letters * sum(reading.probability for reading in alike)
        return [reading for reading in readings if reading not in alike] + [
            Reading(replace(best.intent, letter=letter), float(chance))
            for letter, chance in zip(ascii_uppercase, chances, strict=True)
        ]


def load_whisper(settings: Settings, letter_weights: Path | None = None) -> WhisperRecognizer:
    whisper = Whisper(models.ensure("whisper"), threads=min(2, os.cpu_count() or 1))
    return WhisperRecognizer(whisper, LetterModel(whisper, letter_weights), settings.learn_voices)


def _is_settled(hearing: Hearing, transcripts: list[Transcript]) -> bool:
    if not hearing.readings:
        return True
    best = hearing.readings[0]
    clear = any(transcript.score > _CLEAR_SCORE for transcript in transcripts)
    return best.probability < _SURELY_TALK or (clear and best.probability > _SURELY_A_MOVE and not best.intent.text)


def _ends_in_a_letters_word(text: str, moment: Moment) -> bool:
    """As "FMN Sierra" does, which was "S as in sierra"."""
    words = plain_words(text)
    if Kind.LETTER not in moment.awaited or needs_host_name(moment) or not 2 <= len(words) <= 4:
        return False
    letter = words[-1][0].upper()
    return letter in set(ascii_uppercase) and words[-1] == nato_word(letter)


def _is_name(text: str, name: str) -> bool:
    """Whisper may write Mike as "mic", which the parser takes for an M."""
    spelling = spellings().get(words_of(text))
    return sound_alike(text, name) or (spelling is not None and spelling == spellings().get(words_of(name)))


def _letter_readings(letters: Floats, lone: float) -> list[Reading]:
    pairs = zip(ascii_uppercase, letters.tolist(), strict=True)
    return [Reading(Intent(Kind.LETTER, letter=letter), chance * lone) for letter, chance in pairs]


def _hearing(readings: list[Reading], text: str, guess: LetterGuess, lone: float, moment: Moment) -> Hearing:
    chances = defaultdict[Intent, float](float)
    for reading in readings:
        intent = replace(reading.intent, text=decent(reading.intent.text)) if reading.intent.text else reading.intent
        chances[intent] += reading.probability
    ranked = sorted((Reading(*pair) for pair in chances.items() if pair[1] > _NEGLIGIBLE), key=lambda r: -r.probability)
    if not ranked:
        return Hearing(caption=decent(text))
    best = ranked[0].intent
    bare_remark = lone > 0.5 and best.letter in doubtful_letters(moment)
    a_name = bool(best.letter) and not moment.about_letter and any(_is_name(text, name) for name in moment.players)
    maybe_a_no = best.kind is Kind.YES and ranked[0].probability < _PLAINLY_A_YES
    doubtful = bare_remark or a_name or maybe_a_no or guess.overlap > _TWO_VOICES
    return Hearing(tuple(ranked), decent(text) or best.line, doubtful)
