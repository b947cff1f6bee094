"""Where the game stands, for a table that has been away or has just begun to play by ear."""

from host.rules.state import Expecting
from host.rules.view import View
from host.saying import endings, readout, standings
from host.saying.introduce import tell_round
from host.saying.narrator import Narrator

_OWED = (Expecting.CONSONANT, Expecting.VOWEL, Expecting.SOLUTION, Expecting.POSITIONS, Expecting.SOLVE_OR_PASS)


def tell_where_we_are(out: Narrator, view: View, between_rounds: bool) -> None:
    """Say the round, the board and the scores. What is wanted next is left to the caller."""
    if out.by_ear:
        out.explain("by_ear")
    if view.expecting is Expecting.OVER:
        endings.tell_winners(out, view)
        return
    if between_rounds:
        standings.read_standings(out, view)
    elif view.expecting is not Expecting.OPENING:
        tell_round(out, view)
        readout.read_board(out, view)
        if view.called:
            readout.read_letters(out, view)
        if any(standings.score_of(view, player) or player.tokens for player in view.players) or view.host_wins:
            standings.read_score(out, view)
        else:
            standings.read_chances(out, view)
        if view.sitting_out and view.is_regular:
            out.say("sitting_out", names=view.names(tuple(sorted(view.sitting_out))))
    for player in (player for player in view.players if player.skips_turn):
        out.say("will_be_skipped", name=player.name)
    standings.read_tally(out, view.tally)
    if view.expecting in _OWED:
        out.say("whose_turn", name=view.player.name)
    if view.expecting is Expecting.CONSONANT:
        out.say("spun", amount=view.stake)
