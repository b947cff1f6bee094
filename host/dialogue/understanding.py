"""Turns a line of words into readings, whether it was typed, tapped or transcribed.

The templates, the board and the classifier each put forward what they find. Nothing later looks at the words again.
"""

import re
from dataclasses import replace

from host.dialogue.attempts import NO_ATTEMPT, attempt_in
from host.dialogue.handlers import is_idle
from host.dialogue.lobby import Lobby
from host.dialogue.plans import plan
from host.dialogue.recall import last_mover
from host.dialogue.resolve import resolve, resolve_label
from host.dialogue.stage import GameStage, Stage
from host.requests import Intent, Kind, Role
from host.saying.explanations import terms
from host.understanding import classifier
from host.understanding.filling import rule_topic
from host.understanding.mentions import meant, slot_values
from host.understanding.paraphrase import Paraphrase, read_paraphrase
from host.understanding.parser import combined, opening_answer, parse, parts_of
from host.understanding.phrasebook import ordinary_words, phrasebook
from host.understanding.readings import Reading, Understanding, Wording
from host.understanding.slots import Line
from host.understanding.slots.address import find_host_name, without_host_name
from host.understanding.tokens import fold, words_of

_WOULD_BE_REFUSED = 0.3
_IN_A_PAUSE = 0.2  # the table is talking among itself
_LIKELY, _SURE, _SURELY_TALK = 0.5, 0.8, 0.95
_FACTS = {
    *(Kind.GAME, Kind.BY_EAR, Kind.RIVAL, Kind.CHILD, Kind.DRAWING, Kind.HAS_WHEEL, Kind.HOLDER, Kind.EVERYONE),
    *(Kind.PACK, Kind.LEVEL, Kind.MANNER, Kind.CLOCK, Kind.BANKRUPTS),
}
"""What the classifier may add to a sentence that sets a game up."""
_CLAUSE = re.compile(r"[.,;!?] +")
_NOT = re.compile(r"(?i)\b(don['\u2019]?t|do not|not) ")
_SENTENCE = re.compile(r"(?<=[a-z]{2}[.!?]) +")


def understand_line(stage: Stage, text: str, clicked: bool) -> Understanding:
    """Return the readings of a typed or tapped line, which is always for the host."""
    line = Line.of(text, stage.moment, spoken=False)
    if isinstance(stage, Lobby) and (choice := stage.choice_named(text)):
        return Understanding((Reading(Intent(Kind.NUMBERS, numbers=(choice,)), 1.0),))
    intents = parsed_intents(line)
    plain = Understanding(tuple(Reading(intent, 1 / len(intents)) for intent in intents)) if intents else None
    if found := with_attempt(stage, line, plain):
        return found
    if stage.takes_secret and not clicked:
        return Understanding()
    loose = classified(stage, line, addressed=True)
    # In "Ooh lovely. Can I buy an E?" one clause is a plain line, and the classifier finds nothing else in the rest.
    clauses = (Line.of(clause, line.moment, spoken=False) for clause in _CLAUSE.split(text))
    is_sure = loose.lead * loose.heard > _SURE and loose.best and loose.best.kind.role is not Role.ANSWER
    if is_sure and not _speaks_to_someone(line) and any(parsed_intents(each) == (loose.best,) for each in clauses):
        return Understanding((replace(loose.readings[0], probability=1.0),))
    return loose


def parsed_intents(line: Line) -> tuple[Intent, ...]:
    """Return what the templates make of a line."""
    if find_host_name(line) and not without_host_name(line):
        return (Intent(Kind.HELLO),)
    intents = parse(line.text, line.moment, line.spoken)
    return tuple(_with_term(intent, line) for intent in intents if not is_talk_and_not_names(intent, line.text))


def is_talk_and_not_names(intent: Intent, text: str) -> bool:
    """Return True for a remark with the shape of names: "Oliver, sit down" has two ordinary words with no capital."""
    if intent.kind is not Kind.NAMES or text.casefold().startswith("names "):
        return False
    lists, names = phrasebook().lists, intent.names
    groups = [name.split() for name in names] if "," in text or " and " in text else [" ".join(names).split()]
    plain = [[fold(word) for word in group if word.islower()] for group in groups]
    of_a_name = lists["titles"] | lists["family"] | lists["within a name"]
    return any(len(words) > 1 and len({*words} & ordinary_words() - of_a_name) > 1 for words in plain)


def _speaks_to_someone(line: Line) -> bool:
    """Return True for a line such as "Yes, Cy, you may have another"."""
    people = (each for each in meant(line, "player", "name") if each.value != line.moment.host_name)
    return any(line.is_a_clause(each.start, each.end) for each in people)


def with_attempt(stage: Stage, line: Line, parsed: Understanding | None) -> Understanding | None:
    """Return the attempt at the answer in a line, or else what the templates found, or None."""
    if not isinstance(stage, GameStage):
        return parsed
    found = attempt_in(stage, line, parsed.best if parsed else None, lambda: classified(stage, line, addressed=False))
    return None if found is NO_ATTEMPT else found or parsed


def classified(stage: Stage, line: Line, addressed: bool) -> Understanding:
    """Return the readings of a line that fits no template. Its last sentence is tried alone too."""
    text = without_host_name(line)
    if {*words_of(text)} <= phrasebook().lists["noises"]:
        return Understanding(wording=Wording.LOOSE, heard=0.0)
    texts = dict.fromkeys([text, _SENTENCE.split(text)[-1]])
    found = max((_paraphrase(stage, line, each) for each in texts), key=lambda each: each.lead)
    heard = max(0.0, 1 - found.talk - found.guess)
    if answer := _opening_answer(stage, Line.of(text, line.moment, line.spoken), found):
        return Understanding((Reading(answer, 1.0),), Wording.LOOSE, heard=1 - found.talk)
    if found.readings and _denies(text, line, found.readings[0].intent):
        return Understanding(wording=Wording.LOOSE, heard=0.0)
    if several := _several(stage, line, found):
        # The lobby reads it all back, and nothing can be lost there.
        is_sure = isinstance(stage, Lobby) and not line.spoken
        return Understanding((Reading(several, 1.0),), Wording.PLAIN if is_sure else Wording.LOOSE, heard=heard)
    # Words that read as talk may still be a request, but they do not make a faint one likely.
    share = max(heard, 0.5) if addressed else heard
    readings = tuple(Reading(_completed(stage, r.intent), r.probability / share) for r in found.readings)
    return Understanding(readings, Wording.LOOSE, heard=heard)


def _denies(text: str, line: Line, request: Intent) -> bool:
    """Return True if the text is that request with a "not" in it. The classifier makes little of one word."""
    affirmed, count = _NOT.subn("", text)
    is_one_denial = count == 1 and not _CLAUSE.search(text)
    return is_one_denial and request in parse(affirmed, replace(line.moment, by_name=False), line.spoken)


def _paraphrase(stage: Stage, line: Line, text: str) -> Paraphrase:
    """Return the classifier's readings of some of a line's words."""
    part = Line.of(text, line.moment, line.spoken)
    # People thank each other all evening. The host is meant if it is named, or if its new voice is praised.
    thanks_host = bool(find_host_name(line) or phrasebook().lists["of the voice"] & {*line.words})
    return read_paraphrase(
        part,
        lambda label: _with_term(resolve_label(stage, label), part),
        lambda intent: _likelihood(stage, intent) * (intent.kind is not Kind.THANKS or thanks_host),
    )


def _opening_answer(stage: Stage, line: Line, found: Paraphrase) -> Intent | None:
    """Return the yes or no with which a line answers a question, unless its other words ask for something else."""
    answer, moment = opening_answer(line), line.moment
    if answer is None or not (moment.asking or moment.expecting in ("verdict", "token", "resume")):
        return None  # "Play again?" and "Say ready" stand open while the table chats
    if found.talk > _SURELY_TALK or _speaks_to_someone(line):
        return None
    asked = stage.question.intent if stage.question else answer
    if any(each.value not in (asked.letter, asked.amount) for each in meant(line, "letter", "amount")):
        return answer if moment.expecting == "verdict" else None
    other = found.readings[0].intent if found.lead > _LIKELY else answer
    is_another = other.kind.role in (Role.CHANGE, Role.NEW_GAME) and other.kind is not asked.kind
    is_another |= other.kind is asked.kind and other.player not in (None, asked.player)
    if answer.kind is Kind.NO:
        return None if is_another and moment.expecting not in ("verdict", "token") else answer
    if asked.letter and (other_letters := {*slot_values(line, "like")} - {asked.letter}):
        return Intent(Kind.LETTER, letter=min(other_letters))  # "yes, like dog", when the host asked about B
    return None if phrasebook().lists["doubts"] & {*line.words} else answer


def _several(stage: Stage, line: Line, whole: Paraphrase) -> Intent | None:
    """Return the requests that stand among other words: two or more, or any that set a game up."""
    parts, rest = parts_of(line) if line.moment.expecting != "solution" else ([], [])
    if isinstance(stage, GameStage):
        several = combined(parts, line.moment) if parts else None
        return several if several and several.parts else None
    enquires = whole.lead > _LIKELY and whole.readings[0].intent.kind.role is Role.ENQUIRY
    is_a_question = len(parts) < 2 and (enquires or any(text.casefold().startswith("what") for text in rest[:1]))
    clauses = (_paraphrase(stage, line, text) for text in rest if parts)
    loose = (each.readings[0].intent for each in clauses if each.lead > _SURE)
    has_own_list = isinstance(stage, Lobby) and stage.options.pack  # "for year four" must not replace it
    known = {part.kind for part in parts} | ({Kind.PACK, Kind.LEVEL} if has_own_list else set())
    parts += [each for each in loose if each.kind in _FACTS - known and not each.player]
    return combined(parts, line.moment) if {part.kind for part in parts} - {Kind.NAMES} and not is_a_question else None


def _with_term(intent: Intent, line: Line) -> Intent:
    """Return a question about the meaning of a word with that word, if the host can explain it."""
    names_a_word = intent.label == "LAST_ANSWER define" and {"it", "that"}.isdisjoint(line.words)
    if intent.kind not in (Kind.EXPLAIN, Kind.RULES) and not names_a_word:
        return intent
    said = f" {' '.join(line.words)} "
    found = [term for term in terms() if any(f" {' '.join(words_of(term))}{s} " in said for s in ("", "s"))]
    term = max((term for term in found if term not in phrasebook().lists["vague terms"]), key=len, default=None)
    if intent.kind is not Kind.EXPLAIN:
        return Intent(Kind.EXPLAIN, text=term) if term and not rule_topic(line) and not intent.text else intent
    if intent.text and len(intent.text.split()) <= len((term or "word").split()) + 1:
        return intent
    if topic := rule_topic(line):
        return Intent(Kind.RULES, text=topic)
    vague = [] if {"category", "topic", "puzzle"} & {*found} else found
    unknown = [word for word in line.words if word not in ordinary_words() and not classifier.knows(word)]
    return Intent(Kind.EXPLAIN, text=term or next(iter(vague + unknown), intent.text))


def _likelihood(stage: Stage, intent: Intent) -> float:
    """Return how likely a request is just now, from 0 if it has no point to 1."""
    kind = intent.kind
    if not isinstance(stage, GameStage):
        return float(not intent.lacks_player and not (stage.moment.expecting == "reading" and kind.changes_game))
    no_use = {
        Kind.READY: not stage.awaits_ready,
        Kind.CANCEL: kind not in stage.moment.awaited and not stage.question,
        Kind.LETTER: stage.moment.expecting == "solution",  # it is being spelled
    }
    if is_idle(stage, intent) or no_use.get(kind):
        return 0
    if stage.paused:
        return 1 if kind is Kind.RESUME else _IN_A_PAUSE
    too_early = kind is Kind.LAST_ANSWER and not stage.state.results
    is_refused = kind.role is Role.MOVE and kind is not Kind.CANCEL and plan(stage, resolve(stage, intent)).refused
    is_nobody = intent.lacks_player or intent.player not in (None, *stage.moment.players)
    return _WOULD_BE_REFUSED if too_early or is_nobody or is_refused else 1


def _completed(stage: Stage, intent: Intent) -> Intent:
    """Return what a vague request comes to: "give her another go" is about whoever has just had one."""
    if intent.kind is Kind.SKIP and stage.moment.expecting == "opening":
        return Intent(Kind.STARTS)  # the way to skip the opening spins is to say who starts
    is_vague = intent.kind is Kind.TURN and intent.player is None
    return replace(intent, player=last_mover(stage.history)) if is_vague and isinstance(stage, GameStage) else intent
