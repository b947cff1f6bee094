"""Act, ask or ignore: how sure the host must be, from what it costs to be wrong."""

from typing import Literal

from host.language.intents import Intent, Kind
from host.language.moment import Moment
from host.language.readings import Hearing

Decision = Literal["act", "ask", "ignore"]

_MEANT_FOR_THE_HOST = 0.35
"""Below this the table was only talking."""
_WORTH_ASKING, _WORTH_ASKING_UNAWAITED = 0.25, 0.35
"""Many faint readings add up, but make no question."""
_WORTH_OFFERING = 0.005
_MOST_OFFERS = 3

_SURE_OF_A_LETTER = 0.95
_SURE_OF_A_LOST_TURN = 0.95
_SURE_OF_A_MOVE = 0.85
_SURE_OF_WHAT_IS_READ_BACK = 0.7
_SURE_OF_A_QUESTION = 0.5

_LOSES_THE_TURN = frozenset({Kind.BANKRUPT, Kind.LOSE_TURN, Kind.PASS})
_READ_BACK = frozenset({Kind.AMOUNT, Kind.CARD, Kind.LENGTHS, Kind.CATEGORY, Kind.NAMES, Kind.WHEEL, Kind.HANGMAN})
_CHANGES_NOTHING = frozenset(
    {Kind.REPEAT, Kind.BOARD, Kind.LETTERS, Kind.SCORE, Kind.HELP, Kind.WHERE, Kind.CALLED, Kind.WHOSE_TURN, Kind.MONEY}
)


def weigh(hearing: Hearing, moment: Moment, confirm_letters: bool = False) -> Decision:
    if sum(reading.probability for reading in hearing.readings) < _MEANT_FOR_THE_HOST:
        return "ignore"
    best = hearing.readings[0]
    if best.probability < (_WORTH_ASKING if best.intent.kind in moment.awaited else _WORTH_ASKING_UNAWAITED):
        return "ignore"
    if best.intent.kind in (Kind.YES, Kind.NO) and best.intent.kind not in moment.awaited:
        return "ignore"
    if best.intent.kind in _CHANGES_NOTHING:  # asking would take as long as answering
        return "act" if best.probability >= _SURE_OF_A_QUESTION else "ignore"
    if hearing.doubtful or (confirm_letters and best.intent.letter) or _windows_out_of_order(best.intent, moment):
        return "ask"
    return "act" if best.probability >= _sure_enough(best.intent) else "ask"


def offers(hearing: Hearing) -> tuple[Intent, ...]:
    """The readings worth putting to the table, best first."""
    best, others = hearing.readings[:1], hearing.readings[1:_MOST_OFFERS]
    return tuple(r.intent for r in (*best, *(other for other in others if other.probability >= _WORTH_OFFERING)))


def _windows_out_of_order(intent: Intent, moment: Moment) -> bool:
    """People read them from left to right, so "20, 14" is likely to be "2, 9, 14" misheard."""
    return moment.expecting == "positions" and list(intent.numbers) != sorted(intent.numbers)


def _sure_enough(intent: Intent) -> float:
    if intent.letter:
        return _SURE_OF_A_LETTER
    if intent.kind in _LOSES_THE_TURN:
        return _SURE_OF_A_LOST_TURN
    return _SURE_OF_WHAT_IS_READ_BACK if intent.kind in _READ_BACK else _SURE_OF_A_MOVE
