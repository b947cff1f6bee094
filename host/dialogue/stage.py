"""The state of the conversation between two utterances, and the reply that is being made to one."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar

from host.dialogue.options import Options
from host.dialogue.recall import follows_a_call
from host.dialogue.settings import HostSettings
from host.requests import Intent
from host.rules.history import History
from host.rules.kinds.base import SOURCE_PHASES
from host.rules.puzzle import BLANK
from host.rules.ruling import Refusal
from host.rules.state import Expecting, State
from host.rules.view import View, finished_view, public_view
from host.saying.narrator import Narrator
from host.saying.speech import Speech
from host.understanding.attention import Attention
from host.understanding.moment import Moment
from host.understanding.readings import Understanding

Outcome = Literal["opened", "accepted", "asked", "refused", "ignored", "timeout"]
Effect = Literal[
    "read_pack", "start", "resume", "next_game", "back", "last_game", "same_as_last_time", "lobby", "finish", "quit"
]
"""What only the app can do. `back` is to the lobby or game before this one, and `finish` closes the evening."""
AnyStage = TypeVar("AnyStage", bound="Stage")
_Replied = TypeVar("_Replied", covariant=True)


class Mode(Enum):
    """Where the conversation stands. Before a game, the value is what the host is expecting."""

    SAVED_GAME = "resume"
    READING = "reading"
    GAME = "game"
    PLAYERS = "players"
    DRAWING = "drawing"
    """A puzzle has been dictated, and the table has yet to say that it is ready."""
    PLAYING = "playing"
    BETWEEN_ROUNDS = "between rounds"
    """A round has ended, and stays on the board until the table is ready for the next."""
    OVER = "over"
    PAUSED = "paused"
    """Never stored: a pause lies over the mode to which `resume` returns."""


class Form(Enum):
    """How a question is put."""

    YES_NO = auto()
    ECHO = auto()
    """The letter is repeated, and played unless someone objects."""
    WORD = auto()
    """Asks for a word that starts with the letter."""
    READ_BACK = auto()
    """Asks whether these words were the solution."""
    AGAIN = auto()
    """Asks for the solution once more."""
    SPELL = auto()
    """Asks for the solution letter by letter."""
    REVEAL = auto()
    """As a last resort, asks whether the host may give the answer."""
    VERDICT = auto()
    """Gives the answer, and asks whether that is what the player said."""
    BLURT = auto()
    """Asks whether words that fit the board were meant as an answer."""
    WHICH = auto()
    """Asks which of several moves is to be played."""
    WHERE = auto()
    """Asks again for the places of an earlier letter."""


class Question(NamedTuple):
    """A request that waits for an answer."""

    intent: Intent
    others: tuple[Intent, ...] = ()
    """The readings to offer after a no."""
    doubted: bool = False
    """It was asked because the host may have misheard."""
    form: Form = Form.YES_NO
    candidates: str = ""
    """Every letter that the doubted utterance could have been."""
    tries: int = 0
    """How often the solution that this is about has been spoken."""
    for_host: float = 1.0
    """The chance that what led to it was meant for the host."""
    solved: bool = False
    """The judge has accepted the words that it is about. Never to be shown."""

    @property
    def wants_word(self) -> bool:
        return self.form is Form.WORD

    @property
    def wants_solution(self) -> bool:
        return self.form in (Form.AGAIN, Form.SPELL)

    @property
    def expecting(self) -> str | None:
        """The phase of the game whose moves answer it, if there is one."""
        return "solution" if self.wants_solution else "positions" if self.form is Form.WHERE else None


@dataclass(frozen=True, eq=False, kw_only=True)
class Stage(ABC):
    """What the lobby and a game have in common."""

    mode: Mode = Mode.PLAYING
    settings: HostSettings = HostSettings()  # noqa: RUF009 - frozen
    question: Question | None = None
    declined: frozenset[Intent] = frozenset()
    """Readings that have had a no since the last move, and are not offered again."""
    paused: bool = False
    suspended: Question | None = None
    """The question that was open when the pause began."""
    attention: Attention = Attention()  # noqa: RUF009 - frozen
    last_speech: Speech = Speech()  # noqa: RUF009 - frozen
    explained: frozenset[str] = frozenset()
    misses: int = 0
    """How many lines in a row the host has said that it did not understand."""
    refusal: Refusal | None = None
    """The last refusal, until something else is done. It is what "why?" is about."""

    def refused(self, refusal: Refusal, words: str) -> Self:
        """Return the stage after the host has refused a request in these words."""
        return replace(self, refusal=refusal)

    @property
    def form(self) -> Form | None:
        return self.question.form if self.question else None

    @property
    def echoing(self) -> bool:
        return self.form is Form.ECHO

    @property
    def takes_secret(self) -> bool:
        """Whether a secret is wanted, so that what is typed must not be shown."""
        return False

    @property
    @abstractmethod
    def moment(self) -> Moment: ...

    @property
    @abstractmethod
    def answers(self) -> tuple[str, ...] | None:
        """The typed lines that answer what the host has asked."""

    @abstractmethod
    def narrator(self) -> Narrator: ...


@dataclass(frozen=True, eq=False)
class GameStage(Stage):
    """The conversation during a game."""

    history: History
    clock_held: bool = False
    """Someone has asked the host to wait, so no clock runs until the next move."""
    can_go_back: bool = False
    """There is a lobby or a game before this one, to which undo returns."""
    secret_was_typed: bool = False
    first_secret: str = field(default="", repr=False)
    in_head: bool = False
    saved: bool = True
    minutes_left: int | None = None
    """The minutes that remain of the time limit, rounded up. The loop keeps it up to date."""

    @property
    def state(self) -> State:
        return self.history.state

    @cached_property
    def view(self) -> View:
        return public_view(self.state)

    @property
    def finished(self) -> View | None:
        """Between rounds, the one that has ended and is still on the board."""
        return finished_view(self.state) if self.between_rounds else None

    @property
    def between_rounds(self) -> bool:
        return self.mode is Mode.BETWEEN_ROUNDS

    @property
    def waiting(self) -> bool:
        """Whether the table has been asked to say that it is ready."""
        has_to_set_out = self.state.expecting not in (Expecting.CARD, Expecting.SECRET)
        return self.mode is Mode.DRAWING or (self.between_rounds and has_to_set_out)

    @property
    def withholds_puzzle(self) -> bool:
        """Whether the next round's puzzle has been dealt, and is kept back until the table is ready."""
        return self.between_rounds and self.state.round.shape is not None

    def seat_of(self, name: str | None) -> int:
        """Return the seat of this player or, with no name, of the one whose turn it is. Raises Refusal."""
        if name is not None and name not in self.state.names:
            raise Refusal("no_such_player", text=name)
        return self.state.turn if name is None else self.state.names.index(name)

    @property
    def takes_secret(self) -> bool:
        return self.state.expecting is Expecting.SECRET

    @property
    def is_hosts_move(self) -> bool:
        """Whether the host, as a player, has the next move. The table still answers for a booklet or a secret."""
        return self.view.player.host and self.state.expecting not in (*SOURCE_PHASES, Expecting.BUZZ, Expecting.OVER)

    @property
    def awaits_ready(self) -> bool:
        return self.waiting or self.between_rounds or self.clock_held

    def narrator(self) -> Narrator:
        settings = self.settings
        return Narrator.in_game(self.view, settings.preferences, self.history.length, self.explained, settings.screen)

    @property
    def _settled_letters(self) -> str:
        return "".join(
            f.letter for f in self.view.finds if not self.question or f.letter != self.question.intent.letter
        )

    @cached_property
    def moment(self) -> Moment:
        state, question = self.state, self.question
        expecting = (question and question.expecting) or state.expecting.value
        return Moment(
            game=state.rules.game,
            expecting=expecting,
            answers=state.round.answers,
            players=state.names,
            turn=state.player.name,
            amounts=state.rules.amounts,
            asking=bool(question and not question.wants_word and not question.expecting),
            about_letter=bool(question and question.intent.letter and not question.expecting),
            wants_word=bool(question and question.wants_word),
            paused=self.paused,
            waiting=self.waiting,
            host_name=self.settings.host_name,
            by_name=self.settings.listening == "name" and not self.attention.called,
            round_kind=state.round.kind,
            after_letter=follows_a_call(self.history),
            earlier=self._settled_letters if expecting == "positions" else "",
            last_answer=next((r.board for r in state.results[-1:] if r.board and BLANK not in r.board), ""),
            called=state.round.called,
            board=self.view.board,
            offered=question.intent.letter if question else None,
        )

    @property
    def answers(self) -> tuple[str, ...] | None:
        if question := self.question:
            if question.form is Form.WHICH:
                return (*(each.line for each in (question.intent, *question.others)), "cancel")
            if question.wants_word or question.expecting:
                return (*(other.line for other in question.others), "cancel")
            readings = (
                (question.intent, *question.others) if question.doubted and question.form is not Form.REVEAL else ()
            )
            return ("yes", "no", *(reading.line for reading in readings))
        is_asked = self.state.expecting in (Expecting.TOKEN, Expecting.VERDICT, Expecting.OVER)
        return ("yes", "no") if is_asked and not self.paused else None


class Reply(NamedTuple, Generic[_Replied]):
    stage: _Replied
    outcome: Outcome
    speech: Speech
    heard: str | None = None
    effect: Effect | None = None
    understood: str | None = None
    """The plain line that was taken to be meant."""
    options: Options | None = None
    """The next game, or what the lobby offers for it."""
    refusal: str | None = None
    """Why the request was refused."""
    overlooked: bool = False
    """The host has stayed silent on something that may have been for it."""


class ExchangeAt(Generic[AnyStage]):
    """One input, and the reply that is being made to it."""

    def __init__(
        self,
        stage: AnyStage,
        heard: str | None,
        spoken: bool = False,
        clicked: bool = False,
        meaning: Understanding | None = None,
        set_up: Options | None = None,
    ) -> None:
        self.stage = stage
        self.before = stage
        """The stage as the input found it."""
        self.heard = heard
        self.spoken = spoken
        self.typed = not spoken and not clicked
        self.meaning = meaning or Understanding()
        self.set_up = set_up
        """What the screen's set-up page has sent."""
        self.confirmed = False
        """The request has been asked about, and has had its yes."""
        self.understood: str | None = None
        self.out = stage.narrator()

    def copy(self) -> "ExchangeAt[AnyStage]":
        clicked = not self.typed and not self.spoken
        return ExchangeAt(self.stage, self.heard, self.spoken, clicked, self.meaning, self.set_up)

    def update(self, **changes: Any) -> None:
        self.stage = replace(self.stage, **changes)

    def set_mode(self: "Exchange", between_rounds: bool = False, drawing: bool = False) -> None:
        """Store where the conversation stands, after a change to the game."""
        mode = Mode.BETWEEN_ROUNDS if between_rounds else Mode.DRAWING if drawing else Mode.PLAYING
        self.update(mode=Mode.OVER if self.stage.state.expecting is Expecting.OVER else mode)

    def open(self, question: Question) -> None:
        was, meaning = self.stage.question, self.meaning
        if was is None or was.intent != question.intent:
            question = question._replace(for_host=meaning.for_host, solved=meaning.solved)
        elif meaning.best == question.intent:
            question = question._replace(for_host=max(was.for_host, meaning.for_host))
        self.update(question=question)
        self.understood = self.understood or question.intent.line

    def reply(self, outcome: Outcome) -> Reply[AnyStage]:
        speech = self.out.speech()
        worth_repeating = speech.sentences and outcome != "ignored"
        self.update(explained=self.out.explained, last_speech=speech if worth_repeating else self.stage.last_speech)
        if speech.sentences:
            self.update(attention=self.stage.attention.prompted())
        if outcome == "ignored":
            return Reply(self.stage, outcome, speech, self.heard)
        self.update(misses=0)
        return Reply(self.stage, outcome, speech, self.heard, understood=self.understood)

    def refuse(self, reason: str, /, **details: Any) -> Reply[AnyStage]:
        details = {"name": self.stage.moment.turn, **details}
        self.out.say(reason, **details)
        self.stage = self.stage.refused(Refusal(reason, **details), self.out.speech().shown)
        return self.reply("refused")._replace(refusal=reason)


Exchange = ExchangeAt[GameStage]
