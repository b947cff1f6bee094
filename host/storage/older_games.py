"""Opening the saved games of earlier releases: their fields, and the damage that their formats do not show."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from host.rules import events as e
from host.rules.blanks import is_full
from host.rules.evening import EveningSoFar
from host.rules.evolve import evolve
from host.rules.history import History
from host.rules.puzzle import VOWELS
from host.rules.scores import evening_so_far
from host.rules.state import BONUS, TOSS_UP, Expecting, State
from host.storage.setup import Setup

Fields = dict[str, Any]

_SPINNING = (Expecting.OPENING, Expecting.MOVE, Expecting.CONSONANT, Expecting.SPIN)
_CALLING = (Expecting.CONSONANT, Expecting.VOWEL, Expecting.LETTER)


def upgraded_setup(setup: Fields, version: int) -> Fields:
    if version <= 1:  # What can change during a game has moved into its rules, and cards are apart from the deck.
        moved = {name: setup.get(name) for name in ("rounds_wanted", "category", "level", "clock")}
        cards = {"cards": setup["deck"], "deck": []} if setup["rules"]["answers"] == "card" else {}
        setup = setup | {"rules": setup["rules"] | moved} | cards
    if version <= 2:  # The evening's wins have moved out of the players.
        wins = [(player["name"], player.get("games_won", 0)) for player in setup["players"]]
        setup = setup | {"earlier": (setup.get("earlier_games", 0), wins, setup.get("earlier_host_wins", 0))}
    if version <= 3:
        rules = upgraded_rules(setup["rules"], setup.get("currency", ""), version)
        setup = setup | {"rules": rules, "earlier": upgraded_tally(*setup["earlier"])}
    return setup


def upgraded_rules(rules: Fields, currency: str, version: int) -> Fields:
    """Return rules with the currency, which version 3 added, and with what was asked for, which version 4 did."""
    if version > 3:
        return rules
    rounds, usual_rounds = rules["rounds_wanted"], 1 if rules["game"] == "hangman" else 4
    drawing = "snowman" if rules.get("drawing") == "snowman" else None
    return {
        "currency": currency,
        "rounds_asked": None if rounds == usual_rounds else rounds,
        "drawing_asked": drawing,
    } | rules


def upgraded_tally(games: int, wins: list[tuple[str, int]], host_wins: int) -> Fields:
    """Return the evening so far from a tally that knew people only by name."""
    people = [{"ids": [name.casefold()], "name": name, "wins": count} for name, count in wins]
    return {"games": games, "people": people, "host_wins": host_wins}


def with_identities(evenings: Sequence[EveningSoFar], games: Sequence[History]) -> Iterator[EveningSoFar]:
    """Yield the evening before each game, with each person also known by the names that they had in earlier games."""
    known = EveningSoFar()
    for evening, game in zip(evenings, games, strict=True):
        taken = {each for person in evening.people for each in person.ids} | {seat.id for seat in game.state.players}
        people = {person.name: person for person in evening.people}
        for person in known.people:
            listed = evening.with_name(person.name) or replace(person, ids=(), wins=0)
            if ids := (*listed.ids, *(each for each in person.ids if each not in taken)):
                people[listed.name] = replace(listed, ids=ids)
        yield (evening := replace(evening, people=tuple(people.values())))
        known = evening_so_far(replace(game.state, earlier=evening))


def was_by_ear(games: Sequence[History]) -> bool:
    """Return True if the table's last word in these games was to play by ear."""
    events = (event for game in reversed(games) for step in game.latest_first() for event in step.events)
    return next(
        (not each.was for each in events if isinstance(each, e.PreferenceChanged) and each.name == "by_ear"), False
    )


def could_be_version_1(state: State) -> bool:
    """Return True if a game could be in this state. Version 1 has no line numbers to show a lost or doubled line."""
    return _is_possible(state) and state.round.number - 1 <= len(state.results) <= state.round.number


def could_follow(history: History, setup: Setup) -> bool:
    """Return True if the last step could have come after the one before.

    Against the host, version 3 often kept only the last step of its turn, and wrote a step again in place of an undo.
    """
    assert history.base
    state = history.base.state
    if not any(player.host for player in state.players):
        return True
    if not history.step.replaces:  # a correction plays earlier moves again, whoever's turn it is
        if history.step.line == "my move" and not state.player.host and state.expecting is not Expecting.BUZZ:
            return False
        for previous, event in pairwise((None, *history.step.events)):
            assert event
            if not _could_happen(event, previous, state, setup):
                return False
            state = evolve(state, event)
    return _is_possible(history.state)


def _is_possible(state: State) -> bool:
    now = state.round
    solvent = all(min(player.money, player.tokens) >= 0 for player in state.players)
    found = "".join(find.letter for find in now.finds)
    return solvent and len(set(now.called)) == len(now.called) and now.called.startswith(found)


def _could_happen(event: e.Event, previous: e.Event | None, state: State, setup: Setup) -> bool:
    match event:
        case e.Spun(seat, _, stop):
            # This is how version 3 spun the host's wheel, so another stop means that spins are missing.
            next_stop = random.Random(f"{state.seed}:{len(state.own_spins)}").randrange(len(setup.wheel))
            return seat == state.turn and state.expecting in _SPINNING and stop in (None, next_stop)
        case e.LetterCalled(letter):
            return state.expecting in _CALLING or (state.expecting is Expecting.MOVE and letter in VOWELS)
        case e.MoneyMoved(seat, amount, "bankrupt"):
            return amount == -state.players[seat].money
        case e.MoneyMoved(seat, _, reason):
            return seat == state.turn or reason == "dispute"
        case e.OpeningCalled():
            return state.expecting is Expecting.OPENING
        case e.PuzzleSet(place_in_deck=place):
            return state.round.answers == "card" or place not in state.used
        case e.RoundEnded(result) if result.winners and state.rules.is_wheel and result.kind not in (TOSS_UP, BONUS):
            return result.amount == max(state.players[result.winners[0]].money, state.rules.minimum_win)
        case e.RoundEnded(result):
            return result.parts == state.round.parts and (
                not isinstance(previous, e.LetterResolved) or is_full(state.round)
            )
    return True
