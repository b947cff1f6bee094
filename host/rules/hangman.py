"""Hangman: guesses and the drawing."""

from host.rules.events import PartDrawn
from host.rules.rounds import end_round
from host.rules.ruling import Refusal, Ruling
from host.rules.state import Expecting, Find
from host.rules.testimony import is_full

_FIGURE = ("head", "torso", "left arm", "right arm", "left leg", "right leg")
_HANDS = ("left hand", "right hand")
_FEET = ("left foot", "right foot")
_SNOWMAN = ("base", "body", "head", "left arm", "right arm", "hat", "eyes", "nose", "scarf", "buttons")


def part_names(count: int, extra: str = "hands", drawing: str = "gallows") -> tuple[str, ...]:
    if drawing == "snowman":
        return _SNOWMAN[:count]
    return (_FIGURE + (_FEET if count == 8 and extra == "feet" else _HANDS + _FEET))[:count]


def call(ruling: Ruling, letter: str) -> bool:
    ruling.require(Expecting.LETTER)
    if letter in ruling.state.round.called:
        raise Refusal("forgiven_repeated", letter=letter)
    return True


def after_letter(ruling: Ruling, find: Find) -> None:
    if not find.count:
        _draw_part(ruling)
    elif is_full(ruling.state.round):
        end_round(ruling, ruling.state.guessers)
    else:
        ruling.pass_turn()


def after_solution(ruling: Ruling, right: bool) -> None:
    if right:
        end_round(ruling, ruling.state.guessers)
    else:
        _draw_part(ruling)


def _draw_part(ruling: Ruling) -> None:
    parts, now = ruling.state.rules.parts, ruling.state.round
    ruling.add(PartDrawn(parts[len(now.parts)]))
    if len(now.parts) + 1 < len(parts):
        ruling.pass_turn()
    else:
        end_round(ruling, () if now.setter is None else (now.setter,))
