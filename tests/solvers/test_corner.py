import pytest

from countdown_desktop.host.statistics import shares
from countdown_desktop.model.actions import Next, Ruling, StartClock
from countdown_desktop.model.crashword.actions import CallLength, Concede, Guess, Mime, Shout, Spell
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.model.seats import Help, Seat
from countdown_desktop.solvers.corner import Possible, possible
from countdown_desktop.solvers.corner_words import Company, word_to_reach_for
from countdown_desktop.solvers.dictionary import UNVETTED
from countdown_desktop.solvers.glossary import Glossary
from countdown_desktop.solvers.word_index import pack
from countdown_desktop.solvers.words import WordList
from countdown_desktop.storage.words import household_words
from countdown_desktop.storage.words.dictionaries import referee
from tests.support import countdown_play, crashword_play

LEVELS = {"CAT": 10, "REACT": 20, "ACTIONERS": 80, "NARCOTISE": 70, "SHOP": 10, "SHOPLEADER": 50}
WORDS = WordList(pack({**LEVELS, "CREATIONS": 10}, unfit={"CREATIONS"}))


def offered(kind, cards, dictionary=WORDS, rules=None, company=Company.ADULTS, **told):
    round = RoundRecap(kind=kind, cards=tuple(cards), scores=(), answers=(), done=True, **told)
    return possible(round, HouseRules(**rules or {}), dictionary, company)


def test_familiar_words_lead_and_a_longer_obscure_one_sets_the_maximum():
    assert offered("letters", "CREATIONS") == Possible(("REACT",), "REACT", "NARCOTISE", maximum=18)


def test_the_best_everyday_word_is_shown_after_the_longest():
    found = offered("letters", "SHOPLEADER", rules={"board_letters": 10})
    assert (found.shown, found.rare) == (("SHOPLEADER", "SHOP"), "")


def test_a_word_that_is_not_known_to_be_fit_counts_and_is_marked():
    words = WordList(pack({"CAT": 10, "ACTIONERS": UNVETTED}))
    assert offered("letters", "CREATIONS", words) == Possible(("CAT",), "CAT", "ACTIONERS", maximum=18)
    assert offered("turn", "REATIONS", words, wilds=1).maximum == 9
    assert words.playable("CREATIONS") == ["CAT"] and words.spellings("ACTIONER") == []


def test_an_obscure_word_leads_when_there_is_no_other():
    assert offered("letters", "CREATIONS", rules={"shortest_word": 6}).words == ("NARCOTISE", "ACTIONERS")


GRADED = WordList(
    pack({"CAT": 10, "COAT": 10, "TRAIN": 10, "ACTION": 35, "CRETINS": 35, "NARCOTISE": 70}),
    glossary=Glossary(
        child_knows=lambda word: word in ("CAT", "COAT", "TRAIN"), suits_child=lambda word: word != "CRETINS"
    ),
)


@pytest.mark.parametrize(
    ("company", "word", "rare", "maximum"),
    [
        (Company.ADULTS, "CRETINS", "NARCOTISE", 18),
        (Company.FAMILY, "ACTION", "", 6),
        (Company.CHILDREN, "TRAIN", "", 5),
    ],
)
def test_the_maximum_is_that_of_a_word_that_the_corner_can_name_to_this_table(company, word, rare, maximum):
    found = offered("letters", "CREATIONS", GRADED, company=company)
    assert (found.words, found.rare, found.maximum) == ((word,), rare, maximum)


def test_computers_are_no_part_of_the_company_and_a_room_may_have_children():
    adult, child, robot = Seat("a", "Ann"), Seat("c", "Cleo", child=True), Seat("r", "Bolt", level=1)
    tables = [adult, robot], [adult, child], [child, robot], []
    assert list(map(Company.of, tables)) == [Company.ADULTS, Company.FAMILY, Company.CHILDREN, Company.FAMILY]


def test_a_child_is_shown_a_word_a_little_longer_than_theirs():
    assert [word_to_reach_for(length, "CREATIONS", 0, GRADED) for length in (3, 4, 5)] == [
        "COAT",
        "TRAIN",
        "",
    ]


def test_four_words_at_most():
    assert len(offered("letters", "RETAINSQQ", referee("british")).words) == 4


@pytest.mark.parametrize(
    ("cards", "rules", "everyday", "maximum"),
    [
        ("CREATIONS", {"full_board_multiplier": 3}, "REACT", 27),
        ("CREATIONSQ", {"board_letters": 10}, "REACT", 9),
        ("CREATIONS", {"shortest_word": 6}, "", 18),
        ("CREATQQQQ", {"shortest_word": 6}, "", 0),
    ],
)
def test_letters_obey_the_house_rules(cards, rules, everyday, maximum):
    found = offered("letters", cards, rules=rules)
    assert (found.everyday, found.maximum, bool(found.words)) == (everyday, maximum, maximum > 0)


@pytest.mark.parametrize(
    ("cards", "target", "rules", "away", "maximum"),
    [
        ((100, 5, 3), 503, {}, 0, 10),
        ((100, 5), 503, {}, 3, 7),
        ((100, 5), 510, {"number_points": (9, 6, 2)}, 10, 2),
        ((100, 5), 511, {}, 11, 0),
        ((100, 5, 3), 503, {"number_points": (1, 8, 0)}, 0, 8),
        ((4, 7, 25, 100), 174, {}, 1, 7),
        ((4, 7, 25, 100), 174, {"fractions_allowed": True}, 0, 10),
    ],
)
def test_numbers_obey_the_house_rules(cards, target, rules, away, maximum):
    found = offered("numbers", cards, rules=rules, target=target)
    assert (found.solution.away, found.maximum) == (away, maximum)


def test_a_conundrum_is_worth_its_points_if_it_has_an_answer():
    assert (
        offered("conundrum", "TRUCEPLUS", rules={"conundrum_points": 15}, solution="SCULPTURE").maximum == 15
    )
    assert offered("conundrum", "QQQQQQQQQ").maximum == 0


def test_a_turn_uses_wilds_and_no_special_face():
    assert offered("turn", [*"CAQQ", "star"]).words == ()
    assert offered("turn", [*"CAQQ", "star"], wilds=1) == Possible(("CAT",), "CAT", maximum=3)
    assert offered("turn", [], wilds=4) == Possible()


def test_crashword_comes_first_though_another_word_is_longer():
    found = offered("turn", "CRASHWODEPLT", wilds=1)
    assert (found.words, found.maximum) == (("CRASHWORD", "SHOPLEADER"), 10)
    assert "CRASHWORD" not in offered("turn", "CRASHWODEPLT").words


def test_household_words_count_at_once():
    dictionary = referee("british")
    assert offered("letters", "ZQXJKVZQX", dictionary).words == ()
    household_words.allow("ZQXJ")
    assert offered("letters", "ZQXJKVZQX", dictionary).words == ("ZQXJ",)
    household_words.ban("ZQXJ")
    assert offered("letters", "ZQXJKVZQX", dictionary).words == ()


def test_nothing_is_solved_twice_until_the_edition_changes():
    class Counting:
        edition, asked, familiar, level, listed = object(), 0, WORDS.familiar, WORDS.level, True

        glossary = WORDS.glossary

        def by_length(self, *letters):
            Counting.asked += 1
            return WORDS.by_length(*letters)

    first = offered("letters", "CREATIONS", Counting())
    once = Counting.asked
    assert offered("letters", "CREATIONS", Counting()) is first and Counting.asked == once
    Counting.edition = object()
    assert offered("letters", "CREATIONS", Counting()) == first and Counting.asked == 2 * once
    assert offered("numbers", (100, 5), target=500) is offered("numbers", (100, 5), target=500)


def test_shares_count_rounds_that_are_done_and_no_head_start():
    table = countdown_play.Table(helps=[Help(head_start=20)], rounds="LLL")
    assert shares(table.game, WORDS) == (None, None)
    table.letters("CAT", "REACT").do(Next())
    assert shares(table.game, WORDS) == (0, 5 / 18)
    # The table accepts a word longer than any in the dictionary.
    table.letters("SCAT", "CAT", cards="CATSQQQQQ").do(Ruling("SCAT", True))
    assert shares(table.game, WORDS) == (4 / 22, 5 / 22)


def test_shares_in_crashword_count_only_those_who_were_to_make_a_word():
    table = crashword_play.Table()
    table.roll().do(Shout(2), Spell("CRASHED"))
    assert shares(table.game, WORDS) == (0.7, None, None)
    table.roll(crashword_play.HAND).do(Mime("CAT"), StartClock(), Guess(2)).jokers(0)
    assert shares(table.game, WORDS) == (0.7, None, None)
    table.star().do(CallLength(1, 9), CallLength(2, 4)).bell().do(Concede(), Spell("SHOP"))
    assert shares(table.game, WORDS) == (0.7, 0, 0.4)
