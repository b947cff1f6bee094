"""An evening at the table: the lobby, then one game after another, each saved as it goes."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from host.app import dealing
from host.app.host_settings import clock_when_on, host_settings
from host.dialogue import lobby
from host.dialogue.lobby import Lobby, PackQuestion
from host.dialogue.opening import open_game, reopen_game
from host.dialogue.options import Options
from host.dialogue.table import Exchange, HostSettings, Reply, Table
from host.display.report import Report, report_of
from host.errors import UserError
from host.language.saying.narrator import Preferences
from host.language.saying.speech import Speech
from host.rules.decide import begin
from host.rules.evening import tally
from host.rules.events import PuzzleSet
from host.rules.history import History, Step
from host.rules.ruling import Refusal
from host.storage import journal_format, played, preferences, saves
from host.storage.journal import Journal, games_folder
from host.storage.packs import AmbiguousPack, Pack, remember
from host.storage.packs.options import ReadOptions
from host.storage.settings import Settings
from host.storage.setup import Setup

Stage = Lobby | Table


@dataclass
class _Game:
    setup: Setup
    table: Table
    journal: Journal | None
    came_from: "tuple[Lobby, _Game | None] | None" = None
    """The lobby that started it, and the game before that."""


class Session:
    """Making one raises UserError for a bad pack, or if there is nothing to resume."""

    def __init__(
        self,
        options: Options,
        settings: Settings,
        resume: bool = False,
        keeps_records: bool = True,
        pack: Pack | None = None,
        can_ask: bool = False,
    ) -> None:
        """`can_ask`: somebody is at a terminal or a screen, to say how an ambiguous pack is to be read."""
        self.settings = preferences.remembered(settings) if keeps_records else settings
        self.preferences = Preferences(*(getattr(self.settings, name) for name in Preferences._fields))
        self.notices: list[str] = []
        """Warnings that the loop has yet to pass on."""
        self.stage: Stage = self._lobby(options)
        self._configured = settings
        self._options = options
        self._keeps_records = keeps_records
        self._has_screen = False
        self._game: _Game | None = None
        self._rounds: dict[str | None, int] = {}
        """How long the table last wanted each game."""
        self._warned_of_disk = False
        self._resumes_unasked = resume
        self._saved = self._game_to_resume(resume)
        self._can_ask = can_ask
        self._readings: dict[str, ReadOptions] = {}
        """What each choice in the lobby's pack question means."""
        self._pack = pack
        """Read ahead, for the first game."""
        if options.pack and not resume and (options.answers in ("pack", "card") or options.show):
            self.stage = self._read_ahead(self._lobby(options))

    def use_screen(self) -> None:
        self._has_screen = True

    def open(self) -> Reply[Stage]:
        assert isinstance(self.stage, Lobby)
        if self._resumes_unasked:
            return self.settle(Reply(self.stage, "opened", Speech(), effect="resume"))
        if self._saved:
            view = Table(self._saved.game.history, HostSettings()).view
            return self.settle(lobby.greet(self.stage._replace(unfinished=(view.rules.game, view.present))))
        return self.settle(lobby.greet(self.stage))

    def settle(self, reply: Reply[Any]) -> Reply[Stage]:
        """Saves what a reply did and carries out its effect. Nothing may be announced before this returns."""
        self._note_preferences(reply.stage)
        if self._game and isinstance(reply.stage, Table):
            self._record(self._game, reply.stage)
        reply = self._carry_out(reply)._replace(heard=reply.heard, understood=reply.understood)
        if self._game and isinstance(reply.stage, Table):
            journal = self._game.journal
            self._game.table = replace(reply.stage, saved=bool(journal and journal.up_to_date))
            reply = reply._replace(stage=self._game.table)
        self.stage = reply.stage
        return reply

    def submit(self, fields: Any) -> Reply[Stage]:
        """The answer to the screen's set-up page, yet to be settled."""
        from host.app import setup_page

        if isinstance(self.stage, Table):  # a second page, or a second tap
            return Exchange(self.stage, None).refuse("game_has_started")
        asking = self.stage._replace(unfinished=None, doubted=None, asks_game=True, error="")
        try:
            options = setup_page.submitted(setup_page.form(asking, self._options.pack), fields)
        except Refusal as refusal:
            return lobby.refuse(asking, refusal, None)
        if problem := options.problem or (None if options.players else Refusal("needs_players")):
            return lobby.refuse(asking, problem, None)
        self.stage = asking._replace(options=options)
        return Reply(self.stage._replace(asks_game=False), "accepted", Speech(), effect="start")

    def report(self, reply: Reply[Stage]) -> Report:
        report = report_of(reply)
        if isinstance(reply.stage, Lobby) and self._has_screen and not reply.stage.pack_question:
            from host.app import setup_page

            report = report._replace(setup=setup_page.form(reply.stage, self._options.pack))
        return report._replace(tally=tally(self._game.table.state)) if self._game else report

    def close(self) -> None:
        if self._game and self._game.journal:
            self._game.journal.close()

    def _carry_out(self, reply: Reply[Any]) -> Reply[Any]:
        match reply.effect:
            case "read_pack":
                return self._read_as_chosen(reply)
            case "start":
                return self._start(reply)
            case "resume":
                return self._resume(reply)
            case "next_game":
                return self._next_game(reply)
            case "back":
                return self._go_back(reply)
            case "lobby":
                return self._to_lobby(reply)
            case "finish":
                return self._finish(reply)
        return reply

    def _read_ahead(self, asking: Lobby) -> Lobby:
        """The lobby, with a question if the pack raises one."""
        try:
            self._pack = dealing.checked_pack(asking.options.pack, asking.options.game or "wheel", self.notices.append)
        except AmbiguousPack as doubt:
            if not self._can_ask:
                raise
            self._readings = doubt.choices
            return asking._replace(pack_question=PackQuestion(doubt.question, tuple(doubt.choices)))
        return asking._replace(pack_question=None)

    def _read_as_chosen(self, reply: Reply[Lobby]) -> Reply[Any]:
        asking = reply.stage
        assert asking.options.pack and asking.pack_question
        remember(asking.options.pack, self._readings[asking.pack_question.chosen])
        try:
            self.stage = self._read_ahead(asking)
        except UserError as error:
            self.notices += str(error).splitlines()
            return lobby.greet(asking, "refused")
        return self._carry_out(lobby.greet(self.stage, "accepted"))

    def _game_to_resume(self, asked_to: bool) -> saves.Saved | None:
        if not asked_to:
            return saves.to_offer(self.notices.append) if self._options == Options() and self._keeps_records else None
        saved = saves.to_resume(self.notices.append)
        if self._options != Options():
            self.notices.append("A resumed game keeps its own players, rules and puzzles.")
        return saved

    def _start(self, reply: Reply[Lobby]) -> Reply[Any]:
        asked, before, options = self.stage, self._game, reply.stage.options
        assert isinstance(asked, Lobby)
        try:
            setup = self._set_up(options)
        except UserError as error:
            if isinstance(error, AmbiguousPack) and self._can_ask:
                return lobby.greet(self._read_ahead(reply.stage), "accepted")
            from_command_line = (options.category, options.level) == (self._options.category, self._options.level)
            if not asked.expecting or (from_command_line and not self._has_screen and before is None):
                raise
            again = asked._replace(doubted=None, options=asked.options._replace(category=None, level=None))
            return lobby.refuse(again, Refusal("cannot_start", why=str(error)), None)
        if before is None:
            self.notices += dealing.unseated_lenient(self.settings, setup)
        came_from = (asked._replace(doubted=None, unfinished=None), before) if asked.expecting else None
        return open_game(self._begin(setup, options, came_from), first_tonight=before is None)

    def _next_game(self, reply: Reply[Table]) -> Reply[Table]:
        assert reply.options
        last = reply.stage
        self._rounds[last.state.rules.game] = last.state.rules.rounds_wanted
        try:
            setup = self._set_up(reply.options)
        except UserError as error:
            return Exchange(last, None).refuse("cannot_start", why=str(error))
        table = replace(self._begin(setup, reply.options), explained=last.explained)
        differs = (setup.rules.game, setup.rules.show) != (last.state.rules.game, last.state.rules.show)
        return open_game(table, first_tonight=False, welcomes=differs)._replace(outcome="accepted")

    def _resume(self, reply: Reply[Lobby]) -> Reply[Any]:
        try:
            saved, self._saved = self._saved or saves.to_resume(self.notices.append), None
        except UserError as error:
            return lobby.refuse(reply.stage, Refusal("cannot_start", why=str(error)), None)
        return reopen_game(self._reopen(saved))

    def _go_back(self, reply: Reply[Table]) -> Reply[Any]:
        """Nothing stands in this game, so it is forgotten."""
        game = self._game
        assert game
        if game.came_from is None:
            path = games_folder() / Path(game.setup.follows or "").name
            saved = None if saves.in_use(path) else saves.read(path, self.notices.append)
            if saved is None:
                return Exchange(reply.stage, None).refuse("nothing_to_undo")
        if game.journal:
            game.journal.discard()
        if game.came_from:
            asked, self._game = game.came_from
            return lobby.greet(asked._replace(preferences=self.preferences), "accepted")
        assert saved
        return reopen_game(self._reopen(saved), "back_to_last_game")._replace(outcome="accepted")

    def _to_lobby(self, reply: Reply[Table]) -> Reply[Lobby]:
        assert reply.options
        self.close()
        self._rounds[reply.options.game] = reply.stage.state.rules.rounds_wanted
        return lobby.greet(self._lobby(reply.options)._replace(asks_game=True, after_game=True), "accepted")

    def _finish(self, reply: Reply[Table]) -> Reply[Any]:
        if self._game and self._game.journal:
            self._game.journal.write(journal_format.CLOSED)
        if self._has_screen:
            return self._to_lobby(reply)._replace(speech=reply.speech)
        return reply._replace(effect="quit")

    def _lobby(self, options: Options) -> Lobby:
        clock, name = clock_when_on(self.settings), self.settings.host_name
        return Lobby(options, preferences=self.preferences, clock_when_on=clock, host_name=name)

    def _set_up(self, options: Options) -> Setup:
        options = options._replace(rounds=options.rounds or self._rounds.get(options.game))
        if options.problem:  # a remembered length that does not suit this way to play
            options = options._replace(rounds=None)
        if game := self._game:
            setup = dealing.setup_after(game.setup, game.table.state, game.journal.path.name if game.journal else None)
        else:
            setup = dealing.first_setup(options, self.settings)
        pack, self._pack = self._pack if options.pack == self._options.pack else None, None
        if (
            pack is None
            and options.pack
            and dealing.pack_name(options.pack) != setup.pack
            and options.answers == "pack"
        ):
            pack = dealing.checked_pack(options.pack, options.game or "wheel", self.notices.append)
        return dealing.dealt(setup, options, self.settings, pack)

    def _begin(self, setup: Setup, options: Options, came_from: "tuple[Lobby, _Game | None] | None" = None) -> Table:
        history = History(setup.state, Step("", begin(setup.state, options.first_among(setup.state.names))))
        self.close()
        self._saved = None
        journal = Journal.begin(setup, history, self._warn_of_disk) if self._keeps_records else None
        table = Table(history, self._host_settings(setup), can_go_back=bool(came_from or setup.follows))
        if came_from and came_from[1]:
            came_from[1].came_from = None  # only one step back is kept in memory
        self._game = _Game(setup, table, journal, came_from)
        self._note_played(self._game, history.step)
        return table

    def _reopen(self, saved: saves.Saved) -> Table:
        game, journal = saves.reopen(saved, self.notices.append, self._warn_of_disk)
        table = Table(game.history, self._host_settings(game.setup), can_go_back=bool(game.setup.follows))
        self._game = _Game(game.setup, table, journal)
        return table

    def _record(self, game: _Game, table: Table) -> None:
        if table.history.before is game.table.history:
            self._note_played(game, table.history.step)
        if game.journal:
            game.journal.record(table.history)
        game.table = table

    def _note_played(self, game: _Game, step: Step) -> None:
        for event in step.events if game.journal else ():
            if isinstance(event, PuzzleSet) and event.place_in_deck is not None:
                played.note_played(event.puzzle)

    def _note_preferences(self, stage: Stage) -> None:
        was, now = self.preferences, stage.preferences if isinstance(stage, Lobby) else stage.settings.preferences
        self.preferences = now._replace(currency=was.currency)
        if self.preferences != was and self._keeps_records:
            preferences.remember(now, self._configured)

    def _host_settings(self, setup: Setup) -> HostSettings:
        return host_settings(setup, self.settings, self.preferences, self._has_screen)

    def _warn_of_disk(self, warning: str) -> None:
        if not self._warned_of_disk:
            self._warned_of_disk = True
            self.notices.append(warning)
