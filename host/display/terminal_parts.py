"""The pieces of the terminal view: board, letter chart, players and drawing. Colour only ever repeats a mark."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from host.rules.evening import Tally
from host.rules.puzzle import ALPHABET, BLANK
from host.rules.state import Expecting
from host.rules.view import View
from host.saying.narrator import money

_TILE = "bold black on bright_white"
_CELL = 4

_GALLOWS = ("  +----+  ", "  |    |  ", "  |       ", "  |       ", "  |       ", " ===      ")
_GROUND = (*[" " * 10] * 5, " ~~~~~~~~~")
# Row, column and characters of each part.
_STROKES = {
    "gallows": {
        "head": [(2, 7, "O")],
        "torso": [(3, 7, "|")],
        "left arm": [(3, 6, "/")],
        "right arm": [(3, 8, "\\")],
        "left leg": [(4, 6, "/")],
        "right leg": [(4, 8, "\\")],
        "left hand": [(3, 5, "o")],
        "right hand": [(3, 9, "o")],
        "left foot": [(4, 5, "_")],
        "right foot": [(4, 9, "_")],
    },
    "snowman": {
        "base": [(4, 2, "(_____)")],
        "body": [(3, 3, "(   )")],
        "head": [(1, 3, "(   )")],
        "left arm": [(3, 1, ">-")],
        "right arm": [(3, 8, "-<")],
        "hat": [(0, 3, "_[#]_")],
        "eyes": [(1, 4, "o"), (1, 6, "o")],
        "nose": [(1, 5, ">")],
        "scarf": [(2, 4, "===~")],
        "buttons": [(3, 5, ":")],
    },
}


def title(view: View, paused: bool, between_rounds: bool) -> Text:
    over = view.expecting is Expecting.OVER and not between_rounds
    count = f"round {view.round} of {view.rules.rounds}" if view.is_regular else ""
    stages = ("game over",) if over else (count, view.kind.title.lower())
    pieces = (view.rules.game.capitalize(), *stages, view.category, "PAUSED" if paused else "")
    return Text(" · ".join(filter(None, pieces)), style="bold")


def notes(view: View, tally: Tally, host_name: str) -> list[Text]:
    wins = [f"{name} {count}" for name, count in (*tally.wins, (host_name, tally.host)) if count]
    lines = (view.clue and f"Clue: {view.clue}", wins and f"Games won tonight: {', '.join(wins)}")
    return [Text(line, justify="center", style="dim") for line in lines if line]


def board(view: View, width: int) -> RenderableType:
    if view.on_a_box and view.expecting is not Expecting.OVER:
        rows = [[(view.windows.get(n), str(n)) for n in row] for row in view.rules.board.numbers()]
    elif view.board:
        rows = _wrapped(view.board, width // _CELL)
    else:
        return Text("\n(no puzzle yet)", justify="center", style="dim")
    return Group(*(line for row in rows for line in _row(row)))


def letter_chart(view: View) -> Text:
    chart = Text("Called: [hit] -miss-\n", style="dim")
    for number, letter in enumerate(ALPHABET, 1):
        if letter in view.misses:
            chart.append(f"-{letter}-", "not dim red")
        elif letter in view.called:
            chart.append(f"[{letter}]", "not dim bold green")
        else:
            chart.append(f" {letter} ")
        chart.append("\n" if number % 9 == 0 else "")
    return chart


def players(view: View, currency: str, host_name: str) -> Table:
    wheel = view.rules.is_wheel
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column(no_wrap=True, max_width=22)
    for heading in ("Round", "Banked", "Tokens") if wheel else ("Points" if view.rules.teams else "Wins",):
        table.add_column(heading, justify="right", no_wrap=True)
    for seat in view.standing:
        player = view.players[seat]
        roles = {" (left)": player.left, " (setter)": seat == view.setter, " (out)": seat in view.sitting_out}
        mark = "* " if seat in view.winners else "> " if seat == view.acting == view.turn else "  "
        tokens = f"{player.tokens}{' +Wild' * player.wild_cards}"
        scores = (money(player.money, currency), money(player.bank, currency), tokens) if wheel else (str(player.wins),)
        name = mark + player.name + next((role for role, has in roles.items() if has), "")
        table.add_row(*map(Text, (name, *scores)), style="bold yellow" if mark.strip() else "")
    if view.host_wins is not None:
        table.add_row(Text(("* " if view.host_won else "  ") + host_name), str(view.host_wins), style="dim")
    return table


def drawing(view: View) -> Text:
    kind = view.rules.drawing
    canvas = [list(row) for row in (_GALLOWS if kind == "gallows" else _GROUND)]
    for part in view.parts:
        for row, column, characters in _STROKES[kind][part]:
            canvas[row][column : column + len(characters)] = characters
    return Text("\n".join(map("".join, canvas)) + f" {len(view.parts)}/{len(view.rules.parts)}", no_wrap=True)


def _wrapped(text: str, cells: int) -> list[list[tuple[str | None, str]]]:
    rows: list[list[tuple[str | None, str]]] = [[]]
    for word in text.split():
        numbers = iter(range(1, len(word) + 1))
        tiles: list[tuple[str | None, str]] = [
            (c, str(next(numbers)) if c == BLANK or c.isalpha() else "") for c in word
        ]
        if rows[-1] and len(rows[-1]) + 1 + len(tiles) > cells:
            rows.append([])
        rows[-1] += [("", "")] * bool(rows[-1]) + tiles
    return [row[start : start + cells] for row in rows for start in range(0, len(row), max(cells, 1))]


def _row(cells: list[tuple[str | None, str]]) -> tuple[Text, Text]:
    tiles, numbers = Text(justify="center", no_wrap=True), Text(justify="center", no_wrap=True, style="dim")
    for character, number in cells:
        tiles.append(" · " if character is None else f"{character:^3}", _TILE if character else "dim").append(" ")
        numbers.append(f"{number:^3} ")
    # Centring drops trailing spaces, which would pull the two lines apart.
    return tiles.append("\xa0"), numbers.append("\xa0")
