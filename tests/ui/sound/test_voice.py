import pytest
from PySide6.QtCore import QObject

from countdown_desktop.ui.sound.voice import VoiceLink, pronounceable
from tests.support.listening import FakeVoiceLink, listen_to_voice


@pytest.fixture
def voice(table, monkeypatch):
    return listen_to_voice(table, monkeypatch)


def test_the_host_says_whose_turn_it_is_and_every_card_before_the_next_prompt(table, voice):
    table.sit(rounds="L")
    assert voice.hear() == [table.prompt]
    table.press(*"CVCVCVCCV")
    assert voice.hear() == [*table.game.round.letters, table.prompt]


def test_what_has_left_the_table_is_cut_short_or_never_said(table, voice):
    table.sit(rounds="L").press(*"CVCVCVCCV", "Return", "Space")
    assert voice.hear() == [table.prompt] and table.prompt.startswith("Paused")
    table.press("Space")
    table.window.go_home()
    assert voice.hear() == []


def test_the_verdict_and_the_scores_are_said_but_not_the_typing(table, voice):
    table.sit(rounds="CC").start_conundrum("TRUCEPLUS")
    table.buzz("Ben")
    voice.hear()
    table.type("sculpture")
    assert voice.hear() == []
    table.press("Return")
    assert voice.hear()[-2:] == [pronounceable(table.prompt), "Ben has 10, Ann has 0"]


def test_a_secret_target_is_not_said_until_it_shows(table, voice):
    table.sit(rounds="N")
    voice.hear()
    table.type("952\n")
    assert not any(digit in " ".join(voice.hear()) for digit in "952")
    table.press(*"LSSSSS")
    assert "Target 952" in voice.hear()


def test_the_second_window_does_not_say_it_all_again(table, voice):
    table.window.toggle_second_window()
    table.sit(rounds="L")
    assert voice.hear() == [table.prompt]


def test_the_music_sinks_under_the_voice(table, voice):
    table.sit(rounds="C").start_conundrum("TRUCEPLUS")
    assert voice.speaker.music_loudness < voice.speaker.loudness / 3
    voice.hear()
    assert voice.speaker.music_loudness == voice.speaker.loudness


def test_the_voice_lets_the_bell_ring_first(table, voice):
    table.sit(rounds="CC").start_conundrum("TRUCEPLUS")
    voice.hear()
    table.wait(30)
    assert voice.saying is None and pronounceable(table.prompt) in voice.hear()


def test_mute_silences_it_and_another_language_gets_another_voice(table, voice):
    table.sit(rounds="L").press("Ctrl+M", "V")
    assert voice.hear() == []
    table.settings.set(language="fr")
    assert voice.closed and table.window.sounds.voice._link.locale == "fr_FR"


def test_capitals_are_words_to_a_voice_but_a_card_stays_a_letter():
    assert pronounceable("Ann has ÉTÉ, with A") == "Ann has été, with A"


@pytest.mark.parametrize(
    ("reports", "why"),
    [(["ended"], "has no voice"), (["no language", "ended"], "no English voice"), (["ready"], "")],
)
def test_the_switch_says_why_there_is_no_voice(players, monkeypatch, reports, why):
    monkeypatch.setattr("countdown_desktop.ui.sound.voice.VoiceLink", FakeVoiceLink)

    def switch_on(dialog):
        dialog.switches["read_aloud"].click()
        for report in reports:
            players.window.sounds.voice._link.reported.emit(report)
        assert why in dialog.voice_trouble.text() and dialog.voice_trouble.isVisible() == bool(why)
        dialog.accept()

    players.in_dialog(players.window.edit_settings, switch_on)


def test_set_up_offers_it_once(players, monkeypatch):
    monkeypatch.setattr("countdown_desktop.ui.sound.voice.VoiceLink", FakeVoiceLink)
    players.window.set_up("countdown")
    players.press("Esc", "G", "G")
    players.click("read aloud")
    players.window.sounds.voice._link.reported.emit("ended")
    assert "has no voice" in players.page.items["paper"].text()
    players.press("Return")
    assert players.window.table
    players.window.set_up("countdown")
    assert "read aloud" not in players.page.items and players.settings.now.read_aloud


@pytest.mark.parametrize(
    ("locale", "engine", "expected"),
    [("en_GB", "mock", "ready"), ("ja_JP", "mock", "no language"), ("en_GB", "no such engine", "ended")],
)
def test_the_real_process_reports_what_it_has_and_answers_each_line(qtbot, locale, engine, expected):
    reports, parent = [], QObject()
    link = VoiceLink(parent, locale, engine)
    link.reported.connect(reports.append)
    try:
        qtbot.waitUntil(lambda: bool(reports), timeout=60_000)
        assert reports[0] == expected
        if expected == "ready":
            link.say("Zoë has six", 1)
            qtbot.waitUntil(lambda: reports == ["ready", "done"], timeout=60_000)
            link.say("word " * 2000, 1)
            link.stop()
            qtbot.waitUntil(lambda: reports == ["ready", "done", "done"], timeout=60_000)
    finally:
        link.close()
