"""Every file of tests/cases/files, through the command that checks it."""

import tomllib
from pathlib import Path

import pytest

from countdown_desktop.storage.classes.name_reader import name_importer
from countdown_desktop.storage.importing.sources import open_table

FILES = Path(__file__).parents[1] / "cases" / "files"

FOUR = "SCULPTURE CHOCOLATE BREAKFAST ADVENTURE"
# What is taken, and something that the report must name.
READINGS = {
    "list-curly-quotes.txt": ("BECAUSE FRIEND PEOPLE SCHOOL", "skipped: 0"),
    "list-definitions-after-a-colon.txt": (
        "BECAUSE FRIEND",
        "a meaning or label (2, from line 1): “for the reason that”",
    ),
    "list-definitions-with-a-comma.txt": ("CAT DOG HAT PEN GO SUN", "a meaning or label (6, from line 1)"),
    "list-json-array.json": ("APPLE BRICK CLOUD DANCE EAGLE", "skipped: 0"),
    "list-mac-roman.txt": ("HAUS", "(save the file as UTF-8) (5, from line 1)"),
    "list-teacher-headings.txt": (
        "BOAT COAT CHIP THIN FEET SEED",
        "(6, from line 1): “Week 1”, “Sounds like oa”",
    ),
    "list-three-columns.csv": (
        "BECAUSE SCHOOL BEAUTIFUL FRIEND THOUGHT DIFFERENT PEOPLE THROUGH ENOUGH",
        "heading (3, from line 1)",
    ),
    "list-uneven-rows.txt": (
        "BECAUSE FRIEND PEOPLE SCHOOL THOUGHT THROUGH BEAUTIFUL DIFFERENT ENOUGH HOUSE",
        "words: 10; skipped: 0",
    ),
    "list-weeks.csv": ("BECAUSE SCHOOL BEAUTIFUL FRIEND THOUGHT DIFFERENT", "no tick (2, from line 2)"),
    "list-one-odd-cell.txt": ("CASTLE DRAGON SHIELD MOAT TOWER BANNER KNIGHT", "“suit of armour”"),
    "list-notation.txt": ("GARDEN QUICK QUICKLY CHILD CHILDREN WINTER MEADOW SILVER", "skipped: 0"),
    "list-flash-cards.txt": ("BEAVER HERON OTTER", "“a rodent that builds dams”"),
    "pack-title-and-rows.txt": ("BECAUSE FRIEND ISLAND SCHOOL ANSWER PEOPLE", "“Spellings for this week”"),
    "pack-dash.txt": (FOUR, "skipped: 0"),
    "pack-definitions.csv": ("FAVOURITE ADVENTURE", "skipped: 0"),
    "pack-grade-only.csv": ("SCULPTURE CHOCOLATE", "skipped: 0"),
    "pack-grid.csv": (FOUR, "skipped: 0"),
    "pack-numbered.txt": (FOUR, "skipped: 0"),
    "pack-several-scrambles.csv": ("CHOCOLATE SCULPTURE", "COOLCHEAT is used and not TEACHCOOL"),
    "pack-topic.csv": ("SCULPTURE CHOCOLATE", "“art”, “food”"),
    "pack-two-blocks.csv": ("SCULPTURE CHOCOLATE", "heading (4, from line 1)"),
}
CLASSES = {
    "names-french-headings.csv": "Maëlle Vaudrey, Noé Kerbrat, Basile Vaudrey",
    "names-gradebook.csv": "Nadia Orwin, Tobias Fenn",
    "names-legal-headings.csv": "Nadia Orwin, Tobias Fenn, Inés de la Roza",
    "names-role-column.csv": "Nadia Orwin, Tobias Fenn, Priya Aldous",
    "names-surname-first.csv": "Nadia Orwin, Tobias Fenn",
    "names-total.csv": "Amy Jones, Bilal Khan, Chloe Martin, Dan Lee",
    "names-two-pupils.csv": "Amy Jones, Bilal Khan",
}
REFUSALS = {
    "rules-unknown-first.txt": "line 1: there is no house rule timer",
    "rules-three-columns.csv": "line 2: rounds has more than one value",
}


def test_no_file_is_forgotten():
    assert {path.name for path in FILES.iterdir()} == {*READINGS, *CLASSES, *REFUSALS, "rules-labels.txt"}


@pytest.mark.parametrize("name", READINGS)
def test_a_list_or_a_pack(command, name):
    taken, named = READINGS[name]
    code, out, err = command("words" if name.startswith("list") else "pack", FILES / name)
    assert (code, out.splitlines()) == (0, taken.split()) and named in err


@pytest.mark.parametrize("name", CLASSES)
def test_a_register(name):
    assert name_importer().read(open_table(FILES / name))[0] == CLASSES[name].split(", ")


@pytest.mark.parametrize("name", REFUSALS)
def test_rules_that_are_refused(command, name):
    code, out, err = command("rules", FILES / name)
    assert (code, out) == (2, "") and REFUSALS[name] in err


def test_rules_under_the_apps_own_labels(command):
    rules, box = (tomllib.loads(command("rules", name)[1]) for name in (FILES / "rules-labels.txt", "box"))
    assert rules == box | {"clock_seconds": 45, "rounds": "LLN", "winning_score": 50, "penalty": 0}
