from itertools import chain

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from countdown_desktop.storage.classes.class_lists import keep_class, load_class
from countdown_desktop.ui.pages.classes.teams import TeamsDialog, choose_teams
from tests.support.printed import Pdf

CLASS = [f"Pupil {number}" for number in range(30)]


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("countdown_desktop.ui.pages.classes.teams.new_seed", lambda: 1)


def members(teams):
    return sorted(chain(*(team.members for team in teams)))


def test_a_kept_class_gives_no_more_teams_than_the_game_has_seats(shown, reply):
    keep_class("4B", CLASS)
    parent = shown(QWidget())
    reply(lambda dialog: dialog.use.click(), lambda dialog: dialog.reject())
    teams = choose_teams(parent, 4)
    assert [(team.name, len(team.members)) for team in teams] == [
        *[("Owls", 8), ("Foxes", 8), ("Otters", 7), ("Badgers", 7)]
    ]
    assert members(teams) == sorted(CLASS) and choose_teams(parent, 4) is None


def test_shuffling_keeps_the_names_of_the_teams_and_leaves_out_the_absent(shown):
    dialog = shown(TeamsDialog(None, 12, CLASS))
    dialog.cards[0].name.setText("Red Kites")
    first = dialog.teams
    dialog.again.click()
    assert len(first) == 6 and dialog.teams != first and dialog.teams[0].name == "Red Kites"
    dialog.here.item(0).setCheckState(Qt.CheckState.Unchecked)
    dialog.count.setValue(12)
    assert len(dialog.teams) == 12 and members(dialog.teams) == sorted(CLASS[1:])
    assert dialog.width() <= 1000 and dialog.height() <= 560


def test_no_team_is_empty_and_one_person_makes_none(shown):
    dialog = shown(TeamsDialog(None, 12, ["Ann", "Ben"]))
    dialog.count.setValue(5)
    assert len(dialog.teams) == 2
    dialog.here.item(0).setCheckState(Qt.CheckState.Unchecked)
    assert not dialog.use.isEnabled() and "at least 2" in dialog.trouble.text()
    assert "Class lists" in shown(TeamsDialog(None, 12)).trouble.text()


def test_two_teams_cannot_share_a_name(shown):
    dialog = shown(TeamsDialog(None, 12, CLASS))
    dialog.cards[1].name.setText("owls")
    dialog.use.click()
    assert dialog.isVisible() and "owls" in dialog.trouble.text()


def test_enter_in_a_name_does_not_close_the_dialog(shown, qtbot):
    dialog = shown(TeamsDialog(None, 12, CLASS))
    dialog.cards[0].name.setFocus()
    qtbot.keyClick(dialog.cards[0].name, Qt.Key.Key_Return)
    assert dialog.isVisible() and not dialog.cards[0].name.hasFocus()


def test_pasted_names_are_kept_without_undoing_the_teams(shown, reply):
    dialog = shown(TeamsDialog(None, 12, CLASS))
    teams = dialog.teams
    reply("4B")
    dialog.keep.click()
    assert load_class("4B") == tuple(CLASS) and dialog.teams == teams and not dialog.keep.isVisible()


def test_the_teams_are_printed(shown, reply, tmp_path):
    dialog, printouts = shown(TeamsDialog(None, 12, CLASS)), []
    reply(lambda printing: (printouts.append(printing.choice.work()(float)), printing.reject()))
    dialog.print_button.click()
    letters = Pdf.of(printouts[0], tmp_path).letters()
    assert all((team.name + ",".join(team.members)).replace(" ", "") in letters for team in dialog.teams)
