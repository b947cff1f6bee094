"""The names that the lobby has heard so far, and how another line changes them."""

from host.requests import Intent, Kind

ME = "me"
"""Holds the place of someone who has yet to give their name."""


def changed(names: tuple[str, ...], intent: Intent, refused: bool = False) -> tuple[str, ...]:
    """Return the names after a request. If the table has `refused` them, a whole list starts afresh."""
    given = tuple(ME if name.casefold() in (ME, "myself") else name for name in intent.names)
    if intent.kind is Kind.REMOVE:
        return tuple(name for name in names if name != intent.player)
    replaced = intent.player if intent.kind is Kind.RENAME else ME if ME in names and len(given) == 1 else None
    if replaced and given:
        return tuple(dict.fromkeys(given[-1] if name == replaced else name for name in names))
    again = {*map(str.casefold, names)} & {*map(str.casefold, given)}
    if intent.kind is Kind.NAMES and len(given) > 1 and (again or refused):
        return given
    return (*names, *(name for name in given if name.casefold() not in again))
