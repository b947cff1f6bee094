"""`wofhost hear`"""

import json
import re
from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from host.errors import UserError
from host.storage.config import load_settings
from host.text import sanitize

if TYPE_CHECKING:
    from host.app.trial import Verdict


class Expected(StrEnum):
    LETTER = "letter"
    CONSONANT = "consonant"
    VOWEL = "vowel"
    YES_NO = "yes-no"
    MOVE = "move"
    SOLUTION = "solution"


class EngineName(StrEnum):
    WHISPER = "whisper"
    VOSK = "vosk"


def hear(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Recordings: WAV, FLAC, OGG or MP3.")],
    expect: Annotated[Expected, typer.Option(help="What the host is waiting for.")] = Expected.MOVE,
    answer: Annotated[str | None, typer.Option(help="With --expect solution: the answer to judge against.")] = None,
    called: Annotated[str, typer.Option(help="The letters already called, such as RST.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object for each file.")] = False,
    engine: Annotated[EngineName | None, typer.Option(help="The recognizer, in place of the config's.")] = None,
    config: Annotated[Path | None, typer.Option(help="A config file, in place of your own.")] = None,
) -> None:
    """Show what the host makes of recordings."""
    from host.app.trial import moment_for, try_recording
    from host.audio.files import read_blocks
    from host.hearing.recognizer import load_recognizer

    if expect is Expected.SOLUTION and not any(character.isalpha() for character in answer or ""):
        raise UserError('--expect solution needs an answer with letters in it. Add, say, --answer "rain or shine".')
    if expect is not Expected.SOLUTION and answer is not None:
        raise UserError("--answer is only for judging solutions. Add --expect solution, or leave it out.")
    letters = re.sub(r"[\s,]", "", called).upper()
    if not re.fullmatch("[A-Z]*", letters):
        raise UserError("--called takes letters from A to Z, and nothing else. Write, say, --called RST.")
    settings = load_settings(config)
    settings = replace(settings, engine=engine.value) if engine else settings
    for file in files:  # a wrong name should not wait for a model to download
        next(read_blocks(file), None)
    recognizer = load_recognizer(settings)
    moment = moment_for(expect, settings, letters, answer)
    for file in files:
        verdict = try_recording(read_blocks(file), recognizer, moment, answer, settings.confirm_letters)
        print(json.dumps({"file": file} | asdict(verdict)) if as_json else _in_words(file, verdict), flush=True)


def _in_words(file: str, verdict: "Verdict") -> str:
    if verdict.decision == "ignore":
        finding = f'ignore "{verdict.caption}"' if verdict.caption else "ignore (no words)"
    else:
        others = f", or else {' or '.join(verdict.ranked[1:])}" if verdict.ranked[1:] else ""
        finding = (
            f"{'echo' if verdict.echo else verdict.decision} {verdict.value} ({verdict.confidence:.0%} sure{others})"
        )
    return sanitize(f"{file}: {finding}, {verdict.ms} ms", 2000)
