"""Finds the puzzles in a YAML or JSON document."""

from collections.abc import Sequence

from host.packs.answers import BadRow
from host.packs.entries import Findings, Row, clean, whole_number
from host.packs.fields import LEVELS, UNUSED, are_familiar_categories, field_named, fields_named, plain_name
from host.packs.options import ReadOptions, Unreadable
from host.packs.pack import VERSION
from host.packs.tables import read_table
from host.packs.trees import CUT_AT_COMMA, Element
from host.rules.puzzle import ROW_BREAK

_LIST_KEYS = frozenset({"puzzles", "words", "answers", "phrases", "items", "data", "categories", "entries", "cards"})
_EXTRA_KEY = "a key that packs do not use was left out"

Fields = dict[str, str]


def read_documents(documents: Sequence[Element], options: ReadOptions, found: Findings) -> None:
    for document in documents:
        if document.text or document.fault:
            raise Unreadable("there is no list of puzzles. Start each with a dash, or save a plain list as .txt.")
        for version in (node for key, node in document.pairs if plain_name(key) == "version"):
            _check_version(version)
        if any(field_named(key) == "answer" and not node.depth for key, node in document.pairs):
            _add_puzzle(document, {}, None, found)
        else:
            _read_collection(document, {}, options, found, is_top=True)


def _read_collection(node: Element, shared: Fields, options: ReadOptions, found: Findings, is_top: bool) -> None:
    """Read a list of puzzles, or a mapping from categories to such lists."""
    if rows := _as_rows(node, options.separator):
        read_table(rows, options, found)
    elif node.pairs:
        _read_group(node, dict(shared), options, found, is_top)
    elif node.items:
        one_line = len(node.items) > 1 and node.items[0].line == node.items[-1].line
        for position, item in enumerate(node.items, 1):
            if _is_group(item):
                _read_group(item, dict(shared), options, found, False)
            else:
                _add_puzzle(item, shared, position if one_line else None, found)
    elif node.text or node.fault:
        found.reject(node.line, node.fault or "a list should start here; put each puzzle on its own line after a dash")


def _as_rows(node: Element, separator: str | None) -> list[Row]:
    """Return the rows if this is a table: lists of cells, lines of Category|ANSWER, or words with their meanings."""
    items = node.items or []
    if items and all(_texts(item) is not None for item in items):
        return [Row(item.line, _texts(item) or []) for item in items]
    if items and all((separator or ROW_BREAK) in (item.text or "") for item in items):
        rows = [Row(item.line, str(item.text).split(separator or ROW_BREAK, 1)) for item in items]
        return rows if separator or are_familiar_categories([row.cells[0] for row in rows]) else []
    pairs = [item.pairs[0] for item in items] if items and all(len(item.pairs) == 1 for item in items) else node.pairs
    rows = [Row(value.line, [key, value.text]) for key, value in pairs if value.text is not None]
    words = sum(not field_named(key) for key, _ in pairs)
    return rows if len(rows) == len(pairs) and words > max(1, len(pairs) / 2) else []


def _read_group(group: Element, shared: Fields, options: ReadOptions, found: Findings, is_top: bool) -> None:
    """Read a mapping that holds lists of puzzles, and the fields that they share."""
    has_list = any(plain_name(key) in _LIST_KEYS for key, _ in group.pairs)
    lists = []
    for key, node in group.pairs:
        name, field = plain_name(key), field_named(key)
        if name in _LIST_KEYS or (node.depth and not has_list and field != UNUSED):
            lists.append(("" if name in _LIST_KEYS else key, node))
        elif node.text is not None and name in ("name", "title") and is_top:
            found.name = clean(node.text)
        elif node.text is not None and (field in ("category", "level") or name == "name"):
            shared[field or "category"] = node.text
        elif has_list and field is None:
            found.note(node.line, _EXTRA_KEY)
        elif field != UNUSED and name != "description":
            found.reject(node.line, "this is not in a list of puzzles; check its key and its indent")
    for key, node in lists:
        described = all(field_named(name) and value.text is not None for name, value in node.pairs)
        if key and node.pairs and (described or (whole_number(key) and not _is_group(node))):
            _add_puzzle(node, shared | {"number" if whole_number(key) else "answer": key}, None, found)
        else:
            label = {"level" if key.lower() in LEVELS else "category": key} if key else {}
            _read_collection(node, shared | label, options, found, False)


def _add_puzzle(node: Element, shared: Fields, entry: int | None, found: Findings) -> None:
    pairs = node.pairs or [("answer", node)]
    fields: Fields = {}
    try:
        for field, (key, value) in zip(fields_named(tuple(key for key, _ in pairs)), pairs, strict=True):
            if value.fault or (field is None and node.in_braces and key.isupper()):
                raise BadRow(value.fault or CUT_AT_COMMA)
            if field in fields:
                raise BadRow(f"the {field} is given twice; keep one, or start the next puzzle with a dash")
            if field is None:
                found.note(node.line, _EXTRA_KEY)
            elif field != UNUSED:
                fields[field] = _text(value, field)
    except BadRow as fault:
        found.reject(node.line, str(fault), fields.get("answer", ""), entry)
    else:
        found.add(node.line, shared | fields, entry)


def _text(node: Element, field: str) -> str:
    if field not in ("answer", "number") and (texts := _texts(node)) is not None:
        return ",".join(texts) if field == "windows" else "".join(texts[:1])
    if node.text is None:
        raise BadRow(f"the {field} is not plain text; put quotes around it")
    return node.text


def _texts(node: Element) -> list[str] | None:
    """Return the texts of a list that holds nothing else, or None."""
    texts = [item.text for item in node.items or () if item.text is not None]
    return texts if node.items is not None and len(texts) == len(node.items) else None


def _is_group(node: Element) -> bool:
    lists = [key for key, value in node.pairs if value.items is not None]
    return any(plain_name(key) in _LIST_KEYS or (len(node.pairs) == 1 and not field_named(key)) for key in lists)


def _check_version(node: Element) -> None:
    if not (version := whole_number(node.text or "")):
        raise Unreadable(f"the version is that of the pack format. Write {VERSION}, or leave it out.", node.line)
    if version > VERSION:
        reason = f"this pack is in format version {version}, and this wofhost reads version {VERSION}. Upgrade wofhost."
        raise Unreadable(reason, node.line)
