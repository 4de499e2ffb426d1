"""One person plays a whole game against the maximum."""

from countdown_desktop.host.statistics import summarise


def test_one_person_is_never_asked_whose_it_is_and_is_told_the_maximum(table):
    table.sit(count=1, rounds="LNC").to_the_claims("EDUCATION")
    table.answer("coat")
    assert table.page.items["plaque", 0].face.note == "out of 18 so far"
    table.press("Return")
    assert table.prompt == "Ann, how many large cards?"
    table.to_the_claims((25, 4, 6, 10, 8, 1), 468)
    table.answer(470, "")
    table.start_conundrum("TRUCEPLUS")
    table.buzz("Ann", "sculpture")
    table.press("Return")
    assert table.prompt == "Ann scores 21 out of 38"
    assert not summarise(table.game, 0).results[0].won


def test_there_is_no_maximum_without_the_cards(table):
    table.sit(count=1, rounds="L", dealing="by_hand").think()
    table.answer("zebra", "")
    assert table.prompt == "Ann scores 5"
