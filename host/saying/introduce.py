"""Introduces a round: which it is, the puzzle to draw, and who starts."""

from host.rules.state import MOST_ROUNDS, Expecting
from host.rules.view import View
from host.saying import readout
from host.saying.narrator import Narrator
from host.saying.prompts import advise_first_move, prompt
from host.saying.round_kinds import WORDING


def tell_round(out: Narrator, view: View) -> None:
    if title := WORDING[view.round_kind].title:
        out.say(title, name=view.player.name, amount=view.rules.toss_up_prize)
    elif (view.rules.minutes and view.rules.rounds == MOST_ROUNDS) or (view.everyone and not view.rules.rounds_asked):
        out.say("round_of_many", number=view.round)
    elif view.rules.rounds > 1:
        out.say("round", number=view.round, rounds=view.rules.rounds)


def tell_heading(out: Narrator, view: View, again: bool = False) -> None:
    """Say which round this is. `again` means that the same round starts over with another puzzle."""
    wording = WORDING[view.round_kind]
    out.sound = wording.tune or out.sound
    if again and view.expecting not in (Expecting.CARD, Expecting.SECRET):
        out.say("new_puzzle")
    elif wording.start and view.round == view.rules.rounds > 1 and not view.rules.bonus:
        out.say("final_round")
    else:
        tell_round(out, view)
    if wording.runs_by_itself and view.sitting_out:
        out.say("tie_break", names=view.names(view.guessers))
    if view.on_a_box and (again or view.results):
        out.stock("covers_up")


def tell_puzzle(out: Narrator, view: View) -> None:
    is_hangman = not view.rules.is_wheel
    if view.source.has_cards and not view.source.table_tells:
        out.say("card", number=view.card)
    elif is_hangman and view.rules.drawing == "gallows":
        out.stock("draw_gallows", readout.LONGEST_PAUSE / 2)
    with out.unless_shown():
        if view.category:
            out.say("category", category=view.category)
    readout.dictate(out, view)
    if view.finds:
        out.say("letters_given", list=readout.letter_list(view.called))
        if out.by_ear:
            readout.read_words(out, view)
        for find in (find for find in view.finds if find.count and not out.screen and not out.by_ear):
            readout.tell_find(out, view, find)
    if is_hangman and out.by_ear:
        out.say("chances_to_start", chances=len(view.rules.parts), names=view.names(view.guessers))
    for letters in sorted(view.ran_out):
        out.say(f"no_more_{letters}")


def needs_ready(out: Narrator, view: View) -> bool:
    """Return True if a new puzzle waits for "ready": it has to be drawn, or the host would not wait for a move."""
    host_starts_on_a_box = view.on_a_box and view.player.host and not out.by_ear
    return _must_be_drawn(out, view) or host_starts_on_a_box or WORDING[view.round_kind].runs_by_itself


def tell_start(out: Narrator, view: View, waits: bool = True) -> None:
    """Say who starts and, if the puzzle `waits` for the table, ask whether it is ready."""
    wording = WORDING[view.round_kind]
    if wording.explanation:
        out.explain(wording.explanation)
    if out.by_ear:
        out.explain("by_ear")
    if wording.start:
        out.say(wording.start, name=view.player.name)
    elif not wording.runs_by_itself:
        prompt(out, view)
        return
    if waits and needs_ready(out, view):
        out.stock("say_ready" if _must_be_drawn(out, view) else "say_ready_box")
    else:
        advise_first_move(out, view)


def invite_next_round(out: Narrator, view: View) -> None:
    out.say(f"ready_for_{view.round_kind}", number=view.round)


def _must_be_drawn(out: Narrator, view: View) -> bool:
    return bool(view.shape) and not (view.source.has_cards or out.screen or out.by_ear)
