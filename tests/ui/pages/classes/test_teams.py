import shutil

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from countdown_desktop.storage.classes.class_lists import keep_class, load_class
from countdown_desktop.storage.classes.teams import pupil_ids
from countdown_desktop.ui.pages.classes.teams import TeamsDialog, choose_teams
from tests.support.mutation import SAMPLES
from tests.support.printed import Pdf
from tests.support.seating import seats

CLASS = [f"Pupil {number}" for number in range(30)]
CLASS_BY_ID = pupil_ids(CLASS)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr("countdown_desktop.ui.pages.classes.teams.new_seed", lambda: 1)


def members(teams):
    return sorted(CLASS_BY_ID[id] for team in teams for id in team.members)


def listing(dialog):
    return {team.name: dialog.names_in(team) for team in dialog.teams}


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
    assert all((name + ",".join(who)).replace(" ", "") in letters for name, who in listing(dialog).items())


def test_an_absence_moves_nobody_and_the_pupil_is_back_in_the_team_next_time(shown):
    keep_class("4A", ["Ann", "Ben"])
    keep_class("4B", CLASS)
    dialog = shown(TeamsDialog(None, 12))
    dialog.picker.pick("4B")
    teams, whole = dialog.teams, listing(dialog)
    dialog.here.item(0).setCheckState(Qt.CheckState.Unchecked)
    assert listing(dialog) == {
        team: [each for each in who if each != CLASS[0]] for team, who in whole.items()
    }
    dialog.use.click()
    assert shown(TeamsDialog(None, 12)).teams == teams


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_member_is_moved_to_another_team(shown, qtbot, by_mouse):
    dialog = shown(TeamsDialog(None, 12, CLASS))
    owls, mover = dialog.cards[0].members, listing(dialog)["Owls"][0]
    if by_mouse:
        qtbot.mouseClick(
            owls.viewport(), Qt.MouseButton.LeftButton, pos=owls.visualItemRect(owls.item(0)).center()
        )
    else:
        owls.setFocus()
        qtbot.keyClick(owls, Qt.Key.Key_Return)
    menu = QApplication.activePopupWidget()
    next(each for each in menu.actions() if each.text() == "Move to Otters").trigger()
    menu.close()
    assert mover in listing(dialog)["Otters"] and dialog.isVisible()
    assert [len(team.members) for team in dialog.teams] == [4, 5, 6, 5, 5, 5]


def test_the_household_keeps_its_teams_through_a_rename(shown):
    people = seats(4)
    dialog = shown(TeamsDialog(None, 6, people=people))
    dialog.use.click()
    keep_class("4B", CLASS)
    assert (
        shown(TeamsDialog(None, 6, people=[replace(people[0], name="Annie"), *people[1:]])).teams
        == dialog.teams
    )
    assert sorted(name for who in listing(dialog).values() for name in who) == ["Ann", "Ben", "Cleo", "Dev"]


def test_kept_teams_open_and_take_in_a_new_pupil(shown, home):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / "teams-1.json", home / "teams.json")
    dialog = shown(TeamsDialog(None, 12, ["Ann", "Sam", "Sam", "Zoë"]))
    assert listing(dialog) == {"Red Kites": ["Ann", "Sam"], "Foxes": ["Sam", "Zoë"]}


def test_teams_that_cannot_be_kept_can_still_be_used(shown, home):
    dialog = shown(TeamsDialog(None, 12, CLASS))
    (home / "teams.json").mkdir(parents=True)
    dialog.accept()
    assert dialog.isVisible() and "cannot be kept" in dialog.trouble.text()
    dialog.accept()
    assert dialog.result() == dialog.DialogCode.Accepted
