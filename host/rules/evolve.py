"""Applies an event to a state. No rule is decided here."""

from dataclasses import replace
from typing import Any, assert_never

from host.rules import events as e
from host.rules.puzzle import comparable
from host.rules.state import FINAL_SPIN, Expecting, Player, Result, Round, Rules, State

_HOLDINGS = ("money", "bank", "tokens", "wins", "wild_cards")


def evolve(state: State, event: e.Event) -> State:
    now = state.round
    match event:
        case e.OpeningCalled(seats):
            state = _with_round(state, answers=state.rules.answers)
            return replace(state, opening=tuple((seat, None) for seat in seats), turn=seats[0])
        case e.Spun():
            return _spun(state, event)
        case e.RoundOpened(number, starter, setter, kind, contenders, answers, keeps_money):
            fresh = Round(number, starter, setter, answers or state.rules.answers, kind, contenders)
            state = state if keeps_money else _money_returned(state)
            return _new_turn(replace(state, winners=(), round=fresh), starter)
        case e.RoundWithdrawn(spent):
            if now.place_in_deck is not None and not spent:
                state = replace(state, used=state.used - {now.place_in_deck})
            dealt = tuple(puzzle for puzzle in state.dealt if spent or puzzle is not now.puzzle)
            return replace(_money_returned(state), dealt=dealt, opening=(), round=state.finished or Round())
        case e.StarterChosen(seat):
            return _with_round(state, starter=seat)
        case e.PuzzleSet(puzzle, shape, windows, place):
            if now.answers == "card":
                state, place = replace(state, cards_played=state.cards_played | {puzzle.number}), None
            elif place is not None:
                state = replace(state, used=state.used | {place}, dealt=(*state.dealt, puzzle))
            known = {"category": puzzle.category or now.category, "card": puzzle.number, "place_in_deck": place}
            return _with_round(state, puzzle=puzzle, shape=shape, windows=windows, **known)
        case e.PuzzleDescribed(shape, category, card):
            if shape:  # what had run out may have followed from the old one
                state = _with_round(state, shape=shape, ran_out=frozenset())
            return _with_round(state, category=category or now.category, card=card or now.card)
        case e.Awaited(expecting):
            return replace(
                state,
                expecting=expecting,
                previous=state.previous if expecting is state.expecting else state.expecting,
                stake=state.stake if expecting in (Expecting.CONSONANT, Expecting.POSITIONS) else 0,
                wedge=None if expecting in (Expecting.MOVE, Expecting.TOKEN) else state.wedge,
            )
        case e.TurnPassed(seat, skipped):
            for over in (seat, *skipped):
                if state.players[over].skips_turn:
                    state = _with_player(state, over, skips_turn=False)
            return _new_turn(state, seat)
        case e.Buzzed(seat):
            return _new_turn(state, seat)
        case e.SkipAsked(seat) if (seat, None) in state.opening:
            return replace(state, opening=tuple(spin for spin in state.opening if spin[0] != seat))
        case e.SkipAsked(seat):
            return _with_player(state, seat, skips_turn=True)
        case e.LetterCalled(letter):
            return _with_round(state, called=now.called + letter)
        case e.LetterResolved(find):
            return _with_round(state, finds=(*now.finds, find))
        case e.MoneyMoved(seat, amount):
            return _with_player(state, seat, money=state.players[seat].money + amount)
        case e.TokenMoved(seat, change):
            state = replace(state, spent_token=change < 0)
            return _with_player(state, seat, tokens=state.players[seat].tokens + change)
        case e.Slipped(text=text):
            return _with_round(replace(state, attempt=""), tried=(*now.tried, comparable(text)) if text else now.tried)
        case e.SolutionOffered(text):
            return replace(state, attempt=text)
        case e.SatOut(seat):
            return _with_round(state, sitting_out=now.sitting_out | {seat})
        case e.LetBackIn(seat):
            return _with_round(state, sitting_out=now.sitting_out - {seat})
        case e.PartDrawn(part):
            return _with_round(state, parts=(*now.parts, part))
        case e.PartErased():
            return _with_round(state, parts=now.parts[:-1])
        case e.LetterMended(find):
            finds = tuple(find if each.letter == find.letter else each for each in now.finds)
            return _with_round(state, finds=finds, ran_out=frozenset())
        case e.RanOut(letters):
            return _with_round(state, ran_out=now.ran_out | {letters})
        case e.RoundEnded(result):
            return _settled(state, result)
        case e.GameEnded(winners):
            return replace(state, expecting=Expecting.OVER, winners=winners, stake=0, wedge=None, attempt="")
        case e.ClueGiven(clue):
            return _with_round(state, clue=clue)
        case e.LetterGiven(find):
            return _with_round(state, called=now.called + find.letter, finds=(*now.finds, find))
        case e.BankMoved(seat, amount):
            return _with_player(state, seat, bank=state.players[seat].bank + amount)
        case e.PointsGiven(seat, points):
            return _with_player(state, seat, wins=state.players[seat].wins + points)
        case e.PlayerJoined(seat, name, host, person):
            if seat == len(state.players):
                state = replace(state, players=(*state.players, Player(name, person=person)))
            opening = (*state.opening, (seat, None)) if state.expecting is Expecting.OPENING else ()
            return _with_player(replace(state, opening=opening), seat, left=False, host=host)
        case e.EveryoneSeated():
            return _seated_together(state, event)
        case e.PlayerLeft(seat):
            opening = tuple(spin for spin in state.opening if spin[0] != seat)
            return _with_player(replace(state, opening=opening), seat, left=True, money=0, skips_turn=False)
        case e.PlayerRenamed(seat, name):
            return _with_player(state, seat, name=name, person=state.players[seat].id)
        case e.MadeLenient(seat, child):
            return _with_player(state, seat, lenient=True, child=child or state.players[seat].child)
        case e.RulesChanged(rules):
            return _with_rules(state, rules)
        case e.DeckDealt(puzzles, as_cards=True):
            return replace(state, cards=puzzles)
        case e.DeckDealt(puzzles):
            return _with_round(replace(state, deck=puzzles, used=frozenset()), place_in_deck=None)
        case e.PreferenceChanged():
            return state
        case e.StakeSet(amount):
            return replace(state, stake=amount, last_amount=amount)
        case e.WildCardMoved(seat, change):
            return _with_player(state, seat, wild_cards=state.players[seat].wild_cards + change)
        case e.BlankUncovered(position):
            return _with_round(state, uncovered=(*now.uncovered, position))
        case e.FinalSpinCalled():
            return _with_round(state, kind=FINAL_SPIN)
        case e.ValueSet(amount):
            return _with_round(state, value=amount)
        case e.PrizeDrawn(amount):
            return _with_round(state, prize=amount)
        case e.LetterPicked(letter):
            return _with_round(state, picks=now.picks + letter)
    assert_never(event)


def _new_turn(state: State, seat: int) -> State:
    return replace(state, turn=seat, stake=0, wedge=None, last_amount=0, has_spun=False, spent_token=False, attempt="")


def _seated_together(state: State, event: e.EveryoneSeated) -> State:
    """Return the state with the room in the people's place. A game that is over keeps its scores as they stand."""
    seat, now = event.seat, state.round
    people = [state.players[each] for each in state.people]
    moved = dict.fromkeys(state.people, seat)
    has_child = state.has_child
    room = Player(event.name, has_child or all(p.lenient for p in people), person=event.person, child=has_child)
    players = [replace(p, left=p.left or not p.host, skips_turn=False) for p in state.players]
    if seat == len(players):
        players.append(room)
    players[seat] = replace(players[seat], left=False, everyone=True)
    if state.expecting is not Expecting.OVER:
        pooled = [p for each, p in enumerate(players) if each in (*moved, seat)]
        totals: dict[str, Any] = {name: sum(getattr(p, name) for p in pooled) for name in _HOLDINGS}
        if not event.points_add_up:
            totals["wins"] = max(p.wins for p in pooled)
        for each in moved:
            players[each] = replace(players[each], money=0, bank=0, tokens=0, wins=0, wild_cards=0)
        players[seat] = replace(players[seat], **totals)
    now = replace(
        now,
        starter=moved.get(now.starter, now.starter),
        setter=None if now.setter is None else moved.get(now.setter, now.setter),
        contenders=tuple(sorted({moved.get(each, each) for each in now.contenders})),
        sitting_out=now.sitting_out - {seat},
    )
    return replace(state, players=tuple(players), round=now, turn=moved.get(state.turn, state.turn), opening=())


def _spun(state: State, spun: e.Spun) -> State:
    amount = spun.wedge if isinstance(spun.wedge, int) else None
    if spun.stop is not None:
        state = replace(state, own_spins=(*state.own_spins, spun.stop))
    if state.expecting is Expecting.OPENING:
        return replace(
            state, opening=tuple((seat, amount if seat == spun.seat else had) for seat, had in state.opening)
        )
    last = amount or state.last_amount
    return replace(
        state, opening=(), wedge=spun.wedge, stake=amount or 0, last_amount=last, has_spun=True, spent_token=False
    )


def _settled(state: State, result: Result) -> State:
    players = tuple(
        replace(player, money=0, bank=player.bank + result.amount, wins=player.wins + 1)
        if seat in result.winners
        else replace(player, money=0)
        for seat, player in enumerate(state.players)
    )
    return replace(state, players=players, results=(*state.results, result), finished=state.round, opening=())


def _money_returned(state: State) -> State:
    return replace(state, players=tuple(replace(player, money=0) for player in state.players))


def _with_rules(state: State, rules: Rules) -> State:
    finished = state.finished and replace(state.finished, parts=rules.parts[: len(state.finished.parts)])
    state = _with_round(replace(state, rules=rules, finished=finished), parts=rules.parts[: len(state.round.parts)])
    return _with_round(state, answers=rules.answers) if state.expecting is Expecting.OPENING else state


def _with_round(state: State, **changes: Any) -> State:
    return replace(state, round=replace(state.round, **changes))


def _with_player(state: State, seat: int, **changes: Any) -> State:
    players = list(state.players)
    players[seat] = replace(players[seat], **changes)
    return replace(state, players=tuple(players))
