"""Seeded random legal games."""

from collections import Counter
from random import Random

import pytest

from countdown_desktop.host.record import Record, states_of
from countdown_desktop.model.house_rules import HouseRules, Kind, declarations
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.rule_checks import check_rules
from tests.support.hosted import random_game
from tests.support.seating import setup_for


@pytest.mark.parametrize("seed", range(12))
def test_cards_are_conserved_totals_add_up_and_the_log_replays(seed):
    rules = {"letter_piles": "A3 E2 B2 N2 T2"} if seed % 3 == 0 else {}
    setup = setup_for(count=2 + seed % 11, seed=seed, tie_break="sudden_death", **rules)
    log, games = zip(*random_game(setup), strict=True)
    for game in games:
        piles, round = game.piles, game.round
        board = round.cards if round.KIND == "letters" and not round.by_hand else ""
        assert Counter(piles.vowels.cards + piles.consonants.cards + piles.discards + board) == Counter(
            setup.rules.letter_cards
        )
        assert game.totals == tuple(map(sum, zip(*(round.scores for round in game.recap()), strict=True)))
    assert games[-1].finished and len(games[-1].winners) == 1
    assert list(states_of(Record("test", 0, setup, log)))[1:] == list(games)


def some_value(rule, rng):
    def number():
        return rng.choice([rule.low, rule.high, rng.randint(rule.low, rule.high)])

    match rule.kind:
        case Kind.SWITCH:
            return rng.random() < 0.5
        case Kind.NUMBER | Kind.NUMBER_OR_SAME:
            return number()
        case Kind.CHOICE:
            return rng.choice(list(rule.choices))
        case Kind.NAME:
            return rule.default
        case Kind.ROUNDS:
            return "".join(rng.choices("LNC", k=rng.randint(1, 8)))
        case Kind.PILES:
            return " ".join(f"{letter}{rng.randint(0, 5)}" for letter in "AEOBNRST")
        case Kind.DICE:
            return tuple("".join(rng.choices("AEIOBNRSTL*&!", k=rule.low)) for _ in range(rule.most))
        case Kind.SET:
            return tuple({number() for _ in range(rng.randint(rule.fewest, rule.most))})
    numbers = [number() for _ in range(rule.most)]
    return tuple(sorted(numbers) if rule.kind in (Kind.RANGE, Kind.RANGE_OR_NONE) else numbers)


def accepted_rules(rng):
    while True:
        rules = {rule.name: some_value(rule, rng) for rule in declarations() if rng.random() < 0.6}
        try:
            check_rules(HouseRules(**rules))
        except Refusal:
            continue
        return rules


@pytest.mark.parametrize("game", ["countdown", "crashword"])
@pytest.mark.parametrize("seed", range(40))
def test_any_accepted_house_rules_play_to_an_end(game, seed):
    rng = Random(seed)
    rules = accepted_rules(rng)
    # The random player loses a penalty every few turns, so a long track would only test its luck.
    rules["winning_score"] = min(rules.get("winning_score", 100), 15)
    *_, (_, last) = random_game(setup_for(game, rng.randint(2, 6), seed, **rules), comings_and_goings=True)
    assert last.finished and last.winners, rules
