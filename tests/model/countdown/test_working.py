import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from countdown_desktop.messages import sentence
from countdown_desktop.model.countdown.working import LONGEST_WORKING, check_working
from countdown_desktop.model.refusal import Refusal
from tests.support.known_answers import cases

CARDS = [25, 4, 6, 10, 8, 1]


def outcome(text, cards=CARDS, **rules):
    try:
        working = check_working(text, cards, **rules)
    except Refusal as slip:
        assert sentence(slip.reason)
        return "unreadable"
    assert sentence(working.reason)
    assert working.valid == (working.value is not None) == (working.reason.code == "working_ok")
    return working.value if working.valid else "illegal"


@pytest.mark.parametrize("case", cases("working.tsv"), ids=lambda case: case["working"])
def test_known_answers(case):
    assert str(outcome(case["working"], [int(card) for card in case["cards"].split()])) == case["result"]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("25+1=26; 10+8=18; 26*18=468", 468),
        ("25+1=26\r\n10+8=18\r\n\r\n26*18=468\r\n", 468),
        ("25+1=26 and 10+8=18, and then 26*18=468.", 468),
        ("25+1=26 10+8=18 26*18=468", 468),
        ("25+1, 10+8, 26*18", 468),
        ("25 plus 1 is 26. 26 TIMES 10 makes 260", 260),
        ("25+1 -> 26 → 26x10 => 260", 260),
        ("468 = (10+8)(25+1)", 468),
        ("26 = 25+1, 260 = 26x10", 260),
        ("{10+8}x[25+1] = 18x26 = 468", 468),
        ("(25+1)x(10/(6+4)) = 26x1 = 26", 26),
        ("(10+8)(25+1)\n= 468", 468),
        ("=25x4=", 100),
        ("25x\n4", 100),
        ("25+1=26, 26x10=260, 260", 260),
        ("25+1=26, x10=260, -8=252", 252),
        ("25, +1, ×10", 260),
        ("25+1=26, -6+10=4, 26x4=104", 104),
        ("25+1=10x26=260", 260),
        ("-6+25", 19),
        ("4(6+1)", 28),
        ("(6+1)4", 28),
        ("8:4", 2),
        ("25–1—4", 20),
        ("（２５＋１）＊１０", 260),
        ("\u200f٢٥ × ٤", 100),
        ("\ufeff25\u00a0✖\ufe0f\t4", 100),
        ("25x4x10=1,000, 1,000-8=992", 992),
        ("25x4=100,100x10=1,000", 1000),
        ("25x6=150,150x8=1,200,1,200-10=1,190", 1190),
        ("25x4,100+8", 108),
        ("(" * 99 + "25" + ")" * 99, 25),
    ],
)
def test_working_as_people_write_it(text, value):
    assert outcome(text) == value


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("6+4=10, 10x10=100", 100),
        ("6+4=10, 10x10=100, 100+10=110", "illegal"),
        ("10x8=80, 6+4=10, 80+10=90", 90),
        ("10x10=100, 6+4=10", "illegal"),
        ("25x1=25, 25x4=100", 100),
        ("25x1=25, 25+25=50", "illegal"),
        ("10 = 6+4, 10x10", 100),
        ("25x4=100, 25+10=35", "illegal"),
    ],
)
def test_a_number_may_be_a_card_or_an_earlier_result(text, result):
    assert outcome(text) == result


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("25+6/4", "6 ÷ 4 is not whole"),
        ("(6/4)x10", "6 ÷ 4 is not whole"),
        ("25+25", "there is only one 25"),
        ("6+4=10, 10x10x10", "there are only 2 of the number 10"),
        ("25/0", "there is no 0"),
        ("1,000", "there is no 1000"),
        ("1,250", "there is no 1250"),
        ("25+(4-6)", "4 − 6 is below zero"),
        ("-25+4", "−25 + 4 is below zero"),
        ("10-6-4+1-1", "there is only one 1"),
        ("10-6-4", "10 − 6 − 4 is zero, and every step must be above zero"),
        ("(25+1)x10=250", "(25 + 1) × 10 is 260"),
        ("250=(25+1)x10", "(25 + 1) × 10 is 260"),
        ("25+1=27x10=270", "25 + 1 is 26"),
        ("25+1=26/0", "there is no 0"),
        ("25+1=26x1=26", "there is only one 1"),
        ("25x4=100,100+7=107", "there is no 7"),
        ("25x6x8=1,200, 1,200+7", "there is no 7"),
    ],
)
def test_illegal_working_says_why(text, why):
    working = check_working(text, CARDS)
    assert (working.valid, sentence(working.reason)) == (False, why)


@pytest.mark.parametrize(
    "text",
    [
        *["", " , ", "25+", "x4", "25+x4", "()", "25)", "(25+1]", "25, 4", "25 and 4", "4²", "4^6", "4!"],
        *["1e3", "__import__('os')", "25\x00", "\ud800", "25 = = 25", "(" * 200, "25" + " " * 199],
    ],
    ids=ascii,
)
def test_a_slip_is_sent_back(text):
    assert outcome(text) == "unreadable"


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("(25+1)x(10-6/4)", 221),
        ("6/4=1.5, 1.5x10=15", 15),
        ("6/4=1½, 1 ½ x 10=15", 15),
        ("6/4=3/2, 3/2x10=15", 15),
        ("6/4=3/2, 25-1=24, 24 ÷ 3/2 = 16", 16),
        ("6/4=3/2x10=15", 15),
        ("6/4", "illegal"),
        ("1.5x10", "illegal"),
        ("50/2", "illegal"),
        ("(1-6/4)x8+25", "illegal"),
    ],
)
def test_with_fractions_a_step_may_be_one_but_not_the_answer(text, result):
    assert outcome(text, fractions=True) == result
    assert outcome(text) == "illegal"


PIECES = [*"+-x/()[]=,,; \n.½", "then", "25", "4", "6", "10", "100", "1", "0", "000", "26"]
NEARLY_WORKING = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)


@settings(max_examples=400)
@given(st.text(max_size=LONGEST_WORKING) | NEARLY_WORKING, st.booleans())
def test_any_text_gets_a_verdict_or_is_sent_back(text, fractions):
    result = outcome(text, fractions=fractions)
    assert result in ("illegal", "unreadable") or result > 0


@pytest.mark.parametrize(
    "text", ["1" + ",111" * 49, "1" + "/1" * 99, "1" + ",-1" * 66, "1(" * 66 + "1" + ")" * 66, "9" * 200]
)
def test_the_most_doubtful_and_deepest_texts_are_judged(text):
    assert outcome(text, fractions=True) == "illegal"


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("100x75=7.500", 7500),
        ("100x75=7 500, 7 500/10", 750),
        ("100x75=7.500, 7.500/10=750", 750),
        ("100x50=5 000", 5000),
        ("100x50=5\u202f000 5 000/10", 500),
        ("2+3=5 100x5", 500),
    ],
)
def test_thousands_may_be_grouped_by_a_point_or_a_space(text, value):
    assert check_working(text, (100, 75, 50, 10, 2, 3)).value == value


def test_two_cards_side_by_side_are_not_thousands():
    with pytest.raises(Refusal, match="working_sign_missing"):
        check_working("50 100+2", (100, 75, 50, 10, 2, 3))
