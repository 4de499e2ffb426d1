from countdown_desktop.model.actions import Finish
from countdown_desktop.storage.people import People
from countdown_desktop.ui.shell.home import Home
from tests.support.past_games import letters_game, random_game, save
from tests.support.printed import Pdf
from tests.support.seating import seats

# The fake clock stands at 15 January 2027.
THIS_MONTH, LAST_YEAR = 370, 100


def visit(players):
    players.window.go_home()
    players.click("league")
    players.wait_for(players.page)


def test_with_no_games_it_says_what_will_count(players):
    visit(players)
    assert "Every game that two or more of you finish counts here." in players.shown
    players.press("1", "Down", "P", "Esc")
    assert isinstance(players.page, Home)


def test_this_month_comes_first_and_all_time_is_one_press_away(players):
    save(letters_game(("CRATE", "CAT")), THIS_MONTH)
    for day in range(2):
        save(letters_game(("CAT", "CRATE", "ACT")), LAST_YEAR + day)
    visit(players)
    assert players.rows_of("league") == ["1. Ann: 2 points, 1 win, 1 game", "2. Ben: 1 point, 0 wins, 1 game"]
    assert "January 2027: Ann is top" in players.shown
    players.press("3", "Home")
    assert players.rows_of("league")[0] == "1. Ben: 7 points, 2 wins, 3 games"
    players.press("Down")
    assert players.rows_of("head to head") == [
        *["Against Ben: 1 ahead, 0 tied, 2 behind", "Against Cleo: 0 ahead, 2 tied, 0 behind"]
    ]


def test_after_a_quiet_year_it_opens_at_all_time_and_each_game_has_its_own_table(players):
    save(letters_game(("CRATE", "CAT")), LAST_YEAR)
    save(random_game("crashword", count=3, winning_score=10), LAST_YEAR + 1)
    visit(players)
    assert "All time" in players.page.items["status line"].text() and len(players.rows_of("league")) == 3
    players.click(("game", "countdown"))
    assert players.rows_of("league") == ["1. Ann: 2 points, 1 win, 1 game", "2. Ben: 1 point, 0 wins, 1 game"]
    players.press("1")
    assert "No games yet in January 2027" in players.shown


def test_someone_removed_leaves_the_league_and_the_others_keep_their_games(players):
    People(players.settings).keep(*seats())
    players.settings.set(people_gathered=True)
    save(letters_game(("CRATE", "CAT")), THIS_MONTH)
    People(players.settings).remove("ann")
    visit(players)
    assert (
        players.rows_of("league") == ["1. Ben: 1 point, 0 wins, 1 game"]
        and players.rows_of("head to head") == []
    )


def test_back_returns_to_the_game_that_it_was_opened_from(players):
    players.sit().host.do(Finish())
    record = players.host.record
    players.window.show_league()
    players.press("Esc")
    assert players.host.record == record


def test_it_prints_the_table_on_show_and_each_pair_once(players, monkeypatch, tmp_path):
    save(letters_game(("CRATE", "CAT")), THIS_MONTH)
    for day in range(2):
        save(letters_game(("CAT", "CRATE", "ACT")), LAST_YEAR + day)
    visit(players)
    monkeypatch.setattr(
        "countdown_desktop.ui.parts.printouts.dialog.choose_file", lambda *_: tmp_path / "league.pdf"
    )
    players.in_dialog(
        lambda: players.press("3", "P"), lambda dialog: (dialog.save_button.click(), dialog.reject())
    )
    text = Pdf(tmp_path / "league.pdf").text()
    assert "All time Place Name Points Wins Games 1 Ben 7 2 3 2 Ann 4 1 3 3 Cleo 2 0 2" in text
    assert text.endswith("Ahead Tied Behind Ben Ann 2 0 1 Ben Cleo 2 0 0 Ann Cleo 0 2 0")


def test_it_names_whose_words_have_grown_most(players):
    for day, word in enumerate(("CAT", "CRATE")):
        save(letters_game(*[("CREATIONS", word)] * 5), THIS_MONTH + day)
    visit(players)
    assert "Ben: words in Countdown have grown from 3.0 to 5.0 letters" in players.shown
