"""Scores aloud: who leads, what a player has, and who has won tonight. The leader always comes first."""

from collections.abc import Iterable

from host.rules.evening import Tally
from host.rules.state import Expecting, Player
from host.rules.view import View
from host.saying.narrator import Narrator, counted, listed, money, term

_MOST_NAMED_WITH_NOTHING = 2


def score_of(view: View, player: Player, with_money: bool = True) -> int:
    return player.bank + player.money * with_money if view.rules.is_wheel else player.wins


def tell_who_leads(out: Narrator, view: View) -> None:
    read_score(out, view)
    read_tally(out, view.tally)


def read_score(out: Narrator, view: View) -> None:
    if _is_one_side(view):
        if view.results:
            _read_against_host(out, view)
    elif len(view.standing) == 1:
        read_player(out, view, view.players[view.standing[0]])
        return
    else:
        _read_ranking(out, view)
    read_chances(out, view)


def read_player(out: Narrator, view: View, player: Player) -> None:
    if view.rules.is_wheel or view.results or view.rules.teams or player.wins:
        _read_line(out, "has_score", view, player)
    read_chances(out, view)


def read_players(out: Narrator, view: View, players: Iterable[Player]) -> None:
    for player in players:
        _read_line(out, "has_score", view, player)


def read_chances(out: Narrator, view: View) -> None:
    if not view.rules.is_wheel and view.expecting is not Expecting.OVER:
        out.say("chances", chances=len(view.rules.parts) - len(view.parts))


def read_standings(out: Narrator, view: View) -> None:
    """Read the scores after a round, leaving out those who have nothing."""
    if _is_one_side(view):
        _read_against_host(out, view)
        return
    scorers = [player for player in _ranked(view, with_money=False) if score_of(view, player, with_money=False)]
    rows = [(p.name, money(p.bank, out.currency) if view.rules.is_wheel else p.wins) for p in scorers]
    rows += [(term("me"), view.host_wins)] if view.host_wins else []
    if len(rows) == len(scorers) == 1:
        out.say(
            "has_score",
            name=scorers[0].name,
            score=rows[0][1] if view.rules.is_wheel else _points(view, scorers[0].wins),
        )
    elif rows:
        out.say("final_standings" if view.expecting is Expecting.OVER else "standings", scores=_listed(out, rows))


def are_news(view: View) -> bool:
    """Return True if the standings say more than the round's own result has just said."""
    scored = [result for result in view.results if result.winners or view.host_wins is not None]
    several_sides = len(view.standing) > 1 or view.host_wins is not None
    return several_sides and len(view.results) > 1 and bool(scored)


def read_tally(out: Narrator, tally: Tally) -> None:
    _read_games_won(out, tally, "only_winner_so_far", "evening")


def tell_evening(out: Narrator, tally: Tally, view: View | None = None) -> None:
    """Read the standings of the game that is being left, and the games won tonight."""
    if view and view.expecting is not Expecting.OVER and view.results:
        read_standings(out, view)
    _read_games_won(out, tally, "only_winner", "evening_tally")


def _read_games_won(out: Narrator, tally: Tally, by_one: str, by_several: str) -> None:
    wins = sorted((row for row in (*tally.wins, (term("me"), tally.host)) if row[1]), key=lambda row: -row[1])
    if len(wins) > 1:
        out.say(by_several, tally=_listed(out, wins))
    elif wins:
        out.say(by_one, name=wins[0][0], games=wins[0][1])


def _is_one_side(view: View) -> bool:
    return view.host_wins is not None and len({view.players[seat].wins for seat in view.standing}) == 1


def _read_against_host(out: Narrator, view: View) -> None:
    yours, mine = view.players[view.standing[0]].wins, view.host_wins or 0
    ahead = "you_lead" if yours > mine else "host_leads" if mine > yours else "level_with_host"
    out.say("final_against_host" if view.expecting is Expecting.OVER else ahead, yours=yours, mine=mine)


def _ranked(view: View, with_money: bool = True) -> list[Player]:
    return sorted((view.players[seat] for seat in view.standing), key=lambda p: -score_of(view, p, with_money))


def _read_ranking(out: Narrator, view: View) -> None:
    players, over = _ranked(view), view.expecting is Expecting.OVER
    best = score_of(view, players[0])
    leaders = [player for player in players if score_of(view, player) == best > 0]
    behind_host = (view.host_wins or 0) >= max(best, 1)
    if behind_host:
        out.say("host_has", wins=_points(view, view.host_wins or 0))
        leaders = []
    elif not leaders:
        out.say("no_score" if over else "no_score_yet")
    elif len(leaders) == 1:
        _read_line(out, "won_with" if over else "leads", view, leaders[0])
    else:
        score = money(best, out.currency) if view.rules.is_wheel else _points(view, best)
        out.say("level", names=[player.name for player in leaders], score=score)
    others = [player for player in players if player not in leaders]
    with_nothing = [player for player in others if not (score_of(view, player) or _things(player))]
    read_players(out, view, (player for player in others if player not in with_nothing))
    if view.host_wins and not behind_host:
        out.say("host_has", wins=_points(view, view.host_wins))
    if with_nothing and best and not over:
        few = len(with_nothing) <= _MOST_NAMED_WITH_NOTHING
        out.say("has_nothing" if few else "others_have_nothing", names=[player.name for player in with_nothing])


def _read_line(out: Narrator, key: str, view: View, player: Player) -> None:
    out.say(
        key, name=player.name, score=_purse(out, view, player) if view.rules.is_wheel else _points(view, player.wins)
    )
    if (things := _things(player)) and view.expecting is not Expecting.OVER:
        out.say("holds", things=listed(things))


def _purse(out: Narrator, view: View, player: Player) -> str:
    amount, bank = (money(sum_, out.currency) for sum_ in (player.money, player.bank))
    if view.expecting is Expecting.OVER:
        return bank
    if not any(each.bank for each in view.players):
        return amount
    parts = [term("this_round", amount=amount)] * bool(player.money) + [term("banked", bank=bank)] * bool(player.bank)
    return listed(parts or [amount])


def _things(player: Player) -> list[str]:
    held = (("token", player.tokens), ("wild_card", player.wild_cards))
    return [counted(count, term(thing)) for thing, count in held if count]


def _points(view: View, count: int) -> str:
    return term("points" if view.rules.teams else "wins", count=count)


def _listed(out: Narrator, rows: Iterable[tuple[str, object]]) -> str:
    return listed(f"{term('me') if name == out.me else name} {score}" for name, score in rows)
