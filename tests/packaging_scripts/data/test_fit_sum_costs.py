from data.sum_costs import Round, agreement, auc, fit, read_round, way_of


def test_methods_are_the_same_if_they_differ_only_in_the_order_of_a_run():
    assert way_of("(6 x 50) + 9 - (3 - 9)") == way_of("9 + 9 − 3 + 50 × 6") != way_of("(50 − 9 − 6) × 9")
    assert way_of("?") is None


def test_a_round_knows_which_of_its_ways_was_shown():
    row = {"cards": "50 6 9 9 3 1", "target": "315", "contestant_solved": "yes", "method": "50*6+9+9-3"}
    round = read_round(row)
    assert round.solved and "get near: plain, off by up to 15" in round.ways[round.shown]


def test_the_fit_learns_what_people_choose_and_what_defeats_them():
    chosen = Round([["divide"], ["add"]], solved=True, method_known=True, shown=1)
    missed = Round([["divide"]], solved=False, method_known=True, shown=0)
    rounds = [chosen, missed] * 200
    assert (agreement(rounds, {"add": 1}), auc(rounds, {"add": 99})) == (0, 0.5)
    costs = fit(rounds)
    assert costs["add"] < 0 < costs["divide"]
    assert (agreement(rounds, costs), auc(rounds, costs)) == (1, 1)
