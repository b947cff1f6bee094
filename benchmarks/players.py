"""How the simulated players of the benchmarks choose their moves. They play like a family, not like experts."""

import random

from corpus.cases import pick_letter
from host.app.session import Session
from host.dialogue.options import Options
from host.dialogue.stage import GameStage
from host.packs import Pack
from host.rules.puzzle import BLANK, letters_in
from host.rules.state import Expecting
from host.storage.settings import Settings

_SOLVES_AT = 0.7


def new_session(game: str, seed: int, settings: Settings, pack: Pack | None = None) -> Session:
    options = Options(game, ("Ann", "Bob", "Cy"), first="Ann", seed=seed)
    return Session(options, settings, keeps_records=False, pack=pack)


def table_of(session: Session) -> GameStage:
    assert isinstance(session.stage, GameStage)
    return session.stage


def next_move(table: GameStage, rng: random.Random) -> str:
    """A typed line."""
    view, puzzle = table.view, table.state.round.puzzle
    assert puzzle and view.board
    match view.expecting:
        case Expecting.TOKEN | Expecting.OVER:
            return "yes"
        case Expecting.SOLUTION:
            return f"solve {puzzle.text}"
        case Expecting.CONSONANT | Expecting.VOWEL:
            return pick_letter(view.called, view.expecting is Expecting.VOWEL, rng)
    knows = view.board.count(BLANK) <= (1 - _SOLVES_AT) * len(letters_in(puzzle.text))
    if not view.must_spin and (knows or not view.can_spin):
        return "solve"
    if not view.rules.is_wheel:
        return pick_letter(view.called, None, rng)
    return "buy a vowel" if view.can_buy and rng.random() < 0.4 else str(rng.choice(table.settings.wheel))
