"""Everything that players can ask for: one row for each request.

The parser, the policy, the help and the screen's menu all read these rows. `understanding/phrases/` has the ways to
say each request, and `dialogue/handlers.py` the handlers of those that the rules cannot carry out alone.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from string import Formatter
from typing import Any, NamedTuple

from host.rules import actions as a
from host.rules.state import BONUS, FINAL_SPIN, LEVELS, TOSS_UP


class Role(Enum):
    MOVE = auto()
    """A play in the round. Between two rounds it starts the next."""
    ANSWER = auto()
    ENQUIRY = auto()
    CONTROL = auto()
    """Steers the conversation."""
    PREFERENCE = auto()
    """How the host talks."""
    CHANGE = auto()
    """To the score, the players, the rules or the puzzles."""
    NEW_GAME = auto()


class Cost(NamedTuple):
    """The seconds that the table loses if the host carries a request out by mistake."""

    if_misheard: float
    if_talk: float = 130.0
    """Nobody is watching for a change that talk makes, so it costs more than a wrong letter."""


A_REPLY = Cost(12.0, 16.0)  # butting in is worse than missing a request, which can be said again
A_NEW_VOICE = Cost(12.0, 65.0)  # a voice that is made quieter stays so
A_PAUSE = Cost(12.0)
READ_BACK = Cost(22.0)  # the host says it aloud, so it is noticed at once
A_MOVE = Cost(43.0)
A_TURN = Cost(65.0)  # undo mends it, after an argument
A_LETTER = Cost(90.0)  # it cannot be unsaid
_USUAL_COSTS = {Role.ENQUIRY: A_REPLY, Role.CONTROL: A_REPLY, Role.PREFERENCE: A_NEW_VOICE}


class Button(NamedTuple):
    """A button on the screen, which sends a plain line."""

    sheet: str
    """The part of the menu that holds it. Empty if it is only beside the board."""
    line: str = ""
    """With the values to fill in between angle brackets. If empty, each of the request's lines has a button."""
    label: str = ""
    asks: str = ""
    """The title of the pad on which the value is entered."""
    keys: str = "digits"
    """The pad's keys: `digits`, `numbers` for several, or `letters`."""


class Row(NamedTuple):
    line: str | Mapping[str, str]
    """The plain line, or that of each choice. Of those between bars, the first whose values are all given is used."""
    role: Role
    where: str = "wheel hangman"
    """It is understood in these games or kinds of round, in the `lobby`, and wherever it is awaited."""
    awaited_as: tuple[type[a.Action | a.Correction], ...] = ()
    """It is awaited in each phase of a round that awaits one of these."""
    action: Callable[["Intent", int], a.Action] | None = None
    """What it asks of the rules, given the seat of the player that it names, or else of the one whose turn it is."""
    option: str = ""
    """The field of `Options` that it sets."""
    question: str = "check_line"
    """The sentence that asks whether this was meant. Here and in `consent`, {} stands for the choice."""
    consent: str = ""
    """The sentence that asks first, however clear the request was, whenever it would cost the table anything."""
    cost: Cost | None = None
    """If it is not the usual one for its role."""
    buttons: tuple[Button, ...] = ()
    help: tuple[str, ...] = ()
    """The lines that the help suggests."""


_MOVE, _ANSWER, _ENQUIRY, _CONTROL, _PREFERENCE, _CHANGE, _NEW_GAME = Role
_ROWS: dict[str, Row] = {}
_ALWAYS = "lobby wheel hangman"
_ASK, _HOST, _PUZZLE = (Button("Ask"),), (Button("The host"),), (Button("Puzzle"),)
_OTHER_PUZZLES, _THIS_GAME = (Button("Other puzzles"),), (Button("This game"),)
_WAY_TO_PLAY, _ANOTHER_GAME = (Button("Way to play"),), (Button("Another game"),)


def _each(*lines: str) -> dict[str, str]:
    """Return choices that are named by their plain lines."""
    return {line: line for line in lines}


class Kind(StrEnum):
    """A request. Its value is its plain line, or that of its first choice."""

    def __new__(cls, *fields: Any) -> "Kind":
        row = Row(*fields)
        line = row.line if isinstance(row.line, str) else next(iter(row.line.values()))
        kind = str.__new__(cls, line)
        kind._value_, _ROWS[line] = line, row
        return kind

    # Moves
    AMOUNT = Row(
        "{amount} {letter}|{amount}",
        _MOVE,
        "wheel",
        (a.Spin,),
        question="check_amount",
        cost=READ_BACK,
        buttons=(Button("", "<amount>", "Amount", "What did you spin?"),),
    )
    LOSING_WEDGE = Row(_each("bankrupt", "lose a turn"), _MOVE, "wheel", (a.Spin,), question="check_wedge", cost=A_TURN)
    FREE_SPIN = Row("free spin", _MOVE, "wheel", (a.Spin,), question="check_wedge")
    SPIN_FOR_ME = Row("spin for me", _MOVE, "wheel", (a.Spin,), question="check_own_spin")
    SPIN = Row("I'll spin", _CONTROL, "wheel")
    """The player is about to spin. At a table with no wheel, the host spins for them."""
    LETTER = Row("{letter}", _MOVE, awaited_as=(a.Call,), action=lambda it, _: a.Call(it.letter or ""))
    BUY = Row(
        "buy {letter}|buy a vowel",
        _MOVE,
        "wheel",
        (a.Buy,),
        lambda it, _: a.Buy(it.letter),
        question="check_buy_a_vowel",
    )
    SOLVE = Row(
        "solve {text}|solve",
        _MOVE,
        awaited_as=(a.Solve,),
        action=lambda it, _: a.Solve(it.text),
        question="check_solve",
    )
    USE_TOKEN = Row("use token", _MOVE, "wheel", (a.DecideToken,), lambda *_: a.DecideToken(True))
    PASS = Row("pass", _MOVE, awaited_as=(a.Pass,), action=lambda *_: a.Pass(), question="check_pass", cost=A_TURN)
    CANCEL = Row("cancel", _MOVE, awaited_as=(a.Cancel,), action=lambda *_: a.Cancel())
    YES = Row("yes", _ANSWER, awaited_as=(a.DecideToken, a.Judge), question="check_yes_or_no")
    NO = Row("no", _ANSWER, awaited_as=(a.DecideToken, a.Judge, a.Locate), question="check_yes_or_no")

    # What a booklet or a setter tells the host
    CARD = Row(
        "card {number}",
        _MOVE,
        "",
        (a.PickCard,),
        lambda it, _: a.PickCard(it.numbers[0]),
        cost=READ_BACK,
        buttons=(Button("", "card <number>", "Card number", "Which card?"),),
    )
    NUMBERS = Row("{numbers}", _MOVE, "", (a.Locate, a.PickCard, a.GiveLengths, a.Buzz))
    PLACES = Row("{places}", _MOVE, "", (a.Locate,), lambda it, _: it.places)
    NONE = Row("none", _MOVE, "", (a.Locate,), lambda it, _: it.places)
    COUNT = Row(
        "{number} of them",
        _MOVE,
        "",
        (a.Locate,),
        lambda it, _: it.places,
        buttons=(Button("", "<number> of them", "How many", "How many are there?"),),
    )
    LENGTHS = Row(
        "lengths {lengths}",
        _MOVE,
        "",
        (a.GiveLengths,),
        lambda it, _: a.GiveLengths(it.numbers),
        question="check_lengths",
        cost=READ_BACK,
        buttons=(Button("", "lengths <numbers>", "Word lengths", "How many letters in each word?", "numbers"),),
    )
    CATEGORY = Row(
        "category {text}",
        _MOVE,
        "",
        (a.NameCategory,),
        lambda it, _: a.NameCategory((it.text or "").capitalize()),
        cost=READ_BACK,
        buttons=(Button("", "category <text>", "Category", "What is the category?", "letters"),),
    )
    IN_MY_HEAD = Row("in my head", _CONTROL, "", (a.SetSecret,))
    SECRET = Row("the secret", _CONTROL, "")
    """Its text is never shown, so it is no part of the line."""

    # Help with a puzzle
    HINT = Row(
        "hint",
        _CHANGE,
        action=lambda *_: a.Hint(),
        question="check_clue",
        consent="check_hint",
        buttons=_PUZZLE,
        help=("hint",),
    )
    GIVE_UP = Row(
        "give up", _CHANGE, action=lambda *_: a.GiveUp(), consent="check_give_up", buttons=_PUZZLE, help=("give up",)
    )
    SKIP = Row("skip this puzzle", _CHANGE, consent="check_skip", buttons=_PUZZLE)
    NEXT_WORD = Row("next word", _CONTROL, cost=A_MOVE, buttons=_PUZZLE)
    LEVEL = Row(
        {"easy": "easier", "hard": "harder"},
        _CHANGE,
        _ALWAYS,
        option="level",
        consent="check_new_puzzle",
        buttons=_PUZZLE,
    )
    TOPIC = Row(
        "puzzles about {text}|puzzles about anything",
        _CHANGE,
        _ALWAYS,
        option="category",
        consent="check_new_puzzle",
        buttons=(Button("Puzzle", "puzzles about <text>", "Topic", "Puzzles about what?", "letters"),),
    )
    PACK = Row(
        {"children": "children's puzzles", "memories": "memories puzzles"},
        _CHANGE,
        _ALWAYS,
        option="pack",
        consent="check_new_puzzle",
        buttons=_OTHER_PUZZLES,
    )

    # Corrections
    CORRECT = Row(
        "I said {amount}|I said {letter}",
        _MOVE,
        "",
        question="check_correct_amount",
        buttons=(Button("", "I said <amount>", "Wrong amount", "What was the spin?"),),
    )
    MEND = Row("{letter} is {text} at {numbers}|{letter} is at {numbers}|fix {letter}", _MOVE, "", (a.Mend,))
    MEND_PLACES = Row("{letter} is {text} at {places}|{letter} is at {places}", _MOVE, "", (a.Mend,))
    TRANSFER = Row(
        {
            "give": "give {player} {amount} in the {text}|give {player} {amount}",
            "take": "take {amount} from {player}'s {text}|take {amount} from {player}",
        },
        _CHANGE,
        "wheel",
        consent="check_{}",
        buttons=(
            Button("Money", "give <player> <amount>", "Give", "Give to <player>"),
            Button("Money", "take <amount> from <player>", "Take", "Take from <player>"),
            Button("Score", "give <player> <amount> in the bank", "Add to bank", "Add to the bank of <player>"),
            Button("Score", "take <amount> from <player>'s bank", "Take from bank", "Take from the bank of <player>"),
        ),
    )
    """Its text is `bank` if that was named."""
    POINTS = Row(
        {
            "give": "give {player} {number} points|give {player} a point",
            "take": "take {number} points from {player}|take a point from {player}",
        },
        _CHANGE,
        "hangman",
        action=lambda it, seat: a.GivePoints(seat, it.sign * (*it.numbers, 1)[0]),
        consent="check_{}_point",
        buttons=(
            Button("Score", "give <player> a point", "Give a point"),
            Button("Score", "take a point from <player>", "Take a point"),
        ),
    )
    TURN = Row(
        "it's {player}'s turn",
        _CHANGE,
        action=lambda _, seat: a.GiveTurn(seat),
        consent="check_turn",
        buttons=(Button("In a round", label="Their turn"),),
    )
    DID_NOT_LOOK = Row(
        "{player} didn't look",
        _CHANGE,
        "wheel",
        action=lambda _, seat: a.LetBackIn(seat),
        question="check_did_not_look",
        buttons=(Button("Seat", label="Didn't look"),),
    )
    SHOULD_COUNT = Row("that should count", _CHANGE, consent="check_should_count")
    WAS_PLAYER = Row("that was {player}", _CHANGE, consent="check_was_player")
    SHOUTED = Row("{player} shouted it|somebody shouted it", _CHANGE, consent="check_shouted")

    # Players
    NAMES = Row("names {text}", _CHANGE, "", cost=READ_BACK)
    ADD = Row(
        "add {text}|add a player",
        _CHANGE,
        _ALWAYS,
        consent="check_add",
        buttons=(
            Button("Players", 'add "<text>"', "Add a player", "Who is joining?", "letters"),
            Button("Leaver", 'add "<player>"', "Bring back"),
        ),
    )
    STARTS = Row(
        "{player} starts",
        _CHANGE,
        action=lambda _, seat: a.ChooseStarter(seat),
        question="check_starts",
        buttons=(Button("Before a round", label="They start"),),
    )
    GO_EASY = Row(
        "go easy on {player}",
        _CHANGE,
        action=lambda _, seat: a.GoEasy(seat),
        question="check_go_easy",
        buttons=(Button("Seat", label="Go easy"),),
    )
    CHILD = Row(
        "{player} is {number}|{player} is a child|a child is playing",
        _CHANGE,
        _ALWAYS,
        question="check_child",
        buttons=(Button("Seat", "<player> is a child", "Under eight"),),
    )
    SKIP_TURN = Row(
        "skip {player}",
        _CHANGE,
        action=lambda _, seat: a.SkipTurn(seat),
        question="check_skip_turn",
        buttons=(Button("Seat", label="Skip a turn"),),
    )
    RENAME = Row(
        "rename {player} to {text}",
        _CHANGE,
        action=lambda it, seat: a.Rename(seat, it.text or ""),
        consent="check_rename",
        buttons=(Button("Seat", 'rename <player> to "<text>"', "Rename", "A new name for <player>", "letters"),),
    )
    REMOVE = Row(
        "remove {player}",
        _CHANGE,
        action=lambda _, seat: a.RemovePlayer(seat),
        consent="check_remove",
        buttons=(Button("Seat", label="Remove"),),
    )
    RIVAL = Row(
        "play against the host on {text}|play against the host",
        _CHANGE,
        _ALWAYS,
        option="rival",
        consent="check_rival",
        buttons=tuple(Button("Rival", f"play against the host on {level}", level.capitalize()) for level in LEVELS),
    )
    """Its text is a level, or `easier` or `harder`."""

    # This game
    LAST_ROUND = Row(
        "last round", _CHANGE, action=lambda *_: a.LastRound(), question="check_last_round", buttons=_THIS_GAME
    )
    ROUNDS = Row(
        "play {number} {rounds}|play every puzzle",
        _CHANGE,
        _ALWAYS,
        option="rounds",
        consent="check_rounds",
        buttons=(Button("This game", "play <number> rounds", "Rounds", "How many rounds in all?"), *_THIS_GAME),
    )
    MINUTES = Row(
        "play for {number} minutes|no time limit",
        _CHANGE,
        _ALWAYS,
        option="minutes",
        buttons=(Button("This game", "play for <number> minutes", "Time limit", "For how many minutes?"), *_THIS_GAME),
    )
    TELEVISION_ROUND = Row(
        {TOSS_UP: "toss up", FINAL_SPIN: "final spin", BONUS: "bonus round"},
        _CHANGE,
        "wheel",
        consent="check_{}",
        buttons=_THIS_GAME,
    )
    END_GAME = Row("end the game", _CHANGE, action=lambda *_: a.EndGame(), consent="check_end_game", buttons=_THIS_GAME)

    # In a television round
    SHOW_WEDGE = Row(_each("free play", "wild card"), _MOVE, "wheel", question="check_wedge")
    USE_WILD_CARD = Row("use wild card", _MOVE, "wheel", action=lambda *_: a.UseWildCard())
    NEXT_LETTER = Row("next letter", _MOVE, "toss_up", (a.Uncover,), lambda *_: a.Uncover())
    BUZZ = Row("{player} buzzes", _MOVE, "toss_up", (a.Buzz,), lambda _, seat: a.Buzz(seat))
    PICKS = Row(
        "{text}", _MOVE, "", (a.Pick,), lambda it, _: a.Pick((it.text or "").replace(" ", "")), question="check_picks"
    )

    # The way to play
    TEAMS = Row(
        "play in teams with {text}|play in teams",
        _CHANGE,
        _ALWAYS,
        action=lambda *_: a.SetTeams(True),
        option="teams",
        consent="check_teams",
        buttons=_WAY_TO_PLAY,
    )
    TOGETHER = Row(
        "play together",
        _CHANGE,
        "lobby hangman",
        action=lambda *_: a.SetTeams(False),
        option="teams",
        buttons=_WAY_TO_PLAY,
    )
    EVERYONE = Row(
        "everyone plays together as {text}|everyone plays together",
        _CHANGE,
        _ALWAYS,
        option="everyone",
        consent="check_everyone",
        buttons=_WAY_TO_PLAY,
    )
    HAS_WHEEL = Row(
        {"off": "we have no wheel", "on": "we have a wheel"},
        _CHANGE,
        "lobby wheel",
        action=lambda it, _: a.SetWheel(it.choice == "on"),
        option="has_wheel",
        question="check_has_wheel_{}",
        buttons=_WAY_TO_PLAY,
    )
    HOLDER = Row(
        {"on": "someone else holds the booklet", "off": "we check the booklet ourselves"},
        _CHANGE,
        "lobby wheel",
        action=lambda it, _: a.SetBookletHolder(it.choice == "on"),
        option="booklet_holder",
        question="check_holder_{}",
        buttons=_WAY_TO_PLAY,
    )
    BANKRUPTS = Row(
        {"off": "no bankrupts", "on": "play with bankrupts"},
        _CHANGE,
        "lobby wheel",
        action=lambda it, _: a.SetBankrupts(it.choice == "on"),
        option="bankrupts",
        buttons=_WAY_TO_PLAY,
    )
    ANSWERS = Row(
        {
            "pack": "use the pack",
            "card": "use the cards",
            "booklet": "use the booklet",
            "setter": "{player} sets the word|we'll set the words",
        },
        _CHANGE,
        _ALWAYS,
        option="answers",
        consent="check_use_{}",
        buttons=_WAY_TO_PLAY,
    )

    # Another game
    GAME = Row(_each("wheel", "hangman"), _NEW_GAME, "lobby", cost=READ_BACK)
    LAST_TIME = Row("same as last time", _NEW_GAME, "lobby", cost=READ_BACK)
    REMATCH = Row("rematch", _NEW_GAME)
    NEW_GAME = Row("new game with {text}|new game", _NEW_GAME, buttons=_ANOTHER_GAME, help=("new game",))
    OTHER_GAME = Row({"wheel": "play wheel", "hangman": "play hangman"}, _NEW_GAME, buttons=_ANOTHER_GAME)
    SHOW = Row("play the show", _NEW_GAME, _ALWAYS, buttons=_ANOTHER_GAME)
    GUESS_MINE = Row("guess my word", _NEW_GAME, _ALWAYS, buttons=_ANOTHER_GAME)
    MISSED = Row("play the missed words", _NEW_GAME, _ALWAYS, buttons=_OTHER_PUZZLES)
    BACK = Row("back to the last game", _CONTROL, _ALWAYS, consent="check_back", cost=A_MOVE, buttons=_ANOTHER_GAME)
    SET_UP = Row(
        "set up", _CONTROL, consent="check_set_up", cost=A_MOVE, buttons=(Button("Evening", label="Set-up page"),)
    )
    SET_UP_PAGE = Row("the set-up page", _CONTROL, "")
    """The screen has sent all the choices for a game."""
    ENOUGH = Row(
        "that's enough for tonight",
        _CONTROL,
        _ALWAYS,
        question="check_quit",
        cost=A_MOVE,
        buttons=(Button("Evening", label="Enough for tonight"),),
    )

    # The host
    MANNER = Row(
        _each("louder", "quieter", "slower", "faster", "talk less", "talk more"),
        _PREFERENCE,
        _ALWAYS,
        buttons=_HOST,
        help=("louder",),
    )
    BY_EAR = Row({"on": "play by ear", "off": "stop playing by ear"}, _PREFERENCE, _ALWAYS, cost=A_MOVE, buttons=_HOST)
    CURRENCY = Row(
        "use {text}",
        _CHANGE,
        _ALWAYS,
        action=lambda it, _: a.SetCurrency(it.text or ""),
        option="currency",
        buttons=(Button("The host", "use pounds"), Button("The host", "use dollars")),
    )
    CLOCK = Row({"off": "clock off", "on": "clock on"}, _CHANGE, _ALWAYS, option="clock", buttons=_HOST)
    WAIT = Row("wait", _CONTROL, _ALWAYS, buttons=_HOST)
    DRAWING = Row(
        {"snowman": "draw a snowman", "gallows": "draw a gallows"},
        _CHANGE,
        _ALWAYS,
        action=lambda it, _: a.SetDrawing(it.choice),
        option="drawing",
        buttons=_HOST,
    )

    # Questions
    REPEAT = Row("repeat", _ENQUIRY, _ALWAYS, buttons=_ASK, help=("repeat",))
    READ_OUT = Row(
        _each("board", "letters", "letters left", "score", "whose turn", "which round"),
        _ENQUIRY,
        buttons=_ASK,
        help=("board", "score"),
    )
    READ_WORD = Row(
        "read word {number}", _ENQUIRY, buttons=(Button("Ask", "read word <number>", "Read a word", "Which word?"),)
    )
    WHERE = Row("where is {letter}", _ENQUIRY)
    CALLED = Row("has {letter} been called", _ENQUIRY)
    MONEY = Row("how much does {player} have|how much do I have", _ENQUIRY)
    TOPICS = Row("what topics are there", _ENQUIRY)
    LAST_ANSWER = Row(
        {"say": "last answer", "spell": "spell it", "define": "what does it mean"}, _ENQUIRY, buttons=_ASK
    )
    REVIEW = Row("which words did we miss", _ENQUIRY, _ALWAYS, buttons=_ASK)
    RULES = Row("rules", _ENQUIRY, _ALWAYS, buttons=_ASK, help=("rules",))
    """Its text, if it has any, is the rule that was asked about."""
    WHY = Row("why", _ENQUIRY, buttons=_ASK, help=("why",))
    EXPLAIN = Row("explain {text}|explain the category", _ENQUIRY, _ALWAYS, buttons=_ASK)
    TIME_LEFT = Row("time left", _ENQUIRY, buttons=_ASK)
    HELP = Row("help", _ENQUIRY, _ALWAYS, buttons=_ASK)
    HELLO = Row("hello", _ENQUIRY, _ALWAYS, buttons=_ASK)
    THANKS = Row("thank you, host", _ENQUIRY, _ALWAYS)

    # Several requests in one line, which `Intent.of` puts together
    CHANGES = Row("{changes}", _CHANGE, _ALWAYS, question="check_changes", consent="check_changes")
    ASIDES = Row("{asides}", _PREFERENCE, _ALWAYS)
    """None of its parts changes the game, as in "repeat that more slowly"."""
    EITHER = Row("{either}", _ENQUIRY)
    """Its parts are moves, of which the table has to choose one."""

    # Stopping and starting
    READY = Row("ready", _CONTROL)
    UNDO = Row("undo", _CONTROL, _ALWAYS, cost=A_MOVE, help=("undo",))
    PAUSE = Row("pause", _CONTROL, question="check_pause", cost=A_PAUSE, help=("pause",))
    RESUME = Row("resume", _CONTROL, _ALWAYS)
    QUIT = Row(
        "quit", _CONTROL, _ALWAYS, question="check_quit", cost=A_MOVE, buttons=(Button("Evening"),), help=("quit",)
    )

    @property
    def row(self) -> Row:
        return _ROWS[self]

    @property
    def role(self) -> Role:
        return self.row.role

    @property
    def cost(self) -> Cost:
        return self.row.cost or _USUAL_COSTS.get(self.role, A_MOVE)

    @property
    def goes_to_the_rules(self) -> bool:
        return self.role in (Role.MOVE, Role.ANSWER, Role.CHANGE)

    @property
    def changes_game(self) -> bool:
        return self.cost.if_misheard > A_REPLY.if_misheard

    @property
    def lines(self) -> Mapping[str, str]:
        """The plain line of each choice. A request with no choices has one line, under the empty name."""
        return {"": self.row.line} if isinstance(self.row.line, str) else self.row.line

    @property
    def buttons(self) -> list[Button]:
        """Its buttons, each with its line."""
        plainest = [line.split("|")[-1].replace("{player}", "<player>") for line in self.lines.values()]
        return [
            each._replace(line=line) for each in self.row.buttons for line in ([each.line] if each.line else plainest)
        ]


UNWORDED = frozenset({Kind.SECRET, Kind.SET_UP_PAGE, Kind.CHANGES, Kind.ASIDES, Kind.EITHER})
"""The requests that have no phrases of their own."""


@dataclass(frozen=True, slots=True)
class Intent:
    """A request with its values."""

    kind: Kind
    amount: int | None = None
    letter: str | None = None
    text: str | None = None
    numbers: tuple[int, ...] = ()
    """Windows, positions, word lengths or a count. For PLACES: word, letter, word, letter..."""
    player: str | None = None
    choice: str = ""
    """Which of the row's choices it is, if the row has any."""
    parts: tuple["Intent", ...] = ()
    """The requests that this one is made of, if any."""

    @classmethod
    def labelled(cls, label: str) -> "Intent":
        """Return the request that phrases and examples call by this label, such as `HINT` or `CLOCK off`."""
        name, _, choice = label.partition(" ")
        if choice not in Kind[name].lines:
            raise KeyError(label)
        return cls(Kind[name], choice=choice)

    @classmethod
    def of(cls, *parts: "Intent") -> "Intent":
        """Return one request for all that a line asks."""
        if len(parts) == 1:
            return parts[0]
        if all(part.letter and part.kind.role is Role.MOVE for part in parts):
            return cls(Kind.EITHER, parts=parts)
        return cls(Kind.CHANGES if any(part.kind.changes_game for part in parts) else Kind.ASIDES, parts=parts)

    @property
    def label(self) -> str:
        return f"{self.kind.name} {self.choice}".strip()

    @property
    def each(self) -> tuple["Intent", ...]:
        return self.parts or (self,)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name.strip() for name in self.text.split(",")) if self.text else ()

    @property
    def sign(self) -> int:
        return -1 if self.choice == "take" else 1

    @property
    def places(self) -> a.Locate:
        """Where it says that a letter is."""
        if self.kind in (Kind.PLACES, Kind.MEND_PLACES):
            return a.Locate(places=tuple(zip(self.numbers[::2], self.numbers[1::2], strict=True)))
        return a.Locate(how_many=self.numbers[0]) if self.kind is Kind.COUNT else a.Locate(self.numbers)

    @property
    def needs_a_value(self) -> bool:
        """Whether even its plainest line has a value in it."""
        return "{" in self._forms[-1]

    @property
    def lacks_player(self) -> bool:
        return self.player is None and "{player}" in self._forms[-1]

    @property
    def line(self) -> str:
        """The plain line that means this."""
        if self.parts:
            return ", ".join(part.line for part in self.parts)
        pairs = zip(self.numbers[::2], self.numbers[1::2], strict=False)
        values = {
            "amount": self.amount,
            "letter": self.letter,
            "text": self.text,
            "player": self.player,
            "number": self.numbers[0] if self.numbers else None,
            "numbers": " and ".join(map(str, self.numbers)) or None,
            "lengths": " ".join(map(str, self.numbers)),
            "places": " and ".join(f"word {word} letter {place}" for word, place in pairs),
            "rounds": "round" if self.numbers == (1,) else "rounds",
        }
        *fuller, plainest = self._forms
        given = (line for line in fuller if all(values[name] is not None for name in _fields(line)))
        return next(given, plainest).format_map(values)

    @property
    def _forms(self) -> list[str]:
        return self.kind.lines.get(self.choice, self.kind.value).split("|")


def _fields(line: str) -> list[str]:
    return [name for _, name, _, _ in Formatter().parse(line) if name]
