"""Finds a request's letter, amount, number or name among what a loosely worded line mentions."""

from collections.abc import Sequence

from host.requests import Intent, Kind
from host.rules.puzzle import VOWELS
from host.rules.state import LEVELS
from host.understanding import phonetics
from host.understanding.mentions import Mention
from host.understanding.phrasebook import phrasebook
from host.understanding.slots import Line, spins
from host.understanding.values import Values

_OF_A_PLAYER = (
    Kind.REMOVE,
    Kind.GO_EASY,
    Kind.STARTS,
    Kind.TURN,
    Kind.BUZZ,
    Kind.WAS_PLAYER,
)


def filled(bare: Intent, line: Line, mentions: Sequence[Mention]) -> Intent | None:
    """None if the line lacks a value that the request needs. A missing player is left for the host to ask about."""
    kind, said = bare.kind, Values(line, mentions)
    letter, amount, moment = said.one("letter"), said.one("amount"), line.moment
    numbers = tuple(said.every("number", "ordinal"))
    match kind:
        case Kind.PICKS if len(picks := dict.fromkeys(said.every("letter"))) > 1:
            return Intent(kind, text=" ".join(picks))
        case Kind.PICKS if moment.expecting == "picks":
            return filled(Intent(Kind.LETTER), line, mentions)
        case Kind.LETTER:
            return Intent(kind, letter=letter) if letter and not amount else None
        case Kind.AMOUNT if letter in VOWELS:  # the amount is the vowel's price
            return Intent(Kind.BUY, letter=letter)
        case Kind.AMOUNT if amount in spins(moment) and {*said.values("player")} <= {moment.turn}:
            corrects = moment.after_letter and (said.has("corrects") or len(said.values("amount")) > 1)
            is_new = letter is not None and letter != moment.called[-1:]
            return Intent(Kind.CORRECT, amount) if corrects and not is_new else Intent(kind, amount, letter)
        case Kind.BUY:
            return Intent(kind, letter=letter) if letter is None or letter in VOWELS else None
        case Kind.CORRECT if letter:
            return Intent(kind, letter=letter)
        case Kind.MEND if letter and letter in moment.called:
            places = said.mended_places()
            return Intent(kind, letter=letter, numbers=places, text="also" if places and said.has("adds") else None)
        case _ if bare.label in ("CALLED", "READ_OUT letters"):
            return Intent(Kind.CALLED, letter=letter) if letter else Intent(Kind.READ_OUT, choice="letters")
        case Kind.WHERE if letter := letter or _last_hit(line) or moment.called[-1:]:
            return Intent(kind, letter=letter)
        case Kind.READ_WORD:
            number = _word_number(said, numbers)
            return Intent(kind, numbers=(number,)) if number else Intent(Kind.READ_OUT, choice="board")
        case Kind.RULES:
            topics = phrasebook().rule_topics
            return Intent(kind, text=next((name for name, needs in topics.items() if said.has_all(needs)), None))
        case Kind.NUMBERS if numbers and moment.expecting == "players":
            return Intent(kind, numbers=(sum(said.every("number")),))
        case Kind.NUMBERS if places := said.places():
            return Intent(kind, numbers=places)
        case Kind.LENGTHS if lengths := said.lengths():
            return Intent(kind, numbers=lengths)
        case Kind.COUNT | Kind.ROUNDS if counts := said.every("number"):
            return Intent(kind, numbers=(counts[-1],))
        case Kind.ROUNDS if {"all", "every"}.isdisjoint(line.words):
            return None
        case Kind.CARD if amount or numbers:
            return Intent(kind, numbers=(amount or numbers[-1],))
        case Kind.MONEY:
            return Intent(kind, player=said.one("player"))
        case Kind.TRANSFER if amount:
            return Intent(kind, amount, player=said.player(), choice="take" if said.has("minus") else bare.choice)
        case Kind.POINTS:
            several = numbers[-1:] if numbers and numbers[-1] > 1 else ()
            choice = "take" if said.has("minus") else bare.choice
            return Intent(kind, numbers=several, player=said.player(), choice=choice)
        case Kind.ANSWERS if bare.choice == "setter":
            return Intent(kind, player=said.one("player"), choice=bare.choice)
        case Kind.SHOUTED:  # "Cy said it on Ann's go"
            return Intent(kind, player=next(iter(said.every("player")), None))
        case Kind.MINUTES:
            return Intent(kind, numbers=(minutes,)) if (minutes := said.minutes()) else None
        case Kind.CURRENCY if currency := said.currency():
            return Intent(kind, text=currency)
        case Kind.RIVAL:
            return Intent(kind, text=next((word for word in line.words if word in LEVELS), None))
        case _ if kind in _OF_A_PLAYER:
            return Intent(kind, player=said.player())
        case Kind.ADD:
            return Intent(kind, text=", ".join(said.strangers() or said.every("player")) or None)
        case Kind.NAMES if names := said.every("name", "player"):
            return Intent(kind, text=", ".join(dict.fromkeys([*["me"] * said.counts_oneself(), *names])))
        case Kind.RENAME if names := said.strangers(anywhere=True):
            return Intent(kind, text=names[-1], player=next(iter(said.values("player")), None) or _renamed(line, names))
        case Kind.TOPIC:
            return Intent(kind, text=said.topic())
    return None if bare.needs_a_value else bare


def _last_hit(line: Line) -> str | None:
    return next((letter for letter in reversed(line.moment.called) if letter in (line.moment.board or "")), None)


def _word_number(said: Values, numbers: tuple[int, ...]) -> int | None:
    words, line = (said.line.moment.board or "").split(), said.line
    ordinals = said.every("ordinal")
    if ordinals:
        return int(ordinals[-1])
    if {"last", "final", "end"} & {*line.words}:
        return len(words)
    if "middle" in line.words:
        return (len(words) + 1) // 2
    if numbers:
        return numbers[-1]
    changed = [number for number, word in enumerate(words, 1) if (_last_hit(line) or " ") in word]
    return changed[0] if len(changed) == 1 else None


def _renamed(line: Line, names: list[str]) -> str | None:
    """Whoever has the name that sounds most like the new one."""
    players = line.moment.players
    return min(players, key=lambda player: phonetics.distance(player, names[-1]), default=None)
