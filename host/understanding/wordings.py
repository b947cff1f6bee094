"""The standard wordings of `phrases/wordings.yaml` written out in full, for any engine to score against the sound."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from string import ascii_uppercase

from host.requests import Intent, Kind
from host.understanding.moment import Moment
from host.understanding.phrasebook import phrasebook
from host.understanding.slots import HIGHEST_WINDOW

DEFAULT_AMOUNTS = (*range(100, 1001, 50), 1500, 2000, 2500, 3500, 5000)
"""What to expect of a wheel whose wedges are not known."""

_AFTER_AN = "AEFHILMNORSX"
_OPEN_SLOTS = ("{text}", "{places}")


def standard_wordings(moment: Moment) -> tuple[str, ...]:
    """Of everything that is understood now, as a transcript would have them."""
    return _written_out(moment.understood, moment.amounts or DEFAULT_AMOUNTS, moment.players, _opening(moment))


def openings(moment: Moment) -> list[str]:
    """What may stand before words of any kind: the host's name, and the ways into a solution."""
    forms = phrasebook().wordings["SOLVE/text"] if Kind.SOLVE in moment.understood else ()
    ways = [form.removesuffix(" {text}") for form in forms]
    named = [f"{moment.host_name},", *(f"{moment.host_name}, {way}" for way in ways)] if moment.by_name else []
    return named if moment.needs_host_name else named + [_as_said(way, "") for way in ways]


@lru_cache(maxsize=6)
def _written_out(
    kinds: frozenset[Kind], amounts: tuple[int, ...], players: tuple[str, ...], opening: str
) -> tuple[str, ...]:
    return tuple(
        _as_said(text, opening)
        for key, forms in phrasebook().wordings.items()
        for rank, form in enumerate(forms)
        if (kind := Intent.labelled(key.split("/")[0]).kind) in kinds and not any(slot in form for slot in _OPEN_SLOTS)
        # With every amount and every letter, only the plainest form is worth the memory.
        if not (rank and key == "AMOUNT/letter")
        for text in _filled(form, "AEIOU" if kind is Kind.BUY else ascii_uppercase, amounts, players)
    )


def _filled(form: str, letters: str, amounts: tuple[int, ...], players: tuple[str, ...]) -> Iterator[str]:
    words = phrasebook().letters
    for letter in letters if "letter}" in form or "{nato}" in form else "A":
        choices = {
            "amount": amounts,
            "numbers": range(1, HIGHEST_WINDOW + 1),
            "player": players,
            "letter": [letter],
            "a-letter": [f"{'an' if letter in _AFTER_AN else 'a'} {letter}"],
            "nato": words["nato"][letter][:1],
        }
        used = {slot: values for slot, values in choices.items() if f"{{{slot}}}" in form}
        yield from (form.format_map(dict(zip(used, values, strict=True))) for values in product(*used.values()))


def _opening(moment: Moment) -> str:
    return f"{moment.host_name}, " if moment.needs_host_name else ""


def _as_said(text: str, opening: str) -> str:
    return opening + text if opening else text[0].upper() + text[1:]
