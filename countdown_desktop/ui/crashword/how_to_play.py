"""How to play Crashword, told by the rules in force."""

from collections.abc import Iterator

from countdown_desktop.model.house_rules import Group, HouseRules
from countdown_desktop.ui.i18n import translate
from countdown_desktop.ui.pages.help.chapters import Chapters, fair_game, ruling, time_and_words, typing_time

# The house rules that it is played by.
GROUPS = {Group.BOTH, Group.CRASHWORD}


def chapters(rules: HouseRules) -> Chapters:
    sections = {
        translate("how_to_play", "Your turn"): _turn(rules),
        translate("how_to_play", "Star, hand and skull"): _specials(rules),
        translate("how_to_play", "Penalties"): _penalties(rules),
        translate("how_to_play", "Time and words"): time_and_words(rules),
    }
    return {heading: list(points) for heading, points in sections.items()} | fair_game(
        translate("how_to_play", "Your words may earn extra points."),
        translate("how_to_play", "A child always has a wild, and never loses points."),
    )


def _turn(rules: HouseRules) -> Iterator[str]:
    yield translate("how_to_play", "Race your pegs to %n point(s).", "", rules.winning_score)
    yield translate(
        "how_to_play", "Roll the joker dice. Each one in your colour is a wild: any letter you like."
    )
    if rules.always_a_wild:
        yield translate("how_to_play", "None in your colour? You still get one wild.")
    else:
        yield translate("how_to_play", "None in your colour? It is the next player’s turn.")
    yield translate("how_to_play", "Four of one colour? That player takes over, with four wilds.")
    yield translate("how_to_play", "Roll the letter dice and build one word. It gets a point a letter.")
    if rules.clock_seconds:
        yield ruling(
            translate(
                "how_to_play",
                "At the bell you have %n second(s) to finish typing. Then your word stands as it is.",
                "",
                rules.answer_seconds,
            )
        )
    yield translate("how_to_play", "The word CRASH gets 5 points and an extra turn. CRASHWORD wins the game!")
    yield ruling(translate("how_to_play", "Wilds can help to spell both. CRASHWORD scores 9."))


def _specials(rules: HouseRules) -> Iterator[str]:
    yield translate(
        "how_to_play",
        "Star: anyone may call out how long their word is. Whoever calls highest spells theirs.",
    )
    yield ruling(
        translate(
            "how_to_play",
            "Press your key to call the number by your name. + and − change your call.",
        )
    )
    yield typing_time(rules)
    yield ruling(
        translate(
            "how_to_play", "If two call the same, the earlier one spells. If they cannot, the next one tries."
        )
    )
    yield translate(
        "how_to_play",
        "Hand: mime a word. You get a point for each consonant, and the guesser for each vowel.",
    )
    if rules.mime_from_dice:
        yield translate("how_to_play", "The dice must spell the word that you mime.")
    else:
        yield ruling(translate("how_to_play", "You may mime any real word, whatever the dice show."))
    yield translate("how_to_play", "Skull: be first to shout CRASH with your key, and the turn is yours.")
    yield ruling(translate("how_to_play", "You keep the wilds and roll the letter dice again."))
    yield ruling(
        translate(
            "how_to_play", "More than one showing? CRASH on a skull comes first, then a star, then a hand."
        )
    )
    yield ruling(translate("how_to_play", "Once the calls or the mime begin, it is too late for the skull."))


def _penalties(rules: HouseRules) -> Iterator[str]:
    if rules.penalty:
        yield translate(
            "how_to_play",
            "You lose %n point(s) for a wrong word, no word, a failed mime or a false CRASH.",
            "",
            rules.penalty,
        )
        yield ruling(
            translate(
                "how_to_play",
                "So does a caller with no word, or the roller if nobody calls. Scores stop at 0.",
            )
        )
    else:
        yield translate("how_to_play", "Mistakes cost no points.")
    yield ruling(
        translate(
            "how_to_play", "A CRASH is false if no skull shows, even before the letter dice are rolled."
        )
    )
    yield ruling(translate("how_to_play", "Pressing your key too soon on a star or a hand costs no points."))
    if rules.false_shout_silences:
        yield translate("how_to_play", "After a false CRASH you must keep quiet for this roll and the next.")
    else:
        yield ruling(
            translate(
                "how_to_play", "If a false CRASH cost you nothing, you must keep quiet for the next roll."
            )
        )
    if rules.clock_seconds:
        yield ruling(
            translate("how_to_play", "CRASH on a skull after the bell is too late, but costs nothing.")
        )
