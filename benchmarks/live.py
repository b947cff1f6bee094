"""`wofhost listen` on the audio loop: how soon it replies, with and without the screen, and what it costs to wait.

    python -m benchmarks.live FOLDER...

The reply time runs from the end of the player's speech at the microphone to the first sound at the speaker.
"""

import os
import random
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
import psutil

from benchmarks.figures import at_most, show
from benchmarks.places import Place, arguments
from host.audio.files import RATE, Audio
from host.audio.input.endpointing import utterances_in
from tests import browser
from tests.audio_loop import TABLE, AudioLoop
from tests.table import ScriptedTable, synthetic

TARGETS = {
    **{f"{name}: median ms": at_most(500, 500) for name in ("letter", "letter, screen open", "letter, sounds off")},
    "amount: median ms": at_most(750, 750),
    "solution: median ms": at_most(1500, 1500),
    "waiting: megabytes": at_most(600, 600),
    "waiting: per cent of a core": at_most(10, 10),
}

_LOUD = 0.01
_IDLE_SECONDS = 30
_AMOUNTS = ("Three hundred.", "Five hundred.", "Six fifty.", "Nine hundred.", "Two hundred.", "One thousand.")


@contextmanager
def hosting(game: str, config: str = "", screen: bool = False) -> Iterator[ScriptedTable]:
    with ExitStack() as stack:
        os.environ["WOFHOST_HOME"] = home = stack.enter_context(tempfile.TemporaryDirectory())
        Path(home, "config.yaml").write_text(config)
        loop = stack.enter_context(AudioLoop())
        stack.enter_context(loop.room_tone())
        options = ["--game", game, "--players", "Ann,Bob", "--first", "Ann", "--seed", "1"]
        options += ["--screen", "--no-browser", "--port", "0"] * screen
        table = stack.enter_context(ScriptedTable(loop, *options))
        if screen:
            address = re.findall(r"http://\S+/", table.transcript)[0]
            browser.open_screen(stack.enter_context(browser.chromium()), address)
        yield table


def reply_times(table: ScriptedTable, clips: list[Audio], first: str = "") -> list[float]:
    """`first` is typed before each."""
    microphone, times = table.loop.record(TABLE), []
    for audio in clips:
        if first and table.state["expecting"] == "move":
            table.type(first)
        started = time.monotonic()
        speech = utterances_in(audio)[-1].end - int(np.argmax(np.abs(audio) > _LOUD)) / RATE
        reply = table.speak(audio)
        ended = microphone.wait_for_sound(started) + speech
        if reply and reply["say"]:
            times.append(table.speaker.wait_for_sound(started) - ended)
            table.type("undo")  # it drops a question or an echo too
    return times


def summary(name: str, times: list[float]) -> dict[str, float]:
    median, ninth = statistics.median(times), statistics.quantiles(times, n=10, method="inclusive")[-1]
    return {f"{name}: median ms": 1000 * median, f"{name}: 90% under": 1000 * ninth}


def idle_cost(table: ScriptedTable) -> tuple[float, float]:
    """Megabytes, and the share of one core, for the host and its child processes."""
    host = psutil.Process(table.process.pid)
    family = [host, *host.children(recursive=True)]
    before = sum(sum(process.cpu_times()[:2]) for process in family)
    time.sleep(_IDLE_SECONDS)
    share = (sum(sum(process.cpu_times()[:2]) for process in family) - before) / _IDLE_SECONDS
    return sum(process.memory_info().rss for process in family) / 1e6, share


def main() -> bool:
    parser = arguments("live", __doc__)
    parser.add_argument("--clips", type=int, default=12)
    options = parser.parse_args()
    place, rng = Place("close", options.folders), random.Random(0)

    def some(kind: str, count: int) -> list[Audio]:
        clips = rng.sample([clip.audio for clip in place.clips if clip.kind == kind], count)
        return [audio * (0.5 / np.abs(audio).max()) for audio in clips if utterances_in(audio)]

    letters, figures = some("letter", options.clips), dict[str, float]()
    for name, config, screen in (
        ("", "", False),
        (", screen open", "", True),
        (", sounds off", "sounds: false", False),
    ):
        with hosting("hangman", config, screen) as table:
            figures |= summary(f"letter{name}", reply_times(table, letters))
    with hosting("wheel") as table:
        figures |= summary("amount", reply_times(table, [synthetic(amount) for amount in _AMOUNTS]))
        figures |= summary("solution", reply_times(table, some("phrase", options.clips // 2), first="solve"))
        megabytes, share = idle_cost(table)
    return show(
        {"table": figures | {"waiting: megabytes": megabytes, "waiting: per cent of a core": 100 * share}}, TARGETS
    )


if __name__ == "__main__":
    sys.exit(not main())
