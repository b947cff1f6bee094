"""A game with no files or devices, played by typed lines or made-up hearings."""

from host.dialogue.clock import time_out
from host.dialogue.opening import open_game
from host.dialogue.spoken import let_echo_stand, respond_to_speech
from host.dialogue.table import Customs, Table
from host.dialogue.typed import respond_to_keyboard
from host.display.report import Report, as_json
from host.language.parser import parse
from host.language.readings import Hearing, Reading
from host.rules.decide import begin
from host.rules.drawing import part_names
from host.rules.history import History, Step
from host.rules.puzzle import Puzzle
from host.rules.state import Player, Rules, State
from host.storage.settings import Settings

ANSWERS = ("RAIN OR SHINE", "GARDEN HOSE", "APPLE PIE", "BLUE MOON", "SPARE TYRE")


class Game:
    def __init__(self, *puzzles, names=("Ann", "Bob"), first=0, lenient=(), customs=None, **rules):
        deck = tuple(p if isinstance(p, Puzzle) else Puzzle(p, "Phrase") for p in puzzles or ANSWERS)
        players = tuple(Player(name, name in lenient) for name in names)
        state = State(Rules(**rules), players, deck, cards=deck)
        history = History(state, Step("", begin(state, first)))
        table = Table(history, Customs(wheel=Settings().spare_wheel, **(customs or {})))
        self.reply = open_game(table, state.rules.rounds)

    def type(self, *lines):
        for line in lines:
            self.reply = respond_to_keyboard(self.table, line)
        return self

    def hear(self, readings, **flags):
        """`readings` is a line heard for sure, or lines with their probabilities."""
        readings = {readings: 0.999} if isinstance(readings, str) else readings
        parsed = tuple(Reading(parse(line, self.table.moment)[0], chance) for line, chance in readings.items())
        self.reply = respond_to_speech(self.table, Hearing(parsed, next(iter(readings), "chatter"), **flags))
        return self

    def stay_silent(self):
        assert self.table.echoing
        self.reply = let_echo_stand(self.table)
        return self

    def run_out_of_time(self):
        self.reply = time_out(self.table)
        return self

    @property
    def table(self):
        return self.reply.stage

    @property
    def outcome(self):
        return self.reply.outcome

    @property
    def say(self):
        return self.reply.speech.shown

    @property
    def json(self):
        table = self.table
        return as_json(
            Report(self.reply.heard, self.outcome, self.say, table.answers, "", table.view, echo=table.echoing)
        )

    @property
    def state(self):
        return self.json["state"]

    @property
    def at(self):
        return self.state["turn"], self.state["expecting"]

    def each(self, field):
        return [player[field] for player in self.state["players"]]


def hangman(*puzzles, parts=6, rounds=1, **options):
    return Game(*puzzles, game="hangman", parts=part_names(parts), rounds=rounds, **options)
