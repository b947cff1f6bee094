"""Prints measured figures beside their targets."""

from collections.abc import Mapping
from typing import NamedTuple


class Target(NamedTuple):
    at_most: bool
    limits: Mapping[str, float]
    """For each place."""

    def is_missed(self, place: str, value: float) -> bool:
        limit = self.limits.get(place, value)
        return value > limit if self.at_most else value < limit


def at_most(table: float, kitchen: float) -> Target:
    return Target(True, {"table": table, "kitchen": kitchen})


def at_least(table: float, kitchen: float) -> Target:
    return Target(False, {"table": table, "kitchen": kitchen})


def show(figures: Mapping[str, Mapping[str, float]], targets: Mapping[str, Target]) -> bool:
    """`figures` has each place's. Returns whether every target was met."""
    names = dict.fromkeys(name for each in figures.values() for name in each)
    print(f"{'':58}", *(f"{place:>9} " for place in figures))
    met = True
    for name in names:
        target, cells = targets.get(name), []
        for place, each in figures.items():
            missed = bool(target and name in each and target.is_missed(place, each[name]))
            cells.append(f"{each.get(name, float('nan')):9.2f}{'!' if missed else ' '}")
            met &= not missed
        limits = " / ".join(f"{limit:g}" for limit in target.limits.values()) if target else ""
        print(f"{name:58}", *cells, f"  {'at most' if target.at_most else 'at least'} {limits}" if target else "")
    return met
