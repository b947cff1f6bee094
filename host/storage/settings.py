"""Every setting, with what it may be and its default. `config.yaml` explains each."""

from dataclasses import dataclass
from typing import Annotated

from host.rules.layout import BOX_ROWS, Board
from host.storage import setting_kinds as kinds

_SPARE_WHEEL: tuple[int | str, ...] = (
    *(1000, "bankrupt", 300, 550, 200, 700, "free spin", 400, 250, 600, 350, 900),
    *(150, "bankrupt", 500, 300, 800, 200, "lose a turn", 450, 650, 250, 750, 400),
)


@dataclass(frozen=True, slots=True)
class Settings:
    rounds: kinds.Rounds = 4
    vowel_cost: kinds.Money = 250
    minimum_win: kinds.Money = 500
    spin_first: kinds.Switch = False
    clock: Annotated[str, kinds.one_of("nudge", "strict", "off")] = "nudge"
    letter_seconds: kinds.Seconds = 5
    solve_seconds: kinds.Seconds = 10
    currency: kinds.Name = "dollars"
    wedges: kinds.Wheel = ()
    spare_wheel: kinds.Wheel = _SPARE_WHEEL
    sit_out_after_looking: kinds.Switch = True

    toss_up_prize: kinds.Money = 1000
    toss_up_seconds: kinds.Seconds = 2
    final_spin_extra: kinds.Money = 1000
    wedge_value: kinds.Amount = 500
    bonus_prizes: kinds.Prizes = (2500, 5000, 5000, 7500, 10000)
    bonus_seconds: kinds.Seconds = 10

    hangman_rounds: kinds.Rounds = 1
    parts: kinds.Parts = 6
    extra_parts: Annotated[str, kinds.one_of("hands", "feet")] = "hands"
    drawing: Annotated[str, kinds.one_of("gallows", "snowman")] = "gallows"

    board: kinds.Rows = BOX_ROWS
    numbering: Annotated[str, kinds.one_of("rows", "columns")] = "rows"
    lenient: kinds.Names = ()

    style: Annotated[str, kinds.one_of("full", "brief")] = "full"
    banker: Annotated[str, kinds.one_of("auto", "true", "false")] = "auto"
    sounds: kinds.Switch = True
    plain: kinds.Switch = False
    by_ear: kinds.Switch = False

    voice_engine: Annotated[str, kinds.one_of("auto", "piper", "system")] = "auto"
    voice: kinds.Text = ""
    voice_rate: Annotated[float, kinds.number(0.5, 2)] = 1.0
    volume: Annotated[float, kinds.number(0, 1)] = 1.0
    output_device: kinds.Text = ""
    bluetooth_speaker: kinds.Switch = False

    engine: Annotated[str, kinds.one_of("whisper", "vosk")] = "whisper"
    vosk_model: kinds.Text = ""
    input_device: kinds.Text = ""
    listening: Annotated[str, kinds.one_of("open", "key", "name")] = "open"
    host_name: kinds.Name = "Wanda"
    confirm_letters: kinds.Switch = False
    interrupt_by_voice: kinds.Switch = False

    def __post_init__(self) -> None:
        # With one amount, the opening spins would tie for ever.
        for wheel in (self.wedges or _SPARE_WHEEL, self.spare_wheel):
            if len({wedge for wedge in wheel if isinstance(wedge, int)}) < 2:
                raise ValueError("a wheel needs two different amounts")

    @property
    def windows(self) -> Board:
        return Board(self.board, self.numbering == "columns")
