"""The referee's verdict on any word, and its meaning, for a table that is playing with the real box."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout, QWidget

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.lexicon import Verdict, check_entry, judge
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.storage.words import household_words
from countdown_desktop.storage.words.dictionaries import referee
from countdown_desktop.storage.words.languages import CODES
from countdown_desktop.ui.i18n import say, translate
from countdown_desktop.ui.parts.dialogs.ask import ask, make_room, run
from countdown_desktop.ui.parts.dialogs.parts import across, button, close_button, label, tint
from countdown_desktop.ui.parts.rule_wording import dictionary_title
from countdown_desktop.ui.parts.words.preparing import prepare_words
from countdown_desktop.ui.parts.words.spellings import Spellings
from countdown_desktop.ui.theme import theme

# A search, because a folded word has lost its accents and its capital.
_ONLINE = "https://{code}.wiktionary.org/w/index.php?search={word}"


def look_up_word(parent: QWidget, rules: HouseRules, board: str = "") -> None:
    """Show the dialog, under the dictionary of these rules."""
    if not prepare_words(parent, rules):
        return
    try:
        dictionary = referee(rules.dictionary)
    except Refusal as refusal:
        ask(parent, say(refusal.reason))
    else:
        run(LookUpDialog(parent, rules, dictionary, board))


def look_up_online(word: str, language: str) -> None:
    QDesktopServices.openUrl(QUrl(_ONLINE.format(code=CODES.get(language, "en"), word=word.lower())))


class LookUpDialog(QDialog):
    def __init__(self, parent: QWidget, rules: HouseRules, dictionary: Dictionary, board: str = "") -> None:
        """Build the dialog. Given the letters of a `board`, it rejects a word that they cannot spell."""
        super().__init__(parent)
        self._board = board
        self._rules, self._dictionary = rules, dictionary
        self._judged = ""  # The word whose verdict is on show.
        self.spellings = Spellings(self, dictionary)
        self.spellings.found.connect(self._add_spellings)
        self.setWindowTitle(translate("look_up", "Look up a word"))
        self.resize(760, 440)

        self.entry = QLineEdit(placeholderText=translate("look_up", "Type a word"))
        self.entry.setAccessibleName(self.entry.placeholderText())
        self.entry.returnPressed.connect(self._look_up)
        # An old verdict must not stand under a new word.
        self.entry.textEdited.connect(lambda: self._show())
        self.verdict, self.reason, self.meanings = label(bold=True), label(), label()
        self.online = button(translate("look_up", "Look it up online"), self._go_online)
        for widget, pixels in ((self.entry, 30), (self.verdict, 30), (self.reason, 18), (self.meanings, 22)):
            font = widget.font()
            font.setPixelSize(pixels)
            widget.setFont(font)

        layout = QVBoxLayout(self)
        layout.setSpacing(12)
        layout.addLayout(across(self.entry, button(translate("look_up", "Look up"), self._look_up)))
        for each in (self.verdict, self.reason, self.meanings):
            layout.addWidget(each)
        layout.addLayout(across(self.online, None))
        layout.addStretch()
        in_force = translate("look_up", "Dictionary: {name}").format(name=dictionary_title(rules.dictionary))
        foot = across(label(in_force), close_button(self))
        foot.setStretch(0, 1)
        layout.addLayout(foot)
        self._show()

    def _look_up(self) -> None:
        word = self._dictionary.alphabet.fold(self.entry.text())
        try:
            check_entry(word)
        except Refusal as refusal:
            self._show(reason=say(refusal.reason))
        else:
            if word:
                self._judge(word)
        # The next word is typed straight over this one.
        self.entry.selectAll()
        self.entry.setFocus()

    def _judge(self, word: str) -> None:
        verdict = judge(
            word,
            self._board or None,
            found=word in self._dictionary,
            alphabet=self._dictionary.alphabet,
            shortest=self._rules.shortest_word,
        )
        if verdict.valid:
            heading = translate("look_up", "✓ {word} is allowed")
        else:
            heading = translate("look_up", "✗ {word} is not allowed")
        tint(self.verdict, theme().right if verdict.valid else theme().wrong)
        meanings = self._dictionary.glossary.look_up(word)
        online = verdict.open_to_ruling and not meanings and word not in self._dictionary.unfit
        lines = "\n".join(f"• {meaning}" for meaning in meanings)
        self._show(
            heading.format(word=self._dictionary.glossary.written(word)),
            self._why(verdict),
            lines,
            online=online,
        )
        self._judged = word

    def _add_spellings(self) -> None:
        if self._judged:
            self._judge(self._judged)

    def _why(self, verdict: Verdict) -> str:
        household = household_words.load()
        if verdict.valid and verdict.word in household.allowed:
            return translate("look_up", "A word you always allow")
        if verdict.word in household.banned:
            return translate("look_up", "A word you never allow")
        reason = say(verdict.reason)
        if verdict.reason.code == "not_in_dictionary" and (near := self.spellings.of(verdict.word)):
            return translate(
                "look_up", "{reason}; it has {words}", "it: the dictionary, which has these similar words"
            ).format(reason=reason, words=", ".join(near))
        return reason

    def _show(self, verdict: str = "", reason: str = "", meanings: str = "", *, online: bool = False) -> None:
        self._judged = ""
        self.verdict.setText(verdict)
        self.reason.setText(reason)
        self.meanings.setText(meanings)
        self.online.setVisible(online)
        # The focus stays in the box, so that is where a screen reader must find the answer.
        self.entry.setAccessibleDescription(". ".join(filter(None, (verdict, reason, meanings))))
        make_room(self)

    def _go_online(self) -> None:
        look_up_online(self._dictionary.alphabet.fold(self.entry.text()), self._dictionary.language)
