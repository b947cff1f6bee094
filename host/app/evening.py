"""Tonight's games: beginning one, saving its steps, and going back to one. The same people run through them all."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from host.app import dealing
from host.app.returning import step_on_return
from host.dialogue.options import Options
from host.rules.evening import EveningSoFar, Tally
from host.rules.events import PuzzleSet
from host.rules.history import History
from host.rules.scores import evening_so_far, tally
from host.rules.state import Expecting
from host.storage import evenings, journal, played, saves
from host.storage.evenings import EveningRecord, Place, SavedEvening, Sitting
from host.storage.journal import Journal
from host.storage.saves import Warn
from host.storage.setup import Setup


@dataclass(eq=False)
class Game:
    path: Path
    setup: Setup
    history: History
    saved: saves.Saved | None = None
    """As it was found on the disk, until it is played on."""
    journal: Journal | None = None

    @classmethod
    def found(cls, saved: saves.Saved) -> "Game":
        return cls(saved.path, saved.game.setup, saved.game.history, saved)

    @property
    def finished(self) -> bool:
        return self.history.state.expecting is Expecting.OVER

    def record(self, history: History) -> None:
        if self.journal:
            _note_played(history, since=self.history)
            self.journal.record(history)
        self.history = history


class Evening:
    """Its methods that take up a saved game raise UserError, and change nothing, if another wofhost has that game."""

    def __init__(self, keeps_records: bool, warn: Warn) -> None:
        self.games: dict[str, Game] = {}
        """By file name, in the order that they were begun."""
        self.sittings: list[Sitting] = []
        self._record = EveningRecord()
        """What the file is to hold besides the sittings."""
        self._path: Path | None = None
        self._written: tuple[Path, EveningRecord] | None = None
        self._keeps_records = keeps_records
        self._warn = warn
        self._warned_of_disk = False

    @property
    def game(self) -> Game | None:
        """The one at the table or, in the lobby, the one that was."""
        return self.games[self.sittings[-1].game] if self.sittings else None

    @property
    def in_lobby(self) -> bool:
        return not self.sittings or self.sittings[-1].at == "lobby"

    @property
    def tally(self) -> Tally:
        return tally(self.game.history.state) if self.game else Tally()

    @property
    def told(self) -> frozenset[str]:
        """Every answer that has been dealt or shown tonight."""
        return _answers_of(self.games.values())

    @property
    def can_take_back(self) -> bool:
        """Return True if this game was begun from another."""
        return len(self.sittings) > 1 and not self.sittings[-1].returned

    @property
    def interrupted(self) -> Game | None:
        """The last game that was left unfinished."""
        games = (self.games[sitting.game] for sitting in reversed(self.sittings))
        return next((game for game in games if not game.finished and (self.in_lobby or game is not self.game)), None)

    def as_last_played(self, options: Options) -> Options:
        """Return the options with the length and the cards that their game, Wheel or Hangman, last had tonight."""
        games = (self.games[sitting.game] for sitting in reversed(self.sittings))
        if (game := next((game for game in games if game.setup.rules.game == options.game), None)) is None:
            return options
        rules, has_no_choice = game.history.state.rules, (options.answers, options.pack) == ("pack", None)
        if rules.answers == "card" and has_no_choice and game is not self.game:
            options = options._replace(answers="card", pack=game.setup.pack, level=None)
        return options._replace(rounds=options.rounds or rules.rounds_asked)

    def begin(self, setup: Setup, history: History) -> None:
        game = Game(journal.new_path(), setup, history)
        if self._keeps_records:
            game.journal = Journal(game.path, self._warn_of_disk)
        self._sit(game, Sitting(game.path.name, setup.earlier))
        if game.journal:
            game.journal.start(setup, history)
            _note_played(history, since=None)

    def resume(self, offered: SavedEvening) -> EveningRecord:
        """Takes up an evening as it now stands, since another wofhost may have played on while it was on offer."""
        saved = evenings.evening_of(offered.last, lambda _: None)
        games = {name: Game.found(game) for name, game in saved.games.items()}
        self._claim(games[saved.last.path.name])
        self.games, self.sittings = games, list(saved.record.sittings)
        self._path, self._record = saved.path, saved.record
        self._save()
        self._take_up(games[saved.last.path.name], self.sittings[-1].earlier)
        self.move_to("lobby" if self.in_lobby else "game")
        return saved.record

    def go_back_to(self, game: Game) -> None:
        """Returns to a game with tonight's people, their needs and the tally, and without the answers told since."""
        if game is self.game:
            self.move_to("game")
            return
        tonight = self.game.history.state if self.game else game.history.state
        self._claim(game)
        self._take_up(game, earlier := evening_so_far(tonight))
        # The game first: after a kill between the two, going back again changes nothing twice.
        library = dealing.PackLibrary(game.setup, self.told)
        if step := step_on_return(game.history.state, tonight, library):
            game.record(game.history.then(step))
        self._sit(game, Sitting(game.path.name, earlier, returned=True))

    def take_back(self) -> None:
        """Forgets a game in which nothing stands."""
        for before in self.sittings[-2:-1]:
            self._claim(self.games[before.game])
        forgotten = self.games.pop(self.sittings.pop().game)
        if self.game:
            self._take_up(self.game, self.sittings[-1].earlier)
        if forgotten.journal:
            forgotten.journal.discard()
        self._save()

    def note(self, by_ear: bool, lobby: Options | None) -> None:
        """Saves how the table is hosted and what it has chosen in the lobby, and whatever the disk once refused."""
        asked = lobby and lobby._replace(pack=dealing.pack_name(lobby.pack))._asdict()
        self._record = replace(self._record, by_ear=by_ear, lobby=asked)
        for game in self.games.values():
            if game.journal:
                game.journal.catch_up()
        self._save()

    def move_to(self, place: Place) -> None:
        if self.sittings:
            self.sittings[-1] = replace(self.sittings[-1], at=place)
            self._save()

    def leave(self) -> None:
        """Notes that the table has quit, and was not cut off."""
        self._record = replace(self._record, lobby=None)
        if self.game and not self.game.finished:
            self.move_to("game")
        elif self.sittings and self.sittings[-1].at == "game":
            self.move_to("quit")
        self._save()

    def close(self) -> None:
        for game in self.games.values():
            if game.journal:
                game.journal.close()

    def _sit(self, game: Game, sitting: Sitting) -> None:
        self.games[sitting.game] = game
        self.sittings.append(sitting)
        self._path = self._path or evenings.path_for(journal.new_path())
        self._record = replace(self._record, lobby=None)
        self._save()

    def _claim(self, game: Game) -> None:
        if game.saved:
            game.journal = Journal(game.path, self._warn_of_disk)
            replay = saves.read_again(game.saved, self._warn)
            game.setup, game.history, game.saved = replay.setup, replay.history, None

    def _take_up(self, game: Game, earlier: EveningSoFar) -> None:
        """Sets a game into the evening as it now is, and saves it so."""
        begun = [None if sitting.returned else sitting.game for sitting in self.sittings]
        if game.path.name in begun:
            later = self.sittings[begun.index(game.path.name) :]
        else:  # It is another evening's, and a pack that is played in order starts from the top each evening.
            later = self.sittings if game.setup.first_in_order is None else []
        since = (self.games[sitting.game] for sitting in later if sitting.game != game.path.name)
        game.setup = replace(game.setup, earlier=earlier)
        game.history = game.history.starting_from(replace(game.setup.state, told=_answers_of(since)))
        if game.journal:
            game.journal.start(game.setup, game.history)

    def _save(self) -> None:
        """Writes the record if it has changed. The journal warns of a bad disk, and the next line tries again."""
        record = replace(self._record, sittings=tuple(self.sittings))
        path = self._path if self._path and self.sittings else evenings.lobby_path()
        wanted = (path, record) if record.sittings or record.lobby is not None else None
        if wanted == self._written or not self._keeps_records:
            return
        with suppress(OSError):
            if wanted:
                evenings.write(*wanted)
            if self._written and (wanted is None or self._written[0] != path):
                self._written[0].unlink(missing_ok=True)
            self._written = wanted

    def _warn_of_disk(self, warning: str) -> None:
        if not self._warned_of_disk:
            self._warned_of_disk = True
            self._warn(warning)


def _answers_of(games: Iterable[Game]) -> frozenset[str]:
    states = [game.history.state for game in games]
    dealt = {puzzle.text for state in states for puzzle in state.dealt}
    return frozenset(dealt | {result.board for state in states for result in state.results if result.board})


def _note_played(history: History, since: History | None) -> None:
    for event in (event for step in history.changes_since(since)[1] for event in step.events):
        if isinstance(event, PuzzleSet) and event.place_in_deck is not None:
            played.note_played(event.puzzle)
