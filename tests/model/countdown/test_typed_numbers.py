import pytest

from countdown_desktop.model.countdown.typed_numbers import TypedNumbers
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal


def typing(keys):
    numbers = TypedNumbers("", HouseRules())
    for key in keys:
        numbers = TypedNumbers(numbers.deleted() if key == "<" else numbers.typed(key), numbers.rules)
        numbers.check()
    return numbers


@pytest.mark.parametrize(
    ("keys", "cards", "target"),
    [
        (" 100,  25;4", (100, 25, 4), None),
        ("25 4 6 10 8 1 468 ", (25, 4, 6, 10, 8, 1), 468),
        ("25 4 6 10 8 1 4<<", (25, 4, 6, 10, 8), None),
        ("100", (100,), None),
        ("468", (), 468),
        ("12 37", (12, 37), None),
        ("=50", (), 50),
    ],
)
def test_what_is_typed_goes_to_the_cards_and_then_the_target(keys, cards, target):
    assert (typing(keys).cards, typing(keys).target) == (cards, target)


@pytest.mark.parametrize(
    ("keys", "code"),
    [("0", "number_count"), ("5 1000", "number_count"), ("5x", "number_count"), ("12345", "target_outside")],
)
def test_what_is_no_card_or_target_is_refused(keys, code):
    with pytest.raises(Refusal, match=code):
        typing(keys)
