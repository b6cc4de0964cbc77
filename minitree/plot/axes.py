"""A picture with two numbered axes, on which to draw in the data's own units."""

from collections.abc import Sequence
from math import ceil, floor, log10

from .svg import DASHES, FAINT, GREY, Picture, Point, colour, shortened, text_width

Range = tuple[float, float]

MAX_POINTS = 1500  # in a scatter


def padded(values: Sequence[float]) -> Range:
    """Return the range of the values, with a margin."""
    low, high = min(values), max(values)
    if low < high:  # 5% of the range, halved first so as not to overflow
        margin = max((high / 2 - low / 2) / 10, abs(high) * 1e-12)
    else:
        margin = abs(high) / 10 or 1
    if not abs(low - margin) + abs(high + margin) < 1e308:
        raise ValueError(f"Values from {low} to {high} are too large to draw. Rescale them.")
    return low - margin, high + margin


def ticks(low: float, high: float) -> dict[float, str]:
    """Return up to about seven round numbers in a range, with their labels.

    >>> list(ticks(0, 1).values())
    ['0', '0.2', '0.4', '0.6', '0.8', '1']
    """
    power = 10.0 ** floor(log10((high - low) / 7))
    step = next(power * times for times in (1, 2, 5, 10) if (high - low) / (power * times) <= 7)
    values = [i * step for i in range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)]
    return {value: f"{value:.14g}" for value in values}


class Axes(Picture):
    def __init__(
        self, title: str, labels: tuple[str, str], x: Range, y: Range, size: Point = (420, 280)
    ) -> None:
        self.x, self.y, self.size = x, y, size
        self.left, self.top = 44 + max(map(text_width, ticks(*y).values())), 44.0
        self.bottom = self.top + size[1]
        super().__init__(self.left + size[0] + 36, self.bottom + 52, title)
        self.heading(title)
        x_ticks = list(ticks(*x).items())
        crowded = sum(text_width(label) + 10 for _, label in x_ticks) > size[0]
        for value, label in x_ticks[:: 3 if crowded else 1]:
            self.line([self.at(value, y[0]), self.at(value, y[1])], FAINT)
            self.text(self.at(value, y[0])[0], self.bottom + 17, label, "middle", fill=GREY)
        for value, label in ticks(*y).items():
            self.line([self.at(x[0], value), self.at(x[1], value)], FAINT)
            self.text(self.left - 7, self.at(x[0], value)[1] + 4, label, "end", fill=GREY)
        self.rect(self.left, self.top, *size, fill="none", stroke=GREY)
        self.text(self.left + size[0] / 2, self.bottom + 37, shortened(labels[0]), "middle")
        upright = f"translate(24 {self.top + size[1] / 2}) rotate(-90)"
        self.text(0, 0, shortened(labels[1], 50), "middle", transform=upright)

    def at(self, x: float, y: float) -> Point:
        """Return the pixel of a data point."""
        across = (x - self.x[0]) / (self.x[1] - self.x[0])
        up = (y - self.y[0]) / (self.y[1] - self.y[0])
        return self.left + across * self.size[0], self.bottom - up * self.size[1]

    def pixels(self, points: Sequence[Point]) -> list[Point]:
        """Return the pixels of a line, without the points too close to the last one to see."""
        kept = [self.at(*points[0])]
        for point in points[1:-1]:
            x, y = self.at(*point)
            if abs(x - kept[-1][0]) + abs(y - kept[-1][1]) > 0.5:
                kept.append((x, y))
        return [*kept, self.at(*points[-1])]

    def series(self, points: Sequence[Point], k: int) -> None:
        dashes = DASHES[k % len(DASHES)]
        self.line(self.pixels(points), colour(k), stroke_width=2, stroke_dasharray=dashes)


def sampled(n: int) -> range:
    """Return which of n points to draw: all, or an evenly spaced MAX_POINTS at most."""
    return range(0, n, ceil(n / MAX_POINTS))


def staircase(points: Sequence[Point]) -> list[Point]:
    """Hold each height until the next x."""
    steps = list(points[:1])
    for x, y in points[1:]:
        steps += [(x, steps[-1][1]), (x, y)]
    return steps
