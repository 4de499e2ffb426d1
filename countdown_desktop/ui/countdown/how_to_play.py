"""How to play Countdown, told by the rules in force."""

from collections.abc import Iterator

from countdown_desktop.model.countdown.numbers import REACHES
from countdown_desktop.model.house_rules import Group, HouseRules
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.help.chapters import Chapters, fair_game, ruling, time_and_words, typing_time

# The house rules that it is played by.
GROUPS = {Group.BOTH, Group.COUNTDOWN, Group.LETTERS, Group.NUMBERS, Group.CONUNDRUM}


def chapters(rules: HouseRules) -> Chapters:
    sections = {translate("how_to_play", "The game"): _game(rules)}
    if "L" in rules.rounds:
        sections[translate("how_to_play", "Letters round")] = _letters(rules)
    if "N" in rules.rounds:
        sections[translate("how_to_play", "Numbers round")] = _numbers(rules)
    if "C" in rules.rounds or rules.tie_break == "sudden_death":
        sections[translate("how_to_play", "Conundrum")] = _conundrum(rules)
    sections[translate("how_to_play", "Time and words")] = time_and_words(rules)
    return {heading: list(points) for heading, points in sections.items()} | fair_game(
        translate("how_to_play", "In some rounds your word counts a letter or two longer than it is."),
        translate("how_to_play", "A child has an easier target of their own, with the same six cards."),
        translate("how_to_play", "The conundrum is an easy one, and children may buzz first."),
    )


def _game(rules: HouseRules) -> Iterator[str]:
    yield translate("how_to_play", "Collect the most points in %n round(s).", "", len(rules.rounds))
    if rules.chooser_rotation == "every_round":
        yield translate("how_to_play", "The youngest chooses the cards first. Then take turns, a round each.")
    else:
        yield translate(
            "how_to_play", "The youngest chooses the cards first. Take turns for each kind of round."
        )
    if rules.answer_entry == "paper":
        yield translate("how_to_play", "Write your answer on paper. After the bell, compare them aloud.")
        yield ruling(
            translate(
                "how_to_play",
                "Type the best answer. Then everyone who had it presses their own key.",
            )
        )
    else:
        yield translate("how_to_play", "After the clock, pass the laptop and type your answers in secret.")
    if rules.tie_break == "shared":
        yield ruling(translate("how_to_play", "A tie at the end? You share the win."))
    else:
        yield translate("how_to_play", "A tie at the end? The leaders play conundrums until one wins.")


def _letters(rules: HouseRules) -> Iterator[str]:
    yield translate(
        "how_to_play", "The chooser picks {cards} vowels and consonants in all, then starts the clock."
    ).format(cards=rules.board_letters)
    if rules.fewest_vowels:
        yield translate("how_to_play", "There must be at least %n vowel(s).", "", rules.fewest_vowels)
    if rules.fewest_consonants:
        yield translate("how_to_play", "There must be at least %n consonant(s).", "", rules.fewest_consonants)
    yield translate("how_to_play", "Make the longest word you can. Use each card only once.")
    if rules.everyone_scores:
        yield translate("how_to_play", "Every real word gets a point a letter.")
    else:
        yield translate("how_to_play", "Only the longest words score: a point a letter.")
    full_board = rules.board_letters * rules.full_board_multiplier
    yield translate("how_to_play", "A word with every card gets %n point(s).", "", full_board)
    yield ruling(translate("how_to_play", "A wrong word gets nothing, and beats nobody."))
    yield ruling(
        translate("how_to_play", "Typed one letter wrong? You may fix it until the round is scored.")
    )


def _numbers(rules: HouseRules) -> Iterator[str]:
    low, high = rules.target_range
    yield {
        "placer": translate(
            "how_to_play", "The player after the chooser sets a secret target, {low} to {high}."
        ),
        "drawn": translate("how_to_play", "The app picks a target, {low} to {high}."),
        "reachable": translate("how_to_play", "The app picks a target that can be reached, {low} to {high}."),
    }[rules.target_source].format(low=low, high=high)
    yield translate("how_to_play", "The chooser picks six cards, then starts the clock.")
    yield ruling(
        translate(
            "how_to_play",
            "Small cards are 1 to 10. Large cards are {cards}; you may take this many: {counts}.",
        ).format(cards=", ".join(map(str, rules.large_cards)), counts=", ".join(map(str, rules.large_counts)))
    )
    yield translate("how_to_play", "Get close to the target with + − × ÷. Use each card only once.")
    if rules.fractions_allowed:
        yield translate("how_to_play", "You may use fractions on the way.")
    else:
        yield ruling(translate("how_to_play", "Every step must give a whole number above zero."))
    (exact, near, far), (_, close, wide) = rules.number_points, REACHES
    yield translate(
        "how_to_play", "Points: {exact} for the target, {near} within {close} of it, {far} within {wide}."
    ).format(exact=exact, near=near, far=far, close=close, wide=wide)
    if rules.everyone_scores:
        yield translate("how_to_play", "Everyone who is close enough scores.")
    else:
        yield translate("how_to_play", "Only the closest players score.")
    yield ruling(
        translate(
            "how_to_play",
            "To score, show how you did it, or have it checked on paper. A wrong sum gets nothing.",
        )
    )


def _conundrum(rules: HouseRules) -> Iterator[str]:
    yield translate("how_to_play", "The letters are jumbled. Find the word that uses them all.")
    points = rules.conundrum_points
    if rules.conundrum_mode == "buzz":
        yield translate("how_to_play", "Know it? Press your key to stop the clock.")
        yield typing_time(rules)
        if rules.filter_look:
            yield translate(
                "how_to_play", "Or peek at the answer through the red filter, and say if you were right."
            )
        yield translate("how_to_play", "Right: you get %n point(s).", "", points)
        yield translate("how_to_play", "Wrong: you are out of this round, and the others carry on.")
    else:
        yield translate("how_to_play", "Write it down. Every right answer gets %n point(s).", "", points)
    yield ruling(translate("how_to_play", "Any real word that uses all the letters is right."))
