"""A game that is only a line in each registry reaches every shared page. It borrows Crashword's folders."""

from dataclasses import replace

import pytest
from msgspec import structs

from countdown_desktop.host import games as kinds
from countdown_desktop.model.actions import Finish
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.storage.people import People
from countdown_desktop.ui.crashword.table import CrashwordTable
from countdown_desktop.ui.pages.help.rules_page import RulesPage
from countdown_desktop.ui.pages.printing.pad import pad
from countdown_desktop.ui.shell.boxes import BOXES
from countdown_desktop.ui.shell.games import GAMES
from tests.support import past_games
from tests.support.printed import Pdf
from tests.support.seating import seats


@pytest.fixture
def family(monkeypatch, request):
    box = replace(BOXES["crashword"], title="Smash", menu_label=lambda: "New Smash…", shortcut="Ctrl+Shift+S")
    monkeypatch.setitem(kinds.GAMES, "smash", kinds.GAMES["crashword"])
    monkeypatch.setattr("countdown_desktop.model.setup.GAME_NAMES", [*kinds.GAMES])
    monkeypatch.setitem(BOXES, "smash", box)
    monkeypatch.setitem(GAMES, "smash", replace(GAMES["crashword"], title="Smash"))
    players = request.getfixturevalue("players")
    People(players.settings).keep_table("countdown", seats(2))
    players.window.go_home()
    return players


@pytest.mark.parametrize("key", ["3", "Ctrl+Shift+S"])
def test_it_is_set_up_played_and_finished(family, key):
    family.press(key)
    assert family.prompt == "Who is playing Smash?"
    family.press("Return")
    assert isinstance(family.page, CrashwordTable) and family.game.setup.game == "smash"
    family.host.do(Finish())
    assert family.prompt == "Ann and Ben share the win!"


def test_it_has_a_page_of_rules_and_a_pad_to_print(family, shown, tmp_path):
    assert (
        "Race your pegs"
        in shown(RulesPage(None, GAMES, HouseRules(), "smash")).games["smash"].full_rules.toPlainText()
    )
    assert "Smash" in Pdf.of(pad(HouseRules(), GAMES["smash"], ["Ann"]), tmp_path).text().title()


def test_the_history_knows_it_by_its_own_name(family):
    played = past_games.random_game("crashword", winning_score=12)
    past_games.save(replace(played, setup=structs.replace(played.setup, game="smash")))
    family.window.show_history()
    family.wait_for(family.page)
    family.press("Return")
    assert family.page.items["which"].text() == "Smash"
