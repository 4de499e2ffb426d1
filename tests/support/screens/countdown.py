"""Every screen of Countdown and of practice."""

from itertools import cycle, islice
from unittest.mock import patch

from msgspec.structs import replace

from countdown_desktop.model.actions import EndClock, Hint, Next, SitOut, StartClock
from countdown_desktop.model.countdown.actions import CheckOnPaper, Declare, GiveWords, SayWords
from countdown_desktop.model.refusal import Refusal
from countdown_desktop.model.seats import Help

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


def _see_both(tour, name):
    tour.see(name)
    tour.see_second_window(f"second-window-{name}")


def _see_beat(tour, name, beat):
    """The tours have no motion, so the beat is set by hand."""
    tour.page.reveal.beat = beat
    tour.page.refresh()
    _see_both(tour, name)
    tour.page.end_celebrations()


def _names(tour):
    return [seat.name for seat in tour.game.seats]


def whole_game(tour):
    tour.seat("countdown")
    tour.see("letters-first")
    play_to_round(tour, 6)
    _letters(tour)
    play_to_round(tour, 10)
    _numbers(tour)
    play_to_round(tour, 15)
    _conundrum(tour)
    _see_both(tour, "countdown-winner")
    tour.press("S")
    tour.see("countdown-sheets")


def _letters(tour):
    first, second, *_ = _names(tour)
    tour.press(*"CCCCCC")
    tour.see("letters-dealing")
    tour.press("Ctrl+K")
    tour.type("graen")
    _see_both(tour, "letters-by-hand")
    tour.deal("GRAENDTIO")
    tour.see("letters-ready")
    tour.press("Return")
    tour.wait(12)
    _see_both(tour, "letters")
    tour.press("Space")
    tour.see("letters-paused")
    tour.press("Space")
    tour.wait(18)
    tour.see("letters-who")
    tour.type("gradi")
    tour.see("letters-spelling")
    tour.answer("etn")
    tour.see("letters-slip")
    tour.click(("meant",))
    tour.see("letters-whose")
    tour.press_key_of(first)
    _see_both(tour, "letters-owned")
    tour.press("Up")
    tour.see("letters-match-or-beat")
    tour.claim(second)
    tour.type("gardz")
    _see_both(tour, "letters-no-such-card")
    tour.press("Backspace")
    tour.answer("en")
    tour.score()
    _see_beat(tour, "letters-reveal", 0)
    _see_both(tour, "letters-result")
    tour.see_dialog("dialog-amend", lambda: tour.press("Ctrl+E"))
    tour.see_dialog("dialog-finish", lambda: tour.press("Ctrl+F"))
    tour.press("Return")
    tour.to_the_claims("NOITACUDE")
    tour.claim(first, "education")
    tour.claim(second, "cautionde")
    tour.score()
    tour.see("letters-all-nine")
    tour.press("PgDown")
    tour.see("letters-own-sheet")
    tour.press("Return")


def _numbers(tour):
    first, second, *_ = _names(tour)
    tour.type("46")
    _see_both(tour, "numbers-target")
    tour.answer("8")
    tour.see("numbers-how-many")
    tour.press(*"LLS")
    _see_both(tour, "numbers-picking")
    tour.press("Ctrl+K")
    tour.type("75 25 4")
    _see_both(tour, "numbers-by-hand")
    tour.type(" 7 9 2 46")
    tour.see("numbers-target-by-hand")
    tour.deal(_CARDS, _TARGET)
    tour.see("numbers-ready")
    tour.press("Return")
    tour.wait(21)
    _see_both(tour, "numbers")
    tour.wait(9)
    tour.see("numbers-who")
    tour.answer("450")
    tour.see("numbers-too-far")
    tour.type("75-25+2x9")
    tour.see("numbers-brackets")
    tour.press(*["Backspace"] * 9)
    tour.type("466")
    tour.see("numbers-on-paper")
    tour.press("Return")
    tour.press_key_of(second)
    _see_both(tour, "numbers-whose")
    tour.press("Up")
    tour.see("numbers-match-or-beat")
    tour.claim(first)
    tour.tap(0, "−", 1, "+", 5, "×")
    _see_both(tour, "numbers-working")
    tour.tap(4)
    tour.score()
    _see_beat(tour, "numbers-reveal", 2)
    _see_both(tour, "numbers-result")
    tour.press("Return")


def _conundrum(tour):
    first, second, *_ = _names(tour)
    tour.see("conundrum-ready")
    tour.start_conundrum("TRUCEPLUS")
    tour.wait(8)
    _see_both(tour, "conundrum-running")
    tour.press("Space")
    tour.see("conundrum-who-buzzed")
    tour.press("Return")
    tour.see("conundrum-paused")
    tour.press("Return")
    tour.buzz(first)
    tour.wait(4)
    tour.type("SCULP")
    _see_both(tour, "conundrum-buzzed")
    tour.answer("TUER")
    tour.wait(5)
    tour.see("conundrum-one-out")
    tour.buzz(second)
    tour.click("look")
    tour.see("conundrum-look-away")
    tour.page.items["hold"].hold(True)
    _see_both(tour, "conundrum-looking")
    tour.page.items["hold"].hold(False)
    tour.press("Return")
    _see_both(tour, "conundrum")
    tour.press("Return")


def other_ways(tour):
    _passing_the_laptop(tour)
    _round_the_table(tour)
    _without_the_cards(tour)
    _with_help(tour)
    _against_computers(tour)


def _passing_the_laptop(tour):
    tour.seat("countdown", rounds="LNC", answer_entry="pass_the_laptop", target_source="drawn")
    tour.to_the_claims("GRAENDTIO")
    tour.type("garden")
    _see_both(tour, "letters-pass-the-laptop")
    with patch.object(tour.host.store, "save", side_effect=_DISK_FULL):
        tour.press("Return")
        tour.see("save-warning")
    tour.do(*(SayWords({seat: ""}) for seat in tour.game.round.waiting_for), Next())
    tour.see("numbers-picking-first")
    tour.press("1")
    tour.see("numbers-ready-first")
    tour.think()
    tour.type("46")
    tour.see("numbers-pass-the-laptop")
    tour.do(Declare(dict.fromkeys(tour.game.round.waiting_for, tour.game.round.target)))
    tour.see("numbers-show-working")


def _round_the_table(tour):
    tour.seat("countdown", rounds="LN")
    tour.to_the_claims("GRAENDTIO")
    tour.click("ask everyone")
    first, *others = _each_seat(tour, ("GRADIETN", "GRADIENT", "GARDEN", "DRAGOON")).values()
    tour.answer(first)
    _see_both(tour, "letters-round-the-table")
    tour.answer(*others)
    _see_both(tour, "letters-typed-wrong")
    tour.press("Return")
    _see_both(tour, "letters-everyones-result")
    tour.press("Return")
    tour.to_the_claims(_CARDS, _TARGET)
    first, *others = _each_seat(tour, ("468", "(75-25+2)x9", "475", "450")).values()
    tour.answer(first)
    tour.see("numbers-round-the-table")
    tour.answer(*others)
    tour.see("numbers-everyones-result")
    tour.settings.set(answer_form=False)

    tour.seat("countdown", rounds="C", conundrum_mode="written", tie_break="sudden_death")
    tour.start_conundrum("GRITE")
    tour.see("conundrum-written")
    tour.wait(30)
    tour.claim(_names(tour)[0], "tiger")
    tour.see("conundrum-written-who-else")
    tour.claim(_names(tour)[1], "tiger")
    tour.score()
    tour.see("conundrum-written-result")
    tour.press("Return")
    tour.see("conundrum-sudden-death")
    tour.in_dialog(lambda: tour.press("Ctrl+F"), lambda box: box.defaultButton().click())
    tour.see("countdown-shared-win")


def _without_the_cards(tour):
    tour.seat("countdown", rounds="LNC", dealing="by_hand")
    first = _names(tour)[0]
    tour.see("real-box-letters")
    tour.think()
    tour.type("garden")
    tour.see("real-box-word")
    tour.press("Return")
    tour.press_key_of(first)
    tour.score()
    _see_both(tour, "real-box-letters-result")
    tour.press("Return")
    tour.answer("468")
    tour.see("real-box-numbers-clock")
    tour.wait(30)
    tour.see("real-box-number")
    tour.claim(first, "466")
    tour.score()
    tour.see("real-box-numbers-result")
    tour.press("Return")
    tour.see("real-box-conundrum")
    tour.press("Return")
    tour.wait(3)
    tour.see("real-box-conundrum-clock")
    tour.buzz(first)
    _see_both(tour, "real-box-buzzed")
    tour.press("Return")
    tour.see("real-box-conundrum-result")
    tour.press("Return")
    tour.see("real-box-winner")


def _with_help(tour):
    setup, help = tour.setup("countdown", rounds="LN", everyone_scores=True), Help(hints=True, head_start=5)
    tour.sit_at(replace(setup, seats=tuple(replace(seat, help=help) for seat in setup.seats)))
    tour.deal("GRAENDTIO")
    tour.press("Return")
    tour.do(Hint(0))
    tour.see("letters-hint")
    tour.press("Return")
    tour.answer("garden")
    tour.see("letters-always-asked")
    tour.press("Down")
    if len(setup.seats) > 2:
        tour.see("letters-no-word")
        tour.do(SitOut(2))
    tour.do(*(SayWords({seat: "TEA"}) for seat in tour.game.round.waiting_for), Next())
    tour.to_the_claims(_CARDS, _TARGET)
    tour.press("PgDown")
    tour.see("numbers-always-asked")


def _against_computers(tour):
    tour.seat("countdown", (2, 0, *[3] * 10), rounds="LC")
    tour.wait(3)
    tour.see("letters-computer-chooses")
    while not tour.game.clock.running:
        tour.wait(1)
    tour.tap(0, 1, 2)
    _see_both(tour, "letters-against-computers")
