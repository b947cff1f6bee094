"""What the command line asked for, checked."""

from pathlib import Path
from typing import Any

from host.dialogue.options import Options
from host.errors import UserError
from host.names import split_names
from host.rules.state import ALL_ROUNDS, MOST_ROUNDS
from host.storage.config import load_settings, with_flag
from host.storage.settings import Settings
from host.text import sanitize

_EXAMPLE = "Write it like this: --players Ann,Bob"
_BAD_ROUNDS = f"--rounds takes a number from 1 to {MOST_ROUNDS}, or all."
_PROBLEMS = {
    "empty_name": f"--players has an empty name. {_EXAMPLE}",
    "table_is_full": "--players has too many names: the most is {most}. Play in teams, with one name for each.",
    "name_too_long": "--players has a name of over {most} characters. Shorten it.",
    "same_names": "--players has the same name twice. Give each player a different one.",
    "teams_need_two": "--teams makes each name a rival side. Give --players two names or more.",
    "setter_needs_two": "A setter needs somebody to guess. Give --players two names or more, or add --rival easy.",
    "booklet_is_for_wheel": "A booklet goes with the Wheel board. For Hangman, use --answers setter.",
    "show_is_for_wheel": "--show goes with Wheel. Leave it out, or use --game wheel.",
    "cards_need_pack": "--answers card needs the pack that lists the cards: add --pack. "
    "To play a box's cards without typing them in, use --answers booklet.",
    "choice_needs_pack": "--category and --level choose puzzles for the host. Use them with --answers pack.",
    "all_needs_pack": "--rounds all plays every puzzle of a pack. With a booklet or a setter, give a number.",
    "rounds_out_of_range": _BAD_ROUNDS,
    "minutes_out_of_range": "--minutes takes a number from 1 to {most}.",
    "missed_needs_pack": "--missed chooses puzzles for the host. Use it with --answers pack.",
}


def options_from(given: dict[str, Any]) -> Options:
    """Return the game's options, without `--clock`, which is a setting. Raises UserError if they do not go together."""
    named = Options(**{name: given[name] for name in Options._fields if name in given and name != "clock"})
    implied = "wheel" if named.show or named.answers == "booklet" else "hangman" if named.teams else None
    options = named._replace(
        game=named.game or implied,
        players=_player_names(given["players"]),
        rounds=_rounds(given["rounds"]),
        first=named.first and sanitize(named.first),
    )
    if problem := options.problem:
        raise UserError(_PROBLEMS[problem.reason].format_map(problem.details))
    if options.first is not None and options.first_seat is None:
        raise UserError(f"--first {sanitize(options.first, 40)} is not one of --players. Give it one of their names.")
    return options


def _player_names(text: str | None) -> tuple[str, ...]:
    names = () if text is None else tuple(map(sanitize, split_names(text)))
    if len(names) == 1 and names[0].isdecimal():
        raise UserError(f"--players takes names, not a count. {_EXAMPLE}")
    return names


def _rounds(text: str | None) -> int | None:
    if text is None:
        return None
    try:
        return ALL_ROUNDS if text.strip().lower() == "all" else min(int(text), MOST_ROUNDS + 1)
    except ValueError:
        raise UserError(_BAD_ROUNDS) from None


def settings_with(config: Path | None, **flags: str | bool | None) -> Settings:
    """Return the config, overridden by each flag that was given. A flag is checked as its setting is."""
    settings = load_settings(config)
    for name, value in flags.items():
        if value is not None and value is not False:
            settings = with_flag(settings, name, str(value))
    return settings
