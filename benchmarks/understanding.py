"""How much of what a family might say is understood, on model-written lines.

The misses of `loose_lines.tsv` have guided the examples. No example may come from those of `held_out_lines.tsv`.

python -m benchmarks.understanding [--misses]
"""

import csv
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from host.dialogue.conversation import respond_to_keyboard
from host.dialogue.opening import open_game
from host.dialogue.settings import HostSettings
from host.dialogue.stage import GameStage, Reply
from host.rules.decide import begin
from host.rules.drawing import part_names
from host.rules.history import History, Step
from host.rules.puzzle import Puzzle
from host.rules.state import Player, Rules, State
from host.storage.settings import Settings

TYPED_TARGETS = (0.88, 0.003, 1.0)
MOST_MILLISECONDS = 20
GUIDING, HELD_OUT = "loose_lines.tsv", "held_out_lines.tsv"

_DECK = tuple(Puzzle(answer, "Phrase") for answer in ("RAIN OR SHINE", "GARDEN HOSE", "APPLE PIE", "BLUE MOON", "KITE"))
_MOMENTS = {
    "wheel-move": ("300 R",),
    "wheel-consonant": ("300 R", "500"),
    "wheel-vowel": ("300 R", "buy a vowel"),
    "wheel-solution": ("300 R", "solve"),
    "wheel-token": ("free spin", "300 R", "300 Z"),
    "wheel-missed": ("300 R", "solve rain or snow"),
    "between-rounds": ("300 R", "solve rain or shine"),
    "game-over": ("play 1 round", "solve rain or shine"),
    "hangman": ("R",),
    "hangman-over": ("play 1 round", "R", "give up", "yes"),
}


class Row(NamedTuple):
    moment: str
    line: str
    meaning: str


class Result(NamedTuple):
    row: Row
    reply: Reply[GameStage]
    understood: bool
    """As it was meant, at once or after one yes."""
    harmed: bool
    """It changed the game wrongly, with no echo or question."""


def rows(name: str = GUIDING) -> list[Row]:
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as file:
        return [Row(**row) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]


@cache
def table_at(moment: str) -> GameStage:
    game = "hangman" if moment.startswith("hangman") else "wheel"
    rules = Rules(game=game, parts=part_names(6) if game == "hangman" else (), rounds=4, rounds_wanted=4)
    state = State(rules, tuple(map(Player, ("Ann", "Bob", "Cy"))), _DECK)
    settings = HostSettings(wheel=Settings().spare_wheel, host_name=Settings().host_name)
    table = open_game(GameStage(History(state, Step("", begin(state, 0))), settings=settings)).stage
    for line in _MOMENTS[moment]:
        table = respond_to_keyboard(table, line).stage
    return table


def judge(row: Row, reply: Reply[GameStage]) -> Result:
    before = table_at(row.moment)
    meant = None if row.meaning == "chatter" else respond_to_keyboard(before, row.meaning).understood or row.meaning
    right = meant is not None and (reply.understood or "").casefold() == meant.casefold()
    if right and reply.outcome == "asked":
        right = respond_to_keyboard(reply.stage, "yes").outcome != "asked"
    changed = reply.effect is not None or reply.stage.state != before.state
    return Result(row, reply, right, harmed=changed and not right)


def report(results: Iterable[Result], targets: tuple[float, float, float]) -> bool:
    """Print the totals, and return True if the targets were met."""
    every = list(results)
    requests = [result for result in every if result.row.meaning != "chatter"]
    chatter = [result for result in every if result.row.meaning == "chatter"]
    measures: list[tuple[str, list[Result], Callable[[Result], bool]]] = [
        ("understood as meant", requests, lambda result: result.understood),
        ("changed the game wrongly, unasked", every, lambda result: result.harmed),
        ("chatter that got a reply", chatter, lambda result: bool(result.reply.speech.sentences)),
    ]
    shares = []
    for (name, among, counts), target in zip(measures, targets, strict=True):
        count = sum(map(counts, among))
        shares.append(count / max(len(among), 1))
        print(f"{name}: {count} of {len(among)}, {shares[-1]:.1%} (target {target:.1%})")
    return shares[0] >= targets[0] and shares[1] <= targets[1] and shares[2] <= targets[2]


def list_misses(results: Iterable[Result]) -> None:
    """Print each request that was not understood and, after a mark, each line that did harm."""
    for row, reply, understood, harmed in results:
        if harmed or (row.meaning != "chatter" and not understood):
            print("!" * harmed + f"{row.moment} | {row.line} | {row.meaning} | {reply.outcome}: {reply.understood}")


def main() -> None:
    met, milliseconds = True, []
    for title, name in (("Lines that have guided the examples:", GUIDING), ("Held out:", HELD_OUT)):
        print(title)
        results = []
        for row in rows(name):
            table, start = table_at(row.moment), time.process_time()
            reply = respond_to_keyboard(table, row.line)
            milliseconds.append(1000 * (time.process_time() - start))
            results.append(judge(row, reply))
        met &= report(results, TYPED_TARGETS)
        if "--misses" in sys.argv and name != HELD_OUT:
            list_misses(results)
    slow = statistics.quantiles(milliseconds, n=100)[-1]
    median = statistics.median(milliseconds)
    print(
        f"processor time for a line: median {median:.1f} ms, 99% under {slow:.1f} ms, most {max(milliseconds):.0f} ms"
    )
    sys.exit(not met or slow >= MOST_MILLISECONDS)


if __name__ == "__main__":
    main()
