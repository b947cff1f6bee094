"""Telling how a round or a game ended."""

from host.language.saying import readout
from host.language.saying.narrator import Narrator
from host.rules.puzzle import BLANK
from host.rules.state import ABANDONED, BONUS, Result
from host.rules.view import View


def tell_result(out: Narrator, result: Result, before: View) -> None:
    drawn = not before.rules.is_wheel and len(result.parts) == len(before.rules.parts)
    if result.winners and not result.ending and not drawn:
        out.sound = "prize" if result.kind == BONUS else "hit"
        out.say("solved")
        out.say("answer", 0.5, answer=result.board)
    elif result.board and BLANK not in result.board:
        out.say("answer_was", answer=result.board)
    elif before.setter is not None:
        out.say("tell_answer", setter=before.players[before.setter].name)
    elif result.ending:
        out.say("look_up_answer")
    (_tell_wheel_result if before.rules.is_wheel else _tell_hangman_result)(out, result, before)


def tell_money_returned(out: Narrator, before: View, but: tuple[int, ...] = ()) -> None:
    holders = [player for seat, player in enumerate(before.players) if player.money and seat not in but]
    for player in holders if out.banker else ():
        out.say("collect", name=player.name, amount=player.money)


def tell_winners(out: Narrator, view: View) -> None:
    one_side = view.host_wins is not None or (
        view.setter is not None and view.rules.rounds == 1 and not view.rules.teams
    )
    if not view.winners:
        out.say("host_wins" if view.host_won else "nobody_wins")
    else:
        out.say("wins_game" if len(view.winners) == 1 or one_side else "share_game", names=view.names(view.winners))
    if len(view.results) > 1 if one_side else len(view.standing) > 1:
        readout.read_standings(out, view)
    if view.tally.games > 1:
        readout.read_tally(out, view.tally)


def _tell_wheel_result(out: Narrator, result: Result, before: View) -> None:
    if result.kind == BONUS and result.ending != ABANDONED:
        out.say("prize_was", amount=result.prize)
    if result.winners:
        winner = before.players[result.winners[0]]
        if before.on_a_box:
            out.say("uncover")
        out.say("banks", name=winner.name, amount=result.amount)
        if (short := result.amount - winner.money) > 0 and before.is_regular:
            out.explain("minimum_win", amount=result.amount)
        if short > 0 and out.banker:
            out.say("make_up" if before.is_regular else "pay", name=winner.name, amount=short)
    elif result.kind != BONUS:
        out.say("round_to_nobody")
    tell_money_returned(out, before, but=result.winners)


def _tell_hangman_result(out: Narrator, result: Result, before: View) -> None:
    if result.winners and before.rules.teams:
        out.say("scores", names=before.names(result.winners))
    elif before.rules.rounds == 1 or result.ending == ABANDONED:
        return
    elif result.winners:
        out.say("round_to", names=before.names(result.winners))
    else:
        out.say("round_to_nobody" if before.rules.teams else "round_to_host")
