import json
import shutil
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.rules.events import Event
from host.rules.puzzle import Puzzle
from host.rules.scores import tally
from host.storage import played, preferences
from host.storage.journal_format import VERSION, Unopenable, replay
from host.storage.settings import Settings

SAMPLES = Path(__file__).parents[1] / "samples"
GAMES = {name: (SAMPLES / f"game-v1-{name}.jsonl").read_bytes() for name in ("wheel", "booklet", "hangman")}
WHEEL = GAMES["wheel"]
SOUND_STATES = [
    replay(b"".join(WHEEL.splitlines(True)[:count])).history.state for count in range(2, WHEEL.count(b"\n") + 1)
]


def test_version_1_saves_open_whole():
    wheel, booklet, hangman = (replay(data) for data in GAMES.values())
    assert not any(game.damaged for game in (wheel, booklet, hangman))
    state = wheel.history.state
    assert [(p.name, p.money, p.bank, p.tokens) for p in state.players] == [("Ann", 0, 0, 0), ("Bob", 200, 525, 0)]
    assert (state.round.puzzle, state.round.called) == (Puzzle("GARDEN|HOSE", "Thing", 12, (3, 15)), "G")
    assert (booklet.history.state.round.sitting_out, booklet.history.state.round.card) == ({0}, 7)
    assert (hangman.history.state.winners, hangman.history.state.results[0].board) == ((1,), "ZEBRA")


def test_a_version_1_card_game_keeps_its_cards_clock_and_length():
    game = replay((SAMPLES / "game-v1-card.jsonl").read_bytes())
    state = game.history.state
    assert (len(state.cards), state.deck, state.cards_played, state.round.called) == (7, (), {2, 5}, "P")
    assert game.damaged is False
    assert state.rules.clock == "strict"
    assert state.rules.rounds_wanted == 3


@pytest.mark.parametrize("order", [[0, 1, 2, 3, 3, 4], [0, 1, 2, 4]], ids=["doubled", "lost"])
def test_in_version_1_a_line_lost_or_doubled_is_noticed_by_what_comes_of_it(order):
    lines = (SAMPLES / "game-v1-card.jsonl").read_bytes().splitlines(True)
    game = replay(b"".join(lines[number] for number in order))
    assert game.damaged is True
    assert game.history.state.players[0].money >= 0


def test_version_2_saves_open_whole():
    saves = [(SAMPLES / f"game-v2-{name}.jsonl").read_bytes() for name in ("show", "teams", "mended")]
    show, teams, mended = map(replay, saves)
    assert not any(game.damaged for game in (show, teams, mended))
    assert teams.closed
    assert (mended.history.state.round.finds[0].positions, mended.history.state.round.parts) == ((4,), ())
    assert [(p.name, p.bank, p.left) for p in show.history.state.players] == [
        ("Ann", 7300, False),
        ("Rob", 1200, False),
        ("Dad", 0, True),
    ]
    assert tally(teams.history.state) == (2, (("Ann", 1), ("Rob", 1)), 0)


def test_the_samples_have_every_kind_of_event():
    lines = [json.loads(line) for path in SAMPLES.rglob("*.jsonl") for line in path.read_bytes().splitlines()]
    assert {name for line in lines for name, _ in line.get("events", ())} == {kind.__name__ for kind in get_args(Event)}


def test_version_1_of_the_preferences_opens(home):
    home.mkdir()
    shutil.copy(SAMPLES / "preferences-v1.json", home)
    assert preferences.remembered(Settings()) == Settings(volume=0.7)


def test_a_newer_version_is_left_alone_with_a_reason():
    header, rest = WHEEL.split(b"\n", 1)
    with pytest.raises(Unopenable, match="newer wofhost"):
        replay(json.dumps(json.loads(header) | {"version": VERSION + 1}).encode() + b"\n" + rest)


@given(st.integers(0, len(WHEEL)))
def test_a_save_cut_anywhere_keeps_every_whole_line(length):
    game, whole = replay(WHEEL[:length]), WHEEL[:length].count(b"\n")
    assert (game is None) if whole < 2 else (game.history.state, game.damaged) == (SOUND_STATES[whole - 2], False)


@given(st.integers(0, len(WHEEL)), st.integers(0, 50), st.binary(max_size=20) | st.text('[]{}",:01\n').map(str.encode))
def test_damage_gives_a_state_that_the_game_really_had_or_a_reason(start, length, junk):
    try:
        game = replay(WHEEL[:start] + junk + WHEEL[start + length :])
    except Unopenable:
        assert start <= len(b"".join(WHEEL.splitlines(True)[:2]))
    else:
        assert game.history.state in SOUND_STATES


def test_version_1_of_the_played_list_opens(home):
    home.mkdir()
    shutil.copy(SAMPLES / "played-v1.txt", home)
    order = played.last_played()
    assert order[played.mark_of(Puzzle("RAIN OR SHINE"))] < order[played.mark_of(Puzzle("GARDEN HOSE"))]
