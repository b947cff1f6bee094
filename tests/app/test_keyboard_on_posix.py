"""The terminal view and the keyboard, on a real pseudo-terminal."""

import os
import re
import select
import signal
import subprocess
import time

import pytest

from tests.process import COMMAND, HANGMAN, play

termios = pytest.importorskip("termios", reason="needs a POSIX terminal")


def heed_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # it is ignored when the tests run in the background


class Terminal:
    def __init__(self, *arguments):
        self.ours, self.theirs = os.openpty()
        environment = {**os.environ, "TERM": "xterm", "COLUMNS": "100", "LINES": "30"}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs)
        self.process = subprocess.Popen(
            [*COMMAND, "play", *arguments], env=environment, preexec_fn=heed_ctrl_c, **streams
        )
        self.output = b""

    def press(self, keys):
        os.write(self.ours, keys.encode())

    def shows(self, wanted):
        deadline = time.monotonic() + 30
        while wanted not in self.text:
            assert time.monotonic() < deadline, self.text[-3000:]
            if select.select([self.ours], [], [], 0.1)[0]:
                self.output += os.read(self.ours, 65536)
        return True

    @property
    def text(self):
        return re.sub(r"\x1b\[[0-?]*[@-~]", "", self.output.decode(errors="replace"))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.ours)
        os.close(self.theirs)


def test_it_shows_the_board_the_letters_the_money_and_what_can_be_said(pack):
    with Terminal("--game", "wheel", "--players", "[red]Ann,Bob", "--first", "[red]Ann", *pack) as terminal:
        terminal.shows("starts")
        terminal.press("300 Z\x7f\x1b[DR\n")
        for piece in ("R   _   _   _", "[R]", "> [red]Ann", "$600", "Heard: 300 R", "buy a vowel"):
            assert terminal.shows(piece)


@pytest.mark.parametrize("mode", [[], ["--plain"], ["--json"]])
def test_a_secret_is_typed_unseen(mode):
    with Terminal(*HANGMAN, "--answers", "setter", *mode) as terminal:
        terminal.shows("type your secret")
        terminal.press("zebra")
        terminal.shows("*****")
        terminal.press("\nzebra\n")
        terminal.shows("5 letters")
        assert "zeb" not in terminal.text.lower()


@pytest.mark.parametrize(
    "leave", [lambda t: t.press("\x04"), lambda t: t.process.send_signal(2), lambda t: t.process.terminate()]
)
def test_leaving_restores_the_terminal_and_keeps_the_game(pack, leave):
    with Terminal(*HANGMAN, *pack, "--plain") as terminal:
        terminal.shows("starts")
        terminal.press("r\n")
        terminal.shows("Two Rs")
        leave(terminal)
        assert terminal.process.wait(30) == 0
        assert termios.tcgetattr(terminal.theirs)[3] & termios.ECHO
    assert play("--resume")[0]["state"]["called"] == "R"
