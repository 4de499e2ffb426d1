from collections import Counter
from itertools import chain
from random import Random

import pytest

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.teams import Team, brought_up_to_date, check_teams, shuffled


def teams_of(*members):
    return [Team(str(place), f"Team {place}", tuple(each)) for place, each in enumerate(members)]


@pytest.mark.parametrize(("people", "count"), [(2, 2), (7, 3), (30, 6), (31, 12), (200, 7)])
def test_everyone_is_in_one_team_and_the_teams_are_level_with_or_without_the_absent(people, count):
    everyone = [f"Pupil {number}" for number in range(people)]
    teams = shuffled(teams_of(*[""] * count), everyone, everyone[::3], Random(1))
    for counted in (everyone, everyone[::3]):
        sizes = [len(set(team.members) & set(counted)) for team in teams]
        assert len(teams) == count and max(sizes) - min(sizes) <= 1
    assert Counter(chain(*(team.members for team in teams))) == Counter(everyone)


def test_a_place_on_the_register_favours_no_team():
    rng, teams = Random(1), teams_of("", "", "")
    firsts = Counter(
        name for _ in range(3000) for name in shuffled(teams, "ABCDEF", "ABCDEF", rng)[0].members
    )
    assert all(900 < firsts[name] < 1100 for name in "ABCDEF")


def test_a_newcomer_fills_the_gap_that_a_leaver_left_and_nobody_else_moves():
    assert brought_up_to_date(teams_of("ABC", "DEF"), "ABCDFG") == teams_of("ABC", "DFG")


@pytest.mark.parametrize(("second", "code"), [("OWLS", "name_twice"), (" ", "name_missing")])
def test_team_names_must_do_for_seats(second, code):
    with pytest.raises(Refusal, match=code):
        check_teams([Team("1", "Owls"), Team("2", second)])
