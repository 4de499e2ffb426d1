import csv
from datetime import datetime

import pytest

from countdown_desktop.storage.history.spreadsheet import write_csv


def written(tmp_path, name):
    write_csv(path := tmp_path / "out.csv", [[name]])
    with path.open(encoding="utf-8-sig", newline="") as file:
        return next(csv.reader(file))[0]


@pytest.mark.parametrize(
    "name", ["=1+1", "+x", "-x", "@x", " =1", "\u200b=1", "＝1", "007", "1/2", "1e5", "TRUE"]
)
def test_what_a_spreadsheet_would_work_out_is_marked_as_text(tmp_path, name):
    assert written(tmp_path, name) == f"'{name}"


@pytest.mark.parametrize("name", ["Ann", "R&D", 'A "B", C;', "Zoë 🎲", "שרה", "Mary-Jo", "3 Bears", "E"])
def test_other_names_are_as_typed(tmp_path, name):
    assert written(tmp_path, name) == name


def test_numbers_and_dates_are_left_for_the_spreadsheet_to_read(tmp_path):
    write_csv(path := tmp_path / "out.csv", [[datetime(2026, 1, 2, 3, 4), 7, None]], ";")
    assert path.read_bytes() == b'\xef\xbb\xbf"2026-01-02 03:04";7;""\r\n'
