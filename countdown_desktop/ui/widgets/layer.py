"""A part of a moving widget that seldom changes, painted once and then only copied."""

from collections.abc import Callable
from typing import TypeVarTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from countdown_desktop.ui.theme import theme
from countdown_desktop.ui.widgets.paint import painting

Facts = TypeVarTuple("Facts")


class Layer:
    def __init__(self) -> None:
        self._picture = QPixmap()
        self._painted_for: object = None

    def draw(
        self,
        widget: QWidget,
        painter: QPainter,
        paint: Callable[[QPainter, QRectF, *Facts], None],
        *facts: *Facts,
    ) -> None:
        """`paint` is called again only when the facts, the size or the theme have changed."""
        ratio = widget.devicePixelRatioF()
        if self._painted_for != (wanted := (facts, widget.size(), ratio, theme())):
            self._painted_for = wanted
            self._picture = QPixmap(widget.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with painting(widget, self._picture) as (own_painter, rect):
                paint(own_painter, rect, *facts)
        painter.drawPixmap(0, 0, self._picture)
