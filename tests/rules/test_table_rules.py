"""The host's own seat, and the rules that a table can soften."""

from functools import reduce

import pytest

from host.rules import actions as a
from host.rules.decide import decide
from host.rules.evolve import evolve
from host.rules.ruling import Refusal
from host.rules.scores import tally
from tests.evening import Evening, write_pack
from tests.game import Game, hangman


def after(state, *actions):
    for action in actions:
        events = decide(state, action)
        assert not isinstance(events, Refusal), events
        state = reduce(evolve, events, state)
    return state


def test_actions_of_different_kinds_differ():
    assert a.Call("A") != a.Buy("A")
    assert a.Hint() != a.GiveUp()


def test_with_no_bankrupts_the_wedge_costs_only_the_turn():
    state = after(Game().table.state, a.SetBankrupts(False), a.Spin(300), a.Call("R"), a.Spin("bankrupt"))
    assert (state.players[0].money, state.turn) == (600, 1)


def test_the_host_sits_last_under_a_name_that_nobody_has():
    for names, own in ((("Ann", "computer"), "Wanda"), (("wanda",), "The host")):
        players = Evening("wheel", players=names, first=names[0], rival="easy").table.state.players
        assert [(p.name, p.host) for p in players] == [*((name, False) for name in names), (own, True)]


def test_one_player_sets_a_word_and_then_the_host_does(tmp_path):
    pack = write_pack(tmp_path, ["CAT", "DOG"])
    state = Evening("hangman", players=("Ann",), answers="setter", rival="hard", rounds=3, **pack).table.state
    assert (state.round.setter, state.turn, state.expecting) == (0, 1, "secret")
    state = after(state, a.SetSecret("HEN"), a.Solve("hen"))
    assert (state.round.setter, state.turn, state.round.puzzle.text) == (1, 0, "CAT")
    state = after(state, a.GiveUp(), a.SetSecret("OWL"), a.GiveUp())
    assert ([p.wins for p in state.players], tally(state)) == ([1, 2], (1, (("Ann", 0),), 1))


def test_the_host_takes_a_seat_in_the_middle_of_a_game_and_gives_it_up():
    state = after(hangman(names=("Ann",)).table.state, a.SeatHost("Wanda", "easy"), a.SeatHost("Wanda", "hard"))
    assert state.names == ("Ann", "Wanda")
    assert state.rules.rival == "hard"
    assert state.rules.teams is True
    assert decide(state, a.RemovePlayer(0)).reason == "last_player"
    assert after(state, a.RemovePlayer(1)).rules.rival is None


def test_wheel_seats_eight():
    state = Evening("wheel", players=tuple("ABCDEFGH")).table.state
    assert decide(state, a.AddPlayer("I")).details == {"most": 8}


THREE = ("Ann", "Bob", "Cy")


def test_each_round_starts_one_seat_on_after_its_starter_leaves():
    game = Game(names=(*THREE, "Dad")).type("solve rain or shine", "remove Bob", "yes")
    assert game.at == ("Cy", "move")
    assert game.type("solve garden hose").at == ("Dad", "move")


@pytest.mark.parametrize("change", ["give Bob 2000", "take 1500 from Ann", "remove Ann"])
def test_the_bonus_round_is_for_whoever_leads_when_it_begins(change):
    game = Game(names=THREE, rounds=2, bonus=True).type("1000 R", "solve rain or shine", "1000 G", "solve garden hose")
    assert (game.at, game.state["round_kind"]) == (("Ann", "picks"), "bonus")
    game.type(change, "yes")
    assert (game.at, game.state["round_kind"]) == (("Bob", "picks"), "bonus")
    assert "APPLE" not in game.say
    assert "ready" in game.say.lower()
    assert game.type("undo").at == ("Ann", "picks")


def test_a_bank_that_makes_or_breaks_a_tie_before_the_bonus_round_does_so():
    game = Game(rounds=1, bonus=True).type("solve rain or shine", "give Bob 500", "yes")
    assert game.state["round_kind"] == "toss_up"
    assert (game.type("give Bob 25", "yes").state["round_kind"], game.at) == ("bonus", ("Bob", "picks"))


def test_words_given_up_in_teams_never_become_the_hosts():
    game = hangman(teams=True, rounds=3).type("give up", "yes", "ready", "give up", "yes", "play together")
    assert game.json["table"]["host_wins"] == 0


@pytest.mark.parametrize(
    "lines", [("zeppelin", "zeppelin", "category zeppelin"), ("category old zeppelins", "zeppelin", "zeppelin")]
)
def test_a_category_that_holds_the_secret_is_blanked(lines):
    game = hangman(answers="setter").type(*lines)
    assert "zeppelin" not in f"{game.say} {game.state} {game.type('board').say}".lower()


@pytest.mark.parametrize("line", ["give Bob 99999999999999999999", "give Bob 1000001", "take 2000000 from Ann's bank"])
def test_a_gift_has_a_stated_limit(line):
    game = Game().type(line)
    assert game.outcome == "refused"
    assert "$1,000,000" in game.say


def test_and_so_have_points():
    assert "100 points" in hangman(teams=True).type("give Bob 5000 points").say


def test_a_typed_toss_up_says_how_its_blanks_are_uncovered():
    game = Game(show=True)
    assert "next letter" in game.say + game.type("ready").say
