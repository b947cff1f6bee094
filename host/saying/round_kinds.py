"""What is said differently in each kind of round."""

from dataclasses import dataclass

from host.rules.state import BONUS, FINAL_SPIN, REGULAR, TOSS_UP


@dataclass(frozen=True)
class Wording:
    """Each text is the key of a sentence, or the name of a tune."""

    title: str | None = None
    """Said in place of the round's number."""
    tune: str | None = None
    winning_tune: str = "hit"
    explanation: str | None = None
    start: str | None = None
    """The sentence that names who starts."""
    first_solution: str = "ask_solution"
    wrong_solution: str = "wrong_solution"
    sat_out: str = "sat_out"
    prize: str | None = None
    nobody_wins: str | None = "round_to_nobody"
    runs_by_itself: bool = False
    """The host plays on unasked, so it starts only on "ready"."""
    tells_wild_cards: bool = False
    offers_giving_up: bool = False


WORDING = {
    REGULAR: Wording(start="starts", tells_wild_cards=True),
    FINAL_SPIN: Wording(tune=FINAL_SPIN),
    TOSS_UP: Wording(
        title="round_toss_up",
        tune=TOSS_UP,
        explanation="toss_up",
        sat_out="out_of_toss_up",
        runs_by_itself=True,
        offers_giving_up=True,
    ),
    BONUS: Wording(
        title="round_bonus",
        tune=BONUS,
        winning_tune="prize",
        first_solution="ask_bonus_solution",
        wrong_solution="wrong_try",
        prize="prize_was",
        nobody_wins=None,
        offers_giving_up=True,
    ),
}
