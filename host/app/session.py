"""An evening at the table: the lobby, then one game after another, each saved as it goes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from operator import attrgetter
from typing import Any

from host.app import dealing, resuming, setup_page
from host.app.evening import Evening, Game
from host.app.host_settings import clock_when_on, host_settings
from host.app.offers import checker
from host.app.pack_reader import PackReader
from host.dialogue import carry_over, lesson, lobby
from host.dialogue.conversation import respond_to_set_up
from host.dialogue.lobby import Lobby
from host.dialogue.opening import open_game, reopen_game
from host.dialogue.options import Options
from host.dialogue.settings import HostSettings
from host.dialogue.stage import Exchange, GameStage, Reply
from host.display.report import Report, report_of
from host.errors import UserError
from host.packs import AmbiguousPack, Pack
from host.packs.catalogue import BUILT_IN
from host.requests import Kind
from host.rules.decide import begin
from host.rules.evening import EveningSoFar
from host.rules.history import History, Step
from host.rules.review import RoundReview
from host.rules.ruling import Refusal
from host.rules.sources import SOURCES
from host.saying.narrator import Narrator, Preferences
from host.saying.speech import Speech
from host.saying.standings import read_tally
from host.storage import evenings, preferences, review
from host.storage.settings import Settings
from host.storage.setup import Setup

Stage = Lobby | GameStage


class Session:
    """Carries out what the conversation cannot: starting, saving and resuming games.

    Making one raises UserError for a bad pack, or if there is nothing to resume.
    """

    def __init__(
        self,
        options: Options,
        settings: Settings,
        resume: bool = False,
        keeps_records: bool = True,
        pack: Pack | None = None,
        can_ask: bool = False,
    ) -> None:
        """`can_ask` is True if somebody is at a terminal or a screen, and False for a script."""
        self.settings = preferences.remembered(settings) if keeps_records else settings
        self.preferences = Preferences(*(getattr(self.settings, name) for name in Preferences._fields))
        self.notices: list[str] = []
        """Warnings that the loop has yet to pass on."""
        self.stage: Stage = self._lobby(options)
        self._configured = settings
        self._options = options
        self._keeps_records = keeps_records
        self._has_screen = False
        self.evening = Evening(keeps_records, lambda text: self.notices.append(text))
        self._started_from: Lobby | None = None
        """The lobby to which undo returns from the start of this game."""
        self._waiting = resuming.waiting(self.notices.append) if resume else None
        if resume and options != Options():
            self.notices.append("A resumed game keeps its own players, rules and puzzles.")
        self._can_ask = can_ask
        self._packs = PackReader(lambda text: self.notices.append(text), can_ask, options.pack, pack)
        if options.pack and not resume and (SOURCES[options.answers].is_a_stock or options.show):
            self.stage = self._packs.read_ahead(self._lobby(options))

    def use_screen(self) -> None:
        self._has_screen = True

    @property
    def last_game(self) -> tuple[str, tuple[str, ...]] | None:
        """The game and players that "back to the last game" would return to."""
        game = self._interrupted()
        return _described(game.history) if game else None

    @property
    def last_time(self) -> tuple[str, tuple[str, ...]] | None:
        """The game and players that "same as last time" would bring."""
        game = self._last_played
        return _described(game.history) if game else None

    def open(self) -> Reply[Stage]:
        assert isinstance(self.stage, Lobby)
        if self._waiting:
            return self.settle(Reply(self.stage, "opened", Speech(), effect="resume"))
        if self._can_ask and not self._options.players:  # what a script is told never depends on last week
            self.stage = replace(self.stage, last_time=self.last_time)
        if self._options == Options() and self._last_evening and not self._last_evening.last.finished:
            offer = _described(self._last_evening.last.game.history)
            return self.settle(lobby.greet(replace(self.stage, unfinished=offer)))
        return self.settle(lobby.greet(self.stage))

    def settle(self, reply: Reply[Any]) -> Reply[Stage]:
        """Saves what a reply did and carries out its effect. Nothing may be announced before this returns."""
        self._note_preferences(reply.stage)
        if isinstance(reply.stage, GameStage) and self.evening.game:
            self.evening.game.record(reply.stage.history)
        try:
            done = self._carry_out(reply)
        except Refusal as refusal:
            done = _refused(reply.stage, refusal)
        reply = done._replace(heard=reply.heard, understood=reply.understood)
        choosing = isinstance(reply.stage, Lobby) and not reply.stage.unfinished and reply.stage.options
        self.evening.note(self.preferences.by_ear, choosing or None)
        if (game := self.evening.game) and isinstance(reply.stage, GameStage):
            reply = reply._replace(stage=replace(reply.stage, saved=bool(game.journal and game.journal.up_to_date)))
        self.stage = reply.stage
        return reply

    def submit(self, fields: Any) -> Reply[Stage]:
        """Return the reply to the screen's set-up page, which has yet to be settled."""
        if isinstance(self.stage, GameStage):  # a second page, or a second tap
            return respond_to_set_up(self.stage, None)
        asking = replace(self.stage, unfinished=None, question=None, asks_game=True, error="")
        try:
            options = setup_page.submitted(setup_page.form(asking, self._options.pack), fields)
        except Refusal as refusal:
            return _refused(asking, refusal)
        self._packs.forget()  # the page can replace a list that was read ahead
        reply = respond_to_set_up(setup_page.with_manner(asking, fields), options)
        self.stage = replace(reply.stage, asks_game=True)  # undo returns to the page
        return reply

    def report(self, reply: Reply[Stage]) -> Report:
        report = report_of(reply)
        if isinstance(reply.stage, Lobby) and self._has_screen and not reply.stage.pack_question:
            report = report._replace(setup=setup_page.form(reply.stage, self._options.pack))
        if self._has_screen:
            report = report._replace(works=checker(reply.stage, self.evening, self.settings, bool(self.last_game)))
        return report._replace(tally=self.evening.tally)

    def leave(self) -> None:
        """Notes that the table has quit or the input has ended, so that this is not taken for a crash."""
        self.evening.leave()

    def close(self) -> None:
        self.evening.close()

    def _carry_out(self, reply: Reply[Any]) -> Reply[Any]:
        question = reply.stage.question
        if question and question.intent.kind is Kind.BACK and not self.last_game:  # which the dialogue cannot know
            return _refused(replace(reply.stage, question=None), Refusal("no_game_to_go_back_to"))
        match reply.effect:
            case "read_pack":
                return self._read_as_chosen(reply)
            case "start":
                return self._start(reply)
            case "same_as_last_time":
                return self._same_as_last_time(reply)
            case "resume":
                return self._resume(reply)
            case "next_game":
                return self._next_game(reply)
            case "back":
                return self._take_back()
            case "last_game":
                return self._back_to_last_game()
            case "lobby":
                return self._to_lobby()
            case "finish":
                return self._finish(reply)
        return reply

    def _read_as_chosen(self, reply: Reply[Lobby]) -> Reply[Any]:
        try:
            self.stage = self._packs.read_as_chosen(reply.stage)
        except UserError as error:
            self.notices += str(error).splitlines()
            return lobby.greet(reply.stage, "refused")
        return self._carry_out(lobby.greet(self.stage, "accepted"))

    def _same_as_last_time(self, reply: Reply[Lobby]) -> Reply[Any]:
        if (last := self._last_played) is None:
            raise Refusal("no_last_time")
        if self.evening.game:  # the lobby already has its options
            return self._start(reply)
        options = resuming.as_last_time(last, reply.stage.options)
        if problem := options.problem:
            raise problem
        if self._last_evening:
            self._keep_needs(self._last_evening.record)
        return self._start(reply._replace(stage=replace(reply.stage, options=options)), resuming.people_of(last))

    def _start(self, reply: Reply[Lobby], known: EveningSoFar | None = None) -> Reply[Any]:
        asked, is_first, options = self.stage, self.evening.game is None, reply.stage.options
        assert isinstance(asked, Lobby)
        if options.missed and options.pack is None and self._keeps_records:
            options = options._replace(pack=review.last_list(self.notices.append))
        try:
            setup = self._set_up(options, known)
        except UserError as error:
            if isinstance(error, AmbiguousPack) and self._can_ask:
                return lobby.greet(self._packs.read_ahead(replace(reply.stage, options=options)), "accepted")
            choice = attrgetter("category", "level", "missed")
            from_command_line = known is None and choice(options) == choice(self._options)
            if not asked.expecting or (from_command_line and not self._has_screen and is_first):
                raise
            any_puzzles = asked.options._replace(category=None, level=None, missed=False)
            return _refused(replace(asked, question=None, options=any_puzzles), _cannot_start(error))
        if is_first:
            self.notices += dealing.unseated_lenient(self.settings, setup)
        started_from = replace(asked, question=None, unfinished=None) if asked.expecting else None
        opened = open_game(self._begin(setup, options, started_from), first_tonight=is_first)
        read_back = tuple(sentence for sentence in reply.speech.sentences if sentence not in opened.speech.sentences)
        opened = opened._replace(speech=replace(opened.speech, sentences=read_back + opened.speech.sentences))
        is_own_list = options.answers == "pack" and options.pack and options.pack.casefold() not in BUILT_IN
        return lesson.offer_whole_list(opened) if is_own_list and not (options.rounds or options.missed) else opened

    def _next_game(self, reply: Reply[GameStage]) -> Reply[GameStage]:
        assert reply.options
        last, options = reply.stage.state.rules, self.evening.as_last_played(reply.options)
        # The length is remembered even by a game that it does not suit.
        suits = not (options.missed or options.problem or (options.minutes and options.rounds == 1))
        with _refusing_errors():
            setup = self._set_up(options if suits else options._replace(rounds=None))
        setup = replace(setup, rules=replace(setup.rules, rounds_asked=options.rounds))
        stage = replace(self._begin(setup, options), explained=reply.stage.explained)
        differs = (setup.rules.game, setup.rules.show) != (last.game, last.show)
        return open_game(stage, first_tonight=False, welcomes=differs)._replace(outcome="accepted")

    def _resume(self, reply: Reply[Lobby]) -> Reply[Any]:
        if self.evening.game:
            return self._back_to_last_game()._replace(outcome="opened")
        with _refusing_errors():
            offered = resuming.Waiting(self._last_evening) if reply.stage.unfinished else None
            waiting, self._waiting = self._waiting or offered or resuming.waiting(self.notices.append), None
            record = self.evening.resume(waiting.evening) if waiting.evening else waiting.first_lobby
            self._keep_needs(record)
            if game := waiting.game or (offered and self.evening.game):
                self.evening.go_back_to(self.evening.games[game.path.name])
        if not self.evening.in_lobby:
            return reopen_game(self._stage())
        asking = self._next_lobby(resuming.options_in(record))
        out, greeting = Narrator(self.preferences), lobby.greet(asking)
        out.say("welcome_back")
        read_tally(out, self.evening.tally)
        return greeting._replace(speech=Speech(out.speech().sentences + greeting.speech.sentences))

    def _back_to_last_game(self) -> Reply[GameStage]:
        if (game := self._interrupted()) is None:
            raise Refusal("no_game_to_go_back_to")
        with _refusing_errors():
            if self.evening.game is None and self._last_evening:
                self._keep_needs(self.evening.resume(self._last_evening))
            self.evening.go_back_to(self.evening.games.get(game.path.name, game))
        self._started_from = None
        return reopen_game(self._stage(), "back_to_last_game")._replace(outcome="accepted")

    def _interrupted(self) -> Game | None:
        """Return the last game that was left unfinished, tonight or else on the last evening."""
        saved = self._last_evening and self._last_evening.unfinished
        older = Game.found(saved) if saved and saved.path.name not in self.evening.games else None
        return self.evening.interrupted or older

    @property
    def _last_played(self) -> Game | None:
        return self.evening.game or (Game.found(self._last_evening.last) if self._last_evening else None)

    @cached_property
    def _last_evening(self) -> evenings.SavedEvening | None:
        return evenings.last_evening(self.notices.append) if self._keeps_records else None

    def _take_back(self) -> Reply[Any]:
        """Return to where this game was begun from, since undo has reached its start."""
        with _refusing_errors():
            self.evening.take_back()
        asked, self._started_from = self._started_from, None
        if asked:
            return lobby.greet(
                replace(asked, settings=asked.settings._replace(preferences=self.preferences)), "accepted"
            )
        if self.evening.in_lobby:
            return self._to_lobby()
        return reopen_game(self._stage(), "back_to_last_game")._replace(outcome="accepted")

    def _to_lobby(self) -> Reply[Lobby]:
        self.evening.move_to("lobby")
        return lobby.greet(self._next_lobby(), "accepted")

    def _next_lobby(self, chosen: Options | None = None) -> Lobby:
        """Return a lobby that starts from what has been chosen, or else from the last game's options."""
        if game := self.evening.game:
            options = chosen or carry_over.same_again(game.history.state, game.setup.pack)
            return replace(self._lobby(options), asks_game=True, after_game=True)
        asking = replace(self._lobby(chosen or Options()), last_time=self.last_time if self._can_ask else None)
        return replace(asking, asks_game=not asking.expecting)

    def _finish(self, reply: Reply[GameStage]) -> Reply[Any]:
        if self._has_screen:
            return self._to_lobby()._replace(speech=reply.speech)
        self.evening.move_to("closed")
        return reply._replace(effect="quit")

    def _lobby(self, options: Options) -> Lobby:
        clock, name = clock_when_on(self.settings), self.settings.host_name
        settings = HostSettings(self.preferences, clock_when_on=clock, host_name=name)
        return Lobby(options, settings=settings._replace(earlier_rounds=self._earlier_rounds))

    def _earlier_rounds(self) -> Sequence[RoundReview]:
        """Return the rounds of this lesson's other games or, before the first game, those of the last lesson."""
        if self.evening.game is None:
            return review.last_review(self.notices.append).words if self._keeps_records else ()
        histories = {name: game.history for name, game in self.evening.games.items()}
        return review.earlier_rounds(self.evening.sittings, histories)

    def _set_up(self, options: Options, known: EveningSoFar | None = None) -> Setup:
        if game := self.evening.game:
            setup = dealing.setup_after(game.setup, game.history.state)
        else:
            setup = replace(dealing.first_setup(options, self.settings), earlier=known or EveningSoFar())
        pack = self._packs.take(options, setup.pack)
        return dealing.dealt(setup, options, self.settings, pack, self.evening.told)

    def _begin(self, setup: Setup, options: Options, started_from: Lobby | None = None) -> GameStage:
        first = options.first_among(setup.state.names)
        self.evening.begin(setup, History(setup.state, Step("", begin(setup.state, first))))
        self._started_from = started_from
        return self._stage()

    def _stage(self) -> GameStage:
        game = self.evening.game
        assert game
        settings = host_settings(game.setup, self.settings, self.preferences, self._has_screen, self.evening.told)
        settings = settings._replace(earlier_rounds=self._earlier_rounds)
        return GameStage(
            game.history, settings=settings, can_go_back=bool(self._started_from) or self.evening.can_take_back
        )

    def _keep_needs(self, record: evenings.EveningRecord) -> None:
        self.preferences = self.preferences._replace(by_ear=self.preferences.by_ear or record.by_ear)

    def _note_preferences(self, stage: Stage) -> None:
        was, now = self.preferences, stage.settings.preferences
        self.preferences = now._replace(currency=was.currency)
        if self.preferences != was and self._keeps_records:
            preferences.remember(now, self._configured)


def _described(history: History) -> tuple[str, tuple[str, ...]]:
    state = history.state
    return state.rules.game, tuple(state.names[seat] for seat in state.people)


@contextmanager
def _refusing_errors() -> Iterator[None]:
    """Turns a UserError into a refusal, so that the evening goes on."""
    try:
        yield
    except UserError as error:
        raise _cannot_start(error) from None


def _cannot_start(error: UserError) -> Refusal:
    return Refusal("cannot_start", why=error.spoken if isinstance(error, dealing.NoSuchChoice) else str(error))


def _refused(stage: Stage, refusal: Refusal) -> Reply[Any]:
    if isinstance(stage, Lobby):
        return lobby.refuse(stage, refusal)
    return Exchange(stage, None).refuse(refusal.reason, **refusal.details)
