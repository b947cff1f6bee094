"""Finds the puzzles in a YAML or JSON document."""

from host.rules.puzzle import ROW_BREAK
from host.storage.packs.columns import are_usual_categories
from host.storage.packs.entries import BadRow, Findings, clean, whole_number
from host.storage.packs.fields import FIELDS, LEVELS, field_named, plain_name
from host.storage.packs.options import ReadOptions, Unreadable
from host.storage.packs.tables import Row, read_table
from host.storage.packs.trees import Fault, Node, Pairs

VERSION = 1

_LIST_KEYS = frozenset({"puzzles", "words", "answers", "phrases", "items", "data", "categories", "entries", "cards"})
_REMARKS = frozenset(
    {"description", "author", "comment", "notes", "source", "licence", "license", "language", "schema"}
)
_UNKNOWN_KEY = (
    f"a key is not one of {', '.join(FIELDS)}; correct it, or put quotes around an answer that has a comma or a colon"
)


def read_documents(documents: list[Node], options: ReadOptions, found: Findings) -> None:
    reader = _Reader(options, found)
    for document in documents:
        if isinstance(document.value, list):
            reader.collection(document, {})
        elif isinstance(document.value, Pairs):
            reader.top(document, document.value)
        elif document.value:
            raise Unreadable("there is no list of puzzles. Start each with a dash, or save a plain list as .txt.")


class _Reader:
    def __init__(self, options: ReadOptions, found: Findings) -> None:
        self._options = options
        self._found = found

    def top(self, node: Node, pairs: Pairs) -> None:
        for key, item in pairs.items:
            if plain_name(key) == "version":
                _check_version(item)
        if any(field_named(key) == "answer" and _is_text(item) for key, item in pairs.items):
            self._puzzle(node, {}, None)
        else:
            self._group(pairs, {}, is_top=True)

    def collection(self, node: Node, shared: dict[str, str]) -> None:
        """A list of puzzles, or a mapping from categories to such lists."""
        if isinstance(node.value, Pairs):
            self._group(node.value, shared)
        elif isinstance(node.value, list):
            items = node.value
            if items and all(isinstance(item.value, list) and all(map(_is_text, item.value)) for item in items):
                rows = [Row(item.line, [str(cell.value) for cell in _listed(item)]) for item in items]
                read_table(rows, self._options, self._found)
                return
            if _start_with_categories(items):
                rows = [Row(item.line, str(item.value).split(ROW_BREAK, 1)) for item in items]
                read_table(rows, self._options, self._found)
                return
            one_line = len(items) > 1 and items[0].line == items[-1].line
            for position, item in enumerate(items, 1):
                if isinstance(item.value, Pairs) and _is_group(item.value):
                    self._group(item.value, shared)
                else:
                    self._puzzle(item, shared, position if one_line else None)
        elif node.value:
            self._found.reject(node.line, "a list should start here; put each puzzle on its own line after a dash")

    def _group(self, pairs: Pairs, shared: dict[str, str], is_top: bool = False) -> None:
        """Lists of puzzles, beside what they have in common."""
        shared = dict(shared)
        has_list = any(plain_name(key) in _LIST_KEYS for key, _ in pairs.items)
        lists: list[tuple[str, Node]] = []
        for key, item in pairs.items:
            name, field = plain_name(key), field_named(key)
            if name in _LIST_KEYS:
                lists.append(("", item))
            elif name in _REMARKS or name == "version":
                continue
            elif isinstance(item.value, str) and name in ("name", "title") and is_top:
                self._found.name = clean(item.value)
            elif isinstance(item.value, str) and (field in ("category", "level") or name == "name"):
                shared[field or "category"] = item.value
            elif isinstance(item.value, list | Pairs) and not has_list:
                lists.append((key, item))
            elif is_top and has_list and field is None and _is_text(item):
                self._found.notes.append(f"Line {item.line} has a key that packs do not use.")
            else:
                self._found.reject(item.line, "this is not in a list of puzzles; check its key and its indent")
        for category, item in lists:
            if isinstance(item.value, Pairs) and not _is_group(item.value) and whole_number(category):
                self._puzzle(item, shared | {"number": category}, None)
            else:
                label = "level" if category.lower() in LEVELS else "category"
                self.collection(item, shared | {label: category} if category else shared)

    def _puzzle(self, node: Node, shared: dict[str, str], entry: int | None) -> None:
        try:
            self._found.add(node.line, shared | _fields(node), entry)
        except BadRow as fault:
            self._found.reject(node.line, str(fault), entry=entry)


def _fields(node: Node) -> dict[str, str]:
    if not isinstance(node.value, Pairs):
        return {"answer": _text(node, "answer")}
    fields: dict[str, str] = {}
    for key, item in node.value.items:
        field = field_named(key)
        if field is None or plain_name(key) in ("clue", "hint"):
            raise BadRow(_UNKNOWN_KEY)
        if field in fields:
            raise BadRow(f"the {field} is given twice; keep one, or start the next puzzle with a dash")
        fields[field] = _text(item, field)
    return fields


def _text(node: Node, field: str) -> str:
    if isinstance(node.value, Fault):
        raise BadRow(node.value.why)
    if isinstance(node.value, str):
        return node.value
    if field == "windows" and isinstance(node.value, list) and all(map(_is_text, node.value)):
        return ",".join(str(item.value) for item in node.value)
    raise BadRow(f"the {field} is not plain text; put quotes around it")


def _start_with_categories(items: list[Node]) -> bool:
    """Lines of Category|ANSWER. In these formats a bar otherwise breaks a row."""
    barred = all(isinstance(item.value, str) and ROW_BREAK in item.value for item in items)
    return barred and are_usual_categories([str(item.value).partition(ROW_BREAK)[0] for item in items])


def _is_text(node: Node) -> bool:
    return isinstance(node.value, str)


def _listed(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else []


def _is_group(pairs: Pairs) -> bool:
    if len(pairs.items) == 1 and field_named(pairs.items[0][0]) is None:
        return isinstance(pairs.items[0][1].value, list)
    return any(isinstance(item.value, list) and plain_name(key) in _LIST_KEYS for key, item in pairs.items)


def _check_version(node: Node) -> None:
    version = whole_number(node.value) if isinstance(node.value, str) else None
    if not version:
        raise Unreadable(
            f"the version is that of the pack format. Write version: {VERSION} or leave it out.", node.line
        )
    if version > VERSION:
        raise Unreadable(
            f"this pack is in format version {version}, and this wofhost reads version {VERSION}. Upgrade wofhost.",
            node.line,
        )
