"""Wood, felt and rays. Each is slow to paint, so use it in a piece's `paint` or in a layer."""

import math
from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform, qRgb

from countdown_desktop.ui.canvas.pieces.paint import Colour, clipped, faded, glow, slab, use
from countdown_desktop.ui.theme import theme

_PLANK = 180
# Grain changes slowly along a plank, so it is made at one pixel to this many units and stretched.
_ALONG = 10
# How finely a line of the grain can bend, in steps to a unit.
_BEND = 4
_SPECKLE = 128
_RAYS = 24


def grain(
    painter: QPainter,
    rect: QRectF,
    dark: Colour,
    light: Colour,
    *,
    radius: float = 0,
    upright: bool = False,
    seed: int = 0,
) -> None:
    """Paint one piece of wood, with its grain across or upright."""
    if theme().outlines:
        slab(painter, rect, radius, light)
        return
    along, across = (rect.height(), rect.width()) if upright else (rect.width(), rect.height())
    picture = _wood(math.ceil(along / _ALONG), math.ceil(across), QColor(dark), QColor(light), Random(seed))
    with clipped(painter, rect, radius):
        _stretch(painter, rect, picture if upright else _on_its_side(picture))


def paint_table(painter: QPainter, rect: QRectF) -> None:
    """Paint the table: planks under a lamp."""
    colours = theme()
    if colours.outlines:
        painter.fillRect(rect, QColor(colours.wood))
        return
    along = math.ceil(rect.width() / _ALONG)
    narrow = QImage(along, math.ceil(rect.height()), QImage.Format.Format_RGB32)
    plank = _wood(along, _PLANK, QColor(colours.wood), QColor(colours.wood_light), Random(4))
    with QPainter(narrow) as joiner:
        for place, top in enumerate(range(0, narrow.height(), _PLANK)):
            # They are sawn from one log, and laid every way round.
            way = QTransform().scale((1, -1, 1, -1)[place % 4], (1, -1, -1, 1)[place % 4]).rotate(90)
            joiner.drawImage(0, top, plank.transformed(way))
            joiner.fillRect(0, top - 2, along, 2, faded("black", 0.5))
            joiner.fillRect(0, top, along, 1, faded("white", 0.06))
        joiner.scale(1 / _ALONG, 1)
        lamp = QPointF(rect.width() * 0.47, rect.height() * 0.4)
        shades = (faded("#ffd9a0", 0.07), faded("black", 0.08), faded("black", 0.6))
        joiner.fillRect(rect.adjusted(0, 0, _ALONG, 1), glow(lamp, rect.width() * 0.72, *shades))
    _stretch(painter, rect, narrow)


def speckle(painter: QPainter, rect: QRectF, radius: float, strength: float = 0.08) -> None:
    """Paint the nap of felt or the tooth of card over what is already there."""
    if not theme().outlines:
        slab(painter, rect, radius, QBrush(_speckle(strength)))


def rays(painter: QPainter, sun: QPointF, reach: float, colour: Colour, strength: float) -> None:
    """Paint rays that fade away at `reach`. Clip them to the thing that they are printed on."""
    if theme().outlines:
        return
    light = glow(sun, reach, faded(colour, 0), faded(colour, strength * 0.55), faded(colour, 0))
    # Where they all meet, they would flicker behind whatever is written there.
    light.setColorAt(0.16, faded(colour, strength))
    painter.save()
    # Smooth edges take five times as long, and faint rays do without.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    use(painter, light)
    for ray in range(_RAYS):
        edges = (2 * math.pi * (ray + part) / _RAYS for part in (0, 0.5))
        painter.drawConvexPolygon(
            [sun, *(sun + QPointF(math.sin(at), -math.cos(at)) * reach for at in edges)]
        )
    painter.restore()


def _stretch(painter: QPainter, rect: QRectF, picture: QImage) -> None:
    """Draw the picture scaled to the rectangle, twice as quickly as the painter would scale it."""
    pixels = painter.deviceTransform().mapRect(rect).size().toSize()
    how = (Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation)
    painter.drawImage(rect, picture.scaled(pixels, *how))


def _wood(along: int, across: int, dark: QColor, light: QColor, chance: Random) -> QImage:
    """Return a picture of wood with an upright grain.

    Each row is the same run of rings, shifted and squeezed a little from the row before.
    """
    spare = across // 2 + 24
    rings = _rings(across + 2 * spare, chance)
    sway, swell = chance.uniform(0, 7), chance.uniform(0, 7)
    picture = QImage(across, along, QImage.Format.Format_RGB32)
    rings.setColorTable(_shades(dark.rgb(), light.rgb()))
    rings = rings.convertToFormat(QImage.Format.Format_RGB32)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for row in range(along):
            shift = 7 * math.sin(sway + row / 19) + 1.4 * math.sin(swell + row / 5.3)
            width = across * (1 + 0.13 * math.sin(swell + row / 27))
            run = QRectF((spare + shift + (across - width) / 2) * _BEND, 0, width * _BEND, 1)
            painter.drawImage(QRectF(0, row, across, 1), rings, run)
        # Pores: short dashes along the grain.
        pores = _noise(across, max(2, along // 7), chance)
        painter.setOpacity(0.16)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Overlay)
        painter.drawImage(picture.rect(), pores)
    return picture


def _rings(length: int, chance: Random) -> QImage:
    """Return one row of shades, with broad bands and fine lines."""
    row = QImage(length * _BEND, 1, QImage.Format.Format_RGB32)
    with QPainter(row) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        row.fill(Qt.GlobalColor.gray)
        for width, opacity in ((40, 0.5), (9, 0.3), (2.2, 0.3)):
            painter.setOpacity(opacity)
            painter.drawImage(row.rect(), _noise(math.ceil(length / width) + 1, 1, chance))
    shades = row.convertToFormat(QImage.Format.Format_Grayscale8)
    shades.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    return shades


def _noise(width: int, height: int, chance: Random) -> QImage:
    shades = chance.randbytes(width * height)
    grey = QImage(shades, width, height, width, QImage.Format.Format_Grayscale8)
    return grey.convertToFormat(QImage.Format.Format_RGB32)


@lru_cache(maxsize=4)
def _shades(dark: int, light: int) -> list[int]:
    """Return 256 colours, from the dark one to the light one."""
    red, green, blue = ((dark >> at & 255, (light >> at & 255) - (dark >> at & 255)) for at in (16, 8, 0))
    return [
        qRgb(red[0] + red[1] * at // 255, green[0] + green[1] * at // 255, blue[0] + blue[1] * at // 255)
        for at in range(256)
    ]


def _on_its_side(picture: QImage) -> QImage:
    return picture.transformed(QTransform().rotate(90))


@lru_cache(maxsize=4)
def _speckle(strength: float) -> QImage:
    specks = Random(0).randbytes(_SPECKLE**2)
    picture = QImage(specks, _SPECKLE, _SPECKLE, _SPECKLE, QImage.Format.Format_Indexed8)
    shades = (faded("white" if at > 127 else "black", strength * abs(at - 127) / 128) for at in range(256))
    picture.setColorTable([shade.rgba() for shade in shades])
    return picture.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
