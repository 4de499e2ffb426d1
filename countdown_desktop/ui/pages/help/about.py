"""What the app is, and whose work it carries."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLabel, QPlainTextEdit, QPushButton, QVBoxLayout, QWidget

from countdown_desktop import __version__
from countdown_desktop.storage.disk.folders import home, resource
from countdown_desktop.storage.disk.licences import licence_texts
from countdown_desktop.ui.fonts import font
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.dialogs.ask import plain_label


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("about", "About Countdown Desktop"))
        self.resize(700, 520)
        icon = QLabel()
        icon.setPixmap(QIcon(str(resource("icon.png"))).pixmap(72, 72))
        name = plain_label(f"Countdown Desktop {__version__}")
        name.setFont(font(24, bold=True))
        heading = QHBoxLayout()
        heading.addWidget(icon)
        heading.addWidget(name, 1)

        self.licences = QPlainTextEdit(licence_texts(), readOnly=True, tabChangesFocus=True)
        self.licences.setAccessibleName(translate("about", "Licences"))
        close = QPushButton(translate("dialogs", "Close"), default=True)
        close.clicked.connect(self.accept)

        layout = QVBoxLayout(self)
        layout.addLayout(heading)
        for text in (
            translate(
                "about",
                "We are not affiliated with the makers of Countdown or Crashword, or with the television "
                "programme. The names belong to their owners.",
            ),
            translate(
                "about",
                "This is free software under the MIT licence. The word lists come from SCOWL, by Kevin "
                "Atkinson and others, and most of the meanings from Princeton University’s WordNet 3.0. "
                "The fonts are Inter and Comic Neue (SIL Open Font License). The music is played on "
                "Frank Wen’s Fluid sound font (MIT).",
            ),
            translate(
                "about",
                "The French words come from Dicollecte and the Spanish from Santiago Bosio and others "
                "(MPL 2.0), and the German from the german-wordlist project (CC0). How common they are comes "
                "from Robyn Speer’s wordfreq (CC BY-SA 4.0).",
            ),
            translate(
                "about",
                "It uses Qt and PySide6 (LGPL 3), pyenchant (LGPL 2.1), msgspec (BSD), and appdirs, "
                "charset-normalizer, filelock, python-calamine and wakepy (MIT).",
            ),
        ):
            layout.addWidget(plain_label(text))
        folder = translate("about", "Your games and settings are kept in {folder}")
        self.folder = plain_label(folder.format(folder=home().resolve()))
        self.folder.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout.addWidget(self.folder)
        layout.addWidget(self.licences, 1)
        layout.addWidget(close)
        close.setFocus()
