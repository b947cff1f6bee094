"""One player sets the puzzle: typed unseen, or kept in their head and answered letter by letter."""

from dataclasses import replace

from host.rules import actions as a
from host.rules import events as e
from host.rules.blanking import BLANKED, blanked
from host.rules.blanks import is_full, places, positions_of, shape_of
from host.rules.puzzle import ALPHABET, BLANK, LONGEST_ANSWER, Puzzle, letter_of, letters_in, tidy_answer
from host.rules.ruling import Refusal, Ruling
from host.rules.sources.base import AnswerSource, checked_find, checked_shape
from host.rules.state import Expecting, Find, Round, State


class SetterSource(AnswerSource):
    has_setter = True
    table_tells = True
    extras = (a.GiveLengths, a.NameCategory, a.Mend)

    def deal(self, ruling: Ruling) -> bool:
        ruling.add(e.Awaited(Expecting.SECRET))
        return False

    def describe(self, ruling: Ruling, action: a.Description) -> bool:
        match action:
            case a.SetSecret(text):
                ruling.require(Expecting.SECRET)
                answer, category = _checked_secret(text), ruling.state.round.category
                puzzle = Puzzle(answer, category and (blanked(category, answer) or BLANKED))
                ruling.add(e.PuzzleSet(puzzle, shape_of(puzzle.text)))
            case a.GiveLengths() if ruling.state.expecting is not Expecting.SECRET:
                raise Refusal("shape_is_set")
            case a.GiveLengths(lengths):
                ruling.add(e.PuzzleDescribed(checked_shape(ruling.state.round, lengths, LONGEST_ANSWER)))
            case _:
                return super().describe(ruling, action)
        return True

    def locate(self, state: State, told: a.Locate, known: Find | None = None) -> Find:
        now = state.round
        if told.how_many:
            raise Refusal("needs_positions")
        blanks = (now.shape or "").count(BLANK)
        positions = told.numbers or [_position(now, place) for place in told.places]
        find = checked_find(now, positions, 0, blanks, "blank", known)
        if len(now.called) == len(ALPHABET) and sum(each.count for each in (*now.finds, find)) < blanks:
            raise Refusal("blanks_left_over")
        return find

    def recount(self, now: Round, lengths: tuple[int, ...]) -> tuple[str, tuple[Find, ...]]:
        """Return the new shape, in which each letter keeps its place in its word unless the words were miscounted."""
        shape, old = checked_shape(now, lengths, LONGEST_ANSWER), now.shape or ""
        was, new = places(old), places(shape)
        moved = {place: position for position, place in enumerate(new, 1)}
        if len(lengths) != len(old.split()):
            moved = dict(zip(was, range(1, len(new) + 1), strict=False))
        for find in now.finds:
            if any(was[position - 1] not in moved for position in find.positions):
                raise Refusal("letter_is_past_the_end", letter=find.letter)
        return shape, tuple(
            replace(find, positions=tuple(moved[was[n - 1]] for n in find.positions)) for find in now.finds
        )

    def check_verdict(self, state: State, right: bool) -> None:
        fits = _fits_board(state.round, state.attempt)
        if right and not fits:
            raise Refusal("contradicts_board")
        if fits and not right and is_full(state.round):
            raise Refusal("matches_board")


def _checked_secret(text: str) -> str:
    answer = tidy_answer(text)
    if not letters_in(answer) or any(c.isalpha() and not letter_of(c) for c in answer):
        raise Refusal("secret_needs_letters")
    if len(answer) > LONGEST_ANSWER:
        raise Refusal("too_long", most=LONGEST_ANSWER)
    return answer


def _position(now: Round, place: tuple[int, int]) -> int:
    known = places(now.shape or "")
    if place not in known:
        raise Refusal("no_such_place", word=place[0], number=place[1])
    return known.index(place) + 1


def _fits_board(now: Round, solution: str) -> bool:
    """Return True if a solution agrees with the lengths and with every answer that the setter gave."""
    return len(letters_in(solution)) == (now.shape or "").count(BLANK) and all(
        positions_of(find.letter, solution) == find.positions for find in now.finds
    )
