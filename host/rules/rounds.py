"""Opening and closing rounds, and ending the game. The same for both games."""

from host.rules import events as e
from host.rules.blanks import filled, shape_from_lengths, shape_of, uncovered
from host.rules.layout import DoesNotFit, lay_out
from host.rules.puzzle import LONGEST_ANSWER, Puzzle, letter_of, letters_in, tidy_answer
from host.rules.ruling import Refusal, Ruling
from host.rules.state import Expecting, Result, State


def open_round(ruling: Ruling, number: int, starter: int) -> None:
    rules = ruling.state.rules
    setter = (starter - 1) % len(ruling.state.players) if rules.answers == "setter" else None
    ruling.add(e.RoundOpened(number, starter, setter))
    match rules.answers:
        case "pack":
            _set_from_deck(ruling, len(ruling.state.used))
        case "card":
            ruling.add(e.Awaited(Expecting.CARD))
        case "setter":
            ruling.add(e.Awaited(Expecting.SECRET))
        case _:
            ruling.offer_choice()


def pick_card(ruling: Ruling, number: int) -> None:
    state = ruling.state
    if number < 1:
        raise Refusal("no_such_card", number=number)
    if state.rules.answers == "booklet":
        ruling.add(e.PuzzleDescribed(card=number))
        return
    if state.expecting is not Expecting.CARD:
        raise Refusal("card_is_in")
    place = next((place for place, card in enumerate(state.deck) if card.number == number), None)
    if place is None:
        raise Refusal("no_such_card", number=number)
    if place in state.used:
        raise Refusal("card_played", number=number)
    try:
        windows = lay_out(state.deck[place], state.rules.board) if state.rules.is_wheel else ()
    except DoesNotFit:
        raise Refusal("card_does_not_fit", number=number) from None
    _set_from_deck(ruling, place, windows)


def checked_secret(text: str) -> str:
    answer = tidy_answer(text)
    if not letters_in(answer) or any(c.isalpha() and not letter_of(c) for c in answer):
        raise Refusal("secret_needs_letters")
    if len(answer) > LONGEST_ANSWER:
        raise Refusal("too_long", most=LONGEST_ANSWER)
    return answer


def set_secret(ruling: Ruling, text: str) -> None:
    ruling.require(Expecting.SECRET)
    puzzle = Puzzle(checked_secret(text))
    ruling.add(e.PuzzleSet(puzzle, shape_of(puzzle.text)))
    ruling.offer_choice()


def describe(ruling: Ruling, lengths: tuple[int, ...], category: str) -> None:
    state = ruling.state
    if not lengths:
        ruling.add(e.PuzzleDescribed(category=category))
        return
    booklet = state.rules.answers == "booklet"
    if not booklet and state.expecting is not Expecting.SECRET:
        raise Refusal("shape_is_set")
    most = state.rules.board.size if booklet else LONGEST_ANSWER
    if sum(lengths) > most:
        raise Refusal("too_long", most=most)
    if min(lengths) < 1 or sum(lengths) < sum(find.count for find in state.round.finds):
        raise Refusal("too_short")
    ruling.add(e.PuzzleDescribed(shape_from_lengths(lengths), category))
    if not booklet:
        ruling.offer_choice()


def skip(ruling: Ruling) -> None:
    state = ruling.state
    if state.expecting in (Expecting.OPENING, Expecting.CARD, Expecting.SECRET):
        raise Refusal("nothing_to_skip")
    if _deck_is_spent(state):
        raise Refusal("no_other_puzzle")
    open_round(ruling, state.round.number, state.round.starter)


def end_round(ruling: Ruling, winners: tuple[int, ...], amount: int = 0) -> None:
    now = ruling.state.round
    ruling.add(e.RoundEnded(Result(_final_board(ruling.state), winners, amount, now.parts)))
    state = ruling.state
    if now.number < state.rules.rounds and not _deck_is_spent(state):
        open_round(ruling, now.number + 1, (now.starter + 1) % len(state.players))
    else:
        ruling.add(e.GameEnded(_leaders(state)))


def _set_from_deck(ruling: Ruling, place: int, windows: tuple[int, ...] = ()) -> None:
    puzzle = ruling.state.deck[place]
    ruling.add(e.PuzzleSet(puzzle, shape_of(puzzle.text), windows, place))
    ruling.offer_choice()


def _deck_is_spent(state: State) -> bool:
    return state.rules.answers in ("pack", "card") and len(state.used) >= len(state.deck)


def _final_board(state: State) -> str | None:
    now = state.round
    if now.puzzle:
        return now.puzzle.text
    if state.attempt or now.shape is None:
        return state.attempt or None
    return now.shape if state.rules.answers == "booklet" else filled(now.shape, uncovered(now.finds))


def _leaders(state: State) -> tuple[int, ...]:
    if state.rules.is_wheel:
        scores, hosts = [player.bank for player in state.players], 0
    else:
        scores, hosts = [player.wins for player in state.players], sum(not r.winners for r in state.results)
    return tuple(seat for seat, score in enumerate(scores) if score == max(*scores, hosts))
