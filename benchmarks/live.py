"""`wofhost listen` on the audio loop: how soon it replies, with and without the screen, and what it costs to wait.

    python -m benchmarks.live RECORDINGS

The reply time runs from the end of the player's speech at the microphone to the first sound at the speaker.
"""

import argparse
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

from benchmarks.hearing.recordings import read_manifest
from host.app.pauses import MOVE_SILENCE
from host.audio.files import RATE, Audio, read_audio
from host.audio.utterances import LETTER_SILENCE, utterances_in
from tests import browser
from tests.audio_loop import TABLE, AudioLoop
from tests.table import ScriptedTable, synthetic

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


def reply_times(table: ScriptedTable, clips: list[Audio]) -> list[float]:
    microphone, times = table.loop.record(TABLE), []
    for audio in clips:
        started = time.monotonic()
        speech = utterances_in(audio)[-1].end - int(np.argmax(np.abs(audio) > _LOUD)) / RATE
        reply = table.speak(audio)
        ended = microphone.wait_for_sound(started) + speech
        if reply and reply["say"]:
            times.append(table.speaker.wait_for_sound(started) - ended)
            table.type("undo")
    return times


def summary(name: str, times: list[float], silence: float = LETTER_SILENCE) -> float:
    median, ninth = statistics.median(times), statistics.quantiles(times, n=10)[-1]
    print(
        f"{name:34}{len(times):3} replies: median {median * 1000:.0f} ms ({median / silence:.2f} silences), "
        f"90% under {ninth * 1000:.0f} ms"
    )
    return median


def idle_cost(table: ScriptedTable) -> tuple[float, float]:
    """Megabytes, and the share of one core, for the host and its child processes."""
    host = psutil.Process(table.process.pid)
    family = [host, *host.children(recursive=True)]
    before = sum(sum(process.cpu_times()[:2]) for process in family)
    time.sleep(_IDLE_SECONDS)
    share = (sum(sum(process.cpu_times()[:2]) for process in family) - before) / _IDLE_SECONDS
    return sum(process.memory_info().rss for process in family) / 1e6, share


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.live", description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--clips", type=int, default=20)
    options = parser.parse_args()
    listed = [clip for clip in read_manifest(options.recordings) if clip.kind == "letter"]
    letters = [read_audio(options.recordings / clip.path) for clip in random.Random(0).sample(listed, options.clips)]
    letters = [audio * (0.5 / np.abs(audio).max()) for audio in letters if utterances_in(audio)]
    with hosting("hangman") as table:
        plain = summary("A lone letter", reply_times(table, letters))
    with hosting("hangman", screen=True) as table:
        with_screen = summary("A lone letter, the screen open", reply_times(table, letters))
    with hosting("hangman", "sounds: false") as table:
        summary("A lone letter, sounds off", reply_times(table, letters))
    with hosting("wheel") as table:
        amounts = [synthetic(amount, voice) for amount in _AMOUNTS for voice in ("rms", "slt")]
        summary("An amount (synthetic)", reply_times(table, amounts), MOVE_SILENCE)
        table.type("solve")
        table.speak(synthetic("The quick brown fox jumps over the lazy dog."))  # the judge needs the most memory
        megabytes, share = idle_cost(table)
    print(f"The screen changes the reply time by {with_screen / plain - 1:+.0%}")
    print(f"In a quiet room: {megabytes:.0f} MB, {share:.1%} of one core")
    sys.exit(plain > 1.5 * LETTER_SILENCE or with_screen > 1.2 * plain or megabytes >= 600 or share >= 0.1)


if __name__ == "__main__":
    main()
