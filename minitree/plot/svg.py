"""The drawing layer: a picture made of SVG shapes. Positions are pixels from the top left."""

from collections.abc import Iterable, Sequence
from html import escape
from os import PathLike, fspath
from unicodedata import east_asian_width

from ..helpers.words import printable

Point = tuple[float, float]

INK, GREY, FAINT = "#1f2328", "#656d76", "#e4e7eb"
# Okabe and Ito's colours, which colour-blind readers can tell apart.
PALETTE = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#F0E442"]
DASHES = ["none", "8 4", "2 3", "10 3 2 3"]
MARKERS: list[list[Point]] = [  # the corners of each shape, in radii from its centre
    [],  # a circle
    [(0, -1.3), (1.2, 0.9), (-1.2, 0.9)],
    [(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
    [(0, -1.3), (1.3, 0), (0, 1.3), (-1.3, 0)],
]


def colour(k: int) -> str:
    return PALETTE[k] if k < len(PALETTE) else f"hsl({k * 137 % 360}, 45%, {30 + k % 3 * 15}%)"


def text_width(text: str, size: float = 12) -> float:
    """Estimate a width generously, since the reader's font cannot be measured from here."""
    ems = 0.0
    for c in text:
        if c in "MWmw@%" or east_asian_width(c) in "WF":
            ems += 1.05
        elif c in " .,:;'!|il()[]":
            ems += 0.38
        else:
            ems += 0.8 if c.isupper() or not c.isascii() else 0.64
    return ems * size


def shortened(text: str, limit: int = 60) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "\u2026"


class Picture:
    """str(picture) is SVG, picture.save(path) writes it, and Jupyter shows it.

    >>> picture = Picture(80, 20, "An example")
    >>> picture.text(5, 15, "R&D <5")
    >>> ">R&amp;D &lt;5</text>" in str(picture)
    True
    """

    def __init__(self, width: float, height: float, description: str) -> None:
        self.width, self.height, self.description = width, height, description
        self.shapes: list[str] = []

    def add(self, tag: str, content: str = "", /, **attributes: object) -> None:
        """Add an element. All text passes through here, so that all text is escaped."""
        settings = "".join(
            f' {name.replace("_", "-")}="{round(value, 2) if isinstance(value, float) else value}"'
            for name, value in attributes.items()
        )
        inside = escape(printable(content), quote=False)
        self.shapes.append(f"<{tag}{settings}>{inside}</{tag}>")

    def text(self, x: float, y: float, text: str, anchor: str = "start", **style: object) -> None:
        self.add("text", text, x=x, y=y, text_anchor=anchor, **style)

    def rect(self, x: float, y: float, width: float, height: float, **style: object) -> None:
        self.add("rect", x=x, y=y, width=width, height=height, **style)

    def line(self, points: Iterable[Point], stroke: str = GREY, **style: object) -> None:
        self.add("polyline", points=path_of(points), stroke=stroke, **{"fill": "none", **style})

    def marker(self, x: float, y: float, k: int, r: float = 4) -> None:
        """Mark a point of series k, by shape as well as by colour."""
        style = {"fill": colour(k), "stroke": "white", "stroke_width": 0.6}
        corners = MARKERS[k % len(MARKERS)]
        if corners:
            outline = path_of((x + r * dx, y + r * dy) for dx, dy in corners)
            self.add("polygon", "", points=outline, **style)
        else:
            self.add("circle", "", cx=x, cy=y, r=r, **style)

    def heading(self, title: str) -> None:
        self.text(16, 24, title, font_size=14, font_weight="bold")
        self.width = max(self.width, text_width(title, 15) + 32)

    def legend(self, names: Sequence[str], lines: bool = False) -> None:
        """Add a key to the series below the picture, which grows to hold it."""
        x = 16.0
        for k, name in enumerate(map(shortened, names[:30])):
            width = text_width(name) + (54 if lines else 32)
            if k == 0 or x + width > self.width:
                x, self.height = 16.0, self.height + 20
            y = self.height - 14
            if lines:
                dashes = DASHES[k % len(DASHES)]
                self.line([(x, y), (x + 32, y)], colour(k), stroke_width=2, stroke_dasharray=dashes)
            self.marker(x + (16 if lines else 5), y, k, r=3.5 if lines else 5)
            self.text(x + (38 if lines else 16), y + 4, name)
            x += width
            self.width = max(self.width, x)
        if len(names) > 30:
            self.footnote(f"The key leaves out {len(names) - 30} more.")

    def class_legend(self, classes: Sequence[object]) -> None:
        self.legend([label if isinstance(label, str) else f"class {label}" for label in classes])

    def footnote(self, text: str) -> None:
        self.height += 18
        self.text(16, self.height - 10, text, fill=GREY)
        self.width = max(self.width, text_width(text) + 16)

    def __str__(self) -> str:
        width, height = round(self.width), round(self.height)
        opening = [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" role="img" fill="{INK}" font-size="12" '
            'font-family="Helvetica, Arial, sans-serif">',
            f"<title>{escape(printable(self.description))}</title>",
            # Dark text on a clear background would vanish on a dark page.
            f'<rect width="{width}" height="{height}" fill="white"/>',
        ]
        return "\n".join([*opening, *self.shapes, "</svg>"])

    def __repr__(self) -> str:
        return f"<Picture: {self.description}. Use .save('name.svg') to see it.>"

    def _repr_svg_(self) -> str:
        return str(self)

    def save(self, path: str | PathLike[str]) -> None:
        require_svg_name(path)
        with open(path, "w", encoding="utf-8") as file:
            file.write(f"{self}\n")


def require_svg_name(path: str | PathLike[str]) -> None:
    if not fspath(path).lower().endswith(".svg"):
        raise ValueError(f"Pictures are SVG, so {fspath(path)!r} must end in .svg.")


def path_of(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
