"""A whole evening in this process: the real session and loop, with no devices. Its save is checked after each line."""

import json
from collections import defaultdict
from dataclasses import replace

from host.app.inputs import Clicked, SetUp, Typed
from host.app.loop import Loop
from host.app.session import Session
from host.dialogue.options import Options
from host.dialogue.stage import GameStage, Reply
from host.display.report import as_json
from host.rules.decide import decide
from host.rules.history import Step
from host.rules.ruling import Refusal, Ruling
from host.saying.speech import Speech
from host.storage.settings import Settings
from tests.saves import JournalInMemory, Reader

ANN_AND_BOB = {"players": ("Ann", "Bob"), "first": "Ann"}


def write_pack(folder, puzzles):
    """Each puzzle is an answer, or a mapping of its fields."""
    path = folder / "evening.json"
    path.write_text(json.dumps({"puzzles": [{"answer": p} if isinstance(p, str) else p for p in puzzles]}))
    return {"pack": str(path), "in_order": True}


class Evening:
    def __init__(self, game=None, resume=False, screen=False, keeps_records=True, settings=None, **options):
        settings = replace(Settings(), **(settings or {}))
        self.session = Session(Options(game, **options), settings, resume, keeps_records, can_ask=screen)
        self.loop = Loop(self.session)
        self.loop.displays.append(self)
        self.time = 0.0
        self.loop.now = lambda: self.time
        self.reports, self.notices = [], []
        self._readers, self._in_memory = defaultdict(Reader), None
        if screen:
            self.session.use_screen()
        self.loop.open(self.session.open())

    def type(self, *lines):
        for line in lines:
            self.loop.take(Typed(line))
        return self

    def click(self, *lines):
        for line in lines:
            self.loop.take(Clicked(line))
        return self

    def act(self, *actions):
        """Puts actions straight to the rules, as one line. Raises the Refusal if one is refused."""
        ruling = Ruling(self.table.state)
        for action in actions:
            if isinstance(events := decide(ruling.state, action), Refusal):
                raise events
            ruling.add(*events)
        stage = replace(self.table, history=self.table.history.then(Step("a change", tuple(ruling.events))))
        self.loop.announce(self.session.settle(Reply(stage, "accepted", Speech())))
        return self

    def restart(self, **options):
        """Returns the evening that `--resume` opens after a kill."""
        self.close()
        return Evening(resume=True, **options)

    def submit(self, fields):
        self.loop.take(SetUp(fields))
        return self

    def wait(self, seconds, speaking=False):
        for _ in range(round(seconds * 10)):
            self.time += 0.1
            self.loop.keep_time(someone_is_speaking=speaking)
        return self

    def close(self):
        self.session.close()

    def show(self, report):
        self.reports.append(report)
        self._check_the_save()

    def _check_the_save(self):
        """Whatever the table is shown must be in the save already."""
        game = self.session.evening.game
        if not isinstance(self.table, GameStage) or (game.journal and not game.journal.up_to_date):
            return
        if game.journal:
            self._readers[game].check(game.path.read_bytes(), self.table.history)
            return
        if self._in_memory is None or self._in_memory.setup is not game.setup:
            self._in_memory = JournalInMemory(game.setup, game.history)
        self._in_memory.check(self.table.history)

    def notice(self, text):
        self.notices.append(text)

    @property
    def table(self):
        return self.session.stage

    @property
    def report(self):
        return self.reports[-1]

    @property
    def json(self):
        return as_json(self.report)

    @property
    def state(self):
        return self.json["state"]

    @property
    def say(self):
        return self.report.say

    @property
    def outcome(self):
        return self.report.outcome

    @property
    def at(self):
        return self.state["turn"], self.state["expecting"]

    def each(self, field):
        return [player[field] for player in self.state["players"]]
