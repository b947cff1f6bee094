"""Measures the hearing of real people, close and across a simulated room, by the path that `wofhost hear` takes.

Each clip goes to the first letter model that was not trained on its speaker. If every model was, the clip
is counted on a line marked TRAINED ON, and in no other.
"""

import argparse
import json
import random
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np

from benchmarks.hearing import recordings
from benchmarks.hearing.recordings import KINDS, TALK, Clip
from benchmarks.hearing.report import LEARNING, OURS, Trial, plot_confusions, report
from benchmarks.hearing.rivals import Sphinx, StockWhisper
from host.app.trial import MOMENTS, try_recording
from host.audio.files import read_audio
from host.audio.utterances import utterances_in
from host.errors import UserError
from host.hearing.letters import LetterModel
from host.hearing.recognizer import Recognizer, load_recognizer
from host.hearing.whisper import Whisper
from host.hearing.whisper_recognizer import WhisperRecognizer
from host.language.intents import Kind
from host.language.parser import parse
from host.storage import models, paths
from host.storage.settings import Settings

_TIMED_LETTERS = 26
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


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    listed = recordings.read_manifest(options.folder)
    whisper = Whisper(models.ensure("whisper"), options.threads)
    listeners = Listeners(whisper, [options.weights, *options.folds])
    stock = StockWhisper(whisper, options.out / "stock-whisper")
    letters = [clip for clip in listed if clip.kind == "letter"][:: options.every]
    if options.speed:
        print(_speeds(letters, options.folder, listeners, stock))
        return

    chosen = [clip for kind in options.kinds for clip in [c for c in listed if c.kind == kind][:: options.every]]
    seconds = _second_voices(letters[::2], listed, listeners) if "overlap" in options.kinds else {}
    places = {"close": options.out / "close"}
    places["close"].mkdir(parents=True, exist_ok=True)
    clips = recordings.gather(chosen, options.folder, places["close"], seconds)
    if (room := options.room or options.folder / "room.py").is_file():
        places["room"] = options.out / "room"
        recordings.play_in_room(room, places["close"], places["room"])
    else:
        print(f"There is no {room}, so nothing is measured in the room. Name it with --room.", file=sys.stderr)

    trials: list[Trial] = []
    heard = [clip for clip in clips if clip.kind == "letter"]
    for place, folder in places.items():
        print(f"Hearing {len(clips)} clips, {place}", file=sys.stderr)
        for clip in clips:
            trials += _trials(OURS, place, folder, clip, *listeners.best_for(clip))
        if options.learning:
            trials += _learning(place, folder, heard, listeners)
        trials += _rival("PocketSphinx", Sphinx().letter, place, folder, heard)
        trials += _rival("Stock Whisper base", stock.letter, place, folder, heard[:: options.stock_every])
        if options.vosk or models.installed("vosk"):
            vosk = load_recognizer(Settings(engine="vosk", vosk_model=options.vosk))
            trials += [trial for clip in heard for trial in _trials("Vosk", place, folder, clip, vosk)]
    _write(trials, options.apart, options.out)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="recordings, with a manifest.tsv of path, kind, text and speaker")
    add("--out", type=Path, default=Path("build/hearing"), help="for the report, the plot and working files")
    add("--weights", type=Path, default=paths.bundled("models") / "letters.npz", help="the letter model")
    folds = sorted((Path(__file__).parent / "folds").glob("*.npz"))
    add("--folds", type=Path, nargs="*", default=folds, help="letter models for speakers whom it was trained on")
    add("--room", type=Path, help="the room.py to use, if not the folder's")
    add("--kinds", nargs="+", choices=KINDS, default=KINDS)
    add("--apart", nargs="*", default=["cashner-2"], help="speakers who get their own lines, such as a small child")
    add("--every", type=_positive, default=1, metavar="N", help="take every Nth clip")
    add("--stock-every", type=_positive, default=1, metavar="N", help="give slow stock Whisper every Nth letter")
    add("--vosk", default="", metavar="FOLDER", help="a Vosk model, if not the downloaded one")
    add("--threads", type=_positive, default=2)
    add("--learning", action="store_true", help="hear the letters again while learning each speaker")
    add("--speed", action="store_true", help="only time lone letters against stock Whisper")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number from 1 up")
    return int(text)


def _second_voices(letters: list[Clip], listed: list[Clip], listeners: Listeners) -> dict[Clip, list[Clip]]:
    """For each letter, other people's other letters, such that some model knows neither voice."""
    others = [clip for clip in listed if clip.kind == "letter"]
    choices = {
        clip: [
            other
            for other in others
            if other.speaker != clip.speaker
            and other.text != clip.text
            and listeners.stranger_to(clip.speaker, other.speaker)
        ]
        for clip in letters
    }
    return {clip: seconds for clip, seconds in choices.items() if seconds}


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


def _speeds(letters: list[Clip], folder: Path, listeners: Listeners, stock: StockWhisper) -> str:
    ours, theirs = [], []
    for clip in letters[:: max(1, len(letters) // _TIMED_LETTERS)]:
        for utterance in utterances_in(read_audio(folder / clip.path))[:1]:
            started = time.perf_counter()
            listeners.best_for(clip)[0].hear(utterance.audio, MOMENTS["letter"])
            between = time.perf_counter()
            stock.transcribe(utterance.audio)
            ours.append(between - started)
            theirs.append(time.perf_counter() - between)
    if len(ours) < 2:
        raise UserError(f"{folder} has too few letters to time. It needs clips of the kind `letter`.")
    # The first of each warms the caches.
    figures = {"Median": statistics.median, "Mean": statistics.mean}
    return "\n".join(
        f"{name} of {len(ours) - 1} letters: {OURS} {average(ours[1:]) * 1000:.0f} ms, stock Whisper base "
        f"{average(theirs[1:]) * 1000:.0f} ms, {average(theirs[1:]) / average(ours[1:]):.1f} times as fast"
        for name, average in figures.items()
    )


def _write(trials: list[Trial], apart: list[str], out: Path) -> None:
    text = report(trials, apart)
    (out / "report.md").write_text(text, encoding="utf-8")
    (out / "trials.jsonl").write_text("".join(f"{json.dumps(asdict(trial))}\n" for trial in trials), encoding="utf-8")
    letters = [t for t in trials if (t.recognizer, t.clip.kind, t.trained_on) == (OURS, "letter", False)]
    if usual := [trial for trial in letters if trial.clip.speaker not in apart]:
        plot_confusions(usual, out / "confusions.png")
    print(text)


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
