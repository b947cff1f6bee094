"""Setting a game up: its rules from the settings or the game before, and its puzzles from a pack."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from host.dialogue.options import Options
from host.dialogue.stock import SPARE_PUZZLES, Library, a_handful, best_first, chosen, topic_named, topics_of
from host.errors import UserError
from host.packs import Pack, numbered, open_pack
from host.packs.catalogue import existing_file
from host.rules.changes.roster import name_for_host
from host.rules.drawing import part_names, redrawn
from host.rules.puzzle import Puzzle, comparable
from host.rules.schedule import rounds_possible
from host.rules.scores import evening_so_far
from host.rules.sources import SOURCES
from host.rules.state import ALL_ROUNDS, EVERYONE, MOST_ROUNDS, Player, Rules, State
from host.storage import played, review
from host.storage.settings import Settings
from host.storage.setup import Setup
from host.text import sanitize

CHILDREN = "children"
_SHORT_WORD = re.compile("[A-Z]{3,6}")
_PUZZLES_IN_A_SHOW = 3


class NoSuchChoice(UserError):
    """A topic or level that the pack lacks. Its text lists every choice, and `spoken` only a few."""

    def __init__(self, text: str, spoken: str) -> None:
        super().__init__(text)
        self.spoken = spoken


class PackLibrary(Library):
    def __init__(
        self, setup: Setup, told: frozenset[str] = frozenset(), pack: Pack | None = None, has_child: bool = False
    ) -> None:
        """`told` holds the answers that the evening has had, and `pack` is the setup's, if it has been read."""
        self._setup = setup
        self._told = told
        self._given = pack
        self._has_child = has_child
        self._others: dict[tuple[str | None, bool], PackLibrary] = {}

    def of(self, pack: str | None, has_child: bool = False) -> "PackLibrary":
        name = pack or self._setup.pack or (CHILDREN if has_child else None)
        if name == self._setup.pack and (has_child == self._has_child or name != CHILDREN):
            return self
        other = PackLibrary(replace(self._setup, pack=name), self._told, has_child=has_child)
        return self._others.setdefault((name, has_child), other)

    @property
    def is_for_children(self) -> bool:
        return self._setup.pack == CHILDREN

    @cached_property
    def pack(self) -> Pack:
        return self._given or open_pack(self._setup.pack, self._setup.rules.game)

    @cached_property
    def suitable(self) -> Sequence[Puzzle]:
        """The puzzles to choose from. The children's short words are all of a child's Hangman, and no part of Wheel."""
        is_wheel = self._setup.rules.is_wheel
        if self.pack.key != f"built-in:{CHILDREN}" or not (is_wheel or self._has_child):
            return self.pack.puzzles
        return [puzzle for puzzle in self.pack.puzzles if bool(_SHORT_WORD.fullmatch(puzzle.text)) != is_wheel]

    def puzzles(self, beside_cards: bool = False) -> list[Puzzle]:
        if beside_cards:
            return PackLibrary(replace(self._setup, pack=None), self._told).of(None, self._has_child).puzzles()
        puzzles = self.in_playing_order(self.suitable)
        return self.untold(puzzles) or puzzles

    def untold(self, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
        return [puzzle for puzzle in puzzles if puzzle.text not in self._told]

    def topics(self) -> Sequence[str]:
        return self._topics

    @cached_property
    def _topics(self) -> Sequence[str]:
        try:
            return topics_of(self.suitable)
        except UserError:
            return ()

    def cards(self) -> list[Puzzle]:
        cards = numbered(self.pack) if self._setup.pack else {}
        return [replace(puzzle, number=number) for number, puzzle in cards.items()]

    def missed(self) -> list[Puzzle]:
        return review.missed(self.pack.puzzles, lambda _: None)

    def in_playing_order(self, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
        """Return each answer once, without the retired ones: shuffled, unless the pack is played in order."""
        first_of_each: dict[str, Puzzle] = {}
        for puzzle in (puzzle for puzzle in puzzles if puzzle.answer not in self.pack.retired):
            first_of_each.setdefault(comparable(puzzle.text), puzzle)
        distinct = list(first_of_each.values())
        if self._setup.first_in_order is not None:
            start = self._setup.first_in_order % max(1, len(distinct))
            return [*distinct[start:], *distinct[:start]]
        random.Random(self._setup.seed).shuffle(distinct)
        # Unplayed puzzles first, then the one played longest ago: none returns until the pack is used up.
        last_played = played.last_played()
        return sorted(distinct, key=lambda puzzle: last_played.get(played.mark_of(puzzle), -1))


def first_setup(options: Options, settings: Settings) -> Setup:
    """Return a setup with the config's rules, and no game, players or puzzles yet."""
    rules = Rules(
        vowel_cost=settings.vowel_cost,
        minimum_win=settings.minimum_win,
        spin_first=settings.spin_first,
        amounts=tuple(sorted({wedge for wedge in settings.wedges if isinstance(wedge, int)})),
        sit_out_after_looking=settings.sit_out_after_looking,
        drawing=settings.drawing,
        parts=part_names(settings.parts, settings.extra_parts, settings.drawing),
        board=settings.windows,
        clock=settings.clock,
        currency=settings.currency,
        toss_up_prize=settings.toss_up_prize,
        final_spin_extra=settings.final_spin_extra,
        wedge_value=settings.wedge_value,
        bonus_prizes=settings.bonus_prizes,
    )
    return Setup(
        rules=rules,
        players=(),
        deck=(),
        seed=random.getrandbits(48) if options.seed is None else options.seed,
        wheel=settings.wedges or settings.spare_wheel,
        letter_seconds=settings.letter_seconds,
        solve_seconds=settings.solve_seconds,
        toss_up_seconds=settings.toss_up_seconds,
        bonus_seconds=settings.bonus_seconds,
        first_in_order=0 if options.in_order else None,
    )


def setup_after(setup: Setup, state: State) -> Setup:
    """Return a setup for the next game, with this one's rules as they now stand, and the evening so far."""
    return replace(
        setup,
        rules=state.rules,
        players=state.players,
        earlier=evening_so_far(state),
        seed=random.Random(setup.seed).getrandbits(48),
        first_in_order=None if setup.first_in_order is None else setup.first_in_order + len(state.dealt),
        follows=None,
    )


def dealt(setup: Setup, options: Options, settings: Settings, pack: Pack | None, told: frozenset[str]) -> Setup:
    """Return the game that the options ask for, after the one in `setup`. Raises UserError if it has no puzzles."""
    players = _seats(setup, options, settings)
    has_child, name = any(player.child for player in players), pack_name(options.pack)
    new = replace(
        setup,
        rules=_rules(setup.rules, options, settings, has_child),
        players=players,
        pack=name,
        first_in_order=setup.first_in_order and (setup.first_in_order if name == setup.pack else 0),
    )
    library = PackLibrary(new, told, pack, has_child)
    deck: Sequence[Puzzle] = ()
    if options.answers == "pack":
        new, deck = _choice(new, library.of(None, has_child), options.missed, setup.rules if setup.players else None)
    elif options.show or (options.rival and SOURCES[options.answers].has_setter):
        deck = library.of(None, has_child).puzzles(beside_cards=options.answers == "card")
    cards = library.cards() if options.answers == "card" else ()
    return _fitted(replace(new, deck=tuple(deck[: new.rules.rounds + SPARE_PUZZLES]), cards=tuple(cards)))


def unseated_lenient(settings: Settings, setup: Setup) -> list[str]:
    """Return a warning for each lenient name without a seat. It is no error, since that child may be away tonight."""
    seated = [player.name for player in setup.players]
    return [
        f"lenient names {name}, who is not playing. The players are {', '.join(seated)}: check the spelling."
        for name in settings.lenient
        if name and name.casefold() not in map(str.casefold, seated)
    ]


def pack_name(given: str | None) -> str | None:
    """Return a pack's name, or its file's absolute path so that a resumed game finds it from anywhere."""
    return str(file.resolve()) if (file := existing_file(given or "")) else given


def _seats(setup: Setup, options: Options, settings: Settings) -> tuple[Player, ...]:
    """Return a seat for each name, which points at the evening's person of that name and has their needs."""
    names = (EVERYONE,) if options.everyone and len(options.players) != 1 else options.players
    lenient, children = ({name.casefold() for name in each} for each in (settings.lenient, options.children))
    # The options were made from the last game's seats, so they have the last word on who of those is a child.
    still_here = {player.name.casefold() for player in setup.players if not player.left}
    evening, players = setup.earlier, []
    for name in names:
        person, key = evening.person_called(name), name.casefold()
        evening = replace(evening, people=(*evening.people, person))
        child = key in children or (options.everyone and bool(children)) or (person.child and key not in still_here)
        is_lenient = child or key in lenient or (person.lenient and not person.child)
        players.append(Player(name, is_lenient, person=person.ids[0], child=child, everyone=options.everyone))
    if options.rival:
        players.append(Player(name_for_host(settings.host_name, names), host=True))
    return tuple(players)


def _rules(last: Rules, options: Options, settings: Settings, has_child: bool) -> Rules:
    """Return the rules that follow from the options. What they leave open stays as in the last game."""
    game = options.game or "wheel"
    rounds = wanted = options.rounds or (settings.hangman_rounds if game == "hangman" else settings.rounds)
    if not options.rounds and options.missed:
        rounds = ALL_ROUNDS
    elif not options.rounds and ((options.minutes and rounds == 1) or (options.everyone and not options.show)):
        rounds = MOST_ROUNDS  # the time or the table will end it
    drawing_asked = options.drawing or last.drawing_asked
    drawing = drawing_asked or ("snowman" if has_child else settings.drawing)
    given = {name: getattr(options, name) for name in ("clock", "currency", "bankrupts", "has_wheel", "booklet_holder")}
    rules = replace(
        last,
        game=game,
        answers=options.answers,
        rounds=rounds,
        rounds_wanted=wanted,
        rounds_asked=options.rounds,
        pack=None,
        teams=options.teams and not options.everyone,
        show=options.show,
        bonus=options.show,
        category=options.category,
        level=options.level,
        minutes=options.minutes,
        rival=options.rival,
        drawing=drawing,
        drawing_asked=drawing_asked,
        parts=redrawn(last.parts, last.drawing, drawing, settings.extra_parts),
        **{name: value for name, value in given.items() if value is not None},
    )
    return replace(rules, teams=rules.teams or rules.host_is_a_side)


def _choice(setup: Setup, library: PackLibrary, only_missed: bool, last: Rules | None) -> tuple[Setup, list[Puzzle]]:
    """Return the setup with its topic as the pack spells it, and the deck. `last` has the rules of the game before."""
    puzzles, level, asked = library.suitable, setup.rules.level, setup.rules.category
    topic = asked and topic_named(asked, topics_of(puzzles))
    if not (last and asked == last.category):  # or it was only carried over, and this pack may not have it
        topic = topic or asked
    if last and level == last.level and not chosen(puzzles, level, None):
        level = None
    setup = replace(setup, rules=replace(setup.rules, category=topic, level=level))
    of_topic = _having(puzzles, "category", topic)
    if only_missed:
        if not (
            missed := review.missed(
                _having(of_topic if topic else library.pack.puzzles, "level", level), lambda _: None
            )
        ):
            raise UserError("No word of this pack was missed when it was last played.")
        return setup, library.in_playing_order(missed)
    if last is None or setup.rules.rounds == ALL_ROUNDS:
        return setup, library.in_playing_order(_having(of_topic, "level", level))
    # A later game takes the rest of the pack before it runs short, or repeats an answer of the evening.
    _having(puzzles, "level", level)
    deck = best_first(library.in_playing_order(puzzles), level, topic)
    return setup, list(dict.fromkeys([*library.untold(deck), *deck]))


def _fitted(setup: Setup) -> Setup:
    """Return the setup with no more rounds than it has puzzles for. Raises UserError if it has too few to begin."""
    rules, deck = setup.rules, setup.deck
    if rules.show and rules.answers == "pack" and len(deck) < _PUZZLES_IN_A_SHOW:
        raise UserError(f"The show needs {_PUZZLES_IN_A_SHOW} puzzles or more, and there are {len(deck)}. Add some.")
    if setup.cards and not SOURCES["card"].puzzles_left(setup.state, 1):
        raise UserError("No card of this pack fits the board. `wofhost puzzles check` says why.")
    after_toss_up = replace(setup.state, deck=deck[rules.show :])
    return replace(setup, rules=replace(rules, rounds=rounds_possible(after_toss_up, rules.rounds)))


def _having(puzzles: Sequence[Puzzle], field: str, wanted: str | None) -> Sequence[Puzzle]:
    having = chosen(puzzles, **{"level": None, "category": None, field: wanted})
    if not having:
        choices = topics_of(puzzles) if field == "category" else sorted({p.level for p in puzzles} - {""})
        lacking = f"No puzzle has the {field} '{sanitize(wanted or '', 40)}'."
        if not choices:
            raise UserError(f"{lacking} These puzzles have none, so leave the {field} out.")
        every, some = (sanitize(text) for text in (", ".join(sorted(choices)), a_handful(choices)))
        raise NoSuchChoice(f"{lacking} Choose from: {every}.", f"{lacking} Choose from {some}.")
    return having
