"""Two synthetic players speak a round of Wheel to the real host."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from itertools import islice

import numpy as np

from host.app.devices import Devices
from host.app.inputs import Clicked, Notice
from host.app.launch import host_games
from host.app.loop import Loop
from host.app.playback import play_back
from host.app.session import Session
from host.audio.files import RATE, Audio
from host.audio.output.voice import SYSTEM_VOICE_FIX, Voice
from host.dialogue.options import Options
from host.dialogue.stage import Form, GameStage
from host.errors import UserError
from host.packs import Pack
from host.rules.puzzle import Puzzle, comparable
from host.saying.pronunciation import mark_letters
from host.storage.settings import Settings

PLAYERS = ("Ann", "Bob")
PUZZLE = Puzzle("WELCOME TO THE FAMILY", "Phrase")
# Each move as its typed line, then the ways in which its player tries to say it.
ROUND = (
    ("600", "Six hundred.", "I spun six hundred dollars."),
    ("M", "M as in monkey.", "M as in Mike."),
    ("buy O", "I'd like to buy an O.", "Buy O as in Oscar."),
    ("300", "Three hundred dollars.", "I spun three hundred."),
    ("S", "S as in sierra.", "S as in sugar."),
    ("free spin", "Free spin!", "I got a free spin."),
    ("500", "I spun five hundred dollars.", "Five hundred."),
    ("L", "L.", "L as in lemon."),
    ("bankrupt", "Bankrupt.", "I landed on bankrupt."),
    ("yes", "Yes please.", "Yes."),
    ("800", "Eight hundred.", "I spun eight hundred dollars."),
    ("Y", "Y as in yellow.", "Y as in yankee."),
    ("solve", "I'd like to solve the puzzle.", "Solve."),
    (f"solve {PUZZLE.text}", "Welcome to the family.", "The answer is welcome to the family."),
)
_MOST_UTTERANCES_A_MOVE = 8
_QUIET = np.zeros(5 * RATE // 4, np.float32)


def run_demo(settings: Settings, json: bool, mute: bool) -> None:
    """Play the demo, and save nothing. The table's own rules are left out, so that the script fits."""
    devices = {
        name: getattr(settings, name) for name in ("engine", "vosk_model", "output_device", "voice_engine", "voice")
    }
    settings = Settings(**devices, plain=settings.plain, clock="off")
    options = Options("wheel", PLAYERS, first=PLAYERS[0], rounds=1)
    session = Session(options, settings, keeps_records=False, pack=Pack("demo", "demo", (PUZZLE,)))
    with ExitStack() as stack:
        players = replace(settings, voice_engine="system", voice="")
        voices = [
            stack.enter_context(closing(Voice(replace(players, voice_rate=rate), lambda _: None)))
            for rate in (1.0, 0.95)
        ]
        if voices[0].synthesize_all("Hello.") is None:
            raise UserError(f"The demo's players need the system's voice. {SYSTEM_VOICE_FIX}.")
        host_games(
            session,
            Devices(json=json, speak=not mute, listen=True, scrolling=True),
            lambda loop: play_back(loop, _players_audio(loop, voices)),
        )


def _players_audio(loop: Loop, voices: list[Voice]) -> Iterator[Audio]:
    for line, *wordings in ROUND:
        before = _stage(loop).history
        for words in islice(_tries(loop, line, wordings), _MOST_UTTERANCES_A_MOVE):
            if not words:
                yield np.concatenate([_QUIET, _QUIET])
            elif clip := voices[_stage(loop).state.turn].synthesize_all(mark_letters(words)):
                if loop.announcer:
                    loop.announcer.speaker.play(clip)
                    loop.announcer.wait(clip.seconds + 5)
                yield np.concatenate([_QUIET[: RATE // 2], clip.at(RATE), _QUIET])
        if not _was_played(_stage(loop), before.length, line):
            loop.take(Notice("The synthetic player was not understood, so it types this move.", aloud=False))
            while _stage(loop).question or _stage(loop).history.length > before.length:
                loop.take(Clicked("undo"))
            loop.take(Clicked(line))


def _tries(loop: Loop, line: str, wordings: list[str]) -> Iterator[str]:
    """Yield what a truthful player says until the move has been made."""
    start, ways = _stage(loop).history.length, iter(wordings * _MOST_UTTERANCES_A_MOVE)
    while not _was_played(stage := _stage(loop), start, line):
        question = stage.question
        if question and question.form in (Form.YES_NO, Form.ECHO, Form.READ_BACK, Form.BLURT):
            meant = comparable(question.intent.line) == comparable(line)
            yield "No." if not meant else "" if stage.echoing else "Yes."
        else:
            yield "Undo." if stage.history.length > start else next(ways)


def _was_played(stage: GameStage, start: int, line: str) -> bool:
    if PUZZLE.text in line:
        return bool(stage.state.results)
    return stage.history.length == start + 1 and stage.history.step.line == line


def _stage(loop: Loop) -> GameStage:
    assert isinstance(loop.session.stage, GameStage)
    return loop.session.stage
