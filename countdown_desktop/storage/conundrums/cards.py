"""What makes a sound conundrum card, and what its author should be warned of."""

from collections.abc import Iterator, Mapping, Sequence

from countdown_desktop.model.alphabet import Alphabet
from countdown_desktop.model.house_rules import LONGEST_CONUNDRUM, SHORTEST_CONUNDRUM
from countdown_desktop.model.officials import ConundrumCard
from countdown_desktop.model.refusal import Reason, because
from countdown_desktop.model.seats import is_printable
from countdown_desktop.solvers.dictionary import UNVETTED, Dictionary
from countdown_desktop.storage.importing.cells import quote

GRADES = ("easy", "medium", "hard")
LONGEST_CLUE = 80


def card_fault(answer: str, scramble: str, alphabet: Alphabet) -> Reason | None:
    """Say why these folded words make no card. An empty scramble is still to be made."""
    if not alphabet.spells(answer):
        return because("pack_not_letters", answer=quote(answer)) if answer else because("pack_no_answer")
    if not SHORTEST_CONUNDRUM <= len(answer) <= LONGEST_CONUNDRUM:
        limits = {"fewest": SHORTEST_CONUNDRUM, "most": LONGEST_CONUNDRUM}
        return because("pack_wrong_length", answer=quote(answer), length=len(answer), **limits)
    if scramble and sorted(scramble) != sorted(answer):
        return because("pack_other_letters", answer=answer, scramble=quote(scramble))
    if scramble == answer or len(set(answer)) == 1:
        return because("pack_not_scrambled", answer=answer)
    return None


def pack_faults(cards: Mapping[int, ConundrumCard], alphabet: Alphabet) -> dict[int, Reason]:
    """Say what is wrong with each faulty card of a typed pack, by its line."""
    faults, first_lines = {}, dict[str, int]()
    for line, card in cards.items():
        if fault := card_fault(card.answer, card.scramble, alphabet):
            faults[line] = fault
        elif (first := first_lines.setdefault(card.answer, line)) != line:
            faults[line] = because("pack_duplicate", answer=card.answer, first=first)
        elif len(card.clue) > LONGEST_CLUE or not is_printable(card.clue):
            faults[line] = because("pack_long_clue", longest=LONGEST_CLUE)
    return faults


def card_warnings(card: ConundrumCard, dictionary: Dictionary, spare: Sequence[str] = ()) -> Iterator[Reason]:
    """Yield what is doubtful in a card, which may have come with spare scrambles."""
    answer, scramble = card.answer, card.scramble
    if answer in dictionary.unfit:
        yield because("pack_unfit_answer", answer=answer)
    elif scramble and dictionary.unfit.shows_in(scramble):
        yield because("pack_unfit_scramble", scramble=scramble)
    if spare:
        yield because("pack_spare_scrambles", scramble=scramble, others=quote(", ".join(spare)))
    if answer in dictionary.alphabet.fold(card.clue):
        yield because("pack_clue_tells", answer=answer)
    longest = dictionary.longest(answer, level=UNVETTED)
    if scramble and scramble in dictionary and answer not in dictionary:
        yield because("pack_columns_swapped", answer=answer, scramble=scramble)
    elif others := [word for word in longest if len(word) == len(answer) and word != answer]:
        yield because("pack_second_answer", answer=answer, others=", ".join(others))
