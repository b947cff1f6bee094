"""Seeded random evenings, with every request at every kind of moment."""

import json
import random
import re
from collections import Counter
from typing import get_args

import pytest

from host.dialogue.clock import seconds_allowed
from host.dialogue.stage import GameStage
from host.requests import UNWORDED, Intent, Kind
from host.rules import events as e
from host.rules.evolve import evolve
from host.rules.kinds import GAMES, TELEVISION, kind_of
from host.rules.puzzle import ALPHABET, VOWELS, letter_of
from tests.evening import Evening, write_pack

SECRETS = (
    *("QUIXOTIC ZEBRA", "JUMBO KIWI", "VELVET FUDGE", "SYRUP", "WALTZ'S ECHO", "GIZMO 42", "HUMID FJORD", "OXBOW"),
    *("PLUMP YAK", "BAMBOO HUT", "ICY PUDDLE", "WIZARD CAP"),
)
PUZZLES = [
    {"answer": answer, "category": ("Thing", "Animal")[n % 2], "level": ("easy", "hard", "medium")[n % 3]}
    | ({"clue": "Look closely"} if n % 4 == 0 else {})
    for n, answer in enumerate(SECRETS)
]
NAMES = ("Ann", "Bob", "Cy", "Dad")
WAYS = [
    *({"game": game, "answers": answers} for game in GAMES for answers in ("pack", "card", "setter")),
    {"game": "wheel", "answers": "booklet"},
    *({"players": ()}, {"game": "hangman", "players": ()}, {}),
    *({"game": "wheel", "answers": answers, "show": True} for answers in ("pack", "card", "booklet", "setter")),
    *({"game": "hangman", "answers": answers, "teams": True} for answers in ("pack", "setter")),
]
LINES_EACH = 350
_SELDOM = (Kind.QUIT, Kind.SET_UP, Kind.NEW_GAME, Kind.OTHER_GAME, Kind.SHOW, Kind.TEAMS)
_WEIGHTS = dict.fromkeys(_SELDOM, 0.15) | {Kind.LETTER: 4, Kind.SHOW_WEDGE: 2, Kind.NAMES: 5}


def some_intent(kind, rng):
    """Any request, with values that may or may not make sense."""
    texts = {
        Kind.SOLVE: (None, "not this", "nor that"),
        Kind.TOPIC: ("animals", "things", "cheese", None),
        Kind.PICKS: ("C M P A", "B D", "R O", "G H K W I"),
        Kind.CATEGORY: ("phrase",),
        Kind.CURRENCY: ("pounds",),
        Kind.NAMES: ("Ann, Bob",),
        Kind.TRANSFER: (None, None, "bank"),
        **dict.fromkeys((Kind.ADD, Kind.RENAME), NAMES),
    }
    numbers = tuple(rng.randint(1, 5) for _ in range(2 if kind in (Kind.PLACES, Kind.MEND_PLACES, Kind.LENGTHS) else 1))
    letter = rng.choice(ALPHABET) if kind not in (Kind.AMOUNT, Kind.BUY) or rng.random() < 0.6 else None
    text, choice = rng.choice(texts.get(kind, (None,))), rng.choice([*kind.lines])
    return Intent(kind, rng.choice((50, 500)), letter, text, numbers, rng.choice(NAMES), choice)


def some_request(evening, rng, covered):
    """A request, and the line for it. Those that have not been carried out yet are likelier."""
    table, moment, chance = evening.table, evening.table.moment, rng.random()
    playing = isinstance(table, GameStage)
    if moment.asking and chance < 0.8:
        return Kind.YES, "yes"
    if playing and table.state.round.puzzle and chance > 0.95:
        return Kind.SOLVE, f"solve {table.state.round.puzzle.text}"
    if playing and not table.state.round.puzzle and table.view.misses and chance < 0.2:
        kind, word = rng.choice([(Kind.MEND, ""), (Kind.MEND_PLACES, "word 1 letter ")])
        return kind, f"{table.view.misses[0]} is at {word}{rng.randint(1, 5)}"
    if playing and moment.expecting == "move" and table.state.round.puzzle and table.view.can_buy and chance < 0.5:
        vowels = sorted(VOWELS & {*table.state.round.puzzle.text} - {*moment.called})
        return Kind.BUY, f"buy {(*vowels, 'E')[0]}"  # so that they run out
    if moment.expecting == "opening" and chance < 0.5:
        return Kind.AMOUNT, "500"  # for a tie
    seldom_possible = {
        Kind.POINTS: playing and not table.state.rules.is_wheel and table.state.player.wins,
        Kind.USE_WILD_CARD: playing and table.view.can_use_wild_card and moment.expecting == "move",
        Kind.SOLVE: moment.expecting == "solve_or_pass",
        **{kind: not playing and kind not in covered for kind in (Kind.MISSED, Kind.LAST_TIME)},
        Kind.DID_NOT_LOOK: playing and table.state.round.sitting_out,
    }
    kinds = [kind for kind, possible in seldom_possible.items() if possible and chance < 0.3]
    kinds = kinds or sorted(moment.awaited if rng.random() < 0.6 else moment.understood - UNWORDED)
    weights = [_WEIGHTS.get(kind, 1) * len(kind.lines) * (1 if kind in covered else 3) for kind in kinds]
    kind = rng.choices(kinds, weights)[0]
    if kind is Kind.POINTS and chance < 0.3:
        return kind, f"take a point from {table.state.player.name}"
    return kind, some_intent(kind, rng).line


def check_money_adds_up(state, history):
    held, banked, before = Counter(), Counter(), history.back(history.length).state
    for event in (event for step in reversed(list(history.latest_first())[:-1]) for event in step.events):
        present, over, before = before.present, before.expecting == "over", evolve(before, event)
        match event:
            case e.MoneyMoved(seat, amount):
                held[seat] += amount
            case e.BankMoved(seat, amount):
                banked[seat] += amount
            case e.EveryoneSeated(seat) if not over:
                for purse in (held, banked):
                    pooled = [each for each in purse if each in present and not state.players[each].host]
                    purse[seat] = sum(purse.pop(each) for each in {*pooled, seat} if each in purse)
            case e.PlayerLeft(seat):
                held[seat] = 0
            case e.RoundEnded(result):
                for seat in result.winners:
                    assert result.prize in (0, *state.rules.bonus_prizes)
                    banked[seat] += {"toss_up": 1000, "bonus": result.prize}.get(result.kind, max(held[seat], 500))
                held.clear()
            case e.RoundOpened(keeps_money=False) | e.RoundWithdrawn():
                held.clear()
    assert [(p.money, p.bank) for p in state.players] == [(held[n], banked[n]) for n in range(len(state.players))]
    assert all(min(p.money, p.bank, p.tokens, p.wild_cards) >= 0 for p in state.players)


def check_nothing_hidden_shows(evening, seen):
    table = evening.table
    now = table.state.round
    if now.puzzle is None or evening.state["expecting"] == "over":
        return
    letters = zip(
        filter(letter_of, now.puzzle.text), (c for c in table.view.board if c == "_" or letter_of(c)), strict=True
    )
    for position, (letter, shown) in enumerate(letters, 1):
        assert (shown != "_") == (letter in now.called or position in now.uncovered)
    assert {letter_of(text) for text in table.view.windows.values()} <= {None, *now.called}
    assert len(now.uncovered) < now.shape.count("_")
    if now.puzzle.text not in seen and "_" in evening.state["board"]:
        report = evening.report._replace(heard=None, understood=None)  # these two are the player's own words
        public = json.dumps({**evening.json, "heard": None, "understood": None}) + repr(table.state) + repr(report)
        for answer in filter(None, seen):  # PUPPY DOG does not give DOG away
            public = public.replace(answer, "")
        assert not re.search(rf"\b{re.escape(now.puzzle.text)}\b", public.upper())
    if table.withholds_puzzle:
        since_the_last_answer = evening.say.rpartition(table.state.results[-1].board or evening.say + ".")[2]
        assert not re.search(r"[Ww]ord( \d)?: \d+ letters?\b", since_the_last_answer)


def check_it_can_go_on(state):
    assert len({*state.round.called}) == len(state.round.called)
    if state.expecting != "over":
        assert state.expecting in (*kind_of(state).phases, "opening")
        assert state.round.number <= state.rules.rounds or state.round.contenders
        assert state.turn in state.guessers or state.expecting == "buzz"
        assert state.guessers


def play_at_random(folder, way, seed, lines=LINES_EACH):
    """Returns every request that was carried out, every event, and every phase that was reached."""
    rng, seen, covered, started_a_game = random.Random(seed), set(), set(), set()
    settings = {"lenient": ("Cy",), "spin_first": seed % 2 == 0, "clock": "strict", "wedges": ()}
    pack = write_pack(folder, PUZZLES)
    evening = Evening(
        **{"players": NAMES[:3], **way, **pack},
        rounds=2,
        seed=seed,
        settings=settings,
        keeps_records=False,
        screen=True,
    )
    for _ in range(lines):
        before, state = evening.table, evening.state
        playing = isinstance(before, GameStage)
        if playing and seconds_allowed(before, False) and rng.random() < 0.15:
            kind = None
            evening.wait(seconds_allowed(before, False) + 0.2)
        elif playing and before.takes_secret and not before.question and rng.random() < 0.5:
            kind = None
            evening.type(before.first_secret or rng.choice([*SECRETS, "4 5"]))
        else:
            kind, line = some_request(evening, rng, covered)
            evening.click(line)
        evening.loop.finished = False
        assert evening.say or kind is None
        assert "None" not in evening.say.replace("None of", "")
        if evening.outcome in ("accepted", "asked"):
            covered.add(kind)
        elif evening.outcome == "opened":
            started_a_game.add(kind)
        elif evening.outcome in ("refused", "ignored"):
            assert evening.state == state
        table = evening.table
        if not isinstance(table, GameStage):
            continue
        seen |= {result.board for result in table.state.results}
        check_nothing_hidden_shows(evening, seen)
        check_it_can_go_on(table.state)
        if evening.outcome == "asked":
            assert evening.state == state
        if playing and table.history.before is before.history:
            covered |= {*map(type, table.history.step.events), (table.state.round.kind, table.state.expecting)}
            if table.state.rules.is_wheel:
                check_money_adds_up(table.state, table.history)
            if (
                rng.random() < 0.1
                and not table.paused
                and not table.question
                and not table.in_head
                and not table.first_secret
            ):
                evening.click("undo", *(["yes"] if table.takes_secret else []))
                assert (evening.state, evening.table.state) == (state, before.state)
                assert evening.table.settings.preferences == before.settings.preferences
    return covered | started_a_game


@pytest.fixture(scope="module")
def evenings(tmp_path_factory):
    """Plays each way once, however many tests ask for it."""
    played, folder = {}, tmp_path_factory.mktemp("evenings")

    def covered_by(number):
        if number not in played:
            played[number] = play_at_random(folder, WAYS[number % len(WAYS)], seed=number)
        return played[number]

    return covered_by


@pytest.mark.parametrize("number", range(2 * len(WAYS)))
def test_random_evenings_keep_the_invariants(evenings, number):
    assert len(evenings(number)) > 50


def test_the_random_evenings_cover_every_request_event_and_phase(evenings):
    covered = set().union(*map(evenings, range(2 * len(WAYS))))
    phases = {(kind.name, phase) for kind in (*GAMES.values(), *TELEVISION.values()) for phase in kind.phases}
    phases -= {("final_spin", "card"), ("final_spin", "secret")}  # only by way of a skip
    assert {*Kind, *get_args(e.Event), *phases} - UNWORDED - covered == {
        e.LetterMended,
        e.PartErased,
    }  # only in old saves


_FIXES = (
    *("I said 400", "I said S", "I said E", "that should count", "that was Bob", "that was Ann", "Bob shouted it"),
    *("fix R", "R is at 2", "E is at 1 and 3", "there's another R at 4", "T is at word 2 letter 1", "lengths 4 4"),
)
_PLAYS = (
    *("300 R", "500 T", "400", "E", "R", "buy E", "none", "1", "2 and 3", "bankrupt", "free spin", "solve nope"),
    *("ready", "hint", "give up", "remove Cy", "bonus round", "toss up", "Ann buzzes", "end the game", "undo"),
    "final spin",
)


@pytest.mark.parametrize("way", [way for way in WAYS if "answers" in way and way["answers"] != "card"], ids=str)
def test_corrections_piled_on_corrections_leave_a_game_that_goes_on(way, tmp_path):
    for seed in range(8):
        rng, pack = random.Random(seed), write_pack(tmp_path, PUZZLES)
        evening = Evening(**way, **pack, players=NAMES[:3], first="Ann", rounds=2, seed=seed, keeps_records=False)
        for _ in range(40):
            table, chance = evening.table, rng.random()
            line = rng.choice(_FIXES if chance < 0.4 else _PLAYS)
            if table.question or table.takes_secret:
                line = "yes" if table.question else "lengths 4 3"
            elif table.state.round.puzzle and chance > 0.85:
                line = f"solve {table.state.round.puzzle.text}"
            assert evening.click(line).say
            check_it_can_go_on(evening.table.state)
