"""`wofhost listen` and `wofhost play`."""

from pathlib import Path
from typing import Literal

import typer

from host import console
from host.app.devices import Devices
from host.app.launch import host_games
from host.app.options import options_from, settings_with
from host.app.session import Session

DEFAULT_PORT = 8765

_GAME = typer.Option(None, help="Asked for if not given.", case_sensitive=False)
_PLAYERS = typer.Option(None, help="Names in seating order: Ann,Bob. Asked for if not given.")
_FIRST = typer.Option(None, metavar="NAME", help="Who starts. Skips the opening spins.")
_ROUNDS = typer.Option(None, metavar="N|all", help="Rounds in the game, or one for every puzzle of the pack.")
_TEAMS = typer.Option(False, "--teams", help="Hangman: each name in --players is a rival side.")
_SHOW = typer.Option(False, "--show", help="Wheel: a toss-up first, and a bonus round last.")
_RIVAL = typer.Option(None, help="The host plays too, this well.", case_sensitive=False)
_BY_EAR = typer.Option(False, "--by-ear", help="For a table that cannot see a board.")
_MINUTES = typer.Option(None, metavar="N", help="A time limit for the game.")
_MISSED = typer.Option(False, "--missed", help="Only the puzzles that were missed when last played.")
_PARTS = typer.Option(None, metavar="6|8|10", help="Parts in the Hangman drawing.")
_PACK = typer.Option(None, metavar="FILE_OR_NAME", help="Where the puzzles come from.")
_CATEGORY = typer.Option(None, help="Only puzzles of this category.")
_LEVEL = typer.Option(None, help="Only puzzles of this level: easy, medium or hard.")
_IN_ORDER = typer.Option(False, "--in-order", help="Take the pack from the top, played before or not.")
_ANSWERS = typer.Option("pack", help="Where the answer lives.", case_sensitive=False)
_SEED = typer.Option(None, help="Repeats the choice of puzzles and the host's own spins.")
_CLOCK = typer.Option(None, metavar="nudge|strict|off", help="What happens to a slow player.")
_LENIENT = typer.Option(None, metavar="NAMES", help="Players with no clock and no fouls.")
_CONFIG = typer.Option(None, metavar="FILE", help="A config file to use.")
_RESUME = typer.Option(False, "--resume", help="Carry on with the last unfinished game.")
_JSON = typer.Option(False, "--json", help="Write one JSON object for each line or utterance.")
_PLAIN = typer.Option(False, "--plain", help="Plain lines, for screen readers.")
_SCREEN = typer.Option(False, "--screen", help="Show the game in a browser too.")
_PORT = typer.Option(None, min=0, max=65535, help=f"The screen's port. {DEFAULT_PORT} if not given.")
_NO_BROWSER = typer.Option(False, "--no-browser", help="Serve the screen, but do not open it.")
_OUTPUT_DEVICE = typer.Option(None, help="The speaker: its number or part of its name.")
_AUDIO = typer.Option(None, metavar="FILE", help="A recording in place of the microphone.")

Game = Literal["wheel", "hangman"]
Rival = Literal["easy", "medium", "hard"]
Answers = Literal["pack", "card", "booklet", "setter"]


def listen(
    context: typer.Context,
    game: Game | None = _GAME,
    players: str | None = _PLAYERS,
    first: str | None = _FIRST,
    rounds: str | None = _ROUNDS,
    teams: bool = _TEAMS,
    show: bool = _SHOW,
    rival: Rival | None = _RIVAL,
    by_ear: bool = _BY_EAR,
    minutes: int | None = _MINUTES,
    missed: bool = _MISSED,
    parts: str | None = _PARTS,
    pack: str | None = _PACK,
    category: str | None = _CATEGORY,
    level: str | None = _LEVEL,
    in_order: bool = _IN_ORDER,
    answers: Answers = _ANSWERS,
    seed: int | None = _SEED,
    clock: str | None = _CLOCK,
    lenient: str | None = _LENIENT,
    config: Path | None = _CONFIG,
    resume: bool = _RESUME,
    json: bool = _JSON,
    plain: bool = _PLAIN,
    screen: bool = _SCREEN,
    port: int | None = _PORT,
    no_browser: bool = _NO_BROWSER,
    audio: Path | None = _AUDIO,
    mute: bool = typer.Option(False, "--mute", help="Show the host's words without speaking them."),
    engine: str | None = typer.Option(None, metavar="whisper|vosk", help="The speech recognizer."),
    listening: str | None = typer.Option(None, metavar="open|key|name", help="For a loud room: key or name."),
    input_device: str | None = typer.Option(None, help="The microphone: its number or part of its name."),
    output_device: str | None = _OUTPUT_DEVICE,
) -> None:
    """Host a game by voice. Typing works at the same time."""
    _host(context, speak=not mute, listens=True)


def play(
    context: typer.Context,
    game: Game | None = _GAME,
    players: str | None = _PLAYERS,
    first: str | None = _FIRST,
    rounds: str | None = _ROUNDS,
    teams: bool = _TEAMS,
    show: bool = _SHOW,
    rival: Rival | None = _RIVAL,
    by_ear: bool = _BY_EAR,
    minutes: int | None = _MINUTES,
    missed: bool = _MISSED,
    parts: str | None = _PARTS,
    pack: str | None = _PACK,
    category: str | None = _CATEGORY,
    level: str | None = _LEVEL,
    in_order: bool = _IN_ORDER,
    answers: Answers = _ANSWERS,
    seed: int | None = _SEED,
    clock: str | None = _CLOCK,
    lenient: str | None = _LENIENT,
    config: Path | None = _CONFIG,
    resume: bool = _RESUME,
    json: bool = _JSON,
    plain: bool = _PLAIN,
    screen: bool = _SCREEN,
    port: int | None = _PORT,
    no_browser: bool = _NO_BROWSER,
    speak: bool = typer.Option(False, "--speak", help="Speak the host's words too."),
    output_device: str | None = _OUTPUT_DEVICE,
) -> None:
    """Host a typed game. It needs no audio and no model."""
    _host(context, speak=speak, listens=False)


def _host(context: typer.Context, speak: bool, listens: bool) -> None:
    given = context.params
    options = options_from(given)
    overrides = ["parts", "clock", "lenient", "plain", "by_ear", "engine", "listening", "input_device", "output_device"]
    flags = {name: given.get(name) for name in overrides} | ({} if listens else {"listening": "open"})
    settings = settings_with(given["config"] and Path(given["config"]), **flags)
    port = DEFAULT_PORT if given["port"] is None else given["port"]
    recording = Path(given["audio"]) if given.get("audio") is not None else None
    devices = Devices(
        given["json"], speak, listens, recording, port if given["screen"] else None, not given["no_browser"]
    )
    can_ask = given["screen"] or (not given["json"] and console.is_terminal(0) and console.is_terminal(1))
    host_games(Session(options, settings, given["resume"], can_ask=can_ask), devices)
