import pytest

from host.dialogue.lobby import Lobby
from host.dialogue.options import Options
from host.names import split_names
from tests.game import in_lobby

LOBBY = Lobby(Options("wheel"))


def said(*lines):
    return in_lobby(LOBBY, *lines, spoken=True)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Team A, Team B", ("Team A", "Team B")),
        ("Ha, Minh, Lan", ("Ha", "Minh", "Lan")),
        ("So-yeon and A.J.", ("So-yeon", "A.J.")),
        ("Ann, Bob, and Cy", ("Ann", "Bob", "Cy")),
        ("the red team and the blue team", ("the red team", "the blue team")),
        ("Ann", ("Ann",)),
    ],
)
def test_typed_names_start_the_game_and_are_those_of_the_option(line, names):
    reply = in_lobby(LOBBY, line)
    assert (reply.stage.options.players, reply.effect, split_names(line)) == (names, "start", names)


@pytest.mark.parametrize("line", ["Oliver sit down", "Oliver, sit down", "oliver sit down"])
def test_chatter_seats_nobody(line):
    assert in_lobby(LOBBY, line).outcome == said(line).outcome == "ignored"


def test_adults_and_children_are_counted():
    assert len(said("Two adults and two kids", "yes").stage.options.players) == 4


@pytest.mark.parametrize(
    "lines",
    [
        ("My name is Ann", "Rob", "Cy"),
        ("Ann, Bob and Cy", "not Bob, Rob"),
        ("Ann, Bob and Cy", "no", "rename Bob to Rob"),
        ("Ann, Bob and Di", "no", "Ann, Rob and Cy"),
        ("Ann, Rob and Di", "undo", "Cy"),
        ("Ann, Di and Rob", "remove Di", "add Cy"),
        ("me, Rob and Cy", "Ann"),
    ],
)
def test_spoken_names_come_one_at_a_time_and_are_mended_singly(lines):
    assert said(*lines).speech.shown == "Is that Ann, Rob and Cy?"
    assert said(*lines, "yes").stage.options.players == ("Ann", "Rob", "Cy")


def test_me_is_asked_for_a_name():
    asked = in_lobby(LOBBY, "me and Bob")
    assert asked.speech.shown == said("me").speech.shown == "What's your name?"
    assert in_lobby(asked.stage, "Ann").stage.options.players == ("Ann", "Bob")


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        (["there's me, Dad and Ollie", "Jo"], ("Jo", "Dad", "Ollie")),
        (["only me, Joe", "Joe"], ("Joe",)),
        (["me (Sarah), Tom and Gran"], ("Sarah", "Tom", "Gran")),
        (["I'm Sarah, and there's Tom", "yes"], ("Sarah", "Tom")),
        (["me and my sister Ellie", "Jo"], ("Jo", "Ellie")),
        (["add Dad", "also Mum", "that's everyone"], ("Dad", "Mum")),
    ],
)
def test_the_words_around_a_name_are_no_part_of_it(lines, names):
    reply = in_lobby(LOBBY, *lines)
    assert (reply.effect, reply.stage.options.players) == ("start", names)
