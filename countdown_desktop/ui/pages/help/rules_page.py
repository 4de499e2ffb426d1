"""The F1 page: how to play both games by the rules in force, and the keys."""

from html import escape

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QHBoxLayout, QTabWidget, QTextBrowser, QVBoxLayout, QWidget

from countdown_desktop.model.house_rules import Group, HouseRules, declarations, differences
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.input.keys import ENTER, SPACE, key_label, shortcuts
from countdown_desktop.ui.pages.game_screens import Games
from countdown_desktop.ui.pages.help.chapters import RULING, Chapters
from countdown_desktop.ui.parts.dialogs.parts import HEIGHT, close_button, label
from countdown_desktop.ui.parts.rule_wording import declared, value_text
from countdown_desktop.ui.theme import theme

_WIDTH = 860


class RulesPage(QDialog):
    def __init__(self, parent: QWidget | None, games: Games, rules: HouseRules, game: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("how_to_play", "How to play"))
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(self.windowTitle())
        self.pages: dict[str, QTextBrowser] = {}
        for name, screens in games.items():
            telling = screens.how_to_play
            chapters = _changes(rules, telling.GROUPS) | telling.chapters(rules)
            self.pages[name] = self._add(screens.title, _chapters(chapters))
        self.pages["keys"] = self._add(translate("how_to_play", "Keys"), _keys())
        legend = translate("how_to_play", "{mark} marks our own ruling, where the box does not say.")
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs)
        layout.addLayout(foot := QHBoxLayout())
        foot.addWidget(label(legend.format(mark=RULING), theme().soft_ink), 1)
        foot.addWidget(close_button(self))
        self.tabs.setCurrentWidget(self.pages[game])
        self.pages[game].setFocus()
        self.resize(_WIDTH, HEIGHT)

    def _add(self, title: str, html: str) -> QTextBrowser:
        page = QTextBrowser()
        page.setAccessibleName(title)
        font = page.font()
        font.setPixelSize(round(17 * theme().text_scale))
        page.setFont(font)
        page.document().setDocumentMargin(18)
        page.document().setIndentWidth(24)
        page.document().setDefaultStyleSheet(
            f"h3 {{ color: {theme().pen}; margin-bottom: 0 }} ul, li {{ margin-top: 4px }}"
        )
        page.setHtml(html)
        self.tabs.addTab(page, title)
        return page


def _changes(rules: HouseRules, groups: set[Group]) -> Chapters:
    changed, boxed = differences(rules), translate("how_to_play", "{rule}: {value} (in the box: {box})")
    ours = translate("how_to_play", "{rule}: {value} (our ruling: {box})")
    points = [
        (ours if rule.ours else boxed).format(
            rule=declared(rule.label),
            value=value_text(rule, changed[rule.name]),
            box=value_text(rule, rule.default),
        )
        for rule in declarations()
        if rule.name in changed and rule.group in groups
    ]
    return {translate("how_to_play", "Your house rules"): points} if points else {}


def _chapters(chapters: Chapters) -> str:
    return "".join(
        f"<h3>{escape(heading)}</h3><ul>{''.join(f'<li>{escape(point)}</li>' for point in points)}</ul>"
        for heading, points in chapters.items()
    )


def _keys() -> str:
    def named(*keys: str) -> str:
        return ", ".join(map(key_label, keys))

    def usual(job: str) -> str:
        return shortcuts(job)[0].toString(QKeySequence.SequenceFormat.NativeText)

    keys = {
        key_label(ENTER): translate("how_to_play", "Press the gold button"),
        key_label(SPACE): translate("how_to_play", "Start or pause the clock; roll the dice"),
        translate("how_to_play", "Your own key"): translate(
            "how_to_play", "Whatever your plaque says: claim, buzz, call, guess or CRASH"
        ),
        "V, C": translate("how_to_play", "Call a vowel or a consonant"),
        "F": translate("how_to_play", "Fill the board with letters"),
        "D": translate("how_to_play", "Draw a target"),
        "0 – 4": translate("how_to_play", "Pick six numbers, so many of them large"),
        "L, S": translate("how_to_play", "Pick a large or a small number"),
        "+, −": translate("how_to_play", "Change a call on a star"),
        key_label("Up"): translate("how_to_play", "The same answer; more time; peek at a word to mime"),
        key_label("Down"): translate(
            "how_to_play", "No answer; look through the filter; suggest a word to mime"
        ),
        "F2": translate("how_to_play", "A hint, for a player who has that help"),
        key_label("Ctrl+Return"): translate("how_to_play", "That’s my number; send everyone’s answers"),
        named("PgUp", "PgDown"): translate("how_to_play", "See the other score sheets"),
        named("Ctrl+Z"): translate("how_to_play", "Undo"),
        named("Ctrl+E"): translate("how_to_play", "Amend an answer"),
        named("Ctrl+K"): translate("how_to_play", "Enter cards by hand"),
        named("Ctrl+D"): translate("how_to_play", "Deal this puzzle anew"),
        named("Ctrl+F"): translate("how_to_play", "Finish now"),
        named("Ctrl+L"): translate("how_to_play", "Look up a word"),
        usual("mute"): translate("how_to_play", "Mute"),
        usual("full screen"): translate("how_to_play", "Full screen"),
        "F1": translate("how_to_play", "How to play"),
    }
    shades = (theme().paper, theme().text)
    rows = "".join(
        f'<tr bgcolor="{shades[place % 2]}"><td><b>{escape(key)}</b></td><td>{escape(job)}</td></tr>'
        for place, (key, job) in enumerate(keys.items())
    )
    return f'<table width="100%" cellspacing="0" cellpadding="4">{rows}</table>'
