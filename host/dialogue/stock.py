"""Drawing more puzzles from the pack in the middle of a game: for a level, a topic, or because the deck is short."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress

from host.errors import UserError
from host.rules import actions as a
from host.rules.puzzle import Puzzle
from host.rules.ruling import Refusal
from host.rules.state import LEVELS, State
from host.saying.narrator import listed
from host.text import sanitize
from host.understanding.tokens import words_of

SPARE_PUZZLES = 10
"""Dealt beyond the rounds and saved with the game, so that it needs its pack as little as may be."""
_HANDFUL = 5


class Library:
    """The game's pack. This one is empty; the app's reads the pack when first asked, and may raise UserError."""

    def puzzles(self, beside_cards: bool = False) -> Sequence[Puzzle]:
        """In the order to play them. `beside_cards`: from another pack, since this one's are on the table."""
        return ()

    def topics(self) -> Sequence[str]:
        """Quick enough to ask at every reply. There are none if the pack has gone."""
        return topics_of(self.puzzles())

    def of(self, pack: str | None) -> "Library":
        """That of a built-in pack, or with None this one."""
        return self

    def cards(self) -> Sequence[Puzzle]:
        return ()

    def missed(self) -> Sequence[Puzzle]:
        """When they were last played. Slow, as it reads the saved games."""
        return ()


def chosen(puzzles: Iterable[Puzzle], level: str | None, category: str | None) -> list[Puzzle]:
    wanted = {field: value.strip().casefold() for field, value in (("level", level), ("category", category)) if value}
    return [p for p in puzzles if all(getattr(p, field).casefold() == value for field, value in wanted.items())]


def topics_of(puzzles: Iterable[Puzzle]) -> list[str]:
    """The one with the most puzzles comes first."""
    sizes = Counter(puzzle.category for puzzle in puzzles if puzzle.category)
    return sorted(sizes, key=lambda topic: (-sizes[topic], topic))


def topics_on_offer(state: State, library: Library) -> Sequence[str]:
    return library.of(state.rules.pack).topics()


def a_handful(topics: Sequence[str]) -> str:
    """As many as are worth reading out."""
    return listed([*sorted(topics[:_HANDFUL]), *(["others"] if topics[_HANDFUL:] else [])])


def topic_named(text: str, topics: Sequence[str]) -> str | None:
    """The topic that has these words, singular or plural: "animals" is Animal, and "food" is Food and Drink."""
    wanted = _stems(text)
    fitting = [topic for topic in topics if wanted and wanted <= _stems(topic)]
    return min(fitting, key=lambda topic: (topic.casefold() != text.casefold(), len(topic)), default=None)


def top_up(state: State, library: Library, answers: str, rounds: int) -> list[a.Action]:
    """Refills the deck if it would not last that many rounds, played that way, and one more puzzle."""
    from_cards = state.rules.answers == "card" and answers == "pack"
    left = [] if from_cards else [puzzle for place, puzzle in enumerate(state.deck) if place not in state.used]
    needed = 2 + (rounds - state.rounds_played if answers == "pack" else 0)
    if len(left) < needed:
        with suppress(UserError):  # the rules will say that the puzzles have run out
            fresh = _unplayed(state, library.of(state.rules.pack).puzzles(beside_cards=answers == "card"), but=left)
            if more := chosen(fresh, state.rules.level, state.rules.category):
                return [a.Restock((*left, *more)[: needed + SPARE_PUZZLES])]
    return []


def choose_level(state: State, library: Library, easier: bool) -> list[a.Action]:
    puzzles, rules = _pack(state, library), state.rules
    levels = [level for level in (LEVELS[::-1] if easier else LEVELS) if chosen(puzzles, level, None)]
    if not levels:
        raise Refusal("no_levels")
    now = (rules.level or "").casefold()
    further = levels[levels.index(now) + 1 :] if now in levels else levels[-1:]
    if not further:
        raise Refusal("no_easier" if easier else "no_harder")
    return _choose(state, puzzles, further[0], rules.category if chosen(puzzles, further[0], rules.category) else None)


def choose_topic(state: State, library: Library, text: str | None) -> list[a.Action]:
    puzzles, level = _pack(state, library), state.rules.level
    topics = topics_on_offer(state, library)
    topic = text and topic_named(text, topics)
    if text and not topics:
        raise Refusal("no_topics")
    if text and not topic:
        raise Refusal("no_such_topic", text=sanitize(text, 40), topics=a_handful(topics))
    return _choose(state, puzzles, level if chosen(puzzles, level, topic) else None, topic)


def choose_pack(state: State, library: Library, pack: str) -> list[a.Action]:
    """A built-in one, whatever the table was playing from."""
    if not (deck := _unplayed(state, library.of(pack).puzzles())[: state.rules.rounds + SPARE_PUZZLES]):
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


def _choose(state: State, puzzles: Sequence[Puzzle], level: str | None, category: str | None) -> list[a.Action]:
    """The rest of the pack goes behind those chosen, so that a small topic does not shorten the game."""
    fresh = _unplayed(state, puzzles)
    first = chosen(fresh, level, category)
    deck = (*first, *_unplayed(state, fresh, but=first))[: state.rules.rounds + SPARE_PUZZLES]
    rule = "level" if level and level != state.rules.level else "category"
    return [*([a.Restock(deck)] if first else []), a.ChoosePuzzles(level, category, rule, redeal=bool(first))]


def _pack(state: State, library: Library) -> Sequence[Puzzle]:
    if state.rules.answers != "pack":
        raise Refusal("not_my_puzzles")
    try:
        return library.of(state.rules.pack).puzzles()
    except UserError as error:
        raise Refusal("pack_is_gone", why=str(error)) from None


def _unplayed(state: State, puzzles: Iterable[Puzzle], but: Iterable[Puzzle] = ()) -> list[Puzzle]:
    cards = (card for card in state.cards if card.number in state.cards_played)
    taken = {puzzle.text for puzzle in (*state.dealt, *cards, *but)}
    return [puzzle for puzzle in puzzles if puzzle.text not in taken]


def _stems(text: str) -> set[str]:
    return {re.sub(r"(ies|ys?|es?|s)$", "", word) for word in words_of(text)} - {"th", "and", "a"}
