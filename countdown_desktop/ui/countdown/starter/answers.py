"""A puzzle's answers, written large enough for the back of the room."""

from countdown_desktop.host.countdown.puzzles import Conundrum, LettersPuzzle, NumbersPuzzle, Puzzle
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.canvas.pieces.corner_note import CornerNote, parts_of
from countdown_desktop.ui.canvas.pieces.lettering import LEFT, text_width
from countdown_desktop.ui.countdown.puzzle import lay_conundrum, lay_numbers
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.corner import rare_word_news
from countdown_desktop.ui.table.places import ROOM_MIDDLE, ROOM_PROMPT
from countdown_desktop.ui.theme import theme

PROMPT, PROMPT_SIZE = ROOM_PROMPT.inset(0, 3), 46
_ROW, _SLIP = ROOM_MIDDLE.down(1, 2.5, gap=12)
_BODY = parts_of(_SLIP).body
_TALLEST_LINE, _STEPS_DOWN = 90, 3


def lay_answers(page: Page, puzzle: Puzzle) -> None:
    if isinstance(puzzle, Conundrum):
        _lay_conundrum(page, puzzle)
    elif isinstance(puzzle, NumbersPuzzle):
        _lay_sum(page, puzzle)
    else:
        _lay_words(page, puzzle)


def _lay_words(page: Page, puzzle: LettersPuzzle) -> None:
    corner, words = puzzle.corner, puzzle.corner.shown
    best, news = next(iter(corner.words), ""), rare_word_news(corner)
    if best:
        prompt = translate("starter", "Did anyone use %n letter(s)?", "", len(best))
    else:
        prompt = translate("printing", "No word was found")
    told = (": ".join(filter(None, (word, puzzle.meanings[word]))) for word in words)
    page.say_prompt(PROMPT, prompt, *told, news, size=PROMPT_SIZE)
    _spell(page, _ROW, puzzle.cards, best)
    _lay_slip(page, news)
    for word, line in zip(words, _BODY.grid(len(words), len(words), 0, _TALLEST_LINE), strict=True):
        size = line.height * 0.66
        widest = min(line.width * 0.45, max(text_width(each, size, True) for each in words) + 4)
        term, beside = line.across(widest, line.width - widest, gap=24)
        page.text(("word", word), term, word, size, theme().ink, bold=True, align=LEFT)
        page.text(("meaning", word), beside, puzzle.meanings[word], min(34, size), theme().ink, align=LEFT)


def _lay_sum(page: Page, puzzle: NumbersPuzzle) -> None:
    best = puzzle.best
    if best.value == puzzle.target:
        prompt = translate("starter", "Did anyone make {value}?")
    else:
        prompt = translate("starter", "The closest that can be made is {value}")
    whole = f"{best.working} = {best.value}" if best.steps else translate("corner", "It is on a card.")
    steps = [str(step) for step in best.steps] if len(best.steps) > 1 else []
    page.say_prompt(PROMPT, prompt.format(value=best.value), *steps or [whole], size=PROMPT_SIZE)
    lay_numbers(page, _ROW, puzzle.cards, puzzle.target)
    _lay_slip(page, "")
    top, under = _BODY.down(1, 2.6)
    page.text("sum", top, whole, 54, theme().ink, bold=True, align=LEFT)
    for place, (step, line) in enumerate(zip(steps, under.grid(len(steps), _STEPS_DOWN, 4), strict=True)):
        number, written = line.across(44, line.width - 44)
        page.text(("step number", place), number, f"{place + 1}.", 24, theme().soft_ink, align=LEFT)
        page.text(("step", place), written, step, min(56, line.height * 0.8), hand=True, align=LEFT)


def _lay_conundrum(page: Page, puzzle: Conundrum) -> None:
    prompt = translate("starter", "The answer is {word}").format(word=puzzle.answer)
    if others := ", ".join(puzzle.other_answers):
        prompt += " " + translate("printing", "(or {words})").format(words=others)
    page.say_prompt(PROMPT, prompt, puzzle.meaning, size=PROMPT_SIZE)
    card, row, meaning = ROOM_MIDDLE.down(4, 4, 3, gap=16)
    lay_conundrum(page, card.centred(card.height * 5.4, card.height), puzzle.scramble, puzzle.answer)
    _spell(page, row, puzzle.answer, puzzle.answer)
    page.text("meaning", meaning, puzzle.meaning, 40, theme().text)


def _lay_slip(page: Page, news: str) -> None:
    page.put("corner", CornerNote, _SLIP).show_heading(translate("corner", "Dictionary Corner"), news)


def _spell(page: Page, row: Box, cards: str, word: str) -> None:
    """The cards move to spell the word, and those that are left over lie faint after it."""
    places: list[int] = []
    for letter in word:
        places.append(next(at for at, card in enumerate(cards) if card == letter and at not in places))
    left_over = [place for place in range(len(cards)) if place not in places]
    for place, slot in zip(places + left_over, page.rack("board", row, len(cards)), strict=True):
        state = CardState.GOLD if place in places else CardState.GHOST
        page.card(("card", place), slot, cards[place], state, label=cards[place])
