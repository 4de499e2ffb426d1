from countdown_desktop.model.seats import Seat
from countdown_desktop.opponents.names import computer_name


def test_each_level_has_its_own_name():
    assert len({computer_name(level) for level in range(1, 6)}) == 5


def test_a_name_that_is_taken_gets_the_first_free_number():
    assert computer_name(2, [Seat("a", "rivet"), Seat("b", "Rivet 2")]) == "Rivet 3"
