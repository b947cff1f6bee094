"""What a setting may be, and how people write it. A description finishes the sentence "Use ..."."""

import re
from typing import Annotated, Any, get_args, get_origin

from msgspec import Meta

from host.rules.state import BANKRUPT, FREE_PLAY, FREE_SPIN, LOSE_TURN, MOST_ROUNDS, WILD_CARD
from host.text import sanitize

_NAMED_WEDGES = (BANKRUPT, LOSE_TURN, FREE_SPIN, FREE_PLAY, WILD_CARD)
_MOST_MONEY = 100_000
_NOTHING = ("", "~", "null")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Not 1.000, which is a thousand in much of Europe and one elsewhere.
_WHOLE_NUMBER = re.compile(r"[$£€]?([0-9]{1,9}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,2})(?:\.00?)?")


def whole(least: int, most: int) -> Meta:
    return Meta(ge=least, le=most, description=f"a whole number from {least} to {most}, in digits alone")


def number(least: float, most: float) -> Meta:
    return Meta(ge=least, le=most, description=f"a number from {least:g} to {most:g}")


def one_of(*choices: str) -> Meta:
    return Meta(pattern=f"^({'|'.join(choices)})$", description=f"{', '.join(choices[:-1])} or {choices[-1]}")


Rounds = Annotated[int, whole(1, MOST_ROUNDS)]
Money = Annotated[int, whole(0, _MOST_MONEY)]
Seconds = Annotated[float, number(0.1, 600)]
Switch = Annotated[bool, Meta(description="true or false")]
Text = Annotated[str, Meta(description="one piece of text")]
Name = Annotated[str, Meta(min_length=1, max_length=20, description="a word of up to 20 characters")]
Names = Annotated[tuple[str, ...], Meta(description="a list of names")]
Parts = Annotated[int, Meta(ge=6, le=10, multiple_of=2, description="6, 8 or 10")]
Amount = Annotated[int, whole(10, _MOST_MONEY)]  # None is under 10, because YAML splits 2,500 in a list into 2 and 500.
Wheel = Annotated[
    tuple[Amount | Annotated[str, one_of(*_NAMED_WEDGES)], ...],
    Meta(
        max_length=72,
        description="a list of up to 72 wedges: at least two different amounts, with no commas inside them, "
        f"and any of {BANKRUPT}, {LOSE_TURN}, {FREE_SPIN}, {FREE_PLAY} and {WILD_CARD}",
    ),
]
Prizes = Annotated[
    tuple[Amount, ...],
    Meta(min_length=1, max_length=72, description="a list of amounts, with no commas inside them"),
]
Rows = Annotated[
    tuple[Annotated[int, whole(1, 24)], ...],
    Meta(
        min_length=1,
        max_length=8,
        description="box, television, or up to 8 rows of 1 to 24 windows, such as [10, 12, 10]",
    ),
]


def plain(written: str | list[str], kind: Any) -> object:
    """Return what "$1,000", "Yes" or "Jo, Al" stands for in this kind of setting. The rest is left to be refused."""
    base = get_args(kind)[0]
    if get_origin(base) is tuple:
        items = written if isinstance(written, list) else written.split(",") if written not in _NOTHING else []
        return [sanitize(item) if kind is Names else _number_or_word(item.strip()) for item in items]
    if isinstance(written, list):
        return written
    if kind is Text:
        return "" if written in _NOTHING else written
    if kind is Name:
        return sanitize(written)
    if base is float and re.fullmatch(r"[0-9]*\.?[0-9]+", written):
        return float(written)
    return _TRUTHS.get(written.lower()) if base is bool else _number_or_word(written)


def _number_or_word(written: str) -> int | str:
    if match := _WHOLE_NUMBER.fullmatch(written):
        return int(match[1].replace(",", ""))
    return re.sub("[ _-]+", " ", written.lower()).replace("lose turn", LOSE_TURN)
