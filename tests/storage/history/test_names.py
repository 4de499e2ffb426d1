import shutil
from pathlib import Path

import pytest

from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Seat
from countdown_desktop.storage.countdown.streaks import Streaks
from countdown_desktop.storage.history.names import Change, Names
from countdown_desktop.storage.history.past_games import History
from countdown_desktop.storage.people import People
from countdown_desktop.storage.settings import SettingsFile
from tests.support.past_games import comings_and_goings, letters_game, save
from tests.support.seating import seats, setup_for

ANNIE = Seat("annie", "Annie")


@pytest.fixture
def games():
    People(SettingsFile()).keep_table("countdown", seats())
    save(letters_game(("CRATE", "CAT")), 1)
    save(letters_game(("CRATE", "CAT")), 2, ["Annie", "Ben"])
    history = History()
    list(history.catch_up())
    return history.summaries()


def names():
    """As after a restart."""
    return Names(SettingsFile())


def test_a_rename_reaches_the_history_and_the_table_and_can_be_taken_back(games):
    names().rename("ann", "Ann", "Zoë")
    settings = SettingsFile()
    assert (settings.now.seats[0].name, People(settings).called("zoë").id) == ("Zoë", "ann")
    assert names().at_table(games[1].results) == ["Zoë", "Ben"]
    names().take_back(names().last_change("ann"))
    assert SettingsFile().now.seats == seats() and names().last_change("ann") is None


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("BEN", "player_name_taken"),
        ("", "name_missing"),
        ("x" * 31, "too_long"),
    ],
)
def test_a_name_that_will_not_do_changes_nothing(games, name, code):
    with pytest.raises(Refusal, match=code):
        names().rename("ann", "Ann", name)
    assert SettingsFile().now.seats == seats() and names().last_change("ann") is None


def test_an_old_name_that_has_since_been_taken_is_not_given_back(games):
    names().rename("ann", "Ann", "Zoë")
    names().rename("ben", "Ben", "Ann")
    with pytest.raises(Refusal, match="player_name_taken"):
        names().take_back(names().last_change("ann"))


def test_two_players_are_joined_and_parted(games):
    names().join("ann", "Ann", "annie", "Annie", games)
    assert names().who(seats()[0]) == names().who(ANNIE) == ("annie", "Annie")
    assert SettingsFile().now.seats[0].id == "annie"
    names().take_back(names().last_change("annie"))
    assert names().who(seats()[0]) == ("ann", "Ann")


@pytest.mark.parametrize("both_kept", [False, True])
def test_two_people_who_are_joined_have_one_card_and_the_better_streak_until_parted(games, both_kept):
    people = People(SettingsFile())
    people.keep(*[ANNIE] * both_kept)
    Streaks(people.settings).note("ann", "L", 6)
    names().join("ann", "Ann", "annie", "Annie", games)
    people = People(SettingsFile())
    assert ([each.name for each in people.all], Streaks(people.settings).best("annie", "L")) == (
        ["Ben", "Annie"],
        6,
    )
    names().take_back(names().last_change("annie"))
    people = People(SettingsFile())
    assert ([each.name for each in people.all], Streaks(people.settings).best("annie", "L")) == (
        ["Ann", "Ben", "Annie"],
        0,
    )


def test_someone_who_joined_in_mid_game_is_renamed_too(games):
    path = save(comings_and_goings(setup_for(count=3, rounds="LNCLL")))
    names().rename("cleo", "Cleo", "Cleopatra")
    assert [seat.name for seat in names().load(path).seats] == ["Ann", "Ben", "Cleopatra"]


def test_players_who_met_cannot_be_joined(games):
    with pytest.raises(Refusal, match="played_together"):
        names().join("annie", "Annie", "ben", "Ben", games)


def test_a_game_that_would_have_one_name_twice_keeps_its_own(games):
    names().rename("ann", "Ann", "Zoë")
    assert names().at_table([seats()[0], Seat("guest", "Zoë")]) == ["Ann", "Zoë"]


def test_version_1_opens(games, home):
    shutil.copy(Path(__file__).parents[2] / "samples" / "renames-1.json", home / "renames.json")
    assert names().who(ANNIE) == ("ann", "Ann")
    assert names().last_change("ann") == Change("annie", "Annie", "ann")


def test_a_newer_file_is_refused_untouched(games, home):
    (home / "renames.json").write_text('{"version":2}')
    with pytest.raises(Refusal, match="file_newer"):
        names().rename("ann", "Ann", "Zoë")
    assert (home / "renames.json").read_text() == '{"version":2}' and SettingsFile().now.seats == seats()


def test_a_past_guests_name_does_not_block_a_rename(games):
    People(SettingsFile()).remember_table("countdown", (ANNIE, seats()[1]))
    names().rename("ann", "Ann", "Annie")
    assert (names().who(seats()[0]), names().who(ANNIE)) == (("ann", "Annie"), ("annie", "Annie"))
    assert People(SettingsFile()).namesake("annie").id == "ann"


def test_a_computer_in_an_old_game_gives_no_wins_to_the_person_with_its_id(games):
    assert names().who(Seat("ann", "Ann", level=3))[0] not in ("ann", "ben")


@pytest.mark.parametrize("change", ["begin a game", "change a token", "mute"])
def test_a_second_copy_of_the_app_does_not_undo_a_rename(games, change):
    stale = People(SettingsFile())
    names().rename("ann", "Ann", "Zoë")
    {
        "begin a game": lambda: stale.remember_table("countdown", seats()),
        "change a token": lambda: stale.keep(Seat("ann", "Ann", colour="pink")),
        "mute": lambda: stale.settings.set(muted=True),
    }[change]()
    assert stale.get("ann").name == SettingsFile().now.seats[0].name == names().who(seats()[0])[1] == "Zoë"


def test_a_second_copy_does_not_bring_back_someone_who_was_joined_to_another(games):
    stale = People(SettingsFile())
    names().join("ann", "Ann", "annie", "Annie", games)
    stale.remember_table("countdown", seats())
    assert [person.name for person in People(SettingsFile()).all] == ["Ben", "Annie"]
