"""What runs on from each game of an evening to the next: its people, and the games that they have won."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Person:
    ids: tuple[str, ...]
    """What seats point at, which a rename does not change. Two people who were given one name are one, with two ids."""
    name: str
    wins: int = 0
    lenient: bool = False
    child: bool = False


@dataclass(frozen=True)
class EveningSoFar:
    games: int = 0
    """How many have been finished."""
    people: tuple[Person, ...] = ()
    """Everyone who has had a seat tonight. No two have the same name."""
    host_wins: int = 0

    def with_id(self, person_id: str) -> Person | None:
        return next((person for person in self.people if person_id in person.ids), None)

    def with_name(self, name: str) -> Person | None:
        return next((person for person in self.people if person.name.casefold() == name.casefold()), None)

    def person_called(self, name: str) -> Person:
        """Return the person who has this name, or else a newcomer, whose id is made from it."""
        new_id = name.casefold()
        while self.with_id(new_id):
            new_id += "+"
        return self.with_name(name) or Person((new_id,), name)


class Tally(NamedTuple):
    """The games won this evening, as they are told and shown."""

    games: int = 0
    """How many have been finished."""
    wins: tuple[tuple[str, int], ...] = ()
    host: int = 0
    """The host has one count, whether it won from a seat or as the setter."""
