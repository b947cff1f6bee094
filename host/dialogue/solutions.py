"""Rules on a solution. A spoken one that is not accepted is read back, heard again, spelled, or left to the table.

Which of these comes depends on how clear the words were and never on the answer, so it tells the table nothing.
"""

from host.dialogue.moves import play
from host.dialogue.plans import plan
from host.dialogue.stage import Exchange, Form, GameStage, Question, Reply, Stage
from host.requests import Intent, Kind
from host.understanding import phonetics
from host.understanding.fitting import says

_AFTER_EACH_TRY = (Form.AGAIN, Form.SPELL, Form.REVEAL)
_READ_BACK_ANYWAY = 2
"""On this try even unclear words are read back, or a wrong answer could never be ruled on."""


def may_solve(stage: GameStage) -> bool:
    return not plan(stage, Intent(Kind.SOLVE)).refused


def answer_to_judge(stage: Stage) -> str | None:
    """Return the answer, if an attempt at it may be made now."""
    if not isinstance(stage, GameStage) or stage.paused or stage.form is Form.VERDICT or not may_solve(stage):
        return None
    puzzle = stage.state.round.puzzle
    return puzzle.text if puzzle else None


def attempt(exchange: Exchange, intent: Intent) -> Reply[GameStage] | Question:
    if not intent.text or exchange.confirmed or not may_solve(exchange.stage):
        return play(exchange, intent)
    if exchange.meaning.solved and (answer := answer_to_judge(exchange.stage)):
        exchange.heard, exchange.understood = answer, Intent(Kind.SOLVE, text=answer).line
        return play(exchange, Intent(Kind.SOLVE, text=answer))
    if exchange.spoken and not exchange.stage.view.kind.tries_are_free:
        return _ask_about(exchange, intent, exchange.meaning.clear)
    return _rule_on(exchange, intent, by_sound=exchange.spoken)


def take_blurt(exchange: Exchange, _: Intent) -> Reply[GameStage] | Question:
    assert exchange.stage.question
    question, puzzle = exchange.stage.question, exchange.stage.state.round.puzzle
    intent = Intent(Kind.SOLVE, text=puzzle.text) if question.solved and puzzle else question.intent
    return _rule_on(exchange, intent, by_sound=question.doubted)


def ask_another_way(exchange: Exchange, _: Intent) -> Question:
    assert exchange.stage.question
    exchange.update(declined=exchange.stage.declined | {exchange.stage.question.intent})
    return _try_again(exchange, exchange.stage.question)


def ask_once_more(exchange: Exchange, _: Intent) -> Question:
    assert exchange.stage.question
    return exchange.stage.question._replace(form=Form.AGAIN)


def reveal(exchange: Exchange, _: Intent) -> Question:
    return Question(Intent(Kind.SOLVE, text=answer_to_judge(exchange.stage)), form=Form.VERDICT)


def give_up(exchange: Exchange, _: Intent) -> Reply[GameStage] | Question:
    return play(exchange, Intent(Kind.GIVE_UP))


def _rule_on(exchange: Exchange, intent: Intent, by_sound: bool) -> Reply[GameStage] | Question:
    """Play the solution, or check it first if it was spoken and is wrong, since it may have been misheard."""
    puzzle, text = exchange.stage.state.round.puzzle, intent.text or ""
    any_spelling = by_sound or exchange.stage.state.player.child
    if puzzle and (says(text, puzzle.text) or (any_spelling and phonetics.sound_alike(text, puzzle.text))):
        return play(exchange, Intent(Kind.SOLVE, text=puzzle.text))
    may_be_misheard = by_sound and puzzle and not exchange.stage.view.kind.tries_are_free
    return _ask_about(exchange, intent, clear=True) if may_be_misheard else play(exchange, intent)


def _ask_about(exchange: Exchange, intent: Intent, clear: bool) -> Question:
    tries = 1 + (exchange.stage.question.tries if exchange.stage.question else 0)
    question = Question(intent, doubted=True, form=Form.READ_BACK, tries=tries)
    table_rules = exchange.stage.state.round.puzzle is None  # then the exact words hardly matter
    if intent not in exchange.stage.declined and (clear or table_rules or tries == _READ_BACK_ANYWAY):
        return question
    return _try_again(exchange, question)


def _try_again(exchange: Exchange, question: Question) -> Question:
    steps = _AFTER_EACH_TRY if exchange.stage.state.round.puzzle else _AFTER_EACH_TRY[:-1]
    return question._replace(form=steps[min(question.tries, len(steps)) - 1])
