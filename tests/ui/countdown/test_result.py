"""A round's result: the reveal, the praise, the Corner's tip and the rulings."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QAbstractButton

from countdown_desktop.model.actions import EndClock, Next, StartClock
from countdown_desktop.model.countdown.actions import Declare, GiveWords, ShowWorking
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.countdown.scenes.result.beats import beats_of
from tests.support.listening import listen_to_voice
from tests.support.players import everything_in
from tests.support.seating import setup_for

BOARD = "ROADSTEQZ"


def sit(table, count=4, children=(), extra=0, **rules):
    setup = setup_for("countdown", count, **rules)
    seats = (
        replace(seat, child=True, handicap=extra) if place in children else seat
        for place, seat in enumerate(setup.seats)
    )
    return table.sit_at(replace(setup, seats=tuple(seats)))


def give(table, *words, cards=BOARD):
    table.deal(cards)
    for action in (StartClock(), EndClock(), GiveWords(dict(enumerate(words)))):
        table.host.do(action)
    table.settle()


def show_sums(table, cards, target, *sums):
    table.deal(cards, target)
    for action in (StartClock(), EndClock(), Declare({seat: each[0] for seat, each in enumerate(sums)})):
        table.host.do(action)
    while (seat := table.game.round.owes_working) is not None:
        table.host.do(ShowWorking(seat, sums[seat][1]))
    table.settle()


def each_beat(table):
    while table.page.revealing:
        yield
        table.page.reveal.advance()
        table.settle()


@pytest.fixture
def moving(table):
    table.settings.set(reduced_motion=False)
    return table


def test_answers_turn_over_from_the_weakest_and_the_points_come_last(moving):
    give(sit(moving), "ROASTED", "ROADS", "ROADZ", "")
    seen = [
        (moving.prompt, moving.board[:7], moving.page.items["plaque", 0].total, "corner" in moving.page.items)
        for _ in each_beat(moving)
    ]
    assert seen == [
        ("Cleo tried ROADZ", "ROADZST", 0, False),
        ("Ben has ROADS", "ROADSTE", 0, False),
        ("Ann has ROASTED, the longest there is!", "ROASTED", 0, False),
        *[("Ann scores 7 with ROASTED", "ROASTED", 0, False)] * 2,
    ]
    assert moving.page.items["plaque", 0].total == 7 and "corner" in moving.page.items
    assert ("answer", 3) not in moving.page.items


@pytest.mark.parametrize("own_sheet", [False, True])
def test_nothing_gives_the_winner_away_before_its_beat(moving, own_sheet):
    sit(moving, 2).window.toggle_second_window()
    moving.window.activateWindow()
    moving.page.sheets.show(0 if own_sheet else None)
    give(moving, "ROASTED", "ROADS")
    for page in (moving.page, moving.window.second_window.page):
        assert page.items["prompt"].text() == "Ben has ROADS"
        assert "ROASTED" not in everything_in(page) and "+7" not in everything_in(page)
    moving.press("Space")
    assert "ROASTED" in everything_in(moving.window.second_window.page)


@pytest.mark.parametrize("press", ["Return", "Space", "X", "click"])
def test_any_press_ends_the_reveal_and_does_no_more(moving, press):
    give(sit(moving, 2), "ROASTED", "ROADS")
    moving.click("main") if press == "click" else moving.press(press)
    assert moving.prompt == "Ann scores 7 with ROASTED" and "corner" in moving.page.items


def test_the_points_fly_to_their_column_of_the_pad(moving):
    give(sit(moving, 3), "ROADS", "", "ROASTED")
    *_, tiles = (
        {name: box for name, box in moving.page.boxes.items() if name[0] == "points"}
        for _ in each_beat(moving)
    )
    column, pad = moving.page.items["pad"].column(2), moving.page.boxes["pad"]
    assert list(tiles) == [("points", 2)]
    assert column.left() < tiles["points", 2].centred(0, 0).x - pad.x < column.right()


def test_reduce_motion_and_a_ruling_skip_the_reveal(table):
    give(sit(table, 2), "ROASTED", "ROADZ")
    assert table.prompt == "Ann scores 7 with ROASTED" and not table.page.revealing
    table.settings.set(reduced_motion=False)
    table.rule("Allow ROADZ")
    assert table.game.round.verdicts[1].valid and not table.page.revealing


def test_four_seats_take_under_five_seconds_with_words_or_with_long_sums(table):
    give(sit(table, rounds="LN", everyone_scores=True), "ROASTED", "ROADS", "ROAD", "ROD")
    rounds = [table.game.round]
    table.host.do(Next())
    sums = [(315, "50*6+9+9-3"), (316, "50*6+9+9-3+1"), (314, "50*6+9+9-3-1"), (318, "50*6+9+9")]
    show_sums(table, (50, 6, 9, 9, 3, 1), 315, *sums)
    for round in (*rounds, table.game.round):
        assert 4000 < sum(beat.milliseconds for beat in beats_of(round)) <= 5000


def test_a_sum_is_written_out_a_step_at_a_time(moving):
    show_sums(sit(moving, 2, rounds="N"), (50, 6, 9, 9, 3, 1), 309, (309, "50x6+9"), (None, ""))
    seen = [
        (
            moving.prompt,
            [item.text() for name, item in moving.page.items.items() if name[0] == "working step"],
        )
        for _ in each_beat(moving)
    ]
    assert seen[:2] == [
        ("Ann has 309, spot on!", ["50 × 6 = 300"]),
        ("Ann has 309, spot on!", ["50 × 6 = 300", "300 + 9 = 309"]),
    ]
    assert moving.page.items["corner idea"].text() == "6 × 50 gets you to 300. Then add the 9."
    assert moving.page.items["corner"].text() == "Dictionary Corner: a gentle one"


def test_extra_letters_land_after_the_word_as_gold_tiles(moving):
    give(sit(moving, 2, children=[1], extra=2, fair_game=True), "ROADS", "ROAD")
    assert not any(name[0] == "extra letter" for name in moving.page.items)
    moving.page.reveal.advance()
    tiles = [item for name, item in moving.page.items.items() if name[0] == "extra letter"]
    assert [tile.state for tile in tiles] == [CardState.GOLD] * 2 and moving.board.startswith("ROAD")
    moving.press("Return")
    assert moving.prompt == "Ben scores 6 with ROAD" and "4 letters and 2 extra" in moving.shown


def test_a_sum_of_one_step_is_a_gentle_one(table):
    show_sums(
        sit(table, 2, rounds="N", target_range=(10, 99)), (100, 9, 8, 4, 6, 5), 17, (17, "9+8"), (17, "9+8")
    )
    assert table.page.items["corner"].text() == "Dictionary Corner: a gentle one"


def test_the_briefest_note_on_a_word_still_has_its_extra_letters(table):
    give(sit(table, 4, children=[1], extra=2, fair_game=True), "ROADS", "ROAD", "ROASTED", "TRADES")
    assert table.page.items["answer", 1].face.notes[-1] == "✓ 4 + 2"


def test_the_voice_says_each_answer_once_and_then_the_winner(moving, monkeypatch):
    voice = listen_to_voice(sit(moving, 2), monkeypatch)
    give(moving, "ROASTED", "ROADS")
    heard = [line for _ in each_beat(moving) for line in voice.hear() if "has" in line or "7" in line]
    assert [line.lower() for line in heard] == ["ben has roads", "ann has roasted, the longest there is!"]
    assert voice.hear()[0].lower() == "ann scores 7 with roasted"


@pytest.mark.parametrize(
    ("word", "children", "line"),
    [
        ("TRADES", [], "Ann has TRADES, one short of the longest!"),
        ("TRADES", [1], "Ann has TRADES, one letter behind the Corner!"),
        ("ROAD", [], "Ann has ROAD"),
    ],
)
def test_praise_is_true_or_absent(moving, word, children, line):
    give(sit(moving, 2, children), word, "")
    assert moving.prompt == line


def test_the_tip_is_for_the_child_before_the_lowest_score(table):
    give(sit(table, 3, children=[2]), "ROASTED", "ROD", "ROAD")
    assert table.page.items["corner tip"].text() == "For Cleo: ROAD had the S to spare: ROADS."


def test_a_rare_word_is_a_press_away_for_adults_and_unheard_of_with_a_child(table):
    give(sit(table, 2), "PLATE", "", cards="DTAPNEILO")
    assert "PLANETOID" not in table.shown
    table.click("corner rare word")
    assert table.page.items["corner word", 0].text() == "PLANETOID"
    give(sit(table, 2, children=[1]), "PLATE", "", cards="DTAPNEILO")
    assert "rare" not in table.shown and "PLANETOID" not in table.shown


def test_each_seat_gets_its_own_next_step_as_a_hint(table):
    sit(table, 2, children=[0, 1], rounds="N").deal((50, 6, 9, 9, 3, 1), 315)
    table.press("Return")
    hints = []
    for seat in (0, 1, 0):
        table.click(("take hint", seat))
        hints.append(" ".join(table.page.items["hint given"].text().split()))
    assert hints == [*["Hint: begin with 6 × 50 = 300"] * 2, "Hint: begin with 6 × 50 = 300, 300 + 9 = 309"]


def test_no_button_reads_as_a_verdict(table):
    give(sit(table), "ROASTED", "ROADS", "ROADZ", "ROD")
    labels = {
        getattr(each, "label", "") for each in table.page.findChildren(QAbstractButton) if each.isVisible()
    }
    assert labels - {""} == {"Change a ruling", "Next round", "Undo", "Each player’s sheet"}
