"""Finding the attempt at the answer in a line: declared, wrapped in other words, or blurted.

What the host asks depends on the board and never on the answer, so it tells the table nothing.
"""

import re
from dataclasses import replace

from host.dialogue import free_speech, solutions
from host.dialogue.moves import ask
from host.dialogue.plans import plan
from host.dialogue.policy import reads_as_no_guess
from host.dialogue.table import Exchange, Form, Question, Reply, Table
from host.dialogue.understood import act
from host.language.fitting import Fit, fit, nearly_fits, says, shows_letters
from host.language.intents import Intent, Kind, Role
from host.language.loose import read_loosely
from host.language.parser import attempts
from host.language.phrasebook import phrasebook
from host.language.slots import Line
from host.language.tokens import words_of
from host.rules.state import BONUS

_LIKELY = 0.5
_OPEN_TO_A_BLURT = ("move", "letter", "solve_or_pass", "consonant", "vowel", "buzz")


def take_attempt(x: Exchange, text: str, parsed: Intent | None, clear: bool = False) -> Reply[Table] | None:
    """`parsed` is what the templates made of the text. None if that should stand."""
    table, moment = x.table, x.table.moment
    if table.paused or (table.question and table.question.form is Form.VERDICT):
        return None
    is_allowed = moment.expecting == "solution" or not plan(table, Intent(Kind.SOLVE)).refused
    line, puzzle = Line.of(text, moment, x.spoken), table.state.round.puzzle
    declared = parsed.text if parsed and parsed.kind is Kind.SOLVE else None
    if not declared and moment.expecting != "solution":
        return _take_blurt(x, line, parsed)
    # Only the answer can tell whether "it's", "please" or "help" is meant as part of it. Speech has its judge.
    # A refusal must look the same for a right attempt as for a wrong one.
    tried = (text, *attempts(text, moment)) if is_allowed and not x.spoken else ()
    if puzzle and any(says(each, puzzle.text) for each in tried):
        return act(x, Intent(Kind.SOLVE, text=puzzle.text))
    if parsed is None or (not declared and parsed.kind in moment.awaited):
        return None
    found = fit(line)
    if puzzle is None and moment.expecting == "solution":
        return _take_whole(x, line, parsed, found, clear)
    return _take_declared(x, line, declared, found, clear) if declared else None


def _take_blurt(x: Exchange, line: Line, parsed: Intent | None) -> Reply[Table] | None:
    moment = line.moment
    if moment.expecting not in _OPEN_TO_A_BLURT or x.table.withholds_puzzle or moment.wants_word:
        return None
    telling = shows_letters(moment.board or "")
    if parsed and (not telling or words_of(parsed.line) == line.words):
        return None
    found = fit(line)
    if not found or not (found.whole if parsed else found.deliberate):
        return None
    if not telling and len(line.words) > 1 and (loose := free_speech.read(x, line.text)).readings:
        best = loose.readings[0]
        if best.probability > _LIKELY and best.intent.kind not in (Kind.SOLVE, Kind.HINT):
            return None
    return _ask_if_answer(x, found.text, found.one_of_several)


def _take_whole(x: Exchange, line: Line, parsed: Intent, found: Fit | None, clear: bool) -> Reply[Table] | None:
    """The host does not know the answer, which could be MONEY or TAKE A BREAK. Only a plain line is a command."""
    if parsed.kind is not Kind.SOLVE and words_of(parsed.line) == line.words and not (found and found.whole):
        return None
    start = next((at for at, word in enumerate(line.words) if word not in phrasebook().lists["noises"]), 0)
    dropped_only_its = line.words[start] in ("its", "it")
    whole = line.given(start, len(line.words)) if dropped_only_its or not parsed.text else parsed.text
    return _rule(x, found.text if found and found.whole else whole, clear)


def _take_declared(x: Exchange, line: Line, declared: str, found: Fit | None, clear: bool) -> Reply[Table]:
    if line.words[0] == "solve" and not x.spoken:  # scripts rely on its being ruled on at once
        return _rule(x, found.text if found and not found.one_of_several else declared, clear)
    if _asks_about_the_answer(line, declared, found):
        if found and found.whole:
            return _ask_if_answer(x, found.text)
        return _answer_question(x, line)
    is_like_the_board = (found and found.deliberate) or nearly_fits(declared, line.moment.board or "")
    rest = free_speech.take_address(x, line.text)
    if not is_like_the_board and (
        not rest or _is_no_guess(x, rest if line.moment.expecting == "solution" else declared)
    ):
        return free_speech.respond_to_text(x, rest)
    if found is None or (x.spoken and (found.whole or not found.deliberate)):
        return _rule(x, found.text if found and found.whole else declared, clear)
    in_a_hurry = x.table.state.round.kind == BONUS
    if not in_a_hurry and (found.one_of_several or x.spoken):  # the judge has not weighed this stretch alone
        return _ask_if_answer(x, found.text, found.one_of_several)
    return solutions.rule_on(x, found.text, by_sound=x.spoken)


def _is_no_guess(x: Exchange, words: str) -> bool:
    loose = read_loosely(words, replace(x.table.moment, expecting="solution"), x.spoken, lambda _: 1)
    if loose.readings and loose.readings[0].intent.letter and loose.readings[0].probability > loose.talk:
        return loose.readings[0].intent.kind.role is Role.ENQUIRY  # or it is being spelled
    asked_again = bool(x.table.question and x.table.question.wants_solution)
    personal = not phrasebook().lists["conversation"].isdisjoint(words_of(words))
    return reads_as_no_guess(loose, like_talk=personal or (x.spoken and not asked_again))


def _asks_about_the_answer(line: Line, declared: str, found: Fit | None) -> bool:
    """ "Is it an animal?" and "is it in the kitchen?", but not "is it a cat?" if that fits."""
    words, lists = words_of(declared), phrasebook().lists
    if not re.match(r"(\w+ )?(is it|could it be) ", " ".join(line.words)):
        return False
    if words[-1] in lists["sorts of thing"] and (words[0] in ("a", "an") or not found):
        return True
    opens_a_question = words[0] in lists["opens a question"] | lists["not a guess"] and len(words) > 1
    return opens_a_question and not (found and (found.deliberate or found.one_of_several))


def _answer_question(x: Exchange, line: Line) -> Reply[Table]:
    """Whose turn it is, say. Failing that, the player is fishing for a hint."""
    readings = free_speech.read(x, line.text).readings
    if readings and readings[0].probability > _LIKELY and not readings[0].intent.kind.changes_game:
        return free_speech.take(x, readings[0].intent, sure=True)
    x.out.say("cannot_say")
    return free_speech.take(x, Intent(Kind.HINT), sure=False)


def _rule(x: Exchange, text: str, clear: bool) -> Reply[Table]:
    attempt = Intent(Kind.SOLVE, text=text)
    if plan(x.table, Intent(Kind.SOLVE)).refused and x.table.moment.expecting != "solution":
        return act(x, attempt)
    x.understood = attempt.line
    return solutions.ask_about(x, attempt, clear) if x.spoken else solutions.rule_on(x, text, by_sound=False)


def _ask_if_answer(x: Exchange, text: str, one_of_several: bool = False) -> Reply[Table]:
    attempt = Intent(Kind.SOLVE, text=text)
    x.understood = attempt.line
    if x.table.moment.expecting != "solution" and (refusal := plan(x.table, Intent(Kind.SOLVE)).refusal):
        return x.refuse(refusal.reason, **refusal.details)
    if one_of_several:
        x.out.say("one_answer", text=text)
    return ask(x, Question(attempt, doubted=x.spoken, form=Form.BLURT))
