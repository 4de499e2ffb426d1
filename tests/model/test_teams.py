from collections import Counter
from itertools import chain
from random import Random

import pytest

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.teams import Team, check_teams, split


@pytest.mark.parametrize(("people", "count"), [(2, 2), (7, 3), (30, 6), (31, 12), (200, 7)])
def test_everyone_is_in_one_team_and_the_teams_are_level(people, count):
    names = [f"Pupil {number // 2}" for number in range(people)]
    teams = split(names, count, Random(1))
    sizes = list(map(len, teams))
    assert len(teams) == count and max(sizes) - min(sizes) <= 1
    assert Counter(chain(*teams)) == Counter(names)


def test_a_place_on_the_register_favours_no_team():
    rng = Random(1)
    firsts = Counter(name for _ in range(3000) for name in split("ABCDEF", 3, rng)[0])
    assert all(900 < firsts[name] < 1100 for name in "ABCDEF")


@pytest.mark.parametrize(("second", "code"), [("OWLS", "name_twice"), (" ", "name_missing")])
def test_team_names_must_do_for_seats(second, code):
    with pytest.raises(Refusal, match=code):
        check_teams([Team("Owls", ("Ann",)), Team(second, ("Ben",))])
