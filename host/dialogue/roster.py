"""The names that the lobby has heard so far, and how another line changes them."""

from host.dialogue.options import names_in
from host.language import classifier
from host.language.intents import Intent, Kind
from host.language.phrasebook import phrasebook
from host.language.tokens import fold

ME = "me"
"""Holds the place of someone who has yet to give their name."""


def changed(names: tuple[str, ...], intent: Intent, refused: bool = False) -> tuple[str, ...]:
    """`refused`: the table has said no to these names, so a whole list starts afresh."""
    given = tuple(ME if name.casefold() in (ME, "myself") else name for name in names_in(intent))
    if intent.kind is Kind.REMOVE:
        return tuple(name for name in names if name != intent.player)
    replaced = intent.player if intent.kind is Kind.RENAME else ME if ME in names and len(given) == 1 else None
    if replaced and given:
        return tuple(dict.fromkeys(given[-1] if name == replaced else name for name in names))
    again = {*map(str.casefold, names)} & {*map(str.casefold, given)}
    if intent.kind is Kind.NAMES and len(given) > 1 and (again or refused):
        return given
    return (*names, *(name for name in given if name.casefold() not in again))


def is_talk(intent: Intent, text: str) -> bool:
    """ "Oliver, sit down" has the shape of names, but for two everyday words that have no capitals."""
    if intent.kind is not Kind.NAMES or text.casefold().startswith("names "):
        return False
    lists, names = phrasebook().lists, names_in(intent)
    groups = [name.split() for name in names] if "," in text or " and " in text else [" ".join(names).split()]
    plain = [[fold(word) for word in group if word.islower()] for group in groups]
    of_a_name = lists["titles"] | lists["family"] | lists["within a name"]
    return any(len(words) > 1 and len({*words} & classifier.weights().ordinary - of_a_name) > 1 for words in plain)
