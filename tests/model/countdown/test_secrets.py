import pytest

from countdown_desktop.model.actions import Finish
from countdown_desktop.model.countdown.actions import EnterLetters, PickNumber, SetTarget, TurnCard
from countdown_desktop.model.countdown.rounds import Phase
from countdown_desktop.model.countdown.score_sheet import score_sheet
from tests.support.countdown_play import Table
from tests.support.hosted import random_game
from tests.support.seating import setup_for

SEED = 987_654_321


def on_show(game, seat=None):
    """All that the room, or that seat, can be told."""
    return repr((game.view(seat), game.recap(), score_sheet(game, 0)))


def test_the_target_is_hidden_from_everyone_until_the_sixth_card():
    table = Table(rounds="N").do(SetTarget(876))
    for place in range(6):
        assert not any("876" in on_show(table.game, seat) for seat in (None, 0, 1))
        table.do(PickNumber(place))
    assert "876" in on_show(table.game)


@pytest.mark.parametrize(("rounds", "answer"), [("L", "RATION"), ("N", 876)])
def test_while_the_laptop_is_passed_a_seat_sees_only_its_own_answer(rounds, answer):
    table = Table(rounds=rounds, answer_entry="pass_the_laptop")
    (table.letters if rounds == "L" else table.numbers)(answer)
    assert [str(answer) in on_show(table.game, seat) for seat in (None, 0, 1)] == [False, True, False]


def test_a_card_entered_by_hand_lies_face_down_until_it_is_turned():
    table = Table(rounds="C").do(EnterLetters("TRUCEPLUS"))
    assert "TRUCEPLUS" not in on_show(table.game)
    assert "TRUCEPLUS" in on_show(table.do(TurnCard()).game)


def test_finishing_in_mid_conundrum_keeps_the_answer_hidden():
    assert "SCULPTURE" not in on_show(Table(rounds="C").do(TurnCard(), Finish()).game)


@pytest.mark.parametrize("mode", ["buzz", "written"])
def test_no_phase_of_a_random_game_shows_a_secret(mode):
    phases = set()
    for seed in range(SEED, SEED + 12):
        setup = setup_for(count=3, seed=seed, rounds="CNL", conundrum_mode=mode, target_range=(7001, 7999))
        for _, game in random_game(setup):
            round, shown = game.round, on_show(game)
            phases.add(round.phase)
            assert str(seed) not in shown
            if (
                round.KIND == "conundrum"
                and not game.earlier
                and not round.done
                and round.card
                and round.card.answer
                and round.card.answer not in (round.text, *(said.word for said in round.said.values()))
            ):
                assert round.card.answer not in shown
            if round.KIND == "numbers" and round.phase is Phase.DEALING:
                assert f"target={round.target}" not in shown
            if not round.done:
                assert not any(game.recap()[-1].answers)
    assert phases == set(Phase)
