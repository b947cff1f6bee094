"""Reopens a save after every line, and compares it with the game in play. Only new lines are read, which is cheap."""

from pathlib import Path

from host.rules.history import History
from host.storage import journal_format
from host.storage.journal import Journal


class Reader:
    def __init__(self):
        self._data, self._setup, self._history = b"", None, None

    def history_in(self, data):
        if self._history and data.startswith(self._data):
            for number, line in enumerate(data[len(self._data) :].splitlines(), self._data.count(b"\n")):
                self._history = journal_format.after(
                    self._history, journal_format.checked_record(line, number), self._setup
                )
        else:
            saved = journal_format.replay(data)
            assert not saved.damaged
            self._setup, self._history = saved.setup, saved.history
        self._data = data
        return self._history

    def check(self, data, played: History):
        saved = self.history_in(data)
        assert saved.length == played.length, "the save has lost or gained steps"
        assert saved.step == played.step, "the save's last step is not the one that was played"
        assert saved.state == played.state, "the save is not the game that was played"


class JournalInMemory(Journal):
    """The real journal, but for the disk."""

    def __init__(self, setup, history):
        self.path, self.data, self._reader = Path("in memory"), b"", Reader()
        self.setup = setup
        self.start(setup, history)

    def check(self, history):
        self.record(history)
        self._reader.check(self.data, history)

    def _write(self, data, at):
        self.data = self.data[:at] + data
