"""A line of the league, and a line of one person's head-to-head record."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from countdown_desktop.host.league import FORM, HeadToHead, Standing
from countdown_desktop.model.seats import Seat
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, RIGHT, write
from countdown_desktop.ui.canvas.pieces.paint import around, clipped, disc, faded, inset, raised, slab
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.league_wording import wins_and_games
from countdown_desktop.ui.theme import SEAT_COLOURS, theme


def paint_standing(painter: QPainter, rect: QRectF, standing: Standing) -> None:
    colours, height = theme(), rect.height()
    place, token, words, form, points = _across(
        inset(rect, 0, 2), 40, min(height - 10, 64), 0, 140, 92, gap=12
    )
    if top := standing.place == 1:
        disc(painter, place.center(), place.width() / 2, colours.card_back)
    write(painter, place, str(standing.place), 28, colours.gold if top else colours.ink, bold=True)
    paint_token(painter, inset(token, 2), standing.person.colour)
    name, games = _down(inset(words, 0, max(0, words.height() / 2 - 36)), 0.58)
    size = min(34, height * 0.42)
    write(painter, name, standing.person.name, size, colours.ink, bold=True, align=LEFT, wrap=True)
    write(painter, games, wins_and_games(standing), 18, colours.ink, align=LEFT)
    _paint_form(painter, form, standing.form)
    plate = raised(painter, inset(points, 0, max(0, points.height() / 2 - 41)), 9, colours.blue_stock, 4)
    figure, label = _down(inset(plate, 3, 2), 0.6)
    write(painter, figure, str(standing.points), 38, colours.text, bold=True)
    one, many = translate("league", "point", "under a 1"), translate("league", "points", "under a figure")
    write(painter, label, one if standing.points == 1 else many, 18, colours.text)


def paint_head_to_head(person: Seat, painter: QPainter, rect: QRectF, record: HeadToHead) -> None:
    """Paint a tug of war, with the games that they finished level in the middle."""
    colours, side = theme(), min(rect.height() - 10, 46)
    own, ahead, middle, behind, other = _across(rect, side, 48, 0, 48, side, gap=6)
    for seat, token, figure, count in (
        (person, own, ahead, record.ahead),
        (record.other, other, behind, record.behind),
    ):
        paint_token(painter, token, seat.colour)
        write(painter, figure, str(count), 36, colours.pen, handwritten=True)
    words, rope = _down(inset(middle, 0, max(2, middle.height() / 2 - 27)), 0.62)
    level, name = _across(words, 96 if record.level else 1, 0, gap=0)
    write(painter, name, record.other.name, 21, colours.ink, bold=True, align=RIGHT, wrap=True)
    if record.level:
        write(
            painter,
            level,
            translate("league", "%n tie(s)", "", record.level),
            18,
            colours.soft_ink,
            align=LEFT,
        )
    rope = inset(rope, 0, 2)
    lengths = _box(rope).across(record.ahead, record.level, record.behind)
    fills = SEAT_COLOURS[person.colour][0], colours.paper_shade, SEAT_COLOURS[record.other.colour][0]
    with clipped(painter, rope, rope.height() / 2):
        for length, fill in zip(lengths, fills, strict=True):
            if length.width:
                slab(painter, QRectF(*length), 0, fill, colours.ink)
    slab(painter, rope, rope.height() / 2, None, colours.ink, 1.4)


def describe_head_to_head(record: HeadToHead) -> str:
    text = translate("league", "Against {name}: {ahead} ahead, {level} tied, {behind} behind")
    return text.format(name=record.other.name, ahead=record.ahead, level=record.level, behind=record.behind)


def _paint_form(painter: QPainter, rect: QRectF, form: list[int]) -> None:
    """Paint the places in the last few games, each first place on a full spot."""
    colours = theme()
    spots, label = _down(inset(rect, 0, max(0, rect.height() / 2 - 28)), 0.54)
    pitch = spots.width() / FORM
    for game, place in enumerate(form):
        middle = QPointF(spots.center().x() + (game - (len(form) - 1) / 2) * pitch, spots.center().y())
        fill, ink = (colours.pen, colours.text) if place == 1 else (None, colours.ink)
        disc(painter, middle, pitch / 2 - 1, fill, fill or faded(colours.ink, 0.55), 1.4)
        write(painter, around(middle, pitch - 6), str(place), 18, ink, bold=True)
    write(
        painter,
        label,
        translate("league", "latest places", "1st, 2nd and so on in the latest games"),
        18,
        colours.ink,
    )


def _box(rect: QRectF) -> Box:
    return Box(rect.x(), rect.y(), rect.width(), rect.height())


def _across(rect: QRectF, *widths: float, gap: float) -> list[QRectF]:
    """Split a rectangle by widths. A width of 0 takes what is left."""
    left = rect.width() - sum(widths) - gap * (len(widths) - 1)
    return [QRectF(*box) for box in _box(rect).across(*(width or left for width in widths), gap=gap)]


def _down(rect: QRectF, share: float) -> list[QRectF]:
    return [QRectF(*box) for box in _box(rect).down(share, 1 - share)]
