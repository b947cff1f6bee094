"""A lesson's requests."""

from typing import Any

from host.dialogue.table import Exchange, ExchangeAt, Reply, Table
from host.language.intents import Intent


def review(x: ExchangeAt[Any], _: Intent) -> Reply[Any]:
    return x.refuse("not_now")


def practise(x: Exchange, _: Intent) -> Reply[Table]:
    return x.refuse("not_now")
