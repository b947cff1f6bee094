"""Processor time and memory to open packs of 10,000 and 100,000 puzzles, and to open the default pack.

    python benchmarks/packs.py [--runs 3]

Each opening is a fresh process. Exits 1 if ten times the puzzles cost over fifteen times the time or the memory.
"""

import argparse
import csv
import json
import random
import resource
import statistics
import string
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIZES = (10_000, 100_000)
FORMATS = ("yaml", "json", "csv", "xlsx", "txt")
GROWTH_ALLOWED = 15
CATEGORIES = ("Phrase", "Thing", "Place", "Animal")


def write_pack(path: Path, size: int) -> None:
    chance = random.Random(size)
    words = ["".join(chance.choices(string.ascii_uppercase, k=chance.randint(4, 9))) for _ in range(5000)]
    rows = [(chance.choice(CATEGORIES), " ".join(chance.choices(words, k=3))) for _ in range(size)]
    if path.suffix == ".yaml":
        path.write_text("puzzles:\n" + "".join(f"  - category: {c}\n    answer: {a}\n" for c, a in rows))
    elif path.suffix == ".json":
        path.write_text(json.dumps({"puzzles": [{"category": c, "answer": a} for c, a in rows]}, indent=1))
    elif path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows([("category", "answer"), *rows])
    elif path.suffix == ".txt":
        path.write_text("".join(f"{answer}\n" for _, answer in rows))
    else:
        import openpyxl  # Late, so that the child that is measured does not load it early.

        book = openpyxl.Workbook(write_only=True)
        sheet = book.create_sheet()
        for row in [("category", "answer"), *rows]:
            sheet.append(row)
        book.save(path)


def peak_megabytes() -> float:
    status = Path("/proc/self/status")
    if status.exists():  # On Linux, getrusage starts from the parent's peak.
        return int(status.read_text().split("VmHWM:")[1].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2


def open_once(file: str, warm_up: str | None) -> None:
    """Open a pack and print its cost. A tiny pack is opened first, so that imports do not flatter the smaller size."""
    import host.rules.puzzle  # A game has loaded these before it opens its pack.
    import host.storage.paths  # noqa: F401

    start = time.process_time()
    from host.packs import open_pack

    if warm_up:
        open_pack(warm_up, "wheel")
        start = time.process_time()
    before = peak_megabytes()
    pack = open_pack(file, "wheel")
    print(json.dumps([time.process_time() - start, peak_megabytes() - before, len(pack.puzzles)]))


def measure(runs: int, *arguments: str) -> tuple[float, float, int]:
    """Return the median seconds and megabytes, and the number of puzzles."""
    command = [sys.executable, __file__, "--open", *arguments]
    seconds, megabytes, counts = zip(*(json.loads(subprocess.check_output(command)) for _ in range(runs)), strict=True)
    return statistics.median(seconds), statistics.median(megabytes), min(counts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--open", help=argparse.SUPPRESS)
    parser.add_argument("--warm-up", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.open:
        open_once(options.open, options.warm_up)
        return 0

    in_step = True
    print("| Format | 10,000 | 100,000 | Time grows | Memory grows |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for kind in FORMATS:
            files = {size: Path(folder, f"{size}.{kind}") for size in (5, *SIZES)}
            for size, path in files.items():
                write_pack(path, size)
            small, large = (measure(options.runs, str(files[size]), "--warm-up", str(files[5])) for size in SIZES)
            if (small[2], large[2]) != SIZES:
                raise SystemExit(f"{kind}: read {small[2]} and {large[2]} puzzles, not {SIZES}")
            growth = large[0] / small[0], large[1] / small[1]
            in_step &= max(growth) <= GROWTH_ALLOWED
            costs = " | ".join(f"{seconds:.2f} s, {megabytes:.0f} MB" for seconds, megabytes, _ in (small, large))
            print(f"| {kind} | {costs} | {growth[0]:.1f} times | {growth[1]:.1f} times |", flush=True)
    seconds, _, count = measure(max(options.runs, 9), "wheel")
    print(f"\nThe default pack ({count} puzzles) opens in {1000 * seconds:.1f} ms, imports included.")
    return 0 if in_step else 1


if __name__ == "__main__":
    sys.exit(main())
