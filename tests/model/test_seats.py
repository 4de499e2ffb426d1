import pytest
from msgspec.structs import replace

from countdown_desktop.model.countdown.game import CountdownGame
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Help, default_keys
from tests.support.seating import seats, setup_for


def begin_with_ben(**changes):
    ann, ben = seats()
    return CountdownGame.begin(replace(setup_for(), seats=(ann, replace(ben, **changes))))


@pytest.mark.parametrize("name", ["<b>Al</b>", "R&D", "../x", "%1", "{0}", "👩‍👧", "שרה", "The A team"])
def test_a_name_is_kept_as_typed(name):
    assert begin_with_ben(name=name).seats[1].name == name


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"name": " ANN "}, "name_twice"),
        ({"name": "Ann\u200b"}, "name_twice"),
        ({"id": "ann"}, "name_twice"),
        ({"name": " \u200b"}, "name_missing"),
        ({"name": "B" * 31}, "name_too_long"),
        ({"name": "B\nen"}, "name_unprintable"),
        ({"key": "é"}, "key_is_letter"),
        ({"key": "1"}, "key_twice"),
        ({"key": "1" * 31}, "no_such_key"),
        ({"colour": "yellow"}, "colour_taken"),
        ({"level": 6}, "no_such_level"),
        ({"help": Help(head_start=-1)}, "head_start_range"),
    ],
    ids=ascii,
)
def test_a_seat_is_refused_with_the_cause(change, code):
    with pytest.raises(Refusal, match=code):
        begin_with_ben(**change)


def test_countdown_seats_one_to_twelve_and_the_youngest_is_one_of_them():
    assert CountdownGame.begin(setup_for(count=12)).seating.left_of(11) == 0
    for table in ((), seats(12) + seats(1)):
        with pytest.raises(Refusal, match="seat_count"):
            CountdownGame.begin(replace(setup_for(), seats=table))
    with pytest.raises(Refusal, match="no_such_seat"):
        CountdownGame.begin(replace(setup_for(), youngest=2))


def test_default_keys_lie_far_apart():
    assert default_keys(2) == ["1", "0"]
    assert default_keys(4) == ["1", "4", "7", "0"]
    assert all(len(set(default_keys(count))) == count for count in range(1, 13))
