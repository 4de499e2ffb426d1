"""Fills in what chance and the referee say of an action."""

import contextlib
from typing import TYPE_CHECKING

from msgspec.structs import replace

from countdown_desktop.model.actions import Action, CorrectTypo, EndClock, Hint
from countdown_desktop.model.chance import chance
from countdown_desktop.model.crashword import dice, play
from countdown_desktop.model.crashword.actions import (
    Build,
    EnterDice,
    Mime,
    RollForStart,
    RollJokers,
    RollLetters,
    Spell,
)
from countdown_desktop.model.crashword.scoring import CRASH, CRASHWORD
from countdown_desktop.model.crashword.turn import Turn
from countdown_desktop.model.lexicon import LONGEST_ENTRY
from countdown_desktop.model.officials import Officials
from countdown_desktop.model.refusal import Refusal

if TYPE_CHECKING:
    from countdown_desktop.model.crashword.game import CrashwordGame


def settle(game: "CrashwordGame", action: Action, officials: Officials) -> Action:
    seed, turn, letter_dice = game.setup.seed, game.turn, game.rules.letter_dice
    match action:
        case RollForStart() | RollJokers() if game.real_dice:
            return action
        case EnterDice(faces):
            return replace(action, faces=game.alphabet.fold(faces))
        case RollLetters() if turn and game.real_dice:
            return replace(action, faces=turn.entered.ljust(len(letter_dice), dice.UNSEEN))
        case RollForStart():
            return replace(action, faces=dice.roll_for_start(game.colours_in_play, chance(seed, "start", 0)))
        case RollJokers():
            rolled = len(game.earlier) + bool(turn)
            return replace(action, faces=dice.roll_jokers(chance(seed, "jokers", rolled)))
        case RollLetters():
            rng = chance(seed, "letters", game.letter_rolls)
            first = dice.roll_letters(letter_dice, rng)
            faces = first if game.can_mime else dice.reroll_hands(first, letter_dice, rng)
            return replace(action, faces=faces, hand_rerolled=faces != first)
        case Build():
            # A spell checker is too slow to ask at every keystroke.
            return replace(action, word=game.alphabet.fold(action.word))
        case EndClock() if turn and game.answer_clock:
            return _at_the_last_bell(game, turn, action, officials)
        case Hint(seat) if turn and game.may_take_hint(seat):
            word = officials.everyday_word(turn.letters, game.wilds_for(seat))
            if len(word) < game.rules.shortest_word:
                raise Refusal("no_hint")
            return replace(action, text=word[0])
        case Spell() | Mime() | CorrectTypo():
            word = game.alphabet.fold(action.word)
            if word in (CRASH, CRASHWORD) and not isinstance(action, Mime):
                return replace(action, word=word, found=True)
            spelled = game.alphabet.spells(word) and len(word) <= LONGEST_ENTRY
            return replace(action, word=word, found=spelled and officials.knows(word))
    return action


def _at_the_last_bell(game: "CrashwordGame", turn: Turn, bell: EndClock, officials: Officials) -> Action:
    """Hand in a good word that was typed but not sent."""
    sent = settle(game, Spell(turn.draft.word, turn.draft.picks, at=bell.at, auto=bell.auto), officials)
    with contextlib.suppress(Refusal):
        if isinstance(sent, Spell) and sent.found:
            play.spell(game.setup, turn, sent)  # Refuses one that is too short, or not the call.
            return sent
    return bell
