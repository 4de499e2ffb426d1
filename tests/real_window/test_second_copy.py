import pytest

from tests.real_window.watched_app import order

pytestmark = pytest.mark.slow


def test_the_command_line_is_refused_a_game_that_is_open(laptop):
    with laptop.play("countdown") as first:
        first.act("v", "CallLetter")
        save = laptop.latest_save()
        before = save.read_bytes()
        second = laptop.run(save)
        assert second.returncode == 2
        assert second.stderr == f"countdown-desktop: {save} is open in another copy of the app\n"
        assert save.read_bytes() == before
        first.act("c", "CallLetter")
    assert len(laptop.answer("recap")["rounds"][0]["cards"]) == 2


def test_a_second_window_is_refused_the_game_until_the_first_has_gone(laptop, watched_laptop):
    with laptop.play("countdown") as first, watched_laptop.open() as second:
        second.press("Return")
        notice = second.wait_for("the refusal", lambda: order(second, "notice"))
        assert notice == f"{laptop.latest_save()} is open in another copy of the app"

        first.focus()
        first.act("v", "CallLetter")
        first.process.kill()
        first.process.wait()

        second.focus()
        second.press("Return")
        second.wait_for("the game", lambda: not order(second, "notice"))
        second.act("c", "CallLetter")
    assert len(laptop.answer("recap")["rounds"][0]["cards"]) == 2
