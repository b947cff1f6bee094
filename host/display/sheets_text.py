"""Writes users' text on a PDF page, in whichever font has its characters."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

# Found on ReportLab's search path, or by their usual place, on Linux, macOS and Windows.
_SYSTEM_FONTS = (
    "DejaVuSans.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
    "arial.ttf",
)
# PDF readers supply these themselves. Each comes with an encoding that tells which characters it has.
_EAST_ASIAN_FONTS = (("HeiseiKakuGo-W5", "shift_jis"), ("STSong-Light", "gbk"), ("HYGothic-Medium", "euc_kr"))
_SMALLEST_SHRINK = 0.55


class Lettering:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.complete = True
        """False once something had to be left out for want of a font."""

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        room: float,
        bold: bool = False,
        align: float = 0,
        gray: float = 0,
    ) -> None:
        """Write one line, shrunk and then cut to fit `room`. `align` runs from 0 (left) to 1 (right)."""
        missing = [character for character in text if _font_for(character, bold) is None]
        if missing:
            self.complete = False
            # Half a word is worse than none, but a lost emoji harms nothing.
            text = "" if any(map(str.isalpha, missing)) else "".join(c for c in text if c not in missing).strip()
        if not text:
            return
        size = max(size * _SMALLEST_SHRINK, min(size, room / max(_width(text, bold), 0.01)))
        while len(text) > 2 and _width(text, bold) * size > room + 0.01:
            text = text[:-2] + "…"
        x -= align * _width(text, bold) * size
        self._canvas.setFillGray(gray)
        for font, run in _runs(text, bold):
            self._canvas.setFont(font, size)
            self._canvas.drawString(x, y, run)
            x += pdfmetrics.stringWidth(run, font, size)


def _width(text: str, bold: bool) -> float:
    return float(sum(pdfmetrics.stringWidth(run, font, 1) for font, run in _runs(text, bold)))


def _runs(text: str, bold: bool) -> Iterator[tuple[str, str]]:
    for font, run in groupby(text, lambda character: _font_for(character, bold)):
        if font:
            yield font, "".join(run)


@cache
def _font_for(character: str, bold: bool) -> str | None:
    if _has("cp1252", character):
        return "Helvetica-Bold" if bold else "Helvetica"
    # Right-to-left and Indic scripts come out wrong unless they are shaped, which ReportLab alone does not do.
    if unicodedata.bidirectional(character) in ("R", "AL") or "\u0900" <= character <= "\u0dff":
        return None
    for font in _system_fonts():
        if ord(character) <= 0xFFFF and font.face.charToGlyph.get(ord(character)):
            return str(font.fontName)
    for name, encoding in _EAST_ASIAN_FONTS:
        if unicodedata.east_asian_width(character) in "WF" and _has(encoding, character):
            return _east_asian_font(name)
    return None


def _has(encoding: str, character: str) -> bool:
    return bool(character.encode(encoding, "ignore"))


@cache
def _east_asian_font(name: str) -> str:
    pdfmetrics.registerFont(UnicodeCIDFont(name))
    return name


@cache
def _system_fonts() -> list[TTFont]:
    fonts = []
    for index, file in enumerate(_SYSTEM_FONTS):
        try:
            fonts.append(TTFont(f"System{index}", file))
        except (TTFError, OSError):
            continue
        pdfmetrics.registerFont(fonts[-1])
    return fonts
