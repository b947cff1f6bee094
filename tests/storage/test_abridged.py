"""An abridged game counts the same as the whole game."""

import random
from pathlib import Path

import pytest

from host.rules.review import rounds_of
from host.rules.state import Expecting
from host.storage import abridged, saves
from host.storage.journal import games_folder
from tests.evening import Evening

SAMPLES = sorted((Path(__file__).parents[1] / "samples").rglob("*.jsonl"))
LINES = (
    *("ready", "ready", "hint", "give up", "solve not this", "undo", "undo", "lose a turn", "that should count"),
    *("that was Bob", "I said 400", "add Cy", "remove Bob", "add Bob", "rename Ann to Di", "give Bob 100 in the bank"),
    *("give Bob a point", "skip this puzzle", "end the game", "play 6 rounds", "Bob buzzes", "C M P A", "spin for me"),
)
WAYS = (
    {"game": "wheel"},
    {"game": "wheel", "show": True},
    {"game": "wheel", "rival": "hard"},
    {"game": "hangman"},
    {"game": "hangman", "teams": True},
    {"game": "hangman", "rival": "hard"},
)


def scores(state):
    players = [(each.name, each.bank, each.wins, each.left, each.host) for each in state.players]
    return {"players": players, "winners": state.winners if state.expecting is Expecting.OVER else None}


def words(history):
    return [(each.answer, each.solved_by, each.hints, each.missed) for each in rounds_of(history)]


def assert_alike(path):
    whole = saves.read(path, pytest.fail).game.history
    assert scores(abridged.read(path, pytest.fail, abridged.SCORES).history.state) == scores(whole.state)
    assert words(abridged.read(path, pytest.fail).history) == words(whole)


@pytest.fixture(autouse=True)
def no_whole_reading(monkeypatch):
    """The abridged reader must not pass by falling back on the whole one."""
    monkeypatch.setattr(abridged, "saves", None)


@pytest.mark.parametrize(("seed", "way"), list(enumerate(WAYS)))
def test_after_every_line_of_a_random_game(seed, way):
    chance = random.Random(seed)
    evening = Evening(players=("Ann", "Bob"), rounds=3, seed=seed, **way)
    (path,) = games_folder().iterdir()
    ended = 0
    for _ in range(70):
        puzzle, letter = evening.table.state.round.puzzle, chance.choice("RSTLNDHCMPG")
        lines = [*LINES, *[f"300 {letter}" if way["game"] == "wheel" else letter] * 8]
        evening.type(chance.choice(lines + [f"solve {puzzle.text}"] * 4 if puzzle else lines))
        if evening.report.asking:
            evening.type("yes")
        assert_alike(path)
        ended = max(ended, len(evening.table.state.results))
    assert ended


@pytest.mark.parametrize("sample", [each for each in SAMPLES if "wrong" not in each.name], ids=lambda path: path.stem)
def test_the_games_of_earlier_releases(sample):
    assert_alike(sample)


@pytest.mark.parametrize(
    "damage",
    [
        lambda lines: [*lines[:3], *lines[4:]],
        lambda lines: [*lines[:4], *lines[3:]],
        lambda lines: [*lines[:3], lines[3].replace(b'"winners": [1]', b'"winners": [0]'), *lines[4:]],
        lambda lines: [*lines[:-1], lines[-1][:-9]],
    ],
    ids=["lost", "doubled", "changed", "cut"],
)
def test_a_damaged_game(damage):
    evening = Evening("hangman", players=("Ann", "Bob"), teams=True, rounds=3, seed=1)
    for _ in range(3):
        evening.type(f"solve {evening.table.state.round.puzzle.text}")
    evening.close()
    (path,) = games_folder().iterdir()
    whole = path.read_bytes()
    path.write_bytes(b"".join(damage(whole.splitlines(keepends=True))))
    assert path.read_bytes() != whole
    assert_alike(path)
