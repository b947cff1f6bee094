"""Putting an earlier step right."""

from host.dialogue.moves import ask, make_move, say_what_is_wanted
from host.dialogue.plans import plan
from host.dialogue.table import Exchange, Form, Question, Reply, Table
from host.language.intents import Intent, Kind
from host.rules.events import Spun
from host.rules.history import Step


def correct(x: Exchange, intent: Intent) -> Reply[Table]:
    planned = plan(x.table, intent)
    if intent.kind is Kind.MEND and not intent.numbers and not planned.refused:
        return ask(x, Question(intent, form=Form.WHERE))
    if intent.kind is Kind.CORRECT and intent.amount and not planned.refused:
        return _correct_amount(x, Step(intent.line, planned.events, planned.replaces), intent.amount)
    return make_move(x, intent)


def _correct_amount(x: Exchange, step: Step, amount: int) -> Reply[Table]:
    """The letters stay where they are, so only the money is told."""
    was = x.table.view
    x.update(history=x.table.history.then(step), question=None, declined=frozenset())
    spun = step.events[0]
    assert isinstance(spun, Spun)
    player = x.table.view.players[spun.seat]
    x.out.say("respun", name=player.name, amount=amount)
    if owed := player.money - was.players[spun.seat].money:
        if x.out.banker:
            x.out.say("pay" if owed > 0 else "collect", name=player.name, amount=abs(owed))
        x.out.say("now_has", name=player.name, amount=player.money)
    say_what_is_wanted(x)
    return x.reply("accepted")
