"""What the terminal view draws."""

import io

import pytest
from rich.console import Console

from host.display import terminal, terminal_parts
from host.display.report import report_of
from host.rules.drawing import part_names
from tests.game import Game, hangman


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
    assert "* Wanda" in text
    assert "Games won tonight: Wanda 1" in text
