"""Seeded random evenings that mix everything, held to a model of the money, the people and the answers.

The model knows the printed rules and the lines that were typed. From the game it reads only the puzzle, whose turn it
is and what the host chose to do.
"""

import random
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import product

import pytest

from host.dialogue.recall import OWN_MOVE
from host.dialogue.stage import GameStage
from host.rules import events as e
from host.rules.puzzle import CONSONANTS, VOWELS
from tests.evening import Evening, write_pack

WORDS = [
    " ".join(pair)
    for pair in product(
        ["RED", "BIG", "OLD", "WET", "SHY", "ODD", "TINY", "WARM", "DARK", "SLOW", "PINK", "LOUD", "KIND", "TALL"],
        ["FOX", "HEN", "BOAT", "DRUM", "KITE", "LAMP", "NEST", "ROCK", "SOCK", "TREE", "WOLF", "BELL", "FROG", "MOON"],
    )
]
PUZZLES = [
    {
        "answer": word,
        "category": "Animal" if n % 30 == 0 else ("Thing", "Place")[n % 2],
        "level": ("easy", "hard")[n % 3 == 0],
    }
    for n, word in enumerate(WORDS)
]
NAMES = ("Ann", "Bob", "Cy", "Dad", "Mum", "Tom", "Jo", "Lily", "Gran", "Zoe", "Max", "Ben")
HOST = "host"
SEEDS = range(6)


@dataclass
class Ledger:
    """One game's money, by person, as what is banked and the list of this round's dealings."""

    banks: Counter = field(default_factory=Counter)
    dealings: list = field(default_factory=list)
    stake: int = 0

    @property
    def money(self):
        money = Counter()
        for who, what, amount, count in self.dealings:
            money[who] = 0 if what == "bankrupt" else max(0, money[who] + amount * count)
        return money


@dataclass
class Model:
    names: dict
    """By person, for everyone who has played."""
    here: set
    solved: set = field(default_factory=set)
    ledger: Ledger = field(default_factory=Ledger)

    def called(self, name):
        """Returns the person of that name, who may be new."""
        person = next((person for person, had in self.names.items() if had == name), len(self.names))
        self.names[person] = name
        return person


class RandomEvening:
    def __init__(self, seed, folder):
        self.rng, self.done = random.Random(seed), Counter()
        self.pack = write_pack(folder, PUZZLES) | {"in_order": seed % 2 == 0}
        rival = "medium" if seed % 4 else None
        self.evening = Evening(
            "wheel", players=NAMES[:2], first="Ann", rounds=2, rival=rival, seed=seed, screen=True, **self.pack
        )
        self.model, self.wins = Model(dict(enumerate(NAMES[:2])), {0, 1}), Counter()
        self.by_ear = False
        self.left = {}
        """The ledger and the length of each game that has been left."""
        self.marks = {self.stage.history.length: deepcopy(self.model)}
        """The model at each length of this game's history, for undo."""

    @property
    def stage(self):
        return self.evening.table

    @property
    def game(self):
        return self.evening.session.evening.game

    def play(self, lines):
        for _ in range(lines):
            state = self.stage.state
            others = [self.roster, self.puzzles, self.other_game, self.go_back, self.set_up, self.restart]
            if state.expecting == "over":
                act = self.rng.choice([self.other_game, self.go_back, self.set_up, self.restart])
            elif state.player.host or state.expecting == "opening":
                act = self.get_going
            else:
                act = self.rng.choices([self.move, self.correct, self.undo, *others], [14, 8, 3, 5, 2, 1, 2, 1, 2])[0]
            if act():
                self.done[act.__name__] += 1
            self.check()

    def say(self, line):
        """Returns True if the line was carried out, after a yes if that was wanted."""
        self.evening.type(line)
        if self.evening.outcome == "asked":
            self.evening.type("yes")
        return self.evening.outcome in ("accepted", "opened")

    def step(self, line, change=lambda: None):
        """Says a line in this game, makes its change to the model, and follows the host's moves after it."""
        length = self.stage.history.length
        self.say(line)
        return self.follow(length, change)

    def follow(self, length, change=lambda: None):
        """Brings the model through the steps since the history had this length. Returns True if there are any."""
        points, point = [], self.stage.history
        while point.length > length:
            points.insert(0, point)
            point = point.before
        for point in points:
            if point.step.line == OWN_MOVE:
                self.follow_the_host(point)
            else:
                change()
            for event in point.step.events:
                if isinstance(event, e.RoundEnded):
                    self.model.solved.add(event.result.board)
                if isinstance(event, e.RoundEnded) or (isinstance(event, e.RoundOpened) and not event.keeps_money):
                    self.model.ledger.dealings = []
            self.marks[point.length] = deepcopy(self.model)
        return bool(points)

    def follow_the_host(self, point):
        ledger, answer = self.model.ledger, point.before.state.round.puzzle
        for event in point.step.events:
            match event:
                case e.Spun(wedge=int(amount)):
                    ledger.stake = amount
                case e.Spun(wedge="bankrupt") if answer:
                    ledger.dealings.append((HOST, "bankrupt", 0, 0))
                case e.LetterCalled(letter):
                    self.pay(HOST, letter, ledger.stake, answer.text)
                case e.RoundEnded(result) if result.winners:
                    self.win(HOST)

    def pay(self, who, letter, stake, answer):
        dealing = (who, "vowel", -250, 1) if letter in VOWELS else (who, "spin", stake, answer.count(letter))
        self.model.ledger.dealings.append(dealing)

    def win(self, who):
        self.model.ledger.banks[who] += max(500, self.model.ledger.money[who])

    def get_going(self):
        return self.step("ready" if self.stage.state.player.host else self.rng.choice(["300", "500", "900"]))

    def move(self):
        state, chance = self.stage.state, self.rng.random()
        who, answer, amount = self.model.called(state.player.name), state.round.puzzle.text, self.rng.choice([200, 550])
        letter = self.rng.choice(sorted((VOWELS if chance > 0.9 else CONSONANTS) - {*state.round.called}) or "Z")
        if chance < 0.2:
            return self.step(f"solve {answer}", lambda: self.win(who))
        if not state.rules.is_wheel:
            return self.step(letter)
        if chance < 0.3:
            return self.step("bankrupt", lambda: self.model.ledger.dealings.append((who, "bankrupt", 0, 0)))
        if chance < 0.5:
            letter = self.rng.choice(sorted(({*answer} & CONSONANTS) - {*state.round.called}) or letter)
        line = f"buy {letter}" if letter in VOWELS else f"{amount} {letter}"
        return self.step(line, lambda: self.pay(who, letter, amount, answer))

    def correct(self):
        dealings = self.model.ledger.dealings
        last = max((at for at, each in enumerate(dealings) if each[0] != HOST), default=None)
        if last is None or dealings[last][1] != "spin" or not self.stage.moment.after_letter:
            return False
        who, _, _, count = dealings[last]

        def amount_changes():
            dealings[last] = (who, "spin", 400, count)

        return self.stage.state.rules.is_wheel and self.step("I said 400", amount_changes)

    def undo(self):
        point = self.stage.history
        while point.step.line == OWN_MOVE:
            point = point.before
        if point.length - 1 not in self.marks:  # it would leave this sitting
            return False
        self.evening.click("undo")
        assert self.stage.history.length == point.length - 1
        self.model = deepcopy(self.marks[point.length - 1])
        return True

    def roster(self):
        model, name = self.model, self.rng.choice(NAMES)
        person = self.rng.choice(sorted(model.here))
        was, chance = model.names[person], self.rng.random()

        def leaves():
            model.here.remove(person)
            model.ledger.dealings.append((person, "bankrupt", 0, 0))

        if chance < 0.3 and person != 0:  # one stays all evening, or the games would be different groups'
            return self.step(f"remove {was}", leaves)
        if chance < 0.65 and name not in model.names.values():
            return self.step(f"rename {was} to {name}", lambda: model.names.update({person: name}))
        return len(model.here) < 4 and self.step(f"add {name}", lambda: model.here.add(model.called(name)))

    def puzzles(self):
        lines = ["harder", "easier", "puzzles about animals", "any topic", "skip this puzzle", "children's puzzles"]
        return self.step(self.rng.choice(lines))

    def other_game(self):
        return self.changing_games(lambda: self.say(self.rng.choice(["play hangman", "play wheel", "new game"])))

    def go_back(self):
        return self.changing_games(lambda: self.say("back to the last game"))

    def set_up(self):
        names = list(dict.fromkeys([self.model.names[0], *self.rng.sample(NAMES, 2)]))
        form = {"game": self.rng.choice(["wheel", "hangman"]), "players": names, "rounds": 2}
        form |= {"rival": self.rng.choice([None, "hard"]), "by_ear": self.rng.random() < 0.3}

        def submit():
            self.say("set up")
            if self.rng.random() < 0.3:
                self.evening = self.evening.restart(screen=True)
            self.evening.submit(form | {"pack": self.stage.options.pack})
            self.model.here, self.by_ear = {*map(self.model.called, names)}, form["by_ear"]

        return self.changing_games(submit)

    def changing_games(self, change):
        left, length, winners = self.game.path, self.stage.history.length, self.winners()
        change()
        if self.game.path == left:
            self.follow(length)
            return False
        self.wins.update(winners)
        self.left[left] = self.model.ledger, length
        self.model.ledger, length = self.left.get(self.game.path, (Ledger(), 1))
        self.model.ledger.dealings += [(person, "bankrupt", 0, 0) for person in {*self.model.names} - self.model.here]
        self.marks = {}
        self.follow(length)
        self.marks[self.stage.history.length] = deepcopy(self.model)
        return True

    def restart(self):
        before = self.stage.state
        self.evening = self.evening.restart(screen=True)
        assert self.stage.state == before
        return True

    def winners(self):
        """Returns the people who have won the game at the table."""
        state, banks = self.stage.state, self.model.ledger.banks
        if state.expecting == "over" and state.rules.is_wheel:
            return [who for who, bank in banks.items() if who != HOST and bank == max(banks.values())]
        return [self.model.called(state.names[seat]) for seat in state.winners if not state.players[seat].host]

    def check(self):
        assert isinstance(self.stage, GameStage)
        state, model, ledger = self.stage.state, self.model, self.model.ledger
        assert self.evening.notices == []
        assert self.evening.session.preferences.by_ear == self.by_ear
        assert sorted(state.names[seat] for seat in state.people) == sorted(model.names[each] for each in model.here)
        assert len(set(state.names)) == len(state.names)
        assert {player.name for player in state.players if not player.host} <= {*model.names.values()}
        wins = self.wins + Counter(self.winners())
        tally = {name: wins[who] for who, name in model.names.items() if wins[who] or who in model.here}
        assert self.evening.json["table"]["tally"]["wins"] == tally
        if state.expecting != "over":
            assert not state.player.left
            assert state.round.puzzle is None or state.round.puzzle.text not in model.solved
        for player in state.players if state.rules.is_wheel else ():
            who = HOST if player.host else model.called(player.name)
            assert (player.money, player.bank) == (ledger.money[who], ledger.banks[who]), player.name


@pytest.mark.parametrize("seed", SEEDS)
def test_a_whole_evening_agrees_with_the_model(seed, tmp_path):
    """It goes on until every kind of thing has been done a few times, however many lines that takes."""
    evening = RandomEvening(seed, tmp_path)
    kinds = ("move", "correct", "undo", "roster", "puzzles", "other_game", "go_back", "set_up", "restart")
    for _ in range(12):
        evening.play(50)
        if min(evening.done[kind] for kind in kinds) >= 2:
            return
    pytest.fail(f"too little was done: {evening.done}")
