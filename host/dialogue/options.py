"""What the next game is to be, whether that came from the command line, the lobby or the set-up page."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from host.language.intents import Intent, Kind
from host.rules.ruling import Refusal
from host.rules.sources import SOURCES
from host.rules.state import ALL_ROUNDS, LEVELS, LONGEST_NAME, MOST_MINUTES, MOST_PLAYERS, MOST_ROUNDS

ANSWERS = {Kind.USE_PACK: "pack", Kind.USE_CARDS: "card", Kind.USE_BOOKLET: "booklet", Kind.USE_SETTER: "setter"}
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
        wanted = (self.first or "").casefold()
        return next((seat for seat, name in enumerate(names) if name.casefold() == wanted), None)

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
                rounds = None if self.rounds == ALL_ROUNDS else self.rounds
                return self._replace(
                    game=game, rounds=rounds, answers=ANSWERS[kind], category=None, level=None, missed=False
                )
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


def names_in(intent: Intent) -> tuple[str, ...]:
    return tuple(re.split(r",\s*", intent.text)) if intent.text else ()


def rounds_in(intent: Intent) -> int:
    return min(intent.numbers[0], MOST_ROUNDS + 1) if intent.numbers else ALL_ROUNDS
