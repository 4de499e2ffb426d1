"""Each round of Countdown in pictures, by the rules in force."""

from functools import partial
from random import Random

from countdown_desktop.model.clock import Clock
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.canvas import Canvas
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.canvas.pieces.clock import Dial
from countdown_desktop.ui.countdown.pieces.conundrum_card import ConundrumCard
from countdown_desktop.ui.countdown.puzzle import lay_cards, lay_numbers
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.parts.guides import Guides, Step
from countdown_desktop.ui.parts.rule_wording import round_names
from countdown_desktop.ui.theme import theme

_CARDS, _TARGET, _WORKING = (50, 6, 9, 3, 8, 1), 312, "50 × 6 = 300\n300 + 9 + 3 = 312"
_ROW = 118


def guides(rules: HouseRules) -> Guides:
    steps = {"L": _letters, "N": _numbers, "C": _conundrum}
    return {name: steps[kind](rules) for kind, name in round_names().items() if kind in rules.rounds}


def _letters(rules: HouseRules) -> list[Step]:
    word = translate("how_to_play", "PLANET", "any easy word of six letters")
    board = _jumbled(word + "UVK")
    scoring = (
        translate("how_to_play", "Type your word. Every real word gets a point for each letter.")
        if rules.everyone_scores
        else translate("how_to_play", "Type the longest word. It gets a point for each letter.")
    )
    return [
        Step(
            translate("how_to_play", "Pick vowels and consonants until the board is full."),
            lambda page, box: lay_cards(page, box.centred(box.width, _ROW), board, len(board)),
        ),
        Step(
            translate("how_to_play", "Start the clock. Write down the longest word that you can make."),
            partial(_lay_paper, rules.seconds_for("L"), word.lower()),
        ),
        Step(scoring, partial(_lay_scored, [*word], len(word))),
    ]


def _numbers(rules: HouseRules) -> list[Step]:
    return [
        Step(
            translate("how_to_play", "Pick six cards. Then you see the target."),
            lambda page, box: lay_numbers(page, box.centred(box.width, _ROW), _CARDS, _TARGET),
        ),
        Step(
            translate("how_to_play", "Add, take away, multiply or divide. Use each card only once."),
            partial(_lay_paper, rules.seconds_for("N"), _WORKING),
        ),
        Step(
            translate("how_to_play", "Hit the target for {exact} points. Close to it scores too.").format(
                exact=rules.number_points[0]
            ),
            partial(_lay_scored, [*str(_TARGET)], rules.number_points[0]),
        ),
    ]


def _conundrum(rules: HouseRules) -> list[Step]:
    word = translate("how_to_play", "CHOCOLATE", "any easy word of nine letters")
    letters = _jumbled(word)
    answering = (
        translate("how_to_play", "Seen it? Be first to press your key, then type the word.")
        if rules.conundrum_mode == "buzz"
        else translate("how_to_play", "Write it down before the bell.")
    )
    return [
        Step(
            translate("how_to_play", "One word has been jumbled. It uses all the letters."),
            lambda page, box: page.put("card", ConundrumCard, box).show_card(letters, "", ""),
        ),
        Step(answering, partial(_lay_paper, rules.seconds_for("C"), word.lower())),
        Step(
            translate("how_to_play", "The right word gets %n point(s).", "", rules.conundrum_points),
            partial(_lay_scored, [*word], rules.conundrum_points),
        ),
    ]


def _jumbled(word: str) -> str:
    return "".join(Random(4).sample(word, len(word)))


def _lay_paper(seconds: int, writing: str, page: Canvas, box: Box) -> None:
    dial, paper = box.across(1, 2.4, gap=24)
    page.put("dial", Dial, dial).show_clock(Clock.of(seconds))
    page.note("paper", paper.inset(0, 12))
    lines = writing.splitlines()
    for line, place in zip(lines, paper.inset(14, 26).down(*[1] * len(lines)), strict=True):
        page.text(("writing", line), place, line, 66 if len(lines) == 1 else 46, handwritten=True)


def _lay_scored(faces: list[str], points: int, page: Canvas, box: Box) -> None:
    cards, score = box.centred(box.width, _ROW - 20).across(5, 1.1, gap=10)
    for place, slot in enumerate(cards.row(len(faces), 6, 84)):
        page.card(("scored", place), slot, faces[place], CardState.GOLD)
    page.text("points", score, f"+{points}", 64, theme().gold, bold=True)
