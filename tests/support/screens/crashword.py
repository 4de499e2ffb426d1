"""Every screen of Crashword."""

from itertools import count
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from countdown_desktop.model.actions import Finish, GivePoints, Join, SitOut
from countdown_desktop.model.crashword import dice
from countdown_desktop.model.crashword.actions import RollForStart, RollJokers, RollLetters, Spell
from countdown_desktop.model.letter_dice import HAND, SKULL, STAR
from countdown_desktop.model.seats import Help
from tests.support.seating import newcomer


def roll_jokers(tour, wilds=1):
    own = tour.game.seats[tour.game.seat_up].colour
    others = [colour for colour in dice.JOKER_FACES if colour != own]
    with patch.object(dice, "roll_jokers", return_value=(*[own] * wilds, *others[wilds - 4 :][: 4 - wilds])):
        tour.do(RollJokers())


def roll_letters(tour, special="", holding=""):
    """The real dice, rolled until they show only that special, and those letters."""
    rng = Random(len(tour.game.turns))
    rolls = (dice.roll_letters(tour.game.rules.letter_dice, rng) for _ in count())
    faces = next(
        faces
        for faces in rolls
        if set(faces) & set(dice.SPECIALS) == set(special) and set(holding) <= set(faces)
    )
    with patch.object(dice, "roll_letters", return_value=faces):
        tour.do(RollLetters())
    tour.settle()


def start(tour):
    with patch.object(dice, "roll_for_start", return_value=dice.JOKER_FACES[:1]):
        tour.do(RollForStart())


def play_turns(tour, turns):
    words = ("PLANET", "HOUSE", "DRAGON", "TIGER", "ISLAND", "MOUSE", "TRAIN")
    for turn in range(turns):
        word = words[turn % len(words)]
        roll_jokers(tour, 2)
        roll_letters(tour, holding=word[2:])
        tour.do(Spell(word))


def see_the_last_beat(tour, name):
    """Of the word that has just scored, with nothing in motion."""
    reveal = tour.page.reveal
    reveal.beat = len(tour.game.turn.attempts[-1].verdict.word) + 1
    tour.page.refresh()
    tour.see(name)
    reveal.advance()


def whole_game(tour):
    tour.seat("crashword")
    tour.see("crashword-opening")
    start(tour)
    tour.see("crashword-who-starts")
    roll_jokers(tour, 0)
    tour.see("crashword-no-joker")
    roll_jokers(tour, 2)
    tour.see("crashword-first-jokers")
    roll_letters(tour, holding="TE")
    tour.see("crashword-first-word")
    tour.wait(30)
    tour.see("crashword-no-word")
    play_turns(tour, 13)
    _plain_turns(tour)
    _star(tour)
    _hand(tour)
    _skull(tour)
    roll_jokers(tour, 3)
    roll_letters(tour, holding="RASHOD")
    tour.type("crashword\n")
    tour.see("crashword-winning-word")
    tour.press("Return")
    tour.see("crashword-winner")
    tour.see_second_window("second-window-finale")
    tour.press("S")
    tour.see("crashword-sheets")


def _plain_turns(tour):
    roll_jokers(tour, 2)
    tour.see("crashword-jokers")
    roll_letters(tour, holding="GARDEN")
    tour.wait(11)
    tour.type("gard")
    tour.see("crashword")
    tour.see_second_window("second-window-crashword")
    tour.click(("wild", 0))
    tour.see("crashword-naming-a-wild")
    tour.press("Esc", "Space")
    tour.see("crashword-paused")
    tour.press("Space")
    tour.type("ne")
    tour.wait(20)
    tour.see("crashword-finishing")
    tour.press("Return")
    tour.see("crashword-ruling")
    tour.see_second_window("second-window-crashword-ruling")
    tour.click(("meant", 0))
    tour.see("crashword-scored")
    tour.see_second_window("second-window-crashword-scored")
    see_the_last_beat(tour, "crashword-reveal")
    roll_jokers(tour, 2)
    roll_letters(tour, holding="RASH")
    tour.type("crash\n")
    tour.see("crashword-spelled-crash")


def _star(tour):
    roll_jokers(tour)
    roll_letters(tour, STAR, "STONE")
    tour.see("crashword-star")
    tour.press(tour.game.seats[-1].key)
    tour.see("crashword-pressed-early")
    tour.wait(1)
    tour.press("Return")
    tour.see("crashword-star-no-call")
    tour.press(*(seat.key for seat in tour.game.seats[:3]))
    tour.press(*["Up"] * (5 - tour.game.turn.top_call.length))
    tour.see("crashword-star-calls")
    tour.see_second_window("second-window-crashword-star")
    tour.press("Return")
    tour.type("sto")
    tour.see("crashword-star-spelling")
    tour.type("ne\n")


def _hand(tour):
    roll_jokers(tour)
    roll_letters(tour, HAND)
    tour.see("crashword-hand")
    tour.see_second_window("second-window-crashword-hand")
    tour.type("elephantt\n")
    tour.see("crashword-mime-doubted")
    tour.press("Backspace", "Return")
    tour.see("crashword-mime-ready")
    tour.press("Return")
    tour.wait(9)
    tour.see("crashword-miming")
    tour.see_second_window("second-window-crashword-miming")
    tour.wait(21)
    tour.see("crashword-late-guess")
    tour.click(("plaque", tour.game.guessers()[0]))
    tour.see("crashword-guessed")


def _skull(tour):
    roll_jokers(tour)
    roll_letters(tour, SKULL)
    tour.press(tour.game.seats[tour.game.seating.left_of(tour.game.seat_up)].key)
    tour.see("crashword-stolen")
    roll_letters(tour)
    tour.press(tour.game.seats[0].key)
    tour.see("crashword-false-shout")
    tour.click("give up")


def real_dice(tour):
    tour.seat("crashword", dealing="by_hand", bonus_points=True)
    tour.see("real-dice-who-starts")
    tour.click(("whose", 0))
    tour.see("real-dice-jokers")
    tour.press("0")
    tour.see("real-dice-no-joker")
    tour.press("F")
    tour.see("real-dice-four-of-a-colour")
    tour.press("Esc", "2")
    tour.see("real-dice-letters")
    tour.see_second_window("second-window-real-dice")
    tour.press("Return")
    tour.type("gar")
    tour.see("real-dice-left-out")
    tour.press(tour.game.seats[0].key)
    tour.see("real-dice-shout")
    tour.click(("skull", True))
    tour.type("gardenoi")
    tour.press("Right")
    tour.see("real-dice-entered")
    tour.press("Return")
    tour.wait(31)
    tour.type("garden\n")
    tour.see("real-dice-scored")
    tour.do(GivePoints(1, 5), Finish())
    tour.press("S")
    tour.see("real-dice-sheets")


def other_ways(tour):
    tour.seat("crashword", (2, 0, 3, 4, 5, 1))
    start(tour)
    tour.see("crashword-computer-rolls")
    roll_jokers(tour)
    roll_letters(tour)
    tour.see("crashword-computer-thinks")
    tour.see_dialog("dialog-deal-anew", lambda: tour.press("Ctrl+D"))
    tour.do(Finish())
    tour.see("crashword-shared-win")
    _with_help(tour)


def _with_help(tour):
    """A child with every kind of help, past the end of the track, and seats that come and go."""
    setup = tour.setup("crashword", winning_score=150)
    child = replace(setup.seats[0], help=Help(head_start=99, extra_wild=True, hints=True))
    tour.sit_at(replace(setup, seats=(child, *setup.seats[1:5])))
    start(tour)
    tour.do(Join(newcomer(tour.game), 0), SitOut(1))
    roll_jokers(tour, 4)
    roll_letters(tour, holding="ORESTATE")
    tour.see("crashword-with-help")
    tour.click("take hint")
    tour.type("orchestrated")
    tour.see("crashword-hinted")
    tour.press("Return")
    tour.see("crashword-past-the-end")
