"""The first page of the house rules: the five things that families change, each with what it does."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.words.dictionaries import language_of
from countdown_desktop.storage.words.word_lists import name_for_bundled
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.pieces.card import CardState, paint_card
from countdown_desktop.ui.canvas.pieces.clock import paint_dial
from countdown_desktop.ui.canvas.pieces.crown import paint_crown
from countdown_desktop.ui.canvas.pieces.paint import around, raised, slab, stock_of
from countdown_desktop.ui.canvas.pieces.round_card import round_colours
from countdown_desktop.ui.canvas.pieces.token import paint_token
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.drawing import Drawing
from countdown_desktop.ui.parts.dialogs.parts import across, button, label
from countdown_desktop.ui.parts.rule_wording import GREETINGS, clock_text, dictionary_title
from countdown_desktop.ui.theme import theme

Changes = Mapping[str, Any]

_BOX = HouseRules()
_SECONDS = (20, 30, 45, 60, 0)
_MOST_ROUNDS = 24
_PICTURE = (150, 62)


class Topic(NamedTuple):
    title: str
    choices: Mapping[str, Changes]  # By their labels.
    effect: Callable[[HouseRules], str]
    paint: Callable[[QPainter, QRectF, HouseRules], None]


def topics() -> dict[str, Topic]:
    lengths = {
        translate("rule_editor", "Short"): {"rounds": "LLNLC", "winning_score": 50},
        translate("rule_editor", "Medium"): {"rounds": "LLLNLLLNC", "winning_score": 70},
        translate("rule_editor", "Full"): {"rounds": _BOX.rounds, "winning_score": _BOX.winning_score},
    }
    clocks = {str(each) if each else clock_text(0): {"clock_seconds": each} for each in _SECONDS}
    scoring = {
        translate("rule_editor", "The best answer"): {"everyone_scores": False},
        translate("rule_editor", "Every good answer"): {"everyone_scores": True},
    }
    fair = {
        translate("rule_editor", "When a child plays"): {"fair_game": False},
        translate("rule_editor", "Always"): {"fair_game": True},
    }
    languages = {translate("rule_editor", "English"): {"dictionary": name_for_bundled(_BOX.dictionary)}} | {
        dictionary_title(name): {"dictionary": name_for_bundled(name)}
        for name in ("french", "spanish", "german")
    }
    return {
        "length": Topic(translate("rule_editor", "Length of a game"), lengths, _length, _paint_rounds),
        "clock": Topic(translate("rule_editor", "Seconds on the clock"), clocks, _clock, _paint_clock),
        "scoring": Topic(translate("rule_editor", "Who scores"), scoring, _scoring, _paint_scorers),
        "fair": Topic(translate("rule_editor", "Fair game"), fair, _fairness, _paint_extra),
        "language": Topic(translate("rule_editor", "Language"), languages, _language, _paint_greeting),
    }


class MainRules(QScrollArea):
    def __init__(self, change: Callable[[Changes], None]) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.rows = {name: TopicRow(topic, change) for name, topic in topics().items()}
        column = QVBoxLayout(page := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        for row in self.rows.values():
            column.addWidget(row)
        self.setWidget(page)

    def show_rules(self, rules: HouseRules) -> None:
        for row in self.rows.values():
            row.show_rules(rules)


class TopicRow(QWidget):
    def __init__(self, topic: Topic, change: Callable[[Changes], None]) -> None:
        super().__init__()
        self._topic, self._rules = topic, _BOX
        self.effect = label(colour=theme().soft_ink)
        self.buttons: dict[str, QPushButton] = {}
        for text, changes in topic.choices.items():
            self.buttons[text] = button(text, partial(change, changes), f"{topic.title}: {text}")
            self.buttons[text].setCheckable(True)
            self.buttons[text].setMinimumSize(52, 38)
        words = QVBoxLayout()
        words.setSpacing(1)
        words.addStretch()
        words.addWidget(label(topic.title, bold=True))
        words.addWidget(self.effect)
        words.addStretch()
        line = QHBoxLayout(self)
        line.setContentsMargins(8, 2, 12, 2)
        line.setSpacing(14)
        line.addWidget(Drawing(*_PICTURE, lambda painter, rect: topic.paint(painter, rect, self._rules)))
        line.addLayout(words, 1)
        (words if theme().text_scale > 1 else line).addLayout(across(*self.buttons.values()))

    def show_rules(self, rules: HouseRules) -> None:
        self._rules = rules
        self.effect.setText(self._topic.effect(rules))
        for text, changes in self._topic.choices.items():
            self.buttons[text].setChecked(all(_is_in_force(rules, *change) for change in changes.items()))
            self.buttons[text].setAccessibleDescription(self.effect.text())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = colours.paper_line if colours.outlines else colours.paper_shade
            slab(painter, QRectF(self.rect()), 8, colours.text, edge)


def _is_in_force(rules: HouseRules, name: str, value: Any) -> bool:
    if name == "dictionary":
        return language_of(rules.dictionary) == language_of(value)
    return bool(getattr(rules, name) == value)


def _length(rules: HouseRules) -> str:
    text = translate(
        "rule_editor", "Countdown has %n round(s). Crashword is a race to {points}.", "", len(rules.rounds)
    )
    return text.format(points=rules.winning_score)


def _clock(rules: HouseRules) -> str:
    if not rules.clock_seconds:
        return translate("rule_editor", "Think for as long as you like, and say when you are ready.")
    return translate("rule_editor", "You have %n second(s) to find your answer.", "", rules.clock_seconds)


def _scoring(rules: HouseRules) -> str:
    if rules.everyone_scores:
        return translate("rule_editor", "In Countdown a short word still scores, so nobody goes without.")
    return translate("rule_editor", "In Countdown only the longest word, or the closest number, scores.")


def _fairness(rules: HouseRules) -> str:
    if rules.fair_game:
        return translate("rule_editor", "Weaker players get extra letters or points, so anyone may win.")
    return translate("rule_editor", "A child who plays a grown-up gets extra letters or points.")


def _language(rules: HouseRules) -> str:
    text = translate("rule_editor", "Dictionary: {dictionary}. Only the words change.")
    return text.format(dictionary=dictionary_title(rules.dictionary))


def _places(rect: QRectF, count: int, width: float, height: float) -> list[QRectF]:
    """Lay things in a row in the middle, overlapping if there are too many."""
    pitch = min(width + 3, (rect.width() - 12 - width) / max(1, count - 1))
    steps = (place - (count - 1) / 2 for place in range(count))
    return [around(rect.center() + QPointF(pitch * step, -2), width, height) for step in steps]


def _paint_cards(painter: QPainter, rect: QRectF, faces: Sequence[str], gold: int = 0) -> None:
    width = min(28, (rect.width() - 12) / len(faces) - 1)
    for place, card in enumerate(_places(rect, len(faces), width, 36)):
        paint_card(
            painter, card, faces[place], CardState.GOLD if place >= len(faces) - gold else CardState.UP
        )


def _paint_rounds(painter: QPainter, rect: QRectF, rules: HouseRules) -> None:
    rounds = rules.rounds[:_MOST_ROUNDS]
    cards = Box(4, 2, rect.width() - 8, rect.height() - 6).centred(142, 54 if rounds[8:] else 34)
    for kind, card in zip(rounds, cards.rows(len(rounds), 8, 2, 26), strict=True):
        raised(painter, QRectF(*card), 3, stock_of(*round_colours(kind, theme())), 3)


def _paint_clock(painter: QPainter, rect: QRectF, rules: HouseRules) -> None:
    paint_dial(painter, around(rect.center() - QPointF(0, 2), 54), min(1, rules.clock_seconds / 60))


def _paint_scorers(painter: QPainter, rect: QRectF, rules: HouseRules) -> None:
    tokens = _places(rect.translated(0, 10), 3, 32, 32)
    for colour, token in zip(("blue", "red", "green"), tokens, strict=True):
        paint_token(painter, token, colour)
        if rules.everyone_scores or token is tokens[1]:
            paint_crown(painter, QPointF(token.center().x(), token.top() + 2), 26)


def _paint_extra(painter: QPainter, rect: QRectF, rules: HouseRules) -> None:
    _paint_cards(painter, rect, [*"ABC++"], gold=2)


def _paint_greeting(painter: QPainter, rect: QRectF, rules: HouseRules) -> None:
    _paint_cards(painter, rect, GREETINGS.get(language_of(rules.dictionary), "ABC"))
