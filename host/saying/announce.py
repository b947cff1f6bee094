"""Turns events into words. It sees the public view from before and after them, and never the answer."""

from itertools import takewhile

from host.names import verbs
from host.rules import events as e
from host.rules.blanks import places
from host.rules.puzzle import BLANK, letters_in
from host.rules.state import (
    BANKRUPT,
    FREE_PLAY,
    FREE_SPIN,
    WILD_CARD,
    Expecting,
    Player,
)
from host.rules.view import View
from host.saying import changes, endings, listener, readout, standings
from host.saying.corrections import tell_parts_taken_back
from host.saying.highlights import Highlight
from host.saying.introduce import invite_next_round, tell_heading, tell_puzzle, tell_round, tell_start
from host.saying.narrator import Narrator, host_at
from host.saying.prompts import prompt
from host.saying.remarks import remark
from host.saying.round_kinds import WORDING

_BEFORE_THE_PUZZLE = (Expecting.OPENING, Expecting.CARD, Expecting.SECRET, Expecting.OVER)
_ROUTINE = (Expecting.OPENING, Expecting.MOVE, Expecting.LETTER)
_SECONDS_TO_TAKE_IN = 0.8
"""The quiet after each of the host's own moves."""
_OWN_HIT = "own hit"
"""In the narrator's memory from the first hit of the host's own turn until that turn has been summed up."""


def announce(
    out: Narrator,
    events: tuple[e.Event, ...],
    before: View,
    after: View,
    withhold: bool = False,
    highlights: tuple[Highlight, ...] = (),
) -> None:
    """Say what one step did, and what is wanted next. With `withhold`, a new puzzle is not read out yet."""
    out.me, out.to_a_room = host_at(after) or out.me, after.everyone
    opened = next((place for place, event in enumerate(events) if isinstance(event, e.RoundOpened)), len(events))
    ended = any(isinstance(event, e.RoundEnded) for event in events)
    again = opened < len(events) and not ended and before.expecting not in (Expecting.OPENING, Expecting.OVER)
    new_puzzle = opens_play(events, after)
    for event in _news_first(events[:opened]):
        if not isinstance(event, e.GameEnded) and not (new_puzzle and isinstance(event, e.PuzzleDescribed | e.RanOut)):
            _tell(out, event, events, before, after)
    same_puzzle = not ended and opened == len(events) and before.shape == after.shape
    if before.player.name == out.me and (ended or _is_play(events)):
        _follow_own_turn(out, before, after, same_puzzle)
    else:
        if out.by_ear and same_puzzle:
            listener.tell_changes(out, before, after)
        remark(out, events, before, after)
    if any(isinstance(event, e.GameEnded) for event in events):
        endings.tell_winners(out, after, highlights)
    for event in (event for event in events[opened:] if isinstance(event, e.RulesChanged)):
        changes.tell_rules(out, event, before, after)
    kept = any(isinstance(event, e.RoundOpened) and event.keeps_money for event in events)
    if (again and not kept) or (e.RoundWithdrawn in map(type, events) and not ended):
        endings.tell_money_returned(out, before)
    if ended and after.expecting is not Expecting.OVER and standings.are_news(after):
        with out.unless_shown():
            standings.read_standings(out, after)
    if ended and after.results[-1].talk and not out.is_brief and (withhold or after.expecting is Expecting.OVER):
        # The question comes last, so that nothing hurries the talk that it starts.
        out.stock("after_talk" if withhold else "after_talk_over")
        out.say("talk", text=after.results[-1].talk)
        return
    if withhold:
        invite_next_round(out, after)
        return
    if opened < len(events):
        tell_heading(out, after, again and after.round_kind == before.round_kind)
    if new_puzzle:
        tell_puzzle(out, after)
        tell_start(out, after)
    elif not _is_racing(events[-1], after):
        same_player = after.turn == before.turn and _is_play(events)
        with out.later(_prompt_can_wait(before, after)):
            prompt(out, after, same_player)


def opens_play(events: tuple[e.Event, ...], after: View) -> bool:
    """Return True if these events put a new puzzle before the table."""
    return after.expecting not in _BEFORE_THE_PUZZLE and any(
        isinstance(event, e.RoundOpened | e.PuzzleSet)
        or (isinstance(event, e.PuzzleDescribed) and event.shape and after.source.has_setter)
        for event in events
    )


def tell_what_to_put_back(out: Narrator, events: tuple[e.Event, ...], was: View, now: View) -> None:
    """Say what to rub out and who has what, now that these events have been undone."""
    if was.rules.currency != now.rules.currency:
        out.currency = now.rules.currency
    in_round = tuple(takewhile(lambda event: not isinstance(event, e.RoundOpened), events))
    if now.names(now.guessers) != [out.me]:
        _tell_what_was_seen(out, in_round)
    tell_parts_taken_back(out, [event.part for event in in_round if isinstance(event, e.PartDrawn)])
    if (was.round, was.round_kind) != (now.round, now.round_kind):
        tell_round(out, now)
    elif now.shape and was.shape != now.shape:
        readout.read_board(out, now)
    elif out.by_ear:
        listener.tell_changes(out, was, now)
    if now.rules.is_wheel:
        changed = zip(now.players, was.players, strict=False)
        standings.read_players(out, now, [player for player, then in changed if _purse(player) != _purse(then)])


def _follow_own_turn(out: Narrator, before: View, after: View, same_puzzle: bool) -> None:
    """Keep the host's own turn short: its money and, by ear, the board are given once, when the turn ends."""
    is_read_back = before.expecting is Expecting.POSITIONS and before.setter is not None
    if is_read_back and out.by_ear and same_puzzle:
        listener.tell_changes(out, before, after)
    elif any(find.count for find in after.finds[len(before.finds) :]):
        out.explained |= {_OWN_HIT}
    if _OWN_HIT in out.explained and (after.player.name != out.me or not same_puzzle):
        out.explained -= {_OWN_HIT}
        if same_puzzle and (money := after.players[before.turn].money):
            with out.unless_shown():
                out.say("money", name=out.me, amount=money)
        if same_puzzle and out.by_ear:
            readout.read_words(out, after)
    if same_puzzle and after.player.name == out.me:
        out.wait(_SECONDS_TO_TAKE_IN)


def _prompt_can_wait(before: View, after: View) -> bool:
    """Return False for a question, and for a turn that must not be missed: one on a clock, or after the host's."""
    if after.turn != before.turn and before.player.host:
        return False
    return after.expecting is Expecting.CONSONANT or (after.expecting in _ROUTINE and not after.phase.clock)


def _tell_what_was_seen(out: Narrator, events: tuple[e.Event, ...]) -> None:
    hits = [event.find for event in events if isinstance(event, e.LetterResolved | e.LetterGiven) and event.find.count]
    if any(isinstance(event, e.RoundEnded) and BLANK not in (event.result.board or BLANK) for event in events):
        out.say("answer_seen")
    elif len(hits) > 1:
        out.say("letters_seen", list=readout.letter_list(find.letter for find in hits))
    elif hits:
        out.say("letter_seen", letter=hits[0].letter, many=hits[0].count > 1, **verbs(hits[0].count > 1))


def _purse(player: Player) -> tuple[int, ...]:
    return player.money, player.bank, player.tokens, player.wild_cards


def _is_racing(last: e.Event, after: View) -> bool:
    """Return True if the table is against the clock, so that a prompt would only be in the way."""
    return isinstance(last, e.Slipped) or (isinstance(last, e.BlankUncovered) and after.can_uncover)


def _is_play(events: tuple[e.Event, ...]) -> bool:
    """Return True if the step was a move in the game, and not a change to the players, scores or rules."""
    return any(isinstance(event, e.Awaited | e.Slipped) for event in events) and e.StarterChosen not in map(
        type, events
    )


def _news_first(events: tuple[e.Event, ...]) -> list[e.Event]:
    """Return the events in the order to tell them: a bought vowel's places come before its price."""
    told = list(events)
    if told and isinstance(told[0], e.MoneyMoved) and told[0].reason == "vowel":
        news = [place for place, event in enumerate(told) if isinstance(event, e.LetterResolved | e.Slipped)]
        told.insert(news[0] if news else 0, told.pop(0))
    return told


def _tell(out: Narrator, event: e.Event, events: tuple[e.Event, ...], before: View, after: View) -> None:
    mover = before.players[events[0].seat if isinstance(events[0], e.TurnPassed) else before.turn].name
    match event:
        case e.LetterCalled(letter) if mover == out.me:
            bought = any(isinstance(other, e.MoneyMoved) and other.reason == "vowel" for other in events)
            asks_setter = after.expecting is Expecting.POSITIONS and after.setter is not None
            if bought or not asks_setter:
                key = "own_vowel" if bought else "own_next_letter" if _OWN_HIT in out.explained else "own_letter"
                out.say(key, _SECONDS_TO_TAKE_IN / 2, letter=letter)
        case e.OpeningCalled(seats):
            out.say("opening_tie" if before.opening else "opening", names=after.names(seats))
        case e.Spun():
            _tell_spin(out, event, before, alone=not any(isinstance(other, e.LetterCalled) for other in events))
        case e.PuzzleDescribed():
            _tell_description(out, event, after)
        case e.LetterResolved(find):
            out.sound = "hit" if find.count else "miss"
            readout.tell_find(out, before, find, with_places=readout.must_write(out, before), caller=mover)
        case e.MoneyMoved():
            _tell_money(out, event, after)
        case e.TokenMoved(change=-1):
            out.say("token_spent", name=mover)
        case e.SolutionOffered(text) if mover == out.me:
            out.say("own_solution", text=text)
        case e.Slipped(text=text):
            if text and mover == out.me and before.expecting is not Expecting.VERDICT:
                out.say("own_solution", _SECONDS_TO_TAKE_IN, text=text)
            _tell_slip(out, event, before, mover)
        case e.SatOut(seat):
            out.say(WORDING[before.round_kind].sat_out, name=after.players[seat].name)
        case e.TurnPassed(skipped=skipped) if skipped and e.SkipAsked not in map(type, events):
            out.say("skipped", names=after.names(skipped))
        case e.PartDrawn(part):
            chances = len(after.rules.parts) - len(before.parts) - 1
            if chances or not out.by_ear:
                out.stock("draw", times=1, part=part, Part=part.capitalize(), chances=chances)
            if chances == 1 and mover != out.me:
                with out.later():
                    out.say("last_chance")
        case e.RanOut(letters):
            _tell_running_out(out, letters, events, after)
        case e.RoundEnded(result):
            by_a_letter = any(isinstance(other, e.LetterResolved | e.Slipped) for other in events)
            own = mover == out.me and before.turn in result.winners and not by_a_letter and not result.ending
            if own and before.expecting is not Expecting.VERDICT:
                out.say("own_solution", _SECONDS_TO_TAKE_IN, text=result.board)
            endings.tell_result(out, result, before, after, was_said=own)
        case e.ClueGiven(clue):
            out.say("clue", clue=clue)
        case e.LetterGiven(find):
            out.sound = "hit" if find.count else out.sound or "miss"
            readout.tell_find(out, before, find, with_places=readout.must_write(out, before))
        case e.RulesChanged():
            changes.tell_rules(out, event, before, after)
        case _:
            changes.tell_roster(out, event, before, after)
            _tell_television(out, event, before, after)


def _tell_television(out: Narrator, event: e.Event, before: View, after: View) -> None:
    match event:
        case e.WildCardMoved(seat, change) if WORDING[after.round_kind].tells_wild_cards:
            key = "wild_card_won" if change > 0 else "wild_card_used" if after.stake else "wild_card_lost"
            out.say(key, name=after.players[seat].name, amount=after.stake)
            if change > 0:
                out.explain("wild_card")
        case e.BlankUncovered(position):
            out.sound = "reveal"
            word, number = places(after.shape or "")[position - 1]
            blanks = (
                shown for hidden, shown in zip(after.shape or "", after.board or "", strict=True) if hidden == BLANK
            )
            key = "uncovered_in_word" if " " in (after.shape or "") else "uncovered"
            out.say(key, word=word, number=number, letter=letters_in([*blanks][position - 1]))
        case e.Buzzed(seat):
            out.sound = "buzz"
            out.say("buzzed", name=after.players[seat].name)
        case e.FinalSpinCalled():
            out.sound = "final_spin"
            out.say("final_spin")
        case e.ValueSet(amount):
            out.say("consonant_value", amount=amount)
            out.explain("final_spin")
        case e.LetterPicked(letter) if after.expecting is Expecting.PICKS:
            out.say("picked", letter=letter)


def _tell_spin(out: Narrator, spun: e.Spun, before: View, alone: bool) -> None:
    name = before.players[spun.seat].name
    if name == out.me:
        out.say("own_spin" if isinstance(spun.wedge, int) else "own_wedge", amount=spun.wedge)
    if isinstance(spun.wedge, int):
        if name != out.me and (alone or before.expecting is Expecting.CONSONANT):
            out.say("spun", amount=spun.wedge)
    elif before.expecting in (Expecting.OPENING, Expecting.SPIN):
        out.say("spun", amount=spun.wedge.capitalize())
        out.say("opening_void")
    elif spun.wedge == FREE_SPIN:
        out.stock("free_spin", name=name)
        if name != out.me:
            out.explain("second_token" if before.player.tokens else "token")
    elif spun.wedge in (FREE_PLAY, WILD_CARD):
        out.sound = spun.wedge.replace(" ", "_")
        out.say(out.sound, amount=before.rules.wedge_value)
    elif spun.wedge == BANKRUPT and before.rules.bankrupts:
        out.sound = "bankrupt"
        out.say("bankrupt")
        if before.player.bank and name != out.me:
            out.explain("bankrupt")
    else:
        out.sound = "miss"
        out.say("gentle_bankrupt" if spun.wedge == BANKRUPT else "lose_turn")


def _tell_description(out: Narrator, described: e.PuzzleDescribed, view: View) -> None:
    if described.card:
        out.say("card", number=described.card)
    if described.shape:
        readout.dictate(out, view)
    elif described.category:
        out.say("category", category=described.category)


def _tell_money(out: Narrator, moved: e.MoneyMoved, after: View) -> None:
    player = after.players[moved.seat]
    if moved.reason == "dispute":
        out.say("now_has", name=player.name, amount=player.money)
    elif player.host:
        return
    elif out.banker and moved.amount:
        out.say("pay" if moved.amount > 0 else "collect", name=player.name, amount=abs(moved.amount))
    elif moved.reason == "earned":
        with out.unless_shown():
            out.say("earned", amount=moved.amount)


def _tell_slip(out: Narrator, slip: e.Slipped, view: View, name: str) -> None:
    out.sound = "miss"
    out.say(WORDING[view.round_kind].wrong_solution if slip.text else slip.reason, letter=slip.letter, name=name)
    if name == out.me:
        return
    if slip.letter:
        out.explain(slip.reason)
        if out.by_ear and slip.reason == "repeated":
            readout.read_letters_left(out, view)
    elif not view.rules.is_wheel:
        out.explain("wrong_announcement")


def _tell_running_out(out: Narrator, letters: str, events: tuple[e.Event, ...], after: View) -> None:
    if len(after.ran_out) == 1:
        out.say(f"no_more_{letters}")
    elif e.RanOut(letters) == events[-1]:
        out.say("board_is_full")
