"""What the table tells a host that does not know the answer, checked against what it has said before."""

from host.rules.actions import Locate
from host.rules.blanks import places, positions_of, uncovered
from host.rules.puzzle import ALPHABET, BLANK, letters_in
from host.rules.ruling import Refusal
from host.rules.state import Find, Round, State


def find_from(state: State, told: Locate) -> Find:
    now = state.round
    booklet = state.rules.answers == "booklet"
    if told.how_many and not booklet:
        raise Refusal("needs_positions")
    room = now.shape.count(BLANK) if now.shape else state.rules.board.size
    positions = told.numbers or tuple(_position(now, place, booklet) for place in told.places)
    _check_free(now, positions, state.rules.board.size if booklet else room, "window" if booklet else "blank")
    count = told.how_many or len(positions)
    hidden = room - sum(find.count for find in now.finds)
    if count > hidden:
        raise Refusal("too_many", hidden=hidden)
    if count < hidden and now.shape and not booklet and len(now.called) == len(ALPHABET):
        raise Refusal("blanks_left_over")
    return Find(now.called[-1], count, tuple(sorted(positions)))


def fits_board(now: Round, solution: str) -> bool:
    """Whether a solution agrees with the lengths and with every answer that the setter gave."""
    return len(letters_in(solution)) == (now.shape or "").count(BLANK) and all(
        positions_of(find.letter, solution) == find.positions for find in now.finds
    )


def is_full(now: Round) -> bool:
    return now.shape is not None and sum(find.count for find in now.finds) == now.shape.count(BLANK)


def _position(now: Round, place: tuple[int, int], booklet: bool) -> int:
    if booklet:
        raise Refusal("needs_windows")
    known = places(now.shape or "")
    if place not in known:
        raise Refusal("no_such_place", word=place[0], number=place[1])
    return known.index(place) + 1


def _check_free(now: Round, positions: tuple[int, ...], last: int, thing: str) -> None:
    taken = uncovered(now.finds)
    for position in positions:
        if not 1 <= position <= last:
            raise Refusal(f"no_such_{thing}", number=position, last=last)
        if position in taken:
            raise Refusal(f"{thing}_taken", number=position, letter=taken[position])
        if positions.count(position) > 1:
            raise Refusal("said_twice", number=position)
