import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.rules.puzzle import Puzzle
from host.storage import played
from host.storage.journal_format import Unopenable, replay

SAMPLES = Path(__file__).parents[1] / "samples"
GAMES = {name: (SAMPLES / f"game-v1-{name}.jsonl").read_bytes() for name in ("wheel", "booklet", "hangman")}
WHEEL = GAMES["wheel"]
SOUND_STATES = [
    replay(b"".join(WHEEL.splitlines(True)[:count])).history.state for count in range(2, WHEEL.count(b"\n") + 1)
]


def test_version_1_saves_open_whole():
    wheel, booklet, hangman = (replay(data) for data in GAMES.values())
    assert [game.sound for game in (wheel, booklet, hangman)] == list(GAMES.values())
    state = wheel.history.state
    assert [(p.name, p.money, p.bank, p.tokens) for p in state.players] == [("Ann", 0, 0, 0), ("Bob", 200, 525, 0)]
    assert (state.round.puzzle, state.round.called) == (Puzzle("GARDEN|HOSE", "Thing", 12, (3, 15)), "G")
    assert (booklet.history.state.round.sitting_out, booklet.history.state.round.card) == ({0}, 7)
    assert (hangman.history.state.winners, hangman.history.state.results[0].board) == ((1,), "ZEBRA")


def test_a_newer_version_is_left_alone_with_a_reason():
    header, rest = WHEEL.split(b"\n", 1)
    with pytest.raises(Unopenable, match="newer wofhost"):
        replay(json.dumps(json.loads(header) | {"version": 3}).encode() + b"\n" + rest)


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
