"""Settling arguments: the rule behind a ruling, and the meaning of a category or of one of the host's words."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from host.rules import events as e
from host.rules.puzzle import comparable
from host.rules.state import BANKRUPT, FREE_PLAY, REGULAR, Expecting, Result
from host.rules.view import View
from host.saying.narrator import Narrator, sentences

_MOST_RULES = 2


def tell_why(out: Narrator, events: tuple[e.Event, ...], before: View, after: View) -> bool:
    """Say the rules behind one step's events. Return False, having said nothing, if the step held no ruling."""
    rules = before.rules
    if e.RoundEnded in map(type, events):  # the argument is about the result, not the last hit or the next round
        events = tuple(event for event in events if not _is_hit(event) and not isinstance(event, e.RoundOpened))
    reasons = dict.fromkeys(reason for event in events for reason in _reasons(event, before, after))
    for reason in islice(reasons, _MOST_RULES):
        out.say(f"why_{reason}", cost=rules.vowel_cost, amount=rules.minimum_win, parts=len(rules.parts))
    return bool(reasons)


def tell_why_refused(out: Narrator, reason: str) -> bool:
    """Say the rule behind a refusal. Return False, having said nothing, if the refusal was its own explanation."""
    key = sentences()["refusal_rules"].get(reason, "why_in_order" if reason.startswith("owes_") else None)
    if key:
        out.say(key)
    return bool(key)


def explain_term(out: Narrator, text: str, host_name: str = "") -> bool:
    """Say what a category or one of the host's words means. Return False, having said nothing, if it is unknown."""
    wanted = comparable(re.sub(r"(?i)^\s*(an?|the) ", "", text))
    if wanted in ("YOURNAME", "HOST", comparable(host_name or out.me or "host")):
        out.say("own_name" if out.me or host_name else "own_role", host=out.me or host_name)
        return True
    meanings = _meanings()
    spellings = (comparable(text), wanted, wanted.removesuffix("S"), f"{wanted}S")
    if meaning := next((meanings[spelling] for spelling in spellings if spelling in meanings), None):
        out.say("verbatim", text=meaning)
    return bool(meaning)


def terms() -> tuple[str, ...]:
    """Return every term that `explain_term` knows, in lower case. It also knows their plurals, and the host's name."""
    return ("your name", "host", *(term for names in sentences()["glossary"] for term in names.split(" / ")))


@cache
def _meanings() -> dict[str, str]:
    return {comparable(term): text for names, text in sentences()["glossary"].items() for term in names.split(" / ")}


def _is_hit(event: e.Event) -> bool:
    return isinstance(event, e.LetterResolved) and event.find.count > 0


def _reasons(event: e.Event, before: View, after: View) -> Iterator[str]:
    """Yield the name of each rule that explains this event."""
    rules = before.rules
    game = "teams" if rules.teams and not rules.is_wheel else rules.game
    is_regular = before.round_kind == REGULAR
    match event:
        case e.LetterResolved() | e.Slipped(reason="wrong_solution") if before.wedge == FREE_PLAY:
            yield "free_play"
        case e.LetterResolved() | e.BlankUncovered() | e.LetterGiven() | e.ValueSet() if not is_regular:
            yield before.round_kind
        case e.LetterResolved(find):
            yield f"hit_{game}" if find.count else f"miss_{game}"
        case e.Slipped(reason="wrong_solution"):
            yield f"wrong_solution_{rules.game}" if before.is_regular else f"wrong_solution_{before.round_kind}"
        case e.Slipped(reason) | e.MoneyMoved(reason="vowel" | "dispute" as reason):
            yield reason
        case e.Spun(wedge=wedge) if before.expecting is Expecting.OPENING:
            yield "opening" if isinstance(wedge, int) else "opening_void"
        case e.Spun(wedge=str(wedge)) if is_regular:
            yield "gentle_bankrupt" if wedge == BANKRUPT and not rules.bankrupts else wedge.replace(" ", "_")
        case e.Spun() if is_regular and after.expecting is Expecting.CONSONANT:
            yield "spin"
        case e.SkipAsked() | e.TurnPassed(skipped=[_, *_]):
            yield "skipped"
        case e.LetBackIn():
            yield "let_back_in"
        case e.MadeLenient(child=True):
            yield "child"
        case e.EveryoneSeated():
            yield "everyone"
        case e.OpeningCalled():
            yield "opening"
        case e.SatOut() if before.is_regular:
            yield "sat_out"
        case e.TokenMoved(change=-1):
            yield "free_spin"
        case e.WildCardMoved():
            yield "wild_card"
        case e.ClueGiven() | e.LetterGiven():
            yield f"hint_{rules.game}"
        case e.RanOut(letters):
            yield f"no_{letters}"
        case e.RoundEnded(result):
            yield from _reasons_for_result(result, before, game)
        case e.GameEnded():
            yield f"winner_{rules.game}"
        case e.RoundOpened(kind=kind) if before.expecting is not Expecting.OPENING:
            yield "starter" if kind == REGULAR else kind


def _reasons_for_result(result: Result, before: View, game: str) -> Iterator[str]:
    if result.ending:
        yield f"unfinished_{before.rules.game}"
    elif not before.is_regular:
        yield result.kind
    elif not before.rules.is_wheel:
        yield "out_of_chances" if len(result.parts) == len(before.rules.parts) else f"solved_{game}"
    elif result.winners:
        if result.amount > before.players[result.winners[0]].money:
            yield "minimum_win"
        yield "solved_wheel"
