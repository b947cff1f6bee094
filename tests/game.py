"""A game with no files or devices, played by typed lines or made-up hearings. Its save is checked after each."""

from dataclasses import replace

from host.app.trial import table_at
from host.dialogue.clock import time_out
from host.dialogue.conversation import let_echo_stand, respond_to_keyboard, respond_to_line, respond_to_speech
from host.dialogue.lobby import Lobby, greet
from host.dialogue.opening import open_game
from host.dialogue.options import Options
from host.dialogue.settings import HostSettings
from host.dialogue.stage import GameStage
from host.dialogue.stock import Library
from host.display.report import as_json, report_of
from host.rules.decide import begin
from host.rules.drawing import part_names
from host.rules.history import History, Step
from host.rules.puzzle import Puzzle
from host.rules.state import Player, Rules, State
from host.saying.narrator import Preferences
from host.storage.settings import Settings
from host.storage.setup import Setup
from host.understanding.attention import Timing
from host.understanding.parser import parse
from host.understanding.readings import Hearing, Reading
from tests.saves import JournalInMemory

ANSWERS = ("RAIN OR SHINE", "GARDEN HOSE", "APPLE PIE", "BLUE MOON", "SPARE TYRE")


def heard_clearly(text, moment):
    readings = tuple(Reading(intent, 0.999) for intent in parse(text, moment, spoken=True)[:1])
    return Hearing(readings, text, transcripts=(text,), score=-1)


class Shelf(Library):
    def __init__(self, puzzles):
        self._puzzles = puzzles

    def puzzles(self, beside_cards=False):
        return self._puzzles


class Game:
    def __init__(
        self, *puzzles, names=("Ann", "Bob"), first=0, lenient=(), children=(), settings=None, library=(), **rules
    ):
        deck = tuple(p if isinstance(p, Puzzle) else Puzzle(p, "Phrase") for p in puzzles or ANSWERS)
        players = tuple(Player(name, name in lenient, child=name in children) for name in names)
        settings = {
            "library": Shelf(library or deck),
            "host_name": "Wanda",
            "preferences": Preferences(banker="true"),
            **(settings or {}),
        }
        rules = {"clock": settings.pop("clock", "nudge"), "bonus": rules.get("show", False), **rules}
        rules["parts"] = tuple(rules.get("parts", ()))
        state = State(Rules(rounds_wanted=rules.get("rounds", 4), **rules), players, deck, cards=deck)
        history = History(state, Step("", begin(state, first)))
        stage = GameStage(history, settings=HostSettings(wheel=Settings().spare_wheel, **settings))
        self._journal = JournalInMemory(Setup(state.rules, players, deck, state.seed, (), 5, 10, cards=deck), history)
        self.reply = open_game(stage)
        self.time = self.prompted = 0.0

    @property
    def reply(self):
        return self._reply

    @reply.setter
    def reply(self, reply):
        self._reply = reply
        if isinstance(reply.stage, GameStage):
            self._journal.check(reply.stage.history)

    def type(self, *lines):
        for line in lines:
            self.reply = respond_to_keyboard(self.table, line)
        return self

    def click(self, *lines):
        for line in lines:
            self.reply = respond_to_line(self.table, line)
        return self

    def hear(self, readings, after=None, **flags):
        """`readings` is a line heard for sure, or lines with their probabilities."""
        readings = {readings: 0.999} if isinstance(readings, str) else readings
        parsed = tuple(Reading(parse(line, self.table.moment)[0], chance) for line, chance in readings.items())
        text = next(iter(readings), "pass the salt")
        return self.take(Hearing(parsed, text, transcripts=(text,), score=-1, **flags), after)

    def overhear(self, *transcripts, after=None):
        """As a recognizer that is sure of the words would pass them on."""
        for text in transcripts:
            self.take(heard_clearly(text, self.table.moment), after)
        return self

    def take(self, hearing, after=None):
        """`after` is the seconds of silence before it. With none, it follows the host's prompt at a quiet table."""
        start = self.time + (60 if after is None else after)
        self.time, self.prompted = start + 1, start - 1 if after is None else self.prompted
        self.reply = respond_to_speech(self.table, hearing, Timing(start, self.time, self.prompted))
        self.prompted = self.time if self.say else self.prompted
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
        return as_json(report_of(self.reply))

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


def in_lobby(lobby, *lines, spoken=False):
    """The reply to the last of them."""
    game = Game()
    game.reply = greet(lobby)
    return (game.overhear if spoken else game.type)(*lines).reply


def course(hearing, moment):
    """What the host does with a hearing just after its prompt: act, echo, ask, refuse or ignore."""
    if moment.game:
        stage = replace(table_at(moment), paused=moment.paused)
    else:
        stage = Lobby(Options(game="wheel" if moment.expecting == "players" else None))
    reply = respond_to_speech(stage, hearing, Timing(1, 2, 0))
    courses = {"accepted": "act", "asked": "ask", "refused": "refuse", "ignored": "ignore"}
    return "echo" if reply.stage.echoing else courses[reply.outcome]
