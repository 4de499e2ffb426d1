"""Places on the table, in the units of a 1280 by 720 window."""

from typing import NamedTuple

WIDTH, HEIGHT = 1280, 720


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: float, height: float) -> "Box":
        """Return a box of that size with the same middle."""
        return self.inset((self.width - width) / 2, (self.height - height) / 2)

    def cut_foot(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Cut a strip of that height off the foot, and return what is left and the strip."""
        rest = self._replace(height=self.height - height - gap)
        return rest, self._replace(y=self.bottom - height, height=height)

    def across(self, *shares: float, gap: float = 0) -> list["Box"]:
        """Split into boxes side by side, each as wide as its share."""
        each, x, boxes = (self.width - gap * (len(shares) - 1)) / sum(shares), self.x, []
        for share in shares:
            boxes.append(Box(x, self.y, each * share, self.height))
            x += each * share + gap
        return boxes

    def down(self, *shares: float, gap: float = 0) -> list["Box"]:
        """Split into boxes one under another, each as tall as its share."""
        turned = Box(self.y, self.x, self.height, self.width).across(*shares, gap=gap)
        return [Box(box.y, box.x, box.height, box.width) for box in turned]

    def row(self, count: int, gap: float, widest: float = WIDTH) -> list["Box"]:
        """Split into equal boxes side by side, centred if they do not fill the row."""
        spare = max(0, self.width - count * (widest + gap) + gap)
        return self.inset(spare / 2, 0).across(*[1] * count, gap=gap) if count else []

    def rows(self, count: int, most_across: int, gap: float, widest: float = WIDTH) -> list["Box"]:
        """Split into equal boxes from left to right, in as few rows as will hold them."""
        rows = self.down(*[1] * -(-count // most_across), gap=gap)
        return [box for row in rows for box in row.row(-(-count // len(rows)), gap, widest)][:count]

    def grid(self, count: int, most_rows: int, gap: float, tallest: float = HEIGHT) -> list["Box"]:
        """Split into equal boxes from the top down, in as few columns as will hold them."""
        if not count:
            return []
        columns = -(-count // most_rows)
        rows = -(-count // columns)
        used = self._replace(height=min(self.height, rows * (tallest + gap) - gap))
        boxes = [box for column in used.row(columns, 2 * gap) for box in column.down(*[1] * rows, gap=gap)]
        return boxes[:count]
