"""Every setting, with what it may be and its default. `config.yaml` explains each.

A description finishes the sentence "Use ...", which answers a bad value.
"""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from host.rules.layout import BOX_ROWS, Board
from host.rules.state import BANKRUPT, FREE_PLAY, FREE_SPIN, LOSE_TURN, MOST_ROUNDS, WILD_CARD

_NAMED_WEDGES = (BANKRUPT, LOSE_TURN, FREE_SPIN, FREE_PLAY, WILD_CARD)
_MOST_MONEY = 100_000
_SPARE_WHEEL: tuple[int | str, ...] = (
    *(1000, "bankrupt", 300, 550, 200, 700, "free spin", 400, 250, 600, 350, 900),
    *(150, "bankrupt", 500, 300, 800, 200, "lose a turn", 450, 650, 250, 750, 400),
)


def _whole(least: int, most: int) -> Meta:
    return Meta(ge=least, le=most, description=f"a whole number from {least} to {most}, in digits alone")


def _number(least: float, most: float) -> Meta:
    return Meta(ge=least, le=most, description=f"a number from {least:g} to {most:g}")


def _one_of(*choices: str) -> Meta:
    return Meta(pattern=f"^({'|'.join(choices)})$", description=f"{', '.join(choices[:-1])} or {choices[-1]}")


Rounds = Annotated[int, _whole(1, MOST_ROUNDS)]
Money = Annotated[int, _whole(0, _MOST_MONEY)]
Seconds = Annotated[float, _number(0.1, 600)]
Switch = Annotated[bool, Meta(description="true or false")]
Text = Annotated[str, Meta(description="one piece of text")]
Name = Annotated[str, Meta(min_length=1, max_length=20, description="a word of up to 20 characters")]
Names = Annotated[tuple[str, ...], Meta(description="a list of names")]
# No amount is under 10, because YAML splits 2,500 in a list into 2 and 500.
Wheel = Annotated[
    tuple[Annotated[int, _whole(10, _MOST_MONEY)] | Annotated[str, _one_of(*_NAMED_WEDGES)], ...],
    Meta(
        max_length=72,
        description="a list of up to 72 wedges: at least two different amounts, with no commas inside them, "
        f"and any of {BANKRUPT}, {LOSE_TURN}, {FREE_SPIN}, {FREE_PLAY} and {WILD_CARD}",
    ),
]
Prizes = Annotated[
    tuple[Annotated[int, _whole(10, _MOST_MONEY)], ...],
    Meta(min_length=1, max_length=72, description="a list of amounts, with no commas inside them"),
]
Rows = Annotated[
    tuple[Annotated[int, _whole(1, 24)], ...],
    Meta(
        min_length=1,
        max_length=8,
        description="box, television, or up to 8 rows of 1 to 24 windows, such as [10, 12, 10]",
    ),
]


@dataclass(frozen=True, slots=True)
class Settings:
    rounds: Rounds = 4
    vowel_cost: Money = 250
    minimum_win: Money = 500
    spin_first: Switch = False
    clock: Annotated[str, _one_of("nudge", "strict", "off")] = "nudge"
    letter_seconds: Seconds = 5
    solve_seconds: Seconds = 10
    currency: Name = "dollars"
    wedges: Wheel = ()
    spare_wheel: Wheel = _SPARE_WHEEL
    sit_out_after_looking: Switch = True

    toss_up_prize: Money = 1000
    toss_up_seconds: Seconds = 2
    final_spin_extra: Money = 1000
    wedge_value: Annotated[int, _whole(10, _MOST_MONEY)] = 500
    bonus_prizes: Prizes = (2500, 5000, 5000, 7500, 10000)
    bonus_seconds: Seconds = 10

    hangman_rounds: Rounds = 1
    parts: Annotated[int, Meta(ge=6, le=10, multiple_of=2, description="6, 8 or 10")] = 6
    extra_parts: Annotated[str, _one_of("hands", "feet")] = "hands"
    drawing: Annotated[str, _one_of("gallows", "snowman")] = "gallows"

    board: Rows = BOX_ROWS
    numbering: Annotated[str, _one_of("rows", "columns")] = "rows"
    lenient: Names = ()

    style: Annotated[str, _one_of("full", "brief")] = "full"
    banker: Switch = True
    sounds: Switch = True
    plain: Switch = False

    voice_engine: Annotated[str, _one_of("auto", "piper", "system")] = "auto"
    voice: Text = ""
    voice_rate: Annotated[float, _number(0.5, 2)] = 1.0
    volume: Annotated[float, _number(0, 1)] = 1.0
    output_device: Text = ""
    bluetooth_speaker: Switch = False

    engine: Annotated[str, _one_of("whisper", "vosk")] = "whisper"
    vosk_model: Text = ""
    input_device: Text = ""
    listening: Annotated[str, _one_of("open", "key", "name")] = "open"
    host_name: Name = "Wanda"
    confirm_letters: Switch = False
    interrupt_by_voice: Switch = False
    learn_voices: Switch = True

    def __post_init__(self) -> None:
        # With one amount, the opening spins would tie for ever.
        for wheel in (self.wedges or _SPARE_WHEEL, self.spare_wheel):
            if len({wedge for wedge in wheel if isinstance(wedge, int)}) < 2:
                raise ValueError("a wheel needs two different amounts")

    @property
    def windows(self) -> Board:
        return Board(self.board, self.numbering == "columns")
