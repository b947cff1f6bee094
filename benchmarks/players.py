"""How the simulated players of the benchmarks choose their moves. They play like a family, not like experts."""

import random

from host.app.session import Session
from host.dialogue.options import Options
from host.dialogue.table import Table
from host.rules.puzzle import BLANK, VOWELS, letters_in
from host.rules.state import Expecting
from host.storage.settings import Settings

_BY_FREQUENCY = "ETAONRISHLDCUMPGBFYWKVXJZQ"
_SOLVES_AT = 0.7


def new_session(game: str, seed: int, settings: Settings) -> Session:
    options = Options(game, ("Ann", "Bob", "Cy"), first="Ann", seed=seed)
    return Session(options, settings, keeps_records=False)


def table_of(session: Session) -> Table:
    assert isinstance(session.stage, Table)
    return session.stage


def next_move(table: Table, rng: random.Random) -> str:
    """A typed line."""
    view, puzzle = table.view, table.state.round.puzzle
    assert puzzle and view.board
    uncalled = [letter for letter in _BY_FREQUENCY if letter not in view.called]
    match view.expecting:
        case Expecting.TOKEN | Expecting.OVER:
            return "yes"
        case Expecting.SOLUTION:
            return f"solve {puzzle.text}"
        case Expecting.CONSONANT | Expecting.VOWEL:
            return _pick([c for c in uncalled if (c in VOWELS) == (view.expecting is Expecting.VOWEL)], rng)
    knows = view.board.count(BLANK) <= (1 - _SOLVES_AT) * len(letters_in(puzzle.text))
    if not view.must_spin and (knows or not view.can_spin):
        return "solve"
    if not view.rules.is_wheel:
        return _pick(uncalled, rng)
    return "buy a vowel" if view.can_buy and rng.random() < 0.4 else str(rng.choice(table.settings.wheel))


def _pick(letters: list[str], rng: random.Random) -> str:
    """Common letters mostly, but any may come."""
    return rng.choices(letters, [1 / (rank + 2) for rank in range(len(letters))])[0]
