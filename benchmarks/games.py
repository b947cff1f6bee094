"""Whole games through speech detection, recognizer and dialogue in the simulated room, with truthful players.

    python -m benchmarks.games RECORDINGS

Every clip is heard by a letter model that was not fitted on its speaker. Solutions are typed.
"""

import argparse
import random
import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.hearing.recordings import Clip
from benchmarks.hearing.trials import FOLDS, SHIPPED_WEIGHTS, Listeners
from benchmarks.players import new_session, next_move, table_of
from benchmarks.processes import side_by_side
from benchmarks.table_voices import TableVoices
from host.app.pauses import closing_silence
from host.audio.files import read_audio
from host.audio.utterances import utterances_in
from host.dialogue.spoken import respond_to_speech
from host.dialogue.table import Table
from host.dialogue.typed import respond_to_line
from host.hearing.whisper import Whisper
from host.language.moment import Moment
from host.language.readings import Hearing
from host.rules.events import LetterResolved
from host.rules.state import Expecting
from host.storage import models
from host.storage.settings import Settings

TARGET = 0.1
_PATIENCE = 8
"""Utterances after which a player gives up and types the move."""


class Room:
    def __init__(self, voices: TableVoices, listeners: Listeners, apart: list[str]) -> None:
        self._voices, self._listeners = voices, listeners
        self._heard: dict[tuple[Clip, Moment], list[Hearing]] = {}
        voices.clips = [clip for clip in voices.clips if listeners.stranger_to(clip.speaker)]
        letters = Counter(speaker for speaker, _ in {(c.speaker, c.text) for c in voices.clips if c.kind == "letter"})
        self.speakers = sorted(speaker for speaker, count in letters.items() if count == 26 and speaker not in apart)

    def clip_for(self, line: str, speaker: str, table: Table, tries: int, rng: random.Random) -> Clip | None:
        """What the player says next. One who was not heard, or is asked for a word, gives the NATO word."""
        question = table.question
        if question and not question.wants_word:
            return self._voices.any_saying("yes" if question.intent.line == line else "no", rng)
        if len(line) > 1:
            return self._voices.any_saying(line, rng)
        return rng.choice(self._voices.saying("nato", line) if tries else self._voices.saying("letter", line, speaker))

    def hear(self, clip: Clip, moment: Moment) -> list[Hearing]:
        key = clip, replace(moment, turn=None)
        if key not in self._heard:
            recognizer = self._listeners.best_for(clip)[0]
            utterances = utterances_in(read_audio(self._voices.folder / clip.path), closing_silence(moment))
            self._heard[key] = [recognizer.hear(utterance.audio, key[1]) for utterance in utterances]
        return self._heard[key]


def play(game: str, seed: int, room: Room, counts: Counter[str]) -> None:
    rng, session = random.Random(seed), new_session(game, seed, Settings())
    session.open()
    table, speakers = table_of(session), rng.sample(room.speakers, 3)
    while table.state.expecting is not Expecting.OVER:
        line, before = next_move(table, rng), table.history
        table = _make_move(table, line, speakers[table.state.turn], room, rng, counts)
        assert table.history is not before  # or the last move would be counted again
        counts["letters"] += len(line) == 1
        if table.history.step.line not in (line, "the solution"):
            finds = [event.find for event in table.history.step.events if isinstance(event, LetterResolved)]
            counts["wrong letters" if finds else "other wrong moves"] += 1
            counts["wrong reveals"] += any(find.count for find in finds)


def _make_move(table: Table, line: str, speaker: str, room: Room, rng: random.Random, counts: Counter[str]) -> Table:
    before = table.history
    for tries in range(_PATIENCE):
        if (clip := room.clip_for(line, speaker, table, tries, rng)) is None:
            break
        counts["utterances"] += 1
        for hearing in room.hear(clip, table.moment):
            reply = respond_to_speech(table, hearing)
            counts["questions"] += reply.outcome == "asked"
            table = replace(reply.stage, paused=False)
            if table.history.length > before.length:
                return table
            if table.history is not before:
                counts["other wrong moves"] += 1
                table = replace(table, history=before)
    else:
        counts["typed in the end"] += 1
    return respond_to_line(replace(table, question=None), line).stage


def play_all(voices: TableVoices, apart: list[str], game: str, seeds: range) -> Counter[str]:
    listeners = Listeners(Whisper(models.ensure("whisper"), 1), [SHIPPED_WEIGHTS, *FOLDS])
    room = Room(voices, listeners, apart)
    counts = Counter(games=len(seeds), people=len(room.speakers))
    for seed in seeds:
        play(game, seed, room, counts)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.games", description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("--games", type=int, default=200, help="half Hangman, half four-round Wheel")
    parser.add_argument(
        "--apart", nargs="*", default=["cashner-2"], help="speakers to leave out, such as a small child"
    )
    parser.add_argument("--work", type=Path, default=Path("build/table"))
    options = parser.parse_args()
    voices, seeds = TableVoices(options.recordings, options.work), range(options.games)
    halves = {"hangman": seeds[::2], "wheel": seeds[1::2]}
    totals = dict(zip(halves, side_by_side(partial(play_all, voices, options.apart), halves.items()), strict=True))
    totals["all"] = totals["hangman"] + totals["wheel"]
    print(
        f"Per game, with the letters of {totals['wheel']['people']} people\n{'':18}", *(f"{name:>8}" for name in totals)
    )
    for figure in (
        "letters",
        "utterances",
        "questions",
        "wrong letters",
        "wrong reveals",
        "other wrong moves",
        "typed in the end",
    ):
        print(f"{figure:18}", *(f"{counts[figure] / counts['games']:8.2f}" for counts in totals.values()))
    sys.exit(totals["all"]["wrong reveals"] >= TARGET * options.games)


if __name__ == "__main__":
    main()
