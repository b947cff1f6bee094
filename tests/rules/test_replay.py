"""A game with a slip and its correction ends as the same game does without the slip."""

import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from host.rules import actions as a
from host.rules.blanks import positions_of
from host.rules.corrections import correct
from host.rules.decide import begin, decide
from host.rules.drawing import part_names
from host.rules.history import History, Step
from host.rules.puzzle import VOWELS, Puzzle
from host.rules.replay import last_move
from host.rules.ruling import Refusal
from host.rules.state import Player, Rules, State
from host.storage import journal_format

ANSWER = "BANANA TREES AND MOSS"
LETTERS = "NTRSDMCFGHJKAEOIU"
"""B is left out, so that its blank is free to be claimed by mistake."""
WAYS = {
    "booklet": {"answers": "booklet", "sit_out_after_looking": False},
    "pack": {},
    "hangman": {"game": "hangman"},
    "setter": {"game": "hangman", "answers": "setter"},
    "teams": {"game": "hangman", "answers": "setter", "teams": True},
}


class Play:
    def __init__(self, *puzzles, names=("Ann", "Bob", "Cy"), **rules):
        deck = tuple(map(Puzzle, puzzles or (ANSWER, "SPARE TYRE", "BLUE MOON")))
        state = State(Rules(parts=part_names(6), **rules), tuple(map(Player, names)), deck)
        self.history = History(state, Step("", begin(state, 0)))

    @property
    def state(self):
        return self.history.state

    def do(self, *actions):
        for action in actions:
            ruled = correct(self.history, action) if isinstance(action, a.Correction) else decide(self.state, action)
            assert not isinstance(ruled, Refusal), (action, ruled)
            self.history = self.history.then(ruled if isinstance(ruled, Step) else Step("", ruled))
        return self

    def make(self, seat, actions):
        """One whole move by this seat, whoever's turn it is. A vowel stays bought even if it cannot be paid for."""
        if self.state.results:
            return
        if self.state.turn != seat or self.state.expecting == "token":
            self.do(a.GiveTurn(seat))
        if isinstance(actions[0], a.Buy) and (short := 250 - self.state.player.money) > 0:
            self.do(a.Adjust(seat, short))
        self.do(*actions)

    def each(self, field):
        return [getattr(player, field) for player in self.state.players]

    @property
    def scores(self):
        now = self.state.finished or self.state.round
        return self.each("money"), self.each("bank"), self.each("wins"), now.finds, now.parts


def letter_move(play, letter, amount):
    told = [] if play.state.round.puzzle else [a.Locate(positions_of(letter, ANSWER))]
    if not play.state.rules.is_wheel:
        return [a.Call(letter), *told]
    return [a.Buy(letter), *told] if letter in VOWELS else [a.Spin(amount), a.Call(letter), *told]


def solution(play, right):
    if play.state.round.puzzle:
        return [a.Solve(ANSWER if right else f"wrong {play.history.length}")]
    return [a.Solve(f"guess {play.history.length}"), a.Judge(right, insists=True)]


def some_move(play, rng, letters):
    chance, state = rng.random(), play.state
    if chance < 0.25 and state.rules.is_wheel:
        return [a.Spin(rng.choice(("bankrupt", "bankrupt", "lose a turn", "free spin")))]
    if chance < 0.3:
        return solution(play, right=False)
    poor = state.rules.is_wheel and state.player.money < 250
    letter = rng.choice([letter for letter in letters if not (poor and letter in VOWELS)])
    letters.remove(letter)
    return letter_move(play, letter, rng.choice((100, 300, 500)))


def slip(kind, play, rng, letters):
    """The seat and move as they should have been, then as they were taken, and the correction."""
    seat, others = play.state.turn, [other for other in play.state.guessers if other != play.state.turn]
    letter, other = (letters.pop(rng.randrange(len([c for c in letters if c not in VOWELS]))) for _ in range(2))
    true = letter_move(play, letter, 400)
    match kind:
        case "places":
            places = true[-1].numbers
            wrong = rng.choice([(*places, 1), *([(), places[1:]] if places else [])])
            return seat, true, [*true[:-1], a.Locate(wrong)], a.Mend(letter, true[-1])
        case "amount":
            return seat, true, letter_move(play, letter, rng.choice((100, 900))), a.FixSpin(400, letter)
        case "letter":
            return seat, true, letter_move(play, other, 400), a.FixLetter(letter)
        case "player":
            return (tom := rng.choice(others)), true, true, a.FixPlayer(tom)
    return seat, solution(play, right=True), solution(play, right=False), a.AcceptSolution()


SLIPS = [
    *(("places", way) for way in ("booklet", "setter", "teams")),
    *(("amount", way) for way in ("booklet", "pack")),
    *((kind, way) for kind in ("letter", "player", "ruling") for way in WAYS),
]


@pytest.mark.parametrize(("kind", "way"), SLIPS)
def test_a_slip_and_its_correction_leave_the_scores_of_the_game_without_it(kind, way):
    met = Counter()
    for seed in range(70):
        rng, letters = random.Random(seed), list(LETTERS)
        slipped, right = Play(**WAYS[way]), Play(**WAYS[way])

        def play_on(moves, but_solutions=False, rng=rng, letters=letters, slipped=slipped, right=right):
            for _ in range(moves):
                if slipped.state.expecting == "token":
                    answer = a.DecideToken(rng.random() < 0.5)
                    for play in (slipped, right):
                        play.do(*[answer] * (play.state.expecting == "token"))
                if slipped.state.results or len(set(letters) - VOWELS) < 3:
                    return
                seat, move = slipped.state.turn, some_move(slipped, rng, letters)
                if slipped.state.spent_token and not isinstance(move[0], a.Spin):
                    move = [a.Spin("lose a turn")]
                if not (but_solutions and isinstance(move[0], a.Solve)):
                    slipped.do(*move)
                    right.make(seat, move)

        for play in (slipped, right) if slipped.state.expecting == "secret" else ():
            play.do(a.GiveLengths(tuple(map(len, ANSWER.split()))))
        play_on(rng.randrange(4))
        if slipped.state.expecting == "token" or slipped.state.spent_token:
            slipped.do(a.GiveTurn(slipped.state.turn))
        seat, true, taken, correction = slip(kind, slipped, rng, letters)
        slipped.do(*taken)
        right.make(seat, true)
        if kind not in ("letter", "player"):  # those are about the last move
            play_on(rng.randrange(9), but_solutions=kind == "ruling")
        before = slipped.history
        slipped.do(correction)
        assert slipped.history.before is before
        if kind == "letter" and not slipped.state.round.puzzle:
            slipped.do(true[-1])
        assert slipped.scores == right.scores, seed
        met["changed"] += slipped.state.players != before.state.players or slipped.state.round != before.state.round
        if kind in ("letter", "player", "ruling"):
            assert (slipped.state.turn, slipped.state.expecting) == (right.state.turn, right.state.expecting), seed
        if not slipped.state.results:
            last = slipped.state.turn, solution(slipped, right=True)
            for play in (slipped, right):
                play.do(a.GiveTurn(last[0])).make(*last)
            assert slipped.scores == right.scores, seed
    assert met["changed"] > 15 or (kind == "player" and WAYS[way].get("game"))


def booklet(*actions):
    return Play(answers="booklet").do(*actions)


R_TWICE = (a.Spin(300), a.Call("R"), a.Locate((4, 19)))
T_MISSED = (a.Spin(500), a.Call("T"), a.Locate())


def test_a_miss_that_was_a_hit_gives_the_turn_back_until_the_next_player_has_moved():
    mend = a.Mend("T", a.Locate((7,)))
    assert booklet(*T_MISSED, mend).state.turn == 0
    assert booklet(*T_MISSED, a.Spin(300), mend).state.turn == 1
    assert booklet(*T_MISSED, a.Pass(), mend).state.turn == 2


def test_a_token_spent_on_a_miss_that_was_a_hit_comes_back():
    play = booklet(a.Spin("free spin"), *T_MISSED, a.DecideToken(True), *R_TWICE, a.Mend("T", a.Locate((7,))))
    assert (play.each("money"), play.each("tokens")) == ([1100, 0, 0], [1, 0, 0])


def test_what_the_table_has_changed_since_stands():
    play = booklet(*R_TWICE, a.Adjust(0, -500), a.AddPlayer("Dad"), a.Adjust(1, 50), a.SetCurrency("pounds"))
    play.do(a.Mend("R", a.Locate((4,))))
    assert (play.each("money"), play.state.rules.currency) == ([0, 50, 0, 0], "pounds")
    assert play.do(a.RemovePlayer(0), a.Mend("R", a.Locate((4, 5, 6)))).each("money") == [0, 50, 0, 0]


def test_a_round_that_has_just_ended_is_banked_afresh_until_the_next_has_a_move():
    play = booklet(*R_TWICE, a.Solve("rare"), a.Judge(True), a.Adjust(1, 50, in_bank=True), a.FixSpin(400))
    assert (play.each("bank"), play.state.round.number, play.state.turn) == ([800, 50, 0], 2, 1)
    assert correct(play.do(a.Spin("lose a turn")).history, a.Mend("R", a.Locate((4,)))).reason == "letter_not_told"


def test_a_solution_given_to_another_player_changes_who_has_won_the_game():
    play = Play(rounds=1).do(a.Spin(300), a.Call("N"), a.Solve(), a.Solve(ANSWER), a.FixPlayer(2))
    assert (play.each("bank"), play.state.winners) == ([0, 0, 500], (2,))
    assert last_move(play.history).seat == 2


def test_a_drawing_finished_by_mistake_is_opened_again():
    play = Play(game="hangman", answers="setter", rounds=1).do(a.GiveLengths((3,)))
    play.do(*(action for letter in "ABCDEF" for action in (a.Call(letter), a.Locate())))
    assert play.state.winners == (2,)
    play.do(a.Mend("A", a.Locate((2,))))
    assert (play.state.expecting, len(play.state.round.parts), play.each("wins")) == ("letter", 5, [0, 0, 0])


def test_a_miscounted_word_keeps_each_letter_in_its_place():
    play = Play(game="hangman", answers="setter").do(a.GiveLengths((3, 2)), a.Call("T"), a.Locate(places=((2, 2),)))
    now = play.do(a.FixLengths((4, 2))).state.round
    assert (now.shape, now.finds[0].positions) == ("____ __", (6,))
    assert correct(play.history, a.FixLengths((4, 1))).reason == "letter_is_past_the_end"


def test_a_shouted_answer_is_taken_back_and_the_money_kept():
    play = Play().do(a.Spin(100), a.Call("N"), a.Pass(), a.Spin(300), a.Call("S"), a.Solve(ANSWER), a.VoidSolution())
    state = play.state
    assert (play.each("money"), play.each("bank"), state.results) == ([300, 900, 0], [0, 0, 0], ())
    assert (state.round.puzzle.text, state.round.number, state.turn) == ("SPARE TYRE", 1, 1)


def test_television_rounds_are_corrected_too():
    toss_up = Play(show=True).do(a.Uncover(), a.Buzz(1), a.Solve("wrong"), a.Uncover(), a.AcceptSolution())
    assert (toss_up.each("bank"), toss_up.state.turn) == ([0, 1000, 0], 1)
    assert (toss_up.do(a.FixPlayer(2)).each("bank"), toss_up.state.turn) == ([0, 0, 1000], 2)
    final = Play().do(a.CallRound("final_spin"), a.Spin(300), a.Call("N"), a.Call("S"), a.FixSpin(400))
    assert (final.each("money"), final.state.turn) == ([4200, 4200, 0], 1)
    wild = booklet(a.Spin("wild card"), a.Call("S"), a.Locate((1,)), *R_TWICE, a.UseWildCard(), a.Call("N"))
    assert wild.do(a.Locate((9,)), a.FixSpin(400)).each("money") == [500 + 800 + 400, 0, 0]
    assert wild.do(a.Mend("R", a.Locate())).each("money") == [500 + 400, 0, 0]


def test_a_mend_in_a_version_2_save_holds_through_another_correction():
    history = journal_format.replay((Path(__file__).parents[1] / "samples/game-v2-mended.jsonl").read_bytes()).history
    play, was = Play(), history.state.round
    play.history = history
    play.do(a.Call("Q"), a.Locate(), a.Mend("Q", a.Locate((1,))))
    assert replace(play.state.round, finds=play.state.round.finds[:-1], called=was.called) == was
