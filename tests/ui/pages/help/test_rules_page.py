import pytest

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.pages.help.chapters import RULING
from countdown_desktop.ui.pages.help.rules_page import RulesPage
from countdown_desktop.ui.parts.dialogs.ask import run
from countdown_desktop.ui.shell.games import GAMES


@pytest.fixture
def read(shown):
    return lambda page, **rules: (
        shown(RulesPage(None, GAMES, HouseRules(**rules), page)).games[page].full_rules.toPlainText()
    )


@pytest.mark.parametrize("game", ["countdown", "crashword"])
def test_it_opens_on_the_game(reply, game):
    opened = []
    reply(lambda page: (opened.append(page.tabs.currentWidget().accessibleName()), page.reject()))
    run(RulesPage(None, GAMES, HouseRules(), game))
    assert opened == [game.title()]


@pytest.mark.parametrize(
    ("game", "name", "value", "told"),
    [
        ("countdown", "clock_seconds", 45, "45 seconds to think"),
        ("crashword", "clock_seconds", 0, "no time limit"),
        ("countdown", "may_end_early", False, "always runs to the end"),
        ("countdown", "answer_seconds", 1, "1 second to type"),
        ("crashword", "dictionary", "american", "American English"),
        ("crashword", "shortest_word", 3, "at least 3 letters"),
        ("countdown", "rounds", "LNC", "in 3 rounds"),
        ("countdown", "chooser_rotation", "by_kind", "each kind of round"),
        ("countdown", "tie_break", "sudden_death", "until one wins"),
        ("countdown", "answer_entry", "pass_the_laptop", "pass the laptop"),
        ("countdown", "everyone_scores", True, "Every real word"),
        ("countdown", "board_letters", 10, "gets 20 points"),
        ("countdown", "fewest_vowels", 1, "at least 1 vowel."),
        ("countdown", "fewest_consonants", 5, "at least 5 consonants"),
        ("countdown", "full_board_multiplier", 3, "gets 27 points"),
        ("countdown", "large_cards", (12, 37, 62, 87), "12, 37, 62, 87"),
        ("countdown", "large_counts", (0, 4), "many: 0, 4."),
        ("countdown", "target_range", (20, 200), "20 to 200"),
        ("countdown", "target_source", "reachable", "can be reached"),
        ("countdown", "fractions_allowed", True, "may use fractions"),
        ("countdown", "number_points", (9, 6, 2), "9 for the target, 6 within 5 of it, 2 within 10"),
        ("countdown", "conundrum_points", 25, "25 points"),
        ("countdown", "conundrum_mode", "written", "Every right answer"),
        ("crashword", "winning_score", 50, "to 50 points"),
        ("crashword", "always_a_wild", True, "still get one wild"),
        ("crashword", "mime_from_dice", True, "dice must spell"),
        ("crashword", "false_shout_silences", True, "this roll and the next"),
        ("crashword", "penalty", 0, "cost no points"),
        ("crashword", "penalty", 7, "lose 7 points"),
    ],
)
def test_the_telling_follows_each_rule(qapp, game, name, value, told):
    def telling(rules):
        chapters = GAMES[game].how_to_play.chapters(rules)
        return " ".join(point for points in chapters.values() for point in points)

    assert told in telling(HouseRules(**{name: value})) and told not in telling(HouseRules())


def test_each_game_lists_its_own_differences(read):
    assert "Your house rules" not in read("countdown", penalty=0)
    assert "Points lost for a penalty: 0 (in the box: 3)" in read("crashword", penalty=0)


def test_a_ruling_of_ours_is_not_put_down_to_the_box(read):
    assert "20 (usually: 15)" in read("countdown", answer_seconds=20)


def test_the_filter_is_told_of_only_where_it_is_allowed(read):
    told = "Or peek at the answer"
    assert told in read("countdown") and told not in read("countdown", filter_look=False)


def test_only_rounds_that_can_be_played_are_explained(read):
    page = read("countdown", rounds="N")
    assert "Numbers round" in page and "Letters round" not in page and "jumbled" not in page
    assert "jumbled" in read("countdown", rounds="N", tie_break="sudden_death")


def test_a_name_stays_text(read):
    assert read("countdown", dictionary="<b>R&D</b> {0} %1").count("<b>R&D</b> {0} %1") == 2


def test_rulings_are_marked_and_the_box_is_not(read):
    page = read("crashword")
    assert f"CRASHWORD scores 9. {RULING}" in page and "CRASHWORD wins the game!\n" in page


def test_each_round_is_shown_in_pictures_with_the_full_rules_behind(shown):
    rules = HouseRules(rounds="NC", conundrum_points=25)
    tab = shown(RulesPage(None, GAMES, rules, "countdown")).games["countdown"]
    assert [each.text() for each in tab.buttons] == ["Numbers", "Conundrum", "Read all the rules"]
    assert "target" in tab.pictures.items and not tab.full_rules.isVisible()
    tab.buttons[1].click()
    assert "target" not in tab.pictures.items and tab.pictures.items["points"].text() == "+25"
    tab.buttons[2].click()
    assert tab.full_rules.isVisible() and not tab.pictures.isVisible()
    assert "2 rounds (in the box: 15 rounds)" in tab.full_rules.toPlainText()
