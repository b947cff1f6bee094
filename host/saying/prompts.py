"""Tells the table what is wanted next."""

from host.requests import Kind
from host.rules import actions as a
from host.rules.state import FREE_PLAY, Expecting
from host.rules.view import View
from host.saying.narrator import Narrator, listed, term
from host.saying.readout import knows_only_windows
from host.saying.round_kinds import WORDING

COMMANDS = ("undo", "repeat", "board", "letters", "score", "hint", "help", "pause")
_PLAIN: dict[type[a.Action], tuple[str, ...]] = {
    a.Solve: ("solve",),
    a.Pass: ("pass",),
    a.Cancel: ("cancel",),
    a.DecideToken: ("yes", "no"),
    a.Judge: ("yes", "no"),
    a.PickCard: ("<card number>",),
    a.SetSecret: ("<secret>",),
    a.GiveLengths: ("<word lengths>",),
    a.Pick: ("<letters>",),
}
_OWN_MOVES = {*Expecting} - {
    Expecting.POSITIONS,
    Expecting.VERDICT,
    Expecting.CARD,
    Expecting.SECRET,
    Expecting.BUZZ,
    Expecting.OVER,
}
"""The host does not prompt itself for these."""


def prompt(out: Narrator, view: View, same_player: bool = False) -> None:
    """Say what is wanted next. `same_player` means that the turn has stayed with whoever just moved."""
    name = view.player.name
    setter = view.players[view.setter].name if view.setter is not None else ""
    is_routine = same_player and out.speech().sentences and not view.player.lenient and not out.by_ear
    routine = out.stock if is_routine else out.say
    if name == out.me and view.expecting in _OWN_MOVES:
        if not out.speech().sentences or (view.expecting is view.choosing and not same_player):
            _give_turn(out, view)
        return
    match view.expecting:
        case Expecting.CONSONANT:
            routine("ask_consonant")
        case Expecting.MOVE if view.must_spin and same_player:
            out.say("ask_spin")
        case Expecting.MOVE if view.must_spin:
            out.say("ask_opening", name=name)
        case Expecting.MOVE if same_player:
            if not (view.can_buy and view.can_spin and out.explain("choices")):
                routine("ask_again")
        case Expecting.LETTER if view.rules.is_wheel:
            out.say("ask_free_play" if view.wedge == FREE_PLAY else "ask_first_guess", name=name)
        case Expecting.SOLUTION if not view.tries:
            out.say(WORDING[view.round_kind].first_solution)
        case Expecting.SPIN:
            out.say("ask_opening", name=name)
        case Expecting.BUZZ:
            out.say("ask_buzz" if view.can_uncover else "ask_last_buzz")
            if view.can_uncover and not out.screen:
                out.explain("next_letter")
        case Expecting.PICKS:
            owed = zip(view.picks_owed, ("consonants", "vowels"), strict=True)
            out.say("ask_picks", name=name, letters_owed=listed(term(sort, count=n) for n, sort in owed if n))
        case Expecting.LETTER if same_player:
            routine("ask_guess")
        case Expecting.MOVE | Expecting.LETTER:
            _give_turn(out, view)
        case Expecting.POSITIONS if setter:
            out.say("ask_setter", setter=setter, letter=view.called[-1], name=name)
            out.advise("positions_in_words" if " " in (view.shape or "") else "positions")
        case Expecting.POSITIONS:
            out.stock("ask_chart", letter=view.called[-1])
            out.advise("chart")
        case Expecting.VERDICT if setter:
            out.say("ask_setter_verdict", setter=setter, name=name)
        case Expecting.VERDICT:
            if view.rules.looker_sits_out and name != out.me:
                out.warn("look_warning")
            out.say("ask_holder_verdict" if view.rules.booklet_holder else "ask_booklet_verdict", name=name)
        case Expecting.OVER if view.setter is not None and len(view.present) == 2 and out.me in view.present:
            out.say("offer_to_guess" if setter == out.me else "offer_to_set")
        case Expecting.SECRET:
            out.say("ask_secret", setter=setter)
            out.advise("leave_secret")
        case _:
            out.say(f"ask_{view.expecting}", name=name)
    if not out.speech().sentences:  # the brief style has left out the only line
        _give_turn(out, view)
    if view.player.child and view.expecting in (Expecting.LETTER, Expecting.CONSONANT):
        out.advise("childs_letter")


def invite_first_move(out: Narrator, view: View) -> None:
    """Ask for a round's first move, once the table is ready."""
    if view.expecting is Expecting.LETTER:
        out.say("ask_first_guess", name=view.player.name)
    else:
        prompt(out, view)
    if view.expecting is Expecting.MOVE or (view.expecting is Expecting.LETTER and view.player.child):
        advise_first_move(out, view)


def advise_first_move(out: Narrator, view: View) -> None:
    """Say how to make a round's first move, unless the table has been told."""
    if view.player.host:
        return
    if view.rules.is_wheel:
        out.advise("spin" if view.rules.has_wheel else "hosts_wheel")
    elif view.player.child:
        out.explain("childs_letter")
    else:
        out.advise("call")
    if knows_only_windows(view):
        out.advise("booklet_extras")


def _give_turn(out: Narrator, view: View) -> None:
    alone = [name for name in view.present if name != out.me] == [view.player.name]
    out.say("ask_only_player" if alone else "ask_turn", name=view.player.name)


def sayable(view: View) -> tuple[str, ...]:
    """Return the lines that can be said now. Text in angle brackets stands for words of the player's own."""
    lines = [line for move in view.phase.awaited for line in _lines_for(move, view)]
    if view.can_use_wild_card and view.can_spin and view.expecting is Expecting.MOVE:
        lines.append(Kind.USE_WILD_CARD.value)
    if view.expecting is Expecting.LETTER and len(view.ran_out) == 2 and "solve" not in lines:
        lines.append("solve")
    if WORDING[view.round_kind].offers_giving_up and view.expecting is not Expecting.PICKS:
        lines.append(Kind.GIVE_UP.value)
    return tuple(dict.fromkeys(lines))


def _lines_for(move: type[a.Action], view: View) -> tuple[str, ...]:
    """Return the lines that make this move, or none if the player cannot make it."""
    expecting, choosing = view.expecting, view.expecting is Expecting.MOVE
    match move:
        case a.Spin if view.can_spin or not choosing:
            television = ("free play", "wild card") if view.rules.show else ()
            return ("<amount>", "bankrupt", "lose a turn", "free spin", *television, "spin for me")
        case a.Buy if choosing and view.can_buy:
            return ("buy a vowel",)
        case a.Call if expecting is not Expecting.PICKS:
            return (f"<{expecting}>" if expecting in (Expecting.CONSONANT, Expecting.VOWEL) else "<letter>",)
        case a.Solve if expecting is Expecting.SOLUTION:
            return ("<answer>",)
        case a.Solve | a.Pass if choosing and view.must_spin:
            return ()
        case a.Locate:
            return ("<positions>" if view.setter is not None else "<windows>", "none")
        case a.Buzz:
            return ("<name> buzzes",)
        case a.Uncover if view.can_uncover:
            return ("next letter",)
    return _PLAIN.get(move, ())
