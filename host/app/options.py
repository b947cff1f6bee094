"""What the command line asked for, checked."""

from pathlib import Path
from typing import NamedTuple

from host.dialogue.lobby import LONGEST_NAME
from host.errors import UserError
from host.rules.state import MOST_PLAYERS
from host.storage.config import load_settings, with_flag
from host.storage.settings import Settings
from host.text import harmless


class Options(NamedTuple):
    game: str | None = None
    players: tuple[str, ...] = ()
    first: str | None = None
    rounds: int | None = None
    pack: str | None = None
    category: str | None = None
    level: str | None = None
    in_order: bool = False
    answers: str = "pack"
    seed: int | None = None

    @property
    def fewest_players(self) -> int:
        return 2 if self.answers == "setter" else 1

    def checked(self) -> "Options":
        if self.players and len(self.players) < self.fewest_players:
            raise UserError("A setter needs somebody to guess. Give --players two names or more.")
        if self.first is not None and self.first_seat is None:
            raise UserError(f"--first {harmless(self.first, 40)} is not one of --players. Give it one of their names.")
        if self.answers == "booklet" and self.game == "hangman":
            raise UserError("A booklet goes with the Wheel board. For Hangman, use --answers setter.")
        if self.answers == "card" and not self.pack:
            raise UserError(
                "--answers card needs the pack that lists the cards: add --pack. "
                "To play a box's cards without typing them in, use --answers booklet."
            )
        if self.answers != "pack" and (self.category or self.level):
            raise UserError("--category and --level choose puzzles for the host. Use them with --answers pack.")
        return self._replace(game="wheel") if self.answers == "booklet" else self

    @property
    def first_seat(self) -> int | None:
        wanted = harmless(self.first or "").casefold()
        return next((seat for seat, name in enumerate(self.players) if name.casefold() == wanted), None)


def player_names(text: str | None) -> tuple[str, ...]:
    if text is None:
        return ()
    names = tuple(harmless(name) for name in text.split(","))
    if not all(names):
        raise UserError("--players has an empty name. Write it like this: --players Ann,Bob")
    if len(names) > MOST_PLAYERS:
        raise UserError(f"--players has {len(names)} names, and the most is {MOST_PLAYERS}. Play in teams.")
    if any(len(name) > LONGEST_NAME for name in names):
        raise UserError(f"--players has a name of over {LONGEST_NAME} characters. Shorten it.")
    if len({name.casefold() for name in names}) < len(names):
        raise UserError("--players has the same name twice. Give each player a different one.")
    if len(names) == 1 and names[0].isdecimal():
        raise UserError("--players takes names, not a count. Write it like this: --players Ann,Bob")
    return names


def settings_with(config: Path | None, **flags: str | bool | None) -> Settings:
    """The config, overridden by each flag that was given. A flag is checked as its setting is."""
    settings = load_settings(config)
    for name, value in flags.items():
        if value is not None and value is not False:
            settings = with_flag(settings, name, str(value))
    return settings
