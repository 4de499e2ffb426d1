"""How to play both games, told by the rules in force."""

from collections.abc import Iterator

from countdown_desktop.model.countdown.numbers import REACHES
from countdown_desktop.model.house_rules import HouseRules
from countdown_desktop.ui.house_rules.wording import dictionary_title
from countdown_desktop.ui.i18n import translate

# Each heading, and the points under it.
Chapters = dict[str, list[str]]

RULING = "◆"


def countdown(rules: HouseRules) -> Chapters:
    chapters = {translate("how_to_play", "The game"): _game(rules)}
    if "L" in rules.rounds:
        chapters[translate("how_to_play", "Letters round (L)")] = _letters(rules)
    if "N" in rules.rounds:
        chapters[translate("how_to_play", "Numbers round (N)")] = _numbers(rules)
    if "C" in rules.rounds or rules.tie_break == "sudden_death":
        chapters[translate("how_to_play", "Conundrum (C)")] = _conundrum(rules)
    chapters[translate("how_to_play", "Time and words")] = _time_and_words(rules)
    return {heading: list(points) for heading, points in chapters.items()}


def crashword(rules: HouseRules) -> Chapters:
    chapters = {
        translate("how_to_play", "Your turn"): _turn(rules),
        translate("how_to_play", "Star, hand and skull"): _specials(rules),
        translate("how_to_play", "Penalties"): _penalties(rules),
        translate("how_to_play", "Time and words"): _time_and_words(rules),
    }
    return {heading: list(points) for heading, points in chapters.items()}


def _ruling(sentence: str) -> str:
    return f"{sentence}\N{NO-BREAK SPACE}{RULING}"


def _game(rules: HouseRules) -> Iterator[str]:
    yield translate("how_to_play", "Collect the most points in %n round(s).", "", len(rules.rounds))
    if rules.chooser_rotation == "every_round":
        yield translate(
            "how_to_play", "The youngest is the first chooser. Each round, it is the next player."
        )
    else:
        yield translate(
            "how_to_play", "The youngest is the first chooser. Take turns for each kind of round."
        )
    if rules.answer_entry == "paper":
        yield translate("how_to_play", "Write your answer on paper. Then read it out, and one person types.")
    else:
        yield translate("how_to_play", "After the clock, pass the laptop and type your answers in secret.")
    if rules.tie_break == "shared":
        yield _ruling(translate("how_to_play", "Level at the end? You share the win."))
    else:
        yield translate("how_to_play", "Level at the end? The leaders play conundrums until one wins.")


def _letters(rules: HouseRules) -> Iterator[str]:
    yield translate(
        "how_to_play", "The chooser calls vowel or consonant for {cards} cards, then starts the clock."
    ).format(cards=rules.board_letters)
    if rules.fewest_vowels:
        yield translate("how_to_play", "There must be at least %n vowel(s).", "", rules.fewest_vowels)
    if rules.fewest_consonants:
        yield translate("how_to_play", "There must be at least %n consonant(s).", "", rules.fewest_consonants)
    yield translate("how_to_play", "Find one long word. No card can be in it twice.")
    if rules.everyone_scores:
        yield translate("how_to_play", "Every real word gets a point a letter.")
    else:
        yield translate("how_to_play", "Only the longest words score: a point a letter.")
    full_board = rules.board_letters * rules.full_board_multiplier
    yield translate("how_to_play", "A word with every card gets %n point(s).", "", full_board)
    yield _ruling(translate("how_to_play", "A wrong word gets nothing, and beats nobody."))


def _numbers(rules: HouseRules) -> Iterator[str]:
    low, high = rules.target_range
    yield {
        "placer": translate(
            "how_to_play", "The player after the chooser sets a secret target, {low} to {high}."
        ),
        "drawn": translate("how_to_play", "The app draws a target, {low} to {high}."),
        "reachable": translate("how_to_play", "The app draws a target that can be reached, {low} to {high}."),
    }[rules.target_source].format(low=low, high=high)
    yield translate("how_to_play", "The chooser picks six cards, then starts the clock.")
    yield _ruling(
        translate(
            "how_to_play",
            "Small cards are 1 to 10. Large cards are {cards}; you may take this many: {counts}.",
        ).format(cards=", ".join(map(str, rules.large_cards)), counts=", ".join(map(str, rules.large_counts)))
    )
    yield translate("how_to_play", "Get near the target with + − × ÷. No card can be used twice.")
    if rules.fractions_allowed:
        yield translate("how_to_play", "You may use fractions on the way.")
    else:
        yield _ruling(translate("how_to_play", "Every step must give a whole number above zero."))
    (exact, near, far), (_, close, wide) = rules.number_points, REACHES
    yield translate(
        "how_to_play", "Points: {exact} for the target, {near} within {close} of it, {far} within {wide}."
    ).format(exact=exact, near=near, far=far, close=close, wide=wide)
    if rules.everyone_scores:
        yield translate("how_to_play", "Everyone who is near enough scores.")
    else:
        yield translate("how_to_play", "Only the nearest players score.")
    yield _ruling(translate("how_to_play", "To score, show how you did it. A wrong sum gets nothing."))


def _conundrum(rules: HouseRules) -> Iterator[str]:
    yield translate("how_to_play", "Nine letters are jumbled. Find the word that uses them all.")
    points = rules.conundrum_points
    if rules.conundrum_mode == "buzz":
        yield translate("how_to_play", "Know it? Press your key to stop the clock.")
        yield _typing_time(rules)
        yield translate("how_to_play", "Right: you get %n point(s).", "", points)
        yield translate("how_to_play", "Wrong: you sit out, and the others carry on.")
    else:
        yield translate("how_to_play", "Write it down. Every right answer gets %n point(s).", "", points)
    yield _ruling(translate("how_to_play", "Any real word of all nine letters is right."))


def _typing_time(rules: HouseRules) -> str:
    return _ruling(
        translate("how_to_play", "You then have %n second(s) to type your word.", "", rules.answer_seconds)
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
        yield _ruling(
            translate(
                "how_to_play",
                "At the bell you have %n second(s) to finish typing. Then your word stands as it is.",
                "",
                rules.answer_seconds,
            )
        )
    yield translate("how_to_play", "The word CRASH gets 5 points and an extra turn. CRASHWORD wins the game!")
    yield _ruling(translate("how_to_play", "Wilds can help to spell both. CRASHWORD scores 9."))


def _specials(rules: HouseRules) -> Iterator[str]:
    yield translate(
        "how_to_play", "Star: anyone may call the length of a word they can see. The highest call spells it."
    )
    yield _typing_time(rules)
    yield _ruling(
        translate("how_to_play", "Of equal calls, the first goes first. If it fails, the next tries.")
    )
    yield translate(
        "how_to_play", "Hand: act out a word. Its consonants are your points; its vowels go to the guesser."
    )
    if rules.mime_from_dice:
        yield translate("how_to_play", "The dice must spell the word that you act.")
    else:
        yield _ruling(translate("how_to_play", "You may act any real word, whatever the dice show."))
    yield translate("how_to_play", "Skull: be first to shout CRASH with your key, and the turn is yours.")
    yield _ruling(translate("how_to_play", "You keep the wilds and roll the letter dice again."))
    yield _ruling(translate("how_to_play", "A called skull beats a star, and a star beats a hand."))


def _penalties(rules: HouseRules) -> Iterator[str]:
    if rules.penalty:
        yield translate(
            "how_to_play",
            "You lose %n point(s) for a wrong word, no word, a failed mime or a false CRASH.",
            "",
            rules.penalty,
        )
        yield _ruling(
            translate(
                "how_to_play",
                "A failed call costs the same. If nobody calls, the roller pays. Scores stop at 0.",
            )
        )
    else:
        yield translate("how_to_play", "Mistakes cost no points.")
    yield _ruling(
        translate(
            "how_to_play",
            "A CRASH is false if no skull shows, even before the letter dice are rolled. "
            "You then cannot shout for this roll or the next.",
        )
    )
    if rules.clock_seconds:
        yield _ruling(
            translate("how_to_play", "A skull called after the bell is too late, but costs nothing.")
        )


def _time_and_words(rules: HouseRules) -> Iterator[str]:
    if not rules.clock_seconds:
        yield translate("how_to_play", "There is no time limit: go on when everyone is ready.")
    else:
        yield translate("how_to_play", "You have %n second(s) to think.", "", rules.clock_seconds)
        if rules.may_end_early:
            yield _ruling(translate("how_to_play", "If everyone is ready, you may stop early."))
        else:
            yield translate("how_to_play", "The clock always runs to the end.")
    yield _ruling(
        translate(
            "how_to_play", "The dictionary is “{name}”. Plurals count; names and abbreviations do not."
        ).format(name=dictionary_title(rules.dictionary))
    )
    if rules.shortest_word > 1:
        yield translate("how_to_play", "A word needs at least %n letter(s).", "", rules.shortest_word)
    yield _ruling(translate("how_to_play", "If you all agree, you can overrule the dictionary."))
