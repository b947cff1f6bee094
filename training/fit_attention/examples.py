"""Moves, requests and talk, each heard in mid-round at a table or in a kitchen."""

import csv
import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from corpus.mixer import Mixer, trimmed
from corpus.progress import counted
from corpus.recordings import Clip
from corpus.remembering import Memory
from corpus.synthetic_voices import flite
from corpus.talk import conversations
from host.app.pauses import closing_silence
from host.app.trial import MOMENTS, table_at
from host.audio.files import Audio
from host.audio.input.endpointing import utterances_in
from host.dialogue.handlers import is_idle
from host.dialogue.listening import candidates
from host.dialogue.stage import GameStage
from host.hearing.recognizer import Recognizer
from host.hearing.weights import fitted
from host.requests import Kind, Role
from host.rules.puzzle import VOWELS, letters_in
from host.understanding.attention import Features
from host.understanding.readings import Hearing, Understanding, Wording
from training.fit_hearing.strangers import Strangers

_PLAYERS = ("Tom", "Mia", "Grandma")
_MOST = {
    "talk": 260,
    "short talk": 420,
    "chatter": 220,
    "request": 280,
    "letter": 240,
    "recorded": 130,
    "move": 110,
    "solution": 30,
    "blurt": 40,
}
_GROUPS = {
    **dict.fromkeys(("letter", "nato"), "letter"),
    **dict.fromkeys(("amount", "amount-letter", "letter-word", "letter-line", "move"), "move"),
    **dict.fromkeys(("talk", "phrase", "child-phrase", "conversation"), "recorded"),
    "remark": "chatter",
}
_FOR_THE_TABLE = ("talk", "short talk", "chatter", "recorded")
_LIKELY = 0.5


class Example(NamedTuple):
    """One utterance."""

    text: str
    table: GameStage
    hearing: Hearing
    candidates: list[Features]


class _Said(NamedTuple):
    name: str
    text: str
    speaker: str
    audio: Callable[[], Audio]


def gather(clips: list[Clip], talk: Path, requests: Path, memory: Memory) -> dict[str, list[Example]]:
    strangers, mixer = Strangers(clips, memory), Mixer(clips, "fit")
    answers = sorted({clip.text.upper() for clip in strangers.clips if clip.kind == "solution"})
    said = defaultdict[str, list[_Said]](list)
    for group, each in (*_recorded(strangers.clips), *_read_aloud(talk, requests)):
        said[group].append(each)
    examples = defaultdict[str, list[Example]](list)
    for group, most in _MOST.items():
        for each in counted(random.Random(group).sample(said[group], min(most, len(said[group]))), group):
            table = _table(group, each, answers)

            def hear(each: _Said = each, table: GameStage = table) -> list[Hearing]:
                sound = mixer.mix(
                    each.audio(), random.Random(each.name).choice(["table", "table", "kitchen"]), each.name
                )
                recognizer, moment = Recognizer(strangers.engine_for(each.speaker)), table.moment
                return [
                    recognizer.hear(u.audio, moment) for u in utterances_in(sound, closing_silence(moment)) if not u.cut
                ]

            hearings = [
                hearing for hearing in memory.recall((group, each.name, repr(fitted())), hear) if hearing.caption
            ]
            if group not in _FOR_THE_TABLE:  # any other utterance is the room's noise
                hearings = sorted(hearings, key=lambda hearing: (hearing.talk, -len(hearing.caption)))[:1]
            for hearing in hearings:
                found = [
                    features
                    for meaning, features in candidates(table, hearing)
                    if _counts(group, table, hearing, meaning)
                ]
                examples[group].append(Example(each.text, table, hearing, found))
    return examples


def _recorded(clips: list[Clip]) -> Iterator[tuple[str, _Said]]:
    for clip in clips:
        for group in ("solution", "blurt") if clip.kind == "solution" else [_GROUPS.get(clip.kind, "")]:
            yield group, _Said(clip.path, clip.text, clip.speaker, partial(_audio_of, clip))


def _audio_of(clip: Clip) -> Audio:
    return clip.audio if clip.kind == "conversation" else trimmed(clip.audio)


def _read_aloud(talk: Path, requests: Path) -> Iterator[tuple[str, _Said]]:
    with requests.open(encoding="utf-8-sig", newline="") as file:
        rows = [*csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
    lines = [("chatter" if row["meaning"] == "chatter" else "request", row["line"]) for row in rows]
    real = [line for part, said in conversations(talk) if part == "fit" for line in said]
    # Nearly all the talk that sounds like a move is short, so more of that is heard.
    lines += [("talk" if len(line.split()) > 2 else "short talk", line) for line in dict.fromkeys(real)]
    for number, (group, line) in enumerate(lines):
        voice = partial(flite, ("awb", "rms", "slt")[number % 3], line, random.Random(number))
        yield group, _Said(f"{number} {line}", line, "", voice)


def _table(group: str, said: _Said, answers: list[str]) -> GameStage:
    rng = random.Random(said.name)
    answer = said.text.upper() if group in ("solution", "blurt") else rng.choice(answers)
    letters = sorted(set(letters_in(answer)) - ({said.text[0].upper()} if group == "letter" else set()))
    called = "".join(rng.sample(letters, rng.randint(group == "blurt", len(letters) * 2 // 3)))
    expected = {
        "letter": ["letter", "vowel" if said.text[:1].upper() in VOWELS else "consonant"],
        "move": ["move" if said.text[:1].isdigit() or " as " not in said.text else "letter"],
        "request": ["move"],
        "solution": ["solution"],
        "blurt": ["letter", "move"],
    }
    moment = MOMENTS[rng.choice(expected.get(group, ["letter", "move"] * 4 + ["consonant", "consonant", "solution"]))]
    return table_at(replace(moment, called=called, players=_PLAYERS), answer)


def _counts(group: str, table: GameStage, hearing: Hearing, meaning: Understanding) -> bool:
    """What rules decide is left out, and so is a move that was taken for something else."""
    best = meaning.best
    if meaning.named or not meaning.heard or (best and (best.kind.role is Role.ANSWER or is_idle(table, best))):
        return False
    is_plain = meaning.wording is Wording.PLAIN
    wanted = {
        "letter": is_plain and best and best.letter,
        "move": best and best.kind.role is Role.MOVE if is_plain else hearing.garbled,
        "request": not is_plain or meaning.heard > _LIKELY,
    }
    return group in _FOR_THE_TABLE or bool(wanted.get(group, best and best.kind is Kind.SOLVE))
