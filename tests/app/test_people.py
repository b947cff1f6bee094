"""One person is one seat and one line of the tally, and what they need stays with them."""

from dataclasses import replace

import pytest

from host.dialogue import stock
from host.dialogue.stage import Reply
from host.rules import actions as a
from host.saying.speech import Speech
from tests.evening import ANN_AND_BOB, Evening, write_pack
from tests.game import ANSWERS

BACK = ("back to the last game", "yes")
HANGMAN = ("play hangman", "yes")


@pytest.fixture
def options(tmp_path):
    return ANN_AND_BOB | write_pack(tmp_path, ANSWERS)


def wins(evening):
    return evening.json["table"]["tally"]["wins"]


def solved(evening):
    return evening.type(f"solve {evening.table.state.round.puzzle.text}")


def with_child(evening, seat):
    return evening.act(*stock.make_child(evening.table.state, evening.table.settings.library, seat))


def together(evening):
    return evening.act(*stock.seat_everyone(evening.table.state, evening.table.settings.library))


def as_last_time(evening):
    reply = Reply(evening.table, "accepted", Speech(), effect="same_as_last_time")
    evening.loop.announce(reply := evening.session.settle(reply))
    return reply


class TestIdentity:
    def test_a_rename_in_one_game_reaches_the_other(self, options):
        evening = Evening("wheel", **options).type("add Dad", "yes", *HANGMAN, *BACK, "rename Dad to Tom", "yes")
        assert evening.restart().type(*BACK).each("name") == ["Ann", "Bob", "Tom"]

    def test_two_people_may_swap_names(self, options):
        evening = Evening("wheel", **options).type("300 R", *HANGMAN)
        evening.type("rename Ann to Jo", "yes", "rename Bob to Ann", "yes", "rename Jo to Bob", "yes", *BACK)
        assert evening.each("name") == ["Bob", "Ann"]
        assert evening.each("round") == [600, 0]

    def test_a_newcomer_with_a_name_that_was_given_up_is_someone_else(self, options):
        evening = Evening("hangman", **options).type("solve rain or shine", "rename Bob to Rob", "yes", "yes")
        assert wins(evening.type("add Bob", "yes")) == {"Ann": 1, "Rob": 1, "Bob": 0}

    def test_a_misheard_name_that_is_put_right_is_the_same_person(self, options):
        evening = Evening("hangman", **options).type("solve rain or shine", "play wheel", "Ann starts", "yes")
        evening.type("add Rob", "yes", "give Rob 300 in the bank", "yes", "remove Bob", "yes", *HANGMAN)
        evening.type("rename Rob to Bob", "yes", *BACK)
        assert evening.each("name") == ["Ann", "Bob"]
        assert evening.each("bank") == [0, 300]
        assert wins(evening) == {"Ann": 1, "Bob": 1}

    @pytest.mark.parametrize("lines", [("300",), ("300 R",), ("solve a cat",)])
    def test_going_back_seats_those_who_were_chosen_on_the_set_up_page(self, lines):
        evening = Evening("wheel", players=("Ann", "Bob", "Cy"), first="Bob", answers="booklet", screen=True)
        evening.type(*lines, "set up", "yes").submit({"game": "hangman", "players": ["Ann", "Di", "Ed"]}).type(*BACK)
        assert evening.each("name") == ["Ann", "Di", "Ed"]
        assert evening.state["turn"] in ("Ann", "Di", "Ed")

    def test_even_when_both_tables_are_full(self):
        first = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
        second = ["Ann", "Ivy", "Jo", "Kit", "Lu", "Mo", "Ned", "Oz"]
        evening = Evening("wheel", players=tuple(first), first="Bo", screen=True).type("set up", "yes")
        assert evening.submit({"game": "hangman", "players": second}).type(*BACK).each("name") == second

    def test_two_newcomers_are_not_welcomed_back(self, options):
        assert "back" not in Evening("wheel", **options).type("add Mum and Dad", "yes").say


class TestNeeds:
    @pytest.mark.parametrize("way", ["asked for", "a flag"])
    def test_by_ear_holds_through_a_restart_but_not_into_another_evening(self, options, way):
        evening = Evening("wheel", settings={"by_ear": way == "a flag"}, **options)
        evening = evening.type("play by ear" if way == "asked for" else "score", "quit").restart()
        assert evening.session.preferences.by_ear
        evening.close()
        assert not Evening("wheel", **options).session.preferences.by_ear

    def test_a_child_gets_short_words_and_a_snowman_in_every_game(self):
        evening = with_child(Evening("hangman", **ANN_AND_BOB), 1)
        for _ in range(2):
            state = evening.table.state
            assert [(each.child, each.lenient) for each in evening.table.view.players] == [(False, False), (True, True)]
            assert state.rules.drawing == "snowman"
            assert all(each.text.isalpha() and 3 <= len(each.text) <= 6 for each in state.deck)
            assert state.round.puzzle in state.deck
            evening = solved(evening).restart().type("yes")

    def test_those_go_when_she_does_and_return_with_her(self):
        evening = Evening("hangman", children=("Bob",), **ANN_AND_BOB).type("remove Bob", "yes", "new game", "yes")
        assert evening.table.state.rules.drawing == "gallows"
        assert evening.table.settings.pack is None
        assert evening.type("add Bob", "yes").table.state.players[1].child
        assert evening.table.state.rules.drawing == "snowman"

    def test_a_list_and_a_drawing_that_were_asked_for_stay(self, options):
        evening = with_child(Evening("hangman", drawing="gallows", **options), 1)
        assert evening.table.state.round.puzzle.text == "RAIN OR SHINE"
        assert evening.table.state.rules.drawing == "gallows"

    def test_they_reach_a_game_that_is_gone_back_to(self, options):
        evening = with_child(Evening("wheel", **options).type("300 R", *HANGMAN), 1)
        state = evening.act(a.SetWheel(False), a.SetBookletHolder(True)).restart().type(*BACK).table.state
        assert state.players[1].child
        assert not state.rules.has_wheel
        assert state.rules.booklet_holder

    def test_a_room_of_any_size_is_one_seat_and_one_puzzle_follows_another(self):
        evening = Evening("hangman", everyone=True, players=tuple(f"Player {number}" for number in range(1, 31)))
        for _ in range(12):
            solved(evening)
        assert evening.each("name") == ["Everyone"]
        assert evening.state["round"] == 13
        assert evening.restart().type("play wheel", "yes").table.view.everyone

    def test_a_room_that_comes_together_in_mid_game_goes_on_too(self):
        evening = together(Evening("wheel", **ANN_AND_BOB).type(*HANGMAN))
        for _ in range(15):
            solved(evening)
        assert evening.each("wins") == [15]
        assert evening.type(*BACK).each("name") == ["Everyone"]
        assert not evening.type("new game with Jo and Al", "yes").table.view.everyone

    def test_a_room_with_a_child_in_it_keeps_her_words(self):
        evening = together(Evening("hangman", children=("Bob",), **ANN_AND_BOB)).type("new game", "yes")
        assert evening.table.state.rules.drawing == "snowman"
        assert max(len(puzzle.text) for puzzle in evening.table.state.deck) <= 6

    def test_the_set_up_page_takes_them_and_shows_them_again(self):
        facts = {"children": ["Poppy"], "no_wheel": True, "booklet_holder": True}
        evening = Evening(screen=True).submit({"game": "wheel", "players": ["Mum", "Poppy"]} | facts)
        values = evening.type("set up", "yes").report.setup.values
        assert {name: values[name] for name in facts} == facts | {"children": ("Poppy",)}
        evening.submit({"game": "hangman", "players": ["Mum", "Poppy"], "children": []})
        assert not any(player.child or player.lenient for player in evening.table.state.players)
        evening.type("set up", "yes").submit({"game": "hangman", "players": [], "everyone": True})
        assert evening.each("name") == ["Everyone"]


class TestSameAsLastTime:
    def test_it_starts_a_new_evening_with_the_last_ones_people_needs_and_options(self):
        last = Evening("hangman", players=("Gran", "Poppy"), children=("Poppy",), rounds=1, has_wheel=False)
        solved(last.type("play by ear", "go easy on Gran", "rename Gran to Nan", "yes", "use pounds")).type(
            "no"
        ).close()
        evening = Evening(screen=True)
        assert evening.table.last_time == ("hangman", ("Nan", "Poppy"))
        as_last_time(evening)
        state, was = evening.table.state, last.table.state
        assert state.rules == was.rules
        assert state.players == tuple(replace(player, wins=0) for player in was.players)
        assert state.round.puzzle != was.round.puzzle
        assert evening.session.preferences.by_ear
        assert evening.json["table"]["tally"] == {"games": 0, "wins": {"Nan": 0, "Poppy": 0}, "host": 0}

    def test_what_is_asked_for_today_wins(self, tmp_path):
        Evening("hangman", players=("Lions", "Tigers"), teams=True, category="Animal").close()
        as_last_time(evening := Evening(**write_pack(tmp_path, ANSWERS)))
        assert evening.each("name") == ["Lions", "Tigers"]
        assert evening.table.state.round.puzzle.text == "RAIN OR SHINE"

    def test_a_script_is_not_offered_it_and_gets_none_of_last_weeks_needs(self):
        solved(Evening("hangman", children=("Bob",), **ANN_AND_BOB)).type("no").close()
        evening = Evening()
        assert evening.table.last_time is None
        assert not evening.type("hangman", "Ann and Bob").table.state.has_child

    def test_it_is_refused_with_no_last_evening(self):
        assert as_last_time(Evening()).refusal == "no_last_time"

    def test_and_if_the_pack_has_gone(self, options, tmp_path):
        solved(Evening("hangman", **options)).type("no").close()
        (tmp_path / "evening.json").unlink()
        assert as_last_time(Evening()).refusal == "cannot_start"
