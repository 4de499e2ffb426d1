"""The finale in words: who won, and each seat's award."""

from PySide6.QtCore import QLocale

from countdown_desktop.host.awards.feats import Feat, Praise
from countdown_desktop.model.game import Game
from countdown_desktop.ui.i18n import translate

_MOST_NAMED = 3


def headline(game: Game, maximum: int | None = None) -> str:
    """Say who won. One person alone beats nobody, and is told their score out of the `maximum`, if known."""
    if len(game.seats) == 1:
        news = (
            translate("finale", "{name} scores {points} out of {maximum}")
            if maximum
            else translate("finale", "{name} scores {points}")
        )
        return news.format(name=game.seats[0].name, points=game.totals[0], maximum=maximum)
    names = [game.seats[seat].name for seat in game.winners]
    if len(names) > _MOST_NAMED:
        return translate("finale", "%n of you share the win!", "", len(names))
    if len(names) > 1:
        return translate("finale", "{names} share the win!").format(
            names=QLocale().createSeparatedList(names)
        )
    first, *others = (game.totals[seat] for _, seat in game.standings)
    team = game.seats[game.winners[0]].team
    if first <= others[0]:
        news = translate("finale", "{name} win!", "a team") if team else translate("finale", "{name} wins!")
        return news.format(name=names[0])
    if team:
        news = translate("finale", "{name} win by {points}!", "a team; such as: by two points")
    else:
        news = translate("finale", "{name} wins by {points}!", "such as: by two points")
    return news.format(name=names[0], points=_margin(first - others[0]))


def _margin(points: int) -> str:
    in_words = {
        1: translate("finale", "one point", "wins by"),
        2: translate("finale", "two points", "wins by"),
        3: translate("finale", "three points", "wins by"),
        4: translate("finale", "four points", "wins by"),
        5: translate("finale", "five points", "wins by"),
        6: translate("finale", "six points", "wins by"),
        7: translate("finale", "seven points", "wins by"),
        8: translate("finale", "eight points", "wins by"),
        9: translate("finale", "nine points", "wins by"),
    }
    return in_words.get(points) or translate("finale", "%n point(s)", "wins by", points)


def award_words(feat: Feat) -> tuple[str, str]:
    """Return an award's title, and what earned it."""
    word, figure = feat.word, feat.figure
    points = translate("finale", "%n point(s)", "", figure)
    times = translate("finale", "once") if figure == 1 else translate("finale", "%n time(s)", "", figure)
    rounds = translate("finale", "%n round(s)", "", figure)
    seconds = translate("finale", "{seconds} seconds").format(
        seconds=QLocale().toString(figure / 1000, "f", 1)
    )
    return {
        Praise.BEST_GAME: (
            translate("finale", "Best game yet"),
            translate("finale", "up from {points}").format(points=figure),
        ),
        Praise.BEST_WORD_YET: (translate("finale", "Longest word yet"), word),
        Praise.CRASHWORD: (translate("finale", "The winning word"), word),
        Praise.FULL_BOARD: (translate("finale", "Used every letter"), word),
        Praise.LONGEST_WORD: (translate("finale", "Longest word"), word),
        Praise.COMEBACK: (
            translate("finale", "Great comeback"),
            translate("finale", "from {points} behind").format(points=figure),
        ),
        Praise.CONUNDRUM: (translate("finale", "Solved a conundrum"), word),
        Praise.STEALS: (translate("finale", "Spotted the skull"), times),
        Praise.TARGETS: (translate("finale", "Hit the target"), times),
        Praise.MIMED: (translate("finale", "Great mime"), word),
        Praise.RAREST_WORD: (translate("finale", "Rarest word"), word),
        Praise.QUICKEST_BUZZ: (translate("finale", "Quickest buzz"), seconds),
        Praise.STAR_WORD: (
            translate("finale", "Won a star with", "Crashword's star die; a word follows"),
            word,
        ),
        Praise.GUESSED: (translate("finale", "Guessed a mime"), word),
        Praise.CRASH: (translate("finale", "Spelled CRASH"), times),
        Praise.STREAK: (translate("finale", "Scoring streak"), rounds),
        Praise.LED: (translate("finale", "Was in the lead by", "points follow"), points),
        Praise.BEST_SECOND_HALF: (translate("finale", "Best second half"), points),
        Praise.BEST_FIRST_HALF: (translate("finale", "Best first half"), points),
        Praise.FOUR_WILDS: (translate("finale", "Had all four wilds"), times),
        Praise.BEST_WORD: (translate("finale", "Found the word"), word),
        Praise.NEAR_TARGET: (
            translate("finale", "Close to the target"),
            translate("finale", "only {distance} away").format(distance=figure),
        ),
        Praise.FIRST_TO_SCORE: (translate("finale", "First to score"), points),
        Praise.BRAVE_MIME: (translate("finale", "Brave mime"), word),
        Praise.BEST_SCORE: (translate("finale", "Scored in one go", "points follow"), points),
        Praise.CHOSE_LETTERS: (translate("finale", "Picked the letters for", "a word follows"), word),
        Praise.PLAYED_ROUNDS: (
            translate("finale", "A good sport for", "a number of rounds or turns follows"),
            rounds,
        ),
        Praise.PLAYED_TURNS: (
            translate("finale", "A good sport for", "a number of rounds or turns follows"),
            translate("finale", "%n turn(s)", "", figure),
        ),
        Praise.COMPANY: (translate("finale", "A good sport"), translate("finale", "Thank you!")),
    }[feat.praise]
