import shutil

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.refusal import Refusal, because
from countdown_desktop.model.seats import COLOURS, Help, Seat
from countdown_desktop.storage.disk import versioned
from countdown_desktop.storage.people import People
from countdown_desktop.storage.rules.rule_files import find_rules
from countdown_desktop.storage.settings import SettingsFile
from tests.support.clumsy import Clumsy
from tests.support.mutation import SAMPLES
from tests.support.players import Players, button
from tests.support.seating import seats


class ClumsyPlayers(Clumsy, Players):
    pass


@pytest.fixture
def family(players):
    """Ann, Ben and Cleo have played before. Gran has not."""
    people = People(players.settings)
    people.keep_table("countdown", seats(3))
    people.keep(Seat("gran", "Gran", colour="black"))
    players.window.go_home()
    return players


def kept(players):
    return [person.name for person in People(players.settings).all]


def seated(players):
    return [
        seat.name for seat in (players.game.seats if players.window.table else players.page.line_up.seats)
    ]


def card(players, id):
    return players.page.items["person", id].face


@pytest.mark.parametrize("game", ["countdown", "crashword"])
@pytest.mark.parametrize(("length", "key"), [("box", "B"), ("quick", "Q"), ("junior", "J")])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_returning_family_starts_any_usual_game_in_three_presses(family, game, length, key, by_mouse):
    family.settings.set(rules=find_rules("tv-9"))
    if by_mouse:
        family.click(game, ("length", length), "main")
    else:
        family.press({"countdown": "1", "crashword": "2"}[game], key, "Return")
    assert family.presses == 3
    assert (family.game.setup.game, family.game.seats, family.game.rules) == (
        game,
        seats(3),
        find_rules(length),
    )


def test_a_household_from_the_release_finds_everyone_with_their_wins(qtbot, home):
    shutil.copytree(SAMPLES / "household-1", home)
    players = Players()
    players.click("countdown")
    assert players.prompt == "Who is a child?"
    players.click(("person", players.page.line_up.seats[2].id), "main")
    players.press("Ctrl+N")
    players.wait_for(players.page.reader)
    faces = [card(players, id) for id in players.page.line_up.everyone]
    players.leave()
    assert [(face.name, face.place, face.note) for face in faces] == [
        *[("Ann", 1, "2 wins"), ("Ben", 2, "")],
        *[("Cleo", 3, "child · youngest"), ("Grandma", 0, "not playing")],
    ]


def test_at_the_first_start_names_are_typed_one_after_another_and_enter_there_starts_nothing(players):
    players.press("Return")
    assert players.prompt == "What is your name?"
    players.type("Ann\nBen\n")
    assert "Playing: Ann and Ben" in players.shown
    players.press("Return", "Return", "Return", gap_ms=200)
    players.wait(1)
    players.press("Return", "Return", gap_ms=200)
    assert players.prompt == "Who is a child?"
    players.wait(1)
    players.press("Return", "Return", gap_ms=200)
    assert players.window.table is None and players.prompt == "Who is playing Countdown?"
    players.press("Return")
    assert (players.game.seats, kept(players)) == (tuple(People(players.settings).all), ["Ann", "Ben"])
    assert [(seat.key, seat.colour) for seat in players.game.seats] == [("1", "yellow"), ("0", "blue")]


@pytest.mark.parametrize("seed", [None, 1, 2])
def test_a_first_start_needs_only_the_mouse_however_clumsy(qtbot, seed):
    players = Players() if seed is None else ClumsyPlayers(seed)
    players.click(
        "crashword", *[("key", key) for key in "MARY-JO␣LX"], ("key", "delete"), ("token", "pink"), "main"
    )
    players.click(
        *[("key", key) for key in "ZOÉ"], "guest", "main", "main", "computer", ("length", "quick"), "main"
    )
    table, people = players.game.seats, kept(players)
    players.leave()
    assert [(seat.name, seat.colour, seat.level) for seat in table] == [
        *[("Mary-Jo L", "pink", 0), ("Zoé", "yellow", 0), ("Rivet", "blue", 2)]
    ]
    assert people == ["Mary-Jo L"]


def test_nobody_has_to_give_a_name_and_guests_are_not_kept(players):
    players.press("2", "Esc", "G", "Return")
    assert players.page.notice.startswith("It takes two to play")
    players.press("G", "Return")
    assert seated(players) == ["Guest 1", "Guest 2"]
    players.press("Ctrl+N")
    assert (players.prompt, kept(players)) == ("What is your name?", [])


@pytest.mark.parametrize(
    ("name", "notice"),
    [("x" * 31, "at most 30")],
    ids=["long"],
)
def test_a_name_that_will_not_do_stays_in_its_box(family, name, notice):
    family.press("1", "N")
    family.type(f"{name}\n")
    assert notice in family.page.notice and family.page.items["name"].text() == name


@pytest.mark.parametrize(
    ("name", "answer", "fourth", "notice"),
    [
        ("gran", "Yes, the same person", ["Gran"], ""),
        ("Gran", "No, somebody else", ["Gran 2"], ""),
        ("Gran", "Cancel", [], ""),
        ("ann ", "Yes, the same person", [], "Two players are called Ann"),
    ],
)
def test_a_name_that_may_be_someone_known_is_asked_about(family, name, answer, fourth, notice):
    family.press("1", "N")
    family.type(name)
    family.in_dialog(lambda: family.click("guest"), lambda box: button(box, answer).click())
    assert (seated(family)[3:], family.page.notice) == (fourth, notice)
    assert ("gran" in family.page.line_up.seated) == (fourth == ["Gran"])


def test_a_guest_renamed_to_someone_known_gives_them_the_seat(family):
    family.click("countdown", "guest")
    family.click(("change", family.page.line_up.seats[3].id))
    family.press("Ctrl+A")
    family.type("Gran")
    family.choose("Return", "Yes, the same person")
    assert family.page.line_up.seated[3] == "gran" and "Guest 1" not in family.shown


def test_unnamed_guests_are_different_people_in_different_games(family):
    ids = set()
    for _ in range(2):
        family.press("Ctrl+N", "G", "Return")
        ids.add(family.game.seats[3].id)
    assert len(ids) == 2 and ids.isdisjoint(family.settings.now.players)


def test_a_computer_called_dad_gives_up_the_name_and_keeps_its_own_id(players):
    players.press("1", "Esc", "G", "C")
    players.click(("change", "computer-2"))
    players.press("Ctrl+A")
    players.type("Dad\n")
    players.press("Return", "Ctrl+N", "N")
    players.type("Dad\n")
    rivet, dad = players.page.line_up.seats
    assert (rivet.name, dad.name, dad.id.startswith("computer")) == ("Rivet", "Dad", False)


def test_a_computers_name_follows_its_level(family):
    family.click("countdown", "computer", ("change", "computer-2"), ("level", 5), "main", "main")
    assert (family.game.seats[3].id, family.game.seats[3].name) == ("computer-5", "Gigawatt")


def test_a_full_disk_is_told_of_and_asked_about_on_closing(family, monkeypatch):
    def full(path, data):
        raise Refusal("file_unwritable", path=path, cause=because("disk_full"))

    family.press("1", "N")
    with monkeypatch.context() as disk:
        disk.setattr(versioned, "write_bytes", full)
        family.type("Dev\n")
        assert family.page.notice.startswith("The changes to people are not saved.")
        family.in_dialog(family.window.close, lambda box: button(box, "Cancel").click())
        assert family.window.isVisible()
    assert family.window.close() and People(SettingsFile()).namesake("Dev")


def test_one_person_can_play_countdown_alone(family):
    family.click("countdown", ("person", "ben"), ("person", "cleo"))
    assert "Play alone" in family.shown
    family.click("main")
    assert seated(family) == ["Ann"]


def test_people_sit_in_the_order_that_they_are_tapped_and_no_card_moves(family):
    family.click("countdown")
    places = dict(family.page.boxes)
    family.click(("person", "ann"), ("person", "gran"), ("person", "ben"), ("person", "ann"))
    assert [card(family, id).place for id in ("ann", "ben", "cleo", "gran")] == [3, 0, 1, 2]
    assert "In order: Cleo, Gran, Ann." in family.shown
    assert family.page.boxes == places
    family.press("Return", "Ctrl+Shift+N")
    assert seated(family) == ["Cleo", "Gran", "Ann"]


def test_a_game_against_a_computer_leaves_the_familys_table_and_both_are_one_press_from_home(family):
    family.click("crashword", ("person", "ben"), ("person", "cleo"), "computer")
    family.click(("change", family.page.line_up.seats[1].id), ("level", 4), "main", "main")
    family.press("Ctrl+W")
    family.click("other again")
    assert (family.game.setup.game, [seat.level for seat in family.game.seats]) == ("crashword", [0, 4])
    family.press("Ctrl+N")
    assert seated(family) == ["Ann", "Ben", "Cleo"]
    family.press("C")
    assert card(family, family.page.line_up.seats[3].id).note == "level 4: expert"
    family.press("Esc")
    family.click("again")
    assert (family.game.setup.game, family.game.seats) == ("countdown", seats(3))


def test_the_youngest_begins_this_time_and_next(family):
    family.press("1", "Y", "Y")
    assert card(family, "cleo").note == "youngest"
    family.press("Return")
    first = family.game.setup
    family.press("Ctrl+W")
    family.click("again")
    assert first.youngest == family.game.setup.youngest == 2 and first.seed != family.game.setup.seed


def test_tokens_and_keys_that_clash_or_that_crashword_lacks_are_lent_for_one_game(family):
    people = People(family.settings)
    people.keep(gran := Seat("gran", "Gran", "1", "yellow"), ben := replace(seats(3)[1], colour="lime"))
    family.click("crashword", ("person", "gran"))
    assert (card(family, "gran").colour, card(family, "gran").key) == ("black", "3")
    family.click("main")
    assert [seat.colour for seat in family.game.seats] == ["yellow", "blue", "red", "black"]
    assert (people.get("gran"), people.get("ben")) == (gran, ben)


def test_keys_can_be_tried_and_rebound_but_never_to_a_letter(family):
    family.press("1", "5")
    assert "That is Ben’s key." in family.shown and card(family, "ben").lit
    family.click(("change", "ben"), "another key")
    family.press("Q")
    assert "cannot be a letter" in family.page.notice
    family.press("/", "Return", "/")
    assert "That is Ben’s key." in family.shown and kept(family)[1] == "Ben"


def test_taking_a_neighbours_key_and_token_swaps_them(family):
    family.click("countdown", ("change", "ann"), ("buzzer", "0"))
    assert "Cleo has that key, so you will swap." in family.shown
    family.click(("token", "blue"), "main", "main")
    assert [(seat.key, seat.colour) for seat in family.game.seats] == [
        ("0", "blue"),
        ("5", "yellow"),
        ("1", "red"),
    ]
    assert tuple(People(family.settings).all[:3]) == family.game.seats


def test_help_stays_with_the_person_and_cancel_changes_nothing(family):
    family.click(
        "countdown",
        ("change", "cleo"),
        "more help",
        ("help", "hints"),
        ("help", "extra_wild"),
        *["more points"] * 3,
    )
    family.click("main", ("change", "cleo"), ("help", "hints"), "back", "main")
    assert family.game.totals == (0, 0, 3)
    family.press("Ctrl+Shift+N", "Return")
    assert family.game.seats[2].help == Help(3, extra_wild=True, hints=True)


def test_a_person_is_renamed_but_not_to_anothers_name(family):
    family.click("countdown", ("change", "ann"))
    family.press("Ctrl+A")
    family.type("GRAN\n")
    assert family.page.notice == "Another player is already called GRAN"
    family.press("Ctrl+A")
    family.type("Annie 2\n")
    assert family.window.table is None
    family.click("main")
    assert family.game.seats[0] == replace(seats(3)[0], name="Annie 2")


def test_removing_a_person_asks_first(family):
    family.click("countdown", ("change", "ben"))
    for answer, left in (("Cancel", 4), ("Remove", 3)):
        family.in_dialog(
            lambda: family.click("remove"), lambda box, answer=answer: button(box, answer).click()
        )
        assert len(kept(family)) == left
    family.press("Ctrl+N")
    assert seated(family) == ["Ann", "Cleo"] and "Ben" not in family.shown


def test_a_guest_can_be_named_and_then_kept_after_all(family):
    family.click("countdown", "guest")
    family.click(("change", family.page.line_up.seats[3].id))
    family.press("Ctrl+A")
    family.type("Sam")
    family.click("keep")
    assert (seated(family)[3], kept(family)[4:]) == ("Sam", ["Sam"]) and "Guest 1" not in family.shown


@pytest.mark.parametrize(("game", "most"), [("countdown", 12), ("crashword", 6)])
def test_among_thirty_people_anyone_can_be_reached_until_the_table_is_full(players, game, most):
    People(players.settings).keep(*(Seat(f"{n:02}", f"Pupil {n:02}", "1", COLOURS[n % 3]) for n in range(30)))
    players.click(game, "more people", "more people", ("person", "29"), "earlier people", "earlier people")
    players.click(*[("person", f"{number:02}") for number in range(most)])
    assert players.page.notice.startswith(f"Only {most} can play")
    players.click("main")
    assert seated(players)[:2] == ["Pupil 29", "Pupil 00"] and len(players.game.seats) == most


def test_a_usual_game_keeps_the_households_words_and_its_own_rules_are_one_press_back(family):
    own = HouseRules(clock_seconds=45, rounds="LN", dictionary="american")
    family.settings.set(rules=own)
    family.press("1", "Q", "J")
    assert family.settings.now.rules == replace(find_rules("junior"), dictionary="american")
    family.press("Ctrl+N")
    assert "Our own rules | 2 rounds · 4 minutes" in family.shown
    family.press("O", "Return")
    assert family.game.rules == own


def test_set_up_says_how_long_it_takes_and_what_to_have(family):
    family.click("crashword", ("person", "cleo"))
    assert "first to 100 · 27 minutes" in family.shown and "CRASH" in family.shown
    family.press("Ctrl+N")
    assert "15 rounds · 22 minutes" in family.shown and "pencil" in family.shown


def test_the_house_rules_and_the_pad_are_at_hand(family, monkeypatch):
    opened = []
    monkeypatch.setattr(family.window, "print_pad", lambda *what: opened.append(what))
    monkeypatch.setattr(family.window, "edit_house_rules", lambda: opened.append("rules"))
    family.press("1", "C", "P", "H", "O")
    assert opened == [("countdown", ["Ann", "Ben", "Cleo"]), "rules", "rules"]


def test_changing_one_rule_of_a_usual_game_loses_no_earlier_rules_and_a_set_goes_by_its_name(family):
    first, second = HouseRules(clock_seconds=45), replace(find_rules("quick"), penalty=1)
    family.settings.set(rules=first)
    family.press("1", "Q")
    family.settings.set(rules=second)
    family.press("B")
    assert (find_rules("Our rules 1"), family.settings.now.own_rules) == (first, second)
    family.settings.set(rules=find_rules("tv-9"))
    assert "Television, 9 rounds | 9 rounds" in family.shown


@pytest.mark.parametrize(("answer", "name"), [("Yes, the same people", "Gran"), ("No, others", "Gran 2")])
def test_a_pasted_list_gets_one_question_about_known_names(family, reply, answer, name):
    family.press("1")
    QGuiApplication.clipboard().setText("Gran\nZed")
    reply("Each for themselves", answer)
    family.press("Ctrl+V")
    assert seated(family)[3:] == [name, "Zed"] and kept(family)[4:] == []
