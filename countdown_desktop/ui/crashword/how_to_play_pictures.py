"""A turn of Crashword, and its three special dice, in pictures."""

from collections.abc import Sequence
from functools import partial

from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.letter_dice import HAND, SKULL, STAR
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.die_faces import face_name
from countdown_desktop.ui.crashword.die import Die, Look
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.guides import Guides, Step
from countdown_desktop.ui.theme import theme

_ROLLER = "yellow"
_TILTS = (-7, 4, -2, 8, -5, 3)


def guides(rules: HouseRules) -> Guides:
    word = translate("how_to_play", "TIGER", "any easy word of five letters")
    jokers = [Look(colour=each, picked_out=each == _ROLLER) for each in ("red", _ROLLER, "blue", "green")]
    rolled = [Look(face) for face in sorted(word[1:] + "UNOVASLB", key=lambda face: ord(face) * 7 % 11)]
    spelled = [Look(word[0], _ROLLER), *map(Look, word[1:])]
    race = translate("how_to_play", "Build one word: a point for each letter. First to {points} wins.")
    turn = [
        (
            translate("how_to_play", "Roll the four jokers. Each in your colour can be any letter."),
            jokers,
            "",
        ),
        (translate("how_to_play", "Roll the letter dice. The sand starts to run."), rolled, ""),
        (race.format(points=rules.winning_score), spelled, f"+{len(word)}"),
    ]
    specials = {
        STAR: (
            translate(
                "how_to_play", "Star: everyone plays. Call how long your word is. The longest goes first."
            ),
            "4… 5… 6!",
        ),
        HAND: (
            translate("how_to_play", "Hand: mime a word. You and the first to guess it both score."),
            translate("how_to_play", "No talking!"),
        ),
        SKULL: (
            translate("how_to_play", "Skull: be first to press your key, and you steal the turn."),
            "CRASH!",
        ),
    }
    special = [(text, [Look(face, picked_out=True)], shout) for face, (text, shout) in specials.items()]
    return {
        name: [Step(sentence, partial(_lay_dice, dice, beside)) for sentence, dice, beside in steps]
        for name, steps in (
            (translate("how_to_play", "Your turn"), turn),
            (translate("how_to_play", "Star, hand and skull"), special),
        )
    }


def _lay_dice(dice: Sequence[Look], beside: str, page: Canvas, box: Box) -> None:
    page.panel(("tray", box), box, theme().felt, theme().felt_rim)
    room = box.inset(20, 16)
    if beside:
        room, words = room.across(len(dice), 2 if len(dice) == 1 else 1.3, gap=8)
        page.text(("beside", box), words, beside, 60, bold=True)
    for place, space in enumerate(room.rows(len(dice), len(_TILTS), 8, 120)):
        look, side = dice[place], min(space.width, space.height)
        look = look._replace(tilt=0 if beside else _TILTS[place % len(_TILTS)])
        name = face_name(look.face) or translate("how_to_play", "joker")
        page.put(("die", box, place), Die, space.centred(side, side)).show_die(look, name)
