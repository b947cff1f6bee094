"""Louder, slower, shorter: changing how the host talks."""

from typing import Any

from host.requests import Kind
from host.saying.narrator import Narrator, Preferences

_VOLUMES = (0.12, 0.2, 0.3, 0.45, 0.7, 1.0, 1.5, 2.2)
_RATES = (0.5, 0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)
_STEPS = {
    Kind.LOUDER: ("volume", _VOLUMES, +1),
    Kind.QUIETER: ("volume", _VOLUMES[::-1], -1),
    Kind.FASTER: ("voice_rate", _RATES, +1),
    Kind.SLOWER: ("voice_rate", _RATES[::-1], -1),
}
_SWITCHES: dict[Kind, tuple[str, str | bool, str]] = {
    Kind.TALK_LESS: ("style", "brief", "style_brief"),
    Kind.TALK_MORE: ("style", "full", "style_full"),
    Kind.BY_EAR: ("by_ear", True, "by_ear_on"),
    Kind.BY_SIGHT: ("by_ear", False, "by_ear_off"),
}


def adjust(out: Narrator, kind: Kind) -> str | None:
    """Changes the narrator's preferences, and says so. Returns the name of the one that changed, if any did."""
    was: Preferences = out.preferences
    if kind in _SWITCHES:
        name, setting, sentence = _SWITCHES[kind]
        out.preferences = with_value(was, name, setting)
        out.say(sentence)
        return name if out.preferences != was else None
    name, steps, direction = _STEPS[kind]
    value = next((step for step in steps if (step - getattr(was, name)) * direction > 0), None)
    if value is None:
        out.say(f"{kind.value}_limit")
        return None
    out.preferences = with_value(was, name, value)
    out.say("hows_this")
    return name


def with_value(preferences: Preferences, name: str, value: float | str) -> Preferences:
    changes: dict[str, Any] = {name: value}
    return preferences._replace(**changes)
