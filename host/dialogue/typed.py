"""A typed or clicked line, and a setter's secret."""

from host.dialogue import free_speech, lobby_speech
from host.dialogue.attempts import take_attempt
from host.dialogue.lobby import Lobby, choose_reading, take_answer
from host.dialogue.moves import ask, commit
from host.dialogue.table import Exchange, Question, Reply, Table
from host.dialogue.understood import act
from host.language.intents import Kind
from host.language.parser import parse
from host.rules.actions import SetSecret
from host.rules.decide import decide
from host.rules.history import Step
from host.rules.puzzle import tidy_answer
from host.rules.ruling import Refusal
from host.text import sanitize


def respond_in_lobby(lobby: Lobby, line: str) -> Reply[Lobby]:
    line = sanitize(line)
    if reply := choose_reading(lobby, line, line):
        return reply
    intents = parse(line, lobby.moment)
    if intents and not lobby_speech.is_talk(intents[0], line):
        return take_answer(lobby, intents[0], line)
    return lobby_speech.respond(lobby, line, spoken=False)


def respond_to_keyboard(table: Table, line: str) -> Reply[Table]:
    """The keyboard has one field for everything, so while a secret is wanted nearly any line is one."""
    line = sanitize(line)
    if table.takes_secret and not _is_plainly_not_a_secret(table, line):
        return respond_to_secret(table, line)
    reply = respond_to_line(table, line, clicked=False)
    return reply._replace(heard=None, understood=None) if table.takes_secret and reply.outcome != "accepted" else reply


def respond_to_line(table: Table, line: str, clicked: bool = True) -> Reply[Table]:
    x = Exchange(table, sanitize(line), clicked=clicked)
    text = sanitize(line)
    if not parse(text, table.moment):
        text = free_speech.take_address(x, text)
    intents = parse(text, table.moment)
    if reply := take_attempt(x, text, next(iter(intents), None)):
        return reply
    if not intents:
        return free_speech.respond_to_text(x, text)
    if len(intents) > 1 and not table.paused:
        return ask(x, Question(intents[0], intents[1:], doubted=True))
    return act(x, intents[0])


def respond_to_secret(table: Table, text: str) -> Reply[Table]:
    x = Exchange(table, None)
    secret = tidy_answer(sanitize(text))
    if table.paused:
        return x.refuse("is_paused")
    events = decide(table.state, SetSecret(secret))
    x.update(first_secret="", in_head=False, question=None, secret_was_typed=True)
    if isinstance(events, Refusal):
        return x.refuse(events.reason, **events.details)
    if not table.first_secret:
        x.update(first_secret=secret)
        x.out.say("ask_secret_again")
    elif secret != table.first_secret:
        return x.refuse("secrets_differ")
    else:
        x.out.say("secret_set")
        commit(x, Step("the secret", events))
    return x.reply("accepted")


def _is_plainly_not_a_secret(table: Table, line: str) -> bool:
    if table.paused or line.lower() in ("undo", "quit", "", *(table.answers or ())):
        return True
    if table.first_secret:
        return False
    kinds = {intent.kind for intent in parse(line, table.moment)}
    # In words, "seven" and "fish" are likelier secrets than lengths.
    return bool(kinds & {Kind.IN_MY_HEAD, Kind.LENGTHS, Kind.CATEGORY}) or (
        Kind.NUMBERS in kinds and (table.in_head or any(map(str.isdigit, line)))
    )
