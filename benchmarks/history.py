"""How long the host takes to answer when there are 2,000 saved games.

    python -m benchmarks.history [--games 2000] [--distinct 200] [--runs 5]

Random four-round games of Wheel and Hangman are played to the end, one to an evening, and each is copied until there
are enough. Every timing is of a fresh process on a fresh copy of that folder, from its start to its answer; the
request's is from the line to its reply. Exits 1 if a median misses its target.
"""

import argparse
import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from host.app.inputs import Typed
from host.app.loop import Loop
from host.app.session import Session
from host.dialogue.options import Options
from host.dialogue.stage import GameStage
from host.rules.puzzle import CONSONANTS
from host.storage.settings import Settings

COMMAND = (sys.executable, "-m", "host")
HANGMAN = ("play", "--json", "--game", "hangman", "--players", "Ann,Bob")


def play_a_game(seed: int) -> None:
    chance, game = random.Random(seed), ("wheel", "hangman")[seed % 2]
    session = Session(Options(game, ("Ann", "Bob"), first="Ann", rounds=4, seed=seed), Settings())
    loop = Loop(session)
    loop.open(session.open())
    while isinstance(stage := session.stage, GameStage) and not loop.finished:
        now = stage.state.round
        assert now.puzzle
        letter = chance.choice(sorted(CONSONANTS - {*now.called}) or ["B"])
        if stage.question or stage.state.expecting == "over":
            line = "yes" if stage.question else "no"
        elif len(now.called) >= 8 or "consonants" in now.ran_out:
            line = f"solve {now.puzzle.text}"
        else:
            line = f"300 {letter}" if game == "wheel" else letter
        loop.take(Typed(line))
    session.close()


def fill(home: Path, games: int, distinct: int) -> None:
    (home / "games").mkdir(parents=True)
    (home / "evenings").mkdir()
    os.environ["WOFHOST_HOME"] = str(played := home.with_name("played"))
    for seed in range(distinct):
        play_a_game(seed)
        (game,), (evening,) = played.glob("games/*"), played.glob("evenings/*")
        for number in range(seed * games // distinct, (seed + 1) * games // distinct):
            name = f"20200101-000000-{number:08x}"
            shutil.copy(game, home / "games" / f"{name}.jsonl")
            (home / "evenings" / f"{name}.json").write_text(evening.read_text().replace(game.stem, name))
        game.unlink()
        evening.unlink()


def seconds_to_finish(*arguments: str, expected: str) -> float:
    started = time.perf_counter()
    done = subprocess.run([*COMMAND, *arguments], input="", capture_output=True, text=True, check=False)
    seconds = time.perf_counter() - started
    assert expected in done.stdout + done.stderr, done
    return seconds


def seconds_to_play_the_missed_words() -> float:
    with subprocess.Popen([*COMMAND, *HANGMAN], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin and process.stdout
        process.stdout.readline()
        for line in ("give up", "yes", "play the missed words"):
            started = time.perf_counter()
            print(line, file=process.stdin, flush=True)
            reply = json.loads(process.stdout.readline())
        seconds = time.perf_counter() - started
    assert reply["state"]["expecting"] == "letter", reply
    return seconds


TIMINGS: dict[str, tuple[Callable[[], float], float]] = {
    "--resume with nothing waiting": (lambda: seconds_to_finish("play", "--resume", expected="No unfinished game"), 1),
    "--missed": (lambda: seconds_to_finish(*HANGMAN, "--missed", expected='"opened"'), 1),
    "play the missed words": (seconds_to_play_the_missed_words, 1),
    "stats": (lambda: seconds_to_finish("stats", expected="Ann"), 2),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--distinct", type=int, default=200)
    parser.add_argument("--runs", type=int, default=5)
    given, met = parser.parse_args(), True
    with tempfile.TemporaryDirectory() as folder:
        fill(history := Path(folder, "history"), given.games, min(given.distinct, given.games))
        os.environ["WOFHOST_HOME"] = str(home := Path(folder, "home"))
        for name, (timed, target) in TIMINGS.items():
            times = []
            for _ in range(given.runs):
                shutil.copytree(history, home, copy_function=os.link)
                times.append(timed())
                shutil.rmtree(home)
            met &= (median := statistics.median(times)) <= target
            print(f"{name:32}{median:6.2f} s   at most {target} s{'' if median <= target else '   MISSED'}")
    sys.exit(0 if met else 1)


if __name__ == "__main__":
    main()
