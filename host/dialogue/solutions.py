"""A spoken solution that was not accepted: read it back, hear it again, have it spelled, or let the table rule.

Which of these comes depends on how clear the words were and never on the answer, so it tells the table nothing.
"""

from host.dialogue.commands import drop_question
from host.dialogue.moves import ask, make_move
from host.dialogue.table import Exchange, Form, Question, Reply, Table
from host.language.fitting import says
from host.language.intents import Intent, Kind
from host.rules.state import BONUS

_AFTER_EACH_TRY = (Form.AGAIN, Form.SPELL, Form.REVEAL)
_READ_BACK_ANYWAY = 2
"""On this try even murky words are read back, or a wrong answer could never be ruled on."""


def ask_about(x: Exchange, attempt: Intent, clear: bool) -> Reply[Table]:
    if x.table.state.round.kind == BONUS:  # a wrong try costs nothing, and a question would cost time
        return make_move(x, attempt, confirmed=True)
    tries = 1 + (x.table.question.tries if x.table.question else 0)
    question = Question(attempt, doubted=True, tries=tries)
    table_rules = x.table.state.round.puzzle is None  # then the exact words hardly matter
    if attempt not in x.table.declined and (clear or table_rules or tries == _READ_BACK_ANYWAY):
        return ask(x, question)
    return _try_again(x, question)


def rule_on(x: Exchange, text: str, by_sound: bool) -> Reply[Table]:
    """Words that were heard, and are not the answer, may have been misheard."""
    puzzle, attempt = x.table.state.round.puzzle, Intent(Kind.SOLVE, text=text)
    x.understood = x.understood or attempt.line
    if puzzle and (says(text, puzzle.text) or (by_sound and _sounds_like(text, puzzle.text))):
        return make_move(x, Intent(Kind.SOLVE, text=puzzle.text), confirmed=True)
    return ask_about(x, attempt, clear=True) if by_sound and puzzle else make_move(x, attempt, confirmed=True)


def _sounds_like(text: str, answer: str) -> bool:
    from host.language import phonetics  # only speech needs its dictionary

    return phonetics.sound_alike(text, answer)


def take_answer(x: Exchange, question: Question, intent: Intent) -> Reply[Table] | None:
    """None if the intent is no answer to this question about a solution, and should be taken as it stands."""
    puzzle = x.table.state.round.puzzle
    match question.form, intent.kind:
        case Form.BLURT, Kind.YES:
            return rule_on(x, question.intent.text or "", by_sound=question.doubted)
        case Form.BLURT, Kind.NO:
            return drop_question(x)
        case Form.YES_NO, Kind.NO:
            x.update(declined=x.table.declined | {question.intent})
            return _try_again(x, question)
        case Form.AGAIN | Form.SPELL, Kind.NO:
            return drop_question(x)
        case Form.AGAIN | Form.SPELL, Kind.YES:
            return ask(x, question)
        case Form.REVEAL, Kind.NO:
            return ask(x, question._replace(form=Form.AGAIN))
        case Form.REVEAL, Kind.YES if puzzle:
            return ask(x, Question(Intent(Kind.SOLVE, text=puzzle.text), form=Form.VERDICT, tries=question.tries))
        case Form.VERDICT, Kind.NO:
            return make_move(x, Intent(Kind.GIVE_UP), confirmed=True)
        case Form.VERDICT, kind if kind not in (Kind.YES, Kind.QUIT, Kind.PAUSE, Kind.RESUME):
            return ask(x, question)  # the answer is out, so the round cannot go on
    return None


def _try_again(x: Exchange, question: Question) -> Reply[Table]:
    steps = _AFTER_EACH_TRY if x.table.state.round.puzzle else _AFTER_EACH_TRY[:-1]
    return ask(x, question._replace(form=steps[min(question.tries, len(steps)) - 1]))
