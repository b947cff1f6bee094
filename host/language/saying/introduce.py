"""Putting a round before the table: which it is, the puzzle to draw, and who starts."""

from host.language.saying import readout
from host.language.saying.narrator import Narrator, listed
from host.language.saying.prompts import prompt
from host.rules.state import BONUS, REGULAR, TOSS_UP, Expecting
from host.rules.view import View


def tell_round(out: Narrator, view: View) -> None:
    if view.round_kind in (TOSS_UP, BONUS):
        out.say(f"round_{view.round_kind}", name=view.player.name, amount=view.rules.toss_up_prize)
    elif view.rules.rounds > 1:
        out.say("round", number=view.round, rounds=view.rules.rounds)


def tell_heading(out: Narrator, view: View, again: bool = False) -> None:
    """`again`: the same round starts over with another puzzle."""
    if view.round_kind != REGULAR:
        out.sound = view.round_kind
    if again and view.expecting not in (Expecting.CARD, Expecting.SECRET):
        out.say("new_puzzle")
    elif view.round_kind == REGULAR and view.round == view.rules.rounds > 1 and not view.rules.bonus:
        out.say("final_round")
    else:
        tell_round(out, view)
    if view.round_kind == TOSS_UP and view.sitting_out:
        out.say("tie_break", names=listed(view.names(view.guessers)))
    if view.on_a_box and (again or view.results):
        out.say("covers_up")


def tell_puzzle(out: Narrator, view: View) -> None:
    if view.rules.answers == "card":
        out.say("card", number=view.card)
    elif not view.rules.is_wheel and view.rules.drawing == "gallows":
        out.say("draw_gallows", readout.LONGEST_PAUSE / 2)
    if view.category:
        out.say("category", category=view.category)
    readout.dictate(out, view)
    if view.finds:
        out.say("letters_given", list=readout.letter_list(view.called))
        for find in (find for find in view.finds if find.count and not out.screen):
            readout.tell_find(out, view, find)
    for letters in sorted(view.ran_out):
        out.say(f"no_more_{letters}")


def tell_start(out: Narrator, view: View, waits: bool = True) -> None:
    """`waits`: the table needs time to set the puzzle out."""
    if view.round_kind == TOSS_UP:
        out.explain("toss_up")
    elif view.round_kind != REGULAR:
        prompt(out, view)
        return
    else:
        out.say("starts", name=view.player.name)
    if view.rules.answers == "booklet":
        out.explain("booklet_extras")
    if waits:
        out.say("say_ready" if view.shape and not view.layout else "say_ready_box")


def invite_next_round(out: Narrator, view: View) -> None:
    out.say(f"ready_for_{view.round_kind}", number=view.round)
