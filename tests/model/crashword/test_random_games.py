import contextlib
from functools import cache, reduce
from operator import or_
from random import Random

import msgspec
import pytest

from countdown_desktop.messages import sentence
from countdown_desktop.model.actions import (
    ComeBack,
    CorrectTypo,
    Finish,
    GivePoints,
    Hint,
    PushSwitch,
    Ruling,
    SitOut,
)
from countdown_desktop.model.crashword.actions import (
    Build,
    CallLength,
    EnterDice,
    Guess,
    Mime,
    RuleOnShout,
    Shout,
    Spell,
)
from countdown_desktop.model.crashword.game import CrashwordGame
from countdown_desktop.model.crashword.track import TRACK_END, pegs
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Help
from tests.support.crashword_play import Referee, random_action
from tests.support.seating import setup_for

LOG = list[reduce(or_, CrashwordGame.ACTIONS)]
LEFT_OUT = {Finish, GivePoints, Hint, CorrectTypo}


def random_setup(seed):
    rng = Random(seed)
    setup = setup_for(
        "crashword",
        rng.randint(2, 6),
        seed,
        levels=rng.choices([0, 0, 0, 3], k=6),
        winning_score=rng.choice([30, 50, 100]),
        always_a_wild=rng.random() < 0.3,
        mime_from_dice=rng.random() < 0.3,
        may_end_early=rng.random() < 0.7,
        penalty=rng.choice([0, 3, 5]),
        shortest_word=rng.choice([1, 4]),
        clock_seconds=rng.choice([0, 10, 30]),
        fair_game=seed % 4 == 3,
        dealing="by_hand" if seed % 3 == 1 else "app",
    )
    helps = [Help(), Help(head_start=20), Help(no_penalties=True), Help(extra_wild=True)]
    seats = tuple(msgspec.structs.replace(seat, help=rng.choice(helps)) for seat in setup.seats)
    return msgspec.structs.replace(setup, seats=seats)


@cache
def played(seed):
    """Each settled action of a random game, with the state after it."""
    rng, game, steps = Random(seed), CrashwordGame.begin(random_setup(seed)), []
    for _ in range(5000):
        action = game.settle(random_action(game, rng, comings_and_goings=True), Referee())
        game = game.apply(action)
        steps.append((action, game))
        if game.finished:
            return steps
    raise AssertionError("the game did not end")


@pytest.mark.parametrize("seed", range(25))
def test_a_random_game_goes_on_to_a_win_keeps_its_pegs_true_and_replays(seed):
    log, states = zip(*played(seed), strict=True)
    for game in states:
        assert game.finished or game.legal_actions() - {Finish}
        assert all(total >= 0 and sum(pegs(total)) == min(total, TRACK_END) for total in game.totals)
        assert game.finished == (max(game.totals) >= game.rules.winning_score)

    assert len(game.winners) == 1
    for place, start in enumerate(game.starts):
        earned = game.totals[place] - start
        assert sum(turn.scores[place] for turn in game.recap()) == earned
    assert all(game.seats[event.seat].name in sentence(event.reason) for event in game.events)

    saved = msgspec.json.decode(msgspec.json.encode(log), type=LOG)
    assert reduce(CrashwordGame.apply, saved, CrashwordGame.begin(random_setup(seed))) == game


def test_random_games_meet_every_phase_and_action():
    steps = [step for seed in range(25) for step in played(seed)]
    assert {game.phase for _, game in steps} >= set(Phase) - {Phase.OPENING}
    assert {type(action) for action, _ in steps} == set(CrashwordGame.ACTIONS) - LEFT_OUT


def test_nonsense_is_applied_or_refused_with_a_sentence_and_nothing_else():
    words = ["", "A", "é", "\ud800", "{0}", "E" * 99]
    nonsense = [
        *(kind(word) for kind in (Build, Spell, Mime, EnterDice) for word in words),
        *(Ruling(word, True, turn) for word in words[:2] for turn in (None, -1)),
        *(
            kind(seat)
            for kind in (Guess, Shout, RuleOnShout, PushSwitch, Hint, SitOut, ComeBack)
            for seat in (-1, 1, 99)
        ),
        *(CallLength(seat, length) for seat in (-1, 1) for length in (-1, 10**30)),
        Build("A", (99, None), at=-5),
    ]
    for kind in CrashwordGame.ACTIONS:
        with contextlib.suppress(TypeError):
            nonsense.append(kind(at=10**30))
    states = [CrashwordGame.begin(random_setup(0)), *(game for seed in range(2) for _, game in played(seed))]
    refusals = set()
    for game in states:
        for action in nonsense:
            for each in (action, game.settle(action, Referee())):
                try:
                    game.apply(each).recap()
                except Refusal as refusal:
                    refusals.add(sentence(refusal.reason))
    assert len(refusals) > 8
