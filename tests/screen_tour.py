"""Takes the table screen through every state it has, for the layout and accessibility tests and for screenshots."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from host.app.inputs import Clicked, Notice, Secret, SetUp, Typed
from host.app.loop import Loop
from host.app.screen import attach_screen
from host.app.session import Session
from host.dialogue.lobby import Lobby, PackQuestion, greet
from host.dialogue.options import Options
from host.dialogue.questions import put
from host.dialogue.stage import Exchange, Form, GameStage, Question
from host.display.report import Report, Status
from host.requests import Intent, Kind
from host.rules.layout import TELEVISION_ROWS
from host.storage.settings import Settings

if TYPE_CHECKING:
    from playwright.sync_api import Page

FAMILY = ("Ann", "Bob", "Grandma")
LONG_NAMES = (
    "Great-Aunt Wilhelmina II",
    "The Wednesday Marmalades",
    "Grandma and the Mammoths",
    "W" * 24,
    "Zoë Łucja & Søren's mums",
    "Back Row of the Big Room",
    "Jo",
    "Grandad",
)
TEAMS = ("Lions", "Tigers", "Bears", "Red", "The Kingfishers", "Otters", "Table 7", LONG_NAMES[1])
LONGEST = "IT WAS A DARK AND STORMY NIGHT, AND NOBODY'S UMBRELLA WAS A MATCH FOR THE EXTRAORDINARY WIND & RAIN!"
_LIST = "Spelling list for week 3\n\n1. because\n2. friend\n3. 1234\n4. people\n5. island\n"
_FIELDS = ("category", "answer", "clue", "definition", "example")
_PUZZLES = (("Phrase", "RAIN OR SHINE"), ("In the garden", "A BARROW FULL OF PUMPKINS"))


class Guide:
    """A game in this process, shown on `page`. It is also one of the game's displays, to count the replies."""

    def __init__(self, page: "Page", folder: Path) -> None:
        self.page = page
        self.folder = folder
        self._replies = 0

    @contextmanager
    def game(
        self, options: Options, puzzles: tuple[tuple[str, ...], ...] = _PUZZLES, **settings: Any
    ) -> Iterator[None]:
        pack = self.folder / "tour.yaml"
        cards = [dict(zip(_FIELDS, puzzle, strict=False), number=number) for number, puzzle in enumerate(puzzles, 1)]
        pack.write_text(json.dumps({"name": "Tour", "puzzles": cards}), encoding="utf-8")
        if options.answers in ("pack", "card"):
            options = options._replace(pack=str(pack), in_order=True)
        session = Session(options._replace(seed=1), replace(Settings(), **settings), can_ask=True)
        self.loop, self._replies = Loop(session), 0
        with ExitStack() as stack:
            stack.callback(session.close)
            attach_screen(self.loop, stack, port=0, browser=False)
            self.url = session.notices.pop().split()[-1]
            self.loop.displays.append(self)
            self.loop.announce(session.open())
            self.page.goto(self.url)
            self.status(Status("listening"))
            self.type()
            yield

    def type(self, *lines: str) -> None:
        for line in lines:
            self.loop.take(Typed(line))
        self.page.wait_for_selector(f'body[data-reply="{self._replies}"]')

    def open_sheet(self, button: str) -> None:
        self.page.get_by_role("button", name=button).click()
        self.page.wait_for_selector("#sheet")

    def secret(self, text: str) -> None:
        self.loop.take(Secret(text))
        self.loop.take(Secret(text))
        self.type()

    def submit(self, **fields: Any) -> None:
        self.loop.take(SetUp(json.loads(json.dumps(fields))))
        self.type()

    def doubt(self, letters: str, amount: int | None = None, form: Form = Form.YES_NO) -> None:
        """As if the host had heard one of these letters, and could not tell which."""
        table = self.loop.session.stage
        assert isinstance(table, GameStage)
        first, *others = (Intent(Kind.AMOUNT if amount else Kind.LETTER, amount, letter) for letter in letters)
        reply = put(Exchange(table, first.line, spoken=True), Question(first, tuple(others), doubted=True, form=form))
        self.loop.announce(self.loop.session.settle(reply))
        self.type()

    def status(self, status: Status) -> None:
        for display in self.loop.displays:
            display.update(status)
        self.page.wait_for_selector(f'#talk[data-doing="{"speaking" if status.speaking else status.microphone}"]')
        self.page.wait_for_selector("#clock", state="visible" if status.clock else "hidden")
        self.page.wait_for_selector("#minutes", state="visible" if status.time_left else "hidden")

    def show(self, report: Report) -> None:
        self._replies += bool(report.say)

    def update(self, status: Status) -> None: ...

    def notice(self, text: str) -> None: ...

    def close(self) -> None: ...


def lobby(guide: Guide) -> Iterator[str]:
    with guide.game(Options()):
        yield "set-up"
        guide.page.get_by_role("radio", name="Booklet").check()
        for _ in range(6):
            guide.page.click("#add-seat")
        guide.page.get_by_role("button", name="Under 8: player 2").click()
        yield "set-up-booklet"
        guide.page.get_by_role("checkbox", name="Everyone together").check()
        yield "set-up-room"
        guide.page.get_by_role("checkbox", name="Everyone together").uncheck()
        guide.submit(game="hangman", teams=True, players=TEAMS, category="Dragons")
        yield "set-up-error"
        guide.page.click("#setup-category")
        yield "set-up-category"
        guide.page.keyboard.press("Escape")
        guide.page.click("#setup-own")
        yield "list"
        for name, words in (("list-question", "zebra|stripy\nokapi|smiley"), ("list-read", _LIST)):
            guide.page.get_by_label("Words", exact=True).fill(words)
            guide.page.get_by_role("button", name="Read the words").click()
            back = guide.page.get_by_role("button", name="Back", exact=True)
            back.wait_for()
            yield name
            if name == "list-read":
                guide.page.get_by_role("button", name="Look over the words").click()
                guide.page.get_by_role("button", name="Hide the words").wait_for()
                yield "list-words"
                guide.page.get_by_role("button", name="Hide the words").click()
            back.click()
        guide.page.keyboard.press("Escape")
        guide.submit(game="wheel", players=FAMILY)
        guide.type("650")
        yield "opening"
        guide.loop.take(Notice("The microphone has gone quiet. Check its cable, or carry on by typing."))
        guide.page.wait_for_selector("#notice")
        yield "notice"
        guide.page.click("#notice")
        answers = ("The word", "Its category", "The whole line is one puzzle, with the bar as its punctuation")
        guide.loop.announce(greet(Lobby(pack_question=PackQuestion("Is the first column the word?", answers))))
        guide.type()
        yield "pack-question"
        guide.loop.announce(greet(Lobby(unfinished=("hangman", LONG_NAMES))))
        guide.type()
        yield "lobby-resume"
    guide.page.wait_for_selector("#notice")
    yield "host-stopped"


def wheel(guide: Guide) -> Iterator[str]:
    with guide.game(Options("wheel", FAMILY, "Ann", rounds=2)):
        yield "wheel-dictated"
        guide.type("ready", "free spin", "300 R", "500 N", "solve rain or shine")
        yield "wheel-solved"
        guide.type("ready", "400 L", "buy A", "250 T", "600 W", "350 R", "buy E", "800 C", "no")
        guide.type("it's Grandma's turn", "yes", "spin for me", "P")
        yield "wheel"
        guide.type("spin for me")
        guide.status(Status("hearing", 0.8, clock=(3.2, 5)))
        yield "wheel-clock"
        guide.status(Status("listening"))
        guide.doubt("BDV", form=Form.ECHO)
        yield "echo"
        guide.doubt("BDV")
        yield "wheel-question"
        guide.type("B", "solve")
        guide.page.keyboard.type("a barrow full of 12")
        guide.page.click("#digits")
        yield "wheel-solving"
        guide.type("pause")
        yield "paused"
        guide.type("resume", "a barrow full of pumpkins")
        yield "wheel-over"


def crowded_wheel(guide: Guide) -> Iterator[str]:
    category = "Things that somebody might say about the weather"
    answer = "THUNDERSTORM GRANDMOTHER'S WEATHERVANES MISBEHAVING"
    options = Options("wheel", LONG_NAMES, LONG_NAMES[0], rounds=2)
    with guide.game(options, ((category, answer), *_PUZZLES), board=TELEVISION_ROWS, currency="points"):
        guide.type("ready", "free spin", "free spin", "10000 R", "10000 T", "spin for me", "N")
        yield "crowded-wheel"
        guide.open_sheet("More")
        yield "more"
        guide.page.get_by_role("button", name=f"{LONG_NAMES[3]}…").click()
        yield "player-sheet"
        guide.page.keyboard.press("Escape")
        guide.page.get_by_role("button", name="Amount").click()
        yield "amount-pad"
        guide.page.keyboard.press("Escape")
        guide.doubt("BDVPG", 10000)
        yield "crowded-question"
        guide.type("cancel", "10000 Z")
        yield "crowded-token"
        guide.type("no", f"solve {answer}")
        yield "crowded-solved"
        guide.type("10000 R", "solve rain or shine")
        yield "crowded-over"


def box(guide: Guide) -> Iterator[str]:
    with guide.game(Options("wheel", FAMILY, "Ann", rounds=2, answers="card")):
        yield "card-wanted"
        guide.type("card 2", "ready", "300 L", "200 R")
        yield "card"
        guide.type("solve a barrow full of pumpkins")
        yield "card-solved"
    with guide.game(Options("wheel", LONG_NAMES, LONG_NAMES[0], answers="booklet"), board=TELEVISION_ROWS):
        guide.type("card 12", "category phrase", "lengths 4, 2, 5", "300 R", "13 and 19", "400 N")
        guide.page.get_by_role("button", name="window 16:").click()
        yield "booklet-windows"
        guide.type("16", "solve rain or snow")
        yield "booklet-verdict"
        guide.type("no")
        yield "booklet"
        guide.open_sheet("Fix the last move")
        yield "fix-move"
        guide.page.keyboard.press("Escape")
        guide.type("fix R")
        yield "fix-places"
        guide.type("cancel")
        guide.open_sheet("More")
        guide.page.get_by_role("button", name="Category").click()
        yield "category-pad"
    with guide.game(Options("wheel", FAMILY, "Ann", answers="booklet"), board=(24,) * 8):
        yield "largest-board"


def hangman(guide: Guide) -> Iterator[str]:
    with guide.game(Options("hangman", FAMILY), (("Animal", "PENGUIN"),), parts=10):
        yield "hangman-start"
        guide.type("ready", *"EATSNORI")
        yield "hangman"
        guide.type(*"BCDFH")
        yield "hangman-lost"
    with guide.game(Options("hangman", FAMILY), (("Food", "HOT CHOCOLATE"),), drawing="snowman"):
        guide.type("ready", *"ESOINRTM")
        yield "snowman"
        guide.type("solve hot chocolate")
        yield "snowman-won"


def setter(guide: Guide) -> Iterator[str]:
    with guide.game(Options("hangman", LONG_NAMES, rounds=4, answers="setter"), parts=10, drawing="snowman"):
        guide.page.fill("#secret", "not for the room")
        yield "secret"
        guide.secret(LONGEST)
        yield "longest-dictated"
        guide.type("ready", *"AQZJVEN", "board")
        yield "longest"
        guide.type(f"solve {LONGEST}")
        yield "longest-solved"
        guide.secret("W" * 100)
        yield "longest-word"
        guide.type("W")
        guide.secret("A B " * 25)
        yield "most-words"
        guide.type("A", "B", "lengths 3, 5", "ready", "E")
        guide.page.get_by_role("button", name="word 2 letter 3").click()
        yield "setter-blanks"


def teams(guide: Guide) -> Iterator[str]:
    meaning = "A black and white seabird that cannot fly, and uses its wings as flippers"
    words = (("Animal", "PENGUIN", "It dresses for dinner", meaning, "The penguin slid over the ice."), *_PUZZLES)
    with guide.game(Options("hangman", TEAMS[:3], rounds=1, teams=True), words):
        guide.type("ready", "N", "Z", "hint")
        guide.status(Status("listening", minutes_left=12))
        yield "teams-clue"
        guide.type("solve penguin")
        guide.status(Status("listening"))
        yield "teams-over"
        guide.page.get_by_role("button", name="Review").click()
        guide.page.wait_for_selector(".review table")
        yield "review"
        guide.page.keyboard.press("Escape")
        guide.type("no")
        yield "set-up-again"
    with guide.game(Options("hangman", TEAMS, rounds=1, teams=True), (*_PUZZLES[:1], *words)):
        guide.type("solve rain or shine", "yes", "play 2 rounds", "yes", "ready", *"NZQ", "hint")
        yield "eight-teams"
        guide.type("solve penguin")
        yield "eight-teams-meaning"
        guide.type("quit")
    guide.page.wait_for_selector('body[data-link="down"]')
    yield "goodbye"
    with guide.game(Options()):
        yield "set-up-next-week"


def room(guide: Guide) -> Iterator[str]:
    puzzles = (*_PUZZLES, *(("Thing", f"CAMP FIRE {number}") for number in range(30)))
    with guide.game(Options("hangman", ("Everyone",), everyone=True), puzzles):
        guide.type(*"RZ")
        guide.status(Status("listening", minutes_left=120))
        yield "room"
        guide.type("solve rain or shine")
        yield "room-solved"
    with guide.game(Options("wheel", ("Everyone",), everyone=True, has_wheel=False), puzzles):
        guide.type("spin for me", "R")
        yield "room-wheel"
    with guide.game(Options("wheel", FAMILY[:1], "Ann", rival="easy")):
        guide.loop.take(Clicked("lose a turn"))
        guide.type()
        yield "hosts-turn"


def show(guide: Guide) -> Iterator[str]:
    puzzles = (("Place", "A ROOM WITH A VIEW"), *_PUZZLES, ("Thing", "CAMP FIRE"))
    with guide.game(Options("wheel", FAMILY, rounds=2, show=True), puzzles):
        guide.type("ready", *["next letter"] * 5, "Bob buzzes", "a broom with a clue")
        yield "toss-up"
        guide.type("Ann buzzes")
        yield "toss-up-answer"
        guide.type("a room with a view", "ready", "free play")
        yield "free-play"
        guide.type("R", "wild card")
        yield "wild-card"
        guide.type("N")
        yield "show-round"
        guide.open_sheet("More")
        yield "show-more"
        guide.page.keyboard.press("Escape")
        guide.type("solve rain or shine", "ready", "final spin", "yes")
        yield "final-spin"
        guide.type("600", "R")
        yield "final-spin-hit"
        guide.type("solve a barrow full of pumpkins", "ready", "C", "M")
        yield "bonus-picks"
        guide.type(*"PA")
        guide.status(Status("listening", clock=(7.5, 10)))
        yield "bonus-solving"
        guide.status(Status("listening"))
        guide.type("camp fire")
        yield "bonus-won"
    with guide.game(Options("wheel", FAMILY, rounds=1, show=True), puzzles):
        guide.type("ready", "Ann buzzes", "a room with a view", "ready", "solve rain or shine", "ready", *"CMPA")
        guide.type("give up", "yes")
        yield "bonus-lost"
    with guide.game(Options("wheel", LONG_NAMES, show=True), puzzles):
        yield "crowded-toss-up"


Tour = Callable[[Guide], Iterator[str]]
TOURS: tuple[Tour, ...] = (lobby, wheel, crowded_wheel, box, hangman, setter, teams, room, show)
"""Each yields a state's name while the page is showing it."""
