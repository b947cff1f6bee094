"""Turns a whole line, typed, spoken or clicked, into what it can mean now."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter

from host.requests import Intent, Kind
from host.rules.sources import SOURCES
from host.rules.state import MOST_PLAYERS
from host.understanding.moment import Moment
from host.understanding.phrasebook import Phrase, phrasebook, phrases_for, spellings
from host.understanding.slots import SLOTS, Line
from host.understanding.slots.address import find_host_name
from host.understanding.slots.names import sounds_like
from host.understanding.templates import Matcher, Values
from host.understanding.tokens import words_of

_LONGEST_CORRECTION = 30  # words
_OF_PEOPLE = (Kind.NAMES, Kind.CHILD)
_NEVER_A_SOLUTION = {
    *(Kind.CANCEL, Kind.UNDO, Kind.PAUSE, Kind.QUIT, Kind.SKIP, Kind.TURN, Kind.TRANSFER),
    *(Kind.REPEAT, Kind.READ_OUT, Kind.HELP),
    *(Kind.WHERE, Kind.CALLED, Kind.MONEY),
}


@lru_cache(maxsize=512)
def parse(text: str, moment: Moment, spoken: bool = False) -> tuple[Intent, ...]:
    """Return what a line means: nothing if no template fits, and several requests, best first, if it is ambiguous."""
    if text.strip() == "?" and not spoken:
        return (Intent(Kind.HELP),)
    reader = _Reader(text, moment, spoken)
    start = reader.after_host_name()
    if spoken and moment.needs_host_name and not find_host_name(reader.line):
        return ()
    return (reader.read(start) or reader.read(0)) if start else reader.read(0)


def near_miss(text: str, moment: Moment) -> bool:
    """Return True if this sounded like a move but does not parse, so that it deserves a prompt."""
    if moment.paused or moment.needs_host_name or parse(text, moment, spoken=True):
        return False
    reader = _Reader(text, moment, spoken=True)
    if not 0 < reader.end <= 10 or reader.is_remark(0):
        return False
    template = f"<near-{moment.game}>" if moment.game else ""
    if Kind.NUMBERS in moment.awaited:
        template += "|<near-numbers>"
    return any(end > at for at in reader.starts(0) for end, _ in reader.matcher.match(template, at))


def doubtful_letters(moment: Moment) -> frozenset[str]:
    """Return the letters that, said alone, sound just like a remark or a player's name. The host asks about these."""
    return frozenset() if moment.about_letter or moment.wants_word else _letters_like_words(moment.players)


@lru_cache(maxsize=8)
def _letters_like_words(players: tuple[str, ...]) -> frozenset[str]:
    names = [word for name in players for word in words_of(name)[:1]]
    alike = {
        letter
        for words, (letter, style) in spellings().items()
        if style != "nato" and any(sounds_like(" ".join(words), name) for name in names)
    }
    return frozenset({"K", "O", "Y"} | alike)


def opening_answer(line: Line) -> Intent | None:
    """Return the yes or no with which a line opens, whatever follows it."""
    reader = _Reader(line.text, line.moment, line.spoken)
    for kind, template in ((None, "<no-answer>"), (Kind.YES, "<yes>"), (Kind.NO, "<no>")):
        if any(reader.matcher.match(template, start) for start in reader.starts(0)):
            return Intent(kind) if kind else None
    return None


def parts_of(line: Line) -> tuple[list[Intent], list[str]]:
    """Return the requests that stand anywhere in a line, and the clauses that hold none and are not mere filler."""
    found = [*_Reader(line.text, line.moment, line.spoken).scan()]
    edges = {edge for start, end, part in found if part for edge in (start, end)}
    cuts = [at for at in range(len(line.words) + 1) if at in edges or line.has_break(at)]
    rest = [line.given(a, b) for a, b in pairwise(cuts) if any(a <= at < b and not part for at, _, part in found)]
    return [part for _, _, part in found if part], rest


@lru_cache(maxsize=16)
def attempts(text: str, moment: Moment) -> tuple[str, ...]:
    """Return every stretch of a line that has only known courtesies around it, longest first.

    Only the answer can tell whether "it's" or "please" is a part of it, so a solution is right if any of these is.
    """
    reader = _Reader(text, moment, spoken=False)
    carrier = "<carrier>|<carrier-hangman>" if moment.game == "hangman" else "<carrier>"
    fresh = [end for at in range(reader.end) for end, _ in reader.matcher.match("<second-thoughts>", at)]
    starts = {0, *(end for at in (reader.after_host_name(), *fresh) for end in reader.matcher.reach(carrier, at))}
    ends = [end for end in range(reader.end + 1) if reader.end in reader.matcher.reach("<after-solution>", end)]
    found = {reader.line.given(start, end) for start in starts for end in ends if start < end}
    return tuple(sorted(found, key=lambda attempt: (-len(attempt), attempt)))


class _Reader:
    def __init__(self, text: str, moment: Moment, spoken: bool) -> None:
        self.line = Line.of(text, moment, spoken)
        self.end = len(self.line.tokens)
        self.matcher = Matcher(self.line.tokens, phrasebook().parts, lambda slot, at: SLOTS[slot][1](self.line, at))
        self._awaited = moment.awaited

    def after_host_name(self) -> int:
        """Return where the line goes on after the host's name, or 0 if it does not begin with it."""
        _, end = find_host_name(self.line) or (0, 0)
        return end % (self.end or 1)

    def starts(self, at: int) -> list[int]:
        return self.matcher.reach("<lead>", at)

    def only_fillers_after(self, at: int) -> bool:
        return at == self.end or self.end in self.matcher.reach("<trail>", at)

    def is_remark(self, at: int) -> bool:
        unbroken = (start for start in self.starts(at) if not any(t.after_break for t in self.line.tokens[start + 1 :]))
        return any(end == self.end for start in unbroken for end, _ in self.matcher.match("<remark>", start))

    def read(self, at: int) -> tuple[Intent, ...]:
        if at == self.end or self.is_remark(at):
            return ()
        moment = self.line.moment
        found = self._best(at, is_open=False) or self._after_answer(at) or self._corrected(at) or self._twice(at)
        if moment.expecting == "solution" and not moment.paused:
            found = tuple(intent for intent in found if self._is_command(intent, at))
        if moment.wants_word and self.end == at + 1 and found and found[0].kind in (Kind.LETTER, Kind.PASS):
            return tuple(dict.fromkeys(self._best(at, is_open=True) + found))  # "sea" is C, or a word for S
        if found or self.end in self.matcher.reach("<um>", at):
            return found
        found = self._best(at, is_open=True)
        if moment.expecting == "solution" or (found and words_of(found[0].line) == self.line.words[at:]):
            return found
        parts = []
        for _, _, part in self.scan():
            if part is None:
                return found
            parts.append(part)
        labels = {part.label for part in parts}
        return (combined(parts, moment),) if len(labels) > bool(moment.game) and labels != {"NAMES"} else found

    def scan(self) -> Iterator[tuple[int, int, Intent | None]]:
        """Yield each request that stands anywhere in the line, and each other word but fillers, with its place."""
        line, lists = self.line, phrasebook().lists
        filler = lists["between requests"].union(lists["noises"], lists["relatives"], words_of(line.moment.host_name))
        moment, at, since = line.moment, self.after_host_name(), 0
        while at < self.end:
            phrases = (phrase for phrase in phrases_for(moment, line.spoken) if "part" in phrase.traits)
            matches = ((end, p, values) for p in phrases for t in p.say for end, values in self.matcher.match(t, at))
            found = ((end, intent) for end, p, values in matches if end > at and (intent := _intent(p, values)))
            end, intent = max(found, key=itemgetter(0), default=(at + 1, None))
            if intent and not line.denies(at, since):
                yield at, (since := end), intent
                if intent.kind is Kind.OTHER_GAME:  # what follows sets that game up
                    moment = replace(moment, game="", expecting="game")
            elif intent or line.words[at] not in filler:
                yield at, end, None
            at = end

    def _is_command(self, intent: Intent, at: int) -> bool:
        """Return True if this is a request although a solution is owed. HOTEL is then a guess, and not an H."""
        kind = intent.kind
        if kind in _NEVER_A_SOLUTION | self._awaited:
            return True
        is_move = kind.row.awaited_as or kind in (Kind.READY, Kind.RESUME)
        if SOURCES[self.line.moment.answers].table_tells and not is_move:
            return False  # the host may not know the answer, and it could be HELLO or WILD CARD
        return words_of(intent.line) == self.line.words[at:]

    def _best(self, at: int, is_open: bool) -> tuple[Intent, ...]:
        """Return the best whole match: what is awaited, then what leaves fewest words to fillers, then the earlier."""
        best: tuple[bool, bool, int] | None = None
        intents: list[Intent] = []
        starts = self.starts(at)
        for phrase in phrases_for(self.line.moment, self.line.spoken):
            if ("open" in phrase.traits) != is_open:
                continue
            for template in phrase.say:
                found = list(self._whole(phrase, template, starts))
                if not found:
                    continue
                fillers = min(count for count, _ in found)
                rank = ("first" not in phrase.traits, phrase.kind not in self._awaited, fillers)
                if best is None or rank < best:
                    best, intents = rank, [intent for count, intent in found if count == fillers]
        if intents and intents[0].text is not None:
            return (min(intents, key=lambda intent: len(intent.text or "")),)
        return tuple(dict.fromkeys(intents))

    def _whole(self, phrase: Phrase, template: str, starts: list[int]) -> Iterator[tuple[int, Intent]]:
        is_exact = "exact" in phrase.traits
        for start in starts[:1] if is_exact else starts:
            for end, values in self.matcher.match(template, start):
                if end > start and (end == self.end or (not is_exact and self.only_fillers_after(end))):
                    intent = _intent(phrase, values)
                    if intent:
                        yield start + self.end - end, intent

    def _after_answer(self, at: int) -> tuple[Intent, ...]:
        """Read what follows the yes or no of "no, D", "yes, B" and "no, 400"."""
        moment = self.line.moment
        asked = moment.asking or moment.about_letter or moment.wants_word
        for start in self.starts(at):
            for end, _ in self.matcher.match("<answer>", start):
                found = self._best(end, is_open=False) if end < self.end else ()
                refusing = self.line.words[start] not in phrasebook().lists["agreement"]
                # Unasked, "no, T" protests at a letter already played, and must not spend the next turn.
                barred = {Kind.YES, Kind.READY, *([] if asked else [Kind.LETTER])} if refusing else {Kind.NO}
                if found and found[0].kind not in barred:
                    return found
        return ()

    def _twice(self, at: int) -> tuple[Intent, ...]:
        """Read a request that is said twice, as excited players and Whisper both do: "Bankrupt! Bankrupt!"."""
        half = (self.end - at) // 2
        if not self.line.spoken or self.line.words[at : at + half] != self.line.words[at + half :]:
            return ()
        return tuple(intent for intent in self._best(at + half, is_open=False) if intent.kind is not Kind.LETTER)

    def _corrected(self, at: int) -> tuple[Intent, ...]:
        """Read a move, and then what replaces all or part of it: "S... no, T", or "300 R, sorry, 400"."""
        line = self.line
        if self.end - at > _LONGEST_CORRECTION:
            return ()
        for split in range(self.end - 2, at, -1):
            ends = [end for end, _ in self.matcher.match("(<correction>)+", split) if end < self.end]
            second = next((found for end in sorted(ends) if (found := self._best(end, is_open=False))), ())
            if not second:
                continue
            while before := [i for i in range(at + 1, split) if split in self.matcher.reach("<correction>", i)]:
                split = before[0]
            first = _Reader(line.given(at, split), line.moment, line.spoken).read(0)
            if first and first[0].kind is Kind.SOLVE and not line.tokens[split].after_break:
                break  # "solve no money" is an attempt
            if first and first[0].text is None and not {first[0].kind, second[0].kind} & {Kind.READY}:
                return tuple(_amended(first[0], intent) for intent in second)
            break
        return ()


def combined(parts: Sequence[Intent], moment: Moment) -> Intent:
    """Return one request for the parts of a line. Parts about one thing are merged, and the later value counts."""
    merged: dict[tuple[Kind, str | None], Intent] = {}
    for part in parts:
        key = part.kind, part.choice if part.kind is Kind.MANNER else part.player
        first = merged.get(key, part)
        merged[key] = replace(part, text=part.text or first.text, numbers=part.numbers or first.numbers)
    if (Kind.NAMES, None) in merged:
        named = (part.names if part.kind is Kind.NAMES else [part.player] for part in parts if part.kind in _OF_PEOPLE)
        me = {"me": moment.turn or "me"}
        text = ", ".join(dict.fromkeys(me.get(name, name) for each in named for name in each if name))
        merged[Kind.NAMES, None] = Intent(Kind.NAMES, text=text)
    if count := merged.get((Kind.NUMBERS, None)):
        merged[Kind.NUMBERS, None] = count = replace(count, numbers=(sum(count.numbers),))  # two adults and two kids
        if moment.game and count.numbers[0] > MOST_PLAYERS:
            merged[Kind.EVERYONE, None] = Intent(Kind.EVERYONE)
    teams, names = merged.get((Kind.TEAMS, None)), merged.get((Kind.NAMES, None))
    if teams and teams.text:
        merged[Kind.TEAMS, None] = replace(teams, numbers=())
    # Seats that have names outrank a list of people, and that a count. "Me and my son" names nobody.
    if (Kind.EVERYONE, None) in merged or (teams and teams.text) or (names and names.text == "me" and len(merged) > 1):
        merged.pop((Kind.NAMES, None), None)
    if moment.game or any((kind, None) in merged for kind in (Kind.EVERYONE, Kind.TEAMS, Kind.NAMES)):
        merged.pop((Kind.NUMBERS, None), None)
    return Intent.of(*merged.values())


def _amended(first: Intent, second: Intent) -> Intent:
    if second.kind is Kind.LETTER and first.kind in (Kind.AMOUNT, Kind.BUY, Kind.WHERE, Kind.CALLED):
        return replace(first, letter=second.letter)
    if second.kind is first.kind is Kind.AMOUNT:
        return replace(second, letter=second.letter or first.letter)
    if second.kind is Kind.AMOUNT and first.kind is Kind.TRANSFER:
        return replace(first, amount=second.amount)
    return second


def _intent(phrase: Phrase, values: Values) -> Intent | None:
    """Return None if the line gives two different values for one thing, or a count that its list does not have."""
    single: dict[str, int | str] = {}
    numbers, words, names = [phrase.intent.numbers] if phrase.intent.numbers else [], [], []
    for slot, value in values:
        field = SLOTS[slot][0]
        if isinstance(value, tuple):
            numbers.append(value)
        elif field == "numbers":
            numbers.append((int(value),))
        elif field == "word":
            words.append(int(value))
        elif field == "names":
            names.append(str(value))
        elif single.setdefault(field, value) != value:
            return None
    if "count" in single and single["count"] != sum(map(len, numbers)):
        return None
    if words:
        numbers = [(word, place) for word, places in zip(words, numbers, strict=True) for place in places]
    texts = {field: value for field, value in single.items() if isinstance(value, str)}
    amount = int(single["amount"]) if "amount" in single else None
    letter, text, player = map(texts.get, ("letter", "text", "player"))
    text = text or ", ".join(names) or phrase.intent.text
    return Intent(phrase.kind, amount, letter, text, sum(numbers, ()), player or None, phrase.intent.choice)
