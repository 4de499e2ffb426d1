"""Every screen of Crashword."""

from itertools import count
from random import Random
from unittest.mock import patch

from countdown_desktop.model.actions import Finish
from countdown_desktop.model.crashword import dice
from countdown_desktop.model.crashword.actions import RollForStart, RollJokers, RollLetters, Spell
from countdown_desktop.model.letter_dice import HAND, SKULL, STAR


def _jokers(tour, wilds=1):
    own = tour.game.seats[tour.game.seat_up].colour
    others = [colour for colour in dice.JOKER_FACES if colour != own]
    with patch.object(dice, "roll_jokers", return_value=(*[own] * wilds, *others[wilds - 4 :][: 4 - wilds])):
        tour.do(RollJokers())


def _letters(tour, special="", holding=""):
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
        _jokers(tour, 2)
        _letters(tour, holding=word[2:])
        tour.do(Spell(word))


def whole_game(tour):
    tour.seat("crashword")
    tour.see("crashword-opening")
    start(tour)
    tour.see("crashword-who-starts")
    _jokers(tour, 0)
    tour.see("crashword-no-joker")
    _jokers(tour, 2)
    tour.see("crashword-jokers")
    _letters(tour, holding="TE")
    tour.see("crashword-first-word")
    tour.wait(30)
    play_turns(tour, 13)
    _plain_turns(tour)
    _star(tour)
    _hand(tour)
    _skull(tour)
    _jokers(tour, 3)
    _letters(tour, holding="RASHOD")
    tour.type("crashword\n")
    tour.see("crashword-winner")


def _plain_turns(tour):
    _jokers(tour, 2)
    _letters(tour, holding="GARDEN")
    tour.wait(11)
    tour.type("gard")
    tour.see("crashword")
    tour.see_second_window("second-window-crashword")
    tour.click(("wild", 0))
    tour.see("crashword-naming-a-wild")
    tour.press("Esc", "Space")
    tour.see("crashword-paused")
    tour.press("Space")
    tour.type("n")
    tour.wait(20)
    tour.see("crashword-finishing")
    tour.press("Return")
    tour.see("crashword-ruling")
    tour.press("Down")
    tour.see("crashword-scored")
    _jokers(tour, 2)
    _letters(tour, holding="RASH")
    tour.type("crash\n")
    tour.see("crashword-spelled-crash")


def _star(tour):
    tour.settings.set(hints_seen=("plain",))
    _jokers(tour)
    _letters(tour, STAR, "STONE")
    tour.press("Return")
    tour.see("crashword-star")
    tour.click(("call", 0, 4))
    tour.click(("call", 1, 5))
    tour.press("Right")
    tour.see("crashword-star-calls")
    tour.press("Esc")
    tour.type("sto")
    tour.see("crashword-star-spelling")
    tour.type("ne\n")


def _hand(tour):
    _jokers(tour)
    _letters(tour, HAND)
    tour.see("crashword-hand")
    tour.type("elephant\n")
    tour.see("crashword-mime-ready")
    tour.press("Return")
    tour.wait(9)
    tour.see("crashword-miming")
    tour.wait(21)
    tour.see("crashword-late-guess")


def _skull(tour):
    _jokers(tour)
    _letters(tour, SKULL)
    tour.press(tour.game.seats[tour.game.seating.left_of(tour.game.seat_up)].key)
    tour.see("crashword-stolen")
    _letters(tour)
    tour.press(tour.game.seats[0].key)
    tour.see("crashword-false-shout")
    tour.press("Esc")


def other_ways(tour):
    tour.seat("crashword", (2, 0, 3, 4, 5, 1))
    start(tour)
    tour.see("crashword-computer-rolls")
    _jokers(tour)
    _letters(tour)
    tour.see("crashword-computer-thinks")
    tour.see_dialog("dialog-deal-anew", lambda: tour.press("Ctrl+D"))
    tour.do(Finish())
    tour.see("crashword-shared-win")
