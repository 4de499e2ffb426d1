"""Language, sound, and how the table looks. Each change takes effect at once."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QPushButton,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from countdown_desktop.storage.settings import SettingsFile
from countdown_desktop.ui.i18n import LANGUAGES, translate
from countdown_desktop.ui.parts.dialogs.ask import make_room, plain_label
from countdown_desktop.ui.parts.dialogs.parts import across
from countdown_desktop.ui.parts.dialogs.style import dialog_style
from countdown_desktop.ui.sound.sounds import Cue, Sounds


class SettingsDialog(QDialog):
    def __init__(self, parent: QWidget, settings: SettingsFile, sounds: Sounds) -> None:
        super().__init__(parent)
        self._settings, self._sounds = settings, sounds
        self._page: QWidget | None = None
        self._layout = QVBoxLayout(self)
        self.setMinimumWidth(480)
        self._build()
        sounds.voice.state_changed.connect(self._show_voice_trouble)

    def showEvent(self, event: QShowEvent) -> None:
        make_room(self)
        super().showEvent(event)

    def _build(self) -> None:
        """Make every control, and again after a change of language or look."""
        if self._page:
            self._page.hide()
            self._page.deleteLater()
        self.setWindowTitle(translate("settings", "Settings"))
        self._page = QWidget()
        self._layout.addWidget(self._page)
        rows, now = QFormLayout(self._page), self._settings.now
        self._rows = rows
        rows.setVerticalSpacing(10)

        self.language = QComboBox()
        for code, name in {"": translate("settings", "The same as this computer"), **LANGUAGES}.items():
            self.language.addItem(name, code)
        self.language.setCurrentIndex(max(0, self.language.findData(now.language)))
        self.language.activated.connect(self._choose_language)
        rows.addRow(translate("settings", "Language"), self.language)
        note = translate(
            "settings",
            "An AI model translated the French, German and Spanish. To play with words in another "
            "language, choose its dictionary in the house rules.",
        )
        rows.addRow(plain_label(note))

        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)
        self.volume.setValue(now.volume)
        self.volume.valueChanged.connect(self._choose_volume)
        rows.addRow(translate("settings", "Volume"), self.volume)

        self.clock_sound = QComboBox()
        for sound, label in (
            ("music", translate("settings", "Music")),
            ("ticks", translate("settings", "Ticks")),
            ("silence", translate("settings", "Silence")),
        ):
            self.clock_sound.addItem(label, sound)
        self.clock_sound.setCurrentIndex(self.clock_sound.findData(now.clock_sound))
        self.clock_sound.activated.connect(self._choose_clock_sound)
        rows.addRow(translate("settings", "While the clock runs"), self.clock_sound)

        self.voice_trouble = plain_label("")
        self.switches: dict[str, QCheckBox] = {}
        for name, label in (
            ("muted", translate("settings", "Mute")),
            ("read_aloud", translate("settings", "Read aloud")),
            ("dictionary_corner", translate("settings", "Show Dictionary Corner after each round")),
            ("larger_text", translate("settings", "Larger text")),
            ("high_contrast", translate("settings", "High contrast")),
            ("reduced_motion", translate("settings", "Reduce motion")),
        ):
            switch = self.switches[name] = QCheckBox(label)
            switch.setChecked(getattr(now, name))
            switch.toggled.connect(lambda on, name=name: self._switch(name, on))
            rows.addRow(switch)
            if name == "read_aloud":
                rows.addRow(self.voice_trouble)
        self._show_voice_trouble()

        again = QPushButton(translate("settings", "Explain each kind of round again"), autoDefault=False)
        again.clicked.connect(lambda: self._settings.set(hints_seen=()))
        close = QPushButton(translate("dialogs", "Close"), default=True)
        close.clicked.connect(self.accept)
        rows.addRow(across(again, None, close))
        self.language.setFocus()
        self._page.show()

    def _switch(self, name: str, on: bool) -> None:
        self._settings.set(**{name: on})
        if name == "read_aloud":
            self._sounds.voice.introduce()
        if name in ("larger_text", "high_contrast"):
            self.setStyleSheet(dialog_style())
            self.setFont(QApplication.font())
            self.setPalette(QApplication.palette())
            self._build()
            self.switches[name].setFocus()
            make_room(self)

    def _show_voice_trouble(self) -> None:
        trouble = self._sounds.voice.trouble
        self.voice_trouble.setText(trouble)
        self.voice_trouble.setVisible(bool(trouble))
        self.switches["read_aloud"].setAccessibleDescription(trouble)
        if trouble:
            self._rows.activate()
            make_room(self)

    def _choose_clock_sound(self) -> None:
        self._settings.set(clock_sound=self.clock_sound.currentData())

    def _choose_language(self) -> None:
        self._settings.set(language=self.language.currentData())
        self._build()
        make_room(self)

    def _choose_volume(self, volume: int) -> None:
        self._settings.set(volume=volume)
        self._sounds.play(Cue.RIGHT)
