import pytest

from countdown_desktop.solvers.scrambles import CLUES, clues, gives_away, may_show, scrambled
from countdown_desktop.solvers.unfit import Unfit
from countdown_desktop.storage.words.dictionaries import referee

ANSWERS = ["TIGER", "PLANET", "DOLPHIN", "ELEPHANT", "EXCESSIVE", "CHOCOLATE"]


@pytest.mark.parametrize("grade", CLUES)
@pytest.mark.parametrize("answer", ANSWERS)
def test_a_scramble_has_the_clues_of_its_grade(answer, grade):
    fewest, most = CLUES[grade]
    scramble = scrambled(answer, grade, referee("british"))
    assert sorted(scramble) == sorted(answer) and not gives_away(answer, scramble)
    assert fewest <= clues(answer, scramble) <= most


def test_a_seed_fixes_the_scramble():
    first, again, other = (scrambled("CHOCOLATE", "", referee("british"), seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("answer", "hidden"), [("EXCESSIVE", "SEX"), ("SEXES", "SEX"), ("SEASONS", "ASS"), ("HOIST", "SHIT")]
)
def test_nothing_unfit_can_be_read_in_a_scramble(answer, hidden):
    made = [scrambled(answer, grade, referee("british"), seed) for grade in CLUES for seed in range(40)]
    assert [scramble for scramble in made if hidden in scramble] == []


def test_a_scramble_is_no_word():
    british = referee("british")
    assert [seed for seed in range(200) if scrambled("LEAST", "", british, seed) in british] == []
    assert not may_show("STALE", british) and may_show("TSALE", british)


def test_an_answer_with_no_good_scramble_gets_the_nearest():
    assert scrambled("AAAAB", "hard", referee("british")) == "BAAAA"


def test_a_short_unfit_word_counts_alone_and_a_long_one_anywhere():
    unfit = Unfit(frozenset({"BAD", "RUDE"}), frozenset({"UGH"}))
    rows = ["BAD", "BADGE", "PRUDENT", "COUGH", "RUED"]
    assert [row for row in rows if unfit.shows_in(row)] == ["BAD", "PRUDENT", "COUGH"]
    assert "RUDE" in unfit and "PRUDENT" not in unfit
