import pytest
from msgspec.structs import replace

from countdown_desktop.model.countdown.explanations import explain_working
from countdown_desktop.solvers.numbers import best_sum
from countdown_desktop.storage.history.names import Names
from tests.support.clumsy import Clumsy, Quick
from tests.support.countdown_players import CountdownPlayers


class ClumsyPlayers(Clumsy, CountdownPlayers):
    pass


def letters_by_keys(table, first, second):
    table.press("V", "C", "F")
    words = table.host.officials.referee.longest(table.board)
    table.think()
    table.answer(words[0] + "z", words[-1])
    table.press_key_of(first, second)
    table.press("Return")


def numbers_by_keys(table, first, second):
    table.press("D", "2")
    round = table.game.round
    table.think()
    table.wait(1)
    table.answer(round.target + 9)
    table.press_key_of(first)
    table.press("Up")
    for step in best_sum(round.cards, round.target).steps:
        table.answer(f"{step.first}{step.sign}{step.second}")
    if not table.game.round.checked:
        table.press("Ctrl+Return")
    table.press_key_of(second)
    table.press("Return")


def conundrum_by_keys(table, first, second):
    table.press("Return")
    table.wait(3)
    table.buzz(first)
    table.type(table.game.round.letters)
    table.press("Return")
    table.wait(1)
    table.buzz(second)
    table.press("Down")
    table.hold("Down")
    table.let_go("Down")
    table.press("Return")


def letters_by_mouse(table, first, second):
    table.click(("pile", "V"), ("pile", "C"), "fill", "switch")
    table.wait(2)
    table.click("stop")
    table.tap_word(table.host.officials.referee.longest(table.board)[0])
    table.click("main", ("claim", first), ("plaque", second), "main")


def numbers_by_mouse(table, first, second):
    table.tap_keys(244)
    table.click("main", ("face down", 1), ("face down", 13), ("large", 1), "main")
    table.wait(5)
    table.click("stop", ("plaque", first), "clear", ("plaque", second))
    for step in explain_working(best_sum(table.game.round.cards, 244).working).steps:
        tiles = list(table.game.round.jottings.tiles)
        one = tiles.index(step.first)
        tiles[one] = None
        table.tap(one, step.sign, tiles.index(step.second))
    table.click("main")


def conundrum_by_mouse(table, first, second):
    table.click("main")
    table.wait(3)
    table.click("switch", ("who", first), "give up")
    table.wait(1)
    table.click(("plaque", second))
    table.tap_keys(table.game.round.card.answer)
    table.click("main")


class QuickPlayers(Quick, CountdownPlayers):
    pass


def play_through(table, rounds, by_mouse):
    """Returns every result and the winner, as the prompt gave them, and the totals."""
    seen = []
    table.sit(count=4, seed=7, rounds=rounds)
    for number, kind in enumerate(rounds):
        seats = (number % 4, (number + 2) % 4)
        if by_mouse:
            {"L": letters_by_mouse, "N": numbers_by_mouse, "C": conundrum_by_mouse}[kind](table, *seats)
        else:
            names = [table.game.seats[seat].name for seat in seats]
            {"L": letters_by_keys, "N": numbers_by_keys, "C": conundrum_by_keys}[kind](table, *names)
        assert table.game.round.done and len(table.game.rounds) == number + 1
        seen.append(table.prompt)
        table.click("main") if by_mouse else table.press("Return")
    assert table.game.finished
    return [*seen, table.prompt], table.game.totals


def test_a_family_plays_fifteen_rounds_by_mouse_alone(table, monkeypatch):
    for by_keyboard in ("press", "type"):
        monkeypatch.setattr(table, by_keyboard, None)
    seen, _ = play_through(table, "LLLLNLLLLNLLLNC", by_mouse=True)
    for number, round in enumerate(table.game.rounds):
        first, second = number % 4, (number + 2) % 4
        scorers = {seat for seat, points in enumerate(round.scores) if points}
        assert scorers == ({first, second} if round.KIND == "letters" else {second})
    assert "wins" in seen[-1]


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "by_mouse"), [(1, False), (2, True)])
def test_a_clumsy_player_scores_as_a_careful_one_and_sees_every_result(
    qtbot, home, monkeypatch, seed, by_mouse
):
    outcomes = []
    for make in (CountdownPlayers, lambda: ClumsyPlayers(seed)):
        # Each has a household of its own, so that both draw the same conundrum.
        monkeypatch.setenv("COUNTDOWN_DESKTOP_HOME", str(home / str(len(outcomes))))
        table = make()
        outcomes.append(play_through(table, "LNLC", by_mouse))
        table.leave()
    assert outcomes[0] == outcomes[1] and sum(outcomes[0][1]) > 20 and table.stray_presses > 25


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "by_mouse"), [(1, False), (2, False), (3, True)])
def test_a_quick_player_loses_no_press(qtbot, home, monkeypatch, seed, by_mouse):
    logs = []
    for make in (CountdownPlayers, lambda: QuickPlayers(seed)):
        monkeypatch.setenv("COUNTDOWN_DESKTOP_HOME", str(home / str(len(logs))))
        table = make()
        play_through(table, "LNLC", by_mouse)
        logs.append([replace(action, at=0) for action in table.host.record.log])
        table.leave()
    assert logs[0] == logs[1] and table.quick_presses > 40


@pytest.mark.parametrize(
    ("kind", "puzzle", "answer", "news"),
    [
        ("L", ["EDUCATION"], "education", ["All nine! Ann scores 18"]),
        ("L", ["EDUCATION"], "auction", []),
        ("N", [(25, 4, 6, 10, 8, 1), 100], "25x4", ["Spot on! Ann scores 10"]),
        ("N", [(25, 4, 6, 10, 8, 1), 100], "101", []),
        ("C", ["TRUCEPLUS"], "sculpture", ["Solved! Ann scores 10"]),
    ],
)
def test_a_great_answer_has_a_moment_that_any_key_ends(table, kind, puzzle, answer, news):
    table.settings.set(reduced_motion=False)
    table.sit(rounds=kind + "L").deal(*puzzle)
    table.press("Return")
    table.wait(1 if kind == "C" else 30)
    (table.buzz if kind == "C" else table.claim)("Ann", answer)
    table.score()
    assert [moment.text for moment in table.page.celebrations] == news
    while table.page.revealing:
        table.page.reveal.advance()
    table.press("Return")
    assert not table.page.celebrations and "Round 2 of 2" in table.shown


def test_two_newcomers_go_from_the_home_page_to_a_winner_and_a_rematch(table):
    table.press("Return")
    table.type("Ann\nBen\n")
    table.press("Return", "Return", "Return")
    table.play_letters("EDUCATION", "", "coat")
    table.choose("Ctrl+F", "Finish now")
    assert table.prompt == "Ben wins by four points!"
    table.press("Return")
    assert (table.prompt, table.game.totals) == ("Ann, vowel or consonant?", (0, 0))


def test_one_person_plays_a_whole_game_against_the_computer(table):
    table.sit(levels=(0, 5), rounds="LLNC", target_source="reachable")
    for _ in range(400):
        if table.game.finished:
            break
        offered = [name for name in ("fill", ("large", 1), "no answer", "main") if name in table.page.items]
        if offered and table.page.items[offered[0]].live and not table.game.clock.running:
            table.click(offered[0])
        table.wait(3)
    assert table.prompt.startswith("Ben wins")


def test_finishing_early_offers_a_last_conundrum(table):
    table.sit().play_letters("EDUCATION", "caution", "")
    table.choose("Ctrl+F", "Play a last conundrum")
    assert "Round 2 of 2" in table.shown
    table.choose("Ctrl+F", "Finish now")
    assert table.prompt == "Ann wins by seven points!"
    table.press("Ctrl+Z")
    assert table.prompt == "The conundrum! Ben, start the clock"


def test_a_tie_is_shared(table):
    table.sit(rounds="L").play_letters("EDUCATION", "cat", "cot")
    table.press("Return")
    assert table.prompt == "Ann and Ben share the win!"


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
    Names(table.settings).rename("ann", "Ann", "Annie")
    table.press("Return")
    assert table.prompt == "Annie, vowel or consonant?" and table.settings.now.players["ann"] == "Annie"
