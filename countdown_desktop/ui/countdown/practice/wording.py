"""What practice calls its kinds of round, its difficulties and its lessons."""

from PySide6.QtCore import QLocale

from countdown_desktop.host.countdown.lessons import Lesson, WordLesson
from countdown_desktop.host.countdown.practice import OWN_CARDS, OWN_LEVEL
from countdown_desktop.model.countdown.goals import goal_length
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.model.countdown.numbers import NumbersRound
from countdown_desktop.model.countdown.rounds import Round
from countdown_desktop.ui.i18n import translate


def kind_names() -> dict[str, str]:
    return {
        "L": translate("practice", "Letters"),
        "N": translate("practice", "Numbers"),
        "C": translate("practice", "Conundrums"),
    }


def difficulty_names() -> dict[str, str]:
    return {
        OWN_LEVEL: translate("practice", "My level"),
        "easy": translate("practice", "Easy"),
        "medium": translate("practice", "Medium"),
        "hard": translate("practice", "Hard"),
        OWN_CARDS: translate("practice", "I pick the cards"),
    }


def level_number(level: float) -> int:
    """Return a level as it is shown, from 1 to 100."""
    return max(1, round(100 * level))


def goal_of(round: Round) -> str:
    """Say what earns all three stars."""
    if isinstance(round, LettersRound):
        return translate("practice", "Three stars for a word of %n letter(s).", "", goal_length(round))
    if isinstance(round, NumbersRound):
        return translate("practice", "Three stars for the target, two within 5, and one within 10.")
    return translate("practice", "Three stars for the word, or two with a hint.")


def lesson_title(lesson: Lesson) -> str:
    return _lesson_words(lesson)[0]


def lesson_idea(lesson: Lesson) -> str:
    return _lesson_words(lesson)[1]


def _lesson_words(lesson: Lesson) -> tuple[str, str]:
    if not isinstance(lesson, WordLesson):
        return _sum_lessons()[lesson.key]
    title, idea = {
        "end": (
            translate("lessons", "The ending -{letters}"),
            translate(
                "lessons", "Save {letters} for the end, and find a word to go before it, as in {word}."
            ),
        ),
        "start": (
            translate("lessons", "The beginning {letters}-"),
            translate("lessons", "Start with {letters}, and find a word to go after it, as in {word}."),
        ),
        "pair": (
            translate("lessons", "Letters in pairs"),
            translate("lessons", "Look for pairs like {letters}, and build a word round one, as in {word}."),
        ),
    }[lesson.place]
    facts = {"letters": QLocale().createSeparatedList(list(lesson.groups)), "word": lesson.example}
    return title.format(**facts), idea.format(**facts)


def _sum_lessons() -> dict[str, tuple[str, str]]:
    return {
        "adding": (
            translate("lessons", "Up and down"),
            translate("lessons", "Start with the large card, then add or take away two small ones."),
        ),
        "times tables": (
            translate("lessons", "Times tables"),
            translate("lessons", "Multiply two cards to get near, then add or take away another."),
        ),
        "getting near": (
            translate("lessons", "Get near with a large card"),
            translate("lessons", "Multiply the large card to get near, then add or take away a small one."),
        ),
        "table of 25": (
            translate("lessons", "The 25 times table"),
            translate("lessons", "Four 25s make 100, so count in 25s to get near: 100, 125, 150, 175, 200."),
        ),
        "table of 75": (
            translate("lessons", "The 75 times table"),
            translate("lessons", "Two 75s make 150, so count in 75s to get near: 150, 225, 300, 375, 450."),
        ),
        "adjusting first": (
            translate("lessons", "Adjust, then multiply"),
            translate(
                "lessons", "Change the large card before you multiply: six 52s are 12 more than six 50s."
            ),
        ),
    }
