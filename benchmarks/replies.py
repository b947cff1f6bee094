"""How long the host talks: the spoken length of every reply in whole simulated games, pauses included.

python -m benchmarks.replies [--transcript]
"""

import random
import statistics
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import cache

from benchmarks.players import new_session, next_move, table_of
from host.audio.output.piper_voice import piper_installed
from host.audio.output.sounds import sound
from host.audio.output.voice import Voice
from host.dialogue.conversation import respond_to_line
from host.rules.state import Expecting
from host.saying.speech import Speech
from host.storage.settings import Settings

TARGET = 4.0
GAMES = {"wheel": 3, "hangman": 10}


def exchanges(game: str, settings: Settings) -> Iterator[tuple[str, Speech]]:
    for seed in range(GAMES[game]):
        rng, session = random.Random(seed), new_session(game, seed, settings)
        yield "", session.open().speech
        while (table := table_of(session)).state.expecting is not Expecting.OVER:
            line = next_move(table, rng)
            yield line, session.settle(respond_to_line(table, line)).speech


def measure(engine: str) -> float:
    """Prints a line for each game and style, and returns the longest median."""
    medians = []
    with closing(Voice(Settings(voice_engine=engine), print)) as voice:

        @cache
        def seconds(text: str) -> float:
            clips = [(phrase.gap, voice.speak(phrase.words)) for phrase in voice.phrases(text)]
            return sum(gap + (clip.seconds if clip else sys.exit("The voice failed.")) for gap, clip in clips)

        for game in GAMES:
            for style in ("full", "brief"):
                lengths = [
                    sum(seconds(sentence.text) + sentence.pause for sentence in speech.sentences)
                    + (sound(speech.sound).seconds if speech.sound else 0)
                    for _, speech in exchanges(game, Settings(style=style))
                ]
                medians.append(statistics.median(lengths))
                ninth = statistics.quantiles(lengths, n=10)[-1]
                print(
                    f"{engine:7}{game:8}{style:6}{len(lengths):4} replies: "
                    f"median {medians[-1]:.1f} s, 90% under {ninth:.1f} s",
                    flush=True,
                )
    return max(medians)


def main() -> None:
    if "--transcript" in sys.argv:
        for game in GAMES:
            for line, speech in exchanges(game, Settings()):
                print(f"{line:>14} | {speech.shown}")
    else:
        sys.exit(max(map(measure, ["piper"] * piper_installed() + ["system"])) >= TARGET)


if __name__ == "__main__":
    main()
