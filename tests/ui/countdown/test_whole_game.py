import pytest

from countdown_desktop.solvers.numbers import best_sum
from countdown_desktop.storage.history.names import Names
from countdown_desktop.storage.words.dictionaries import referee


def best_word(table):
    return referee("british").longest(table.board)[0]


def test_a_family_plays_fifteen_rounds_from_the_home_page_to_a_winner(table, monkeypatch):
    monkeypatch.setattr("countdown_desktop.storage.games.hosting.new_seed", lambda: 7)
    table.press("Return")
    table.type("Ann\nBen\n")
    table.press("Return", "Return")
    expected = 0
    for number, kind in enumerate("LLLLNLLLLNLLLNC"):
        assert f"Round {number + 1} of 15" in table.shown
        by_mouse, ann_first = number % 2, number % 2 == 0
        if kind == "L":
            assert table.prompt == f"{'Ann' if ann_first else 'Ben'}, vowel or consonant?"
            for call in "CVCVCVCCV":
                table.click(("pile", call)) if by_mouse else table.press(call)
            word = best_word(table)
            table.click("switch") if by_mouse else table.press("Space")
            table.wait(30)
            table.answer(*((word, "zz") if ann_first else ("zz", word)))
            expected += 18 if len(word) == 9 else len(word)
        elif kind == "N":
            table.type("124\n")
            table.click(("face down", 2))
            table.press(*"SSSSS")
            solution = best_sum(table.game.round.cards, 124)
            assert solution.away == 0
            table.think()
            table.answer(*((124, 125) if ann_first else (125, 124)))
            table.answer(solution.working)
            expected += 10
        else:
            table.click("main")
            table.wait(8)
            table.click(("plaque", 1))
            table.answer(table.game.round.card.answer.lower())
        table.click("main") if by_mouse else table.press("Return")

    assert table.game.totals == (expected, 10)
    assert table.prompt == f"Ann wins with {expected} points!"
    assert [len(table.page.items["sheet", place].lines) for place in (0, 1)] == [15, 15]
    assert "% of the maximum" in table.page.items["sheet", 0].foot

    table.press("Return")
    assert table.prompt == "Ann, vowel or consonant?"
    assert table.game.totals == (0, 0)


def test_one_person_plays_a_whole_game_against_the_computer(table):
    table.sit(levels=(0, 5), rounds="LLNC", target_source="reachable")
    for _ in range(400):
        if table.game.finished:
            break
        if table.prompt.startswith("Ann, vowel"):
            table.press(*"VVVCCCCCC")
        elif table.prompt.startswith("Ann, pick"):
            table.press(*"LSSSSS")
        elif table.game.clock.running:
            table.wait(5)
        else:
            table.press("Return")
            table.wait(1)
    assert table.prompt.startswith("Ben wins")


def test_finishing_early_offers_a_last_conundrum(table):
    table.sit().play_letters("EDUCATION", "caution", "")
    table.choose("Ctrl+F", "Play a last conundrum")
    assert "Round 2 of 2" in table.shown
    table.choose("Ctrl+F", "Finish now")
    assert table.prompt == "Ann wins with 7 points!"
    table.press("Ctrl+Z")
    assert table.prompt == "The conundrum! Ben, start the clock"


def test_a_tie_is_shared(table):
    table.sit(rounds="L").play_letters("EDUCATION", "cat", "cot")
    table.press("Return")
    assert table.prompt == "Ann and Ben share the win with 3 points!"


def test_a_big_table_sees_standings_and_any_sheet_is_one_key_away(table):
    table.sit(count=12)
    assert "standings" in table.page.items and "sheet" not in table.page.items
    table.press("PgDown", "PgDown")
    assert table.page.items["sheet"].seat.name == "Ben"
    table.click(("plaque", 11))
    assert table.page.items["sheet"].seat.name == "Lou"


def test_a_reopened_game_is_offered_and_comes_back_paused_with_its_time(table):
    table.sit().deal("EDUCATION")
    table.press("Return")
    table.wait(12)
    table.press("Ctrl+W")
    assert "Carry on | Countdown: Ann and Ben" in table.shown
    table.press("Return")
    assert table.prompt.startswith("Paused") and table.board == ""
    table.press("Space")
    assert table.board == "EDUCATION" and table.host.timer.seconds_left == 18


def test_the_rematch_of_an_old_game_is_under_todays_names(table):
    table.sit(rounds="L").play_letters("EDUCATION", "coat", "")
    table.press("Return")
    Names(table.settings).rename("ann", "Ann", "Annie", games=())
    table.press("Return")
    assert table.prompt == "Annie, vowel or consonant?" and table.settings.now.players["ann"] == "Annie"


@pytest.mark.parametrize(
    ("kind", "puzzle"), [("L", ["EDUCATION"]), ("C", ["TRUCEPLUS"]), ("N", [range(1, 7), 100])]
)
def test_a_second_click_on_start_does_not_land_on_stop(table, kind, puzzle):
    table.sit(rounds=kind).deal(*puzzle)
    start = table.page.items["main"].geometry()
    table.click("main")
    assert not table.page.items["stop"].geometry().intersects(start)
