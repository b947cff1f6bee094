import pytest

from host.dialogue.lobby import Lobby, greet
from host.dialogue.options import Options
from tests.game import Game, in_lobby

BOTH_WAYS = pytest.mark.parametrize("spoken", [False, True])
PLAYERS = Lobby(Options("hangman"))


def seated(lobby, *lines, spoken):
    reply = in_lobby(lobby, *lines, spoken=spoken)
    return in_lobby(lobby, *lines, *["yes"] * bool(reply.stage.question), spoken=spoken)


def test_an_unsure_game_is_asked_about():
    game = Game()
    game.reply = greet(Lobby())
    asked = game.hear({"hangman": 0.55, "wheel": 0.44}).reply
    assert (asked.outcome, asked.speech.shown, asked.stage.options.game) == ("asked", "Did you say hangman?", None)
    assert game.hear("yes").table.options.game == "hangman"
    game.reply = asked
    assert game.hear("no").say == "Wheel or Hangman?"


def test_spoken_names_are_always_read_back():
    asked = in_lobby(PLAYERS, "Ann, Bob and Cy", spoken=True)
    assert (asked.speech.shown, asked.effect) == ("Is that Ann, Bob and Cy?", None)
    started = in_lobby(PLAYERS, "Ann, Bob and Cy", "yes", spoken=True)
    assert (started.stage.options.players, started.effect) == (("Ann", "Bob", "Cy"), "start")


def test_a_setter_needs_somebody_to_guess():
    assert in_lobby(Lobby(Options("hangman", answers="setter")), "one", spoken=True).outcome == "refused"


@BOTH_WAYS
def test_me_before_a_name_is_no_part_of_it(spoken):
    assert seated(PLAYERS, "it's me Sarah, Tom and Grandma", spoken=spoken).stage.options.players == (
        "Sarah",
        "Tom",
        "Grandma",
    )


@BOTH_WAYS
@pytest.mark.parametrize(
    ("line", "teams"),
    [
        ("We've got three teams, Red Team, Blue Team and Green Team", ("Red Team", "Blue Team", "Green Team")),
        ("two teams", ("Team 1", "Team 2")),
    ],
)
def test_teams_are_counted_or_named_in_one_breath(spoken, line, teams):
    reply = seated(PLAYERS, line, spoken=spoken)
    assert (reply.stage.options.players, reply.stage.options.teams, reply.effect) == (teams, True, "start")


@BOTH_WAYS
def test_adding_a_name_waits_for_more(spoken):
    assert in_lobby(PLAYERS, "add Dad", spoken=spoken).effect is None
    assert seated(PLAYERS, "add Dad", "Mum", "add Lily", spoken=spoken).stage.options.players == ("Dad", "Mum", "Lily")


@BOTH_WAYS
def test_a_team_that_is_left_alone_can_be_given_a_rival(spoken):
    alone = Lobby(Options("hangman", ("Lions",), teams=True), asks_game=True)
    assert "Add one" in in_lobby(alone, "hangman", spoken=spoken).speech.shown
    reply = in_lobby(alone, "hangman", "add Bears", "yes", "hangman", spoken=spoken)
    assert (reply.stage.options.players, reply.effect) == (("Lions", "Bears"), "start")


@BOTH_WAYS
@pytest.mark.parametrize("line", ["go on then", "ok", "oh yes I'd forgotten about that"])
def test_a_saved_game_is_taken_up_in_any_words(spoken, line):
    assert in_lobby(Lobby(unfinished=("wheel", ("Ann", "Bob"))), line, spoken=spoken).effect == "resume"


def test_one_team_is_kept_while_the_next_is_asked_for():
    teams = in_lobby(PLAYERS, "play in teams", "Lions")
    assert teams.speech.shown == "I have Lions. Who else?"
    assert in_lobby(teams.stage, "add Bears", "yes").stage.options.players == ("Lions", "Bears")


@pytest.mark.parametrize("too_many", ["9", "Ann, Bob, Cy, Di, Ed, Flo, Gus, Hal and Ivy"])
def test_more_than_eight_play_as_one_unless_they_are_teams(too_many):
    reply = in_lobby(PLAYERS, too_many)
    assert reply.effect == "start"
    assert reply.stage.options.everyone
    assert in_lobby(PLAYERS, "play in teams", too_many).refusal == "player_count"
