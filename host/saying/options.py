"""Tells the table of an option that has been set, in the same words before a game and during one."""

from host.rules.state import ALL_ROUNDS
from host.saying.narrator import Narrator


def tell_option(out: Narrator, option: str, value: object, game: str | None = None) -> None:
    sentences = {
        "rounds": "every_puzzle" if value == ALL_ROUNDS else "rounds_set",
        "level": "level_set" if value else "any_topic",
        "category": "category_set" if value else "any_topic",
        "answers": f"using_{value}",
        "teams": "together" if not value else "in_wheel_teams" if game == "wheel" else "in_teams",
        "everyone": "everyone_plays",
        "has_wheel": "own_wheel" if value else "no_wheel",
        "booklet_holder": "holder_on" if value else "holder_off",
        "show": "the_show",
        "clock": "clock_off" if value == "off" else "clock_on",
        "bankrupts": "bankrupts_on" if value else "bankrupts_off",
        "currency": "currency_set",
        "minutes": "minutes_set" if value else "minutes_off",
    }
    out.say(sentences.get(option, f"{option}_{value}"), **{option: value})
