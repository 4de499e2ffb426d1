import pytest

from countdown_desktop.model.actions import EndClock, Resume, StartClock
from countdown_desktop.model.crashword.actions import (
    Build,
    CallLength,
    RollForStart,
    RollJokers,
    RollLetters,
    Shout,
    Spell,
)
from countdown_desktop.model.crashword.turn import Phase
from countdown_desktop.model.letter_dice import SKULL as SKULL_FACE
from countdown_desktop.solvers.unfit import Unfit
from countdown_desktop.solvers.word_index import pack
from countdown_desktop.solvers.words import WordList
from tests.support.computer_table import ComputerTable, british
from tests.support.crashword_play import DICE, PLAIN, STAR
from tests.support.seating import setup_for


def rolled(faces, levels, seed=1, dictionary=None, referee=None, **rules):
    """Seat 0 has rolled these faces and one wild."""
    setup = setup_for("crashword", len(levels), seed, levels, letter_dice=DICE, **rules)
    log = RollForStart(("yellow",)), RollJokers(("yellow", "red", "green", "pink")), RollLetters(faces)
    table = ComputerTable(setup, dictionary, referee, log)
    table.host.do(StartClock() if faces == STAR else Resume())
    return table


def only(*words, unfit=()):
    return WordList(
        pack(dict.fromkeys((*words, *unfit), 10), unfit), load_unfit=lambda: Unfit(frozenset(unfit))
    )


def over(game):
    return game.turn.over


def test_it_builds_letter_by_letter_well_inside_the_timer():
    table = rolled(PLAIN, (3, 0), dictionary=only("SHOP"), shortest_word=2).play(None, over)
    assert [action.word for _, action in table.played(Build)] == ["S", "SH", "SHO", "SHOP"]
    ((_, done),) = table.played(Spell)
    assert 5000 < done.at < 15_000
    assert table.game.totals == (4, 0)


def test_it_never_plays_or_rests_on_an_unfit_word():
    words = only("CRAPE", unfit=("CRAP", "CRAPPED"))
    table = rolled(PLAIN, (1, 0), dictionary=words).play(None, over)
    assert [action.word for _, action in table.played(Build)] == ["C", "CR", "CRA", "CRAPE"]


def test_it_finishes_a_word_that_the_table_cut_short():
    table = rolled(PLAIN, (1, 0), dictionary=only("SHOP"))
    table.play(None, lambda game: game.turn.draft.word).host.do(EndClock())
    assert table.play(None, over).game.totals == (4, 0)


def test_with_no_word_and_no_clock_it_gives_up():
    table = rolled(PLAIN, (1, 0), dictionary=only("ZZZ"), clock_seconds=0).play(None, over)
    assert table.game.events[-1].reason.code == "made_no_word"


def test_a_rejected_word_waits_for_the_table_and_then_play_goes_on():
    table = rolled(PLAIN, (1, 0), dictionary=only("SHOP"), referee=only("CAT"))
    table.play(None, lambda game: game.phase is Phase.RULING)
    table.time.run(5, table.host.tick)
    assert table.game.phase is Phase.RULING
    assert table.play(None, over).game.events[-1].reason.code == "word_failed"


def test_people_have_time_to_rule_before_it_rolls():
    table = rolled(PLAIN, (0, 5))
    table.host.do(Spell("SHOP"))
    table.time.run(6.5, table.host.tick)
    assert len(table.game.turns) == 1
    table.time.run(1, table.host.tick)
    assert len(table.game.turns) == 2


def test_in_a_star_it_calls_raises_and_spells_its_call():
    raises = failures = 0
    for seed in range(60):
        table = rolled(STAR, (0, 1), seed).play(None, over)
        calls = [action for _, action in table.played(CallLength)]
        assert calls[0].at > 3000
        assert table.game.totals in ((0, calls[-1].length), (0, 0))
        raises += len(calls) > 1
        failures += table.game.totals == (0, 0)
    assert 0 < failures < 10 < raises


def test_a_champion_nearly_always_sees_crashword_and_a_child_hardly_ever():
    def wins(level):
        return sum(rolled(PLAIN, (level, 0), seed).play(None, over).game.finished for seed in range(40))

    assert wins(5) >= 28 and wins(1) <= 4


def test_a_persons_typing_neither_moves_its_shout_nor_sets_it_thinking():
    table = rolled("CR!SHWODEPLT", (0, 5), dictionary=object(), referee=british())
    first = table.opponents[1].move(table.game.view(1))
    table.time.run(1, table.host.tick)
    table.host.do(Build("S"))
    table.play(None, lambda game: game.turn.roller == 1)
    assert table.played(Shout)[0][1].at == first.delay


@pytest.mark.parametrize(("level", "quickest", "least", "most"), [(1, 5000, 0.1, 0.7), (5, 1000, 0.85, 1)])
def test_it_spots_a_skull_after_a_human_delay_or_misses_it(level, quickest, least, most):
    table = ComputerTable(setup_for("crashword", 2, 1, (level, level), winning_score=400)).play(None)
    rolls = [roll for _, roll in table.played(RollLetters)]
    shouts = [(SKULL_FACE in before.turn.faces, shout.at) for before, shout in table.played(Shout)]
    right = sum(skull for skull, _ in shouts)
    assert least <= right / sum(SKULL_FACE in roll.faces for roll in rolls) <= most
    assert len(shouts) - right < len(rolls) / 10
    for time, _, action in table.heard:
        if isinstance(action, RollJokers | RollLetters):
            rolled_at = time
        assert not isinstance(action, Shout) or time - rolled_at >= quickest
