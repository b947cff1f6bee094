"""How long the host talks before it listens again, from the synthesized sound of whole simulated games.

    python -m benchmarks.replies [--engine piper|system] [--games N] [--transcript]

A reply's news lasts from the start of its tune to the end of its last word. The microphone is then open for at least
`FOLLOW_UP_AFTER` seconds. The targets are for Hangman letters, but for the one that ends the word.
"""

import argparse
import random
import statistics
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache
from typing import NamedTuple

from benchmarks.players import new_session, next_move, table_of
from host.audio.output.announcer import Sound, script_for
from host.audio.output.voice import Chunk, Voice
from host.dialogue.conversation import respond_to_line
from host.rules.state import Expecting
from host.saying.speech import Speech, When
from host.storage.settings import Settings

TARGETS = {("hangman", "paper"): 2.4, ("hangman", "screen"): 1.4}
"""For the median, in the natural voice."""
_MARKS = {When.NOW: "{}", When.LATER: "[{}]", When.NEVER: "({})"}


class Said(NamedTuple):
    line: str
    speech: Speech
    in_play: bool
    """The round was under way before the line, and still is."""


def exchanges(game: str, played: str, games: int) -> Iterator[Said]:
    """Yield every reply. Each game is a new evening, so the table never starts with a habit."""
    for seed in range(games):
        rng, session = random.Random(seed), new_session(game, seed, Settings(by_ear=played == "by ear"))
        if played == "screen":
            session.use_screen()
        yield Said("", session.open().speech, in_play=False)
        while (stage := table_of(session)).state.expecting is not Expecting.OVER:
            line = "ready" if stage.waiting else next_move(stage, rng)
            reply = session.settle(respond_to_line(stage, line))
            same_round = len(table_of(session).state.results) == len(stage.state.results)
            yield Said(line, reply.speech, same_round and line not in ("ready", "solve"))


def seconds_of(speech: Speech, voice: Voice, length: Callable[[str], float]) -> float:
    """Return the time from the first sound to the last, laid out as the speaker plays it."""
    total = quiet = 0.0
    for step in script_for(speech, voice):
        if isinstance(step, Chunk | Sound):
            total += max(quiet, step.gap) * bool(total)
            total += length(step.words) if isinstance(step, Chunk) else step.clip.seconds
        quiet = 0.0 if isinstance(step, Chunk | Sound) else step.seconds
    return total


def measure(engine: str, games: int) -> bool:
    """Print a line for each way to play. Return True if the targets are met."""
    met = True
    with closing(Voice(Settings(voice_engine=engine), print)) as voice:

        @cache
        def length(words: str) -> float:
            return clip.seconds if (clip := voice.speak(words)) else sys.exit("The voice failed.")

        for game, count in (("hangman", games), ("wheel", max(1, games // 10))):
            for played in ("paper", "screen", "by ear"):
                moves = [said.speech.split()[0] for said in exchanges(game, played, count) if said.in_play]
                lengths = [seconds_of(news, voice, length) for news in moves]
                median, ninth = statistics.median(lengths), statistics.quantiles(lengths, n=10)[-1]
                line = f"{game:8}{played:7}{len(lengths):4} moves: median {median:.2f} s, 90% within {ninth:.2f} s"
                if target := TARGETS.get((game, played)):
                    line += f", {statistics.mean(each <= target for each in lengths):.0%} within the target {target} s"
                    met &= median <= target
                print(line, flush=True)
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", choices=["piper", "system"], default="piper")
    parser.add_argument("--games", type=int, default=30, help="of Hangman, and a tenth as many of Wheel")
    parser.add_argument("--transcript", action="store_true", help="[said after a pause] (only shown)")
    arguments = parser.parse_args()
    if not arguments.transcript:
        sys.exit(not measure(arguments.engine, arguments.games))
    for game in ("hangman", "wheel"):
        for played in ("paper", "screen", "by ear"):
            for said in exchanges(game, played, arguments.games):
                print(f"{said.line:>14} |", *(_MARKS[each.when].format(each.shown) for each in said.speech.sentences))


if __name__ == "__main__":
    main()
