"""How long a silence ends an utterance, at each point in a game."""

from host.audio.utterances import LETTER_SILENCE, SOLUTION_SILENCE
from host.language.moment import Moment

MOVE_SILENCE = 0.5
"""People pause in "six hundred, T", and words take about this long to recognize anyway."""

_SAID_AT_LENGTH = ("solution", "positions", "secret", "players")


def closing_silence(moment: Moment) -> float:
    if moment.asking or moment.wants_word:
        return LETTER_SILENCE
    if moment.expecting in _SAID_AT_LENGTH:
        return SOLUTION_SILENCE
    return MOVE_SILENCE if moment.expecting == "move" else LETTER_SILENCE
