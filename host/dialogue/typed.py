"""A typed or clicked line, and a setter's secret."""

import re

from host.dialogue import enquiries
from host.dialogue.lobby import Lobby, choose_reading, offer_help, take_answer
from host.dialogue.moves import ask, commit
from host.dialogue.table import Exchange, Question, Reply, Table
from host.dialogue.understood import act
from host.language.intents import Intent, Kind
from host.language.numbers import in_words
from host.language.parser import attempts, parse
from host.rules.actions import SetSecret
from host.rules.decide import decide
from host.rules.history import Step
from host.rules.puzzle import comparable, tidy_answer
from host.rules.ruling import Refusal
from host.text import harmless


def respond_in_lobby(lobby: Lobby, line: str) -> Reply[Lobby]:
    line = harmless(line)
    if reply := choose_reading(lobby, line, line):
        return reply
    intents = parse(line, lobby.moment)
    return take_answer(lobby, intents[0], line) if intents else offer_help(lobby, "ignored", line)


def respond_to_keyboard(table: Table, line: str) -> Reply[Table]:
    """The keyboard has one field for everything, so while a secret is wanted nearly any line is one."""
    line = harmless(line)
    if table.takes_secret and not _is_plainly_not_a_secret(table, line):
        return respond_to_secret(table, line)
    reply = respond_to_line(table, line, clicked=False)
    return reply._replace(heard=None) if table.takes_secret and reply.outcome != "accepted" else reply


def respond_to_line(table: Table, line: str, clicked: bool = True) -> Reply[Table]:
    x = Exchange(table, harmless(line), clicked=clicked)
    intents = _meanings(table, harmless(line))
    if not intents:
        if x.heard:
            x.out.say("not_understood")
        enquiries.offer_help(x)
        return x.reply("ignored")
    if len(intents) > 1 and not table.paused:
        return ask(x, Question(intents[0], intents[1:], doubted=True))
    return act(x, intents[0])


def respond_to_secret(table: Table, text: str) -> Reply[Table]:
    x = Exchange(table, None)
    secret = tidy_answer(harmless(text))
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


def _meanings(table: Table, line: str) -> tuple[Intent, ...]:
    intents = parse(line, table.moment)
    puzzle = table.state.round.puzzle
    if puzzle is None or table.paused:
        return intents
    # Only the answer can tell whether "it's", "please" or "help" is meant as part of it.
    is_attempt = table.moment.expecting == "solution" or any(i.kind is Kind.SOLVE and i.text for i in intents)
    if is_attempt and _as_said(puzzle.text) in map(_as_said, (line, *attempts(line, table.moment))):
        return (Intent(Kind.SOLVE, text=puzzle.text),)
    return intents


def _as_said(text: str) -> str:
    """3 BLIND MICE is solved by "three blind mice"."""
    return comparable(re.sub(r"\b[0-9]{1,6}\b", lambda digits: in_words(int(digits[0])), text))
