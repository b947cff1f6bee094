"""YAML and JSON as one kind of tree, in which every value is text and knows its line.

The usual loaders would turn NO into false, drop repeated keys, forget lines and quote the source in their errors.
"""

import json
import json.decoder
import json.scanner
import re
from bisect import bisect_right
from typing import Any, NamedTuple

import yaml

from host.storage.packs.options import Unreadable

DEEPEST = 16
_ALIAS_GROWTH = 20
_ALIAS_ALLOWANCE = 10_000
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"this is nested more than {DEEPEST} deep. A pack is a plain list of puzzles."
_BAD_YAML = (
    "this is not valid YAML; line up the indents with spaces, "
    "and put double quotes around text that has a colon or starts with punctuation"
)
_NUMBER_SIGN = re.compile(r" ?#\d")
_UNSPACED_KEY = re.compile(r"(?:answer|category):\S")
_LIST_ITEM = re.compile(r"( *)-(?: |$)")
_JSON_EXTRAS = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|//[^\n]*|/\*.*?(?:\*/|\Z)|,(?=\s*+[\]}])', re.DOTALL)


class Fault(NamedTuple):
    """Stands in for a value that could not be read."""

    why: str


class Pairs(NamedTuple):
    items: list[tuple[str, "Node"]]


class Node(NamedTuple):
    line: int
    value: "str | list[Node] | Pairs | Fault"


class _BadYaml(Exception):
    def __init__(self, line: int) -> None:
        self.line = line


def yaml_documents(text: str) -> list[Node]:
    text = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text).replace("\u00a0", " ")
    try:
        return _parse_yaml(text, 1)
    except _BadYaml as error:
        rescued = _rescue(text)
        if rescued is None:
            raise Unreadable(f"{_BAD_YAML}.", error.line) from None
        return rescued


def _parse_yaml(text: str, first_line: int) -> list[Node]:
    documents: list[Node] = []
    children, opened = documents, list[tuple[list[Node], Any, int]]()
    anchors: dict[str, tuple[Node, int]] = {}
    size, limit = 0, _ALIAS_GROWTH * len(text) + _ALIAS_ALLOWANCE
    lines, aliased = text.split("\n"), set(re.findall(r"\*([\w-]+)", text))
    try:
        event: Any
        for event in yaml.parse(text, _LOADER):
            line = event.start_mark.line + first_line
            before = size
            if isinstance(event, yaml.ScalarEvent):
                node = Node(line, _scalar(event, lines, aliased))
                size += len(event.value) + 1
            elif isinstance(event, yaml.CollectionStartEvent):
                if len(opened) == DEEPEST:
                    raise Unreadable(_TOO_DEEP, line)
                opened.append((children, event, size))
                children = []
                size += 1
                continue
            elif isinstance(event, yaml.CollectionEndEvent):
                value = _pairs(children) if isinstance(event, yaml.MappingEndEvent) else children
                children, event, before = opened.pop()
                node = Node(event.start_mark.line + first_line, value)
            elif isinstance(event, yaml.AliasEvent):
                unknown = Node(line, Fault("text that starts with * needs quotes around it"))
                node, repeated = anchors.get(event.anchor or "", (unknown, 1))
                size += repeated
                if size > limit:
                    raise Unreadable("its aliases (*name) repeat far too much. Write the puzzles out.", line)
                children.append(Node(line, node.value))
                continue
            else:
                continue
            if event.anchor:
                anchors[event.anchor] = (node, size - before)
            children.append(node)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = first_line + (mark.line if mark else 0)
        if "depth" in (getattr(error, "problem", None) or ""):  # Newer libyaml has a limit of its own.
            raise Unreadable(_TOO_DEEP, line) from None
        raise _BadYaml(line) from None
    return documents


def _scalar(event: Any, lines: list[str], aliased: set[str]) -> str | Fault:
    """Also catches the ways in which YAML drops part of an unquoted answer without complaint."""
    if event.tag not in (None, "tag:yaml.org,2002:str", "tag:yaml.org,2002:int"):
        return Fault("text that starts with ! needs quotes around it")
    if event.style:
        return str(event.value)
    if event.anchor and event.anchor.isupper() and event.anchor not in aliased:
        return Fault("text that starts with & needs quotes around it")
    line, column = lines[min(event.end_mark.line, len(lines) - 1)], event.end_mark.column
    if _NUMBER_SIGN.match(line, column):
        return Fault("YAML cuts text short at #; put quotes around it")
    if not event.value and line[column : column + 1] in (",", "}") and ":" not in line[max(0, column - 2) : column]:
        return Fault("in braces, a comma cuts text short; put quotes around it")
    if _UNSPACED_KEY.match(event.value):
        return Fault("a key needs a space after its colon")
    if event.start_mark.line != event.end_mark.line and " -" in event.value:
        return Fault("the next lines run into this one; line up their dashes, each with a space after it")
    return "" if event.value in ("~", "null") else str(event.value)


def _pairs(children: list[Node]) -> Pairs:
    keys = [key.value if isinstance(key.value, str) else "?" for key in children[::2]]
    items = list(zip(keys, children[1::2], strict=True))
    if "<<" in keys:
        known = set(keys)
        for merged in [node for key, node in items if key == "<<"]:
            for source in merged.value if isinstance(merged.value, list) else [merged]:
                if isinstance(source.value, Pairs):
                    items += [item for item in source.value.items if item[0] not in known]
                    known.update(key for key, _ in source.value.items)
        items = [item for item in items if item[0] != "<<"]
    return Pairs(items)


def _rescue(text: str) -> list[Node] | None:
    """Reads each item of the outer lists by itself, so that one slip costs one puzzle."""
    lines = text.split("\n")
    indent = next((len(match[1]) for line in lines if (match := _LIST_ITEM.match(line))), None)
    if indent is None:
        return None
    items: dict[int, list[str]] = {}
    current: list[str] | None = None
    for index, line in enumerate(lines):
        depth = len(line) - len(line.lstrip(" "))
        if (match := _LIST_ITEM.match(line)) and len(match[1]) <= indent + 1:
            current = items[index + 1] = [line]
            lines[index] = " " * indent + "- item"
        elif current is not None and (depth or not line or line.startswith("#")):
            current.append(line)
            lines[index] = ""
        else:
            current = None

    def filled(node: Node) -> Node:
        if isinstance(node.value, Pairs):
            return Node(node.line, Pairs([(key, filled(value)) for key, value in node.value.items]))
        if isinstance(node.value, list):
            return Node(node.line, [filled(item) for item in node.value])
        if node.line not in items:
            return node
        source = "\n".join(items.pop(node.line)).rstrip()
        try:
            item = _parse_yaml(source, node.line)[0].value
        except _BadYaml as error:
            return Node(min(error.line, node.line + source.count("\n")), Fault(_BAD_YAML))
        return item[0] if isinstance(item, list) and len(item) == 1 else Node(node.line, Fault(_BAD_YAML))

    try:
        documents = [filled(document) for document in _parse_yaml("\n".join(lines), 1)]
    except _BadYaml:
        return None
    return None if items else documents


def json_documents(text: str) -> list[Node]:
    """One document, or one a line. Comments and trailing commas are let through."""
    text = _JSON_EXTRAS.sub(lambda match: match[1] or "\n" * match[0].count("\n"), text)
    line_ends = [match.start() for match in re.finditer("\n", text)]
    depth = 0

    def placed(scan: Any) -> Any:
        def scan_node(string: str, start: int) -> tuple[Node, int]:
            nonlocal depth
            line = bisect_right(line_ends, start) + 1
            depth += 1
            if depth > DEEPEST:
                raise Unreadable(_TOO_DEEP, line)
            value, end = scan(string, start)
            depth -= 1
            return Node(line, "" if value is None else str(value) if isinstance(value, bool) else value), end

        return scan_node

    # The library's Python scanner lets each value be wrapped with its position; the C one does not.
    decoder: Any = json.JSONDecoder(
        object_pairs_hook=Pairs, parse_int=str, parse_float=str, parse_constant=lambda _: "", strict=False
    )
    parts: Any = json.decoder
    decoder.parse_array = lambda at, scan: parts.JSONArray(at, placed(scan))
    decoder.parse_object = lambda at, strict, scan, *hooks: parts.JSONObject(at, strict, placed(scan), *hooks)
    decoder.scan_once = placed(json.scanner.py_make_scanner(decoder))  # type: ignore[attr-defined]
    documents, end = [], 0
    try:
        while (end := parts.WHITESPACE.match(text, end).end()) < len(text):
            document, end = decoder.raw_decode(text, end)
            documents.append(document)
    except json.JSONDecodeError as error:
        reason = "this is not valid JSON; look there for a missing comma, bracket or straight double quote."
        raise Unreadable(reason, error.lineno) from None
    return documents
