"""Which columns of a pack hold answers, and which their scrambles and grades."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum

from countdown_desktop.model.alphabet import Alphabet
from countdown_desktop.model.lexicon import LONGEST_ENTRY, Lexicon
from countdown_desktop.storage.importing.layout import Contents, Sample, bare, entry_columns

GRADES = ("easy", "medium", "hard")

_ANSWER_HEADINGS = {"answer", "answers", "word", "words", "solution", "conundrums", "spelling"}
_SCRAMBLE_HEADINGS = {"scramble", "scrambles", "scrambled", "anagram", "anagrams", "jumble", "letters"}
_GRADE_HEADINGS = {"grade", "level", "difficulty"}
# These make good answers too. A conundrum is the scramble if another column has the answer.
_NINE_LETTER_HEADINGS = {"solutions", "spellings", "conundrum"}
_NOTE_HEADINGS = {"note", "notes", "comment", "comments", "hint", "clue", "meaning", "definition", "topic"}

HEADINGS = _ANSWER_HEADINGS | {"scramble"}
OTHER_HEADINGS = _SCRAMBLE_HEADINGS | _GRADE_HEADINGS | _NINE_LETTER_HEADINGS | _NOTE_HEADINGS

# So many wrong letters are a slip in a scramble, and not some other text.
_MOST_SLIPS = 2


class Role(Enum):
    """Each value is the code of the role's name."""

    ANSWER = "pack_answers"
    SCRAMBLE = "pack_scrambles"
    GRADE = "pack_grades"


class PackColumns:
    def __init__(self, lexicon: Lexicon, alphabet: Alphabet) -> None:
        self._lexicon, self._alphabet = lexicon, alphabet

    def proposed(self, sample: Sample, contents: Contents) -> set[int]:
        """The scrambles and grades, and the answers among the other columns."""
        roles = self.roles(sample, range(len(sample.headings)))
        beside = {place for place, role in roles.items() if role is not Role.ANSWER}
        headings = ["answer" if heading in _NINE_LETTER_HEADINGS else heading for heading in sample.headings]
        rows = [["" if place in beside else cell for place, cell in enumerate(row)] for row in sample.rows]
        return beside | entry_columns(Sample(headings, rows), contents)

    def roles(self, sample: Sample, places: Iterable[int]) -> dict[int, Role]:
        """By its heading, or else by what its cells have in common with those to their left."""
        headings = {place: sample.headings[place] for place in places}
        headed = {place for place, heading in headings.items() if heading in {*_ANSWER_HEADINGS, "solutions"}}
        roles: dict[int, Role] = {}
        for place, heading in headings.items():
            answers = [earlier for earlier, role in roles.items() if role is Role.ANSWER]
            if heading.startswith("conundrum") and any(
                not headings[other].startswith("conundrum") for other in headed
            ):
                roles[place] = Role.SCRAMBLE
            elif place in headed:
                roles[place] = Role.ANSWER
            elif heading in _GRADE_HEADINGS or self._grades(sample, place):
                roles[place] = Role.GRADE
            elif self._scrambles(sample, place, headed.union(answers), headed=heading in _SCRAMBLE_HEADINGS):
                roles[place] = Role.SCRAMBLE
            else:
                roles[place] = Role.ANSWER
        return roles

    def scrambles_in(self, text: str) -> list[str]:
        """A cell can offer several, with a stroke between."""
        folded = self._alphabet.fold(text)
        return ["".join(part.replace("-", " ").split()) for part in folded.split("/")]

    def _grades(self, sample: Sample, place: int) -> bool:
        cells = [row[place] for row in sample.rows if row[place] and sum(map(bool, row)) > 1]
        return 2 * sum(cell.casefold() in GRADES for cell in cells) > len(cells)

    def _scrambles(self, sample: Sample, place: int, answers: Iterable[int], *, headed: bool) -> bool:
        # LETTERS can head the answers' lengths.
        rows = [row for row in sample.rows if row[place] and not row[place].isdecimal()]
        if headed or not rows:
            return headed and len(rows) == len(sample.column(place))
        alike = sum(any(self._resembles(row[place], row[other]) for other in answers) for row in rows)
        return 3 * alike >= len(rows)

    def _resembles(self, cell: str, answer_cell: str) -> bool:
        """NIGHT beside LIGHT is another answer."""
        scramble = self.scrambles_in(bare(cell[:LONGEST_ENTRY]))[0]
        answer = self._alphabet.fold(bare(answer_cell[:LONGEST_ENTRY]))
        ours, theirs = Counter(answer), Counter(scramble)
        slips = max((ours - theirs).total(), (theirs - ours).total())
        return slips == 0 or (slips <= _MOST_SLIPS < len(answer) - slips and scramble not in self._lexicon)


def answer_columns(roles: dict[int, Role]) -> dict[int, int]:
    """For each column, that of its answers: the one before it, or after it if its kind comes first."""
    answers = [place for place, role in roles.items() if role is Role.ANSWER]
    if not answers:
        return dict.fromkeys(roles, -1)
    leading = {role for place, role in roles.items() if place < answers[0]}
    return {
        place: min((answer for answer in answers if answer >= place), default=answers[-1])
        if role in leading
        else max(answer for answer in answers if answer <= place)
        for place, role in roles.items()
    }
