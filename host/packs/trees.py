"""YAML and JSON as one kind of tree, in which every value is text and knows its line."""

import math
import re
import sys
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NamedTuple

import rapidjson
import yaml

from host.packs.entries import Findings
from host.packs.options import Unreadable
from host.storage.decoding import DEEPEST, LOADER

CUT_AT_COMMA = "in braces, a comma cuts text short; put quotes around it"
_ALIAS_GROWTH, _ALIAS_ALLOWANCE = 20, 10_000
_ENDS = (yaml.CollectionEndEvent, yaml.DocumentEndEvent)
_TOO_DEEP = f"this is nested more than {DEEPEST} deep. A pack is a plain list of puzzles."
_BAD_YAML = (
    "this is not valid YAML; line up the indents with spaces, "
    "and put double quotes around text that has a colon or starts with punctuation"
)


class Element(NamedTuple):
    """Text, a list, a mapping, or the fault in a value that YAML misread. Far smaller than YAML's own nodes."""

    line: int
    text: str | None = None
    items: Sequence["Element"] | None = None
    pairs: Sequence[tuple[str, "Element"]] = ()
    fault: str = ""
    depth: int = 0
    """How many lists and mappings nest here: none in a single value."""
    in_braces: bool = False


def _holding(line: int, children: list[Element], **parts: Any) -> Element:
    if (depth := 1 + max((child.depth for child in children), default=0)) > DEEPEST:
        raise Unreadable(_TOO_DEEP, line)
    return Element(line, depth=depth, **parts)


def yaml_documents(text: str, found: Findings) -> list[Element]:
    text = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)
    try:
        try:
            return _parsed(text)
        except yaml.YAMLError:
            return _parsed(_without_bad_items(text, found))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        too_deep = "depth" in (getattr(error, "problem", None) or "")  # Newer libyaml has a limit of its own.
        raise Unreadable(_TOO_DEEP if too_deep else f"{_BAD_YAML}.", mark.line + 1 if mark else 1) from None


def _parsed(text: str) -> list[Element]:
    lines, aliased = text.split("\n"), set(re.findall(r"\*([\w-]+)", text))
    anchors: dict[str, tuple[Element, int]] = {}
    events: Any = yaml.parse(text, LOADER)
    size = 0  # of the text so far, with its aliases written out

    def children(depth: int) -> list[Element]:
        nonlocal size
        nodes: list[Element] = []
        for event in takewhile(lambda event: not isinstance(event, _ENDS), events):
            line, before = event.start_mark.line + 1, size
            if isinstance(event, yaml.AliasEvent):
                unknown = Element(line, fault="text that starts with * needs quotes around it")
                node, repeated = anchors.get(str(event.anchor), (unknown, 0))
                if (size := size + repeated) > _ALIAS_GROWTH * len(text) + _ALIAS_ALLOWANCE:
                    raise Unreadable("its aliases (*name) repeat far too much. Write the puzzles out.", line)
                nodes.append(node)
                continue
            if isinstance(event, yaml.ScalarEvent):
                fault, is_null = _fault(event, lines, aliased), event.value in ("~", "null") and not event.style
                nodes.append(Element(line, fault=fault) if fault else Element(line, "" if is_null else event.value))
            elif depth == DEEPEST:
                raise Unreadable(_TOO_DEEP, line)
            elif isinstance(event, yaml.SequenceStartEvent):
                nodes.append(_holding(line, inner := children(depth + 1), items=inner))
            else:
                inner = children(depth + 1)
                nodes.append(_holding(line, inner, pairs=_merged(inner), in_braces=event.flow_style))
            size += 1 + len(nodes[-1].text or "")
            if event.anchor:
                anchors[event.anchor] = nodes[-1], size - before
        return nodes

    return [children(0)[0] for event in events if isinstance(event, yaml.DocumentStartEvent)]


def _merged(parts: list[Element]) -> list[tuple[str, Element]]:
    """Return a mapping's keys and values, with those that << merges in."""
    pairs = [(sys.intern(key.text or "?"), value) for key, value in zip(parts[::2], parts[1::2], strict=True)]
    for source in [source for key, value in pairs if key == "<<" for source in value.items or [value]]:
        known = dict(pairs)
        pairs += [pair for pair in source.pairs if pair[0] not in known]
    return [(key, value) for key, value in pairs if key != "<<" or value.fault]


def _without_bad_items(text: str, found: Findings) -> str:
    """Return the text without the items that do not parse by themselves, so that one slip costs one puzzle."""
    indent = len(first[1]) if (first := re.search(r"(?m)^( *)-(?: |$)", text)) else 0
    start, line, position = rf" {{0,{indent + 1}}}-(?: |$)", 1, 0

    def tried(item: re.Match[str]) -> str:
        nonlocal line, position
        line, position = line + text.count("\n", position, item.start()), item.start()
        try:
            _parsed(item[0])
        except (yaml.YAMLError, Unreadable):
            found.reject(line, _BAD_YAML, item[0].strip(" -"))
            return "\n" * item[0].count("\n")
        return re.sub(f"(?m)^ {{0,{len(item[1])}}}", " " * indent, item[0])

    return re.sub(rf"(?m)^(?={start})( *).*(?:\n(?!{start})(?:[ #].*|$))*", tried, text)


def _fault(scalar: Any, lines: list[str], aliased: set[str]) -> str:
    """Return the fault if YAML has dropped part of this unquoted text without complaint."""
    if scalar.tag and not scalar.tag.endswith((":str", ":int")):
        return "text that starts with ! needs quotes around it"
    if scalar.style or scalar.end_mark.line >= len(lines):
        return ""
    line, end = lines[scalar.end_mark.line], scalar.end_mark.column
    if scalar.anchor and re.fullmatch("[A-Z]+", scalar.anchor) and scalar.anchor not in aliased:
        return "text that starts with & needs quotes around it"
    if "#" in line and re.match(r" ?#\d", line[end : end + 3]):
        return "YAML cuts text short at #; put quotes around it"
    if not scalar.value and line[end : end + 1] in (",", "}") and ":" not in line[max(0, end - 2) : end]:
        return CUT_AT_COMMA
    if scalar.value.startswith(("answer:", "category:")):
        return "a key needs a space after its colon"
    if scalar.start_mark.line != scalar.end_mark.line and " -" in scalar.value:
        return "the next lines run into this one; line up their dashes, each with a space after it"
    return ""


class _JsonComposer(rapidjson.Decoder):
    """A JSON decoder that feeds itself one line at a time, so that it knows the line of each value."""

    def compose(self, text: str) -> Sequence[Element]:
        self._lines, self._opened = enumerate(text.split("\n"), 1), list[int]()
        return [self.string(document) for document in self(self)]  # type: ignore[arg-type]

    def read(self, _size: int) -> str:
        for number, line in self._lines:
            self.line = number
            return line.replace("\t", " ") + ("\n" if "//" in line else " ")  # Text may then run over several lines.
        return ""

    def string(self, value: Any) -> Element:
        if isinstance(value, Element):
            return value
        if isinstance(value, list):
            nodes = list(map(self.string, value))
            return _holding(nodes[0].line if nodes else self.line, nodes, items=nodes)
        is_nothing = value is None or (isinstance(value, float) and not math.isfinite(value))
        return Element(self.line, "" if is_nothing else str(value))

    def start_object(self) -> list[Any]:
        self._opened.append(self.line)
        return []

    def end_object(self, pairs: Any) -> Element:
        pairs = [(key, self.string(value)) for key, value in pairs]
        return _holding(self._opened.pop(), [value for _, value in pairs], pairs=pairs)


def json_documents(text: str) -> Sequence[Element]:
    """Return the file's one document, or its one on each line. Comments and trailing commas are allowed."""
    composer = _JsonComposer(parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)
    try:
        return composer.compose("[" + re.sub(r"(?m)(?<=[\]}])(?= *\n\s*[\[{])", ",", text) + "\n]")
    except RecursionError:
        raise Unreadable(_TOO_DEEP, composer.line) from None
    except ValueError:
        reason = "this is not valid JSON; look there for a missing comma, bracket or straight double quote."
        raise Unreadable(reason, min(composer.line, text.count("\n") + 1)) from None
