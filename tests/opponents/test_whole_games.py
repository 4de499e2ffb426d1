from random import Random

import pytest
from msgspec.structs import replace

from benchmarks import ladder
from countdown_desktop.model.actions import EndClock, Next, StartClock
from countdown_desktop.model.countdown import actions as countdown
from countdown_desktop.model.crashword import actions as crashword
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.seats import Help
from tests.support import countdown_play, crashword_play
from tests.support.computer_table import ComputerTable
from tests.support.seating import setup_for

BOX = HouseRules()
ODD_DICE = ("EEE&&*", "QQZZ!X", "AAAAA*", *["QXZJVA"] * 9)
CHOICES = {
    "clock_seconds": [0, 1, 5, 30, 60],
    "may_end_early": [True, False],
    "answer_seconds": [1, 15],
    "shortest_word": [1, 1, 4, 6],
    "rounds": ["LNC", "NCCL", "CNN"],
    "chooser_rotation": ["every_round", "by_kind"],
    "tie_break": ["shared", "sudden_death"],
    "everyone_scores": [True, False],
    "board_letters": [7, 9, 12],
    "fewest_vowels": [0, 3],
    "fewest_consonants": [0, 4],
    "large_cards": [BOX.large_cards, (11, 11, 998, 999)],
    "large_counts": [BOX.large_counts, (0, 4), (3,)],
    "target_range": [BOX.target_range, (1, 12), (9000, 9999)],
    "target_source": ["placer", "drawn"],
    "fractions_allowed": [True, False],
    "conundrum_mode": ["buzz", "written"],
    "winning_score": [25],
    "always_a_wild": [True, False],
    "letter_dice": [BOX.letter_dice, crashword_play.DICE, ODD_DICE],
    "mime_from_dice": [True, False],
}
RANDOM_PLAYERS = {"countdown": countdown_play, "crashword": crashword_play}


def random_setup(game, rng):
    levels = rng.choices(range(6), k=rng.randint(2, 4))
    levels[0] = levels[0] or 1
    rules = {name: rng.choice(values) for name, values in CHOICES.items()}
    setup = setup_for(game, len(levels), rng.randrange(10**9), levels, **rules)
    seats = (replace(seat, help=Help(extra_wild=rng.random() < 0.2)) for seat in setup.seats)
    return replace(setup, seats=tuple(seats))


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("game", RANDOM_PLAYERS)
def test_no_move_is_refused_whatever_the_rules_and_whatever_the_table_does(game, seed):
    rng = Random(seed)
    table = ComputerTable(random_setup(game, rng))
    host, moves = table.host, 0
    for _ in range(150):
        for seat, opponent in table.opponents.items():
            if move := opponent.move(table.game.view(seat)):
                moves += 1
                assert move.delay >= 0
                assert host.objection(move.action) is None
        if table.game.finished:
            break
        if host.can_undo and rng.random() < 0.02:
            host.undo()
        elif rng.random() < 0.15 or not table.step():
            action = RANDOM_PLAYERS[game].random_action(table.game, rng)
            if not host.objection(action):
                host.do(action)
    assert moves


def at_countdown(game):
    """Seat 0 does its own part and nobody else's."""
    legal, round = game.legal_actions(), game.round
    if Next in legal:
        return Next()
    if EndClock in legal:
        return EndClock()
    if countdown.SetTarget in legal:
        assert round.placer == 0
        return countdown.SetTarget(500)
    if countdown.Declare in legal:
        return countdown.Declare({0: None})
    if countdown.GiveWords in legal:
        return countdown.GiveWords({0: ""})
    assert round.chooser == 0
    if countdown.CallLetter in legal:
        return countdown.CallLetter(len(round.cards) < 4)
    if countdown.PickNumber in legal:
        return countdown.PickNumber(round.free_place(False))
    return StartClock() if StartClock in legal else countdown.TurnCard()


def at_crashword(game):
    if EndClock in game.legal_actions():
        assert game.phase is Phase.CALLING or game.seat_up == 0
        return EndClock()
    if game.phase is Phase.STAR_READY:
        return StartClock()
    assert game.seat_up == 0
    rolls = {Phase.OPENING: crashword.RollForStart, Phase.JOKERS: crashword.RollJokers}
    return rolls.get(game.phase, crashword.RollLetters)()


@pytest.mark.parametrize("rules", [{}, {"clock_seconds": 0}, {"may_end_early": False}, {"clock_seconds": 1}])
@pytest.mark.parametrize(("game", "person"), [("countdown", at_countdown), ("crashword", at_crashword)])
def test_one_person_alone_can_finish(game, person, rules):
    table = ComputerTable(setup_for(game, 3, 4, (0, 1, 4), winning_score=50, **rules)).play(person)
    assert table.game.totals[0] == 0 < table.game.totals[2]
    assert not any(action.auto for _, action in table.played(Next))
    assert all(0 < before.timer.length == end.at for before, end in table.played(EndClock) if end.auto)
    assert not table.played(crashword.Mime | crashword.Guess)


@pytest.mark.slow
@pytest.mark.parametrize("game", RANDOM_PLAYERS)
def test_a_short_ladder(game):
    rungs = [ladder.wins(ladder.rung(game, level, 5)) for level in range(2, 6)]
    assert min(rungs) > 0.5
    assert sum(rungs) / len(rungs) >= 0.7
