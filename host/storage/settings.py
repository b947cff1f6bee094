"""Every setting, with its default. `config.yaml` explains each."""

from dataclasses import dataclass

from host.rules.layout import BOX_ROWS, Board

_SPARE_WHEEL: tuple[int | str, ...] = (
    *(1000, "bankrupt", 300, 550, 200, 700, "free spin", 400, 250, 600, 350, 900),
    *(150, "bankrupt", 500, 300, 800, 200, "lose a turn", 450, 650, 250, 750, 400),
)


@dataclass(frozen=True, slots=True)
class Settings:
    rounds: int = 4
    vowel_cost: int = 250
    minimum_win: int = 500
    spin_first: bool = False
    clock: str = "nudge"
    letter_seconds: float = 5
    solve_seconds: float = 10
    currency: str = "dollars"
    wedges: tuple[int | str, ...] = ()
    spare_wheel: tuple[int | str, ...] = _SPARE_WHEEL
    sit_out_after_looking: bool = True

    hangman_rounds: int = 1
    parts: int = 6
    extra_parts: str = "hands"
    drawing: str = "gallows"

    board: tuple[int, ...] = BOX_ROWS
    numbering: str = "rows"
    lenient: tuple[str, ...] = ()

    style: str = "full"
    banker: bool = True
    sounds: bool = True
    plain: bool = False

    voice_engine: str = "auto"
    voice: str = ""
    voice_rate: float = 1.0
    volume: float = 1.0
    output_device: str = ""
    bluetooth_speaker: bool = False

    engine: str = "whisper"
    vosk_model: str = ""
    input_device: str = ""
    listening: str = "open"
    host_name: str = "Wanda"
    confirm_letters: bool = False
    interrupt_by_voice: bool = False
    learn_voices: bool = True

    @property
    def windows(self) -> Board:
        return Board(self.board, self.numbering == "columns")
