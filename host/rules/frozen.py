"""Frozen dataclasses that are quick to define.

`dataclass(frozen=True)` compiles six methods for each class, which for the events and the state alone is a third as
long as Python takes to start. These classes share theirs.
"""

from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from typing import Any, NoReturn, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    """As `dataclass(frozen=True)`, for fields that set no more than `default` and `repr`."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` works out a signature to put there
    declared = fields(dataclass(init=False, repr=False, eq=False)(cls))  # type: ignore[arg-type]
    names = [each.name for each in declared]
    defaults = {each.name: each.default for each in declared if each.default is not MISSING}
    every_name = set(names)

    def __init__(self: T, /, *ordered: Any, **named: Any) -> None:
        given = dict(zip(names, ordered, strict=False), **named)
        vars(self).update(defaults, **given)
        if vars(self).keys() != every_name or len(given) != len(ordered) + len(named):
            raise TypeError(f"{cls.__name__} takes {', '.join(names)}")

    def __repr__(self: T) -> str:
        shown = (f"{each.name}={getattr(self, each.name)!r}" for each in declared if each.repr)
        return f"{cls.__name__}({', '.join(shown)})"

    def __eq__(self: T, other: object) -> bool:
        return type(other) is type(self) and vars(self) == vars(other)

    def __hash__(self: T) -> int:
        return hash(frozenset(vars(self).items()))

    def __setattr__(self: T, name: str, value: object) -> NoReturn:
        raise FrozenInstanceError(name)

    for method in (__init__, __repr__, __eq__, __hash__, __setattr__):
        setattr(cls, method.__name__, method)
    return cls
