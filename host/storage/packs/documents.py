"""Finds the puzzles in a YAML or JSON document."""

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from host.rules.puzzle import ROW_BREAK
from host.storage.packs.entries import BadRow, Findings, Row, clean, whole_number
from host.storage.packs.fields import LEVELS, UNUSED, are_usual_categories, field_named, fields_named, plain_name
from host.storage.packs.options import ReadOptions, Unreadable
from host.storage.packs.pack import VERSION
from host.storage.packs.tables import read_table
from host.storage.packs.trees import FAULT, line_of

_LIST_KEYS = frozenset({"puzzles", "words", "answers", "phrases", "items", "data", "categories", "entries", "cards"})
_EXTRA_KEY = "a key that packs do not use was left out"

Fields = dict[str, str]


def read_documents(documents: list[Node], options: ReadOptions, found: Findings) -> None:
    for document in documents:
        if isinstance(document, ScalarNode) and document.value:
            raise Unreadable("there is no list of puzzles. Start each with a dash, or save a plain list as .txt.")
        for key, node in _pairs(document):
            if plain_name(key) == "version":
                _check_version(node)
        if any(field_named(key) == "answer" and isinstance(node, ScalarNode) for key, node in _pairs(document)):
            _add_puzzle(document, {}, None, found)
        else:
            _read_collection(document, {}, options, found, is_top=True)


def _read_collection(node: Node, shared: Fields, options: ReadOptions, found: Findings, is_top: bool = False) -> None:
    """A list of puzzles, or a mapping from categories to such lists."""
    if rows := _as_rows(node):
        read_table(rows, options, found)
    elif isinstance(node, MappingNode):
        _read_group(node, dict(shared), options, found, is_top)
    elif isinstance(node, SequenceNode):
        one_line = len(node.value) > 1 and line_of(node.value[0]) == line_of(node.value[-1])
        for position, item in enumerate(node.value, 1):
            if _is_group(item):
                _read_group(item, dict(shared), options, found, False)
            else:
                _add_puzzle(item, shared, position if one_line else None, found)
    elif node.value:
        found.reject(line_of(node), "a list should start here; put each puzzle on its own line after a dash")


def _as_rows(node: Node) -> list[Row]:
    """A table in disguise: lists of cells, lines of Category|ANSWER, or each word as the key of its meaning."""
    items = node.value if isinstance(node, SequenceNode) else []
    if items and all(isinstance(item, SequenceNode) and all(map(_is_text, item.value)) for item in items):
        return [Row(line_of(item), [cell.value for cell in item.value]) for item in items]
    if items and all(_is_text(item) and ROW_BREAK in item.value for item in items):
        rows = [Row(line_of(item), item.value.split(ROW_BREAK, 1)) for item in items]
        return rows if are_usual_categories([row.cells[0] for row in rows]) else []
    pairs = [_pairs(item)[0] for item in items] if all(len(_pairs(item)) == 1 for item in items) else []
    pairs = pairs or _pairs(node)
    words = sum(not field_named(key) for key, _ in pairs)
    if words > max(1, len(pairs) / 2) and all(_is_text(value) for _, value in pairs):
        return [Row(line_of(value), [key, value.value]) for key, value in pairs]
    return []


def _read_group(group: Node, shared: Fields, options: ReadOptions, found: Findings, is_top: bool) -> None:
    """Lists of puzzles, beside what they have in common."""
    has_list = any(plain_name(key) in _LIST_KEYS for key, _ in _pairs(group))
    lists = []
    for key, node in _pairs(group):
        name, field = plain_name(key), field_named(key)
        if name in _LIST_KEYS or not (has_list or isinstance(node, ScalarNode) or field == UNUSED):
            lists.append(("" if name in _LIST_KEYS else key, node))
        elif _is_text(node) and name in ("name", "title") and is_top:
            found.name = clean(node.value)
        elif _is_text(node) and (field in ("category", "level") or name == "name"):
            shared[field or "category"] = node.value
        elif has_list and field is None:
            found.note(line_of(node), _EXTRA_KEY)
        elif field != UNUSED and name != "description":
            found.reject(line_of(node), "this is not in a list of puzzles; check its key and its indent")
    for key, node in lists:
        described = all(field_named(name) and _is_text(value) for name, value in _pairs(node))
        if key and _pairs(node) and (described or (whole_number(key) and not _is_group(node))):
            _add_puzzle(node, shared | {"number" if whole_number(key) else "answer": key}, None, found)
        else:
            label = {"level" if key.lower() in LEVELS else "category": key} if key else {}
            _read_collection(node, shared | label, options, found)


def _add_puzzle(node: Node, shared: Fields, entry: int | None, found: Findings) -> None:
    pairs = _pairs(node) if isinstance(node, MappingNode) else [("answer", node)]
    fields: Fields = {}
    try:
        for field, (key, value) in zip(fields_named(tuple(key for key, _ in pairs)), pairs, strict=True):
            if value.tag == FAULT:
                raise BadRow(value.value)
            if field in fields:
                raise BadRow(f"the {field} is given twice; keep one, or start the next puzzle with a dash")
            if field is None and getattr(node, "flow_style", False) and key.isupper():
                raise BadRow("in braces, a comma cuts text short; put quotes around it")
            if field is None:
                found.note(line_of(node), _EXTRA_KEY)
            elif field != UNUSED:
                fields[field] = _text(value, field)
    except BadRow as fault:
        found.reject(line_of(node), str(fault), entry=entry)
    else:
        found.add(line_of(node), shared | fields, entry)


def _text(node: Node, field: str) -> str:
    if isinstance(node, SequenceNode) and field not in ("answer", "number") and all(map(_is_text, node.value)):
        texts = [item.value for item in node.value]
        return ",".join(texts) if field == "windows" else "".join(texts[:1])
    if not isinstance(node, ScalarNode):
        raise BadRow(f"the {field} is not plain text; put quotes around it")
    return str(node.value)


def _pairs(node: Node) -> list[tuple[str, Node]]:
    """A mapping's keys and values, with those that YAML's << merges in."""
    if not isinstance(node, MappingNode):
        return []
    pairs = [(key.value if _is_text(key) else "?", value) for key, value in node.value]
    for merged in [value for key, value in pairs if key == "<<"]:
        for source in merged.value if isinstance(merged, SequenceNode) else [merged]:
            known = dict(pairs)
            pairs += [pair for pair in _pairs(source) if pair[0] not in known]
    return [pair for pair in pairs if pair[0] != "<<"]


def _is_text(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.tag != FAULT


def _is_group(node: Node) -> bool:
    lists = [key for key, value in _pairs(node) if isinstance(value, SequenceNode)]
    return any(plain_name(key) in _LIST_KEYS or (len(node.value) == 1 and not field_named(key)) for key in lists)


def _check_version(node: Node) -> None:
    if not (version := whole_number(node.value) if _is_text(node) else None):
        raise Unreadable(f"the version is that of the pack format. Write {VERSION}, or leave it out.", line_of(node))
    if version > VERSION:
        reason = f"this pack is in format version {version}, and this wofhost reads version {VERSION}. Upgrade wofhost."
        raise Unreadable(reason, line_of(node))
