"""YAML and JSON as YAML's nodes, in which every value is text and knows its line."""

import math
import re
from functools import cache
from typing import Any

import rapidjson
import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from host.storage.decoding import DEEPEST, TooDeep, compose_yaml
from host.storage.packs.entries import Findings
from host.storage.packs.options import Unreadable

FAULT = "fault"
"""The tag of a value that YAML misread. Its text says why."""

_ALIAS_GROWTH, _ALIAS_ALLOWANCE = 20, 10_000
_TOO_DEEP = f"this is nested more than {DEEPEST} deep. A pack is a plain list of puzzles."
_BAD_YAML = (
    "this is not valid YAML; line up the indents with spaces, "
    "and put double quotes around text that has a colon or starts with punctuation"
)


def yaml_documents(text: str, found: Findings) -> list[Node]:
    text = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)
    try:
        try:
            documents = compose_yaml(text)
        except yaml.YAMLError:
            documents = compose_yaml(text := _without_bad_items(text, found))
    except TooDeep as error:
        raise Unreadable(_TOO_DEEP, error.line) from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        too_deep = "depth" in (getattr(error, "problem", None) or "")  # Newer libyaml has a limit of its own.
        raise Unreadable(_TOO_DEEP if too_deep else f"{_BAD_YAML}.", mark.line + 1 if mark else 1) from None
    lines, aliased = text.split("\n"), set(re.findall(r"\*([\w-]+)", text))
    for node in _scalars(documents, len(text)):
        if node.tag != FAULT and (fault := _fault(node, lines, aliased)):
            node.tag, node.value = FAULT, fault
        elif node.value in ("~", "null") and not node.style:
            node.value = ""
    return documents


def _without_bad_items(text: str, found: Findings) -> str:
    """Tries each item of the outer lists by itself, so that one slip costs one puzzle."""
    indent = len(first[1]) if (first := re.search(r"(?m)^( *)-(?: |$)", text)) else 0
    start, line, position = rf" {{0,{indent + 1}}}-(?: |$)", 1, 0

    def tried(item: re.Match[str]) -> str:
        nonlocal line, position
        line, position = line + text.count("\n", position, item.start()), item.start()
        try:
            compose_yaml(item[0])
        except yaml.YAMLError as error:
            if "alias" not in str(error) or not re.search(r"&[\w-]", text):
                found.reject(line, _BAD_YAML)
                return "\n" * item[0].count("\n")
        return re.sub(f"(?m)^ {{0,{len(item[1])}}}", " " * indent, item[0])

    return re.sub(rf"(?m)^(?={start})( *).*(?:\n(?!{start})(?:[ #].*|$))*", tried, text)


def _scalars(documents: list[Node], size: int) -> list[ScalarNode]:
    """Visits each node as often as aliases repeat it, and stops where that is absurd."""
    scalars, waiting, allowance = [], [(node, 0) for node in documents], _ALIAS_GROWTH * size + _ALIAS_ALLOWANCE
    while waiting:
        node, depth = waiting.pop()
        if (allowance := allowance - len(node.value) - 1) < 0:
            raise Unreadable("its aliases (*name) repeat far too much. Write the puzzles out.", line_of(node))
        if depth > DEEPEST:
            raise Unreadable(_TOO_DEEP, line_of(node))
        if isinstance(node, ScalarNode):
            scalars.append(node)
        else:
            children = node.value if isinstance(node, SequenceNode) else (part for pair in node.value for part in pair)
            waiting += [(child, depth + 1) for child in children]
    return scalars


def _fault(node: ScalarNode, lines: list[str], aliased: set[str]) -> str | None:
    """The ways in which YAML drops part of an unquoted answer without complaint."""
    if not node.tag.endswith((":str", ":int")):
        return "text that starts with ! needs quotes around it"
    if node.style or node.end_mark.line >= len(lines):
        return None
    line, end = lines[node.end_mark.line], node.end_mark.column
    if (
        "&" in line
        and (anchor := re.match(r"&([A-Z]+) ", line[node.start_mark.column : end]))
        and anchor[1] not in aliased
    ):
        return "text that starts with & needs quotes around it"
    if "#" in line and re.match(r" ?#\d", line[end : end + 3]):
        return "YAML cuts text short at #; put quotes around it"
    if not node.value and line[end : end + 1] in (",", "}") and ":" not in line[max(0, end - 2) : end]:
        return "in braces, a comma cuts text short; put quotes around it"
    if node.value.startswith(("answer:", "category:")):
        return "a key needs a space after its colon"
    if node.start_mark.line != node.end_mark.line and " -" in node.value:
        return "the next lines run into this one; line up their dashes, each with a space after it"
    return None


class _JsonComposer(rapidjson.Decoder):
    """Is its own input too, and gives itself one line at a time, so that it knows where each value stands."""

    def compose(self, text: str) -> Node:
        self._lines, self._opened = enumerate(text.split("\n")), list[yaml.Mark]()
        self._key = cache(self.string)  # A list repeats its keys for every puzzle.
        return self.string(self(self))  # type: ignore[arg-type]

    def read(self, _size: int) -> str:
        for number, line in self._lines:
            self.mark = yaml.Mark("", 0, number, 0, None, 0)
            return line.replace("\t", " ") + ("\n" if "//" in line else " ")  # Text may then run over several lines.
        return ""

    def string(self, value: Any) -> Node:
        if isinstance(value, Node):
            return value
        if isinstance(value, list):
            nodes = list(map(self.string, value))
            return SequenceNode("", nodes, nodes[0].start_mark if nodes else self.mark)
        is_nothing = value is None or (isinstance(value, float) and not math.isfinite(value))
        return ScalarNode("", "" if is_nothing else str(value), self.mark, style='"')

    def start_object(self) -> list[Any]:
        self._opened.append(self.mark)
        return []

    def end_object(self, pairs: Any) -> Node:
        return MappingNode("", [(self._key(key), self.string(value)) for key, value in pairs], self._opened.pop())


def json_documents(text: str) -> list[Node]:
    """One document, or one a line. Comments and trailing commas are let through."""
    composer = _JsonComposer(parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)
    try:
        documents: list[Node] = composer.compose(
            "[" + re.sub(r"(?m)(?<=[\]}])(?= *\n\s*[\[{])", ",", text) + "\n]"
        ).value
    except RecursionError:
        raise Unreadable(_TOO_DEEP, composer.mark.line + 1) from None
    except ValueError:
        reason = "this is not valid JSON; look there for a missing comma, bracket or straight double quote."
        raise Unreadable(reason, min(composer.mark.line, text.count("\n")) + 1) from None
    _scalars(documents, len(text))
    return documents


def line_of(node: Node) -> int:
    return int(node.start_mark.line) + 1
