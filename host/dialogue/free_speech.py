"""A line that fits no template: a request in other words, a request that the host cannot make out, or chatter."""

from collections.abc import Sequence
from dataclasses import replace

from host.dialogue import next_game
from host.dialogue.enquiries import offer_help
from host.dialogue.moves import ask, sayable_line
from host.dialogue.plans import Plan, plan
from host.dialogue.policy import decide_loosely, is_table_talk
from host.dialogue.recall import last_mover
from host.dialogue.table import Exchange, Form, Question, Reply, Table
from host.dialogue.understood import act, in_place_of, plain_line
from host.language.address import without_host_name
from host.language.intents import Intent, Kind, Role
from host.language.loose import Loose, read_loosely
from host.language.slots import Line

_WOULD_BE_REFUSED = 0.3
_IN_A_PAUSE = 0.2  # the table is talking among itself
_DOUBT_KEPT = 0.7
"""Of each unanswered line's chance of having been for the host. At 1 in all, the host speaks up."""


def take_address(x: Exchange, text: str) -> str:
    """The text without the host's name, which is noted."""
    rest = without_host_name(Line.of(text, x.table.moment, x.spoken), x.table.settings.host_name)
    x.addressed |= rest is not None
    return text if rest is None else rest


def respond_to_text(x: Exchange, text: str, garbled: bool = False, alternatives: Sequence[str] = ()) -> Reply[Table]:
    """Words that are no request may have been misheard, so the first of the alternatives that is one stands in."""
    if x.heard and not text:
        return act(x, Intent(Kind.HELLO))
    if x.table.first_secret or (x.table.takes_secret and not x.spoken):  # it may be the secret
        return x.reply("ignored") if x.spoken else not_understood(x)
    loose = read(x, text)
    if decide_loosely(loose, x.spoken, x.addressed) in ("ignore", "help"):
        others = (read(x, other) for other in alternatives)
        loose = next((each for each in others if decide_loosely(each, x.spoken, False) in ("act", "ask")), loose)
    return respond(x, loose, garbled)


def read(x: Exchange, text: str) -> Loose:
    table = x.table

    def likelihood(intent: Intent) -> float:
        kind = intent.kind
        idle = kind is Kind.READY and not (table.waiting or table.between_rounds or table.clock_held)
        idle |= kind is Kind.CANCEL and kind not in table.moment.awaited and not table.question
        if idle or is_table_talk(table, intent) or (kind is Kind.THANKS and not x.addressed):
            return 0
        if table.paused:
            return 1 if kind is Kind.RESUME else _IN_A_PAUSE
        too_early = kind in (Kind.LAST_ANSWER, Kind.SPELL, Kind.MEANING) and not table.state.results
        if too_early or intent.lacks_player:
            return _WOULD_BE_REFUSED
        is_refused = kind.role is Role.MOVE and plan(table, intent).refused
        return _WOULD_BE_REFUSED if is_refused and not (table.question and kind is Kind.CANCEL) else 1

    return read_loosely(text, table.moment, x.spoken, likelihood)


def respond(x: Exchange, loose: Loose, garbled: bool = False) -> Reply[Table]:
    """`garbled`: it sounded like a move."""
    question = x.table.question
    decision = decide_loosely(loose, x.spoken, x.addressed)
    if decision == "ignore" and not garbled:
        doubt = x.table.doubt * _DOUBT_KEPT + 1 - loose.talk
        x.update(doubt=doubt)
        if doubt < 1 or x.table.paused:
            return x.reply("ignored")
    if question and x.table.echoing:
        return ask(x, question._replace(form=Form.YES_NO))
    if decision in ("ignore", "help"):
        return not_understood(x)
    return take(x, in_place_of(question, loose.readings[0].intent), sure=decision == "act")


def take(x: Exchange, intent: Intent, sure: bool) -> Reply[Table]:
    """Unless `sure`, nothing is done before a yes."""
    table, kind = x.table, intent.kind
    if kind is Kind.TURN and intent.player is None:  # "give her another go"
        intent = replace(intent, player=last_mover(table.history))
    if intent.lacks_player:
        return x.refuse("needs_player", line=sayable_line(replace(intent, player=table.state.player.name).line))
    x.understood = plain_line(table, intent)
    is_for_the_rules = kind.goes_to_the_rules and not next_game.is_asked_for(table, intent)
    planned = plan(table, intent) if is_for_the_rules else Plan()
    if kind in (Kind.YES, Kind.NO) and not sure and table.question:
        x.out.say("yes_or_no")
        return x.reply("asked")
    must_rule = table.question is not None and table.question.form is Form.VERDICT
    if must_rule or kind is Kind.MEND or (sure and (kind is not Kind.CANCEL or len(planned.events) < 2)):
        return act(x, intent)
    if planned.refusal and planned.refused and kind.role is not Role.ANSWER and kind is not Kind.CANCEL:
        return x.refuse(planned.refusal.reason, **planned.refusal.details)
    return ask(x, Question(intent))


def not_understood(x: Exchange) -> Reply[Table]:
    """Each miss in a row gets more help. A typist can skim, so starts one step on."""
    x.update(misses=x.table.misses + 1, doubt=0.0)
    step = x.table.misses + (not x.spoken)
    if x.heard != "":
        x.out.say("not_understood" if step > 1 else "say_it_again")
    if step > 2 and x.table.view.acting is not None and not x.table.paused and not x.table.between_rounds:
        x.out.say("whose_turn", name=x.table.view.players[x.table.view.acting].name)
    if step > 1 or x.table.paused:
        offer_help(x)
    if step > 2:
        x.out.say("help_commands")
    if step > 3:
        x.out.say("help_hearing" if x.spoken else "help_typing")
    return x.reply("ignored")
