"""Before a game: asking for whatever the command line did not say."""

import re
from typing import NamedTuple

from host.dialogue import preferences, roster
from host.dialogue.options import ANSWERS, DRAWINGS, Options, names_in
from host.dialogue.table import Outcome, Reply
from host.language.intents import Intent, Kind, Role
from host.language.moment import Moment
from host.language.saying.narrator import Narrator, Preferences, counted
from host.language.saying.speech import Speech
from host.rules.ruling import Refusal
from host.rules.state import ALL_ROUNDS
from host.text import sanitize

_ACKNOWLEDGED = {
    Kind.TEAMS: "in_teams",
    Kind.TOGETHER: "together",
    Kind.SHOW: "the_show",
    Kind.ROUNDS: "rounds_set",
    Kind.EASIER: "level_set",
    Kind.HARDER: "level_set",
    Kind.TOPIC: "category_set",
    Kind.CLOCK_OFF: "clock_off",
    Kind.CLOCK_ON: "clock_on",
    **{kind: f"using_{answers}" for kind, answers in ANSWERS.items()},
    **{kind: f"drawing_{drawing}" for kind, drawing in DRAWINGS.items()},
}
_REPLIES = {Kind.HELLO: "hello", Kind.RULES: "rules_lobby", Kind.THANKS: "thanks"}


class PackQuestion(NamedTuple):
    """About a file of puzzles that can be read in several ways."""

    text: str
    choices: tuple[str, ...]
    chosen: str = ""


class Lobby(NamedTuple):
    options: Options = Options()
    unfinished: tuple[str, tuple[str, ...]] | None = None
    """The game and players of a saved game to offer first."""
    doubted: Intent | None = None
    """What was heard, and waits for a yes."""
    asks_game: bool = False
    """The game is asked for although the options have one, as they do after a game."""
    after_game: bool = False
    """The options are the last game's, whose length and topic do not carry over to the other game."""
    error: str = ""
    """Why the last attempt to start failed."""
    preferences: Preferences = Preferences()
    clock_when_on: str = "nudge"
    pack_question: PackQuestion | None = None
    host_name: str = ""
    names: tuple[str, ...] = ()
    """Those heard so far, which can be added to and mended until the table says yes."""
    misses: int = 0

    @property
    def expecting(self) -> str | None:
        if self.unfinished or self.pack_question:
            return "resume" if self.unfinished else "reading"
        return "game" if self.asks_game or not self.options.game else "players" if not self.options.players else None

    @property
    def moment(self) -> Moment:
        awaited = (
            None if self.pack_question else self.expecting
        )  # A choice is a number, heard as a count of players is.
        return Moment("", awaited or "players", players=self.names, asking=bool(self.doubted or self.unfinished))

    @property
    def answers(self) -> tuple[str, ...]:
        if self.unfinished or self.doubted:
            return ("yes", "no")
        if self.pack_question:
            return self.pack_question.choices
        counts = range(self.options.fewest_players, self.options.most_players + 1)
        return ("wheel", "hangman") if self.expecting == "game" else tuple(map(str, counts))


def greet(lobby: Lobby, outcome: Outcome = "opened", heard: str | None = None) -> Reply[Lobby]:
    out = Narrator(lobby.preferences)
    if lobby.expecting == "game" and lobby.options.answers == "pack" and not lobby.options.teams:
        out.say("lobby_ways")
    return _next_question(lobby, out, outcome, heard)


def refuse(lobby: Lobby, refusal: Refusal, heard: str | None) -> Reply[Lobby]:
    out = Narrator(lobby.preferences)
    out.say(refusal.reason, **refusal.details)
    return Reply(lobby._replace(error=out.speech().shown), "refused", out.speech(), heard)


def choose_reading(lobby: Lobby, words: str, heard: str) -> Reply[Lobby] | None:
    """None unless the words are the number of one of the pack question's choices, or some of its words."""
    question, wanted = lobby.pack_question, _words(words)
    choices = dict(enumerate(question.choices, 1)) if question and wanted else {}
    fitting = [text for n, text in choices.items() if wanted == {str(n)}]
    fitting += [text for text in choices.values() if wanted <= _words(text) and not words.isdecimal()]
    if not question or not fitting:
        return None
    chosen = lobby._replace(pack_question=question._replace(chosen=fitting[0]), doubted=None, error="")
    return Reply(chosen, "accepted", Speech(), heard, effect="read_pack", understood=fitting[0])


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def offer_help(lobby: Lobby, outcome: Outcome, heard: str) -> Reply[Lobby]:
    out = Narrator(lobby.preferences)
    if lobby.pack_question:
        return _next_question(lobby, out, outcome, heard)
    out.say("help_question" if lobby.doubted else f"help_{lobby.expecting}", most=lobby.options.most_players)
    return Reply(lobby, outcome, out.speech(), heard)


def check_answer(lobby: Lobby, intent: Intent, heard: str) -> Reply[Lobby]:
    """For what may have been misheard."""
    if lobby.pack_question and intent.kind is Kind.NAMES:  # which is what any chatter sounds like
        return Reply(lobby, "ignored", Speech(), heard)
    if intent.kind.role not in (Role.MOVE, Role.CHANGE, Role.NEW_GAME):
        return offer_help(lobby, "asked", heard)
    return ask_about(lobby, intent, heard)


def ask_about(lobby: Lobby, intent: Intent, heard: str) -> Reply[Lobby]:
    if intent.kind in roster.KINDS:
        reply = _read_back(lobby, roster.changed(lobby.names, intent, refused=not lobby.doubted), heard)
    else:
        reply = _next_question(lobby._replace(doubted=intent), Narrator(lobby.preferences), "asked", heard)
    return reply._replace(understood=intent.line)


def take_answer(lobby: Lobby, intent: Intent, heard: str) -> Reply[Lobby]:
    return _take_answer(lobby._replace(misses=0), intent, heard)._replace(understood=intent.line)


def _read_back(lobby: Lobby, names: tuple[str, ...], heard: str) -> Reply[Lobby]:
    complete = names and roster.ME not in names
    lobby = lobby._replace(names=names, doubted=Intent(Kind.NAMES, text=", ".join(names)) if complete else None)
    return _next_question(lobby, Narrator(lobby.preferences), "asked", heard)


def _take_answer(lobby: Lobby, intent: Intent, heard: str) -> Reply[Lobby]:
    doubted, kind, out = lobby.doubted, intent.kind, Narrator(lobby.preferences)
    if kind.role not in (Role.ENQUIRY, Role.PREFERENCE):
        lobby = lobby._replace(doubted=None, error="")
    match kind:
        case Kind.QUIT | Kind.WAIT:
            out.say("goodbye" if kind is Kind.QUIT else "take_your_time")
            return Reply(lobby, "accepted", out.speech(), heard, effect="quit" if kind is Kind.QUIT else None)
        case Kind.HELP:
            return offer_help(lobby, "accepted", heard)
        case Kind.HELLO | Kind.RULES | Kind.THANKS:
            out.say("rules_consonants" if intent.text == "consonants" else _REPLIES[kind])
        case Kind.YES if doubted:
            return take_answer(lobby, doubted, heard)
        case Kind.NUMBERS | Kind.NAMES | Kind.YES | Kind.NO if lobby.pack_question:
            return choose_reading(lobby, intent.line, heard) or offer_help(lobby, "refused", heard)
        case Kind.YES | Kind.RESUME:
            return Reply(lobby, "accepted", Speech(), heard, effect="resume")
        case Kind.NO if lobby.unfinished and not doubted:
            return greet(lobby._replace(unfinished=None), "accepted", heard)
        case Kind.UNDO if lobby.names:
            return _read_back(lobby, lobby.names[:-1], heard)
        case Kind.ADD | Kind.REMOVE | Kind.RENAME:
            return _read_back(lobby, roster.changed(lobby.names, intent), heard)
        case Kind.NAMES if roster.ME in (*lobby.names, *roster.changed((), intent)):
            names = roster.changed(lobby.names if roster.ME in lobby.names else (), intent)
            return _read_back(lobby, names, heard) if roster.ME in names else _seat(lobby, names, heard)
        case Kind.UNDO if lobby.expecting == "players" and not doubted:
            lobby = lobby._replace(asks_game=True)
        case Kind.NUMBERS | Kind.NAMES:
            return _seat(lobby, _names(lobby, intent), heard)
        case _ if kind.role is Role.PREFERENCE:
            preferences.adjust(out, kind)
            lobby = lobby._replace(preferences=out.preferences)
        case _ if kind.role in (Role.CHANGE, Role.NEW_GAME):
            return _choose(lobby, intent, heard)
    return _next_question(lobby, out, "accepted", heard)


def _choose(lobby: Lobby, intent: Intent, heard: str) -> Reply[Lobby]:
    options, out = lobby.options.changed_by(intent, lobby.clock_when_on), Narrator(lobby.preferences)
    if options.problem:
        return refuse(lobby, options.problem, heard)
    if intent.kind is Kind.TOPIC and not options.category:
        out.say("any_topic")
    elif intent.kind is Kind.ROUNDS and options.rounds == ALL_ROUNDS:
        out.say("every_puzzle")
    elif line := _ACKNOWLEDGED.get(intent.kind):
        out.say(line, rounds=counted(options.rounds or 0, "round"), level=options.level, category=options.category)
    if lobby.asks_game and lobby.after_game and options.game != lobby.options.game:
        options = options._replace(rounds=None, category=None)
    names_game = intent.kind.role is Role.NEW_GAME or intent.kind is Kind.USE_BOOKLET
    lobby = lobby._replace(options=options, unfinished=None, asks_game=lobby.asks_game and not names_game)
    return _next_question(lobby, out, "accepted", heard)


def _names(lobby: Lobby, intent: Intent) -> tuple[str, ...]:
    if intent.kind is not Kind.NUMBERS:
        return tuple(map(sanitize, names_in(intent)))
    count = min(intent.numbers[0], lobby.options.most_players + 1) if len(intent.numbers) == 1 else 0
    return tuple(f"{'Team' if lobby.options.teams else 'Player'} {number}" for number in range(1, count + 1))


def _seat(lobby: Lobby, names: tuple[str, ...], heard: str) -> Reply[Lobby]:
    options = lobby.options._replace(players=names)
    if not options.fewest_players <= len(names) <= options.most_players:
        return refuse(lobby, Refusal("player_count", least=options.fewest_players, most=options.most_players), heard)
    if options.problem:
        return refuse(lobby, options.problem, heard)
    seated = lobby._replace(options=options, unfinished=None, names=())
    return _next_question(seated, Narrator(lobby.preferences), "accepted", heard)


def _next_question(lobby: Lobby, out: Narrator, outcome: Outcome, heard: str | None) -> Reply[Lobby]:
    if lobby.doubted and lobby.doubted.kind is Kind.NAMES:
        names = list(_names(lobby, lobby.doubted))
        out.say("ask_names" if len(names) > 1 else "ask_one_name", names=names)
    elif lobby.doubted:
        out.say("check_line", line=lobby.doubted.line)
    elif lobby.pack_question:
        out.say("ask_reading", question=lobby.pack_question.text)
        for number, choice in enumerate(lobby.pack_question.choices, 1):
            out.say("reading_choice", number=number, choice=choice)
    elif lobby.unfinished:
        game, players = lobby.unfinished
        out.say("ask_resume", game=game.capitalize(), names=list(players))
    elif lobby.names and lobby.expecting == "players":
        out.say("ask_my_name" if roster.ME in lobby.names else "ask_to_mend_names", name=lobby.names[-1])
    elif lobby.expecting:
        out.say("ask_teams" if lobby.expecting == "players" and lobby.options.teams else f"ask_{lobby.expecting}")
    else:
        return Reply(lobby, outcome, Speech(), heard, effect="start")
    return Reply(lobby, outcome, out.speech(), heard)
