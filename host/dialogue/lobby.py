"""The conversation before a game, which asks for whatever the command line did not say."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from host.dialogue.options import Options
from host.dialogue.stage import ExchangeAt, Mode, Outcome, Reply, Stage
from host.requests import Intent, Kind
from host.rules.ruling import Refusal
from host.saying.explanations import explain_term
from host.saying.narrator import Narrator
from host.understanding.moment import Moment
from host.understanding.tokens import words_of

ME = "me"
"""Among the names, it holds the place of someone who has yet to give theirs."""
UNNAMED = ""
"""Among the children, it stands for one whose name has yet to be given."""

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
        if self.asks_game or not self.options.game:
            return "game"
        return None if self.options.players or self.options.everyone else "players"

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

    def refused(self, refusal: Refusal, words: str) -> "Lobby":
        return replace(self, error=words, question=None)


InLobby = ExchangeAt[Lobby]


def greet(lobby: Lobby, outcome: Outcome = "opened") -> Reply[Lobby]:
    return _greet(InLobby(lobby, None), outcome)


def refuse(lobby: Lobby, refusal: Refusal) -> Reply[Lobby]:
    return InLobby(lobby, None).refuse(refusal.reason, **refusal.details)


def go_on(exchange: InLobby, outcome: Outcome = "accepted") -> Reply[Lobby]:
    """Ask for what is still missing, or start the game."""
    lobby, out = exchange.stage, exchange.out
    if lobby.question and lobby.question.intent.kind is Kind.NAMES:
        out.say("ask_names" if len(lobby.names) > 1 else "ask_one_name", names=list(lobby.names))
    elif lobby.question:
        out.say("check_changes" if lobby.question.intent.parts else "check_line", line=lobby.question.intent.line)
    elif lobby.pack_question:
        out.say("ask_reading", question=lobby.pack_question.text)
        for number, choice in enumerate(lobby.pack_question.choices, 1):
            out.say("reading_choice", number=number, choice=choice)
    elif lobby.unfinished:
        game, players = lobby.unfinished
        out.say("ask_resume", game=game.capitalize(), names=list(players))
    elif ME in lobby.names:
        out.say("ask_my_name")
    elif lobby.names:
        is_enough = len(lobby.names) >= lobby.options.fewest_players
        out.say("ask_to_mend_names" if is_enough else "ask_next_name", name=lobby.names[-1])
    elif lobby.expecting == "players" and UNNAMED in lobby.options.children:
        out.say("ask_childs_name")
    elif lobby.expecting:
        out.say("ask_teams" if lobby.expecting == "players" and lobby.options.teams else f"ask_{lobby.expecting}")
    else:
        return exchange.reply(outcome)._replace(effect="start")
    return exchange.reply(outcome)


def offer_help(exchange: InLobby) -> None:
    lobby = exchange.stage
    exchange.out.say("help_question" if lobby.question else f"help_{lobby.mode.value}", most=lobby.options.most_players)


def answer(exchange: InLobby, intent: Intent) -> Reply[Lobby]:
    if intent.kind is Kind.HELP and not exchange.stage.pack_question:
        offer_help(exchange)
        return exchange.reply("accepted")
    if intent.kind is Kind.EXPLAIN and not explain_term(
        exchange.out, intent.text or "", exchange.stage.settings.host_name
    ):
        exchange.out.say("no_such_term")
    if intent.kind in _REPLIES:
        exchange.out.say("rules_consonants" if intent.text == "consonants" else _REPLIES[intent.kind])
    return go_on(exchange)


def wait(exchange: InLobby, _: Intent) -> Reply[Lobby]:
    exchange.out.say("take_your_time")
    return exchange.reply("accepted")


def resume(exchange: InLobby, _: Intent) -> Reply[Lobby]:
    return exchange.reply("accepted")._replace(effect="resume")


def as_last_time(exchange: InLobby, _: Intent) -> Reply[Lobby]:
    return exchange.reply("accepted")._replace(effect="same_as_last_time")


def start_afresh(exchange: InLobby, _: Intent) -> Reply[Lobby]:
    exchange.update(unfinished=None)
    return _greet(exchange, "accepted")


def choose_reading(exchange: InLobby, intent: Intent) -> Reply[Lobby]:
    question = exchange.stage.pack_question
    assert question
    if len(intent.numbers) != 1 or not 1 <= intent.numbers[0] <= len(question.choices):
        return go_on(exchange, "refused")
    exchange.understood = question.choices[intent.numbers[0] - 1]
    exchange.update(pack_question=question._replace(chosen=exchange.understood), question=None, error="")
    return exchange.reply("accepted")._replace(effect="read_pack")


def _greet(exchange: InLobby, outcome: Outcome) -> Reply[Lobby]:
    lobby, options = exchange.stage, exchange.stage.options
    if lobby.expecting == "game" and lobby.last_time:
        game, players = lobby.last_time
        exchange.out.say("offer_last_time", game=game.capitalize(), names=list(players))
    elif lobby.expecting == "game" and options.answers == "pack" and not options.teams:
        exchange.out.say("lobby_ways")
    return go_on(exchange, outcome)
