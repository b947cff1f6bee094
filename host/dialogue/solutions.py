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
    return stage.state.round.puzzle and stage.state.round.puzzle.text


def attempt(x: Exchange, intent: Intent) -> Reply[Table]:
    if not intent.text or x.confirmed or not may_solve(x.table):
        return make_move(x, intent)
    if x.meaning.solved and (answer := answer_to_judge(x.table)):
        x.heard, x.understood = answer, Intent(Kind.SOLVE, text=answer).line
        return make_move(x, Intent(Kind.SOLVE, text=answer))
    if x.spoken and not x.table.view.kind.tries_are_free:
        return _ask_about(x, intent, x.meaning.clear)
    return _rule_on(x, intent, by_sound=x.spoken)


def take_blurt(x: Exchange, _: Intent) -> Reply[Table]:
    assert x.table.question
    question, puzzle = x.table.question, x.table.state.round.puzzle
    intent = Intent(Kind.SOLVE, text=puzzle.text) if question.solved and puzzle else question.intent
    return _rule_on(x, intent, by_sound=question.doubted)


def ask_another_way(x: Exchange, _: Intent) -> Reply[Table]:
    assert x.table.question
    x.update(declined=x.table.declined | {x.table.question.intent})
    return _try_again(x, x.table.question)


def ask_once_more(x: Exchange, _: Intent) -> Reply[Table]:
    assert x.table.question
    return ask(x, x.table.question._replace(form=Form.AGAIN))


def reveal(x: Exchange, _: Intent) -> Reply[Table]:
    return ask(x, Question(Intent(Kind.SOLVE, text=answer_to_judge(x.table)), form=Form.VERDICT))


def give_up(x: Exchange, _: Intent) -> Reply[Table]:
    return make_move(x, Intent(Kind.GIVE_UP))


def _rule_on(x: Exchange, intent: Intent, by_sound: bool) -> Reply[Table]:
    """Words that were heard, and are not the answer, may have been misheard."""
    puzzle, text = x.table.state.round.puzzle, intent.text or ""
    if puzzle and (says(text, puzzle.text) or (by_sound and phonetics.sound_alike(text, puzzle.text))):
        return make_move(x, Intent(Kind.SOLVE, text=puzzle.text))
    may_be_misheard = by_sound and puzzle and not x.table.view.kind.tries_are_free
    return _ask_about(x, intent, clear=True) if may_be_misheard else make_move(x, intent)


def _ask_about(x: Exchange, intent: Intent, clear: bool) -> Reply[Table]:
    tries = 1 + (x.table.question.tries if x.table.question else 0)
    question = Question(intent, doubted=True, form=Form.READ_BACK, tries=tries)
    table_rules = x.table.state.round.puzzle is None  # then the exact words hardly matter
    if intent not in x.table.declined and (clear or table_rules or tries == _READ_BACK_ANYWAY):
        return ask(x, question)
    return _try_again(x, question)


def _try_again(x: Exchange, question: Question) -> Reply[Table]:
    steps = _AFTER_EACH_TRY if x.table.state.round.puzzle else _AFTER_EACH_TRY[:-1]
    return ask(x, question._replace(form=steps[min(question.tries, len(steps)) - 1]))
