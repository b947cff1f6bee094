"""Drawing more puzzles from the pack in the middle of a game: for a level, a topic, or because the deck is short."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

from host.errors import UserError
from host.rules import actions as a
from host.rules.puzzle import Puzzle
from host.rules.ruling import Refusal
from host.rules.state import EVERYONE, LEVELS, MOST_ROUNDS, State
from host.saying.narrator import listed
from host.text import sanitize
from host.understanding.tokens import words_of

SPARE_PUZZLES = 10
"""Dealt beyond the rounds and saved with the game, so that it needs its pack as little as may be."""
_HANDFUL = 5


class Library:
    """The game's pack. This one is empty; the app's reads the pack when first asked, and may raise UserError."""

    def puzzles(self, beside_cards: bool = False) -> Sequence[Puzzle]:
        """Return them in playing order. `beside_cards` takes another pack's, since this one's are on the table."""
        return ()

    def topics(self) -> Sequence[str]:
        """Return the categories, quickly enough to be asked at every reply. There are none if the pack has gone."""
        return topics_of(self.puzzles())

    def of(self, pack: str | None, has_child: bool = False) -> "Library":
        """Return the library of a built-in pack. With None it is the game's own or, failing that, a child's."""
        return self

    @property
    def is_for_children(self) -> bool:
        return False

    def cards(self) -> Sequence[Puzzle]:
        return ()

    def missed(self) -> Sequence[Puzzle]:
        """Return the puzzles that were missed when they were last played. This reads the saved games."""
        return ()


def chosen(puzzles: Iterable[Puzzle], level: str | None, category: str | None) -> list[Puzzle]:
    wanted = {field: value.strip().casefold() for field, value in (("level", level), ("category", category)) if value}
    return [p for p in puzzles if all(getattr(p, field).casefold() == value for field, value in wanted.items())]


def best_first(puzzles: Iterable[Puzzle], level: str | None, category: str | None) -> list[Puzzle]:
    """Return those of this topic and level, then the rest of the topic, the rest of the level, and all the others."""
    return sorted(puzzles, key=lambda each: (not chosen([each], None, category), not chosen([each], level, None)))


def in_play(state: State, library: Library) -> Library:
    """Return the library that the game is now dealt from."""
    return library.of(state.rules.pack, state.has_child)


def topics_of(puzzles: Iterable[Puzzle]) -> list[str]:
    """Return the categories, starting with the one that has the most puzzles."""
    sizes = Counter(puzzle.category for puzzle in puzzles if puzzle.category)
    return sorted(sizes, key=lambda topic: (-sizes[topic], topic))


def topics_on_offer(state: State, library: Library) -> Sequence[str]:
    return in_play(state, library).topics()


def a_handful(topics: Sequence[str]) -> str:
    """Return as many topics as are worth reading out, in words."""
    return listed([*sorted(topics[:_HANDFUL]), *(["others"] if topics[_HANDFUL:] else [])])


def topic_named(text: str, topics: Sequence[str]) -> str | None:
    """Return the topic with these words, singular or plural: "animals" is Animal, and "food" is Food and Drink."""
    wanted = _stems(text)
    fitting = [topic for topic in topics if wanted and wanted <= _stems(topic)]
    return min(fitting, key=lambda topic: (topic.casefold() != text.casefold(), len(topic)), default=None)


def top_up(state: State, library: Library, answers: str, rounds: int) -> list[a.Action]:
    """Return what refills the deck if it would not last that many rounds, played that way, and one more puzzle."""
    from_cards = state.rules.answers == "card" and answers == "pack"
    left = [] if from_cards else [state.deck[at] for at in state.places_left if state.deck[at].text not in state.told]
    needed = 2 + (rounds - state.rounds_played if answers == "pack" else 0)
    if len(left) < needed:
        with suppress(UserError):  # the rules will say that the puzzles have run out
            fresh = _unplayed(state, in_play(state, library).puzzles(beside_cards=answers == "card"), but=left)
            choice = state.rules.level, state.rules.category
            only_those = rounds > MOST_ROUNDS or len(chosen(state.deck, *choice)) == len(state.deck)
            if more := (chosen if only_those else best_first)(fresh, *choice):
                return [a.Restock((*left, *more)[: needed + SPARE_PUZZLES])]
    return []


def without_told(state: State, library: Library) -> list[a.Action]:
    """Return what spares a game the answers that other games have had since it was left."""
    rules, puzzle = state.rules, state.round.puzzle
    is_spoiled = state.round.answers == "pack" and puzzle is not None and puzzle.text in state.told
    untold = [at for at in state.places_left if state.deck[at].text not in state.told]
    is_short = len(untold) < min(len(state.places_left), rules.rounds - state.rounds_played + 2)
    more = top_up(state, library, rules.answers, rules.rounds) if is_spoiled or is_short else []
    return [*more, *([a.Skip(keeps_money=True)] if is_spoiled and (more or untold) else [])]


def make_child(state: State, library: Library, seat: int) -> list[a.Action]:
    """Return what makes a player a child, and deals the children's puzzles unless the table has chosen others."""
    rules, shelf = state.rules, library.of(state.rules.pack, has_child=True)
    if state.has_child or not shelf.is_for_children or not (state.deck and rules.answers == "pack"):
        return [a.MakeChild(seat)]
    topic = rules.category if rules.category in shelf.topics() else None
    deck = best_first(_unplayed(state, shelf.puzzles()), None, topic)[: rules.rounds + SPARE_PUZZLES]
    return [a.MakeChild(seat), a.Restock(tuple(deck)), a.ChoosePuzzles(None, topic, "child_puzzles", redeal=bool(deck))]


def seat_everyone(state: State, library: Library, name: str = EVERYONE) -> list[a.Action]:
    """Return what makes the room one seat, with puzzles enough for one to follow another."""
    goes_on = state.rules.answers == "pack" and not (state.everyone or state.rules.rounds_asked)
    return [*(top_up(state, library, "pack", MOST_ROUNDS) if goes_on else []), a.SeatEveryone(name)]


def choose_level(state: State, library: Library, easier: bool) -> list[a.Action]:
    puzzles, rules = _pack(state, library), state.rules
    levels = [level for level in (LEVELS[::-1] if easier else LEVELS) if chosen(puzzles, level, None)]
    if not levels:
        raise Refusal("no_levels")
    now = (rules.level or "").casefold()
    further = levels[levels.index(now) + 1 :] if now in levels else levels[-1:]
    if not further:
        raise Refusal("no_easier" if easier else "no_harder")
    return _choose(state, puzzles, further[0], rules.category, "level")


def choose_topic(state: State, library: Library, text: str | None) -> list[a.Action]:
    puzzles, level = _pack(state, library), state.rules.level
    topics = topics_on_offer(state, library)
    topic = text and topic_named(text, topics)
    if text and not topics:
        raise Refusal("no_topics")
    if text and not topic:
        raise Refusal("no_such_topic", text=sanitize(text, 40), topics=a_handful(topics))
    return _choose(state, puzzles, level, topic, "category")


def choose_pack(state: State, library: Library, pack: str) -> list[a.Action]:
    """Return what changes to a built-in pack, whatever the table was playing from."""
    if not (
        deck := _unplayed(state, library.of(pack, state.has_child).puzzles())[: state.rules.rounds + SPARE_PUZZLES]
    ):
        raise Refusal("no_other_puzzle")
    from_elsewhere = state.rules.answers != "pack"
    choice = a.ChoosePuzzles(None, None, "pack", redeal=not from_elsewhere, pack=pack)
    return [a.Restock(tuple(deck)), choice, *([a.SetAnswers("pack")] if from_elsewhere else [])]


def cards_for(state: State, library: Library) -> list[a.Action]:
    try:
        cards = state.cards or tuple(library.cards())
    except UserError as error:
        raise Refusal("pack_is_gone", why=str(error)) from None
    if not cards:
        raise Refusal("cards_need_pack")
    return [] if state.cards else [a.Restock(cards, as_cards=True)]


def _choose(
    state: State, puzzles: Sequence[Puzzle], level: str | None, category: str | None, rule: str
) -> list[a.Action]:
    """Return what deals the choice. The rest of the pack goes behind it, so that a small topic shortens no game."""
    fresh = best_first(_unplayed(state, puzzles), level, category)
    first = chosen(fresh, level, None) if rule == "level" else chosen(fresh, None, category)
    deck = (*first, *_unplayed(state, fresh, but=first))[: state.rules.rounds + SPARE_PUZZLES]
    return [*([a.Restock(deck)] if first else []), a.ChoosePuzzles(level, category, rule, redeal=bool(first))]


def _pack(state: State, library: Library) -> Sequence[Puzzle]:
    if state.rules.answers != "pack":
        raise Refusal("not_my_puzzles")
    try:
        return in_play(state, library).puzzles()
    except UserError as error:
        raise Refusal("pack_is_gone", why=str(error)) from None


def _unplayed(state: State, puzzles: Iterable[Puzzle], but: Iterable[Puzzle] = ()) -> list[Puzzle]:
    cards = (card for card in state.cards if card.number in state.cards_played)
    taken = {puzzle.text for puzzle in (*state.dealt, *cards, *but)}
    return [puzzle for puzzle in puzzles if puzzle.text not in taken]


def _stems(text: str) -> set[str]:
    return {re.sub(r"(ies|ys?|es?|s)$", "", word) for word in words_of(text)} - {"th", "and", "a"}
