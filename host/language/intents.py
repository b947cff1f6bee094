"""What a player can mean, and the typed line for each meaning."""

from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    """A kind's value is its typed line, or how that line starts."""

    # Moves
    AMOUNT = "amount"  # amount, and perhaps letter
    BANKRUPT = "bankrupt"
    LOSE_TURN = "lose a turn"
    FREE_SPIN = "free spin"
    SPIN_FOR_ME = "spin for me"
    LETTER = "letter"  # letter
    BUY = "buy"  # perhaps letter
    SOLVE = "solve"  # perhaps text
    USE_TOKEN = "use token"
    PASS = "pass"
    CANCEL = "cancel"
    READY = "ready"
    YES = "yes"
    NO = "no"
    # What a booklet or a setter tells the host
    CARD = "card"  # numbers: one
    NUMBERS = "numbers"  # numbers: windows, positions, word lengths, a card or a head count
    PLACES = "places"  # numbers: word, letter, word, letter...
    NONE = "none"
    COUNT = "count"  # numbers: one
    LENGTHS = "lengths"  # numbers
    CATEGORY = "category"  # text
    IN_MY_HEAD = "in my head"
    # Questions
    REPEAT = "repeat"
    BOARD = "board"
    LETTERS = "letters"
    SCORE = "score"
    HELP = "help"
    WHERE = "where"  # letter
    CALLED = "called"  # letter
    WHOSE_TURN = "whose turn"
    MONEY = "how much"  # perhaps player
    # Running the table
    UNDO = "undo"
    PAUSE = "pause"
    RESUME = "resume"
    QUIT = "quit"
    GIVE = "give"  # player, amount
    TAKE = "take"  # player, amount
    TURN = "turn"  # player
    SKIP = "skip this puzzle"
    REMATCH = "rematch"
    # Before a game
    WHEEL = "wheel"
    HANGMAN = "hangman"
    NAMES = "names"  # text: names with commas between


@dataclass(frozen=True, slots=True)
class Intent:
    kind: Kind
    amount: int | None = None
    letter: str | None = None
    text: str | None = None
    numbers: tuple[int, ...] = ()
    player: str | None = None

    @property
    def line(self) -> str:
        """The typed line that means this."""
        match self.kind:
            case Kind.AMOUNT | Kind.LETTER:
                return " ".join(str(part) for part in (self.amount, self.letter) if part is not None)
            case Kind.BUY:
                return f"buy {self.letter or 'a vowel'}"
            case Kind.NUMBERS:
                return " and ".join(map(str, self.numbers))
            case Kind.PLACES:
                pairs = zip(self.numbers[::2], self.numbers[1::2], strict=True)
                return " and ".join(f"word {word} letter {place}" for word, place in pairs)
            case Kind.COUNT:
                return f"{self.numbers[0]} of them"
            case Kind.WHERE:
                return f"where is {self.letter}"
            case Kind.CALLED:
                return f"has {self.letter} been called"
            case Kind.MONEY:
                return f"how much does {self.player} have" if self.player else "how much do I have"
            case Kind.TAKE:
                return f"take {self.amount} from {self.player}"
            case Kind.TURN:
                return f"it's {self.player}'s turn"
        details = (self.player, self.amount, self.text, *self.numbers)
        return " ".join([self.kind.value, *(str(detail) for detail in details if detail is not None)])
