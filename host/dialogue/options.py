"""What the next game is to be, whether that came from the command line, the lobby or the set-up page."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from host.requests import Intent, Kind
from host.rules.ruling import Refusal
from host.rules.sources import SOURCES
from host.rules.state import (
    ALL_ROUNDS,
    EVERYONE,
    LEVELS,
    LONGEST_NAME,
    MOST_MINUTES,
    MOST_PLAYERS,
    MOST_ROUNDS,
    OLDEST_CHILD,
)

_CHOSEN_BY_THE_HOST = {"category": None, "level": None, "missed": False}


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
    children: tuple[str, ...] = ()
    """The players who are under eight."""
    everyone: bool = False
    """The whole room plays as one seat."""
    has_wheel: bool | None = None
    booklet_holder: bool | None = None
    """Whether someone who is not playing holds the booklet."""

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
        """The first reason why no such game can be played. An option that has yet to be chosen is no problem."""
        names, source = (EVERYONE,) if self.everyone else self.players, SOURCES[self.answers]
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
        """Return the options for this game, without those that belong to the other."""
        if game == "wheel":
            return self._replace(game=game)
        return self._replace(game=game, show=False, answers="pack" if self.answers == "booklet" else self.answers)

    def changed_by(self, intent: Intent, clock: str) -> "Options":
        """Return the options after a request. `clock` is what "clock on" means at this table."""
        options = self
        for each in intent.each:
            option = each.kind.row.option
            options = options._with(**options._entailed_by(each), **({option: value_of(each, clock)} if option else {}))
            if each.kind in (Kind.GAME, Kind.OTHER_GAME, Kind.GUESS_MINE, Kind.TEAMS):
                options = options.with_game(options.game or "hangman")
        return options._replace(rival=self.rival or "medium") if options.rival == "" else options

    def _with(self, **changes: Any) -> "Options":
        return self._replace(**changes)

    def _entailed_by(self, intent: Intent) -> dict[str, Any]:
        """Return the options that a request changes, besides the one that its row names."""
        by_the_table = _CHOSEN_BY_THE_HOST | {"rounds": None if self.rounds == ALL_ROUNDS else self.rounds}
        match intent.kind:
            case Kind.GAME | Kind.OTHER_GAME:
                return {"game": intent.choice, "show": self.show and intent.kind is Kind.GAME}
            case Kind.SHOW:
                return {"game": "wheel", "show": True}
            case Kind.ADD | Kind.CHILD:
                named = intent.names or ((intent.player,) if intent.player else ())
                is_a_child = intent.kind is Kind.CHILD and max(intent.numbers, default=0) <= OLDEST_CHILD
                players = self.players if self.everyone else tuple(dict.fromkeys((*self.players, *named)))
                return {"players": players, "children": tuple(dict.fromkeys(self.children + named * is_a_child))}
            case Kind.TEAMS | Kind.NEW_GAME | Kind.NAMES if intent.names or (
                self.everyone and intent.kind is Kind.TEAMS
            ):
                return {"players": intent.names or ("Team 1", "Team 2"), "everyone": False}
            case Kind.EVERYONE:
                return {"players": intent.names[:1], "teams": False}
            case Kind.ANSWERS if intent.choice != "pack":
                game = "wheel" if intent.choice == "booklet" else self.game
                return by_the_table | {"game": game, "setter": intent.player}
            case Kind.GUESS_MINE:
                setter = next(iter(self.players), None)
                return by_the_table | {"game": "hangman", "answers": "setter", "rival": "", "setter": setter}
            case Kind.PACK:
                return _CHOSEN_BY_THE_HOST | {"answers": "pack"}
            case Kind.MISSED:
                return _CHOSEN_BY_THE_HOST | {"missed": True, "answers": "pack", "rounds": None, "show": False}
        return {}


def value_of(intent: Intent, clock: str = "") -> Any:
    """Return the value that a request gives its row's option, in the lobby and in a game alike."""
    number = next(iter(intent.numbers), None)
    match intent.kind:
        case Kind.ROUNDS:
            return ALL_ROUNDS if number is None else min(number, MOST_ROUNDS + 1)
        case Kind.RIVAL:
            return intent.text if intent.text in LEVELS else ""  # no level was named
        case Kind.CLOCK:
            return clock if intent.choice == "on" else "off"
        case Kind.TEAMS | Kind.TOGETHER | Kind.EVERYONE:
            return intent.kind is not Kind.TOGETHER
    return intent.choice == "on" if intent.choice in ("on", "off") else intent.choice or intent.text or number
