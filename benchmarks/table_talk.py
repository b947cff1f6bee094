"""What the simulated players say to each other."""

import random
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from benchmarks.places import Place
from benchmarks.understanding import rows
from corpus import table_timing
from corpus.synthetic_voices import flite
from corpus.talk import conversations
from host.audio.input.endpointing import Utterance
from host.understanding.moment import Moment

_VOICES = ("rms", "slt", "awb")
_FROM_A_MEETING = 0.02  # a whole recording at a time, so this makes about a sixth of the remarks


class TableTalk:
    """A run is lines of talk in their order in synthetic voices, or a recorded meeting.

    A remark alone is a real person's sentence, or model-written chatter about the game.
    """

    def __init__(self, place: Place, file: Path | None, skip: int) -> None:
        self._place, self._rng = place, random.Random(0)
        self.turns = table_timing.turns(random.Random(0))
        chatter = [row.line for row in rows() if row.meaning == "chatter"]
        lines = [line for _, said in conversations(file) for line in said] if file else chatter
        self._lines: Iterator[str] = islice(cycle(lines), skip, None)
        self._chatter = cycle(self._rng.sample(chatter, len(chatter)))
        self._meetings = [clip for clip in place.clips if clip.kind == "conversation"]
        self._sentences = [clip for clip in place.clips if clip.kind in ("phrase", "child-phrase")]

    def next(self, alone: bool, moment: Moment) -> list[Utterance]:
        rng, clips = self._rng, self._sentences if alone else self._meetings
        if clips and rng.random() < (0.5 if alone else _FROM_A_MEETING):
            clip = clips.pop(rng.randrange(len(clips)))
            name, audio = clip.path, clip.audio
        else:
            name = next(self._chatter if alone else self._lines)
            audio = flite(rng.choice(_VOICES), name, random.Random(name))
        return [utterance for utterance in self._place.utterances(audio, name, moment) if not utterance.cut]
