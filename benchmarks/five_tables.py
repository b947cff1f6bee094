"""Types five evenings in the words of five kinds of table, and counts how many lines the host carries out.

    python -m benchmarks.five_tables [--transcript]

The files in `tables/` are model-written. Each line is `words => plain line`, with `;` between several requests and `|`
between meanings that are equally right. A line that the host gets wrong is taken back, and its plain line is typed.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path

from host.app.inputs import Typed
from host.app.loop import Loop
from host.app.session import Session
from host.dialogue.options import Options
from host.dialogue.stage import GameStage
from host.display.report import Report, Status
from host.rules.puzzle import comparable
from host.storage.settings import Settings

AT_ONCE, AFTER_A_YES = 0.65, 0.90


class Typist:
    """Types at a real session, and keeps the host's last reply."""

    def __init__(self, options: Options, prints: bool) -> None:
        self.prints = prints
        self.session = Session(options, Settings(), keeps_records=True)
        self.loop = Loop(self.session)
        self.loop.displays.append(self)
        self.loop.open(self.session.open())

    def show(self, report: Report) -> None:
        self.report = report
        if self.prints:
            print(f"    {report.say}")

    def update(self, status: Status) -> None: ...

    def notice(self, text: str) -> None: ...

    def close(self) -> None:
        self.session.close()

    def type(self, line: str, note: str = "") -> Report:
        if self.prints:
            print(f"{note}> {line}")
        self.loop.take(Typed(line))
        return self.report

    def say(self, words: str, meanings: list[str]) -> str:
        """Type a line, and return `at once`, `after a yes` or `missed`."""
        before = self.session.stage
        report = self.type(words)
        if any(_is_meant(report.understood or "", meaning) for meaning in meanings):
            if report.outcome != "asked" or "yes" not in (report.question or ()):
                return "at once"
            self.type("yes")
            return "after a yes"
        now = self.session.stage
        if report.outcome == "asked" and now.question:
            self.type("cancel" if isinstance(now, GameStage) else "undo", "MISSED ")
        elif isinstance(now, GameStage) and isinstance(before, GameStage) and now.history is not before.history:
            self.type("undo", "MISSED ")
        for plain in meanings[0].split("; "):
            if self.type(plain, "MISSED ").outcome == "asked" and "yes" in (self.report.question or ()):
                self.type("yes")
        return "missed"


def _is_meant(understood: str, meaning: str) -> bool:
    """Return True if the understood line holds each of the meaning's requests, and little else."""
    parts, whole = [comparable(part) for part in meaning.split("; ")], comparable(understood)
    return all(part in whole for part in parts) and sum(map(len, parts)) == len(whole)


def play(file: Path, folder: Path, prints: bool) -> Counter[str]:
    os.environ["WOFHOST_HOME"] = str(folder / file.stem)
    lines = [line for line in file.read_text("utf-8").splitlines() if not line.startswith("#")]
    options = Options(seed=1)
    if lines[0].startswith("words: "):
        pack = folder / f"{file.stem}.txt"
        pack.write_text(lines.pop(0).removeprefix("words: ").replace(", ", "\n"), "utf-8")
        options = options._replace(pack=str(pack), in_order=True)
    typist, counts = Typist(options, prints), Counter[str]()
    for words, meanings in (line.split(" => ") for line in lines):
        counts[typist.say(words, meanings.split("|"))] += 1
    typist.close()
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.five_tables", description=__doc__)
    parser.add_argument("--transcript", action="store_true")
    prints, missed = parser.parse_args().transcript, False
    with tempfile.TemporaryDirectory() as folder:
        for file in sorted(Path(__file__).with_name("tables").glob("*.txt")):
            counts = play(file, Path(folder), prints)
            at_once, in_all = counts["at once"] / counts.total(), 1 - counts["missed"] / counts.total()
            print(f"{file.stem}: of {counts.total()} lines, {at_once:.0%} at once and {in_all:.0%} after one yes")
            missed |= at_once < AT_ONCE or in_all < AFTER_A_YES
    return missed


if __name__ == "__main__":
    sys.exit(main())
