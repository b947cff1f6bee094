"""Tries everything that a game by voice needs, with the code that a game uses, and downloads nothing."""

import importlib
import queue
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import soxr

from host import console, native
from host.app.trial import try_recording
from host.audio import onnx
from host.audio.devices import NOUNS, DeviceError, Direction, devices, find, lasting_name
from host.audio.files import RATE, read_blocks
from host.audio.input.capture import Capture
from host.audio.input.front_end import Said
from host.audio.input.microphone import SILENCE_FIX, Microphone, News, decibels, meter
from host.audio.input.quality import GATED, NARROW, SILENT_PEAK, is_narrow
from host.audio.output.announcer import Announcer
from host.audio.output.piper_voice import piper_installed
from host.audio.stream import Block
from host.dialogue.policy import offers
from host.errors import UserError
from host.hearing.recognizer import Recognizer, load_recognizer
from host.saying.speech import Sentence, Speech, named
from host.storage import models, paths
from host.storage.config import config_path, load_settings
from host.storage.settings import Settings
from host.text import sanitize
from host.understanding.moment import Moment

LETTERS = "RKO"

_SAMPLE = f"This is your host. Two {named('R', plural=True)}."
_LEVEL_SECONDS = 2.0
_ANSWER_SECONDS = 8.0
_NOISY_DB = -35
_SLOW_MOVE_MS = 1000
_BAR = 30
_KNOWN_CLIP, _KNOWN_LINE = "models/three-hundred.flac", "300"
_A_MOVE = Moment("wheel", "move")
_A_LETTER = Moment("hangman", "letter")


class Doctor:
    def __init__(self, attended: bool) -> None:
        self._attended = attended
        self._faults = 0
        self._bad_setting = False

    def examine(self, config: Path | None, input_device: str | None, output_device: str | None) -> int:
        """Print each finding, and return the exit code: 0 if all is well, 2 for a bad setting, or else 1."""
        settings = self._check_config(config)
        self._check_storage()
        settings = replace(
            settings,
            input_device=self._list_devices("input", settings.input_device if input_device is None else input_device),
            output_device=self._list_devices(
                "output", settings.output_device if output_device is None else output_device
            ),
        )
        recognizer = self._check_recognizer(settings) if self._check_libraries(settings) else None
        with ExitStack() as stack:
            blocks: list[Block] = []
            news: list[News] = []
            # It is open while the host speaks, which opens a noise gate even with nobody there.
            with closing(Microphone(settings.input_device, blocks.append, news.append, lambda: True)) as microphone:
                microphone.start()
                microphone.settled.wait()
                announcer = self._check_voice(self._without_downloads(settings), stack)
                hears = self._check_microphone(microphone, blocks, news)
            if self._attended and hears and recognizer:
                self._check_letters(settings, announcer, recognizer)
            else:
                why = "they need a microphone and a recognizer" if self._attended else "nobody is there to say them"
                _show("note", "Letters", f"Not tried: {why}.")
        print(f"\n{self._faults} to fix. `wofhost play` needs no sound." if self._faults else "\nAll is well.")
        return 2 if self._bad_setting else min(self._faults, 1)

    def _fault(self, part: str, finding: str, bad_setting: bool = False) -> None:
        self._faults += 1
        self._bad_setting |= bad_setting
        _show("FAULT", part, finding)

    def _check_config(self, config: Path | None) -> Settings:
        try:
            settings = load_settings(config)
        except UserError as error:
            self._fault("Config", f"{error} The other checks use the default settings.", bad_setting=True)
            return Settings()
        _show("ok", "Config", str(config_path(config)))
        return settings

    def _check_storage(self) -> None:
        home = paths.home()
        try:
            nearest = next(folder for folder in (home, *home.absolute().parents) if folder.exists())
            with tempfile.TemporaryFile(dir=nearest, buffering=0) as file:
                file.write(bytes(65_536))
        except OSError as error:
            self._fault("Saves", f"I cannot write in {home}: {error.strerror}. Put that right, or set WOFHOST_HOME.")
        else:
            _show("ok", "Saves", str(home))

    def _list_devices(self, direction: Direction, wanted: str) -> str:
        """Print the devices, and return the choice that later checks should use. Those report a lack of devices."""
        part = f"{NOUNS[direction].capitalize()}s"
        try:
            lasting_name(direction, wanted)
        except UserError as error:
            self._fault(part, str(error), bad_setting=True)
            wanted = ""
        with suppress(DeviceError):
            chosen = find(direction, wanted)
            for device in devices(direction):
                _show("", part, f"{device.number} {device.name}{' (chosen)' if device == chosen else ''}")
                part = ""
        return wanted

    def _check_libraries(self, settings: Settings) -> bool:
        """Return True if the engine's libraries load. If not, there is no point in sending the user for a model."""
        try:
            onnx.runtime()
            importlib.import_module("vosk" if settings.engine == "vosk" else "host.hearing.whisper.engine")
        except Exception as error:
            self._fault("Recognizer", native.load_failure(error) or str(error))
            return False
        return True

    def _check_recognizer(self, settings: Settings) -> Recognizer | None:
        engine = settings.engine
        own_model = engine == "vosk" and settings.vosk_model
        try:
            if not own_model and not models.installed(engine):
                raise UserError(f"The {engine} model is missing or incomplete. Run: wofhost models get {engine}")
            recognizer = load_recognizer(settings)
            verdict = try_recording(read_blocks(paths.bundled(_KNOWN_CLIP)), recognizer, _A_MOVE)
        except UserError as error:
            self._fault("Recognizer", str(error))
        except Exception as error:
            self._fault("Recognizer", f"The {engine} engine failed ({type(error).__name__}). Reinstall wofhost.")
        else:
            if verdict.value == _KNOWN_LINE:
                _show("ok", "Recognizer", f"The {engine} model understood a test move in {verdict.ms / 1000:.2f} s.")
                if verdict.ms > _SLOW_MOVE_MS:
                    _show("note", "Recognizer", "That is slow. Close other programs, and turn off any battery saver.")
                return recognizer
            replace_it = f"Delete its folder in {paths.models()}, and run: wofhost models get {engine}"
            fix = "Check that vosk_model names an English model." if own_model else replace_it
            self._fault("Recognizer", f"The {engine} model did not understand a test recording. {fix}")
        return None

    def _without_downloads(self, settings: Settings) -> Settings:
        if settings.voice or settings.voice_engine == "system":
            return settings
        if not piper_installed():
            if settings.voice_engine == "auto":
                _show("note", "Voice", "For a more natural voice, install wofhost's natural extra.")
            return settings
        if models.is_intact("piper"):
            return settings
        finding = "The piper model is missing or damaged. Run: wofhost models get piper"
        if settings.voice_engine == "piper":
            self._fault("Voice", finding)
        else:
            _show("note", "Voice", finding)
        return replace(settings, voice_engine="system")

    def _check_voice(self, settings: Settings, stack: ExitStack) -> Announcer | None:
        news: list[str] = []
        try:
            announcer = stack.enter_context(closing(Announcer(settings, news.append)))
        except UserError as error:
            self._fault("Voice", str(error), bad_setting=True)
            return None
        announcer.speaker.settled.wait()
        speaks = announcer.voice.synthesize_all(_SAMPLE) is not None
        if speaks and not news:
            announcer.say(Speech((Sentence(_SAMPLE),), sound="hit"))
            announcer.wait()
        lost_speaker = [finding for finding in news if finding.startswith("I have no speaker")]
        for finding in news:
            self._fault("Speaker" if finding in lost_speaker else "Voice", finding)
        if speaks and news == lost_speaker:
            _show("ok", "Voice", announcer.voice.name)
        if news:
            return None
        if not settings.volume:
            self._fault("Speaker", "The setting volume is 0. Raise it in the config.")
        elif self._attended and not _agrees("Did you hear the host speak?"):
            self._fault("Speaker", "Turn up the volume and unmute it, or choose another with --output-device.")
        else:
            _show("ok", "Speaker", "It played the host's voice.")
        return announcer

    def _check_microphone(self, microphone: Microphone, blocks: list[Block], news: list[News]) -> bool:
        """Return True if it hears. `blocks` and `news` are what it has given so far, and go on growing."""
        first, shows_level = len(blocks), self._attended and console.is_terminal(1)
        if self._attended and microphone.alive:
            print("Say something, and watch the level.")
        until = time.monotonic() + _LEVEL_SECONDS * (2 if self._attended else 1)
        while microphone.alive and time.monotonic() < until:
            time.sleep(0.1)
            if blocks and shows_level:
                print(f"\r{_bar(decibels(blocks[-1].samples))}", end="", flush=True)
        if shows_level:
            print("\r" + " " * (_BAR + 2), end="\r")
        if microphone.lost:
            self._fault("Microphone", news[-1].text)
            return False
        sound = soxr.resample(np.concatenate([block.samples for block in blocks]), blocks[-1].rate, RATE)
        hears = self._judge_level(blocks[first - 1 :], is_silent=np.abs(sound).max() < SILENT_PEAK)
        for warning, applies in ((GATED, microphone.silences.bursts), (NARROW, is_narrow(sound))):
            if hears and applies:
                _show("note", "Microphone", warning)
        return hears

    def _judge_level(self, blocks: list[Block], is_silent: bool) -> bool:
        quiet, loud = np.percentile([decibels(block.samples) for block in blocks], [10, 100])
        sizes = np.abs(np.concatenate([block.samples for block in blocks]))
        level = f"Level {_bar(loud)} {quiet:.0f} dB at its quietest, {loud:.0f} dB at its loudest."
        if is_silent:
            self._fault("Microphone", f"It is silent. {SILENCE_FIX} {level}")
            return False
        if np.mean(sizes > 0.99) > 0.005:
            self._fault("Microphone", f"It is overloaded. Turn its input volume down in your sound settings. {level}")
        else:
            _show("ok", "Microphone", level)
        if quiet > _NOISY_DB:
            _show("note", "Microphone", "The room is noisy. For a loud party, set listening to key or name.")
        return True

    def _check_letters(self, settings: Settings, announcer: Announcer | None, recognizer: Recognizer) -> None:
        heard: queue.SimpleQueue[Said] = queue.SimpleQueue()
        capture = Capture(
            replace(settings, listening="open", interrupt_by_voice=False),
            announcer,
            lambda event: heard.put(event) if isinstance(event, Said) else None,
        )
        with closing(capture):
            capture.start()
            capture.microphone.settled.wait()
            results = [_try_letter(letter, announcer, heard, recognizer) for letter in LETTERS]
        right = sum(result == letter for result, letter in zip(results, LETTERS, strict=True))
        if not any(results):
            self._fault("Letters", "I heard none. Turn the input volume up, or choose another with --input-device.")
        elif right < len(LETTERS) - 1:
            self._fault("Letters", f"{right} of {len(LETTERS)} right. Move the laptop nearer, or set confirm_letters.")
        else:
            _show("ok", "Letters", f"{right} of {len(LETTERS)} right.")


def _try_letter(
    letter: str, announcer: Announcer | None, heard: "queue.SimpleQueue[Said]", recognizer: Recognizer
) -> str | None:
    prompt, asked_at = Sentence(f"Say the letter {named(letter)}."), time.monotonic()
    print(prompt.shown, end=" ", flush=True)
    if announcer:
        announcer.say(Speech((prompt,)))
        announcer.wait()
    until = time.monotonic() + _ANSWER_SECONDS
    with suppress(queue.Empty):
        while True:
            answer = heard.get(timeout=max(0, until - time.monotonic()))
            if answer.start > asked_at and (readings := offers(recognizer.hear(answer.utterance.audio, _A_LETTER))):
                print(f"I heard {sanitize(readings[0].line)}.")
                return readings[0].line
    print("I heard no letter.")
    return None


def _agrees(question: str) -> bool:
    try:
        return not input(f"{question} [Y/n] ").strip().lower().startswith("n")
    except EOFError:
        print()
        return True


def _bar(level: float) -> str:
    return f"[{'#' * round(_BAR * meter(level)):-<{_BAR}}]"


def _show(verdict: str, part: str, finding: str) -> None:
    print(f"{verdict:6}{part:12}{sanitize(finding, 2000)}", flush=True)
