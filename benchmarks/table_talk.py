"""What the simulated players say to each other."""

import random
from itertools import cycle

from benchmarks.places import Place
from corpus import table_timing
from host.audio.input.endpointing import Utterance
from host.understanding.moment import Moment

_IN_A_RUN = ("talk line", "conversation", "talk")
_ALONE = ("remark", "phrase", "child-phrase")


class TableTalk:
    """A run is real talk in synthetic voices, real people's single words, or a recorded meeting.

    A remark alone is a real person's sentence, or model-written chatter about the game in a synthetic voice.
    """

    def __init__(self, place: Place) -> None:
        self._place, rng = place, random.Random(place.share)
        self.turns = table_timing.turns(rng)
        self._clips = {}
        for alone, kinds in ((False, _IN_A_RUN), (True, _ALONE)):
            own = [clip for clip in place.clips if clip.kind in kinds] or [c for c in place.clips if c.kind in _ALONE]
            self._clips[alone] = cycle(rng.sample(place.own_share(own), len(place.own_share(own))))

    def next(self, alone: bool, moment: Moment) -> list[Utterance]:
        clip = next(self._clips[alone])
        return [utterance for utterance in self._place.utterances(clip.audio, clip.path, moment) if not utterance.cut]
