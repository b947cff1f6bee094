"""An engine that hears what it is told to."""

from string import ascii_uppercase

import numpy as np

from host.hearing.engine import OTHER, OneWord, Transcript
from host.hearing.recognizer import Recognizer
from host.understanding.phonetics import distance, spoken_words

SOUND = np.pad(np.sin(np.arange(8000, dtype=np.float32) / 8), 4000)


class Scripted:
    """`free` are its transcripts. Any other text scores what `others` says, or less, the more unlike the best."""

    def __init__(self, free=None, others=None, word=None, overlap=0.0, in_context=None):
        self.free, self.others, self.in_context = free or {"": -1.0}, others or {}, in_context
        self.one_word = word and OneWord(dict.fromkeys([*ascii_uppercase, OTHER], 1e-4) | word, overlap)
        self.transcribed, self.context = False, None

    def listen(self, audio, thorough=False):
        return self

    @property
    def transcripts(self):
        self.transcribed = True
        return [Transcript(*entry) for entry in self.free.items()]

    def transcripts_after(self, context):
        self.context = context
        return [Transcript(*entry) for entry in (self.in_context or self.free).items()]

    def scores(self, texts):
        known = {tuple(spoken_words(text)): score for text, score in (self.free | self.others).items()}
        best, score = next(iter(self.free.items()))
        return [known.get(tuple(spoken_words(text)), score - 6 - 2 * distance(text, best)) for text in texts]

    def expectations(self, texts):
        return [0.0] * len(texts)

    @property
    def as_spelled(self):
        return self

    def letters_after(self, text):
        return np.array(self.scores([f"{text} {letter}" for letter in ascii_uppercase]), np.float32)

    def word_after(self, text):
        return None

    def hear(self, moment, answer=None, earlier=()):
        return Recognizer(self).hear(SOUND, moment, answer, earlier)
