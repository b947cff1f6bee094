"""Takes a setter's secret, which is typed twice and never shown."""

from host.dialogue.stage import Exchange, GameStage, Reply
from host.dialogue.steps import commit
from host.requests import Intent, Kind, Role
from host.rules.actions import SetSecret
from host.rules.decide import decide
from host.rules.history import Step
from host.rules.puzzle import tidy_answer
from host.rules.ruling import Refusal
from host.understanding.parser import parse
from host.understanding.tokens import words_of

_WAYS_OUT = (Kind.ANSWERS, Kind.END_GAME, Kind.SET_UP, Kind.BACK, Kind.ENOUGH)


def is_secret(stage: GameStage, line: str) -> bool:
    """Return True if a line from the keyboard is to be taken for the secret, and not for a request."""
    if not stage.takes_secret or stage.paused or line.lower() in ("undo", "quit", "", *(stage.answers or ())):
        return False
    intents = parse(line, stage.moment)
    plain = [intent for intent in intents if " " in line and words_of(intent.line) == words_of(line)]
    if any(each.kind.role is Role.NEW_GAME or (each.kind in _WAYS_OUT and each.choice != "setter") for each in plain):
        return False
    kinds = {intent.kind for intent in intents}
    # In words, "seven" and "fish" are likelier secrets than lengths.
    lengths = Kind.NUMBERS in kinds and (stage.in_head or any(map(str.isdigit, line)))
    return bool(stage.first_secret) or not (lengths or kinds & {Kind.IN_MY_HEAD, Kind.LENGTHS, Kind.CATEGORY})


def take(exchange: Exchange, intent: Intent) -> Reply[GameStage]:
    stage, secret = exchange.stage, tidy_answer(intent.text or "")
    events = decide(stage.state, SetSecret(secret))
    exchange.update(first_secret="", in_head=False, question=None, secret_was_typed=True)
    if isinstance(events, Refusal):
        return exchange.refuse(events.reason, **events.details)
    if not stage.first_secret:
        exchange.update(first_secret=secret)
        exchange.out.say("ask_secret_again")
    elif secret != stage.first_secret:
        return exchange.refuse("secrets_differ")
    else:
        exchange.out.say("secret_set")
        commit(exchange, Step("the secret", events))
    return exchange.reply("accepted")


def keep_in_head(exchange: Exchange, _: Intent) -> Reply[GameStage]:
    exchange.update(in_head=True, first_secret="")
    exchange.out.say("ask_lengths")
    return exchange.reply("accepted")
