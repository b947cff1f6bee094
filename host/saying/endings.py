"""Announces how a round or a game ended."""

from collections.abc import Iterable

from host.rules.puzzle import BLANK, letters_in
from host.rules.state import ABANDONED, Expecting, Result
from host.rules.view import View
from host.saying import standings
from host.saying.highlights import Highlight
from host.saying.narrator import Narrator
from host.saying.round_kinds import WORDING


def tell_result(out: Narrator, result: Result, before: View, after: View, was_said: bool = False) -> None:
    """Say how a round ended. `was_said` means that the host has just given the answer as its own solution."""
    drawn = not before.rules.is_wheel and len(result.parts) == len(before.rules.parts)
    solved = bool(result.winners) and not result.ending and not drawn
    if solved:
        out.sound = WORDING[result.kind].winning_tune
        out.say("solved", name=before.player.name)
        if not was_said:
            out.say("answer", 0.5, answer=result.board)
    elif result.board and BLANK not in result.board:
        out.say("answer_was", answer=result.board)
    if not solved and result.ending != ABANDONED and not out.is_brief:
        _console(out, result, before)
    if not solved and BLANK in (result.board or BLANK):
        if before.setter is not None:
            out.say("tell_answer", setter=before.players[before.setter].name, name=before.player.name)
        elif result.ending:
            out.say("look_up_answer")
    if before.rules.is_wheel:
        _tell_wheel_result(out, result, before)
    elif result.ending != ABANDONED and (
        after.expecting is not Expecting.OVER or (before.rules.teams and before.results)
    ):
        _tell_hangman_result(out, result, before)


def tell_money_returned(out: Narrator, before: View, but: tuple[int, ...] = ()) -> None:
    holders = [player for seat, player in enumerate(before.players) if player.money and seat not in but]
    for player in holders if out.banker else ():
        out.say("collect", name=player.name, amount=player.money)


def tell_winners(out: Narrator, view: View, highlights: Iterable[Highlight] = ()) -> None:
    one_side = view.host_wins is not None or (
        view.setter is not None and view.rules.rounds == 1 and not view.rules.teams
    )
    if not any(standings.score_of(view, view.players[seat]) for seat in view.winners):
        out.say("host_wins" if view.host_won else "nobody_wins")
    elif view.host_wins == view.players[view.winners[0]].wins:
        out.say("wins_tie", names=view.names(view.winners))
    else:
        out.say("wins_game" if len(view.winners) == 1 or one_side else "share_game", names=view.names(view.winners))
    for highlight in () if out.is_brief else highlights:
        out.say(highlight.key, **highlight.details)
    if standings.are_news(view):
        with out.unless_shown():
            standings.read_standings(out, view)
    if view.tally.games > 1:
        standings.read_tally(out, view.tally)


def _console(out: Narrator, result: Result, before: View) -> None:
    """Say a kind word about a puzzle that nobody got."""
    known = result.board and BLANK not in result.board
    one_short = known and len({*letters_in(result.board or "")} - {*letters_in(before.board or "")}) == 1
    out.say("so_close" if one_short else "good_try", names=before.names(before.guessers) or [before.player.name])


def _tell_wheel_result(out: Narrator, result: Result, before: View) -> None:
    wording = WORDING[result.kind]
    if wording.prize and result.ending != ABANDONED:
        out.say(wording.prize, amount=result.prize)
    if result.winners:
        winner = before.players[result.winners[0]]
        if before.on_a_box:
            out.stock("uncover")
        out.say("banks", name=winner.name, amount=result.amount)
        if (short := result.amount - winner.money) > 0 and before.is_regular:
            out.explain("minimum_win", amount=result.amount)
        if short > 0 and out.banker:
            out.say("make_up" if before.is_regular else "pay", name=winner.name, amount=short)
    elif wording.nobody_wins:
        out.say(wording.nobody_wins)
    tell_money_returned(out, before, but=result.winners)


def _tell_hangman_result(out: Narrator, result: Result, before: View) -> None:
    if result.winners:
        out.say("scores" if before.rules.teams else "round_to", names=before.names(result.winners))
    else:
        out.say("round_to_nobody" if before.rules.teams else "round_to_host")
