"""Does the host hear itself, and does it hear a player who answers promptly or interrupts?

    python -m benchmarks.echo [FOLDER...] [--loop] [--lines N]

The host's speech comes back through a simulated room, and each player says a letter.
With --loop the real speaker and microphone run on the PulseAudio loop, in real time. Without it the same front end
runs on the sound's own clock, which is quicker and repeatable.
"""

import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import cycle, islice

import numpy as np
from scipy.signal import fftconvolve

from benchmarks import simulated_laptop as laptop
from benchmarks.audio_loop import SPEAKER, TABLE, AudioLoop
from benchmarks.places import arguments
from benchmarks.simulated_laptop import PLAYER_DB, Room
from host.audio.files import RATE, Audio
from host.audio.input.capture import Capture
from host.audio.input.front_end import Said, SpeechStarted
from host.audio.output.announcer import Announcer
from host.audio.output.voice import Voice
from host.saying.pronunciation import mark_letters
from host.saying.speech import Sentence, Speech
from host.storage.settings import Settings

LINES = [
    mark_letters(line)
    for line in (
        "Two Rs. Windows 3 and 17. Pay Ann $1,200. Go again.",
        "No T, sorry. Draw the left arm. Over to Bob.",
        "The category is Around the House. Word 1: five letters.",
        "Bankrupt. Bad luck! Collect $600 from Bob. Ann's turn.",
        "That's it! RAIN OR SHINE. Ann banks $900. Round 2 of 4.",
        "Called so far: R, S, T and E. Was that B as in boy?",
    )
]
ECHO_DB = (-6, 0, 10)
"""The host's loudness at the microphone, against a player's."""
INTERRUPTIBLE = Settings(interrupt_by_voice=True)
INTERRUPTS_AFTER = 1.0


def on_its_own_clock(room: Room, letters: list[Audio], lines: list[Audio]) -> None:
    padded = [np.pad(line, (RATE, 2 * RATE)) for line in islice(cycle(lines), len(letters))]
    played = np.concatenate(padded)
    ends = np.cumsum([len(line) for line in padded]) / RATE - 2

    def listen(settings: Settings, echo: float, delay: float = 0, wait: float | None = None) -> list[Said]:
        sound = laptop.hiss(len(played)) + laptop.echo_of(played, room, PLAYER_DB + echo, delay)
        for end, letter in zip(ends, letters, strict=True) if wait is not None else ():
            sound[round((end + (wait or 0)) * RATE) :][: len(letter)] += letter
        return [event for event in laptop.listen_to(sound, played, settings) if isinstance(event, Said)]

    print(f"The host alone, {len(ends)} lines: times heard, with the gate and with interruption")
    for echo, delay in ((0, 0), (10, 0), (14, 0), (10, 0.15), (10, 0.35)):
        counts = [len(listen(settings, echo, delay)) for settings in (Settings(), INTERRUPTIBLE)]
        print(f"  echo {echo:+} dB, {delay * 1000:.0f} ms of unreported latency: {counts[0]}, {counts[1]}", flush=True)
    print(f"{len(ends)} letters, echo +10 dB, by their start against the host's end")
    for wait in (-0.2, -0.1, 0, 0.1, 0.2, 0.3):
        heard = listen(Settings(), 10, wait=wait)
        unmarked = [answer for answer in heard if not answer.clipped]
        whole = sum(_holds_start(answer, ends + wait) for answer in unmarked)
        print(
            f"  {wait * 1000:+.0f} ms: {whole} whole, {len(heard) - len(unmarked)} marked as clipped, "
            f"{len(unmarked) - whole} clipped but not marked",
            flush=True,
        )


def _holds_start(answer: Said, starts: Audio) -> bool:
    first_sample = answer.end + 0.16 - len(answer.utterance.audio) / RATE
    return bool(first_sample <= starts[np.abs(starts - answer.start).argmin()] + 0.03)


@contextmanager
def fed_back(loop: AudioLoop, response: Audio) -> Iterator[None]:
    """Whatever the speaker plays arrives at the microphone through the room."""
    raw = ["--raw", "--format=float32le", "--channels=1", f"--rate={RATE}"]
    listen = ["pacat", "--record", "-d", f"{SPEAKER}.monitor", "--latency-msec=20", *raw]
    speak = ["pacat", "-d", TABLE, "--latency-msec=60", *raw]
    source = subprocess.Popen(listen, env=loop.environment, stdout=subprocess.PIPE)
    sink = subprocess.Popen(speak, env=loop.environment, stdin=subprocess.PIPE, bufsize=0)

    def relay() -> None:
        assert source.stdout
        assert sink.stdin
        size = RATE // 50
        ringing, noise = (
            np.zeros(len(response) + size - 1, np.float32),
            cycle(laptop.hiss(size * 500).reshape(-1, size)),
        )
        sink.stdin.write(bytes(4 * 2 * size))
        while len(data := source.stdout.read(4 * size)) == 4 * size:
            ringing += fftconvolve(laptop.small_speaker(np.frombuffer(data, np.float32)), response)
            sink.stdin.write((ringing[:size] + next(noise)).tobytes())
            ringing = np.pad(ringing[size:], (0, size))

    thread = threading.Thread(target=relay)
    thread.start()
    try:
        yield
    finally:
        source.terminate()
        thread.join()
        sink.terminate()
        source.wait()
        sink.wait()


def on_the_loop(loop: AudioLoop, settings: Settings, letters: list[Audio]) -> str:
    events: list[object] = []
    with (
        closing(Announcer(settings, print)) as announcer,
        closing(Capture(settings, announcer, events.append)) as capture,
    ):
        capture.start()
        capture.microphone.settled.wait()
        speeches = [Speech((Sentence(line),), sound="hit") for line in islice(cycle(LINES), len(letters))]
        for speech in speeches:
            announcer.say(speech)
            announcer.wait()
            time.sleep(0.8)
        cuts = sum(isinstance(event, SpeechStarted) and event.interrupts for event in events)
        heard = sum(isinstance(event, Said) for event in events)
        caught = 0
        for speech, letter in zip(speeches, letters, strict=True):
            announcer.say(speech)
            time.sleep(INTERRUPTS_AFTER)
            events.clear()
            loop.play(letter)
            time.sleep(0.3)
            caught += any(isinstance(event, SpeechStarted) and event.interrupts for event in events)
            announcer.wait()
            time.sleep(0.8)
    count = len(letters)
    return f"in {count} lines it cut itself short {cuts} times and heard itself {heard}; caught {caught} of {count}"


def main() -> None:
    parser = arguments("echo", __doc__)
    parser.add_argument("--loop", action="store_true")
    parser.add_argument("--lines", type=int, default=10)
    parser.add_argument("--echo", type=int, nargs="+", default=ECHO_DB, help="with --loop: levels in dB")
    parser.add_argument("--engine", choices=["auto", "piper", "system"], default="auto")
    options = parser.parse_args()
    room, settings = laptop.living_room(), replace(INTERRUPTIBLE, voice_engine=options.engine)
    clips = laptop.recorded(options.folders, "letter", options.lines)
    letters = [laptop.from_a_seat(clip, room) for _, clip in clips]
    with closing(Voice(settings, print)) as voice:
        print(f"Voice: {voice.name}")
        lines = [clip.trimmed().at(RATE) for line in LINES if (clip := voice.synthesize_all(line))]
    if not options.loop:
        on_its_own_clock(room, letters, lines)
        return
    unscaled = laptop.speech_level(fftconvolve(laptop.small_speaker(np.concatenate(lines)), room.speaker))
    with AudioLoop() as loop:
        os.environ.update(loop.variables)
        for echo in options.echo:
            with fed_back(loop, room.speaker * np.float32(10 ** ((PLAYER_DB + echo - unscaled) / 20))):
                print(f"echo {echo:+} dB: {on_the_loop(loop, settings, letters)}", flush=True)


if __name__ == "__main__":
    main()
