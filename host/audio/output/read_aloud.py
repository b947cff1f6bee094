"""Says a user's own text once, aloud or into a file."""

import io
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import soundfile

from host.audio.output.announcer import Announcer
from host.audio.output.voice import Voice
from host.errors import UserError
from host.saying.pronunciation import mark_letters
from host.saying.speech import Sentence, Speech
from host.storage.settings import Settings
from host.storage.writing import export
from host.text import sanitize

LONGEST_TEXT = 5000

_FORMATS = (".wav", ".flac", ".ogg")
_DRAIN_SECONDS = 0.3  # what the driver has not owned up to is still on its way when we close the stream


def say_aloud(text: str, settings: Settings, on_news: Callable[[str], None]) -> bool:
    """Say the text, and return True if all of it was said. `on_news` is told why not."""
    sentence = Sentence(_checked(text), pause=_DRAIN_SECONDS)
    with closing(Announcer(settings, on_news)) as announcer:
        announcer.say(Speech((sentence,)))
        announcer.wait()
        return not announcer.unsaid and not announcer.speaker.lost


def write_speech(text: str, file: Path, settings: Settings, on_news: Callable[[str], None]) -> bool:
    """Write the text as speech, and return True if the file was written. `on_news` is told why not."""
    text, name = _checked(text), sanitize(str(file))
    if file.suffix.lower() not in _FORMATS:
        raise UserError(f"I cannot write {name}. Give --out a name that ends in .wav, .flac or .ogg.")
    with closing(Voice(settings, on_news)) as voice:
        clip = voice.synthesize_all(text)
    if not clip:
        return False
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", clip.rate, 1, format=file.suffix[1:].upper()) as sound:
        for start in range(0, len(clip.samples), clip.rate):  # the Vorbis encoder crashes on one long write
            sound.write((clip.samples[start : start + clip.rate] * settings.volume).clip(-1, 1))
    export(file, encoded.getvalue())
    return True


def _checked(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise UserError(f"That text has {len(text)} characters. Give me at most {LONGEST_TEXT} at a time.")
    text = sanitize(text, LONGEST_TEXT)
    if not any(map(str.isalnum, text)):
        raise UserError('There is nothing to say. Give me some words, such as "Two Rs".')
    return mark_letters(text)
