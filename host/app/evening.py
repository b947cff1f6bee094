"""Tonight's games: beginning one, saving its steps, and going back to one. The tally runs through them all."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from itertools import takewhile
from pathlib import Path

from host.errors import UserError
from host.rules import actions as a
from host.rules.decide import decide
from host.rules.evening import Tally
from host.rules.events import Event, PuzzleSet
from host.rules.evolve import evolve
from host.rules.history import History, Step
from host.rules.ruling import Refusal
from host.rules.scores import tally
from host.rules.state import Expecting, State
from host.storage import evenings, journal, played, saves
from host.storage.evenings import Place, SavedEvening, Sitting
from host.storage.journal import Journal
from host.storage.setup import Setup

Warn = Callable[[str], None]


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
            if history.before is self.history:
                _note_played(history.step)
            self.journal.record(history)
        self.history = history


class Evening:
    def __init__(self, keeps_records: bool, warn: Warn) -> None:
        self.games: dict[str, Game] = {}
        """By file name, in the order that they were begun."""
        self._sittings: list[Sitting] = []
        self._path: Path | None = None
        self._keeps_records = keeps_records
        self._warn = warn
        self._warned_of_disk = False
        self._unsaved = False

    @property
    def game(self) -> Game | None:
        """The one at the table or, in the lobby, the one that was."""
        return self.games[self._sittings[-1].game] if self._sittings else None

    @property
    def in_lobby(self) -> bool:
        return not self._sittings or self._sittings[-1].at == "lobby"

    @property
    def tally(self) -> Tally:
        return tally(self.game.history.state) if self.game else Tally()

    @property
    def told(self) -> frozenset[str]:
        """Every answer that has been dealt."""
        return frozenset(puzzle.text for game in self.games.values() for puzzle in game.history.state.dealt)

    @property
    def can_take_back(self) -> bool:
        """Whether this game was begun from another."""
        return len(self._sittings) > 1 and not self._sittings[-1].returned

    @property
    def interrupted(self) -> Game | None:
        """The last game that was left unfinished."""
        games = (self.games[sitting.game] for sitting in reversed(self._sittings))
        return next((game for game in games if not game.finished and (self.in_lobby or game is not self.game)), None)

    def rounds_wanted(self, name: str | None) -> int | None:
        """How long the table last wanted this game."""
        games = (self.games[sitting.game].history.state.rules for sitting in reversed(self._sittings))
        return next((rules.rounds_wanted for rules in games if rules.game == name), None)

    def begin(self, setup: Setup, history: History) -> Game:
        game = Game(journal.new_path(), setup, history)
        self._sit(game, Sitting(game.path.name, setup.earlier))
        if self._keeps_records:
            game.journal = Journal.begin(game.path, setup, history, self._warn_of_disk)
            _note_played(history.step)
        return game

    def resume(self, saved: SavedEvening) -> Game:
        self.games = {name: Game.found(game) for name, game in saved.games.items()}
        self._sittings, self._path = list(saved.sittings), saved.path
        self._take_up(game := self.games[saved.sittings[-1].game], saved.sittings[-1].earlier)
        self.move_to("lobby" if self.in_lobby else "game")
        return game

    def go_back_to(self, game: Game) -> None:
        """With the tally and the players as they now are. Raises UserError if another wofhost has the game."""
        if game is self.game:
            self.move_to("game")
            return
        earlier, names = self.tally, [sitting.game for sitting in self._sittings]
        since = [self.games[name] for name in takewhile(lambda name: name != game.path.name, reversed(names))][::-1]
        self._take_up(game, earlier)
        # The players first: after a kill between the two, going back again changes nothing twice.
        if events := _roster_brought_back(game.history.state, since):
            game.record(game.history.then(Step("the change of players", events)))
        self._sit(game, Sitting(game.path.name, earlier, returned=True))

    def take_back(self) -> None:
        """Forgets a game in which nothing stands. Raises UserError if another wofhost has the one before it."""
        if len(self._sittings) > 1:
            self._take_up(self.games[self._sittings[-2].game], self._sittings[-2].earlier)
        if (game := self.games.pop(self._sittings.pop().game)).journal:
            game.journal.discard()
        self._save()

    def record(self, history: History) -> None:
        """Saves the one step or undo that leads to this history."""
        assert self.game
        self.game.record(history)
        if self._unsaved:
            self._save()

    def move_to(self, place: Place) -> None:
        if self._sittings and self._sittings[-1].at != place:
            self._sittings[-1] = replace(self._sittings[-1], at=place)
            self._save()

    def leave(self) -> None:
        """The table has quit, and was not cut off."""
        if self.game and not self.game.finished:
            self.move_to("game")
        elif self._sittings and self._sittings[-1].at == "game":
            self.move_to("quit")

    def close(self) -> None:
        for game in self.games.values():
            if game.journal:
                game.journal.close()

    def _sit(self, game: Game, sitting: Sitting) -> None:
        self.games[sitting.game] = game
        self._sittings.append(sitting)
        self._path = self._path or evenings.path_for(journal.new_path())
        self._save()

    def _take_up(self, game: Game, earlier: Tally) -> None:
        if game.saved:
            if saves.in_use(game.path):
                raise UserError("That game is open in another wofhost. Play it there, or quit that one first.")
            replay, game.journal = saves.reopen(game.saved, self._warn, self._warn_of_disk)
            game.history, game.saved = replay.history, None
        game.setup = replace(game.setup, earlier=earlier)
        game.history = game.history.starting_from(game.setup.state)
        if game.journal:
            game.journal.history = game.history

    def _save(self) -> None:
        """What cannot be written is tried again with the next step. The journal warns of a bad disk."""
        self._unsaved = self._keeps_records
        with suppress(OSError):
            if self._path and self._keeps_records:
                evenings.write(self._path, tuple(self._sittings))
            self._unsaved = False

    def _warn_of_disk(self, warning: str) -> None:
        if not self._warned_of_disk:
            self._warned_of_disk = True
            self._warn(warning)


def _note_played(step: Step) -> None:
    for event in step.events:
        if isinstance(event, PuzzleSet) and event.place_in_deck is not None:
            played.note_played(event.puzzle)


def _roster_brought_back(state: State, since: Sequence[Game]) -> tuple[Event, ...]:
    """Those who have joined, left or been renamed in the games since. Other people's games change nothing."""
    events: tuple[Event, ...] = ()
    for game in since:
        later = game.history.state
        began_as = [player.name for player in game.setup.players] + list(later.names[len(game.setup.players) :])
        shared = {*began_as, *later.names} & {state.names[seat] for seat in state.people}
        for name, now in zip(began_as, later.players, strict=True) if shared else ():
            seat = next((seat for seat in state.people if state.names[seat] in (name, now.name)), None)
            action: a.Action
            if now.host or (seat is None and now.left):
                continue
            if seat is None:
                action = a.AddPlayer(now.name, now.lenient)
            elif now.left or state.names[seat] != now.name:
                action = a.RemovePlayer(seat) if now.left else a.Rename(seat, now.name)
            else:
                continue
            if not isinstance(decided := decide(state, action), Refusal):
                events, state = events + decided, reduce(evolve, decided, state)
    return events
