"""Words that several printouts share."""

from countdown_desktop.model.countdown.numbers import REACHES
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.model.recap import RoundKind
from countdown_desktop.ui.i18n import translate


def game_title(game_name: str) -> str:
    return game_name.upper()


def kind_name(kind: RoundKind) -> str:
    return {
        "letters": translate("printing", "Letters"),
        "numbers": translate("printing", "Numbers"),
        "conundrum": translate("printing", "Conundrum"),
        "turn": translate("printing", "Turn"),
    }[kind]


def scoring(game_name: str, rules: HouseRules) -> str:
    """How the rules in force score, for the foot of a sheet."""
    return "\n".join(_crashword(rules) if game_name == "crashword" else _countdown(rules))


def _countdown(rules: HouseRules) -> list[str]:
    if rules.everyone_scores:
        letters = translate("printing", "Every valid word: a point a letter, {points} for all {letters}.")
        numbers = translate(
            "printing", "Every number: {exact} exact, {near} within {close}, {far} within {wide}."
        )
    else:
        letters = translate("printing", "Longest word: a point a letter, {points} for all {letters}.")
        numbers = translate(
            "printing", "Closest number: {exact} exact, {near} within {close}, {far} within {wide}."
        )
    (exact, near, far), (_, close, wide) = rules.number_points, REACHES
    full_board = rules.board_letters * rules.full_board_multiplier
    lines = {
        "L": letters.format(points=full_board, letters=rules.board_letters),
        "N": numbers.format(exact=exact, near=near, far=far, close=close, wide=wide),
        "C": translate("printing", "Conundrum: {points}.").format(points=rules.conundrum_points),
    }
    return [line for kind, line in lines.items() if kind in rules.rounds]


def _crashword(rules: HouseRules) -> list[str]:
    penalty = translate("printing", "A penalty costs {points}. The first to {score} wins.")
    no_penalty = translate("printing", "No penalties. The first to {score} wins.")
    return [
        translate("printing", "A word: a point a letter. CRASH: another turn. CRASHWORD wins at once."),
        translate("printing", "A mime: a point a consonant to the mimer, a point a vowel to the guesser."),
        (penalty if rules.penalty else no_penalty).format(points=rules.penalty, score=rules.winning_score),
    ]
