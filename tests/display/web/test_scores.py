"""Who is shown to have won, and with what."""

from host.display.web.scene import scene
from tests.evening import Evening, write_pack

PLAYERS = ("Ann", "Bob")


def drawn(evening):
    return scene(evening.report, just_spun=False)


def test_a_lost_bonus_round_reads_as_lost(tmp_path):
    pack = write_pack(tmp_path, ["TEA POT", "RAIN OR SHINE", "CAMP FIRE"])
    evening = Evening("wheel", screen=True, players=PLAYERS, rounds=1, show=True, **pack)
    evening.click("ready", "Ann buzzes", "tea pot", "ready", "solve rain or shine", "ready", *"CMPA", "give up", "yes")
    page = drawn(evening)
    assert page["verdict"] == "No prize, but Ann wins the game"
    assert [(banner["look"], banner["label"]) for banner in page["banners"]] == [("lost", "Not solved.")]


def test_nobody_wins_with_nothing():
    page = drawn(Evening("wheel", screen=True, players=PLAYERS, first="Ann").click("end the game", "yes"))
    assert (page["verdict"], [card["role"] for card in page["players"]]) == ("Nobody wins this time", ["", ""])


def test_money_given_before_the_first_spin_shows():
    evening = Evening("wheel", screen=True, players=PLAYERS).click("900", "300")
    cards = drawn(evening.click("give Ann 200", "yes", "give Bob 100 in the bank", "yes"))["players"]
    assert [(card["score"], card["bank"]) for card in cards] == [("$200", "$0"), ("spun $300", "$100")]
