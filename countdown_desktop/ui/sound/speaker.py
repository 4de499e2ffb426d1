"""Plays the effects and the music. Importing this loads QtMultimedia, so only `open_speaker` does."""

from PySide6.QtCore import QBuffer, QCoreApplication, QLoggingCategory, QUrl

from countdown_desktop.storage.disk.folders import resource
from countdown_desktop.ui.sound.music import BUFFER_MS, RATE

# Qt reports each audio system that it tries and lacks, some as soon as its library loads.
_QUIET = "qt.multimedia*=false"
QLoggingCategory.setFilterRules(_QUIET)

from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QMediaDevices, QSoundEffect  # noqa: E402


def _start_audio() -> None:
    # Plain samples need no media plug-in, yet Qt loads all of FFmpeg if it can find it.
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
        self._music: QAudioSink | None = None
        self._loudness = self._music_loudness = 1.0

    def play(self, name: str) -> None:
        self.prepare(name)
        if name in self._effects:
            self._effects[name].play()

    def prepare(self, name: str) -> None:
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

    def stop(self, name: str) -> None:
        if name in self._effects:
            self._effects[name].stop()

    def play_music(self, samples: bytes) -> None:
        self.stop_music()
        device = QMediaDevices.defaultAudioOutput()
        if device.isNull():
            return
        layout = QAudioFormat()
        layout.setSampleRate(RATE)
        layout.setChannelCount(1)
        layout.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._music = QAudioSink(device, layout)
        self._music.setBufferSize(layout.bytesForDuration(BUFFER_MS * 1000))
        self._music.setVolume(self._music_loudness)
        source = QBuffer(self._music)
        source.setData(samples)
        source.open(QBuffer.OpenModeFlag.ReadOnly)
        self._music.start(source)

    def stop_music(self) -> None:
        if self._music:
            self._music.reset()  # Not stop(), which may first play out what it holds.
            self._music = None

    def set_loudness(self, effects: float, music: float) -> None:
        self._loudness, self._music_loudness = effects, music
        for effect in self._effects.values():
            effect.setVolume(effects)
        if self._music:
            self._music.setVolume(music)
