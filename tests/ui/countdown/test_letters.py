import pytest
from msgspec.structs import replace
from PySide6.QtGui import QDesktopServices

from countdown_desktop.storage.words import household_words
from tests.support.players import button
from tests.support.seating import setup_for
from tests.support.spell_checker import needs_enchant


def test_a_round_won_with_seven_letters_takes_thirteen_presses(table):
    table.sit(count=4).press("F")
    word = next(word for word in table.host.officials.referee.playable(table.board) if len(word) == 7)
    table.think()
    table.answer(word.lower())
    table.press_key_of("Cleo")
    table.press("Return", "Return")
    assert (table.game.totals, table.prompt) == ((0, 0, 7, 0), "Ben, vowel or consonant?")
    assert table.presses == 13


def test_f_fills_the_rest_of_a_board_that_was_begun_card_by_card(table):
    table.sit().click(("pile", "C"), ("pile", "C"))
    begun = table.board
    table.press("F")
    assert table.board.startswith(begun) and table.game.round.count(vowel=True) in (3, 4)
    assert (len(table.board), table.prompt) == (9, "Ann, start the clock")


def test_cards_fly_from_their_pile_and_from_the_board_to_the_rack(table):
    table.settings.set(reduced_motion=False)
    table.sit().press("V")
    card, pile = table.page.items["card", 0], table.page.items["pile", "V"]
    assert card.flying_at.center().y() < card.y() and pile.x() < card.flying_at.right()
    table.to_the_claims("EDUCATION")
    table.claim("Ann")
    table.tap(3)
    assert table.page.items["laid", 3].flying_at.center().x() > table.page.items["laid", 3].geometry().right()


def test_a_call_that_would_leave_too_few_vowels_is_not_offered_and_the_screen_says_why(table):
    table.sit().press(*"CCCCCC")
    assert not table.page.items["pile", "C"].isEnabled()
    assert table.hint.startswith("The rest must be vowels") and "places the cards" in table.shown
    table.press("C")
    assert len(table.board) == 6


def test_the_clock_never_starts_by_itself(table):
    table.sit().press(*"CCCCCCVVV")
    table.wait(60)
    assert table.prompt == "Ann, start the clock"


def test_a_pause_hides_the_letters(table):
    table.sit().deal("EDUCATION")
    table.press("Return")
    table.wait(5)
    table.press("Space")
    table.wait(60)
    assert table.board == ""
    table.press("Space")
    assert table.board == "EDUCATION" and table.host.timer.seconds_left == 25


def test_a_dialog_stops_the_clock_hides_the_letters_and_lets_it_run_on_afterwards(table):
    table.sit().deal("EDUCATION")
    table.press("Return")
    table.wait(5)

    def dawdle(dialog):
        table.time.now += 60_000
        dialog.reject()
        return table.board

    assert table.in_dialog(lambda: table.press("Ctrl+D"), dawdle) == ""
    table.wait(1)
    assert table.game.clock.running and table.host.timer.seconds_left == 24


def test_the_longest_word_is_tapped_and_a_tap_takes_a_card_back(table):
    table.sit(count=4).to_the_claims("TEATRIONS")
    assert table.prompt == "What is the longest word?"
    table.tap(3, 1, 4, 2)
    assert (table.rack, table.page.items["card", 3].state.name) == ("TERA", "GHOST")
    table.click(("laid", 4), "main")
    assert table.prompt == "Whose is TEA?"


def test_what_is_typed_is_never_dropped_without_a_word(table):
    table.sit().to_the_claims("EDUCATION")
    table.claim("Ann")
    table.type("cé")
    table.type("z")
    assert (table.rack, table.hint) == ("CEZ", "There is no Z")
    table.type("!")
    assert table.rack == "CEZ" and "letters" in table.hint


def test_a_slip_is_mended_before_the_corner_shows(table):
    table.sit().to_the_claims("EDUCATION")
    table.claim("Ann", "cautionde")
    assert table.page.items["meant", 0].label == "Meant CAUTIONED" and "corner" not in table.page.items
    table.click(("meant", 0))
    table.score()
    assert table.prompt == "All nine! Ann scores 18" and "corner" in table.page.items


@pytest.mark.parametrize(("button", "points"), [("meant", 4), ("meant shorter", 3)])
def test_a_commoner_short_word_does_not_hide_the_one_that_was_meant(table, button, points):
    table.sit().to_the_claims("CHWEAGIOZ")
    table.claim("Ann", "qage")
    table.click((button, 0))
    table.score()
    assert table.game.totals == (points, 0)


def test_once_the_corner_has_shown_nothing_can_be_mended(table):
    table.sit().play_letters("EDUCATION", "cautionde", "coat")
    assert table.game.totals == (0, 4) and "Meant" not in table.shown


def test_other_spellings_wait_until_the_round_is_scored(table):
    table.sit().to_the_claims("COLOURSET")
    table.claim("Ann", "color")
    assert "not in the dictionary" in table.shown and "COLOUR" not in table.shown
    table.score()
    assert "not in the dictionary" in table.shown
    table.wait_for(table.page.spellings)
    assert "not in the dictionary; it has COLOUR" in table.shown


def test_the_table_allows_a_word_and_can_keep_it_for_the_household(table):
    table.sit().to_the_claims("AIENKDTWS")
    table.claim("Ann", "stinked")
    table.click(("ruling", 0))
    table.press("Down", "PgDown")
    assert table.game.totals == (7, 0) and "STINKED*" in table.shown
    assert household_words.load().allowed == ()
    always = "Always allow STINKED"
    table.in_dialog(lambda: table.rule(always), lambda box: button(box, always).click())
    assert household_words.load().allowed == ("STINKED",)


def test_enter_after_a_ruling_moves_on_and_bans_nothing(table):
    table.sit().play_letters("EDUCATION", "coat", "cat")
    table.press("Tab", "Return", "Down", "Return")
    table.window.activateWindow()
    table.settle()
    table.press("Return")
    assert table.game.totals == (0, 3) and "Round 2 of 15" in table.shown
    assert household_words.load().banned == ()


def test_a_verdict_names_the_households_ban(table):
    household_words.ban("coat")
    table.sit().play_letters("EDUCATION", "coat", "cat")
    assert "a word you never allow" in table.shown


def test_letters_that_are_not_on_the_board_get_no_ruling_button(table):
    table.sit().play_letters("AIENKDTWS", "zoo", "")
    assert "there is no Z" in table.shown and ("ruling", 0) not in table.page.items


def test_striking_the_winner_reopens_the_claims(table):
    table.sit(count=3).play_letters("EDUCATION", "auction")
    table.rule("Do not allow AUCTION", by=("answer", 0))
    assert (table.prompt, table.cost) == ("What is the longest word?", "The round is open again")
    assert "corner" not in table.page.items
    table.claim("Cleo", "coat")
    table.score()
    assert table.game.totals == (0, 0, 4)


def test_a_seat_whose_every_answer_scores_is_asked_without_a_claim(table):
    setup = setup_for(count=3)
    child = replace(setup.seats[2], help=replace(setup.seats[2].help, every_answer_scores=True))
    table.sit_at(replace(setup, seats=(*setup.seats[:2], child))).to_the_claims("EDUCATION")
    assert table.prompt == "Cleo, what is your word?"
    table.answer("cat")
    table.claim("Ann", "auction")
    table.score()
    assert table.game.totals == (7, 0, 3)


def test_a_computers_word_is_hidden_until_the_people_have_had_their_say(table):
    table.sit(count=3, levels=(0, 0, 5)).to_the_claims("EDUCATION")
    table.wait(1)
    table.claim("Ann", "cat")
    word = table.game.round.words[2]
    assert len(word) > 3 and word not in table.shown
    table.score()
    assert word in table.shown and table.game.totals[:2] == (0, 0)


def test_one_person_types_while_the_clock_runs_and_keeps_the_word_at_the_bell(table):
    table.sit(levels=(0, 1)).deal("EDUCATION")
    table.press("Return")
    table.type("caut")
    table.press("Space")
    assert table.rack == table.board == ""
    table.press("Space")
    table.wait(31)
    table.answer("ion")
    assert table.game.round.words[0] == "CAUTION"


def test_another_alphabets_own_letter_is_typed_with_a_dead_key(table):
    table.sit(dictionary="spanish").to_the_claims("NIÑOASETR")
    table.claim("Ann")
    table.type("ni")
    table.compose("ñ")
    table.compose("ó")
    assert (table.rack, table.game.round.laid) == ("NIÑO", (0, 1, 2, 3))


def test_the_result_gives_meanings_and_the_corner_offers_other_words(table):
    table.sit().play_letters("EDUCATION", "education")
    assert table.page.items["meaning"].text().startswith("education: ")
    assert table.page.items["corner word", 0].text() in ("AUCTIONED", "CAUTIONED")
    table.settings.set(dictionary_corner=False)
    assert "Dictionary Corner" not in table.shown


@needs_enchant
@pytest.mark.parametrize("words", [(), ("education",)])
def test_under_a_spell_checker_the_corner_claims_no_longest_word(table, words):
    table.sit(dictionary="en_GB").play_letters("EDUCATION", *words)
    assert table.page.items["corner"].text().startswith("Dictionary Corner: there may be longer words")


def test_the_corner_looks_a_word_up_in_its_own_language(table, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    table.sit(dictionary="french").play_letters("SNOREGNAM")
    table.click(("corner look up", 0))
    assert opened == ["https://fr.wiktionary.org/w/index.php?search=mangerons"]


def test_a_press_on_its_way_at_the_very_first_bell_misses_too(table):
    table.sit(clock_seconds=5).press("F", "Return")
    table.wait(5)
    assert table.settings.now.hints_seen and "no answer" in table.page.items
    table.press("Down", gap_ms=0)
    assert not table.game.round.done
