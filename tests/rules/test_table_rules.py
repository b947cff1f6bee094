"""The host's own seat, and the rules that a table can soften."""

from functools import reduce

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
    assert (state.names, state.rules.rival, state.rules.teams) == (("Ann", "Wanda"), "hard", True)
    assert decide(state, a.RemovePlayer(0)).reason == "last_player"
    assert after(state, a.RemovePlayer(1)).rules.rival is None


def test_wheel_seats_eight():
    state = Evening("wheel", players=tuple("ABCDEFGH")).table.state
    assert decide(state, a.AddPlayer("I")).details == {"most": 8}
