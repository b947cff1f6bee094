"""Whole games through speech detection, recognizer and dialogue, in measured rooms with recorded noise.

The puzzles are sentences and spelled words that real people have recorded, so every solution is spoken. Players answer
truthfully, give the NATO word on a second try, miss one wrong echo in four, and chat. Figures are for one game.
"""

import argparse
import random
import sys
from collections import Counter

from benchmarks.figures import at_most, show
from benchmarks.places import TAKES, Place, add_places, arguments, in_each_place
from benchmarks.players import new_session, next_move, table_of
from benchmarks.table_voices import Said, TableVoices
from host.app.inputs import Clicked
from host.app.loop import Loop
from host.app.playback import deliver
from host.app.speech_input import SpeechInput
from host.dialogue import policy
from host.dialogue.table import Form, Table
from host.rules.events import LetterResolved
from host.rules.puzzle import Puzzle
from host.rules.state import Expecting
from host.storage.packs import Pack
from host.storage.settings import Settings

TARGETS = {"wheel: questions": at_most(12, 20)}
FIGURES = (
    *("letters", "utterances", "questions", "echoes", "ignored", "wrong letters", "other wrong moves"),
    *("moves made by table talk", "solutions", "solutions taken at once", "typed in the end", "seconds lost"),
)

_PATIENCE = 8  # utterances, after which a player types the move
_CHAT, _IN_ONE_BREATH = 0.25, 0.3  # the share of moves that follow a remark, and of spins that come with their letter
_ANSWERS = {"wheel": ("phrase", "child-phrase"), "hangman": ("spelled",)}


class Game:
    def __init__(self, game: str, seed: int, place: Place, voices: TableVoices, counts: Counter[str]) -> None:
        self._place, self._voices, self._counts, self._rng = place, voices, counts, random.Random(seed)
        puzzles = tuple(Puzzle(a, "Phrase") for a, clip in voices.solutions.items() if clip.kind in _ANSWERS[game])
        session = new_session(game, seed, Settings(clock="off"), Pack("recorded", "recorded", puzzles))
        self._speakers = self._rng.choices(voices.speakers, k=3)
        self._clock = 0.0
        self._loop = Loop(session)
        self._loop.now = lambda: self._clock
        self._loop.speech_input = SpeechInput(session, lambda: place.recognizer, self._loop.post)
        session.open()

    @property
    def table(self) -> Table:
        return table_of(self._loop.session)

    def play(self) -> None:
        while self.table.state.expecting is not Expecting.OVER:
            if self._rng.random() < _CHAT:
                self._chat()
            self._make(self._choose())

    def _choose(self) -> str:
        line, view, rng = next_move(self.table, self._rng), self.table.view, self._rng
        if not line.isdecimal():
            return line
        both = [each for each in self._voices.lines("joined", self._speaker) if each[-1] not in view.called]
        if both and rng.random() < _IN_ONE_BREATH:
            return rng.choices(both, [1 / (2 + "TNRSHLDCMPGBFYWKVXJZQ".index(each[-1])) for each in both])[0]
        return rng.choice(self._voices.lines("amount"))

    def _chat(self) -> None:
        before = self.table.history
        if before.state.expecting is not Expecting.SOLUTION:
            self._speak(self._voices.find("talk remark", "", self._rng))
        if self.table.echoing:  # nobody is listening for it
            self._wait()
        if self.table.history is not before:
            self._counts["moves made by table talk"] += 1
            self._loop.take(Clicked("undo"))
        self._settle()

    def _make(self, line: str) -> None:
        before, counts = self.table.history, self._counts
        solves = line.startswith("solve ")
        counts["letters"] += line[-1].isupper() and not solves
        counts["solutions"] += solves
        for tries in range(_PATIENCE):
            if self.table.echoing and (self._is_asking_about(line) or self._rng.random() < policy.UNNOTICED):
                self._wait()
            elif not self._speak(self._words(line, tries)):
                break
            if self.table.history is not before:
                counts["solutions taken at once"] += solves and not tries
                break
        if self.table.history is before:
            counts["typed in the end"] += 1
            self._settle()
            self._loop.take(Clicked(line))
        elif not self._was_made(line):
            resolved = any(isinstance(event, LetterResolved) for event in self.table.history.step.events)
            counts["wrong letters" if resolved else "other wrong moves"] += 1
        self._settle()

    def _words(self, line: str, tries: int) -> Said | None:
        question, voices, rng = self.table.question, self._voices, self._rng
        if question and question.form in (Form.REVEAL, Form.VERDICT):
            return voices.find("yesno", "yes", rng)
        if question and question.form in (Form.YES_NO, Form.ECHO):
            return voices.find("yesno", "yes" if self._is_asking_about(line) else "no", rng)
        if line.startswith("solve "):
            answer = line.removeprefix("solve ")
            spells = question and question.form is Form.SPELL
            return voices.spelled(answer, self._speaker) if spells else voices.solution(answer)
        if (len(line) == 1 and tries) or (question and question.wants_word):
            return voices.find("nato", line[-1], rng)
        return voices.find("letter joined", line, rng, self._speaker) or voices.find("amount move yesno", line, rng)

    def _speak(self, said: Said | None) -> bool:
        if said is None:
            return False
        self._counts["utterances"] += 1
        history, question = self.table.history, self.table.question
        for utterance in self._place.utterances(said.audio, said.name, self.table.moment, self._rng.randrange(TAKES)):
            self._clock += 1
            speech = self.table.last_speech
            deliver(self._loop, utterance)
            if self.table.last_speech is not speech and self.table.question:
                self._counts["echoes" if self.table.echoing else "questions"] += 1
            if self.table.history is not history or self.table.question is not question:
                return True
        self._counts["ignored"] += bool(said.name not in self._voices.chatter)
        return True

    def _wait(self) -> None:
        self._clock += 2
        self._loop.keep_time(someone_is_speaking=False)

    def _settle(self) -> None:
        """Clears what a mishearing has left open."""
        for line, is_open in (("resume", self.table.paused), ("cancel", self.table.question)):
            if is_open:
                self._loop.take(Clicked(line))

    def _is_asking_about(self, line: str) -> bool:
        return bool(self.table.question and self.table.question.intent.line.upper() == line.upper())

    def _was_made(self, line: str) -> bool:
        made = self.table.history.step.line
        return made in (line, line.partition(" ")[0], f"buy {line}") or (made, line[:6]) == ("the solution", "solve ")

    @property
    def _speaker(self) -> str:
        return self._speakers[self.table.state.turn]


def measure(place: Place, options: argparse.Namespace) -> dict[str, float]:
    voices, figures = TableVoices(place), dict[str, float]()
    for game, games in (("wheel", options.games), ("hangman", 2 * options.games)):
        counts = Counter[str]()
        for seed in range(games):
            Game(game, seed, place, voices, counts).play()
        costs = {"questions": policy.QUESTION, "echoes": policy.ECHO, "ignored": policy.IGNORED}
        counts["seconds lost"] = round(sum(counts[name] * cost for name, cost in costs.items()))
        figures |= {f"{game}: {name}": counts[name] / games for name in FIGURES}
    return figures


def main(argv: list[str] | None = None) -> bool:
    parser = arguments("games", __doc__)
    add_places(parser)
    parser.add_argument("--games", type=int, default=20, help="of Wheel. Hangman gets twice as many words")
    return show(in_each_place(measure, parser.parse_args(argv)), TARGETS)


if __name__ == "__main__":
    sys.exit(not main())
