from PySide6.QtWidgets import QLabel

from countdown_desktop.ui.pages.help.about import AboutDialog


def test_the_words_and_meanings_have_their_credits_and_licences(qtbot):
    dialog = AboutDialog(None)
    qtbot.addWidget(dialog)
    credits = " ".join(label.text() for label in dialog.findChildren(QLabel))
    assert "SCOWL" in credits and "WordNet" in credits
    licences = dialog.licences.toPlainText()
    assert "Kevin Atkinson" in licences and "WordNet 3.0 Copyright 2006 by Princeton University" in licences
