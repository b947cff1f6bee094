"""Other offline recognizers, each asked for the letter in a recording."""

import hashlib
import re
from pathlib import Path
from string import ascii_lowercase

import numpy as np
from pocketsphinx import Decoder

from host.audio.files import Audio
from host.hearing.whisper import FULL_WINDOW, Whisper
from host.language.moment import Moment
from host.language.parser import parse


class Sphinx:
    """PocketSphinx with a grammar of the letters."""

    def __init__(self) -> None:
        self._decoder = Decoder(lm=None, loglevel="FATAL")
        self._decoder.add_word("z(2)", "Z EH D", True)
        self._decoder.add_word("letter_a", "EY", True)
        words = " | ".join(["letter_a", *ascii_lowercase[1:]])
        self._decoder.add_jsgf_string("letters", f"#JSGF V1.0; grammar letters; public <letter> = {words};")
        self._decoder.activate_search("letters")

    def letter(self, audio: Audio) -> str | None:
        self._decoder.start_utt()
        self._decoder.process_raw((audio.clip(-1, 1) * 32767).astype(np.int16).tobytes(), full_utt=True)
        self._decoder.end_utt()
        heard = self._decoder.hyp()
        return str(heard.hypstr[-1].upper()) if heard and heard.hypstr else None


class StockWhisper:
    """Whisper base as it comes: a 30 s window and a greedy transcript, read by the game's own parser."""

    def __init__(self, whisper: Whisper, cache: Path) -> None:
        self._whisper, self._cache = whisper, cache
        cache.mkdir(parents=True, exist_ok=True)

    def transcribe(self, audio: Audio) -> str:
        return self._whisper.transcribe(self._whisper.encode(audio, FULL_WINDOW))

    def letter(self, audio: Audio) -> str | None:
        kept = self._cache / hashlib.sha256(audio.tobytes()).hexdigest()
        if not kept.exists():
            kept.write_text(self.transcribe(audio), encoding="utf-8")
        transcript = kept.read_text(encoding="utf-8")
        if bare := re.fullmatch(r"\W*([A-Za-z])\W*", transcript):
            return bare[1].upper()
        return next((intent.letter for intent in parse(transcript, Moment("hangman", "letter"), spoken=True)), None)
