import ast
import random
from functools import reduce
from pathlib import Path

import pytest

import host.rival
from host.rival.dictionary import Dictionary, english
from host.rival.guessing import guess
from host.rival.levels import LEVELS
from host.rival.moves import SpinOwnWheel, choose
from host.rules import actions as a
from host.rules.decide import begin, decide
from host.rules.drawing import part_names
from host.rules.evolve import evolve
from host.rules.puzzle import ALPHABET, Puzzle
from host.rules.ruling import Refusal
from host.rules.state import BANKRUPT, FREE_PLAY, FREE_SPIN, LOSE_TURN, WILD_CARD, Expecting, Player, Rules, State
from host.rules.view import public_view
from host.understanding.decency import decent

HOST = Player("Wanda", host=True)
WEDGES = (300, 500, 600, 900, BANKRUPT, LOSE_TURN, FREE_SPIN, FREE_PLAY, WILD_CARD)


def opened(*answers, level="hard", players=(HOST,), **rules):
    deck = tuple(Puzzle(answer, "Thing", clue=f"Not {answer}") for answer in answers)
    state = State(Rules(rival=level, **{"rounds": 1, **rules}), players, deck)
    return reduce(evolve, begin(state, 0), state)


def hangman(answer, parts=6, **options):
    return opened(answer, game="hangman", parts=part_names(parts), **options)


def after(state, *actions):
    for action in actions:
        events = decide(state, action)
        assert not isinstance(events, Refusal), (action, events)
        state = reduce(evolve, events, state)
    return state


def move(state, dictionary=None):
    return choose(public_view(state), dictionary or english())


def played_out(state, seed=0):
    """The end of a game that the host plays alone, and its moves."""
    chance, moves = random.Random(seed), []
    while state.expecting is not Expecting.OVER:
        moves.append(move(state) or a.Uncover())
        assert len(moves) < 400
        state = after(state, a.Spin(chance.choice(WEDGES), 0) if moves[-1] == SpinOwnWheel() else moves[-1])
    return state, moves


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("answers", [("BATCH", "MATCH"), ("GOLD MEDAL", "BOLD PEDAL"), ("JUMPING", "BUMPING")])
def test_two_puzzles_that_look_alike_get_the_same_move(level, answers):
    states, compared = [hangman(answer, 10, level=level) for answer in answers], 0
    while public_view(states[0]).board == public_view(states[1]).board and not states[0].results:
        first, second = map(move, states)
        assert first == second
        states, compared = [after(state, first) for state in states], compared + 1
    assert compared >= 2


def test_the_package_has_no_way_to_a_state_or_a_pack():
    imported = {
        f"{node.module}.{name.name}"
        for path in Path(host.rival.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom)
        for name in node.names
    }
    assert "host.rules.view.View" in imported
    assert [name for name in imported if name.endswith((".State", ".Puzzle")) or ".storage" in name] == []


def test_it_finds_a_word_only_if_the_dictionary_has_it():
    state = after(hangman("ZEBRA"), *map(a.Call, "EBR"))
    assert move(state, Dictionary(["ZEBRA 9000"])) == a.Solve("ZEBRA")
    assert move(state, Dictionary(["DEBRA 9000"])) == a.Solve("DEBRA")


@pytest.mark.parametrize("word", ["ELEPHANT", "DINOSAUR", "BUTTERFLY", "CAFÉ TABLE", "SPIDER'S WEB", "T-SHIRT"])
def test_hard_finds_ordinary_words(word):
    assert played_out(hangman(word, 10))[0].results[0].winners == (0,)


def test_a_word_that_it_does_not_know_is_spelled_out_letter_by_letter():
    state, moves = played_out(hangman("SNORTLEDINE", 10))
    assert state.results[0].winners == (0,)
    assert isinstance(moves[-1], a.Call)


def test_neighbours_decide_between_words():
    def best(board):
        return guess(board, set(ALPHABET) - set(board), english(), 100_000).solutions[0][0]

    assert (best("OH _EAR"), best("LAST _EAR")) == ("OH DEAR", "LAST YEAR")
    assert (best("_ALL STREET"), best("_ALL ASLEEP")) == ("WALL STREET", "FALL ASLEEP")


def test_easy_fills_in_the_blanks_where_hard_solves():
    moves = {level: move(after(hangman("BEAUTIFUL", level=level), *map(a.Call, "EAUTIL"))) for level in LEVELS}
    assert moves["hard"] == a.Solve("BEAUTIFUL")
    assert isinstance(moves["easy"], a.Call)


def test_a_wrong_solution_is_not_tried_again():
    state = after(hangman("HOUSE"), *map(a.Call, "OUSE"))
    words = Dictionary(["MOUSE 9000000", "HOUSE 9000"])
    assert move(state, words) == a.Solve("MOUSE")
    assert move(after(state, a.Solve("MOUSE")), words) == a.Solve("HOUSE")


def test_it_waits_for_its_turn_and_for_the_table():
    assert move(opened("CAT", players=(Player("Ann"), HOST))) is None
    assert move(after(opened(answers="booklet"), a.Spin(500), a.Call("T"))) is None


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", [{}, {"spin_first": True, "vowel_cost": 5000}, {"show": True, "bonus": True}])
def test_every_move_of_a_game_of_wheel_is_legal_and_the_game_ends(level, rules):
    answers = ("RAIN OR SHINE", "XQZZY VLURP", "APPLE PIE", "ROCK & ROLL", "GARDEN HOSE", "BLUE MOON", "OLD HAT")
    state, _ = played_out(opened(*answers, level=level, rounds=2, **rules))
    assert state.players[0].bank > 0


def test_it_plays_the_final_spin():
    state = after(opened("GARDEN HOSE", "BLUE MOON"), a.CallRound("final_spin"))
    assert state.round.kind == "final_spin"
    assert played_out(state)[0].results[0].winners == (0,)


def test_it_reads_a_booklets_windows_once_it_has_the_lengths():
    state = opened(answers="booklet")
    for letter, windows in {"L": (1,), "B": (3,), "R": (4, 6), "Y": (7,)}.items():
        state = after(state, a.Spin(500), a.Call(letter), a.Locate(windows))
    assert not isinstance(move(state), a.Solve)
    assert move(after(state, a.GiveLengths((7,)))) == a.Solve("LIBRARY")


def test_the_dictionary_has_no_indecent_word():
    words = english().words
    assert len(words) > 60_000
    assert not {"RAPIST", "SEXY", "NEGROES", "FARTED", "ANUSES", "STRIPPER", "NAZIS"} & set(words)
    assert [word for word in words[:20_000] if decent(word) != word] == []


def test_it_will_not_read_out_an_indecent_board():
    state, moves = played_out(opened("BULLSHIT"))
    assert not any(isinstance(each, a.Solve) for each in moves)
    assert state.results[0].ending == "given_up"
