"""Seeded random games, with every kind of line at every kind of moment."""

import json
import random

import pytest

from host.rules import events as e
from host.rules.drawing import part_names
from host.rules.puzzle import ALPHABET, Puzzle, letter_of
from tests.game import Game

SECRETS = ("QUIXOTIC ZEBRA", "JUMBO KIWI", "VELVET FUDGE", "SYRUP", "WALTZ'S ECHO", "GIZMO 42")
DECK = tuple(Puzzle(text, "Thing", number) for number, text in enumerate(SECRETS, 1))
ANY_TIME = (
    *("300", "50", "bankrupt", "lose a turn", "free spin", "spin for me", "buy a vowel", "solve", "solve not this"),
    *(
        "yes",
        "no",
        "pass",
        "cancel",
        "ready",
        "use token",
        "none",
        "two of them",
        "lengths 4 5",
        "card 3",
        "in my head",
    ),
    *("board", "letters", "score", "help", "repeat", "where is E", "has T been called", "whose turn is it", "mumble"),
    *(
        "give Ann 200",
        "take 100 from Bob",
        "it's Bob's turn",
        "skip this puzzle",
        "how much do I have",
        "pause",
        "resume",
    ),
)


def some_line(game, rng):
    expecting, puzzle = game.state["expecting"], game.table.state.round.puzzle
    if game.table.paused:
        return rng.choice(["resume", "300"])
    if expecting == "secret":
        return game.table.first_secret or rng.choice([*SECRETS, "4 5"])
    if expecting in ("card", "positions") and rng.random() < 0.8:
        return str(rng.randint(1, 9))
    if puzzle and rng.random() < 0.04:
        return f"solve {puzzle.text}"
    letter = rng.choice(ALPHABET)
    return rng.choice([letter, letter, f"500 {letter}", f"buy {letter}", "yes", *rng.sample(ANY_TIME, 4)])


def check_money_adds_up(game):
    held, banked = dict.fromkeys(range(3), 0), dict.fromkeys(range(3), 0)
    for step in reversed(list(game.table.history.latest_first())):
        for event in step.events:
            if isinstance(event, e.MoneyMoved):
                held[event.seat] += event.amount
            elif isinstance(event, e.RoundEnded | e.RoundOpened):
                for seat in event.result.winners if isinstance(event, e.RoundEnded) else ():
                    banked[seat] += max(held[seat], 500)
                held = dict.fromkeys(held, 0)
    assert (game.each("round"), game.each("bank")) == (list(held.values()), list(banked.values()))
    assert min(game.each("round") + game.each("tokens")) >= 0


def check_nothing_hidden_shows(game, seen):
    now = game.table.state.round
    if now.puzzle is None or game.state["expecting"] == "over":
        return
    shown = game.state["board"] + "".join(game.table.view.windows.values())
    assert {letter_of(character) for character in shown} <= {None, *now.called}
    if now.puzzle.text not in seen and "_" in game.state["board"]:
        assert now.puzzle.text not in (json.dumps({**game.json, "heard": None}) + repr(game.table.state)).upper()


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("kind", "answers"),
    [(kind, answers) for kind in ("wheel", "hangman") for answers in ("pack", "card", "setter")]
    + [("wheel", "booklet")],
)
def test_random_games_keep_the_invariants(kind, answers, seed):
    rng = random.Random(seed)
    manner = {"names": ("Ann", "Bob", "Cy"), "first": None, "lenient": ("Cy",), "spin_first": seed % 2 == 0}
    game = Game(*DECK, game=kind, answers=answers, parts=part_names(6), **manner)
    seen, moves = set(), 0
    for _ in range(300):
        before, state = game.table.history, game.state
        game.type(some_line(game, rng))
        assert game.say or game.reply.wish
        seen |= {result.board for result in game.table.state.results}
        check_nothing_hidden_shows(game, seen)
        if game.outcome != "accepted":
            assert game.state == state
        if game.table.history is not before:
            moves += 1
            if kind == "wheel":
                check_money_adds_up(game)
            if game.state["expecting"] == "over" or rng.random() < 0.1:
                assert (game.type("undo").state, game.table.state) == (state, before.state)
    assert moves > 20
