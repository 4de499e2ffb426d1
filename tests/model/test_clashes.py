from hypothesis import given
from hypothesis import strategies as st

from countdown_desktop.model.clashes import without_clashes
from countdown_desktop.model.seats import COLOURS, Seat, check_seats


def wishing(*wishes):
    return [Seat(str(place), f"P{place}", *wish) for place, wish in enumerate(wishes)]


def test_newcomers_get_keys_that_lie_far_apart_and_a_computer_takes_none():
    seats = without_clashes(wishing(("", "yellow"), ("", "blue", 2), ("", "red")), 12)
    assert [seat.key for seat in seats] == ["1", "", "0"]


def test_whoever_borrows_leaves_the_others_what_is_theirs():
    seats = without_clashes(wishing(("1", "yellow"), ("1", "yellow"), ("0", "blue")), 12)
    assert [(seat.key, seat.colour) for seat in seats] == [("1", "yellow"), ("5", "red"), ("0", "blue")]


def test_a_first_key_is_not_that_of_someone_who_is_away():
    seats = without_clashes(wishing(("1", "yellow"), ("", "blue")), 12, household=wishing(("0", "red")))
    assert seats[1].key == "9"


def test_a_computer_gives_way_to_a_person():
    seats = without_clashes(wishing(("", "red", 2), ("1", "red")), 12)
    assert [seat.colour for seat in seats] == ["yellow", "red"]


WISHES = st.tuples(
    st.sampled_from(["", "1", "0", "5", "/", "="]), st.sampled_from(COLOURS), st.sampled_from([0, 0, 2])
)


@given(st.sampled_from([6, 12]), st.lists(WISHES, min_size=2, max_size=12), st.integers(0, 11))
def test_any_people_make_a_table_and_any_newcomer_fits_it(most, wishes, first):
    wanted = wishing(*wishes[:most])
    seats = without_clashes(wanted[:first], most)
    for newcomer in wanted[first:]:
        seats += without_clashes([newcomer], most, seats)
    check_seats(seats, 2, most)
    assert all(bool(seat.key) != seat.computer for seat in seats)
