"""What every display is given, and its public JSON form."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from host.dialogue.lobby import Lobby
from host.dialogue.options import Options
from host.dialogue.stage import Form, GameStage, Reply
from host.dialogue.stock import topics_on_offer
from host.requests import Intent
from host.rules.corrections import spin_to_correct
from host.rules.evening import Tally
from host.rules.puzzle import letter_of
from host.rules.state import Player, Result, Wedge
from host.rules.view import View
from host.saying.prompts import sayable


class SetupForm(NamedTuple):
    """What the screen's set-up page starts from."""

    options: Options
    values: dict[str, Any]
    """Each field's first value, by its name."""
    packs: tuple[str, ...]
    error: str
    after_game: bool = False
    """True if the options are carried over from the last game."""
    has_played: bool = False
    """True if there is a saved game, and so perhaps something to review."""


class Report(NamedTuple):
    """One reply of the host, and the game as it then stands."""

    heard: str | None
    outcome: str
    say: str
    question: tuple[str, ...] | None
    expecting: str
    view: View | None = None
    """None before a game."""
    can_say: tuple[str, ...] = ()
    paused: bool = False
    waiting: bool = False
    currency: str = "dollars"
    wheel: tuple[Wedge, ...] = ()
    echo: bool = False
    """True if the host has repeated a letter, which it plays unless someone objects."""
    finished: View | None = None
    """Between two rounds, the finished round, which stays on the board."""
    works: Callable[[str | Intent], bool] = lambda request: False
    """Returns True if a request would do something now. It needs a screen, and is slower for a line of text."""
    overlooked: str = ""
    """Advice to show when the host has ignored words that may have been meant for it."""
    topics: tuple[str, ...] = ()
    """The topics of the pack that the host is dealing from."""
    fixing: str | None = None
    """The earlier letter whose places are being asked for again."""
    last_spin: tuple[str, Wedge] | None = None
    """The player and the spin that a corrected amount would be for."""
    sound: str | None = None
    understood: str | None = None
    tally: Tally = Tally()
    asking: bool = False
    """True if the host is checking a request. A question of the game's own, such as "Play again?", is not that."""
    host_name: str = ""
    is_goodbye: bool = False
    """True if the host stops after this reply."""
    host_is_playing: bool = False
    """True if the next move is the host's own, as a player."""
    setup: SetupForm | None = None
    """The set-up page, before a game and if there is a screen."""

    @property
    def aside(self) -> str:
        """A note to print after the words that were heard, if they got no reply."""
        return f" ({self.overlooked or 'not a move'})" if self.outcome == "ignored" and not self.say else ""


class Status(NamedTuple):
    """What changes between replies: the microphone, the clocks and typing."""

    microphone: str = "none"
    """`none`, `off`, `listening`, or `hearing` while someone speaks."""
    level: float = 0.0
    speaking: bool = False
    clock: tuple[float, float] | None = None
    """Seconds left, and seconds allowed."""
    typing: str = ""
    """The line being typed at the keyboard, masked if it is a secret."""
    minutes_left: int | None = None
    """The minutes that remain of the time limit, rounded up."""

    @property
    def time_left(self) -> str:
        """The minutes left, as the displays show them, or nothing if there is no limit."""
        return {None: "", 0: "Time is up"}.get(self.minutes_left, f"{self.minutes_left} min left")


class Display(Protocol):
    def show(self, report: Report) -> None: ...

    def update(self, status: Status) -> None: ...

    def notice(self, text: str) -> None: ...

    def close(self) -> None: ...


def report_of(reply: Reply[Lobby | GameStage]) -> Report:
    stage, moment = reply.stage, reply.stage.moment
    said = Report(
        reply.heard,
        reply.outcome,
        reply.speech.shown,
        stage.answers,
        moment.expecting,
        overlooked=f"Say {stage.settings.host_name} first" if reply.overlooked else "",
        sound=reply.speech.sound,
        understood=reply.understood,
        host_name=stage.settings.host_name,
        is_goodbye=reply.effect == "quit",
    )
    if isinstance(stage, Lobby):
        return said._replace(can_say=stage.answers, expecting=stage.expecting or moment.expecting)
    view = stage.view
    shows_topics = stage.settings.screen and view.source.host_chooses
    ready, host_is_playing = ("ready",) if stage.waiting or stage.clock_held else (), stage.is_hosts_move
    answers = stage.answers if stage.question or not host_is_playing else None
    return said._replace(
        view=view,
        can_say=answers or (("resume",) if stage.paused else ready if host_is_playing else (*ready, *sayable(view))),
        host_is_playing=host_is_playing,
        paused=stage.paused,
        waiting=stage.waiting,
        currency=view.rules.currency,
        wheel=stage.settings.wheel,
        echo=stage.echoing,
        finished=stage.finished,
        tally=view.tally,
        asking=stage.question is not None,
        topics=tuple(topics_on_offer(stage.state, stage.settings.library)) if shows_topics else (),
        last_spin=spin_to_correct(stage.history) if stage.settings.screen else None,
        fixing=stage.question.intent.letter if stage.question and stage.question.form is Form.WHERE else None,
    )


def as_json(report: Report) -> dict[str, Any]:
    return {
        "heard": report.heard,
        "understood": report.understood,
        "outcome": report.outcome,
        "say": report.say,
        "question": None if report.question is None else list(report.question),
        "echo": report.echo and report.outcome == "asked",
        "state": _state(report.view) if report.view else _no_game(report.expecting),
        "table": {
            "can_say": list(report.can_say),
            "paused": report.paused,
            "waiting": report.waiting,
            "between_rounds": report.finished is not None,
            "tally": {"games": report.tally.games, "wins": dict(report.tally.wins), "host": report.tally.host},
            "echoing": report.echo,
            **(_table(report, report.view) if report.view else {}),
        },
    }


def _no_game(expecting: str) -> dict[str, Any]:
    unknown = dict.fromkeys(("game", "round", "turn", "category", "board", "last_round", "round_kind"))
    return unknown | {"expecting": expecting, "called": "", "players": [], "winners": []}


def _state(view: View) -> dict[str, Any]:
    wheel = view.rules.is_wheel
    state: dict[str, Any] = {
        "game": view.rules.game,
        "round": view.round,
        "round_kind": view.round_kind,
        "turn": None if view.acting is None else view.players[view.acting].name,
        "expecting": view.expecting.value,
        "category": view.category or None,
        "board": view.board,
        "called": view.called,
        "players": [_player(view.players[seat], wheel) for seat in view.standing],
        "last_round": _result(view, view.results[-1]) if view.results else None,
        "winners": view.names(view.winners),
    }
    if view.source.has_cards:
        state["windows"] = {str(window): text for window, text in view.windows.items() if letter_of(text)}
    if not wheel:
        state |= {"misses": view.misses, "parts": list(view.parts)}
    return state


def _player(player: Player, wheel: bool) -> dict[str, Any]:
    score = {"round": player.money, "bank": player.bank, "tokens": player.tokens} if wheel else {"wins": player.wins}
    seldom = {"host": player.host, "left": player.left, "wild_cards": player.wild_cards}
    return {"name": player.name, **score, **{name: value for name, value in seldom.items() if value}}


def _result(view: View, result: Result) -> dict[str, Any]:
    outcome = {"amount": result.amount} if view.rules.is_wheel else {"parts": list(result.parts)}
    return {"board": result.board, "winners": view.names(result.winners), **outcome}


def _table(report: Report, view: View) -> dict[str, Any]:
    rules = view.rules
    table: dict[str, Any] = {
        "answers": rules.answers,
        "rounds": rules.rounds,
        "teams": rules.teams,
        "card": view.card,
        "setter": None if view.setter is None else view.players[view.setter].name,
        "sitting_out": view.names(tuple(sorted(view.sitting_out))),
        "finds": [{"letter": find.letter, "count": find.count} for find in view.finds],
    }
    if not rules.is_wheel:
        return table | {"drawing": rules.drawing, "all_parts": list(rules.parts), "host_wins": view.host_wins}
    if view.on_a_box:
        table["grid"] = [[{"window": n, "text": view.windows.get(n)} for n in row] for row in rules.board.numbers()]
    return table | {
        "currency": report.currency,
        "stake": view.stake,
        "vowel_cost": rules.vowel_cost,
        "amounts": list(rules.amounts),
        "ran_out": sorted(view.ran_out),
        "wheel": {"wedges": list(report.wheel), "spins": len(view.own_spins), "stop": (None, *view.own_spins)[-1]},
    }
