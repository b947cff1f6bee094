"""What the page draws for the television rounds and wedges."""

from typing import Any

from host.language.saying.narrator import money
from host.rules.kinds.bonus import GIVEN
from host.rules.state import BONUS, FINAL_SPIN, FREE_PLAY, TOSS_UP, WILD_CARD, Expecting
from host.rules.view import View

Part = dict[str, Any]

TITLES = {TOSS_UP: "Toss-up", FINAL_SPIN: "Final spin", BONUS: "Bonus round"}


def look(view: View) -> str:
    """The name of a style in rounds.css, or none."""
    if view.round_kind in TITLES:
        return view.round_kind
    return view.wedge.replace(" ", "_") if view.wedge in (FREE_PLAY, WILD_CARD) and isinstance(view.wedge, str) else ""


def headline(view: View, currency: str) -> tuple[str, str] | None:
    """What is at stake in the round or on the wedge, in two parts."""
    rules = view.rules
    if view.round_kind == TOSS_UP:
        answering = view.expecting is Expecting.SOLUTION
        return (
            (view.player.name, "buzzed first")
            if answering
            else ("Toss-up", f"for {money(rules.toss_up_prize, currency)}")
        )
    if view.round_kind == FINAL_SPIN:
        if view.expecting is Expecting.SPIN:
            return "One last spin", f"plus {money(rules.final_spin_extra, currency)}"
        return f"{money(view.stake, currency)} a consonant", "Vowels are free"
    if view.wedge == FREE_PLAY:
        return "Free Play", "Any letter, no penalty"
    return ("Wild Card", "A right consonant wins it") if view.wedge == WILD_CARD else None


def prize(view: View, currency: str) -> tuple[str, str] | None:
    """Of a bonus round that has ended."""
    if not view.results or not (result := view.results[-1]).prize:
        return None
    return money(result.prize, currency), "is the prize!" if result.winners else "was the prize"


def buzzers(view: View) -> list[Part]:
    """A button and a number key for each player. One who is out keeps their place, with no line to send."""
    present = [seat for seat in view.standing if not view.players[seat].left]
    return [
        {"name": name, "key": str(number), "line": f"{name} buzzes" if seat in view.guessers else None}
        for number, (seat, name) in enumerate(zip(present, view.names(tuple(present)), strict=True), 1)
    ]


def tray(view: View) -> list[Part] | None:
    """The bonus round's letters: given, picked and still owed."""
    if view.round_kind != BONUS:
        return None
    consonants, vowels = view.picks_owed
    slots = [
        *(("given", letter) for letter in GIVEN),
        *(("picked", letter) for letter in view.picks),
        *[("consonant", "")] * consonants,
        *[("vowel", "")] * vowels,
    ]
    return [{"look": kind, "letter": letter} for kind, letter in slots]
