"""One step from speech, a typed line or a tap to readings, with the chance that the host was meant at all.

The templates, the board and the classifier each put forward what they find. Nothing later looks at the words again.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from host.dialogue import attention, requests
from host.dialogue.attempts import NO_ATTEMPT, attempt_in
from host.dialogue.attention import SURE, Features, Timing, log_odds
from host.dialogue.lobby import Lobby
from host.dialogue.options import names_in
from host.dialogue.plans import plan
from host.dialogue.recall import last_mover
from host.dialogue.table import Stage, Table
from host.language import bending, classifier
from host.language.intents import Intent, Kind, Role
from host.language.paraphrase import Paraphrase, read_paraphrase
from host.language.parser import parse
from host.language.phrasebook import phrasebook
from host.language.readings import Hearing, Reading, Understanding, Wording
from host.language.slots import Line
from host.language.slots.address import find_host_name, without_host_name
from host.language.tokens import fold, words_of

_WOULD_BE_REFUSED = 0.3
_IN_A_PAUSE = 0.2  # the table is talking among itself
_SETTLED = 0.9  # the sound is this likely to be a plain line, so nothing else is looked for
_FAINTEST = 0.02
_INSISTED = 0.92  # enough for an answer, and too little to change the game unasked
_LIKELY = 0.5
_UNSURE_YES = 0.6  # enough to be asked for a plain one
_LEAST_OBJECTION = 0.1
_OBJECTIONS = (Kind.NO, Kind.CANCEL, Kind.UNDO, Kind.WAIT)
_SENTENCE = re.compile(r"(?<=[a-z]{2}[.!?]) +")


def understand_line(stage: Stage, text: str, clicked: bool) -> Understanding:
    """A typed or tapped line is always for the host."""
    line = Line.of(text, stage.moment, spoken=False)
    if isinstance(stage, Lobby) and (choice := stage.choice_named(text)):
        return Understanding((Reading(Intent(Kind.NUMBERS, numbers=(choice,)), 1.0),))
    intents = _parsed(line) or _parsed_after_exclamations(line)
    plain = Understanding(tuple(Reading(intent, 1 / len(intents)) for intent in intents)) if intents else None
    if found := _with_attempt(stage, line, plain):
        return found
    return Understanding() if stage.takes_secret and not clicked else _loosely(stage, line, addressed=True)


def understand_speech(stage: Stage, hearing: Hearing, timing: Timing) -> Understanding:
    context = stage.attention.context(timing)
    rated = [
        replace(meaning, for_host=_for_host(stage, hearing, timing, meaning, {**features, **context}))
        for meaning, features in candidates(stage, hearing)
    ]
    meaning = max(
        rated, key=lambda each: (each.for_host * each.lead * (each.heard if each.named else 1), each.for_host)
    )
    meaning = _insisted(stage, hearing, timing, meaning) or meaning
    echoed = stage.question.intent.letter if stage.question else None
    against = (r for r in hearing.readings if r.intent.kind in _OBJECTIONS or r.intent.letter not in (None, echoed))
    objects = hearing.garbled or hearing.doubtful or sum(reading.probability for reading in against) >= _LEAST_OBJECTION
    return replace(meaning, may_object=objects, is_speech=bool(hearing.caption))


def _insisted(stage: Stage, hearing: Hearing, timing: Timing, meaning: Understanding) -> Understanding | None:
    """A request that is said again, or that a pause has parted from the host's name."""
    before = None if stage.attention.is_paused_at(timing) else stage.attention.unanswered
    if meaning.is_only_the_name and before and before.lead >= _LIKELY:
        meaning = before
    elif meaning.named or _is_barred(stage, meaning) or not stage.attention.is_insisted_on(timing, hearing, meaning):
        return None
    return replace(meaning, for_host=max(meaning.for_host, _INSISTED), insisted=True)


def candidates(stage: Stage, hearing: Hearing) -> Iterator[tuple[Understanding, Features]]:
    """Each way to take an utterance, with the evidence in it that the host was meant."""
    moment = stage.moment
    lines = [Line.of(text, moment, spoken=True) for text in hearing.transcripts]
    named = next((line for line in (Line.of(hearing.caption, moment, True), *lines[:2]) if find_host_name(line)), None)
    words = log_odds(classifier.chance_of_a_request(lines[0])) if lines else 0.0
    for meaning in (*_by_sound(stage, hearing), *_by_words(stage, hearing, lines, named)):
        meaning = replace(meaning, named=bool(named), clear=hearing.clear, solved=hearing.solved)
        yield meaning, _features(stage, hearing, meaning, words)


def _by_sound(stage: Stage, hearing: Hearing) -> Iterator[Understanding]:
    """The plain lines that the recognizer has scored, and words that fit the board."""
    line, heard = Line.of(hearing.caption, stage.moment, spoken=True), 1 - hearing.talk
    is_whole = heard > _FAINTEST and not bending.is_cut_from_a_sentence(hearing, stage.moment)
    if is_whole and not _is_talk_and_not_names(hearing.readings[0].intent, hearing.caption):
        readings = tuple(Reading(reading.intent, reading.probability / heard) for reading in hearing.readings)
        plain = Understanding(
            readings, heard=heard, doubtful=hearing.doubtful or bending.is_too_bent(hearing, stage.moment)
        )
        if found := plain if hearing.solved else _with_attempt(stage, line, plain):
            yield replace(found, heard=heard)
    if hearing.blurt and (found := _with_attempt(stage, Line.of(hearing.blurt, stage.moment, spoken=True), None)):
        yield found


def _by_words(stage: Stage, hearing: Hearing, lines: list[Line], named: Line | None) -> Iterator[Understanding]:
    """Only words that are addressed by name get a second chance, in the other transcripts."""
    is_settled = hearing.talk < 1 - _SETTLED and not hearing.readings[0].intent.text
    is_settled = is_settled and not bending.is_disputed(hearing, stage.moment)
    if is_settled or not (named or lines) or (isinstance(stage, Table) and stage.first_secret):
        yield Understanding(wording=Wording.LOOSE, heard=0.0)
        return
    for line in dict.fromkeys([named, *lines] if named else lines[:1]):
        intents = _parsed(Line.of(without_host_name(line) or line.text, replace(line.moment, by_name=False), True))
        is_new = intents and (named or not _has_been_weighed(intents[0], line, hearing))
        written = Understanding((Reading(intents[0], 1.0),), Wording.LOOSE) if is_new else None
        if found := _with_attempt(stage, line, written) if is_new or not intents else None:
            yield found
        elif named or not intents or intents[0].text:
            yield _as_parsed(_loosely(stage, line, addressed=bool(named)), intents)
        else:
            yield Understanding(wording=Wording.LOOSE, heard=0.0)


def _has_been_weighed(intent: Intent, line: Line, hearing: Hearing) -> bool:
    """Against the sound, or else any words would do for it."""
    is_scored = hearing.talk < 1 - _LIKELY and hearing.readings[0].intent.kind is intent.kind
    return is_scored or len(line.words) == 1 or bool(intent.text)


def _as_parsed(loose: Understanding, parsed: tuple[Intent, ...]) -> Understanding:
    """Where the classifier agrees with a template on the request, the template has read its names better."""
    known = {intent.kind: intent for intent in reversed(parsed)}
    return replace(loose, readings=tuple(replace(r, intent=known.get(r.intent.kind, r.intent)) for r in loose.readings))


def _features(stage: Stage, hearing: Hearing, meaning: Understanding, words: float) -> Features:
    best, is_plain = meaning.best, meaning.wording is Wording.PLAIN
    is_a_word = is_plain and len(words_of(hearing.caption)) == 1
    sort = "letter" if is_a_word and best and best.kind is Kind.LETTER else meaning.wording.name.lower()
    any_words = bool(best and best.text and best.kind in (Kind.SOLVE, Kind.NAMES))
    sort = "owed" if is_plain and any_words and stage.moment.expecting in ("solution", "players") else sort
    return {
        sort: 1.0,
        # Any words at all can be a solution or a name, so neither their sound nor their sense tells.
        f"{sort}: heard": log_odds(meaning.heard) * (sort not in ("owed", "blurt")),
        f"{sort}: words": words * (sort == "loose" or (sort == "plain" and not any_words)),
        f"{sort}: lead": meaning.lead,
        f"{sort}: murky": min(-hearing.score, 10) / 10,
        "one word of a request": float(is_a_word and sort != "letter"),
        f"{sort}: bent": bending.bent(hearing, best, stage.moment) if best and is_plain and not any_words else 0.0,
        "garbled move": float(hearing.garbled and not is_plain),
        "doubtful": float(hearing.doubtful),
    }


def _for_host(stage: Stage, hearing: Hearing, timing: Timing, meaning: Understanding, features: Features) -> float:
    if meaning.named:
        return 1.0
    if _is_barred(stage, meaning) or not meaning.heard:
        return 0.0
    if meaning.solved and meaning.wording is Wording.PLAIN:  # nobody says the answer by chance
        return 1.0
    if meaning.best and meaning.best.kind.role is Role.ANSWER:
        return _worth_of_an_answer(stage, hearing, timing, meaning)
    return attention.chance(features)


def _is_barred(stage: Stage, meaning: Understanding) -> bool:
    return stage.moment.needs_host_name or bool(meaning.best and requests.is_idle(stage, meaning.best))


def _worth_of_an_answer(stage: Stage, hearing: Hearing, timing: Timing, meaning: Understanding) -> float:
    """One line of talk in eight is "yeah", so a yes is worth what its question was, and only while that is fresh."""
    question, remarks = stage.question, stage.attention.remarks
    said = words_of(hearing.transcripts[0] if hearing.transcripts else hearing.caption)
    is_exact = meaning.wording is Wording.PLAIN
    is_plain = is_exact and not phrasebook().lists["plain answers"].isdisjoint(said)
    if remarks and not stage.attention.is_paused_at(timing):
        return 0.0
    if (remarks or stage.attention.digressed) and not is_plain:
        return 0.0
    if question and question.for_host < SURE and not is_plain:
        return _UNSURE_YES * is_exact * (not stage.misses)
    kind = (question.intent if question else requests.meant(stage, meaning.readings[0].intent)).kind
    is_weighty = kind.changes_game and kind is not Kind.UNDO and (question or isinstance(stage, Table))
    return meaning.heard if is_exact or not is_weighty else _UNSURE_YES * (meaning.heard >= SURE)


def _parsed(line: Line) -> tuple[Intent, ...]:
    if find_host_name(line) and not without_host_name(line):
        return (Intent(Kind.HELLO),)
    return tuple(
        intent for intent in parse(line.text, line.moment, line.spoken) if not _is_talk_and_not_names(intent, line.text)
    )


def _is_talk_and_not_names(intent: Intent, text: str) -> bool:
    """ "Oliver, sit down" has the shape of names, but for two everyday words that have no capitals."""
    if intent.kind is not Kind.NAMES or text.casefold().startswith("names "):
        return False
    lists, names = phrasebook().lists, names_in(intent)
    groups = [name.split() for name in names] if "," in text or " and " in text else [" ".join(names).split()]
    plain = [[fold(word) for word in group if word.islower()] for group in groups]
    of_a_name = lists["titles"] | lists["family"] | lists["within a name"]
    return any(len(words) > 1 and len({*words} & classifier.weights().ordinary - of_a_name) > 1 for words in plain)


def _parsed_after_exclamations(line: Line) -> tuple[Intent, ...]:
    """ "Ooh lovely. Can I buy an E?" """
    *before, last = _SENTENCE.split(line.text)
    lists = phrasebook().lists
    is_idle = {*words_of(" ".join(before))} <= (lists["around a solution"] | lists["small words"]) - lists["denials"]
    return _parsed(Line.of(last, line.moment, line.spoken)) if before and is_idle else ()


def _with_attempt(stage: Stage, line: Line, parsed: Understanding | None) -> Understanding | None:
    """What the templates found, unless the board has the better claim. None if neither has any."""
    if not isinstance(stage, Table):
        return parsed
    found = attempt_in(stage, line, parsed.best if parsed else None, lambda: _loosely(stage, line, addressed=False))
    return None if found is NO_ATTEMPT else found or parsed


def _loosely(stage: Stage, line: Line, addressed: bool) -> Understanding:
    """A request often follows a remark, so the last sentence is tried by itself too."""

    def read(text: str) -> Paraphrase:
        part = Line.of(text, line.moment, line.spoken)
        return read_paraphrase(part, lambda kind: requests.loosely_meant(stage, kind), likelihood)

    def likelihood(intent: Intent) -> float:
        return _likelihood(stage, intent) * (intent.kind is not Kind.THANKS or bool(find_host_name(line)))

    text = without_host_name(line)
    if {*words_of(text)} <= phrasebook().lists["noises"]:
        return Understanding(wording=Wording.LOOSE, heard=0.0)
    found = max(map(read, dict.fromkeys([text, _SENTENCE.split(text)[-1]])), key=lambda each: each.lead)
    heard = max(0.0, 1 - found.talk - found.guess)
    # Words that read as talk may still be a request, but they do not make a faint one likely.
    share = max(heard, 0.5) if addressed else heard
    readings = tuple(Reading(_completed(stage, r.intent), r.probability / share) for r in found.readings)
    return Understanding(readings, Wording.LOOSE, heard=heard)


def _likelihood(stage: Stage, intent: Intent) -> float:
    kind = intent.kind
    if not isinstance(stage, Table):
        return float(not intent.lacks_player and not (stage.moment.expecting == "reading" and kind.changes_game))
    no_use = {
        Kind.READY: not stage.awaits_ready,
        Kind.CANCEL: kind not in stage.moment.awaited and not stage.question,
        Kind.LETTER: stage.moment.expecting == "solution",  # it is being spelled
    }
    if requests.is_idle(stage, intent) or no_use.get(kind):
        return 0
    if stage.paused:
        return 1 if kind is Kind.RESUME else _IN_A_PAUSE
    too_early = kind in (Kind.LAST_ANSWER, Kind.SPELL, Kind.MEANING) and not stage.state.results
    is_refused = kind.role is Role.MOVE and kind is not Kind.CANCEL and plan(stage, intent).refused
    return _WOULD_BE_REFUSED if too_early or intent.lacks_player or is_refused else 1


def _completed(stage: Stage, intent: Intent) -> Intent:
    """ "Give her another go" is about whoever has just had one."""
    is_vague = intent.kind is Kind.TURN and intent.player is None
    return replace(intent, player=last_mover(stage.history)) if is_vague and isinstance(stage, Table) else intent
