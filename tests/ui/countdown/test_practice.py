from countdown_desktop.storage.games.saves import saved_games


def practise(table, kind):
    table.click("practice")
    table.press(kind)


def play(table, cards, answer, target=None):
    table.deal(cards, target)
    table.press("Return")
    table.wait(1)
    table.answer(answer)


def test_letters_are_scored_against_the_maximum_with_a_streak_that_is_remembered(table):
    practise(table, "L")
    for word in ("education", "auctioned", "cat"):
        play(table, "EDUCATION", word)
        streak = table.page.items["streak"].text()
        table.press("Return")
        assert streak == {"education": "Streak: 1", "auctioned": "Streak: 2", "cat": "Streak: 0"}[word]
    assert "39 of 54 possible" in table.shown and "Round 4" in table.shown
    table.click("leave")
    assert "Best streak: 2" in table.shown
    assert saved_games() == [] and table.settings.now.seats == ()


def test_the_closest_possible_number_keeps_the_streak(table):
    practise(table, "N")
    assert table.prompt.endswith("how many large cards?")
    play(table, (1, 1, 2, 2, 3, 3), "(2+1)(2+1)x3x3", target=84)
    table.press("Ctrl+Return")
    assert "7 of 7 possible" in table.shown and "Streak: 1" in table.shown


def test_conundrums_without_a_clock_never_end(table):
    table.click("practice")
    table.press("T", "C")
    seen = set()
    for _ in range(3):
        table.press("Return")
        table.wait(90)
        seen.add(table.game.round.card.answer)
        table.answer(table.game.round.card.answer)
        table.press("Return")
    assert len(seen) == 3 and "Streak: 3" in table.shown
