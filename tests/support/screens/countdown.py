"""Every screen of Countdown and of practice."""

from itertools import cycle, islice
from unittest.mock import patch

from countdown_desktop.model.actions import EndClock, Next, StartClock
from countdown_desktop.model.countdown.actions import CheckOnPaper, Declare, GiveWords
from countdown_desktop.model.refusal import Refusal

_BOARDS = [
    ("DTAPNEILO", "PLANTED PLATE PAINTED LEMON TOILED"),
    ("SEHUOTRAM", "HOUSE MOTHERS SHOUT HAMSTER MOUSE"),
    ("LSNOEARTI", "RELATIONS TRAINS LIONS STONE RETAIL"),
    ("RWNIETGAS", "WINTER WATERING SWING STRANGE WAITERS"),
    ("CBKAETLNO", "TABLE CLOAK BLANKET BLOCK TACKLE"),
    ("NDRGAEUSO", "GARDENS DANGER ORANGES DRAGONS SOUND"),
    ("PTCRIUEMS", "CRIME PICTURES CRUMPETS TRUMP SPICE"),
]
_CARDS, _TARGET = (75, 25, 4, 7, 9, 2), 468
_DISK_FULL = Refusal(
    "file_unwritable",
    path="/home/ann/.local/share/countdown-desktop/games/2026-01-01-120000-countdown.json",
    cause="No space left on device",
)


def _each_seat(tour, answers, shift=0):
    return dict(enumerate(islice(cycle(answers), shift, shift + len(tour.game.seats))))


def play_to_round(tour, number):
    """Earlier rounds fill the sheets."""
    while len(tour.game.rounds) < number:
        played = len(tour.game.rounds)
        if tour.game.round.KIND == "letters":
            cards, words = _BOARDS[(played - 1) % len(_BOARDS)]
            tour.deal(cards)
            tour.do(StartClock(), EndClock(), GiveWords(_each_seat(tour, words.split())))
        else:
            tour.deal(_CARDS, _TARGET + played)
            tour.do(StartClock(), EndClock(), Declare(_each_seat(tour, (475, 466, 450, 480), played)))
            _check_on_paper(tour)
        tour.do(Next())


def _check_on_paper(tour):
    while (seat := tour.game.round.owes_working) is not None:
        tour.do(CheckOnPaper(seat))


def whole_game(tour):
    tour.seat("countdown")
    tour.see("letters-first")
    play_to_round(tour, 6)
    _letters(tour)
    play_to_round(tour, 10)
    _numbers(tour)
    play_to_round(tour, 15)
    _conundrum(tour)
    tour.see("countdown-winner")
    tour.see_second_window("second-window-winner")


def _letters(tour):
    tour.press(*"CCCCCC")
    tour.see("letters-dealing")
    tour.see_dialog("dialog-letters-by-hand", lambda: tour.press("Ctrl+K"), lambda form: form.accept())
    tour.deal("GRAENDTIO")
    tour.see("letters-ready")
    tour.press("Return")
    tour.wait(12)
    tour.see("letters")
    tour.see_second_window("second-window-letters")
    tour.press("Space")
    tour.see("letters-paused")
    tour.press("Space")
    tour.wait(18)
    for seat, word in _each_seat(tour, ("GRADIENT", "TRAINOED", "GARDEN", "DRAGOON")).items():
        tour.page.items["answer", seat].setText(word)
    tour.see("letters-answers")
    tour.press("Ctrl+Return")
    tour.see("letters-verdicts")
    tour.see_dialog("dialog-amend", lambda: tour.press("Ctrl+E"))
    tour.see_dialog("dialog-finish", lambda: tour.press("Ctrl+F"))
    tour.press("Return")


def _numbers(tour):
    tour.type("468")
    tour.see("numbers-target")
    tour.press("Return", *"LLS")
    tour.see("numbers-picking")
    tour.see_dialog("dialog-numbers-by-hand", lambda: tour.press("Ctrl+K"))
    tour.deal(_CARDS, _TARGET)
    tour.see("numbers-ready")
    tour.press("Return")
    tour.wait(21)
    tour.see("numbers")
    tour.wait(9)
    for seat, number in _each_seat(tour, (468, 466, 475, 450)).items():
        tour.page.items["answer", seat].setText(str(number))
    tour.see("numbers-answers")
    tour.press("Ctrl+Return")
    tour.tap(0, "−", 1)
    tour.see("numbers-working")
    tour.page.items["working", tour.game.round.owes_working].setText("(75 - 25 + 2) x 9")
    tour.press("Return")
    _check_on_paper(tour)
    tour.see("numbers-verdicts")
    tour.press("Return")


def _conundrum(tour):
    first, second = (seat.name for seat in tour.game.seats[:2])
    tour.see("conundrum-ready")
    tour.start_conundrum("TRUCEPLUS")
    tour.wait(8)
    tour.see("conundrum-running")
    tour.press("Space")
    tour.see("conundrum-who-buzzed")
    tour.press("Return")
    tour.see("conundrum-paused")
    tour.press("Return")
    tour.buzz(first)
    tour.wait(4)
    tour.type("SCULPTUER")
    tour.see("conundrum-buzzed")
    tour.press("Return")
    tour.wait(5)
    tour.see("conundrum-one-out")
    tour.buzz(second)
    tour.answer("SCULPTURE")
    tour.see("conundrum")
    tour.press("Return")


def other_ways(tour):
    tour.seat("countdown", rounds="LNC", answer_entry="pass_the_laptop", target_source="drawn")
    tour.deal("GRAENDTIO")
    tour.think()
    tour.type("garden")
    tour.see("letters-pass-the-laptop")
    with patch.object(tour.host.store, "save", side_effect=_DISK_FULL):
        tour.press("Return")
        tour.see("save-warning")
    tour.answer(*[""] * len(tour.game.round.waiting_for))
    tour.press("Return")
    tour.see("numbers-picking-first")

    tour.seat("countdown", rounds="C", conundrum_mode="written", tie_break="sudden_death")
    tour.start_conundrum("TRUCEPLUS")
    tour.see("conundrum-written")
    tour.wait(30)
    tour.see("conundrum-written-answers")
    tour.answer(*_each_seat(tour, ("SCULPTURE", "SCULPTURE", "SCULPTUER")).values())
    tour.see("conundrum-written-verdicts")
    tour.press("Return")
    tour.see("conundrum-sudden-death")
    tour.in_dialog(lambda: tour.press("Ctrl+F"), lambda box: box.defaultButton().click())
    tour.see("countdown-shared-win")

    tour.seat("countdown", (2, 0, *[3] * 10), rounds="LC")
    tour.wait(3)
    tour.see("letters-computer-chooses")
    while not tour.game.clock.running:
        tour.wait(1)
    tour.type("tea")
    tour.see("letters-against-computers")


def practice(tour):
    tour.window.show_practice()
    tour.see("practice")
    for kind, name, cards in (("L", "letters", ("GRAENDTIO",)), ("N", "numbers", (_CARDS, _TARGET))):
        tour.press(kind)
        tour.deal(*cards)
        tour.think()
        tour.type("garden" if kind == "L" else "")
        tour.see(f"practice-{name}")
        tour.press("Return")
        tour.see(f"practice-{name}-verdict")
        tour.click("leave")
    tour.press("C")
    tour.see("practice-conundrum")
