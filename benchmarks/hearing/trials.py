"""Has each recognizer hear the clips of one place."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks.hearing.recordings import TALK, Clip
from benchmarks.hearing.report import LEARNING, OURS, Trial
from benchmarks.hearing.rivals import Sphinx, StockWhisper
from host.app.trial import MOMENTS, try_recording
from host.audio.files import read_audio
from host.audio.utterances import utterances_in
from host.hearing.letters import LetterModel
from host.hearing.recognizer import Recognizer, load_recognizer
from host.hearing.whisper import Whisper
from host.hearing.whisper_recognizer import WhisperRecognizer
from host.language.intents import Kind
from host.language.parser import parse
from host.storage import models, paths
from host.storage.settings import Settings

SHIPPED_WEIGHTS = paths.bundled("models") / "letters.npz"
FOLDS = sorted((Path(__file__).parent / "folds").glob("*.npz"))

_EXPECTING = {"yesno": ("yes-no",)} | dict.fromkeys(TALK, ("letter", "move"))


class Listeners:
    """Our recognizer, with each set of letter weights."""

    def __init__(self, whisper: Whisper, weights: list[Path]) -> None:
        self._recognizers = [WhisperRecognizer(whisper, LetterModel(whisper, path)) for path in weights]
        self._trained_on = [set(np.load(path)["speakers"].tolist()) for path in weights]

    def stranger_to(self, *speakers: str) -> Recognizer | None:
        pairs = zip(self._recognizers, self._trained_on, strict=True)
        return next((recognizer for recognizer, known in pairs if known.isdisjoint(speakers)), None)

    def best_for(self, clip: Clip) -> tuple[Recognizer, bool]:
        """A recognizer, and whether it was trained on the clip's speakers."""
        stranger = self.stranger_to(clip.speaker, clip.second_speaker)
        return stranger or self._recognizers[0], stranger is None


@dataclass(frozen=True)
class Plan:
    clips: list[Clip]
    weights: list[Path]
    stock_cache: Path
    stock_every: int
    learning: bool
    vosk: str


def hear_place(plan: Plan, place: str, folder: Path) -> list[Trial]:
    whisper = Whisper(models.ensure("whisper"), threads=1)
    listeners, stock = Listeners(whisper, plan.weights), StockWhisper(whisper, plan.stock_cache)
    letters = [clip for clip in plan.clips if clip.kind == "letter"]
    trials = [trial for clip in plan.clips for trial in _trials(OURS, place, folder, clip, *listeners.best_for(clip))]
    if plan.learning:
        trials += _learning(place, folder, letters, listeners)
    trials += _rival("PocketSphinx", Sphinx().letter, place, folder, letters)
    trials += _rival("Stock Whisper base", stock.letter, place, folder, letters[:: plan.stock_every])
    if plan.vosk or models.installed("vosk"):
        vosk = load_recognizer(Settings(engine="vosk", vosk_model=plan.vosk))
        trials += [trial for clip in letters for trial in _trials("Vosk", place, folder, clip, vosk)]
    return trials


def _trials(
    name: str, place: str, folder: Path, clip: Clip, recognizer: Recognizer, trained_on: bool = False
) -> Iterator[Trial]:
    audio = read_audio(folder / clip.path)
    for expect in _EXPECTING.get(clip.kind, ("letter",)):
        meanings = {intent.kind for intent in parse(clip.text, MOMENTS[expect], spoken=True)}
        if clip.kind in TALK and meanings & {Kind.AMOUNT, Kind.HELP} and (expect == "move" or Kind.HELP in meanings):
            continue  # this talk really is a move
        verdict = try_recording([audio], recognizer, MOMENTS[expect])
        result = verdict.value, verdict.decision, verdict.ranked, verdict.confidence
        yield Trial(name, place, clip, _wanted(clip), *result, trained_on, expect)


def _learning(place: str, folder: Path, clips: list[Clip], listeners: Listeners) -> Iterator[Trial]:
    """The letters in a shuffled order. As in a game, only those that the host asks about are confirmed and learnt."""
    for clip in random.Random(0).sample(clips, len(clips)):
        recognizer, trained_on = listeners.best_for(clip)
        audio, player = read_audio(folder / clip.path), f"{clip.speaker} {place}"
        verdict = try_recording([audio], recognizer, replace(MOMENTS["letter"], turn=player))
        if verdict.decision == "ask":
            recognizer.learn(player, utterances_in(audio)[0].audio, str(_wanted(clip)))
        result = verdict.value, verdict.decision, verdict.ranked, verdict.confidence
        yield Trial(LEARNING, place, clip, _wanted(clip), *result, trained_on)


def _rival(name: str, letter: Callable[..., str | None], place: str, folder: Path, clips: list[Clip]) -> list[Trial]:
    return [Trial(name, place, clip, _wanted(clip), letter(read_audio(folder / clip.path))) for clip in clips]


def _wanted(clip: Clip) -> str | None:
    if clip.kind in TALK:
        return None
    return clip.text.lower() if clip.kind == "yesno" else clip.text[:1].upper()
