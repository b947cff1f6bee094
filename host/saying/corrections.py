"""Announces a correction, or the undoing of one, as the difference between the game before it and after."""

from collections.abc import Sequence
from dataclasses import replace

from host.names import verbs
from host.rules.view import View
from host.saying import listener, readout
from host.saying.narrator import Narrator, listed


def tell_board(out: Narrator, was: View, now: View) -> None:
    """Say what has changed on the board. Both views are of the round that was corrected."""
    if was.shape != now.shape:
        readout.read_board(out, now)
    else:
        _tell_letters(out, was, now)
    tell_parts_taken_back(out, was.parts[len(now.parts) :])
    for drawn, part in enumerate(now.parts[len(was.parts) :], len(was.parts) + 1):
        out.say("draw", part=part, Part=part.capitalize(), chances=len(now.rules.parts) - drawn)
    if out.by_ear and was.shape == now.shape:
        listener.tell_changes(out, was, now)


def tell_parts_taken_back(out: Narrator, parts: Sequence[str]) -> None:
    if parts:
        out.say("rub_out" if len(parts) == 1 else "rub_out_several", part=listed(parts), chances=len(parts))


def tell_scores(out: Narrator, was: View, now: View, would: bool = False) -> None:
    """Say who gains or loses how much. `would` means that the change is only being asked about."""
    for then, player in zip(was.players, now.players, strict=False):
        change = player.money + player.bank - then.money - then.bank if now.rules.is_wheel else player.wins - then.wins
        way = "gain" if change > 0 else "loss"
        if change and not now.rules.is_wheel:
            out.say(f"{'would' if would else 'told'}_{way}_points", name=player.name, points=abs(change))
        elif would and player.bank > then.bank:
            out.say("would_bank", name=player.name, amount=player.bank - then.bank)
        elif change and would:
            out.say(f"would_{way}", name=player.name, amount=abs(change))
        elif change:
            out.say(
                ("pay" if change > 0 else "collect") if out.banker else f"told_{way}",
                name=player.name,
                amount=abs(change),
            )
        if not would and len(was.results) >= len(now.results):  # or the round's ending tells it
            if player.bank != then.bank:
                out.say("now_has_banked", name=player.name, bank=player.bank)
            if player.money != then.money:
                out.say("now_has", name=player.name, amount=player.money)
        if not would and player.tokens != then.tokens:
            out.say("token_back" if player.tokens > then.tokens else "token_gone", name=player.name)


def _tell_letters(out: Narrator, was: View, now: View) -> None:
    had, has = ({find.letter: find for find in view.finds} for view in (was, now))
    must_write = readout.must_write(out, now)
    for letter, find in had.items():
        if letter not in has and find.count:
            out.say("letter_seen", letter=letter, many=find.count > 1, **verbs(find.count > 1))
        if must_write and not {*has.get(letter, replace(find, positions=())).positions} >= {*find.positions}:
            out.say("put_letter_back", letter=letter)
    for letter, find in has.items():
        if find != had.get(letter):
            out.sound = "hit" if find.count else "miss"
            readout.tell_find(out, now, find, with_places=must_write)
