"""Plays the effects and the music. Importing this loads QtMultimedia, so only `open_speaker` does."""

from PySide6.QtCore import QBuffer, QCoreApplication, QLoggingCategory, QObject, QTimer

from countdown_desktop.ui.sound.music import BUFFER_MS, RATE, read_samples

# Qt reports each audio system that it tries and lacks, some as soon as its library loads.
_QUIET = "qt.multimedia*=false"
QLoggingCategory.setFilterRules(_QUIET)

from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QMediaDevices  # noqa: E402

_MUSIC = "music"
_LINGER_MS = 2000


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


class _Stream(QObject):
    """One sound on its way to the device, which it lets go of a little after its end."""

    def __init__(self, device: QAudioDevice, samples: bytes, loudness: float) -> None:
        super().__init__(QCoreApplication.instance())
        layout = QAudioFormat()
        layout.setSampleRate(RATE)
        layout.setChannelCount(1)
        layout.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        buffer_size = layout.bytesForDuration(BUFFER_MS * 1000)
        self.sink = QAudioSink(device, layout, self)
        source = QBuffer(self)  # After the sink, so that it is deleted after it too.
        source.setData(samples + bytes(buffer_size))  # A device may wait for a full buffer before it begins.
        source.open(QBuffer.OpenModeFlag.ReadOnly)
        self.sink.setBufferSize(buffer_size)
        self.sink.setVolume(loudness)
        self.sink.start(source)
        QTimer.singleShot(layout.durationForBytes(len(samples)) // 1000 + _LINGER_MS, self, self._silence)

    def close(self) -> None:
        self._silence()
        self.deleteLater()

    def _silence(self) -> None:
        self.sink.reset()  # Not stop(), which may first play out what it holds.


class QtSpeaker:
    """Gives each sound a stream of its own.

    Not QSoundEffect: with Qt 6.12 and PulseAudio it can close a stream on the wrong thread, and the window
    then spins for ever.
    """

    def __init__(self) -> None:
        _start_audio()
        self._streams: dict[str, _Stream] = {}
        self._loudness = self._music_loudness = 1.0

    def play(self, name: str) -> None:
        self._start(name, read_samples("sounds", name), self._loudness)

    def stop(self, name: str) -> None:
        if stream := self._streams.pop(name, None):
            stream.close()

    def play_music(self, samples: bytes) -> None:
        self._start(_MUSIC, samples, self._music_loudness)

    def stop_music(self) -> None:
        self.stop(_MUSIC)

    def set_loudness(self, effects: float, music: float) -> None:
        self._loudness, self._music_loudness = effects, music
        for name, stream in self._streams.items():
            stream.sink.setVolume(music if name == _MUSIC else effects)

    def _start(self, name: str, samples: bytes, loudness: float) -> None:
        self.stop(name)
        # Asked each time, so that sound follows a television or headphones plugged in during a game.
        if not (device := QMediaDevices.defaultAudioOutput()).isNull():
            self._streams[name] = _Stream(device, samples, loudness)
