"""Turns what a recognizer heard into readings, with the chance that the host was meant at all."""

from collections.abc import Iterator
from dataclasses import replace

from host.dialogue.handlers import is_idle
from host.dialogue.resolve import resolve
from host.dialogue.stage import GameStage, Stage
from host.dialogue.understanding import classified, is_talk_and_not_names, parsed_intents, with_attempt
from host.requests import Intent, Kind, Role
from host.understanding import attention, classifier
from host.understanding.attention import BEYOND_DOUBT, SURE, Clues, Timing, log_odds
from host.understanding.phonetics import named_letter
from host.understanding.phrasebook import phrasebook
from host.understanding.readings import Hearing, Reading, Understanding, Wording
from host.understanding.slots import Line
from host.understanding.slots.address import find_host_name, without_host_name
from host.understanding.tokens import words_of

_SETTLED = 0.9  # the sound is this likely to be a plain line, so nothing else is looked for
_FAINTEST = 0.02
_ENOUGH_FOR_A_REPLY = 0.92  # and too little to change the game unasked
_LIKELY = 0.5
_UNSURE_YES = 0.6  # enough to be asked for a plain one
_LEAST_OBJECTION = 0.1
_CALLS = (Kind.LETTER, Kind.AMOUNT, Kind.BUY)
_OBJECTIONS = (Kind.NO, Kind.CANCEL, Kind.UNDO, Kind.WAIT)


def understand_speech(stage: Stage, hearing: Hearing, timing: Timing) -> Understanding:
    rated = [
        replace(meaning, for_host=_for_host(stage, hearing, timing, meaning, clues))
        for meaning, clues in candidates(stage, hearing)
    ]
    meaning = max(
        rated, key=lambda each: (each.for_host * each.lead * (each.heard if each.named else 1), each.for_host)
    )
    if hearing.garbled and not stage.attention.remarks and meaning.for_host < _LIKELY:
        meaning = Understanding(wording=Wording.LOOSE, for_host=_ENOUGH_FOR_A_REPLY)
    meaning = _insisted(stage, hearing, timing, meaning) or meaning
    echoed = stage.question.intent.letter if stage.question else None
    against = (r for r in hearing.readings if r.intent.kind in _OBJECTIONS or r.intent.letter not in (None, echoed))
    objects = hearing.garbled or hearing.doubtful or sum(reading.probability for reading in against) >= _LEAST_OBJECTION
    return replace(meaning, may_object=objects, is_speech=bool(hearing.caption))


def _insisted(stage: Stage, hearing: Hearing, timing: Timing, meaning: Understanding) -> Understanding | None:
    """Return the request if it is being said again, or if a pause has parted it from the host's name."""
    before = None if stage.attention.is_paused_at(timing) else stage.attention.unanswered
    if meaning.is_only_the_name and before and before.lead >= _LIKELY:
        meaning = before
    elif meaning.named or _is_barred(stage, meaning) or not stage.attention.is_insisted_on(timing, hearing, meaning):
        return None
    return replace(meaning, for_host=max(meaning.for_host, _ENOUGH_FOR_A_REPLY), insisted=True)


def candidates(stage: Stage, hearing: Hearing) -> Iterator[tuple[Understanding, Clues]]:
    """Yield each way to take an utterance, with the evidence in it that the host was meant."""
    moment = stage.moment
    lines = [Line.of(text, moment, spoken=True) for text in hearing.transcripts]
    named = next((line for line in (Line.of(hearing.caption, moment, True), *lines[:2]) if find_host_name(line)), None)
    words = log_odds(classifier.chance_of_a_request(lines[0])) if lines else 0.0
    for meaning in (*_by_sound(stage, hearing), *_by_words(stage, hearing, lines, named)):
        meaning = replace(meaning, named=bool(named), clear=hearing.clear, solved=hearing.solved)
        yield meaning, _clues(stage, hearing, meaning, words)


def _by_sound(stage: Stage, hearing: Hearing) -> Iterator[Understanding]:
    """Yield the plain lines that the recognizer has scored, and words that fit the board."""
    line, heard = Line.of(hearing.caption, stage.moment, spoken=True), 1 - hearing.talk
    if heard > _FAINTEST and not is_talk_and_not_names(hearing.readings[0].intent, hearing.caption):
        readings = tuple(Reading(reading.intent, reading.probability / heard) for reading in hearing.readings)
        plain = Understanding(readings, heard=heard, doubtful=hearing.doubtful)
        if found := plain if hearing.solved else with_attempt(stage, line, plain):
            yield replace(found, heard=heard)
    if hearing.fitting_words and (
        found := with_attempt(stage, Line.of(hearing.fitting_words, stage.moment, spoken=True), None)
    ):
        yield found


def _by_words(stage: Stage, hearing: Hearing, lines: list[Line], named: Line | None) -> Iterator[Understanding]:
    """Yield what the best transcript means. Words with the host's name get a second chance, in the other ones."""
    is_settled = hearing.talk < 1 - _SETTLED and not hearing.readings[0].intent.text
    if is_settled or not (named or lines) or (isinstance(stage, GameStage) and stage.first_secret):
        yield Understanding(wording=Wording.LOOSE, heard=0.0)
        return
    for line in dict.fromkeys([named, *lines] if named else lines[:1]):
        intents = parsed_intents(
            Line.of(without_host_name(line) or line.text, replace(line.moment, by_name=False), True)
        )
        is_new = intents and (named or not _has_been_weighed(intents[0], line, hearing))
        written = Understanding((Reading(intents[0], 1.0),), Wording.LOOSE) if is_new else None
        if found := with_attempt(stage, line, written) if is_new or not intents else None:
            yield found
        elif named or not intents or intents[0].text:
            yield _as_parsed(classified(stage, line, addressed=bool(named)), intents)
        else:
            yield Understanding(wording=Wording.LOOSE, heard=0.0)


def _has_been_weighed(intent: Intent, line: Line, hearing: Hearing) -> bool:
    """Return True if the recognizer has scored this request against the sound, or if any words would do for it."""
    is_scored = hearing.talk < 1 - _LIKELY and hearing.readings[0].intent.kind is intent.kind
    return is_scored or len(line.words) == 1 or bool(intent.text)


def _as_parsed(loose: Understanding, parsed: tuple[Intent, ...]) -> Understanding:
    """Return the classifier's readings, with a template's values where the two agree, since it reads names better."""
    known = {intent.kind: intent for intent in reversed(parsed)}
    return replace(loose, readings=tuple(replace(r, intent=known.get(r.intent.kind, r.intent)) for r in loose.readings))


def _clues(stage: Stage, hearing: Hearing, meaning: Understanding, words: float) -> Clues:
    best, said = meaning.best, words_of(hearing.caption)
    if meaning.wording is Wording.LOOSE:
        return Clues({"loose": 1, "loose: words": words, "loose: request": log_odds(meaning.heard * meaning.lead)})
    assert best
    # Any words at all can be a solution or a name, so neither their sound nor their sense tells.
    if meaning.wording is Wording.BLURT:
        return Clues({"undeclared": 1})
    if best.text and best.kind in (Kind.SOLVE, Kind.NAMES) and stage.moment.expecting in ("solution", "players"):
        return Clues({"owed": 1})
    sound = log_odds(meaning.heard)
    if best.letter and best.kind in _CALLS:  # the interpreter has already weighed it against talk
        is_alone = len(said) <= 2 and any(map(named_letter, said[-1:]))  # "kilo" and "K, kite" are no "okay"
        return Clues({}, sound, not hearing.doubtful, best.letter * is_alone)
    return Clues({"plain": 1, "plain: sound": sound})


def is_weighed(stage: Stage, meaning: Understanding) -> bool:
    """Return True if the fitted weights say whether this was for the host, and no rule does."""
    is_an_answer = meaning.best is not None and meaning.best.kind.role is Role.ANSWER
    return bool(meaning.heard) and not (meaning.named or is_an_answer or _is_barred(stage, meaning))


def _for_host(stage: Stage, hearing: Hearing, timing: Timing, meaning: Understanding, clues: Clues) -> float:
    if meaning.named:
        return 1.0
    if _is_barred(stage, meaning) or not meaning.heard:
        return 0.0
    if meaning.solved and meaning.wording is Wording.PLAIN:  # nobody says the answer by chance
        return 1.0
    if is_weighed(stage, meaning):
        return attention.chance(clues, stage.attention.context(timing))
    return _chance_of_an_answer(stage, hearing, timing, meaning)


def _is_barred(stage: Stage, meaning: Understanding) -> bool:
    return stage.moment.needs_host_name or bool(meaning.best and is_idle(stage, meaning.best))


def _chance_of_an_answer(stage: Stage, hearing: Hearing, timing: Timing, meaning: Understanding) -> float:
    """Return the chance that a yes or no is for the host. Talk is full of "yeah", so its question must be fresh."""
    question, remarks = stage.question, stage.attention.remarks
    said = words_of(hearing.transcripts[0] if hearing.transcripts else hearing.caption)
    is_exact = meaning.wording is Wording.PLAIN
    is_plain = is_exact and not phrasebook().lists["plain answers"].isdisjoint(said)
    if remarks and not stage.attention.is_paused_at(timing):
        return 0.0
    if (remarks or stage.attention.digressed) and not is_plain:
        return 0.0
    if not question and resolve(stage, meaning.readings[0].intent).kind is Kind.WAIT:
        return meaning.heard * stage.attention.context(timing)["just prompted"]
    opens_plainly = not phrasebook().lists["plain answers"].isdisjoint(said[:1])
    if question and question.for_host >= SURE and opens_plainly and not is_exact:  # "Yes, like snake"
        return meaning.heard
    is_a_yes = is_exact and not phrasebook().lists["agreement"].isdisjoint(said)
    if question and not is_plain and question.for_host < (SURE if is_a_yes else BEYOND_DOUBT):
        return _UNSURE_YES * is_exact * (not stage.misses)
    kind = (question.intent if question else resolve(stage, meaning.readings[0].intent)).kind
    is_weighty = kind.changes_game and kind is not Kind.UNDO and (question or isinstance(stage, GameStage))
    return meaning.heard if is_exact or not is_weighty else _UNSURE_YES * (meaning.heard >= SURE)
