"""Measures the hearing of real people, close and across a simulated room, by the path that `wofhost hear` takes.

Each clip goes to the first letter model that was not trained on its speaker. If every model was, the clip
is counted on a line marked TRAINED ON, and in no other.
"""

import argparse
import json
import statistics
import sys
import time
from dataclasses import asdict
from functools import partial
from pathlib import Path

from benchmarks.hearing import recordings
from benchmarks.hearing.recordings import KINDS, Clip
from benchmarks.hearing.report import OURS, Trial, plot_confusions, report
from benchmarks.hearing.rivals import StockWhisper
from benchmarks.hearing.trials import FOLDS, SHIPPED_WEIGHTS, Listeners, Plan, hear_place
from benchmarks.processes import side_by_side
from host.app.trial import MOMENTS
from host.audio.files import read_audio
from host.audio.utterances import utterances_in
from host.errors import UserError
from host.hearing.whisper import Whisper
from host.storage import models

_TIMED_LETTERS = 26


def main(arguments: list[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    listed = recordings.read_manifest(options.folder)
    whisper = Whisper(models.ensure("whisper"), options.threads)
    weights, stock_cache = [options.weights, *options.folds], options.out / "stock-whisper"
    listeners = Listeners(whisper, weights)
    letters = [clip for clip in listed if clip.kind == "letter"][:: options.every]
    if options.speed:
        print(_speeds(letters, options.folder, listeners, StockWhisper(whisper, stock_cache)))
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

    print(f"Hearing {len(clips)} clips: {' and '.join(places)}", file=sys.stderr)
    plan = Plan(clips, weights, stock_cache, options.stock_every, options.learning, options.vosk)
    found = side_by_side(partial(hear_place, plan), places.items())
    _write([trial for trials in found for trial in trials], options.apart, options.out)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="recordings, with a manifest.tsv of path, kind, text and speaker")
    add("--out", type=Path, default=Path("build/hearing"), help="for the report, the plot and working files")
    add("--weights", type=Path, default=SHIPPED_WEIGHTS, help="the letter model")
    add("--folds", type=Path, nargs="*", default=FOLDS, help="letter models for speakers whom it was trained on")
    add("--room", type=Path, help="the room.py to use, if not the folder's")
    add("--kinds", nargs="+", choices=KINDS, default=KINDS)
    add("--apart", nargs="*", default=["cashner-2"], help="speakers who get their own lines, such as a small child")
    add("--every", type=_positive, default=1, metavar="N", help="take every Nth clip")
    add("--stock-every", type=_positive, default=1, metavar="N", help="give slow stock Whisper every Nth letter")
    add("--vosk", default="", metavar="FOLDER", help="a Vosk model, if not the downloaded one")
    add("--threads", type=_positive, default=2, help="for --speed")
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
