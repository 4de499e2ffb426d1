"""Finds one true thing to tell a player about their own answer."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from countdown_desktop.model.countdown.working import follow_working
from countdown_desktop.model.lexicon import spelt_by
from countdown_desktop.model.recap import Answer, RoundRecap
from countdown_desktop.model.refusal import Reason, Refusal, because
from countdown_desktop.solvers.coach import Coach
from countdown_desktop.solvers.corner_words import Company, words_for
from countdown_desktop.solvers.dictionary import Dictionary
from countdown_desktop.solvers.sum_ways import Way

# Endings that are worth putting aside, the longer first.
ENDINGS = {
    "english": ("NESS", "LESS", "ABLE", "MENT", "ING", "IEST", "EST", "ERS", "FUL", "ED", "ER", "LY"),
    "french": ("EMENT", "EUSE", "AIENT", "ANT", "EUR", "AGE", "AIT", "AIS", "ONS", "ENT", "EES", "EZ", "ER"),
    "spanish": ("MENTE", "IENDO", "ANDO", "AMOS", "ADOS", "ADAS", "ADO", "ADA", "IDO", "IDA", "ABA", "AR"),
    "german": ("HEIT", "KEIT", "LICH", "CHEN", "UNG", "END", "TEN", "STE", "IG", "EN", "ER", "TE"),
}
# What a stem may have lost to its ending, in any of those languages: BAK(E), PARL(ER), CANT(AR), SAG(EN).
_STEM_ENDS = ("", "E", "Y", "ER", "IR", "RE", "AR", "EN")
_SHORTEST_STEM = 3
_MOST_STEPS = 2


def tip_for(round: RoundRecap, seat: int, dictionary: Dictionary, company: Company) -> Reason | None:
    """Return a tip for the seat's answer in a finished round. Its words are those that suit the company."""
    answer = round.answers[seat]
    if round.kind == "letters":
        word = answer.text if answer and answer.valid else ""
        return word_tip(word, "".join(map(str, round.cards)), dictionary, company)
    if round.kind == "numbers" and round.cards and round.target and answer and answer.valid:
        return number_tip(answer, tuple(map(int, round.cards)), answer.own_target or round.target)
    return None


def word_tip(word: str, letters: str, dictionary: Dictionary, company: Company) -> Reason | None:
    """Show how the word grows into a longer one, or failing that, the ending that hid the best word."""
    lengths = takewhile(lambda words: len(words[0]) > len(word), words_for(company, letters, 0, dictionary))
    longer, written = [each for words in lengths for each in words], dictionary.glossary.written
    if word:
        for other in longer:
            if word in other:
                return _grown(word, other, written(word), written(other))
        for other in longer:
            if len(other) == len(word) + 1 and spelt_by(word, other):
                (letter,) = Counter(other) - Counter(word)
                return because("tip_mix_in", word=written(word), letter=letter, longer=written(other))
    for best in takewhile(lambda other: len(other) == len(longer[0]), longer):
        if ending := _ending_of(best, dictionary):
            return because("tip_ending", ending=written(best)[-len(ending) :], longer=written(best))
    return None


def _grown(word: str, other: str, shown: str, longer: str) -> Reason:
    before, _, after = other.partition(word)
    if len(before + after) == 1:
        return because("tip_spare_letter", word=shown, letter=before + after, longer=longer)
    if before and after:
        return because("tip_inside", word=shown, longer=longer)
    if before:
        return because("tip_add_in_front", word=shown, letters=longer[: len(before)], longer=longer)
    return because("tip_add_at_the_end", word=shown, letters=longer[-len(after) :], longer=longer)


def _ending_of(word: str, dictionary: Dictionary) -> str:
    """Return the word's ending if the rest is a stem: ING for BAKING and RUNNING, but not for STRING."""
    for ending in ENDINGS.get(dictionary.language, ()):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= _SHORTEST_STEM:
            stems = [stem + end for end in _STEM_ENDS] + [stem[:-1]] * (stem[-1] == stem[-2])
            if any(each in dictionary and dictionary.level(each) <= dictionary.familiar for each in stems):
                return ending
    return ""


def number_tip(answer: Answer, cards: Sequence[int], target: int) -> Reason | None:
    """Show how the cards that were left over take a near miss to the target."""
    number = int(answer.text)
    if number == target:
        return None
    if answer.working:
        try:
            in_hand = follow_working(answer.working, cards, fractions=True).in_hand - Counter([number])
        except Refusal:
            return None
        left = [card for card, count in Counter(cards).items() for _ in range(min(count, in_hand[card]))]
        if finish := _finish(number, left, target):
            code = "tip_one_step" if len(finish.cards) == 2 else "tip_two_steps"
            return because(code, number=number, sum=str(finish.as_sum()), target=target)
        return None
    # The working is on paper, so the tip says which way to the number it takes.
    for _, way in Coach(cards).ways(number)[:1]:
        if way.signs and (
            finish := _finish(number, list((Counter(cards) - Counter(way.cards)).elements()), target)
        ):
            start = str(way.as_sum())
            return because(
                "tip_carry_on", number=number, start=start, sum=str(finish.as_sum()), target=target
            )
    return None


def _finish(number: int, left: Sequence[int], target: int) -> Way | None:
    ways = [way for _, way in Coach([number, *left]).ways(target, _MOST_STEPS + 1) if number in way.cards]
    return min(ways, key=lambda way: len(way.cards), default=None)
