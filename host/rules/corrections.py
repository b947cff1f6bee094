"""A correction changes one thing that the table did in this round. The round is then played again from there."""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from host.rules import actions as a
from host.rules import events as e
from host.rules.history import History, Step
from host.rules.replay import Done, Entry, Record, Verdict, record_of
from host.rules.ruling import Refusal
from host.rules.sources import SOURCES
from host.rules.state import Find, Round, State, Wedge

Changes = dict[int, Entry | None]
"""What takes the place of some entries, by where each is in the record."""


def correct(history: History, action: a.Correction, line: str = "") -> Step | Refusal:
    record = record_of(history)
    try:
        changes = _changes(record, history.state, action)
        entries = [changed for entry in record.entries if (changed := changes.get(entry.at, entry))]
        return record.replay(entries, line)
    except Refusal as refusal:
        return refusal.with_traceback(None)


def spin_to_correct(history: History) -> tuple[str, Wedge] | None:
    """Return who made the spin that "I said 400" would change, and what the host has for it."""
    entry = _last_spin(record_of(history), None)
    return (history.state.names[entry.seat], entry.done.wedge) if entry and isinstance(entry.done, a.Spin) else None


def _round(record: Record, state: State) -> Round:
    return state.finished if record.ended and state.finished else state.round


def _changes(record: Record, state: State, action: a.Correction) -> Changes:
    match action:
        case a.Mend():
            return _places(record, replace(state, round=_round(record, state)), action)
        case a.FixLengths(lengths):
            return _lengths(record, state, lengths)
        case a.FixSpin(amount, letter):
            return _amount(record, amount, letter)
        case a.FixLetter(letter):
            return _letter(record, letter)
        case a.FixPlayer(seat):
            return _player(record, state, seat)
        case a.AcceptSolution():
            if not (wrong := record.wrong_solution):
                raise Refusal("no_wrong_solution")
            return _doing(wrong, Verdict(True))
        case a.VoidSolution():
            if record.was_cut_off:
                raise Refusal("owes_over")
            if not record.ended or not (move := record.last_move(hosts_too=True)):
                raise Refusal("nothing_was_solved")
            return _dropping(move) | _doing(move[0], a.Skip(keeps_money=True))
    assert_never(action)


def _places(record: Record, state: State, mend: a.Mend) -> Changes:
    now, letter, found = state.round, mend.letter, _finds(record)
    if now.puzzle or letter not in found:
        raise Refusal("answer_is_known" if now.puzzle else "letter_not_told", letter=letter)
    entry, was = found[letter]
    others = tuple(find for find in now.finds if find.letter != letter)
    as_if_last = replace(now, called="".join(find.letter for find in others) + letter, finds=others)
    find = SOURCES[now.answers].locate(replace(state, round=as_if_last), mend.told, was if mend.adds else None)
    return _doing(entry, e.LetterResolved(find))


def _lengths(record: Record, state: State, lengths: tuple[int, ...]) -> Changes:
    told = [entry for entry in record.entries if isinstance(entry.done, e.PuzzleDescribed) and entry.done.shape]
    if not told:
        raise Refusal("shape_is_set")
    now = _round(record, state)
    shape, finds = SOURCES[now.answers].recount(now, lengths)
    changes = _dropping(told) | _doing(told[0], e.PuzzleDescribed(shape))
    for find in finds:
        changes |= _doing(_finds(record)[find.letter][0], e.LetterResolved(find))
    return changes


def _amount(record: Record, amount: int, letter: str | None) -> Changes:
    entry = _last_spin(record, letter)
    if entry is None or not isinstance(entry.done, a.Spin):
        raise Refusal("no_spin_to_correct")
    later = {} if isinstance(entry.done.wedge, int) else _dropping_the_hosts(record, entry)
    return later | _doing(entry, a.Spin(amount))


def _last_spin(record: Record, letter: str | None) -> Entry | None:
    """Return a person's last spin, or the one for this letter, if it could have been another amount."""
    plays = [entry for entry in record.entries if entry.is_play and not entry.is_the_hosts]
    plays = [entry for entry in plays if not isinstance(entry.done, a.DecideToken)]
    if letter:
        plays = plays[: next((place for place, entry in enumerate(plays) if entry.done == a.Call(letter)), 0)]
    for entry in reversed(plays):
        if isinstance(spin := entry.done, a.Spin):
            # What followed another kind of wedge could not have followed an amount.
            could_be = spin.stop is None and (isinstance(spin.wedge, int) or (entry is plays[-1] and not letter))
            return entry if could_be else None
    return None


def _letter(record: Record, letter: str) -> Changes:
    move = record.last_move()
    for place, entry in enumerate(move):
        if isinstance(call := entry.done, a.Call | a.Buy):
            if call.letter == letter:
                raise Refusal("same_letter", letter=letter)
            if all(isinstance(each.done, e.LetterResolved | a.DecideToken) for each in move[place + 1 :]):
                later = _dropping(move[place:]) | _dropping_the_hosts(record, entry)
                return later | _doing(entry, type(call)(letter))
    raise Refusal("nothing_to_correct", letter=letter)


def _player(record: Record, state: State, seat: int) -> Changes:
    move, name = record.last_move(), state.players[seat].name
    if not move:
        raise Refusal("no_move_yet")
    if seat not in move[0].before.guessers or state.players[seat].left:
        raise Refusal("not_guessing", name=name)
    if state.players[seat].host:
        raise Refusal("not_my_move")
    if seat == move[0].seat:
        raise Refusal("same_player", name=name)
    given = (
        replace(entry, seat=seat, done=a.Buzz(seat) if isinstance(entry.done, a.Buzz) else entry.done) for entry in move
    )
    tokens = (entry for entry in move if isinstance(entry.done, a.DecideToken))
    return {entry.at: entry for entry in given} | _dropping(tokens) | _dropping_the_hosts(record, move[0])


def _finds(record: Record) -> dict[str, tuple[Entry, Find]]:
    """What the table has said of each letter."""
    return {
        entry.done.find.letter: (entry, entry.done.find)
        for entry in record.entries
        if isinstance(entry.done, e.LetterResolved)
    }


def _doing(entry: Entry, done: Done) -> Changes:
    return {entry.at: replace(entry, done=done)}


def _dropping_the_hosts(record: Record, since: Entry) -> Changes:
    """It may not now have had the turn. If it does, it plays it afresh."""
    return _dropping(entry for entry in record.entries if entry.at > since.at and entry.is_play and entry.is_the_hosts)


def _dropping(entries: Iterable[Entry]) -> Changes:
    return dict.fromkeys(entry.at for entry in entries)
