"""How well amounts, sentences, commands, table remarks and solutions are heard, in synthetic speech.

    python -m benchmarks.words ../shared/speech/room.py [--piper FOLDER] [--keep FOLDER]

Every clip goes the way of `wofhost hear`, close and through the simulated room. Needs espeak-ng and flite.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.processes import side_by_side
from benchmarks.synthetic_speech import Clip, make_clips
from host.app.trial import MOMENTS, Verdict, try_recording
from host.audio.files import read_audio
from host.hearing.letters import LetterModel
from host.hearing.recognizer import Recognizer
from host.hearing.whisper import Whisper
from host.hearing.whisper_recognizer import WhisperRecognizer
from host.language.moment import Moment
from host.storage import models, paths

MOVES = {
    "amount": MOMENTS["move"],
    "sentence": MOMENTS["move"],
    "letter in words": MOMENTS["letter"],
    "command": MOMENTS["move"],
    "windows": Moment("wheel", "positions", "booklet"),
}
KINDS = (*MOVES, "remark", "solution")


@dataclass(frozen=True)
class Result:
    clip: Clip
    condition: str
    row: str
    expected: str | None
    verdict: Verdict

    @property
    def outcome(self) -> str:
        decision, value = self.verdict.decision, self.verdict.value
        if decision != "act":
            return "asked" if decision == "ask" else "ignored"
        if value == self.expected:
            return "acted rightly"
        # A pause in "600, T" makes two utterances, and only the first is looked at.
        return "took the amount alone" if str(self.expected).startswith(f"{value} ") else "acted wrongly"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("room", type=Path, help="the script that plays clips in a simulated room")
    parser.add_argument("--piper", type=Path, action="append", default=[], help="a folder with more Piper voices")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the clips between runs")
    parser.add_argument("--part", choices=("report", "tune"), default="report")
    parser.add_argument("--kind", choices=KINDS, action="append", help="only this kind of line")
    parser.add_argument("--misses", action="store_true", help="list each clip that did not get the best outcome")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)) / options.part
        clips = make_clips(options.part, folder / "close", [*options.piper, paths.models()])
        if not all((folder / "room" / clip.path).exists() for clip in clips):
            subprocess.run([sys.executable, "-B", options.room, folder / "close", folder / "room"], check=True)
        chosen = [clip for clip in clips if clip.kind in (options.kind or KINDS)]
        found = side_by_side(hear_all, [(chosen, folder / condition) for condition in ("close", "room")])
    results = [result for pair in zip(*found, strict=True) for result in pair]
    for result in results:
        if options.misses and not _is_best_outcome(result):
            print(result.condition, result.row, result.clip.speaker, repr(result.clip.text), result.verdict)
    print(f"Voices: {', '.join(sorted({clip.speaker for clip in clips}))}\n")
    print("\n".join(_table(results)))
    right = [result for result in results if result.row == "right solution"]
    print("\n".join(["", *_table([replace(r, row=f"{r.row}, {r.clip.speaker}") for r in right])]))


def hear_all(clips: list[Clip], folder: Path) -> list[Result]:
    whisper = Whisper(models.ensure("whisper"), threads=1)
    recognizer = WhisperRecognizer(whisper, LetterModel(whisper))
    return [_try(clip, folder, recognizer) for clip in clips]


def _try(clip: Clip, folder: Path, recognizer: Recognizer) -> Result:
    if clip.kind == "solution":
        row, moment = {"right": "right solution", "wrong": "near miss"}[clip.meaning], MOMENTS["solution"]
    elif clip.kind == "remark":  # half are made while a letter is awaited, and half while a move is
        row, moment = clip.kind, MOMENTS[("letter", "move")[zlib.crc32(clip.path.encode()) % 2]]
    else:
        row, moment = clip.kind, MOVES[clip.kind]
    verdict = try_recording([read_audio(folder / clip.path)], recognizer, moment, clip.answer or None)
    return Result(clip, folder.name, row, clip.meaning or None, verdict)


def _is_best_outcome(result: Result) -> bool:
    return result.outcome == {None: "ignored", "wrong": "asked"}.get(result.expected, "acted rightly")


def _table(results: list[Result]) -> Iterator[str]:
    outcomes = ("acted rightly", "took the amount alone", "acted wrongly", "asked", "ignored")
    columns = ("Lines", "Where", "Clips", "Best reading right", *(o.capitalize() for o in outcomes))
    yield f"| {' | '.join(columns)} |"
    yield "|---" * len(columns) + "|"
    for row, condition in dict.fromkeys((result.row, result.condition) for result in results):
        group = [result for result in results if (result.row, result.condition) == (row, condition)]
        right = f"{statistics.mean(r.verdict.value == r.expected for r in group):.1%}" if row in MOVES else ""
        shares = [f"{statistics.mean(r.outcome == outcome for r in group):.1%}" for outcome in outcomes]
        yield f"| {row} | {condition} | {len(group)} | {right} | {' | '.join(shares)} |"


if __name__ == "__main__":
    main()
