"""A grid of cells to draw on. Text is never read as markup, and never spills out of its area."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby

from rich.cells import get_character_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region

from truco_client.draw.palette import PLAIN
from truco_protocol.names import is_drawable

Span = tuple[str, Style]


@lru_cache(maxsize=2048)
def cells_of(text: str) -> tuple[str, ...]:
    """One string for each cell. A wide character is followed by an empty one."""
    if text.isascii() and text.isprintable():
        return tuple(text)
    cells: list[str] = []
    for character in unicodedata.normalize("NFC", text):
        size = get_character_cell_size(character) if is_drawable(character) else 0
        if size:
            cells += [character, ""][:size]
        elif cells and unicodedata.combining(character):
            cells[-1 if cells[-1] else -2] += character
    return tuple(cells)


def drawable(text: str) -> str:
    """The text without control characters, or joiners whose width varies between terminals."""
    return "".join(cells_of(text))


def width_of(text: str) -> int:
    return len(cells_of(text))


def shorten(text: str, width: int) -> str:
    cells = cells_of(text)
    if len(cells) <= width:
        return text
    if width < 1:
        return ""
    end = width - 1 if cells[width - 1] else width - 2
    return "".join(cells[:end]).rstrip() + "…"


def wrap(text: str, width: int, indent: int = 0) -> list[str]:
    """Breaks at spaces where it can. Lines after the first are indented."""
    lines: list[str] = []
    cells = cells_of(text)
    while len(cells) > width:
        spaces = [at for at in range(indent + 1, width + 1) if cells[at] == " "]
        end = spaces[-1] if spaces else width if cells[width] else width - 1
        lines.append("".join(cells[:end]))
        cells = (" ",) * indent + cells[end + bool(spaces) :]
    return [*lines, "".join(cells)]


def _overwrite(line: list[str], start: int, cells: Sequence[str]) -> None:
    end = start + len(cells)
    # Half of a wide character can't be drawn.
    if cells and not line[start]:
        line[start - 1] = " "
    if cells and end < len(line) and not line[end]:
        line[end] = " "
    line[start:end] = cells


@dataclass
class _Grid:
    text: list[list[str]]
    styles: list[list[Style]]
    ground: list[list[Style]]
    hotspots: list[tuple[Region, str]] = field(default_factory=list)


@dataclass(frozen=True)
class Canvas:
    """An area of a grid, with its own origin."""

    grid: _Grid
    region: Region
    ascii_only: bool
    colourless: bool

    @classmethod
    def blank(
        cls,
        width: int,
        height: int,
        ground: Style,
        ascii_only: bool = False,
        colourless: bool = False,
    ) -> "Canvas":
        grid = _Grid(
            [[" "] * width for _ in range(height)],
            [[ground] * width for _ in range(height)],
            [[ground] * width for _ in range(height)],
        )
        return cls(grid, Region(0, 0, width, height), ascii_only, colourless)

    @property
    def width(self) -> int:
        return self.region.width

    @property
    def height(self) -> int:
        return self.region.height

    def area(self, x: int, y: int, width: int, height: int) -> "Canvas":
        wanted = Region(self.region.x + x, self.region.y + y, max(width, 0), max(height, 0))
        return Canvas(self.grid, self.region.intersection(wanted), self.ascii_only, self.colourless)

    def rows(self, y: int, height: int = 1) -> "Canvas":
        return self.area(0, y, self.width, height)

    def inset(self, x: int, y: int = 0) -> "Canvas":
        return self.area(x, y, self.width - 2 * x, self.height - 2 * y)

    def middle(self, width: int, height: int) -> "Canvas":
        width, height = min(width, self.width), min(height, self.height)
        return self.area((self.width - width) // 2, (self.height - height) // 2, width, height)

    def fill(self, ground: Style) -> None:
        left, top, right, bottom = self.region.corners
        for y in range(top, bottom):
            self.grid.text[y][left:right] = [" "] * self.width
            self.grid.styles[y][left:right] = [ground] * self.width
            self.grid.ground[y][left:right] = [ground] * self.width

    def write(self, x: int, y: int, text: str, style: Style = PLAIN) -> int:
        """Returns the column after the text."""
        if not (0 <= y < self.height and 0 <= x < self.width):
            return x
        cells = cells_of(shorten(text, self.width - x))
        row, start = self.region.y + y, self.region.x + x
        end = start + len(cells)
        _overwrite(self.grid.text[row], start, cells)
        self.grid.styles[row][start:end] = [
            ground + style for ground in self.grid.ground[row][start:end]
        ]
        return x + len(cells)

    def paste(self, x: int, y: int, image: "Canvas") -> None:
        """It may stick out of this area, as a card does while it moves."""
        left, top = self.region.x + x, self.region.y + y
        whole = Region(0, 0, len(self.grid.text[0]), len(self.grid.text))
        start, first, end, last = whole.intersection(Region(left, top, *image.region.size)).corners
        grid, source, columns = self.grid, image.grid, slice(start - left, end - left)
        for row in range(first, last):
            _overwrite(grid.text[row], start, source.text[row - top][columns])
            grid.styles[row][start:end] = source.styles[row - top][columns]
            grid.ground[row][start:end] = source.ground[row - top][columns]

    def spans(self, x: int, y: int, spans: Sequence[Span]) -> int:
        for text, style in spans:
            x = self.write(x, y, text, style)
        return x

    def centre(self, y: int, *spans: Span) -> None:
        self.spans(max(self.width - sum(width_of(text) for text, _ in spans), 0) // 2, y, spans)

    def right(self, y: int, text: str, style: Style = PLAIN) -> int:
        """Returns the column where the text starts."""
        x = max(self.width - width_of(text), 0)
        self.write(x, y, text, style)
        return x

    def paragraph(self, y: int, text: str, style: Style = PLAIN) -> int:
        """Returns the row after the text."""
        lines = wrap(text, self.width)
        for row, line in enumerate(lines, y):
            self.write(0, row, line, style)
        return y + len(lines)

    def frame(self, style: Style = PLAIN, strokes: str = "╭╮╰╯─│") -> None:
        top_left, top_right, bottom_left, bottom_right, across, down = tuple(strokes)
        edge = across * (self.width - 2)
        self.write(0, 0, top_left + edge + top_right, style)
        self.write(0, self.height - 1, bottom_left + edge + bottom_right, style)
        for y in range(1, self.height - 1):
            self.write(0, y, down, style)
            self.write(self.width - 1, y, down, style)

    def on_click(self, key: str) -> None:
        """A click in this area counts as pressing `key`."""
        self.grid.hotspots.append((self.region, key))

    def hotspot_at(self, x: int, y: int) -> tuple[Region, str] | None:
        return next((spot for spot in reversed(self.grid.hotspots) if spot[0].contains(x, y)), None)

    def rows_unlike(self, other: "Canvas") -> list[Region]:
        new, old = self.grid, other.grid
        return [
            Region(0, y, self.width, 1)
            for y in range(self.height)
            if new.text[y] != old.text[y] or new.styles[y] != old.styles[y]
        ]

    def segments(self, y: int) -> Iterator[Segment]:
        cells = zip(self.grid.text[y], self.grid.styles[y], strict=True)
        for style, run in groupby(cells, key=lambda cell: cell[1]):
            yield Segment("".join([text for text, _ in run]), style)
