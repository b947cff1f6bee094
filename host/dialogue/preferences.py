"""Changes how the host talks: louder, slower, shorter and so on."""

from typing import Any

from host.dialogue.stage import ExchangeAt, GameStage
from host.requests import Intent
from host.rules.events import PreferenceChanged
from host.rules.history import Step
from host.saying.narrator import Narrator, Preferences

_VOLUMES = (0.12, 0.2, 0.3, 0.45, 0.7, 1.0, 1.5, 2.2)
_RATES = (0.5, 0.6, 0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0)
_STEPS = {
    "louder": ("volume", _VOLUMES, +1),
    "quieter": ("volume", _VOLUMES[::-1], -1),
    "faster": ("voice_rate", _RATES, +1),
    "slower": ("voice_rate", _RATES[::-1], -1),
}
_SWITCHES: dict[str, tuple[str, str | bool, str]] = {
    "talk less": ("style", "brief", "style_brief"),
    "talk more": ("style", "full", "style_full"),
    "play by ear": ("by_ear", True, "by_ear_on"),
    "stop playing by ear": ("by_ear", False, "by_ear_off"),
}


def change(exchange: ExchangeAt[Any], intent: Intent) -> None:
    """Change how the host talks, and say so. In a game that is a step, so that undo takes it back."""
    was, stage = exchange.out.preferences, exchange.stage
    name = _adjust(exchange.out, intent.line)
    exchange.update(settings=stage.settings._replace(preferences=exchange.out.preferences))
    if name and isinstance(stage, GameStage):
        exchange.update(history=stage.history.then(Step(intent.line, (PreferenceChanged(name, getattr(was, name)),))))


def _adjust(out: Narrator, line: str) -> str | None:
    """Change the narrator's preferences as a plain line asks, and say so. Return the name of any that changed."""
    was: Preferences = out.preferences
    if line in _SWITCHES:
        name, setting, sentence = _SWITCHES[line]
        out.preferences = with_value(was, name, setting)
        out.say(sentence)
        return name if out.preferences != was else None
    name, steps, direction = _STEPS[line]
    value = next((step for step in steps if (step - getattr(was, name)) * direction > 0), None)
    if value is None:
        out.say(f"{line}_limit")
        return None
    out.preferences = with_value(was, name, value)
    out.say("hows_this")
    return name


def with_value(preferences: Preferences, name: str, value: float | str) -> Preferences:
    changes: dict[str, Any] = {name: value}
    return preferences._replace(**changes)
