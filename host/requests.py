"""Everything that players can ask for, each declared once. `understanding/phrases/` has the ways to say each."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from string import Formatter
from typing import Any, NamedTuple

from host.rules import actions as a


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


class Request(NamedTuple):
    line: str
    """The plain line. Of those between bars, the first whose values are all given is used."""
    role: Role
    where: str = "wheel hangman"
    """It is understood in these games or kinds of round, in the `lobby`, and wherever it is awaited."""
    moves: tuple[type[a.Action | a.Correction], ...] = ()
    """It is awaited in each phase that awaits one of these."""
    confirmed: bool = False
    """The host asks first, however clearly it was put, whenever it would cost the table anything."""


_MOVE, _ANSWER, _ENQUIRY, _CONTROL, _PREFERENCE, _CHANGE, _NEW_GAME = Role
_REQUESTS: dict[str, Request] = {}
_ALWAYS = "lobby wheel hangman"


class Kind(StrEnum):
    """A kind's value is its plain line."""

    def __new__(cls, *fields: Any) -> "Kind":
        request = Request(*fields)
        kind = str.__new__(cls, request.line)
        kind._value_, _REQUESTS[request.line] = request.line, request
        return kind

    # Moves
    AMOUNT = Request("{amount} {letter}|{amount}", _MOVE, "wheel", (a.Spin,))
    BANKRUPT = Request("bankrupt", _MOVE, "wheel", (a.Spin,))
    LOSE_TURN = Request("lose a turn", _MOVE, "wheel", (a.Spin,))
    FREE_SPIN = Request("free spin", _MOVE, "wheel", (a.Spin,))
    SPIN_FOR_ME = Request("spin for me", _MOVE, "wheel", (a.Spin,))
    LETTER = Request("{letter}", _MOVE, moves=(a.Call,))
    BUY = Request("buy {letter}|buy a vowel", _MOVE, "wheel", (a.Buy,))
    SOLVE = Request("solve {text}|solve", _MOVE, moves=(a.Solve,))
    USE_TOKEN = Request("use token", _MOVE, "wheel", (a.DecideToken,))
    PASS = Request("pass", _MOVE, moves=(a.Pass,))
    CANCEL = Request("cancel", _MOVE, moves=(a.Cancel,))
    YES = Request("yes", _ANSWER, moves=(a.DecideToken, a.Judge))
    NO = Request("no", _ANSWER, moves=(a.DecideToken, a.Judge, a.Locate))
    # What a booklet or a setter tells the host
    CARD = Request("card {number}", _MOVE, "", (a.PickCard,))
    NUMBERS = Request("{numbers}", _MOVE, "", (a.Locate, a.PickCard, a.GiveLengths, a.Buzz))
    PLACES = Request("{places}", _MOVE, "", (a.Locate,))
    NONE = Request("none", _MOVE, "", (a.Locate,))
    COUNT = Request("{number} of them", _MOVE, "", (a.Locate,))
    LENGTHS = Request("lengths {lengths}", _MOVE, "", (a.GiveLengths,))
    CATEGORY = Request("category {text}", _MOVE, "", (a.NameCategory,))
    IN_MY_HEAD = Request("in my head", _CONTROL, "", (a.SetSecret,))
    # Television rounds
    FREE_PLAY = Request("free play", _MOVE, "wheel")
    WILD_CARD = Request("wild card", _MOVE, "wheel")
    USE_WILD_CARD = Request("use wild card", _MOVE, "wheel")
    NEXT_LETTER = Request("next letter", _MOVE, "toss_up", (a.Uncover,))
    BUZZ = Request("{player} buzzes", _MOVE, "toss_up", (a.Buzz,))
    PICKS = Request("{text}", _MOVE, "", (a.Pick,))
    TOSS_UP = Request("toss up", _CHANGE, "wheel", confirmed=True)
    FINAL_SPIN = Request("final spin", _CHANGE, "wheel", confirmed=True)
    BONUS_ROUND = Request("bonus round", _CHANGE, "wheel", confirmed=True)
    # Help with a puzzle
    HINT = Request("hint", _CHANGE, confirmed=True)
    GIVE_UP = Request("give up", _CHANGE, confirmed=True)
    SKIP = Request("skip this puzzle", _CHANGE, confirmed=True)
    NEXT_WORD = Request("next word", _CONTROL, confirmed=True)
    EASIER = Request("easier", _CHANGE, _ALWAYS, confirmed=True)
    HARDER = Request("harder", _CHANGE, _ALWAYS, confirmed=True)
    TOPIC = Request("puzzles about {text}|puzzles about anything", _CHANGE, _ALWAYS, confirmed=True)
    CHILDREN = Request("children's puzzles", _CHANGE, _ALWAYS, confirmed=True)
    MEMORIES = Request("memories puzzles", _CHANGE, _ALWAYS, confirmed=True)
    # Corrections. GIVE and TAKE have the text `bank` when they name it.
    CORRECT = Request("I said {amount}|I said {letter}", _MOVE, "")
    MEND = Request("{letter} is {text} at {numbers}|{letter} is at {numbers}|fix {letter}", _MOVE, "", (a.Mend,))
    MEND_PLACES = Request("{letter} is {text} at {places}|{letter} is at {places}", _MOVE, "", (a.Mend,))
    GIVE = Request("give {player} {amount} in the {text}|give {player} {amount}", _CHANGE, "wheel", confirmed=True)
    TAKE = Request("take {amount} from {player}'s {text}|take {amount} from {player}", _CHANGE, "wheel", confirmed=True)
    GIVE_POINT = Request("give {player} {number} points|give {player} a point", _CHANGE, "hangman", confirmed=True)
    TAKE_POINT = Request(
        "take {number} points from {player}|take a point from {player}", _CHANGE, "hangman", confirmed=True
    )
    TURN = Request("it's {player}'s turn", _CHANGE, confirmed=True)
    SHOULD_COUNT = Request("that should count", _CHANGE, confirmed=True)
    WAS_PLAYER = Request("that was {player}", _CHANGE, confirmed=True)
    SHOUTED = Request("{player} shouted it|somebody shouted it", _CHANGE, confirmed=True)
    # Players
    NAMES = Request("names {text}", _CHANGE, "")
    ADD = Request("add {text}|add a player", _CHANGE, _ALWAYS, confirmed=True)
    REMOVE = Request("remove {player}", _CHANGE, confirmed=True)
    RENAME = Request("rename {player} to {text}", _CHANGE, confirmed=True)
    GO_EASY = Request("go easy on {player}", _CHANGE)
    STARTS = Request("{player} starts", _CHANGE)
    RIVAL = Request("play against the host on {text}|play against the host", _CHANGE, _ALWAYS, confirmed=True)
    GUESS_MINE = Request("guess my word", _NEW_GAME, _ALWAYS, confirmed=True)
    # The evening
    LAST_ROUND = Request("last round", _CHANGE)
    ROUNDS = Request("play {number} {rounds}|play every puzzle", _CHANGE, _ALWAYS, confirmed=True)
    END_GAME = Request("end the game", _CHANGE, confirmed=True)
    TEAMS = Request("play in teams with {text}|play in teams", _CHANGE, _ALWAYS, confirmed=True)
    TOGETHER = Request("play together", _CHANGE, "lobby hangman")
    USE_PACK = Request("use the pack", _CHANGE, _ALWAYS, confirmed=True)
    USE_CARDS = Request("use the cards", _CHANGE, _ALWAYS, confirmed=True)
    USE_BOOKLET = Request("use the booklet", _CHANGE, _ALWAYS, confirmed=True)
    USE_SETTER = Request("{player} sets the word|we'll set the words", _CHANGE, _ALWAYS, confirmed=True)
    WHEEL = Request("wheel", _NEW_GAME, "lobby")
    HANGMAN = Request("hangman", _NEW_GAME, "lobby")
    REMATCH = Request("rematch", _NEW_GAME)
    NEW_GAME = Request("new game with {text}|new game", _NEW_GAME, confirmed=True)
    PLAY_WHEEL = Request("play wheel", _NEW_GAME, confirmed=True)
    PLAY_HANGMAN = Request("play hangman", _NEW_GAME, confirmed=True)
    SHOW = Request("play the show", _NEW_GAME, _ALWAYS, confirmed=True)
    SET_UP = Request("set up", _CONTROL, confirmed=True)
    BACK = Request("back to the last game", _CONTROL, _ALWAYS, confirmed=True)
    ENOUGH = Request("that's enough for tonight", _CONTROL, _ALWAYS, confirmed=True)
    NO_BANKRUPTS = Request("no bankrupts", _CHANGE, "lobby wheel")
    BANKRUPTS = Request("play with bankrupts", _CHANGE, "lobby wheel")
    CURRENCY = Request("use {text}", _CHANGE, _ALWAYS)
    # A lesson
    REVIEW = Request("which words did we miss", _ENQUIRY, _ALWAYS)
    MISSED = Request("play the missed words", _NEW_GAME, _ALWAYS, confirmed=True)
    MINUTES = Request("play for {number} minutes|no time limit", _CHANGE, _ALWAYS)
    # The host
    BY_EAR = Request("play by ear", _PREFERENCE, _ALWAYS, confirmed=True)
    BY_SIGHT = Request("stop playing by ear", _PREFERENCE, _ALWAYS, confirmed=True)
    LOUDER = Request("louder", _PREFERENCE, _ALWAYS)
    QUIETER = Request("quieter", _PREFERENCE, _ALWAYS)
    SLOWER = Request("slower", _PREFERENCE, _ALWAYS)
    FASTER = Request("faster", _PREFERENCE, _ALWAYS)
    TALK_LESS = Request("talk less", _PREFERENCE, _ALWAYS)
    TALK_MORE = Request("talk more", _PREFERENCE, _ALWAYS)
    CLOCK_OFF = Request("clock off", _CHANGE, _ALWAYS)
    CLOCK_ON = Request("clock on", _CHANGE, _ALWAYS)
    SNOWMAN = Request("draw a snowman", _CHANGE, _ALWAYS)
    GALLOWS = Request("draw a gallows", _CHANGE, _ALWAYS)
    # Questions
    REPEAT = Request("repeat", _ENQUIRY, _ALWAYS)
    HELP = Request("help", _ENQUIRY, _ALWAYS)
    HELLO = Request("hello", _ENQUIRY, _ALWAYS)
    THANKS = Request("thank you, host", _ENQUIRY, _ALWAYS)
    RULES = Request("rules", _ENQUIRY, _ALWAYS)
    """Its text, if it has any, is the rule that was asked about."""
    BOARD = Request("board", _ENQUIRY)
    READ_WORD = Request("read word {number}", _ENQUIRY)
    LETTERS = Request("letters", _ENQUIRY)
    LETTERS_LEFT = Request("letters left", _ENQUIRY)
    WHERE = Request("where is {letter}", _ENQUIRY)
    CALLED = Request("has {letter} been called", _ENQUIRY)
    SCORE = Request("score", _ENQUIRY)
    MONEY = Request("how much does {player} have|how much do I have", _ENQUIRY)
    TOPICS = Request("what topics are there", _ENQUIRY)
    WHOSE_TURN = Request("whose turn", _ENQUIRY)
    WHICH_ROUND = Request("which round", _ENQUIRY)
    LAST_ANSWER = Request("last answer", _ENQUIRY)
    SPELL = Request("spell it", _ENQUIRY)
    MEANING = Request("what does it mean", _ENQUIRY)
    # Stopping and starting
    READY = Request("ready", _CONTROL)
    WAIT = Request("wait", _CONTROL, _ALWAYS)
    UNDO = Request("undo", _CONTROL, _ALWAYS)
    PAUSE = Request("pause", _CONTROL)
    RESUME = Request("resume", _CONTROL, _ALWAYS)
    QUIT = Request("quit", _CONTROL, _ALWAYS)

    @property
    def request(self) -> Request:
        return _REQUESTS[self]

    @property
    def role(self) -> Role:
        return self.request.role

    @property
    def confirmed(self) -> bool:
        return self.request.confirmed

    @property
    def goes_to_the_rules(self) -> bool:
        return self.role in (Role.MOVE, Role.ANSWER, Role.CHANGE)

    @property
    def changes_game(self) -> bool:
        return self.goes_to_the_rules or self.role is Role.NEW_GAME or self.confirmed or self in (Kind.UNDO, Kind.QUIT)

    @property
    def bare_line(self) -> str | None:
        """The plain line with no value in it, if there is one."""
        line = self.request.line.split("|")[-1]
        return None if "{" in line else line


@dataclass(frozen=True, slots=True)
class Intent:
    kind: Kind
    amount: int | None = None
    letter: str | None = None
    text: str | None = None
    numbers: tuple[int, ...] = ()
    """Windows, positions, word lengths or a count. For PLACES: word, letter, word, letter..."""
    player: str | None = None

    @property
    def lacks_player(self) -> bool:
        return self.player is None and "{player}" in self.kind.request.line.split("|")[-1]

    @property
    def line(self) -> str:
        """The plain line that means this."""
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
        *fuller, plainest = self.kind.request.line.split("|")
        given = (line for line in fuller if all(values[name] is not None for name in _fields(line)))
        return next(given, plainest).format_map(values)


def _fields(line: str) -> list[str]:
    return [name for _, name, _, _ in Formatter().parse(line) if name]
