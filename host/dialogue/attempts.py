"""Finds the attempt at the answer in a line: declared, wrapped in other words, or blurted out with no warning.

What is found in speech depends on the board and never on the answer, so it tells the table nothing.
"""

from collections.abc import Callable
from dataclasses import replace

from host.dialogue.solutions import may_solve
from host.dialogue.stage import Form, GameStage
from host.requests import Intent, Kind, Role
from host.understanding.fitting import Fit, fit, nearly_fits, says, shows_letters
from host.understanding.paraphrase import read_paraphrase
from host.understanding.parser import attempts, opening_answer
from host.understanding.phrasebook import phrasebook
from host.understanding.readings import Reading, Understanding, Wording
from host.understanding.slots import Line
from host.understanding.slots.address import without_host_name
from host.understanding.tokens import words_of

NO_ATTEMPT = Understanding()
"""The templates took the line for an attempt, and it is none."""
_ASKS_ABOUT_THE_ANSWER = Intent(Kind.HINT, text="about the answer")
"""A question such as "is it an animal?", which gets the offer of a hint."""

_LIKELY = 0.5
_MOST_GUESS, _MOST_GUESS_IN_TALK = 0.002, 0.1  # scripts need a typed guess ruled on

AsRequest = Callable[[], Understanding]


def attempt_in(stage: GameStage, line: Line, parsed: Intent | None, as_request: AsRequest) -> Understanding | None:
    """Return the attempt in a line, or None if `parsed`, which is what the templates made of it, should stand."""
    moment, puzzle = line.moment, stage.state.round.puzzle
    if stage.paused or stage.form is Form.VERDICT:
        return None
    declared = parsed.text if parsed and parsed.kind is Kind.SOLVE else None
    if not declared and moment.expecting != "solution":
        return None if stage.withholds_puzzle else _blurted(line, parsed, as_request)
    # Only the answer can tell whether "it's", "please" or "help" is meant as part of it. Speech has its judge.
    # A refusal must look the same for a right attempt as for a wrong one.
    tried = (line.text, *attempts(line.text, moment)) if may_solve(stage) and not line.spoken else ()
    if puzzle and any(says(each, puzzle.text) for each in tried):
        return _attempt(puzzle.text)
    if parsed is None or (not declared and parsed.kind in moment.awaited):
        return None
    if puzzle is None and moment.expecting == "solution":
        return _whole(line, parsed, fit(line))
    return _declared(stage, line, declared, as_request) if declared else None


def _attempt(text: str, wording: Wording = Wording.PLAIN, one_of_several: bool = False) -> Understanding:
    return Understanding((Reading(Intent(Kind.SOLVE, text=text), 1.0),), wording, one_of_several=one_of_several)


def _blurted(line: Line, parsed: Intent | None, as_request: AsRequest) -> Understanding | None:
    """Return undeclared words that fit the board, which the host will ask about."""
    telling = shows_letters(line.moment.board or "")
    if not line.moment.takes_a_blurt or (parsed and (not telling or words_of(parsed.line) == line.words)):
        return None
    found = fit(line)
    if not parsed and len(line.words) > 2 and all(len(word) == 1 and word.isalpha() for word in line.words):
        return _attempt(found.text if found else line.text, Wording.BLURT)
    if not found or not (found.whole if parsed else found.deliberate):
        return None
    if not telling and len(line.words) > 1 and _likely(as_request()) not in (None, Kind.SOLVE, Kind.HINT):
        return None
    return _attempt(found.text, Wording.BLURT, found.one_of_several)


def _whole(line: Line, parsed: Intent, found: Fit | None) -> Understanding | None:
    """Return all but a plain line as the attempt, since an answer that the host does not know could be anything."""
    if parsed.kind is not Kind.SOLVE and words_of(parsed.line) == line.words and not (found and found.whole):
        return None
    start = next((at for at, word in enumerate(line.words) if word not in phrasebook().lists["noises"]), 0)
    dropped_only_its = line.words[start] in phrasebook().lists["it is"]
    whole = line.given(start, len(line.words)) if dropped_only_its or not parsed.text else parsed.text
    return _attempt(found.text if found and found.whole else whole)


def _declared(stage: GameStage, line: Line, declared: str, as_request: AsRequest) -> Understanding:
    """Return the attempt in words that were given as one, unless they read as a question, a request or talk."""
    found, board, lists = fit(line), line.moment.board or "", phrasebook().lists
    if line.words[0] == Intent(Kind.SOLVE).line and not line.spoken:  # scripts rely on its being ruled on at once
        return _attempt(found.text if found and found.whole else declared)
    if line.moment.asking and opening_answer(line) and not found:
        return NO_ATTEMPT
    if _asks_about_the_answer(line, declared, found):
        if found and found.whole:
            return _attempt(found.text, Wording.BLURT)
        is_harmless = (kind := _likely(request := as_request())) and not kind.changes_game  # whose turn it is, say
        return request if is_harmless else Understanding((Reading(_ASKS_ABOUT_THE_ANSWER, 1.0),), Wording.LOOSE)
    rest = without_host_name(line)
    is_owed, words = line.moment.expecting == "solution", words_of(declared)
    is_meant = bool(found and found.deliberate) or (len(words) > 1 and nearly_fits(declared, board))
    if not line.spoken and not is_meant:
        # THERE reads as talk, but whoever types it after "solve" means it.
        is_one_word = is_owed and len(words) == len(board.split()) == 1 and _likely(as_request()) in (None, Kind.SOLVE)
        is_outright = lists["declares"] & {*line.words[: -len(words)]} and not lists["conversation"] & {*words}
        is_meant = bool(is_one_word or is_outright)
    if not rest or (not is_meant and _is_no_guess(stage, line, rest if is_owed else declared)):
        return NO_ATTEMPT
    if found is None and line.words[0] not in ("i", "we") and not lists["says"].isdisjoint(line.words[1:3]):
        return _attempt(declared, Wording.BLURT)  # "Dad thinks it's funny" may be a remark
    if found is None or found.whole or (line.spoken and not found.deliberate):
        return _attempt(found.text if found and found.whole else declared)
    # More than courtesies stand around the stretch, so the player has to say that it alone was meant.
    return _attempt(
        found.text, Wording.PLAIN if stage.view.kind.tries_are_free else Wording.BLURT, found.one_of_several
    )


def _likely(request: Understanding) -> Kind | None:
    return request.best.kind if request.best and request.lead * request.heard > _LIKELY else None


def _is_no_guess(stage: GameStage, line: Line, words: str) -> bool:
    """Return True if words that do not fit the board are a request or chatter."""
    found = read_paraphrase(Line.of(words, replace(line.moment, expecting="solution"), line.spoken))
    if found.readings and found.readings[0].intent.letter and found.lead > found.talk:
        return found.readings[0].intent.kind.role is Role.ENQUIRY  # or it is being spelled
    asked_again = bool(stage.question and stage.question.wants_solution)
    personal = not phrasebook().lists["conversation"].isdisjoint(words_of(words))
    return found.guess < (_MOST_GUESS_IN_TALK if personal or (line.spoken and not asked_again) else _MOST_GUESS)


def _asks_about_the_answer(line: Line, declared: str, found: Fit | None) -> bool:
    """Return True for "is it an animal?" and "is it in the kitchen?", but not for "is it a cat?" if that fits."""
    words, lists = words_of(declared), phrasebook().lists
    if not any(line.has(words_of(opening), at) for opening in lists["asks if"] for at in (0, 1)):
        return False
    if words[-1] in lists["sorts of thing"] and (words[0] in ("a", "an") or not found):
        return True
    opens_a_question = words[0] in lists["opens a question"] | lists["not a guess"] and len(words) > 1
    return opens_a_question and not (found and (found.deliberate or found.one_of_several))
