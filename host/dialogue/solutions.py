"""Ruling on a solution. If spoken and not accepted, it is read back, heard again, spelled, or left to the table.

Which of these comes depends on how clear the words were and never on the answer, so it tells the table nothing.
"""

from host.dialogue.moves import ask, make_move
from host.dialogue.plans import plan
from host.dialogue.table import Exchange, Form, Question, Reply, Stage, Table
from host.language import phonetics
from host.language.fitting import says
from host.language.intents import Intent, Kind

_AFTER_EACH_TRY = (Form.AGAIN, Form.SPELL, Form.REVEAL)
_READ_BACK_ANYWAY = 2
"""On this try even murky words are read back, or a wrong answer could never be ruled on."""


def may_solve(table: Table) -> bool:
    return not plan(table, Intent(Kind.SOLVE)).refused


def answer_to_judge(stage: Stage) -> str | None:
    """The answer, if an attempt at it may be made now."""
    if not isinstance(stage, Table) or stage.paused or stage.mode is Form.VERDICT or not may_solve(stage):
        return None
    puzzle = stage.state.round.puzzle
    return puzzle.text if puzzle else None


def attempt(exchange: Exchange, intent: Intent) -> Reply[Table]:
    if not intent.text or exchange.confirmed or not may_solve(exchange.table):
        return make_move(exchange, intent)
    if exchange.meaning.solved and (answer := answer_to_judge(exchange.table)):
        exchange.heard, exchange.understood = answer, Intent(Kind.SOLVE, text=answer).line
        return make_move(exchange, Intent(Kind.SOLVE, text=answer))
    if exchange.spoken and not exchange.table.view.kind.tries_are_free:
        return _ask_about(exchange, intent, exchange.meaning.clear)
    return _rule_on(exchange, intent, by_sound=exchange.spoken)


def take_blurt(exchange: Exchange, _: Intent) -> Reply[Table]:
    assert exchange.table.question
    question, puzzle = exchange.table.question, exchange.table.state.round.puzzle
    intent = Intent(Kind.SOLVE, text=puzzle.text) if question.solved and puzzle else question.intent
    return _rule_on(exchange, intent, by_sound=question.doubted)


def ask_another_way(exchange: Exchange, _: Intent) -> Reply[Table]:
    assert exchange.table.question
    exchange.update(declined=exchange.table.declined | {exchange.table.question.intent})
    return _try_again(exchange, exchange.table.question)


def ask_once_more(exchange: Exchange, _: Intent) -> Reply[Table]:
    assert exchange.table.question
    return ask(exchange, exchange.table.question._replace(form=Form.AGAIN))


def reveal(exchange: Exchange, _: Intent) -> Reply[Table]:
    return ask(exchange, Question(Intent(Kind.SOLVE, text=answer_to_judge(exchange.table)), form=Form.VERDICT))


def give_up(exchange: Exchange, _: Intent) -> Reply[Table]:
    return make_move(exchange, Intent(Kind.GIVE_UP))


def _rule_on(exchange: Exchange, intent: Intent, by_sound: bool) -> Reply[Table]:
    """Words that were heard, and are not the answer, may have been misheard."""
    puzzle, text = exchange.table.state.round.puzzle, intent.text or ""
    if puzzle and (says(text, puzzle.text) or (by_sound and phonetics.sound_alike(text, puzzle.text))):
        return make_move(exchange, Intent(Kind.SOLVE, text=puzzle.text))
    may_be_misheard = by_sound and puzzle and not exchange.table.view.kind.tries_are_free
    return _ask_about(exchange, intent, clear=True) if may_be_misheard else make_move(exchange, intent)


def _ask_about(exchange: Exchange, intent: Intent, clear: bool) -> Reply[Table]:
    tries = 1 + (exchange.table.question.tries if exchange.table.question else 0)
    question = Question(intent, doubted=True, form=Form.READ_BACK, tries=tries)
    table_rules = exchange.table.state.round.puzzle is None  # then the exact words hardly matter
    if intent not in exchange.table.declined and (clear or table_rules or tries == _READ_BACK_ANYWAY):
        return ask(exchange, question)
    return _try_again(exchange, question)


def _try_again(exchange: Exchange, question: Question) -> Reply[Table]:
    steps = _AFTER_EACH_TRY if exchange.table.state.round.puzzle else _AFTER_EACH_TRY[:-1]
    return ask(exchange, question._replace(form=steps[min(question.tries, len(steps)) - 1]))
