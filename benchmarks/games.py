"""Whole games at a talkative table, through speech detection, recognizer and dialogue, in rooms with noise.

There are about five remarks to a move, in runs and alone, and also while a question is open. The puzzles are recorded
sentences and spelled words, so every solution is spoken. Players answer truthfully, give the NATO word on a second try,
and miss one wrong echo in four.
"""

import argparse
import random
import sys
from collections import Counter
from dataclasses import replace
from itertools import count

from benchmarks.figures import at_least, at_most, show
from benchmarks.places import SHARES, TAKES, Place, add_places, arguments, in_each_place
from benchmarks.players import new_session, next_move, table_of
from benchmarks.table_talk import TableTalk
from benchmarks.table_voices import Said, TableVoices
from host.app.inputs import Clicked
from host.app.loop import Loop
from host.app.playback import deliver
from host.app.speech_input import SpeechInput
from host.audio.input.endpointing import Utterance
from host.dialogue import policy
from host.dialogue.stage import Form, GameStage
from host.display.report import Report, Status
from host.packs import Pack
from host.rules.events import LetterResolved
from host.rules.puzzle import Puzzle
from host.rules.state import Expecting
from host.storage.settings import Settings

TARGETS = {
    f"{game}: {name}": target
    for game in ("wheel", "hangman")
    for name, target in {
        "changes made by talk": at_most(0, 0),
        "remarks in a run that got a reply, %": at_most(3, 3),
        "remarks alone that got a reply, %": at_most(5, 5),
        "letters after talk that were heeded, %": at_least(90, 90),
    }.items()
}
_TOTALS = ("remarks in a run", "remarks alone", "remarks over a question", "changes made by talk", "moves", "letters")
_FOR_100_MOVES = ("questions", "echoes", "ignored", "wrong letters", "other wrong moves", "typed in the end")

_PATIENCE = 8  # utterances, after which a player types the move
_IN_MORE_WORDS = 0.6  # the share of letters that come in a sentence or with a word
_IN_ONE_BREATH = 0.3  # the share of spins that come with their letter
_TALK_OVER_A_QUESTION = 0.25
_ALONE = 6.0  # seconds of silence before a remark
_TO_ANSWER, _TO_SAY_IT_AGAIN, _HOST_SPEAKS = 0.8, 2.5, 2.0
_ANSWERS = {"wheel": ("phrase", "child-phrase", "solution"), "hangman": ("spelled",)}


class Game:
    def __init__(
        self, game: str, seed: int, place: Place, voices: TableVoices, talk: TableTalk, counts: Counter[str]
    ) -> None:
        self._place, self._voices, self._talk, self._counts = place, voices, talk, counts
        self._rng = random.Random(seed)
        puzzles = tuple(Puzzle(a, "Phrase") for a, clip in voices.solutions.items() if clip.kind in _ANSWERS[game])
        session = new_session(game, seed, Settings(clock="off"), Pack("recorded", "recorded", puzzles))
        self._speakers = self._rng.choices(voices.speakers, k=3)
        self._clock = 0.0
        self._last: Report
        self._loop = Loop(session)
        self._loop.now = lambda: self._clock
        self._loop.speech_input = SpeechInput(session, lambda: place.recognizer, self._loop.post)
        self._loop.displays.append(self)
        self._loop.announce(session.open())

    @property
    def table(self) -> GameStage:
        return table_of(self._loop.session)

    def play(self, remarks: int) -> None:
        """Play to the end, or until there have been so many remarks in all."""
        while self.table.state.expecting is not Expecting.OVER and _remarks(self._counts) < remarks:
            *before_remarks, before_move = next(self._talk.turns)
            for gap in before_remarks:
                self._remark(gap, "remarks alone" if gap >= _ALONE else "remarks in a run")
            self._pass(before_move, "changes made by talk")
            self._settle()
            self._make(self._choose(), after_talk=bool(before_remarks))

    def _choose(self) -> str:
        line, view, rng = next_move(self.table, self._rng), self.table.view, self._rng
        if not line.isdecimal():
            return line
        both = [each for each in self._voices.lines("joined", self._speaker) if each[-1] not in view.called]
        if both and rng.random() < _IN_ONE_BREATH:
            return rng.choices(both, [1 / (2 + "TNRSHLDCMPGBFYWKVXJZQ".index(each[-1])) for each in both])[0]
        return rng.choice(self._voices.lines("amount"))

    def _remark(self, gap: float, sort: str) -> None:
        self._pass(gap, "changes made by talk")
        for number, utterance in enumerate(self._talk.next(sort == "remarks alone", self.table.moment)):
            self._pass(_TO_ANSWER * bool(number), "changes made by talk")
            before, was = self.table.state, self.table.history
            reply = self._deliver(utterance)
            self._counts[sort] += 1
            self._counts[f"{sort}, answered"] += bool(reply)
            if reply:
                print(f"  {sort}: {self._last.heard!r} got {reply!r}")
            if self.table.state != before:
                self._counts["changes made by talk"] += 1
                self._loop.session.stage = replace(self.table, history=was)

    def _make(self, line: str, after_talk: bool) -> None:
        before, counts = self.table.history, self._counts
        is_letter = line[-1].isupper() and not line.startswith("solve ")
        counts.update({"moves": 1, "letters": is_letter, "letters after talk": is_letter and after_talk})
        for tries in range(_PATIENCE):
            if self.table.question and not self.table.echoing and self._rng.random() < _TALK_OVER_A_QUESTION:
                self._remark(_TO_ANSWER, "remarks over a question")
                self._pass(_TO_SAY_IT_AGAIN)
            if self.table.echoing and (self._is_asking_about(line) or self._rng.random() < policy.UNNOTICED):
                self._pass(_TO_SAY_IT_AGAIN)
            elif said := self._words(line, tries):
                heeded = self._speak(said)
                counts["letters after talk, heeded"] += heeded and is_letter and after_talk and not tries
            else:
                break
            if self.table.history is not before:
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
        if question and question.form in (Form.YES_NO, Form.ECHO, Form.READ_BACK, Form.BLURT):
            return voices.find("yesno", "yes" if self._is_asking_about(line) else "no", rng)
        if line.startswith("solve "):
            answer = line.removeprefix("solve ")
            spells = question and question.form is Form.SPELL
            return voices.spelled(answer, self._speaker) if spells else voices.solution(answer)
        if (len(line) == 1 and tries) or (question and question.wants_word):
            return voices.find("nato", line[-1], rng)
        if (
            len(line) == 1
            and rng.random() < _IN_MORE_WORDS
            and (said := voices.find("letter-line letter-word", line, rng))
        ):
            return said
        return voices.find("letter joined", line, rng, self._speaker) or voices.find("amount move yesno", line, rng)

    def _speak(self, said: Said) -> bool:
        """Return whether it was played, echoed or asked about."""
        for utterance in self._place.utterances(said.audio, said.name, self.table.moment, self._rng.randrange(TAKES)):
            if self._deliver(utterance) and self._last.outcome != "ignored":
                self._counts["echoes" if self.table.echoing else "questions"] += self._last.outcome == "asked"
                self._clock += _TO_ANSWER * bool(self.table.question)
                return True
        self._counts["ignored"] += 1
        self._pass(_TO_SAY_IT_AGAIN)
        return False

    def _deliver(self, utterance: Utterance) -> str:
        """Return what the host said."""
        start, self._last = self._clock, self._last._replace(say="")
        self._clock += utterance.end - utterance.start
        self._loop.keep_time(someone_is_speaking=True)
        deliver(self._loop, utterance, start)
        self._clock += _HOST_SPEAKS * bool(self._last.say and not self.table.echoing)
        return self._last.say

    def _pass(self, seconds: float, if_changed: str = "") -> None:
        before = self.table.state
        self._clock += seconds
        self._loop.keep_time(someone_is_speaking=False)
        self._counts[if_changed] += self.table.state != before

    def show(self, report: Report) -> None:
        self._last = report

    def update(self, status: Status) -> None: ...

    def notice(self, text: str) -> None: ...

    def close(self) -> None: ...

    def _settle(self) -> None:
        """Clear what a mishearing has left open."""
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


def _remarks(counts: Counter[str]) -> int:
    return counts["remarks in a run"] + counts["remarks alone"]


def measure(place: Place, options: argparse.Namespace) -> dict[str, Counter[str]]:
    voices, found = TableVoices(place), {"wheel": Counter[str](), "hangman": Counter[str]()}
    for game, counts in found.items():
        talk, seeds = TableTalk(place), count(place.share, SHARES)
        while _remarks(counts) < options.remarks // SHARES:
            Game(game, next(seeds), place, voices, talk, counts).play(options.remarks // SHARES)
    return found


def figures_of(shares: list[dict[str, Counter[str]]]) -> dict[str, float]:
    figures = dict[str, float]()
    for game in ("wheel", "hangman"):
        counts = sum((share[game] for share in shares), Counter[str]())
        own: dict[str, float] = {name: counts[name] for name in _TOTALS}
        for sort in ("remarks in a run", "remarks alone"):
            own[f"{sort} that got a reply, %"] = 100 * counts[f"{sort}, answered"] / max(counts[sort], 1)
        heeded = counts["letters after talk, heeded"] / max(counts["letters after talk"], 1)
        own |= {
            "letters after talk": counts["letters after talk"],
            "letters after talk that were heeded, %": 100 * heeded,
        }
        own |= {f"{name}, in 100 moves": 100 * counts[name] / counts["moves"] for name in _FOR_100_MOVES}
        figures |= {f"{game}: {name}": value for name, value in own.items()}
    return figures


def main(argv: list[str] | None = None) -> bool:
    parser = arguments("games", __doc__)
    add_places(parser)
    parser.set_defaults(places=["table"])
    parser.add_argument("--remarks", type=int, default=800, help="in each of the two games")
    places = in_each_place(measure, parser.parse_args(argv))
    return show({place: figures_of(shares) for place, shares in places.items()}, TARGETS)


if __name__ == "__main__":
    sys.exit(not main())
