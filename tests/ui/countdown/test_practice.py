from unittest.mock import Mock

from msgspec.structs import replace

from countdown_desktop.host.countdown import practice
from countdown_desktop.model.actions import EndClock, Next, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters, SayWords
from countdown_desktop.model.seats import Help
from countdown_desktop.solvers.corner import Possible
from countdown_desktop.storage.games.saves import saved_games
from countdown_desktop.storage.people import People
from tests.support.seating import seats


def practise(table, kind):
    table.click("practice")
    table.press(kind)


def play(table, cards, answer, target=None):
    table.deal(cards, target)
    table.press("Return")
    table.wait(1)
    table.answer(answer)


def test_letters_are_scored_against_the_maximum_with_a_streak_that_is_remembered(table):
    practise(table, "L")
    for word in ("education", "auctioned", "cat"):
        play(table, "EDUCATION", word)
        streak = table.page.items["streak"].text()
        table.press("Return")
        assert streak == {"education": "Streak: 1", "auctioned": "Streak: 2", "cat": "Streak: 0"}[word]
    assert "39 of 54 possible" in table.shown and "Round 4" in table.shown
    table.click("leave")
    assert "Best streak: 2" in table.shown
    assert saved_games() == [] and table.settings.now.seats == ()


def test_the_closest_possible_number_keeps_the_streak(table):
    practise(table, "N")
    assert table.prompt.endswith("how many large cards?")
    play(table, (1, 1, 2, 2, 3, 3), "(2+1)(2+1)x3x3", target=84)
    table.press("Ctrl+Return")
    assert "7 of 7 possible" in table.shown and "Streak: 1" in table.shown


def test_conundrums_without_a_clock_never_end(table):
    table.click("practice")
    table.press("T", "C")
    seen = set()
    for _ in range(3):
        table.press("Return")
        table.wait(90)
        seen.add(table.game.round.card.answer)
        table.answer(table.game.round.card.answer)
        table.press("Return")
    assert len(seen) == 3 and "Streak: 3" in table.shown


def test_practice_has_the_token_the_help_and_the_streak_of_whoever_is_tapped(table):
    people, (ann, ben) = People(table.settings), seats(2)
    people.keep(ann, replace(ben, help=Help(head_start=5)))
    table.click("practice", ("person", "ben"), "L")
    assert table.game.seats == (replace(ben, help=Help(head_start=5, hints=True)),)
    play(table, "EDUCATION", "education")
    table.click("leave")
    assert [people.best_streak(id, "L") for id in ("ann", "ben", None)] == [0, 1, 0]
    assert people.get("ben").help == Help(head_start=5)
    table.press("Esc")
    table.click("practice")
    assert table.page.picker.person.name == "Ben" and "Best streak: 1" in table.shown
    table.press("Left")
    assert table.page.picker.person == ann and "Best streak: 1" not in table.shown


def test_streaks_from_before_people_were_kept_are_the_guests(table):
    table.settings.set(best_streaks={"N": 4})
    practise(table, "N")
    assert table.presses == 2 and table.game.seats[0].name == "Guest" and "Best streak: 4" in table.shown


def test_someone_new_is_kept_and_practises(table):
    table.click("practice", "add", ("key", "J"), ("key", "O"), ("token", "pink"), "main", "C")
    assert [(each.name, each.colour) for each in People(table.settings).all] == [("Jo", "pink")]
    assert (table.game.seats[0].name, table.game.seats[0].colour) == ("Jo", "pink")


def test_with_no_known_maximum_only_the_points_are_shown(table, monkeypatch):
    monkeypatch.setattr(practice, "possible", lambda *facts: Possible(maximum=None))
    practise(table, "L")
    play(table, "EDUCATION", "cat")
    assert table.page.items["share"].text().startswith("3 point") and "None" not in table.shown


def test_a_key_solves_no_past_round_and_the_sheet_keeps_only_its_latest_lines(table, monkeypatch):
    practise(table, "L")
    listeners, table.host.listeners = table.host.listeners, []
    for _ in range(300):
        for action in (EnterLetters("EDUCATION"), StartClock(), EndClock(), SayWords({0: "CAT"}), Next()):
            table.host.do(action)
    table.host.listeners = listeners
    table.deal("GRAENDTIO")
    solved = Mock(wraps=practice.possible)
    monkeypatch.setattr(practice, "possible", solved)
    table.press("Return")
    table.type("garden")
    assert solved.call_count == 0
    table.press("Return", "Return")
    assert {"".join(call.args[0].cards) for call in solved.call_args_list} == {"GRAENDTIO"}
    sheet = table.page.items["sheet"]
    assert len(sheet.lines) == 12 and sheet.accessibleDescription().endswith("301: GARDEN, 6, total 906")
    assert table.in_dialog(lambda: sheet.on_line(0), _round_in_the_form) == 290


def _round_in_the_form(form):
    form.reject()
    return form.round.currentIndex()
