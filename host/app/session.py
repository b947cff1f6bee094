"""An evening at the table: the lobby, then one game after another, each saved as it goes."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from host.app.dealing import checked_pack, set_up, set_up_again
from host.app.options import Options
from host.dialogue.lobby import Lobby, greet
from host.dialogue.opening import open_game, open_rematch, reopen_game
from host.dialogue.table import Customs, Reply, Table
from host.display.report import Report
from host.errors import UserError
from host.language.narrator import Manner
from host.language.prompts import sayable
from host.language.speech import Sentence, Speech
from host.rules.decide import begin
from host.rules.events import PuzzleSet
from host.rules.history import History, Step
from host.storage import played, saves
from host.storage.journal import Journal
from host.storage.packs import Pack
from host.storage.settings import Settings
from host.storage.setup import Setup

Stage = Lobby | Table


class Session:
    """Making one raises UserError for a bad pack, or if there is nothing to resume."""

    def __init__(
        self,
        options: Options,
        settings: Settings,
        resume: bool = False,
        keeps_records: bool = True,
        pack: Pack | None = None,
    ) -> None:
        self.settings = settings
        self.notices: list[str] = []
        """Warnings that the loop has yet to pass on."""
        self.stage: Stage = Lobby(options.game, options.players, options.fewest_players)
        self._options = options
        self._keeps_records = keeps_records
        self._setup: Setup | None = None
        self._journal: Journal | None = None
        self._warned_of_disk = False
        self._games_won: Counter[str] = Counter()
        self._saved = self._game_to_resume(resume)
        self._resumes_unasked = resume
        uses_pack = options.answers in ("pack", "card") and not resume
        named = uses_pack and options.pack
        self._pack = checked_pack(options.pack, options.game or "wheel", self.notices.append) if named else pack

    def open(self) -> Reply[Stage]:
        assert isinstance(self.stage, Lobby)
        if self._resumes_unasked:
            return self.settle(Reply(self.stage, "opened", Speech(), wish="resume"))
        if self._saved:
            state = self._saved.game.history.state
            return self.settle(greet(self.stage._replace(unfinished=(state.rules.game, state.names))))
        return self.settle(greet(self.stage))

    def settle(self, reply: Reply[Any]) -> Reply[Stage]:
        """Saves what a reply did and grants its wish. Nothing may be announced before this returns."""
        starts: dict[str | None, Callable[[], Reply[Table]]] = {
            "start": self._start,
            "resume": self._resume,
            "rematch": self._rematch,
        }
        before, self.stage = self.stage, reply.stage
        if reply.wish in starts:
            opening = starts[reply.wish]()
            outcome = "accepted" if reply.wish == "rematch" and opening.outcome == "opened" else opening.outcome
            reply = opening._replace(heard=reply.heard, outcome=outcome)
        elif isinstance(before, Table) and reply.stage.history is not before.history:
            self._record(reply.stage.history, is_new=reply.stage.history.before is before.history)
        if isinstance(reply.stage, Table):
            reply = reply._replace(stage=replace(reply.stage, saved=bool(self._journal and self._journal.up_to_date)))
        self.stage = reply.stage
        return reply

    def report(self, reply: Reply[Stage]) -> Report:
        stage = reply.stage
        said = Report(reply.heard, reply.outcome, reply.speech.shown, stage.answers, stage.moment.expecting)
        if isinstance(stage, Lobby):
            return said._replace(can_say=stage.answers)
        view = stage.view
        ready = ("ready",) if stage.waiting else ()
        return said._replace(
            view=view,
            can_say=("resume",) if stage.paused else stage.answers or (*ready, *sayable(view)),
            paused=stage.paused,
            waiting=stage.waiting,
            echo=stage.echoing,
            currency=stage.customs.manner.currency,
            wheel=stage.customs.wheel,
        )

    def close(self) -> None:
        if self._journal:
            self._journal.close()

    def _game_to_resume(self, asked_to: bool) -> saves.Saved | None:
        if not asked_to:
            plain = self._options == Options() and self._keeps_records
            latest = next(saves.resumable(self.notices.append), None) if plain else None
            return None if latest is None or latest.finished else latest
        saved = next((saved for saved in saves.resumable(self.notices.append) if not saved.finished), None)
        if saved is None:
            raise UserError(self.notices[0] if self.notices else "No unfinished game is waiting. Leave out --resume.")
        if self._options != Options():
            self.notices.append("A resumed game keeps its own players, rules and puzzles.")
        return saved

    def _start(self) -> Reply[Table]:
        assert isinstance(self.stage, Lobby)
        options = self._options._replace(game=self.stage.game, players=self.stage.players)
        if options.answers == "pack" and self._pack is None:
            self._pack = checked_pack(None, options.game or "wheel", self.notices.append)
        setup, self._pack = set_up(options, self.settings, self._pack), None
        return open_game(self._begin(setup, options.first_seat), setup.rounds_wanted)

    def _resume(self) -> Reply[Table]:
        assert self._saved
        game, self._journal = saves.reopen(self._saved, self.notices.append, self._warn_of_disk)
        self._setup = game.setup
        return reopen_game(Table(game.history, self._customs(self._setup)))

    def _rematch(self) -> Reply[Table]:
        assert isinstance(self.stage, Table) and self._setup
        last, state = self.stage, self.stage.state
        try:
            setup = set_up_again(self._setup, len(state.used))
        except UserError as error:
            return Reply(last, "refused", Speech((Sentence(f"I can't open the puzzles again. {error}"),)))
        self._games_won.update(state.names[seat] for seat in state.winners)
        table = self._begin(setup, (state.round.starter + 1) % len(state.players))
        return open_rematch(replace(table, explained=last.explained), self._games_won)

    def _begin(self, setup: Setup, first: int | None) -> Table:
        history = History(setup.state, Step("", begin(setup.state, first)))
        self.close()
        self._setup = setup
        if self._keeps_records:
            self._journal = Journal.begin(setup, history, self._warn_of_disk)
            self._record(history, is_new=True)
        return Table(history, self._customs(setup))

    def _record(self, history: History, is_new: bool) -> None:
        if self._journal:
            self._journal.record(history)
            for event in history.step.events if is_new else ():
                if isinstance(event, PuzzleSet) and event.place_in_deck is not None:
                    played.note_played(event.puzzle)

    def _customs(self, setup: Setup) -> Customs:
        settings = self.settings
        return Customs(
            manner=Manner(settings.style, settings.banker, setup.currency),
            wheel=setup.wheel,
            seed=setup.seed,
            clock=setup.clock,
            letter_seconds=setup.letter_seconds,
            solve_seconds=setup.solve_seconds,
            confirm_letters=settings.confirm_letters,
            listening=settings.listening,
            host_name=settings.host_name,
        )

    def _warn_of_disk(self, warning: str) -> None:
        if not self._warned_of_disk:
            self._warned_of_disk = True
            self.notices.append(warning)
