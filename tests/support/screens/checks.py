"""What must hold on every screen. Each check takes a window or a dialog, and yields its faults."""

import re
from itertools import combinations, product

from PySide6.QtCore import QAbstractAnimation, QPoint, QPointF, QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QAccessible, QColor, QImage, QPainter, QPalette
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenuBar,
    QPlainTextEdit,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QScrollBar,
    QStyle,
    QTabBar,
    QTextEdit,
    QWidget,
)

from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.button import Button, Pressable
from countdown_desktop.ui.canvas.pieces.caption import Caption
from countdown_desktop.ui.canvas.pieces.chart import Chart
from countdown_desktop.ui.canvas.pieces.lettering import legible_size
from countdown_desktop.ui.canvas.pieces.lid import Lid
from countdown_desktop.ui.canvas.pieces.piece import Overlay, Picture, Scenery
from countdown_desktop.ui.canvas.pieces.plaque import Plaque
from countdown_desktop.ui.canvas.pieces.rows import Rows
from countdown_desktop.ui.canvas.pieces.scenery import Note, PrintedBoard, Well
from countdown_desktop.ui.canvas.viewer import Viewer
from countdown_desktop.ui.parts.people.card import PersonCard
from countdown_desktop.ui.table.table import Table
from tests.support.screens.writing import writings

# A 1024 by 600 screen, less a title bar.
SMALLEST = (1024, 570)
LEAST_CONTRAST = 4.5
_ARROW = 24  # Of a combo box, with its margins.
MOST_SEATS_AT_TWO_METRES = 6
SMALLEST_NAME = 14  # Pixels, for a name or a score on a plaque.

_CARRIERS = Scenery | Chart | Lid | Plaque | PersonCard
_FIELDS = QLineEdit | QComboBox | QAbstractSpinBox | QAbstractSlider
_CONTROLS = _FIELDS | QAbstractButton | QAbstractScrollArea | QTabBar


def _items(window):
    page = window.findChild(Canvas)
    return {name: item for name, item in page.items.items() if item.isVisible()} if page else {}


def _shown(window, kind=QWidget):
    return [
        each
        for each in window.findChildren(QWidget)
        if isinstance(each, kind) and each.isVisible() and each.window() is window
    ]


def _controls(window):
    """Not the parts that Qt builds its own controls from."""
    return [
        each
        for each in _shown(window, _CONTROLS)
        if not isinstance(each, QScrollBar | QScrollArea | QHeaderView)
        and not isinstance(each.parent(), _CONTROLS)
    ]


def _called(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {widget.accessibleName() or text!r}"


def _written(window):
    """Every piece is painted whole, but into one pixel."""
    page, dot = window.findChild(Canvas), QImage(1, 1, QImage.Format.Format_RGB32)
    with writings() as written, QPainter(dot) as painter:
        for item in _items(window).values():
            if not isinstance(item, PrintedBoard | Well | Note):
                page._draw(painter, item, None)
            if isinstance(item, Rows):
                item.viewport().grab()
    return written


def cut_text(window):
    for each in _written(window):
        # The tail of a letter may hang a little below its line.
        spare = 1 + 2 * each.widget.surface.unit
        place = QRectF(each.widget.geometry()).adjusted(-spare, -spare, spare, spare)
        if each.cut_short:
            yield f"cut short: {each.text!r}"
        elif not place.contains(each.transform.mapRect(each.box)):
            yield f"clipped: {each.text!r}"
    for entry in _shown(window, QLineEdit) if _items(window) else ():
        text, margins = entry.displayText() or entry.placeholderText(), entry.textMargins()
        if entry.fontMetrics().horizontalAdvance(text) > entry.width() - margins.left() - margins.right():
            yield f"clipped: {text!r}"


def small_names(window):
    """Whether names and scores can be read from a sofa."""
    for each in _written(window):
        plaque = each.widget
        note = isinstance(plaque, Plaque) and any(
            part.startswith(each.text.rstrip("…")) for part in (plaque.face.note, plaque.face.key)
        )
        if isinstance(plaque, Plaque) and not note and round(each.pixels, 1) < SMALLEST_NAME:
            yield f"too small: {each.text!r} at {each.pixels:.1f} pixels"


def small_text(window):
    """In play, with up to six seats, all text can be read from two metres. Larger text raises that floor."""
    page = window.findChild(Canvas)
    if isinstance(page, Table) and len(page.game.seats) <= MOST_SEATS_AT_TWO_METRES:
        for each in _written(window):
            if (units := each.pixels / page.unit) < legible_size() - 0.3:
                yield f"too small: {each.text!r} at {units:.0f} units on {type(each.widget).__name__}"


def broken_words(window):
    """No word or name is split or cut off, though a long meaning may trail off. Not for 30-letter names."""
    for each in _written(window) if isinstance(window.findChild(Canvas), Table) else ():
        if each.broken or re.fullmatch(r"(\S+ ){0,3}\S*\w….*", each.text):
            yield f"broken: {each.text!r} on {type(each.widget).__name__}"


def controls_in_the_room(window):
    """The second window has nothing to press, and names no key."""
    page = window.findChild(Canvas)
    for name, item in _items(window).items() if page and page.viewer is Viewer.AUDIENCE else ():
        if isinstance(item, Button | QLineEdit) or (isinstance(item, Pressable) and item.live):
            yield f"a control in the second window: {name}"
        elif isinstance(item, Plaque) and item.face.key:
            yield f"a key in the second window: {name}"


def out_of_place(window):
    items = _items(window)
    for name, item in items.items():
        if not item.parent().rect().contains(item.geometry()):
            yield f"outside the window: {name}"
    # A pixel may be shared through rounding.
    boxes = {
        name: item.geometry().adjusted(1, 1, -1, -1)
        for name, item in items.items()
        if not isinstance(item, Overlay)
    }
    order = window.findChild(Canvas).children() if items else []
    for lower, upper in combinations(sorted(boxes, key=lambda name: order.index(items[name])), 2):
        carried = isinstance(items[lower], _CARRIERS) and items[lower].geometry().contains(boxes[upper])
        if boxes[lower].intersects(boxes[upper]) and not carried:
            yield f"overlap: {lower} and {upper}"


def dialog_misfits(window):
    if not isinstance(window, QDialog):
        return
    if window.size().boundedTo(QSize(*SMALLEST)) != window.size():
        yield f"too large: {window.width()} by {window.height()}"
    for scroll in _shown(window, QAbstractScrollArea):
        if scroll.horizontalScrollBar().isVisible():
            yield f"scrolls sideways: {_called(scroll)}"
    for combo in _shown(window, QComboBox):
        if combo.fontMetrics().horizontalAdvance(combo.currentText()) > combo.width() - _ARROW:
            yield f"clipped: {combo.currentText()!r}"
    for each in _shown(window, QLabel | QAbstractButton):
        needs = each.minimumSizeHint()
        if each.hasHeightForWidth():
            needs.setHeight(each.heightForWidth(each.width()))
        in_qt_type = each.text() and not isinstance(each, Picture)
        squeezed = in_qt_type and (needs.width() > each.width() or needs.height() > each.height())
        if squeezed or not each.parent().rect().contains(each.geometry()):
            yield f"clipped: {_called(each)}"


def nameless(window):
    things = [item for item in _items(window).values() if not isinstance(item, Scenery | Overlay | Caption)]
    labelled = [label.buddy() for label in _shown(window, QLabel) if label.text()]
    for each in {*things, *_controls(window)}:
        name = QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name)
        # Qt gives a combo box's choice as its name, which does not say what is being chosen.
        if isinstance(each, QComboBox):
            name = each.accessibleName() or each in labelled
        if not name:
            yield f"no accessible name: {_called(each)}"


def _tab_stops(window):
    before, stops = window.focusWidget(), []
    while window.focusNextPrevChild(True) and (stop := window.focusWidget()) not in stops:
        stops.append(stop)
    if before:
        before.setFocus()
    return stops


def out_of_reach(window):
    if not window.isActiveWindow():
        return
    stops, items = _tab_stops(window), _items(window)
    keyed = [item for item in items.values() if getattr(item, "has_other_keys", False)]
    keyed += window.findChild(Canvas).keys.bound.values() if items else ()
    for each in _controls(window):
        works = each.live if isinstance(each, Pressable) else each.isEnabled()
        group = each.parent().findChildren(QRadioButton) if isinstance(each, QRadioButton) else []
        by_arrows = any(choice in stops for choice in group)
        if works and not (each in stops or each in keyed or by_arrows):
            yield f"Tab does not reach: {_called(each)}"


def unseen_focus(window):
    if not window.isActiveWindow():
        return
    before = window.focusWidget()
    # One of each kind is enough: they are all painted by the same code.
    for each in {type(stop): stop for stop in _tab_stops(window) if stop in _items(window).values()}.values():
        each.setFocus()
        focused = each.surface.grab(each.bounds).toImage()
        each.clearFocus()
        if focused == each.surface.grab(each.bounds).toImage():
            yield f"focus does not show: {_called(each)}"
    if before:
        before.setFocus()


def contrast(one, other):
    """The ratio as WCAG 2 defines it."""

    def luminance(colour):
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    dark, light = sorted((luminance(one.getRgbF()), luminance(other.getRgbF())))
    return light / dark


def faint_text(window):
    overlays = _shown(window, Overlay)
    with writings() as written:
        picture = window.grab().toImage()
    for each in written:
        place = each.widget.geometry()
        if any(
            over is not each.widget and over.text() and over.geometry().intersects(place) for over in overlays
        ):
            continue
        box, corner = each.box, QPointF(each.widget.surface.mapTo(window, QPoint()))
        points = [
            corner + each.transform.map(box.topLeft() + QPointF(box.width() * across, box.height() * down))
            for across, down in product((0.15, 0.5, 0.85), (0.25, 0.75))
        ]
        behind = {picture.pixel(point.toPoint()): point.toPoint() for point in points}
        ratio = min(contrast(each.colour, picture.pixelColor(point)) for point in behind.values())
        if ratio < LEAST_CONTRAST:
            yield f"contrast {ratio:.1f}: {each.text!r} on {type(each.widget).__name__}"
    yield from _faint_controls(window, picture)


def _faint_controls(window, picture):
    """Qt's own controls: the ink of their palette against the median colour that they show."""
    role = QPalette.ColorRole
    inks = (
        (QLineEdit | QAbstractItemView | QTextEdit | QPlainTextEdit, role.Text),
        (QPushButton | QComboBox, role.ButtonText),
        (QLabel | QCheckBox | QRadioButton | QTabBar | QMenuBar, role.WindowText),
    )
    for kinds, ink in inks:
        for each in _shown(window, kinds):
            box = each.visibleRegion().boundingRect().translated(each.mapTo(window, QPoint()))
            if isinstance(each, QCheckBox | QRadioButton) and each.text():
                box.setLeft(
                    box.left() + each.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth, None, each)
                )
            blank = isinstance(each, QLabel | QCheckBox) and not each.text()
            if (
                isinstance(each, Picture | Rows)
                or blank
                or box.height() < each.height()
                or not each.isEnabled()
            ):
                continue
            across = range(box.left(), box.right(), 1 + box.width() // 20)
            down = range(box.top(), box.bottom(), 1 + box.height() // 8)
            colours = sorted((picture.pixelColor(x, y) for x in across for y in down), key=QColor.lightness)
            selected = isinstance(each, QLineEdit) and each.hasSelectedText()
            inked = [each.palette().color(one) for one in (ink, *[role.HighlightedText] * selected)]
            if (ratio := max(contrast(one, colours[len(colours) // 2]) for one in inked)) < LEAST_CONTRAST:
                yield f"contrast {ratio:.1f}: {_called(each)}"


def movement(window):
    for animation in window.findChildren(QVariantAnimation):
        if animation.state() == QAbstractAnimation.State.Running:
            yield f"moves: {_called(animation.parent())}"
