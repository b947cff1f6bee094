"""The terminal view and the keyboard, on a real pseudo-terminal."""

import io
import os
import pty
import re
import select
import subprocess
import termios
import time

import pytest
from rich.console import Console

from host.display import terminal, terminal_parts
from host.display.report import report_of
from host.rules.drawing import part_names
from tests.game import Game, hangman
from tests.process import COMMAND, HANGMAN, play


class Terminal:
    def __init__(self, *arguments):
        self.ours, self.theirs = pty.openpty()
        environment = {**os.environ, "TERM": "xterm", "COLUMNS": "100", "LINES": "30"}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs)
        self.process = subprocess.Popen([*COMMAND, "play", *arguments], env=environment, **streams)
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


@pytest.mark.parametrize("drawing", ["gallows", "snowman"])
def test_every_part_changes_the_drawing(drawing):
    game = Game(game="hangman", parts=part_names(10, drawing=drawing), drawing=drawing, rounds=1)
    pictures = {terminal_parts.drawing(game.type(miss).table.view).plain.rpartition(" ")[0] for miss in "BCDFGJKLMP"}
    assert len(pictures) == 10


def drawn(game):
    console = Console(file=io.StringIO(), width=80, height=24, force_terminal=True, color_system=None)
    view = terminal.Terminal(console)
    view.show(report_of(game.reply))
    view.close()
    return console.file.getvalue()


def test_a_finished_board_stays_up_between_rounds():
    text = drawn(Game().type("solve rain or shine", "remove Ann", "yes"))
    assert all(part in text for part in ("round 1 of 4", "R   A   I   N", "Ann (left)"))
    assert "_   _" not in text


def test_it_names_a_television_round_and_shows_the_hosts_wins():
    assert "toss-up" in drawn(Game(show=True))
    text = drawn(hangman().type("give up", "yes"))
    assert "* The host" in text and "Games won tonight: host 1" in text
