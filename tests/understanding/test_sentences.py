import re
from pathlib import Path

import pytest
import yaml

from host.rules.puzzle import ALPHABET
from host.rules.state import Expecting
from host.saying.narrator import sentences

ROOT = Path(__file__).parents[2]
SOURCE = "\n".join(path.read_text("utf-8") for path in (ROOT / "host").rglob("*.py"))


def test_every_refusal_has_a_line():
    reasons = set(re.findall(r'(?:Refusal|\.refuse|\.say)\(\s*"(\w+)"', SOURCE))
    assert len(reasons) > 80
    assert reasons <= sentences()["say"].keys()


@pytest.mark.parametrize("expecting", Expecting)
def test_every_moment_has_help_and_a_reason_to_refuse(expecting):
    assert {f"help_{expecting}", f"owes_{expecting}"} <= sentences()["say"].keys()


def test_brief_lines_stand_in_for_full_ones():
    assert sentences()["brief"].keys() <= sentences()["say"].keys()


def test_every_letter_has_a_word_that_starts_with_it():
    assert "".join(sentences()["words"][letter][0].upper() for letter in ALPHABET) == ALPHABET


@pytest.mark.parametrize(
    "path",
    [ROOT / "config.yaml", *ROOT.glob("host/**/*.yaml"), *ROOT.glob("models/*.yaml")],
    ids=lambda path: path.name,
)
def test_shipped_yaml_reads_the_same_without_libyaml(path):
    text = path.read_text("utf-8")
    assert yaml.load(text, yaml.BaseLoader) == yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
