"""The row of word lengths that someone who is practising climbs."""

from countdown_desktop.host.countdown.boards import words_to_find
from countdown_desktop.model.countdown.goals import MOST_STARS, goal_length, length_found
from countdown_desktop.model.countdown.letters import LettersRound
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.ui.box import Box
from countdown_desktop.ui.canvas.page import Page
from countdown_desktop.ui.canvas.pieces.card import CardState
from countdown_desktop.ui.countdown.practice.wording import goal_of
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.theme import theme

_MOST_SHOWN = 5


def compose_word_goals(page: Page, box: Box, round: LettersRound, dictionary: Dictionary) -> None:
    """Put down a card for each length, gold once it is found, and say what to try next."""
    found, goal = length_found(round), goal_length(round)
    words = words_to_find(round.cards, goal, dictionary, child=round.seats[0].child)
    # A paused board is covered, and then the row stops at the goal.
    longest = max(goal, found, *map(len, words[:1]))
    last = min(longest, max(found + 1, goal + _MOST_SHOWN - MOST_STARS))
    lengths = range(max(round.shortest, 2, goal - MOST_STARS + 1, last - _MOST_SHOWN + 1), last + 1)
    row, line = box.down(1, 1.4, gap=2)
    for length, slot in zip(lengths, row.row(len(lengths), 6, widest=row.height), strict=True):
        state = CardState.GOLD if length <= found else CardState.UP
        label = translate("countdown", "%n letter(s)", "", length) + " ✓" * (length <= found)
        page.card(("goal length", length), slot, str(length), state, label=label)
    if not found:
        news = goal_of(round)
    elif round.done or found >= longest:
        reached = translate("practice", "Goal reached!") if found >= goal else goal_of(round)
        news = translate("countdown", "%n letter(s)", "", found) + " ✓ " + reached
    else:
        news = translate("practice", "%n letter(s) ✓ Now try {next}!", "", found).format(next=found + 1)
    page.text("goal", line, news, 21, theme().text)
    page.speak("goal", news, aloud=True)
