"""How long a silence ends an utterance, at each point in a game."""

from host.language.moment import Moment

LETTER_SILENCE = 0.3
SOLUTION_SILENCE = 1.1
"""People stop to think in the middle of one."""
LIST_SILENCE = 0.8
MOVE_SILENCE = 0.6
"""People pause in "six hundred, T", and words take about this long to recognize anyway."""

_LISTS = ("positions", "secret", "players")


def closing_silence(moment: Moment) -> float:
    if moment.asking or moment.wants_word:
        return LETTER_SILENCE
    if moment.expecting == "solution":
        return SOLUTION_SILENCE
    if moment.expecting in _LISTS:
        return LIST_SILENCE
    return MOVE_SILENCE if moment.expecting == "move" else LETTER_SILENCE
