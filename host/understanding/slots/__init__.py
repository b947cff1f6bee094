"""The values inside a phrase: letters, amounts, numbers, players and free text."""

from collections.abc import Callable, Iterable
from functools import partial

from host.understanding.slots import address, figures, letters, names, text
from host.understanding.slots.figures import HIGHEST_WINDOW, spins
from host.understanding.slots.line import Line
from host.understanding.templates import Value

__all__ = ["HIGHEST_WINDOW", "SLOTS", "Line", "spins"]

SLOTS: dict[str, tuple[str, Callable[[Line, int], Iterable[tuple[int, Value]]]]] = {
    "sound": ("letter", letters.read_sound),
    "bare": ("letter", letters.read_bare),
    "letter": ("letter", letters.read_letter),
    "lone": ("letter", letters.read_lone),
    "plain": ("letter", letters.read_plain),
    "capital": ("letter", letters.read_capital),
    "plural": ("letter", letters.read_plural),
    "capitals": ("letter", letters.read_capitals),
    "pending": ("letter", letters.read_pending),
    "offered": ("letter", letters.read_offered),
    "initial": ("letter", letters.read_initial),
    "like": ("letter", text.read_like),
    "amount": ("amount", figures.read_amount),
    "money": ("amount", figures.read_money),
    "big": ("amount", figures.read_big),
    "number": ("numbers", figures.read_cardinal),
    "numbers": ("numbers", figures.read_numbers),
    "ordinal": ("numbers", figures.read_ordinal),
    "age": ("numbers", figures.read_age),
    "count": ("count", figures.read_cardinal),
    "word": ("word", figures.read_cardinal),
    "nth": ("word", figures.read_ordinal),
    "player": ("player", names.read_player),
    "player's": ("player", names.read_possessive),
    "person": ("player", names.read_person),
    "person's": ("player", names.read_person_with_s),
    "she": ("player", names.read_pronoun),
    "joiner": ("names", names.read_joiner),
    "team": ("names", names.read_team),
    "mover": ("player", names.read_mover),
    "you": ("player", names.read_you),
    "mover's": ("player", partial(names.read_mover, ending="s")),
    "my": ("player", names.read_unnamed),
    "me": ("player", names.read_me),
    "names": ("text", names.read_names),
    "listed": ("text", names.read_listed),
    "name": ("text", names.read_name),
    "one-name": ("text", partial(names.read_name, joint=" and ")),
    "picks": ("text", letters.read_picks),
    "host": ("text", address.read_host_name),
    "quoted": ("text", names.read_quoted),
    "last": ("text", text.read_last_answer),
    "text": ("text", text.read_text),
    "guess": ("text", text.read_guess),
    "topic": ("text", text.read_topic),
    **{slot: ("text", partial(text.read_keyword, slot=slot)) for slot in ("also", "bank", "currency", "level")},
    "hours": ("numbers", partial(text.read_keyword, slot="hours")),
}
"""For each slot, the field that it fills and its reader."""
