from random import Random

import pytest
from msgspec.structs import replace

from countdown_desktop.model.actions import CorrectTypo, Finish, Hint, Join, Next, Ruling, SitOut, StartClock
from countdown_desktop.model.countdown.actions import (
    CloseClaims,
    CorrectAnswer,
    EnterLetters,
    EnterNumbers,
    GiveWords,
    LastConundrum,
    SayWords,
    SetTarget,
    ShowWorking,
    TurnCard,
)
from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.crashword.actions import Guess, Mime, Spell
from countdown_desktop.model.seats import Help
from countdown_desktop.ui.pages.printing.filled_sheets import filled_sheets
from countdown_desktop.ui.shell.games import GAMES
from tests.support import crashword_play
from tests.support.countdown_play import Officials, Table, random_action
from tests.support.printed import Pdf
from tests.support.seating import newcomer, setup_for


@pytest.fixture
def printed(qapp, tmp_path):
    return lambda game: Pdf.of(filled_sheets(game, GAMES[game.setup.game]), tmp_path)


def test_one_person_alone_is_told_their_score_out_of_the_maximum_and_beats_nobody(printed):
    pdf = printed(Table(1, rounds="L").letters("ACTION").do(Next()).game)
    assert "Ann scores 6 out of 18" in pdf.text(0) and "wins" not in pdf.text() and "Winner" not in pdf.text()


def test_a_finished_game_gives_the_result_then_each_seats_answers(printed):
    table = Table(rounds="LNC", helps=[Help(head_start=4)]).letters("ACTION", "ZOO").do(Next())
    table.numbers(None, 500).do(ShowWorking(1, "100 × 5"), Next(), TurnCard()).buzz(1, "SCULPTURE")
    pdf = printed(table.do(Next()).game)
    assert len(pdf.pages) == 3
    assert "Ben wins by 10 points! 10 Ann 20 Ben The race" in pdf.text(0)
    assert "2. Ann 10 Longest word: ACTION Head start: 4" in pdf.text(0)
    ann, ben = pdf.text(1), pdf.text(2)
    assert "Cards: CREATIONS" in ann and "ACTION" in ann and "Head start: 4" in ann and "Winner" not in ann
    assert "ZOO: there is no Z" in ben and "100 × 5" in ben and "Winner" in ben and "ACTION" not in ben
    assert pdf.letters(1).endswith("Finalscore10") and pdf.letters(2).endswith("Finalscore20")


def test_rulings_and_amendments_are_marked(printed):
    table = Table(3).letters("STONE", "CAT", "RAT").do(Ruling("STONE", True), CorrectAnswer(0, 1, "CART"))
    pdf = printed(table.game)
    marks = [("you all decided" in pdf.text(page), "corrected" in pdf.text(page)) for page in (1, 2, 3)]
    assert marks == [(True, False), (False, True), (False, False)]
    assert "The scores so far" in pdf.text(0) and "Score so far" in pdf.text(1)


def test_a_game_finished_early_drops_the_rounds_never_reached(printed):
    table = Table().letters("CAT", "RAT")
    assert "Numbers" in printed(table.game).text(1)
    pdf = printed(table.do(Finish()).game)
    assert "Numbers" not in pdf.text(1) and "Ann and Ben share the win!" in pdf.text(0)


def test_no_hidden_secret_is_printed(printed):
    assert "737" not in printed(Table(rounds="N").do(SetTarget(737)).game).letters()
    conundrum = Table(rounds="C").do(TurnCard())
    for game in (conundrum.game, conundrum.do(Finish()).game):
        letters = printed(game).letters()
        assert "TRUCEPLUS" in letters and "SCULPTURE" not in letters
    passing = Table().call("VVVCCCCCC").do(StartClock()).bell().do(GiveWords({0: "QUIET"}))
    assert "QUIET" not in printed(passing.game).letters()


def test_a_mime_is_printed_only_once_it_is_over(printed):
    table = crashword_play.Table().roll(crashword_play.HAND).do(Mime("ELEPHANT"), StartClock())
    assert "ELEPHANT" not in printed(table.game).letters()
    pdf = printed(table.do(Guess(2)).game)
    assert ["ELEPHANT" in pdf.letters(page) for page in (1, 2, 3)] == [True, False, True]
    assert pdf.letters(1).endswith("Scoresofar5") and pdf.letters(3).endswith("Scoresofar3")


def test_crashword_wins_from_behind(printed):
    table = crashword_play.Table(2, helps=[Help(), Help(head_start=40)]).roll().do(Spell("CRASHWORD"))
    assert "1.Ann9Thewinningword:CRASHWORD2.Ben40" in printed(table.game).letters(0)


def test_sixty_rounds_and_twelve_long_names_paginate_and_fit(printed):
    setup = setup_for("countdown", 12, rounds="LLNLC" * 12)
    seats = tuple(replace(seat, name=seat.name.ljust(30, "Ж")) for seat in setup.seats)
    game, rng = CountdownGame.begin(replace(setup, seats=seats)), Random(1)
    while not game.finished:
        action = random_action(game, rng)
        if not isinstance(action, LastConundrum):
            game = game.apply(game.settle(action, Officials()))
    pdf = printed(game)
    assert len(pdf.pages) == 1 + 12 * 4
    result = pdf.letters(0)
    assert all(f"{seat.name}{total}" in result for seat, total in zip(seats, game.totals, strict=True))
    assert "Page4of4" in pdf.letters(-1) and seats[-1].name in pdf.letters(-1)
    assert all(pdf.blank_margins(page) for page in (0, 1, 2, 48))


def test_sheets_show_who_missed_what_and_where_a_newcomer_started(printed):
    table = Table(3, everyone_scores=True).letters("CAT", "RATION", "CART").do(SitOut(1), Next())
    table.to_the_claims().do(SayWords({2: "RAT", 0: "ACT"}), Join(newcomer(table.game), 0, True), Next())
    pdf = printed(table.game)
    assert pdf.text(0).count("Missed round 2") == 1 and "Missed rounds 1–2" in pdf.text(0)
    assert [pdf.text(page).count("not playing") for page in (1, 2, 3, 4)] == [0, 1, 0, 2]
    assert "Joined with 6 point" in pdf.text(4) and "Head start" not in pdf.text()


def test_hints_mended_slips_and_answers_not_entered_are_marked(printed):
    table = Table(3, helps=[Help(), Help(hints=True)]).do(EnterLetters("CREATIONS"), StartClock(), Hint(1))
    table.bell().do(
        SayWords({0: "SACTION"}), CorrectTypo(0, "ACTION"), SayWords({1: "RATION"}), CloseClaims()
    )
    pdf, marks = printed(table.game), ("spelling fixed", "with a hint", "not entered")
    assert [[mark for mark in marks if mark in pdf.text(page)] for page in (1, 2, 3)] == [
        [mark] for mark in marks
    ]


def test_turns_missed_one_after_another_share_a_line(printed):
    table = crashword_play.Table().roll().do(SitOut(2), Spell("HAT")).jokers(0).jokers(0)
    pdf = printed(table.game)
    assert pdf.text(3).count("Missed turns 1–3") == 2 and "Missed" not in pdf.text(1)


def test_a_covered_puzzle_is_left_out(printed):
    table = Table(rounds="N").do(EnterNumbers((100, 5, 3, 2, 1, 4), 737), StartClock())
    assert "Cards: 100 5" in printed(table.game).text(1)
    text = printed(table.game.view(held=True)).text(1)
    assert "Cards" not in text and "737" not in text
