"""Setting a game up: its rules from the settings or the game before, and its puzzles from a pack."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from host.dialogue.options import Options
from host.dialogue.stock import SPARE_PUZZLES, Library, a_handful, chosen, topic_named, topics_of
from host.errors import UserError
from host.packs import Pack, numbered, open_pack
from host.packs.catalogue import existing_file
from host.rules.changes.roster import name_for_host
from host.rules.drawing import part_names
from host.rules.puzzle import Puzzle
from host.rules.schedule import rounds_possible
from host.rules.scores import tally
from host.rules.sources import SOURCES
from host.rules.state import ALL_ROUNDS, MOST_ROUNDS, Player, Rules, State
from host.storage import played, review
from host.storage.settings import Settings
from host.storage.setup import Setup
from host.text import sanitize

_PROBLEMS_SHOWN = 10
_PUZZLES_IN_A_SHOW = 3


class NoSuchChoice(UserError):
    """Its text lists every choice, which is too many to read out."""

    def __init__(self, text: str, spoken: str) -> None:
        super().__init__(text)
        self.spoken = spoken


class PackLibrary(Library):
    def __init__(self, setup: Setup, told: frozenset[str] = frozenset(), pack: Pack | None = None) -> None:
        """`told`: the answers of the evening's other games."""
        self._setup = setup
        self._told = told
        self._given = pack
        self._others: dict[str, PackLibrary] = {}

    def of(self, pack: str | None) -> "PackLibrary":
        if pack is None or pack == self._setup.pack:
            return self
        return self._others.setdefault(pack, PackLibrary(replace(self._setup, pack=pack), self._told))

    @cached_property
    def pack(self) -> Pack:
        return self._given or open_pack(self._setup.pack, self._setup.rules.game)

    def puzzles(self, beside_cards: bool = False) -> list[Puzzle]:
        pack = open_pack(None, self._setup.rules.game) if beside_cards else self.pack
        puzzles = self.in_playing_order(pack.puzzles, pack.retired)
        return self.untold(puzzles) or puzzles

    def untold(self, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
        return [puzzle for puzzle in puzzles if puzzle.text not in self._told]

    def topics(self) -> Sequence[str]:
        return self._topics

    @cached_property
    def _topics(self) -> Sequence[str]:
        try:
            return topics_of(self.pack.puzzles)
        except UserError:
            return ()

    def cards(self) -> list[Puzzle]:
        cards = numbered(self.pack) if self._setup.pack else {}
        return [replace(puzzle, number=number) for number, puzzle in cards.items()]

    def missed(self) -> list[Puzzle]:
        return review.missed(self.pack.puzzles, lambda _: None)

    def in_playing_order(self, puzzles: Sequence[Puzzle], retired: frozenset[str]) -> list[Puzzle]:
        if self._setup.first_in_order is not None:
            start = self._setup.first_in_order % len(puzzles)
            return [*puzzles[start:], *puzzles[:start]]
        distinct = list({puzzle.text: puzzle for puzzle in puzzles if puzzle.answer not in retired}.values())
        random.Random(self._setup.seed).shuffle(distinct)
        # Unplayed puzzles first, then the one played longest ago: none returns until the pack is used up.
        last_played = played.last_played()
        return sorted(distinct, key=lambda puzzle: last_played.get(played.mark_of(puzzle), -1))


def checked_pack(name: str | None, game: str, warn: Callable[[str], None]) -> Pack:
    pack = open_pack(name, game)
    for note in (*pack.notes, *pack.problems[:_PROBLEMS_SHOWN]):
        warn(note)
    if len(pack.problems) > _PROBLEMS_SHOWN:
        warn(f"{len(pack.problems) - _PROBLEMS_SHOWN} more were skipped. `wofhost puzzles check` lists them all.")
    return pack


def first_setup(options: Options, settings: Settings) -> Setup:
    """The table's own rules, with no game, players or puzzles yet."""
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
    """The same rules as they now stand, and the evening so far."""
    return replace(
        setup,
        rules=state.rules,
        players=state.players,
        earlier=tally(state),
        seed=random.Random(setup.seed).getrandbits(48),
        first_in_order=None if setup.first_in_order is None else setup.first_in_order + len(state.dealt),
        follows=None,
    )


def dealt(setup: Setup, options: Options, settings: Settings, pack: Pack | None, told: frozenset[str]) -> Setup:
    """The game that the options ask for. Raises UserError if its puzzles cannot be had."""
    game, rules = options.game or "wheel", setup.rules
    rounds = wanted = options.rounds or usual_rounds(game, settings)
    if not options.rounds and (options.missed or (options.minutes and rounds == 1)):
        rounds = ALL_ROUNDS if options.missed else MOST_ROUNDS  # the words or the time will end it
    if options.drawing not in (None, rules.drawing):
        drawing = options.drawing or rules.drawing
        rules = replace(rules, drawing=drawing, parts=part_names(len(rules.parts), settings.extra_parts, drawing))
    rules = replace(
        rules,
        game=game,
        answers=options.answers,
        rounds=rounds,
        rounds_wanted=wanted,
        pack=None,
        teams=options.teams,
        show=options.show,
        bonus=options.show,
        category=options.category,
        level=options.level,
        clock=options.clock or rules.clock,
        currency=options.currency or rules.currency,
        bankrupts=rules.bankrupts if options.bankrupts is None else options.bankrupts,
        minutes=options.minutes,
        rival=options.rival,
    )
    rules = replace(rules, teams=rules.teams or rules.host_is_a_side)
    lenient = {name.casefold() for name in (*settings.lenient, *(p.name for p in setup.players if p.lenient))}
    players = [Player(name, name.casefold() in lenient) for name in options.players]
    if options.rival:
        players.append(Player(name_for_host(settings.host_name, options.players), host=True))
    name = pack_name(options.pack)
    setup = replace(
        setup,
        rules=rules,
        players=tuple(players),
        pack=name,
        first_in_order=setup.first_in_order and (setup.first_in_order if name == setup.pack else 0),
    )
    return _with_puzzles(setup, PackLibrary(setup, told, pack), options.missed)


def usual_rounds(game: str | None, settings: Settings) -> int:
    return settings.hangman_rounds if game == "hangman" else settings.rounds


def unseated_lenient(settings: Settings, setup: Setup) -> list[str]:
    """Only a warning, since a config may name a child who is away tonight."""
    seated = [player.name for player in setup.players]
    return [
        f"lenient names {name}, who is not playing. The players are {', '.join(seated)}: check the spelling."
        for name in settings.lenient
        if name and name.casefold() not in map(str.casefold, seated)
    ]


def pack_name(given: str | None) -> str | None:
    """A file's path is made absolute, so that a resumed game finds it from anywhere."""
    return str(file.resolve()) if (file := existing_file(given or "")) else given


def _with_puzzles(setup: Setup, library: PackLibrary, only_missed: bool) -> Setup:
    rules, deck = setup.rules, list[Puzzle]()
    if rules.answers == "pack":
        puzzles = library.pack.puzzles
        rules = replace(
            rules, category=rules.category and (topic_named(rules.category, topics_of(puzzles)) or rules.category)
        )
        choice = _having(_having(puzzles, "category", rules.category), "level", rules.level)
        if only_missed and not (choice := review.missed(choice, lambda _: None)):
            raise UserError("No word of this pack was missed when it was last played.")
        deck = library.in_playing_order(choice, library.pack.retired)
        if not only_missed and rules.rounds != ALL_ROUNDS and len(untold := library.untold(deck)) < len(deck):
            # The rest of the pack comes before any answer that the table has had tonight.
            deck = list(dict.fromkeys([*untold, *library.untold(library.puzzles()), *deck]))
        deck = deck[: rules.rounds + SPARE_PUZZLES]
    elif rules.show or (rules.rival and SOURCES[rules.answers].has_setter):
        deck = library.puzzles(beside_cards=rules.answers == "card")[: rules.rounds + SPARE_PUZZLES]
    setup = replace(
        setup, rules=rules, deck=tuple(deck), cards=tuple(library.cards() if rules.answers == "card" else ())
    )
    if rules.show and rules.answers == "pack" and len(deck) < _PUZZLES_IN_A_SHOW:
        raise UserError(f"The show needs {_PUZZLES_IN_A_SHOW} puzzles or more, and there are {len(deck)}. Add some.")
    if setup.cards and not SOURCES["card"].puzzles_left(setup.state, 1):
        raise UserError("No card of this pack fits the board. `wofhost puzzles check` says why.")
    after_toss_up = replace(setup.state, deck=setup.deck[rules.show :])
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
