"""How soon `wofhost play` shows its first prompt, against the time that Python needs to import typer, rich and yaml.

python -m benchmarks.startup
"""

import compileall
import os
import pty
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import host

RUNS = 31
TARGET = 2.0
PLAY = [str(Path(sys.executable).with_name("wofhost")), "play"]
GAME = [*PLAY, "--game", "wheel", "--players", "Ann,Bob", "--first", "Ann"]


def imports() -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import typer, rich, yaml"], check=True)
    return time.perf_counter() - started


def first_prompt(command: list[str], prompt: bytes, at_a_terminal: bool) -> float:
    ours, theirs = pty.openpty() if at_a_terminal else os.pipe()
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "WOFHOST_HOME": home, "TERM": "xterm", "COLUMNS": "200", "LINES": "40"}
        started, seen = time.perf_counter(), b""
        process = subprocess.Popen(
            command, stdin=theirs if at_a_terminal else subprocess.PIPE, stdout=theirs, env=environment
        )
        os.close(theirs)
        while prompt not in seen:
            seen += os.read(ours, 65536) or sys.exit("wofhost ended with no prompt")
        elapsed = time.perf_counter() - started
        process.kill()
        process.communicate()
    os.close(ours)
    return elapsed


def main() -> None:
    compileall.compile_dir(Path(host.__file__).parent, quiet=1)  # as any install does
    cases: dict[str, Callable[[], float]] = {
        "import typer, rich, yaml": imports,
        "play, piped": lambda: first_prompt(PLAY, b"Wheel or Hangman?", at_a_terminal=False),
        "play, at a terminal": lambda: first_prompt(PLAY, b"Wheel or Hangman?", at_a_terminal=True),
        "a dealt game, piped": lambda: first_prompt(GAME, b"Ann starts", at_a_terminal=False),
        "a dealt game, at a terminal": lambda: first_prompt(GAME, b"Ann starts", at_a_terminal=True),
    }
    rounds = [[measure() for measure in cases.values()] for _ in range(RUNS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for name, median in zip(cases, medians, strict=True):
        print(f"{name:30} {median * 1000:5.0f} ms  {median / medians[0]:.2f}x")
    sys.exit(max(medians) > TARGET * medians[0])


if __name__ == "__main__":
    main()
