"""A few words of praise for an answer. Each is true, so many answers get none."""

from typing import Any

from countdown_desktop.model.recap import RoundRecap
from countdown_desktop.solvers.corner import possible
from countdown_desktop.solvers.corner_words import Company
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.table.bests import personal_bests
from countdown_desktop.ui.table.table import Table

_CLOSE = 5
# A best word of the game is no news until there have been so many others.
_FEWEST_WORDS_BEFORE = 2


def praise_for_word(table: Table[Any], seat: int, round: RoundRecap) -> str:
    """Return the best that can be said of the seat's word in the latest round, or an empty string."""
    answer, game = round.answers[seat], table.game
    if not (answer and answer.valid) or round.kind == "conundrum" or round.mimed:
        return ""
    length = len(answer.text)
    earlier = [each.answers[seat] for each in game.recap()[:-1] if each.kind == round.kind and not each.mimed]
    before = [len(each.text) for each in earlier if each and each.valid]
    best_of_the_game = length > max(before, default=0)
    if best_of_the_game and any(best[:3] == (seat, "word", answer.text) for best in personal_bests(table)):
        return translate("praise", "a new best!")
    if praise := _against_the_corner(table, length, round):
        return praise
    if best_of_the_game and len(before) >= _FEWEST_WORDS_BEFORE and not game.seats[seat].computer:
        return translate("praise", "their best this game!")
    return ""


def _against_the_corner(table: Table[Any], length: int, round: RoundRecap) -> str:
    company = Company.of(table.game.seats)
    best = possible(round, table.game.rules, table.host.officials.referee, company)
    if not (best.complete and best.longest and table.navigator.settings.now.dictionary_corner):
        return ""
    if length > best.longest:
        return translate("praise", "longer than the Corner’s!")
    # With a child there, a rare word may be longer than the Corner's.
    if company is Company.ADULTS:
        praises = (
            translate("praise", "the longest there is!"),
            translate("praise", "one short of the longest!"),
        )
    else:
        praises = (
            translate("praise", "as long as the Corner’s!"),
            translate("praise", "one letter behind the Corner!"),
        )
    short = best.longest - length
    return praises[short] if short < len(praises) else ""


def praise_for_number(table: Table[Any], seat: int, round: RoundRecap) -> str:
    """Return the best that can be said of the seat's number, or an empty string."""
    answer = round.answers[seat]
    if not (answer and answer.valid and (target := answer.own_target or round.target)):
        return ""
    away = abs(int(answer.text) - target)
    if not away:
        return translate("praise", "spot on!")
    best = possible(round, table.game.rules, table.host.officials.referee).solution
    if best and away == best.away and not answer.own_target:
        return translate("praise", "as close as it gets!")
    return translate("praise", "only %n away!", "", away) if away <= _CLOSE else ""
