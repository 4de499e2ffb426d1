from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from countdown_desktop.host.countdown import practice
from countdown_desktop.host.countdown.lessons import PUZZLES
from countdown_desktop.model.actions import EndClock, Next, StartClock
from countdown_desktop.model.countdown.actions import EnterLetters, Goal, LayOut, SayWords
from countdown_desktop.model.seats import Help
from countdown_desktop.solvers.corner import Possible
from countdown_desktop.storage.countdown.practice import open_progress
from countdown_desktop.storage.countdown.streaks import Streaks
from countdown_desktop.storage.games.headers import saved_games
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.people import People
from tests.support.practising import reach_the_goal
from tests.support.seating import seats


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr("countdown_desktop.storage.games.hosting.new_seed", lambda: 5)


def practise(table, kind, difficulty="own"):
    table.click("practice", ("choice", difficulty))
    table.press(kind)


def play(table, cards, answer, target=None):
    table.deal(cards, target)
    table.press("Return")
    table.wait(1)
    table.answer(answer)
    if not target:
        table.press("Down")


def begin_with(table, letters, goal):
    practise(table, "L", "mine")
    table.host.do(LayOut("L", letters, goal=Goal(goal, 0.35)))
    table.press("Return")


def text_of(table, name):
    return table.page.items[name].text()


def progress_of(table, id=""):
    return open_progress(table.settings).of(id)


def test_a_word_does_not_end_the_round_and_the_longest_counts_at_the_bell(table):
    begin_with(table, "GRAENDTIO", 6)
    table.answer("grand")
    assert text_of(table, "goal") == "5 letters ✓ Now try 6!" and table.page.items["stars"].earned == 2
    table.answer("gardent")
    assert "GARDENT ✗" in table.hint and table.game.clock.running
    table.answer("garden", "rat")
    assert table.page.items["stars"].earned == 3 and table.game.clock.running
    table.wait(30)
    assert table.game.round.done and table.game.round.answer(0).text == "GARDEN" and table.game.totals == (6,)


@pytest.mark.parametrize(("rest", "word"), [("ing", "READING"), ("", "GRAND"), ("t", "GRAND")])
def test_a_word_half_typed_at_the_bell_counts_only_if_it_is_better(table, rest, word):
    begin_with(table, "GRAENDTIO", 6)
    table.answer("grand")
    table.type("read")
    table.wait(30)
    table.answer(rest)
    assert table.game.round.done and table.game.round.answer(0).text == word


def test_a_shuffle_moves_the_cards_and_keeps_what_is_spelled(table):
    begin_with(table, "GRAENDTIO", 6)
    table.tap(0, 2)
    table.press("F3")
    cards = table.game.round.cards
    assert cards != "GRAENDTIO" and sorted(cards) == sorted("GRAENDTIO")
    table.answer("rden")
    assert table.game.round.best_found == "GARDEN"


@pytest.mark.parametrize("kind", "LNC")
def test_the_level_rises_with_a_goal_and_falls_further_with_a_miss(table, kind):
    practise(table, kind, "mine")
    levels = [table.game.round.goal.level]
    table.press("Return")
    for step in (reach_the_goal, lambda table: table.press("Down")):
        step(table)
        table.press("Return")
        assert table.game.clock.running
        levels.append(table.game.round.goal.level)
    assert levels[2] < levels[0] < levels[1]
    assert (progress_of(table).skill(kind).rounds, progress_of(table).skill(kind).goals) == (2, 1)


def test_a_round_counts_once_though_undo_goes_back_to_it(table):
    practise(table, "C", "easy")
    table.press("Return")
    reach_the_goal(table)
    table.press("Return", "Ctrl+Z")
    assert table.game.round.done
    table.press("Return")
    table.click("leave")
    assert progress_of(table).skill("C").rounds == 1


def test_each_person_has_their_own_settings_next_time(table):
    People(table.settings).keep(*seats(2))
    table.click("practice", ("person", "ben"), ("choice", "hard"), "timed", "N", "leave", "back", "practice")
    table.press("Return")
    setup = table.game.setup
    assert (setup.seats[0].id, setup.plan, setup.rules.rounds, setup.rules.clock_seconds) == (
        "ben",
        "hard",
        "N",
        0,
    )
    table.click("leave", ("person", "ann"))
    table.press("Return")
    assert (table.game.setup.plan, table.game.rules.rounds, table.game.rules.clock_seconds) == (
        "mine",
        "L",
        30,
    )


def test_a_lesson_shows_how_its_idea_works_and_keeps_the_most_stars(table):
    table.click("practice", "lessons")
    for solved, stars in ((4, 2), (1, 2), (5, 3)):
        table.click(("lesson", "table of 25"))
        for number in range(PUZZLES):
            reach_the_goal(table) if number < solved else table.press("Down")
            assert text_of(table, ("solution", 0)).startswith("25 × ")
            table.press("Return")
        assert table.page.items["stars", "table of 25"].earned == stars
    assert table.prompt == "The 25 times table: 3 stars!"


def test_progress_is_charted_and_follows_a_rename(table):
    People(table.settings).keep(*seats(2))
    table.click("practice", ("person", "ann"), "C")
    table.press("Return")
    reach_the_goal(table)
    table.click("leave")
    Names(table.settings).rename("ann", "Ann", "Annie")
    table.click("progress")
    (line,) = table.page.items["chart"].plot.series
    assert table.prompt == "How Annie is getting on" and "1 of 1" in table.shown
    assert line.points[0][1] < line.points[1][1]


def test_a_first_day_below_the_guessed_level_is_not_charted_as_a_fall(table):
    People(table.settings).keep(*seats(2))
    table.click("practice", ("person", "ann"), "C")
    table.press("Return")
    table.wait(1)
    table.press("Down")
    assert table.prompt == "Here is the answer"
    table.click("leave", "progress")
    (line,) = table.page.items["chart"].plot.series
    assert line.points[0][1] == line.points[1][1] < 35


def test_letters_are_scored_against_the_maximum_with_a_streak_that_is_remembered(table):
    practise(table, "L")
    for word, streak in (("education", 1), ("auctioned", 2), ("cat", 0)):
        play(table, "EDUCATION", word)
        assert text_of(table, "streak").startswith(f"Streak: {streak}")
        table.press("Return")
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


def test_conundrums_without_a_clock_never_end_or_repeat(table):
    table.click("practice")
    table.press("T", "C")
    seen = set()
    for _ in range(3):
        table.wait(90)
        seen.add(table.game.round.card.answer)
        reach_the_goal(table)
        table.press("Return")
    assert len(seen) == 3 and "Streak: 3" in table.shown


def test_practice_has_the_token_and_the_streak_of_whoever_is_tapped(table):
    people, (ann, ben) = People(table.settings), seats(2)
    people.keep(ann, replace(ben, help=Help(head_start=5)))
    table.click("practice", ("person", "ben"), ("choice", "own"), "L")
    assert table.game.seats == (replace(ben, help=Help(hints=True)),)
    play(table, "EDUCATION", "education")
    table.click("leave")
    assert [Streaks(people.settings).best(id, "L") for id in ("ann", "ben", None)] == [0, 1, 0]
    assert people.get("ben").help == Help(head_start=5)
    table.press("Esc")
    table.click("practice")
    assert table.page.picker.person.name == "Ben" and "Best streak: 1" in table.shown
    table.press("Left")
    assert table.page.picker.person == ann and "Best streak: 1" not in table.shown


def test_streaks_from_before_people_were_kept_are_the_guests(table):
    table.settings.set(best_streaks={"N": 4})
    table.click("practice")
    assert "Best streak: 4" in table.shown
    table.press("N")
    assert table.game.seats[0].name == "Guest"


def test_someone_new_is_kept_and_practises(table):
    table.click("practice", "add", ("key", "J"), ("key", "O"), ("token", "pink"), "main", "C")
    assert [(each.name, each.colour) for each in People(table.settings).all] == [("Jo", "pink")]
    assert (table.game.seats[0].name, table.game.seats[0].colour) == ("Jo", "pink")


def test_with_no_known_maximum_only_the_streak_is_shown(table, monkeypatch):
    monkeypatch.setattr(practice, "possible", lambda *facts: Possible(maximum=None))
    practise(table, "L")
    play(table, "EDUCATION", "cat")
    assert text_of(table, "streak") == "Streak: 1" and "share" not in table.page.items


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
    table.press("Return", "Down", "Return")
    assert {"".join(call.args[0].cards) for call in solved.call_args_list} == {"GRAENDTIO"}
    sheet = table.page.items["sheet"]
    assert len(sheet.lines) == 5 and sheet.accessibleDescription().endswith("301: GARDEN, 6, total 906")
    assert table.in_dialog(lambda: sheet.on_line(0), _round_in_the_form) == 297


def _round_in_the_form(form):
    form.reject()
    return form.round.currentIndex()
