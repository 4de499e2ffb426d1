"""Stand-ins for the loudspeaker and for the process that speaks, which note what they are given."""

from PySide6.QtCore import QObject, Signal

from countdown_desktop.ui.sound.music import RATE, RING_MS


class FakeSpeaker:
    def __init__(self):
        self.opened, self.played, self.stopped = 0, [], []
        self.music = []  # The seconds to the last chord of each piece as it began, and None for a stop.
        self.loudness = self.music_loudness = None

    def open(self):
        self.opened += 1
        return self

    def play(self, name):
        self.played.append(name)

    def stop(self, name):
        self.stopped.append(name)

    def play_music(self, samples):
        self.music.append(round(len(samples) / 2 / RATE - RING_MS / 1000, 1))

    def stop_music(self):
        self.music.append(None)

    def set_loudness(self, effects, music):
        self.loudness, self.music_loudness = effects, music


class FakeVoiceLink(QObject):
    reported = Signal(str)

    def __init__(self, parent, locale):
        super().__init__(parent)
        self.locale, self.closed = locale, False
        self.saying = None

    def say(self, text, loudness):
        assert self.saying is None, "one line at a time"
        self.saying = text

    def stop(self):
        self.saying = ""

    def close(self):
        self.closed = True

    def hear(self):
        """Let it talk until it has no more to say, and return the lines that it finished."""
        lines, pause = [], self.parent().pause
        pause.stop()
        pause.timeout.emit()
        while self.saying is not None:
            lines += [self.saying] if self.saying else []
            self.saying = None
            self.reported.emit("done")
        return lines


def listen_to_speaker(players):
    speaker = FakeSpeaker()
    players.window.sounds._open_speaker = speaker.open
    players.settings.set(muted=False)
    players.window.sounds.warm_up()
    players.settle()
    return speaker


def listen_to_voice(players, monkeypatch):
    monkeypatch.setattr("countdown_desktop.ui.sound.voice.VoiceLink", FakeVoiceLink)
    speaker = listen_to_speaker(players)
    players.settings.set(read_aloud=True)
    link = players.window.sounds.voice._link
    link.speaker = speaker
    link.reported.emit("ready")
    return link
