from countdown_desktop.model.actions import Finish
from countdown_desktop.storage.classes.class_lists import keep_class
from tests.support.past_games import TODAY, letters_game, save
from tests.support.printed import Pdf


def finish_a_game(table, *words):
    table.play_letters("EDUCATION", *words)
    table.host.do(Finish())
    table.wait_for(table.page.bests)


def test_teams_have_running_places_from_their_second_game_and_a_champion_that_prints(
    table, monkeypatch, tmp_path
):
    keep_class("4B", ["Ann", "Ben", "Cleo", "Dev"])
    table.window.set_up("countdown")
    table.in_dialog(lambda: table.click("teams"), lambda dialog: dialog.use.click())
    table.click("main")
    finish_a_game(table, "coat", "cat")
    assert table.prompt == "Owls win by four points!" and "evening" not in table.page.items
    table.click("main")
    finish_a_game(table, "coat", "cat")
    assert "Today’s champions: Owls" in table.shown and "2. Foxes: 2 points, 0 wins, 2 games" in table.shown
    table.press("T")
    assert "race" in table.page.items and "evening" not in table.page.items
    table.press("L")
    table.wait_for(table.page)
    monkeypatch.setattr(
        "countdown_desktop.ui.parts.printouts.dialog.choose_file", lambda *_: tmp_path / "today.pdf"
    )
    table.in_dialog(lambda: table.press("P"), lambda dialog: (dialog.save_button.click(), dialog.reject()))
    text = Pdf(tmp_path / "today.pdf").text()
    assert "champions: Owls" in text and "1 Owls 4 2 2 2 Foxes 2 0 2" in text


def test_yesterdays_game_and_other_peoples_make_no_evening(table):
    save(letters_game(("CAT", "")), TODAY - 1)
    save(letters_game(("CAT", "")), TODAY, ("Gran", "Tom"))
    finish_a_game(table.sit(), "coat", "cat")
    assert len(table.page.bests.past_games) == 2 and "evening" not in table.page.items
