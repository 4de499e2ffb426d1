import pytest
from PySide6.QtWidgets import QApplication

from countdown_desktop.storage.classes.class_lists import keep_class
from countdown_desktop.storage.people import People
from tests.support.seating import seats

CLASS = [f"{first} {last}" for first in ("Ada", "Bo", "Cy", "Di", "Ed") for last in "KLMNOP"]


def paste(players, names, game="countdown"):
    players.window.set_up(game)
    QApplication.clipboard().setText("\r\n".join(names) + "\r\n")
    players.press("Ctrl+V")


def seated(players):
    return [seat.name for seat in players.page.line_up.seats]


def use(dialog):
    dialog.use.click()


@pytest.mark.parametrize("game", ["countdown", "crashword"])
def test_a_pasted_class_plays_in_teams_in_place_of_the_family(players, reply, game):
    People(players.settings).keep_table(game, seats(3))
    reply(use)
    paste(players, CLASS, game)
    players.window.activateWindow()
    players.settle()
    players.click("main")
    teams = players.game.seats
    assert [seat.name for seat in teams] == ["Owls", "Foxes", "Otters", "Badgers", "Tigers", "Dolphins"]
    assert len({seat.colour for seat in teams}) == len({seat.key for seat in teams}) == 6
    assert [person.name for person in People(players.settings).all] == ["Ann", "Ben", "Cleo"]


@pytest.mark.parametrize(
    ("game", "stay"), [("countdown", ["Ann", "Ben", "Cleo"]), ("crashword", [])], ids=["room", "no room"]
)
def test_a_few_pasted_names_can_have_a_seat_each(players, reply, game, stay):
    People(players.settings).keep_table(game, seats(3))
    reply("Each for themselves")
    paste(players, CLASS[:4], game)
    assert seated(players) == [*stay, *CLASS[:4]]


def test_a_name_too_long_for_a_seat_leaves_only_teams(players, reply):
    reply(use)
    paste(players, ["Ann", "Ben", "Maximilian Montgomery-Woodward the Third"])
    assert seated(players) == ["Owls", "Foxes"]


def test_a_cancelled_paste_changes_nothing_and_one_name_is_only_a_name(players, reply):
    reply(lambda dialog: dialog.reject())
    paste(players, CLASS)
    assert seated(players) == [] and players.page.items["name"].text() == ""
    players.window.activateWindow()
    players.settle()
    paste(players, ["Ada"])
    players.press("Return")
    assert seated(players) == ["Ada"]


def test_a_kept_class_is_split_with_the_mouse_alone(players, reply):
    keep_class("4B", CLASS[:10])
    players.click("countdown")
    reply(use)
    players.click("teams")
    assert seated(players) == ["Owls", "Foxes"]
