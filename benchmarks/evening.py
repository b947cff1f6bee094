"""Hours of simulated table audio through one listening loop: memory and delay must stay flat.

    python -m benchmarks.evening [FOLDER...] [--hours 3]

Games follow one another, saved as they go, with table talk and quiet between the moves. Every reply is
synthesized but not played. Delay runs from the end of the closing silence to the reply.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from benchmarks.places import Place, arguments
from benchmarks.players import next_move, table_of
from benchmarks.table_voices import TableVoices
from host.app.inputs import Clicked, Input, Spoken
from host.app.loop import Loop
from host.app.playback import play_back
from host.app.session import Session
from host.app.speech_input import SpeechInput
from host.audio.files import RATE, Audio
from host.audio.output.voice import Voice
from host.dialogue.options import Options
from host.dialogue.stage import Reply
from host.hearing.recognizer import load_recognizer
from host.requests import Role
from host.storage.settings import Settings

PARTS = 6
MOST_GROWTH = {"memory": 1.05, "delay": 1.25}
"""From the second part, when the caches have filled, to the last."""


class WatchedLoop(Loop):
    def __init__(self, session: Session, voice: Voice, seconds: float) -> None:
        super().__init__(session)
        self.samples: dict[str, dict[int, list[float]]] = {figure: defaultdict(list) for figure in MOST_GROWTH}
        self._voice, self._seconds, self._said_at = voice, seconds, 0.0

    def take(self, arrival: Input) -> None:
        if isinstance(arrival, Spoken) and arrival.event:
            self._said_at = time.perf_counter()
        super().take(arrival)
        self.finished = False  # a stray "no" after a game must not end the evening

    def announce(self, reply: Reply[Any]) -> None:
        super().announce(reply)
        part = min(int(self.now() / self._seconds * PARTS), PARTS - 1)
        if part not in self.samples["memory"]:
            print(f"{self.now() / 60:.0f} minutes in: {psutil.Process().memory_info().rss / 1e6:.0f} MB")
        if self._said_at:
            self.samples["delay"][part].append((time.perf_counter() - self._said_at) * 1000)
            self._said_at = 0.0
        for sentence in reply.speech.sentences:
            self._voice.synthesize_all(sentence.text)
        self.samples["memory"][part].append(psutil.Process().memory_info().rss / 1e6)


def table_audio(loop: Loop, place: Place, seconds: float) -> Iterator[Audio]:
    rng, hiss = random.Random(0), np.random.default_rng(0).normal(0, 0.002, 20 * RATE).astype(np.float32)
    voices = TableVoices(place)
    while loop.now() < seconds:
        table = table_of(loop.session)
        line = "resume" if table.paused else next_move(table, rng)
        if question := table.question:  # a remark can draw a question about another game, which nobody wants
            is_wanted = question.intent.kind.role is Role.MOVE and not question.tries
            line = "yes" if table.moment.asking and is_wanted else "cancel"
        said = voices.find("letter amount move yesno", line, rng)
        if line.startswith("solve ") and rng.random() < 0.5:  # no voice here can say it, but the judge should work
            said = voices.solution(rng.choice(sorted(voices.solutions)))
        if said:
            yield place.sound(said.audio, said.name, rng.randrange(100))
        else:
            loop.take(Clicked(line))
        yield hiss[: int(rng.uniform(3, 14) * RATE)]
        if rng.random() < 0.2 and (said := voices.find("talk remark", "", rng)):
            yield place.sound(said.audio, said.name, rng.randrange(100))


def main() -> None:
    parser = arguments("evening", __doc__)
    parser.add_argument("--hours", type=float, default=0.5)
    options = parser.parse_args()
    seconds, settings = options.hours * 3600, Settings()
    place = Place("table", options.folders)
    with tempfile.TemporaryDirectory() as home, closing(Voice(settings, print)) as voice:
        os.environ["WOFHOST_HOME"] = home
        session = Session(Options("wheel", ("Ann", "Bob", "Cy"), first="Ann", seed=0), settings)
        loop = WatchedLoop(session, voice, seconds)
        loop.speech_input = SpeechInput(session, lambda: load_recognizer(settings), loop.post)
        loop.speech_input.worker.load()
        session.open()
        play_back(loop, table_audio(loop, place, seconds))
        session.close()
        print(
            f"{sum(map(len, loop.samples['delay'].values()))} utterances, {len(list(Path(home).glob('games/*')))} games"
        )
    growing = False
    for figure, unit in (("memory", "MB"), ("delay", "ms")):
        medians = [statistics.median(loop.samples[figure][part]) for part in range(PARTS)]
        peak = max(map(max, loop.samples[figure].values()))
        print(f"Median {figure} in each sixth, {unit}:", *(f"{median:.0f}" for median in medians), f"(peak {peak:.0f})")
        growing |= medians[-1] > MOST_GROWTH[figure] * medians[1]
    sys.exit(growing)


if __name__ == "__main__":
    main()
