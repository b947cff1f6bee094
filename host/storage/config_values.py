"""What each setting may be."""

import re
import unicodedata
from collections.abc import Callable

from host.rules.layout import BOX_ROWS, TELEVISION_ROWS
from host.rules.state import BANKRUPT, FREE_SPIN, LOSE_TURN, Wedge
from host.text import harmless

Raw = str | list[str]
Reader = Callable[[Raw], object]

MOST_ROUNDS = 100
_MOST_MONEY = 100_000
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_CURRENCIES = {"dollar": "dollars", "$": "dollars", "pound": "pounds", "£": "pounds", "euro": "euros", "€": "euros"}
_NOTHING = ("", "~", "null")


class BadValue(Exception):
    """Holds what would have been right."""


def _whole(least: int, most: int) -> Callable[[Raw], int]:
    def read(raw: Raw) -> int:
        match = isinstance(raw, str) and re.fullmatch(r"[$£€]?([0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2})(?:\.0+)?", raw)
        if match and least <= (number := int(match[1].replace(",", ""))) <= most:
            return number
        raise BadValue(f"a whole number from {least} to {most}")

    return read


def _number(least: float, most: float) -> Reader:
    def read(raw: Raw) -> float:
        if isinstance(raw, str) and re.fullmatch(r"[0-9]*\.?[0-9]+", raw) and least <= float(raw) <= most:
            return float(raw)
        raise BadValue(f"a number from {least:g} to {most:g}")

    return read


def _one_of(*choices: str, **synonyms: str) -> Callable[[Raw], str]:
    def read(raw: Raw) -> str:
        if isinstance(raw, str) and (word := synonyms.get(raw.lower(), raw.lower())) in choices:
            return word
        raise BadValue(f"{', '.join(choices[:-1])} or {choices[-1]}")

    return read


def _truth(raw: Raw) -> bool:
    if isinstance(raw, str) and raw.lower() in _TRUTHS:
        return _TRUTHS[raw.lower()]
    raise BadValue("true or false")


def _text(raw: Raw) -> str:
    if not isinstance(raw, str):
        raise BadValue("one piece of text")
    return "" if raw in _NOTHING else raw


def _short_name(raw: Raw) -> str:
    if isinstance(raw, str) and 0 < len(name := harmless(raw)) <= 20:
        return name
    raise BadValue("a word of up to 20 characters")


def _currency(raw: Raw) -> str:
    name = _short_name(raw)
    plain = unicodedata.normalize("NFKC", name).lower().rstrip(".").removesuffix("s")
    return _CURRENCIES.get(plain, name)


def _items(raw: Raw) -> list[str]:
    return raw if isinstance(raw, list) else [item.strip() for item in raw.split(",") if raw not in _NOTHING]


def _wedges(raw: Raw) -> tuple[Wedge, ...]:
    wanted = f"a list of amounts, with no commas inside them, and of {BANKRUPT}, {LOSE_TURN} and {FREE_SPIN}"
    wedges: list[Wedge] = []
    for item in _items(raw):
        name = " ".join(re.split(r"[ _-]+", item.lower())).replace("lose turn", LOSE_TURN)
        if re.fullmatch(r"[$£€]?[0-9]|0[0-9]*", item):  # YAML splits 2,500 in a list into 2 and 500
            raise BadValue(wanted)
        try:
            wedges.append(name if name in (BANKRUPT, LOSE_TURN, FREE_SPIN) else _whole(1, _MOST_MONEY)(item))
        except BadValue:
            raise BadValue(wanted) from None
    return _checked_wheel(wedges) if wedges else ()


def _checked_wheel(wedges: list[Wedge]) -> tuple[Wedge, ...]:
    # With one amount, the opening spins would tie for ever.
    if len({wedge for wedge in wedges if isinstance(wedge, int)}) < 2 or len(wedges) > 72:
        raise BadValue("a list of up to 72 wedges, with at least two different amounts")
    return tuple(wedges)


def _board(raw: Raw) -> tuple[int, ...]:
    named = {"box": BOX_ROWS, "television": TELEVISION_ROWS, "tv": TELEVISION_ROWS}
    if isinstance(raw, str) and raw.lower() in named:
        return named[raw.lower()]
    rows = _items(raw)
    if 0 < len(rows) <= 8 and all(re.fullmatch(r"[0-9]{1,2}", row) and 0 < int(row) <= 24 for row in rows):
        return tuple(map(int, rows))
    raise BadValue("box, television, or up to 8 rows of 1 to 24 windows, such as [10, 12, 10]")


READERS: dict[str, Reader] = {
    "version": _whole(1, 1000),
    "rounds": _whole(1, MOST_ROUNDS),
    "vowel_cost": _whole(0, _MOST_MONEY),
    "minimum_win": _whole(0, _MOST_MONEY),
    "spin_first": _truth,
    "clock": _one_of("nudge", "strict", "off", false="off", no="off"),
    "letter_seconds": _number(0.1, 600),
    "solve_seconds": _number(0.1, 600),
    "currency": _currency,
    "wedges": _wedges,
    "spare_wheel": lambda raw: _checked_wheel(list(_wedges(raw))),
    "sit_out_after_looking": _truth,
    "hangman_rounds": _whole(1, MOST_ROUNDS),
    "parts": lambda raw: int(_one_of("6", "8", "10")(raw)),
    "extra_parts": _one_of("hands", "feet"),
    "drawing": _one_of("gallows", "snowman"),
    "board": _board,
    "numbering": _one_of("rows", "columns"),
    "lenient": lambda raw: tuple(map(harmless, _items(raw))),
    "style": _one_of("full", "brief"),
    "banker": _truth,
    "sounds": _truth,
    "plain": _truth,
    "voice_engine": _one_of("auto", "piper", "system"),
    "voice": _text,
    "voice_rate": _number(0.5, 2),
    "volume": _number(0, 1),
    "output_device": _text,
    "bluetooth_speaker": _truth,
    "engine": _one_of("whisper", "vosk"),
    "vosk_model": _text,
    "input_device": _text,
    "listening": _one_of("open", "key", "name"),
    "host_name": _short_name,
    "confirm_letters": _truth,
    "interrupt_by_voice": _truth,
    "learn_voices": _truth,
}
