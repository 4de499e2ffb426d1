"""Plays the bundled sounds. Importing this loads QtMultimedia, so only `sound.open_speaker` does."""

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QUrl

from countdown_desktop.storage.disk.folders import resource

# Qt reports each audio system that it tries and lacks, some as soon as its library loads.
_QUIET = "qt.multimedia*=false"
QLoggingCategory.setFilterRules(_QUIET)

from PySide6.QtMultimedia import QAudioDevice, QMediaDevices, QSoundEffect  # noqa: E402


def _start_audio() -> None:
    # QSoundEffect needs no media plug-in, yet Qt loads all of FFmpeg if it can find it.
    plugin_folders = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    # The complaints about that, and about a missing sound server, have no category of their own.
    QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
    try:
        QMediaDevices.defaultAudioOutput()
    finally:
        QLoggingCategory.setFilterRules(_QUIET)
        QCoreApplication.setLibraryPaths(plugin_folders)


class QtSpeaker:
    def __init__(self) -> None:
        _start_audio()
        self._device = QAudioDevice()
        self._effects: dict[str, QSoundEffect] = {}
        self._loudness = 1.0

    def play(self, name: str) -> None:
        # Asked each time, so that sound follows a television or headphones plugged in during a game.
        device = QMediaDevices.defaultAudioOutput()
        if device != self._device:
            self._device, self._effects = device, {}
        if device.isNull():
            return
        if name not in self._effects:
            effect = self._effects[name] = QSoundEffect(device)
            effect.setVolume(self._loudness)
            # Qt reads the file in the background, and plays it when it is in.
            effect.setSource(QUrl.fromLocalFile(resource("sounds", f"{name}.wav")))
        self._effects[name].play()

    def stop(self, name: str) -> None:
        if name in self._effects:
            self._effects[name].stop()

    def set_loudness(self, loudness: float) -> None:
        self._loudness = loudness
        for effect in self._effects.values():
            effect.setVolume(loudness)
