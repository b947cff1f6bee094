"""What the page draws for the television rounds and wedges."""

from typing import Any

from host.rules.state import FREE_PLAY, WILD_CARD, Expecting
from host.rules.view import View
from host.saying.narrator import money

Part = dict[str, Any]


def look(view: View) -> str:
    """Return the name of this round's style in rounds.css, or an empty string."""
    if view.kind.title:
        return view.round_kind
    return view.wedge.replace(" ", "_") if view.wedge in (FREE_PLAY, WILD_CARD) and isinstance(view.wedge, str) else ""


def headline(view: View, currency: str) -> tuple[str, str] | None:
    """Return what is at stake in the round or on the wedge, as a label and its text."""
    rules = view.rules
    if view.expecting is Expecting.BUZZ:
        return view.kind.title, f"for {money(rules.toss_up_prize, currency)}"
    if view.choosing is Expecting.BUZZ:
        return view.player.name, "buzzed first"
    if view.expecting is Expecting.SPIN:
        return "One last spin", f"plus {money(rules.final_spin_extra, currency)}"
    if view.kind.title and view.stake:
        return f"{money(view.stake, currency)} a consonant", "Vowels are free"
    if view.wedge == FREE_PLAY:
        return "Free Play", "Any letter, no penalty"
    return ("Wild Card", "A right consonant wins it") if view.wedge == WILD_CARD else None


def prize(view: View, currency: str) -> dict[str, tuple[str, str]]:
    """Return the banner that tells the prize, under its style's name, or nothing if the round had no prize."""
    if not view.results or not (result := view.results[-1]).prize:
        return {}
    amount = money(result.prize, currency)
    if result.winners:
        return {"headline": (amount, "is the prize!")}
    return {"lost": ("Not solved.", f"The prize would have been {amount}.")}


def buzzers(view: View) -> list[Part]:
    """Return a button and a number key for each player. One who is out keeps their place, with no line to send."""
    present = [seat for seat in view.standing if not view.players[seat].left]
    return [
        {"name": name, "key": str(number), "line": f"{name} buzzes" if seat in view.guessers else None}
        for number, (seat, name) in enumerate(zip(present, view.names(tuple(present)), strict=True), 1)
    ]


def tray(view: View) -> list[Part] | None:
    """Return the bonus round's letters: those given, those picked, and a slot for each still to pick."""
    if view.choosing is not Expecting.PICKS:
        return None
    consonants, vowels = view.picks_owed
    slots = [
        *(("given", letter) for letter in view.called if letter not in view.picks),
        *(("picked", letter) for letter in view.picks),
        *[("consonant", "")] * consonants,
        *[("vowel", "")] * vowels,
    ]
    return [{"look": kind, "letter": letter} for kind, letter in slots]
