from dataclasses import FrozenInstanceError, replace

import pytest

from host.rules.events import Buzzed, SatOut, Slipped


def test_events_are_equal_by_kind_and_fields():
    assert Slipped("late") == Slipped(text="", reason="late") == replace(Slipped("early"), reason="late")
    assert len({Slipped("late"), Slipped(text="", reason="late"), Slipped("early")}) == 2
    assert Buzzed(1) != SatOut(1)


def test_a_secret_field_is_not_shown():
    assert repr(Slipped("wrong", text="ZEBRA")) == "Slipped(reason='wrong', letter='')"


def test_an_event_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Buzzed(1).seat = 2


@pytest.mark.parametrize(("ordered", "named"), [((), {}), ((1, 2), {}), ((1,), {"seat": 1}), ((1,), {"chair": 1})])
def test_wrong_arguments_are_refused(ordered, named):
    with pytest.raises(TypeError, match="takes seat"):
        Buzzed(*ordered, **named)
