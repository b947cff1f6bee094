"""The conversation before a game, which asks for whatever the command line did not say."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from host.dialogue import roster
from host.dialogue.options import Options
from host.dialogue.stage import ExchangeAt, Mode, Outcome, Question, Reply, Stage
from host.requests import Intent, Kind, Role
from host.rules.ruling import Refusal
from host.saying.narrator import Narrator
from host.saying.options import tell_option
from host.saying.speech import Speech
from host.text import sanitize
from host.understanding.moment import Moment
from host.understanding.readings import Wording
from host.understanding.tokens import words_of

_REPLIES = {Kind.HELLO: "hello", Kind.RULES: "rules_lobby", Kind.THANKS: "thanks"}


class PackQuestion(NamedTuple):
    """A question about a file of puzzles that can be read in several ways."""

    text: str
    choices: tuple[str, ...]
    chosen: str = ""


@dataclass(frozen=True, eq=False)
class Lobby(Stage):
    options: Options = Options()  # noqa: RUF009 - frozen
    unfinished: tuple[str, tuple[str, ...]] | None = None
    """The game and players of a saved game to offer first."""
    last_time: tuple[str, tuple[str, ...]] | None = None
    """The game and players of the last evening, if it is to be offered."""
    asks_game: bool = False
    """The game is asked for although the options have one, as they do after a game."""
    after_game: bool = False
    """The options are the last game's, whose length and topic do not carry over to the other game."""
    error: str = ""
    """Why the last attempt to start failed."""
    pack_question: PackQuestion | None = None
    names: tuple[str, ...] = ()
    """Those heard so far, which can be added to and mended until the table says yes."""

    @property
    def expecting(self) -> str | None:
        if self.unfinished or self.pack_question:
            return "resume" if self.unfinished else "reading"
        return "game" if self.asks_game or not self.options.game else "players" if not self.options.players else None

    def __post_init__(self) -> None:
        object.__setattr__(self, "mode", Mode(self.expecting or "players"))

    @cached_property
    def moment(self) -> Moment:
        return Moment(
            game="",
            expecting="players" if self.names or self.pack_question else self.mode.value,  # a choice is a count
            players=self.names or self.options.players,
            asking=bool(self.question or self.unfinished),
            host_name=self.settings.host_name,
        )

    @property
    def answers(self) -> tuple[str, ...]:
        if self.unfinished or self.question:
            return ("yes", "no")
        if self.pack_question:
            return self.pack_question.choices
        counts = range(self.options.fewest_players, self.options.most_players + 1)
        return ("wheel", "hangman") if self.expecting == "game" else tuple(map(str, counts))

    def choice_named(self, text: str) -> int | None:
        """Return the number of the pack question's choice that has these words."""
        wanted = {*words_of(text)} if self.pack_question and not text.isdecimal() else set()
        choices = enumerate(self.pack_question.choices if self.pack_question and wanted else (), 1)
        return next((number for number, choice in choices if wanted <= {*words_of(choice)}), None)

    def narrator(self) -> Narrator:
        return Narrator(self.settings.preferences)


InLobby = ExchangeAt[Lobby]


def greet(lobby: Lobby, outcome: Outcome = "opened") -> Reply[Lobby]:
    return _greet(InLobby(lobby, None), outcome)


def refuse(lobby: Lobby, refusal: Refusal) -> Reply[Lobby]:
    return _refuse(InLobby(lobby, None), refusal)


def go_on(exchange: InLobby, outcome: Outcome = "accepted") -> Reply[Lobby]:
    """Ask for what is still missing, or start the game."""
    lobby, out = exchange.stage, exchange.out
    if lobby.question and lobby.question.intent.kind is Kind.NAMES:
        out.say("ask_names" if len(lobby.names) > 1 else "ask_one_name", names=list(lobby.names))
    elif lobby.question and lobby.question.intent == Intent(Kind.TEAMS):
        out.say("check_teams")
    elif lobby.question:
        out.say("check_line", line=lobby.question.intent.line)
    elif lobby.pack_question:
        out.say("ask_reading", question=lobby.pack_question.text)
        for number, choice in enumerate(lobby.pack_question.choices, 1):
            out.say("reading_choice", number=number, choice=choice)
    elif lobby.unfinished:
        game, players = lobby.unfinished
        out.say("ask_resume", game=game.capitalize(), names=list(players))
    elif roster.ME in lobby.names:
        out.say("ask_my_name")
    elif lobby.names:
        is_enough = len(lobby.names) >= lobby.options.fewest_players
        out.say("ask_to_mend_names" if is_enough else "ask_next_name", name=lobby.names[-1])
    elif lobby.expecting:
        out.say("ask_teams" if lobby.expecting == "players" and lobby.options.teams else f"ask_{lobby.expecting}")
    else:
        return exchange.reply(outcome)._replace(speech=Speech(), effect="start")
    return exchange.reply(outcome)


def offer_help(exchange: InLobby) -> None:
    lobby = exchange.stage
    exchange.out.say("help_question" if lobby.question else f"help_{lobby.mode.value}", most=lobby.options.most_players)


def answer(exchange: InLobby, intent: Intent) -> Reply[Lobby]:
    if intent.kind is Kind.HELP and not exchange.stage.pack_question:
        offer_help(exchange)
        return exchange.reply("accepted")
    if intent.kind in _REPLIES:
        exchange.out.say("rules_consonants" if intent.text == "consonants" else _REPLIES[intent.kind])
    return go_on(exchange)


def wait(exchange: InLobby, _: Intent) -> Reply[Lobby]:
    exchange.out.say("take_your_time")
    return exchange.reply("accepted")


def resume(exchange: InLobby, _: Intent) -> Reply[Lobby]:
    return exchange.reply("accepted")._replace(effect="resume")


def start_afresh(exchange: InLobby, _: Intent) -> Reply[Lobby]:
    exchange.update(unfinished=None)
    return _greet(exchange, "accepted")


def undo(exchange: InLobby, _: Intent) -> Reply[Lobby] | Question:
    if exchange.stage.names:
        return _read_back(exchange, exchange.stage.names[:-1])
    exchange.update(asks_game=exchange.stage.asks_game or exchange.stage.expecting == "players", error="")
    return go_on(exchange)


def choose_reading(exchange: InLobby, intent: Intent) -> Reply[Lobby]:
    question = exchange.stage.pack_question
    assert question
    if len(intent.numbers) != 1 or not 1 <= intent.numbers[0] <= len(question.choices):
        return go_on(exchange, "refused")
    exchange.understood = question.choices[intent.numbers[0] - 1]
    exchange.update(pack_question=question._replace(chosen=exchange.understood), question=None, error="")
    return exchange.reply("accepted")._replace(effect="read_pack")


def choose(exchange: InLobby, intent: Intent) -> Reply[Lobby]:
    lobby = exchange.stage
    options = lobby.options.changed_by(intent, lobby.settings.clock_when_on)
    if intent.kind is Kind.TEAMS and intent.numbers:
        options = options._replace(players=_numbered(options, intent.numbers))
    if options.problem:
        return _refuse(exchange, options.problem)
    if option := intent.kind.row.option or ("show" if intent.kind is Kind.SHOW else ""):
        tell_option(exchange.out, option, getattr(options, option), options.game)
    if lobby.asks_game and lobby.after_game and options.game != lobby.options.game:
        options = options._replace(rounds=None, category=None)
    asks_game = lobby.asks_game and intent.kind.role is not Role.NEW_GAME and intent.choice != "booklet"
    exchange.update(options=options, unfinished=None, asks_game=asks_game, question=None, error="")
    exchange.update(names=lobby.names if options.players == lobby.options.players else ())
    return go_on(exchange)


def take_count(exchange: InLobby, intent: Intent) -> Reply[Lobby]:
    return _seat(exchange, _numbered(exchange.stage.options, intent.numbers))


def take_names(exchange: InLobby, intent: Intent) -> Reply[Lobby] | Question:
    """Add to the names or mend them. Any few words could be names, so all but a typed list are read back."""
    lobby = exchange.stage
    if intent.kind is Kind.ADD and not intent.text:
        return _refuse(exchange, Refusal("needs_a_name"))
    known = lobby.names or (() if intent.kind is Kind.NAMES else lobby.options.players)
    names = intent.names if exchange.confirmed else roster.changed(known, intent, refused=not lobby.question)
    is_typed_list = intent.kind is Kind.NAMES and not exchange.spoken and exchange.meaning.wording is Wording.PLAIN
    is_whole = exchange.confirmed or (is_typed_list and (roster.ME in known or not known or names == intent.names))
    if is_whole and roster.ME not in names and len(names) >= lobby.options.fewest_players:
        return _seat(exchange, tuple(map(sanitize, names)))
    return _read_back(exchange, names)


def _greet(exchange: InLobby, outcome: Outcome) -> Reply[Lobby]:
    if (
        exchange.stage.expecting == "game"
        and exchange.stage.options.answers == "pack"
        and not exchange.stage.options.teams
    ):
        exchange.out.say("lobby_ways")
    return go_on(exchange, outcome)


def _refuse(exchange: InLobby, refusal: Refusal) -> Reply[Lobby]:
    reply = exchange.refuse(refusal.reason, **refusal.details)
    return reply._replace(stage=replace(reply.stage, error=reply.speech.shown, question=None))


def _read_back(exchange: InLobby, names: tuple[str, ...]) -> Reply[Lobby] | Question:
    exchange.update(names=names, question=None, error="")
    if len(names) >= exchange.stage.options.fewest_players and roster.ME not in names:
        return Question(Intent(Kind.NAMES, text=", ".join(names)))
    return go_on(exchange, "asked")


def _numbered(options: Options, numbers: tuple[int, ...]) -> tuple[str, ...]:
    count = min(numbers[0], options.most_players + 1) if len(numbers) == 1 else 0
    return tuple(f"{'Team' if options.teams else 'Player'} {number}" for number in range(1, count + 1))


def _seat(exchange: InLobby, names: tuple[str, ...]) -> Reply[Lobby]:
    options = exchange.stage.options._replace(players=names)
    if len(names) > options.most_players and not options.teams:
        exchange.update(names=())
        exchange.out.say("seats", most=options.most_players)
        exchange.open(Question(Intent(Kind.TEAMS)))
        return go_on(exchange, "refused")
    if not options.fewest_players <= len(names) <= options.most_players:
        return _refuse(exchange, Refusal("player_count", least=options.fewest_players, most=options.most_players))
    if options.problem:
        return _refuse(exchange, options.problem)
    exchange.update(options=options, unfinished=None, names=(), question=None, error="")
    return go_on(exchange)
