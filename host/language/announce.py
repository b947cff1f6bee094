"""Events to words. It sees the public view from before and after them, and never the answer."""

from host.language import readout
from host.language.narrator import Narrator, listed
from host.language.prompts import prompt
from host.rules import events as e
from host.rules.puzzle import BLANK
from host.rules.state import BANKRUPT, FREE_SPIN, Expecting, Result
from host.rules.view import View


def announce(out: Narrator, events: tuple[e.Event, ...], before: View, after: View) -> None:
    for event in _news_first(events):
        _tell(out, event, events, before, after)
    if opens_play(events, after):
        out.say("starts", name=after.player.name)
        if after.rules.answers == "booklet":
            out.explain("booklet_extras")
        out.say("say_ready" if after.shape and not after.layout else "say_ready_box")
    else:
        prompt(out, after, same_player=after.turn == before.turn)


def opens_play(events: tuple[e.Event, ...], after: View) -> bool:
    """Whether these events put a new puzzle before the table, which then needs time to set it out."""
    return after.expecting is after.choosing and any(
        isinstance(event, e.RoundOpened | e.PuzzleSet)
        or (isinstance(event, e.PuzzleDescribed) and event.shape and after.rules.answers == "setter")
        for event in events
    )


def tell_round(out: Narrator, view: View) -> None:
    if view.rules.rounds > 1:
        out.say("round", number=view.round, rounds=view.rules.rounds)


def _news_first(events: tuple[e.Event, ...]) -> list[e.Event]:
    """A vowel is paid for before it is looked up, but the table wants to hear where it is first."""
    told = list(events)
    if isinstance(told[0], e.MoneyMoved) and told[0].reason == "vowel":
        news = [place for place, event in enumerate(told) if isinstance(event, e.LetterResolved | e.Slipped)]
        told.insert(news[0] if news else 0, told.pop(0))
    return told


def _tell(out: Narrator, event: e.Event, events: tuple[e.Event, ...], before: View, after: View) -> None:
    match event:
        case e.OpeningCalled(seats):
            out.say("opening_tie" if isinstance(events[0], e.Spun) else "opening", names=listed(after.names(seats)))
        case e.Spun():
            _tell_spin(out, event, before, alone=not any(isinstance(other, e.LetterCalled) for other in events))
        case e.RoundOpened():
            _tell_opening(out, before, after, skipped=event is events[0] and before.expecting is not Expecting.OPENING)
        case e.PuzzleSet():
            _tell_puzzle(out, after)
        case e.PuzzleDescribed():
            _tell_description(out, event, after)
        case e.LetterResolved(find):
            out.sound = "hit" if find.count else "miss"
            readout.tell_find(out, before, find)
        case e.MoneyMoved():
            _tell_money(out, event, after)
        case e.TokenMoved(change=-1):
            out.say("token_spent")
        case e.Slipped():
            _tell_slip(out, event, after)
        case e.SatOut(seat):
            out.say("sat_out", name=after.players[seat].name)
        case e.PartDrawn(part):
            out.say("draw", part=part, Part=part.capitalize())
            if len(before.parts) + 2 == len(after.rules.parts):
                out.say("last_chance")
        case e.RanOut(letters):
            _tell_running_out(out, letters, events, after)
        case e.RoundEnded(result):
            (_tell_wheel_result if after.rules.is_wheel else _tell_hangman_result)(out, result, before)
        case e.GameEnded(winners):
            _tell_winners(out, winners, after)


def _tell_spin(out: Narrator, spun: e.Spun, before: View, alone: bool) -> None:
    if isinstance(spun.wedge, int):
        if alone or before.expecting is Expecting.CONSONANT:
            out.say("spun", amount=spun.wedge)
    elif before.expecting is Expecting.OPENING:
        out.say("spun", amount=spun.wedge.capitalize())
        out.say("opening_void")
    elif spun.wedge == FREE_SPIN:
        out.say("free_spin", name=before.player.name)
        out.explain("token")
    elif spun.wedge == BANKRUPT:
        out.sound = "bankrupt"
        out.say("bankrupt")
        if before.player.bank:
            out.explain("bankrupt")
    else:
        out.sound = "miss"
        out.say("lose_turn")


def _tell_opening(out: Narrator, before: View, after: View, skipped: bool) -> None:
    if skipped:
        out.say("new_puzzle")
    else:
        tell_round(out, after)
    if after.on_a_box and before.expecting is not Expecting.OPENING:
        out.say("covers_up")


def _tell_puzzle(out: Narrator, view: View) -> None:
    if view.rules.answers == "card":
        out.say("card", number=view.card)
    elif not view.rules.is_wheel and view.rules.drawing == "gallows":
        out.say("draw_gallows", readout.LONGEST_PAUSE / 2)
    if view.category:
        out.say("category", category=view.category)
    readout.dictate(out, view)


def _tell_description(out: Narrator, described: e.PuzzleDescribed, view: View) -> None:
    if described.card:
        out.say("card", number=described.card)
    if described.shape and view.rules.answers == "setter":
        _tell_puzzle(out, view)
    elif described.shape:
        readout.dictate(out, view)
    elif described.category:
        out.say("category", category=described.category)


def _tell_money(out: Narrator, moved: e.MoneyMoved, after: View) -> None:
    player = after.players[moved.seat]
    if moved.reason == "dispute":
        out.say("now_has", name=player.name, amount=player.money)
    elif out.manner.banker and moved.amount:
        out.say("pay" if moved.amount > 0 else "collect", name=player.name, amount=abs(moved.amount))
    elif moved.reason == "earned":
        out.say("earned", amount=moved.amount)


def _tell_slip(out: Narrator, slip: e.Slipped, after: View) -> None:
    out.sound = "miss"
    out.say(slip.reason, letter=slip.letter)
    if slip.letter:
        out.explain(slip.reason)
    elif not after.rules.is_wheel:
        out.explain("wrong_announcement")


def _tell_running_out(out: Narrator, letters: str, events: tuple[e.Event, ...], after: View) -> None:
    if len(after.ran_out) == 1:
        out.say(f"no_more_{letters}")
    elif e.RanOut(letters) == events[-1]:
        out.say("board_is_full")


def _tell_wheel_result(out: Narrator, result: Result, before: View) -> None:
    if result.winners:
        _tell_solved(out, result)
        if before.on_a_box:
            out.say("uncover")
        out.say("banks", name=before.player.name, amount=result.amount)
        if (short := result.amount - before.player.money) > 0:
            out.explain("minimum_win", amount=result.amount)
            if out.manner.banker:
                out.say("make_up", name=before.player.name, amount=short)
    else:
        out.say("round_to_nobody")
    for seat, player in enumerate(before.players):
        if out.manner.banker and player.money and seat not in result.winners:
            out.say("collect", name=player.name, amount=player.money)


def _tell_hangman_result(out: Narrator, result: Result, before: View) -> None:
    if len(result.parts) < len(before.rules.parts):
        _tell_solved(out, result)
    elif before.setter is not None and BLANK in (result.board or BLANK):
        out.say("tell_answer", setter=before.players[before.setter].name)
    else:
        out.say("answer_was", answer=result.board)
    if before.rules.rounds > 1 and result.winners:
        out.say("round_to", **_who_wins(before, result.winners))
    elif before.rules.rounds > 1:
        out.say("round_to_host")


def _tell_solved(out: Narrator, result: Result) -> None:
    out.sound = "hit"
    out.say("solved")
    out.say("answer", 0.5, answer=result.board)


def _tell_winners(out: Narrator, winners: tuple[int, ...], view: View) -> None:
    one_team = not view.rules.is_wheel and (view.rules.answers != "setter" or view.rules.rounds == 1)
    if not winners:
        out.say("host_wins")
    else:
        out.say("wins_game" if len(winners) == 1 or one_team else "share_game", **_who_wins(view, winners))
    if not one_team and len(view.players) > 1:
        readout.read_standings(out, view)


def _who_wins(view: View, seats: tuple[int, ...]) -> dict[str, str]:
    return {"names": listed(view.names(seats)), "win": "wins" if len(seats) == 1 else "win"}
