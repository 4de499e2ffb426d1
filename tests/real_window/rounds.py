"""What any installed copy must be able to do. The tests, the wheel's check and the bundle's all run these."""

import time

from tests.real_window.driver import Laptop


def play_letters_round(laptop: Laptop) -> None:
    with laptop.play("countdown", clock_seconds=1) as app:
        for key in "cvcvcvccv":
            app.act(key, "CallLetter")
        cards = "".join(laptop.answer("recap")["rounds"][0]["cards"])
        word = laptop.answer("letters", cards)["best"][0]
        app.act("Return", "StartClock")
        app.saved("EndClock")
        app.settle()
        app.type(word)
        app.act("Return", "CheckAnswer")
        app.act("1", "Claim")
        app.act("Return", "SayWords")
        app.quit()
    recap = laptop.answer("recap")
    assert recap["rounds"][0]["answers"] == [word, None], recap
    assert [player["total"] for player in recap["players"]] == [18 if len(word) == 9 else len(word), 0], recap


def play_crashword_turn(laptop: Laptop) -> None:
    loaded_dice = [letter * 6 for letter in "PLANETSWORDI"]
    with laptop.play("crashword", letter_dice=loaded_dice) as app:
        for roll in ("RollForStart", "RollJokers", "RollLetters"):
            app.act("space", roll)
            time.sleep(1)  # A press while the dice roll only makes them land.
        app.type("PLANETS")
        app.act("Return", "Spell")
        app.quit()
    recap = laptop.answer("recap")
    assert sorted(player["total"] for player in recap["players"]) == [0, 7], recap


def print_sheets(laptop: Laptop) -> None:
    laptop.output("print", "sheets", "--out", "sheets.pdf")
    pdf = (laptop.home / "sheets.pdf").read_bytes()
    assert pdf.startswith(b"%PDF") and pdf.rstrip().endswith(b"%%EOF"), "the PDF is not whole"
    assert b"/FontFile" in pdf, "the PDF has no text"
