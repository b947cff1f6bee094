"""Telling the table what is wanted next."""

from host.language.narrator import Narrator
from host.rules.state import Expecting
from host.rules.view import View

COMMANDS = ("undo", "repeat", "board", "letters", "score", "help", "pause")


def prompt(out: Narrator, view: View, same_player: bool = False) -> None:
    name = view.player.name
    setter = view.players[view.setter].name if view.setter is not None else ""
    match view.expecting:
        case Expecting.MOVE if view.must_spin and same_player:
            out.say("ask_spin")
        case Expecting.MOVE if view.must_spin:
            out.say("ask_opening", name=name)
        case Expecting.MOVE if same_player:
            if not (view.can_buy and view.can_spin and out.explain("choices")):
                out.say("ask_again")
        case Expecting.LETTER if same_player:
            out.say("ask_guess")
        case Expecting.MOVE | Expecting.LETTER:
            out.say("ask_turn", name=name)
        case Expecting.POSITIONS if setter:
            out.say("ask_setter", setter=setter, letter=view.called[-1])
            out.explain("positions_in_words" if " " in (view.shape or "") else "positions")
        case Expecting.POSITIONS:
            out.say("ask_chart", letter=view.called[-1])
            out.explain("chart")
        case Expecting.VERDICT:
            out.say("ask_setter_verdict" if setter else "ask_booklet_verdict", setter=setter)
        case _:
            out.say(f"ask_{view.expecting}", name=name, setter=setter)


def invite_first_move(out: Narrator, view: View) -> None:
    if view.rules.is_wheel:
        out.say("ask_turn", name=view.player.name)
        out.explain("spin")
    else:
        out.say("ask_first_guess", name=view.player.name)


def sayable(view: View) -> tuple[str, ...]:
    """What can be said now, for showing. Text in angle brackets stands for words of the player's own."""
    wedges = ("<amount>", "bankrupt", "lose a turn", "free spin", "spin for me")
    match view.expecting:
        case Expecting.OPENING:
            return wedges
        case Expecting.MOVE:
            others = () if view.must_spin else ("solve", "pass")
            return (*(wedges if view.can_spin else ()), *(("buy a vowel",) if view.can_buy else ()), *others)
        case Expecting.CONSONANT:
            return ("<consonant>",)
        case Expecting.VOWEL:
            return ("<vowel>", "cancel")
        case Expecting.SOLUTION:
            return ("<answer>", "cancel")
        case Expecting.LETTER:
            return ("<letter>", "solve")
        case Expecting.POSITIONS:
            return ("<positions>" if view.setter is not None else "<windows>", "none")
        case Expecting.CARD:
            return ("<card number>",)
        case Expecting.SECRET:
            return ("<secret>", "<word lengths>")
    return ("yes", "no")
