import re
from dataclasses import fields
from pathlib import Path

import pytest

from host.errors import UserError
from host.storage import paths
from host.storage.config import load_settings
from host.storage.settings import Settings


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "c.yaml").write_text(text, encoding)
        return load_settings(tmp_path / "c.yaml")

    return load


def test_the_shipped_config_lists_every_setting_at_its_default():
    assert load_settings() == Settings()
    listed = re.findall(r"^(\w+):", paths.bundled("config.yaml").read_text(), re.MULTILINE)
    assert set(listed) == {"version", *(field.name for field in fields(Settings))}


@pytest.mark.parametrize("field", fields(Settings), ids=lambda field: field.name)
def test_every_setting_refuses_what_it_cannot_be(load, field):
    with pytest.raises(UserError, match=rf"'{field.name}' .*(Use|plain list)"):
        load(f"{field.name}: " + ("[[a]]" if field.name == "lenient" else "[a]"))


def test_a_version_1_config_opens():
    settings = load_settings(Path(__file__).parents[1] / "samples" / "config-v1.yaml")
    assert (settings.clock, settings.wedges, settings.board) == ("off", (100, 250, "bankrupt"), (12, 14, 14, 12))


def test_the_users_own_config_is_found(home):
    home.mkdir()
    (home / "config.yaml").write_text("rounds: 2")
    assert load_settings() == Settings(rounds=2)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", {}),
        ("---\n# nothing\n", {}),
        ("learn_voices: false", {}),
        ("clock: off", {"clock": "off"}),
        ("clock: false", {"clock": "off"}),
        ("Spin-First: Yes", {"spin_first": True}),
        ("minimum_win: $1,000", {"minimum_win": 1000}),
        ("minimum_win: 1000.00", {"minimum_win": 1000}),
        ("lenient: Zoe\u0308", {"lenient": ("Zoë",)}),
        ("lenient: Jo, No", {"lenient": ("Jo", "No")}),
        ("wedges:\n  - 100\n  - 1,000\n  - Lose-a-Turn", {"wedges": (100, 1000, "lose a turn")}),
        ("currency: Pounds.", {"currency": "pounds"}),
        ("currency: €", {"currency": "euros"}),
        ("board: [5, 6]", {"board": (5, 6)}),
        ("input_device: 3", {"input_device": "3"}),
        ('{"rounds": 2}', {"rounds": 2}),
    ],
)
def test_values_as_people_write_them(load, text, expected):
    assert load(text) == Settings(**expected)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_saves_them(load, encoding):
    assert load("lenient: [Zoë]\r\n", encoding).lenient == ("Zoë",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("vowel_cots: 1", "no setting called 'vowel_cots'. Did you mean 'vowel_cost'"),
        ("rounds: 0", "'rounds' cannot be 0. Use a whole number from 1"),
        ("rounds: 2.5", "'rounds' cannot be 2.5"),
        ("minimum_win: 1.000", "'minimum_win' cannot be 1.000. Use a whole number from 0 to 100000, in digits alone"),
        ("wedges: [100, 2.000]", "'wedges' cannot be"),
        ("rounds: true", "'rounds' cannot be true"),
        ("rounds:", "'rounds' cannot be empty"),
        ("parts: 7", "6, 8 or 10"),
        ("letter_seconds: .nan", "'letter_seconds' cannot be"),
        ("wedges: [100, jackpot]", "'wedges' cannot be"),
        ("wedges: [100, 2,500]", "no commas inside"),
        ("wedges: [100, 1,000]", "no commas inside"),
        ("spare_wheel: [bankrupt]", "two different amounts"),
        ("banker: true", "set twice"),
        ("wheel:\n  rounds: 2", "not grouped"),
        ("lenient: [[Jo]]", "plain list"),
        ("lenient: " + "[" * 20_000, "line"),
        ("version: 2", "newer wofhost"),
        ("rounds: 2: 3", "name: value"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_setting_is_named_with_its_file_line_and_fix(load, text, message):
    with pytest.raises(UserError, match=rf"c\.yaml, line 2: .*{re.escape(message)}"):
        load(f"banker: true\n{text}")
