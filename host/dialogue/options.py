"""What the next game is to be, whether that came from the command line, the lobby or the set-up page."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from host.requests import Intent, Kind
from host.rules.ruling import Refusal
from host.rules.sources import SOURCES
from host.rules.state import ALL_ROUNDS, LEVELS, LONGEST_NAME, MOST_MINUTES, MOST_PLAYERS, MOST_ROUNDS

ANSWERS = {Kind.USE_PACK: "pack", Kind.USE_CARDS: "card", Kind.USE_BOOKLET: "booklet", Kind.USE_SETTER: "setter"}
PACKS = {Kind.CHILDREN: "children", Kind.MEMORIES: "memories"}
DRAWINGS = {Kind.SNOWMAN: "snowman", Kind.GALLOWS: "gallows"}


class Options(NamedTuple):
    game: str | None = None
    players: tuple[str, ...] = ()
    first: str | None = None
    rounds: int | None = None
    pack: str | None = None
    category: str | None = None
    level: str | None = None
    in_order: bool = False
    answers: str = "pack"
    seed: int | None = None
    teams: bool = False
    show: bool = False
    clock: str | None = None
    drawing: str | None = None
    rival: str | None = None
    """How well the host plays, if it takes a seat."""
    minutes: int | None = None
    missed: bool = False
    currency: str | None = None
    bankrupts: bool | None = None
    setter: str | None = None
    """Who sets the first word."""

    @property
    def fewest_players(self) -> int:
        return 2 if not self.rival and (self.teams or SOURCES[self.answers].has_setter) else 1

    @property
    def most_players(self) -> int:
        return MOST_PLAYERS - bool(self.rival)

    @property
    def first_seat(self) -> int | None:
        return self.first_among(self.players)

    def first_among(self, names: Sequence[str]) -> int | None:
        seats = {name.casefold(): seat for seat, name in enumerate(names)}
        if (setter := seats.get((self.setter or "").casefold())) is not None:
            return (setter + 1) % len(names)
        return seats.get((self.first or "").casefold())

    @property
    def problem(self) -> Refusal | None:
        """The first reason why no such game can be played. What has not been chosen yet is no problem."""
        names, source = self.players, SOURCES[self.answers]
        problems = {
            "empty_name": not all(names),
            "table_is_full": len(names) > self.most_players,
            "name_too_long": any(len(name) > LONGEST_NAME for name in names),
            "same_names": len({name.casefold() for name in names}) < len(names),
            "teams_need_two": self.teams and 0 < len(names) < self.fewest_players,
            "setter_needs_two": 0 < len(names) < self.fewest_players,
            "booklet_is_for_wheel": self.answers == "booklet" and self.game == "hangman",
            "show_is_for_wheel": self.show and self.game == "hangman",
            "cards_need_pack": self.answers == "card" and not self.pack,
            "choice_needs_pack": not source.host_chooses and (self.category or self.level),
            "all_needs_pack": self.rounds == ALL_ROUNDS and not source.is_a_stock,
            "rounds_out_of_range": self.rounds not in (None, ALL_ROUNDS, *range(1, MOST_ROUNDS + 1)),
            "minutes_out_of_range": self.minutes not in (None, *range(1, MOST_MINUTES + 1)),
            "missed_needs_pack": self.missed and not source.host_chooses,
        }
        limits = {
            "table_is_full": self.most_players,
            "name_too_long": LONGEST_NAME,
            "minutes_out_of_range": MOST_MINUTES,
        }
        return next((Refusal(why, most=limits.get(why, MOST_ROUNDS)) for why, has in problems.items() if has), None)

    def with_game(self, game: str) -> "Options":
        """Drops what belongs to the other game."""
        if game == "wheel":
            return self._replace(game=game)
        return self._replace(game=game, show=False, answers="pack" if self.answers == "booklet" else self.answers)

    def changed_by(self, intent: Intent, clock: str) -> "Options":
        """`clock` is what "clock on" means at this table."""
        match intent.kind:
            case Kind.WHEEL | Kind.PLAY_WHEEL:
                return self.with_game("wheel")._replace(show=self.show and intent.kind is Kind.WHEEL)
            case Kind.HANGMAN | Kind.PLAY_HANGMAN:
                return self.with_game("hangman")
            case Kind.SHOW:
                return self._replace(game="wheel", show=True)
            case Kind.TEAMS:
                named = self._replace(teams=True, players=names_in(intent) or self.players)
                return named.with_game(self.game or "hangman")
            case Kind.TOGETHER:
                return self._replace(teams=False)
            case Kind.NEW_GAME:
                return self._replace(players=names_in(intent) or self.players)
            case Kind.USE_PACK:
                return self._replace(answers="pack")
            case kind if kind in ANSWERS:
                game = "wheel" if kind is Kind.USE_BOOKLET else self.game
                return self._answered_by(ANSWERS[kind])._replace(game=game, setter=intent.player)
            case Kind.GUESS_MINE:
                guessing = self.with_game("hangman")._answered_by("setter")
                return guessing._replace(rival=rival_in(intent, self.rival), setter=next(iter(self.players), None))
            case Kind.RIVAL:
                return self._replace(rival=rival_in(intent, self.rival))
            case kind if kind in PACKS:
                return self._replace(pack=PACKS[kind], answers="pack", category=None, level=None, missed=False)
            case Kind.MISSED:
                return self._replace(missed=True, answers="pack", rounds=None, category=None, level=None, show=False)
            case Kind.MINUTES:
                return self._replace(minutes=minutes_in(intent))
            case Kind.BANKRUPTS | Kind.NO_BANKRUPTS:
                return self._replace(bankrupts=intent.kind is Kind.BANKRUPTS)
            case Kind.CURRENCY:
                return self._replace(currency=intent.text)
            case Kind.ROUNDS:
                return self._replace(rounds=rounds_in(intent))
            case Kind.EASIER | Kind.HARDER:
                return self._replace(level=LEVELS[0 if intent.kind is Kind.EASIER else -1])
            case Kind.TOPIC:
                return self._replace(category=intent.text)
            case Kind.CLOCK_OFF | Kind.CLOCK_ON:
                return self._replace(clock="off" if intent.kind is Kind.CLOCK_OFF else clock)
            case kind if kind in DRAWINGS:
                return self._replace(drawing=DRAWINGS[kind])
        return self

    def _answered_by(self, answers: str) -> "Options":
        """Drops what needs the host to choose the puzzles."""
        rounds = None if self.rounds == ALL_ROUNDS else self.rounds
        return self._replace(answers=answers, rounds=rounds, category=None, level=None, missed=False)


def rival_in(intent: Intent, so_far: str | None, gently: bool = False) -> str:
    return intent.text if intent.text in LEVELS else so_far or ("easy" if gently else "medium")


def minutes_in(intent: Intent) -> int | None:
    return intent.numbers[0] if intent.numbers else None


def names_in(intent: Intent) -> tuple[str, ...]:
    return tuple(re.split(r",\s*", intent.text)) if intent.text else ()


def rounds_in(intent: Intent) -> int:
    return min(intent.numbers[0], MOST_ROUNDS + 1) if intent.numbers else ALL_ROUNDS
