import shutil

import pytest
from msgspec.structs import replace

from countdown_desktop.model.seats import Help, Seat
from countdown_desktop.storage.countdown.streaks import Streaks
from countdown_desktop.storage.games.headers import saved_games
from countdown_desktop.storage.history.gathering import gather, past_headers
from countdown_desktop.storage.people import People
from countdown_desktop.storage.player_ids import computer_id, new_guest_id
from countdown_desktop.storage.settings import SettingsFile
from tests.support.mutation import SAMPLES
from tests.support.past_games import comings_and_goings, letters_game, save
from tests.support.seating import seats, setup_for

ANN, BEN, CLEO = seats(3)
ROBOT, GUEST = Seat("robot", "Robot 1", colour="green", level=2), Seat("guest", "Guest 1", "7", "pink")


def people():
    """As after a restart."""
    return People(SettingsFile())


def names(seats):
    return [seat.name for seat in seats]


def gathered():
    gather(SettingsFile(), past_headers())
    return people()


@pytest.mark.parametrize("table", [(ANN, ROBOT), (ANN, BEN, ROBOT), (ANN, GUEST)], ids=names)
def test_a_game_that_is_not_the_familys_is_remembered_beside_its_table(table):
    people().keep_table("countdown", seats(3))
    people().remember_table("crashword", table)
    now = SettingsFile().now
    assert (now.game, people().usual_seats()) == ("countdown", [ANN, BEN, CLEO])
    assert people().again(now.other_table, 12).seats == table
    people().remember_table("crashword", (CLEO, GUEST, BEN))
    assert (people().usual_seats(), SettingsFile().now.other_table) == ([CLEO, BEN], None)


def test_someone_who_only_plays_the_computer_finds_it_seated():
    people().keep(ANN)
    people().remember_table("countdown", (ANN, ROBOT))
    assert people().usual_seats() == [ANN, ROBOT]


def test_the_first_key_is_kept_and_what_was_only_lent_is_not():
    people().keep(replace(ANN, key=""), replace(BEN, colour="lime"))
    people().remember_table("crashword", (ANN, replace(BEN, key="0")))
    assert people().all == [ANN, replace(BEN, colour="lime")]


def test_a_new_game_at_the_same_table_has_todays_help():
    people().keep_table("crashword", seats(3))
    people().keep(replace(BEN, colour="lime", help=Help(hints=True)))
    assert people().again(SettingsFile().now, 6).seats[1] == replace(BEN, help=Help(hints=True))


def test_the_youngest_is_still_the_youngest_after_a_game_without_her():
    people().call_youngest("cleo", seats(3))
    people().call_youngest("ben", seats(2))
    assert (people().youngest(seats(3)), people().youngest(seats(2)), people().youngest([ANN])) == (
        2,
        1,
        None,
    )
    people().call_youngest("ann", seats(3))
    assert people().youngest(seats(3)) == 0


def test_someone_removed_leaves_the_tables_and_gets_their_streak_back_with_their_name():
    people().keep_table("countdown", seats(3))
    people().remember_table("countdown", (BEN, ROBOT))
    Streaks(people().settings).note("ben", "L", 5)
    Streaks(people().settings).note("ben", "L", 2)
    people().remove("ben")
    assert (people().all, SettingsFile().now.seats, SettingsFile().now.other_table) == (
        [ANN, CLEO],
        (ANN, CLEO),
        None,
    )
    back = people().called(" ben ")
    assert [
        Streaks(people().settings).best(*each) for each in ((back.id, "L"), (back.id, "N"), (None, "L"))
    ] == [
        5,
        0,
        0,
    ]


def test_two_copies_keep_each_others_people():
    one, other = people(), people()
    one.keep(ANN)
    other.keep(BEN)
    assert people().all == [ANN, BEN]


def test_a_released_household_has_its_people_and_the_table_that_a_computer_took(home):
    shutil.copytree(SAMPLES / "household-1", home)
    found = gathered()
    assert [(each.name, each.colour, each.key) for each in found.all] == [
        *[("Ann", "yellow", "1"), ("Ben", "blue", "5"), ("Cleo", "pink", "/"), ("Grandma", "red", "0")]
    ]
    family = found.again(found.settings.now, 12)
    assert names(family.seats) == ["Ann", "Ben", "Cleo"]
    assert family.seats[family.youngest].help == Help(5, every_answer_scores=True)
    assert names(found.again(found.settings.now.other_table, 12).seats) == ["Ann", "Robot 1"]
    assert (
        Streaks(found.settings).best(None, "L"),
        Streaks(found.settings).best(family.seats[0].id, "L"),
    ) == (4, 0)


def test_people_whose_games_were_deleted_come_from_the_settings(home):
    shutil.copytree(SAMPLES / "household-1", home)
    for path in saved_games():
        path.write_text("{")
    assert names(gathered().all) == ["Ann", "Grandma", "Bne", "Cleo", "Ben"]


def test_games_copied_from_another_computer_bring_each_name_once_and_those_who_joined():
    save(comings_and_goings(setup_for(count=3, rounds="LNCLL")), 2)
    twin = save(letters_game(("CAT", "")), 1)
    twin.write_bytes(twin.read_bytes().replace(b'"id":"ann"', b'"id":"another"'))
    assert [each.id for each in gathered().all] == ["ann", "ben", "cleo"]


def test_a_computer_and_an_unnamed_guest_are_nobodys_namesake():
    dad = Seat(computer_id("Dad"), "Dad", colour="green", level=2)
    people().remember_table("countdown", (dad, replace(GUEST, id=new_guest_id())))
    assert people().namesake("Dad") is people().namesake("Guest 1") is None
    assert [computer_id(name) for name in ("Rivet", "Rivet 2", "Dad")] == [
        "computer-2",
        "computer-2-2",
        "computer-dad",
    ]


def test_a_newcomer_with_a_kept_persons_name_gets_a_number():
    people().keep(ANN, replace(BEN, name="B" * 30))
    assert [people().newcomer(name).name for name in ("ann", "B" * 30)] == ["ann 2", "B" * 26 + " 2"]


def test_a_table_is_fair_when_a_child_meets_a_grown_up_until_it_chooses_otherwise():
    family = (ANN, replace(BEN, child=True))
    assert [people().rules_for(table).fair_game for table in (family, (ANN, BEN), (family[1], ROBOT))] == [
        True,
        False,
        False,
    ]
    people().choose_fair_game(family, False)
    people().choose_fair_game((ANN, CLEO), True)
    assert [people().rules_for(table).fair_game for table in (family, (CLEO, ANN), (*family, CLEO))] == [
        False,
        True,
        True,
    ]


def test_a_child_is_the_youngest_unless_told_otherwise():
    table = (ANN, replace(BEN, child=True), replace(CLEO, child=True))
    assert people().youngest(table) == 1
    people().call_youngest("cleo", table)
    assert people().youngest(table) == 2


def test_a_grown_up_stops_being_the_youngest_when_a_child_is_added():
    people().keep_table("countdown", (ANN, BEN))
    people().keep(child := replace(CLEO, child=True))
    assert people().youngest((ANN, BEN, child)) == 2


def test_people_outlive_a_settings_file_that_is_deleted_under_the_app(home):
    (running := people()).keep(ANN)
    (home / "settings.json").unlink()
    running.settings.reload_people()
    assert running.all == [ANN]
