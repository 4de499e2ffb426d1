from countdown_desktop.storage.people import People
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.parts.people.picker import PersonPicker
from tests.support.seating import seats


class PlainPage(Page):
    def __init__(self, room):
        super().__init__(room)
        self.picker = PersonPicker(self, "ben")

    def compose(self):
        self.picker.compose(Box(56, 140, 1168, 260), lambda person: f"{person.name}’s streak")


def test_one_person_is_picked_or_else_the_guest(players):
    People(players.settings).keep(*seats(12))
    players.window.turn_to(PlainPage)
    assert players.page.picker.person.name == "Ben" and "Cleo’s streak" in players.shown
    players.click(("person", "cleo"))
    assert players.page.picker.person == seats(12)[2] and not players.page.items["person", "ben"].isChecked()
    players.click("more people", ("person", ""))
    assert players.page.picker.person is None
